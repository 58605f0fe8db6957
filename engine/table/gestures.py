"""The things that a player can do at a table. None of them says what it was for."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from enum import Enum, StrEnum
from typing import NamedTuple, TypeVar

from engine.facts.cards import Card, Commitment
from engine.facts.scenarios import Option
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Stack, Unit
from engine.model.orders import Use

T = TypeVar("T")


class Box(Enum):
    """Where a unit can be, apart from a space and the Reserve Box."""

    ELIMINATED = "the eliminated box"
    REMOVED = "the permanently eliminated box"
    POOL = "the units yet to enter"
    ASTRAY = "no space or box"

    def __str__(self) -> str:
        return self.value


Place = Space | Box


class Sign(StrEnum):
    """The markers that lie in a space."""

    MOVE = "move"
    ATTACK = "attack"
    CONTROL = "control"
    TRENCH = "trench"
    DESTROYED = "destroyed"
    BEACHHEAD = "beachhead"


MAP_MARKERS = frozenset({Sign.CONTROL, Sign.TRENCH, Sign.DESTROYED, Sign.BEACHHEAD})
"""The markers that outlast an action."""


class Pile(StrEnum):
    """Where a card lies for both players to see."""

    FACE_UP = "face_up"
    DISCARD = "discard"
    REMOVED = "removed"


@dataclass(frozen=True, slots=True)
class Shift:
    """One unit is dragged, flipped, or both. `unit` is as it was, and `face` as it lands."""

    unit: Unit
    origin: Place
    face: Unit
    end: Place


@dataclass(frozen=True, slots=True)
class CardPlayed:
    """A combat card with no `use` that is not `in_combat` may be for an action, for a combat, or just discarded."""

    card: Card
    use: Use | None = None
    in_combat: bool = False


@dataclass(frozen=True, slots=True)
class CardMoved:
    """A card goes to an open pile or, with None, back out of sight. By itself that plays nothing."""

    card: Card
    pile: Pile | None


@dataclass(frozen=True, slots=True)
class Drawn:
    """A side takes `count` cards from its draw pile, or puts some back if that is negative, and then holds `held`."""

    side: Side
    count: int
    held: int


@dataclass(frozen=True, slots=True)
class Undealt:
    """A card that is played comes straight from the draw pile, while its side holds `held` others."""

    card: Card
    held: int


@dataclass(frozen=True, slots=True)
class Discarded:
    """A card goes from the hand to the discards, and is not played."""

    card: Card


@dataclass(frozen=True, slots=True)
class Retrieved:
    """A card is picked out of the discards and put in the hand, though the draw pile has not run out."""

    card: Card


HandChange = Drawn | Undealt | Discarded | Retrieved
"""What both players can see of the cards that enter and leave a hand."""


@dataclass(frozen=True, slots=True)
class Charted:
    """An action is marked on the chart, or declared without a card."""

    side: Side
    use: Use
    number: int | None = None


@dataclass(frozen=True, slots=True)
class EventMarked:
    card: Card


@dataclass(frozen=True, slots=True)
class Uncharted:
    """An action's marker is taken off the chart. That means something only if the whole action is taken back."""

    side: Side
    number: int


@dataclass(frozen=True, slots=True)
class EventCancelled:
    """An event's marker is taken away. That means something only if the event is taken back."""

    card: Card


@dataclass(frozen=True, slots=True)
class Die:
    roll: int
    side: Side | None = None  # whose it is, by its colour
    undone: bool = False  # it was rolled, and then taken back


@dataclass(frozen=True, slots=True)
class Mark:
    """A marker is put in a space or, with a `level` of 0, taken off. An activation's `side` is that of its units."""

    sign: Sign
    space: Space
    side: Side | None = None
    level: int = 1


@dataclass(frozen=True, slots=True)
class Listed:
    """The tool lists all its markers of one kind, and so shows that it reports them. None is the turn marker."""

    sign: Sign | None


@dataclass(frozen=True, slots=True)
class Entered:
    """The rules have put a unit in its only possible place, and the tool has not. With `shown`, it now has."""

    unit: Unit
    place: Space
    shown: bool = False
    nth: int = 1  # among such units in that place, so that to say it twice does no harm


@dataclass(frozen=True, slots=True)
class Turn:
    turn: int


