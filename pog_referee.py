"""A client for the Paths of Glory referee: the one public module. It needs nothing but `requests`.

    referee = Referee("http://127.0.0.1:8000")
    referee.supply(file="game.vsav")["out_of_supply"]

Each method is one route, and returns its reply as plain JSON values. An illegal order is a reply, not an exception.
The types at the end of this file, such as `Position`, `Order` and `ApplyReply`, let an editor complete their keys.
"""
# mypy: disable-error-code="no-any-return"

import io
import ipaddress
import json
import os
import socket
import threading
import time
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Literal, NotRequired, Self, TypedDict, Unpack
from urllib.parse import quote, urlsplit

import requests

__all__ = ["Game", "Referee", "RefereeError", "Rejected", "Unreachable"]

_Json = dict[str, Any]
_Object = Mapping[str, Any]
_File = str | os.PathLike[str] | bytes

_BUILD_FILE_BYTES = 16 << 20  # the service refuses a larger one
_LONGEST_WAIT = 30 * 86_400.0  # seconds; Windows cannot wait much longer


class RefereeError(Exception):
    """The service gave no answer to the question."""


class Unreachable(RefereeError):
    """No reply came in time, or what replied was not a working referee."""


class Rejected(RefereeError):
    """The service could not understand the request. `field` names the field at fault, if one is.

    `code` is the kind of problem, such as "bad-input" or "stale-bookmark".
    """

    def __init__(self, detail: str, *, status: int = 422, field: str | None = None, code: str | None = None) -> None:
        super().__init__(detail)
        self.status = status
        self.field = field
        self.code = code


class Game(TypedDict, total=False):
    """The keywords that say which game a question is about. Give `position` or `file`."""

    position: "Position | _Object"
    file: _File | Sequence[_File]  # a path or the bytes: a save, a log, or a position or record as JSON
    module: _File | None  # your own .vmod, of which only buildFile.xml is sent
    hands: Sequence[str]  # the sides whose hands are read from a VASSAL file
    orders: "Sequence[Order | _Object]"  # applied first
    seed: int | str | None
    free: bool
    seat: str | None  # the reply holds only what this seat may know
    scenario: str | None  # these four take the place of what the file says
    options: Sequence[str] | None
    phase: str | None
    active: str | None


