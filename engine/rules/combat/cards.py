"""9.5.4 and steps 3, 5 and 10 of 12.2.1: which combat cards may be used, and what becomes of them."""

from collections.abc import Iterable
from itertools import combinations

from engine.facts.cards import ROYAL_TANK_CORPS, YANKS_AND_TANKS, Card, Modifier
from engine.facts.sides import Side
from engine.facts.spaces import SPACES
from engine.facts.tables import NATION_NAMES
from engine.facts.units import Stack
from engine.model.codes import Code
from engine.model.effects import CardKept, CardsTakenBack, CardUsed
from engine.model.orders import Cards
from engine.model.verdicts import Violation, enforce, fault, refuse
from engine.rules.combat.state import Combat
from engine.rules.deck import could_hold, holding_refusal, put_away, spent_events, take_from_hand
from engine.rules.events.playing import record_event
from engine.rules.events.prerequisites import prerequisite_refusal
from engine.rules.supply import ROUTES, network, route


def _either(names: Iterable[str]) -> str:
    return " or ".join(names)


def _units_unfit(combat: Combat, side: Side, modifier: Modifier) -> str | None:
    own, enemy = (combat.attacking, combat.in_space) if side is combat.attacker else (combat.in_space, combat.attacking)
    qualified: Stack = tuple(
        unit
        for unit in own
        if modifier.nations and unit.nation in modifier.nations
        if unit.cf >= modifier.min_cf and (unit.army or not modifier.army)
    )
    opposed = {unit.nation for unit in enemy}
    if modifier.nations and not qualified:
        kind = "an army" if modifier.army else "a unit with a CF above 0" if modifier.min_cf else "a unit"
        return f"it needs {kind} of {_either(modifier.nations)} in the combat"
    if modifier.nations_only and any(unit.nation not in modifier.nations_only for unit in own):
        return f"all its side's units must be {_either(modifier.nations_only)}"
    if modifier.against and opposed.isdisjoint(modifier.against):
        return f"it needs a unit of {_either(modifier.against)} on the other side"
    if modifier.against_only and not (opposed and opposed <= {*modifier.against_only}):
        return f"the other side must have {_either(modifier.against_only)} units and no others"
    if modifier.not_against and not opposed.isdisjoint(modifier.not_against):
        return f"it does nothing against {_either(modifier.not_against)} units"
    origins = [(unit, space) for space, stack in combat.order.attackers.items() for unit in stack if unit in qualified]
    ground = modifier.to_or_from_terrain
    if ground and all(space.terrain.name != ground for space in (combat.target, *(space for _, space in origins))):
        return f"the attack must be into or out of {ground}"
    if modifier.supplied_through:
        port, lines = SPACES[modifier.supplied_through], network(combat.position, side)
        if not any(lines.joins(route(port.bit, ROUTES[unit].users, False), space) for unit, space in origins):
            return f"it needs such a unit with an overland supply line to {port}"
    return None


def _ground_unfit(combat: Combat, modifier: Modifier) -> str | None:
    target = combat.target
    if modifier.space_nations and target.nation not in modifier.space_nations:
        return f"the space must be in {_either(NATION_NAMES[nation] for nation in modifier.space_nations)}"
    if modifier.terrain and target.terrain.name != modifier.terrain:
        return f"the space must be {modifier.terrain}"
    seasons = modifier.terrain_seasons
    if seasons and combat.position.season not in seasons.get(target.terrain.name, ()):
        return "it needs " + ", or ".join(f"{ground} in {_either(times)}" for ground, times in seasons.items())
    if modifier.intact_fort and not combat.fort:
        return "the space must have a standing fort"
    if modifier.entrenched is not None and modifier.entrenched != bool(combat.dug_in):
        return f"the defenders must have {'a' if modifier.entrenched else 'no'} trench"
    return None


def _availability_refusal(combat: Combat, side: Side, card: Card) -> Violation | None:
    position = combat.position
    if not card.combat:
        if card is combat.action.event and card.side is side and not combat.action.once_only_used:
            return None
        return fault(card.id, Code.OFFENSIVE_NOT_AVAILABLE, f"{card} helps one attack, in the action that it began")
    if card.side is not side or card not in position.cards[side].face_up - spent_events(position):
        return holding_refusal(position, side, card, "12.2.6")
    if card in position.memo.cards_used:
        return fault("9.5.4.4", Code.CARD_USED_THIS_ROUND, f"{card} has already been used in this Action Round")
    return None


