"""A client for the Paths of Glory referee: the one public module. It needs nothing but `requests`.

    referee = Referee("http://127.0.0.1:8000")
    referee.supply(file="game.vsav")["out_of_supply"]

Each method is one route, and returns its reply as plain JSON values. An illegal order is a reply, not an exception.
With `fields`, the reply holds only those that are named.
The types, such as `Position`, `Order` and `ApplyReply`, let an editor complete their keys.
"""
# mypy: disable-error-code="no-any-return"
# ruff: noqa: F403, F405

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
from typing import Any, Literal, Self, TypedDict, Unpack
from urllib.parse import quote, urlsplit

import requests

from pog_referee._types import *

__all__ = ["Game", "Referee", "RefereeError", "Rejected", "Unreachable"]

_Json = dict[str, Any]
_Object = Mapping[str, Any]
_Fields = Sequence[str] | None
_File = str | os.PathLike[str] | bytes

_BUILD_FILE_BYTES = 16 << 20  # the service refuses a larger one
_LONGEST_WAIT = 24 * 86_400.0  # seconds; a socket on Windows cannot wait 25 days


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
    """The keywords that say which game a question is about. Give `position`, `file`, `bookmark` or `game`."""

    position: Position | _Object
    file: _File | Sequence[_File]  # a path or the bytes: a save, a log, a position or record as JSON, or typed orders
    bookmark: str | None  # from a reply of `follow`
    game: str | None  # from a reply of `play`
    module: _File | None  # your own .vmod, of which only buildFile.xml is sent
    hands: Sequence[str]  # the sides whose hands are read from a VASSAL file
    orders: Sequence[Order | _Object]  # applied first
    seed: int | str | None
    free: bool
    seat: str | None  # the reply holds only what this seat may know
    scenario: str | None  # these four take the place of what the file says
    options: Sequence[str] | None
    phase: str | None
    active: str | None
    fields: _Fields  # the reply holds only these, such as ["verdict", "now.message"]


