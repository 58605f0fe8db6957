"""The referee's own count of the record tracks: bringing it up to date, and holding the table against it."""

from collections.abc import Iterator

from engine.audit import resuming
from engine.audit.books import mandates, rps, unseen_events, vp, war_status
from engine.audit.books.correction import Correction, What
from engine.audit.books.shown_tracks import shown
from engine.audit.books.track_count import TrackCount
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts.sides import SIDES
from engine.facts.tables import RP_POOLS
from engine.model.position import Position
from engine.queries.score import event_vp, event_vp_range
from engine.rules.deck import deck
from engine.table.gestures import Tracks

_BOOKS = {
    What.VP: (vp.corrections, vp.as_marked),
    What.WAR_STATUS: (war_status.corrections, war_status.as_marked),
    What.RP: (rps.corrections, rps.as_marked),
    What.MANDATE: (mandates.corrections, mandates.as_marked),
}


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
    for what, (corrections_of, _) in _BOOKS.items():
        if (tracks := shown(what, standing.table, standing.position)) and not _may_be_ahead(what, standing, tracks):
            yield from corrections_of(standing, tracks)


def _may_be_ahead(what: What, standing: Standing, tracks: Tracks) -> bool:
    """Says whether the side that is due may have moved the marker, with a card that a tool does not show.

    An action that moves no unit is read only once the next one shows that it was taken.
    """
    position, side = standing.position, resuming.side_due(standing.position)
    if standing.table.tracks or standing.turn_over or side in standing.turns.shown & standing.showing_cards:
        return False
    cards = deck(position, side) - position.events.keys()
    if what is What.VP:
        ranges = (event_vp_range(position, card) for card in cards)
        return any(low <= tracks.vp - position.vp <= high for low, high in ranges)
    if what is What.WAR_STATUS:
        rise = tracks.combined_war_status - position.combined_war_status
        raised = tuple(position.war_status[one] + rise * (one is side) for one in SIDES)
        return tracks.war_status == raised and any(card.war_status == rise for card in cards)
    pools = dict.fromkeys(position.rp, 0.0) | dict(tracks.rp)
    rises = {pool: points - position.rp.get(pool, 0) for pool, points in pools.items()}
    return what is What.RP and all(
        0 <= rise <= rps.most_from_a_card(position, side, pool) * (pool in RP_POOLS[side])
        for pool, rise in rises.items()
    )


def as_marked(standing: Standing) -> Standing:
    """Takes each track as it is marked, since the players have agreed to the board.

    They may only have overlooked it, so a marker may still be moved to what the count was.
    """
    for what, (_, marked) in _BOOKS.items():
        if tracks := shown(what, standing.table, standing.position):
            standing = marked(standing, tracks)
    return standing
