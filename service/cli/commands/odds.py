"""`pog odds`: the chances of an attack."""

from collections.abc import Sequence
from typing import Any

import click

from engine.facts.units import UNITS, find, listed, without
from engine.model.errors import InputError
from importers.json import names
from importers.json.fields import Json
from service.cli.asking import Asker, file_options, named_option
from service.cli.completing import files, one_of
from service.cli.terminal import heading, say, table
from service.cli.text import print_footnotes
from service.games.disk import read
from service.routes.files import import_file
from service.routes.odds import attack_odds
from service.routes.questions import attackers
from service.wording.words import place_name, stacks_text


@click.command("odds")
@click.argument("file", shell_complete=files)
@click.argument("space", nargs=-1, required=True, metavar="SPACE", shell_complete=one_of(names.SPACE))
@named_option("--from", "origins", kind=names.SPACE, text="A space that attacks; repeat for several.", multiple=True)
@named_option("--unit", "units", kind=names.UNIT, text="Only these units attack; repeat for several.", multiple=True)
@named_option("--card", "cards", kind=names.CARD, text="Either side's combat card; repeat for several.", multiple=True)
@named_option("--pin", kind=names.SPACE, text="Try a flank attack, pinning from this space.")
@file_options
def command(
    file: str,
    space: tuple[str, ...],
    origins: tuple[str, ...],
    units: tuple[str, ...],
    cards: tuple[str, ...],
    pin: str | None,
    **options: Any,
) -> int:
    """Give the exact odds of an attack on a space.

    Without --from or --unit, the strongest group that may attack it does.
    """
    asker, content, target = Asker(**options), [read(file)], names.SPACE.find(" ".join(space)).id
    if origins or units:
        stacks = _chosen(asker.ask(import_file, content)["position"]["units"], origins, units)
    elif groups := asker.ask(attackers, content, space=target)["groups"]:
        stacks = groups[0]["from"]
    else:
        raise InputError(f"No unit may attack {place_name(target)}. Name the attackers with --from to learn why.")
    side, played = UNITS[next(iter(stacks.values()))[0]].side, list(map(names.CARD.find, cards))
    order: Json = {"do": "attack", "target": target, "from": stacks, **({"flank": {"pin": pin}} if pin else {})}
    order["cards"] = {
        "attacker": [card.id for card in played if card.side is side],
        "defender": [card.id for card in played if card.side is not side],
    }
    return asker.show(asker.ask(attack_odds, content, order=order), lambda reply: _print_odds(order, reply))


def _chosen(board: Json, origins: Sequence[str], units: Sequence[str]) -> dict[str, list[str]]:
    """Returns all the units in those spaces, or the named ones among them. An army is found anywhere on the map."""
    spaces = [names.SPACE.find(name).id for name in origins]
    if empty := [place_name(space) for space in spaces if space not in board]:
        raise InputError(f"There are no units in {listed(empty)}.")
    if not units:
        return {space: board[space] for space in spaces}
    left = {space: tuple(UNITS[name] for name in board[space]) for space in spaces or board}
    chosen: dict[str, list[str]] = {}
    for named in map(names.UNIT.find, units):
        if not (named.army or spaces):
            raise InputError(f"Say where {named} attacks from, with --from.")
        space, unit = next(((space, unit) for space in left if (unit := find(left[space], named))), ("", None))
        if unit is None:
            raise InputError(f"There is no {named} {'in those spaces' if spaces else 'on the map'}.")
        left[space] = without(left[space], (unit,))
        chosen.setdefault(space, []).append(unit.name)
    return chosen


def _print_odds(order: Json, reply: Json) -> None:
    say(f"Attack on {place_name(order['target'])}: {stacks_text(order['from'], 'from')}", "bold")
    if words := reply["words"]:
        for part in filter(None, (words["fire"], words["chances"], words["second_fire"])):
            say()
            table(("", *part["head"]), part["rows"])
        for sentence in filter(None, (words["order"], words["flank"])):
            say()
            say(sentence)
        heading("Assumptions")
        for assumption in reply["assumptions"]:
            say(f"- {assumption}", indent=2)
    print_footnotes(reply | {"violations": [one | {"order": None} for one in reply["violations"]]})
