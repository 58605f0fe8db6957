"""The engine's front door: `deal` the opening hands, then `apply` orders, or `apply_as` one seat sees them."""

from engine.facts.sides import SIDES
from engine.model.outcome import Outcome, Status
from engine.model.position import Position
from engine.rules.deck import opening_hand
from engine.rules.dice import Seed
from engine.teams.paths.hands import opening_piles
from engine.teams.paths.play import apply
from engine.teams.paths.secrecy import apply_as

__all__ = ["Outcome", "Status", "apply", "apply_as", "deal"]


def deal(start: Position, seed: Seed, guns_of_august: bool = True) -> Position:
    """A copy of a scenario's start, with the hands that the seed gives (4.3)."""
    position = start.copy()
    for side in SIDES:
        position.set_piles(side, opening_piles(position, side, opening_hand(start, side, seed, guns_of_august)))
    return position
