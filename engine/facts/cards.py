"""The Strategy Cards: their numbers, prerequisites, reinforcements and combat modifiers."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from engine.facts.files import load
from engine.facts.frozen import FrozenDict
from engine.facts.sides import Side
from engine.facts.spaces import Mask, named
from engine.facts.units import UNITS, Stack


class Commitment(StrEnum):
    MOBILIZATION = "mobilization"
    LIMITED = "limited"
    TOTAL = "total"


class Timing(StrEnum):
    """The step of 12.2.1 at which a card is used."""

    BEFORE_FLANK = "before_flank"
    FLANK = "flank"
    CARDS = "cards"


class Reinforcement(NamedTuple):
    nation: str
    units: Stack
    spaces: Mask  # where the units go, if the card names its own spaces
    or_as_ordinary_army: bool


class Offensive(NamedTuple):
    """A bonus to every attack of the action that includes a unit of the nation."""

    nation: str
    drm: int


class Modifier(NamedTuple):
    """When a card may be used in a combat, and what it then does."""

    role: str  # attack, defense or either
    nations: tuple[str, ...] | None = None
    nations_only: tuple[str, ...] | None = None
    against: tuple[str, ...] | None = None
    against_only: tuple[str, ...] | None = None
    not_against: tuple[str, ...] | None = None
    army: bool = False
    min_cf: int = 0
    space_nations: tuple[str, ...] | None = None
    terrain: str | None = None
    to_or_from_terrain: str | None = None
    terrain_seasons: Mapping[str, tuple[str, ...]] | None = None
    intact_fort: bool = False
    entrenched: bool | None = None
    supplied_through: str | None = None
    drm: int = 0
    army_table: bool = False
    flank_succeeds: bool = False
    fires_first: bool = False
    cancels_trench: bool = False
    cancels_trench_shifts: bool = False
    counts_as_trench: int = 0
    withdrawal: bool = False
    cancels_retreat: bool = False
    cancels_attack: bool = False
    kept_on_tie: bool = False
    vp_without_advance: int = 0


Requirements = Mapping[str, Any]


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Card:
    id: str
    name: str
    side: Side
    number: int
    deck: Commitment
    ops: int
    sr: int
    rp: Mapping[str, int]
    war_status: int = 0
    vp: int = 0
    starred: bool = False
    optional: bool = False
    requires: Requirements | None = None
    requires_historical: Requirements | None = None  # in place of `requires`, under those rules
    requires_valiant: Requirements | None = None
    then_ops: str | None = None  # always, historical or valiant
    reinforcement: Reinforcement | None = None
    adds: Stack = ()
    enters: str | None = None
    neutral_entry: bool = False
    offensive: Offensive | None = None
    combat: bool = False
    one_combat: bool = False
    timing: Timing | None = None
    modifier: Modifier | None = None  # for an offensive, the bonus that helps only one attack

    def __repr__(self) -> str:
        return f"{self.name} ({self.id})"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Pickles only the id, because cards are compared by identity."""
        return _unpickled, (self.id,)


def _reinforcement(row: dict[str, Any]) -> Reinforcement:
    units = tuple(UNITS[name] for name in row["units"])
    return Reinforcement(row["nation"], units, named(*row.get("spaces", ())), row.get("or_as_ordinary_army", False))


def _card(row: dict[str, Any]) -> Card:
    readers: dict[str, Any] = {
        "side": Side,
        "deck": Commitment,
        "timing": Timing,
        "reinforcement": _reinforcement,
        "adds": lambda names: tuple(UNITS[name] for name in names),
        "offensive": lambda fields: Offensive(**fields),
        "modifier": lambda fields: Modifier(**fields),
    }
    fields = {key: readers[key](value) if key in readers else value for key, value in row.items()}
    return Card(number=int(row["id"][2:]), **fields)


CARDS: Mapping[str, Card] = FrozenDict({row["id"]: _card(row) for row in load("cards")})

MOST_OPS = max(card.ops for card in CARDS.values())
MOST_SR = max(card.sr for card in CARDS.values())

# The cards that some rule names.
GUNS_OF_AUGUST = CARDS["CP1"]
LANDWEHR = CARDS["CP5"]
CP_ENTRENCH = CARDS["CP6"]
RACE_TO_THE_SEA = CARDS["CP8"]
SUD_ARMY = CARDS["CP10"]
OBEROST = CARDS["CP11"]
FALKENHAYN = CARDS["CP13"]
MATA_HARI = CARDS["CP17"]
HIGH_SEAS_FLEET = CARDS["CP25"]
PLACE_OF_EXECUTION = CARDS["CP26"]
ZEPPELIN_RAIDS = CARDS["CP27"]
ELEVENTH_ARMY = CARDS["CP29"]
WAR_IN_AFRICA = CARDS["CP32"]
RATHENAU = CARDS["CP33"]
U_BOATS = CARDS["CP36"]
HOFFMANN = CARDS["CP37"]
BREST_LITOVSK = CARDS["CP45"]
FRENCH_MUTINY = CARDS["CP47"]
KAISERSCHLACHT = (CARDS["CP49"], CARDS["CP50"], CARDS["CP51"])  # Michael, Blucher and Peace Offensive
FALL_OF_THE_TSAR = CARDS["CP52"]
BOLSHEVIK_REVOLUTION = CARDS["CP53"]
H_L_TAKE_COMMAND = CARDS["CP54"]
LLOYD_GEORGE = CARDS["CP55"]
STAVKA_TIMIDITY = CARDS["CP58"]
HAIG = CARDS["CP61"]
RUSSIAN_DESERTIONS = CARDS["CP63"]
BLOCKADE = CARDS["AP2"]
MOLTKE = CARDS["AP9"]
AP_ENTRENCH = CARDS["AP12"]
ROMANIA = CARDS["AP16"]
ITALY = CARDS["AP17"]
CLOAK_AND_DAGGER = CARDS["AP23"]
GREAT_RETREAT = CARDS["AP27"]
SALONIKA = CARDS["AP30"]
GRAND_FLEET = CARDS["AP33"]
YANKS_AND_TANKS = CARDS["AP35"]
INDEPENDENT_AIR_FORCE = CARDS["AP37"]
FOURTEEN_POINTS = CARDS["AP40"]
ROYAL_TANK_CORPS = CARDS["AP48"]
SINAI_PIPELINE = CARDS["AP49"]
EVERYONE_INTO_BATTLE = CARDS["AP51"]
CONVOY = CARDS["AP52"]
OVER_THERE = CARDS["AP55"]
PARIS_TAXIS = CARDS["AP56"]
RUSSIAN_CAVALRY = CARDS["AP57"]
CZECH_LEGION = CARDS["AP60"]
SIXTUS_AFFAIR = CARDS["AP62"]
INFLUENZA = CARDS["AP65"]

ROMANIA_NEUTRAL_VP = 2  # what Fall of the Tsar adds if Romania never entered


def _unpickled(key: str) -> Card:
    return CARDS[key]
