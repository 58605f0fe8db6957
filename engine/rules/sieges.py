"""15.2 and 15.3: keeping up a siege, and the Siege Phase."""

from engine.facts.sides import ENEMY
from engine.facts.spaces import Mask, Space
from engine.facts.tables import SIEGE_DRM
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.game_effects import SiegeRolled
from engine.model.orders import Siege
from engine.model.position import Position
from engine.model.verdicts import Violation, fault, refuse
from engine.rules.control import destroy_fort, enemy_forts
from engine.rules.draft import Draft


def needed(space: Space) -> str:
    return f"an army or {space.fort} corps"


def weak_siege(position: Position, space: Space, rule: str) -> Violation | None:
    """Reports units that stand at an enemy fort but are too few to besiege it (11.1.8, 15.2.4)."""
    stack = position.units.get(space)
    if not stack or not space.bit & enemy_forts(position, stack[0].side) & ~position.besieged:
        return None
    text = f"{listed(stack)} cannot besiege {space}, which takes {needed(space)}; too few may not be left there"
    return fault(rule, Code.TOO_FEW_BESIEGERS, text, [space], stack)


def awaiting_a_roll(position: Position) -> Mask:
    return position.besieged & ~position.memo.sieges_rolled


def fort_falls(space: Space, modified_roll: int) -> bool:
    return modified_roll > space.fort


def roll_siege(draft: Draft, order: Siege) -> Siege:
    """Rolls for a siege, and destroys the fort on a roll above its LF (15.3)."""
    position, space = draft.position, order.space
    if space.bit & position.memo.sieges_rolled:
        raise refuse("15.3.2", Code.SIEGE_ROLLED_TWICE, f"the siege of {space} has been rolled this turn", [space])
    if not space.bit & position.besieged:
        raise refuse("15.3.1", Code.NO_SIEGE, f"there is no besieged fort in {space}", [space])
    roll = draft.roll(order.roll, "roll", ENEMY[space.controller], "siege", space)
    drm = SIEGE_DRM.get(position.turn, 0)
    position.memo = position.memo._replace(sieges_rolled=position.memo.sieges_rolled | space.bit)
    falls = fort_falls(space, roll + drm)
    draft.tell(SiegeRolled(space, roll, drm, falls))
    if falls:
        destroy_fort(draft, space)
    return order._replace(roll=roll)
