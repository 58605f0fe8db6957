"""Clauses 1, 2 and 7 to 13: whether a seat may do one thing."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.facts.sides import AP, CP, Side
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.verdicts import Violation, fault
from engine.teams import clauses
from engine.teams.clauses import Clause, Ground, Right, StandIn, right
from engine.teams.illusions.table import (
    GREECE,
    NATIONS,
    POOLS,
    UPRISINGS,
    Act,
    Cede,
    Command,
    IllusionsTable,
    PlayCard,
    RecordRps,
    Spend,
    Uprising,
    nation_of,
    plain,
)
from engine.teams.seats import TEAMS, Seat, seats_of


class SeatRuling(NamedTuple):
    violations: list[Violation]
    seats: tuple[Seat, ...]  # all who may do it
    warnings: list[Violation]


class UntoldError(Exception):
    """The answer hangs on a field that the question leaves out."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


def _handed_over(table: IllusionsTable, side: Side) -> bool:
    return table.ah_collapsed if side is CP else table.brest_litovsk and table.ru_cedes_cards


def _holder(table: IllusionsTable, side: Side, card: str) -> Seat | None:
    return next((seat for seat, hand in table.hands.items() if seat.side is side and card in hand), None)


def _not_held(table: IllusionsTable, side: Side, card: str) -> Right | None:
    """Returns a right that no seat has, if neither hand holds the card (clause 9).

    A hand that the table leaves out might hold any card.
    """
    seats = seats_of(table.teams, side)
    if _holder(table, side, card) or not table.hands.keys() >= {*seats}:
        return None
    return right(
        side, [], Clause.EITHER_HAND, Code.CARD_NOT_HELD, f"card {card} is not held by {clauses.either(seats)}"
    )


def _to_play(table: IllusionsTable, side: Side, act: PlayCard) -> Right:
    if act.card is None and act.use not in (None, Use.OPS, Use.ONE_OP):
        return right(side, [], Clause.CARD_USES, Code.CARD_NEEDED, "with no card, a play gives 1 OPS and nothing else")
    if act.card is not None and (refusal := _not_held(table, side, act.card)):
        return refusal
    handed_over = _handed_over(table, side)
    if table.round is None and side in table.teams and not handed_over:
        raise UntoldError("table.round", "Who plays depends on the Action Round; give it.")
    claim = clauses.to_play(side, table.round or 1, StandIn.MUST if handed_over else StandIn.NEVER)
    if table.brest_litovsk and claim.seats == (Seat.AP_RU,):
        kept = Ground(Clause.STAND_IN, Code.CARDS_NOT_CEDED, f"{Seat.AP_RU} has kept its cards for this turn")
        return claim._replace(grounds=(*claim.grounds, kept))
    return claim


def _to_record(table: IllusionsTable, side: Side, card: str) -> Right:
    if refusal := _not_held(table, side, card):
        return refusal
    team = TEAMS[side]
    holder = team.second if _handed_over(table, side) or side not in table.teams else _holder(table, side, card)
    candidates = [holder] if holder else [seat for seat in team.seats if seat not in table.hands]
    if len(candidates) > 1:
        raise UntoldError("table.hands", "Who records a card's RPs depends on who holds it; give the hands.")
    return clauses.to_record(side, candidates[0], f"card {card}")


def _holds(stack: tuple[str, ...], unit: str) -> bool:
    return plain(unit) in map(plain, stack)


def _stack(table: IllusionsTable, act: Command) -> tuple[str, ...]:
    """Finds the unit's stack. A unit in a space that the table leaves out stands alone."""
    if act.space is not None:
        alike = (stack for space, stack in table.stacks.items() if plain(space) == plain(act.space))
        return table.stacks[act.space] if act.space in table.stacks else next(alike, (act.unit,))
    stacks = [stack for stack in table.stacks.values() if _holds(stack, act.unit)]
    if len(stacks) > 1:
        raise UntoldError("act.space", "Several stacks hold a unit of this name; give its space.")
    return stacks[0] if stacks else (act.unit,)


def _to_command(table: IllusionsTable, asker: Side, act: Command) -> Right:
    side = table.greece if act.nation == GREECE else NATIONS[act.nation]
    if side is None:
        return right(
            asker, [], Clause.UNITS, Code.NEUTRAL_UNIT, f"nobody commands {act.unit} until Greece joins a side"
        )
    stack = _stack(table, act)
    if not _holds(stack, act.unit):
        return right(side, [], Clause.COMMAND, Code.UNIT_NOT_THERE, f"the stack in {act.space} has no {act.unit}")
    return clauses.to_command(side, act.nation, act.unit, [*filter(None, map(nation_of, stack))], act.deed)


def _right(table: IllusionsTable, side: Side, act: Act) -> Right:
    """Says who may do the act. `side` is the asker's, and is used if the act does not say whose it is."""
    match act:
        case PlayCard():
            return _to_play(table, side, act)
        case RecordRps(card):
            return _to_record(table, side, card)
        case Command():
            return _to_command(table, side, act)
        case Spend(pool):
            return clauses.to_spend(POOLS[pool], pool)
        case Uprising(nation):
            seat = UPRISINGS[nation]
            text = f"{seat} places the {nation} Uprising units"
            return right(seat.side, [seat], Clause.UPRISINGS, Code.NOT_YOUR_UPRISING, text)
        case Cede():
            text = f"only {Seat.AP_RU} decides who plays its cards, and only after Brest-Litovsk"
            return right(AP, [Seat.AP_RU] if table.brest_litovsk else [], Clause.STAND_IN, Code.CANNOT_CEDE, text)


def _doubts(table: IllusionsTable, side: Side, act: Act) -> Iterator[Violation]:
    if isinstance(act, PlayCard):
        if act.card is not None and not _holder(table, side, act.card) and not _not_held(table, side, act.card):
            text = f"the table leaves out a hand, which is taken to hold card {act.card}"
            yield fault(Clause.EITHER_HAND.of(side), Code.HAND_UNKNOWN, text)
        if side is AP and table.ru_cedes_cards and not table.brest_litovsk:
            yield fault(Clause.STAND_IN.of(AP), Code.CANNOT_CEDE, "no cards are handed over before Brest-Litovsk")
    if isinstance(act, Command):
        team, stack = TEAMS[AP], _stack(table, act)
        others = [unit for unit in stack if nation_of(unit) not in (None, team.senior_nation, team.junior_nation)]
        if others and team.senior_nation in map(nation_of, stack):
            text = f"RU units share a stack with RO units alone, and this one has {listed(others)}"
            yield fault(Clause.STACKED.of(AP), Code.MIXED_STACK, text)


def check(table: IllusionsTable, by: Seat, act: Act) -> SeatRuling:
    claim = _right(table, by.side, act)
    violations = clauses.judge(table.teams, [claim], [by])
    return SeatRuling(violations, clauses.entitled(table.teams, claim), list(_doubts(table, by.side, act)))
