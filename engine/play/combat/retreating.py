"""A retreat, a unit and a space at a time."""

from collections.abc import Iterator

from engine.facts.spaces import Space
from engine.facts.units import Stack, Unit, find, listed, without
from engine.model.codes import Code
from engine.model.effects import Effect, Retreated
from engine.model.orders import OPEN, Path, Retreat
from engine.model.verdicts import Illegal, enforce, refuse
from engine.play.combat.choice import CombatChoice
from engine.play.fighting import Fight, fight, is_finished, length_of_retreat, still_to_retreat
from engine.play.game import Begun
from engine.play.gestures import Drag, Step
from engine.play.questions import Alternative, option_id
from engine.rules.combat.retreat import Escape
from engine.table.gestures import Box, Place


class Retreating(CombatChoice):
    """The combat has carried out the retreats that are finished. A unit that is on its way has an entry of its own."""

    asks = "retreat"

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight)
        entries = self.begun.retreat or ()
        self.length = length_of_retreat(self.combat)
        self.gone = tuple(entry for entry in entries if is_finished(entry, self.combat))
        self.halfway = [(entry.units[0], entry.path) for entry in entries if entry not in self.gone]
        staying = without(still_to_retreat(self.combat, fight.needs), [unit for unit, _ in self.halfway])
        self.waiting: list[tuple[Unit, Path]] = [*self.halfway, *((unit, ()) for unit in staying)]

    def _escape(self, unit: Unit) -> Escape:
        return Escape(self.combat.position, unit, self.target, self.length)

    def _ways(self, unit: Unit, so_far: Path) -> list[Path]:
        return [path for path in self._escape(unit).paths() if path[: len(so_far)] == so_far]

    def prompt(self) -> str:
        units = listed(unit for unit, _ in self.waiting)
        return f"{units} must retreat {self.length} space{'s' * (self.length > 1)} from {self.target}. Where to?"

    def options(self) -> Iterator[Alternative]:
        for unit, so_far in dict.fromkeys(self.halfway or self.waiting):
            here = (self.target, *so_far)[-1]
            for onward in dict.fromkeys(path[len(so_far) :][:1] for path in self._ways(unit, so_far)):
                drag = Drag((unit,), here, onward[0] if onward else Box.ELIMINATED)
                if self.halfway[1:] and not self._allows(drag):
                    continue
                label = f"Retreat {unit} to {drag.to}" if onward else f"Eliminate {unit}, which cannot retreat"
                yield Alternative(
                    option_id("retreat", unit, here, *onward), label, drag, (unit,), onward or (here,), here
                )

    def _allows(self, drag: Drag) -> bool:
        try:
            self.after(drag)
        except Illegal:
            return False
        return True

    def _path_to(self, unit: Unit, so_far: Path, to: Place) -> Path:
        """Finds the way to a space, which may be the next one or the last. A box ends a retreat that is cut short."""
        ways, escape = self._ways(unit, so_far), self._escape(unit)
        if not isinstance(to, Space):
            return next((path for path in ways if len(path) < self.length), so_far)
        if any(path[len(so_far) :][:1] == (to,) for path in ways):
            return *so_far, to
        if whole := [path for path in ways if path[self.length - 1 :] == (to,)]:
            return min(whole, key=lambda path: [space.id for space in path])
        path = (*so_far, to)
        if len(path) < self.length:
            enforce(escape.step_refusal(so_far, to))
            path += tuple(escape.next_spaces(path)[:1])
        enforce(escape.refusal(path, len(path) < self.length, "12.5.2"))
        return *so_far, to

    def after(self, step: Step) -> Begun:
        if not isinstance(step, Drag) or step.to is Box.POOL:
            raise self.not_asked()
        waiting, lost = list(self.waiting), not isinstance(step.to, Space)
        going: dict[Path, Stack] = {}
        for named in step.units:
            there = (one for one in waiting if (self.target, *one[1])[-1] is step.origin and find(one[:1], named))
            if (found := next(there, None)) is None:
                text = f"no {named} in {step.origin} is left to retreat"
                raise refuse("12.5.1", Code.NOT_IN_THE_COMBAT, text, units=[named])
            waiting.remove(found)
            path = self._path_to(*found, step.to)
            going[path] = (*going.get(path, ()), found[0])
        gone = self.gone
        for path, units in going.items():
            if lost or len(path) == self.length:
                gone += (Retreat(units, path, lost),)
            else:
                waiting += [(unit, path) for unit in units]
        if not waiting:
            earlier = self.fight.order.retreat
            return self.answer(gone if earlier is OPEN else earlier + gone)
        begun = self.begun._replace(retreat=(*gone, *(Retreat((unit,), path) for unit, path in waiting if path)))
        self._refuse_to_strand(begun)
        return begun

    def _refuse_to_strand(self, begun: Begun) -> None:
        """Refuses a retreat that takes the room on which a unit that is halfway was counting."""
        then = fight(self.fight.before, self.fight.order, begun)
        assert isinstance(then, Fight)
        later = Retreating(then)
        for unit, path in later.halfway:
            if not later._ways(unit, path):
                onward = (*path, *later._escape(unit).next_spaces(path)[:1])
                enforce(later._escape(unit).refusal(onward, onward == path, "12.5.2"))

    def effects(self) -> list[Effect]:
        return [Retreated(unit, (self.target, *path)) for unit, path in self.halfway]
