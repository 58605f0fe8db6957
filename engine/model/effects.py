"""What happened as orders were carried out, as values. `str(effect)` is its sentence, and the log is made of those.

Effects come in the order in which they happened. A unit is named as it stood before the effect, and a path begins with
the space that was left. The effects of cards, tracks and the sequence of play are in `game_effects`.
Each class's docstring describes that kind in `openapi.yaml`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import FrozenInstanceError, dataclass, fields
from enum import StrEnum
from typing import ClassVar, Literal, TypeVar, dataclass_transform

from engine.facts.cards import GREAT_RETREAT, Card
from engine.facts.sides import SIDE_NAMES, Side
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack, Unit, listed
from engine.model.orders import Cards, Path

Reasons = tuple[tuple[int, str], ...]
"""Numbers that add up, each with what gives it."""


class Effect:
    logged: ClassVar[bool] = True  # False if the log's other lines already say as much
    _defaults: ClassVar[dict[str, object]]  # every field's default, in order

    def __init__(self, *values: object, **named: object) -> None:
        own = self.__dict__
        own |= self._defaults
        own |= zip(self._defaults, values)  # noqa: B905  # the rest have their defaults, and `strict=` is slow
        own |= named

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def words(self) -> str:
        """Returns the effect's sentence, without its capital or its full stop."""
        raise NotImplementedError

    def __str__(self) -> str:
        words = self.words()
        return f"{words[0].upper()}{words[1:]}."

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(vars(self).values())}"

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))


E = TypeVar("E", bound=Effect)


@dataclass_transform(frozen_default=True)
def value(kind: type[E]) -> type[E]:
    """Makes an effect a dataclass that inherits its methods, since generating them would add a tenth to start-up."""
    kind = dataclass(init=False, eq=False, repr=False)(kind)
    kind._defaults = {field.name: field.default for field in fields(kind)}  # type: ignore[arg-type]
    return kind


def log_of(effects: Iterable[Effect]) -> list[str]:
    return [str(effect) for effect in effects if effect.logged]


# Units


@value
class Moved(Effect):
    """The units go from the first space of `path` to its last."""

    units: Stack
    path: Path

    def words(self) -> str:
        units, path = self.units, self.path
        by_way_of = f" by {listed(path[1:-1])}" if len(path) > 2 else ""
        return f"{listed(units)} move{'' if units[1:] else 's'} from {path[0]} to {path[-1]}{by_way_of}"


@value
class Advanced(Effect):
    """The units advance after a combat, from the first space of `path` to its last."""

    units: Stack
    path: Path

    def words(self) -> str:
        return f"{listed(self.units)} advance{'' if self.units[1:] else 's'} from {self.path[0]} to {self.path[-1]}"


@value
class Retreated(Effect):
    """One unit retreats from the first space of `path` to its last."""

    unit: Unit
    path: Path

    def words(self) -> str:
        return f"{self.unit} retreats to {self.path[-1]}" + (f" by {self.path[1]}" if self.path[2:] else "")


@value
class Redeployed(Effect):
    """One unit goes by SR. Either end of `path` may be the Reserve Box."""

    unit: Unit
    path: Path  # its two ends
    by_sea: bool

    def words(self) -> str:
        return f"{self.unit} redeploys from {self.path[0]} to {self.path[-1]}{' by sea' if self.by_sea else ''}"


@value
class Placed(Effect):
    """A new unit comes onto the map or into the Reserve Box."""

    unit: Unit
    space: Space

    def words(self) -> str:
        return f"{self.unit} " + ("joins the Reserve Box" if self.space is RESERVE else f"is placed in {self.space}")


@value
class SetUp(Effect):
    """A neutral's units take their places."""

    logged = False
    units: Stack
    space: Space

    def words(self) -> str:
        return f"{listed(self.units)} set{'' if self.units[1:] else 's'} up in {self.space}"


