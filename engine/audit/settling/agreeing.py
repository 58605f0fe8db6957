"""After the players agree that play stands, its slips are warnings, and the game goes on from the board as it lies."""

from dataclasses import replace
from itertools import dropwhile, takewhile

from engine.audit import resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.markers import as_it_lies
from engine.audit.books.tracks import as_marked
from engine.audit.carry_over import as_the_table_says
from engine.audit.divide.cuts import Steps
from engine.audit.divide.episodes import announced_by, is_play
from engine.audit.reading import Finding, finding
from engine.audit.settling.slips import Slips
from engine.audit.standing import Standing
from engine.facts.sides import SIDE_NAMES, SIDES
from engine.model.position import Phase
from engine.table.gestures import Agree, Mark, Scores, Step, When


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


def as_agreed(standing: Standing, played_on: bool) -> Standing:
    """Takes the board as it lies. `played_on` means that the play which stands has gone past the end of the game."""
    if played_on and standing.position.phase is Phase.OVER:
        standing = _reopened(standing)
    return as_marked(as_it_lies(standing))


def _reopened(standing: Standing) -> Standing:
    """The play since the end was not read, so only the table says whose action it is and what has been played."""
    table = standing.table
    position = as_the_table_says(resuming.in_phase(standing.position, Phase.REPLACEMENT), table)
    for side in SIDES:
        position = resuming.with_discards_unknown(position, side)
    return replace(
        standing,
        position=position,
        fresh=True,
        turn_over=resuming.actions_are_over(position),
        counted=bool(table.chart),
        cards=standing.cards.afresh(),
        turns=replace(standing.turns, lost=True),
        unsure_events=frozenset(SIDES),
        unsure_rps=frozenset(SIDES),
    )


def _is_idle(step: Step) -> bool:
    return not (is_play(step) or step.has(Mark) or step.has(Scores) or any(map(announced_by, step.gestures)))


def opens_with_agreement(steps: Steps) -> bool:
    return any(step.has(Agree) for step in takewhile(_is_idle, steps))


def agrees_after_play(steps: Steps) -> bool:
    """Says whether an agreement ends the steps, or comes after some play or marker among them."""
    return opens_with_agreement(steps[::-1]) or any(step.has(Agree) for step in dropwhile(_is_idle, steps))
