"""Supply threats: the ways in which the enemy's next action could cut units off by movement alone.

`raids` lists what each unit could do, `search` combines them, and each plan is then replayed through the engine.
"""

from collections.abc import Iterator
from itertools import chain, islice, permutations, product
from typing import NamedTuple

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.facts.units import Stack, without
from engine.model.orders import Activate, Move, Order, Purpose
from engine.model.outcome import Status
from engine.model.position import Position
from engine.queries.threats.raids import Raid, possible_raids
from engine.queries.threats.search import Plan, Search, Target
from engine.rules.supply import ALWAYS_SUPPLIED, ROUTES, network, out_of_supply
from engine.teams.paths.play import apply

MAX_OPS = 5
BUDGET = 40_000
"""Plans of three or more units get this many search steps. Steps are counted, not timed, so the answer never varies."""

_ALWAYS_SEARCHED = 2  # plans of up to this many units are outside the budget
_STEPS_FOR_SMALL_PLANS = 2_000_000  # far above any recorded position's; a bound for boards that no game reaches
_SEQUENCES = 24  # the orders of moves tried for one plan


class Threat(NamedTuple):
    cut_off: dict[Space, Stack]
    ops: int
    orders: list[Order]


class Threats(NamedTuple):
    threats: list[Threat]  # the cheapest first
    units_searched: int  # every plan of up to this many moving units was considered
    cut_short: bool  # the budget ran out, so larger plans may have been missed
    budget: int


def replayed(position: Position, side: Side, orders: list[Order], unsupplied: dict[Space, Stack]) -> Threat | None:
    """Returns what the orders cut off beyond the units of `side` that are `unsupplied`, or None if they are illegal."""
    outcome = apply(position, orders, free=True)
    if outcome.status is not Status.LEGAL or outcome.pending:
        return None
    after = out_of_supply(outcome.position, side)
    newly = {space: without(stack, unsupplied.get(space, ())) for space, stack in after.items()}
    return Threat({space: stack for space, stack in newly.items() if stack}, outcome.assumed_cost, orders)


def _sequences(plan: Plan) -> Iterator[Plan]:
    """Yields the sequences in which the raids could be made, one stack at a time (11.1.1), the likeliest first."""

    def obstacles(raid: Raid) -> int:
        return (raid.through | raid.in_the_way).bit_count()

    by_origin: dict[Space, list[Raid]] = {}
    for raid in sorted(plan, key=obstacles):
        by_origin.setdefault(raid.origin, []).append(raid)
    stacks = sorted(by_origin.values(), key=lambda raids: obstacles(raids[-1]))
    for arranged in product(*map(permutations, stacks)):
        yield from (tuple(chain(*sequence)) for sequence in permutations(arranged))


class _Collector:
    """Keeps each threat that no other outdoes, by cutting off as much for no more OPS."""

    def __init__(self, search: Search, targets: list[Target]) -> None:
        self.search, self.targets = search, targets
        self.before = out_of_supply(search.position, search.victim)
        self.kept: list[tuple[frozenset[Target], Threat]] = []
        self.target = targets[0]

    def _replay(self, plan: Plan) -> Threat | None:
        activations = [Activate(space, Purpose.MOVE) for space in dict.fromkeys(raid.origin for raid in plan)]
        for sequence in islice(_sequences(plan), _SEQUENCES):
            orders: list[Order] = [*activations, *(Move((raid.unit,), raid.path) for raid in sequence)]
            self.search.steps_left -= 10
            if threat := replayed(self.search.position, self.search.victim, orders, self.before):
                return threat
        return None

    def _outdone(self, group: frozenset[Target], ops: int) -> bool:
        return any(group <= other and threat.ops <= ops for other, threat in self.kept)

    def _adds_nothing(self, plan: Plan) -> bool:
        """Says whether a threat that is kept cuts off all that the plan does, for no more OPS."""
        search = self.search
        lost, gained = search.effect(plan)
        ops = sum({raid.origin: raid.cost for raid in plan}.values())
        rivals = (group for group, threat in self.kept if threat.ops <= ops and self.target in group)
        return any(all(t in group or search.leaves_a_line(t, lost, gained) for t in self.targets) for group in rivals)

    def consider(self, plan: Plan) -> None:
        search = self.search
        search.steps_left -= 4
        if not self._adds_nothing(plan):
            threat = self._replay(plan)
            if threat is None or threat.ops >= len(search.within):
                return
            group = frozenset(t for t in self.targets if t.way in map(ROUTES.get, threat.cut_off.get(t.space, ())))
            if group and not self._outdone(group, threat.ops):
                self.kept = [pair for pair in self.kept if not (pair[0] <= group and threat.ops <= pair[1].ops)]
                self.kept.append((group, threat))
        self.aim(self.target, len(plan))

    def aim(self, target: Target, units: int) -> None:
        """Turns to a target. Every cut by one or two units is wanted, but a larger plan only if it is the cheapest."""
        self.target = target
        if units > _ALWAYS_SEARCHED:
            target.limit = min([target.limit, *(threat.ops - 1 for group, threat in self.kept if target in group)])


def _targets(search: Search, ops: int) -> list[Target]:
    """Returns the supplied units that would be cut off if every raid were made at once."""
    position = search.position
    now = network(position, search.victim)
    ways = dict.fromkeys(
        (space, ROUTES[unit])
        for space, stack in position.units.items()
        for unit in stack
        if unit.side is search.victim and position.at_war(unit.nation)
        if not space.bit & ALWAYS_SUPPLIED.get(unit.nation, 0)
    )
    exposed = [Target(s, way, ops) for s, way in ways if now.joins(way, s) and not search.core.joins(way, s)]
    return sorted(exposed, key=lambda target: (target.space.id, sorted(target.way.users), target.way.sources))


def threats(position: Position, side: Side, ops: int = MAX_OPS, budget: int = BUDGET) -> Threats:
    """Finds the threats to the supply of `side`. An action under way is taken to end as the board stands."""
    position = position.copy()
    position.action = None
    raids = possible_raids(position, ENEMY[side], ops)
    search = Search(position, side, raids, ops)
    targets = _targets(search, ops)
    if not targets:
        return Threats([], _ALWAYS_SEARCHED, False, budget)
    collector = _Collector(search, targets)
    units = complete = 0
    purse, cut_short = _STEPS_FOR_SMALL_PLANS, False
    while targets and purse > 0:
        units += 1
        if units == _ALWAYS_SEARCHED + 1:
            purse = budget
        unfinished = []
        for index, target in enumerate(targets):
            # A target may use twice its even share of the budget, so that none starves the rest.
            share = purse if units <= _ALWAYS_SEARCHED else min(purse, 2 * purse // (len(targets) - index))
            search.steps_left, search.hit_the_depth = share, False
            collector.aim(target, units)
            if target.limit > 0:
                search.plans(target, units, collector.consider)
            purse -= share - search.steps_left
            cut_short |= search.steps_left <= 0
            if search.hit_the_depth or search.steps_left <= 0 or units < _ALWAYS_SEARCHED:
                unfinished.append(target)
        targets = unfinished
        if not cut_short:
            complete += 1
    found = sorted((threat for _, threat in collector.kept), key=lambda t: (t.ops, -sum(map(len, t.cut_off.values()))))
    return Threats(found, complete, cut_short or bool(targets), budget)
