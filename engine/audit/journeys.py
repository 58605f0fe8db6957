"""What became of each unit in an episode. Only where it began and ended binds; the stops between are hints.

Alike corps have no identity, so when one leaves a space that holds several, each of them may be the one.
"""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from engine.audit.budget import Budget, Limit
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack, Unit, without
from engine.model.position import Position
from engine.table.differences import distance
from engine.table.gestures import Box, Place, Shift, Step
from engine.table.table import Table

DEAD = Box.ELIMINATED
"""Either box: an army in the wrong one is only a warning."""


@dataclass(eq=False, slots=True)
class Journey:
    unit: Unit
    origin: Place
    face: Unit  # as it ends
    end: Place
    stops: tuple[Place, ...] = ()
    first: int = 0  # ticks
    last: int = 0
    arrived: int = 0  # when it first came to the last space that it went to
    changed: bool = field(init=False)
    source: Space | None = field(init=False)  # the space on the map where it began
    goal: Space | None = field(init=False)  # the other space on the map where it ended

    def __post_init__(self) -> None:
        origin, end = self.origin, self.end
        self.changed = end is not origin or (self.face is not self.unit and isinstance(end, Space))
        self.source = origin if isinstance(origin, Space) and origin is not RESERVE else None
        self.goal = end if isinstance(end, Space) and end is not RESERVE and end is not origin else None

    @property
    def steps_lost(self) -> int:
        return steps_of(self.unit) - (0 if self.end is DEAD else steps_of(self.face))

    def __str__(self) -> str:
        if self.end is DEAD:
            return f"{self.unit} in {self.origin} is eliminated"
        if self.end is self.origin:
            return f"{self.unit} in {self.origin} becomes {self.face}"
        return f"{self.unit} goes from {self.origin} to {self.end}" + f" as {self.face}" * (self.face is not self.unit)


def steps_of(unit: Unit) -> int:
    return 1 if unit.is_reduced else 2


class _Stop(NamedTuple):
    tick: int
    face: Unit
    place: Place


Trail = tuple[_Stop, ...]
"""Where one unit has been, beginning with where it stood."""


def _journey(trail: Trail) -> Journey:
    start, stops = trail[0], trail[1:]
    origin = DEAD if start.place is Box.REMOVED else start.place
    places = [DEAD if stop.place in (Box.REMOVED, Box.POOL) else stop.place for stop in stops]
    if not stops:
        return Journey(start.face, origin, start.face, origin)
    went = [place for place in places if isinstance(place, Space) and place is not origin][-1:]
    arrived = stops[places.index(went[0])].tick if went and places[-1] is not origin else 0
    ticks = stops[0].tick, stops[-1].tick, arrived
    passed = tuple(dict.fromkeys(place for place in places if place is not origin))
    return Journey(start.face, origin, stops[-1].face, places[-1], passed, *ticks)


def _likelihood(trail: Trail, shift: Shift, tick: int, last_tick: int) -> tuple[int, int]:
    """Lowest for the unit that is likeliest to be the one shifted: the one in hand, and then one not yet touched."""
    if len(trail) == 1:
        return 1, 0
    came = trail[-1].place is not trail[-2].place and bool(getattr(trail[-2].place, "lines", None))
    goes = shift.end is not shift.origin and bool(getattr(shift.end, "lines", None))
    put_back = (shift.face, shift.end) == trail[0][1:]
    reach = 3 if trail[0].place is RESERVE else shift.unit.mf  # a replacement corps only retreats or advances
    marching = len({stop.place for stop in trail}) <= reach if goes and came else not came
    in_hand = trail[-1].tick == last_tick and (marching or put_back)
    return 3 if trail[-1].tick == tick else 0 if in_hand else 2, -trail[-1].tick


def _trails(table: Table, steps: Sequence[Step], picks: Mapping[int, int]) -> tuple[list[Trail], list[tuple[int, int]]]:
    """The trails of the units that were touched, and each other pick that could be made, as (shift, rank)."""
    touched: list[Trail] = []
    others, number, last_tick = [], 0, 0
    for step in steps:
        for shift in step.all(Shift):
            unit, origin = shift.unit, shift.origin
            alike = [trail for trail in touched if trail[-1][1:] == (unit, origin)]
            gone = sum(trail[0][1:] == (unit, origin) for trail in touched)
            if not alike or table.units.get(origin, ()).count(unit) > gone:
                alike.append((_Stop(0, unit, origin),))
            alike = sorted(dict.fromkeys(alike), key=lambda trail: _likelihood(trail, shift, step.tick, last_tick))
            others += [(number, rank) for rank in range(1, len(alike)) if not step.unordered]
            trail = alike[min(picks.get(number, 0), len(alike) - 1)]
            if len(trail) > 1:
                touched.remove(trail)
            if (shift.face, shift.end) != trail[0][1:]:  # or it is put back, as if it had never been touched
                touched.append((*trail, _Stop(step.tick, shift.face, shift.end)))
            number += 1
        last_tick = step.tick if step.has(Shift) else last_tick
    return touched, others


