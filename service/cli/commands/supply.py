"""`pog supply`: who is cut off."""

from functools import partial
from typing import Any

import click

from importers.json.fields import Json
from service.cli.asking import Asker, file_options
from service.cli.completing import files
from service.cli.terminal import heading, say, table
from service.cli.text import print_cut_off, print_footnotes
from service.games.disk import read
from service.routes.supply import supply
from service.wording.words import path_text, place_name, place_names, side_name


@click.command("supply")
@click.argument("file", shell_complete=files)
@click.option("--lines", is_flag=True, help="Show each unit's supply line too.")
@file_options
def command(file: str, lines: bool, **options: Any) -> int:
    """Say who is out of supply, and what attrition would take."""
    asker = Asker(**options)
    return asker.show(asker.ask(supply, [read(file)]), partial(print_supply, lines=lines))


def print_supply(reply: Json, lines: bool = False) -> None:
    print_cut_off(reply["out_of_supply"])
    for side, spaces in reply["attrition"].items():
        if spaces:
            say(f"If attrition came now, {side_name(side)} would lose {place_names(spaces)}.")
    if lines:
        heading("Supply lines")
        table(("Unit", "Line"), ((unit["unit"], _line(unit)) for unit in reply["units"]))
    print_footnotes(reply)


def _line(unit: Json) -> str:
    if unit["path"]:
        return path_text(unit["path"]) + (" (partly by sea)" if unit.get("sea") else "")
    return f"{place_name(unit['space'])}: {'needs no line' if unit['supplied'] else 'cut off'} ({unit['rule']})"
