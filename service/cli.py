"""The `pog` command. Each command imports what it needs as it runs, so that none pays for Flask but `serve`."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from importers.errors import InputError
from importers.json.fields import Json
from service.asking import Asker, file_options, read
from service.exits import FINE, UNREADABLE, failures_as_statuses, status_of, worst
from service.file_names import by_number, expanded, is_alphabetical
from service.limits import MAX_SECONDS, MAX_UPLOAD_MB
from service.terminal import complain, heading

SHELL_EXPANDS_NAMES = os.name != "nt"

LAZY_COMMANDS: dict[str, str] = {
    "demo": "service.demo:demo",
    "watch": "service.watch:watch",
}
"""The commands that have a file of their own, as `module:name`."""


class _Pog(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*self.commands, *LAZY_COMMANDS})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in LAZY_COMMANDS:
            return super().get_command(ctx, cmd_name)
        module, name = LAZY_COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(module), name)
        return command

    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        """Click's own expansion of names on Windows would take `turn[1].vlog` for `turn1.vlog`."""
        args = sys.argv[1:] if args is None else list(args)
        if not SHELL_EXPANDS_NAMES and args[:1] != ["serve"]:  # which takes no file, and may be given a `*`
            args = [name for argument in args for name in expanded(argument)]
        with failures_as_statuses():
            return super().main(args, *more, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with failures_as_statuses():  # --help and --version print here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        """A command returns its exit status."""
        with failures_as_statuses():
            status = super().invoke(ctx)
            sys.stdout.flush()
        ctx.exit(status or FINE)


@click.group(cls=_Pog, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="pog-referee")
def main() -> None:
    """An unofficial rules referee for Paths of Glory.

    A FILE is a VASSAL save or log, or a position or record as JSON. Try `pog demo`.

    Exit status: 0 fine, 1 a rule is broken, 2 the input cannot be read, 3 some play was not judged.
    """


@main.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--full", is_flag=True, help="Tell each order: strengths, columns, rolls and losses.")
@click.option("--record", is_flag=True, help="Print what a log's players did, as a JSON record.")
@file_options
def check(files: tuple[str, ...], full: bool, record: bool, **options: Any) -> int:
    """Judge a log, a save, a position or a record.

    VASSAL files are judged together: several logs in sequence, or two saves as before and after. JSON files are
    judged one by one.
    """
    from service.inputs import is_zip

    asker, contents = Asker(**options), [read(path) for path in files]
    if len(files) == 1 or all(map(is_zip, contents)):
        return _report(asker, _judge_together(asker, files, contents), full, record)
    statuses = []
    for path, data in zip(files, contents, strict=True):
        if not (asker.as_json or record):
            heading(f"== {path}")
        try:
            statuses.append(_report(asker, asker.ask("validate", [data]), full, record))
        except InputError as error:
            complain(f"pog: {path}: {error}")
            statuses.append(UNREADABLE)
    return worst(statuses)


def _judge_together(asker: Asker, paths: Sequence[str], contents: list[bytes]) -> Json:
    """A shell's `*` puts turn10 before turn2. Such files are taken by their numbers if they join better that way."""
    reply, numbered = asker.ask("validate", contents), by_number(paths)
    if reply.get("unjudged") and numbered != list(paths) and is_alphabetical(paths):
        other = asker.ask("validate", [contents[paths.index(path)] for path in numbered])
        if len(other["unjudged"]) < len(reply["unjudged"]):
            complain(f"pog: The files are taken in the order of their numbers: {', '.join(numbered)}.")
            return other
    return reply


def _report(asker: Asker, reply: Json, full: bool, record: bool) -> int:
    if not record:
        return asker.show(reply, "print_report", full=full)
    if "record" not in reply:
        raise InputError("--record needs a VASSAL log, or two saves.")
    asker._replace(as_json=True).show(reply["record"], "")
    for gap in reply.get("unjudged", ()):
        complain(f"pog: Not judged: {gap['message']}")
    return status_of(reply)


@main.command("import")
@click.argument("file")
@file_options
def import_file(file: str, **options: Any) -> int:
    """Show the position in a file."""
    asker = Asker(**options)
    return asker.show(asker.ask("import_file", [read(file)]), "print_position")


@main.command()
@click.argument("file")
@click.option("--lines", is_flag=True, help="Show each unit's supply line too.")
@file_options
def supply(file: str, lines: bool, **options: Any) -> int:
    """Say who is out of supply, and what attrition would take."""
    asker = Asker(**options)
    return asker.show(asker.ask("supply", [read(file)]), "print_supply", lines=lines)


@main.command()
@click.argument("file")
@click.argument("space", nargs=-1, required=True, metavar="SPACE")
@click.option(
    "--unit", "units", metavar="NAME", multiple=True, help="Repeat it to ask about a stack that stays together."
)
@file_options
def moves(file: str, space: tuple[str, ...], units: tuple[str, ...], **options: Any) -> int:
    """List where the units in a space may move, attack and SR."""
    asker = Asker(**options)
    reply = asker.ask("space_legal", [read(file)], space=" ".join(space), units=list(units) or None)
    return asker.show(reply, "print_moves")


@main.command()
@click.argument("file")
@click.option("--side", metavar="SIDE", help="Whose supply is at risk; by default each side's.")
@click.option("--ops", type=int, metavar="N", help="The most that the enemy may spend; by default 5.")
@file_options
def threats(file: str, side: str | None, ops: int | None, **options: Any) -> int:
    """List the moves by which the next action could cut units off."""
    asker = Asker(**options)
    return asker.show(asker.ask("threats", [read(file)], side=side, ops=ops), "print_threats")


def _origins(ctx: click.Context, param: click.Parameter, origins: tuple[str, ...]) -> tuple[str, ...]:
    for origin in origins:
        scheme, _, host = origin.rstrip("/").partition("://")
        if origin != "*" and not (scheme and host and "/" not in host):
            raise click.BadParameter("an origin is a scheme and a host, such as https://example.org, or *.")
    return origins


@main.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="0 takes any free one.")
@click.option("--workers", type=click.IntRange(1, 256), metavar="N", help="Run N processes on gunicorn.")
@click.option(
    "--cors-origin", "origins", metavar="URL", multiple=True, callback=_origins, help="Let this site's pages call us."
)
@click.option("--max-upload", default=MAX_UPLOAD_MB, type=click.IntRange(1, 1024), metavar="MB", help="For a request.")
@click.option("--max-seconds", default=MAX_SECONDS, type=click.IntRange(1), metavar="N", help="For an answer.")
@click.option("--quiet", is_flag=True, help="Do not log each request.")
def serve(
    host: str, port: int, workers: int | None, origins: tuple[str, ...], max_upload: int, max_seconds: int, quiet: bool
) -> None:
    """Answer over HTTP, and serve the page and the API's docs."""
    from importlib.util import find_spec

    from service import serve as server
    from service.app import create_app

    if workers and (sys.platform == "win32" or not find_spec("gunicorn")):
        raise InputError(
            "--workers needs gunicorn: install this project's `gunicorn` extra. It does not run on Windows."
        )
    app = create_app(cors_origins=origins, max_upload_mb=max_upload, max_seconds=max_seconds)
    try:
        listener = server.listen(host, port)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "not a host name"
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}. Try another --host or --port.") from None
    url = server.url_of(listener)
    complain(f"Serving on {url} (the API is described at {url}/docs). Ctrl-C stops it.")
    server.serve(app, listener, workers=workers, quiet=quiet)
