"""The referee's own count of the record tracks: bringing it up to date, and holding the table against it."""

from collections.abc import Iterator

from engine.audit.books import mandates, rps, unseen_events, vp, war_status
from engine.audit.books.correction import Correction
from engine.audit.books.track_count import TrackCount
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.model.position import Position
from engine.queries.score import event_vp


def count_tracks(position: Position, reading: Reading, evidence: Evidence) -> tuple[Position, TrackCount]:
    """Counts all but the VP, which `vp.count_vp` does once it is known who controls what."""
    position = _without_stand_ins(position, reading)
    unseen = unseen_events.after_the_episode(reading, evidence, position)
    position, status = war_status.count_war_status(position, reading, evidence, unseen)
    position, points = rps.count_rps(position, reading, evidence)
    position, offensives = mandates.count_mandates(position, reading, evidence)
    return position, TrackCount(unseen, evidence.standing.tracks.vp, status, points, offensives)


def _without_stand_ins(position: Position, reading: Reading) -> Position:
    """Takes back the VP and war status of the events that only stood in for a card that is kept elsewhere."""
    for card in {card for card in reading.guessed if card in reading.position.events} - reading.start.events.keys():
        position = position.copy()
        position.war_status = {**position.war_status, card.side: position.war_status[card.side] - card.war_status}
        position.combined_war_status -= card.war_status
        position.vp -= event_vp(position, card)
    return position


def corrections(standing: Standing) -> Iterator[Correction]:
    if tracks := standing.table.tracks:
        for book in (vp.corrections, war_status.corrections, rps.corrections, mandates.corrections):
            yield from book(standing, tracks)


def as_marked(standing: Standing) -> Standing:
    """Takes each track as it is marked, since the players have agreed to the board.

    They may only have overlooked it, so a marker may still be moved to what the count was.
    """
    if tracks := standing.table.tracks:
        for book in (vp.as_marked, war_status.as_marked, rps.as_marked, mandates.as_marked):
            standing = book(standing, tracks)
    return standing
