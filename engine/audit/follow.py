"""The audit is a fold: `settle` takes a state and more steps. A file, a folder and a live table all come through it.

The last two actions stay open, so that a late marker, a late retreat or an undo can still change how they are read.
When one is settled depends on the steps alone, and never on how they were shared out among calls.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, starmap
from typing import NamedTuple

from engine.audit.assumptions import Assumption
from engine.audit.books import entering
from engine.audit.books.strays import with_strays
from engine.audit.budget import FULL_EFFORT, PATIENCE, PATIENCE_FOR_A_NEW_TURN, PATIENCE_REGAINED, SHORT_EFFORT
from engine.audit.certainty import doubts_of_the_game, ruling
from engine.audit.divide.choose_cut import CutChoice, Tried, first_choice, no_choice
from engine.audit.divide.cuts import Steps, announced_cut
from engine.audit.divide.episodes import announced_by, sides_announced
from engine.audit.judge import Judgement
from engine.audit.reading import Finding, finding
from engine.audit.settling.agreeing import agreed, agrees_after_play, as_agreed, opens_with_agreement
from engine.audit.settling.putting_right import Mended, made_late, put_right, within_reach
from engine.audit.settling.slips import NO_SLIPS, Slips, is_past_the_end
from engine.audit.settling.taking_back import without_the_taken_back
from engine.audit.standing import Standing, first_standing
from engine.model.errors import TooLargeError
from engine.model.position import Position
from engine.table.gestures import Agree, Box, Done, Gesture, Shift, Step, Turn, Undo, When
from engine.table.table import Table, table_of

MOST_ACTIONS = 600
MOST_OPEN_STEPS = 400

_LONG_WITHOUT_A_WORD = 24


@dataclass(frozen=True)
class State:
    standing: Standing  # before the open steps
    steps: Steps = ()  # not yet settled
    ticks: int = 0  # steps so far
    patience: int = PATIENCE
    slips: Slips = NO_SLIPS  # those of the settled play that stand
    lost: bool = False  # the tool's table is no longer known to be ours, so no fault is certain

    @property
    def table(self) -> Table:
        return self.standing.table.after(self.played)

    @property
    def played(self) -> Steps:
        """Returns the open steps, less any action that was taken back."""
        return without_the_taken_back(self.standing.table, self.steps)

    @property
    def is_sound(self) -> bool:
        """Whether the open steps can be made on the table, as those of a state that the audit made always can."""
        ticks = [step.tick for step in self.steps]
        return (
            ticks == sorted({*ticks} - {0})
            and max([0, *ticks]) <= self.ticks
            and self.standing.table.allows(self.steps)
            and self.slips.is_sound
        )


class Remark(NamedTuple):
    finding: Finding
    when: When


class Passage(NamedTuple):
    """One episode as it was judged, or just a remark about the steps themselves."""

    remarks: list[Remark]
    verdict: Judgement | None = None
    settled: bool = True
    tried: tuple[Tried, ...] = ()  # the ways to end the episode, the chosen one first
    reread: tuple[Judgement, ...] = ()  # earlier episodes that read otherwise, now that it has put a slip right


class _Read(NamedTuple):
    """This is one open episode as it is read, and the slips that stand after it."""

    choice: CutChoice
    passage: Passage
    slips: Slips


def begin(position: Position, table: Table | None = None) -> State:
    """From a position, or from the first table of a file, where an action may be under way."""
    return State(first_standing(position, table or table_of(position), fresh=table is not None))


def settle(state: State, steps: Iterable[Step]) -> tuple[State, list[Passage]]:
    """Adds the steps to those that are open, and returns the passages that they settle."""
    passages: list[Passage] = []
    steps, table = tuple(steps), state.table
    if next(islice(sides_announced(steps), MOST_ACTIONS, None), None):
        raise TooLargeError(f"One file or request may hold at most {MOST_ACTIONS} actions. A whole game has 240.")
    for step in steps:
        tick = state.ticks + 1
        state = replace(state, ticks=tick)
        if step.has(Undo):
            if not state.steps:
                passages.append(Passage([Remark(finding(Assumption.UNDO_TOO_FAR, tick), step.when)]))
                state = noted(replace(state, slips=state.slips.without_faults(), lost=True), passages[-1].remarks)
            state = replace(state, steps=state.steps[:-1], patience=_regained(state.patience))
            table = state.table
            continue
        if step.has(Agree) and (state.lost or state.patience <= 0):
            state, more = settle_all(state)
            state, passages = replace(state, lost=False, patience=PATIENCE), passages + more
        gestures: list[Gesture] = []
        if state.patience > 0 and any(entering.may_be_unshown(table, state.steps, one) for one in step.gestures):
            state = _with_entries(state, step)
            table = state.table
        for gesture in (meant for one in step.gestures for meant in entering.as_meant(table, one)):
            if fitted := table.fitted(gesture):
                gestures.append(fitted)
                table = table.after([Step(step.when, (fitted,))])
            elif isinstance(gesture, Shift):
                missing = finding(Assumption.NO_SUCH_UNIT, tick, unit=gesture.unit, place=gesture.origin)
                if not state.lost:
                    passages.append(Passage([Remark(missing, step.when)]))
                    state = noted(replace(state, lost=True), passages[-1].remarks)
        state = replace(state, steps=(*state.steps, Step(step.when, tuple(gestures), step.unordered, tick)))
        while True:
            state, ripe = _ripe(state)
            if not ripe:
                break
            state, more = _settled(state, ripe)
            passages += more
    return state, passages


def _with_entries(state: State, coming: Step) -> State:
    """Notes in the open steps the units that they brought in by themselves, unless the step may still place them."""
    steps, before = state.steps, state.standing.table
    placing = any(one.origin is Box.POOL for one in coming.all(Shift))
    for verdict in (read.choice.verdict for read in _choices(state)):
        if not (placing and verdict.unfinished):
            steps = entering.noting_entries(steps, before, verdict.episode.steps, verdict.standing.table)
        before = verdict.standing.table
    return replace(state, steps=steps)


def open_passages(state: State) -> tuple[list[Passage], Slips]:
    """Returns the passages that are not yet settled, and the slips that stand after them."""
    read = list(_choices(state))
    return [one.passage._replace(settled=False) for one in read], read[-1].slips if read else state.slips


def settle_all(state: State) -> tuple[State, list[Passage]]:
    """Before a gap in the game."""
    return _settled(state, list(_choices(state)))


def _ripe(state: State) -> tuple[State, list[_Read]]:
    """The episodes that can be settled now that a step has come, and the state less the patience that this took."""
    steps, looked, count = state.played, [], 0
    if state.patience <= 0:
        if steps and steps[-1].has(Turn) and state.table.turn > state.standing.table.turn:
            return replace(state, patience=PATIENCE_FOR_A_NEW_TURN), list(_choices(state))
        return state, list(_choices(state)) if len(steps) >= MOST_OPEN_STEPS else []
    if _two_more_announced(state.standing, steps):
        looked, count = [next(_choices(state))], 1
    elif len(steps) >= MOST_OPEN_STEPS or (len(steps) > 2 and steps[-2].has(Done)) or _long_silence(steps):
        looked = list(_choices(state))
        actions = [index for index, one in enumerate(looked) if one.choice.verdict.reading.side]
        count = max(actions[-2] if actions[1:] else 0, len(steps) >= MOST_OPEN_STEPS)
    if looked:
        state = replace(state, patience=max(0, state.patience - sum(one.choice.wasted for one in looked)))
    return state, looked[:count]


def _two_more_announced(standing: Standing, steps: Steps) -> bool:
    if not (steps and any(announced_by(gesture) for gesture in steps[-1].gestures) and _two(sides_announced(steps))):
        return False
    return _two(sides_announced(announced_cut(standing, steps).rest))


def _long_silence(steps: Steps) -> bool:
    if len(steps) < _LONG_WITHOUT_A_WORD or len(steps) % 8:
        return False
    announced = len(list(islice(sides_announced(steps), 2)))
    return announced == 0 or (announced == 1 and len(steps) >= 3 * _LONG_WITHOUT_A_WORD)


def _regained(patience: int) -> int:
    return min(PATIENCE, patience + PATIENCE_REGAINED)


def _two(items: Iterator[object]) -> bool:
    return len(list(islice(items, 2))) == 2


def _settled(state: State, read: list[_Read]) -> tuple[State, list[Passage]]:
    """The steps that stay open keep any action that was taken back in them, since an undo may bring it back."""
    for choice, _, slips in read:
        standing, ticks = choice.verdict.standing, {step.tick for step in choice.rest}
        as_made = tuple(step for step in state.steps if step.tick in ticks)
        state = replace(
            state,
            slips=slips,
            standing=standing,
            steps=as_made if without_the_taken_back(standing.table, as_made) == choice.rest else choice.rest,
            patience=state.patience if choice.wasted or not state.patience else _regained(state.patience),
        )
    return state, [one.passage for one in read]


def noted(state: State, remarks: Iterable[Remark]) -> State:
    """Adds to the state the slips among these remarks."""
    return replace(state, slips=state.slips.noting(remarks))


def _passage(state: State, before: Standing, choice: CutChoice) -> Passage:
    verdict, reading, steps = choice.verdict, choice.verdict.reading, choice.verdict.episode.steps
    reading = with_strays(reading, verdict.episode, verdict.standing, choice.rest, not verdict.unfinished)
    verdict = verdict._replace(reading=reading)
    doubts = doubts_of_the_game(before, verdict.episode, bool(choice.rest), state.lost)
    findings = ruling(reading, doubts, reading.start, steps[0].tick).findings
    if choice.assumption:
        findings = [*findings, finding(choice.assumption, steps[-1].tick, otherwise=choice.otherwise)]
    whens = {step.tick: step.when for step in steps}
    remarks = [Remark(one, whens.get(one.tick, steps[-1].when)) for one in sorted(findings, key=lambda one: one.tick)]
    cost = reading.cost + (choice.assumption.value.cost if choice.assumption else 0)
    chosen = Tried(verdict._replace(doubts=verdict.doubts + doubts), cost, choice.cost)
    return Passage(remarks, verdict, True, (chosen, *choice.rivals))


def _choices(state: State) -> Iterator[_Read]:
    standing, steps, slips, patience = state.standing, state.played, state.slips, state.patience
    while steps:
        yield (read := _first(state, Mended(slips, standing, steps), patience))
        standing, steps, slips = read.choice.verdict.standing, read.choice.rest, read.slips
        patience -= read.choice.wasted


def _first(state: State, game: Mended, patience: int) -> _Read:
    """Reads the first episode of the steps, with all that it settles."""
    if opens_with_agreement(game.steps):
        game = game._replace(standing=as_agreed(game.standing, game.slips.past_the_end))
    if patience > 0:
        effort = FULL_EFFORT if 2 * patience > PATIENCE else SHORT_EFFORT
        game, choice = put_right(game, partial(first_choice, effort=effort))
    else:
        choice = no_choice(game.standing, game.steps)
    steps, late = choice.verdict.episode.steps, made_late(game.standing, choice)
    if agrees_after_play(steps):
        played_on = game.slips.past_the_end or any(map(is_past_the_end, choice.verdict.reading.faults))
        accepted = as_agreed(choice.verdict.standing, played_on)
        choice = choice._replace(verdict=choice.verdict._replace(standing=accepted))
    passage = _passage(state, game.standing, choice._replace(assumption=None) if late else choice)
    assert passage.verdict is not None
    slips = game.slips.noting(passage.remarks, choice.verdict.reading)
    agreements = agreed(slips, steps)
    slips = slips.noting(agreements).after(game.standing, passage.verdict)
    remarks = [*passage.remarks, *starmap(Remark, (*game.warnings, *late, *agreements))]
    passage = passage._replace(remarks=remarks, reread=game.reread)
    return _Read(choice, passage, within_reach(slips, choice.verdict.standing.position.turn))
