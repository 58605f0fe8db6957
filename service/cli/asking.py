"""How a command gets its reply: from the route's own function, or with `--server` from a running service."""

import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import PureWindowsPath
from typing import Any, NamedTuple, TypeVar

import click

from engine.model.errors import InputError
from importers.json import names
from importers.json.fields import Json
from importers.json.spelling import Names
from service.cli import completing
from service.cli.exits import status_of
from service.games.disk import read
from service.http.api import Route
from service.http.request import Sent

F = TypeVar("F", bound=Callable[..., Any])
Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
Printer = Callable[[Json], None]

NO_OPTION = "none"
OPTION_HELP = f"An option in use, such as summary_rules; repeat for several, or say {NO_OPTION}."

_CLIENT_METHODS = {"attack_odds": "odds", "play_at_a_table": "play"}  # the others have the name of the route's function


def named_option(*flags: str, kind: Names[Any], text: str, metavar: str = "NAME", multiple: bool = False) -> Decorator:
    return click.option(*flags, metavar=metavar, multiple=multiple, help=text, shell_complete=completing.one_of(kind))


JSON_OPTION = click.option("--json", "as_json", is_flag=True, help="Print the route's reply.")
SERVER_OPTION = click.option("--server", metavar="URL", help="Ask a running service.")
OPTION_OPTION = named_option("--option", "options", kind=names.OPTION, text=OPTION_HELP, multiple=True)
SEAT_OPTION = named_option("--seat", kind=names.SEAT, text="Show only what this seat may know, such as cp or ap.")

_OPTIONS = (
    SERVER_OPTION,
    named_option(
        "--hands", kind=names.SIDE, text="Read these hands from a VASSAL file: cp, ap or cp,ap.", metavar="SIDES"
    ),
    click.option(
        "--module",
        metavar="VMOD",
        help="Take the map's geometry from your own module.",
        shell_complete=completing.files,
    ),
    named_option("--scenario", kind=names.SCENARIO, text="The scenario, in place of the one inferred."),
    OPTION_OPTION,
    named_option("--phase", kind=names.PHASE, text="The phase, in place of the one inferred."),
    named_option("--active", kind=names.SIDE, text="The side to act, in place of the one inferred.", metavar="SIDE"),
)


def reading_options(command: F) -> F:
    """Adds the options of every command that reads a file. They are fields of `Asker`."""
    for option in reversed(_OPTIONS):
        option(command)
    return command


def file_options(command: F) -> F:
    """Adds those and `--json`, for a command that prints one reply."""
    JSON_OPTION(reading_options(command))
    return command


class Asker(NamedTuple):
    as_json: bool = False
    server: str | None = None
    hands: str | None = None
    module: str | None = None
    scenario: str | None = None
    options: Sequence[str] = ()
    phase: str | None = None
    active: str | None = None

    def overrides(self) -> Json:
        """The fields of a request that say how a file is to be read."""
        fields = {key: getattr(self, key) for key in ("hands", "scenario", "phase", "active")}
        if self.options:
            named = ",".join(name for name in self.options if name.strip().lower() != NO_OPTION)
            fields["options"] = named or ","  # a list with no name in it; a blank field would draw a warning
        return {key: value for key, value in fields.items() if value is not None}

    def ask(self, route: Route, files: Sequence[bytes], before: bytes | None = None, **fields: Any) -> Json:
        fields = {key: value for key, value in fields.items() if value is not None} | self.overrides()
        module = None if self.module is None else read(self.module)
        if self.server is not None:
            method = _CLIENT_METHODS.get(route.answer.__name__, route.answer.__name__)
            sent = {"file": files, "module": module, "before": before} if files else {}
            return _ask_server(self.server, method, **sent, **fields)
        return route.ask(Sent(fields, files, before, module))

    def show(self, reply: Json, printer: Printer) -> int:
        """Prints the reply as text or as JSON, and gives the exit status."""
        (print_json if self.as_json else printer)(reply)
        return status_of(reply)


def starting_file(path: str, content: bytes) -> bytes | None:
    """Reads the file that typed orders name after `Start:`. They may come by mail, so it must lie beside them."""
    if content.startswith((b"{", b"PK")):
        return None
    from importers.text.record import typed_in

    typed = typed_in(content)
    if not typed or not (name := typed.header.get("start")):
        return None
    if name == "-" or PureWindowsPath(name).name != name:
        raise InputError("After 'Start:' give only a file's name, and put that file in the same folder as the orders.")
    return read(os.path.join(os.path.dirname(path), name))


def print_json(document: Json) -> None:
    sys.stdout.write(json.dumps(document, indent=2 if sys.stdout.isatty() else None) + "\n")


def _ask_server(url: str, question: str, **arguments: Any) -> dict[str, Any]:
    from service.cli.remote import connect, refusals

    with connect(url) as referee, refusals():
        reply: dict[str, Any] = getattr(referee, question)(**arguments)
    return reply
