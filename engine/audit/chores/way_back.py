"""The fewest gestures that take a slip back. Each way is tried on the audit, so none is offered that would not do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.audit.assumptions import Kind
from engine.audit.follow import State, open_passages, settle
from engine.audit.journeys import journeys_of
from engine.audit.settling.slips import Slip, Slips
from engine.facts.sides import AP, CP
from engine.model.codes import Code
from engine.model.position import Position
from engine.table.differences import gestures_between, marks_between, paired
from engine.table.gestures import Box, Mark, Shift, Sign, Step, When
from engine.table.table import ACTIVATIONS, Table

_MOST_SLIPS = 3

Changes = tuple[Shift | Mark, ...]


class WayBack(NamedTuple):
    slip: Slip
    changes: Changes  # empty if none was found
    after: Position | None = None


def ways_back(state: State) -> list[WayBack]:
    """Returns one for each of the latest faults that stand."""
    passages, slips = open_passages(state)
    episodes = [one.episode.steps for one in slips.play]
    table, found = slips.start.table if slips.start else state.table, []
    starts = [table := table.after(steps) for steps in [(), *episodes[:-1]]]
    for slip in _faults(slips)[-_MOST_SLIPS:]:
        at = next((at for at, steps in enumerate(episodes) if any(step.when == slip.when for step in steps)), None)
        ways = dict.fromkeys(_ways(slip, starts[at], episodes[at])) if at is not None and passages else {}
        tried = (_tried(state, slips, slip, way) for way in ways if way)
        found.append(next(filter(None, tried), WayBack(slip, ())))
    return found


def _faults(slips: Slips) -> list[Slip]:
    return [one for one in slips.standing if one.found.kind is Kind.VIOLATION]


def _ways(slip: Slip, start: Table, steps: Sequence[Step]) -> Iterator[Changes]:
    """Yields the faulty step taken back, then the units that the fault names, and then all from that step on."""
    if (broken := slip.found.violation).code is Code.ATTRITION_SKIPPED:  # nothing was done, so it is done now
        unit, space = broken.units[0], broken.spaces[0]
        for box in (Box.REMOVED, Box.ELIMINATED) if unit.army else (Box.ELIMINATED, Box.REMOVED):
            yield (Shift(unit, space, unit.full, box),)
        return
    at = next(at for at, step in enumerate(steps) if step.when == slip.when)
    before, end = start.after(steps[:at]), start.after(steps)
    yield _back(before.after(steps[at : at + 1]), before)
    named = {unit.full for unit in slip.found.violation.units}
    strayed = [one for one in journeys_of(start, steps) if one.changed and one.unit.full in named]
    yield tuple(paired(((one.face, one.end) for one in strayed), ((one.unit, one.origin) for one in strayed)))
    yield _back(end, before)
    yield tuple(one for one in _back(end, start) if isinstance(one, Shift) or one.sign not in ACTIVATIONS)


def _back(now: Table, then: Table) -> Changes:
    shifts = [one for one in gestures_between(now, then) if isinstance(one, Shift)]
    laid = [Mark(sign, space, level=0) for space, sign in now.activated.items() if space not in then.activated]
    return (*shifts, *marks_between(now, then), *laid)


def _tried(state: State, slips: Slips, slip: Slip, way: Changes) -> WayBack | None:
    """A space that only the slip took is given back too, since the module marked it as the unit was dropped."""
    shifts = [one for one in way if isinstance(one, Shift)]
    step = Step(When(slip.when.file, max(one.when.step for one in state.steps) + 1), way)
    if any(one.end is Box.POOL for one in shifts) or not state.table.allows([step]):
        return None
    passages, left = open_passages(settle(state, [step])[0])
    gone = _kinds(slips) - _kinds(left)
    if _kinds(left) - _kinds(slips) or slip.found.violation.code not in gone or left.unverified > slips.unverified:
        return None
    after = next(one.verdict.standing.position for one in reversed(passages) if one.verdict)
    table, named = state.table.after([step]), {one.space for one in way if isinstance(one, Mark)}
    stale = [
        Mark(Sign.CONTROL, space, CP if space.bit & after.cp_control else AP)
        for space in dict.fromkeys(one.origin for one in shifts)
        if not isinstance(space, Box) and space not in named and space.bit & (table.cp_control ^ after.cp_control)
    ]
    return WayBack(slip, (*way, *stale), after)


def _kinds(slips: Slips) -> Counter[object]:
    return Counter(one.found.violation.code for one in _faults(slips))
