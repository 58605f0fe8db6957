"""What a player may do at a table that enforces the rules, besides giving an order. A `Flip` order serves as a flip."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.codes import Code
from engine.model.orders import Attack, Order
from engine.model.position import Position
from engine.model.verdicts import Illegal, Violation
from engine.play.game import Leg, Picked
from engine.table.gestures import CardPlayed, Charted, Die, Done, Mark, Place, Undo


class Drag(NamedTuple):
    units: Stack
    origin: Place
    to: Place


class Pass(NamedTuple):
    """Declines what is asked, or says "no more"."""


class Choose(NamedTuple):
    option: str


class Say(NamedTuple):
    """Typed orders. `read` gives each meaning of one statement, by its wording, on a board with its open attack."""

    statements: tuple[str, ...]
    read: Callable[[str, Position, Attack | None], Mapping[str, tuple[Order, ...]]]


class JoinAttack(NamedTuple):
    """Units join an attack that is not yet declared. With none, the target alone is named."""

    target: Space
    origin: Space | None = None
    units: Stack = ()


class WholeAnswer(NamedTuple):
    """The whole value of the field that an order waits for."""

    value: object


class Meant(NamedTuple):
    """One meaning of a typed statement."""

    orders: tuple[Order, ...]


Step = Order | Leg | JoinAttack | Picked | WholeAnswer | Drag | CardPlayed | Die | Pass
"""A gesture, once the moment has said what it means. Only a combat has a `Drag` among its steps."""

Gesture = Step | Charted | Mark | Done | Undo | Choose | Say | Meant


def out_of_place(code: Code, message: str) -> Illegal:
    """Refuses a gesture by the rules of the table, which have no number in the rulebook."""
    return Illegal(Violation("table", code, message))
