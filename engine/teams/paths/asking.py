"""Which seats answer a choice or a die that an order has reached."""

from collections.abc import Iterator, Mapping

from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model import orders as o
from engine.model.position import Position
from engine.model.verdicts import Needs
from engine.teams import clauses
from engine.teams.clauses import Deed, Right
from engine.teams.paths.hands import teams_in
from engine.teams.paths.rights import rights, seats_with, to_command, to_command_all, to_own, to_play
from engine.teams.seats import Seat, seats_of


def named_in(position: Position, target: Space, option: object) -> Iterator[Right]:
    """Returns the rights to the units that an option names. A replacement corps goes with the stack that it joins."""
    if isinstance(option, o.Loss):
        yield to_command(position, option.space or target, option.unit, Deed.LOSS)
    elif isinstance(option, o.Retreat):
        yield from to_command_all(position, {target: option.units}, Deed.RETREAT)
    elif isinstance(option, o.Advance):
        yield from to_command_all(position, {option.origin: option.units}, Deed.ADVANCE)
    elif isinstance(option, tuple):
        for part in option:
            yield from named_in(position, target, part)


def _force(position: Position, side: Side, stacks: Mapping[Space, Stack]) -> list[Right]:
    return [claim for claim in to_command_all(position, stacks, Deed.ATTACK) if claim.side is side]


def _in_a_combat(position: Position, order: o.Attack, needs: Needs) -> list[Right]:
    target = order.target
    if needs.field == "great_retreat":
        return [to_own(unit) for unit in position.stack(target) if unit.nation == "RU"]
    named = [claim for option in needs.options for claim in named_in(position, target, option)]
    if named and needs.field != "hold":  # to stand fast or not concerns every defender
        return named
    force = _force(position, needs.side, order.attackers) or _force(
        position, needs.side, {target: position.stack(target)}
    )
    return force or [clauses.to_own(needs.side, target.nation or "", "the fort")]


def who_answers(position: Position, order: o.Order, needs: Needs) -> tuple[Seat, ...]:
    """Returns the seats that answer a choice or roll a die.

    `position` is the one before the order, since command in a combat follows the stacks as the attack found them.
    """
    if isinstance(order, o.Attack):
        claims = _in_a_combat(position, order, needs)
    elif isinstance(order, o.Siege):
        claims = _force(position, needs.side, {order.space: position.stack(order.space)})
    elif needs.field == "accepted":
        claims = [to_play(position, needs.side)]
    else:
        claims = rights(position, order)
    return seats_with(position, claims) or seats_of(teams_in(position), needs.side)
