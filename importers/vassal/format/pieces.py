"""Pieces: the few traits that say what a piece is and how it lies."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from importers.vassal.format import limits
from importers.vassal.format.sequences import as_number, as_text, split, traits, unescaped

_READ = (b"mark;", b"PROP;", b"emb2;")
_LONGEST_STATE = 400  # what is read of a trait's state comes first
_MOST_LAYERS = 32
_ENTRY = 200  # about how many bytes it takes to remember one trait or mark


class Location(NamedTuple):
    map: str
    x: int
    y: int
    deck: str | None = None


def location(fields: list[bytes], deck: str | None = None) -> Location | None:
    """Reads a location from the fields `map`, `x` and `y`. Returns None for a piece that is on no map."""
    if len(fields) < 3 or fields[0] == b"null":
        return None
    x, y = as_number(fields[1]), as_number(fields[2])
    return None if x is None or y is None else Location(as_text(fields[0][:_LONGEST_STATE]), x, y, deck)


class Layer(NamedTuple):
    slot: int
    images: str
    follows: bytes | None  # the variable that sets its level, if any


class Layout:
    """Where a type's marks, variables and layers are. Pieces of one type share it."""

    def __init__(self, kind: bytes, budget: limits.Allowance) -> None:
        """Reads a piece's type. `kind` still has its command's escapes, and only the traits that are read lose them."""
        chain = traits(kind, budget)
        self.length = len(chain)
        basic = split(unescaped(chain[-1]).replace(b"\\/", b"/"), b";", 5)
        self.name = as_text(basic[4][:_LONGEST_STATE]).strip() if len(basic) > 4 else ""
        self.kept = [index for index, trait in enumerate(chain) if trait.startswith(_READ)]
        self.marks: dict[bytes, list[tuple[int, int]]] = {}
        self.variables: dict[bytes, int] = {}
        self._layers: list[tuple[int, bytes]] = []
        budget.spend(4 * len(self.kept))
        for slot, index in enumerate(self.kept):
            trait = chain[index]
            if trait.startswith(b"mark;"):
                keys = unescaped(trait[5:]).rstrip(b"\\").split(b",", 32)
                budget.spend(len(keys))
                for place, key in enumerate(keys):
                    self.marks.setdefault(key, []).append((slot, place))
            elif trait.startswith(b"PROP;"):
                self.variables.setdefault(unescaped(trait[5:].partition(b";")[0]).rstrip(b"\\"), slot)
            elif len(self._layers) < _MOST_LAYERS:
                self._layers.append((slot, trait))
        self.kept.append(self.length - 1)
        self.size = len(kind) + _ENTRY * (len(self.kept) + sum(map(len, self.marks.values())))
        """The layout takes about this many bytes of memory."""

    @cached_property
    def layers(self) -> list[Layer]:
        rows = ((slot, split(unescaped(trait), b";", 24)) for slot, trait in self._layers)
        return [
            Layer(
                slot,
                as_text(row[16][:_LONGEST_STATE]),
                row[23].strip(b"{}") if row[22:23] == [b"true"] and row[23:] else None,
            )
            for slot, row in rows
            if len(row) > 16
        ]

    def states(self, state: bytes, budget: limits.Allowance) -> list[bytes] | None:
        """Returns the states of the traits that are read, the basic piece's last, or None if they do not fit."""
        chain = traits(state, budget, self.length)
        budget.spend(len(state) // 64)
        return [chain[index][:_LONGEST_STATE] for index in self.kept] if len(chain) == self.length else None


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
        """Yields each value that the piece's Marker traits give to the key, outermost first."""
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
        """Yields each layer's images and level, from 1. A layer may lag behind its variable, so the variable wins."""
        for slot, images, follows in self.layout.layers:
            level = as_number(self.states[slot].rstrip(b"\\").partition(b";")[0])
            if (level := (self.variable(follows) if follows else None) or level) is not None:
                yield images, level
