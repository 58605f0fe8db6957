"""`pog moves`: where the units in a space may go."""

from collections.abc import Sequence
from typing import Any

import click

from engine.facts.spaces import RESERVE
from engine.facts.units import listed
from engine.model.errors import InputError
from importers.json import names
from importers.json.fields import Json
from service.cli.asking import Asker, file_options, named_option
from service.cli.completing import files, one_of
from service.cli.terminal import heading, say, table
from service.cli.text import print_findings, print_footnotes
from service.games.disk import read
from service.routes.files import import_file
from service.routes.questions import check, space_legal
from service.wording.words import path_text, place_name, place_names


@click.command("moves")
@click.argument("file", shell_complete=files)
@click.argument("space", nargs=-1, required=True, metavar="SPACE", shell_complete=one_of(names.PLACE))
@named_option("--unit", "units", kind=names.UNIT, text="Repeat it for a stack that stays together.", multiple=True)
@named_option("--to", kind=names.PLACE, text="Say whether they may move there, or why not.", metavar="SPACE")
@file_options
def command(file: str, space: tuple[str, ...], units: tuple[str, ...], to: str | None, **options: Any) -> int:
    """List where the units in a space may move, attack and SR."""
    asker, content = Asker(**options), [read(file)]
    if to is not None:
        return _judge_way(asker, content, names.PLACE.find(" ".join(space)).id, names.PLACE.find(to).id, units)
    reply = asker.ask(space_legal, content, space=" ".join(space), units=list(units) or None)
    return asker.show(reply, print_moves)


def _judge_way(asker: Asker, content: list[bytes], origin: str, end: str, units: Sequence[str]) -> int:
    """Judges the move of the whole stack, or of the units named. To or from the Reserve Box it is one unit's SR."""
    by_sr = RESERVE.id in (origin, end)
    if not units and origin != RESERVE.id:
        units = asker.ask(import_file, content)["position"]["units"].get(origin)
        if not units:
            raise InputError(f"There are no units in {place_name(origin)}.")
    if by_sr and len(units) != 1:
        raise InputError("SR takes one unit at a time. Name it with --unit.")
    who: Json = {"do": "sr", "unit": units[0]} if by_sr else {"do": "move", "units": list(units)}
    verdict = asker.ask(check, content, order=who | {"from": origin, "to": end})

    def print_way(reply: Json) -> None:
        order = reply["order"]
        stack = order.get("units") or [order["unit"]]
        deed = f"{'SR' if by_sr else 'move'} from {place_name(origin)} to {place_name(end)}"
        if reply["legal"]:
            path = f": {path_text(order['path'])}" if "path" in order else "."
            say(f"{listed(stack)} may {deed}{path}", "green")
        else:
            say(f"{listed(stack)} may not {deed}{' together' if stack[1:] else ''}.", "bold red")
            for violation in reply["violations"]:
                say(f"- {violation['message']}", indent=2)
            _print_other_ways(asker.ask(space_legal, content, space=origin), stack, end)
        print_findings("To be mended before the action ends", reply["pending"], "yellow")
        print_findings("Warnings", reply["warnings"], "yellow")

    return asker.show(verdict, print_way)


def _print_other_ways(reach: Json, stack: Sequence[str], end: str) -> None:
    for kind, deed in (("moves", "move there alone"), ("sr", "go there by SR"), ("attacks", "attack it")):
        if able := [unit for unit in dict.fromkeys(stack) if end in reach[kind].get(unit, ())]:
            say(f"{listed(able)} could {deed}.")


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
