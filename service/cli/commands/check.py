"""`pog check`: the verdict on files."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from engine.model.errors import InputError
from importers.json.fields import Json
from importers.json.position import FORMAT
from service.cli import completing
from service.cli.asking import Asker, file_options, print_json, starting_file
from service.cli.exits import UNREADABLE, status_of, worst
from service.cli.report import print_report
from service.cli.terminal import complain, heading, say
from service.http.request import is_zip
from service.routes.files import validate
from service.wording.note import note_on

if TYPE_CHECKING:
    from service.games.sources import Source


class _Form(NamedTuple):
    """These options say what is printed."""

    full: bool
    whole: bool
    record: bool
    note: bool
    why: str | None
    warn: bool


@click.command("check")
@click.argument("files", nargs=-1, required=True, metavar="FILE...", shell_complete=completing.files)
@click.option("--all", "whole", is_flag=True, help="Tell the whole game, and not only what is new.")
@click.option("--full", is_flag=True, help="Tell each order: strengths, columns, rolls and losses.")
@click.option("--note", is_flag=True, help="Print a few polite lines to paste into a mail.")
@click.option("--warn", is_flag=True, help="Add the supply warning that is due for the last action.")
@click.option("--record", is_flag=True, help="Print what the players did, as a JSON record.")
@click.option("--why", metavar="STEP", help="Print the rival readings of a step, given as 12 or FILE:12.")
@file_options
def command(
    files: tuple[str, ...],
    whole: bool,
    full: bool,
    note: bool,
    record: bool,
    why: str | None,
    warn: bool,
    **options: Any,
) -> int:
    """Judge a log, a save, a position, a record or typed orders, or a whole game in a folder or a zip.

    VASSAL files are put in order of play and judged together, and the next check tells only what is new. JSON files
    are judged one by one.
    """
    from service.games.sources import sources_in

    asker, form = Asker(**options), _Form(full, whole, record, note, why, warn)
    if note and (record or asker.as_json):
        raise click.UsageError("--note prints the note alone. The reply of --json has it as `note`.")
    if why is not None and (note or record or asker.as_json or asker.server):
        raise click.UsageError(
            "--why works on this machine and prints text: leave out --note, --record, --json and --server."
        )
    if warn and (record or asker.as_json or why is not None):
        raise click.UsageError("--warn prints text: leave out --record, --json and --why.")
    found = [(path, sources_in(path)) for path in files]
    vassal = [(path, some) for path, some in found if some[0].found or is_zip(some[0].read(2))]
    game = [([path for path, _ in vassal], [one for _, some in vassal for one in some])] if vassal else []
    groups = game + [([path], some) for path, some in found if (path, some) not in vassal]
    if len(groups) == 1:
        return _check(*groups[0], asker, form)
    statuses = []
    for paths, sources in groups:
        if not (asker.as_json or record):
            heading(f"== {', '.join(paths)}")
        try:
            statuses.append(_check(paths, sources, asker, form))
        except InputError as error:
            complain(f"pog: {error}" if paths[1:] else f"pog: {paths[0]}: {error}")
            statuses.append(UNREADABLE)
    return worst(statuses)


def _check(paths: Sequence[str], sources: Sequence["Source"], asker: Asker, form: _Form) -> int:
    """A lone file is judged afresh. So is a folder's, if it is a save, which shows no play."""
    first = sources[0]
    if sources[1:] or (first.found and not first.name.lower().endswith(".vsav")):
        return _check_game(paths, sources, asker, form)
    content = first.read()
    reply = asker.ask(validate, [content], starting_file(first.path, content))
    if form.why is not None:
        from service.cli.why import explain_file

        explain_file(form.why, first.name, content, reply, asker)
        return status_of(reply)
    _print(reply, asker, form, [] if first.path == "-" else [first.name])
    _warn(reply, asker, form)
    return status_of(reply)


def _check_game(paths: Sequence[str], sources: Sequence["Source"], asker: Asker, form: _Form) -> int:
    from service.cli.game import check_game

    report, telling, mark_as_told, all_were_read, game = check_game(paths, sources, asker)
    status = status_of(report) if all_were_read else UNREADABLE
    if form.why is not None:
        from service.cli.why import explain_game

        explain_game(form.why, game)
        return status
    news, first = telling.latest() if form.note or form.full else telling.untold()
    asked_again = first == len(report["files"]) and not any(source.found for source in sources)
    if form.whole or asked_again or asker.as_json:
        news, first = report, 0
    _print(news, asker, form, report["files"], first)
    _warn(report, asker, form)
    if not (asker.as_json or form.record or form.note):
        sys.stdout.flush()
        mark_as_told()
    return status


def _warn(report: Json, asker: Asker, form: _Form) -> None:
    if form.warn:
        from service.cli.supply_warning import warn_of_last_action  # the search is paid for only when it is asked for

        warn_of_last_action(report, asker)


def _print(reply: Json, asker: Asker, form: _Form, names: Sequence[str], first_file: int = 0) -> None:
    if form.record:
        if "start" not in reply:
            raise InputError("--record needs a VASSAL log, two saves, or typed orders.")
        print_json({"format": FORMAT, "position": reply["start"], "orders": reply["orders"]})
        for gap in reply.get("unjudged", ()):
            complain(f"pog: Not judged: {gap['message']}")
    elif asker.as_json:
        print_json(reply)
    elif form.note:
        for line in note_on(reply, dict(enumerate(names)), first_file).splitlines():
            say(line, wrap=False)
    else:
        print_report(reply, form.full, first_file)
