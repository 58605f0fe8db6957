"""`pog review`: the game's report."""

from typing import Any

import click

from importers.json.fields import Json
from service.cli import completing
from service.cli.asking import Asker, file_options, print_json, starting_file
from service.cli.exits import FINE, UNREADABLE
from service.cli.terminal import heading, say, table
from service.http.request import is_zip
from service.routes.files import validate
from service.routes.review import review_of


@click.command("review")
@click.argument("files", nargs=-1, required=True, metavar="FILE...", shell_complete=completing.files)
@file_options
def command(files: tuple[str, ...], **options: Any) -> int:
    """Report on a game's luck, losses, VPs and public cards.

    Give a game's folder, zip or logs, or one record, or one file of typed orders.
    """
    from service.cli.game import check_game
    from service.games.sources import sources_in

    asker, all_were_read = Asker(**options), True
    first, *others = sources = [source for path in files for source in sources_in(path)]
    if others and not all(source.found or is_zip(source.read(2)) for source in sources):
        raise click.UsageError("Give the VASSAL files of one game, or one record, or one file of typed orders.")
    if others or first.found:
        report, _, _, all_were_read, _ = check_game(files, sources, asker)
    else:
        content = first.read()
        report = asker.ask(validate, [content], starting_file(first.path, content))
    (print_json if asker.as_json else print_review)(review_of(report))
    return FINE if all_were_read else UNREADABLE


def print_review(reply: Json) -> None:
    say("The game's report", "bold")
    if reply["caveat"]:
        say(reply["caveat"], "yellow")
    for part in reply["parts"]:
        heading(part["title"])
        if part["rows"]:
            table(["", *(part["columns"] or [""])], part["rows"])
        for text in (*part["sentences"], *part["items"]):
            say(text, indent=2)
