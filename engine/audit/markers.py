"""Where the markers and the rules part. A marker is believed, since it may only put right what was forgotten."""

from engine.audit import overruling, resuming
from engine.audit.assumptions import Assumption
from engine.audit.reading import Evidence, Reading
from engine.facts.sides import SIDE_NAMES, SIDES
from engine.facts.spaces import LAND_OF, Mask, mask, spaces_in
from engine.facts.units import listed, without
from engine.model.position import Position


def warn_of_markers(reading: Reading, evidence: Evidence, position: Position) -> None:
    """Of forts, trenches and eliminated units that are not as the reading leaves them."""
    ruled, standing, before, after = reading.position, evidence.standing, evidence.before, evidence.after
    blamed = mask(space for fault in reading.faults for space in fault.violation.spaces)
    for space in spaces_in(after.destroyed & ~before.destroyed & ~ruled.destroyed & ~blamed & ~standing.unsure_forts):
        reading.assume(Assumption.FORT_UNEXPLAINED, evidence.last, space=space)
    excused = blamed | standing.unsure_trenches | standing.unsure_control | reading.unsure_control
    for space in spaces_in(0 if _attrition_is_next(evidence, position) else evidence.dug & ~excused):
        if after.trenches.get(space) != ruled.trenches.get(space):
            reading.assume(Assumption.TRENCH_UNEXPLAINED, evidence.last, space=space)
    gone = standing.position.removed
    for unit in () if reading.faults else without(without(ruled.removed, gone), without(position.removed, gone)):
        if unit in position.eliminated and not evidence.in_hand:
            reading.assume(Assumption.WRONG_BOX, evidence.last, unit=unit)


def with_markers(position: Position, reading: Reading, evidence: Evidence) -> tuple[Position, Mask]:
    """The position with the markers that were just changed, and the spaces whose control stays in doubt."""
    standing, before, after = evidence.standing, evidence.before, evidence.after
    destroyed = position.destroyed & ~(before.destroyed & ~after.destroyed) | after.destroyed
    if reading.owed:
        destroyed &= standing.position.destroyed | after.destroyed
    if destroyed != position.destroyed:
        position = overruling.with_destroyed(position, destroyed)
    position, unsure = _with_control(position, reading, evidence)
    in_doubt = (space for space in after.trenches if space.bit & unsure and after.tracks)
    if spaces := evidence.dug | mask(in_doubt):
        position = overruling.with_trenches(position, {space: after.trenches.get(space) for space in spaces_in(spaces)})
    return position, unsure & ~position.forts & ~(position.cp_occupied | position.ap_occupied)


def _with_control(position: Position, reading: Reading, evidence: Evidence) -> tuple[Position, Mask]:
    standing, taken, ruled = evidence.standing, evidence.taken, position.cp_control
    position = overruling.with_control(position, taken, evidence.after.cp_control)
    surprises = taken & (ruled ^ position.cp_control)
    decided = taken | (ruled ^ standing.position.cp_control)
    unsure = standing.unsure_control & ~decided | reading.unsure_control | surprises
    if reading.faults or not reading.judged:  # a move that was refused may have passed anywhere near
        far = [j for j in evidence.journeys if j.source and j.goal and j.goal not in j.source.lines]
        unsure |= mask(there for j in far for end in (j.source, j.goal) if end for there in end.lines) & ~taken
    elif not evidence.in_hand:
        _warn_of_control(reading, evidence, position, surprises, unsure)
    return position, unsure


def _warn_of_control(reading: Reading, evidence: Evidence, position: Position, surprises: Mask, unsure: Mask) -> None:
    standing, control = evidence.standing, position.cp_control
    arabia = LAND_OF["AR"]  # which attrition takes, and which nobody is asked to mark
    unexplained = surprises & ~standing.unsure_control & ~reading.unsure_control & ~standing.position.ana & ~arabia
    if unexplained and not _attrition_is_next(evidence, position):
        reading.assume(Assumption.CONTROL_UNEXPLAINED, evidence.last, spaces=listed(spaces_in(unexplained)))
    forgotten = (control ^ standing.position.cp_control) & (control ^ evidence.after.cp_control) & ~unsure & ~arabia
    for side in SIDES if evidence.after.tracks and forgotten else ():
        if spaces := listed(spaces_in(forgotten & position.controlled(side))):
            reading.assume(Assumption.CONTROL_UNMARKED, evidence.last, side=SIDE_NAMES[side], spaces=spaces)


def _attrition_is_next(evidence: Evidence, position: Position) -> bool:
    """Then the spaces and trenches that it takes may be marked early."""
    return evidence.episode.last_of_turn or resuming.actions_are_over(position)
