"""`pog threats`: how the next action could cut units off."""

from typing import Any

import click

from importers.json.fields import Json
from service.cli.asking import Asker, file_options
from service.cli.completing import files
from service.cli.terminal import heading, say
from service.cli.text import print_footnotes
from service.games.disk import read
from service.routes.threats import threats
from service.wording.words import counted


@click.command("threats")
@click.argument("file", shell_complete=files)
@click.option("--side", metavar="SIDE", help="Whose supply is at risk; by default each side's.")
@click.option("--ops", type=int, metavar="N", help="The most that the enemy may spend; by default 5.")
@file_options
def command(file: str, side: str | None, ops: int | None, **options: Any) -> int:
    """List the moves by which the next action could cut units off."""
    asker = Asker(**options)
    return asker.show(asker.ask(threats, [read(file)], side=side, ops=ops), print_threats)


def print_threats(reply: Json) -> None:
    say(f"{counted(len(reply['threats']), 'threat')} to supply by the next action's moves.", "bold")
    for threat in reply["threats"]:
        heading(threat["text"])
        for move in threat["moves"]:
            say(move, indent=2)
    if reply["caveat"]:
        say()
        say(reply["caveat"], "yellow")
    print_footnotes(reply)
