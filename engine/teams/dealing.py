"""Clause 6: four cards a seat."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from engine.teams.seats import Seat, Team

T = TypeVar("T")


def share_out(team: Team, cards: Sequence[T], held: Mapping[Seat, int] | None = None) -> dict[Seat, Sequence[T]]:
    """The first seat's share comes off the top. Too few cards to fill both hands leave them as level as may be."""
    first, second = ((held or {}).get(seat, 0) for seat in team.seats)
    share = min(len(cards), max(0, (first + second + len(cards) + 1) // 2 - first))
    return {team.first: cards[:share], team.second: cards[share:]}
