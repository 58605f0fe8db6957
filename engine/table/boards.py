"""For a tool that reports only what lies where: the gestures that bring the table to such a report."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack
from engine.table.differences import gestures_between
from engine.table.gestures import Box, Gesture, Listed, Place, Scores, Shift, Sign
from engine.table.table import Table

_SIGNS = {
    "cp_control": Sign.CONTROL,
    "trenches": Sign.TRENCH,
    "destroyed": Sign.DESTROYED,
    "beachhead": Sign.BEACHHEAD,
    "turn": None,
}


@dataclass(frozen=True)
class Board:
    """What is left out stays as it was."""

    on_map: Mapping[Space, Stack] | None = None
    boxes: Mapping[Place, Stack] = field(default_factory=dict)
    markers: Mapping[str, Any] = field(default_factory=dict)  # by the fields of `Table`
    scores: Mapping[str, Any] = field(default_factory=dict)  # by the fields of `Scores`


GesturesOrBoard = tuple[Gesture, ...] | Board
"""One thing that a tool reports."""


def gestures_to(board: Board, table: Table) -> tuple[Gesture, ...]:
    """Where the boxes are not given, a unit that vanishes is eliminated, and one that appears comes from a box."""
    units: dict[Place, Stack] = dict(table.shown_units)
    if board.on_map is not None:
        units = {place: stack for place, stack in units.items() if place is RESERVE or isinstance(place, Box)}
        units.update(board.on_map.items())
    signs = [_SIGNS[name] for name in board.markers]
    gestures: list[Gesture] = [
        Listed(one) for one in signs if not (one in table.reports if one else table.reports_turn)
    ]
    reported = replace(table, units=units | dict(board.boxes), unshown=(), **board.markers)
    for gesture in gestures_between(table, reported):
        if isinstance(gesture, Shift) and gesture.end is Box.POOL and Box.ELIMINATED not in board.boxes:
            gesture = replace(gesture, end=Box.ELIMINATED)
        elif isinstance(gesture, Shift) and gesture.origin is Box.POOL:
            for box in (RESERVE, Box.ELIMINATED):
                alike = [unit for unit in units.get(box, ()) if unit.full is gesture.unit]
                if alike and box not in board.boxes and gesture.origin is Box.POOL:
                    unit = gesture.face if gesture.face in alike else alike[0]
                    gesture, at = replace(gesture, unit=unit, origin=box), units[box].index(unit)
                    units[box] = units[box][:at] + units[box][at + 1 :]
        gestures.append(gesture)
    scores = replace(table.scores or Scores(), **board.scores)
    return (*gestures, scores) if board.scores and scores != table.scores else tuple(gestures)


def is_one_drag(gestures: tuple[Gesture, ...]) -> bool:
    return len({(one.origin, one.end) for one in gestures if isinstance(one, Shift)}) <= 1
