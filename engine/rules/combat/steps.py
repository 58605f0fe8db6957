"""12.4.2 and 12.4.4: one step loss, and the corps that replaces a fallen army."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import RESERVE
from engine.facts.units import Stack, Unit, listed, without
from engine.model.codes import Code
from engine.model.effects import Cause, Eliminated, StepLost
from engine.model.orders import Loss
from engine.model.verdicts import refuse
from engine.rules.casualties import eliminate
from engine.rules.combat.state import Combat, Fighter, Fighters

_REPLACEMENT_TAG = 1000  # added to a fallen army's tag


class StepLoss(NamedTuple):
    fighter: Fighter  # as it was before the step
    replacement: Unit | None = None

    @property
    def survivor(self) -> Fighter | None:
        unit, space, tag, stands_for = self.fighter
        if not unit.is_reduced:
            return Fighter(unit.reduced, space, tag, stands_for)
        return Fighter(self.replacement, space, tag + _REPLACEMENT_TAG, unit.full) if self.replacement else None

    @property
    def unreplaced_army(self) -> bool:
        unit = self.fighter.unit
        return unit.army and unit.is_reduced and self.replacement is None

    def written(self, with_space: bool) -> Loss:
        return Loss(self.fighter.unit, self.fighter.space if with_space else None, self.replacement)


def replacements_for(army: Unit, reserve: Stack) -> list[Unit]:
    """Returns the corps that may replace the army: the full-strength ones, or else the reduced ones."""
    corps = [unit for unit in dict.fromkeys(reserve) if unit.counter in army.replaced_by]
    return sorted([unit for unit in corps if not unit.is_reduced] or corps, key=lambda unit: unit.name)


def corps_called_up(unit: Unit, reserve: Stack) -> list[Unit]:
    """Returns the corps that may replace this unit if it loses a step. Only a reduced army has any."""
    return replacements_for(unit, reserve) if unit.army and unit.is_reduced else []


class Force(NamedTuple):
    """A side's units part of the way through its losses. A value, so that the choices can be searched."""

    fighters: Fighters
    reserve: Stack
    steps: tuple[StepLoss, ...] = ()
    taken: int = 0
    unsupplied: frozenset[str] = frozenset()  # counters that cannot be rebuilt if they fall, corps or no corps

    def after(self, step: StepLoss) -> "Force":
        survivor = step.survivor
        others = tuple(fighter for fighter in self.fighters if fighter.tag != step.fighter.tag)
        return Force(
            (*others, survivor) if survivor else others,
            without(self.reserve, [step.replacement]) if step.replacement else self.reserve,
            (*self.steps, step),
            self.taken + step.fighter.unit.lf,
            self.unsupplied,
        )

    def expendable_first(self) -> list[Fighter]:
        """Sorts the units for taking losses: armies, then their replacements, then other corps.

        Replacements come before alike corps because one that is lost cannot be trapped later (12.5.4).
        """
        return sorted(self.fighters, key=lambda fighter: (not fighter.unit.army, fighter.stands_for is None))

    def possible_steps(self) -> Iterator[StepLoss]:
        seen = set()
        for fighter in self.expendable_first():
            unit = fighter.unit
            if (unit, fighter.space) not in seen:
                seen.add((unit, fighter.space))
                corps = corps_called_up(unit, self.reserve)
                yield from [StepLoss(fighter, replacement) for replacement in corps] or [StepLoss(fighter)]

    def steps_named(self, loss: Loss) -> list[StepLoss]:
        """Returns the steps that a loss in an order may mean.

        They differ only in which army, if any, the corps has replaced.
        """
        named = loss.unit
        meant: dict[Unit | None, Fighter] = {}
        space = loss.space
        for fighter in self.expendable_first():
            unit = fighter.unit
            same = unit is named or (named.army and unit.counter == named.counter)
            fits = loss.stands_for is None or loss.stands_for.full is fighter.stands_for
            if same and fits and space in (None, fighter.space):
                space = fighter.space
                meant.setdefault(fighter.stands_for, fighter)
        return [StepLoss(fighter, self._replacement(fighter.unit, loss.replacement)) for fighter in meant.values()]

    def _replacement(self, unit: Unit, named: Unit | None) -> Unit | None:
        corps = corps_called_up(unit, self.reserve)
        if named in corps or (named is None and len(corps) < 2):
            return named or next(iter(corps), None)
        if not corps:
            text = f"no corps replaces {unit} at this step, so {named} cannot"
        else:
            text = f"{unit} must be replaced by {listed(corps).replace(' and ', ' or ')} from the Reserve Box"
        raise refuse("12.4.4", Code.WRONG_REPLACEMENT, text, units=[unit])

    def outcome(self) -> tuple[object, ...]:
        """Returns a key that two ways of taking losses share if they leave the same board and armies to rebuild."""
        left = sorted((fighter.space.id, fighter.unit.name) for fighter in self.fighters)
        replaced = [(step.fighter.unit, step.replacement) for step in self.steps if step.replacement]
        saved = [army.counter for army, _ in replaced if army.rp_pool and army.counter not in self.unsupplied]
        return (*left, *sorted(corps.name for _, corps in replaced), *sorted(saved))


def force_of(combat: Combat, side: Side) -> Force:
    unsupplied = frozenset(combat.unsupplied if side is combat.defender else ())
    return Force(combat.fighters[side], combat.position.reserve, unsupplied=unsupplied)


def after_loss(readings: list[Force], loss: Loss) -> list[Force]:
    """Takes one more loss in every reading of the losses so far. All the readings have the same units.

    Which of two alike corps took a step stays open until a later `for`, or the retreat, makes it matter.
    """
    further = [force.after(step) for force in readings for step in force.steps_named(loss)]
    if not further:
        where = f" in {loss.space}" if loss.space else ""
        text = f"no {loss.unit}{where} is in the combat to take this step"
        raise refuse("12.1.8", Code.NOT_IN_THE_COMBAT, text, units=[loss.unit])
    return further


def suffer(combat: Combat, side: Side, force: Force) -> None:
    """Puts the steps that a force has lost on the board."""
    draft, position = combat.draft, combat.position
    for step in force.steps:
        unit, space, survivor = step.fighter.unit, step.fighter.space, step.survivor
        rest = without(position.stack(space), [unit])
        position.set_stack(space, (*rest, survivor.unit) if survivor else rest)
        if not unit.is_reduced:
            draft.tell(StepLost(unit, space))
            continue
        draft.tell(Eliminated(unit, space, Cause.COMBAT, step.replacement))
        if step.replacement:
            position.lift(RESERVE, step.replacement)
        if unit.counter in combat.unsupplied:
            eliminate(draft, unit, "it was eliminated out of supply (12.4.7)")
        else:
            eliminate(draft, unit, None if survivor else "the Reserve Box has no corps to replace it (12.4.4)")
    combat.fighters[side] = force.fighters