@dataclass(frozen=True, slots=True)
class Tracks:
    """What the record tracks show. Each pair has the Central Powers first."""

    vp: int
    war_status: tuple[int, int]
    combined_war_status: int
    commitment: tuple[Commitment, Commitment]
    mandates: tuple[str | None, str | None]
    rp: tuple[tuple[str, float], ...]
    entered: frozenset[str]

    def __repr__(self) -> str:
        return _the_same_in_any_process(self)


@dataclass(frozen=True, slots=True)
class Scores:
    """The tracks that a tool has reported, as `Tracks` has them. Each of the others is None."""

    vp: int | None = None
    war_status: tuple[int, int, int] | None = None  # with the combined war status
    mandates: tuple[str | None, str | None] | None = None
    rp: tuple[tuple[str, float], ...] | None = None


@dataclass(frozen=True, slots=True)
class Hands:
    """These sides now hold their cards at this table."""

    sides: frozenset[Side]

    def __repr__(self) -> str:
        return _the_same_in_any_process(self)


def _the_same_in_any_process(gesture: Tracks | Hands) -> str:
    """Returns the usual `repr` with its sets sorted, since a log is known again by a checksum of this text."""

    def shown(value: object) -> str:
        if isinstance(value, frozenset) and value:
            return f"frozenset({{{', '.join(sorted(map(repr, value)))}}})"
        return repr(value)

    parts = (f"{one.name}={shown(getattr(gesture, one.name))}" for one in fields(gesture))
    return f"{type(gesture).__name__}({', '.join(parts)})"


@dataclass(frozen=True, slots=True)
class Decks:
    """The game now has these optional cards, which may amount to an optional rule."""

    added: tuple[Card, ...] = ()
    option: Option | None = None
    binding: bool = field(default=True, compare=False)  # false where the players have said which rules they use


@dataclass(frozen=True, slots=True)
class OpsShown:
    """The table gives the OPS of a card that is kept elsewhere."""

    ops: int


@dataclass(frozen=True, slots=True)
class Hint:
    """The spaces that a player names or points at. It may choose between legal readings, and nothing else."""

    spaces: tuple[Space, ...]
    pointed: bool = False  # with a marker, as he may do for several attacks before he rolls for the first


@dataclass(frozen=True, slots=True)
class Declared:
    """A player declares an attack, and is held to it.

    Each of the `ways` lists the attackers by space. A typed line may be meant in several ways, or in none if it names
    units that are not there. The `side` is that of the attackers.
    """

    target: Space
    ways: tuple[tuple[tuple[Space, Stack], ...], ...]
    flanking: bool | None = None  # None if he does not say whether he makes a flank attempt
    pin: Space | None = None  # of the flank attempt that he names

    @property
    def side(self) -> Side | None:
        return next((unit.side for way in self.ways for _, stack in way for unit in stack), None)


@dataclass(frozen=True, slots=True)
class Done:
    """The player says that his action is over."""


@dataclass(frozen=True, slots=True)
class Mailed:
    """The player hands the game over. His action may not be finished, but no unit is still in his hand."""


@dataclass(frozen=True, slots=True)
class Agree:
    """Both players accept the board as it stands. `side` is the one that says so, if that is known."""

    side: Side | None = None


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back the last step that stands."""


Gesture = (
    Shift
    | CardPlayed
    | CardMoved
    | HandChange
    | Charted
    | EventMarked
    | Uncharted
    | EventCancelled
    | Die
    | Mark
    | Listed
    | Entered
    | Turn
    | Tracks
    | Scores
    | Hands
    | Decks
    | OpsShown
    | Hint
    | Declared
    | Done
    | Mailed
    | Agree
    | Undo
)


class When(NamedTuple):
    file: int
    step: int  # from 1. A file's start is 0, and so is all that lies between it and the save before it


@dataclass(frozen=True, slots=True)
class Step:
    """Gestures that are made at once."""

    when: When
    gestures: tuple[Gesture, ...] = ()
    unordered: bool = False  # it is the difference between two boards, so it may hold much play, in no order
    tick: int = 0  # its place among all the steps of the game, which the audit gives it

    def all(self, kind: type[T]) -> Iterator[T]:
        return (gesture for gesture in self.gestures if isinstance(gesture, kind))

    def has(self, kind: type) -> bool:
        return kind in map(type, self.gestures)
