"""What comes of applying some orders."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.model.effects import Effect, log_of
from engine.model.orders import Order
from engine.model.position import Position
from engine.model.verdicts import Needs, Violation


class Status(StrEnum):
    LEGAL = "legal"
    ILLEGAL = "illegal"
    INCOMPLETE = "incomplete"


@dataclass
class Outcome:
    position: Position  # after the last order that was legal and whole
    status: Status = Status.LEGAL
    orders: list[Order] = field(default_factory=list)  # filled in; an incomplete one comes last, as far as it got
    effects: list[Effect] = field(default_factory=list)  # what those orders did, even an incomplete one
    violations: list[Violation] = field(default_factory=list)
    warnings: list[Violation] = field(default_factory=list)
    pending: list[Violation] = field(default_factory=list)
    needs: Needs | None = None
    assumed_cost: int = 0  # the OPS or SR points that `free` orders took
    left_open: Position | None = None  # `position` with its `free` action still under way, for questions about it

    @property
    def log(self) -> list[str]:
        return log_of(self.effects)
