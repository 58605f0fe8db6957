"""What stands behind an attack's odds: each side's fire before any loss, and the flank attempt or the lack of one."""

from typing import NamedTuple

from engine.facts.cards import Timing
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.model.orders import OPEN, Attack, Flank, Purpose
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.queries.questions import with_activations
from engine.rules.combat import procedure
from engine.rules.combat.fire import Volley, volley
from engine.rules.combat.flank import flank_drm, flank_refusal, is_automatic
from engine.rules.combat.state import Combat
from engine.rules.dice import FACES
from engine.rules.draft import Draft


class Firing(NamedTuple):
    volleys: dict[Side, Volley]  # the attacker's first; none if a card calls the attack off
    no_flank: Violation | None
    flank_modifier: int | None  # None if there is no flank roll


def firing(position: Position, order: Attack, pin: Space | None) -> Firing:
    """Works out both sides' fire for a legal attack. `pin` is the pinning space, if a flank attempt may be made."""
    side = next(iter(order.attackers.values()))[0].side
    acting, _ = with_activations(position, side, list(order.attackers), Purpose.ATTACK)
    given = (card for some in (order.trench_cards, order.attacker_cards) if some is not OPEN for card in some)
    own = tuple(card for card in dict.fromkeys(given) if pin or card.timing is not Timing.FLANK)

    def prepared(defender_plays: bool) -> Combat:
        defence = order.defender_cards if defender_plays and order.defender_cards is not OPEN else ()
        bare = Attack(order.target, order.attackers, False, attacker_cards=own, defender_cards=defence)
        combat = procedure.declare(Draft(acting), bare._replace(flank=Flank(pin, FACES[0]) if pin else None))
        procedure.prepare(combat)
        return combat

    before_flank, combat = prepared(defender_plays=False), prepared(defender_plays=True)
    sides = () if procedure.called_off(combat) else (combat.attacker, combat.defender)
    return Firing(
        {side: shot for side in sides if (shot := volley(combat, side, combat.fighters[side]))},
        None if pin else flank_refusal(before_flank),
        flank_drm(before_flank, pin) if pin and not is_automatic(before_flank) else None,
    )
