"""4.4.1 and 4.4.2: who may do a thing, and the verdict on those who try."""

from collections.abc import Collection, Sequence
from enum import Enum, IntEnum, StrEnum, auto
from typing import NamedTuple

from engine.facts.sides import SIDE_NAMES, Side
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.verdicts import Violation, fault
from engine.teams.seats import TEAMS, Seat, seats_of

SEATING = "4.4"
"""This rule says who sits at the table. It is the only one that binds a side with one player."""


class Clause(IntEnum):
    """Both sides' thirteen clauses are numbered alike."""

    UNITS = 1
    UPRISINGS = 2
    DRAW_PILE = 3
    OPENING_PICK = 4
    BRUSILOV = 5
    DEAL = 6
    CARD_USES = 7
    ROUNDS = 8
    EITHER_HAND = 9
    COMMAND = 10
    STACKED = 11
    POOLS = 12
    STAND_IN = 13

    def of(self, side: Side) -> str:
        return f"{TEAMS[side].section}.{self.value}"


class Deed(StrEnum):
    """What a unit is told to do."""

    MOVE = "move"
    ATTACK = "attack"
    ADVANCE = "advance"
    RETREAT = "retreat"
    LOSS = "loss"
    SR = "sr"
    STAY = "stay"  # anything else that leaves it in its stack: entrenching, or a move that ends where it began


class StandIn(Enum):
    """Clause 13: whether the second seat plays the first seat's rounds."""

    NEVER = auto()
    MAY = auto()
    MUST = auto()


class Ground(NamedTuple):
    clause: Clause
    code: Code
    text: str  # a fact that names the right seat


class Right(NamedTuple):
    """Any one of `seats` may do the thing."""

    side: Side
    seats: tuple[Seat, ...]
    grounds: tuple[Ground, ...]
    joiners: tuple[Seat, ...] = ()  # may put their name to it, but not do it alone


def right(side: Side, seats: Sequence[Seat], clause: Clause, code: Code, text: str) -> Right:
    return Right(side, tuple(seats), (Ground(clause, code, text),))


def either(seats: Sequence[str]) -> str:
    return " or ".join(seats)


def to_either_seat(side: Side, clause: Clause, what: str) -> Right:
    seats = TEAMS[side].seats
    return right(side, seats, clause, Code.WRONG_SIDE, f"{what} is for {either(seats)}")


def to_deal(side: Side) -> Right:
    """Gives the first seat the right to make the draw pile, shuffle and deal (clauses 3 and 6)."""
    first = TEAMS[side].first
    grounds = (
        Ground(Clause.DRAW_PILE, Code.NOT_THE_DEALER, f"{first} makes the draw pile"),
        Ground(Clause.DEAL, Code.NOT_THE_DEALER, f"{first} shuffles and deals"),
    )
    return Right(side, (first,), grounds)


def to_play(side: Side, action_round: int, stand_in: StandIn = StandIn.NEVER) -> Right:
    """Says which seat plays an Action Round (clauses 8 and 13)."""
    first, second = TEAMS[side].seats
    if action_round % 2 == 0:
        return right(side, [second], Clause.ROUNDS, Code.NOT_YOUR_ROUND, f"{second} plays round {action_round}")
    if stand_in is StandIn.NEVER:
        return right(side, [first], Clause.ROUNDS, Code.NOT_YOUR_ROUND, f"{first} plays round {action_round}")
    seats = [second] if stand_in is StandIn.MUST else [first, second]
    return right(side, seats, Clause.STAND_IN, Code.NOT_YOUR_ROUND, f"{either(seats)} now plays the rounds of {first}")


def to_own(side: Side, nation: str, unit: str) -> Right:
    """Says which seat commands a unit when its stack makes no difference (clauses 1 and 10)."""
    owner = TEAMS[side].seat_of(nation)
    grounds = (
        Ground(Clause.UNITS, Code.NOT_YOUR_UNIT, f"{unit} belongs to {owner}"),
        Ground(Clause.COMMAND, Code.NOT_YOUR_COMMAND, f"{owner} gives the orders for {unit} and chooses its losses"),
    )
    return Right(side, (owner,), grounds)


def to_command(side: Side, nation: str, unit: str, stacked_with: Collection[str], deed: Deed) -> Right:
    """Says which seats command a unit, given the nations that it is `stacked_with` (clause 11)."""
    team = TEAMS[side]
    if nation != team.junior_nation or team.senior_nation not in stacked_with:
        return to_own(side, nation, unit)
    senior, owner = team.seat_of(team.senior_nation), team.seat_of(nation)
    text = f"{senior} commands {unit} while it is stacked with {team.senior_nation} units; {owner} may only move it off"
    seats = (senior, owner) if deed is Deed.MOVE else (senior,)
    return Right(side, seats, (Ground(Clause.STACKED, Code.STACKED_COMMAND, text),), joiners=(owner,))


def to_record(side: Side, holder: Seat, card: str) -> Right:
    """Gives the seat that holds a card the right to record its RPs (clause 10)."""
    return right(side, [holder], Clause.COMMAND, Code.NOT_YOUR_CARD, f"{holder} records the RPs of {card}")


def to_spend(side: Side, pool: str) -> Right:
    """Says which seat spends a pool of RPs (clause 12)."""
    seat = TEAMS[side].seat_of(pool)
    return right(side, [seat], Clause.POOLS, Code.NOT_YOUR_POOL, f"{seat} spends the {pool} RPs")


def entitled(teams: frozenset[Side], claim: Right) -> tuple[Seat, ...]:
    """Returns the seats that hold a right. A side's one player does whatever either seat could."""
    return claim.seats if claim.side in teams or not claim.seats else (Seat(claim.side),)


def _refusals(teams: frozenset[Side], claim: Right, by: Sequence[Seat]) -> list[Violation]:
    side, grounds = claim.side, claim.grounds
    if side not in teams and claim.seats:
        faults = [fault(SEATING, Code.WRONG_SIDE, f"this is for the seat {side}, not {listed(by)}")]
    elif not by:
        faults = [
            fault(grounds[0].clause.of(side), Code.SEAT_NEEDED, f"say which seat gives this order: {grounds[0].text}")
        ]
    else:
        lead = f"not for {listed(by)}: " if claim.seats else ""
        faults = [fault(clause.of(side), code, lead + text) for clause, code, text in grounds]
    return [violation._replace(seats=entitled(teams, claim)) for violation in faults]


def absent(teams: frozenset[Side], seat: Seat) -> Violation | None:
    side = seat.side
    seats = seats_of(teams, side)
    if seat in seats:
        return None
    return fault(SEATING, Code.NO_SUCH_SEAT, f"this game has no seat {seat}: {SIDE_NAMES[side]} are {listed(seats)}")


def judge(teams: frozenset[Side], claims: Sequence[Right], by: Sequence[Seat]) -> list[Violation]:
    """Refuses an order unless `by` names a seat for each right, and no seat that has no part in it.

    A side with one player need not be named.
    """
    violations = [violation for seat in by if (violation := absent(teams, seat))]
    named = {seat if seat.side in teams else Seat(seat.side) for seat in by}
    for claim in claims:
        if named.isdisjoint(entitled(teams, claim)) and (by or claim.side in teams):
            violations += _refusals(teams, claim, by)
    concerned = {seat for claim in claims for seat in (*entitled(teams, claim), *claim.joiners)}
    if claims and not violations and (strangers := [seat for seat in by if seat not in concerned]):
        violations = _refusals(teams, claims[0], strangers)
    return list({violation.message: violation for violation in violations}.values())
