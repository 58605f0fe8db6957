"""Steps that are lost or given back: losses, the step that cancels a retreat, and the one that Withdrawal restores."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import ClassVar

from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Unit
from engine.model.budget import spend
from engine.model.codes import Code
from engine.model.effects import Cause, Effect, Eliminated
from engine.model.orders import OPEN, Flip, Loss
from engine.model.verdicts import Illegal, enforce, refuse
from engine.play.combat.choice import CombatChoice
from engine.play.game import Begun
from engine.play.gestures import Drag, Pass, Step, WholeAnswer
from engine.play.questions import Alternative, Asks, option_id, passing
from engine.rules.combat.losses import Losses
from engine.rules.combat.steps import Force, StepLoss, after_loss, corps_called_up, force_of, suffer
from engine.table.gestures import Box

_BOXES = (Box.ELIMINATED, Box.REMOVED)


class Losing(CombatChoice):
    """A fallen army whose corps is yet to be chosen stands last among the losses, with no replacement."""

    asks: ClassVar[Asks] = "losses"

    @cached_property
    def rules(self) -> Losses:
        return Losses(self.combat, self.side)

    @cached_property
    def most(self) -> int:
        return max(ending.taken for ending in self.rules.endings())

    def _taken(self, losses: tuple[Loss, ...]) -> tuple[Force, list[StepLoss]]:
        """Returns the side after these losses, and the ways to replace an army that the last one leaves open."""
        force = force_of(self.combat, self.side)
        for loss in losses:
            if loss.replacement is None and corps_called_up(loss.unit, force.reserve)[1:]:
                return force, [step for step in force.possible_steps() if step.fighter.unit is loss.unit]
            force = after_loss([force], loss)[0]
        return force, []

    def is_whole(self, force: Force) -> bool:
        return force.taken == self.most and self.rules.refusal(force) is None

    def can_finish(self, force: Force, tried: set[object]) -> bool:
        key = force.outcome(), frozenset(step.written(True) for step in force.steps)
        if force.taken >= self.most or key in tried:
            return self.is_whole(force)
        spend()
        tried.add(key)
        return any(self.can_finish(force.after(step), tried) for step in force.possible_steps())

    def _open_steps(self, losses: tuple[Loss, ...]) -> list[StepLoss]:
        force, replacing = self._taken(losses)
        return [step for step in replacing or force.possible_steps() if self.can_finish(force.after(step), set())]

    def prompt(self) -> str:
        force, replacing = self._taken(self.begun.losses)
        if replacing:
            return f"Which corps replaces {replacing[0].fighter.unit.full}?"
        met = f", of which {force.taken} is met" if force.taken else ""
        whose = f"The {self.combat.role(self.side)}'s Loss Number at {self.target}"
        return f"{whose} is {self.rules.number}{met}. Which unit loses a step?"

    def options(self) -> Iterator[Alternative]:
        steps = self._open_steps(self.begun.losses)
        if self._taken(self.begun.losses)[1]:
            for fighter, corps in steps:
                assert corps
                drag = Drag((corps,), RESERVE, fighter.space)
                yield Alternative(
                    option_id("corps", corps), f"Bring in {corps}", drag, (corps,), (fighter.space,), RESERVE
                )
            return
        for unit, space in dict.fromkeys((step.fighter.unit, step.fighter.space) for step in steps):
            verb, step = ("Eliminate", Drag((unit,), space, Box.ELIMINATED)) if unit.is_reduced else ("Flip", None)
            label = f"{verb} {unit} in {space}"
            yield Alternative(option_id("lose", unit, space), label, step or Flip(unit, space), (unit,), (space,))

    def _with_step(self, losses: tuple[Loss, ...], named: Unit, space: Space) -> tuple[Loss, ...]:
        force, replacing = self._taken(losses)
        for step in () if replacing else force.possible_steps():
            unit = step.fighter.unit
            if step.fighter.space is space and (unit is named or (named.army and unit.full is named.full)):
                loss = step.written(self.side is self.combat.attacker)
                return *losses, loss._replace(replacement=None) if corps_called_up(unit, force.reserve)[1:] else loss
        if replacing:
            raise self.not_asked()
        text = f"no {named} in {space} is among the {self.combat.role(self.side)}'s units, who now take a loss"
        raise refuse("12.1.8", Code.NOT_IN_THE_COMBAT, text, [space], [named])

    def _with(self, step: Step) -> tuple[Loss, ...]:
        losses = self.begun.losses
        replacing = self._taken(losses)[1]
        match step:
            case Drag((corps,), origin, to) if replacing and origin is RESERVE and to is replacing[0].fighter.space:
                return *losses[:-1], losses[-1]._replace(replacement=corps)
            case Flip(unit, space) if not (losses := self._with_step(losses, unit, space))[-1].unit.is_reduced:
                return losses
            case Drag(units, Space() as space, to) if to in _BOXES:
                for unit in units:
                    losses = self._with_step(losses, unit, space)
                    if not losses[-1].unit.is_reduced:
                        losses = self._with_step(losses, unit.reduced, space)
                return losses
        raise self.not_asked()

    def after(self, step: Step) -> Begun:
        if isinstance(step, Pass):
            enforce(self.rules.refusal(self._taken(self.begun.losses)[0]))
        losses = self._with(step)
        force, replacing = self._taken(losses)
        if not replacing and self.is_whole(force):
            return self.answer(losses)
        if not self._open_steps(losses):
            force = force.after(replacing[0]) if replacing else force
            while fitting := [s for s in force.possible_steps() if force.taken + s.fighter.unit.lf <= self.most]:
                force = force.after(fitting[0])  # so that the refusal is that of the best that could follow
            enforce(self.rules.refusal(force))
            raise self.not_asked()
        return self.begun._replace(losses=losses)

    def effects(self) -> list[Effect]:
        force, replacing = self._taken(self.begun.losses)
        trial = self.fight.trial()
        suffer(trial, self.side, force)
        given, attacker = self.fight.order.attacker_losses, self.combat.attacker
        if self.fight.needs.field == "losses.defender" and self.combat.fired[1:] == [self.side] and given is not OPEN:
            with suppress(Illegal):  # both have fired, and the attacker has taken his losses without waiting
                suffer(trial, attacker, Losses(trial, attacker).readings(given)[0])
        return trial.draft.effects + [Eliminated(*step.fighter[:2], Cause.COMBAT) for step in replacing[:1]]


class Holding(Losing):
    asks = "hold"

    def is_whole(self, force: Force) -> bool:
        return len(force.steps) == 1 and force.steps[0].written(False) in self.answers

    def can_finish(self, force: Force, tried: set[object]) -> bool:
        return self.is_whole(force)

    def prompt(self) -> str:
        return super().prompt() if self.begun.losses else f"Do the defenders of {self.target} stand fast, or retreat?"

    def options(self) -> Iterator[Alternative]:
        if self.begun.losses:
            yield from super().options()
            return
        if True in self.answers:
            yield Alternative("hold", "Stand fast at no cost", WholeAnswer(True), spaces=(self.target,))
        yield from (option._replace(label=f"{option.label}, and stand fast") for option in super().options())
        yield passing("Retreat")

    def after(self, step: Step) -> Begun:
        if isinstance(step, WholeAnswer | Pass) and not self.begun.losses:
            return CombatChoice.after(self, step)
        losses = self._with(step)
        if losses[1:]:
            raise refuse("12.5.3", Code.CANNOT_HOLD, "standing fast costs one step, and no more", [self.target])
        return self.begun._replace(losses=losses) if self._open_replacement(losses) else self.answer(losses[0])

    def _open_replacement(self, losses: tuple[Loss, ...]) -> bool:
        return bool(self._taken(losses)[1] and self._open_steps(losses))


class Restoring(CombatChoice):
    asks = "restore"

    def prompt(self) -> str:
        return "Which step does Withdrawal give back?"

    def options(self) -> Iterator[Alternative]:
        for loss in self.answers:
            name = option_id("restore", loss.unit, *filter(None, [loss.replacement]))
            yield Alternative(name, f"Bring back {loss.unit}", WholeAnswer(loss), (loss.unit,), (self.target,))

    def after(self, step: Step) -> Begun:
        match step:
            case Flip(unit, self.target):
                return self.answer(Loss(unit.full))
            case Drag((unit,), origin, self.target) if origin in _BOXES:
                return self.answer(Loss(unit.reduced))
        return super().after(step)
