"""Whether what the engine makes of a combat is what the table shows. This is bookkeeping: it knows no rule."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.audit.budget import Budget, Limit
from engine.audit.combat.progress import Attackers, Battlefield, Doomed
from engine.audit.journeys import DEAD, Journey, steps_of
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack, Unit, without
from engine.model.orders import OPEN, Advance, Attack, Loss, Open, Retreat
from engine.model.position import Position
from engine.table.differences import distance
from engine.table.gestures import Place

StepsLost = Counter[tuple[str, Place]]
"""Steps lost, by counter and space."""


def pairings(journeys: Sequence[Journey], budget: Budget) -> list[dict[Journey, Journey]]:
    """Each way of telling which corps from the Reserve Box replaced which fallen army, the likeliest first."""

    def misfit(way: dict[Journey, Journey]) -> list[int]:
        gaps = [(distance(a.origin, corps.stops[0]), abs(a.last - corps.first)) for a, corps in way.items()]
        return [sum(column) for column in zip(*gaps, strict=True)]

    fallen = [j for j in journeys if j.unit.army and j.source and j.end is DEAD]
    ways: list[dict[Journey, Journey]] = [{}]
    for corps in (j for j in journeys if j.origin is RESERVE and j.end is not RESERVE and j.stops):
        armies = [army for army in fallen if corps.unit.counter in army.unit.replaced_by]
        distinct: dict[object, dict[Journey, Journey]] = {}
        for way in sorted((way | {army: corps} for way in ways for army in armies if army not in way), key=misfit):
            distinct.setdefault(frozenset((army, j.unit, j.face, j.end) for army, j in way.items()), way)
        ways = list(budget.first(Limit.PAIRINGS, distinct.values())) or ways
    return ways


class Tolerance(NamedTuple):
    """The losses that the table allows in one combat. Each pair has the defender first."""

    target: Space
    shown: tuple[tuple[tuple[str, Place], ...], ...]  # the counter and space of each step that is seen to be lost
    dying: int  # the defender's steps that standing fast and trapped units may have cost
    to_come: tuple[bool, bool]  # further losses may be yet to be taken

    def allows(self, attacking: bool, losses: Iterable[Loss], withdrawal: bool) -> bool:
        """Says whether a side may have taken these losses. Withdrawal gives the defender a step back."""
        unexplained, unshown = list(self.shown[attacking]), 0
        for loss in losses:
            if (step := (loss.unit.counter, loss.space or self.target)) in unexplained:
                unexplained.remove(step)
            else:
                unshown += 1
        spare, given_back = (0, 0) if attacking else (self.dying, withdrawal)
        return len(unexplained) <= spare and (self.to_come[attacking] or unshown <= given_back)


class Results:
    """What the table shows of the defenders of one space, and of one group of attackers."""

    def __init__(self, field: Battlefield, target: Space, group: Attackers) -> None:
        self.field, self.target, self.group = field, target, group
        self.present = (*group, *(j for j in field.journeys if j.origin is target and j.unit.side is not field.side))
        self.corps = {j: replace(field.corps[j], origin=j.origin) for j in self.present if j in field.corps}
        self.units = (*self.present, *self.corps.values())  # each corps as if it began where its army did
        self.attackers = [journey for journey in self.units if journey.unit.side is field.side]
        self.defenders = [journey for journey in self.units if journey.unit.side is not field.side]
        self.shown = {True: _steps_shown(self.attackers), False: _steps_shown(self.defenders)}
        self.advanced = any(journey.goal for journey in self.attackers)
        self.retreated = any(journey.goal for journey in self.defenders)

    def steps_of(self, *losses: Loss | bool | Open | None) -> StepsLost:
        return Counter((loss.unit.counter, loss.space or self.target) for loss in losses if isinstance(loss, Loss))

    def tolerance(self, unfinished: bool) -> Tolerance:
        dying = 1 + sum(steps_of(j.unit) for j in self.defenders if j.end is DEAD)
        held_to_it = self.advanced and self.target in self.field.declared
        shown = tuple(self.shown[False].elements()), tuple(self.shown[True].elements())
        return Tolerance(self.target, shown, dying, (unfinished and not self.retreated, unfinished and not held_to_it))

    def attacker_losses(self, options: Iterable[tuple[Loss, ...]], unfinished: bool) -> list[tuple[Loss, ...]]:
        """Returns the ways to take the attacker's losses that fit the table.

        Where losses are still to come, ways that allow the same advance count once.
        """
        full: Counter[tuple[Unit, Space | None]] = Counter(
            (j.unit, j.source) for j in self.group if not j.unit.is_reduced
        )
        advancing = Counter((j.face, j.source) for j in self.attackers if j.goal)
        kinds: dict[object, tuple[Loss, ...]] = {}
        may_lose = self.tolerance(unfinished).allows
        for losses in (one for one in options if may_lose(True, one, False)):
            left = full.copy()
            left.update((loss.replacement, loss.space) for loss in losses if loss.replacement)
            left.subtract((loss.unit, loss.space) for loss in losses)
            kind = any(not unit.is_reduced for unit, _ in +left), advancing <= +left
            kinds.setdefault(kind if unfinished else losses, losses)
        return list(kinds.values())

    def _may_die_in(self, unit: Unit, space: Space) -> bool:
        """Whether a defender that is gone may have retreated there, and fallen to a later attack."""
        dead = (j for j in self.defenders if j.end is DEAD and j.unit.counter == unit.counter)
        return any(self.field.evidence.episode.unordered or space in journey.stops for journey in dead)

    def retreats(self, plans: Sequence[tuple[Retreat, ...]], unfinished: bool) -> list[tuple[Retreat, ...]]:
        """Those that could be what the board shows, the closest to the stops first. One will do for what is to come."""
        ends = [(journey.face, journey.end) for journey in self.defenders if isinstance(journey.end, Space)]
        dead = {journey.unit.counter for journey in self.defenders if journey.end is DEAD}
        seen = {(journey.unit.counter, stop) for journey in self.defenders for stop in journey.stops}

        def fits(plan: tuple[Retreat, ...]) -> bool:
            unclaimed = list(ends)
            for units, path, eliminated in plan:
                if eliminated:
                    if not (unfinished or units[0].counter in dead):
                        return False
                elif (units[0], path[-1]) in unclaimed:
                    unclaimed.remove((units[0], path[-1]))
                elif not self._may_die_in(units[0], path[-1]):
                    return False
            return True

        def unseen(plan: tuple[Retreat, ...]) -> tuple[int, int]:
            astray = sum(not entry.eliminated and (entry.units[0], entry.path[-1]) not in ends for entry in plan)
            return astray, sum((entry.units[0].counter, space) not in seen for entry in plan for space in entry.path)

        if unfinished and not self.advanced:
            return sorted(filter(self._retreat_begun, plans), key=unseen)[:1]
        return sorted(filter(fits, plans), key=unseen)

    def _retreat_begun(self, plan: Iterable[Retreat]) -> bool:
        ways = {(entry.units[0].counter, space) for entry in plan for space in entry.path}
        return all((journey.unit.counter, journey.goal) in ways for journey in self.defenders if journey.goal)

    def advance(self) -> tuple[Advance, ...]:
        """As the board shows it."""
        entries = [
            Advance((journey.face,), journey.source, tuple(dict.fromkeys((self.target, journey.goal))))
            for journey in self.attackers
            if journey.source and journey.goal
        ]
        return tuple(sorted(entries, key=lambda entry: len(entry.path)))

    def advance_begun(self, plan: tuple[Advance, ...] | Open) -> bool:
        entries = () if plan is OPEN else plan
        ways = Counter((unit, one.origin, space) for one in entries for unit in one.units for space in one.path)
        return not Counter((one.units[0], one.origin, one.path[-1]) for one in self.advance()) - ways

    def whole(self, before: Position, after: Position, doomed: Doomed) -> Doomed | None:
        """Checks that the board shows all the combat's results.

        Returns the units that must then be eliminated, or None if it does not.
        """
        assert before.action is not None and after.action is not None
        target = self.target
        wiped = without(before.action.retreated.get(target, ()), after.action.retreated.get(target, ()))
        if not _alike(wiped, [unit for unit, space in doomed if space is target]):
            return None
        called_up = () if before.reserve == after.reserve else without(before.reserve, after.reserve)
        if not _alike(called_up, [journey.unit for journey in self.corps.values()]):
            return None
        spaces = {target, *(journey.source for journey in self.group if journey.source)}
        spaces.update(space for space, stack in after.units.items() if before.units.get(space) is not stack)
        was, now = (Counter((unit, space) for space in spaces for unit in one.stack(space)) for one in (before, after))
        fought = Counter([*((j.unit, j.source) for j in self.present if j.source), *((u, target) for u in wiped)])
        left = list((now - (was - fought)).elements())
        for journey in (journey for journey in self.units if journey.end is not DEAD):
            if not isinstance(journey.end, Space) or (journey.face, journey.end) not in left:
                return None
            left.remove((journey.face, journey.end))
        if not all(space is not target and self._may_die_in(unit, space) for unit, space in left):
            return None
        left.sort(key=lambda pair: (pair[1].id, pair[0].name))
        return (*(pair for pair in doomed if pair[1] is not target), *left)

    def begun(self, order: Attack, doomed: Doomed) -> Doomed | None:
        """As `whole`, for a combat whose results the board shows only in part, with nothing out of turn."""
        own, lost = (
            self.steps_of(*(() if one is OPEN else one)) for one in (order.attacker_losses, order.defender_losses)
        )
        plan = () if order.retreat is OPEN else order.retreat
        most = lost + self.steps_of(order.hold)
        for entry in plan:
            most[entry.units[0].counter, self.target] += steps_of(entry.units[0]) * entry.eliminated
        if self.shown[True] - own or self.shown[False] - most or not self._retreat_begun(plan):
            return None
        if (self.retreated or self.advanced) and lost - self.steps_of(order.restore) - self.shown[False]:
            return None
        ends = Counter((entry.units[0].counter, entry.path[-1]) for entry in plan if not entry.eliminated)
        gone = Counter((journey.unit.counter, journey.goal or self.target) for journey in self.defenders)
        if self.advanced and (ends - gone or not self.advance_begun(order.advance)):
            return None
        return tuple(pair for pair in doomed if pair[1] is not self.target)


def _alike(units: Stack, others: list[Unit]) -> bool:
    return len(units) == len(others) and not without(units, others)


def _steps_shown(journeys: Iterable[Journey]) -> StepsLost:
    return Counter((journey.unit.counter, journey.origin) for journey in journeys for _ in range(journey.steps_lost))
