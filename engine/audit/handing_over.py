"""Hands play that the audit has read over to a table that enforces the rules, in mid-action or even in mid-combat."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from engine.audit.combat.progress import FittedCombat
from engine.audit.combat.tell_combat import undecided
from engine.audit.owed import Debt
from engine.audit.reading import Reading
from engine.audit.report import Report
from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.model.action import Stage
from engine.model.orders import OPEN, Attack, End, Flank, Flip, Move, Order, Play
from engine.model.position import Position
from engine.model.verdicts import Illegal
from engine.play.game import Begun, Game, Leg
from engine.play.gestures import Drag, Step
from engine.play.making import made, with_the_next_attack
from engine.play.scene import Scene, scene_of
from engine.play.showing import board_of, changes
from engine.rules.activation import mark_allowed
from engine.rules.dice import Seed
from engine.table.gestures import Shift

Hands = Mapping[Side, frozenset[Card]]
_MOST_STEPS = 200  # of one action's combats


def _cards_in(order: Order) -> Iterator[Card]:
    if isinstance(order, Play) and order.card:
        yield order.card
    elif isinstance(order, Attack):
        played = (order.attacker_cards, order.defender_cards)
        yield from (card for cards in played if cards is not OPEN for card in cards if card.combat)


def _with_hands(position: Position, hands: Hands, to_come: Sequence[Order]) -> Position:
    """Gives the sides the hands that they hold now, and the cards that these orders are yet to take from them."""
    position = position.copy()
    for side, hand in hands.items():
        piles = position.cards[side]
        played = {card for order in to_come for card in _cards_in(order) if card.side is side} - piles.face_up
        position.set_piles(side, piles._replace(hand=hand | played, hand_size=None))
    return position


def _as_far_as_shown(fight: FittedCombat, reading: Reading) -> Attack:
    """Returns the attack without the dice and choices that only stood in for those that are still to come."""
    order, attacker = fight.order, reading.side
    if not fight.unfinished:  # nothing is owed, but after the last combat more units may yet advance
        return order._replace(advance=OPEN) if fight is reading.fights[-1] else order
    flank_die, attackers_die, defenders_die = fight.dice or (None, None, None)
    if fight.dice is None and fight.shows:  # the dice are kept elsewhere, so those that give these losses must serve
        return undecided(order)
    owes_losses = (Debt.LOSSES, attacker, order.target) in [(one.kind, one.side, one.target) for one in reading.owed]
    order = undecided(order, ["attacker_losses"] if defenders_die and not owes_losses else [])
    order = order._replace(
        attacker_roll=attackers_die and order.attacker_roll, defender_roll=defenders_die and order.defender_roll
    )
    if attackers_die or defenders_die:
        return order
    flank = order.flank if flank_die else Flank(order.flank.pin) if isinstance(order.flank, Flank) else OPEN
    attacker_cards, defender_cards = order.attacker_cards or OPEN, order.defender_cards or OPEN
    return order._replace(flank=flank, trench_cards=OPEN, attacker_cards=attacker_cards, defender_cards=defender_cards)


def _steps_towards(scene: Scene, shown: Position) -> Iterator[Step]:
    for shift in changes(board_of(scene), (), shown):
        if isinstance(shift, Shift) and isinstance(shift.origin, Space):
            if shift.face.is_reduced and not shift.unit.is_reduced:
                yield Flip(shift.unit, shift.origin)
            if shift.end is not shift.origin:
                yield Drag((shift.unit,), shift.origin, shift.end)


def _one_step_on(scene: Scene, shown: Position) -> Scene | None:
    for step in _steps_towards(scene, shown):
        with suppress(Illegal):
            return made(scene, step)
    return None


def _with_later_activations(before: Position, shown: Position) -> Position:
    """The audit activates a space only as it comes to its combat, but by the rules all were activated at the start."""
    position = before.copy()
    if position.action and shown.action:
        for space, purpose in shown.action.activated.items():
            if space not in position.action.activated and space in position.units:
                mark_allowed(position, position.action, space, purpose)
        position.action.points = shown.action.points
    return position


def _in_a_combat(reading: Reading, shown: Position, hands: Hands, seed: Seed | None) -> Scene:
    """Fights again from the first combat that is unfinished, and makes the steps that the table already shows."""
    first = next((n for n, fight in enumerate(reading.fights) if fight.unfinished), len(reading.fights) - 1)
    orders = [_as_far_as_shown(fight, reading) for fight in reading.fights[first:]]
    position = _with_hands(_with_later_activations(reading.fights[first].before, shown), hands, orders)
    scene = scene_of(Game(position, seed, in_hand=Begun(orders[0]), queued=tuple(orders[1:])))
    for _ in range(_MOST_STEPS):
        if scene.game.queued and not scene.fight:
            scene = with_the_next_attack(scene)
        elif scene.fight and (further := _one_step_on(scene, shown)):
            scene = further
        else:
            break
    return scene


def _in_mid_move(reading: Reading, hands: Hands, seed: Seed | None) -> Scene:
    """Plays the action again from its start, so that a space may still be activated and a unit may go on."""
    orders = [order for order in reading.orders if not isinstance(order, End)]
    deeds = tuple(Leg(order.units, order.path, onward=False) if isinstance(order, Move) else order for order in orders)
    return scene_of(Game(_with_hands(reading.start, hands, orders), seed, deeds))


def _has_the_units_of(scene: Scene, shown: Position) -> bool:
    return not any(isinstance(change, Shift) for change in changes(board_of(scene), (), shown))


def scene_after(report: Report, hands: Hands, seed: Seed | None) -> Scene:
    """Returns the scene from which play goes on where the audit's stops."""
    reading, shown = report.under_way, report.position
    with suppress(Illegal):  # play that broke a rule cannot be made again, and goes on from the board as it lies
        if reading and reading.fights:
            scene = _in_a_combat(reading, shown, hands, seed)
            if any(fight.unfinished for fight in reading.fights) or (scene.fight and _has_the_units_of(scene, shown)):
                return scene
        elif reading and reading.card and shown.action and shown.action.moved_from:
            scene = _in_mid_move(reading, hands, seed)
            if _has_the_units_of(scene, shown):
                return scene
    position = _with_hands(shown, hands, [])
    if position.action and position.action.moved_from and position.action.stage is Stage.ACTIVATE:
        position.action.stage = Stage.MOVE  # or a unit that has moved could be activated again where it now is
    return scene_of(Game(position, seed))
