"""`pog check`: the verdict on files."""

import sys
from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from engine.model.errors import InputError
from importers.json.fields import Json
from importers.json.position import FORMAT
from service.cli import completing
from service.cli.asking import Asker, file_options, print_json
from service.cli.exits import UNREADABLE, status_of, worst
from service.cli.report import print_report
from service.cli.terminal import complain, heading, say
from service.http.request import is_zip
from service.routes.files import validate
from service.wording.note import note_on

if TYPE_CHECKING:
    from service.cli.game.sources import Source


class _Form(NamedTuple):
    """What is printed."""

    full: bool
    whole: bool
    record: bool
    note: bool


@click.command("check")
@click.argument("files", nargs=-1, required=True, metavar="FILE...", shell_complete=completing.files)
@click.option("--all", "whole", is_flag=True, help="Tell the whole game, and not only what is new.")
@click.option("--full", is_flag=True, help="Tell each order: strengths, columns, rolls and losses.")
@click.option("--note", is_flag=True, help="Print a few polite lines to paste into a mail.")
@click.option("--record", is_flag=True, help="Print what the players did, as a JSON record.")
@file_options
def command(files: tuple[str, ...], whole: bool, full: bool, note: bool, record: bool, **options: Any) -> int:
    """Judge a log, a save, a position or a record, or a whole game in a folder or a zip.

    VASSAL files are put in order of play and judged together, and the next check tells only what is new. JSON files
    are judged one by one.
    """
    from service.cli.game.sources import sources_in

    asker, form = Asker(**options), _Form(full, whole, record, note)
    if note and (record or asker.as_json):
        raise click.UsageError("--note prints the note alone. The reply of --json has it as `note`.")
    groups = [sources_in(path) for path in files]
    if len(groups) == 1 or all(group[0].found or is_zip(group[0].read(2)) for group in groups):
        return _check([source for group in groups for source in group], asker, form)
    statuses = []
    for path, group in zip(files, groups, strict=True):
        if not (asker.as_json or record):
            heading(f"== {path}")
        try:
            statuses.append(_check(group, asker, form))
        except InputError as error:
            complain(f"pog: {path}: {error}")
            statuses.append(UNREADABLE)
    return worst(statuses)


def _check(sources: Sequence["Source"], asker: Asker, form: _Form) -> int:
    """A lone file is judged afresh. So is a folder's, if it is a save, which shows no play."""
    first = sources[0]
    if sources[1:] or (first.found and not first.name.lower().endswith(".vsav")):
        return _check_game(sources, asker, form)
    reply = asker.ask(validate, [first.read()])
    _print(reply, asker, form, [] if first.path == "-" else [first.name])
    return status_of(reply)


def _check_game(sources: Sequence["Source"], asker: Asker, form: _Form) -> int:
    from service.cli.game.cache import Cache
    from service.cli.game.following import follow_game, tell_of
    from service.cli.game.progress import progress_bar

    with closing(Cache()) as cache:
        with progress_bar() as progress:
            game = follow_game(sources, asker, cache, progress)
        tell_of(game)
        names = game.reply["files"]
        first = game.first_of_the_latest(cache) if form.note or form.full else game.first_untold(cache)
        asked_again = first == len(names) and not any(source.found for source in sources)
        _print(game.reply, asker, form, names, 0 if form.whole or asked_again else first)
        if not (asker.as_json or form.record or form.note):
            sys.stdout.flush()
            game.mark_as_told(cache)
    return UNREADABLE if game.unread else status_of(game.reply)


def _print(reply: Json, asker: Asker, form: _Form, names: Sequence[str], first_file: int = 0) -> None:
    if form.record:
        if "start" not in reply:
            raise InputError("--record needs a VASSAL log, or two saves.")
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
