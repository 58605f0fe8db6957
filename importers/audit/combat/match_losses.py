"""Whether what the engine makes of a combat is what the table shows. This is bookkeeping: it knows no rule."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Unit, without
from engine.model.orders import OPEN, Advance, Attack, Loss, Open, Retreat
from engine.model.position import Position
from importers.audit.combat.progress import Battlefield, Progress
from importers.audit.journeys import DEAD, Journey, steps_of
from importers.table.gestures import Place

Steps = Counter[tuple[str, Place]]
"""Steps lost, by counter and space."""


def steps_shown(journeys: Iterable[Journey]) -> Steps:
    steps: Steps = Counter()
    for journey in journeys:
        steps[journey.unit.counter, journey.origin] += max(0, journey.steps_lost)
    return +steps


class Results:
    """What the table shows of the defenders of one space, and of one group of attackers."""

    def __init__(self, field: Battlefield, progress: Progress, target: Space, attackers: Sequence[Journey]) -> None:
        self.field, self.progress, self.target, self.attackers = field, progress, target, attackers
        self.side = field.side
        self.defenders = [j for j in field.journeys if j.origin is target and j.unit.side is not self.side]
        self.shown = {True: steps_shown(attackers), False: steps_shown(self.defenders)}
        self.pool_steps: Counter[str] = Counter()
        for journey in progress.pool:
            self.pool_steps[journey.unit.counter] += max(0, journey.steps_lost)
        self.advanced = any(journey.goal for journey in attackers)
        self.retreated = any(journey.goal for journey in self.defenders)

    def steps_of(self, losses: Iterable[Loss]) -> Steps:
        return Counter((loss.unit.counter, loss.space or self.target) for loss in losses)

    def may_lose(self, attacking: bool, losses: Iterable[Loss], withdrawal: bool, unfinished: bool) -> bool:
        """False if the table rules these losses out. Allows for Withdrawal, standing fast and trapped units."""
        lost, shown = self.steps_of(losses), self.shown[attacking]
        dying = 0 if attacking else 1 + sum(steps_of(j.unit) for j in self.defenders if j.end is DEAD)
        if (shown - lost).total() > dying:
            return False
        if unfinished and (attacking or not self.retreated):
            return True
        excess: Counter[str] = Counter()
        for (counter, _), count in (lost - shown).items():
            excess[counter] += count
        return (excess - self.pool_steps).total() <= (withdrawal and not attacking)

    def _ours(self) -> list[Journey]:
        return [*self.defenders, *(journey for journey in self.progress.pool if journey.unit.side is not self.side)]

    def _may_die_in(self, unit: Unit, space: Space) -> bool:
        dead = (j for j in self._ours() if j.end is DEAD and j.unit.counter == unit.counter)
        return any(self.field.evidence.episode.unordered or space in journey.stops for journey in dead)

    def retreats(self, plans: Sequence[tuple[Retreat, ...]], unfinished: bool) -> list[tuple[Retreat, ...]]:
        """Those that could be what the board shows, the closest to the stops first."""
        ours = self._ours()
        ends = Counter((journey.face, journey.end) for journey in ours if isinstance(journey.end, Space))
        dead = {journey.unit.counter for journey in ours if journey.end is DEAD}
        were_here = [journey for journey in ours if self.target in (journey.origin, *journey.stops)]
        seen = {(journey.unit.counter, stop) for journey in were_here for stop in journey.stops}

        def fits(plan: tuple[Retreat, ...]) -> bool:
            if unfinished:
                return self._retreat_begun(plan)
            extra = Counter((entry.units[0], entry.path[-1]) for entry in plan if not entry.eliminated) - ends
            trapped = {entry.units[0].counter for entry in plan if entry.eliminated}
            return trapped <= dead and all(self._may_die_in(unit, space) for unit, space in extra)

        def unseen(plan: tuple[Retreat, ...]) -> tuple[int, int]:
            astray = sum(not entry.eliminated and (entry.units[0], entry.path[-1]) not in ends for entry in plan)
            return astray, sum((entry.units[0].counter, space) not in seen for entry in plan for space in entry.path)

        return sorted(filter(fits, plans), key=unseen)

    def _retreat_begun(self, plan: Iterable[Retreat]) -> bool:
        ways = {(entry.units[0].counter, space) for entry in plan for space in entry.path}
        return all((journey.unit.counter, journey.goal) in ways for journey in self.defenders if journey.goal)

    def advance_begun(self, plan: tuple[Advance, ...] | Open) -> bool:
        ways: Counter[tuple[Unit, Place, Space]] = Counter(
            (unit, one.origin, space)
            for one in (() if plan is OPEN else plan)
            for unit in one.units
            for space in one.path
        )
        return not Counter((j.face, j.origin, j.goal) for j in self.attackers if j.goal) - ways

    def advances(self) -> Iterator[tuple[Advance, ...]]:
        """What the attackers did, and then with each choice of the corps that may have replaced one of them."""

        def entry(journey: Journey, origin: Space) -> Advance:
            assert journey.goal is not None
            path = (self.target,) if journey.goal is self.target else (self.target, journey.goal)
            return Advance((journey.face,), origin, path)

        own = [entry(journey, journey.source) for journey in self.attackers if journey.goal and journey.source]
        fallen = [(j.unit, j.source) for j in self.attackers if j.unit.army and j.end is DEAD and j.source]
        corps = [
            entry(journey, source)
            for journey in self.progress.pool
            for source in dict.fromkeys(s for army, s in fallen if journey.unit.counter in army.replaced_by)
            if journey.goal and (journey.goal is self.target or journey.goal in self.target.lines)
            if journey.goal is not source or self.target in journey.stops
        ]
        for count in range(min(len(corps), len(fallen)) + 1):
            for extra in combinations(corps, count):
                yield tuple(sorted([*own, *extra], key=lambda advance: len(advance.path)))

    def whole(self, before: Position, after: Position) -> Progress | None:
        """The progress after a whole combat, if the board shows just what it leaves."""
        assert before.action is not None and after.action is not None
        target, progress = self.target, self.progress
        wiped = without(before.action.retreated.get(target, ()), after.action.retreated.get(target, ()))
        if Counter(wiped) != Counter(unit for unit, space in progress.doomed if space is target):
            return None
        taken = without(before.reserve, after.reserve)
        if without(taken, progress.drawn):
            return None
        own = [*self.attackers, *self.defenders]
        spaces = {target, *(space for space, stack in after.units.items() if before.units.get(space) is not stack)}
        spaces.update(journey.source for journey in own if journey.source)
        was, now = (Counter((unit, space) for space in spaces for unit in one.stack(space)) for one in (before, after))
        left = now - (
            was - Counter([*((j.unit, j.source) for j in own if j.source), *((unit, target) for unit in wiped)])
        )
        wanted = Counter((journey.face, journey.end) for journey in own if journey.end is not DEAD)
        if any(left[unit, space] < count for (unit, space), count in wanted.items() if isinstance(space, Space)):
            return None
        if any(not isinstance(place, Space) or place is RESERVE for _, place in wanted):
            return None
        near = {target, *(journey.origin for journey in self.attackers)}
        pool = sorted(progress.pool, key=lambda journey: near.isdisjoint(journey.stops))
        replacements = Counter(unit.counter for unit in taken)
        doomed = [pair for pair in progress.doomed if pair[1] is not target]
        for unit, space in sorted(left.elements(), key=lambda pair: (pair[1].id, pair[0].name)):
            if wanted[unit, space]:
                wanted[unit, space] -= 1
            elif replacements[unit.counter] and (corps := _first(pool, unit, space)):
                replacements[unit.counter] -= 1
                pool.remove(corps)
            elif unit.side is not self.side and space is not target and self._may_die_in(unit, space):
                doomed.append((unit, space))
            else:
                return None
        for counter in replacements.elements():
            if (corps := next((j for j in pool if j.end is DEAD and j.unit.counter == counter), None)) is None:
                return None
            pool.remove(corps)
        strangers = {j.unit.counter for j in progress.pool if j not in pool and near.isdisjoint(j.stops)}
        if any(not near.isdisjoint(j.stops[:1]) and j.unit.counter in strangers for j in pool):
            return None  # another combat's corps has been taken for the one that came here
        return progress._replace(
            position=after,
            pool=tuple(pool),
            drawn=without(progress.drawn, taken),
            used=progress.used.union(own),
            doomed=tuple(doomed),
        )

    def begun(self, order: Attack, after: Position) -> Progress | None:
        """The progress after a combat whose results the board shows only in part, with nothing out of turn."""
        taken = {True: order.attacker_losses, False: order.defender_losses}
        lost = {role: self.steps_of(() if losses is OPEN else losses) for role, losses in taken.items()}
        plan = () if order.retreat is OPEN else order.retreat
        spaces = {self.target, *(journey.origin for journey in self.attackers)}
        corps = [
            journey for journey in self.progress.pool if not spaces.isdisjoint(journey.stops) or journey.end is DEAD
        ]
        fallen = [j.unit for j in (*self.attackers, *self.defenders) if j.unit.army and j.end is DEAD]
        corps = [j for j in corps if any(j.unit.counter in army.replaced_by for army in fallen)][: len(fallen)]
        shown = self.shown[False].copy()
        for journey in corps:
            if journey.unit.side is not self.side:
                shown[journey.unit.counter, self.target] += journey.steps_lost
        due = lost[False] - self.steps_of([order.restore] if isinstance(order.restore, Loss) else [])
        most = lost[False] + self.steps_of([order.hold] if isinstance(order.hold, Loss) else [])
        for entry in plan:
            most[entry.units[0].counter, self.target] += steps_of(entry.units[0]) * entry.eliminated
        if self.shown[True] - lost[True] or shown - most or not self._retreat_begun(plan):
            return None
        if (self.retreated or self.advanced) and due - shown:
            return None
        ends = Counter((entry.units[0].counter, entry.path[-1]) for entry in plan if not entry.eliminated)
        gone = Counter(
            (j.unit.counter, j.goal or self.target) for j in (*self.defenders, *corps) if j.unit.side is not self.side
        )
        if self.advanced and (ends - gone or not self.advance_begun(order.advance)):
            return None
        return self.progress._replace(
            position=after,
            pool=tuple(journey for journey in self.progress.pool if journey not in corps),
            drawn=without(self.progress.drawn, [journey.unit for journey in corps]),
            used=self.progress.used.union(self.attackers, self.defenders),
            doomed=tuple(pair for pair in self.progress.doomed if pair[1] is not self.target),
        )


def _first(pool: list[Journey], face: Unit, end: Space) -> Journey | None:
    return next((journey for journey in pool if journey.face is face and journey.end is end), None)
