"""Chapter 10: three units to a space."""

from engine.casualties import eliminate
from engine.draft import Draft, present
from engine.facts.spaces import Mask, Space, mask
from engine.facts.tables import STACKING_LIMIT
from engine.facts.units import listed
from engine.orders import Remove
from engine.position import Position
from engine.verdicts import Violation, fault, refuse


def room(position: Position, space: Space) -> int:
    return STACKING_LIMIT - len(position.units.get(space, ()))


def too_full_for(position: Position, count: int) -> Mask:
    """The spaces that lack room for that many more units."""
    return mask(space for space, stack in position.units.items() if len(stack) + count > STACKING_LIMIT)


def overstack(position: Position, space: Space) -> Violation | None:
    if room(position, space) >= 0:
        return None
    stack = position.units[space]
    text = f"{space} holds {len(stack)} units ({listed(stack)}); the limit is {STACKING_LIMIT}"
    return fault("10.1.1", "overstacked", text, [space], stack)


def clear_overstack(draft: Draft, order: Remove) -> Remove:
    """10.1.3: the opponent picks the unit that an overstacked space loses."""
    position, space = draft.position, order.space
    if room(position, space) >= 0:
        raise refuse("10.1.3", "not-overstacked", f"{space} is not overstacked, so no unit is removed there", [space])
    (unit,) = present(position, space, [order.unit], "10.1.3")
    position.lift(space, unit)
    draft.say(f"{unit} is eliminated to clear the overstack in {space} (10.1.3)")
    eliminate(draft, unit, "it was overstacked (10.1.3)")
    if position.action:
        position.action.forget(space, position.stack(space))
    return order._replace(unit=unit)
