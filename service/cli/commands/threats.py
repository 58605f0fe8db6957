"""`pog threats`: how the next action could cut units off."""

from typing import Any

import click

from importers.json.fields import Json
from service.cli.asking import Asker, file_options
from service.cli.completing import files
from service.cli.supply_warning import print_warning
from service.cli.terminal import heading, say
from service.cli.text import print_footnotes
from service.games.disk import read
from service.routes.threats import threats
from service.wording.threats import news_text
from service.wording.words import counted


@click.command("threats")
@click.argument("file", shell_complete=files)
@click.option("--side", metavar="SIDE", help="Whose supply is at risk; by default each side's.")
@click.option("--ops", type=int, metavar="N", help="The most that the enemy may spend; by default 5.")
@click.option("--since", metavar="FILE", shell_complete=files, help="Warn of what is new or cheaper since this board.")
@click.option("--attacks", is_flag=True, help="Also list the cuts that need one attack and an advance.")
@file_options
def command(file: str, side: str | None, ops: int | None, since: str | None, attacks: bool, **options: Any) -> int:
    """List the moves by which the next action could cut units off."""
    asker, earlier = Asker(**options), None if since is None else read(since)
    reply = asker.ask(threats, [read(file)], earlier, side=side, ops=ops, attacks=attacks or None)
    return asker.show(reply, print_threats)


def _print_list(title: str, found: list[Json], caveat: str | None) -> None:
    say(title, "bold")
    for threat in found:
        heading(threat["text"] + (f" ({news_text(threat)})" if threat.get("news") else ""))
        for move in threat["moves"]:
            say(move, indent=2)
    if caveat:
        say()
        say(caveat, "yellow")


def print_threats(reply: Json) -> None:
    title = f"{counted(len(reply['threats']), 'threat')} to supply by the next action's moves."
    _print_list(title, reply["threats"], reply["caveat"])
    if (attacks := reply.get("attack_threats")) is not None:
        say()
        _print_list(
            f"{counted(len(attacks), 'threat')} by one attack and an advance.", attacks, reply["attacks_caveat"]
        )
    if "warning" in reply:
        print_warning(reply)
    print_footnotes(reply)
