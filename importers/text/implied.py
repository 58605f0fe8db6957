"""What players leave unsaid when they post their moves: activations, ends of actions, and choices that they decline."""

from typing import NamedTuple

from engine.facts.sides import AP, CP, SIDE_NAMES, SIDES, Side
from engine.facts.spaces import Space, spaces_in
from engine.facts.tables import ACTION_ROUNDS
from engine.facts.units import Stack, without
from engine.game import Outcome, Status, apply
from engine.model import orders as o
from engine.model.position import Phase, Position
from engine.rules.sieges import awaiting_a_roll
from engine.rules.turn import side_to_play
from importers.text.words import NotUnderstood

_MOST_UNSAID = 6  # an action's end, both replacement segments, both draws and the mandates


class TypedOrder(NamedTuple):
    order: o.Order
    line: int


def declined(order: o.Order, field: str, play_goes_on: bool) -> o.Order | None:
    """Declines a choice that the order has passed over, or returns None if it is one that is still awaited."""
    if not isinstance(order, o.Attack):
        return None
    if play_goes_on or order.attacker_roll or order.defender_roll:
        match field:
            case "great_retreat":
                return order._replace(great_retreat=False)
            case "flank":
                return order._replace(flank=None)
            case "cards.trench" | "cards.attacker" if order.attacker_cards is o.OPEN:
                return order._replace(attacker_cards=())
            case "cards.defender":
                return order._replace(defender_cards=())
    if field == "hold" and (play_goes_on or order.retreat is not o.OPEN):
        return order._replace(hold=None)
    return order._replace(advance=()) if field == "advance" and play_goes_on else None


def with_order(start: Position, entries: list[TypedOrder], outcome: Outcome, new: TypedOrder) -> list[TypedOrder]:
    """Adds an order, and all that it takes for granted, to those that led from `start` to the `outcome`."""
    position, order, line = outcome.position, new.order, new.line
    if isinstance(order, o.Move) and (attack := _as_attack(position, order)):
        last = entries[-1].order if entries else None
        if isinstance(last, o.Attack) and last == o.Attack(attack.target, last.attackers, by=last.by):
            entries, ((space, units),) = entries[:-1], attack.attackers.items()
            attack = attack._replace(attackers={**last.attackers, space: last.attackers.get(space, ()) + units})
        order = attack
    elif outcome.needs:
        return [*entries, new]
    for _ in range(_MOST_UNSAID):
        if (unsaid := _comes_first(position, order)) is None:
            break
        entries, step = [*entries, TypedOrder(unsaid, entries[-1].line if entries else line)], apply(position, [unsaid])
        if step.status is not Status.LEGAL:
            return [*entries, new]
        position = step.position
    _require_its_card(position, order)
    if isinstance(order, o.Draw) and order.cards is o.OPEN:
        order = order._replace(cards=None)
    if isinstance(order, o.Activate):
        return _activated(entries, [new])
    if isinstance(order, o.Move) and (longer := _gone_on(start, entries, outcome, TypedOrder(order, line))):
        return longer
    action = position.action
    needed = _activations(order) if action and action.stage else []
    missing = [one for one in needed if action and one.space not in action.activated and one.space in start.units]
    return [*_activated(entries, [TypedOrder(one, line) for one in missing]), TypedOrder(order, line)]


def _as_attack(position: Position, move: o.Move) -> o.Attack | None:
    """`GE1 Liege-Sedan` is an attack if the enemy is in Sedan."""
    if len(move.path) == 2 and any(unit.side is not move.units[0].side for unit in position.stack(move.path[1])):
        return o.Attack(move.path[1], {move.path[0]: move.units}, by=move.by)
    return None