class Referee:
    """A connection to a running service. `timeout` is the most seconds that a call may take, to the reply's last byte.

    Within that time, a call that finds the service busy is tried again.

    A service on this machine is always called directly. Any other is called through the system's proxy, if one is set.
    """

    def __init__(self, url: str = "http://127.0.0.1:8000", *, timeout: float = 60.0) -> None:
        self._url = (url if "://" in url else f"http://{url}").rstrip("/")
        self._timeout = timeout
        self._session = requests.Session()

    def close(self) -> None:
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def health(self) -> "Health":
        return self._json("GET", "/healthz")

    def openapi(self) -> str:
        """The description of every route, as YAML."""
        return self._send("GET", "/openapi.yaml").content.decode()

    def map(self) -> "MapReply":
        """The spaces, lines, counters, cards and turns."""
        return self._json("GET", "/v1/map")

    def schema(self, *, kind: Literal["position", "record", "reply"]) -> _Json:
        """The JSON Schema of a kind of file."""
        return self._json("GET", f"/v1/schemas/{_segment(kind)}")

    def scenario(
        self,
        *,
        name: str,
        options: Sequence[str] = (),
        seed: int | str | None = None,
        guns_of_august: bool = True,
        seat: str | None = None,
    ) -> "Position":
        """The starting position. A seed deals the hands."""
        query = {"options": options, "seed": seed, "guns_of_august": guns_of_august, "seat": seat}
        return self._json("GET", f"/v1/scenarios/{_segment(name)}", params=query)

    def import_file(self, **game: Unpack[Game]) -> "ImportReply":
        return self._ask("/v1/import", **game)

    def validate(self, *, before: _File | None = None, **game: Unpack[Game]) -> "ValidateReply":
        """Judges a position, a record, a save, a log, a list of logs, or the way from the save `before` to `file`.

        The reply's `verdict` is "legal", "illegal" or "unverified"; `unjudged` says what was not judged, and where.
        """
        return self._ask("/v1/validate", before=before, **game)

    def follow(
        self,
        *,
        bookmark: str | None = None,
        gestures: "Sequence[Gesture | _Object] | None" = None,
        live: bool | None = None,
        retell: bool | None = None,
        **game: Unpack[Game],
    ) -> "FollowReply":
        """Judges a table's gestures, or a game's next logs. After the first call, give the last reply's `bookmark`."""
        return self._ask("/v1/follow", bookmark=bookmark, gestures=gestures, live=live, retell=retell, **game)

    def join(self, *, file: _File, module: _File | None = None) -> "JoinReply":
        """How one VASSAL file joins the others of its game."""
        return self._ask("/v1/join", file=file, module=module)

    def order(self, *, joins: "Sequence[Join | _Object]") -> "OrderReply":
        """The order of play, given the `join` of each file."""
        return self._ask("/v1/order", joins=joins)

    def note(
        self,
        *,
        violations: "Sequence[Violation | _Object]",
        warnings: "Sequence[Violation | _Object]" = (),
        unjudged: "Sequence[Violation | _Object]" = (),
        files: Sequence[str] = (),
        first_file: int = 0,
    ) -> "NoteReply":
        """One note for the other player, about the findings of several replies of `follow`."""
        findings = {"violations": violations, "warnings": warnings, "unjudged": unjudged}
        return self._ask("/v1/note", files=files, first_file=first_file, **findings)

    def check(self, *, order: "MoveOrder | AttackOrder | SrOrder | _Object", **game: Unpack[Game]) -> "CheckReply":
        return self._ask("/v1/check", order=order, **game)

    def space_legal(self, *, space: str, units: Sequence[str] | None = None, **game: Unpack[Game]) -> "SpaceReply":
        """Where the units in a space, or a stack of them, may move, attack and SR."""
        return self._ask(f"/v1/spaces/{_segment(space)}/legal", units=units, **game)

    def attackers(self, *, space: str, **game: Unpack[Game]) -> "AttackersReply":
        return self._ask(f"/v1/spaces/{_segment(space)}/attackers", **game)

    def supply(self, **game: Unpack[Game]) -> "SupplyReply":
        return self._ask("/v1/supply", **game)

    def apply(self, **game: Unpack[Game]) -> "ApplyReply":
        return self._ask("/v1/apply", **game)

    def legal(self, **game: Unpack[Game]) -> "LegalReply":
        return self._ask("/v1/legal", **game)

    def odds(self, *, order: "AttackOrder | _Object", **game: Unpack[Game]) -> "OddsReply":
        return self._ask("/v1/odds", order=order, **game)

    def threats(self, *, side: str | None = None, ops: int | None = None, **game: Unpack[Game]) -> "ThreatsReply":
        return self._ask("/v1/threats", side=side, ops=ops, **game)

    def view(self, **game: Unpack[Game]) -> "ViewReply":
        """The position less what `seat`, which is required here, may not see."""
        return self._ask("/v1/view", **game)

    def teams_check(self, *, table: "TeamTable | _Object", by: str, act: "Act | _Object") -> "TeamCheckReply":
        return self._ask("/v1/teams/check", table=table, by=by, act=act)

    def teams_deal(
        self,
        *,
        side: str,
        scenario: str,
        cards: "Sequence[OwnCard | _Object]",
        pick: str | int | None = None,
        by: str | None = None,
        seed: int | str | None = None,
    ) -> "TeamDealReply":
        return self._ask("/v1/teams/deal", side=side, scenario=scenario, cards=cards, pick=pick, by=by, seed=seed)

    def vassal_choices(self) -> "VassalChoicesReply":
        """This and the next two are what the VASSAL extension calls."""
        return self._json("GET", "/v1/vassal/choices")

    def vassal_table(self, **request: "Unpack[VassalTableRequest]") -> "VassalTableReply":
        return self._ask("/v1/vassal/table", **request)

    def vassal_advice(self, **request: "Unpack[VassalAdviceRequest]") -> "VassalAdviceReply":
        return self._ask("/v1/vassal/advice", **request)

    def _ask(self, route: str, **arguments: Any) -> Any:
        fields = {key: value for key, value in arguments.items() if value is not None}
        parts: list[tuple[str, tuple[str | None, bytes | str]]] = []
        for key in ("before", "file", "module"):
            given = fields.pop(key, ())
            for file in [given] if isinstance(given, str | bytes | os.PathLike) else given:
                data = file if isinstance(file, bytes) else Path(file).read_bytes()
                name = key if isinstance(file, bytes) else Path(file).name.encode(errors="replace").decode()
                parts.append((key, (name, _build_file_alone(data) if key == "module" else data)))
        if not parts:
            return self._json("POST", route, json=fields)
        parts += [
            (key, (None, value if isinstance(value, str) else json.dumps(value))) for key, value in fields.items()
        ]
        return self._json("POST", route, files=parts)

    def _json(self, method: str, route: str, **request: Any) -> Any:
        if (document := _document(self._send(method, route, **request))) is None:
            raise Unreachable("The reply is not JSON of the right kind: is that the address of a referee?")
        return document

    def _send(self, method: str, route: str, **request: Any) -> requests.Response:
        """Messages leave the address out, since it may hold a password."""
        if _is_this_machine(self._url):  # a save holds passwords and hands, which a proxy has no need to see
            request["proxies"] = dict.fromkeys(("http", "https", "all"))
        try:
            reply = self._reply_in_time(method, self._url + route, request)
        except (requests.Timeout, TimeoutError) as error:
            raise Unreachable(f"The service did not reply within {_in_all(self._timeout):g} seconds.") from error
        except requests.exceptions.InvalidJSONError as error:
            raise ValueError("The arguments cannot be written as JSON.") from error
        except requests.RequestException as error:
            raise Unreachable("Nothing answers at that address: is `pog serve` running there?") from error
        status = reply.status_code
        if 400 <= status < 500:
            problem = _document(reply) or {}
            detail = problem.get("detail") or f"The service refused the request with status {status}."
            raise Rejected(str(detail), status=status, field=problem.get("field"), code=problem.get("code"))
        if status != 200:
            detail = (_document(reply) or {}).get("detail") or ""
            raise Unreachable(f"The service replied with status {status}. {detail}".rstrip())
        return reply

    def _reply_in_time(self, method: str, url: str, request: _Json) -> requests.Response:
        """`requests` limits each wait but not their sum, so it runs in a thread that can be left behind."""
        due = time.monotonic() + _in_all(self._timeout)

        def fetch(reply: Future[requests.Response]) -> None:
            try:
                reply.set_result(
                    self._session.request(method, url, timeout=self._timeout, allow_redirects=False, **request)
                )
            except Exception as error:
                reply.set_exception(error)

        while True:
            threading.Thread(target=fetch, args=[coming := Future[requests.Response]()], daemon=True).start()
            reply = coming.result(due - time.monotonic())
            pause = reply.headers.get("Retry-After", "")
            if reply.status_code != 429 or not pause.isdecimal() or time.monotonic() + float(pause) + 1 > due:
                return reply
            time.sleep(max(float(pause), 0.1))


def _in_all(timeout: Any) -> float:
    """Like `requests`, the client also takes None for no limit, or a pair of the times to connect and to reply."""
    waits = timeout if isinstance(timeout, tuple) else [timeout]
    return _LONGEST_WAIT if None in waits else min(float(sum(waits)), _LONGEST_WAIT)


def _is_this_machine(url: str) -> bool:
    try:
        host = (urlsplit(url).hostname or "").rstrip(".")
        if host.rpartition(".")[2] == "localhost" or host == socket.gethostname().lower():
            return True
        address = ipaddress.ip_address(host if ":" in host else socket.inet_aton(host))  # which reads 127.1 too
    except (ValueError, OSError):
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def _build_file_alone(module: bytes) -> bytes:
    """A module without its pictures, which are too large to send. Anything else is left for the service to judge."""
    try:
        with zipfile.ZipFile(io.BytesIO(module)) as whole:
            name = "buildFile.xml" if "buildFile.xml" in whole.namelist() else "buildFile"
            with whole.open(name) as entry:
                text = entry.read(_BUILD_FILE_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError, ValueError, OSError):
        return module
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as small:
        small.writestr(name, text)
    return packed.getvalue()