@lru_cache(maxsize=512)  # most stacks lie still from one gesture to the next
def _lying_still(stack: Stack, place: Place) -> tuple[Journey, ...]:
    origin = DEAD if place is Box.REMOVED else place
    return () if place is Box.ASTRAY else tuple(Journey(unit, origin, unit, origin) for unit in stack)


def _with_the_rest(table: Table, touched: list[Trail]) -> list[Journey]:
    stacks = dict(table.units)
    for _, unit, place in (trail[0] for trail in touched):
        stacks[place] = without(stacks.get(place, ()), [unit])
    journeys = [journey for place, stack in stacks.items() for journey in _lying_still(stack, place)]
    moved = (_journey(trail) for trail in touched if trail[0].place is not Box.ASTRAY)
    return journeys + sorted(moved, key=lambda journey: journey.first)


def journeys_of(table: Table, steps: Sequence[Step]) -> list[Journey]:
    """The likeliest journeys of just the units that were touched."""
    return [_journey(trail) for trail in _trails(table, steps, {})[0]]


def tellings(table: Table, steps: Sequence[Step], budget: Budget) -> Iterator[list[Journey]]:
    """Each way of telling what all the units did, the likeliest first."""
    queue: deque[dict[int, int]] = deque([{}])
    seen: set[object] = set()
    while queue and budget.allows(Limit.TELLINGS, len(seen) + 1):
        picks = queue.popleft()
        touched, others = _trails(table, steps, picks)
        further = [{**picks, number: rank} for number, rank in others if number > max(picks, default=-1)]
        if further and budget.allows(Limit.TELLINGS, len(queue) + 1):
            queue += further
        if (ends := frozenset(Counter((trail[0][1:], trail[-1][1:]) for trail in touched).items())) not in seen:
            seen.add(ends)
            yield _with_the_rest(table, touched)
    if any(step.unordered for step in steps):
        yield from _exchanged(_with_the_rest(table, _trails(table, steps, {})[0]), budget)


def _exchanged(journeys: list[Journey], budget: Budget) -> Iterator[list[Journey]]:
    """Two boards do not show which of two alike corps went where, or that one took the other's place."""

    def detour(pair: tuple[Journey, Journey]) -> int:
        return distance(pair[0].origin, pair[1].end) + distance(pair[1].origin, pair[0].end)

    counters = {journey.unit.counter for journey in journeys if journey.changed and not journey.unit.army}
    corps = {
        (j.unit, j.origin, j.face, j.end): j for j in journeys if j.unit.counter in counters and j.origin is not DEAD
    }
    pairs = [
        (one, other)
        for one, other in combinations(corps.values(), 2)
        if other.changed and one.unit.full is other.unit.full and (one.face, one.end) != (other.face, other.end)
        if (one.unit, one.origin) != (other.unit, other.origin)
    ]
    for one, other in budget.first(Limit.TELLINGS, sorted(pairs, key=detour)):
        swapped = [replace(other, face=one.face, end=one.end), replace(other, unit=one.unit, origin=one.origin)]
        yield [j for j in journeys if j not in (one, other)] + [replace(j, stops=(j.end,)) for j in swapped]


def board_of(position: Position) -> Counter[tuple[Unit, Space]]:
    stacks = {**position.units, RESERVE: position.reserve}
    return Counter((unit, space) for space, stack in stacks.items() for unit in stack)


def rebased(journeys: list[Journey], before: Position, after: Position, tick: int) -> list[Journey]:
    """The journeys as they go on from what the rules did by themselves: an event's own moves, or attrition.

    Neutral units are left out. Those of a nation that has just entered come from the pool, wherever they stood.
    """
    gone: Counter[tuple[Unit, Space]] = Counter()
    come: list[tuple[Unit, Space]] = []
    if before.units != after.units:
        old, new = board_of(before), board_of(after)
        gone, come = old - new, list((new - old).elements())
        journeys = sorted(journeys, key=lambda one: (not one.changed, DEAD not in one.stops, one.first))
    neutral = {nation for nation in {journey.unit.nation for journey in journeys} if not before.in_play(nation)}
    result = []
    for journey in journeys:
        unit, origin = journey.unit, journey.origin
        if unit.nation in neutral and origin is not Box.POOL:
            if not after.in_play(unit.nation):
                continue
            journey = replace(journey, origin=Box.POOL, first=journey.first or tick, last=journey.last or tick)
        elif gone and isinstance(origin, Space) and gone[unit, origin]:
            gone[unit, origin] -= 1
            place: Place = next((space for other, space in come if other is unit), DEAD)
            stops = tuple(stop for stop in journey.stops if stop is not place)
            journey = replace(
                journey, origin=place, stops=stops, first=journey.first or tick, last=journey.last or tick
            )
        result.append(journey)
    return sorted(result, key=lambda journey: journey.first)
