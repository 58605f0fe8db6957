"""An advance, a unit and a space at a time."""

from collections import Counter
from collections.abc import Iterator

from engine.facts.spaces import Space
from engine.facts.units import Stack, Unit, find
from engine.model.effects import Advanced, Effect
from engine.model.orders import Advance, Path
from engine.model.verdicts import enforce
from engine.play.combat.choice import CombatChoice
from engine.play.game import Begun
from engine.play.gestures import Drag, Pass, Step
from engine.play.questions import Alternative, option_id, passing
from engine.rules.combat.advance import advance_refusal
from engine.rules.control import enter

Plan = tuple[Advance, ...]
"""Each entry has one unit."""


def _as_an_order(plan: Plan) -> Plan:
    """Joins the units that go together. Those that stay in the target come first, since they may besiege its fort."""
    together: dict[tuple[Space, Path], Stack] = {}
    for units, origin, path in sorted(plan, key=lambda entry: len(entry.path)):
        together[origin, path] = together.get((origin, path), ()) + units
    return tuple(Advance(units, origin, path) for (origin, path), units in together.items())


def _leads_to(plan: Plan, whole: Plan) -> bool:
    """Says whether the plan becomes the whole one if more units advance, and those in the target go on."""
    further = [entry for entry in plan if entry.path[1:]]
    if len(plan) > len(whole) or any(further.count(entry) > whole.count(entry) for entry in further):
        return False
    return not Counter(entry[:2] for entry in plan) - Counter(entry[:2] for entry in whole)


class Advancing(CombatChoice):
    asks = "advance"

    def _is_legal(self, plan: Plan) -> bool:
        return advance_refusal(self.combat, _as_an_order(plan)) is None

    def _can_finish(self, plan: Plan) -> bool:
        return self._is_legal(plan) or any(_leads_to(plan, whole) for whole in self.answers)

    def _with(self, plan: Plan, unit: Unit, origin: Space, to: Space) -> Plan:
        there = (e for e in plan if e.path == (origin,) and find(e.units, unit))
        if entry := next(there, None):
            index = plan.index(entry)
            return *plan[:index], *plan[index + 1 :], entry._replace(path=(origin, to))
        return *plan, Advance((unit,), origin, (to,) if to is self.target else (self.target, to))

    def _open_steps(self, plan: Plan) -> Iterator[Drag]:
        steps = [(fighter.unit, fighter.space, self.target) for fighter in self.combat.fighters[self.side]]
        steps += [(e.units[0], self.target, to) for e in plan if not e.path[1:] for to in self.combat.vacated]
        for unit, origin, to in dict.fromkeys(steps):
            if origin is not to and self._can_finish(self._with(plan, unit, origin, to)):
                yield Drag((unit,), origin, to)

    def prompt(self) -> str:
        return f"Does {'another' if self.begun.advance else 'a'} unit advance after the combat at {self.target}?"

    def options(self) -> Iterator[Alternative]:
        for drag in self._open_steps(self.begun.advance):
            (unit,), origin, to = drag
            assert isinstance(origin, Space) and isinstance(to, Space)
            label = f"Advance {unit} from {origin} to {to}"
            yield Alternative(option_id("advance", unit, origin, to), label, drag, (unit,), (to,), origin)
        if self._is_legal(self.begun.advance):
            yield passing("Advance no further" if self.begun.advance else "No advance")

    def after(self, step: Step) -> Begun:
        plan = self.begun.advance
        if isinstance(step, Pass):
            return self.answer(_as_an_order(plan))
        if not (isinstance(step, Drag) and isinstance(step.origin, Space) and isinstance(step.to, Space)):
            raise self.not_asked()
        for named in step.units:
            unit = find(self.combat.position.stack(step.origin), named) or named
            plan = self._with(plan, unit, step.origin, step.to)
        if not self._can_finish(plan):
            enforce(advance_refusal(self.combat, _as_an_order(plan)))
        return self.begun._replace(advance=plan) if any(self._open_steps(plan)) else self.answer(_as_an_order(plan))

    def effects(self) -> list[Effect]:
        draft = self.fight.trial().draft
        for units, origin, path in _as_an_order(self.begun.advance):
            draft.tell(Advanced(units, (origin, *path)))
            for space in path:
                enter(draft, space, units)
        return draft.effects
