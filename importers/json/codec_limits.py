"""What a field of a packed value may hold, where its type alone would allow something that breaks the code reading it.

Each key is the name of a class and of its field. A field that is not listed is checked only by its type.
"""

from collections.abc import Callable, Iterable
from typing import Any

from engine.audit.budget import PATIENCE
from engine.facts.scenarios import NEUTRALS, SCENARIOS
from engine.facts.spaces import MAP, RESERVE, Space
from engine.facts.tables import ACTION_ROUNDS, MAX_TRENCH, TURNS
from importers.json import names
from importers.json.fields import Halves

Limit = Callable[[Any], bool]

_MANDATES = {None, *(mandate for of_side in names.MANDATE.values() for mandate in of_side.exact)}


def _within(least: int, most: int) -> Limit:
    return lambda number: number is None or least <= number <= most


def _on_the_map(spaces: Iterable[Space | None]) -> bool:
    return RESERVE not in spaces


def _are_rps(points: Iterable[tuple[str, float]]) -> bool:
    return all(pool in names.RP_POOL.exact and 0 <= count <= Halves.MOST and not count % 0.5 for pool, count in points)


def _for_each(fields: str, limit: Limit) -> dict[str, Limit]:
    return dict.fromkeys(fields.split(), limit)


_COUNT, _WAR_STATUS = _within(0, 2**32), _within(0, 999)

LIMITS: dict[str, Limit] = {
    **_for_each("Following.files Following.gestures Reported.checksum State.ticks Step.tick", _COUNT),
    **_for_each("LastLog.start LastLog.play LastLog.length When.file When.step", _COUNT),
    **_for_each("Standing.unsure_control Standing.unsure_forts Standing.unsure_trenches", _within(0, MAP)),
    **_for_each("Causes.control Causes.trenches Causes.cut_off", _within(0, MAP)),
    **_for_each("Leeway.control Leeway.dug Leeway.stormed Leeway.forts", _within(0, MAP)),
    **_for_each("Table.cp_control Table.destroyed", _within(0, MAP)),
    **_for_each("Table.turn Turn.turn", _within(1, max(TURNS))),
    **_for_each("Trench.level Mark.level", _within(0, MAX_TRENCH)),
    **_for_each("Die.roll LoggedDie.roll", _within(1, 6)),
    **_for_each("Table.trenches Table.activated Hint.spaces", _on_the_map),
    **_for_each("Table.beachhead Mark.space Declared.target Declared.pin", lambda space: space is not RESERVE),
    **_for_each("Bookmark.scenario Agreed.scenario", lambda name: name is None or name in SCENARIOS),
    "Declared.ways": lambda ways: all(way and all(at is not RESERVE and units for at, units in way) for way in ways),
    "State.patience": _within(0, PATIENCE),
    "Charted.number": _within(1, ACTION_ROUNDS),
    **_for_each("Drawn.count Drawn.held Undealt.held", _within(-(2**16), 2**16)),
    "OpsShown.ops": _within(1, 5),
    **_for_each("Tracks.vp Scores.vp", _within(-999, 999)),
    "Scores.war_status": lambda markers: all(map(_within(0, 2 * 999), markers or ())),
    "Scores.mandates": lambda mandates: _MANDATES.issuperset(mandates or ()),
    "Scores.rp": lambda points: _are_rps(points or ()),
    "Tracks.war_status": lambda of_each_side: all(map(_WAR_STATUS, of_each_side)),
    "Tracks.combined_war_status": _WAR_STATUS,
    "Tracks.mandates": _MANDATES.issuperset,
    "Tracks.rp": _are_rps,
    "Tracks.entered": frozenset(NEUTRALS).issuperset,
}
