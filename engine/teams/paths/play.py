"""Carrying out an order in a team game: the seat is judged first, and then the rules run as they always do."""

from collections.abc import Iterable, Sequence
from functools import partial

from engine.model import orders as o
from engine.model.game_effects import CardLent
from engine.model.outcome import Outcome
from engine.model.position import Position
from engine.model.verdicts import Illegal, Incomplete
from engine.rules.applying import OrderHandler, apply_rules
from engine.rules.dice import Seed
from engine.rules.draft import Draft
from engine.teams import clauses
from engine.teams.clauses import Right
from engine.teams.paths.asking import who_answers
from engine.teams.paths.hands import has_teams, holder, keep_in_step, share_draw, teams_in
from engine.teams.paths.rights import rights, to_order_units
from engine.teams.seats import Seat


def _judge(position: Position, claims: Sequence[Right], order: o.Order) -> None:
    if violations := clauses.judge(teams_in(position), claims, [Seat(name) for name in dict.fromkeys(order.by)]):
        raise Illegal(*violations)


def _tell(draft: Draft, before: Position, order: o.Play) -> None:
    seat = order.card and holder(before, order.card)
    if seat and order.by and seat not in order.by:
        draft.tell(CardLent(seat, order.use))


def by_seat(carry_out: OrderHandler, cardless: bool, *, free: bool) -> OrderHandler:
    """Wraps an order handler so that it first judges the order's seats.

    With `free` an order may leave out `by`. If it is also `cardless` there is no round, so only the command of its
    units is judged.
    """

    def step(draft: Draft, order: o.Order) -> o.Order:
        before = draft.position.copy()
        if order.by or not free:
            _judge(before, to_order_units(before, order) if cardless else rights(before, order), order)
        try:
            done = carry_out(draft, order)
        except Incomplete as stop:
            stop.needs = stop.needs._replace(seats=who_answers(before, order, stop.needs))
            raise
        keep_in_step(draft.position)
        if isinstance(order, o.Draw) and isinstance(done, o.Draw):
            return share_draw(before, draft.position, order, done, draft.seed)
        if isinstance(order, o.Play):
            _tell(draft, before, order)
        return done

    return step


def apply(position: Position, orders: Iterable[o.Order], *, seed: Seed | None = None, free: bool = False) -> Outcome:
    """Carries out the orders until one is illegal or incomplete. `free` does not apply to a card's action."""
    return apply_rules(position, orders, seed, free, partial(by_seat, free=free) if has_teams(position) else None)
