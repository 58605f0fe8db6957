"""A game that is being played: the last final position, and what has been done since. It is a stored format."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.orders import Advance, Attack, Cards, Loss, Order, Path, Retreat
from engine.model.position import Position
from engine.rules.dice import Seed


class Leg(NamedTuple):
    """Units go part of their way. With `to`, the path has only its first space, and the rest is yet to be found."""

    units: Stack
    path: Path
    to: Space | None = None
    onward: bool | None = None  # whether they go on with a move; None leaves that to whichever reading is legal


class Begun(NamedTuple):
    """An order that waits for a choice or a die, and as much of that choice as has been made."""

    order: Order
    cards: Cards = ()
    losses: tuple[Loss, ...] = ()
    retreat: tuple[Retreat, ...] | None = None  # None until the side has taken the retreat in hand
    advance: tuple[Advance, ...] = ()


class Gathering(NamedTuple):
    """An attack that is not yet declared."""

    target: Space
    attackers: Mapping[Space, Stack]


class Picked(NamedTuple):
    """A card, a space or some units that the player has picked, and has yet to say what he does with."""

    card: Card | None = None
    space: Space | None = None
    units: Stack = ()
    onward: bool = False  # the units are in the middle of their move


class Discarding(NamedTuple):
    """The cards that a side has so far chosen to discard before it draws."""

    cards: Cards


class Looking(NamedTuple):
    """An event has just shown the player this side's hand."""

    side: Side


class Unsure(NamedTuple):
    """Typed orders that can be meant in several ways, each under its own wording."""

    readings: Mapping[str, tuple[Order, ...]]


Deed = Order | Leg
InHand = Begun | Gathering | Picked | Discarding | Looking | Unsure | None


class UndoPoint(NamedTuple):
    """How the game stood before a gesture."""

    deeds: int
    in_hand: InHand = None


class Game(NamedTuple):
    position: Position  # the last one that `undo` cannot change
    seed: Seed | None = None
    deeds: tuple[Deed, ...] = ()  # since then, without the activations that they imply
    in_hand: InHand = None
    undo: tuple[UndoPoint, ...] = ()
    side: Side | None = None  # who made the gestures that `undo` can reach
    queued: tuple[Attack, ...] = ()  # were declared after the open one, in the log that the game began from

    def with_deed(self, deed: Deed) -> "Game":
        return self._replace(deeds=(*self.deeds, deed), in_hand=None)

    def holding(self, in_hand: InHand) -> "Game":
        return self._replace(in_hand=in_hand)
