"""Applying orders to a position: the engine's front door."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from engine.model.effects import Effect, log_of
from engine.model.orders import Order
from engine.model.position import Position
from engine.model.verdicts import Illegal, Incomplete, Needs, Violation
from engine.rules.dice import Seed
from engine.rules.draft import Draft
from engine.rules.free import FreePlay
from engine.rules.pending import pending
from engine.rules.turn import carry_out
from engine.teams.paths.hands import has_teams
from engine.teams.paths.play import Step, by_seat


class Status(StrEnum):
    LEGAL = "legal"
    ILLEGAL = "illegal"
    INCOMPLETE = "incomplete"


@dataclass
class Outcome:
    position: Position  # after the last order that was legal and whole
    status: Status = Status.LEGAL
    orders: list[Order] = field(default_factory=list)  # filled in; an incomplete one comes last, as far as it got
    effects: list[Effect] = field(default_factory=list)  # of those orders, the incomplete one too
    violations: list[Violation] = field(default_factory=list)
    warnings: list[Violation] = field(default_factory=list)
    pending: list[Violation] = field(default_factory=list)
    needs: Needs | None = None
    assumed_cost: int = 0  # the OPS or SR points that `free` orders took
    left_open: Position | None = None  # `position` with its `free` action still under way, for questions about it

    @property
    def log(self) -> list[str]:
        return log_of(self.effects)


def apply(position: Position, orders: Iterable[Order], *, seed: Seed | None = None, free: bool = False) -> Outcome:
    """Carries out the orders until one is illegal or incomplete. `free` does not apply to a card's action."""
    outcome = Outcome(position)
    cardless = FreePlay(position) if free and (position.action is None or position.action.free) else None
    step: Step = cardless.carry_out if cardless else carry_out
    if has_teams(position):
        step = by_seat(step, free=free, cardless=cardless is not None)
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
        if draft.warnings:
            outcome.warnings += [warning._replace(order=index) for warning in draft.warnings]
        if outcome.needs:
            break
    outcome.pending = pending(outcome.position)
    if cardless:
        outcome.left_open = outcome.position
        outcome.position, outcome.assumed_cost = cardless.close(outcome.position), cardless.cost
    return outcome
