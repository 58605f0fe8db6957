"""Orders as values. `OPEN` marks a field that is not yet decided; None or an empty tuple declines.

They are named tuples because a whole game's record makes thousands of them. `by` names the seats in team play.
"""

from collections.abc import Mapping
from enum import Enum, StrEnum
from typing import Any, Final, NamedTuple, TypeVar

from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Stack, Unit


class Open(Enum):
    OPEN = "open"


OPEN: Final = Open.OPEN

Seats = tuple[str, ...]
Cards = tuple[Card, ...]
Path = tuple[Space, ...]


T = TypeVar("T")


def _same(one: Any, other: Any) -> bool:
    return type(one) is type(other) and tuple(one) == tuple(other)


def distinct(kind: type[T]) -> type[T]:
    """Makes a named tuple equal only to its own kind, so that `Place(...)` is never `Remove(...)`."""
    for name, method in (("__eq__", _same), ("__ne__", object.__ne__)):
        setattr(kind, name, method)
    return kind


class Use(StrEnum):
    """The six kinds of action (8.1.3)."""

    OPS = "ops"
    SR = "sr"
    RP = "rp"
    EVENT = "event"
    ONE_OP = "one_op"
    PEACE = "peace"


class Purpose(StrEnum):
    MOVE = "move"
    ATTACK = "attack"


@distinct
class Mandates(NamedTuple):
    cp_roll: int | None = None
    ap_roll: int | None = None
    by: Seats = ()


@distinct
class Play(NamedTuple):
    use: Use  # never PEACE
    card: Card | None = None  # None only for the cardless operation
    roll: int | None = None
    by: Seats = ()


@distinct
class OfferPeace(NamedTuple):
    accepted: bool | None = None  # None: not yet answered
    roll: int | None = None
    by: Seats = ()


@distinct
class Activate(NamedTuple):
    space: Space
    purpose: Purpose
    by: Seats = ()


@distinct
class Move(NamedTuple):
    """Either a whole `path`, starting space first, or `to` with a path that holds the starting space alone."""

    units: Stack
    path: Path
    to: Space | None = None
    by: Seats = ()


@distinct
class Entrench(NamedTuple):
    unit: Unit
    space: Space
    roll: int | None = None
    by: Seats = ()


@distinct
class Flank(NamedTuple):
    pin: Space
    roll: int | None = None


@distinct
class Loss(NamedTuple):
    """One step, naming the unit as it was before it."""

    unit: Unit
    space: Space | None = None
    replacement: Unit | None = None
    stands_for: Unit | None = None  # the army that this corps has just replaced


@distinct
class Retreat(NamedTuple):
    units: Stack
    path: Path
    eliminated: bool = False


@distinct
class Advance(NamedTuple):
    units: Stack
    origin: Space
    path: Path


@distinct
class Attack(NamedTuple):
    """One whole combat. A roll of None is not yet made."""

    target: Space
    attackers: Mapping[Space, Stack]
    great_retreat: bool | Open = OPEN
    trench_cards: Cards | Open = OPEN
    flank: Flank | Open | None = OPEN
    attacker_cards: Cards | Open = OPEN
    defender_cards: Cards | Open = OPEN
    attacker_roll: int | None = None
    defender_roll: int | None = None
    defender_losses: tuple[Loss, ...] | Open = OPEN
    attacker_losses: tuple[Loss, ...] | Open = OPEN
    restore: Loss | Open | None = OPEN
    hold: Loss | bool | Open | None = OPEN  # True stands fast for free; never False
    retreat: tuple[Retreat, ...] | Open = OPEN
    advance: tuple[Advance, ...] | Open = OPEN
    by: Seats = ()


@distinct
class Redeploy(NamedTuple):
    unit: Unit
    origin: Space
    to: Space
    by: Seats = ()


@distinct
class Place(NamedTuple):
    unit: Unit
    space: Space
    by: Seats = ()


@distinct
class Flip(NamedTuple):
    unit: Unit
    space: Space
    by: Seats = ()


@distinct
class Rebuild(NamedTuple):
    unit: Unit
    space: Space
    by: Seats = ()


@distinct
class Dig(NamedTuple):
    space: Space
    by: Seats = ()


@distinct
class Remove(NamedTuple):
    unit: Unit
    space: Space
    by: Seats = ()


@distinct
class End(NamedTuple):
    by: Seats = ()


@distinct
class Siege(NamedTuple):
    space: Space
    roll: int | None = None
    by: Seats = ()


@distinct
class Draw(NamedTuple):
    side: Side
    discard: Cards = ()
    cards: Cards | Open | None = OPEN  # None leaves the hand unknown
    by: Seats = ()


Order = (
    Mandates
    | Play
    | OfferPeace
    | Activate
    | Move
    | Entrench
    | Attack
    | Redeploy
    | Place
    | Flip
    | Rebuild
    | Dig
    | Remove
    | End
    | Siege
    | Draw
)

DEEDS: dict[type[Order], str] = {
    Mandates: "roll for mandated offensives",
    Play: "play a card",
    OfferPeace: "offer peace",
    Activate: "activate a space",
    Move: "move",
    Entrench: "entrench",
    Attack: "attack",
    Redeploy: "redeploy",
    Place: "place a new unit",
    Flip: "flip a unit",
    Rebuild: "rebuild a unit",
    Dig: "dig a trench",
    Remove: "remove a unit",
    End: "end an action",
    Siege: "roll for a siege",
    Draw: "draw cards",
}
"""A refusal names each kind of order in these words."""

VERBS: dict[type[Order], str] = {
    Mandates: "mandates",
    Play: "play",
    OfferPeace: "offer_peace",
    Activate: "activate",
    Move: "move",
    Entrench: "entrench",
    Attack: "attack",
    Redeploy: "sr",
    Place: "place",
    Flip: "flip",
    Rebuild: "rebuild",
    Dig: "dig",
    Remove: "remove",
    End: "end",
    Siege: "siege",
    Draw: "draw",
}
"""Each kind of order has this word in its `do` field."""
