"""Clause 6: four cards a seat."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from engine.teams.seats import Seat, Team

T = TypeVar("T")


def share_out(team: Team, cards: Sequence[T], held: Mapping[Seat, int] | None = None) -> dict[Seat, Sequence[T]]:
    """Deals cards to the two seats, the first seat's off the top.

    If there are too few, the hands end as level as they can.
    """
    first, second = ((held or {}).get(seat, 0) for seat in team.seats)
    share = min(len(cards), max(0, (first + second + len(cards) + 1) // 2 - first))
    return {team.first: cards[:share], team.second: cards[share:]}
