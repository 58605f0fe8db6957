"""9.2: activating a space, and what it costs."""

from typing import NamedTuple

from engine.facts.cards import (
    ELEVENTH_ARMY,
    EVERYONE_INTO_BATTLE,
    FALKENHAYN,
    FALL_OF_THE_TSAR,
    GUNS_OF_AUGUST,
    MOLTKE,
    MOST_OPS,
    SUD_ARMY,
)
from engine.facts.sides import AP, CP, SIDE_NAMES
from engine.facts.spaces import Space, named
from engine.facts.tables import NAMED_SPACES
from engine.facts.units import Stack, Unit, listed, without
from engine.model.action import Action, Stage
from engine.model.codes import Code
from engine.model.game_effects import Activated
from engine.model.orders import Activate, Purpose
from engine.model.position import Position
from engine.model.verdicts import Violation, enforce, fault
from engine.rules.draft import Draft
from engine.rules.supply import network

_BELGIANS_AS_BRITISH = named(*NAMED_SPACES["belgians_activate_as_british"])
_MEF_COST = 3


class Charge(NamedTuple):
    """One item of an activation's cost."""

    ops: int
    rule: str
    reason: str


def _nationalities(space: Space, stack: Stack) -> set[str]:
    """Returns the nationalities for which an activation pays (9.2.3)."""
    nations = {unit.acts_as for unit in stack}
    if "BR" in nations and space.bit & _BELGIANS_AS_BRITISH:
        nations.discard("BE")
    if "FR" in nations and space.nation in ("FR", "GE"):
        nations.discard("US")
    return nations


def _by_nationality(space: Space, stack: Stack) -> list[Charge]:
    return [Charge(1, "9.2.3", f"{nation} units") for nation in sorted(_nationalities(space, stack))]


def _central_charges(position: Position, space: Space, stack: Stack, sud_army_used: bool) -> list[Charge]:
    events = position.events
    if MOLTKE in events and FALKENHAYN not in events and space.nation in ("FR", "BE"):
        return [Charge(1, MOLTKE.id, f"{unit}, under Moltke") for unit in stack]
    charges = _by_nationality(space, stack)
    if len(charges) == 1:
        return charges
    armies = [unit for unit in stack if unit.army]
    if ELEVENTH_ARMY in events and any(unit.counter == "GE11" for unit in armies):
        saving = min(len(armies), 2) - len(charges)
        return [*charges, Charge(saving, ELEVENTH_ARMY.id, "11th Army")] if saving else charges
    if SUD_ARMY in events and not sud_army_used:
        nations = [unit.nation for unit in stack]
        if nations.count("AH") == 1 and "GE" in nations and all(unit.nation == "AH" for unit in armies):
            charges.append(Charge(-1, SUD_ARMY.id, "Sud Army"))
    return charges


def _allied_charges(position: Position, space: Space, stack: Stack, purpose: Purpose) -> list[Charge]:
    charges = []
    if position.beachhead:
        lines = network(position, AP)
        ashore = [unit for unit in stack if lines.only_by_beachhead(unit, space)]
        charges = [Charge(_MEF_COST if u.army else 1, "9.2.7.1", f"{u}, supplied by the beachhead") for u in ashore]
        stack = without(stack, ashore)
    if stack and position.played_this_turn(EVERYONE_INTO_BATTLE) and space.nation in ("FR", "BE", "IT"):
        charges.append(Charge(1, EVERYONE_INTO_BATTLE.id, "all nations, under Everyone Into Battle"))
    else:
        charges += _by_nationality(space, stack)
    if purpose is Purpose.ATTACK and FALL_OF_THE_TSAR in position.events:
        russians = [unit for unit in stack if unit.nation == "RU"]
        charges += [Charge(1, "9.2.2", f"{unit}, after Fall of the Tsar") for unit in russians[1:]]
    return charges


def charges_for(position: Position, space: Space, purpose: Purpose, sud_army_used: bool = False) -> list[Charge]:
    """Itemises the cost of activating a space. Every unit there is paid for, whether or not it acts (9.2.4)."""
    stack = position.units[space]
    if stack[0].side is CP:
        return _central_charges(position, space, stack, sud_army_used)
    return _allied_charges(position, space, stack, purpose)


