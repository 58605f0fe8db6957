"""What a side is asked: one decision, with an option for each answer."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.play.gestures import Meant, Pass, Step

Asks = Literal[
    "die", "attackers", "great_retreat", "flank", "cards", "losses", "restore", "hold", "retreat", "advance", "other"
]


class Alternative(NamedTuple):
    id: str  # it says what is chosen, so that one which is sent twice is not taken for another
    label: str
    step: Step | Meant
    units: Stack = ()
    spaces: tuple[Space, ...] = ()  # where a player would click
    origin: Space | None = None  # where the units stand, if the option takes them elsewhere
    cards: tuple[Card, ...] = ()


class OpenQuestion(NamedTuple):
    side: Side
    asks: Asks
    prompt: str  # it may be shown to all, so it names no card of a hand
    options: Iterable[Alternative]


def option_id(*parts: object) -> str:
    """Joins the parts, with spaces and cards by their ids."""
    return ":".join([part.id if isinstance(part, Space | Card) else str(part) for part in parts])


def passing(label: str) -> Alternative:
    return Alternative("pass", label, Pass())
