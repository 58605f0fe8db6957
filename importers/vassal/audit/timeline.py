"""Files in sequence as runs of steps, with what was undone taken out."""

from collections import Counter as Tally
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from engine.facts.units import listed
from importers.errors import InputError
from importers.vassal.format import limits
from importers.vassal.module.scene import Change, Recording, Scene, Step
from importers.vassal.module.things import Box, CardPiece, Counter, Marker, Pile, Sign, Thing

_SHOWN_PILES = (Pile.FACE_UP, Pile.DISCARD, Pile.REMOVED)
_LASTING = (Sign.CONTROL, Sign.TRENCH, Sign.DESTROYED, Sign.BEACHHEAD)
_TRACKS = {"Turn": "the turn", "VP": "the VP", "CPWarStatus": "CP war status", "APWarStatus": "AP war status"}
_MOST_NAMED = 12


class When(NamedTuple):
    file: int
    step: int  # 0 is the file's start; all that lies between two saves is the later one's step 0


@dataclass
class Run:
    """Play that goes on without a gap. Each step's `number` is its tick: an index into `Timeline.moments`."""

    start: Scene
    steps: list[Step] = field(default_factory=list)
    jumps: set[int] = field(default_factory=set)  # the ticks that stand for all that lies between two saves


class Gap(NamedTuple):
    tick: int
    differences: list[str]


class Timeline:
    def __init__(self, recordings: Sequence[Recording]) -> None:
        self.moments = [When(0, 0)]
        self.runs = [Run(recordings[0].start)]
        self.gaps: list[Gap] = []
        for index, recording in enumerate(recordings):
            steps = self._join(index, recordings[index - 1], recording) if index else recording.steps
            self.runs[-1].steps += [step._replace(number=self._tick(index, step.number)) for step in steps]
        for run in self.runs:
            run.steps = _held_in_the_air(_without_the_undone(run.steps))
            made = (sum((c.before is None) - (c.after is None) for c in step.changes) for step in run.steps)
            most = max(accumulate(made, initial=len(run.start.things)))
            limits.check(most, limits.AUDITED_PIECES, "units, cards and markers in a log that is checked")

    def _tick(self, file: int, step: int) -> int:
        self.moments.append(When(file, step))
        return len(self.moments) - 1

    def _join(self, index: int, last: Recording, this: Recording) -> list[Step]:
        """Returns those of the file's steps that are new."""
        if not this.steps:
            tick = self._tick(index, 0)
            self.runs[-1].steps.append(_jump(tick, last.end, this.start))
            self.runs[-1].jumps.add(tick)
            return []
        copied = [step.changes for step in this.steps[: len(last.steps)]] == [step.changes for step in last.steps]
        if last.steps and copied and not differences(last.start, this.start):
            return this.steps[len(last.steps) :]  # the opponent's log was replayed into this one
        found = differences(last.end, this.start)
        if found:
            self.gaps.append(Gap(self._tick(index, 0), found))
        if found or last.end.things != this.start.things:
            if not found and _counters(last.end) == _counters(this.start):
                self.runs[-1].steps.append(_jump(self._tick(index, 0), last.end, this.start))
            else:
                self.runs.append(Run(this.start))
        return this.steps


def _counters(scene: Scene) -> dict[bytes, Counter]:
    return {key: thing for key, thing in scene.things.items() if isinstance(thing, Counter)}


def _jump(tick: int, before: Scene, after: Scene) -> Step:
    old, new = _counters(before), _counters(after)
    if old.keys() != new.keys() or any(old[key].unit.full is not new[key].unit.full for key in old):
        raise InputError("These files are not of one game: they do not have the same counters.")
    keys = {**before.things, **after.things}
    changes = (Change(key, before.things.get(key), after.things.get(key)) for key in keys)
    variables = {name: value for name, value in after.variables.items() if before.variables.get(name) != value}
    return Step(tick, tuple(change for change in changes if change.before != change.after), variables)


def _described(thing: Thing) -> str | None:
    """What both players can see, and a referee cares about."""
    if isinstance(thing, Counter) and thing.place is not Box.UNENTERED:
        return f"{thing.unit} in {thing.place.value if isinstance(thing.place, Box) else thing.place}"
    if isinstance(thing, CardPiece) and thing.pile in _SHOWN_PILES:
        return f"{thing.card} {'face up' if thing.pile is Pile.FACE_UP else f'in the {thing.pile.value} pile'}"
    if isinstance(thing, Marker) and thing.sign in _LASTING and thing.space:
        words = (thing.side and thing.side.name, thing.level and f"level {thing.level}", thing.sign.value)
        return f"the {' '.join(word for word in words if word)} marker in {thing.space}"
    return None


def differences(old: Scene, new: Scene) -> list[str]:
    before, after = (Tally(filter(None, map(_described, scene.things.values()))) for scene in (old, new))
    found = []
    for verb, tally in (("lacks", before - after), ("adds", after - before)):
        names = sorted(tally.elements())
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
        found += [f"it {verb} {listed(names)}"] if names else []
    for variable, name in (
        _TRACKS | {v: f"{v[:2]} RPs" for v in old.variables if v[2:] == "_RP" and v[:2].isalpha()}
    ).items():
        if old.number(variable) != new.number(variable):
            found.append(f"it has {name} at {new.number(variable)}, not {old.number(variable)}")
    return found


class _Kept(NamedTuple):
    step: Step
    earlier: "_Kept | None"


def _without_the_undone(steps: list[Step]) -> list[Step]:
    """An undo brings back the steps that stood before the one it reverses, which may itself be an undo.

    It passes over steps that do nothing, such as a flare. One that is not that step's exact opposite is kept as an
    ordinary step, so the board is right in any case.
    """
    steps = [step for step in steps if step.changes or step.variables or step.chat or step.dice or step.undo]
    kept: _Kept | None = None
    stood_before: list[_Kept | None] = []
    target = -1
    for index, step in enumerate(steps):
        stood_before.append(kept)
        target = target - 1 if step.undo and index and steps[index - 1].undo else index - 1
        if step.undo and target >= 0 and _reverses(step, steps[target]):
            kept = stood_before[target]
        else:
            kept = _Kept(step._replace(chat=(), dice=()) if step.undo else step, kept)
            target = -1  # whatever is undone next, it is not known to be the step before
    standing = []
    while kept:
        standing.append(kept.step)
        kept = kept.earlier
    return standing[::-1]


def _reverses(undo: Step, step: Step) -> bool:
    return {(piece, after, before) for piece, before, after in undo.changes} == set(step.changes)


def _held_in_the_air(steps: list[Step]) -> list[Step]:
    """A unit that is put down between spaces has not yet moved."""

    def astray(change: Change) -> bool:
        return isinstance(change.after, Counter) and change.after.place is Box.ASTRAY

    return [step._replace(changes=tuple(c for c in step.changes if not astray(c))) for step in steps]
