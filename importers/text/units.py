"""The units that a line names, and which of those on the board they can be."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import COUNTERS, Stack, Unit, listed, without
from importers.json.limits import MAX_STACK
from importers.json.names import UNIT
from importers.text.words import Mismatch, NotUnderstood, Words

MOST_READINGS = 24

Stacks = Mapping[Space, Stack]
Placed = tuple[tuple[Space, Unit], ...]


class Mention(NamedTuple):
    """One unit as it is typed. `GE1` can be only one, but `1` is any First Army and `corps` any corps."""

    text: str
    units: Stack
    nation: str | None = None  # the likeliest: that of the unit named before it


Mentions = tuple[Mention, ...]


@cache
def _armies(number: int) -> Stack:
    return tuple(unit for unit in COUNTERS.values() if unit.counter == f"{unit.nation}{number}")


_CORPS = tuple(unit for unit in COUNTERS.values() if not unit.army)


def mention(words: Words, by_number: bool = True) -> Mention | None:
    start = words.at
    reduced = words.take("reduced")
    units: Stack
    if unit := words.name(UNIT):
        text, units = unit.name, (unit,)
    elif words.take("corps"):
        text, units = "corps", _CORPS
    elif by_number and (number := words.number()) and _armies(number):
        words.take("army", "armies")
        text, units = f"army numbered {number}", _armies(number)
    else:
        words.at = start
        return None
    if reduced or words.words[words.at - 1].bracketed:
        return Mention(text, tuple(unit.reduced for unit in units))
    return Mention(text, units)


def one_mention(words: Words, by_number: bool = True) -> Mention:
    if found := mention(words, by_number):
        return found
    raise Mismatch


def _counted(words: Words) -> list[Mentions]:
    """Takes one unit, or some alike corps as in `2x GEc`. Without the `x`, the 2 may also be an army."""
    start = words.at
    count = words.number()
    if count and count <= MAX_STACK and words.next and not words.next.after_comma:
        certain = words.take("x")
        if (corps := mention(words, by_number=False)) and not corps.units[0].army:
            army = () if certain or not _armies(count) else (Mention(f"army numbered {count}", _armies(count)),)
            return [(corps,) * count, *([(*army, corps)] if army else [])]
    words.at = start
    if not (found := mention(words)):
        return []
    return [(found,) * (words.face() if words.take("x") else 1)]


def mentions(words: Words) -> list[Mentions]:
    """Takes a list of units, and returns each way of reading it. If there is no list, the one way is empty."""
    readings: list[Mentions] = [()]
    nation = None
    while True:
        start = words.at
        if readings[0]:
            words.take("and")
        words.take("the")
        ways = _counted(words)
        if not ways:
            words.at = start
            return readings
        ways = [tuple(one._replace(nation=nation) for one in way) for way in ways]
        if len(ways[0][0].units) == 1:
            nation = ways[0][0].units[0].nation
        readings = [reading + way for reading in readings for way in ways][:MOST_READINGS]
        if len(readings[0]) > MAX_STACK:
            raise Mismatch


def among(named: Mention, stack: Stack) -> list[Unit]:
    """Returns the units of the stack that may be meant. The other face counts if the one typed is absent."""
    counters = {unit.counter for unit in named.units}
    alike = [unit for unit in dict.fromkeys(stack) if unit.counter in counters]
    return [unit for unit in alike if unit in named.units or unit.army] or alike


def _candidates(named: Mention, stacks: Stacks) -> list[tuple[Space, Unit]]:
    found = [(space, unit) for space, stack in stacks.items() for unit in among(named, stack)]
    return [pair for pair in found if pair[1].nation == named.nation] or found


def placed(readings: Sequence[Mentions], stacks: Stacks, where: str) -> list[Placed]:
    """Returns each way of finding the units among the stacks.

    A unit that is named in full and is not in the one space given is returned all the same, for the rules to refuse.
    """
    for lenient in (False, True):
        ways = [way for named in readings for way in _ways(named, stacks, lenient and len(stacks) == 1)]
        if ways:
            distinct = {tuple(sorted((space.id, unit.name) for space, unit in way)): way for way in reversed(ways)}
            return list(reversed(distinct.values()))
    absent = [named.text for named in readings[0] if not _candidates(named, stacks)]
    raise NotUnderstood(f"There is no {absent[0]} {where}." if absent else f"There are not so many units {where}.")


def _ways(named: Mentions, stacks: Stacks, lenient: bool) -> list[Placed]:
    ways: list[Placed] = [()]
    for one in named:
        longer = []
        for way in ways:
            left = dict(stacks) | {
                space: without(stacks[space], [unit for at, unit in way if at is space]) for space, _ in way
            }
            found = _candidates(one, left)
            if not found and lenient and len(one.units) == 1:
                found = [(next(iter(stacks)), one.units[0])]
            longer += [(*way, pair) for pair in found]
        ways = longer[:MOST_READINGS]
    return ways


def by_space(way: Placed) -> dict[Space, Stack]:
    stacks: dict[Space, Stack] = {}
    for space, unit in way:
        stacks[space] = (*stacks.get(space, ()), unit)
    return stacks


def of_side(stacks: Stacks, side: Side | None, named: Sequence[Mentions]) -> Stacks:
    """Keeps the side's stacks, and those of any unit that is named in full: the rules say whose turn it is."""
    sides: set[Side | None] = {one.units[0].side for one in named[0] if len(one.units) == 1}
    sides = sides or {side}
    return {space: stack for space, stack in stacks.items() if stack and (None in sides or stack[0].side in sides)}


def within(stacks: Stacks, spaces: Sequence[Space]) -> tuple[Stacks, str]:
    """Returns the stacks in those spaces, and the words that say where they are."""
    return {space: stacks.get(space, ()) for space in spaces}, f"in {listed(spaces)}"
