"""Why a step was read as it was: the rival readings of its episode, and what each of them cost."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.audit.budget import Limit
from engine.audit.certainty import Doubt
from engine.audit.follow import Passage
from engine.audit.judge import Rival
from engine.table.gestures import When


class Division(NamedTuple):
    """This is one place where the episode might have ended, with the readings that were tried for it."""

    first: When
    last: When
    cost: int  # of its best reading or of passing it over, and of ending here
    with_sequel: int | None  # the same with the play that follows; None if it had already lost
    chosen: bool
    readings: list[Rival]  # the cheapest first
    doubts: tuple[Doubt, ...]
    reached: list[Limit]


def why(passages: Iterable[Passage], when: When) -> list[Division]:
    """Returns the divisions that were tried for the episode of this step, the chosen one first.

    A step that changed nothing counts with the last episode that began before it. The list is empty if there is none.
    """
    spans = [(one, [step.when for step in one.verdict.episode.steps]) for one in passages if one.verdict]
    holding = [one for one, whens in spans if when in whens] or [one for one, whens in spans if whens[0] <= when]
    if not holding:
        return []
    passage = holding[-1]
    divisions = []
    for index, (verdict, cost, with_sequel) in enumerate(passage.tried):
        steps, readings = verdict.episode.steps, sorted(verdict.rivals, key=lambda rival: rival.cost)
        reached = [limit for limit in Limit if limit in verdict.reached]
        divisions.append(
            Division(steps[0].when, steps[-1].when, cost, with_sequel, not index, readings, verdict.doubts, reached)
        )
    return divisions
