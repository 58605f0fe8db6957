"""Activation in an action that is followed at a table, where players activate a space only as they come to it.

Such an action lists its `idle` stacks. Each is activated as if before the first move (9.2.8), so no unit acts twice.
"""

from engine.facts.spaces import Space
from engine.facts.units import without
from engine.model.action import Action, Stage
from engine.model.game_effects import Activated
from engine.model.orders import Activate, Attack, Entrench, Move, Order, Purpose
from engine.model.position import Position
from engine.model.verdicts import Violation, enforce
from engine.rules import activation
from engine.rules.draft import Draft
from engine.rules.movement import under_attack_marker


def _as_found(position: Position, action: Action, space: Space) -> Position:
    """Returns the position less the units that have come to the space during the action."""
    found = position.copy()
    found.lift(space, *without(position.stack(space), action.idle[space]))
    return found


def refusal(position: Position, action: Action, space: Space, purpose: Purpose) -> Violation | None:
    early = action.copy()
    if purpose is Purpose.ATTACK or action.stage is not Stage.ATTACK:
        early.stage = action.stage and Stage.ACTIVATE
    if violation := activation.activation_refusal(_as_found(position, action, space), early, space, purpose):
        return violation
    arrivals = without(position.stack(space), action.idle[space])
    return under_attack_marker(space, arrivals) if arrivals and purpose is Purpose.ATTACK else None


def charges(position: Position, action: Action, space: Space, purpose: Purpose) -> list[activation.Charge]:
    """Itemises the cost of activating an idle stack. The list is empty if the rules forbid it."""
    if refusal(position, action, space, purpose):
        return []
    return activation.charges_for(_as_found(position, action, space), space, purpose, action.sud_army_used)


def mark(position: Position, action: Action, space: Space, purpose: Purpose) -> int:
    """Activates an idle stack that `refusal` has allowed, and returns the cost."""
    cost = activation.mark_allowed(_as_found(position, action, space), action, space, purpose)
    action.idle = {other: stack for other, stack in action.idle.items() if other is not space and action.points}
    return cost


def activate(draft: Draft, order: Activate) -> Activate:
    """Activates any space, whether or not the action has idle stacks."""
    position, action, space = draft.position, draft.action, order.space
    if space not in action.idle:
        return activation.activate(draft, order)
    enforce(refusal(position, action, space, order.purpose))
    draft.tell(Activated(space, order.purpose, mark(position, action, space, order.purpose)))
    return order


def imply(draft: Draft, order: Order) -> None:
    """Activates the idle stacks that an order uses."""
    action = draft.position.action
    if action is None or not action.idle or not isinstance(order, Move | Entrench | Attack):
        return
    if isinstance(order, Attack):
        spaces, purpose = [*order.attackers], Purpose.ATTACK
    else:
        spaces, purpose = [*order.path[:1]] if isinstance(order, Move) else [order.space], Purpose.MOVE
    for space in [space for space in spaces if space in action.idle]:
        activate(draft, Activate(space, purpose))
