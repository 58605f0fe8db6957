"""Joins the legs that units were dragged into whole moves. Alike corps can make several tellings of the same legs."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from engine.facts.units import Unit, without
from engine.model.budget import spend
from engine.model.orders import Activate, Move, Order
from engine.model.position import Position
from engine.play.game import Deed, Leg


class ToldOrder(NamedTuple):
    """One order of a telling. A move stands where its last leg does."""

    order: Order
    deed: int  # the last deed that had a part in it
    dragged: bool = False
    known: int = 0  # how many spaces of a move's path came before its last leg


Telling = tuple[ToldOrder, ...]


def still_moving(telling: Sequence[ToldOrder]) -> dict[int, Move]:
    """Returns the dragged moves that may go on, the latest first. They are those of the last stack to move."""
    found: dict[int, Move] = {}
    origin = None
    for index in reversed(range(len(telling))):
        order = telling[index].order
        if isinstance(order, Activate):
            continue
        if not isinstance(order, Move) or origin not in (None, order.path[0]):
            break
        origin = order.path[0]
        if telling[index].dragged:
            found[index] = order
    return found


def _sources(start: Position, telling: Telling, leg: Leg, unit: Unit) -> list[int | None]:
    """Returns the moves that the unit may be going on with, the likeliest first. None stands for setting out."""
    here = leg.path[0]
    moves = {at: move for at, move in still_moving(telling).items() if move.path[-1] is here and unit in move.units}
    if leg.onward is False or not moves:
        return [None]
    if leg.onward or unit.army:
        return [next(iter(moves))]
    able = [at for at, move in moves.items() if len(move.path) <= unit.mf]
    if unit not in start.stack(here):
        return [*(able or moves)]
    marked = any(isinstance(entry.order, Activate) and entry.order.space is here for entry in telling)
    return [None, *able] if marked else [*able, None]


def _with_leg(telling: Telling, leg: Leg, deed: int, sources: Sequence[int | None]) -> Telling | None:
    """Returns the telling with the leg added, or None if a move would have to give more units than it has."""
    entries, added = list(telling), []
    for source in sorted(set(sources), key=lambda source: len(telling) if source is None else source):
        units = tuple(unit for unit, its in zip(leg.units, sources, strict=True) if its == source)
        so_far = leg.path[:1]
        if source is not None:
            move = telling[source].order
            assert isinstance(move, Move)
            if without(units, move.units):
                return None
            so_far = move.path
            entries[source] = entries[source]._replace(order=move._replace(units=without(move.units, units)))
        added.append(ToldOrder(Move(units, so_far + leg.path[1:], leg.to), deed, True, len(so_far)))
    return (*(one for one in entries if not isinstance(one.order, Move) or one.order.units), *added)


def _ways(start: Position, telling: Telling, deed: Deed, index: int) -> Iterator[Telling]:
    if not isinstance(deed, Leg):
        yield (*telling, ToldOrder(deed, index))
        return
    seen = set()
    sources = {unit: _sources(start, telling, deed, unit) for unit in deed.units}
    each = [list(dict.fromkeys([*sources[unit], *[None] * (deed.units.count(unit) > 1)])) for unit in deed.units]
    for choice in product(*each):
        spend()
        key = tuple(sorted((unit.name, str(source)) for unit, source in zip(deed.units, choice, strict=True)))
        if key not in seen and (longer := _with_leg(telling, deed, index, choice)):
            seen.add(key)
            yield longer


def tellings(start: Position, deeds: Sequence[Deed]) -> Iterator[Telling]:
    """Yields each way to tell the deeds as orders, the likeliest first."""
    branches = [iter([Telling()])]
    while branches:
        telling, told = next(branches[-1], None), len(branches) - 1
        if telling is None:
            branches.pop()
        elif told == len(deeds):
            yield telling
        else:
            branches.append(_ways(start, telling, deeds[told], told))
