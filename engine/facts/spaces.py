"""The map. A set of spaces is an integer with one bit for each (a `Mask`), which keeps supply and SR fast."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from engine.facts.files import load
from engine.facts.frozen import FrozenDict
from engine.facts.sides import AP, CP, SIDES, Side
from engine.facts.tables import NATION_NAMES, TERRAIN, Terrain

Mask = int


class Line(NamedTuple):
    """One direction of a connection."""

    to: "Space"
    dashed: bool
    only: frozenset[str]  # who may use it; empty for everyone
    caucasus_crossing: bool


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Space:
    id: str
    name: str
    bit: Mask
    nation: str | None
    controller: Side  # who holds it at the start, and owns its fort for as long as that stands
    terrain: Terrain
    fort: int = 0
    port: Side | None = None
    capital: bool = False
    source: bool = False
    near_east: bool = False
    vp: tuple[str, ...] = ()  # the maps on which it is a VP space
    aliases: tuple[str, ...] = ()
    x: int = 0
    y: int = 0
    lines: "Mapping[Space, Line]" = field(default_factory=FrozenDict)

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Pickles only the id, because spaces are compared by identity."""
        return _unpickled, (self.id,)


SPACES: Mapping[str, Space] = FrozenDict(
    {
        row["id"]: Space(
            **row
            | {
                "bit": 1 << index,
                "controller": Side(row["controller"]),
                "terrain": TERRAIN[row["terrain"]],
                "port": Side(row["port"]) if "port" in row else None,
                "vp": tuple(row.get("vp", ())),
                "aliases": tuple(row.get("aliases", ())),
            }
        )
        for index, row in enumerate(load("spaces"))
    }
)

RESERVE = Space("reserve", "the Reserve Box", 1 << len(SPACES), None, AP, TERRAIN["clear"], aliases=("Reserve Box",))
"""The Reserve Box is not on the map, but SR and replacements name it as they do a space."""

BY_INDEX = (*SPACES.values(), RESERVE)
_IDS = tuple(space.id for space in BY_INDEX)


def _connect() -> None:
    """Gives each space its lines. This comes last, because lines and spaces refer to each other."""
    lines: dict[Space, dict[Space, Line]] = {space: {} for space in SPACES.values()}
    for row in load("lines"):
        one, other = (SPACES[end] for end in row["ends"])
        kind = (row.get("dashed", False), frozenset(row.get("only", ())), row.get("caucasus_crossing", False))
        lines[one][other] = Line(other, *kind)
        lines[other][one] = Line(one, *kind)
    for space, own in lines.items():
        object.__setattr__(space, "lines", FrozenDict(own))


_connect()


def mask(spaces: Iterable[Space]) -> Mask:
    bits = 0
    for space in spaces:
        bits |= space.bit
    return bits


def named(*ids: str) -> Mask:
    return mask(SPACES[space] for space in ids)


def spaces_in(bits: Mask) -> Iterator[Space]:
    """Yields the spaces of a set, in the map's order."""
    while bits:
        lowest = bits & -bits
        yield BY_INDEX[lowest.bit_length() - 1]
        bits ^= lowest


def ids_in(bits: Mask) -> list[str]:
    """Returns the ids of the spaces in a set. For a large set this is quicker than `spaces_in`."""
    is_member = f"{bits:b}"[::-1].encode().replace(b"0", b"\0")
    return list(compress(_IDS, is_member))


MAP = mask(SPACES.values())
LAND_OF = FrozenDict({nation: mask(s for s in SPACES.values() if s.nation == nation) for nation in NATION_NAMES})
BEACHES = mask(s for s in SPACES.values() if s.nation is None)
NEAR_EAST = mask(s for s in SPACES.values() if s.near_east)
CAPITALS = mask(s for s in SPACES.values() if s.capital)
SOURCES = mask(s for s in SPACES.values() if s.source)
HOME = FrozenDict({side: mask(s for s in SPACES.values() if s.controller is side) for side in SIDES})
PORTS = FrozenDict({side: mask(s for s in SPACES.values() if s.port is side) for side in SIDES})
ALL_FORTS = mask(s for s in SPACES.values() if s.fort)
FORTS = FrozenDict({CP: ALL_FORTS & HOME[CP], AP: ALL_FORTS & HOME[AP]})
VP_SPACES = FrozenDict({name: mask(s for s in SPACES.values() if name in s.vp) for name in ("classic", "historical")})
WESTERN_FRONT = LAND_OF["FR"] | LAND_OF["BE"] | LAND_OF["GE"]


def _unpickled(key: str) -> Space:
    return RESERVE if key == RESERVE.id else SPACES[key]
