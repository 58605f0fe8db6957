"""Fights a combat as far as its order goes, and keeps it where it stops, so that it can be asked a step at a time."""

from copy import copy
from typing import NamedTuple

from engine.facts.cards import Card
from engine.facts.sides import SIDES, Side
from engine.facts.units import Stack
from engine.model.codes import Code
from engine.model.orders import OPEN, Attack, Retreat
from engine.model.position import Position
from engine.model.verdicts import Illegal, Incomplete, Needs, enforce
from engine.play.game import Begun
from engine.rules.combat.hold import retreat_length
from engine.rules.combat.procedure import declare, resolve
from engine.rules.combat.retreat import Escape
from engine.rules.combat.state import Combat
from engine.rules.deck import could_hold, holding_refusal
from engine.rules.draft import Draft
from engine.teams.paths.hands import without_hand


class Fight(NamedTuple):
    """A combat that waits for a choice or a die."""

    before: Position
    begun: Begun
    combat: Combat
    needs: Needs

    @property
    def order(self) -> Attack:
        assert isinstance(self.begun.order, Attack)
        return self.begun.order

    def trial(self) -> Combat:
        """Returns a copy of the combat on a draft of its own, on which part of an answer can be carried out."""
        twin = copy(self.combat)
        twin.draft = Draft(self.combat.position)
        twin.position, twin.fighters = twin.draft.position, dict(twin.fighters)
        return twin


def cards_at_hand(position: Position, side: Side) -> frozenset[Card]:
    """Returns all that the side could bring to a combat: its hand, its kept cards and the action's own event."""
    event = position.action and position.action.event
    return could_hold(position, side) | position.cards[side].face_up | ({event} if event else set())


def _as_opponents_see_it(position: Position) -> Position:
    """Gives each side every card that it might hold, so that where a combat stops says nothing of either hand."""
    seen = position.copy()
    for side in SIDES:
        if (piles := position.cards[side]).hand is not None:
            seen.set_piles(side, piles._replace(hand=piles.hand | could_hold(without_hand(position, side), side)))
    return seen


def length_of_retreat(combat: Combat) -> int:
    return retreat_length(combat) if combat.fired else 1  # only the Great Retreat comes before the fire


def is_finished(entry: Retreat, combat: Combat) -> bool:
    return entry.eliminated or len(entry.path) == length_of_retreat(combat)


def still_to_retreat(combat: Combat, needs: Needs) -> Stack:
    plan = needs.options[0]
    assert isinstance(plan, tuple)
    return tuple(unit for entry in plan[combat.retreats_read :] for unit in entry.units)


def _run(position: Position, order: Attack, gone: tuple[Retreat, ...] | None) -> tuple[Combat, Needs | None]:
    """`gone` are retreats that count as a beginning. With them the rules do not list every way for the rest."""
    earlier = () if order.retreat is OPEN else order.retreat
    combat = declare(Draft(position), order if gone is None else order._replace(retreat=earlier + gone))
    needs = None
    try:
        resolve(combat)
    except Incomplete as stop:
        needs = stop.needs
    except Illegal as refusal:
        violation = refusal.violations[0]
        if gone is None or violation.code is not Code.MUST_RETREAT:
            raise
        needs = Needs("retreat", combat.defender, [(*earlier, *gone, Retreat(tuple(violation.units), ()))])
    if gone is not None:
        combat.order = combat.order._replace(retreat=order.retreat)
    return combat, needs


def _has_one_end(combat: Combat, units: Stack) -> bool:
    length = length_of_retreat(combat)
    escapes = (Escape(combat.position, unit, combat.target, length) for unit in units)
    return all(len({path[length - 1 :] for path in escape.paths()}) == 1 for escape in escapes)


def _as_far_as_it_goes(position: Position, order: Attack, begun: Begun) -> tuple[Combat, Needs | None]:
    combat, needs = _run(position, order, () if order.retreat is OPEN or begun.retreat is not None else None)
    if not needs or needs.field != "retreat":
        return combat, needs
    if begun.retreat is not None:
        gone = tuple(entry for entry in begun.retreat if is_finished(entry, combat))
        return _run(position, order, gone) if gone else (combat, needs)
    return _run(position, order, None) if _has_one_end(combat, still_to_retreat(combat, needs)) else (combat, needs)


def fight(position: Position, order: Attack, begun: Begun) -> Fight | Attack:
    """Returns the combat where it stops, or its whole order if it does not."""
    if order.attacker_cards is OPEN or order.defender_cards is OPEN:
        combat, needs = _as_far_as_it_goes(_as_opponents_see_it(position), order, begun)
        for side, cards in combat.cards.items():
            for card in (card for card in cards if card not in cards_at_hand(position, side)):
                enforce(holding_refusal(position, side, card, "12.2.6"))
    else:
        combat, needs = _as_far_as_it_goes(position, order, begun)
    return Fight(position, begun._replace(order=combat.order), combat, needs) if needs else combat.order