def _segment(name: str) -> str:
    return quote(name.replace("/", " "), safe="")


def _document(reply: requests.Response) -> _Json | None:
    try:
        document = reply.json()
    except ValueError:
        return None
    return document if isinstance(document, dict) else None


# The rest of this file is written by `python -m service.openapi`. At run time every value is plain JSON.
# fmt: off

class Choice(TypedDict):
    id: str
    label: str

class VassalChoicesReply(TypedDict):
    protocol: int
    scenarios: list[Choice]
    options: list[Choice]

Verdict = Literal["legal", "illegal", "unverified"]

class ChatLine(TypedDict):
    kind: Literal["fault", "doubt", "owed", "advice", "note"]
    text: str

SpaceOrReserve = str

class MapMark(TypedDict):
    kind: Literal["fault", "owed", "unsupplied", "move", "attack", "sr", "supply", "threat", "label"]
    spaces: list[SpaceOrReserve]
    points: list[list[int]]
    label: str

Scenario = Literal["introductory", "limited_war", "campaign", "historical", "great_war"]

Option = (
    Literal["forward_corps", "eight_card_hand", "trench_retry", "optional_cards", "valiant", "tournament",
    "summary_rules", "ap_team", "cp_team"]
)

class VassalSettingsInUse(TypedDict):
    scenario: Scenario
    options: list[Option]
    check: bool
    advice: bool

class VassalTableReply(TypedDict):
    verdict: Verdict
    lines: list[ChatLine]
    marks: list[MapMark]
    settings: VassalSettingsInUse
    bookmark: str
    board: str

class VassalAdviceReply(TypedDict):
    lines: list[ChatLine]
    marks: list[MapMark]
    spaces: list[Choice]
    page: NotRequired[str]

Space = str

Side = Literal["cp", "ap"]

class MapSpace(TypedDict):
    id: Space
    name: str
    aliases: list[str]
    x: int
    y: int
    nation: str | None
    controller: Side
    terrain: str
    fort: int
    port: Side | None
    vp: list[str]
    capital: bool
    source: bool
    near_east: bool

class MapLine(TypedDict):
    ends: list[Space]
    dashed: bool
    only: list[str]

Unit = str

class MapUnit(TypedDict):
    name: Unit
    title: str
    side: Side
    nation: str
    kind: str
    count: int
    full: list[int]
    reduced: list[int]

Card = str

Commitment = Literal["mobilization", "limited", "total"]

RpPool = Literal["GE", "AH", "TU", "BU", "FR", "BR", "RU", "IT", "US", "A"]

class MapCard(TypedDict):
    id: Card
    name: str
    side: Side
    deck: Commitment
    ops: int
    sr: int
    rp: dict[str, int]
    war_status: int
    starred: bool
    optional: bool
    combat: bool

class MapTurn(TypedDict):
    turn: int
    name: str
    year: int
    season: str | None

class MapScenario(TypedDict):
    name: Scenario
    map: str
    last_turn: int
    implied_options: list[Option]

Neutral = Literal["TU", "BU", "IT", "RO", "GR", "US"]

class MapReply(TypedDict):
    spaces: list[MapSpace]
    lines: list[MapLine]
    units: list[MapUnit]
    cards: list[MapCard]
    turns: list[MapTurn]
    scenarios: list[MapScenario]
    options: list[Option]
    neutrals: list[Neutral]
    nations: dict[str, str]

class Health(TypedDict):
    status: Literal["ok"]
    version: str

Code = str

Seat = Literal["ap-ru", "ap-west", "cp-ah", "cp-ge", "ap", "cp"]

class Violation(TypedDict):
    rule: str
    code: Code
    message: str
    brief: NotRequired[str]
    order: NotRequired[int]
    file: NotRequired[int]
    step: NotRequired[int]
    spaces: list[SpaceOrReserve]
    units: list[Unit]
    mendable: NotRequired[bool]
    seats: NotRequired[list[Seat]]

Status = Literal["legal", "illegal", "incomplete"]

Loss = TypedDict("Loss", {
    "unit": Unit,
    "space": NotRequired[Space],
    "replacement": NotRequired[Unit],
    "for": NotRequired[Unit],
})

Advance = TypedDict("Advance", {
    "units": list[Unit],
    "from": Space,
    "path": list[Space],
})

class Retreat(TypedDict):
    units: list[Unit]
    path: NotRequired[list[Space]]
    eliminated: NotRequired[bool]

class Flank(TypedDict):
    pin: Space
    roll: NotRequired[int]

NeedsOption = list[Card | Loss | Advance | Retreat] | Flank | Loss | bool | int | None

class Needs(TypedDict):
    order: int
    field: str
    side: Side
    seats: NotRequired[list[Seat]]
    cut_short: NotRequired[bool]
    options: list[NeedsOption]
    labels: NotRequired[list[str]]
    prompt: NotRequired[str]
    text: NotRequired[str]

Phase = Literal["mandates", "action", "siege", "replacement", "draw", "over"]

Result = Literal["cp", "ap", "draw"]

ActionKind = Literal["ops", "sr", "rp", "event", "one_op", "peace"]

class WarStatus(TypedDict):
    cp: int
    ap: int
    combined: int

CpMandate = Literal["AH", "AH_IT", "TU", "GE"]

ApMandate = Literal["FR", "BR", "IT", "RU"]

class Mandates(TypedDict):
    cp: CpMandate | None
    ap: ApMandate | None

FortState = Literal["destroyed", "besieged"]

Beachhead = Literal["mef1", "mef2", "mef3", "mef4"]

class Piles(TypedDict):
    hand: list[Card] | None
    hand_size: NotRequired[int]
    hands: NotRequired[dict[str, list[Card]]]
    face_up: list[Card]
    discard: list[Card]
    removed: list[Card]
    swapped: NotRequired[list[Card]]

