"""`pog agree`: the players let a game's slips so far stand."""

from typing import Any

import click

from service.cli import completing
from service.cli.asking import Asker, file_options, print_json
from service.cli.exits import FINE, UNREADABLE
from service.cli.terminal import say
from service.cli.text import print_findings
from service.wording.findings import verdict_text
from service.wording.settling import agreements_of


@click.command("agree")
@click.argument("folder", shell_complete=completing.files)
@click.option("--withdraw", is_flag=True, help="Take back the latest agreement.")
@file_options
def command(folder: str, withdraw: bool, **options: Any) -> int:
    """Record that both players let a game's slips so far stand.

    FOLDER is the game's folder or zip. The agreement is kept on this machine, and covers no later play. To reach your
    opponent's referee too, type "Agreed: play stands" in VASSAL's chat.
    """
    from service.cli.game import check_game
    from service.games.sources import sources_in

    asker, sources = Asker(**options), sources_in(folder)
    if not sources[0].found:
        raise click.UsageError("Name the game's folder or zip, and not one of its files.")
    checked = check_game([folder], sources, asker, agree=not withdraw)
    report = checked.report
    if asker.as_json:
        print_json(report)
    else:
        say("The latest agreement is withdrawn." if withdraw else f"Play stands as far as {report['files'][-1]}.")
        print_findings("Agreed", agreements_of(report), "yellow", dict(enumerate(report["files"])))
        say(verdict_text(report), "bold")
    return FINE if checked.all_were_read else UNREADABLE
