"""The way that a unit went, when the file shows only some of it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from engine.facts.spaces import RESERVE, Mask, Space, mask
from engine.model.orders import Move, Path
from engine.model.position import Position
from engine.rules.control import converts
from engine.rules.movement import March
from importers.vassal.audit.journeys import Journey


class Way(NamedTuple):
    order: Move
    unsure: Mask  # taken by some legal path, but not by all


def _paths(march: March, path: Path, goal: Space) -> Iterator[Path]:
    if path[-1] is goal:
        yield path
    if len(path) <= march.slowest.mf:
        for there in path[-1].lines:
            last_step = len(path) == march.slowest.mf
            if (there is goal or not last_step) and march.step_refusal(path, there) is None:
                yield from _paths(march, (*path, there), goal)


def way_of(position: Position, journey: Journey, marked: Mask) -> Way:
    """The legal path that best fits the stops and the control markers; with none, the order that says why not."""
    origin, goal, units = journey.source, journey.goal, (journey.unit,)
    assert origin and goal and position.action
    march = March(position, position.action, origin, units)
    stops = [stop for stop in journey.stops if isinstance(stop, Space) and stop is not RESERVE]
    shown = (origin, *stops[: stops.index(goal) + 1]) if goal in stops else (origin, goal)
    whole = all(there in here.lines for here, there in pairwise(shown))
    changing = converts(position, units)
    if whole and not marked & changing & ~mask(shown) and march.path_refusal(shown) is None:
        return Way(Move(units, shown), 0)
    paths = list(_paths(march, (origin,), goal))
    if not paths:
        return Way(Move(units, shown) if whole else Move(units, (origin,), goal), 0)

    def misfit(path: Path) -> tuple[int, ...]:
        entered = mask(path)
        missed_stops, missed_markers = mask(shown) & ~entered, marked & changing & ~entered
        crossings = sum(here.lines[there].caucasus_crossing for here, there in pairwise(path))
        unmarked = entered & changing & ~marked
        return missed_markers.bit_count(), missed_stops.bit_count(), crossings, unmarked.bit_count(), len(path)

    best = min(paths, key=misfit)
    rivals = [mask(path) for path in paths if misfit(path)[1] <= misfit(best)[1]]
    by_some, by_all = 0, -1
    for entered in rivals:
        by_some, by_all = by_some | entered, by_all & entered
    return Way(Move(units, best), changing & by_some & ~by_all & ~marked)
