"""14.1 and 14.2: who is in supply."""

from dataclasses import dataclass
from functools import cache, lru_cache

from engine.facts.sides import AP, CP, ENEMY, Side
from engine.facts.spaces import FORTS, LAND_OF, MAP, NEAR_EAST, PORTS, SPACES, Mask, Space, named
from engine.facts.tables import SUPPLY_SOURCES
from engine.facts.units import UNITS, Stack, Unit
from engine.model.position import Position
from engine.rules.flood import Regions, dashed_lines

_GALLIPOLI, _CONSTANTINOPLE = named("gallipoli"), named("constantinople")
_FED_BY_THE_BEACHHEAD = ("MEF", "BRc", "AUSc")  # 9.2.7.1
_OWN_SOURCE_NEEDED = {"GE": "GE", "AH": "GE", "TU": "TU", "BU": "BU", "RU": "RU", "RO": "RU"}  # 13.1.12, 17.1.4.1


@dataclass(frozen=True, eq=False)
class WayOfTracing:
    """One way of tracing: to which sources, over whose dashed lines, and whether by sea and by the beachhead."""

    sources: Mask
    users: frozenset[str]
    by_sea: bool
    by_beachhead: bool
    dashed: tuple[Mask, ...]


@cache
def route(sources: Mask, users: frozenset[str], by_sea: bool, by_beachhead: bool = False) -> WayOfTracing:
    return WayOfTracing(sources, users, by_sea, by_beachhead, dashed_lines(users))


@cache
def neighbours(users: frozenset[str]) -> dict[Space, list[Space]]:
    """Maps each space to those next to it, along the lines that these users may use."""
    return {
        space: [there for there, line in space.lines.items() if not line.only or line.only & users]
        for space in SPACES.values()
    }


_LINE_USERS = frozenset(user for space in SPACES.values() for line in space.lines.values() for user in line.only)


def line_user(unit: Unit) -> str:
    """Returns the name under which a unit may use dashed lines (11.1.4). The ANA is not British for this."""
    return "ANA" if unit.nation == "ANA" else unit.acts_as


def _route_of(unit: Unit, sources: Mask = MAP, beachhead: bool = True) -> WayOfTracing:
    if unit.side is AP and unit.acts_as in SUPPLY_SOURCES:
        return route(named(*SUPPLY_SOURCES[unit.acts_as]) & sources, frozenset({"RU"}), by_sea=False)
    own = named(*SUPPLY_SOURCES["cp" if unit.side is CP else "other_allies"])
    users = _LINE_USERS & {line_user(unit)}
    return route(own & sources, users, True, beachhead and unit.counter in _FED_BY_THE_BEACHHEAD)


ROUTES = {unit: _route_of(unit) for unit in UNITS.values()}
_ROUTES_WITHOUT_BEACHHEAD = {u: _route_of(u, beachhead=False) for u, way in ROUTES.items() if way.by_beachhead}
_HOME_ROUTES = {
    unit: _route_of(unit, LAND_OF[_OWN_SOURCE_NEEDED[unit.nation]])
    for unit in UNITS.values()
    if unit.nation in _OWN_SOURCE_NEEDED
}
SPACE_ROUTES = {
    CP: route(named(*SUPPLY_SOURCES["cp"]), _LINE_USERS, True),
    AP: route(named(*SUPPLY_SOURCES["SB"], *SUPPLY_SOURCES["other_allies"]), _LINE_USERS, True, True),
}
"""14.2.5, 11.1.4: a space may trace to any source of its side, over any dashed line."""

ALWAYS_SUPPLIED = {"MN": MAP, "SB": LAND_OF["SB"], "ANA": NEAR_EAST, "SN": NEAR_EAST}
"""A nation's units need no supply line in these spaces (14.1.5)."""


class Network:
    """One side's supply lines. It depends only on its three sets, so boards that share them share one network."""

    def __init__(self, passable: Mask, ports: Mask, beachhead: Mask) -> None:
        self.passable = passable
        self.ports = ports
        self.beachhead = beachhead
        self.regions = Regions(passable)
        self._reach: dict[WayOfTracing, Mask] = {}

    def ports_for(self, way: WayOfTracing) -> Mask:
        if not way.by_sea:
            return 0
        return self.ports | self.beachhead if way.by_beachhead else self.ports

    def reach(self, way: WayOfTracing) -> Mask:
        reach = self._reach.get(way)
        if reach is None:
            reach = self._reach[way] = self.regions.reach(way.sources, way.dashed, self.ports_for(way))
        return reach

    def joins(self, way: WayOfTracing, space: Space) -> bool:
        """Says whether a supply line reaches the space.

        The space itself need not be passable, as when too few units stand at an enemy fort (14.1.3).
        """
        reach = self.reach(way)
        if space.bit & self.passable:
            return bool(space.bit & reach)
        return any(line.to.bit & reach and (not line.only or line.only & way.users) for line in space.lines.values())

    def traces(self, unit: Unit, space: Space) -> bool:
        """Says whether the unit would have a real supply line there."""
        return self.joins(ROUTES[unit], space)

    def supplies(self, unit: Unit, space: Space) -> bool:
        return bool(space.bit & ALWAYS_SUPPLIED.get(unit.nation, 0)) or self.joins(ROUTES[unit], space)

    def only_from_an_ally(self, unit: Unit, space: Space) -> bool:
        """Returns whether a supplied unit reaches none of the sources that count as its own (13.1.12, 17.1.4.1)."""
        return unit in _HOME_ROUTES and not self.joins(_HOME_ROUTES[unit], space)

    def only_by_beachhead(self, unit: Unit, space: Space) -> bool:
        ashore = _ROUTES_WITHOUT_BEACHHEAD.get(unit)
        return bool(self.beachhead and ashore and self.traces(unit, space) and not self.joins(ashore, space))


shared_network = lru_cache(maxsize=64)(Network)


def straits_for(side: Side, ports: Mask) -> Mask:
    """Returns what the side must also hold to use these ports (14.1.4).

    The Allies reach Constantinople only past Gallipoli.
    """
    return _GALLIPOLI if side is AP and ports & _CONSTANTINOPLE else 0


def network(position: Position, side: Side, gained: Mask = 0, lost: Mask = 0) -> Network:
    """Returns the side's supply lines, or what they would be with some spaces gained or lost."""
    held = position.controlled(side) & ~position.occupied(ENEMY[side]) | gained
    held &= ~(position.neutral | position.closed_beaches | lost)
    ports = PORTS[side] & held
    if straits_for(side, ports) & ~held:
        ports &= ~_CONSTANTINOPLE
    beachhead = position.beachhead.bit & held if side is AP and position.beachhead else 0
    return shared_network(held | position.besieged & FORTS[ENEMY[side]] & ~lost, ports, beachhead)


def out_of_supply(position: Position, side: Side | None = None) -> dict[Space, Stack]:
    """Returns the unsupplied units of one side or both. Neutral units are not in play, and are left out."""
    networks = {each: network(position, each) for each in (CP, AP) if side in (None, each)}
    reached: dict[WayOfTracing, Mask] = {}
    cut_off: dict[Space, Stack] = {}
    for space, stack in position.units.items():
        for unit in stack:
            way = ROUTES[unit]
            if space.bit & reached.get(way, 0):
                continue
            lines = networks.get(unit.side)
            if lines is not None:
                reached[way] = lines.reach(way)
                if not lines.supplies(unit, space) and position.at_war(unit.nation):
                    cut_off[space] = (*cut_off.get(space, ()), unit)
    return cut_off
