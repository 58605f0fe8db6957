"""Carrying out a list of orders, each on a draft of its own, so that a refused one leaves no trace."""

from collections.abc import Callable, Iterable

from engine.model.orders import Order
from engine.model.outcome import Outcome, Status
from engine.model.position import Position
from engine.model.verdicts import Illegal, Incomplete
from engine.rules.dice import Seed
from engine.rules.draft import Draft
from engine.rules.free import FreePlay
from engine.rules.pending import pending
from engine.rules.turn import carry_out

OrderHandler = Callable[[Draft, Order], Order]
Guard = Callable[[OrderHandler, bool], OrderHandler]
"""Puts further checks around each order. It is told whether the orders are an action with no card."""


def apply_rules(
    position: Position, orders: Iterable[Order], seed: Seed | None, free: bool, guard: Guard | None = None
) -> Outcome:
    outcome = Outcome(position)
    cardless = FreePlay(position) if free and (position.action is None or position.action.free) else None
    step: OrderHandler = cardless.carry_out if cardless else carry_out
    if guard:
        step = guard(step, cardless is not None)
    for index, order in enumerate(orders):
        draft = Draft(outcome.position, seed)
        try:
            done = step(draft, order)
        except Illegal as refusal:
            outcome.status = Status.ILLEGAL
            outcome.violations = [violation._replace(order=index) for violation in refusal.violations]
            break
        except Incomplete as stop:
            outcome.status, outcome.needs = Status.INCOMPLETE, stop.needs._replace(order=index)
            done = draft.attack or order
        else:
            outcome.position = draft.position
        outcome.orders.append(done)
        outcome.effects += draft.effects
        for warning in draft.warnings:
            outcome.warnings.append(warning._replace(order=index))
        if outcome.needs:
            break
    outcome.pending = pending(outcome.position)
    if cardless:
        outcome.left_open = outcome.position
        outcome.position, outcome.assumed_cost = cardless.close(outcome.position), cardless.cost
    return outcome
