"""Each unit's supply line, for a player to see. Whether it has one is decided in `supply`."""

from typing import NamedTuple

from engine.attrition import spaces_lost
from engine.facts.sides import SIDES, Side
from engine.facts.spaces import Mask, Space, spaces_in
from engine.facts.units import Stack, Unit
from engine.position import Position
from engine.supply import ALWAYS_SUPPLIED, ROUTES, Network, Route, network, out_of_supply


class SupplyLine(NamedTuple):
    space: Space
    unit: Unit
    supplied: bool
    rule: str
    path: tuple[Space, ...]  # from the unit to its source; empty if it has none or needs none
    sea: tuple[Space, Space] | None = None  # the two ports, if the path goes by sea

    @property
    def source(self) -> Space | None:
        return self.path[-1] if self.path else None


class SupplyReport(NamedTuple):
    out_of_supply: dict[Space, Stack]
    attrition: dict[Side, Mask]
    lines: list[SupplyLine]


_Trace = tuple[tuple[Space, ...], tuple[Space, Space] | None]


def _traces(lines: Network, way: Route) -> dict[Space, _Trace]:
    """A shortest line from each space that the route reaches, and from each that borders on those."""
    traces: dict[Space, _Trace] = {s: ((s,), None) for s in spaces_in(way.sources & lines.passable)}
    ports, passable, users = lines.ports_for(way), lines.passable, way.users
    queue = list(traces)
    for here in queue:
        path, sea = traces[here]
        for there, line in here.lines.items():
            if there not in traces and (not line.only or line.only & users):
                traces[there] = ((there, *path), sea)
                if there.bit & passable:
                    queue.append(there)
        if here.bit & ports:
            for port in spaces_in(ports):
                if port not in traces:
                    traces[port] = ((port, *path), (port, here))
                    queue.append(port)
            ports = 0
    return traces


def supply_report(position: Position) -> SupplyReport:
    cut_off = out_of_supply(position)
    networks = {side: network(position, side) for side in SIDES}
    traces: dict[Route, dict[Space, _Trace]] = {}
    lines = []
    for space, stack in position.units.items():
        for unit in stack:
            if unit in cut_off.get(space, ()):
                lines.append(SupplyLine(space, unit, False, "14.1.2", ()))
            elif not position.at_war(unit.nation):
                lines.append(SupplyLine(space, unit, True, "9.5.2.4", ()))
            elif space.bit & ALWAYS_SUPPLIED.get(unit.nation, 0):
                lines.append(SupplyLine(space, unit, True, "14.1.5", ()))
            else:
                way = ROUTES[unit]
                if way not in traces:
                    traces[way] = _traces(networks[unit.side], way)
                path, sea = traces[way][space]
                lines.append(SupplyLine(space, unit, True, "14.1.4" if sea else "14.1.2", path, sea))
    return SupplyReport(cut_off, {side: spaces_lost(position, side) for side in SIDES}, lines)
