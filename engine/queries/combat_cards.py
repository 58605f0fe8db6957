"""The cards that each side could use in an attack that is being planned."""

from typing import NamedTuple

from engine.facts.cards import Card, Timing
from engine.model.orders import Attack, Purpose
from engine.model.position import Position
from engine.queries.questions import check, with_activations
from engine.rules.combat.cards import usable
from engine.rules.combat.flank import flank_refusal
from engine.rules.combat.procedure import declare
from engine.rules.draft import Draft


class UsableCards(NamedTuple):
    attacker: list[Card]
    defender: list[Card]


def usable_cards(position: Position, order: Attack) -> UsableCards:
    """Lists each side's usable cards, judging each as if no other were played. An illegal attack has none."""
    declared = Attack(order.target, order.attackers, False, by=order.by)
    if not check(position, declared).legal:
        return UsableCards([], [])
    side = next(iter(order.attackers.values()))[0].side
    acting, _ = with_activations(position, side, list(order.attackers), Purpose.ATTACK)
    combat = declare(Draft(acting), declared)
    may_flank = flank_refusal(combat, trench_aside=True) is None
    attacking = [card for card in usable(combat, combat.attacker) if may_flank or card.timing is not Timing.FLANK]
    return UsableCards(attacking, usable(combat, combat.defender))