@value
class StepLost(Effect):
    """A full-strength unit is reduced in a combat. A reduced unit that loses a step is eliminated instead."""

    unit: Unit
    space: Space

    def words(self) -> str:
        return f"{self.unit} in {self.space} is reduced"


@value
class Flipped(Effect):
    """A unit is turned over, for RPs or by an event."""

    unit: Unit
    space: Space
    becomes: Unit
    rps: float = 0

    def words(self) -> str:
        if self.rps:
            return f"{self.unit} in {self.space} returns to full strength for {self.rps:g} {self.unit.rp_pool} RP"
        return f"{self.unit} in {self.space} becomes {self.becomes}"


class Cause(StrEnum):
    """Why a unit is eliminated."""

    COMBAT = "combat"
    NO_RETREAT = "no_retreat"
    RETREAT_CUT_SHORT = "retreat_cut_short"
    ALREADY_RETREATED = "already_retreated"
    ATTRITION = "attrition"
    OVERSTACK = "overstack"
    INTERNED = "interned"


_ELIMINATIONS = {
    Cause.COMBAT: "{unit} in {space} is eliminated",
    Cause.NO_RETREAT: "{unit} cannot retreat, and is eliminated",
    Cause.RETREAT_CUT_SHORT: "{unit} cannot finish its retreat, and is eliminated",
    Cause.ALREADY_RETREATED: "{unit}, which had already retreated, is eliminated (12.5.6)",
    Cause.ATTRITION: "attrition takes {unit} in {space} (14.3.5)",
    Cause.OVERSTACK: "{unit} is eliminated to clear the overstack in {space} (10.1.3)",
    Cause.INTERNED: "{unit} in {space} is interned (16.4.9)",
}


@value
class Eliminated(Effect):
    """A unit goes to the eliminated box, and any replacement comes from the Reserve Box."""

    unit: Unit
    space: Space
    cause: Cause
    replacement: Unit | None = None

    def words(self) -> str:
        replaced = f" and replaced by {self.replacement}" if self.replacement else ""
        return _ELIMINATIONS[self.cause].format(unit=self.unit, space=self.space) + replaced


@value
class GoneForGood(Effect):
    """A unit leaves the game: from `space`, or else from the eliminated box."""

    unit: Unit
    reason: str
    space: Space | None = None

    def words(self) -> str:
        return f"{self.unit.full} is gone for good: {self.reason}"


@value
class StepRestored(Effect):
    """Withdrawal undoes a step. `unit` is named as it stands again.

    If it is reduced it comes back from a box, and its replacement returns to the Reserve Box.
    """

    unit: Unit
    space: Space
    replacement: Unit | None
    was_gone_for_good: bool

    def words(self) -> str:
        return f"Withdrawal gives back a step: {self.unit} is in {self.space} again"


@value
class Rebuilt(Effect):
    """A unit comes back from the eliminated box. It is named as it now stands."""

    unit: Unit
    space: Space
    rps: float

    def words(self) -> str:
        return f"{self.unit} is rebuilt in {self.space} for {self.rps:g} {self.unit.rp_pool} RP"


# Markers on the map


@value
class ControlChanged(Effect):
    """A space changes hands. The passing control of the ANA is not reported (11.1.15)."""

    logged = False
    space: Space
    side: Side

    def words(self) -> str:
        return f"{self.space} passes to {SIDE_NAMES[self.side]}"


@value
class TrenchBuilt(Effect):
    """The side now has a trench of this level, by a roll, by the Entrench event or as a neutral sets up."""

    logged = False
    space: Space
    side: Side
    level: int

    def words(self) -> str:
        return f"{SIDE_NAMES[self.side]} have a level {self.level} trench in {self.space}"


@value
class TrenchCaptured(Effect):
    """`side` takes an enemy trench. At level 0 none is left."""

    space: Space
    side: Side
    level: int

    def words(self) -> str:
        fate = f"passes to {SIDE_NAMES[self.side]} at level {self.level}" if self.level else "is removed"
        return f"the trench in {self.space} {fate}"


