"""What the players still have to do where the steps end."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.effects import Fired
from engine.model.orders import Loss
from engine.model.verdicts import Violation


class Debt(StrEnum):
    ROLL = "roll"
    LOSSES = "losses"
    RETREAT = "retreat"
    ADVANCE = "advance"
    PLACEMENT = "placement"
    MENDING = "mending"
    ELIMINATION = "elimination"
    FORT = "fort"
    CHOICE = "choice"


@dataclass(frozen=True)
class Owed:
    """Something that one side still has to do."""

    kind: Debt
    side: Side
    message: str
    units: Stack = ()
    spaces: tuple[Space, ...] = ()  # where the units are or, for a retreat or a placement, where they may end
    choices: tuple[tuple[Loss, ...], ...] = ()  # each legal way of taking the losses, with those already taken
    length: int = 0  # of a retreat
    target: Space | None = None  # of the combat that this is part of, if the table shows which

    @staticmethod
    def mending(side: Side, violation: Violation) -> "Owed":
        return Owed(Debt.MENDING, side, violation.message, tuple(violation.units), tuple(violation.spaces))


class ShownFire(NamedTuple):
    """One side's fire, by a die that the table shows."""

    fired: Fired
    tick: int