def total(charges: list[Charge]) -> int:
    return sum([charge.ops for charge in charges])


def summer_refusal(position: Position, space: Space) -> Violation | None:
    if position.season is not None and space.terrain.no_combat_into_or_out_of_in == position.season:
        text = f"{space} is desert, and there is no combat in or from the desert in Summer"
        return fault("15.2.5", Code.DESERT_IN_SUMMER, text, [space])
    return None


def _counts_against_near_east_limit(position: Position, space: Space, purpose: Purpose) -> bool:
    """Returns whether this is the one Near East space that the Allies may activate to attack in a round (9.2.7)."""
    if purpose is not Purpose.ATTACK or not space.near_east or space is position.beachhead:
        return False
    stack = position.units[space]
    return stack[0].side is AP and all(unit.counter != "NE" for unit in stack)


def _supplied(position: Position, space: Space) -> Stack:
    stack = position.units[space]
    lines = network(position, stack[0].side)
    return tuple([unit for unit in stack if unit.side is stack[0].side and lines.supplies(unit, space)])


def activation_refusal(position: Position, action: Action, space: Space, purpose: Purpose) -> Violation | None:
    if action.stage is None:
        return fault("9.2.1", Code.NOT_OPERATIONS, "spaces are activated only with OPS", [space])
    if action.event is GUNS_OF_AUGUST:
        return fault(
            GUNS_OF_AUGUST.id, Code.NOT_OPERATIONS, "the event activates its three armies and no more", [space]
        )
    if action.stage is not Stage.ACTIVATE and not action.free:
        return fault("9.2.8", Code.ACTIVATION_TOO_LATE, "all activations come before any move or attack", [space])
    stack = position.stack(space)
    if space not in position.units or stack[0].side is not action.side:
        return fault("9.2.6", Code.NOTHING_TO_ACTIVATE, f"{SIDE_NAMES[action.side]} have no units in {space}", [space])
    if space in action.activated:
        text = f"{space} is already activated to {action.activated[space]}, and a space is activated only once"
        return fault("9.2.5", Code.ALREADY_ACTIVATED, text, [space])
    if not all(position.at_war(unit.nation) for unit in stack):
        return fault("9.5.2.4", Code.NEUTRAL_UNIT, f"the units in {space} are still neutral", [space], stack)
    if not _supplied(position, space):
        text = f"{listed(stack)} in {space} cannot move or attack while out of supply"
        return fault("14.3.1", Code.OUT_OF_SUPPLY, text, [space], stack)
    if purpose is Purpose.ATTACK and (violation := summer_refusal(position, space)):
        return violation
    if action.near_east_attack_used and _counts_against_near_east_limit(position, space, purpose):
        text = f"{space} would be a second Near East space that the Allies activate for attack in one action"
        return fault("9.2.7", Code.NEAR_EAST_ACTIVATION, text, [space])
    charges = charges_for(position, space, purpose, action.sud_army_used)
    if action.free:  # its points count down from 0
        if (cost := total(charges) - action.points) <= MOST_OPS:
            return None
        text = f"with {space} this takes {cost} OPS, and no card gives more than {MOST_OPS}"
        return fault("9.2.1", Code.BEYOND_ANY_CARD, text, [space], stack)
    if total(charges) > action.points:
        items = "; ".join(f"{charge.ops} for {charge.reason}" for charge in charges)
        text = f"{space} costs {total(charges)} OPS ({items}), with {action.points} left"
        return fault("9.2.1", Code.TOO_FEW_OPS, text, [space], stack)
    return None


def mark(position: Position, action: Action, space: Space, purpose: Purpose) -> int:
    """Activates the space as it is in `position`, and returns the cost."""
    enforce(activation_refusal(position, action, space, purpose))
    return mark_allowed(position, action, space, purpose)


def mark_allowed(position: Position, action: Action, space: Space, purpose: Purpose) -> int:
    """Activates a space that `activation_refusal` has already allowed, and returns the cost."""
    charges = charges_for(position, space, purpose, action.sud_army_used)
    cost = total(charges)
    action.points -= cost
    action.activated = {**action.activated, space: purpose}
    action.paid = {**action.paid, space: cost}
    action.ready = {**action.ready, space: _supplied(position, space)}
    if cut_off := without(position.units[space], action.ready[space]):
        action.unsupplied = {**action.unsupplied, space: cut_off}
    action.sud_army_used |= any(charge.rule == SUD_ARMY.id for charge in charges)
    action.near_east_attack_used |= _counts_against_near_east_limit(position, space, purpose)
    return cost


