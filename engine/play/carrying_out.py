"""Has the rules carry out one order, while the action may still be in the middle of its moves."""

from typing import NamedTuple

from engine.game import apply
from engine.model.effects import Effect
from engine.model.orders import Move, Order
from engine.model.position import Position
from engine.model.verdicts import Illegal, Needs, Violation
from engine.play.tellings import ToldOrder
from engine.rules.draft import Draft
from engine.rules.movement import March, move
from engine.rules.pending import pending
from engine.teams.paths.hands import has_teams
from engine.teams.paths.rights import rights, seats_with


class Carried(NamedTuple):
    """One order as it was carried out."""

    entry: ToldOrder
    order: Order  # filled in, as the record will have it
    before: Position
    after: Position
    effects: list[Effect]
    needs: Needs | None = None
    paused: Violation | None = None  # why a move cannot end where it now is
    final: bool = True  # `apply` would accept it as it stands


def signed(position: Position, order: Order) -> Order:
    """Gives an order of a team game the seats whose it is, unless it names them already."""
    if order.by or not has_teams(position):
        return order
    return order._replace(by=seats_with(position, rights(position, order)))


def strictly(position: Position, entry: ToldOrder) -> Carried:
    """Carries the order out just as `apply` does, and raises `Illegal` if that refuses it."""
    outcome = apply(position, [signed(position, entry.order)])
    if outcome.violations:
        raise Illegal(*outcome.violations)
    return Carried(entry, outcome.orders[0], position, outcome.position, outcome.effects, outcome.needs)


def leniently(position: Position, entry: ToldOrder) -> Carried:
    """Lets a move overstack, since a later activation may mend that, and lets a dragged one pause anywhere."""
    order, action = entry.order, position.action
    if not isinstance(order, Move) or action is None or order.by or not (entry.dragged or action.points):
        return strictly(position, entry)
    draft = Draft(position)
    made = move(draft, order, may_pause=entry.dragged)
    draft.score_control()
    paused = March(position, action, made.path[0], made.units).end_refusal(made.path[-1])
    final = not (paused or pending(draft.position))
    return Carried(entry, signed(position, made), position, draft.position, draft.effects, None, paused, final)
