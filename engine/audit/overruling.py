"""Taking the board as it stands when the rules say otherwise, so that one slip does not spoil all that follows.

Each function returns a new position.
"""

from collections.abc import Mapping

from engine.facts.cards import Card
from engine.facts.sides import CP, Side
from engine.facts.spaces import RESERVE, Mask, Space
from engine.facts.units import Stack, Unit, without
from engine.model.action import Action, Stage
from engine.model.orders import Purpose, Use
from engine.model.position import Position, Trench
from engine.rules.control import reconcile
from engine.rules.events.playing import gives_ops

_PLENTY_OF_POINTS = 99


def played(position: Position, side: Side, use: Use, card: Card | None) -> Position:
    """Begins an action whose play was refused. An event does nothing of its own."""
    position = position.copy()
    position.action = action = Action(side, use, card, as_event=use is Use.EVENT)
    if use in (Use.OPS, Use.ONE_OP) or (use is Use.EVENT and card and gives_ops(position, card)):
        action.points, action.stage = card.ops if card else 1, Stage.ACTIVATE
    elif use is Use.SR and card:
        action.points = card.sr
    if use is Use.EVENT and card:
        position.events = {**position.events, card: position.turn}
    return position


def activated(position: Position, space: Space, purpose: Purpose, unpaid: bool) -> Position:
    """`unpaid`: the points have run out, and are not counted from here on."""
    position = position.copy()
    action = position.action
    assert action is not None
    if space not in action.activated:
        action.activated = {**action.activated, space: purpose}
        action.ready = {**action.ready, space: position.stack(space)}
    action.points = _PLENTY_OF_POINTS if unpaid else action.points
    return position


def without_action(position: Position) -> Position:
    position = position.copy()
    position.action = None
    return position


def without_credit(position: Position) -> Position:
    """An action that was let go on unpaid has no points left."""
    if not position.action or position.action.points <= _PLENTY_OF_POINTS // 2:
        return position
    position = position.copy()
    assert position.action
    position.action.points = 0
    return position


def shifted(position: Position, unit: Unit, origin: Space | None, face: Unit, end: Space | None) -> Position:
    """None is off the map."""
    position = position.copy()
    if origin:
        position.lift(origin, unit)
    if end:
        position.put(end, face)
    if action := position.action:
        action.unplaced = without(action.unplaced, [unit] * (origin is None))
        action.unsettled &= ~((origin.bit if origin else 0) | (end.bit if end else 0))
        if origin:
            action.forget(origin, position.stack(origin))
    return position


def settled(position: Position) -> Position:
    """Lets overstacks and weak sieges stand."""
    position = position.copy()
    assert position.action
    position.action.unsettled = 0
    return position


def with_control(position: Position, spaces: Mask, cp_control: Mask) -> Position:
    """Those of the spaces that are empty, and have no fort standing, change hands as given."""
    before, position = position, position.copy()
    spaces &= ~position.cp_occupied & ~position.ap_occupied & ~position.forts
    position.cp_control = position.cp_control & ~spaces | cp_control & spaces
    return _scored(position, before)


def _scored(position: Position, before: Position) -> Position:
    """Moves the VP of a new position by the VP spaces that have changed hands since the one before."""
    now, then = (one.controlled(CP) & one.scenario.vp_spaces for one in (position, before))
    position.vp += now.bit_count() - then.bit_count()
    return position


def with_beachhead(position: Position, space: Space | None) -> Position:
    position = position.copy()
    position.beachhead = space
    return position


def with_control_for(position: Position, spaces: Mask, side: Side) -> Position:
    return with_control(position, spaces, spaces if side is CP else 0)


def with_trenches(position: Position, changes: Mapping[Space, Trench | None]) -> Position:
    position = position.copy()
    position.trenches = {space: trench for space, trench in {**position.trenches, **changes}.items() if trench}
    return position


def with_destroyed(position: Position, forts: Mask) -> Position:
    """Just these forts are destroyed, and control follows."""
    before, position = position, position.copy()
    position.destroyed = forts
    reconcile(position, position.besieged)
    return _scored(position, before)


def with_board(position: Position, stacks: Mapping[Space, Stack], eliminated: Stack, removed: Stack) -> Position:
    """The units as they lie, less those of neutrals. Control of the spaces that they hold follows them."""
    before, position = position, position.copy()

    def in_play(stack: Stack) -> Stack:
        return tuple(unit for unit in stack if position.in_play(unit.nation))

    for space in {space for space, _ in {**position.units, RESERVE: position.reserve}.items() ^ stacks.items()}:
        position.set_stack(space, in_play(stacks.get(space, ())))
    position.units = {space: position.units[space] for space in stacks if space in position.units}
    position.eliminated, position.removed = in_play(eliminated), in_play(removed)
    reconcile(position, position.besieged)
    return _scored(position, before)


def with_all_given_back(position: Position, start: Position) -> Position:
    """The board as it is, with the points, units and cards that the action had at `start`. Attacked spaces stay so."""
    position, action = position.copy(), position.action
    assert action and start.action
    position.action = fresh = start.action.copy()
    fresh.retreated, fresh.attacked = action.retreated, action.attacked
    position.cards, position.memo, position.events = start.cards, start.memo, start.events
    return position
