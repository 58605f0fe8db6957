"""Where an episode may really end. Little marks the end of a turn, and players begin before they announce."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from engine.facts.sides import AP, CP, ENEMY, Side
from engine.facts.spaces import RESERVE, Space
from engine.facts.tables import ACTION_ROUNDS
from engine.model.orders import Use
from engine.rules.resuming import side_due
from engine.rules.supply import out_of_supply
from importers.audit.assumptions import Assumption
from importers.audit.carry_over import with_units_of
from importers.audit.episodes import Episode, first_episode, is_ambiguous, is_play
from importers.audit.journeys import DEAD, journeys_of
from importers.audit.standing import Standing
from importers.table.gestures import Box, CardPlayed, Die, Mark, Shift, Sign, Step, Turn

_MOST_ENDS = 12
_DEAD = (DEAD, Box.REMOVED)

Steps = tuple[Step, ...]


class Cut(NamedTuple):
    episode: Episode
    rest: Steps
    assumption: Assumption | None = None


def _ending_at(standing: Standing, plain: Episode, steps: Steps, index: int, **how: bool) -> Cut:
    episode = first_episode(standing, steps[:index], plain.turn_end)
    return Cut(replace(episode, **how), steps[len(episode.steps) :])  # type: ignore[arg-type]


def likely_cuts(standing: Standing, steps: Steps) -> list[Cut]:
    """The ends that need no excuse. The last one is where the next announcement comes."""
    plain = first_episode(standing, steps)
    more_rounds = plain.chart and (plain.chart.number or 0) > 1  # then the count of rounds was wrong
    if standing.turn_over and not plain.several:
        ending = first_episode(standing, steps, turn_end=True)
        if not more_rounds or any(step.has(Turn) for step in ending.steps):
            plain = ending
        if standing.fresh and plain.turn_end and not any(map(is_play, plain.steps)):
            plain = plain if first_episode(standing, steps).side is not AP else first_episode(standing, steps)
    lead = [step for step in plain.steps if step.tick < (plain.announced_at or 0)]
    if lead and _lead_is_apart(standing, plain, lead):
        plain = first_episode(standing, lead)
    whole = Cut(plain, steps[len(plain.steps) :])
    if not _ends_the_turn(standing, plain, whole.rest):
        return [whole]
    whole = Cut(replace(plain, last_of_turn=any(step.has(Turn) for step in whole.rest[:1])), whole.rest)
    return [*_turn_end_cuts(standing, plain, steps), whole]


def _lead_is_apart(standing: Standing, plain: Episode, lead: Sequence[Step]) -> bool:
    """Whether the steps before an action is announced are likelier to be something else than its beginning."""
    if not any(journey.changed for journey in journeys_of(standing.table, lead)):
        return any(step.has(Die) for step in lead) and (standing.fresh or not standing.position.actions[CP])
    if plain.side is not side_due(standing.position):
        return True
    goes_on = any(is_play(step) or step.has(Mark) for step in plain.steps[len(lead) :])
    return standing.fresh and bool(plain.card or standing.table.activated or goes_on)


def _ends_the_turn(standing: Standing, plain: Episode, rest: Steps) -> bool:
    if plain.turn_end or plain.several:
        return False
    if rest and rest[0].has(Turn):
        return True
    actions = standing.position.actions
    number = max(len(actions[AP]) + 1, len(actions[CP]), (plain.chart and plain.chart.number) or 0)
    unsure = not standing.counted or plain.side is None or (plain.side is AP and not plain.chart and not rest)
    return (plain.side is not CP and number >= ACTION_ROUNDS) or (unsure and any(map(_mends, plain.steps)))


def _mends(step: Step) -> bool:
    return any(
        isinstance(one.end, Space) and (one.origin in _DEAD or (one.unit.is_reduced and not one.face.is_reduced))
        for one in step.all(Shift)
    )


def _travellers(step: Step) -> list[Shift]:
    return [one for one in step.all(Shift) if isinstance(one.origin, Space) and isinstance(one.end, Space)
            if one.origin is not one.end]  # fmt: skip


def _turn_end_cuts(standing: Standing, plain: Episode, steps: Steps) -> Iterator[Cut]:
    """The last action runs on into attrition, sieges and replacements. The likeliest end comes first."""
    mine = plain.steps
    arrivals = [j.arrived for j in journeys_of(standing.table, mine) if j.arrived and isinstance(j.origin, Space)]
    limits = [index for index, step in enumerate(mine) if _mends(step) or _turks_arrive(step)]
    limits = [index for index in limits if index - 1 not in limits or plain.use is Use.EVENT][:_MOST_ENDS]
    ends: list[int] = []
    for limit in sorted(
        [*limits, len(mine)], key=lambda index: index < len(mine) and mine[index].tick < max([0, *arrivals])
    ):
        floor = max([plain.announced_at or 0, *(tick for tick in arrivals if limit and tick <= mine[limit - 1].tick)])
        run = list(takewhile(lambda i: mine[i].tick > floor and not _hits(mine[i]), range(limit - 1, -1, -1)))  # noqa: B023
        position = with_units_of(standing.position, standing.table.after(mine[: min(run, default=limit)]))
        cut_off, sieges, likeliest = out_of_supply(position) if run else {}, position.besieged.bit_count(), limit
        for index in run:
            sieges -= mine[index].has(Die)
            falls = [one.origin in cut_off for one in mine[index].all(Shift) if one.end in _DEAD]
            forts = [
                mark.space.bit & position.besieged for mark in mine[index].all(Mark) if mark.sign is Sign.DESTROYED
            ]
            if sieges < 0 or not all(falls):
                break
            likeliest = index if falls or any(forts) or mine[index].has(Die) else likeliest
        ends += [likeliest, limit, *(index for index in run if is_play(mine[index]) or mine[index].has(Mark))]
    for index in list(dict.fromkeys(ends))[:_MOST_ENDS]:
        if index == 0 and plain.side is None:
            ending = first_episode(standing, steps, turn_end=True)
            yield Cut(ending, steps[len(ending.steps) :])
        elif index == len(mine):
            yield Cut(replace(plain, last_of_turn=any(step.has(Turn) for step in steps[index:][:1])), steps[index:])
        elif index:
            yield (cut := _ending_at(standing, plain, steps, index, last_of_turn=True))
            until = next((step.tick for step in mine[index:] if _mends(step) or step.has(Die)), mine[-1].tick + 1)
            late = tuple(step for step in mine[index:] if step.tick < until and _is_tidying(step))
            if (
                late and late != mine[index : index + len(late)]
            ):  # the action's own markers and units, put down after attrition
                rest = tuple(step for step in cut.rest if step not in late)
                yield Cut(replace(cut.episode, steps=cut.episode.steps + late), rest)


def _is_tidying(step: Step) -> bool:
    arrivals = [one.origin is Box.POOL and one.unit.counter != "TUc" for one in step.all(Shift)]
    turkish = any(
        mark.sign is Sign.TRENCH and mark.space.nation == "TU" and mark.side is CP and mark.level
        for mark in step.all(Mark)
    )
    return all(arrivals) and bool(arrivals or step.has(Mark)) and not turkish


def _turks_arrive(step: Step) -> bool:
    return any(one.origin is Box.POOL and one.unit.counter == "TUc" for one in step.all(Shift))


def _hits(step: Step) -> bool:
    """Whether a unit is reduced, or a corps takes an army's place, which attrition never does."""
    return any(one.end not in _DEAD and (one.origin is RESERVE or one.origin is one.end) for one in step.all(Shift))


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
        lead = Episode(episode.steps)
        yield from (cut for cut in _turn_end_cuts(standing, lead, steps) if not cut.episode.turn_end)
        count = next((i for i, step in enumerate(episode.steps) if step.has(Turn) or _mends(step)), len(lead.steps))
        yield from [_ending_at(standing, lead, steps, count, last_of_turn=True)] if count else []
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
        if (moves and not in_line) or (_mends(step) and not episode.turn_end):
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
