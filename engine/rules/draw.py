"""6.0 G: discarding combat cards and drawing a new hand."""

from typing import NamedTuple

from engine.facts.cards import Card
from engine.facts.sides import SIDE_NAMES, Side
from engine.model.codes import Code
from engine.model.game_effects import CardsDrawn
from engine.model.orders import OPEN, Cards, Draw
from engine.model.position import Position
from engine.model.verdicts import Incomplete, Violation, enforce, fault, refuse
from engine.rules import dice
from engine.rules.deck import hand_limit, holding_refusal, spent_events, take_from_hand, unseen
from engine.rules.draft import Draft
from engine.rules.plays import held_back


def discard_refusal(position: Position, side: Side, card: Card) -> Violation | None:
    """Refuses a discard before the draw, unless it is a held card of a kind that may be discarded (9.5.4.6)."""
    if violation := holding_refusal(position, side, card, "9.5.4.6"):
        return violation
    if not card.combat and not held_back(position, card):
        return fault("9.5.4.6", Code.NOT_DISCARDABLE, f"only combat cards may be discarded, not {card}")
    return None


class Refill(NamedTuple):
    """What a side draws, once it has discarded."""

    number: int | None  # None if the size of the hand is unknown
    certain: frozenset[Card]  # the last of the old pile, drawn before a reshuffle
    pile: frozenset[Card]  # where the others come from
    reshuffled: bool


def refill(position: Position, side: Side) -> Refill:
    piles = position.cards[side]
    pile, none = unseen(position, side), frozenset[Card]()
    discards = piles.discard - spent_events(position)
    new_deck = side in position.memo.reshuffle
    held = piles.hand_size if piles.hand is None else len(piles.hand)
    if held is None:
        return Refill(None, none, pile | discards, new_deck)
    wanted = max(0, hand_limit(position, side) - held)
    left = max(0, len(pile) - held) if piles.hand is None else len(pile)
    if not new_deck and wanted <= left:
        return Refill(wanted, none, pile, False)
    certain = none if new_deck or piles.hand is None else pile
    return Refill(min(wanted, left + len(discards)), certain, (pile | discards) - certain, True)


def _check_drawn(position: Position, side: Side, due: Refill, cards: Cards) -> None:
    for card in cards:
        if card not in due.certain | due.pile or cards.count(card) > 1:
            raise refuse("6.0", Code.CARD_NOT_IN_PILE, f"{card} is not in the draw pile of {SIDE_NAMES[side]}")
    if len(cards) > hand_limit(position, side) or due.number not in (None, len(cards)):
        count = f"at most {hand_limit(position, side)}" if due.number is None else due.number
        raise refuse("6.0", Code.WRONG_DRAW, f"{SIDE_NAMES[side]} draw {count} from the pile, not {len(cards)}")
    if not due.certain <= {*cards}:
        raise refuse("6.0", Code.EARLY_RESHUFFLE, "the discards are reshuffled only when the draw pile has run out")


def _undecided(draft: Draft, side: Side, due: Refill) -> Cards | None:
    """Draws for an order that names no cards: by the seed, or the only cards possible. An unknown hand gets None."""
    position = draft.position
    if position.cards[side].hand is None or due.number is None:
        return None
    rest = due.number - len(due.certain)
    if draft.seed is None and 0 < rest < len(due.pile):
        raise Incomplete("cards", side, [None])  # any hand from the pile will do too: `legal` lists the pile
    drawn = dice.shuffled(due.pile, draft.seed or 0, position.turn, side, "draw")[:rest]
    return tuple(sorted([*due.certain, *drawn], key=lambda card: card.number))


def discard(draft: Draft, side: Side, cards: Cards) -> None:
    position = draft.position
    for index, card in enumerate(cards):
        if card in cards[:index]:
            raise refuse("9.5.4.6", Code.CARD_NOT_HELD, f"{card} is discarded twice")
        enforce(discard_refusal(position, side, card))
        take_from_hand(draft, card)
        position.set_piles(side, position.cards[side]._replace(discard=position.cards[side].discard | {card}))


def draw(draft: Draft, order: Draw) -> Draw:
    position, side = draft.position, order.side
    discard(draft, side, order.discard)
    due = refill(position, side)
    cards = _undecided(draft, side, due) if order.cards is OPEN else order.cards
    if cards is not None:
        _check_drawn(position, side, due, cards)

    piles = position.cards[side]
    held = piles.hand_size if piles.hand is None else len(piles.hand)
    if due.reshuffled or piles.discard.intersection(cards or ()):
        piles = piles._replace(discard=frozenset())
    if cards is not None and (piles.hand is not None or held == 0 or len(cards) == hand_limit(position, side)):
        piles = piles._replace(hand=frozenset(cards).union(piles.hand or ()), hand_size=None)
    else:
        piles = piles._replace(hand=None, hand_size=None if held is None or due.number is None else held + due.number)
    position.set_piles(side, piles)

    draft.tell(CardsDrawn(side, order.discard, due.reshuffled, due.number))
    return order._replace(cards=cards)
