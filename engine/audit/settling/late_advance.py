"""An attacker who has had no chance to advance, since the retreat came late or in his opponent's log, may yet do so."""

from collections.abc import Iterator

from engine.audit.assumptions import Assumption
from engine.audit.divide.episodes import Episode
from engine.audit.reading import Finding, Reading, finding
from engine.table.gestures import Done, Mailed


def advances_left_open(reading: Reading, episode: Episode) -> Iterator[Finding]:
    """Yields a finding for each retreat after which play went on at once. None is told unless the advance follows."""
    for fight in (fight for fight in reading.fights if fight.order.retreat and not fight.unfinished):
        moved = [journey for journey in fight.units if journey.goal]
        if moved and all(journey.unit.side is not reading.side for journey in moved):
            tick = max(journey.last for journey in moved)
            if _is_out_of_turn(episode, min(journey.arrived or journey.last for journey in moved), tick):
                yield finding(Assumption.ADVANCE_LEFT_OPEN, tick, space=fight.order.target)


def _is_out_of_turn(episode: Episode, first: int, last: int) -> bool:
    """Says whether other play came before the retreat, or the game was handed over for it and not handed back."""
    handed_over = [step.tick for step in episode.steps if step.has(Mailed) or step.has(Done)]
    ticks = {step.tick for step in episode.steps}
    interrupted = any(tick not in ticks for tick in range(min(ticks), first))
    return (interrupted or bool(handed_over)) and all(tick < last for tick in handed_over)
