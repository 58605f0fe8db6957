"""After the players agree that play stands, its slips are warnings, and the game goes on from the board as it lies."""

from itertools import takewhile

from engine.audit.assumptions import Assumption
from engine.audit.divide.cuts import Steps
from engine.audit.divide.episodes import announced_by, is_play
from engine.audit.reading import Finding, finding
from engine.audit.settling.slips import Slips
from engine.facts.sides import SIDE_NAMES
from engine.table.gestures import Agree, Mark, Step, When


def agreed(slips: Slips, steps: Steps) -> list[tuple[Finding, When]]:
    """Returns the warnings for the agreements among an episode's steps. Each settles the slips made before it."""
    warnings: list[tuple[Finding, When]] = []
    for index, step in enumerate(steps):
        for side in (one.side for one in step.all(Agree)):
            until = [step, *takewhile(_is_idle, steps[index + 1 :])][-1].when  # a fault may be dated by the last step
            covered = [one for one in slips.noting(warnings).standing if one.when <= until]
            by = f"{SIDE_NAMES[side]} wrote" if side else "the players have agreed"
            for slip in covered:
                own = side is not None and slip.side is side
                how = Assumption.AGREED_BY_ITS_MAKER if own else Assumption.AGREED
                warnings.append((slip.settled(how, step.tick, by=by), step.when))
            warnings += [(finding(Assumption.AGREED_WITH_NO_SLIP, step.tick, by=by), step.when)] * (not covered)
    return warnings


def _is_idle(step: Step) -> bool:
    return not (is_play(step) or step.has(Mark) or any(map(announced_by, step.gestures)))


def opens_with_agreement(steps: Steps) -> bool:
    return any(step.has(Agree) for step in takewhile(_is_idle, steps))


def ends_with_agreement(steps: Steps) -> bool:
    return opens_with_agreement(steps[::-1])