NearEastLimit = Literal["br_sr", "cp_sr", "ru_sr", "ru_move"]

class Memo(TypedDict):
    near_east_used: NotRequired[list[NearEastLimit]]
    failed_entrench: NotRequired[list[Unit]]
    lost_near_east: NotRequired[list[Unit]]
    tsar_fell_vp: NotRequired[int]
    high_seas_fleet_pending: NotRequired[bool]
    bid: NotRequired[int]
    sieges_rolled: NotRequired[list[Space]]
    reshuffle: NotRequired[list[Side]]
    cards_used: NotRequired[list[Card]]
    last_action: NotRequired[dict[str, ActionKind]]

ActionStage = Literal["activate", "move", "entrench", "attack"]

Purpose = Literal["move", "attack"]

Action = TypedDict("Action", {
    "side": Side,
    "as": ActionKind,
    "card": NotRequired[Card],
    "as_event": NotRequired[bool],
    "points": NotRequired[int],
    "stage": NotRequired[ActionStage],
    "activated": NotRequired[dict[str, Purpose]],
    "paid": NotRequired[dict[str, int]],
    "moved_from": NotRequired[list[Space]],
    "ready": NotRequired[dict[str, list[Unit]]],
    "unsupplied": NotRequired[dict[str, list[Unit]]],
    "sud_army_used": NotRequired[bool],
    "near_east_attack_used": NotRequired[bool],
    "unsettled": NotRequired[list[Space]],
    "entrenched": NotRequired[dict[str, list[Unit]]],
    "attacked": NotRequired[list[Space]],
    "sallied": NotRequired[dict[str, list[Unit]]],
    "retreated": NotRequired[dict[str, list[Unit]]],
    "once_only_used": NotRequired[bool],
    "redeployed": NotRequired[dict[str, list[Unit]]],
    "unplaced": NotRequired[list[Unit]],
    "placed": NotRequired[dict[str, list[Unit]]],
    "set_up": NotRequired[dict[str, list[Unit]]],
    "steps": NotRequired[int],
})

class Position(TypedDict):
    comment: NotRequired[str]
    meta: NotRequired[Any]
    format: int
    scenario: Scenario
    options: list[Option]
    turn: int
    phase: Phase
    active: Side | None
    result: NotRequired[Result | None]
    actions: dict[str, list[ActionKind]]
    vp: int
    war_status: WarStatus
    commitment: dict[str, Commitment]
    entered: list[Neutral]
    mandates: Mandates
    rp: dict[str, float]
    events: dict[str, int]
    units: dict[str, list[Unit]]
    reserve: list[Unit]
    eliminated: list[Unit]
    removed: list[Unit]
    control: dict[str, Side]
    trenches: dict[str, dict[str, int]]
    forts: dict[str, FortState]
    beachhead: Beachhead | None
    cards: dict[str, Piles]
    memo: Memo
    action: NotRequired[Action]

class ImportReply(TypedDict):
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: NotRequired[list[Violation]]
    position: Position

class Stage(TypedDict):
    track: str
    name: str
    stage: str
    reached: int
    next_card: Card | None
    needs: list[str]

class Holders(TypedDict):
    cp: list[Space]
    ap: list[Space]
    neutral: list[Space]

class VpItem(TypedDict):
    vp: int
    reason: str

class MandateRolls(TypedDict):
    cp: NotRequired[int]
    ap: NotRequired[int]

class MandatesOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    do: Literal["mandates"]
    rolls: NotRequired[MandateRolls]

CardUse = Literal["ops", "sr", "rp", "event", "one_op"]

PlayOrder = TypedDict("PlayOrder", {
    "by": NotRequired[Seat | list[Seat]],
    "do": Literal["play"],
    "card": NotRequired[Card],
    "as": CardUse,
    "roll": NotRequired[int],
})

class OfferPeaceOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    do: Literal["offer_peace"]
    accepted: NotRequired[bool]
    roll: NotRequired[int]

ActivateOrder = TypedDict("ActivateOrder", {
    "by": NotRequired[Seat | list[Seat]],
    "do": Literal["activate"],
    "space": Space,
    "for": Purpose,
})

MoveOrder = TypedDict("MoveOrder", {
    "by": NotRequired[Seat | list[Seat]],
    "do": Literal["move"],
    "units": list[Unit],
    "path": NotRequired[list[Space]],
    "from": NotRequired[Space],
    "to": NotRequired[Space],
})

class EntrenchOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    do: Literal["entrench"]
    unit: Unit
    space: Space
    roll: NotRequired[int]

class CombatCards(TypedDict):
    trench: NotRequired[list[Card] | None]
    attacker: NotRequired[list[Card] | None]
    defender: NotRequired[list[Card] | None]

class CombatRolls(TypedDict):
    attacker: NotRequired[int]
    defender: NotRequired[int]

class Losses(TypedDict):
    defender: NotRequired[list[Loss] | None]
    attacker: NotRequired[list[Loss] | None]

AttackOrder = TypedDict("AttackOrder", {
    "by": NotRequired[Seat | list[Seat]],
    "do": Literal["attack"],
    "target": Space,
    "from": dict[str, list[Unit]],
    "great_retreat": NotRequired[bool | None],
    "flank": NotRequired[Flank | None],
    "cards": NotRequired[CombatCards | None],
    "rolls": NotRequired[CombatRolls | None],
    "losses": NotRequired[Losses | None],
    "restore": NotRequired[Loss | None],
    "hold": NotRequired[Loss | bool | None],
    "retreat": NotRequired[list[Retreat] | None],
    "advance": NotRequired[list[Advance] | None],
})

SrOrder = TypedDict("SrOrder", {
    "by": NotRequired[Seat | list[Seat]],
    "do": Literal["sr"],
    "unit": Unit,
    "from": SpaceOrReserve,
    "to": SpaceOrReserve,
})

class PlaceOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    unit: Unit
    space: SpaceOrReserve
    do: Literal["place"]

class FlipOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    unit: Unit
    space: SpaceOrReserve
    do: Literal["flip"]

class RebuildOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    unit: Unit
    space: SpaceOrReserve
    do: Literal["rebuild"]

class DigOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    do: Literal["dig"]
    space: Space

class RemoveOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    unit: Unit
    space: SpaceOrReserve
    do: Literal["remove"]

class EndOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    do: Literal["end"]

class SiegeOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    do: Literal["siege"]
    space: Space
    roll: NotRequired[int]

class DrawOrder(TypedDict):
    by: NotRequired[Seat | list[Seat]]
    do: Literal["draw"]
    side: Side
    discard: NotRequired[list[Card]]
    cards: NotRequired[list[Card] | None]

Order = (
    MandatesOrder | PlayOrder | OfferPeaceOrder | ActivateOrder | MoveOrder | EntrenchOrder | AttackOrder | SrOrder |
    PlaceOrder | FlipOrder | RebuildOrder | DigOrder | RemoveOrder | EndOrder | SiegeOrder | DrawOrder
)

class MovedEffect(TypedDict):
    kind: Literal["moved"]
    units: list[Unit]
    path: list[SpaceOrReserve]
    text: str

class AdvancedEffect(TypedDict):
    kind: Literal["advanced"]
    units: list[Unit]
    path: list[SpaceOrReserve]
    text: str

class RetreatedEffect(TypedDict):
    kind: Literal["retreated"]
    unit: Unit
    path: list[SpaceOrReserve]
    text: str

class RedeployedEffect(TypedDict):
    kind: Literal["redeployed"]
    unit: Unit
    path: list[SpaceOrReserve]
    by_sea: bool
    text: str

class PlacedEffect(TypedDict):
    kind: Literal["placed"]
    unit: Unit
    space: SpaceOrReserve
    text: str

class SetUpEffect(TypedDict):
    kind: Literal["set_up"]
    units: list[Unit]
    space: SpaceOrReserve
    text: str

class StepLostEffect(TypedDict):
    kind: Literal["step_lost"]
    unit: Unit
    space: SpaceOrReserve
    text: str

class FlippedEffect(TypedDict):
    kind: Literal["flipped"]
    unit: Unit
    space: SpaceOrReserve
    becomes: Unit
    rps: float
    text: str

Cause = Literal["combat", "no_retreat", "retreat_cut_short", "already_retreated", "attrition", "overstack", "interned"]

class EliminatedEffect(TypedDict):
    kind: Literal["eliminated"]
    unit: Unit
    space: SpaceOrReserve
    cause: Cause
    replacement: Unit | None
    text: str

class GoneForGoodEffect(TypedDict):
    kind: Literal["gone_for_good"]
    unit: Unit
    reason: str
    space: SpaceOrReserve | None
    text: str

class StepRestoredEffect(TypedDict):
    kind: Literal["step_restored"]
    unit: Unit
    space: SpaceOrReserve
    replacement: Unit | None
    was_gone_for_good: bool
    text: str

class RebuiltEffect(TypedDict):
    kind: Literal["rebuilt"]
    unit: Unit
    space: SpaceOrReserve
    rps: float
    text: str

class ControlChangedEffect(TypedDict):
    kind: Literal["control_changed"]
    space: SpaceOrReserve
    side: Side
    text: str

class TrenchBuiltEffect(TypedDict):
    kind: Literal["trench_built"]
    space: SpaceOrReserve
    side: Side
    level: int
    text: str

class TrenchCapturedEffect(TypedDict):
    kind: Literal["trench_captured"]
    space: SpaceOrReserve
    side: Side
    level: int
    text: str

class FortDestroyedEffect(TypedDict):
    kind: Literal["fort_destroyed"]
    space: SpaceOrReserve
    text: str

class BeachheadChangedEffect(TypedDict):
    kind: Literal["beachhead_changed"]
    space: SpaceOrReserve
    held: bool
    text: str

class AttackDeclaredEffect(TypedDict):
    kind: Literal["attack_declared"]
    side: Side
    target: SpaceOrReserve
    attackers: dict[str, list[Unit]]
    defenders: list[Unit]
    fort: int
    text: str

class GreatRetreatBegunEffect(TypedDict):
    kind: Literal["great_retreat_begun"]
    target: SpaceOrReserve
    text: str

class FlankTriedEffect(TypedDict):
    kind: Literal["flank_tried"]
    pin: SpaceOrReserve
    roll: int | None
    modifier: int
    succeeded: bool
    text: str

class CardUsedEffect(TypedDict):
    kind: Literal["card_used"]
    side: Side
    card: Card
    text: str

class CardsTakenBackEffect(TypedDict):
    kind: Literal["cards_taken_back"]
    side: Side
    cards: list[Card]
    text: str

class CardKeptEffect(TypedDict):
    kind: Literal["card_kept"]
    card: Card
    text: str

class NoFireEffect(TypedDict):
    kind: Literal["no_fire"]
    target: SpaceOrReserve
    reason: str
    text: str

class Reason(TypedDict):
    value: int
    reason: str

class FiredEffect(TypedDict):
    kind: Literal["fired"]
    side: Side
    target: SpaceOrReserve
    strength: int
    table: Literal["army", "corps"]
    column: str
    shifts: list[Reason]
    modifiers: list[Reason]
    roll: int
    loss_number: int
    text: str

class CombatDecidedEffect(TypedDict):
    kind: Literal["combat_decided"]
    target: SpaceOrReserve
    winner: Side | None
    higher: int
    lower: int
    text: str

class StoodFastEffect(TypedDict):
    kind: Literal["stood_fast"]
    target: SpaceOrReserve
    free: bool
    text: str

class MandateRolledEffect(TypedDict):
    kind: Literal["mandate_rolled"]
    turn: int
    side: Side
    roll: int
    mandate: str | None
    text: str

class MandateMetEffect(TypedDict):
    kind: Literal["mandate_met"]
    side: Side
    mandate: str
    text: str

Use = Literal["ops", "sr", "rp", "event", "one_op", "peace"]

class ActionBegunEffect(TypedDict):
    kind: Literal["action_begun"]
    round: int
    side: Side
    use: Use
    card: Card | None
    text: str

class CardLentEffect(TypedDict):
    kind: Literal["card_lent"]
    seat: str
    use: Use
    text: str

