"""What stands behind an attack's odds: each side's fire item by item, who fires first, and the flank attempt."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from engine.facts.cards import Card, Timing
from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Mask, Space
from engine.facts.tables import FLANK_SUCCEEDS_ON
from engine.facts.units import Stack
from engine.model.orders import OPEN, Attack, Flank, Purpose
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.queries.odds import assumed_losses
from engine.queries.questions import with_activations
from engine.rules.combat import procedure
from engine.rules.combat.fire import Volley, volley
from engine.rules.combat.flank import flank_drm, flank_refusal, flank_threats, is_automatic
from engine.rules.combat.losses import inflict
from engine.rules.combat.state import Combat
from engine.rules.dice import FACES
from engine.rules.draft import Draft


class FireChange(StrEnum):
    """What a card does to the fire, other than to its die. Each is named as the field of the card's `Modifier`."""

    CANCELS_TRENCH = "cancels_trench"
    CANCELS_TRENCH_SHIFTS = "cancels_trench_shifts"
    COUNTS_AS_TRENCH = "counts_as_trench"
    ARMY_TABLE = "army_table"
    FIRES_FIRST = "fires_first"
    FLANK_SUCCEEDS = "flank_succeeds"


class Shot(NamedTuple):
    """A volley, and those who fire it."""

    units: Stack
    fort: int
    volley: Volley


class ReturnFire(NamedTuple):
    """How a side fires after it has taken the losses that the odds assume."""

    rolls: list[int]  # the dice of the other side that lead to it
    shot: Shot | None  # None if nothing is left to fire


class Fire(NamedTuple):
    shot: Shot  # before any loss
    changes: list[tuple[Card, FireChange]]  # by this side's cards
    returned: list[ReturnFire]  # empty if no way of making the attack has this side fire second


class FlankRoll(NamedTuple):
    modifier: int
    needs: int  # the lowest die that succeeds
    spaces: dict[Space, Mask]  # each attacking space but the pin, and the enemy-held neighbours that deny it its +1


class Firing(NamedTuple):
    fire: dict[Side, Fire]  # the attacker's first; none if a card calls the attack off
    no_flank: Violation | None
    flank_roll: FlankRoll | None  # None if there is no roll


def _shot(combat: Combat, side: Side) -> Shot | None:
    fighters = combat.fighters[side]
    fired = volley(combat, side, fighters)
    return fired and Shot(tuple(one.unit for one in fighters), combat.fort if side is combat.defender else 0, fired)


def _changes(combat: Combat, side: Side) -> list[tuple[Card, FireChange]]:
    """Lists what the side's cards change. Cancelling a trench changes nothing where there is none."""
    has_trench = combat.dug_in or any(modifier.counts_as_trench for modifier in combat.modifiers[combat.defender])
    idle = () if has_trench else (FireChange.CANCELS_TRENCH, FireChange.CANCELS_TRENCH_SHIFTS)
    cards, changes = combat.cards[side], [change for change in FireChange if change not in idle]
    return [(card, change) for card in cards if card.modifier for change in changes if getattr(card.modifier, change)]


def _returned(prepared: Callable[[], Combat], side: Side, incoming: Volley) -> list[ReturnFire]:
    """Works out the side's fire after each Loss Number that the other could inflict first."""
    cases: list[ReturnFire] = []
    for number in dict.fromkeys(map(incoming.loss_number, FACES)):
        combat = prepared()
        combat.fired.append(ENEMY[side])
        combat.loss_numbers[side] = number
        inflict(combat, side, assumed_losses(combat, side))
        rolls, shot = [roll for roll in FACES if incoming.loss_number(roll) == number], _shot(combat, side)
        if cases and cases[-1].shot == shot:
            cases[-1].rolls.extend(rolls)
        else:
            cases.append(ReturnFire(rolls, shot))
    return cases


def _flank_roll(combat: Combat, pin: Space) -> FlankRoll:
    modifier, others = flank_drm(combat, pin), (space for space in combat.order.attackers if space is not pin)
    needs = max(FACES[0], FLANK_SUCCEEDS_ON - modifier)
    return FlankRoll(modifier, needs, {space: flank_threats(combat, space) for space in others})


def firing(position: Position, order: Attack, pin: Space | None) -> Firing:
    """Works out both sides' fire for a legal attack. `pin` is the pinning space, if a flank attempt may be made."""
    attacker = next(iter(order.attackers.values()))[0].side
    acting, _ = with_activations(position, attacker, list(order.attackers), Purpose.ATTACK)
    given = (card for some in (order.trench_cards, order.attacker_cards) if some is not OPEN for card in some)
    own = tuple(card for card in dict.fromkeys(given) if pin or card.timing is not Timing.FLANK)

    def prepared(defender_plays: bool = True) -> Combat:
        defence = order.defender_cards if defender_plays and order.defender_cards is not OPEN else ()
        bare = Attack(order.target, order.attackers, False, attacker_cards=own, defender_cards=defence)
        combat = procedure.declare(Draft(acting), bare._replace(flank=Flank(pin, FACES[0]) if pin else None))
        procedure.prepare(combat)
        return combat

    before_flank, combat = prepared(defender_plays=False), prepared()
    roll = _flank_roll(before_flank, pin) if pin and not is_automatic(before_flank) else None
    sides = () if procedure.called_off(combat) else (attacker, combat.defender)
    shots = {side: shot for side in sides if (shot := _shot(combat, side))}
    may_be_second = {
        attacker: roll is not None and roll.needs > FACES[0],
        combat.defender: pin is not None or any(modifier.fires_first for modifier in combat.modifiers[attacker]),
    }
    fire = {}
    for side, shot in shots.items():
        incoming = shots.get(ENEMY[side]) if may_be_second[side] else None
        fire[side] = Fire(shot, _changes(combat, side), _returned(prepared, side, incoming.volley) if incoming else [])
    return Firing(fire, None if pin else flank_refusal(before_flank), roll)
