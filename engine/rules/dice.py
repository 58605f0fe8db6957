"""Dice and shuffles from a seed. Each depends only on what it is for, so sending an order again cannot change it."""

from hashlib import blake2b

from engine.facts.cards import Card

FACES = (1, 2, 3, 4, 5, 6)

Seed = int | str


def _number(*key: object) -> int:
    return int.from_bytes(blake2b("|".join(map(str, key)).encode(errors="replace"), digest_size=8).digest())


def die(seed: Seed, *occasion: object) -> int:
    return _number(seed, *occasion) % 6 + 1


def shuffled(cards: frozenset[Card], seed: Seed, *occasion: object) -> list[Card]:
    return sorted(cards, key=lambda card: _number(seed, *occasion, card.id))
