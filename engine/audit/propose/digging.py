"""The trenches that an action with OPS digs, and those that it may have dug without a marker."""

from engine.audit import resuming
from engine.audit.assumptions import Assumption
from engine.audit.reading import Evidence, Reading
from engine.facts.spaces import Mask, Space, mask, spaces_in
from engine.game import Outcome, Status
from engine.model.codes import Code
from engine.model.orders import Entrench
from engine.model.position import Position
from engine.model.verdicts import fault
from engine.rules.trenches import trench_level
from engine.table.gestures import Sign


def trenches_dug(position: Position, evidence: Evidence) -> dict[Space, int]:
    """By how many levels the acting side's markers have risen, but not where they may only have come late."""
    assert position.action is not None
    side, digs, standing = position.action.side, {}, evidence.standing
    for space, trench in evidence.after.trenches.items():
        old = position.trenches.get(space)
        level = 0 if old is None else old.level if old.side is side else old.level - 1
        new = trench.side is side and trench != evidence.before.trenches.get(space) and trench.level > level
        if new and (not space.bit & standing.unsure_trenches or space in evidence.after.activated):
            digs[space] = trench.level - level
    return digs


def shows_digging(position: Position, evidence: Evidence) -> bool:
    """Says whether a new trench marker may be an action by itself, and is not merely late or the other side's."""
    standing, due = evidence.standing, resuming.side_due(position)
    for space in spaces_in(evidence.dug):
        trench = evidence.after.trenches.get(space)
        if trench is None or trench == position.trenches.get(space):
            continue
        late = space.bit & standing.unsure_trenches or trench.side is not due
        if evidence.dice or not (late and due in standing.showing_cards):
            return True
    return False


def read_trenches(reading: Reading, evidence: Evidence, start: Position, marked_to_move: Mask) -> None:
    digs = trenches_dug(start, evidence)
    for space, count in digs.items():
        for _ in range(count):
            _entrench(reading, evidence, space)
    if marked_to_move or Sign.TRENCH not in evidence.after.reports:
        side, lowest = reading.action.side, min((die.value for die in evidence.dice), default=1)
        stayed = (j for j in evidence.journeys if j.unit.army and j.unit.side is side and not j.changed)
        spaces = mask(j.source for j in stayed if j.source and lowest <= j.unit.lf and j.source not in digs)
        if marked_to_move:
            reading.unsure_trenches = spaces & marked_to_move
        elif reading.action.points:
            reading.unsure_trenches = spaces


def _entrench(reading: Reading, evidence: Evidence, space: Space) -> None:
    position, side, ask = reading.position, reading.action.side, evidence.budget.ask
    tick = evidence.marked_at(Sign.TRENCH, space)
    ready = reading.action.ready.get(space, ())
    units = [unit for unit in position.stack(space) if unit.side is side]
    if not units:
        text = f"a trench is dug in {space}, where no army is"
        reading.blame(fault("11.2.1", Code.NOBODY_TO_ENTRENCH, text, [space]), tick)
        return
    army = max(units, key=lambda unit: (unit.army, unit in ready, unit.lf))
    dice = [die for die in evidence.dice if die.tick <= tick and die not in reading.dice_used]
    order = Entrench(army, space, 1)
    outcome = ask(position, order)
    if outcome.status is not Status.LEGAL:
        reading.blame(outcome.violations[0], tick)
        reading.orders.append(order)
        return

    def digs(before: Position, roll: int) -> Outcome | None:
        result = ask(before, order._replace(roll=roll))
        return result if trench_level(result.position, space, side) > trench_level(position, space, side) else None

    # Trenches are rolled for before any attack, so the first die that will do is the likeliest.
    die, dug = next(((die, dug) for die in dice if (dug := digs(position, die.value))), (None, None))
    lowest = min((one.value for one in dice), default=None)
    if lowest is None:
        reading.assume(Assumption.DICE_ELSEWHERE, tick, "11.2.2", purpose=f"the trench in {space}")
    elif die is None and digs(resuming.with_failed_try(position, space), lowest):
        reading.assume(Assumption.EARLIER_TRY, tick, space=space, unit=army)
    elif die is None:
        text = f"the trench in {space} needs a roll of {army.lf} or less, and the lowest die is {lowest}"
        reading.blame(fault("11.2.2", Code.TRENCH_ROLL_FAILED, text, [space], [army]), tick)
    reading.accept(dug or outcome, told=dug is not None)
    reading.dice_used += [die] if die else []
    reading.deeds.append(f"{army} entrenches in {space}")
