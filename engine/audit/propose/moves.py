"""The moves of an action: in some order, and each by the legal path that best fits the stops and the markers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from engine.audit.journeys import Journey
from engine.audit.propose.single_orders import MENDABLE
from engine.audit.reading import Evidence, Reading, arrange
from engine.facts.spaces import RESERVE, Mask, Space, mask
from engine.facts.units import Unit, listed
from engine.game import Outcome
from engine.model.codes import Code
from engine.model.orders import Move, Path
from engine.model.position import Position
from engine.rules.control import converts
from engine.rules.movement import March


class PathTaken(NamedTuple):
    order: Move
    unsure: Mask = 0  # taken by some legal path, but not by all
    may_go_on: bool = False  # the unit could be only passing through its last space


def read_moves(
    reading: Reading,
    evidence: Evidence,
    movers: list[Journey],
    start: Position,
    visited: Mapping[tuple[Unit, Space], Mask],
) -> None:
    """`visited` has the spaces that units were dragged into and back out of, which count as marked."""
    ways: dict[Journey, PathTaken] = {}
    before, after = evidence.before.trenches, evidence.after.trenches
    marked = evidence.taken | mask(space for space in before if before[space] != after.get(space))

    def attempt(position: Position, journey: Journey) -> Outcome:
        evidence.budget.spend(2)
        ways[journey] = _way(
            position, journey, marked | (visited.get((journey.unit, journey.source), 0) if journey.source else 0)
        )
        return evidence.budget.ask(position, ways[journey].order)

    blamed = mask(
        s for one in reading.faults if one.violation.code is not Code.TOO_FEW_OPS for s in one.violation.spaces
    )
    waiting = list(movers)
    while waiting:
        for journey, outcome in arrange(evidence.budget, reading.position, waiting, attempt, lambda one: one.source):
            reading.accept(outcome)
            reading.unsure_control |= ways[journey].unsure
            waiting.remove(journey)
        if not waiting:
            break
        journey = min(waiting, key=lambda one: one.source not in reading.action.moved_from[-1:])
        waiting.remove(journey)
        outcome = attempt(reading.position, journey)
        if not outcome.violations:
            reading.accept(outcome)
            continue
        violation, unordered = outcome.violations[0], evidence.episode.unordered
        mendable = violation.code in MENDABLE and evidence.unfinished and not unordered and reading.action.points > 0
        if journey.source and not journey.source.bit & blamed:
            reading.unmended(violation, journey.last, mendable or (evidence.in_hand and ways[journey].may_go_on))
        reading.orders.append(ways[journey].order)
        reading.overrule(replace(journey, face=journey.unit))
    if reading.position.besieged & ~start.besieged:  # in another order of moves, the siege opens other paths
        passed = (start.cp_control ^ reading.position.cp_control) & ~evidence.taken
        reading.unsure_control |= passed & ~mask(stop for j in movers for stop in j.stops if isinstance(stop, Space))
    together: dict[tuple[Space | None, Space | None], list[Journey]] = {}
    for journey in movers:
        together.setdefault((journey.source, journey.goal), []).append(journey)
    for (source, goal), group in together.items():
        reading.deeds.append(f"{listed(j.unit for j in group)} move{'s' * (len(group) == 1)} from {source} to {goal}")


def _paths(march: March, path: Path, goal: Space) -> Iterator[Path]:
    if path[-1] is goal:
        yield path
    if len(path) <= march.slowest.mf:
        for there in path[-1].lines:
            last_step = len(path) == march.slowest.mf
            if (there is goal or not last_step) and march.step_refusal(path, there) is None:
                yield from _paths(march, (*path, there), goal)


def _way(position: Position, journey: Journey, marked: Mask) -> PathTaken:
    """With no legal path, the order that says why not."""
    origin, goal, units = journey.source, journey.goal, (journey.unit,)
    assert origin and goal and position.action
    march = March(position, position.action, origin, units)
    stops = [stop for stop in journey.stops if isinstance(stop, Space) and stop is not RESERVE]
    shown = (origin, *stops[: stops.index(goal) + 1]) if goal in stops else (origin, goal)
    whole = all(there in here.lines for here, there in pairwise(shown))
    changing = converts(position, units)
    if whole and not marked & changing & ~mask(shown) and march.path_refusal(shown) is None:
        return PathTaken(Move(units, shown), 0, len(shown) <= journey.unit.mf)
    paths = list(_paths(march, (origin,), goal))
    if not paths:
        return PathTaken(Move(units, shown) if whole else Move(units, (origin,), goal))

    def misfit(path: Path) -> tuple[int, ...]:
        entered = mask(path)
        missed_stops, missed_markers = mask(shown) & ~entered, marked & changing & ~entered
        crossings = sum(here.lines[there].caucasus_crossing for here, there in pairwise(path))
        unmarked = entered & changing & ~marked
        missed = missed_stops.bit_count()
        return missed * whole, missed_markers.bit_count(), missed, crossings, unmarked.bit_count(), len(path)

    best = min(paths, key=misfit)
    by_some, by_all, fewest_missed = 0, -1, (mask(shown) & ~mask(best)).bit_count()
    for entered in map(mask, paths):
        if (mask(shown) & ~entered).bit_count() <= fewest_missed:
            by_some, by_all = by_some | entered, by_all & entered
    may_go_on = min(map(len, paths)) <= journey.unit.mf and not goal.bit & march.halts
    return PathTaken(Move(units, best), changing & by_some & ~by_all & ~marked, may_go_on)
