"""Finds the later steps that put a slip right.

They are tried as part of the episode that had the slip, and all play since is judged again. They put it right if that
episode loses a fault, and no later one gains any, since then nothing has depended on the slip. Play that is
legal only with a doubt may have been a slip as well, and is put right in the same way.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

from engine.audit.assumptions import Assumption
from engine.audit.budget import FULL_EFFORT, SHORT_EFFORT
from engine.audit.divide.choose_cut import CutChoice
from engine.audit.divide.cuts import Steps, announced_cut
from engine.audit.divide.episodes import Episode
from engine.audit.journeys import journeys_of
from engine.audit.judge import Judgement, judge, passed_over
from engine.audit.reading import Finding
from engine.audit.settling.slips import (
    MOST_KEPT_FOR_A_DOUBT,
    MOST_STEPS_KEPT,
    PastEpisode,
    Slip,
    Slips,
    faults_of,
    may_hide_a_slip,
)
from engine.audit.standing import Standing
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Unit
from engine.model.codes import Code
from engine.table.gestures import Die, Done, Gesture, Mark, Shift, Sign, Step, When

Choose = Callable[[Standing, Steps], CutChoice]

_MOST_EPISODES, _MOST_TRIES = 4, 12
_LASTING = (Sign.TRENCH, Sign.DESTROYED, Sign.BEACHHEAD)


class Mended(NamedTuple):
    """This is the game as it would be if the steps that put slips right had been made in time."""

    slips: Slips
    standing: Standing
    steps: Steps  # the open ones, without those gestures
    warnings: tuple[tuple[Finding, When], ...] = ()
    reread: tuple[Judgement, ...] = ()  # the earlier episodes, as they read with those steps


def put_right(now: Mended, choose: Choose) -> tuple[Mended, CutChoice]:
    """Puts right what the first episode of these steps does, and chooses that episode from the steps that are left."""
    search = _Search(choose)
    while now.slips.play and (better := search.mended(now)):
        now = better
    choice = search.choice(now)
    return now, choice._replace(wasted=choice.wasted + search.spent) if choice.wasted else choice


def made_late(standing: Standing, choice: CutChoice) -> list[tuple[Finding, When]]:
    """Returns the warnings for an episode that was given the results which came after the next action had begun."""
    episode = choice.verdict.episode
    in_time = tuple(step for step in episode.steps if choice.rest and step.tick < choice.rest[0].tick)
    if choice.assumption is not Assumption.ACTIONS_OVERLAP or len(in_time) in (0, len(episode.steps)):
        return []
    last, whens = episode.steps[-1], {step.tick: step.when for step in in_time}
    faults = judge(standing, replace(episode, steps=in_time), False, SHORT_EFFORT, True).reading.faults
    left = _kinds(choice.verdict.reading.faults)
    slips = [Slip(one, whens.get(one.tick, in_time[-1].when)) for one in faults if not _kinds([one]) & left]
    return [(one.settled(Assumption.PUT_RIGHT, last.tick), last.when) for one in slips]


def within_reach(slips: Slips, turn: int) -> Slips:
    """Lets go of the play before the last turn, and of any that is too long to keep."""
    start, play = slips.start, slips.play
    while start and play and (play[0].turn < turn - 1 or sum(len(one.episode.steps) for one in play) > MOST_STEPS_KEPT):
        start, play = _again(start, play[0], play[0].episode).standing, play[1:]
    while start and play[MOST_KEPT_FOR_A_DOUBT:] and not any(slips.within(one.episode) for one in play):
        start, play = _again(start, play[0], play[0].episode).standing, play[1:]
    return Slips(slips.standing, start if play else None, play)


class _Search:
    def __init__(self, choose: Choose) -> None:
        self._choose, self.spent = choose, 0
        self._chosen: dict[tuple[Standing, Steps], CutChoice] = {}

    def choice(self, game: Mended) -> CutChoice:
        if (key := (game.standing, game.steps)) not in self._chosen:
            self._chosen[key] = self._choose(*key)
        return self._chosen[key]

    def mended(self, game: Mended) -> Mended | None:
        """Steps that a marker or a die may account for are play, unless play cannot explain them."""
        window = announced_cut(game.standing, game.steps).episode
        window = window if window.steps else Episode(game.steps[:1])
        accounted = _accounted_for(window)
        faulty = [index for index, one in enumerate(game.slips.play) if game.slips.within(one.episode)]
        suspect = [index for index, one in enumerate(game.slips.play) if one.suspected and index not in faulty]
        for doubtful in (False, True):
            for index in (*faulty[::-1][:_MOST_EPISODES], *suspect[::-1][:_MOST_EPISODES]):
                for fix in islice(_fixes(game.slips, index, window.steps, accounted, doubtful), _MOST_TRIES):
                    if self.spent > FULL_EFFORT or (doubtful and not self._flaws(game)):
                        return None
                    if index in suspect and _only_moves(fix) and not self._flaws(game):
                        continue
                    better = self._replayed(game, index, fix)
                    if better and (not self._flaws(better) or self._flaws(better) + doubtful <= self._flaws(game)):
                        return better
        return None

    def _flaws(self, game: Mended) -> int:
        reading = self.choice(game).verdict.reading
        miscounted = any(one.violation.code is Code.ACTIONS_MISCOUNTED for one in reading.findings)
        return len(faults_of(reading)) + miscounted if reading.judged else 1

    def _replayed(self, game: Mended, index: int, fix: Steps) -> Mended | None:
        """Returns the game with the fix made in that episode of its play, if that only does away with faults."""
        slips, rest = game.slips, _without(game.steps, fix)
        standing, play, gone, reread = slips.start, list(slips.play), [], game.reread
        ended: list[Slip] = []
        assert standing is not None
        since = [one.episode for one in play[index + 1 :]]
        attempts = _failed_attempts(slips, since, fix)
        moved = _moved_back((*attempts, *fix), [replace(one, steps=_without(one.steps, attempts)) for one in since])
        episodes = [*(one.episode for one in play[:index]), _with(play[index].episode, moved[0]), *moved[1]]
        if not standing.table.allows([*(step for one in episodes for step in one.steps), *rest]):
            return None
        for at, (old, episode) in enumerate(zip(slips.play, episodes, strict=True)):
            if at == index:
                verdict = judge(standing, episode, False, SHORT_EFFORT, True)
                self.spent += verdict.effort + len(episode.steps)
            else:
                verdict = _again(standing, old, episode)
            if at >= index and (old.judged or at == index):
                left = _kinds(faults_of(verdict.reading))
                if not verdict.reading.judged or left - _kinds(old.faults):
                    return None
                mended = [one for one in slips.within(old.episode) if not _kinds([one.found]) & left]
                if at == index and not (mended and (left != _kinds(old.faults) or not old.judged)):
                    ended = _doubts_ended(old, PastEpisode.of(verdict, old.turn))
                    if mended or not ended:
                        return None
                gone += mended
                reread += (verdict._replace(episode=old.episode),)
            play[at], standing = PastEpisode.of(verdict, old.turn) if at >= index else old, verdict.standing
        warnings = tuple((one.settled(Assumption.PUT_RIGHT, fix[-1].tick), fix[-1].when) for one in gone)
        warnings += tuple((one.settled(Assumption.DOUBT_ENDED, fix[-1].tick), fix[-1].when) for one in ended)
        slips = replace(slips, play=tuple(play)).noting(warnings)
        return Mended(slips, standing, rest, game.warnings + warnings, reread)


def _again(standing: Standing, old: PastEpisode, episode: Episode) -> Judgement:
    return (
        judge(standing, episode, False, FULL_EFFORT, True) if old.judged else passed_over(standing, episode, old.doubts)
    )


def _doubts_ended(old: PastEpisode, new: PastEpisode) -> list[Slip]:
    """Returns the doubts that the episode has lost, unless it has gained as many. An open advance is no gain."""
    left = _kinds(one.found for one in new.suspected)
    ended = [one for one in old.suspected if not _kinds([one.found]) & left]
    was, now = (sum(may_hide_a_slip(one.found) for one in each.suspected) for each in (old, new))
    return ended * (now < was or len(new.suspected) < len(old.suspected))


def _kinds(faults: Iterable[Finding]) -> Counter[object]:
    return Counter((one.violation.rule, *one.violation.spaces[:1]) for one in faults)


def _accounted_for(episode: Episode) -> set[int]:
    """Returns the steps that come after a die or an Attack marker, leave a Move marker, or restore a unit with RPs."""
    ticks, marked, fighting = set(), set(), False
    for step in episode.steps:
        marks = [mark for mark in step.all(Mark) if mark.level]
        marked |= {mark.space for mark in marks if mark.sign is Sign.MOVE}
        fighting = fighting or step.has(Die) or any(mark.sign is Sign.ATTACK for mark in marks)
        leaving = [one for one in step.all(Shift) if one.origin in marked]
        marked |= {one.end for one in leaving if isinstance(one.end, Space)}
        if fighting or leaving or step.unordered or (episode.turn_end and not _only_drags(step)):
            ticks.add(step.tick)
    return ticks


def _only_moves(steps: Steps) -> bool:
    return all(map(_only_drags, steps))


def _only_drags(step: Step) -> bool:
    return all(one.face is one.unit and _on_map(one.origin) and _on_map(one.end) for one in step.all(Shift))


def _on_map(place: object) -> bool:
    return isinstance(place, Space) and place is not RESERVE


def _fixes(slips: Slips, index: int, steps: Steps, accounted: set[int], doubtful: bool) -> Iterator[Steps]:
    """Yields the sets of gestures that might put an episode's slips right, the fullest first."""
    related = _related(slips, index, steps)
    numbers = {step.tick: number for number, step in enumerate(one for one in steps if one.has(Shift) or one.has(Mark))}
    runs = [
        tuple(step for _, step in run)
        for _, run in groupby(enumerate(related), key=lambda one: numbers[one[1].tick] - one[0])
    ]
    units = dict.fromkeys(one.unit.full for step in related for one in step.all(Shift))
    fixes = [tuple(related), tuple(step for step in related if step.tick not in accounted), *runs]
    fixes += [_only(related, unit) for unit in units]
    fixes += [run[:count] for count in range(1, _MOST_TRIES) for run in runs]
    fixes += [(step,) for step in related]
    return (fix for fix in dict.fromkeys(fixes) if fix and doubtful == any(step.tick in accounted for step in fix))


