"""4.4: the seats at the table, and the two teams."""

from enum import StrEnum
from typing import NamedTuple

from engine.facts.sides import AP, CP, Side


class Seat(StrEnum):
    AP_RU = "ap-ru"
    AP_WEST = "ap-west"
    CP_AH = "cp-ah"
    CP_GE = "cp-ge"
    AP = "ap"  # a side with one player
    CP = "cp"

    @property
    def side(self) -> Side:
        return Side(self[:2])

    @property
    def alone(self) -> bool:
        return self in (Seat.AP, Seat.CP)


class Team(NamedTuple):
    """One side's two seats. The variant's rules for the two sides differ only in these facts."""

    section: str
    first: Seat  # deals, plays the odd rounds, and has one nation
    second: Seat  # has all the others
    first_nation: str
    senior_nation: str  # its seat also commands the junior nation's units that are stacked with it
    junior_nation: str

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return self.first, self.second

    def seat_of(self, nation: str) -> Seat:
        """Returns the seat that has one of the side's nations or RP pools."""
        return self.first if nation == self.first_nation else self.second


TEAMS = {
    AP: Team("4.4.1.A", Seat.AP_RU, Seat.AP_WEST, first_nation="RU", senior_nation="RU", junior_nation="RO"),
    CP: Team("4.4.2.A", Seat.CP_AH, Seat.CP_GE, first_nation="AH", senior_nation="GE", junior_nation="AH"),
}


def seats_of(teams: frozenset[Side], side: Side) -> tuple[Seat, ...]:
    """Returns a side's seats. `teams` are the sides that have two players."""
    return TEAMS[side].seats if side in teams else (Seat(side),)
