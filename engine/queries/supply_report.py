"""Each unit's supply line, for a player to see. Whether it has one is decided in `supply`."""

from typing import NamedTuple

from engine.facts.sides import SIDES, Side
from engine.facts.spaces import Mask, Space, spaces_in
from engine.facts.units import Stack, Unit
from engine.model.position import Position
from engine.rules.attrition import spaces_lost
from engine.rules.supply import ALWAYS_SUPPLIED, ROUTES, Network, WayOfTracing, neighbours, network, out_of_supply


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


class _Tree:
    """The shortest lines back to a route's sources, grown only as far as they are asked for."""

    def __init__(self, lines: Network, way: WayOfTracing) -> None:
        self.passable, self.ports, self.neighbours = lines.passable, lines.ports_for(way), neighbours(way.users)
        self.back: dict[Space, Space | None] = dict.fromkeys(spaces_in(way.sources & lines.passable))
        self.queue = list(self.back)
        self.waiting = iter(self.queue)
        self.overseas: list[Space] = []

    def _grow(self, goal: Space) -> None:
        back, queue, passable = self.back, self.queue, self.passable
        for here in self.waiting:
            for there in self.neighbours[here]:
                if there not in back:
                    back[there] = here
                    if there.bit & passable:
                        queue.append(there)
            if here.bit & self.ports:
                self.overseas = [port for port in spaces_in(self.ports) if port not in back]
                back |= dict.fromkeys(self.overseas, here)
                queue += self.overseas
                self.ports = 0
            if goal in back:
                return

    def trace(self, space: Space) -> tuple[tuple[Space, ...], tuple[Space, Space] | None]:
        if space not in self.back:
            self._grow(space)
        path, sea = [space], None
        while step := self.back[space]:
            if space in self.overseas:
                sea = (space, step)
            path.append(space := step)
        return tuple(path), sea


def supply_report(position: Position) -> SupplyReport:
    cut_off = out_of_supply(position)
    networks = {side: network(position, side) for side in SIDES}
    trees: dict[object, _Tree] = {}
    lines = []
    for space, stack in position.units.items():
        traced = None
        for unit in stack:
            if unit in cut_off.get(space, ()):
                lines.append(SupplyLine(space, unit, False, "14.1.2", ()))
            elif not position.at_war(unit.nation):
                lines.append(SupplyLine(space, unit, True, "9.5.2.4", ()))
            elif space.bit & ALWAYS_SUPPLIED.get(unit.nation, 0):
                lines.append(SupplyLine(space, unit, True, "14.1.5", ()))
            else:
                way = ROUTES[unit]
                if way is not traced:
                    kind = way.sources, way.users, networks[unit.side].ports_for(way)
                    if kind not in trees:
                        trees[kind] = _Tree(networks[unit.side], way)
                    traced, (path, sea) = way, trees[kind].trace(space)
                lines.append(SupplyLine(space, unit, True, "14.1.4" if sea else "14.1.2", path, sea))
    return SupplyReport(cut_off, {side: spaces_lost(position, side) for side in SIDES}, lines)
