"""Moves that go into an enemy space and come back, which take that space though no unit ends in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.audit import resuming
from engine.audit.journeys import Journey
from engine.audit.reading import Evidence, Reading
from engine.facts.sides import CP, Side
from engine.facts.spaces import Mask, Space, mask
from engine.facts.units import Unit
from engine.game import Status
from engine.model.orders import Activate, Move, Path, Purpose
from engine.model.position import Position
from engine.rules.control import converts
from engine.rules.movement import March
from engine.table.differences import distance
from engine.table.gestures import Mark, Shift, Sign


@dataclass
class _Walk:
    unit: Unit
    spaces: list[Space] = field(default_factory=list)


def visited(evidence: Evidence, side: Side, marked_to_move: Mask) -> dict[tuple[Unit, Space], Mask]:
    """Returns, for units under a Move marker, the spaces that they were dragged into and back out of.

    A space whose marker is given back to the enemy is left out, since that undoes the visit.
    """
    walks: list[_Walk] = []
    found: dict[tuple[Unit, Space], Mask] = {}
    undone = 0
    for step in evidence.episode.steps if marked_to_move else ():
        for shift in step.all(Shift):
            unit, origin, end = shift.unit, shift.origin, shift.end
            if unit.side is side and isinstance(origin, Space) and isinstance(end, Space) and end is not origin:
                walk = next((one for one in walks[::-1] if one.unit is unit and one.spaces[-1] is origin), None)
                if walk is None:
                    walks.append(walk := _Walk(unit, [origin]))
                if end in walk.spaces and walk.spaces[0].bit & marked_to_move and origin.lines:
                    key = unit, walk.spaces[0]
                    found[key] = found.get(key, 0) | mask(walk.spaces[walk.spaces.index(end) :]) & ~end.bit
                walk.spaces.append(end)
        undone |= mask(one.space for one in step.all(Mark) if one.sign is Sign.CONTROL and one.side is not side)
    return {key: spaces & ~undone for key, spaces in found.items()}


def read_excursions(
    reading: Reading,
    evidence: Evidence,
    start: Position,
    idle: list[Journey],
    seen: dict[tuple[Unit, Space], Mask],
    marked_to_move: Mask,
    marked_to_attack: Mask,
) -> bool:
    """Sends units that end where they began through the spaces that drags or new markers show them to have taken.

    Says whether it sent any. Where the action has activation markers, only a unit under a Move marker goes.
    """
    side, shown = reading.action.side, evidence.after.cp_control
    claimed = evidence.taken & (shown if side is CP else ~shown) & ~evidence.standing.unsure_control
    own = (journey for journey in evidence.changed if journey.unit.side is side)
    claimed &= ~mask(stop for j in own for stop in j.stops if isinstance(stop, Space))  # an advance will take these
    if not (claimed & ~reading.position.controlled(side) or seen):
        return False
    open_to_move = marked_to_move if marked_to_move | marked_to_attack else -1
    activated, sent = reading.action.activated, False
    for journey in sorted(idle, key=lambda j: ((j.unit, j.source) not in seen, j.source not in activated)):
        unit, source, position = journey.unit, journey.source, reading.position
        assert source
        wanted = (seen.get((unit, source), 0) | claimed) & converts(position, (unit,))
        if not (wanted and source.bit & open_to_move) or not (path := _round_trip(position, unit, source, wanted)):
            continue
        ready = resuming.activated_late(position, start, [source], Purpose.MOVE)
        outcome = evidence.budget.ask(ready, Move((unit,), path)) if isinstance(ready, Position) else None
        if outcome and outcome.status is Status.LEGAL:
            if source not in reading.action.activated:
                reading.activate_late(Activate(source, Purpose.MOVE), marked=bool(source.bit & marked_to_move))
            reading.accept(outcome)
            reading.deeds.append(
                f"{unit} moves from {source} to {max(path, key=lambda s: distance(source, s))} and back"
            )
            sent = True
    return sent


def _round_trip(position: Position, unit: Unit, source: Space, wanted: Mask) -> Path | None:
    """Returns the legal way out and back that takes the most of the wanted spaces, and the fewest others."""
    assert position.action is not None
    march, others = March(position, position.action, source, (unit,)), converts(position, (unit,)) & ~wanted

    def trips(path: Path) -> Iterator[Path]:
        if path[-1] is source and mask(path) & wanted:
            yield path
        for there in path[-1].lines:
            if len(path) + distance(there, source) <= unit.mf and march.step_refusal(path, there) is None:
                yield from trips((*path, there))

    def misfit(path: Path) -> tuple[int, int, int]:
        return -(mask(path) & wanted).bit_count(), (mask(path) & others).bit_count(), len(path)

    return min(trips((source,)), key=misfit, default=None)
