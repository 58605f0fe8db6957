"""What the extension shows: lines for the chat, and marks at points of the board."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import pairwise
from math import dist
from typing import NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import RESERVE, Space
from importers.vassal.format.geometry import Point
from importers.vassal.live.looks import places_on


class Tone(StrEnum):
    FAULT = "fault"
    DOUBT = "doubt"
    OWED = "owed"
    ADVICE = "advice"
    NOTE = "note"
    ONCE = "once"  # a doubt that is said only once while VASSAL runs


class ChatLine(NamedTuple):
    kind: Tone
    text: str


class Shape(StrEnum):
    FAULT = "fault"
    OWED = "owed"
    UNSUPPLIED = "unsupplied"
    MOVE = "move"
    ATTACK = "attack"
    SR = "sr"
    SUPPLY = "supply"
    THREAT = "threat"
    LABEL = "label"


class MapMark(NamedTuple):
    kind: Shape
    spaces: tuple[Space, ...]  # one, or those along a line
    points: tuple[Point, ...]
    label: str = ""
    detail: str = ""  # shown on hover


def marks_at(
    board: str, kind: Shape, spaces: Iterable[Space], side: Side | None, label: str = "", detail: str = ""
) -> list[MapMark]:
    """Puts a mark at each space. `side` says whose Reserve Box is meant."""
    places = places_on(board)
    box = [places.middle_of(f"{side.name} Reserve Box")] if side else []
    return [
        MapMark(kind, (space,), (point,), label, detail)
        for space in dict.fromkeys(spaces)
        for point in (box if space is RESERVE else places.points(space))
    ]


def line_along(board: str, kind: Shape, path: Sequence[Space], label: str = "") -> MapMark:
    """Draws a line along a path. Of a space that is drawn twice, it uses the point nearest to each neighbour."""
    places = places_on(board)
    points: list[Point] = []
    for here, there in pairwise(path):
        pairs = [(start, end) for start in places.points(here) for end in places.points(there)]
        points += [point for point in min(pairs, key=lambda pair: dist(*pair)) if point not in points[-1:]]
    return MapMark(kind, tuple(path), tuple(points or places.points(path[0])[:1]), label)