@value
class FortDestroyed(Effect):
    """The fort falls."""

    space: Space

    def words(self) -> str:
        return f"the fort in {self.space} is destroyed"


@value
class BeachheadChanged(Effect):
    """The beachhead is opened or lost."""

    space: Space
    held: bool

    def words(self) -> str:
        return f"the beachhead at {self.space} is {'opened' if self.held else 'lost'} (9.5.3.5)"


# Combat


@value
class AttackDeclared(Effect):
    """A combat begins. The attackers are listed by space."""

    side: Side
    target: Space
    attackers: Mapping[Space, Stack]
    defenders: Stack
    fort: int

    def words(self) -> str:
        forces = "; ".join(f"{listed(units)} from {space}" for space, units in self.attackers.items())
        defence = listed([*self.defenders, *([f"a fort of {self.fort}"] if self.fort else [])])
        return f"{SIDE_NAMES[self.side]} attack {self.target} with {forces}, against {defence}"


@value
class GreatRetreatBegun(Effect):
    """The Russians leave before the combat."""

    target: Space

    def words(self) -> str:
        return f"the Russians leave under {GREAT_RETREAT}"


@value
class FlankTried(Effect):
    """The attacker tries a flank attack. There is no roll if a card makes the attempt succeed."""

    pin: Space
    roll: int | None
    modifier: int
    succeeded: bool

    def words(self) -> str:
        if self.roll is None:
            return f"the flank attack, pinning from {self.pin}, succeeds without a roll"
        result = "succeeds" if self.succeeded else "fails"
        return f"flank attack, pinning from {self.pin}: roll {self.roll} {self.modifier:+d}, which {result}"


@value
class CardUsed(Effect):
    """A card is used in the combat."""

    side: Side
    card: Card

    def words(self) -> str:
        return f"{SIDE_NAMES[self.side]} use {self.card}"


@value
class CardsTakenBack(Effect):
    """The attack is called off, and the cards count as unplayed."""

    side: Side
    cards: Cards

    def words(self) -> str:
        return f"{SIDE_NAMES[self.side]} take back {listed(self.cards)}"


@value
class CardKept(Effect):
    """The card stays face up."""

    card: Card

    def words(self) -> str:
        return f"{self.card} stays face up"


@value
class NoFire(Effect):
    """The combat ends before a die is rolled."""

    target: Space
    reason: str

    def words(self) -> str:
        return self.reason


def _itemised(items: Reasons) -> str:
    return f" ({', '.join(f'{number:+d} {reason}' for number, reason in items)})" if items else ""


@value
class Fired(Effect):
    """One side fires in the combat. The column is after its shifts, and the roll is before its modifiers."""

    side: Side
    target: Space
    strength: int
    table: Literal["army", "corps"]
    column: str
    shifts: Reasons
    modifiers: Reasons
    roll: int
    loss_number: int

    def words(self) -> str:
        return (
            f"{SIDE_NAMES[self.side]} fire with strength {self.strength} on column {self.column} of the "
            f"{self.table.title()} Table{_itemised(self.shifts)}: "
            f"roll {self.roll}{_itemised(self.modifiers)}, Loss Number {self.loss_number}"
        )


@value
class CombatDecided(Effect):
    """The two Loss Numbers decide the combat. A tie has no winner."""

    target: Space
    winner: Side | None
    higher: int
    lower: int

    def words(self) -> str:
        result = f"{SIDE_NAMES[self.winner]} win" if self.winner else "the combat is a tie"
        return f"{result}, {self.higher} to {self.lower}"


@value
class StoodFast(Effect):
    """The defenders cancel their retreat."""

    target: Space
    free: bool

    def words(self) -> str:
        return f"the defenders stand fast at {'no cost' if self.free else 'the cost of a step'}"