def _failed_attempts(slips: Slips, since: list[Episode], fix: Steps) -> Steps:
    """Returns the drags of the fix's armies, between later actions, that put the slip right wrongly."""
    armies = {one.unit.full for step in fix for one in step.all(Shift) if one.unit.army}
    found: list[Step] = []
    for episode in since:
        blamed = armies.intersection(unit.full for one in slips.within(episode) for unit in one.found.violation.units)
        lead = (step for step in episode.steps if step.tick < (episode.announced_at or 0))
        own = ((step, tuple(one for one in step.all(Shift) if one.unit.full in blamed)) for step in lead)
        found += [replace(step, gestures=shifts) for step, shifts in own if shifts and _only_drags(step)]
    return tuple(found)


def _only(steps: Sequence[Step], unit: Unit) -> Steps:
    own = ((step, tuple(one for one in step.all(Shift) if one.unit.full is unit)) for step in steps)
    return tuple(replace(step, gestures=shifts) for step, shifts in own if shifts)


def _related(slips: Slips, index: int, steps: Steps) -> list[Step]:
    """Returns the steps cut down to what touches the units of an episode, or the surroundings of its slips."""
    assert slips.start is not None
    episode = slips.play[index].episode
    faults = [one.found.violation for one in slips.within(episode) or slips.play[index].suspected]
    table = slips.start.table.after(step for one in slips.play[:index] for step in one.episode.steps)
    named = {space for one in faults for space in one.spaces if space is not RESERVE}
    attacking = {mark.space for step in episode.steps for mark in step.all(Mark) if mark.sign is Sign.ATTACK}
    near: set[object] = {there for space in named or attacking for there in (space, *space.lines)}
    units = {unit.full for one in faults for unit in one.units}
    units |= {unit.full for place, stack in table.units.items() if place in near for unit in stack if unit.army}
    in_hand = {(journey.face.full, journey.end) for journey in journeys_of(table, episode.steps)}

    def touches(gesture: Gesture) -> bool:
        if not isinstance(gesture, Shift):
            return isinstance(gesture, Mark) and gesture.sign in _LASTING and (not named or gesture.space in near)
        unit, place = gesture.unit.full, gesture.origin if _on_map(gesture.origin) else gesture.end
        replaces = gesture.origin is RESERVE and isinstance(place, Space) and not near.isdisjoint(place.lines)
        if related := place in near or replaces or unit in units or (unit, gesture.origin) in in_hand:
            in_hand.add((unit, gesture.end))
        return related

    cut_down = (replace(step, gestures=tuple(filter(touches, step.gestures)), unordered=False) for step in steps)
    return [step for step in cut_down if step.gestures]


