"""What the count of cards and turns remembers from one episode to the next. It names only cards that both have seen."""

from dataclasses import dataclass, field

from engine.audit.books.sealed_hand import SealedHand, sealed
from engine.facts.cards import Card
from engine.facts.sides import SIDES, Side
from engine.model.position import Phase, Position


@dataclass(frozen=True)
class HandSizes:
    """The draws show which size of hand the players use, where they have not said (9.1.4)."""

    filled: tuple[int, int] = (0, 0)  # what each side's last draw came to, or 0 if that is not known
    usual: bool = False  # both sides have played most of a turn from a hand of seven


@dataclass(frozen=True)
class CardCount:
    """Each set holds only what is certain, so an empty count allows any card."""

    played: frozenset[Card] = frozenset()  # have left the hand this turn
    spent: frozenset[Card] = frozenset()  # those of them that are not kept face up for another combat
    discarded: frozenset[Card] = frozenset()  # went to the discards earlier, and have not been reshuffled
    dumped: frozenset[Card] = frozenset()  # are no combat cards, and were put in the discards with no play so far
    given: tuple[SealedHand, ...] = ()  # until the next draw
    followed: frozenset[Side] = frozenset()  # every card of theirs that is out of the hand and the draw pile is known
    dealt: frozenset[Side] = frozenset()  # have held a hand at this table
    sizes: HandSizes = field(default_factory=HandSizes)

    def afresh(self) -> "CardCount":
        """Forgets where each card is, and keeps what is known of the players."""
        return CardCount(dealt=self.dealt, sizes=self.sizes)


@dataclass(frozen=True)
class TurnCount:
    """A tool shows a side's cards once it has shown one. An action that is missing before that waits for the answer."""

    shown: frozenset[Side] = frozenset()
    missed: frozenset[Side] = frozenset()
    lost: bool = False  # some of this turn's play was not judged, so its actions cannot be counted
    marked: bool = False  # the tool has moved the Turn marker


def first_count(position: Position) -> CardCount:
    """Returns what a position says of the cards. Its discards bind only where the hand or its size is given."""
    piles = position.cards
    known = [side for side in SIDES if piles[side].hand is not None or piles[side].hand_size is not None]
    undrawn = SIDES if position.turn == 1 and position.phase is Phase.ACTION else known  # no draw has come yet
    return CardCount(
        played=frozenset(card for side in SIDES for card in piles[side].face_up),
        discarded=frozenset(card for side in undrawn for card in piles[side].discard),
        given=tuple(sealed(side, hand) for side in SIDES if (hand := piles[side].hand) is not None),
        followed=frozenset(
            side for side in SIDES if side in known or (position.turn, position.actions[side]) == (1, ())
        ),
    )
