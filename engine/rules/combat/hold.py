"""12.5.1 to 12.5.3: whether the defender must retreat, how far, and standing fast."""

from engine.facts.cards import HAIG
from engine.facts.spaces import WESTERN_FRONT
from engine.model.codes import Code
from engine.model.effects import StoodFast
from engine.model.orders import OPEN, Loss
from engine.model.verdicts import refuse
from engine.rules.combat.declare import kaiserschlacht_begun
from engine.rules.combat.state import Combat, choose, never_reached
from engine.rules.combat.steps import after_loss, force_of, suffer


def retreat_length(combat: Combat) -> int:
    if not combat.fighters[combat.defender]:
        return 0
    if combat.withdrawal:
        return 1
    pressed = any(not fighter.unit.is_reduced for fighter in combat.fighters[combat.attacker])
    return min(2, max(0, combat.margin)) if pressed else 0


def _free_stand(combat: Combat) -> bool:
    position = combat.position
    if any(modifier.cancels_retreat for modifier in combat.modifiers[combat.defender]):
        return True
    return (
        position.played_this_turn(HAIG)
        and not kaiserschlacht_begun(position)
        and bool(combat.dug_in and combat.target.bit & WESTERN_FRONT)
        and any(fighter.unit.nation == "GE" for fighter in combat.fighters[combat.defender])
        and any(unit.nation == "BR" for unit in combat.attacking)
    )


def _has_cover(combat: Combat) -> bool:
    return bool(combat.trench) or combat.target.terrain.may_stand_fast


def ways_to_hold(combat: Combat) -> list[Loss | bool]:
    force = force_of(combat, combat.defender)
    steps = [step for step in force.possible_steps() if force.after(step).fighters] if _has_cover(combat) else []
    free: list[Loss | bool] = [True] if _free_stand(combat) else []
    return [*free, *(step.written(False) for step in steps)]


def stands_fast(combat: Combat, length: int) -> bool:
    given, target = combat.order.hold, combat.target
    if combat.withdrawal or not length:
        reason = "nothing cancels the retreat of Withdrawal" if length else "there is no retreat to cancel"
        never_reached(given, "standing fast", "12.6.5" if length else "12.5.3", reason)
        return False
    if given is OPEN:
        given = choose("hold", combat.defender, [None, *ways_to_hold(combat)])
        combat.order = combat.order._replace(hold=given)
    if isinstance(given, Loss):
        if not _has_cover(combat):
            raise refuse(
                "12.5.3", Code.CANNOT_HOLD, f"{target} has no trench or terrain in which to stand fast", [target]
            )
        now = force_of(combat, combat.defender)
        force = after_loss([now._replace(fighters=reading.fighters) for reading in combat.readings], given)[0]
        if not force.fighters:
            raise refuse(
                "12.5.3", Code.CANNOT_HOLD, f"the last step in {target} cannot be given to stand fast", [target]
            )
        combat.draft.tell(StoodFast(target, free=False))
        suffer(combat, combat.defender, force)
    elif given:
        if not _free_stand(combat):
            raise refuse("12.5.3", Code.CANNOT_HOLD, f"no card lets the defenders of {target} stand for free", [target])
        combat.draft.tell(StoodFast(target, free=True))
    return bool(given)
