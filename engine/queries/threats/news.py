"""Says which threats to supply are new, or cheaper than on an earlier board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.orders import Move
from engine.model.position import Position
from engine.queries.threats import MAX_OPS, Threat, replayed, threats
from engine.rules.supply import out_of_supply

Victims = Counter[tuple[Space, str]]
"""Units by space and counter, so that one that has lost a step since is still the same unit."""


class ThreatNews(NamedTuple):
    ops_before: int | None  # None if no action could have cut those units off there


def _victims(cut_off: Mapping[Space, Stack]) -> Victims:
    return Counter((space, unit.counter) for space, stack in cut_off.items() for unit in stack)


def _movers(threat: Threat) -> Victims:
    moves = (order for order in threat.orders if isinstance(order, Move))
    return Counter((move.path[0], unit.counter) for move in moves for unit in move.units)


def _cheapest(wanted: Victims, known: Sequence[Threat], idle: Victims, most: int) -> int | None:
    """Returns the fewest OPS for which known threats, each made by units of its own, cut off all that are wanted."""
    if not wanted:
        return 0
    best, first = None, next(iter(wanted))
    for threat in known:
        victims, movers = _victims(threat.cut_off), _movers(threat)
        if threat.ops <= most and first in victims and movers <= idle:
            rest = _cheapest(wanted - victims, known, idle - movers, most - threat.ops)
            if rest is not None:
                best = threat.ops + rest
                most = best - 1
    return best


def news(earlier: Position, side: Side, found: Sequence[Threat]) -> list[ThreatNews | None]:
    """Compares each threat to `side` with the earlier board. One that was there already, for no more OPS, gives None.

    The earlier board is searched only if some threat cannot be made on it by the very same orders.
    """
    earlier = earlier.copy()
    earlier.action = None
    unsupplied, units = out_of_supply(earlier, side), _victims(earlier.units)
    known = cache(lambda: threats(earlier, side).threats)

    def compared(threat: Threat) -> ThreatNews | None:
        wanted, same = _victims(threat.cut_off), replayed(earlier, side, threat.orders, unsupplied)
        if same and same.ops <= threat.ops and wanted <= _victims(same.cut_off):
            return None
        cost = _cheapest(wanted, [*known(), same] if same else known(), units, MAX_OPS)
        return None if cost is not None and cost <= threat.ops else ThreatNews(cost)

    return list(map(compared, found))
