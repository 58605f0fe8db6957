"""Chapter 10: three units to a space."""

from engine.facts.scenarios import Summary
from engine.facts.spaces import Mask, Space, mask
from engine.facts.tables import STACKING_LIMIT
from engine.facts.units import Stack, listed
from engine.model.codes import Code
from engine.model.effects import Cause, Eliminated
from engine.model.orders import Remove
from engine.model.position import Position
from engine.model.verdicts import Violation, enforce, fault
from engine.rules.casualties import eliminate
from engine.rules.draft import Draft, present


def room(position: Position, space: Space) -> int:
    return STACKING_LIMIT - len(position.units.get(space, ()))


def too_full_for(position: Position, count: int) -> Mask:
    """Returns the spaces that lack room for that many more units."""
    most = STACKING_LIMIT - count
    return mask([space for space, stack in position.units.items() if len(stack) > most])


def overstack(position: Position, space: Space, supposed: bool = False) -> Violation | None:
    """Reports a space with too many units. With `supposed`, the message speaks of a move that is only planned."""
    if room(position, space) >= 0:
        return None
    stack = position.units[space]
    holds = "would hold" if supposed else "holds"
    text = f"{space} {holds} {len(stack)} units ({listed(stack)}); the limit is {STACKING_LIMIT}"
    return fault("10.1.1", Code.OVERSTACKED, text, [space], stack)


def no_room_to_stop(position: Position, space: Space, arriving: Stack) -> Violation | None:
    """Refuses a move that ends in an overstack under `summary_rules`, where the limit binds after every move."""
    if not position.follows(Summary.STACKING) or room(position, space) >= len(arriving):
        return None
    stack = position.stack(space) + arriving
    text = f"{space} would hold {len(stack)} units ({listed(stack)}); no move may end with more than {STACKING_LIMIT}"
    return fault("10.1.1", Code.OVERSTACKED, text, [space], stack)


def removal_refusal(position: Position, space: Space) -> Violation | None:
    """Refuses to remove a unit unless its space was overstacked by accident (10.1.3).

    An overstack that the action under way made must be mended by moving on (10.1.4).
    """
    if room(position, space) >= 0:
        return fault(
            "10.1.3", Code.NOT_OVERSTACKED, f"{space} is not overstacked, so no unit is removed there", [space]
        )
    if position.action and space.bit & position.action.unsettled:
        text = f"this action overstacked {space}, so no unit is removed there: move or redeploy one out instead"
        return fault("10.1.4", Code.OVERSTACKED_ON_PURPOSE, text, [space], position.stack(space))
    return None


def clear_overstack(draft: Draft, order: Remove) -> Remove:
    """Eliminates the unit that the opponent picks from an overstacked space (10.1.3)."""
    position, space = draft.position, order.space
    enforce(removal_refusal(position, space))
    (unit,) = present(position, space, [order.unit], "10.1.3")
    position.lift(space, unit)
    draft.tell(Eliminated(unit, space, Cause.OVERSTACK))
    eliminate(draft, unit, "it was overstacked (10.1.3)")
    if position.action:
        position.action.forget(space, position.stack(space))
    return order._replace(unit=unit)
