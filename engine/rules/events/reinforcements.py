"""9.5.3: the units that events bring into play, and the `place` order."""

from engine.facts.cards import RUSSIAN_CAVALRY, Card
from engine.facts.scenarios import NEUTRALS
from engine.facts.sides import AP
from engine.facts.spaces import BEACHES, LAND_OF, NEAR_EAST, RESERVE, Mask, Space, mask, spaces_in
from engine.facts.units import Stack, Unit, listed, without
from engine.model.action import Action, joined
from engine.model.codes import Code
from engine.model.effects import BeachheadChanged, Placed
from engine.model.game_effects import BarredFromNearEast
from engine.model.orders import Place
from engine.model.position import Position
from engine.model.verdicts import Violation, fault, refuse
from engine.rules.control import enter
from engine.rules.draft import Draft
from engine.rules.events.prerequisites import prerequisite_refusal
from engine.rules.placement import fit_for, usual_places
from engine.rules.stacking import room
from engine.rules.supply import network


def units_brought(card: Card) -> Stack:
    return card.reinforcement.units if card.reinforcement else card.adds


def _goes_on_the_map(card: Card, unit: Unit) -> bool:
    """Says whether a new unit goes on the map. Corps go to the Reserve Box, unless their card says where (9.5.3.2)."""
    return unit.army or card is RUSSIAN_CAVALRY or bool(card.reinforcement and card.reinforcement.spaces)


def _cavalry_places(position: Position) -> Mask:
    lines = network(position, AP)
    return mask(
        space
        for space in spaces_in(LAND_OF["RU"] & ~NEAR_EAST & position.ap_occupied)
        if room(position, space) >= len(RUSSIAN_CAVALRY.adds)
        if any(unit.army and unit.nation == "RU" and lines.supplies(unit, space) for unit in position.units[space])
    )


def places_for(position: Position, card: Card, unit: Unit, placed: Mask = 0) -> Mask:
    """Returns where the card's unit may go, given the spaces in which the event's player has already placed some."""
    if card.enters:
        return NEUTRALS[card.enters].free_spaces & ~placed
    if card is RUSSIAN_CAVALRY:
        return placed or _cavalry_places(position)
    reinforcement = card.reinforcement
    if reinforcement is None or not reinforcement.spaces:
        return usual_places(position, unit)
    if not unit.army:
        return mask(space for space in spaces_in(reinforcement.spaces) if room(position, space) > 0)
    places = usual_places(position, unit)  # 9.5.3.4: as an ordinary army, whatever the card requires
    if prerequisite_refusal(position, card) is None:
        places |= reinforcement.spaces & BEACHES or fit_for(position, unit, reinforcement.spaces)
    return places


def arrival_refusal(position: Position, card: Card) -> Violation | None:
    """Refuses reinforcements on turn 1, a nation's second in a turn, and any with no place for a unit (9.5.3.1)."""
    if card.reinforcement:
        nation = card.reinforcement.nation
        if position.turn == 1:
            return fault("9.5.3.1", Code.REINFORCEMENT_ON_TURN_1, "no reinforcement card is played on turn 1")
        for other in position.events:
            if other.reinforcement and other.reinforcement.nation == nation and position.played_this_turn(other):
                text = f"{other} was this turn's one reinforcement card for {nation}"
                return fault("9.5.3.1", Code.SECOND_REINFORCEMENT, text)
    trial, placed = position.copy(), 0
    for unit in units_brought(card):
        if _goes_on_the_map(card, unit):
            space = next(spaces_in(places_for(trial, card, unit, placed)), None)
            if space is None:
                text = f"{card} cannot be played: there is no friendly, supplied space with room for {unit}"
                return fault("9.5.3.1" if card.reinforcement else card.id, Code.NOWHERE_TO_PLACE, text, units=[unit])
            trial.put(space, unit)
            placed |= space.bit
    return None


def bring_units(draft: Draft, card: Card) -> None:
    action = draft.action
    for unit in units_brought(card):
        if _goes_on_the_map(card, unit):
            action.unplaced += (unit,)
        else:
            draft.position.put(RESERVE, unit)
            action.set_up = joined(action.set_up, RESERVE, unit)
            draft.tell(Placed(unit, RESERVE))


def open_places(position: Position, action: Action, unit: Unit) -> Mask:
    return places_for(position, action.event, unit, mask(action.placed)) if action.event else 0


def _put(draft: Draft, unit: Unit, space: Space) -> None:
    position, action = draft.position, draft.action
    action.unplaced = without(action.unplaced, [unit])
    action.placed = joined(action.placed, space, unit)
    draft.tell(Placed(unit, space))
    enter(draft, space, (unit,))
    position.put(space, unit)
    reinforcement = action.card.reinforcement if action.card else None
    if space.bit & BEACHES:
        position.beachhead = space
        draft.tell(BeachheadChanged(space, held=True))
    elif reinforcement and reinforcement.or_as_ordinary_army and not space.bit & reinforcement.spaces:
        position.memo = position.memo._replace(lost_near_east=position.memo.lost_near_east | {unit})
        draft.tell(BarredFromNearEast(unit))


def place(draft: Draft, order: Place) -> Place:
    action, unit, space = draft.action, order.unit.full, order.space
    there = action.set_up.get(space, ())
    if same := [other for other in there if other.full is unit][:1]:
        action.set_up = {**action.set_up, space: without(there, same)}
        return order
    if unit not in action.unplaced:
        raise refuse(
            "9.5.1.1", Code.NOTHING_TO_PLACE, f"this action has no {unit} to place in {space}", [space], [unit]
        )
    places = open_places(draft.position, action, unit)
    if not space.bit & places:
        card = action.card
        rule = "9.5.3.3" if card is None or card.reinforcement else card.id
        text = f"{unit} cannot be placed in {space}; it can go to {listed(spaces_in(places))}"
        raise refuse(rule, Code.WRONG_PLACE, text, [space], [unit])
    _put(draft, unit, space)
    return order


def place_the_rest(draft: Draft) -> None:
    """Places each new unit that has only one possible space, and refuses to end the action if any other is left."""
    action = draft.action
    for unit in action.unplaced:
        places = list(spaces_in(open_places(draft.position, action, unit)))
        if len(places) != 1:
            text = f"{unit} must first be placed, in one of {listed(places)}"
            raise refuse(
                "9.5.2.1" if action.card and action.card.enters else "9.5.3.1",
                Code.UNIT_NOT_PLACED,
                text,
                places,
                [unit],
            )
        _put(draft, unit, places[0])
