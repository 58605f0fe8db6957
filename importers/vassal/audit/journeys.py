"""What became of each unit in an episode. Only where it began and ended binds; the stops between are hints."""

from collections import Counter as Tally
from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Unit
from engine.model.position import Position
from importers.vassal.module.board import in_play
from importers.vassal.module.scene import Scene, Step
from importers.vassal.module.things import Box, Counter

DEAD = Box.ELIMINATED
"""Either box: an army in the wrong one is only a warning."""

Place = Space | Box


@dataclass(frozen=True, eq=False)
class Journey:
    unit: Unit
    origin: Place
    face: Unit  # as it ends
    end: Place
    stops: tuple[Place, ...] = ()
    first: int = 0  # ticks
    last: int = 0

    @property
    def changed(self) -> bool:
        return self.end is not self.origin or (self.face is not self.unit and isinstance(self.end, Space))

    @property
    def source(self) -> Space | None:
        """The space on the map where it began."""
        return self.origin if isinstance(self.origin, Space) and self.origin is not RESERVE else None

    @property
    def goal(self) -> Space | None:
        """The other space on the map where it ended."""
        on_map = isinstance(self.end, Space) and self.end is not RESERVE and self.end is not self.origin
        return self.end if on_map and isinstance(self.end, Space) else None

    @property
    def steps_lost(self) -> int:
        return steps_of(self.unit) - (0 if self.end is DEAD else steps_of(self.face))

    def __str__(self) -> str:
        origin, end = (place.value if isinstance(place, Box) else place for place in (self.origin, self.end))
        if self.end is DEAD:
            return f"{self.unit} in {origin} is eliminated"
        if self.end is self.origin:
            return f"{self.unit} in {origin} becomes {self.face}"
        return f"{self.unit} goes from {origin} to {end}" + (f" as {self.face}" if self.face is not self.unit else "")


def steps_of(unit: Unit) -> int:
    return 1 if unit.is_reduced else 2


def _place(counter: Counter, was: Place | None = None) -> Place:
    put_away = counter.place is Box.UNENTERED and was not in (None, Box.UNENTERED)
    return DEAD if counter.place is Box.REMOVED or put_away else counter.place


def journeys_of(scene: Scene, steps: Iterable[Step]) -> list[Journey]:
    """One for each counter of the scene, in the order in which they first stirred."""
    trails: dict[bytes, list[tuple[int, Unit, Place]]] = {}
    for step in steps:
        for key, _, after in step.changes:
            start = scene.things.get(key)
            if isinstance(start, Counter) and isinstance(after, Counter | None):
                state = (after.unit, _place(after, start.place)) if after else (start.unit.full, DEAD)
                if state == (start.unit, _place(start)):
                    trails.pop(key, None)  # put back
                else:
                    trails.setdefault(key, []).append((step.number, *state))
    journeys = []
    for key, thing in scene.things.items():
        if isinstance(thing, Counter) and thing.place is not Box.ASTRAY:
            origin = _place(thing)
            if trail := trails.get(key):
                stops = tuple(dict.fromkeys(place for _, _, place in trail if place is not origin))
                journeys.append(Journey(thing.unit, origin, *trail[-1][1:], stops, trail[0][0], trail[-1][0]))
            else:
                journeys.append(Journey(thing.unit, origin, thing.unit, origin))
    return sorted(journeys, key=lambda journey: journey.first)


def board_of(position: Position) -> Tally[tuple[Unit, Space]]:
    stacks = {**position.units, RESERVE: position.reserve}
    return Tally((unit, space) for space, stack in stacks.items() for unit in stack)


def rebased(journeys: list[Journey], before: Position, after: Position, tick: int) -> list[Journey]:
    """The journeys as they go on from what the rules did by themselves: an event's own moves, or attrition."""
    old, new = board_of(before), board_of(after)
    gone, come = old - new, list((new - old).elements())
    result = []
    for journey in sorted(journeys, key=lambda one: (not one.changed, DEAD not in one.stops, one.first)):
        unit, origin = journey.unit, journey.origin
        if not in_play(unit, before):
            if not in_play(unit, after):
                continue
            journey = replace(journey, origin=Box.UNENTERED, first=journey.first or tick, last=journey.last or tick)
        elif isinstance(origin, Space) and gone[unit, origin]:
            gone[unit, origin] -= 1
            place: Place = next((space for other, space in come if other is unit), DEAD)
            stops = tuple(stop for stop in journey.stops if stop is not place)
            journey = replace(
                journey, origin=place, stops=stops, first=journey.first or tick, last=journey.last or tick
            )
        result.append(journey)
    return sorted(result, key=lambda journey: journey.first)


def force(position: Position, journey: Journey) -> None:
    """Makes the position agree with the board, whatever the rules say."""
    if isinstance(journey.origin, Space):
        position.lift(journey.origin, journey.unit)
    if isinstance(journey.end, Space):
        position.put(journey.end, journey.face)