def _comes_first(position: Position, order: o.Order) -> o.Order | None:
    """Returns an order that must come before this one. A die is never made up: its order is left waiting for it."""
    begins, action = isinstance(order, o.Play | o.OfferPeace), position.action
    of_next_turn = begins or isinstance(order, o.Mandates)
    spends = isinstance(order, o.Rebuild | o.Flip)
    if action:
        is_later = of_next_turn or isinstance(order, o.Siege | o.Draw) or (spends and not action.event)
        is_last = action.side is AP and position.round == ACTION_ROUNDS and spends and not action.steps
        return o.End() if is_later or is_last else None
    if position.phase is Phase.SIEGE and not isinstance(order, o.Siege | o.End | o.Remove):
        forts = awaiting_a_roll(position)
        return o.Siege(next(spaces_in(forts))) if forts else o.End()
    if position.phase is Phase.REPLACEMENT:
        is_of_cp = isinstance(order, o.Rebuild | o.Flip) and order.unit.side is CP and side_to_play(position) is AP
        return o.End() if of_next_turn or is_of_cp or isinstance(order, o.Draw) else None
    if position.phase is Phase.DRAW and of_next_turn:
        return o.Draw(position.active or CP, cards=None)
    return o.Mandates() if position.phase is Phase.MANDATES and begins else None


def _side_of(order: o.Order) -> Side | None:
    match order:
        case o.Move(units):
            return units[0].side
        case o.Attack(_, attackers):
            return next(iter(attackers.values()))[0].side
        case o.Entrench(unit) | o.Redeploy(unit):
            return unit.side
    return None


def _require_its_card(position: Position, order: o.Order) -> None:
    """A card that is not named may have been played all the same, so the orders under it break no rule for certain."""
    side = _side_of(order)
    if side and position.phase is not Phase.OVER and not (position.action and position.action.side is side):
        raise NotUnderstood(f"No line before this says which card {SIDE_NAMES[side]} play, as in 'Sud Army for OPS'.")
    named = [side for side in SIDES if order.by == (side,)]
    if isinstance(order, o.Play | o.OfferPeace) and named and named[0] is not side_to_play(position):
        raise NotUnderstood(f"An action of {SIDE_NAMES[side_to_play(position)]} is missing before this line.")


def _activations(order: o.Order) -> list[o.Activate]:
    if isinstance(order, o.Attack):
        return [o.Activate(space, o.Purpose.ATTACK, order.by) for space in order.attackers]
    if isinstance(order, o.Move | o.Entrench):
        return [o.Activate(order.path[0] if isinstance(order, o.Move) else order.space, o.Purpose.MOVE, order.by)]
    return []


def _activated(entries: list[TypedOrder], activations: list[TypedOrder]) -> list[TypedOrder]:
    """Puts activations before the action's first move or attack, since players list them in any order or not at all."""
    acts = [isinstance(entry.order, o.Move | o.Entrench | o.Attack) for entry in entries]
    begun = max((at for at, entry in enumerate(entries) if isinstance(entry.order, o.Play)), default=0)
    first = acts.index(True, begun) if any(acts[begun:]) else len(entries)
    return [*entries[:first], *activations, *entries[first:]]


def _gone_on(start: Position, entries: list[TypedOrder], outcome: Outcome, new: TypedOrder) -> list[TypedOrder] | None:
    """Lengthens the moves of the stack that moved last, if the new move is of units that those brought to its start."""
    leg = new.order
    assert isinstance(leg, o.Move)
    here = leg.path[0]
    if not without(leg.units, _unmoved(start, outcome, here)):
        return None
    wanted, moves = leg.units, list(entries)
    longer: list[TypedOrder] = []
    last = outcome.orders[-1] if outcome.orders else None
    for at in range(len(entries) - 1, -1, -1):
        move = outcome.orders[at]
        if not (isinstance(move, o.Move) and isinstance(last, o.Move) and move.path[0] is last.path[0]):
            break
        if move.path[-1] is here and (staying := without(move.units, wanted)) != move.units:
            going = without(move.units, staying)
            wanted = without(wanted, going)
            moves[at : at + 1] = [TypedOrder(move._replace(units=staying), entries[at].line)] if staying else []
            longer.append(TypedOrder(move._replace(units=going, path=move.path + leg.path[1:]), new.line))
    if not longer:
        return None
    if leg.to or wanted:
        raise NotUnderstood("Some of these units have begun to move already. Give each one's whole path on one line.")
    return moves + longer


def _unmoved(start: Position, outcome: Outcome, space: Space) -> Stack:
    left = [unit for one in outcome.orders if isinstance(one, o.Move) and one.path[0] is space for unit in one.units]
    return without(start.stack(space), left)