def card_refusal(combat: Combat, side: Side, card: Card) -> Violation | None:
    modifier = card.modifier

    def no(rule: str, code: Code, reason: str) -> Violation:
        return fault(rule, code, f"{card} cannot be used in this combat: {reason}", [combat.target])

    if modifier is None:
        return no("9.5.4.1", Code.NOT_A_COMBAT_CARD, "it is not a combat card")
    if violation := _availability_refusal(combat, side, card):
        return violation
    if modifier.role == ("defense" if side is combat.attacker else "attack"):
        return no(card.id, Code.CARD_CONDITIONS, f"it is not for the {combat.role(side)}")
    if side is combat.defender:
        if not combat.in_space:
            return no("3.0", Code.CARD_FOR_A_FORT, "a fort alone uses no cards")
        if combat.unsupplied:
            return no("14.3.4", Code.CARD_OUT_OF_SUPPLY, "a defender is out of supply")
    if reason := _units_unfit(combat, side, modifier) or _ground_unfit(combat, modifier):
        return no(card.id, Code.CARD_CONDITIONS, reason)
    tanks = combat.action.event is YANKS_AND_TANKS or ROYAL_TANK_CORPS in combat.cards[combat.attacker]
    if modifier.cancels_attack and tanks:
        return no(card.id, Code.CARD_CONDITIONS, f"it does not stop {ROYAL_TANK_CORPS} or {YANKS_AND_TANKS}")
    return prerequisite_refusal(combat.position, card) if card.combat else None


def usable(combat: Combat, side: Side) -> list[Card]:
    """Returns the cards that the side could still add."""
    held = could_hold(combat.position, side) | combat.position.cards[side].face_up | {combat.action.event}
    cards = (card for card in held if card and card.modifier and card not in combat.cards[side])
    return sorted((card for card in cards if not card_refusal(combat, side, card)), key=lambda card: card.number)


def selections(combat: Combat, side: Side, cards: list[Card]) -> list[Cards]:
    """Returns every choice among usable cards that the hand is large enough to hold."""
    piles = combat.position.cards[side]
    most = len(cards) if piles.hand is not None or piles.hand_size is None else piles.hand_size
    every = (choice for size in range(len(cards) + 1) for choice in combinations(cards, size))
    return [choice for choice in every if sum(card.combat and card not in piles.face_up for card in choice) <= most]


def use(combat: Combat, side: Side, cards: Iterable[Card]) -> None:
    for card in cards:
        if card in combat.cards[side]:
            raise refuse("9.5.4.4", Code.CARD_USED_THIS_ROUND, f"{card} is named twice")
        enforce(card_refusal(combat, side, card))
        if card.combat and card not in combat.position.cards[side].face_up:
            take_from_hand(combat.draft, card)
        combat.cards[side] += (card,)
        combat.modifiers[side] += filter(None, [card.modifier])
        combat.draft.tell(CardUsed(side, card))


def take_back(combat: Combat, side: Side) -> None:
    """Gives the side its cards back unplayed, as when Alberich calls the attack off."""
    if combat.cards[side]:
        combat.draft.tell(CardsTakenBack(side, combat.cards[side]))
    combat.position.set_piles(side, combat.piles_before[side])
    combat.cards[side], combat.modifiers[side] = (), []


def clear_away(combat: Combat) -> None:
    """Lets a winner keep the cards that can be kept, and puts the others away (9.5.4.2, 12.2.11)."""
    position = combat.position
    for side, cards in combat.cards.items():
        margin = combat.margin if side is combat.attacker else -combat.margin
        for card, modifier in zip(cards, combat.modifiers[side], strict=True):
            if not card.combat:
                combat.action.once_only_used = True
                continue
            record_event(combat.draft, card)
            piles = position.cards[side]
            if not card.starred and not card.one_combat and (margin > 0 or (margin == 0 and modifier.kept_on_tie)):
                position.set_piles(side, piles._replace(face_up=piles.face_up | {card}))
                position.memo = position.memo._replace(cards_used=position.memo.cards_used | {card})
                combat.draft.tell(CardKept(card))
            else:
                position.set_piles(side, piles._replace(face_up=piles.face_up - {card}))
                put_away(position, card, as_event=True)