def activate(draft: Draft, order: Activate) -> Activate:
    cost = mark(draft.position, draft.action, order.space, order.purpose)
    draft.tell(Activated(order.space, order.purpose, cost))
    return order


_STAGES = list(Stage)
_NEEDED_FOR = {
    Stage.MOVE: (Purpose.MOVE, "11.1.1"),
    Stage.ENTRENCH: (Purpose.MOVE, "11.2.1"),
    Stage.ATTACK: (Purpose.ATTACK, "12.1.1"),
}


def readiness_refusal(position: Position, action: Action, space: Space, units: Stack, stage: Stage) -> Violation | None:
    """Refuses units that are not activated for this stage of the action, or are not fit to act."""
    purpose, rule = _NEEDED_FOR[stage]
    if action.stage is None:
        return fault(rule, Code.NOT_OPERATIONS, f"units {stage} only in an action with OPS", [space], units)
    if action.stage is not stage and _STAGES.index(action.stage) > _STAGES.index(stage):
        text = f"it is too late to {stage}: moves come first, then entrenching, then attacks"
        return fault("9.2.9" if action.stage is Stage.ATTACK else "11.2.2", Code.OUT_OF_SEQUENCE, text, [space], units)
    for unit in units:
        if unit.side is not action.side:
            text = f"{unit} does not belong to {SIDE_NAMES[action.side]}, whose action this is"
            return fault(rule, Code.ENEMY_UNIT, text, [space], [unit])
    if action.activated.get(space) is not purpose:
        if moved := _having_moved(position, action, space, units):
            text = f"{listed(moved)} {'have' if moved[1:] else 'has'} already moved in this action, to {space}"
            return fault(rule, Code.ALREADY_ACTED, text, [space], units)
        return fault(rule, Code.NOT_ACTIVATED, f"{space} is not activated to {purpose}", [space], units)
    lines = network(position, action.side)
    for unit in units:
        if not lines.supplies(unit, space):
            text = f"{unit} in {space} cannot {stage} while out of supply"
            return fault("14.3.3" if stage is Stage.ENTRENCH else "14.3.1", Code.OUT_OF_SUPPLY, text, [space], [unit])
    for unit in without(units, action.ready.get(space, ())):
        return _not_ready(action, unit, space, stage)
    if stage is Stage.MOVE and action.has_finished_moving(space):
        later = action.moved_from[action.moved_from.index(space) + 1]
        text = f"{listed(units)} had to leave {space} before the stack in {later} moved: finish one stack at a time"
        return fault("11.1.1", Code.STACK_FINISHED_MOVING, text, [space, later], units)
    return None


def _having_moved(position: Position, action: Action, space: Space, units: Stack) -> Stack:
    """Returns those of the units that can only be ones which have moved to the space."""
    arrivals = action.moved.get(space)
    return without(units, without(position.stack(space), arrivals)) if arrivals else ()


def _not_ready(action: Action, unit: Unit, space: Space, stage: Stage) -> Violation:
    if unit in action.unsupplied.get(space, ()):
        text = f"{unit} cannot {stage}: it was out of supply when {space} was activated"
        return fault("14.1.1.1", Code.OUT_OF_SUPPLY, text, [space], [unit])
    rule = {Stage.ATTACK: "12.1.6", Stage.ENTRENCH: "11.2.1"}.get(stage, "11.1.5")
    deed = "has already moved" if unit in action.moved.get(space, ()) else "has already acted"
    if action.event is GUNS_OF_AUGUST:
        deed = "is not activated, or has attacked"
    return fault(rule, Code.ALREADY_ACTED, f"{unit} in {space} {deed} in this action", [space], [unit])


def spend(action: Action, space: Space, units: Stack, stage: Stage) -> None:
    action.stage = stage
    action.ready = {**action.ready, space: without(action.ready[space], units)}
