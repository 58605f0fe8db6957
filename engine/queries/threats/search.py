"""Finding sets of raids that cut a unit off.

A cut must take a space on every supply line. So the search finds one line that the raids chosen so far leave open,
and tries only the raids that touch it. Each line found is kept, and rules out most later choices at the cost of one
AND: a set of raids, like a set of spaces, is an integer.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import NamedTuple

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Mask, Space, spaces_in
from engine.facts.tables import STACKING_LIMIT
from engine.facts.units import Stack, without
from engine.model.budget import spend
from engine.model.position import Position, enough_to_besiege
from engine.queries.threats.raids import Raid
from engine.rules.control import enemy_forts
from engine.rules.supply import Network, WayOfTracing, neighbours, network, straits_for

Raids = int
Plan = tuple[Raid, ...]


class OpenLine(NamedTuple):
    spaces: Mask
    needs: Mask  # the spaces that are open only because a raider has left
    cutters: Raids


@dataclass(eq=False)
class Target:
    """The units of one space that trace supply alike."""

    space: Space
    way: WayOfTracing
    limit: int  # the most that a plan against it is still worth paying
    lines: list[OpenLine] = field(default_factory=list)

    def lines_open(self, lost: Mask, gained: Mask) -> Iterator[OpenLine]:
        """Yields the supply lines found so far that stay open when these spaces change hands."""
        return (line for line in self.lines if not line.spaces & lost and not line.needs & ~gained)


def _members(raids: Raids) -> Iterator[int]:
    while raids:
        lowest = raids & -raids
        yield lowest.bit_length() - 1
        raids ^= lowest


class Search:
    def __init__(self, position: Position, victim: Side, raids: list[Raid], ops: int) -> None:
        self.position, self.victim, self.raids = position, victim, raids
        self.forts = enemy_forts(position, ENEMY[victim])
        self.held_while_there = self.forts | position.ana & position.cp_control
        self.taking: dict[Space, Raids] = {}
        self.ending: dict[Space, Raids] = {}
        self.starting: dict[Space, Raids] = {}
        self.by_unit: dict[object, Raids] = {}
        self.within = [0] * (ops + 1)  # for each number of OPS, the raids that cost no more
        self.exposed: Mask = 0
        for index, raid in enumerate(raids):
            bit = 1 << index
            self.exposed |= raid.taken
            for space in spaces_in(raid.taken):
                self.taking[space] = self.taking.get(space, 0) | bit
            self.ending[raid.end] = self.ending.get(raid.end, 0) | bit
            self.starting[raid.origin] = self.starting.get(raid.origin, 0) | bit
            self.by_unit[raid.origin, raid.unit] = self.by_unit.get((raid.origin, raid.unit), 0) | bit
            for cost in range(raid.cost, ops + 1):
                self.within[cost] |= bit
        self.weights = {space: takers.bit_count() for space, takers in self.taking.items()}
        self.core = network(position, victim, lost=self.exposed)
        """No raid can touch these supply lines."""
        self.steps_left = 0
        self.hit_the_depth = False

    def _stack_after(self, plan: Plan, space: Space) -> Stack:
        stack = without(self.position.stack(space), [raid.unit for raid in plan if raid.origin is space])
        return stack + tuple(raid.unit for raid in plan if raid.end is space)

    def effect(self, plan: Plan) -> tuple[Mask, Mask]:
        """Returns the spaces that the other side loses, and those that it gets back as raiders leave."""
        lost = gained = 0
        for raid in plan:
            lost |= raid.taken
            if raid.origin.bit & self.held_while_there and not self._stack_after(plan, raid.origin):
                gained |= raid.origin.bit
        return lost, gained & ~lost

    def _menders(self, plan: Plan) -> Raids | None:
        """Returns the raids that could make an illegal plan legal, or None if the plan is legal as it is."""
        for raid in plan:
            for space in spaces_in(raid.in_the_way):
                if sum(other.origin is space for other in plan) < len(self.position.stack(space)):
                    return self.starting.get(space, 0)
            for space in spaces_in(raid.through | (raid.origin.bit | raid.end.bit) & self.forts):
                stack = self._stack_after(plan, space)
                bound = space.bit & (raid.through | raid.end.bit | self.position.besieged)
                if bound and (stack or space.bit & raid.through) and not enough_to_besiege(stack, space):
                    return self.ending.get(space, 0) | self.starting.get(space, 0)
            may_be_full = len(self.position.stack(raid.end)) + len(plan) > STACKING_LIMIT
            if may_be_full and len(self._stack_after(plan, raid.end)) > STACKING_LIMIT:
                return self.starting.get(raid.end, 0)
        return None

    def _open_line(self, target: Target, lines: Network) -> Mask | None:
        """Finds the supply line that fewest raids touch, or None if there is no line.

        It is followed only until it joins the part of the network that no raid can touch.
        """
        way, weights, overland = target.way, self.weights, neighbours(target.way.users)
        goal, ports = self.core.reach(way) | way.sources & lines.passable, lines.ports_for(way)
        queue = [(0, target.space.bit, 0, target.space)]
        unseen = lines.passable & ~target.space.bit
        while queue:
            cost, bit, spaces, here = heappop(queue)
            if bit & goal:
                return spaces
            for there in overland[here]:
                if there.bit & unseen:
                    unseen ^= there.bit
                    heappush(queue, (cost + weights.get(there, 0), there.bit, spaces | there.bit, there))
            if bit & ports:
                for there in spaces_in(ports & unseen):
                    straits = straits_for(self.victim, bit | there.bit)
                    heappush(queue, (cost + weights.get(there, 0), there.bit, spaces | there.bit | straits, there))
                unseen &= ~ports
        return None

    def _new_line(self, target: Target, lost: Mask, gained: Mask) -> OpenLine | None:
        self.steps_left -= 4
        spaces = self._open_line(target, network(self.position, self.victim, gained, lost))
        if spaces is None:
            return None
        cutters = 0
        for space in spaces_in(spaces & self.exposed):
            cutters |= self.taking[space]
        target.lines.append(OpenLine(spaces, spaces & gained, cutters))
        return target.lines[-1]

    def leaves_a_line(self, target: Target, lost: Mask, gained: Mask) -> bool:
        return any(target.lines_open(lost, gained)) or self._new_line(target, lost, gained) is not None

    def plans(self, target: Target, units: int, found: Callable[[Plan], None]) -> None:
        """Calls `found` with each plan of just that many raids that cuts the target off and has no raid to spare."""
        self._extend(target, (), 0, (1 << len(self.raids)) - 1, units, found)

    def _extend(
        self, target: Target, plan: Plan, cost: int, allowed: Raids, left: int, found: Callable[[Plan], None]
    ) -> None:
        spend()
        self.steps_left -= 1
        lost, gained = self.effect(plan)
        live = [line.cutters for line in target.lines_open(lost, gained)]
        if not live and (line := self._new_line(target, lost, gained)):
            live.append(line.cutters)
        if (menders := self._menders(plan)) is not None:
            live.append(menders)
        if not live:
            if not left:
                found(plan)
            return
        paid = 0
        for raid in plan:
            paid |= self.starting[raid.origin]
        allowed &= paid | self.within[max(0, target.limit - cost)]
        needs = sorted((raids & allowed for raids in live), key=int.bit_count)
        if not needs[0] or not left:
            self.hit_the_depth |= bool(needs[0])
            return
        candidates = needs[0]
        if left == 1:
            for raids in needs:
                candidates &= raids
            self.hit_the_depth |= candidates != needs[0]
        elif _apart(needs) > left:
            self.hit_the_depth = True
            return
        known = len(target.lines)
        for index in _members(candidates):
            raid, bit = self.raids[index], 1 << index
            dearer = cost if bit & paid else cost + raid.cost
            if self.steps_left <= 0:
                return
            if dearer > target.limit or not bit & candidates:
                continue
            longer = (*plan, raid)
            same = sum(other.unit is raid.unit and other.origin is raid.origin for other in longer)
            spent = (
                self.by_unit[raid.origin, raid.unit] if same >= self.position.stack(raid.origin).count(raid.unit) else 0
            )
            self._extend(target, longer, dearer, allowed & ~spent, left - 1, found)
            allowed &= ~bit  # every plan with this raid has now been tried
            if left == 1:
                for line in target.lines[known:]:
                    if not line.needs & ~gained:
                        candidates &= line.cutters
                known = len(target.lines)


def _apart(needs: list[Raids]) -> int:
    """Counts needs of which no raid meets two, which is a lower bound on the raids still wanted."""
    count = used = 0
    for raids in needs:
        if not raids & used:
            count, used = count + 1, used | raids
    return count
