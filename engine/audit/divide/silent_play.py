"""Play that no card or chart divides into actions, as from a tool that sends only drags and flips.

Each action is taken to be the longest run of steps that is legal, and after which play can go on.
"""

from collections.abc import Iterator
from dataclasses import replace

from engine.audit.divide.cuts import Cut, Steps, travellers
from engine.audit.divide.episodes import Episode, first_episode
from engine.audit.divide.last_action import mends
from engine.audit.journeys import DEAD
from engine.audit.standing import Standing
from engine.facts.spaces import RESERVE
from engine.table.gestures import Box, Charted, Die, Done, Mark, Shift, Turn
from engine.table.table import ACTIVATIONS


def is_silent(standing: Standing, steps: Steps) -> bool:
    """Whether the first episode could be several, for all that the table says."""
    whole = first_episode(standing, steps, standing.turn_over)
    table = standing.table
    charting = table.tracks and (standing.counted or table.chart or any(step.has(Charted) for step in steps))
    said = whole.card or whole.chart or whole.unordered or standing.holding or standing.fresh or charting
    said = said or (standing.bare and any(step.has(Done) for step in steps))
    if said or (whole.turn_end and not any(travellers(step) for step in whole.steps)):
        return False
    return not (whole.steps[-1].has(Done) and (standing.said_done or not standing.silent))


def longer_and_longer(standing: Standing, steps: Steps) -> list[Iterator[Cut]]:
    """The ways for the first episode to end: as an action and, if it begins like one, as the end of the turn."""
    first = next((step for step in steps if step.has(Shift) or step.has(Turn)), steps[0])
    falls = any(one.end in (DEAD, Box.REMOVED) or one.origin is Box.POOL for one in first.all(Shift))
    kinds = [True] * (standing.turn_over or first.has(Turn) or falls or mends(first)) + [False]
    return [_beginnings(standing, steps, turn_end) for turn_end in kinds]


def _beginnings(standing: Standing, steps: Steps, turn_end: bool) -> Iterator[Cut]:
    whole = first_episode(standing, steps, turn_end)
    for index in _breaks(whole):
        episode = first_episode(standing, steps[:index], turn_end)
        last = bool(steps[index:]) and steps[index].has(Turn)
        yield Cut(replace(episode, silent=True, last_of_turn=last), steps[len(episode.steps) :])
        if turn_end and index < len(steps) and travellers(steps[index]):
            return


def _breaks(whole: Episode) -> Iterator[int]:
    """The steps with which another episode could begin. None parts a unit's own steps, or an army from its corps."""
    before: list[Shift] = []
    rolled = marked = False
    for index, step in enumerate(whole.steps):
        shifts = list(step.all(Shift))
        in_hand = {(one.face, one.end) for one in before}
        goes_on = all((one.unit, one.origin) in in_hand for one in shifts)
        replaces = any(one.origin is RESERVE and one.end is army.origin for one in shifts for army in before)
        activates = any(mark.sign in ACTIVATIONS and mark.level for mark in step.all(Mark))
        begins = (activates and not marked) or (step.has(Die) and not rolled) or not (goes_on or replaces)
        if before and begins and not (whole.turn_end and mends(step) and mends(whole.steps[index - 1])):
            yield index
        before, rolled, marked = shifts or before, step.has(Die), activates
    yield from [len(whole.steps)] if whole.steps else []
