"""Play for tools that track no cards: the card and the activations that some orders need are assumed."""

from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import without
from engine.model.action import Action, Stage
from engine.model.codes import Code
from engine.model.orders import OPEN, Activate, Attack, End, Entrench, Move, Order, Purpose, Redeploy, Use
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation, enforce, refuse
from engine.rules.activation import activation_refusal, mark_allowed
from engine.rules.draft import Draft, present
from engine.rules.movement import under_attack_marker
from engine.rules.pending import settle
from engine.rules.trenches import expire_retries
from engine.rules.turn import carry_out


def with_free_action(position: Position, side: Side, use: Use) -> Position:
    """Returns a copy in which the side has begun an action with no card. Its `points` count down from 0."""
    trial = position.copy()
    trial.phase, trial.active = Phase.ACTION, side
    trial.action = Action(side, use, stage=Stage.ACTIVATE if use is Use.OPS else None, free_from=position)
    return trial


def assumption_refusal(position: Position, action: Action, space: Space, purpose: Purpose) -> Violation | None:
    """Refuses an activation. In a `free` action the space is judged as it stood before anything moved."""
    start = action.free_from or position
    if violation := activation_refusal(start, action, space, purpose):
        return violation
    arrivals = without(position.stack(space), start.stack(space)) if space.bit & action.moved_to else ()
    if purpose is Purpose.ATTACK and arrivals:
        return under_attack_marker(space, arrivals)
    return None


def _side_of(position: Position, order: Order) -> Side | None:
    if isinstance(order, Activate):
        return next((unit.side for unit in position.stack(order.space)), None)
    if isinstance(order, Redeploy | Entrench):
        return order.unit.side
    if isinstance(order, Move):
        return order.units[0].side if order.units else None
    if isinstance(order, Attack):
        return next((unit.side for stack in order.attackers.values() for unit in stack), None)
    return None


class FreePlay:
    """Orders that count as one action of their units' side, whatever the phase. They may continue such an action."""

    def __init__(self, position: Position) -> None:
        action = position.action
        self.start = action.free_from if action and action.free_from else position
        self.cost = -action.points if action else 0

    def _activate(self, draft: Draft, space: Space, purpose: Purpose) -> None:
        """Activates the space as it stood at the start, since a real activation would have come before any move."""
        action = draft.action
        if space in action.activated or action.stage is None:
            return
        enforce(assumption_refusal(draft.position, action, space, purpose))
        mark_allowed(self.start, action, space, purpose)

    def carry_out(self, draft: Draft, order: Order) -> Order:
        if isinstance(order, End):
            if draft.position.action:
                settle(draft.position, draft.action)
            return order
        side = _side_of(draft.position, order)
        if side is None:
            text = "without a card, only orders that name units to move, entrench, attack or redeploy can be judged"
            raise refuse("8.1.3", Code.NOT_A_FREE_ORDER, text)
        if draft.position.action is None:
            draft.position = with_free_action(draft.position, side, Use.SR if isinstance(order, Redeploy) else Use.OPS)
        if isinstance(order, Attack):
            for space, units in order.attackers.items():
                present(draft.position, space, units, "12.1.1")
                self._activate(draft, space, Purpose.ATTACK)
            order = order._replace(
                attacker_cards=() if order.attacker_cards is OPEN else order.attacker_cards,
                defender_cards=() if order.defender_cards is OPEN else order.defender_cards,
            )
        elif isinstance(order, Move | Entrench):
            space, units = (order.path[0], order.units) if isinstance(order, Move) else (order.space, (order.unit,))
            present(draft.position, space, units, "11.1.1")
            if space in self.start.units:
                self._activate(draft, space, Purpose.MOVE)
        try:
            done = carry_out(draft, order)
        finally:  # an attack that is incomplete has its cost all the same
            self.cost = -draft.action.points
        if isinstance(done, Move):
            draft.action.moved_to |= done.path[-1].bit
        return done

    def close(self, position: Position) -> Position:
        """Returns the position with the action over, and the sequence of play as it was."""
        start, closed = self.start, position.copy()
        if position.action:
            expire_retries(closed, position.action)
        closed.phase, closed.active, closed.action = start.phase, start.active, None
        closed.memo = closed.memo._replace(cards_used=start.memo.cards_used)
        return closed
