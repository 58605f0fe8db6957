"""Events that leave a player something to pick: units to flip, a trench to dig, a corps to give up."""

from engine.facts.cards import AP_ENTRENCH, CP_ENTRENCH, LANDWEHR, PARIS_TAXIS, RUSSIAN_DESERTIONS, WAR_IN_AFRICA, Card
from engine.facts.sides import Side
from engine.facts.spaces import RESERVE, SPACES, Mask, Space, mask, spaces_in
from engine.facts.units import UNITS, Unit, listed
from engine.model.codes import Code
from engine.model.effects import Flipped
from engine.model.game_effects import FreeTrenchUsed
from engine.model.orders import Dig, Flip, Remove
from engine.model.position import Position
from engine.model.verdicts import Violation, enforce, fault, refuse
from engine.rules.casualties import remove_for_good
from engine.rules.draft import Draft, present
from engine.rules.replacements import step_refusal
from engine.rules.supply import network
from engine.rules.trenches import build_trench

STEPS = {LANDWEHR: 4, RUSSIAN_DESERTIONS: 4, PARIS_TAXIS: 1, CP_ENTRENCH: 1, AP_ENTRENCH: 1, WAR_IN_AFRICA: 1}
"""Each event gives this many picks. Landwehr's are counted in half RPs."""

_PARIS = SPACES["paris"]


def units_in_play(position: Position) -> list[tuple[Space, Unit]]:
    """Returns each different unit of each space, and of the Reserve Box."""
    places = {**position.units, RESERVE: position.reserve}
    return [(space, unit) for space, stack in places.items() for unit in dict.fromkeys(stack)]


def _flip_cost(card: Card | None, unit: Unit) -> int:
    return 2 if card is LANDWEHR and unit.army else 1


def flip_refusal(position: Position, card: Card | None, steps: int, unit: Unit, space: Space) -> Violation | None:
    if card not in (LANDWEHR, RUSSIAN_DESERTIONS, PARIS_TAXIS):
        return fault(
            "9.4.4", Code.WRONG_PHASE, "RPs are spent in the Replacement Phase, and this action flips no units"
        )
    if card is LANDWEHR:
        fits, wanted = unit.nation == "GE", "reduced GE units"
    elif card is RUSSIAN_DESERTIONS:
        fits, wanted = unit.nation == "RU" and not unit.is_reduced, "full-strength RU units"
    else:
        near_paris = space is _PARIS or space in _PARIS.lines
        fits = unit.nation == "FR" and unit.army and unit.is_reduced and near_paris
        wanted = "a reduced FR army in or next to Paris"
    if not fits:
        return fault(card.id, Code.WRONG_UNIT, f"{card.name} flips {wanted}, not {unit} in {space}", [space], [unit])
    if _flip_cost(card, unit) > steps:
        return fault(card.id, Code.EVENT_USED_UP, f"{card.name} has too little left to flip {unit}", [space], [unit])
    return None if card is RUSSIAN_DESERTIONS else step_refusal(position, unit, space, card.id)


def taxis_refusal(position: Position) -> Violation | None:
    """Refuses Paris Taxis unless some army can take its RP, and says why those near Paris cannot."""
    refusals = [flip_refusal(position, PARIS_TAXIS, 1, unit, space) for space, unit in units_in_play(position)]
    if None in refusals:
        return None
    text = f"{PARIS_TAXIS} needs a reduced FR army in or next to Paris"
    no_army = fault(PARIS_TAXIS.id, Code.PREREQUISITE_UNMET, text)
    return next((one for one in refusals if one and one.code is not Code.WRONG_UNIT), no_army)


def flippable(position: Position, card: Card | None, steps: int) -> list[tuple[Space, Unit]]:
    if card not in (LANDWEHR, RUSSIAN_DESERTIONS, PARIS_TAXIS):
        return []
    return [
        (space, unit) for space, unit in units_in_play(position) if not flip_refusal(position, card, steps, unit, space)
    ]


def flip(draft: Draft, order: Flip) -> Flip:
    position, action, space = draft.position, draft.action, order.space
    (unit,) = present(position, space, [order.unit], "9.5.1.1")
    enforce(flip_refusal(position, action.event, action.steps, unit, space))
    action.steps -= _flip_cost(action.event, unit)
    turned = unit.full if unit.is_reduced else unit.reduced
    position.lift(space, unit)
    position.put(space, turned)
    draft.tell(Flipped(unit, space, turned))
    return order._replace(unit=unit)


def diggable(position: Position, side: Side) -> Mask:
    """Returns the spaces where the Entrench event may dig: those with a supplied army and no trench."""
    lines = network(position, side)
    return mask(
        space
        for space, stack in position.units.items()
        if space not in position.trenches and any(u.side is side and u.army and lines.supplies(u, space) for u in stack)
    )


def dig(draft: Draft, order: Dig) -> Dig:
    action, space = draft.action, order.space
    card = action.event
    if card not in (CP_ENTRENCH, AP_ENTRENCH) or not action.steps:
        raise refuse(
            "11.2.1", Code.NO_FREE_TRENCH, "only the Entrench event gives a free trench, and only one", [space]
        )
    if not space.bit & diggable(draft.position, action.side):
        text = f"the free trench needs a space with a supplied friendly army and no trench, which {space} is not"
        raise refuse(card.id, Code.WRONG_PLACE, text, [space])
    action.steps = 0
    draft.tell(FreeTrenchUsed(space))
    build_trench(draft, space, action.side, 1)
    return order


def corps_for_africa(position: Position) -> list[tuple[Space, Unit]]:
    """Returns a full-strength BRc if there is one on the map or in the Reserve Box, or else a reduced one."""
    units = units_in_play(position)
    return [pair for pair in units if pair[1] is UNITS["BRc"]] or [pair for pair in units if pair[1] is UNITS["(BRc)"]]


def give_up_corps(draft: Draft, order: Remove) -> Remove:
    position, space = draft.position, order.space
    (unit,) = present(position, space, [order.unit], WAR_IN_AFRICA.id)
    if (space, unit) not in corps_for_africa(position):
        text = f"War in Africa takes a BRc, at full strength if there is one, and not {unit}"
        raise refuse(WAR_IN_AFRICA.id, Code.WRONG_UNIT, text, [space], [unit])
    draft.action.steps = 0
    position.lift(space, unit)
    remove_for_good(draft, unit, f"it leaves {space} for {WAR_IN_AFRICA}", space)
    return order


def finish_picks(draft: Draft, card: Card) -> None:
    """Settles the picks that an event has left as its action ends.

    A pick that must be made is made here if there is only one way to make it.
    """
    position, action = draft.position, draft.action
    if card is WAR_IN_AFRICA:
        draft.score(1, f"the Allies give up no corps to {card}")
    elif card is PARIS_TAXIS and (armies := flippable(position, card, action.steps)):
        if len(armies) > 1:
            raise refuse(card.id, Code.EVENT_UNFINISHED, f"one of {listed(army for _, army in armies)} must be flipped")
        flip(draft, Flip(armies[0][1], armies[0][0]))
    elif card in (CP_ENTRENCH, AP_ENTRENCH) and (spaces := list(spaces_in(diggable(position, action.side)))):
        if len(spaces) > 1:
            raise refuse(card.id, Code.EVENT_UNFINISHED, "the free trench must first be dug", spaces)
        dig(draft, Dig(spaces[0]))
