"""A board's zones and regions, from a module's `buildFile.xml`, and VASSAL's rule for naming a point."""

from collections.abc import Mapping
from math import dist
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.model.errors import InputError
from importers.vassal.format import limits, xml
from importers.vassal.format.container import Archive, Damaged
from importers.vassal.format.sequences import as_number

if TYPE_CHECKING:
    from lxml.etree import _Element

Point = tuple[int, int]

_EXTENSION = "VASSAL.build.module.ModuleExtension"
_BOARD = "VASSAL.build.module.map.boardPicker.Board"
_ZONE = "VASSAL.build.module.map.boardPicker.board.mapgrid.Zone"
_REGION = "VASSAL.build.module.map.boardPicker.board.Region"


class Spot(NamedTuple):
    zone: str
    region: str | None
    distance: float  # from the region's point


class Zone:
    def __init__(self, name: str, corners: list[Point], regions: list[tuple[str, int, int]]) -> None:
        self.name, self.corners, self.regions = name, corners, regions
        xs, ys = [x for x, _ in corners], [y for _, y in corners]
        self._box = min(xs), min(ys), max(xs), max(ys)
        self._points = [(x, y) for _, x, y in regions]
        self._exact = {(x, y): name for name, x, y in reversed(regions)}

    def contains(self, x: int, y: int) -> bool:
        left, top, right, bottom = self._box
        if not (left <= x <= right and top <= y <= bottom):
            return False
        inside = False
        x1, y1 = self.corners[-1]
        for x2, y2 in self.corners:
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                inside = not inside
            x1, y1 = x2, y2
        return inside

    def nearest(self, x: int, y: int) -> Spot:
        if (x, y) in self._exact or not self.regions:
            return Spot(self.name, self._exact.get((x, y)), 0)
        point = x, y
        distances = [dist(point, other) for other in self._points]
        least = min(distances)
        return Spot(self.name, self.regions[distances.index(least)][0], least)


class Geometry(NamedTuple):
    name: str
    version: str
    boards: Mapping[str, list[Zone]]
    is_extension: bool = False  # its boards are added to the module's, and it has no version of the module

    def to_json(self) -> dict[str, Any]:
        boards = {
            board: [{"name": zone.name, "corners": zone.corners, "regions": zone.regions} for zone in zones]
            for board, zones in self.boards.items()
        }
        return {"name": self.name, "version": self.version, "boards": boards}

    @staticmethod
    def from_json(facts: Mapping[str, Any]) -> "Geometry":
        boards = {board: [Zone(**zone) for zone in zones] for board, zones in facts["boards"].items()}
        return Geometry(facts["name"], facts["version"], boards)


def locate(zones: list[Zone], x: int, y: int) -> Spot | None:
    """Finds the first zone that holds the point, and the nearest region in that zone."""
    return next((zone.nearest(x, y) for zone in zones if zone.contains(x, y)), None)


def read_module(data: bytes, map_name: str) -> Geometry:
    """Reads a map's boards from a `.vmod` or an extension, or from the bare `buildFile.xml` of either."""
    limits.check(len(data), limits.MODULE_BYTES, "bytes in a module")
    if not data[:200].lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"<"):
        archive = Archive(data, "a VASSAL module")
        if (name := next((name for name in ("buildFile.xml", "buildFile") if name in archive), None)) is None:
            raise InputError("This is not a whole VASSAL module: it has no buildFile.xml.")
        try:
            data = archive.read(name, limits.BUILD_FILE_BYTES)
        except Damaged as error:
            raise InputError(f"The module is {error.damage.value}.") from None
    limits.check(len(data), limits.BUILD_FILE_BYTES, "bytes in buildFile.xml")
    limits.check(data.count(b"<") + data.count(b"="), limits.COMMANDS, "tags and attributes in buildFile.xml")
    root = xml.parse(data, "buildFile.xml")
    boards = {}
    for board in root.iter(_BOARD):
        if (owner := next((one for one in board.iterancestors() if _is_map(one, map_name)), None)) is not None:
            boards[board.get("name", "")] = _zones(
                board, _point(owner.get("edgeWidth") or "0", owner.get("edgeHeight") or "0")
            )
    if root.tag == _EXTENSION:
        return Geometry(root.get("module", ""), "", boards, is_extension=True)
    return Geometry(root.get("name", ""), root.get("version", ""), boards)


def _is_map(element: "_Element", name: str) -> bool:
    """Says whether this is the map, or an extension's addition to it, whose target is a path of `class:name` items."""
    path = element.get("target", "").split("/")
    return element.get("mapName") == name or any(item.partition(":")[2] == name for item in path)


def _zones(board: "_Element", edge: Point) -> list[Zone]:
    """Reads a board's zones, in the pixels that pieces use, which count from the outside of the map's edge."""
    zones = []
    corners, regions = limits.Allowance(limits.CORNERS, "zone corners"), limits.Allowance(limits.REGIONS, "regions")
    for zone in board.iter(_ZONE):
        path = zone.get("path", "")
        corners.spend(path.count(";") + 1)
        points = [_point(*corner.partition(",")[::2]) for corner in path.split(";") if corner.strip()]
        named = [(one.get("name", ""), *_point(one.get("originx"), one.get("originy"))) for one in zone.iter(_REGION)]
        regions.spend(len(named))
        if points:
            left, top = edge
            outline = [(x + left, y + top) for x, y in points]
            zones.append(Zone(zone.get("name", ""), outline, [(name, x + left, y + top) for name, x, y in named]))
        limits.check(len(zones), limits.ZONES, "zones")
    return zones


def _point(across: str | None, down: str | None) -> Point:
    x, y = as_number(across), as_number(down)
    if x is None or y is None:
        raise InputError("The module has a zone or region whose position is not a pair of whole numbers.")
    return x, y
