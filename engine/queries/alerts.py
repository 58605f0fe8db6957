"""Warns of things that are legal now, but will cost a player something unless he acts."""

from collections.abc import Iterator

from engine.facts.sides import AP, CP, SIDE_NAMES, SIDES
from engine.facts.spaces import LAND_OF, WESTERN_FRONT, spaces_in
from engine.facts.tables import ACTION_ROUNDS, AUTOMATIC_VICTORY
from engine.facts.units import Unit, listed
from engine.model.codes import Code
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation, fault
from engine.rules.attrition import run_attrition, spaces_lost, units_lost
from engine.rules.combat.steps import replacements_for
from engine.rules.draft import Draft
from engine.rules.mandates import mutiny, mutiny_front, owed
from engine.rules.war_status import vp_changes

WITHIN_REACH = 2
"""An automatic victory is within reach when the turn's end would leave the total this close to it, or past it."""


def _attrition(position: Position) -> Iterator[Violation]:
    for space, stack in units_lost(position).items():
        for_good = ", armies for good" if any(unit.army for unit in stack) else ""
        text = f"attrition would eliminate {listed(stack)} in {space}{for_good}"
        yield fault("14.3.5", Code.ATTRITION_UNITS, text, [space], stack)
    for side in SIDES:
        if spaces := list(spaces_in(spaces_lost(position, side) & ~LAND_OF["AR"])):  # nobody marks Arabia
            text = f"attrition would take {listed(spaces)} from {SIDE_NAMES[side]}"
            yield fault("14.3.6", Code.ATTRITION_SPACES, text, spaces)


def _mandates(position: Position) -> Iterator[Violation]:
    for side in SIDES:
        if mandate := owed(position, side):
            left = max(0, ACTION_ROUNDS - len(position.actions[side]))
            rounds = f"{left} round{'' if left == 1 else 's'}"
            text = f"{SIDE_NAMES[side]} still owe the {mandate} mandated offensive, with {rounds} left"
            yield fault("7.1.3", Code.MANDATE_UNMET, text)
    if mutiny(position):
        where = "France, Belgium or Germany" if mutiny_front(position) == WESTERN_FRONT else "any country"
        text = f"a French attack in {where} costs 1 VP this turn, unless stacked with US units"
        yield fault("7.1.8", Code.FRENCH_MUTINY, text)


def _unbacked_armies(position: Position) -> Iterator[Violation]:
    armies: dict[tuple[str, ...], list[Unit]] = {}
    for stack in position.units.values():
        for unit in stack:
            if unit.army and not replacements_for(unit, position.reserve):
                armies.setdefault(unit.replaced_by, []).append(unit)
    for corps, units in armies.items():
        text = (
            f"the Reserve Box has no {corps[0]} to replace {listed(units)}; an army lost without one is gone for good"
        )
        yield fault("12.4.4", Code.NO_REPLACEMENT_CORPS, text, units=units)


def _victory(position: Position) -> Iterator[Violation]:
    ending = Draft(position)
    if position.phase in (Phase.MANDATES, Phase.ACTION):  # by the Siege Phase, attrition is in the total
        run_attrition(ending)
    vp = ending.position.vp
    if position.phase in (Phase.MANDATES, Phase.ACTION, Phase.SIEGE):
        vp += sum(points for points, _ in vp_changes(ending.position))
    high, low = AUTOMATIC_VICTORY["cp_at_least"], AUTOMATIC_VICTORY["ap_at_most"]
    for side, goal, short in ((CP, high, high - max(vp, position.vp)), (AP, low, min(vp, position.vp) - low)):
        if short <= WITHIN_REACH:
            text = f"{SIDE_NAMES[side]} win outright at {goal} VP; it is {position.vp}, and {vp} if the turn ended now"
            yield fault("5.2", Code.VICTORY_WITHIN_REACH, text)


def alerts(position: Position) -> list[Violation]:
    if position.phase is Phase.OVER:
        return []
    return [*_attrition(position), *_mandates(position), *_unbacked_armies(position), *_victory(position)]