def _with(episode: Episode, fix: Steps) -> Episode:
    """Adds the steps to the episode, but before its player says that he is done."""
    end = len(episode.steps) - (episode.steps[-1].gestures == (Done(),))
    return replace(episode, steps=(*episode.steps[:end], *fix, *episode.steps[end:]))


def _without(steps: Steps, fix: Steps) -> Steps:
    taken = {step.tick: Counter(step.gestures) for step in fix}
    return tuple(
        replace(step, gestures=tuple((Counter(step.gestures) - taken[step.tick]).elements()))
        if step.tick in taken
        else step
        for step in steps
    )


def _moved_back(fix: Steps, since: list[Episode]) -> tuple[Steps, list[Episode]]:
    """An army that has moved on is turned over where it stood, and is then taken to have moved as it now is."""
    flips = [one for step in fix for one in step.all(Shift) if one.origin is one.end and one.unit.army]
    for flip in flips:
        drags = [one for episode in since for step in episode.steps for one in step.all(Shift)]
        drags = [one for one in drags if one.unit.full is flip.unit.full]
        if drags and all(one.unit is one.face is flip.unit for one in drags):
            fix = _exchanged(fix, {flip: replace(flip, origin=drags[0].origin, end=drags[0].origin)})
            turned: dict[Gesture, Gesture] = {one: replace(one, unit=flip.face, face=flip.face) for one in drags}
            since = [replace(episode, steps=_exchanged(episode.steps, turned)) for episode in since]
    return fix, since


def _exchanged(steps: Steps, new: dict[Gesture, Gesture]) -> Steps:
    return tuple(
        replace(step, gestures=tuple(new.get(one, one) if isinstance(one, Shift) else one for one in step.gestures))
        for step in steps
    )
