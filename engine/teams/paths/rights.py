"""Which seats give each order."""

from collections.abc import Iterable, Mapping

from engine.facts.cards import BREST_LITOVSK, WAR_IN_AFRICA
from engine.facts.sides import AP, ENEMY, Side
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack, Unit
from engine.model import orders as o
from engine.model.codes import Code
from engine.model.position import Phase, Position
from engine.rules.turn import side_to_play
from engine.teams import clauses
from engine.teams.clauses import Clause, Deed, Right, StandIn, right
from engine.teams.paths.hands import holder, teams_in
from engine.teams.seats import TEAMS, Seat


def _stand_in(position: Position, side: Side) -> StandIn:
    """Lets the partner play the first seat's rounds once that seat's nation is out of the war."""
    nation = TEAMS[side].first_nation
    at_peace = side is AP and position.events.get(BREST_LITOVSK, position.turn) < position.turn
    has_units = any(unit.nation == nation for stack in (position.reserve, *position.units.values()) for unit in stack)
    return StandIn.MAY if at_peace or not has_units else StandIn.NEVER


def to_play(position: Position, side: Side) -> Right:
    return clauses.to_play(side, len(position.actions[side]) + 1, _stand_in(position, side))


def to_own(unit: Unit) -> Right:
    return clauses.to_own(unit.side, unit.nation, unit.counter)


def to_command(position: Position, space: Space, unit: Unit, deed: Deed) -> Right:
    """Says which seats command a unit where it stands. The Reserve Box does not count as a stack."""
    stack = () if space is RESERVE else position.stack(space)
    return clauses.to_command(unit.side, unit.nation, unit.counter, [other.nation for other in stack], deed)


def to_command_all(position: Position, stacks: Mapping[Space, Stack], deed: Deed) -> list[Right]:
    return [to_command(position, space, unit, deed) for space, stack in stacks.items() for unit in stack]


def _africa_awaits(position: Position) -> bool:
    return bool(position.action and position.action.event is WAR_IN_AFRICA and position.action.steps)


def _to_answer_africa() -> Right:
    seat = TEAMS[AP].seat_of("BR")
    return right(
        AP, [seat], Clause.UNITS, Code.NOT_YOUR_UNIT, f"{seat} gives up a BR corps to War in Africa, or the VP"
    )


def _in_an_action(position: Position, order: o.Order) -> list[Right]:
    side = side_to_play(position)
    match order:
        case o.End() if _africa_awaits(position):
            return [_to_answer_africa()]
        case o.Play() | o.OfferPeace() | o.Activate() | o.Dig() | o.End():
            return [to_play(position, side)]
        case o.Flip(unit):  # Russian Desertions flips the enemy's units
            return [to_own(unit) if unit.side is side else to_play(position, side)]
        case o.Place(unit):
            return [to_own(unit)]
    return to_order_units(position, order)


def to_order_units(position: Position, order: o.Order) -> list[Right]:
    match order:
        case o.Move(units, path, to):
            return to_command_all(position, {path[0]: units}, Deed.STAY if (to or path[-1]) is path[0] else Deed.MOVE)
        case o.Entrench(unit, space):
            return [to_command(position, space, unit, Deed.STAY)]
        case o.Redeploy(unit, origin):
            return [to_command(position, origin, unit, Deed.SR)]
        case o.Attack():
            return to_command_all(position, order.attackers, Deed.ATTACK)
    return []


def _in_replacements(position: Position, order: o.Order) -> list[Right]:
    if isinstance(order, o.Flip | o.Rebuild):
        unit = order.unit
        return [clauses.to_spend(unit.side, unit.rp_pool) if unit.rp_pool else to_own(unit)]
    if isinstance(order, o.End):
        return [clauses.to_either_seat(side_to_play(position), Clause.POOLS, "ending these replacements")]
    return []


def _to_draw(position: Position, order: o.Draw) -> list[Right]:
    """Says who may draw and discard. It names no card, since the opponent may read the refusal."""
    holders = dict.fromkeys(filter(None, (holder(position, card) for card in order.discard)))
    return [
        clauses.to_either_seat(order.side, Clause.DEAL, "this draw"),
        *(right(s.side, [s], Clause.COMMAND, Code.NOT_YOUR_CARD, f"only {s} discards from its hand") for s in holders),
    ]


def rights(position: Position, order: o.Order) -> list[Right]:
    """Returns the rights that an order needs.

    It needs none if anyone may roll its dice, or if it is out of its phase whoever gives it.
    """
    if position.phase is Phase.OVER:
        return []
    if isinstance(order, o.Remove):
        if _africa_awaits(position):
            return [_to_answer_africa()]
        return [clauses.to_either_seat(ENEMY[order.unit.side], Clause.COMMAND, "clearing an enemy overstack")]
    if position.phase is Phase.ACTION:
        return _in_an_action(position, order)
    if position.phase is Phase.REPLACEMENT:
        return _in_replacements(position, order)
    return _to_draw(position, order) if position.phase is Phase.DRAW and isinstance(order, o.Draw) else []


def seats_with(position: Position, claims: Iterable[Right]) -> tuple[Seat, ...]:
    """Returns every seat that holds one of the rights."""
    teams = teams_in(position)
    found = {seat for claim in claims for seat in clauses.entitled(teams, claim)}
    return tuple(seat for seat in Seat if seat in found)
