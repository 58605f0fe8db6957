"""The player aid's tables: fire, terrain, mandates, peace terms, limits and the calendar."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from engine.facts.files import load
from engine.facts.frozen import FrozenDict
from engine.facts.sides import SIDES, Side


class Column(NamedTuple):
    label: str
    min_strength: int
    loss_by_roll: tuple[int, ...]


class Terrain(NamedTuple):
    """What a kind of ground, or a trench, does to a combat in its space."""

    name: str
    attacker_shift: int
    defender_shift: int
    may_stand_fast: bool
    stops_advance: bool
    may_be_flanked: bool
    no_combat_into_or_out_of_in: str | None = None


class CalendarTurn(NamedTuple):
    turn: int
    name: str
    year: int
    season: str | None


def _fire_table(rows: list[dict[str, Any]]) -> tuple[Column, ...]:
    return tuple(Column(row["column"], row["min_strength"], tuple(row["loss_by_roll"])) for row in rows)


_tables = load("tables")

ARMY_TABLE = _fire_table(_tables["fire"]["army"])
CORPS_TABLE = _fire_table(_tables["fire"]["corps"])
TERRAIN: Mapping[str, Terrain] = FrozenDict({name: Terrain(name, **row) for name, row in _tables["terrain"].items()})
TRENCHES: Mapping[int, Terrain] = FrozenDict(
    {int(level): Terrain(f"level {level} trench", **row) for level, row in _tables["trench"].items()}
)
TURNS: Mapping[int, CalendarTurn] = FrozenDict({row["turn"]: CalendarTurn(**row) for row in _tables["turns"]})
NATION_NAMES: Mapping[str, str] = _tables["nations"]

SINAI_DRM: int = _tables["sinai_drm"]
FLANK_SUCCEEDS_ON: int = _tables["flank_succeeds_on"]
SIEGE_DRM: Mapping[int, int] = FrozenDict({int(turn): drm for turn, drm in _tables["siege_drm_by_turn"].items()})

MANDATE_BY_ROLL: Mapping[Side, Sequence[str | None]] = FrozenDict(
    {side: _tables["mandates"][side]["by_roll"] for side in SIDES}
)
MANDATE_BOXES: Mapping[Side, Sequence[str | None]] = FrozenDict(
    {side: _tables["mandates"][side]["boxes"] for side in SIDES}
)
PEACE_TERMS: Mapping[Side, dict[str, Any]] = FrozenDict({side: _tables["peace_terms"][side] for side in SIDES})
AUTOMATIC_VICTORY: Mapping[str, int] = _tables["automatic_victory"]
WAR_STATUS: Mapping[str, int] = _tables["war_status"]

RP_POOLS: Mapping[Side, Sequence[str]] = FrozenDict({side: _tables["rp_pools"][side] for side in SIDES})
RP_PER_STEP: Mapping[str, float] = _tables["rp_per_step"]
SR_COST: Mapping[str, int] = _tables["sr_cost"]

STACKING_LIMIT: int = _tables["limits"]["stacking"]
ACTION_ROUNDS: int = _tables["limits"]["actions_per_turn"]
HAND_SIZE: int = _tables["limits"]["hand_size"]
SEAT_HAND = 4  # in team play, each partner's share
TEAM_HAND = 2 * SEAT_HAND
MAX_TRENCH: int = _tables["limits"]["max_trench"]

NAMED_SPACES: Mapping[str, Any] = _tables["named_spaces"]
SUPPLY_SOURCES: Mapping[str, Sequence[str]] = _tables["supply_sources"]
