"""The module's boards: which space, box or track a point is in."""

import re
from copy import copy
from functools import cache
from math import dist
from typing import NamedTuple

from engine.facts.files import load
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES, Space
from engine.model.errors import InputError
from importers.vassal.format.geometry import Geometry, Point, Spot, Zone, locate, read_module

MAP = "Map"
HANDS = {CP: "Central Powers", AP: "Allied Powers"}
DRAW_PILES = {CP: "CP Deck", AP: "AP Deck"}
OPEN_MAPS = (MAP, "CP Forces", "AP Forces", "Permanently Eliminated", "Expansion Cards", "Preferences")
OPEN_DECKS = (
    *(f"{side} {pile}" for side in ("CP", "AP") for pile in ("Discard", "Removed", "LW", "TW", "Expansion")),
    "Bitterwoods Expansion",
)
"""Both players know what lies on these maps and in these decks. A draw pile would give the hand away."""
LAND = ("Europe", "Near East")
FAR = 110
"""A piece more than this many pixels from a space's point is not clearly in it. Neighbours are about 130 apart."""


class Nearest(NamedTuple):
    space: Space
    doubtful: bool


def space_named(region: str | None) -> Space | None:
    name = (region or "").lower().removesuffix(" virtual space")
    return SPACES.get(re.sub(r"[^a-z0-9]+", "-", name).strip("-"))


@cache
def built_in() -> Geometry:
    return Geometry.from_json(load("vassal_geometry"))


def geometry_of(module: bytes) -> Geometry:
    try:
        geometry = read_module(module, MAP)
    except InputError as error:
        raise type(error)(error.message, "module") from None
    boards = {
        name: zones for name, zones in geometry.boards.items() if len(BoardPlaces(zones).spaces) > len(SPACES) // 2
    }
    if not boards:
        raise InputError("This is not a Paths of Glory module: it has no board with that game's spaces.", "module")
    return geometry._replace(boards={**built_in().boards, **boards} if geometry.is_extension else boards)


class BoardPlaces:
    def __init__(self, zones: list[Zone]) -> None:
        self._zones = zones
        self._spots: dict[tuple[int, int], Spot | None] = {}
        regions = [(name, (x, y)) for zone in zones if zone.name in LAND for name, x, y in zone.regions]
        self._named = {name: space for name, _ in regions if (space := space_named(name))}
        self._points = [(point, self._named[name]) for name, point in regions if name in self._named]
        self.spaces = frozenset(self._named.values())

    def forgetful(self) -> "BoardPlaces":
        """Returns a copy with its own cache of points, so that the cache is freed with the copy."""
        twin = copy(self)
        twin._spots = {}
        return twin

    def points(self, space: Space) -> list[Point]:
        """Returns where a space is drawn. Constantinople and Bursa are on both maps."""
        return [point for point, there in self._points if there is space]

    def regions(self, space: Space) -> list[str]:
        """Returns the module's names for a space."""
        return [name for name, there in self._named.items() if there is space]

    def home(self, space: Space) -> tuple[str, Point]:
        """Returns the name and the point of a space. Of one that is drawn twice, this is not the virtual one."""
        name = min(self.regions(space), key=len)
        return name, next(point for zone in LAND if (point := self.point_of(zone, name)))

    def point_of(self, zone_name: str, region: str) -> Point | None:
        regions = (one for zone in self._zones if zone.name == zone_name for one in zone.regions)
        return next(((x, y) for name, x, y in regions if name == region), None)

    def middle_of(self, zone_name: str) -> Point:
        xs, ys = zip(*next(zone.corners for zone in self._zones if zone.name == zone_name), strict=True)
        return (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2

    def spot(self, x: int, y: int) -> Spot | None:
        if (x, y) not in self._spots:
            self._spots[x, y] = locate(self._zones, x, y)
        return self._spots[x, y]

    def space(self, x: int, y: int) -> Nearest | None:
        """Returns the space that a player would say the point is in, though VASSAL may call it sea, or nothing."""
        spot = self.spot(x, y)
        if spot and spot.zone not in LAND:
            return None
        if spot and spot.region in self._named:
            return Nearest(self._named[spot.region], spot.distance > FAR)
        point, space = min(self._points, key=lambda entry: dist(entry[0], (x, y)))
        return Nearest(space, True) if dist(point, (x, y)) <= FAR else None
