"""The state of a game of Illusions of Glory as a caller describes it, and the acts that he may ask about."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from engine.facts.frozen import FrozenDict
from engine.facts.sides import AP, CP, Side
from engine.model.orders import Use, distinct
from engine.teams.clauses import Deed
from engine.teams.seats import Seat

GREECE = "GR"
NATIONS: Mapping[str, Side | None] = {
    **dict.fromkeys(("RU", "SB", "MN", "IT", "BR", "FR", "RO"), AP),
    **dict.fromkeys(("AH", "GE", "TU", "BU"), CP),
    GREECE: None,
}
"""Each nation is on this side (clause 1). Greece may join either."""

POOLS: Mapping[str, Side] = {"RU": AP, "IT": AP, "AP-A": AP, "AH": CP, "GE": CP, "CP-A": CP}
UPRISINGS: Mapping[str, Seat] = {"GE": Seat.AP_RU, "AH": Seat.AP_WEST, "RU": Seat.CP_AH}

_INITIALS = re.compile(r"[\s(\[]*([A-Z]{2,}|[A-Za-z]+)")


def nation_of(unit: str) -> str | None:
    """Returns the nation whose letters begin a unit's name, as in `RU 9`, `(RU9)`, `RUc` or `ru 9`."""
    initials = _INITIALS.match(unit)
    return initials[1].upper() if initials and initials[1].upper() in NATIONS else None


class IllusionsTable(NamedTuple):
    teams: frozenset[Side]  # the sides that have two players
    round: int | None = None
    hands: Mapping[Seat, frozenset[str]] = FrozenDict()  # one that is left out is unknown
    stacks: Mapping[str, tuple[str, ...]] = FrozenDict()
    greece: Side | None = None
    brest_litovsk: bool = False
    ru_cedes_cards: bool = False
    ah_collapsed: bool = False


@distinct
class PlayCard(NamedTuple):
    card: str | None = None
    use: Use | None = None


@distinct
class RecordRps(NamedTuple):
    """Recording the RPs of a card."""

    card: str


@distinct
class Command(NamedTuple):
    unit: str
    nation: str
    deed: Deed
    space: str | None = None


@distinct
class Spend(NamedTuple):
    pool: str


@distinct
class Uprising(NamedTuple):
    nation: str


@distinct
class Cede(NamedTuple):
    """Deciding, as cards are dealt after Brest-Litovsk, who plays the Russian seat's cards."""


Act = PlayCard | RecordRps | Command | Spend | Uprising | Cede


class IllusionsScenario(StrEnum):
    CAMPAIGN = "campaign"
    LIMITED_WAR = "limited_war"
    BRUSILOV = "brusilov"


@distinct
class IllusionsCard(NamedTuple):
    number: int
    name: str = ""
    ops: int | None = None
    mobilization: bool = False

    def __str__(self) -> str:
        return f"{self.name} (card {self.number})" if self.name else f"card {self.number}"


def plain(name: str) -> str:
    """Strips a name of its case, its spacing and a leading `The`, so that it can be compared."""
    return "".join(filter(str.isalnum, name.strip().casefold().removeprefix("the "))) or name
