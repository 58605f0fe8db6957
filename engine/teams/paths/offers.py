"""What may come next, sorted by the seats that may give it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.orders import Order
from engine.model.position import Position
from engine.teams.clauses import Deed
from engine.teams.paths.rights import rights, seats_with, to_command
from engine.teams.seats import Seat


class Offer(NamedTuple):
    seats: tuple[Seat, ...]  # any one of them may, or all together
    orders: list[Order]
    units: dict[Space, Stack]


def offers(position: Position, verb: str, orders: Sequence[Order], units: Mapping[Space, Stack]) -> Iterator[Offer]:
    """Splits one kind of order. Each ready order comes back with its `by`."""
    found: dict[tuple[Seat, ...], Offer] = {}
    for order in orders:
        seats = seats_with(position, rights(position, order))
        found.setdefault(seats, Offer(seats, [], {})).orders.append(order._replace(by=seats))
    for space, stack in units.items():
        for unit in stack:
            seats = seats_with(position, [to_command(position, space, unit, Deed(verb))])
            stacks = found.setdefault(seats, Offer(seats, [], {})).units
            stacks[space] = (*stacks.get(space, ()), unit)
    yield from found.values()
