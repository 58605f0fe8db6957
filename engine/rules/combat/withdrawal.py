"""12.6: the step that Withdrawal gives back."""

from engine.facts.spaces import RESERVE
from engine.facts.units import listed, without
from engine.model.codes import Code
from engine.model.effects import StepRestored
from engine.model.orders import OPEN, Loss
from engine.model.position import Memo
from engine.model.verdicts import refuse
from engine.rules.combat.state import Combat, choose, never_reached
from engine.rules.combat.steps import Force, StepLoss


def _restorable(force: Force, loss_number: int) -> list[StepLoss]:
    """Returns the steps that Withdrawal may give back, the latest first.

    They are the corps steps if any was lost (12.6.3), or else the army steps (12.6.6, 12.6.8).
    """
    steps = list(reversed(force.steps))
    if corps := [step for step in steps if not step.fighter.unit.army]:
        return corps
    return [] if force.taken < loss_number and any(step.unreplaced_army for step in steps) else steps


def _last_of_its_unit(force: Force, step: StepLoss) -> StepLoss:
    return next(other for other in reversed(force.steps) if other.fighter.tag == step.fighter.tag)


def _named(readings: list[Force], loss_number: int, loss: Loss | None) -> list[tuple[Force, StepLoss]]:
    """Finds the step that `restore` names, in each reading of the losses that has it."""
    offered = [(force, step) for force in readings for step in _restorable(force, loss_number)]
    matches = [
        (force, step)
        for force, step in offered
        if loss and (step.fighter.unit is loss.unit or (loss.unit.army and step.fighter.unit.full is loss.unit.full))
        if loss.stands_for is None or loss.stands_for.full is step.fighter.stands_for
    ]
    if not matches:
        choices = listed(dict.fromkeys(step.fighter.unit for _, step in offered)).replace(" and ", " or ")
        raise refuse("12.6.3", Code.WRONG_RESTORE, f"Withdrawal gives back the step lost by {choices}")
    exact = [(force, step) for force, step in matches if step is _last_of_its_unit(force, step)]
    return exact or [(force, _last_of_its_unit(force, step)) for force, step in matches]


def _without_step(force: Force, step: StepLoss) -> Force:
    survivor = step.survivor
    others = [fighter for fighter in force.fighters if not survivor or fighter.tag != survivor.tag]
    return force._replace(fighters=(*others, step.fighter))


def restore_step(combat: Combat, force: Force, memo_before: Memo) -> None:
    given = combat.order.restore
    steps = _restorable(force, combat.loss_numbers[combat.defender]) if combat.withdrawal else []
    if not steps:
        reason = "no step comes back" if combat.withdrawal else "Withdrawal was not played"
        never_reached(given, "a step given back", "12.6.8" if combat.withdrawal else "12.6.3", reason)
        return
    if given is OPEN:
        options = dict.fromkeys(_last_of_its_unit(force, step).written(False) for step in steps)
        given = choose("restore", combat.defender, list(options))
        combat.order = combat.order._replace(restore=given)
    meant = _named(combat.readings or [force], combat.loss_numbers[combat.defender], given)
    combat.readings = [_without_step(reading, step) for reading, step in meant]
    combat.fighters[combat.defender] = combat.readings[0].fighters
    _undo(combat, meant[0][1], memo_before)


def _undo(combat: Combat, step: StepLoss, memo_before: Memo) -> None:
    position, unit, survivor = combat.position, step.fighter.unit, step.survivor
    if survivor:
        position.lift(combat.target, survivor.unit)
    if step.replacement:
        position.put(RESERVE, step.replacement)
    was_gone_for_good = unit.is_reduced and not (unit.rp_pool and unit.full in position.eliminated)
    if unit.is_reduced:
        if was_gone_for_good:
            position.removed = without(position.removed, [unit.full])
        else:
            position.eliminated = without(position.eliminated, [unit.full])
        if unit.full in memo_before.lost_near_east:
            position.memo = position.memo._replace(lost_near_east=position.memo.lost_near_east | {unit.full})
    position.put(combat.target, unit)
    combat.draft.tell(StepRestored(unit, combat.target, step.replacement, was_gone_for_good))
