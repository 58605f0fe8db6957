"""A client for the Paths of Glory referee: the one public module. It needs nothing but `requests`.

    referee = Referee("http://127.0.0.1:8000")
    referee.supply(file="game.vsav")["out_of_supply"]

Each method is one route, and returns its reply as plain JSON values. An illegal order is a reply, not an exception.
"""

import io
import ipaddress
import json
import os
import socket
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self, TypedDict, Unpack
from urllib.parse import quote, urlsplit

import requests

__all__ = ["Game", "Referee", "RefereeError", "Rejected", "Unreachable"]

_Json = dict[str, Any]
_Object = Mapping[str, Any]
_File = str | os.PathLike[str] | bytes

_BUILD_FILE_BYTES = 16 << 20  # the service refuses a larger one


class RefereeError(Exception):
    """The service gave no answer to the question."""


class Unreachable(RefereeError):
    """No reply came in time, or what replied was not a working referee."""


class Rejected(RefereeError):
    """The service could not understand the request. `field` names the field at fault, if one is."""

    def __init__(self, detail: str, *, status: int = 422, field: str | None = None) -> None:
        super().__init__(detail)
        self.status = status
        self.field = field


class Game(TypedDict, total=False):
    """The keywords that say which game a question is about. Give `position` or `file`."""

    position: _Object
    file: _File | Sequence[_File]  # a path or the bytes: a save, a log, or a position or record as JSON
    module: _File | None  # your own .vmod, of which only buildFile.xml is sent
    hands: Sequence[str]  # the sides whose hands are read from a VASSAL file
    orders: Sequence[_Object]  # applied first
    seed: int | str | None
    free: bool
    scenario: str | None  # these four take the place of what the file says
    options: Sequence[str] | None
    phase: str | None
    active: str | None


class Referee:
    """A connection to a running service. `timeout` is the seconds to wait for it, to connect and then to reply.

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

    def health(self) -> _Json:
        return self._json("GET", "/healthz")

    def openapi(self) -> str:
        """The description of every route, as YAML."""
        return self._send("GET", "/openapi.yaml").content.decode()

    def map(self) -> _Json:
        """The spaces, lines, counters, cards and turns."""
        return self._json("GET", "/v1/map")

    def scenario(
        self, *, name: str, options: Sequence[str] = (), seed: int | str | None = None, guns_of_august: bool = True
    ) -> _Json:
        """The starting position. A seed deals the hands."""
        query = {"options": options, "seed": seed, "guns_of_august": guns_of_august}
        return self._json("GET", f"/v1/scenarios/{_segment(name)}", params=query)

    def import_file(self, **game: Unpack[Game]) -> _Json:
        return self._ask("/v1/import", **game)

    def validate(self, *, before: _File | None = None, **game: Unpack[Game]) -> _Json:
        """Judges a position, a record, a save, a log, a list of logs, or the way from the save `before` to `file`.

        The reply's `verdict` is "legal", "illegal" or "unverified"; `unjudged` says what was not judged, and where.
        """
        return self._ask("/v1/validate", before=before, **game)

    def follow(
        self,
        *,
        bookmark: _Object | None = None,
        gestures: Sequence[_Object] | None = None,
        live: bool | None = None,
        retell: bool | None = None,
        **game: Unpack[Game],
    ) -> _Json:
        """Judges a table's gestures, or a game's next logs. After the first call, give the last reply's `bookmark`."""
        return self._ask("/v1/follow", bookmark=bookmark, gestures=gestures, live=live, retell=retell, **game)

    def join(self, *, file: _File, module: _File | None = None) -> _Json:
        """How one VASSAL file joins the others of its game."""
        return self._ask("/v1/join", file=file, module=module)

    def order(self, *, joins: Sequence[_Object]) -> _Json:
        """The order of play, given the `join` of each file."""
        return self._ask("/v1/order", joins=joins)

    def check(self, *, order: _Object, **game: Unpack[Game]) -> _Json:
        return self._ask("/v1/check", order=order, **game)

    def space_legal(self, *, space: str, units: Sequence[str] | None = None, **game: Unpack[Game]) -> _Json:
        """Where the units in a space, or a stack of them, may move, attack and SR."""
        return self._ask(f"/v1/spaces/{_segment(space)}/legal", units=units, **game)

    def attackers(self, *, space: str, **game: Unpack[Game]) -> _Json:
        return self._ask(f"/v1/spaces/{_segment(space)}/attackers", **game)

    def supply(self, **game: Unpack[Game]) -> _Json:
        return self._ask("/v1/supply", **game)

    def apply(self, **game: Unpack[Game]) -> _Json:
        return self._ask("/v1/apply", **game)

    def legal(self, **game: Unpack[Game]) -> _Json:
        return self._ask("/v1/legal", **game)

    def odds(self, *, order: _Object, **game: Unpack[Game]) -> _Json:
        return self._ask("/v1/odds", order=order, **game)

    def threats(self, *, side: str | None = None, ops: int | None = None, **game: Unpack[Game]) -> _Json:
        return self._ask("/v1/threats", side=side, ops=ops, **game)

    def view(self, *, seat: str, **game: Unpack[Game]) -> _Json:
        """The position less what a seat may not see."""
        return self._ask("/v1/view", seat=seat, **game)

    def teams_check(self, *, table: _Object, by: str, act: _Object) -> _Json:
        return self._ask("/v1/teams/check", table=table, by=by, act=act)

    def teams_deal(
        self,
        *,
        side: str,
        scenario: str,
        cards: Sequence[_Object],
        pick: str | int | None = None,
        by: str | None = None,
        seed: int | str | None = None,
    ) -> _Json:
        return self._ask("/v1/teams/deal", side=side, scenario=scenario, cards=cards, pick=pick, by=by, seed=seed)

    def _ask(self, route: str, **arguments: Any) -> _Json:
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

    def _json(self, method: str, route: str, **request: Any) -> _Json:
        if (document := _document(self._send(method, route, **request))) is None:
            raise Unreachable("The reply is not JSON: is that the address of a referee?")
        return document

    def _send(self, method: str, route: str, **request: Any) -> requests.Response:
        """Messages leave the address out, since it may hold a password."""
        if _is_this_machine(self._url):  # a save holds passwords and hands, which a proxy has no need to see
            request["proxies"] = dict.fromkeys(("http", "https", "all"))
        try:
            reply = self._session.request(
                method, self._url + route, timeout=self._timeout, allow_redirects=False, **request
            )
        except requests.Timeout as error:
            raise Unreachable(f"The service did not reply within {self._timeout:g} seconds.") from error
        except requests.exceptions.InvalidJSONError as error:
            raise ValueError("The arguments cannot be written as JSON.") from error
        except requests.RequestException as error:
            raise Unreachable("Nothing answers at that address: is `pog serve` running there?") from error
        status = reply.status_code
        if 400 <= status < 500:
            problem = _document(reply) or {}
            detail = problem.get("detail") or f"The service refused the request with status {status}."
            raise Rejected(str(detail), status=status, field=problem.get("field"))
        if status != 200:
            detail = (_document(reply) or {}).get("detail") or ""
            raise Unreachable(f"The service replied with status {status}. {detail}".rstrip())
        return reply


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