class Referee:
    """A connection to a running service. `timeout` is the most seconds that a call may take, to the reply's last byte.

    Within that time, a call that finds the service busy is tried again.

    A service on this machine is always called directly. Any other is called through the system's proxy, if one is set.
    """

    def __init__(self, url: str = "http://127.0.0.1:8000", *, timeout: float = 60.0) -> None:
        self._url = (url if "://" in url else f"http://{url}").rstrip("/")
        if not isinstance(timeout, int | float):
            raise TypeError("`timeout` must be one number: the most seconds for a whole call.")
        self._timeout = min(timeout, _LONGEST_WAIT)
        self._session = requests.Session()

    def close(self) -> None:
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def health(self, *, fields: _Fields = None) -> Health:
        return self._json("GET", "/healthz", params={"fields": fields})

    def openapi(self) -> str:
        """Returns the description of every route, as YAML."""
        return self._send("GET", "/openapi.yaml").content.decode()

    def map(self, *, fields: _Fields = None) -> MapReply:
        """Returns the spaces, lines, counters, cards and turns."""
        return self._json("GET", "/v1/map", params={"fields": fields})

    def schema(self, *, kind: Literal["position", "record", "reply"], fields: _Fields = None) -> _Json:
        """Returns the JSON Schema of a kind of file."""
        return self._json("GET", f"/v1/schemas/{_segment(kind)}", params={"fields": fields})

    def scenario(
        self,
        *,
        name: str,
        options: Sequence[str] = (),
        seed: int | str | None = None,
        guns_of_august: bool = True,
        seat: str | None = None,
        fields: _Fields = None,
    ) -> Position:
        """Returns the starting position. A seed deals the hands."""
        query = {"options": options, "seed": seed, "guns_of_august": guns_of_august, "seat": seat, "fields": fields}
        return self._json("GET", f"/v1/scenarios/{_segment(name)}", params=query)

    def import_file(self, **game: Unpack[Game]) -> ImportReply:
        return self._ask("/v1/import", **game)

    def validate(self, *, before: _File | None = None, **game: Unpack[Game]) -> ValidateReply:
        """Judges a position, a record, a save, a log, a list of logs, or the way from the save `before` to `file`.

        The reply's `verdict` is "legal", "illegal" or "unverified"; `unjudged` says what was not judged, and where.
        """
        return self._ask("/v1/validate", before=before, **game)

    def review(self, *, before: _File | None = None, **game: Unpack[Game]) -> ReviewReply:
        """Reports on the luck, losses, VPs and public cards of whatever `validate` takes."""
        return self._ask("/v1/review", before=before, **game)

    def play(
        self, *, gestures: Sequence[PlayGesture | _Object] | None = None, by: str | None = None, **game: Unpack[Game]
    ) -> PlayReply:
        """Enforces the rules on a table's gestures. After the first call, give the last reply's `game`.

        A gesture that is not legal now is a reply whose `accepted` is false. `next` is the decision that comes next.
        """
        return self._ask("/v1/play", gestures=gestures, by=by, **game)

    def follow(
        self,
        *,
        gestures: Sequence[Gesture | _Object] | None = None,
        live: bool | None = None,
        retell: bool | None = None,
        agreed: bool | None = None,
        **game: Unpack[Game],
    ) -> FollowReply:
        """Judges a table's gestures, or a game's next logs. After the first call, give the last reply's `bookmark`."""
        return self._ask("/v1/follow", gestures=gestures, live=live, retell=retell, agreed=agreed, **game)

    def join(self, *, file: _File, module: _File | None = None, fields: _Fields = None) -> JoinReply:
        """Says how one VASSAL file joins the others of its game."""
        return self._ask("/v1/join", file=file, module=module, fields=fields)

    def order(self, *, joins: Sequence[Join | _Object], fields: _Fields = None) -> OrderReply:
        """Returns the order of play, given the `join` of each file."""
        return self._ask("/v1/order", joins=joins, fields=fields)

    def note(
        self,
        *,
        violations: Sequence[Violation | _Object],
        warnings: Sequence[Violation | _Object] = (),
        unjudged: Sequence[Violation | _Object] = (),
        files: Sequence[str] = (),
        first_file: int = 0,
        fields: _Fields = None,
    ) -> NoteReply:
        """Writes one note for the other player, about the findings of several replies of `follow`."""
        findings = {"violations": violations, "warnings": warnings, "unjudged": unjudged}
        return self._ask("/v1/note", files=files, first_file=first_file, fields=fields, **findings)

    def check(self, *, order: MoveOrder | AttackOrder | SrOrder | _Object, **game: Unpack[Game]) -> CheckReply:
        return self._ask("/v1/check", order=order, **game)

    def space_legal(self, *, space: str, units: Sequence[str] | None = None, **game: Unpack[Game]) -> SpaceReply:
        """Says where the units in a space, or a stack of them, may move, attack and SR."""
        return self._ask(f"/v1/spaces/{_segment(space)}/legal", units=units, **game)

    def attackers(self, *, space: str, **game: Unpack[Game]) -> AttackersReply:
        return self._ask(f"/v1/spaces/{_segment(space)}/attackers", **game)

    def supply(self, **game: Unpack[Game]) -> SupplyReply:
        return self._ask("/v1/supply", **game)

    def apply(self, **game: Unpack[Game]) -> ApplyReply:
        return self._ask("/v1/apply", **game)

    def legal(self, **game: Unpack[Game]) -> LegalReply:
        return self._ask("/v1/legal", **game)

    def odds(self, *, order: AttackOrder | _Object, **game: Unpack[Game]) -> OddsReply:
        return self._ask("/v1/odds", order=order, **game)

    def threats(
        self,
        *,
        side: str | None = None,
        ops: int | None = None,
        attacks: bool | None = None,
        since: _Object | None = None,
        before: _File | None = None,
        **game: Unpack[Game],
    ) -> ThreatsReply:
        """Lists the threats to supply. With `since` or the file `before`, it says which are new or cheaper."""
        return self._ask("/v1/threats", side=side, ops=ops, attacks=attacks, since=since, before=before, **game)

    def view(self, **game: Unpack[Game]) -> ViewReply:
        """Returns the position less what `seat`, which is required here, may not see."""
        return self._ask("/v1/view", **game)

    def teams_check(
        self, *, table: TeamTable | _Object, by: str, act: Act | _Object, fields: _Fields = None
    ) -> TeamCheckReply:
        return self._ask("/v1/teams/check", table=table, by=by, act=act, fields=fields)

    def teams_deal(
        self,
        *,
        side: str,
        scenario: str,
        cards: Sequence[OwnCard | _Object],
        pick: str | int | None = None,
        by: str | None = None,
        seed: int | str | None = None,
        fields: _Fields = None,
    ) -> TeamDealReply:
        return self._ask(
            "/v1/teams/deal", side=side, scenario=scenario, cards=cards, pick=pick, by=by, seed=seed, fields=fields
        )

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
            request["headers"] = {"Accept-Encoding": "identity"}  # here, compressing takes longer than it saves
        try:
            reply = self._reply_in_time(method, self._url + route, request)
        except (requests.Timeout, TimeoutError) as error:
            raise Unreachable(f"The service did not reply within {self._timeout:g} seconds.") from error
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
            trace = f" (request {identity})" if (identity := reply.headers.get("X-Request-Id")) else ""
            raise Unreachable(f"The service replied with status {status}{trace}. {detail}".rstrip())
        return reply

    def _reply_in_time(self, method: str, url: str, request: _Json) -> requests.Response:
        """`requests` limits each wait but not their sum, so it runs in a thread that can be left behind."""
        due = time.monotonic() + self._timeout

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
    """Takes out a module's pictures, which are too large to send. Any other file is left for the service to judge."""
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
