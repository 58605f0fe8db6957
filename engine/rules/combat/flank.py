"""12.3: flank attacks."""

from engine.facts.scenarios import Summary
from engine.facts.sides import Side
from engine.facts.spaces import Mask, Space, mask
from engine.facts.tables import FLANK_SUCCEEDS_ON
from engine.model.codes import Code
from engine.model.effects import FlankTried
from engine.model.orders import Flank
from engine.model.verdicts import Violation, fault
from engine.rules.combat.state import Combat


def flank_refusal(combat: Combat, pin: Space | None = None, trench_aside: bool = False) -> Violation | None:
    """Refuses a flank attack that may not be tried (12.3.1). With `trench_aside`, a trench is no bar."""
    target, attackers = combat.target, combat.order.attackers
    if len(attackers) < 2:
        reason = "it needs attackers in two spaces"
    elif not any(unit.army for unit in combat.attacking):
        reason = "it needs an attacking army"
    elif not target.terrain.may_be_flanked:
        reason = f"the space is {target.terrain.name}"
    elif not combat.defending:
        reason = "a fort with no units is never flanked"
    elif combat.trench and not trench_aside:
        reason = "the defenders have a trench"
    elif pin is not None and pin not in attackers:
        return fault("12.3.2", Code.WRONG_PIN, f"the pinning space must be an attacking one, and {pin} is not", [pin])
    else:
        return None
    return fault("12.3.1", Code.NO_FLANK, f"there can be no flank attack on {target}: {reason}", [target])


def flank_threats(combat: Combat, space: Space) -> Mask:
    """Returns the other spaces with enemy units to which a solid line joins an attacking space (12.3.2)."""
    position = combat.position
    if position.follows(Summary.FLANK_BONUS):
        return 0
    enemies = position.occupied(combat.defender) & ~position.neutral & ~combat.target.bit
    return enemies & mask(line.to for line in space.lines.values() if not line.dashed)


def flank_drm(combat: Combat, pin: Space) -> int:
    """Counts the attacking spaces, other than the pin, that no solid line joins to more enemy units (12.3.2)."""
    return sum(space is not pin and not flank_threats(combat, space) for space in combat.order.attackers)


def is_automatic(combat: Combat) -> bool:
    return any(modifier.flank_succeeds for modifier in combat.modifiers[combat.attacker])


def flank_succeeds(modified_roll: int) -> bool:
    return modified_roll >= FLANK_SUCCEEDS_ON


def attempt(combat: Combat, flank: Flank) -> Side:
    """Makes the flank attempt, and returns the side that fires first (12.3.3)."""
    draft = combat.draft
    if is_automatic(combat):
        draft.tell(FlankTried(flank.pin, None, 0, succeeded=True))
        combat.order = combat.order._replace(flank=Flank(flank.pin))
        return combat.attacker
    roll = draft.roll(flank.roll, "flank.roll", combat.attacker, "flank", combat.target)
    combat.order = combat.order._replace(flank=Flank(flank.pin, roll))
    drm = flank_drm(combat, flank.pin)
    success = flank_succeeds(roll + drm)
    draft.tell(FlankTried(flank.pin, roll, drm, success))
    return combat.attacker if success else combat.defender