class ActivatedEffect(TypedDict):
    kind: Literal["activated"]
    space: SpaceOrReserve
    purpose: Purpose
    cost: int
    text: str

class TrenchRolledEffect(TypedDict):
    kind: Literal["trench_rolled"]
    unit: Unit
    space: SpaceOrReserve
    roll: int
    modifier: int
    level: int | None
    text: str

class FreeTrenchUsedEffect(TypedDict):
    kind: Literal["free_trench_used"]
    space: SpaceOrReserve
    text: str

class SiegeRolledEffect(TypedDict):
    kind: Literal["siege_rolled"]
    space: SpaceOrReserve
    roll: int
    modifier: int
    succeeded: bool
    text: str

class PeaceRefusedEffect(TypedDict):
    kind: Literal["peace_refused"]
    side: Side
    roll: int
    text: str

class EventRolledEffect(TypedDict):
    kind: Literal["event_rolled"]
    card: Card
    roll: int
    text: str

class OpsGainedEffect(TypedDict):
    kind: Literal["ops_gained"]
    points: int
    text: str

class HandShownEffect(TypedDict):
    kind: Literal["hand_shown"]
    side: Side
    text: str

class NationEnteredEffect(TypedDict):
    kind: Literal["nation_entered"]
    nation: str
    text: str

class GreeksPlacedEffect(TypedDict):
    kind: Literal["greeks_placed"]
    text: str

class BarredFromNearEastEffect(TypedDict):
    kind: Literal["barred_from_near_east"]
    unit: Unit
    text: str

class SpacesCutOffEffect(TypedDict):
    kind: Literal["spaces_cut_off"]
    side: Side
    spaces: list[SpaceOrReserve]
    text: str

class VpChangedEffect(TypedDict):
    kind: Literal["vp_changed"]
    change: int
    total: int
    reason: str
    text: str

class WarStatusRoseEffect(TypedDict):
    kind: Literal["war_status_rose"]
    side: Side
    total: int
    combined: int
    text: str

class CommitmentRoseEffect(TypedDict):
    kind: Literal["commitment_rose"]
    side: Side
    commitment: Commitment
    text: str

class RpsRecordedEffect(TypedDict):
    kind: Literal["rps_recorded"]
    pools: dict[str, float]
    text: str

class RpsAdjustedEffect(TypedDict):
    kind: Literal["rps_adjusted"]
    pool: str
    change: float
    total: float
    reason: str
    text: str

class CardsDrawnEffect(TypedDict):
    kind: Literal["cards_drawn"]
    side: Side
    discarded: list[Card]
    reshuffled: bool
    number: int | None
    text: str

class BidCountedEffect(TypedDict):
    kind: Literal["bid_counted"]
    bid: int
    total: int
    text: str

class GameEndedEffect(TypedDict):
    kind: Literal["game_ended"]
    result: Result
    reason: str
    text: str

Effect = (
    MovedEffect | AdvancedEffect | RetreatedEffect | RedeployedEffect | PlacedEffect | SetUpEffect | StepLostEffect |
    FlippedEffect | EliminatedEffect | GoneForGoodEffect | StepRestoredEffect | RebuiltEffect | ControlChangedEffect |
    TrenchBuiltEffect | TrenchCapturedEffect | FortDestroyedEffect | BeachheadChangedEffect | AttackDeclaredEffect |
    GreatRetreatBegunEffect | FlankTriedEffect | CardUsedEffect | CardsTakenBackEffect | CardKeptEffect | NoFireEffect |
    FiredEffect | CombatDecidedEffect | StoodFastEffect | MandateRolledEffect | MandateMetEffect | ActionBegunEffect |
    CardLentEffect | ActivatedEffect | TrenchRolledEffect | FreeTrenchUsedEffect | SiegeRolledEffect |
    PeaceRefusedEffect | EventRolledEffect | OpsGainedEffect | HandShownEffect | NationEnteredEffect |
    GreeksPlacedEffect | BarredFromNearEastEffect | SpacesCutOffEffect | VpChangedEffect | WarStatusRoseEffect |
    CommitmentRoseEffect | RpsRecordedEffect | RpsAdjustedEffect | CardsDrawnEffect | BidCountedEffect | GameEndedEffect
)

class LoggedAction(TypedDict):
    side: Side | None
    turn: int
    round: int | None
    summary: str
    sentences: list[str]
    lines: list[str]
    first_step: int
    last_step: int
    file: int
    last_file: int
    orders: list[Order]
    violations: list[Violation]
    fire: list[Effect]
    position: Position
    settled: bool

class OwedLoss(TypedDict):
    unit: Unit
    space: NotRequired[Space]
    replacement: NotRequired[Unit | None]

class Owed(TypedDict):
    kind: Literal["roll", "losses", "retreat", "advance", "placement", "mending", "elimination"]
    side: Side
    message: str
    text: str
    target: Space | None
    units: list[Unit]
    spaces: list[SpaceOrReserve]
    choices: NotRequired[list[list[OwedLoss]]]
    labels: list[str]
    length: NotRequired[int]

class Now(TypedDict):
    side: Side | None
    points_left: int | None
    message: str
    to_mail: str | None
    owed: list[Owed]
    fire: list[Effect]

class ValidateReply(TypedDict):
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: list[Violation]
    stages: list[Stage]
    holders: Holders
    action_round: int | None
    valid: bool
    verdict: Verdict
    unjudged: list[Violation]
    unchecked: list[Violation]
    position: Position
    out_of_supply: dict[str, list[Unit]]
    note: NotRequired[str]
    vp: NotRequired[list[VpItem]]
    log: NotRequired[list[str]]
    start: NotRequired[Position]
    orders: NotRequired[list[Order]]
    actions: NotRequired[list[LoggedAction]]
    now: NotRequired[Now]

class Place(TypedDict):
    file: int
    step: int

class Settled(TypedDict):
    violations: int
    warnings: int
    unchecked: int
    unjudged: int

