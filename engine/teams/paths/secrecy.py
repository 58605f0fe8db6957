"""Play as one seat may see it.

The enemy's cards are taken out before any rule runs, so no answer can depend on them. What is left to guard is silence:
a combat that does not stop for a side's cards would show that it holds none.
"""

from collections.abc import Iterable

from engine.facts.sides import ENEMY, Side
from engine.model import orders as o
from engine.model.outcome import Outcome
from engine.model.position import Position
from engine.model.verdicts import Illegal, Incomplete, Needs
from engine.rules.applying import OrderHandler, apply_rules
from engine.rules.dice import Seed
from engine.rules.draft import Draft
from engine.teams.paths.hands import has_teams, view, without_hand
from engine.teams.paths.play import by_seat
from engine.teams.seats import Seat


def _is_about_cards(needs: Needs) -> bool:
    return needs.field.startswith("cards.")


def _stop_for_own_cards(carry_out: OrderHandler, draft: Draft, order: o.Attack, side: Side) -> None:
    """Stops where the enemy, who cannot see the hand, would expect the side to choose, even if it can only decline."""
    position = draft.position
    piles, unseen = position.cards[side], Draft(without_hand(position, side), draft.seed)
    try:
        carry_out(unseen, order)
    except Illegal:
        return
    except Incomplete as stop:
        if piles.hand is None or stop.needs.side is not side or not _is_about_cards(stop.needs):
            return
        held = piles.hand | piles.face_up | {draft.action.event}
        if options := [cards for cards in stop.needs.options if isinstance(cards, tuple) and held.issuperset(cards)]:
            draft.attack, draft.effects, draft.warnings = unseen.attack, unseen.effects, unseen.warnings
            raise Incomplete(stop.needs.field, side, options) from None


def apply_as(
    seat: Seat, position: Position, orders: Iterable[o.Order], *, seed: Seed | None = None, free: bool = False
) -> Outcome:
    """Applies orders with the enemy's hand unknown. Play stops at the same choices whichever side's seat asks."""
    enemy = ENEMY[seat.side]

    def guard(carry_out: OrderHandler, cardless: bool) -> OrderHandler:
        def step(draft: Draft, order: o.Order) -> o.Order:
            if isinstance(order, o.Attack) and not cardless:
                _stop_for_own_cards(carry_out, draft, order, seat.side)
            elif isinstance(order, o.Draw) and order.side is enemy:
                order = order._replace(cards=None)
            return carry_out(draft, order)

        return by_seat(step, cardless, free=free) if has_teams(position) else step

    outcome = apply_rules(without_hand(position, enemy), orders, seed, free, guard)
    outcome.position = view(outcome.position, seat)
    outcome.left_open = outcome.left_open and view(outcome.left_open, seat)
    if (needs := outcome.needs) and needs.side is enemy and _is_about_cards(needs):
        outcome.needs = needs._replace(options=(), cut_short=False)
    return outcome
