"""Fields for the game's pieces, shared by positions and orders."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import UNITS, Stack
from engine.model.errors import InputError
from importers.json.fields import ByName, Many, Name, Whole
from importers.json.limits import MAX_PATH, MAX_STACK
from importers.json.names import CARD, SPACE, UNIT
from importers.json.spelling import Names


def die(doc: str = "The die as it shows; left out, it is not yet rolled.") -> Whole:
    return Whole(1, 6, doc)


def stack(doc: str = "", most: int = MAX_STACK, **options: Any) -> Many:
    return Many(Name(UNIT), doc, most=most, **options)


def path(doc: str = "", **options: Any) -> Many:
    return Many(Name(SPACE), doc, most=MAX_PATH, **options)


class Stacks(ByName):
    """Units by space: the one collection that is as large as the board."""

    def __init__(self, doc: str = "", *, spaces: Names[Space] = SPACE, least: int = 0, **options: Any) -> None:
        super().__init__(spaces, stack(least=least), doc, least=least, **options)

    def read(self, value: Any) -> dict[Space, Stack]:
        spaces, unit = self.keys.exact, UNITS.__getitem__
        try:
            stacks = {
                spaces[space]: tuple(map(unit, names))
                for space, names in value.items()
                if type(names) is list and 0 < len(names) <= MAX_STACK
            }
        except (AttributeError, KeyError, TypeError):
            return super().read(value)
        return stacks if stacks and len(stacks) == len(value) else super().read(value)


class _EitherSidesCard(Name):
    def find(self, value: Any) -> Card | dict[Side, Card]:
        cards = [CARD.exact[name] for name in CARD.matches(value)] if isinstance(value, str) else []
        if len(cards) == 2 and cards[0].side is not cards[1].side:
            return {card.side: card for card in cards}
        return CARD.find(value)


def cards(doc: str = "", **options: Any) -> Many:
    """Makes a field for one side's cards. For a title that both decks have, `owned` later picks the side's own."""
    return Many(_EitherSidesCard(CARD), doc, most=len(CARD.exact), **options)


def owned(listed: Iterable[Card | dict[Side, Card]], side: Side) -> tuple[Card, ...]:
    return tuple([card[side] if isinstance(card, dict) else card for card in listed])


def pile(listed: Sequence[Card | dict[Side, Card]], side: Side, field: str) -> frozenset[Card]:
    members: Sequence[Any] = listed
    try:
        distinct = frozenset(members)
    except TypeError:  # a title that is still open
        distinct = frozenset(members := owned(listed, side))
    if len(distinct) < len(members):
        raise InputError(f"{next(card for card in members if members.count(card) > 1)} is listed twice.", field)
    return distinct
