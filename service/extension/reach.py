"""Where selected units may move, attack or SR, and what activating their space costs."""

from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from engine.audit import resuming
from engine.audit.files import Following
from engine.audit.follow import settle
from engine.audit.overruling import without_action
from engine.audit.owed import Debt
from engine.audit.report import Report, report_on
from engine.facts.spaces import RESERVE, Mask, Space
from engine.facts.units import Stack, without
from engine.model.orders import Move, Purpose
from engine.model.position import Position
from engine.queries import questions
from engine.table.gestures import Shift, Step, When
from importers.vassal.live.session import Session
from importers.vassal.module.things import Counter
from service.extension.signs import Shape


class Reach(NamedTuple):
    spaces: dict[Shape, Mask]
    label: str = ""


def reach_of(session: Session, report: Report, space: Space, units: Stack, pieces: Sequence[bytes]) -> Reach:
    """Finds the units' reach within the action under way if it is their side's, and otherwise in a new action."""
    position = report.position
    if any(owed.kind is not Debt.MENDING for owed in report.now.owed) or _has_retreated(session, report, units, pieces):
        return Reach({})  # what is owed has its own marks
    if position.action is None or position.action.side is not units[0].side or not report.actions:
        position = without_action(position)
        return _by_sr(position, space, units) if space is RESERVE else _by_operations(position, position, space, units)
    origins = {_origin(session, report, piece) or space for piece in pieces}
    if origins != {space}:
        return _rest_of_move(session, report, space, units, origins)
    if not position.action.stage:
        return _by_sr(position, space, units)
    if space is RESERVE:
        return Reach({})
    return _by_operations(position, _opening(session, report, space, units), space, units)


def _has_retreated(session: Session, report: Report, units: Stack, pieces: Sequence[bytes]) -> bool:
    """Says whether a piece has retreated or taken a loss in the other side's action. VASSAL leaves it selected."""
    action = report.position.action
    if action is None or action.side is units[0].side or not report.actions:
        return False
    return any(_origin(session, report, piece) for piece in pieces)


def _origin(session: Session, report: Report, piece: bytes) -> object:
    """Returns where the piece began the last action, or None if it has not been touched since."""
    steps = (step for step in session.steps if step.number >= report.actions[-1].first.step)
    befores = (before for step in steps for key, before, _ in step.changes if key == piece)
    return next((before.place for before in befores if isinstance(before, Counter)), None)


def _opening(session: Session, report: Report, space: Space, units: Stack) -> Position:
    """Returns the board before anything moved, on which activations are priced and supply is traced."""
    before = report.actions[-2].position if report.actions[1:] else session.following.state.standing.position
    if without(units, before.stack(space)):  # the action's own event has put them there
        return report.position
    opening = before.copy()
    opening.action = report.position.action
    return opening


def _rest_of_move(session: Session, report: Report, space: Space, units: Stack, origins: set[object]) -> Reach:
    """Only where a unit ends is judged, so one that is still moving may end wherever it could from its start."""
    state, origin = session.following.state, next(iter(origins))
    latest = next((list(step.all(Shift)) for step in reversed(state.steps) if step.has(Shift)), [])
    moved = any(isinstance(order, Move) and order.path[0] is origin for order in report.actions[-1].orders)
    moving = any(shift.end is space for shift in latest) and (moved or report.actions[-1].violations)
    if len(origins) > 1 or not isinstance(origin, Space) or not moving:
        return Reach({})
    put_back = Step(When(0, session.count + 1), tuple(Shift(unit, space, unit, origin) for unit in units))
    _, before = report_on(Following(settle(state, [put_back])[0]), [])
    if before.position.action is None or not before.position.action.stage or before.position.action.attacked:
        return Reach({})
    ends = _by_operations(before.position, _opening(session, before, origin, units), origin, units).spaces[Shape.MOVE]
    return Reach({Shape.MOVE: ends & ~space.bit}, f"moving from {origin}" if ends else "")


def _by_sr(position: Position, space: Space, units: Stack) -> Reach:
    return Reach({Shape.SR: reduce(and_, (questions.redeployments(position, space, unit) for unit in set(units)))})


def _by_operations(position: Position, opening: Position, space: Space, units: Stack) -> Reach:
    """Players often move before they mark, so an activation that the action can still pay for is assumed."""
    action = position.action
    marked = action and action.activated.get(space)
    spaces, costs, possible = {}, [], False
    for purpose, shape, ends in (
        (Purpose.MOVE, Shape.MOVE, questions.moves),
        (Purpose.ATTACK, Shape.ATTACK, questions.attacks),
    ):
        trial = resuming.activated_late(position, opening, [space], purpose) if action and not marked else position
        spaces[shape] = ends(trial, space, units) if isinstance(trial, Position) else 0
        possible |= isinstance(trial, Position)
        paid = trial.action.paid.get(space) if isinstance(trial, Position) and trial.action else None
        charges = questions.activation_charges(without_action(opening), space, purpose)
        if charges:
            costs.append(f"{purpose} {sum(item.ops for item in charges) if paid is None else paid} OPS")
    if marked or not costs:
        return Reach(spaces, f"activated to {marked}" if marked else "cannot be activated")
    return Reach(spaces, ", ".join(costs) + ("" if possible else " (not in this action)"))
