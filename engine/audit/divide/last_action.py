"""Telling a turn's last action from the attrition, sieges and replacements that follow it with no word between."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.audit.budget import Budget, Limit
from engine.audit.carry_over import with_units_of
from engine.audit.divide.episodes import Episode, announced_by, is_play
from engine.audit.journeys import DEAD, journeys_of
from engine.audit.standing import Standing
from engine.facts.sides import AP, CP
from engine.facts.spaces import RESERVE, Mask, Space
from engine.facts.tables import ACTION_ROUNDS
from engine.model.orders import Use
from engine.table.gestures import Box, CardPlayed, Charted, Declared, Die, Done, Mark, Shift, Sign, Step, Turn

_MOST_SILENT_ACTIONS = 4  # in a row, such as cards that are played for RPs and not reported
_DEAD = (DEAD, Box.REMOVED)


def may_end_the_turn(standing: Standing, plain: Episode, rest: Sequence[Step]) -> bool:
    if plain.turn_end or plain.several:
        return False
    if rest and rest[0].has(Turn):
        return True
    if not plain.side and rest and rest[0].has(CardPlayed) and any((c.number or 0) > 1 for c in rest[0].all(Charted)):
        return False  # the next card is played in the same turn
    actions = standing.position.actions
    number = max(len(actions[AP]) + 1, len(actions[CP]), (plain.chart and plain.chart.number) or 0)
    if plain.side is not CP and number >= ACTION_ROUNDS:
        return True
    nearly_over = 2 * ACTION_ROUNDS - len(actions[CP]) - len(actions[AP]) <= _MOST_SILENT_ACTIONS
    unsure = not standing.counted or (nearly_over and not (plain.side and rest))
    return unsure and not (plain.chart and plain.chart.number) and any(map(mends, plain.steps))


def mends(step: Step) -> bool:
    """Whether a unit is rebuilt, or brought to full strength."""
    return any(
        isinstance(one.end, Space) and (one.origin in _DEAD or (one.unit.is_reduced and not one.face.is_reduced))
        for one in step.all(Shift)
    )


def last_action_and_turn_end(
    standing: Standing, plain: Episode, budget: Budget
) -> Iterator[tuple[tuple[Step, ...], tuple[Step, ...]]]:
    """Each way of sharing the steps out between the two, the likeliest first."""
    steps, ways = plain.steps, []
    journeys = journeys_of(standing.table, steps)
    arrivals = [journey.arrived for journey in journeys if journey.source]
    announcing = (step.tick for step in steps if step.has(Declared) or any(map(announced_by, step.all(Mark))))
    announced = max([plain.announced_at or 0, *announcing])  # the action goes on to its last activation marker
    limits = [index for index, step in enumerate(steps) if mends(step) or _brings_in_turkey(step)]
    limits = [index for index in limits if index - 1 not in limits or plain.use is Use.EVENT]
    limits = list(budget.first(Limit.TURN_ENDS, limits))
    for limit in sorted([*limits, len(steps)], key=lambda at: at < len(steps) and steps[at].tick < max([0, *arrivals])):
        floor = max([announced, *(tick for tick in arrivals if limit and tick <= steps[limit - 1].tick)])
        start = limit  # attrition and sieges lie between here and the limit, if anywhere
        while start and steps[start - 1].tick > floor and not _hits(steps[start - 1]):
            start -= 1
        besieged = with_units_of(standing.position, standing.table.after(steps[:start])).besieged
        ends = [at for at in range(start, limit) if is_play(steps[at]) or _destroyed(steps[at]) & besieged]
        ends.append(limit)
        ends.sort(key=lambda at: sum(step.has(Die) for step in steps[at:limit]) > besieged.bit_count())
        ways += [(at, besieged) for at in ends]
    for at, besieged in budget.first(Limit.TURN_ENDS, dict(ways).items()):
        late = tuple(step for step in steps[at:] if _only_an_action_can(standing, step, besieged))
        if not besieged and (die := _trench_die(steps[at:], late)):
            late = tuple(step for step in steps[at:] if step is die or step in late)
        if ending := tuple(step for step in steps[at:] if step not in late):
            yield steps[:at] + late, ending


def _trench_die(steps: Sequence[Step], late: Sequence[Step]) -> Step | None:
    """Returns the die that is the only play before a trench is marked."""
    digs = (step.tick for step in late if any(mark.sign is Sign.TRENCH for mark in step.all(Mark)))
    dug_at = next(digs, 0)
    play = [step for step in steps if step.tick < dug_at and is_play(step)]
    return play[0] if len(play) == 1 and play[0].has(Die) else None


def takes_an_attacks_dice(
    standing: Standing, action: Sequence[Step], ending: Sequence[Step], rest: Sequence[Step]
) -> bool:
    """Says whether the turn's end would open with dice that it cannot use, and that an attack of the action can."""
    marks = (mark for step in action for mark in step.all(Mark))
    if not any(step.has(Declared) for step in action) and not any(m.sign is Sign.ATTACK and m.level for m in marks):
        return False
    dice = sum(step.has(Die) for step in takewhile(lambda step: not step.has(Shift), ending))
    if dice <= with_units_of(standing.position, standing.table.after(action)).besieged.bit_count():
        return False
    later = takewhile(lambda step: not any(map(announced_by, step.gestures)), rest)
    if not rest and all(step.has(Die) for step in ending) and sum(step.has(Die) for step in action) < 2:
        return True
    return ending[-1].has(Done) or sum(step.has(Die) for step in later) > 1  # so they are not the mandates


def _hits(step: Step) -> bool:
    """Whether a unit is reduced, or a corps takes an army's place, which attrition never does."""
    return any(one.end not in _DEAD and (one.origin is RESERVE or one.origin is one.end) for one in step.all(Shift))


def _destroyed(step: Step) -> Mask:
    return sum({mark.space.bit for mark in step.all(Mark) if mark.sign is Sign.DESTROYED and mark.level})


def _brings_in_turkey(step: Step) -> bool:
    return any(one.origin is Box.POOL and one.unit.counter == "TUc" for one in step.all(Shift))


def _only_an_action_can(standing: Standing, step: Step, besieged: Mask) -> bool:
    """A reinforcement, a new Allied trench or a stormed fort is the action's, however late it is put down."""
    arrives = any(one.origin is Box.POOL and one.unit.side is AP for one in step.all(Shift))
    theirs = [space for space, trench in standing.table.trenches.items() if trench.side is CP]  # attrition takes these
    marks = (mark for mark in step.all(Mark) if mark.sign is Sign.TRENCH and mark.space not in theirs)
    digs = any(mark.level and mark.side is AP for mark in marks)
    return not mends(step) and (arrives or digs or bool(_destroyed(step) & ~besieged))
