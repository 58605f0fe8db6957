"""A hand that a position gave, in a form that a bookmark can carry without showing it.

Later requests must still be told that a card was not in it. So each card is kept as a digest under a secret key. The
digests tell nothing to a reader who lacks the key.
"""

import hmac
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.facts.cards import Card
from engine.facts.sides import Side

key: Callable[[], bytes] = bytes
"""Gives the key. A program whose bookmarks leave it must put its own secret here."""


class SealedHand(NamedTuple):
    side: Side
    salt: str  # so that a card has another digest in each hand
    proof: str  # by which the key's owner knows the seal for its own
    seals: frozenset[str]

    @property
    def opens(self) -> bool:
        """Says whether the seal was made with our key."""
        return self.proof == _digest("proof", self.salt)

    def lacks(self, card: Card) -> bool:
        return card.side is self.side and self.opens and _digest("card", self.salt, card.id) not in self.seals


def sealed(side: Side, hand: Iterable[Card]) -> SealedHand:
    ids = sorted(card.id for card in hand)
    salt = _digest("hand", *ids)
    return SealedHand(side, salt, _digest("proof", salt), frozenset(_digest("card", salt, one) for one in ids))


def _digest(*words: str) -> str:
    return hmac.digest(key(), " ".join(words).encode(errors="replace"), "sha256").hex()[:12]
