"""What may come next, for a client that knows no rule. Each list is filtered by the function that judges the order."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from engine.facts.cards import AP_ENTRENCH, CP_ENTRENCH, WAR_IN_AFRICA, Card
from engine.facts.sides import ENEMY, SIDES, Side
from engine.facts.spaces import Space, spaces_in
from engine.facts.tables import ACTION_ROUNDS
from engine.facts.units import Stack
from engine.model import orders as o
from engine.model.action import Action
from engine.model.orders import VERBS, Order, Purpose, Use
from engine.model.outcome import Status
from engine.model.position import Phase, Position
from engine.queries.questions import attack_groups, attacks, can_redeploy, moves
from engine.rules import replacements
from engine.rules.activation import activation_refusal, mark_allowed
from engine.rules.combat.declare import LONDON
from engine.rules.deck import could_hold
from engine.rules.draw import Refill, discard_refusal, refill
from engine.rules.events import choices as picks
from engine.rules.events.reinforcements import open_places
from engine.rules.pending import pending
from engine.rules.plays import CARD_USES, use_refusal
from engine.rules.sieges import awaiting_a_roll
from engine.rules.stacking import removal_refusal
from engine.rules.trenches import entrench_refusal
from engine.rules.turn import side_to_play
from engine.teams.paths.hands import has_teams
from engine.teams.paths.offers import offers
from engine.teams.paths.play import apply


class Next(NamedTuple):
    """One kind of order that may come now."""

    do: str
    side: Side | None  # who gives it
    orders: list[Order]  # ready to send, but for dice; none for a move, attack or SR
    units: Mapping[Space, Stack] = {}  # for a move, attack or SR: the units that may make it
    discardable: tuple[Card, ...] = ()  # for a draw
    refill: Refill | None = None  # for a draw with no discards
    seats: tuple[str, ...] = ()  # in team play, any one of these gives it


class Choices(NamedTuple):
    plays: dict[Card, list[Use]]
    next: list[Next]
    no_target: tuple[Space, ...] = ()  # these may be activated to attack (9.2.5), but have nothing to attack


def _in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.number)


def _kinds(side: Side | None, orders: Iterable[Order]) -> list[Next]:
    by_verb: dict[str, list[Order]] = {}
    for order in orders:
        by_verb.setdefault(VERBS[type(order)], []).append(order)
    return [Next(verb, side, group) for verb, group in by_verb.items()]


def _openings(position: Position) -> Choices:
    side = side_to_play(position)
    if len(position.actions[side]) >= ACTION_ROUNDS:
        return Choices({}, [])
    held = could_hold(position, side)
    plays = {
        card: [use for use in CARD_USES if card in held and use_refusal(position, side, use, card) is None]
        for card in _in_order(position.cards[side].hand or held)
    }
    orders: list[Order] = [o.Play(use, card) for card, uses in plays.items() for use in uses]
    for use, order in ((Use.ONE_OP, o.Play(Use.ONE_OP)), (Use.PEACE, o.OfferPeace())):
        if use_refusal(position, side, use, None) is None:
            orders.append(order)
    return Choices(plays, _kinds(side, orders))


def _operations(position: Position, action: Action) -> Iterator[Order]:
    for space in spaces_in(position.occupied(action.side)):
        yield from (o.Activate(space, p) for p in Purpose if activation_refusal(position, action, space, p) is None)
    if pending(position):
        return
    for space, stack in action.ready.items():
        yield from (o.Entrench(u, space) for u in stack if entrench_refusal(position, action, space, u) is None)


def event_picks(position: Position, action: Action) -> Iterator[Order]:
    for unit in dict.fromkeys(action.unplaced):
        yield from (o.Place(unit, space) for space in spaces_in(open_places(position, action, unit)))
    yield from (o.Flip(unit, space) for space, unit in picks.flippable(position, action.event, action.steps))
    if action.steps and action.event in (CP_ENTRENCH, AP_ENTRENCH):
        yield from map(o.Dig, spaces_in(picks.diggable(position, action.side)))


def _may_attack(position: Position, space: Space, stack: Stack) -> Stack:
    """Returns the activated units that could take part in some attack. In London they need a partner (12.1.10).

    In London they need a partner (12.1.10).
    """
    if space is LONDON:
        groups = [group.attackers for target in space.lines for group in attack_groups(position, target)]
        return tuple(unit for unit in stack if any(unit in group.get(space, ()) for group in groups))
    return tuple(unit for unit in stack if attacks(position, space, (unit,)))


def _has_target(position: Position, space: Space) -> bool:
    """Says whether a space would have something to attack if it were activated now. London is tried with a partner."""
    partners = {there for target in space.lines for there in target.lines} if space is LONDON else {space}
    for partner in partners:
        trial = position.copy()
        assert trial.action is not None
        for one in (space, partner):
            if activation_refusal(trial, trial.action, one, Purpose.ATTACK) is None:
                mark_allowed(trial, trial.action, one, Purpose.ATTACK)
        if _may_attack(trial, space, trial.action.ready.get(space, ())):
            return True
    return False


def _without_target(position: Position, kinds: list[Next]) -> tuple[Space, ...]:
    offered = (order for kind in kinds for order in kind.orders if isinstance(order, o.Activate))
    return tuple(one.space for one in offered if one.purpose is Purpose.ATTACK and not _has_target(position, one.space))


def _who_may_act(position: Position, action: Action) -> Iterator[Next]:
    able: dict[str, dict[Space, Stack]] = {"move": {}, "attack": {}, "sr": {}}
    for space, stack in action.ready.items():
        if action.activated.get(space) is Purpose.ATTACK:
            able["attack"][space] = _may_attack(position, space, stack)
        else:
            able["move"][space] = tuple(unit for unit in stack if moves(position, space, (unit,)))
    if action.use is Use.SR:
        for space, unit in picks.units_in_play(position):
            if can_redeploy(position, space, unit):
                able["sr"][space] = (*able["sr"].get(space, ()), unit)
    for verb, units in able.items():
        if any(units.values()):
            yield Next(verb, action.side, [], {space: stack for space, stack in units.items() if stack})


def _mid_action(position: Position, action: Action) -> list[Next]:
    orders = [*(_operations(position, action) if action.stage else ()), *event_picks(position, action)]
    kinds = [*_kinds(action.side, orders), *_who_may_act(position, action)]
    closer = action.side
    if action.steps and action.event is WAR_IN_AFRICA:
        closer = ENEMY[action.side]
        kinds += _kinds(closer, (o.Remove(unit, space) for space, unit in picks.corps_for_africa(position)))
    return kinds + _kinds(closer, [o.End()] if apply(position, [o.End()], free=True).status is Status.LEGAL else [])


def spending(position: Position) -> Iterator[Order]:
    for space, unit in picks.units_in_play(position):
        if unit.is_reduced and replacements.flip_refusal(position, unit, space) is None:
            yield o.Flip(unit, space)
    for counter in dict.fromkeys(position.eliminated):
        if counter.side is position.active and position.rp.get(counter.rp_pool or ""):
            for space in spaces_in(replacements.rebuilding_places(position, counter)):
                faces = (counter.reduced, counter.full)
                yield from (o.Rebuild(u, space) for u in faces if not replacements.rebuild_refusal(position, u, space))
    yield o.End()


def _draws(position: Position) -> Iterator[Next]:
    for side in SIDES:
        if position.active in (None, side):
            spare = [
                card for card in _in_order(could_hold(position, side)) if not discard_refusal(position, side, card)
            ]
            yield Next("draw", side, [o.Draw(side)], discardable=tuple(spare), refill=refill(position, side))


def _overstacks(position: Position) -> Iterator[Next]:
    """Offers the removals that clear an overstack which the action under way did not make (10.1.3)."""
    for space, stack in position.units.items():
        if removal_refusal(position, space) is None:
            yield from _kinds(ENEMY[stack[0].side], (o.Remove(unit, space) for unit in dict.fromkeys(stack)))


def choices(position: Position) -> Choices:
    phase = position.phase
    plays: dict[Card, list[Use]] = {}
    if phase is Phase.OVER:
        return Choices({}, [])
    if phase is Phase.MANDATES:
        kinds = _kinds(None, [o.Mandates()])
    elif phase is Phase.SIEGE:
        sieges: list[Order] = [o.Siege(space) for space in spaces_in(awaiting_a_roll(position))]
        kinds = _kinds(None, sieges or [o.End()])
    elif phase is Phase.REPLACEMENT:
        kinds = _kinds(side_to_play(position), spending(position))
    elif phase is Phase.DRAW:
        kinds = list(_draws(position))
    elif position.action:
        kinds = _mid_action(position, position.action)
    else:
        plays, kinds, _ = _openings(position)
    kinds += _overstacks(position)
    if has_teams(position):
        kinds = [k._replace(**offer._asdict()) for k in kinds for offer in offers(position, k.do, k.orders, k.units)]
    return Choices(plays, kinds, _without_target(position, kinds))


def told_to(side: Side, found: Choices) -> Choices:
    """Leaves out the other side's choices of cards, which for a hidden hand would list all that it might hold."""
    kinds = [kind if kind.side in (None, side) else _naming_no_card(kind) for kind in found.next]
    return found._replace(plays={card: uses for card, uses in found.plays.items() if card.side is side}, next=kinds)


def _naming_no_card(kind: Next) -> Next:
    orders = [order for order in kind.orders if not (isinstance(order, o.Play) and order.card)]
    return kind._replace(orders=orders, discardable=(), refill=None)
