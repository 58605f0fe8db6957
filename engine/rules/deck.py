"""Each side's cards: the deck, the hand and the piles (4.3, 9.1)."""

from functools import cache

from engine.facts.cards import CARDS, GUNS_OF_AUGUST, Card, Commitment
from engine.facts.scenarios import OPTION_FACTS, TEAM_OPTIONS, Option
from engine.facts.sides import CP, ENEMY, SIDE_NAMES, Side
from engine.facts.tables import HAND_SIZE, TEAM_HAND
from engine.model.codes import Code
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation, fault
from engine.rules import dice
from engine.rules.draft import Draft


@cache
def _cards_in_game(side: Side, level: Commitment, optional_cards: bool, valiant: bool) -> frozenset[Card]:
    levels = list(Commitment)[: list(Commitment).index(level) + 1]
    changes = OPTION_FACTS[Option.VALIANT] if valiant else {}
    return frozenset(
        card
        for card in CARDS.values()
        if card.side is side and card.deck in levels and card.id not in changes.get("cards_removed", ())
        if not card.optional or optional_cards or card.id in changes.get("cards_added", ())
    )


def deck(position: Position, side: Side, level: Commitment | None = None) -> frozenset[Card]:
    """Returns all the cards that the side has had by a commitment level, which is by default its present one."""
    options, level = position.options, level or position.commitment[side]
    cards = _cards_in_game(side, level, Option.OPTIONAL_CARDS in options, Option.VALIANT in options)
    swapped = position.cards[side].swapped
    return cards | swapped & _cards_in_game(side, level, True, False) if swapped else cards


def hand_limit(position: Position, side: Side) -> int:
    if TEAM_OPTIONS[side] in position.options:
        return TEAM_HAND
    eight = Option.EIGHT_CARD_HAND
    return int(OPTION_FACTS[eight]["hand_size"]) if eight in position.options else HAND_SIZE


def spent_events(position: Position) -> frozenset[Card]:
    """Returns the starred cards that have been played as events, wherever the piles may have them (9.5.1.2)."""
    return frozenset(card for card in position.events if card.starred)


def unseen(position: Position, side: Side) -> frozenset[Card]:
    """Returns the draw pile, and the hand too if that is unknown."""
    piles = position.cards[side]
    spent = spent_events(position)
    return deck(position, side) - piles.face_up - piles.discard - piles.removed - spent - (piles.hand or frozenset())


def _yet_to_be_shuffled_in(position: Position, side: Side) -> frozenset[Card]:
    """Returns the cards of a commitment level just reached, until the side has drawn (16.1.3, 16.1.4)."""
    level = position.commitment[side]
    if side not in position.memo.reshuffle or level is Commitment.MOBILIZATION:
        return frozenset()
    if position.phase is Phase.REPLACEMENT or (position.phase is Phase.DRAW and position.active is not ENEMY[side]):
        return frozenset(card for card in deck(position, side) if card.deck is level)
    return frozenset()


def could_hold(position: Position, side: Side) -> frozenset[Card]:
    """Returns the hand, less any card that has left the game. If it is unknown, every card that might be in it."""
    piles = position.cards[side]
    if piles.hand is not None:
        return piles.hand - piles.removed - spent_events(position)
    return frozenset() if piles.hand_size == 0 else unseen(position, side) - _yet_to_be_shuffled_in(position, side)


def holding_refusal(position: Position, side: Side, card: Card, rule: str) -> Violation | None:
    """Refuses a card that the side cannot have in hand.

    If neither the hand nor its size is known, a discarded card is allowed, since the deck may have been reshuffled.
    """
    piles = position.cards[side]
    if card.side is side and card in could_hold(position, side):
        return None
    if card.side is not side:
        reason = f"belongs to {SIDE_NAMES[card.side]}"
    elif card in piles.removed | spent_events(position):
        reason = "has left the game"
    elif card not in deck(position, side):
        reason = "is not in the deck at this commitment level and with these options"
    elif card in _yet_to_be_shuffled_in(position, side):
        reason = "cannot be held yet, since its deck is shuffled in only after this turn's discards"
        rule = "16.1.3" if card.deck is Commitment.LIMITED else "16.1.4"
    elif card in piles.discard and piles.hand is None and piles.hand_size is None:
        return None
    elif card in piles.discard:
        reason = "is in the discard pile"
    elif piles.hand_size == 0:
        reason = f"cannot be held, since {SIDE_NAMES[side]} have no cards left in hand"
    else:
        reason = f"is not in the hand of {SIDE_NAMES[side]}"
    return fault(rule, Code.CARD_NOT_HELD, f"{card} {reason}")


def take_from_hand(draft: Draft, card: Card) -> None:
    piles = draft.position.cards[card.side]
    if piles.hand is not None:
        piles = piles._replace(hand=piles.hand - {card})
    elif piles.hand_size is not None:
        piles = piles._replace(hand_size=piles.hand_size - 1)
    elif card in piles.discard:
        piles = piles._replace(discard=piles.discard - {card})
        text = f"{card} was in the discard pile, so it can be held only if the deck has been reshuffled"
        draft.warnings.append(fault("6.0", Code.CARD_FROM_DISCARDS, text))
    draft.position.set_piles(card.side, piles)


def put_away(position: Position, card: Card, as_event: bool) -> None:
    """Discards a played card, or removes it from the game if it was a starred event (9.5.1.2)."""
    piles = position.cards[card.side]
    if as_event and card.starred:
        position.set_piles(card.side, piles._replace(removed=piles.removed | {card}))
    else:
        position.set_piles(card.side, piles._replace(discard=piles.discard | {card}))


def opening_hand(position: Position, side: Side, seed: dice.Seed, guns_of_august: bool) -> list[Card]:
    """Deals the side's first cards, with any chosen card on top (4.3).

    Under the Historical rules the CP always take Guns of August.
    """
    if position.phase is not Phase.MANDATES:  # a late start draws its first hands in play
        return []
    picks = [GUNS_OF_AUGUST] if side is CP and (guns_of_august or position.scenario.historical_rules) else []
    return (picks + dice.shuffled(deck(position, side) - {*picks}, seed, "deal", side))[: hand_limit(position, side)]
