"""Pieces: the few traits that say what a piece is and how it lies."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from importers.vassal.format import limits
from importers.vassal.format.sequences import as_number, as_text, split, traits

_READ = (b"mark;", b"PROP;", b"emb2;")


class Location(NamedTuple):
    map: str
    x: int
    y: int
    deck: str | None = None


def location(fields: list[bytes], deck: str | None = None) -> Location | None:
    """From `map`, `x` and `y`. None is off every map."""
    if len(fields) < 3 or fields[0] == b"null":
        return None
    x, y = as_number(fields[1]), as_number(fields[2])
    return None if x is None or y is None else Location(as_text(fields[0]), x, y, deck)


class Layout:
    """Where a type's marks, variables and layers are. Pieces of one type share it."""

    def __init__(self, kind: bytes, budget: limits.Budget) -> None:
        budget.spend(kind.count(b"\t"))
        chain = traits(kind)
        self.length = len(chain)
        basic = split(chain[-1].replace(b"\\/", b"/"), b";", 5)
        self.name = as_text(basic[4]).strip() if len(basic) > 4 else ""
        self.kept = [index for index, trait in enumerate(chain) if trait.startswith(_READ)]
        self.marks: dict[bytes, list[tuple[int, int]]] = {}
        self.variables: dict[bytes, int] = {}
        self.layers: list[tuple[int, bytes]] = []
        budget.spend(4 * len(self.kept))
        for slot, index in enumerate(self.kept):
            trait = chain[index]
            if trait.startswith(b"mark;"):
                keys = trait[5:].rstrip(b"\\").split(b",", 32)
                budget.spend(len(keys))
                for place, key in enumerate(keys):
                    self.marks.setdefault(key, []).append((slot, place))
            elif trait.startswith(b"PROP;"):
                self.variables.setdefault(trait[5:].partition(b";")[0].rstrip(b"\\"), slot)
            else:
                self.layers.append((slot, trait))
        self.kept.append(self.length - 1)

    def states(self, state: bytes, budget: limits.Budget) -> list[bytes] | None:
        """The states of the traits that are read, the basic piece's last. None if they do not fit this type."""
        chain = traits(state, self.length)
        budget.spend(len(chain) + (0 if len(chain) == self.length == 1 else len(state) // 64))
        return [chain[index] for index in self.kept] if len(chain) == self.length else None


@dataclass(slots=True)
class Piece:
    layout: Layout
    states: list[bytes]
    location: Location | None = None

    @property
    def name(self) -> str:
        return self.layout.name

    def own_location(self) -> Location | None:
        return location(split(self.states[-1].replace(b"\\/", b"/"), b";", 3))

    def marks(self, key: bytes) -> Iterator[str]:
        """Each value of a constant, outermost first."""
        for slot, place in self.layout.marks.get(key, ())[:8]:
            values = split(self.states[slot].rstrip(b"\\"), b",")
            if place < len(values):
                yield as_text(values[place]).strip()

    def mark(self, key: bytes) -> str | None:
        return next(self.marks(key), None)

    def variable(self, key: bytes) -> int | None:
        slot = self.layout.variables.get(key)
        return None if slot is None else as_number(self.states[slot].rstrip(b"\\"))

    def layers(self) -> Iterator[tuple[str, int]]:
        """Each layer's images and level, from 1. A layer that follows a variable may lag behind it."""
        for slot, trait in self.layout.layers:
            fields = split(trait, b";", 24)
            level = as_number(self.states[slot].rstrip(b"\\").partition(b";")[0])
            if len(fields) > 23 and fields[22] == b"true":
                level = self.variable(fields[23].strip(b"{}")) or level
            if len(fields) > 16 and level is not None:
                yield as_text(fields[16]), level

    def may_show(self, image: bytes) -> bool:
        """A quick test of whether `layers` is worth reading."""
        return any(image in trait for _, trait in self.layout.layers)