class FollowReply(TypedDict):
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: list[Violation]
    stages: list[Stage]
    holders: Holders
    action_round: int | None
    valid: bool
    verdict: Verdict
    unjudged: list[Violation]
    unchecked: list[Violation]
    position: Position
    out_of_supply: dict[str, list[Unit]]
    note: NotRequired[str]
    vp: NotRequired[list[VpItem]]
    log: NotRequired[list[str]]
    start: NotRequired[Position]
    orders: NotRequired[list[Order]]
    actions: NotRequired[list[LoggedAction]]
    now: NotRequired[Now]
    bookmark: str
    since: Place | None
    settled: Settled

class NoteReply(TypedDict):
    note: str

class LossNumbers(TypedDict):
    attacker_loss: int
    defender_loss: int
    p: float

class AttackChances(TypedDict):
    pin: Space | None
    outcomes: list[LossNumbers]
    flank_succeeds: float | None
    attacker_wins: float | None
    defender_wins: float | None
    tie: float | None
    retreat: float | None
    defender_eliminated: float | None
    fort_destroyed: float | None

class PlannedFire(TypedDict):
    side: Side
    strength: int
    table: Literal["army", "corps"]
    column: str
    shifts: list[Reason]
    modifiers: list[Reason]
    loss_numbers: list[int]

class UsableCards(TypedDict):
    attacker: list[Card]
    defender: list[Card]

class OddsReply(TypedDict):
    pin: Space | None
    outcomes: list[LossNumbers]
    flank_succeeds: float | None
    attacker_wins: float | None
    defender_wins: float | None
    tie: float | None
    retreat: float | None
    defender_eliminated: float | None
    fort_destroyed: float | None
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: list[Violation]
    legal: bool
    without_flank: AttackChances | None
    with_flank: AttackChances | None
    no_flank: list[Violation]
    flank_modifier: int | None
    fire: list[PlannedFire]
    usable_cards: UsableCards
    assumptions: list[str]

class Join(TypedDict):
    start: int
    end: int
    start_marks: int
    end_marks: int
    play: list[int]
    boards: list[int]
    turn: int
    actions: int
    saved: int
    is_log: bool
    damaged: bool

class JoinReply(TypedDict):
    join: Join

class PassedOverFile(TypedDict):
    file: int
    reason: Literal["copy", "part", "covered"]
    other: int

class GapInGame(TypedDict):
    before: int
    after: int
    rival: int | None

class OrderReply(TypedDict):
    order: list[int]
    passed_over: list[PassedOverFile]
    gaps: list[GapInGame]

class ApplyReply(TypedDict):
    status: Status
    position: Position
    orders: list[Order]
    log: list[str]
    effects: list[Effect]
    violations: list[Violation]
    warnings: list[Violation]
    pending: list[Violation]
    needs: Needs | None

class Refill(TypedDict):
    number: int | None
    certain: list[Card]
    pile: list[Card]
    reshuffled: bool

class NextOrders(TypedDict):
    do: (
        Literal["mandates", "play", "offer_peace", "activate", "move", "entrench", "attack", "sr", "place", "flip",
        "rebuild", "dig", "remove", "end", "siege", "draw"]
    )
    side: Side | None
    seats: NotRequired[list[Seat]]
    orders: list[Order]
    units: NotRequired[dict[str, list[Unit]]]
    discardable: NotRequired[list[Card]]
    refill: NotRequired[Refill]

class LegalReply(TypedDict):
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: NotRequired[list[Violation]]
    plays: dict[str, list[CardUse]]
    next: list[NextOrders]
    no_target: list[Space]

class CheckReply(TypedDict):
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: list[Violation]
    legal: bool
    cost: int | None
    pending: list[Violation]
    order: Order

class Charge(TypedDict):
    ops: int
    rule: str
    reason: str

class SpaceReply(TypedDict):
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: list[Violation]
    space: SpaceOrReserve
    activation: dict[str, int | None]
    charges: dict[str, list[Charge]]
    moves: dict[str, list[Space]]
    attacks: dict[str, list[Space]]
    sr: dict[str, list[SpaceOrReserve]]

Group = TypedDict("Group", {
    "from": dict[str, list[Unit]],
    "cost": int,
    "strength": int,
})

class AttackersReply(TypedDict):
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: NotRequired[list[Violation]]
    space: Space
    groups: list[Group]

class SupplyTrace(TypedDict):
    space: Space
    unit: Unit
    supplied: bool
    rule: str
    source: Space | None
    path: list[Space]
    sea: NotRequired[list[Space]]
    spared: NotRequired[str]

class SupplyReply(TypedDict):
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: NotRequired[list[Violation]]
    out_of_supply: dict[str, list[Unit]]
    attrition: dict[str, list[Space]]
    units: list[SupplyTrace]

class ViewReply(TypedDict):
    comment: NotRequired[str]
    meta: NotRequired[Any]
    format: int
    scenario: Scenario
    options: list[Option]
    turn: int
    phase: Phase
    active: Side | None
    result: NotRequired[Result | None]
    actions: dict[str, list[ActionKind]]
    vp: int
    war_status: WarStatus
    commitment: dict[str, Commitment]
    entered: list[Neutral]
    mandates: Mandates
    rp: dict[str, float]
    events: dict[str, int]
    units: dict[str, list[Unit]]
    reserve: list[Unit]
    eliminated: list[Unit]
    removed: list[Unit]
    control: dict[str, Side]
    trenches: dict[str, dict[str, int]]
    forts: dict[str, FortState]
    beachhead: Beachhead | None
    cards: dict[str, Piles]
    memo: Memo
    action: NotRequired[Action]
    status: NotRequired[Status]
    violations: NotRequired[list[Violation]]
    needs: NotRequired[Needs]

class TeamCheckReply(TypedDict):
    legal: bool
    violations: list[Violation]
    warnings: list[Violation]
    seats: list[Seat]

class TeamDealReply(TypedDict):
    legal: bool
    violations: list[Violation]
    warnings: list[Violation]
    hands: dict[str, list[str]]
    draw_pile: list[str]

class Threat(TypedDict):
    side: Side
    cut_off: dict[str, list[Unit]]
    ops: int
    orders: list[Order]

