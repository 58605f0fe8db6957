"""Each different thing that one enemy unit could do to the map in a move."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import Mask, Space, mask, spaces_in
from engine.facts.units import UNITS, Unit
from engine.model.action import Stage
from engine.model.codes import Code
from engine.model.orders import Path, Purpose
from engine.model.position import Position
from engine.queries.questions import with_activations
from engine.rules.activation import readiness_refusal
from engine.rules.borders import Way, closed_by, crosses_the_caucasus, crosses_twice, entry_bars
from engine.rules.control import converts, enemy_forts
from engine.rules.movement import March
from engine.rules.stacking import room

_FASTEST = max(unit.mf for unit in UNITS.values())


class Raid(NamedTuple):
    unit: Unit
    path: Path
    origin: Space
    end: Space
    cost: int  # of activating its space
    taken: Mask  # spaces that the other side could no longer trace through
    through: Mask  # forts on the way that some other unit must first besiege
    in_the_way: Mask  # spaces that other Allies must first leave (16.4.9)


def _walks(march: March, cost: int) -> Iterator[Raid]:
    """Yields the unit's paths, even those that double back, if they differ in what they take or where they end."""
    position, (unit,) = march.position, march.units
    halts, march.halts = march.halts, 0  # another unit may open a fort or clear a space: that is left to the search
    fixed = closed_by(bar for bar in march.bars[unit] if bar.code != Code.TREATY_STACKING)
    allies, march.closed = march.closed & ~fixed, fixed
    converted = converts(position, march.units)
    held_by_stopping = enemy_forts(position, unit.side) | (position.cp_control if unit.nation == "ANA" else 0)
    exits: dict[Space, list[Space]] = {}
    ring: dict[tuple[Space, Mask, Mask, Mask], Path] = {(march.origin, 0, 0, 0): (march.origin,)}
    seen = set(ring)
    for _ in range(unit.mf):
        outer = {}
        for (here, taken, through, in_the_way), path in ring.items():
            if here not in exits:
                exits[here] = [there for there in here.lines if march.step_refusal((here,), there) is None]
            passed = through | here.bit & halts if len(path) > 1 else 0
            for there in exits[here]:
                if crosses_twice(path, there):
                    continue
                state = there, taken | there.bit & converted, passed, in_the_way | there.bit & allies
                if state not in seen:
                    seen.add(state)
                    outer[state] = (*path, there)
        for (here, taken, through, in_the_way), path in outer.items():
            if march.stop_refusal(here) is None:
                yield Raid(unit, path, path[0], here, cost, taken | here.bit & held_by_stopping, through, in_the_way)
        ring = outer


def _near_estranged_allies(position: Position, raid: Raid) -> bool:
    """Says whether the unit could meet an ally that Brest-Litovsk keeps it from joining. Then any path may matter."""
    others = closed_by(bar for bar in entry_bars(position, raid.unit, Way.MOVE) if bar.code == Code.TREATY_STACKING)
    area = {raid.origin}
    for _ in range(raid.unit.mf + _FASTEST if others else 0):
        area |= {there for here in area for there in here.lines if not there.bit & position.cp_occupied}
    return bool(mask(area) & others)


def _worth_trying(position: Position, raids: list[Raid]) -> list[Raid]:
    """Drops each raid that another of the same unit outdoes, wherever its partner in a pair may go."""
    if _near_estranged_allies(position, raids[0]):
        return raids
    forts = enemy_forts(position, raids[0].unit.side)
    origin = raids[0].origin
    may_help = room(position, origin) <= 0 or origin.bit & forts  # the unit may help another just by leaving
    kept: list[Raid] = []
    safe: list[Raid] = []
    for raid in sorted(raids, key=lambda r: (-r.taken.bit_count(), r.through.bit_count(), len(r.path))):
        at_fort = raid.end.bit & forts
        crossing = crosses_the_caucasus(raid.path)
        if not (raid.taken or may_help) or any(
            not raid.taken & ~other.taken
            and not other.through & ~raid.through
            and (not at_fort or other.end is raid.end)
            for other in safe
            if at_fort or not other.end.bit & forts
        ):
            continue
        kept.append(raid)
        places = room(position, raid.end) + (1 if raid.end is origin else 0)
        if not crossing and (at_fort or places >= 2):
            safe.append(raid)
    return kept


def possible_raids(position: Position, side: Side, ops: int) -> list[Raid]:
    raids: list[Raid] = []
    for origin in spaces_in(position.occupied(side)):
        trial, action = with_activations(position, side, [origin], Purpose.MOVE)
        if -action.points > ops:
            continue
        for unit in dict.fromkeys(position.units[origin]):
            if readiness_refusal(trial, action, origin, (unit,), Stage.MOVE) is None:
                walks = list(_walks(March(trial, action, origin, (unit,)), -action.points))
                raids += _worth_trying(position, walks) if walks else []
    return raids
