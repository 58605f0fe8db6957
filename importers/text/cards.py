"""The cards that a line names: by number, by title, or by both."""

from engine.facts.cards import CARDS, Card
from engine.facts.sides import SIDES, Side
from importers.json.names import CARD
from importers.json.spelling import either
from importers.text.words import Mismatch, NotUnderstood, Words

Title = tuple[Card, ...]
"""The cards that one name may mean, as with `#6` or `German Reinforcements`."""


def title(words: Words) -> Title:
    """Takes a card's name. It is empty if none comes next."""
    start = words.at
    cards = _name(words)
    if not cards:
        words.at = start
    elif words.next and not words.next.after_comma:
        start = words.at
        again = _name(words)
        if both := tuple(card for card in cards if card in again):
            return both
        words.at = start
    return cards


def _name(words: Words) -> Title:
    if not words.take("#", "card #", "card"):
        return tuple(words.names(CARD))
    number = words.number()
    return tuple(CARDS[name] for side in SIDES if (name := f"{side.upper()}{number}") in CARDS)


def titles(words: Words) -> list[Title]:
    """Takes a list of cards, or `nothing`."""
    if words.take("nothing", "none", "no cards", "no card"):
        return []
    found: list[Title] = []
    while len(found) < len(CARDS):
        start = words.at
        words.take("and")
        if not (one := title(words)):
            words.at = start
            break
        found.append(one)
    if not found:
        raise Mismatch
    return found


def owned(cards: Title, side: Side) -> Title:
    """Keeps the side's own. If it has none of them they all stay, for the rules to refuse."""
    return tuple(card for card in cards if card.side is side) or cards


def the_card(cards: Title, side: Side) -> Card:
    card, *others = own = owned(cards, side)
    if others:
        raise NotUnderstood(f"{card.name} could be {either(one.id for one in own)}. Give the card's number.")
    return card
