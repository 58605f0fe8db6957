"""`pog import`: the position in a file."""

from typing import Any

import click

from engine.facts.cards import CARDS
from engine.facts.sides import SIDES, Side
from engine.facts.units import UNITS
from importers.json.fields import Json
from service.cli.asking import Asker, file_options
from service.cli.completing import files
from service.cli.terminal import heading, say, table
from service.cli.text import print_footnotes
from service.games.disk import read
from service.routes.files import import_file
from service.wording.words import capitalised, moment, place_name, place_names, side_name


@click.command("import")
@click.argument("file", shell_complete=files)
@file_options
def command(file: str, **options: Any) -> int:
    """Show the position in a file."""
    asker = Asker(**options)
    return asker.show(asker.ask(import_file, [read(file)]), print_position)


def _side_column(position: Json, side: Side) -> list[str]:
    hand = position["cards"][side]["hand"]
    own = {box: [name for name in position[box] if UNITS[name].side is side] for box in ("reserve", "eliminated")}
    return [
        f"{position['war_status'][side]} ({position['commitment'][side]})",
        position["mandates"][side] or "-",
        ", ".join(position["actions"][side]) or "-",
        place_names(space for space, holder in position["control"].items() if holder == side) or "-",
        *(_tally(units) or "-" for units in own.values()),
        "not shown" if hand is None else ", ".join(str(CARDS[card]) for card in hand) or "-",
    ]


def _tally(units: list[str]) -> str:
    return ", ".join(name if units.count(name) == 1 else f"{units.count(name)} {name}" for name in dict.fromkeys(units))


def print_position(reply: Json) -> None:
    position = reply["position"]
    say(moment(position), "bold")
    say()
    labels = ("War status", "Mandate", "Actions", "Captured", "Reserve", "Eliminated", "Hand")
    columns = (_side_column(position, side) for side in SIDES)
    table(("", *(capitalised(side_name(side)) for side in SIDES)), zip(labels, *columns, strict=True))
    for side in SIDES:
        heading(f"Units of {side_name(side)}")
        rows = []
        for space, units in position["units"].items():
            if own := [name for name in units if UNITS[name].side is side]:
                trench, fort = position["trenches"][side].get(space), position["forts"].get(space)
                notes = filter(None, (trench and f"trench {trench}", fort and f"fort {fort}"))
                rows.append((place_name(space), " ".join(own), ", ".join(notes)))
        table(("", "", ""), sorted(rows))
    print_footnotes(reply)
