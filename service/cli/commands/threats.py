"""`pog threats`: how the next action could cut units off."""

from collections.abc import Mapping
from typing import Any

import click

from engine.facts.sides import ENEMY, Side
from engine.facts.units import listed
from importers.json.fields import Json
from service.cli.asking import Asker, file_options, read
from service.cli.completing import files
from service.cli.terminal import heading, say
from service.cli.text import print_footnotes
from service.routes.threats import threats
from service.wording.words import counted, place_name, side_name


@click.command("threats")
@click.argument("file", shell_complete=files)
@click.option("--side", metavar="SIDE", help="Whose supply is at risk; by default each side's.")
@click.option("--ops", type=int, metavar="N", help="The most that the enemy may spend; by default 5.")
@file_options
def command(file: str, side: str | None, ops: int | None, **options: Any) -> int:
    """List the moves by which the next action could cut units off."""
    asker = Asker(**options)
    return asker.show(asker.ask(threats, [read(file)], side=side, ops=ops), print_threats)


def _stacks(stacks: Mapping[str, list[str]]) -> str:
    return "; ".join(f"{listed(units)} in {place_name(space)}" for space, units in stacks.items())


def print_threats(reply: Json) -> None:
    say(f"{counted(len(reply['threats']), 'threat')} to supply by the next action's moves.", "bold")
    for threat in reply["threats"]:
        enemy = side_name(ENEMY[Side(threat["side"])])
        heading(f"For {threat['ops']} OPS, {enemy} could cut off {_stacks(threat['cut_off'])}")
        for order in threat["orders"]:
            if order["do"] == "move":
                say(f"{listed(order['units'])}: {' > '.join(map(place_name, order['path']))}", indent=2)
    if reply["cut_short"]:
        say()
        say(f"The search was cut short: a plan of more than {reply['units_searched']} units may be missing.", "yellow")
    print_footnotes(reply)
