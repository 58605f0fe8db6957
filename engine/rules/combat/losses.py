"""12.4: meeting a Loss Number."""

from functools import lru_cache, reduce

from engine.facts.sides import Side
from engine.facts.units import Stack, Unit, listed
from engine.model.budget import spend
from engine.model.codes import Code
from engine.model.effects import Cause, Eliminated
from engine.model.orders import OPEN, Loss
from engine.model.verdicts import Violation, enforce, fault
from engine.rules.casualties import eliminate
from engine.rules.combat.state import Combat, choose
from engine.rules.combat.steps import Force, StepLoss, after_loss, corps_called_up, force_of, suffer
from engine.rules.control import destroy_fort

_MOST_REMEMBERED = 9  # units; a larger force has too many ways to take losses for a cache to hold


def _endings(start: Force, number: int, first: Stack) -> tuple[Force, ...]:
    def next_steps(force: Force) -> list[StepLoss]:
        return [step for step in force.possible_steps() if force.taken + step.fighter.unit.lf <= number]

    queue = [start.after(step) for step in next_steps(start) if step.fighter.unit in first] or [start]
    endings, seen = [], set()
    for force in queue:
        spend()
        steps = next_steps(force)
        if not steps:
            endings.append(force)
        for step in steps:
            further = force.after(step)
            if (outcome := further.outcome()) not in seen:
                seen.add(outcome)
                queue.append(further)
    return tuple(endings)


_remembered_endings = lru_cache(maxsize=256)(_endings)  # a search tries one combat with many dice and cards


class Losses:
    """The ways in which one side may meet its Loss Number."""

    def __init__(self, combat: Combat, side: Side) -> None:
        self.start = force_of(combat, side)
        self.number = combat.loss_numbers[side]
        self.corps_first = side is combat.defender and combat.withdrawal
        self.first = self._priority() if side is combat.attacker else []
        self._endings: tuple[Force, ...] | None = None

    def _priority(self) -> list[Unit]:
        """Returns the attackers of which one must take the first step (12.4.5)."""
        units = [f.unit for f in self.start.fighters if f.unit.loss_priority and f.unit.lf <= self.number]
        highest = min((unit.loss_priority or 0 for unit in units), default=0)
        return [unit for unit in units if unit.loss_priority == highest]

    def endings(self) -> tuple[Force, ...]:
        """Returns every distinct way of taking steps until no other fits."""
        if self._endings is None:
            search = _remembered_endings if len(self.start.fighters) <= _MOST_REMEMBERED else _endings
            self._endings = search(self.start, self.number, tuple(self.first))
        return self._endings

    def _priority_refusal(self, force: Force) -> Violation | None:
        """Refuses losses whose first step does not fall on a unit with priority (12.4.5).

        The order may list that step later, as long as it gets the corps that it would have got by coming first.
        """
        owed = [step for step in force.steps if step.fighter.unit in self.first and not step.fighter.stands_for]
        if not self.first or any(map(self._could_be_first, owed)):
            return None
        text = f"the first loss must fall on {listed(self.first).replace(' and ', ' or ')}"
        if owed:
            text += ", before another army takes a corps from the Reserve Box"
        return fault("12.4.5", Code.LOSS_PRIORITY, text, units=self.first)

    def _could_be_first(self, step: StepLoss) -> bool:
        corps = corps_called_up(step.fighter.unit, self.start.reserve)
        return step.replacement in corps or not corps

    def refusal(self, force: Force) -> Violation | None:
        """Refuses losses that break the rules. If they meet the number exactly, only Withdrawal needs a search."""
        number = self.number
        if force.taken > number:
            return fault(
                "12.4.3", Code.LOSSES_TOO_HIGH, f"these losses come to {force.taken}, above the Loss Number {number}"
            )
        if violation := self._priority_refusal(force):
            return violation
        if force.taken == number and not self.corps_first:
            return None
        most = max(ending.taken for ending in self.endings())
        if force.taken < most:
            text = f"these losses come to {force.taken} of the Loss Number {number}, and {most} can be taken"
            return fault("12.4.3", Code.LOSSES_TOO_LOW, text)
        rivals = [ending for ending in self.endings() if ending.taken == most]
        if most < number and (fatal := list(filter(_loses_an_army_for_good, rivals))):
            if not _loses_an_army_for_good(force):
                text = (
                    f"with no corps in reserve to take the rest of {number}, one army must take these losses and fall"
                )
                return fault("12.4.4.2", Code.ARMY_MUST_FALL, text)
            rivals = fatal
        if self.corps_first and not _costs_a_corps_step(force) and any(map(_costs_a_corps_step, rivals)):
            return fault(
                "12.6.9", Code.WITHDRAWAL_CORPS_FIRST, "under Withdrawal the losses go on corps where they can"
            )
        return None

    def choices(self) -> list[Force]:
        most = max(ending.taken for ending in self.endings())
        return [ending for ending in self.endings() if ending.taken == most and self.refusal(ending) is None]

    def readings(self, losses: tuple[Loss, ...]) -> list[Force]:
        """Returns each way in which the order's list of losses can be read, since alike corps are not told apart."""
        return reduce(after_loss, losses, [self.start])


def _loses_an_army_for_good(force: Force) -> bool:
    return any(step.unreplaced_army for step in force.steps)


def _costs_a_corps_step(force: Force) -> bool:
    return any(not step.fighter.unit.army for step in force.steps)


def take_losses(combat: Combat, side: Side) -> Force:
    """Takes the losses that the order gives, or asks for them if there is a choice. Returns the side as it is left."""
    attacking, order = side is combat.attacker, combat.order
    losses = Losses(combat, side)
    given = order.attacker_losses if attacking else order.defender_losses
    if given is OPEN:
        options = [tuple(step.written(attacking) for step in force.steps) for force in losses.choices()]
        given = choose(f"losses.{combat.role(side)}", side, options)
        combat.order = order._replace(attacker_losses=given) if attacking else order._replace(defender_losses=given)
    readings = losses.readings(given)
    legal = [force for force in readings if losses.refusal(force) is None]
    if not legal:
        enforce(losses.refusal(readings[0]))
    if not attacking:
        combat.readings = legal
    return inflict(combat, side, legal[0])


def inflict(combat: Combat, side: Side, force: Force) -> Force:
    """Puts a legal choice of losses on the board, with those that follow by themselves."""
    number, defending = combat.loss_numbers[side], side is combat.defender
    if defending and number:
        _wipe_out_the_retreated(combat)
    suffer(combat, side, force)
    if defending and combat.fort and not force.fighters and number - force.taken >= combat.fort:  # 12.4.6
        destroy_fort(combat.draft, combat.target)
        combat.fort = 0
    return force


def _wipe_out_the_retreated(combat: Combat) -> None:
    """Eliminates the units that had already retreated into the space. They absorb none of the losses (12.5.6)."""
    action, target = combat.action, combat.target
    for unit in action.retreated.get(target, ()):
        combat.draft.tell(Eliminated(unit, target, Cause.ALREADY_RETREATED))
        combat.position.lift(target, unit)
        eliminate(combat.draft, unit)
    action.retreated = {space: stack for space, stack in action.retreated.items() if space is not target}