class ThreatsReply(TypedDict):
    warnings: list[Violation]
    status: NotRequired[Status]
    needs: NotRequired[Needs | None]
    violations: NotRequired[list[Violation]]
    threats: list[Threat]
    units_searched: int
    cut_short: bool
    budget: int

class VassalPiece(TypedDict):
    id: str
    traits: NotRequired[list[list[str]]]
    map: NotRequired[str]
    x: NotRequired[int]
    y: NotRequired[int]
    deck: NotRequired[str]
    hidden: NotRequired[bool]

class VassalLook(TypedDict):
    pieces: NotRequired[list[VassalPiece]]
    hidden: NotRequired[dict[str, int]]
    commands: NotRequired[list[str]]
    replayed: NotRequired[bool]
    mailed: NotRequired[bool]
    module_version: NotRequired[str]

class VassalSettings(TypedDict):
    scenario: NotRequired[Scenario]
    options: NotRequired[list[Option]]
    check: NotRequired[bool]
    advice: NotRequired[bool]

class VassalTableRequest(TypedDict):
    bookmark: NotRequired[str | None]
    table: NotRequired[VassalLook | None]
    same_game: NotRequired[bool | None]
    settings: NotRequired[VassalSettings | None]
    steps: NotRequired[list[VassalLook] | None]
    check_now: NotRequired[bool | None]

class VassalAdviceRequest(TypedDict):
    bookmark: NotRequired[str | None]
    table: NotRequired[VassalLook | None]
    about: Literal["selection", "supply", "odds", "threats", "page"]
    pieces: NotRequired[list[str] | None]
    space: NotRequired[Space | None]

SpaceOrBox = str

DragGesture = TypedDict("DragGesture", {
    "do": Literal["drag"],
    "units": list[Unit],
    "from": SpaceOrBox,
    "to": SpaceOrBox,
})

class FlipGesture(TypedDict):
    do: Literal["flip"]
    unit: Unit
    space: SpaceOrReserve

CardGesture = TypedDict("CardGesture", {
    "do": Literal["card"],
    "card": NotRequired[Card],
    "as": NotRequired[Literal["ops", "sr", "rp", "event", "one_op", "peace", "combat"]],
    "side": NotRequired[Side],
})

class DieGesture(TypedDict):
    do: Literal["die"]
    roll: int
    side: NotRequired[Side]

class MarkGesture(TypedDict):
    do: Literal["mark"]
    marker: Literal["move", "attack", "control", "trench", "destroyed", "beachhead"]
    space: Space
    side: NotRequired[Side]
    level: NotRequired[int]

class TurnGesture(TypedDict):
    do: Literal["turn"]
    turn: int

class DoneGesture(TypedDict):
    do: Literal["done"]

class UndoGesture(TypedDict):
    do: Literal["undo"]

class Board(TypedDict):
    comment: NotRequired[str]
    meta: NotRequired[Any]
    format: NotRequired[int]
    scenario: NotRequired[Scenario]
    options: NotRequired[list[Option] | None]
    turn: NotRequired[int]
    phase: NotRequired[Phase]
    active: NotRequired[Side | None]
    result: NotRequired[Result | None]
    actions: NotRequired[dict[str, list[ActionKind]]]
    vp: NotRequired[int]
    war_status: NotRequired[WarStatus]
    commitment: NotRequired[dict[str, Commitment]]
    entered: NotRequired[list[Neutral]]
    mandates: NotRequired[Mandates]
    rp: NotRequired[dict[str, float]]
    events: NotRequired[dict[str, int]]
    units: NotRequired[dict[str, list[Unit]]]
    reserve: NotRequired[list[Unit]]
    eliminated: NotRequired[list[Unit]]
    removed: NotRequired[list[Unit]]
    control: NotRequired[dict[str, Side]]
    trenches: NotRequired[dict[str, dict[str, int]]]
    forts: NotRequired[dict[str, FortState]]
    beachhead: NotRequired[Beachhead | None]
    cards: NotRequired[dict[str, Piles]]
    memo: NotRequired[Memo | None]
    action: NotRequired[Action | None]

class BoardGesture(TypedDict):
    do: Literal["board"]
    position: Board

Gesture = (
    DragGesture | FlipGesture | CardGesture | DieGesture | MarkGesture | TurnGesture | DoneGesture | UndoGesture |
    BoardGesture
)

class Finding(TypedDict):
    rule: str
    code: str
    message: str
    brief: NotRequired[str]
    new: NotRequired[bool]
    order: NotRequired[int]
    file: NotRequired[int]
    step: NotRequired[int]
    spaces: NotRequired[list[str]]
    units: NotRequired[list[str]]
    seats: NotRequired[list[str]]
    mendable: NotRequired[bool]

class TeamTable(TypedDict):
    teams: NotRequired[list[Side]]
    round: NotRequired[int]
    hands: NotRequired[dict[str, list[str | int]]]
    stacks: NotRequired[dict[str, list[str]]]
    greece: NotRequired[Side | None]
    brest_litovsk: NotRequired[bool]
    ru_cedes_cards: NotRequired[bool]
    ah_collapsed: NotRequired[bool]

PlayAct = TypedDict("PlayAct", {
    "do": Literal["play"],
    "card": NotRequired[str | int],
    "as": NotRequired[CardUse],
})

class RecordAct(TypedDict):
    do: Literal["record"]
    card: str | int

CommandAct = TypedDict("CommandAct", {
    "do": Literal["command"],
    "unit": str,
    "space": NotRequired[str],
    "for": Literal["move", "attack", "advance", "retreat", "loss", "sr"],
})

class SpendAct(TypedDict):
    do: Literal["spend"]
    pool: Literal["RU", "IT", "AP-A", "AH", "GE", "CP-A"]

class UprisingAct(TypedDict):
    do: Literal["uprising"]
    nation: Literal["GE", "AH", "RU"]

class CedeAct(TypedDict):
    do: Literal["cede"]

Act = PlayAct | RecordAct | CommandAct | SpendAct | UprisingAct | CedeAct

class OwnCard(TypedDict):
    id: str | int
    name: NotRequired[str]
    ops: NotRequired[int]
    deck: NotRequired[str]
