"""`pog moves`: where the units in a space may go."""

from typing import Any

import click

from engine.facts.spaces import RESERVE
from engine.facts.units import listed
from importers.json.fields import Json
from service.cli.asking import Asker, file_options, read
from service.cli.terminal import heading, say, table
from service.cli.text import (
    place_name,
    place_names,
    print_footnotes,
)
from service.routes.questions import space_legal


@click.command("moves")
@click.argument("file")
@click.argument("space", nargs=-1, required=True, metavar="SPACE")
@click.option(
    "--unit", "units", metavar="NAME", multiple=True, help="Repeat it to ask about a stack that stays together."
)
@file_options
def command(file: str, space: tuple[str, ...], units: tuple[str, ...], **options: Any) -> int:
    """List where the units in a space may move, attack and SR."""
    asker = Asker(**options)
    reply = asker.ask(space_legal, [read(file)], space=" ".join(space), units=list(units) or None)
    return asker.show(reply, print_moves)


def print_moves(reply: Json) -> None:
    place = place_name(reply["space"])
    if not reply["sr"] and not reply["violations"]:
        say(f"There are no units in {place}.")
    elif reply["space"] != RESERVE.id:
        say(f"Activating {place}", "bold")
        for purpose, cost in reply["activation"].items():
            items = "; ".join(f"{item['reason']} ({item['rule']})" for item in reply["charges"][purpose])
            say(f"to {purpose}: " + ("not allowed" if cost is None else f"{cost} OPS, for {items}"), indent=2)
    alike: dict[tuple[str, ...], list[str]] = {}
    for unit in reply["sr"]:
        reach = tuple(place_names(reply[kind].get(unit, ())) or "-" for kind in ("moves", "attacks", "sr"))
        alike.setdefault(reach, []).append(unit)
    for reach, units in alike.items():
        heading(listed(units))
        table(("", ""), zip(("Move to", "Attack", "SR to"), reach, strict=True))
    print_footnotes(reply)
