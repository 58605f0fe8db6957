"""`pog check`: the verdict on files."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from importers.errors import InputError
from importers.json.fields import Json
from service.cli.asking import Asker, file_options, print_json, read
from service.cli.exits import UNREADABLE, status_of, worst
from service.cli.file_names import by_number, is_alphabetical
from service.cli.report import print_report
from service.cli.terminal import complain, heading
from service.http.request import is_zip
from service.routes.files import validate


@click.command("check")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--full", is_flag=True, help="Tell each order: strengths, columns, rolls and losses.")
@click.option("--record", is_flag=True, help="Print what a log's players did, as a JSON record.")
@file_options
def command(files: tuple[str, ...], full: bool, record: bool, **options: Any) -> int:
    """Judge a log, a save, a position or a record.

    VASSAL files are judged together: several logs in sequence, or two saves as before and after. JSON files are
    judged one by one.
    """
    asker, contents = Asker(**options), [read(path) for path in files]
    if len(files) == 1 or all(map(is_zip, contents)):
        return _report(asker, _judge_together(asker, files, contents), full, record)
    statuses = []
    for path, data in zip(files, contents, strict=True):
        if not (asker.as_json or record):
            heading(f"== {path}")
        try:
            statuses.append(_report(asker, asker.ask(validate, [data]), full, record))
        except InputError as error:
            complain(f"pog: {path}: {error}")
            statuses.append(UNREADABLE)
    return worst(statuses)


def _judge_together(asker: Asker, paths: Sequence[str], contents: list[bytes]) -> Json:
    """A shell's `*` puts turn10 before turn2. Such files are taken by their numbers if they join better that way."""
    reply, numbered = asker.ask(validate, contents), by_number(paths)
    if reply.get("unjudged") and numbered != list(paths) and is_alphabetical(paths):
        other = asker.ask(validate, [contents[paths.index(path)] for path in numbered])
        if len(other["unjudged"]) < len(reply["unjudged"]):
            complain(f"pog: The files are taken in the order of their numbers: {', '.join(numbered)}.")
            return other
    return reply


def _report(asker: Asker, reply: Json, full: bool, record: bool) -> int:
    if not record:
        return asker.show(reply, partial(print_report, full=full))
    if "record" not in reply:
        raise InputError("--record needs a VASSAL log, or two saves.")
    print_json(reply["record"])
    for gap in reply.get("unjudged", ()):
        complain(f"pog: Not judged: {gap['message']}")
    return status_of(reply)
