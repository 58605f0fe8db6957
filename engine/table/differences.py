"""The difference between two tables: as the gestures that lead from one to the other, and in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from engine.facts.sides import AP, CP
from engine.facts.spaces import HOME, Space, spaces_in
from engine.facts.units import Unit, listed
from engine.model.orders import Use
from engine.table.gestures import (
    Box,
    CardMoved,
    CardPlayed,
    EventMarked,
    Gesture,
    Hands,
    Mark,
    Pile,
    Place,
    Shift,
    Sign,
    Turn,
)
from engine.table.table import Table

_MOST_NAMED = 12
_A_LONG_WAY = 6  # further than any unit marches, so that a box is a likelier end than a distant space

Placed = tuple[Unit, Place]


@cache
def distance(origin: Place, end: Place) -> int:
    """In spaces, as far as any unit could march. A box is just beyond that, and the rest of the map further still."""
    if origin is end:
        return 0
    if not (isinstance(origin, Space) and isinstance(end, Space) and origin.lines and end.lines):
        return _A_LONG_WAY
    ring = {origin}
    for steps in range(1, _A_LONG_WAY):
        ring = {there for here in ring for there in here.lines}
        if end in ring:
            return steps
    return _A_LONG_WAY + 1


def paired(gone: Iterable[Placed], come: Iterable[Placed]) -> list[Shift]:
    """The shortest shifts that turn these units into those. What is left over comes from the pool, or goes to it."""
    before, after = Counter(gone), Counter(come)
    before, after = before - after, after - before
    ways = [Shift(*start, *end) for start in before for end in after if start[0].full is end[0].full]
    ways.sort(key=lambda way: (distance(way.origin, way.end), way.face is not way.unit, repr(way)))
    shifts = []
    for way in ways:
        count = min(before[way.unit, way.origin], after[way.face, way.end])
        before[way.unit, way.origin] -= count
        after[way.face, way.end] -= count
        shifts += [way] * count
    shifts += [Shift(unit, place, unit.full, Box.POOL) for unit, place in before.elements()]
    return shifts + [Shift(unit.full, Box.POOL, unit, place) for unit, place in after.elements()]


def _placed(table: Table) -> Iterator[Placed]:
    return ((unit, place) for place, stack in table.shown_units.items() for unit in stack)


def gestures_between(old: Table, new: Table, shifts: Iterable[Shift] | None = None) -> tuple[Gesture, ...]:
    """`shifts` says which unit went where, if the caller knows."""
    found: list[Gesture] = [Turn(new.turn)] if new.turn != old.turn else []
    found += sorted(new.chart - (frozenset() if found else old.chart), key=lambda one: (one.number, one.side is AP))
    found += [new.decks] if new.decks != old.decks else []
    for card in sorted({*old.piles, *new.piles}, key=lambda card: (card.combat, card.id)):
        pile = new.piles.get(card)
        if card not in old.piles:
            found.append(CardPlayed(card, Use.EVENT if pile is Pile.REMOVED and not card.combat else None))
        found += [CardMoved(card, pile)] if pile != old.piles.get(card) else []
    found += [EventMarked(card) for card in sorted(new.events - old.events, key=lambda card: card.id)]
    found += _activations_between(old, new)
    found += paired(_placed(old), _placed(new)) if shifts is None else shifts
    found += marks_between(old, new)
    found += [new.tracks] if new.tracks and new.tracks != old.tracks else []
    return (*found, *([Hands(new.hands)] if new.hands != old.hands else []))


def _activations_between(old: Table, new: Table) -> Iterator[Mark]:
    """Within one action, an Attack marker that has left its space may only have been pointed at its target."""
    changed = {s for s in {*old.activated, *new.activated} if old.activated.get(s) is not new.activated.get(s)}
    if (old.turn, old.chart) == (new.turn, new.chart):
        left = [space for space in changed if old.activated.get(space) is Sign.ATTACK]
        reached = [space for space in changed if new.activated.get(space) is Sign.ATTACK]
        changed -= {space for space in left if space not in new.activated}
        changed -= {there for here in left for there in reached if there in here.lines}
    for space in sorted(changed, key=lambda space: space.id):
        sign = new.activated.get(space)
        yield Mark(sign or old.activated[space], space, level=int(bool(sign)))


def marks_between(old: Table, new: Table) -> Iterator[Mark]:
    for space in spaces_in(old.cp_control ^ new.cp_control):
        yield Mark(Sign.CONTROL, space, CP if space.bit & new.cp_control else AP)
    for space in spaces_in(old.destroyed ^ new.destroyed):
        yield Mark(Sign.DESTROYED, space, level=int(bool(space.bit & new.destroyed)))
    for space in sorted({*old.trenches, *new.trenches}, key=lambda space: space.id):
        if old.trenches.get(space) != (trench := new.trenches.get(space)):
            yield Mark(Sign.TRENCH, space, trench.side if trench else None, trench.level if trench else 0)
    if (beach := new.beachhead or old.beachhead) and old.beachhead is not new.beachhead:
        yield Mark(Sign.BEACHHEAD, beach, level=int(beach is new.beachhead))


def described(table: Table) -> Iterator[str]:
    """What both players can see, and a referee cares about."""
    yield from (f"{unit} in {place}" for unit, place in _placed(table))
    yield from (f"{card} in the {pile.replace('_', '-')} pile" for card, pile in table.piles.items())
    yield from (f"a control marker in {space}" for space in spaces_in(table.cp_control ^ HOME[CP]))
    yield from (f"a destroyed fort in {space}" for space in spaces_in(table.destroyed))
    yield from (f"a level {level} {side.name} trench in {space}" for space, (side, level) in table.trenches.items())
    yield from [f"the beachhead in {table.beachhead}"] if table.beachhead else []


def _numbers(table: Table) -> dict[str, float]:
    numbers: dict[str, float] = {"the turn": table.turn}
    if tracks := table.tracks:
        numbers |= {"the VP": tracks.vp, "CP war status": tracks.war_status[0], "AP war status": tracks.war_status[1]}
        numbers |= {f"{pool} RPs": count for pool, count in tracks.rp}
    return numbers


def differences(old: Table, new: Table) -> list[str]:
    """Phrases about the new table, such as "it lacks FR6 in Paris". None if play can go on from one to the other."""
    before, after = Counter(described(old)), Counter(described(new))
    found = []
    for verb, tally in (("lacks", before - after), ("adds", after - before)):
        names = sorted(tally.elements())
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
        found += [f"it {verb} {listed(names)}"] if names else []
    was, now = _numbers(old), _numbers(new)
    changed = [name for name in was | now if was.get(name, 0) != now.get(name, 0)]
    return found + [f"it has {name} at {now.get(name, 0):g}, not {was.get(name, 0):g}" for name in changed]
