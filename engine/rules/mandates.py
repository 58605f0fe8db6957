"""Chapter 7: mandated offensives."""

from collections.abc import Mapping

from engine.facts.cards import BOLSHEVIK_REVOLUTION, FRENCH_MUTINY, H_L_TAKE_COMMAND, HOFFMANN
from engine.facts.scenarios import Summary
from engine.facts.sides import AP, CP, ENEMY, SIDES, Side
from engine.facts.spaces import LAND_OF, MAP, WESTERN_FRONT, Mask, Space
from engine.facts.tables import MANDATE_BOXES, MANDATE_BY_ROLL
from engine.facts.units import Stack
from engine.model.game_effects import MandateMet, MandateRolled
from engine.model.orders import Mandates
from engine.model.position import Phase, Position
from engine.rules.capitals import capitals
from engine.rules.draft import Draft
from engine.rules.supply import network

_LAPSES_WITH = {"GE": H_L_TAKE_COMMAND, "RU": BOLSHEVIK_REVOLUTION}  # 7.1.10, 7.1.11
_WESTERN_TARGETS = {"BR": {"GE"}, "FR": {"GE"}, "GE": {"US", "BR", "BE", "FR"}}  # 7.1.4, 7.1.5


def _capital_taken(position: Position, nation: str, side: Side) -> bool:
    seats = capitals(nation)
    return bool(seats) and seats & position.controlled(ENEMY[side]) == seats


def lapsed(position: Position, mandate: str | None) -> bool:
    return mandate in _LAPSES_WITH and _LAPSES_WITH[mandate] in position.events


def mandate_for(position: Position, side: Side, roll: int) -> str | None:
    if side is CP and HOFFMANN in position.events:
        roll = min(roll + 1, 6)
    boxes = MANDATE_BOXES[side]
    mandate = MANDATE_BY_ROLL[side][roll - 1]
    if mandate == "BR" and position.turn == 1 and position.scenario.historical_rules:
        mandate = "FR"
    while mandate and position.at_war(mandate[:2]) and _capital_taken(position, mandate[:2], side):
        mandate = boxes[boxes.index(mandate) + 1]
    if mandate == "AH_IT" and (not position.at_war("IT") or _capital_taken(position, "IT", AP)):
        return "AH"
    return mandate if mandate and position.at_war(mandate) and not lapsed(position, mandate) else None


def roll_mandates(draft: Draft, order: Mandates) -> Mandates:
    position = draft.position
    given = {CP: order.cp_roll, AP: order.ap_roll}
    rolls = {side: draft.roll(given[side], f"rolls.{side}", side, "mandate") for side in SIDES}
    position.mandates = {side: mandate_for(position, side, rolls[side]) for side in SIDES}
    position.phase, position.active = Phase.ACTION, CP
    for side in SIDES:
        draft.tell(MandateRolled(position.turn, side, rolls[side], position.mandates[side]))
    return order._replace(cp_roll=rolls[CP], ap_roll=rolls[AP])


def mutiny(position: Position) -> bool:
    """Says whether the French Mutiny reverses this turn's French mandate (7.1.8)."""
    return position.mandates[AP] == "FR" and FRENCH_MUTINY in position.events


def mutiny_front(position: Position) -> Mask:
    """Returns the targets that mutinous French units pay a VP to attack (7.1.8)."""
    return MAP if position.follows(Summary.FRENCH_MUTINY) else WESTERN_FRONT


def _on_the_italian_front(position: Position, target: Space, defenders: Stack) -> bool:
    """Says whether the target is in Italy, holds Italians, or has no supply line but through Italy (7.1.6)."""
    if target.nation == "IT" or any(unit.nation == "IT" for unit in defenders):
        return True
    lines, without_italy = network(position, AP), network(position, AP, lost=LAND_OF["IT"])
    return any(lines.supplies(unit, target) and not without_italy.supplies(unit, target) for unit in defenders)


def meets(position: Position, mandate: str, target: Space, attackers: Mapping[Space, Stack]) -> bool:
    defenders = tuple(
        unit for unit in position.stack(target) if unit.side is not next(iter(attackers.values()))[0].side
    )
    if not defenders or not any(unit.nation == mandate[:2] for stack in attackers.values() for unit in stack):
        return False
    if mandate == "GE" and position.follows(Summary.GERMAN_MANDATE):
        return bool(target.bit & WESTERN_FRONT)
    if mandate in _WESTERN_TARGETS:
        return bool(target.bit & WESTERN_FRONT) and any(unit.acts_as in _WESTERN_TARGETS[mandate] for unit in defenders)
    return mandate != "AH_IT" or _on_the_italian_front(position, target, defenders)


def note_attack(draft: Draft, side: Side, target: Space, attackers: Mapping[Space, Stack]) -> None:
    """Counts a declared attack towards the side's mandate, or scores it under the French Mutiny (7.1.3, 7.1.8)."""
    position = draft.position
    mandate = position.mandates[side]
    if mandate is None:
        return
    if side is AP and mutiny(position):
        if not target.bit & mutiny_front(position) or not any(
            any(unit.nation == "FR" for unit in units) and all(unit.nation != "US" for unit in position.stack(space))
            for space, units in attackers.items()
        ):
            return
        draft.score(1, "French units attack during the mutiny (7.1.8)")
    elif meets(position, mandate, target, attackers):
        draft.tell(MandateMet(side, mandate))
    else:
        return
    position.mandates = {**position.mandates, side: None}


def owed(position: Position, side: Side) -> str | None:
    """Returns the mandate that will cost the side a VP unless it is met."""
    mandate = position.mandates[side]
    return None if lapsed(position, mandate) or (side is AP and mutiny(position)) else mandate
