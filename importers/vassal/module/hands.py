"""Follows what enters and leaves the hands. Of the cards that stay hidden it tells only how many there are."""

from collections import Counter
from collections.abc import Collection, Sequence

from engine.facts.cards import Card
from engine.facts.sides import SIDES, Side
from engine.table.gestures import Discarded, Drawn, HandChange, Retrieved, Undealt
from importers.vassal.module.cards import holds_whole_deck
from importers.vassal.module.scene import ModuleScene, PieceChange
from importers.vassal.module.things import CardPiece, CardPlace

STAND_IN = b"in hand "
"""The ids of cards begin so if they only make up the size of a hand. Its real cards then lie with the draw pile."""

_UNDEALT = (CardPlace.DRAW, CardPlace.LATER)
_OPEN = (CardPlace.FACE_UP, CardPlace.DISCARD, CardPlace.REMOVED)


class HandFollower:
    """The caller must advance `scene` with each step."""

    def __init__(self, scene: ModuleScene) -> None:
        self._scene = scene
        self._lifted_from: dict[Card, CardPlace] = {}  # the cards that lie loose
        self._sizes = {side: self._count(side) for side in SIDES}

    def _count(self, side: Side) -> tuple[int, int]:
        """Returns the sizes of the side's hand and draw pile."""
        own = {
            key: one for key, one in self._scene.things.items() if isinstance(one, CardPiece) and one.card.side is side
        }
        piles = Counter(one.pile for key, one in own.items() if not key.startswith(STAND_IN))
        held = sum(key.startswith(STAND_IN) for key in own) or piles[CardPlace.HAND]
        return held, piles[CardPlace.HAND] + piles[CardPlace.DRAW] - held

    def follow(self, changes: Sequence[PieceChange], played: Collection[Card]) -> list[HandChange]:
        """Returns what a step does to the hands, apart from playing these cards from them."""
        pieces = [one for _, before, after in changes if isinstance(one := before or after, CardPiece)]
        sides = {piece.card.side for piece in pieces}
        return [one for side in SIDES if side in sides for one in self._of_side(side, changes, played)]

    def _of_side(self, side: Side, changes: Sequence[PieceChange], played: Collection[Card]) -> list[HandChange]:
        (held, left), self._sizes[side] = self._sizes[side], self._count(side)
        now_held, now_left = self._sizes[side]
        found: list[HandChange] = []
        drawn = now_held - held
        for _, before, after in changes:
            if not (isinstance(before, CardPiece) and isinstance(after, CardPiece) and after.card.side is side):
                continue
            card, end = after.card, after.pile
            origin = self._lifted_from.pop(card, before.pile)
            if end is CardPlace.LOOSE:
                self._lifted_from[card] = origin
            if before.pile is CardPlace.HAND and end not in (CardPlace.HAND, *_UNDEALT):
                drawn += 1
            if end is CardPlace.HAND and before.pile is not end and origin not in _UNDEALT:
                pile_ran_out = origin is CardPlace.DISCARD and not (left and now_left)
                drawn -= not pile_ran_out
                found += [Retrieved(card)] * (origin is CardPlace.DISCARD and not pile_ran_out)
            elif origin in _UNDEALT and end in _OPEN and card in played:
                found.append(Undealt(card, held))
            elif origin is CardPlace.HAND and end is CardPlace.DISCARD and card not in played and not card.combat:
                found.append(Discarded(card))
        if holds_whole_deck(self._scene, side):
            return []
        return [*found, Drawn(side, drawn, now_held)] if drawn else found
