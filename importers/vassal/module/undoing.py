"""Takes the steps that were undone out of a log."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from importers.vassal.module.scene import LoggedDie, LoggedStep


class _Kept(NamedTuple):
    place: int
    earlier: "_Kept | None"


def without_the_undone(steps: Sequence[LoggedStep]) -> Iterator[LoggedStep]:
    """Yields the steps that stand.

    An undo keeps only the dice that it takes back, and variables it does not restore.

    Steps that do nothing are left out, and so are undos that do nothing. VASSAL's undo passes over some such steps,
    like a flare, and takes back others, like the nudge of a marker within its space.
    """
    steps = [step for step in steps if step.changes or step.variables or step.chat or step.dice]
    standing, undone_at = _standing(steps)
    taken_back: dict[int | None, list[LoggedDie]] = defaultdict(list)
    variables: dict[str, str] = {}
    for index, step in enumerate(steps):
        if index in standing:
            yield step._replace(chat=(), dice=()) if step.undo else step
            continue
        variables |= step.variables
        if not step.undo:
            taken_back[undone_at.get(index)] += step.dice
        elif index + 1 in standing or index + 1 == len(steps):
            yield LoggedStep(step.number, variables=variables, dice=tuple(taken_back[index]), undo=True)
            variables = {}
        elif taken_back[index]:
            yield LoggedStep(step.number, dice=tuple(taken_back[index]), undo=True)


def _standing(steps: Sequence[LoggedStep]) -> tuple[set[int], dict[int, int]]:
    """Returns the steps that stand, and for each of the others the last undo that reversed it.

    An undo brings back the steps that stood before the one it reverses, which may itself be an undo. One that is not
    that step's exact opposite is kept as an ordinary step, so the board is right in any case.
    """
    kept: _Kept | None = None
    stood_before: list[_Kept | None] = []
    undone_at = {}
    target = -1
    for index, step in enumerate(steps):
        stood_before.append(kept)
        target = target - 1 if step.undo and index and steps[index - 1].undo else index - 1
        if step.undo and target >= 0 and _reverses(step, steps[target]):
            kept, undone_at[target] = stood_before[target], index
        else:
            kept = _Kept(index, kept)
            target = -1  # whatever is undone next, it is not known to be the step before
    standing = set()
    while kept:
        standing.add(kept.place)
        kept = kept.earlier
    return standing, undone_at


def _reverses(undo: LoggedStep, step: LoggedStep) -> bool:
    """Says whether an undo takes back this step.

    A roll changes no piece, so its undo is known by the report, which VASSAL repeats.
    """
    if step.dice and not undo.chat:
        return False
    return {(piece, after, before) for piece, before, after in undo.changes} == set(step.changes)
