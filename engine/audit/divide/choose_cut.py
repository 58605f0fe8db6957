"""The search for where the first episode ends: of the cuts that are offered, the one whose readings cost least."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, filterfalse
from typing import NamedTuple

from engine.audit.assumptions import Assumption
from engine.audit.books.late_payment import awaits_the_mandates, may_owe, only_owes, paid_after_done
from engine.audit.budget import FULL_EFFORT, SHORT_EFFORT, Budget, Limit
from engine.audit.certainty import Doubt, doubts_of_division
from engine.audit.costs import Deciding
from engine.audit.divide.cuts import Cut, Steps, announced_cut, likely_cuts
from engine.audit.divide.episodes import Episode, announced_by, first_episode, is_ambiguous
from engine.audit.divide.other_cuts import other_cuts, parts_a_declaration_from_its_dice, with_its_lead
from engine.audit.divide.silent_play import is_silent, longer_and_longer
from engine.audit.judge import Judgement, judge, passed_over
from engine.audit.resuming import side_due
from engine.audit.standing import Standing
from engine.model.codes import Code
from engine.table.gestures import Done, Step

_UNBOUNDED = 10**9
_AT_ODDS = (Code.OUT_OF_TURN, Code.MARKER_UNEXPLAINED, Code.TURN_MARKER)


class Tried(NamedTuple):
    """This is a cut that the search looked at, kept to say why another was chosen."""

    verdict: Judgement
    cost: int
    with_sequel: int | None = None  # None if it had lost before what follows was read to its end


class CutChoice(NamedTuple):
    """One way of ending the first episode."""

    verdict: Judgement
    rest: Steps
    cost: int  # with that of what follows, where that was looked at
    assumption: Assumption | None = None
    wasted: int = 0  # the questions that the search asked, if it found no legal reading
    otherwise: str = ""  # what would be wrong without the assumption
    rivals: tuple[Tried, ...] = ()


def first_choice(standing: Standing, steps: Steps, effort: int) -> CutChoice:
    search = _Search(effort)
    choice = search.cheapest(standing, steps)
    assert choice is not None
    budget, best = search.budget, choice.verdict
    if choice.cost < Deciding.FAULT and not choice.assumption:
        return search.told(choice)
    announced = announced_cut(standing, steps)
    unread = [one.verdict for one in search.tried if Doubt.CUT_SHORT in one.verdict.doubts]
    whole = next((one for one in unread if one.episode.steps == announced.episode.steps), None)
    if whole and best.episode.last_of_turn and best.reading.judged and not (best.reading.faults or choice.assumption):
        # The fault lies in steps that this end leaves out, and the action that has them could not be read.
        return search.told(CutChoice(whole, announced.rest, choice.cost))
    faults = 0 if choice.assumption else len(best.reading.faults)
    if faults and best.episode.is_enclosed and search.only_owes(standing, Cut(best.episode, choice.rest)):
        faults = 0  # debts that are left unpaid cast no doubt on where the action ends
    unannounced = standing.fresh and not best.episode.side and best.episode != announced.episode
    guessed = choice.assumption or (unannounced and choice.rest)
    forced = bool(guessed) and choice.cost >= Deciding.FAULT
    if doubts := doubts_of_division(standing, faults, budget.reached, forced, effort < FULL_EFFORT):
        cut = announced if guessed else Cut(best.episode, choice.rest)
        verdict = passed_over(standing, cut.episode, doubts)._replace(reached=frozenset(budget.reached))
        choice = CutChoice(verdict, cut.rest, choice.cost)
    if choice.assumption:
        plain = search.judged(standing, announced).reading.faults
        slip = plain[0].violation if len(plain) == 1 else None
        if slip and (slip.rule.startswith("12.") or slip.code is Code.ENEMY_UNIT):
            otherwise = f" If it goes on until the next is announced: {slip.brief or slip.message}"
            choice = choice._replace(otherwise=otherwise)
    return search.told(choice)


def no_choice(standing: Standing, steps: Steps) -> CutChoice:
    """All the steps, not judged."""
    return CutChoice(passed_over(standing, Episode(steps), (Doubt.SENSELESS,)), (), Deciding.FAULT)


def _is_second_guess(standing: Standing, cut: Cut, tidy: bool) -> bool:
    """Whether nothing marks either end of an action, at a table that is `tidy` or has the others on the chart."""
    next_announced = not cut.rest or any(map(announced_by, cut.rest[0].gestures))
    marked = cut.episode.side or cut.episode.turn_end or _is_last_with_a_combat_card(cut.episode)
    return (tidy or bool(standing.table.chart)) and not (marked or next_announced)


def _is_last_with_a_combat_card(episode: Episode) -> bool:
    """Says whether the turn's last action opens with a combat card. Nobody needs to chart that action."""
    return episode.last_of_turn and any(is_ambiguous(one) for step in episode.steps[:1] for one in step.gestures)


