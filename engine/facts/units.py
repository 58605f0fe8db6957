"""The counters. A `Unit` is one face of an army, or of a kind of corps: `GE7`, `(GE7)`, `GEc`, `(GEc)`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.facts.files import load
from engine.facts.frozen import FrozenDict
from engine.facts.sides import Side


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Unit:
    name: str  # in brackets when reduced
    counter: str  # the name without brackets
    title: str
    side: Side
    nation: str  # for cards and mandates
    acts_as: str  # for activation, multi-national attacks and SR
    army: bool
    count: int  # how many such counters there are
    is_reduced: bool
    cf: int
    lf: int
    mf: int
    rp_pool: str | None  # None: it takes no replacements
    near_east: bool  # an army that may enter that map
    replaced_by: tuple[str, ...]
    loss_priority: int | None

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Pickles only the name, because units are compared by identity."""
        return _unpickled, (self.name,)

    @property
    def full(self) -> "Unit":
        return UNITS[self.counter]

    @property
    def reduced(self) -> "Unit":
        return UNITS[f"({self.counter})"]

    @property
    def kind(self) -> str:
        return "army" if self.army else "corps"


Stack = tuple[Unit, ...]


def _face(row: dict[str, Any], reduced: bool) -> Unit:
    cf, lf, mf = row["reduced" if reduced else "full"]
    return Unit(
        name=f"({row['name']})" if reduced else row["name"],
        counter=row["name"],
        title=row["title"],
        side=Side(row["side"]),
        nation=row["nation"],
        acts_as=row["acts_as"],
        army=row["kind"] == "army",
        count=row["count"],
        is_reduced=reduced,
        cf=cf,
        lf=lf,
        mf=mf,
        rp_pool=row.get("rp_pool"),
        near_east=row.get("near_east", False),
        replaced_by=tuple(row.get("replaced_by", ())),
        loss_priority=row.get("loss_priority"),
    )


UNITS: Mapping[str, Unit] = FrozenDict(
    {unit.name: unit for row in load("units") for unit in (_face(row, False), _face(row, True))}
)
COUNTERS: Mapping[str, Unit] = FrozenDict({name: unit for name, unit in UNITS.items() if not unit.is_reduced})


def without(stack: Stack, units: Iterable[Unit]) -> Stack:
    """Returns the stack less one of each of these units, as far as it has them."""
    rest = list(stack)
    for unit in units:
        if unit in rest:
            rest.remove(unit)
    return tuple(rest)


def listed(things: Iterable[object]) -> str:
    """Joins names as a sentence does: `GE1, GE2 and (GEc)`."""
    names = [str(thing) for thing in things]
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def find(stack: Stack, unit: Unit) -> Unit | None:
    """Finds the unit in the stack. An army matches whichever way up it is, and a corps only with the same face."""
    if unit in stack:
        return unit
    return next((other for other in stack if other.counter == unit.counter), None) if unit.army else None


def _unpickled(key: str) -> Unit:
    return UNITS[key]
