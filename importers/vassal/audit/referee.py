"""Working through a run of play, one episode at a time."""

from collections import deque
from collections.abc import Iterator

from importers.vassal.audit.carrying import State, first_state
from importers.vassal.audit.cuts import (
    Cut,
    card_cuts,
    charted_late,
    early_cuts,
    ends_the_turn,
    is_peaceful,
    late_cuts,
    turn_end_cuts,
)
from importers.vassal.audit.episodes import Episode, episodes_of
from importers.vassal.audit.judging import Verdict, judge
from importers.vassal.audit.reading import Effort
from importers.vassal.audit.timeline import Run
from importers.vassal.format import limits
from importers.vassal.module.settings import Settings

_COSTS = {"not-judged": 1, "marker-unexplained": 0.5, "combat-unfinished": 0.1}
_TOLERABLE = 0.5


class Referee:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.effort_left = limits.AUDIT_EFFORT
        self.episodes = limits.Budget(limits.ACTIONS, "actions")

    def verdicts(self, run: Run) -> Iterator[Verdict]:
        state = first_state(run.start, self.settings)
        self.settings = self.settings._replace(phase=None, active=None)  # those were of the start
        queue = deque(episodes_of(run))
        limits.check(len(queue), limits.ACTIONS, "actions")
        while queue:
            self.episodes.spend(1)
            episode = queue.popleft()
            verdict, rest = self._decide(
                state, episode, queue.popleft() if queue else None, queue[0] if queue else None
            )
            queue.extendleft(reversed(rest))
            if verdict:
                yield verdict
                state = verdict.state

    def _judge(self, state: State, episode: Episode, following: Episode | None) -> Verdict:
        granted = max(0, min(self.effort_left, limits.ACTION_EFFORT))
        effort = Effort(granted)
        verdict = judge(state, episode, following, self.settings, effort)
        self.effort_left -= granted - effort.left + limits.EPISODE_EFFORT + len(episode.steps) // 10
        return verdict

    def _weigh(
        self, state: State, cut: Cut, beyond: Episode | None, most: float | None
    ) -> tuple[Verdict | None, float]:
        """The head's verdict, and the faults of the head and of what was cut from it."""
        head = self._judge(state, cut.head, cut.rest[0] if cut.rest else None) if cut.head else None
        faults = _cost(head) if head else 0
        if cut.rest and (most is None or faults < most):
            faults += _cost(self._judge(head.state if head else state, cut.rest[0], [*cut.rest, beyond][1]))
        return head, faults

    def _decide(
        self, state: State, episode: Episode, following: Episode | None, beyond: Episode | None
    ) -> tuple[Verdict | None, tuple[Episode, ...]]:
        """The verdict on as much of the episode as is one piece of play, and the episodes that then come next."""
        late = charted_late(episode, following)
        if late and late.head and not self._weigh(state, late, beyond, 1)[1]:
            return None, (late.head, *late.rest)
        whole = Cut(episode, (following,) if following else ())
        best: tuple[float, Verdict | None, Cut] | None = None
        if ends_the_turn(state, episode, following):
            for cut in turn_end_cuts(episode, following):
                ending = bool(cut.rest) and cut.rest[0].turn_end
                head, faults = self._weigh(state, cut if ending else cut._replace(rest=()), beyond, best and best[0])
                if best is None or faults < best[0]:
                    best = faults, head, cut
                if not faults or self.effort_left <= 0:
                    break
        if best is None:
            plain = self._judge(state, episode, following)
            best = _cost(plain), plain, whole
        _, verdict, cut = best
        if verdict and verdict.reading.faults and self.effort_left > 0:
            return self._recut(state, episode, following, beyond, verdict) or (verdict, cut.rest)
        return verdict, cut.rest

    def _recut(
        self, state: State, episode: Episode, following: Episode | None, beyond: Episode | None, faulty: Verdict
    ) -> tuple[Verdict | None, tuple[Episode, ...]] | None:
        """Another end for a faulty episode, with which it is legal and the next one is none the worse."""
        # The next episode may have run on too. Then it has faults until it is cut in its turn.
        later_faults = len(self._judge(faulty.state, following, beyond).reading.faults) if following else 0
        enough = max(0, self.effort_left - limits.ACTION_EFFORT)
        for cut in self._other_cuts(state, episode, following):
            if self.effort_left <= enough:
                break
            head = self._judge(state, cut.head, cut.rest[0]) if cut.head else None
            if head and _cost(head):
                continue
            tail = self._judge(head.state if head else state, cut.rest[0], [*cut.rest, beyond][1])
            ticks = [fault.tick for fault in tail.reading.faults]
            its_own = later_faults and ticks and (len(ticks) <= later_faults or min(ticks) > episode.steps[-1].number)
            if (its_own or _cost(tail) < _TOLERABLE) and (
                is_peaceful(episode) or not _leaves_unfinished(tail, episode)
            ):
                if head and len(head.episode.steps) != len(episode.steps):
                    text = "It is not clear where this action ends, so that is taken to be where it is legal."
                    head.reading.warn("8.1.1", "actions-overlap", text, faulty.reading.faults[0].tick)
                return head, cut.rest
        return None

    def _other_cuts(self, state: State, episode: Episode, following: Episode | None) -> Iterator[Cut]:
        yield from card_cuts(episode, following)
        yield from early_cuts(state, episode, following)
        if following and not episode.turn_end:
            cut_short = self._judge(state, episode, None).reading
            if cut_short.waiting and not cut_short.faults:
                yield from late_cuts(episode, following)


def _leaves_unfinished(verdict: Verdict, earlier: Episode) -> bool:
    """Steps that are taken from an earlier episode must be whole combats, or any loss at all could be explained."""
    notes = (note for note in verdict.reading.unchecked if note.violation.code == "combat-unfinished")
    return any(note.tick <= earlier.steps[-1].number for note in notes)


def _cost(verdict: Verdict) -> float:
    """What could not be judged must never pass for a legal reading, and the fewer loose ends the better."""
    reading = verdict.reading
    codes = {note.violation.code for note in (*reading.unchecked, *reading.warnings)}
    return len(reading.faults) + sum(cost for code, cost in _COSTS.items() if code in codes)