def _is_out_of_step(standing: Standing, verdict: Judgement) -> bool:
    """Whether the reading has the chart or a marker against it. One oddity must not be explained by another."""
    reading, chart = verdict.reading, verdict.episode.chart
    if reading.strays or any(one.violation.code in _AT_ODDS for one in reading.findings):
        return True
    if standing.fresh or not reading.side:
        return False
    miscounted = chart and chart.number not in (None, len(standing.position.actions[chart.side]) + 1)
    return bool(miscounted and standing.table.chart) or reading.side is not side_due(standing.position)


class _Search:
    """Two cuts are compared by all that lies up to the `horizon`."""

    def __init__(self, effort: int) -> None:
        self.effort, self.budget, self.horizon = effort, Budget(effort), 0
        self.tried: list[Tried] = []
        self.known: dict[object, Judgement] = {}
        self.unusual = False  # the cut whose sequel is being looked at is not one that the table announces
        self.tidy = False  # it follows a `done` and opens with a card, at a table that has shown cards before

    def told(self, choice: CutChoice) -> CutChoice:
        """Adds to the choice what the search spent in vain, and what else it tried."""
        wasted = self.budget.spent if choice.cost >= Deciding.FAULT else 0
        rivals = tuple(one for one in self.tried if one.verdict is not choice.verdict)
        return choice._replace(wasted=wasted, rivals=rivals)

    def judged(self, standing: Standing, cut: Cut, unfinished: bool | None = None, thorough: bool = True) -> Judgement:
        episode = cut.episode
        if not episode.steps:  # a turn that ends without a step of its own
            episode = replace(episode, steps=(Step(cut.rest[0].when, tick=cut.rest[0].tick),))
        trying = (episode.silent and unfinished) or self.budget.spent > self.effort
        if unfinished is None:
            unfinished = not cut.rest and (episode.turn_end or not episode.steps[-1].has(Done))
            waits = not cut.rest or awaits_the_mandates(episode, cut.rest, standing.position.besieged.bit_count())
            if waits and not unfinished and may_owe(self.judged(standing, cut, False, thorough).reading):
                unfinished = only_owes(self.judged(standing, cut, True, thorough).reading)
        if (key := (standing, episode, unfinished, thorough)) not in self.known:
            effort = min(SHORT_EFFORT, self.effort) if trying else self.effort
            self.known[key] = judge(standing, episode, unfinished, effort, thorough)
            self.budget.spent += self.known[key].effort + len(episode.steps)
        return self.known[key]

    def cheapest(self, standing: Standing, steps: Steps, bound: int | None = None) -> CutChoice | None:
        """None if every cut costs `bound` or more."""
        if is_silent(standing, steps):
            cuts = self._legal_beginnings(standing, steps, bound is not None)
            self._look_ahead_to(cuts[0].rest[:1], bound)
            return self._best(standing, cuts, bound, Deciding.FAULT)
        *earlier, announced = likely_cuts(standing, steps, self.budget)
        likely = [*filterfalse(parts_a_declaration_from_its_dice, earlier), announced]
        if bound is None:
            if plain := self._plain(standing, likely):
                return plain
            episode, rest, _ = likely[-1]
            following = first_episode(standing, rest, bool(rest) and episode.last_of_turn)
            self._look_ahead_to(following.steps or episode.steps or steps, bound)
        others = filterfalse(parts_a_declaration_from_its_dice, self._others(standing, steps, likely))
        return self._best(standing, chain(likely, others), bound, Deciding.DOUBTFUL)

    def _look_ahead_to(self, steps: Steps, bound: int | None) -> None:
        if bound is None:
            self.horizon = steps[-1].tick if steps else _UNBOUNDED
            self.budget.limit += self.budget.spent

    def _plain(self, standing: Standing, likely: list[Cut]) -> CutChoice | None:
        """Most play is plain, and needs no search."""
        for cut in likely:
            verdict = self.judged(standing, cut, thorough=len(likely) == 1)
            if may_owe(verdict.reading) and (paid := self._paid_late(standing, cut)):
                cut, verdict = paid, self.judged(standing, paid)
            cost = verdict.reading.cost
            side = verdict.reading.side
            in_doubt = cut.episode.last_of_turn or side is not cut.episode.side or (likely[1:] and standing.fresh)
            if cost < Deciding.DOUBTFUL and cut.rest and in_doubt:
                following = announced_cut(verdict.standing, cut.rest)
                cost += self.judged(verdict.standing, following, thorough=False).reading.cost
            if cost < Deciding.DOUBTFUL:
                return CutChoice(verdict, cut.rest, cost)
        return None

    def _best(self, standing: Standing, cuts: Iterable[Cut], bound: int | None, good_enough: int) -> CutChoice | None:
        best: CutChoice | None = None
        for tried, cut in enumerate(cuts):
            if tried and self.budget.overspent:
                self.budget.reached.add(Limit.DIVISIONS)
                break
            verdict = self.judged(standing, cut)
            if not tried and bound is None and verdict.effort > SHORT_EFFORT and not verdict.reading.judged:
                self.budget.reached.add(Limit.DIVISIONS)
            cost = verdict.reading.cost + (cut.assumption.value.cost if cut.assumption else 0)
            limit = best.cost if best else _UNBOUNDED if bound is None else bound
            if bound is None:
                self.unusual = bool(cut.assumption)
                self.tidy = standing.said_done and cut.episode.shows_card and bool(standing.showing_cards)
                self.tried.append(Tried(verdict, cost))
            elif self.unusual and _is_second_guess(standing, cut, self.tidy):
                cost += Deciding.FAULT
            opening = standing.fresh and not cut.episode.side  # any earlier end of it is only a guess
            if best and not (verdict.reading.judged or opening) and best.verdict.reading.cost < Deciding.DOUBTFUL:
                continue  # what is plainly legal is not given up, to hide a later fault among steps that are not judged
            if cost >= limit or (self.unusual and _is_out_of_step(standing, verdict)):
                continue
            if cut.rest and cut.rest[0].tick <= self.horizon:
                if (further := self.cheapest(verdict.standing, cut.rest, limit - cost)) is None:
                    continue
                cost += further.cost
            if bound is None:
                self.tried[-1] = self.tried[-1]._replace(with_sequel=cost)
            best = CutChoice(verdict, cut.rest, cost, cut.assumption)
            if cost < good_enough:
                break
        return best

    def _others(self, standing: Standing, steps: Steps, likely: list[Cut]) -> Iterator[Cut]:
        plain = likely[-1]
        yield from (joined := with_its_lead(standing, steps, plain))
        faulty = (
            plain.episode.steps and min(self.judged(standing, cut).reading.cost for cut in likely) >= Deciding.DOUBTFUL
        )
        if faulty and (paid := self._paid_late(standing, plain)):
            yield paid
        if faulty or joined:
            yield from other_cuts(standing, steps, plain, self.budget, lambda: self.only_owes(standing, plain))

    def _paid_late(self, standing: Standing, cut: Cut) -> Cut | None:
        """Returns the action with the steps that follow its `done`, if they go towards what it owes."""
        paid = paid_after_done(cut.episode, cut.rest)
        if paid is None or not self.only_owes(standing, cut):
            return None
        return Cut(*paid) if self.judged(standing, Cut(*paid)).reading.cost < Deciding.FAULT else None

    def only_owes(self, standing: Standing, cut: Cut) -> bool:
        reading = self.judged(standing, cut, unfinished=True).reading
        return bool(reading.owed) and not reading.faults

    def _legal_beginnings(self, standing: Standing, steps: Steps, glance: bool) -> list[Cut]:
        """The longest first, and then those that go a little too far. A `glance` ends just past the horizon."""
        legal: list[Cut] = []
        too_far: list[Cut] = []
        for cuts in longer_and_longer(standing, steps):
            misses = 0
            for cut in cuts:
                reading = self.judged(standing, cut, unfinished=True).reading
                if reading.cost >= Deciding.FAULT or reading.strays:
                    too_far.append(cut)
                    if (misses := misses + 1) > 1:
                        break
                    continue
                legal.append(cut)
                past = glance and (not cut.rest or cut.rest[0].tick > self.horizon)
                if past and self.judged(standing, cut).reading.cost < Deciding.FAULT:
                    return [cut]
                misses = 0
        return sorted(legal, key=lambda cut: len(cut.rest)) + sorted(too_far, key=lambda cut: cut.episode.turn_end)
