"""Where an episode most likely ends. Little marks the end of a turn, and players begin before they announce."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from engine.audit.assumptions import Assumption
from engine.audit.books.late_payment import with_its_answer
from engine.audit.budget import Budget
from engine.audit.divide.episodes import Episode, first_episode, is_play
from engine.audit.divide.last_action import last_action_and_turn_end, may_end_the_turn, mends, takes_an_attacks_dice
from engine.audit.journeys import journeys_of
from engine.audit.resuming import side_due
from engine.audit.standing import Standing
from engine.facts.sides import AP, CP, Side
from engine.facts.spaces import RESERVE, Space
from engine.table.gestures import Die, Done, Hands, Mark, Shift, Sign, Step, Tracks, Turn

Steps = tuple[Step, ...]


class Cut(NamedTuple):
    episode: Episode
    rest: Steps
    assumption: Assumption | None = None


def likely_cuts(standing: Standing, steps: Steps, budget: Budget) -> list[Cut]:
    """The ends that need no excuse. The last one is where the next announcement comes."""
    plain = first_episode(standing, steps)
    more_rounds = plain.chart and (plain.chart.number or 0) > 1  # then the count of rounds was wrong
    if standing.turn_over and not plain.several:
        ending = first_episode(standing, steps, turn_end=True)
        if not more_rounds or any(step.has(Turn) for step in ending.steps):
            plain = ending
        if standing.fresh and plain.turn_end and _last_action_goes_on(standing, plain, first_episode(standing, steps)):
            plain = first_episode(standing, steps)
    lead = [step for step in plain.steps if step.tick < (plain.announced_at or 0)]
    if lead and _lead_is_apart(standing, plain, lead):
        plain = first_episode(standing, lead)
    whole = Cut(plain, steps[len(plain.steps) :])
    if answered := with_its_answer(plain, whole.rest):
        return [Cut(*answered), whole]
    if standing.bare and not (plain.turn_end or plain.card or plain.chart or plain.unordered):
        ending = first_episode(standing, steps, turn_end=True)  # the count of actions is only a guess
        if any(step.has(Shift) or step.has(Turn) for step in ending.steps) and plain.steps[-1].has(Done):
            return [whole, Cut(ending, steps[len(ending.steps) :]), whole]
    if not may_end_the_turn(standing, plain, whole.rest):
        return [*_first_mandates(standing, steps), whole]
    whole = Cut(replace(plain, last_of_turn=any(step.has(Turn) for step in whole.rest[:1])), whole.rest)
    enclosed = standing.bare and bool(plain.steps) and plain.steps[-1].has(Done)  # so it is likelier to be an action
    return [*[whole] * enclosed, *turn_end_cuts(standing, plain, whole.rest, budget), whole]


def _last_action_goes_on(standing: Standing, ending: Episode, action: Episode) -> bool:
    """Says whether a log that opens with a full chart shows more of the last action before the turn's end."""
    if action.side is not AP or any(step.has(Turn) or mends(step) for step in ending.steps):
        return False
    stirred = any(journey.changed for journey in journeys_of(standing.table, ending.steps))
    return not (action.card or action.chart) or not stirred


def announced_cut(standing: Standing, steps: Steps) -> Cut:
    """Returns the cut that ends the first episode where the next one is announced."""
    return likely_cuts(standing, steps, Budget())[-1]


def _first_mandates(standing: Standing, steps: Steps) -> list[Cut]:
    """A set-up with Guns of August already played leaves the first mandates to be rolled, as the hands are drawn."""
    position = standing.position
    if not standing.fresh or position.turn > 1 or len(position.actions[CP]) != 1 or position.actions[AP]:
        return []
    lead = list(takewhile(lambda step: not step.has(Shift), steps))
    rolls = [index for index, step in enumerate(lead) if step.has(Die)]
    if len(rolls) < 2 or not (rolls[3:] or any(step.has(Hands) or step.has(Tracks) for step in lead)):
        return []
    episode = first_episode(standing, steps[: rolls[1] + 1])
    return [] if episode.side or standing.rolled else [Cut(episode, steps[len(episode.steps) :])]


def turn_end_cuts(standing: Standing, plain: Episode, rest: Steps, budget: Budget) -> Iterator[Cut]:
    for action, ending in last_action_and_turn_end(standing, plain, budget):
        if takes_an_attacks_dice(standing, action, ending, rest):
            continue
        if action:
            yield Cut(replace(first_episode(standing, action), steps=action, last_of_turn=True), ending + rest)
        elif plain.side is None:
            episode = first_episode(standing, ending + rest, turn_end=True)
            yield Cut(episode, (ending + rest)[len(episode.steps) :])


def _lead_is_apart(standing: Standing, plain: Episode, lead: Sequence[Step]) -> bool:
    """Whether the steps before an action is announced are likelier to be something else than its beginning."""
    dug = any(mark.sign is Sign.TRENCH and mark.side is plain.side for step in lead for mark in step.all(Mark))
    if not dug and not any(journey.changed for journey in journeys_of(standing.table, lead)):
        earlier = not standing.turn_over if standing.fresh else not standing.position.actions[CP]
        return earlier and any(step.has(Die) for step in lead)
    if plain.side is not side_due(standing.position):
        return True
    goes_on = any(is_play(step) or step.has(Mark) for step in plain.steps[len(lead) :])
    begun = first_mover(lead) is plain.side or not goes_on
    return standing.fresh and bool(plain.card or standing.table.activated or not begun)


def travellers(step: Step) -> list[Shift]:
    """The shifts from one space to another, of which the Reserve Box is one."""
    shifts = (one for one in step.all(Shift) if one.origin is not one.end)
    return [one for one in shifts if isinstance(one.origin, Space) and isinstance(one.end, Space)]


def first_mover(steps: Sequence[Step]) -> Side | None:
    first = next((step for step in steps if step.has(Shift)), None)
    return next((one.unit.side for one in travellers(first) if one.origin is not RESERVE), None) if first else None
