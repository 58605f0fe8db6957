"""12.6: the step that Withdrawal gives back."""

from engine.combat.state import Combat, choose, never_reached
from engine.combat.steps import Force, Step
from engine.facts.spaces import RESERVE
from engine.facts.units import listed, without
from engine.orders import OPEN, Loss
from engine.position import Memo
from engine.verdicts import refuse


def _restorable(force: Force, loss_number: int) -> list[Step]:
    """A corps step if one was lost (12.6.3), or else an army step (12.6.6, 12.6.8); each unit's last comes first."""
    steps = list(reversed(force.steps))
    if corps := [step for step in steps if not step.fighter.unit.army]:
        return corps
    return [] if force.taken < loss_number and any(step.unreplaced_army for step in steps) else steps


def _last_of_its_unit(force: Force, step: Step) -> Step:
    return next(other for other in reversed(force.steps) if other.fighter.tag == step.fighter.tag)


def _named(force: Force, steps: list[Step], loss: Loss | None) -> Step:
    matches = [
        step
        for step in steps
        if loss and (step.fighter.unit is loss.unit or (loss.unit.army and step.fighter.unit.full is loss.unit.full))
        if loss.stands_for is None or loss.stands_for.full is step.fighter.stands_for
    ]
    if not matches:
        choices = listed(dict.fromkeys(step.fighter.unit for step in steps)).replace(" and ", " or ")
        raise refuse("12.6.3", "wrong-restore", f"Withdrawal gives back the step lost by {choices}")
    matches.sort(key=lambda step: (step is not _last_of_its_unit(force, step), step.fighter.stands_for is not None))
    return _last_of_its_unit(force, matches[0])


def restore_step(combat: Combat, force: Force, memo_before: Memo) -> None:
    given = combat.order.restore
    steps = _restorable(force, combat.loss_numbers[combat.defender]) if combat.withdrawal else []
    if not steps:
        reason = "no step comes back" if combat.withdrawal else "Withdrawal was not played"
        never_reached(given, "restore", "12.6.8" if combat.withdrawal else "12.6.3", reason)
        return
    if given is OPEN:
        options = dict.fromkeys(_last_of_its_unit(force, step).written(False) for step in steps)
        given = choose("restore", combat.defender, list(options))
        combat.order = combat.order._replace(restore=given)
    _undo(combat, _named(force, steps, given), memo_before)


def _undo(combat: Combat, step: Step, memo_before: Memo) -> None:
    position, unit, survivor = combat.position, step.fighter.unit, step.survivor
    fighters = combat.fighters[combat.defender]
    if survivor:
        position.lift(combat.target, survivor.unit)
        fighters = tuple(fighter for fighter in fighters if fighter.tag != survivor.tag)
    if step.replacement:
        position.put(RESERVE, step.replacement)
    if unit.is_reduced:
        if unit.rp_pool and unit.full in position.eliminated:
            position.eliminated = without(position.eliminated, [unit.full])
        else:
            position.removed = without(position.removed, [unit.full])
        if unit.full in memo_before.lost_near_east:
            position.memo = position.memo._replace(lost_near_east=position.memo.lost_near_east | {unit.full})
    position.put(combat.target, unit)
    combat.fighters[combat.defender] = (*fighters, step.fighter)
    combat.draft.say(f"Withdrawal gives back a step: {unit} is in {combat.target} again")
