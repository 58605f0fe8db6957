"""How a command gets its reply: from the route's own function, or with `--server` from a running service."""

import json
import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

import click

from importers.errors import InputError, TooLargeError
from importers.json.fields import Json
from service.cli.exits import status_of
from service.http.api import Route
from service.http.request import Sent

F = TypeVar("F", bound=Callable[..., Any])
Printer = Callable[[Json], None]

MAX_FILE_MB = 256  # a module's limit; each reader has its own for what it reads

NO_OPTION = "none"
OPTION_HELP = f"An option in use, such as summary_rules; repeat for several, or say {NO_OPTION}."

_OPTIONS = (
    click.option("--json", "as_json", is_flag=True, help="Print the route's reply."),
    click.option("--server", metavar="URL", help="Ask a running service."),
    click.option("--hands", metavar="SIDES", help="Read these hands from a VASSAL file: cp, ap or cp,ap."),
    click.option("--module", metavar="VMOD", help="Take the map's geometry from your own module."),
    click.option("--scenario", metavar="NAME", help="The scenario, in place of the one inferred."),
    click.option("--option", "options", metavar="NAME", multiple=True, help=OPTION_HELP),
    click.option("--phase", metavar="NAME", help="The phase, in place of the one inferred."),
    click.option("--active", metavar="SIDE", help="The side to act, in place of the one inferred."),
)


def file_options(command: F) -> F:
    """The options of every command that reads a file. They are the fields of `Asker`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read(path: str, most: int | None = None) -> bytes:
    """`-` is the standard input. `most` is for a look at how a file begins."""
    limit = MAX_FILE_MB << 20
    try:
        with click.open_file(path, "rb") as file:
            data: bytes = file.read(most or limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', None) or 'not a file name'}.") from None
    if len(data) > limit:
        raise TooLargeError(f"{path} is larger than {MAX_FILE_MB} MB.")
    return data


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

    def ask(self, route: Route, files: Sequence[bytes], **fields: Any) -> Json:
        """A server is asked by the client's method that has the name of the route's function."""
        fields = {key: value for key, value in fields.items() if value is not None} | self.overrides()
        module = None if self.module is None else read(self.module)
        if self.server is not None:
            return _ask_server(self.server, route.answer.__name__, file=files, module=module, **fields)
        return route.ask(Sent(fields, files, module=module))

    def show(self, reply: Json, printer: Printer) -> int:
        """Prints the reply as text or as JSON, and gives the exit status."""
        (print_json if self.as_json else printer)(reply)
        return status_of(reply)


def print_json(document: Json) -> None:
    sys.stdout.write(json.dumps(document, indent=2 if sys.stdout.isatty() else None) + "\n")


def _ask_server(url: str, question: str, **arguments: Any) -> dict[str, Any]:
    import pog_referee

    try:
        with pog_referee.Referee(url) as referee:
            reply: dict[str, Any] = getattr(referee, question)(**arguments)
    except pog_referee.RefereeError as error:
        raise InputError(str(error)) from None
    return reply
