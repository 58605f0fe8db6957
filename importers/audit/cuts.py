"""Where an episode may really end. Little marks the end of a turn, and players begin before they announce."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from engine.facts.sides import AP, CP, ENEMY, Side
from engine.facts.spaces import RESERVE, Space
from engine.rules.resuming import side_due
from importers.audit.assumptions import Assumption
from importers.audit.episodes import Episode, first_episode, is_ambiguous, is_play
from importers.audit.journeys import journeys_of
from importers.audit.last_action import last_action_and_turn_end, may_end_the_turn, mends
from importers.audit.standing import Standing
from importers.table.gestures import Box, CardPlayed, Die, Mark, Shift, Sign, Step, Turn

_MOST_ENDS = 12

Steps = tuple[Step, ...]


class Cut(NamedTuple):
    episode: Episode
    rest: Steps
    assumption: Assumption | None = None


def _ending_at(standing: Standing, plain: Episode, steps: Steps, index: int) -> Cut:
    episode = first_episode(standing, steps[:index], plain.turn_end)
    return Cut(episode, steps[len(episode.steps) :])


def likely_cuts(standing: Standing, steps: Steps) -> list[Cut]:
    """The ends that need no excuse. The last one is where the next announcement comes."""
    plain = first_episode(standing, steps)
    more_rounds = plain.chart and (plain.chart.number or 0) > 1  # then the count of rounds was wrong
    if standing.turn_over and not plain.several:
        ending = first_episode(standing, steps, turn_end=True)
        if not more_rounds or any(step.has(Turn) for step in ending.steps):
            plain = ending
        if standing.fresh and plain.turn_end and not any(step.has(Shift) or step.has(Turn) for step in plain.steps):
            plain = plain if first_episode(standing, steps).side is not AP else first_episode(standing, steps)
    lead = [step for step in plain.steps if step.tick < (plain.announced_at or 0)]
    if lead and _lead_is_apart(standing, plain, lead):
        plain = first_episode(standing, lead)
    whole = Cut(plain, steps[len(plain.steps) :])
    if not may_end_the_turn(standing, plain, whole.rest):
        return [whole]
    whole = Cut(replace(plain, last_of_turn=any(step.has(Turn) for step in whole.rest[:1])), whole.rest)
    return [*_turn_end_cuts(standing, plain, whole.rest), whole]


def _turn_end_cuts(standing: Standing, plain: Episode, rest: Steps) -> Iterator[Cut]:
    for action, ending in last_action_and_turn_end(standing, plain):
        if action:
            yield Cut(replace(first_episode(standing, action), steps=action, last_of_turn=True), ending + rest)
        elif plain.side is None:
            episode = first_episode(standing, ending + rest, turn_end=True)
            yield Cut(episode, (ending + rest)[len(episode.steps) :])


def _lead_is_apart(standing: Standing, plain: Episode, lead: Sequence[Step]) -> bool:
    """Whether the steps before an action is announced are likelier to be something else than its beginning."""
    if not any(journey.changed for journey in journeys_of(standing.table, lead)):
        earlier = not standing.turn_over if standing.fresh else not standing.position.actions[CP]
        return earlier and any(step.has(Die) for step in lead)
    if plain.side is not side_due(standing.position):
        return True
    goes_on = any(is_play(step) or step.has(Mark) for step in plain.steps[len(lead) :])
    begun = _first_mover(tuple(lead)) is plain.side or not goes_on
    return standing.fresh and bool(plain.card or standing.table.activated or not begun)


def _travellers(step: Step) -> list[Shift]:
    return [one for one in step.all(Shift) if isinstance(one.origin, Space) and isinstance(one.end, Space)
            if one.origin is not one.end]  # fmt: skip


def other_cuts(standing: Standing, steps: Steps, plain: Cut, waiting: bool) -> Iterator[Cut]:
    """For an episode that has no legal reading. `waiting`: it would have one if it had not ended."""
    episode, rest = plain.episode, plain.rest
    whole = first_episode(standing, steps, episode.turn_end)
    if len(whole.steps) > len(episode.steps):
        yield Cut(whole, steps[len(whole.steps) :])  # what came before the announcement belongs to it after all
    overlap = Assumption.ACTIONS_OVERLAP if whole.side else None
    for index in _next_beginnings(standing, whole, steps[len(whole.steps) :])[:_MOST_ENDS]:
        yield _ending_at(standing, whole, steps, index)._replace(assumption=overlap)
    if standing.fresh and episode.turn_end:  # the last action was not over when the file began
        lead = Episode(tuple(takewhile(lambda step: not step.has(Turn), episode.steps)))
        yield from (cut for cut in _turn_end_cuts(standing, lead, steps[len(lead.steps) :]) if not cut.episode.turn_end)
        yield from [Cut(replace(lead, last_of_turn=True), steps[len(lead.steps) :])] if lead.steps else []
    if waiting and rest and not rest[0].unordered:
        yield from _late_results(episode, rest)


def _late_results(episode: Episode, rest: Steps) -> Iterator[Cut]:
    """The next player takes the last losses, or retreats, only after playing his card."""
    results = [step for step in rest if step.has(Shift) and not step.has(CardPlayed)][:_MOST_ENDS]
    for count in range(1, len(results) + 1):
        borrowed = tuple(results[:count])
        if any(one.end is RESERVE and one.origin is not Box.POOL for one in borrowed[-1].all(Shift)):
            return
        left = tuple(step for step in rest if step not in borrowed)
        yield Cut(replace(episode, steps=episode.steps + borrowed), left, Assumption.ACTIONS_OVERLAP)


def _next_beginnings(standing: Standing, episode: Episode, rest: Steps) -> list[int]:
    """The steps at which the other side may have begun its action, the likeliest first."""
    steps, position = episode.steps, standing.position
    following = first_episode(standing, rest) if rest else Episode()
    own = AP if episode.turn_end else episode.side or _first_mover(steps) or side_due(position)
    side = ENEMY[own]
    cards = [i for i, step in enumerate(steps) if any(is_ambiguous(c) and c.card.side is side for c in step.all(CardPlayed))]  # fmt: skip
    announced = [i for i, step in enumerate(steps) if step.tick == episode.announced_at]
    if side in standing.holding and not following.side:
        return [index for index in cards + announced if index]
    elsewhere = side not in standing.holding and not (episode.card and side in standing.showing_cards)
    activated = {mark.space for step in following.steps for mark in step.all(Mark) if mark.sign is Sign.MOVE}
    departures, retreats, shots = [], [], []
    in_hand: set[object] = set()
    fought = False
    for index, step in enumerate(steps):
        moves = [one for one in _travellers(step) if one.unit.side is side and (one.unit, one.origin) not in in_hand]
        left = [one.origin for one in moves if isinstance(one.origin, Space) and one.origin not in activated]
        in_line = fought and any(there.bit & position.occupied(own) for space in left for there in space.lines)
        if (moves and not in_line) or (mends(step) and not episode.turn_end):
            departures.append(index)
        elif moves and elsewhere:
            retreats.append(index)
        elif (
            (step.has(Die) and not steps[index - 1].has(Die))
            or any(c.in_combat for c in step.all(CardPlayed))
            or (
                step.has(Shift)
                and not any(one.has(Die) for one in steps[:index])
                and (episode.peaceful or not following.card)
            )
        ):
            shots.append(index)
        in_hand = {(one.face, one.end) for one in _travellers(step)} or in_hand
        fought = fought or step.has(Die) or (step.has(Shift) and not _travellers(step))
    only_charted = following.side is side and not following.card
    may_fight = (elsewhere or only_charted or episode.peaceful) and not (following.side is side and following.peaceful)
    floor = episode.announced_at or 0
    if episode.side:
        departures, retreats, shots = departures[::-1], retreats[::-1], shots[::-1]
    ends = [*departures, *retreats, *(shots if may_fight else ())]
    return [i for i in dict.fromkeys([*cards, *(i for i in ends if steps[i].tick > floor), *announced]) if i]


def _first_mover(steps: Steps) -> Side | None:
    first = next((step for step in steps if step.has(Shift)), None)
    return next((one.unit.side for one in _travellers(first) if one.origin is not RESERVE), None) if first else None
