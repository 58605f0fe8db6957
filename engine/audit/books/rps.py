"""The count of this turn's RPs. The markers say what a card that is kept elsewhere gave, within what any card gives."""

from collections.abc import Iterator
from dataclasses import replace

from engine.audit import resuming
from engine.audit.books import shown_tracks
from engine.audit.books.correction import Correction, Setting, What
from engine.audit.books.track_count import RpCount
from engine.audit.books.unseen_events import unread_actions
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts.cards import Commitment
from engine.facts.sides import SIDE_NAMES, SIDES, Side
from engine.facts.tables import ACTION_ROUNDS, RP_POOLS
from engine.facts.units import listed
from engine.model.orders import Use
from engine.model.position import Phase, Position
from engine.rules.deck import deck
from engine.table.gestures import Tracks


def count_rps(position: Position, reading: Reading, evidence: Evidence) -> tuple[Position, RpCount]:
    standing, tracks = evidence.standing, shown_tracks.shown(What.RP, evidence.after, position)
    same_turn = position.turn == standing.position.turn
    count = standing.tracks.rps if same_turn else RpCount()
    if tracks is None or position.phase is not Phase.ACTION or evidence.episode.turn_end:
        return position, count
    known, unseen, shown = dict(count.known), list(count.unseen), dict(tracks.rp)
    action = reading.under_way and reading.under_way.action
    ending = evidence.episode.last_of_turn or resuming.actions_are_over(position)  # so the markers may be falling
    for index, side in enumerate(SIDES):
        unseen[index] += unread_actions(reading, evidence, position, side)
        if action and action.side is side and action.card:
            if action.use is Use.RP and reading.card and not reading.faults:
                for pool in RP_POOLS[side]:
                    known[pool] = known.get(pool, 0) + reading.position.rp.get(pool, 0) - reading.start.rp.get(pool, 0)
            elif action.use is Use.RP or not (evidence.episode.use or evidence.episode.chart or action.activated):
                unseen[index] += 1
        unseen[index] = min(unseen[index], ACTION_ROUNDS // 2)  # never twice running
        for pool in RP_POOLS[side] if unseen[index] else ():
            least = max(known.get(pool, 0), standing.position.rp.get(pool, 0) * ending)
            most = known.get(pool, 0) + unseen[index] * most_from_a_card(position, side, pool)
            position = resuming.with_rps(position, {pool: max(least, min(shown.get(pool, 0), most))})
    return position, RpCount(tuple(sorted(item for item in known.items() if item[1])), (unseen[0], unseen[1]))


def most_from_a_card(position: Position, side: Side, pool: str) -> int:
    """No card lists the American RP, which comes with any of them after Over There."""
    return max(card.rp.get(pool, 1) for card in deck(position, side, Commitment.TOTAL))


def as_marked(standing: Standing, tracks: Tracks) -> Standing:
    if not any(corrections(standing, tracks)):
        return standing
    position = resuming.with_rps(standing.position, dict.fromkeys(standing.position.rp, 0) | dict(tracks.rp))
    central, allied = (position.actions[side].count(Use.RP) for side in SIDES)
    return replace(
        standing, position=position, tracks=replace(standing.tracks, rps=RpCount(tracks.rp, (central, allied)))
    )


def corrections(standing: Standing, tracks: Tracks) -> Iterator[Correction]:
    """Once the actions are over, players add the bonuses or not, and seldom move a marker for what they spend."""
    position, shown = standing.position, dict(tracks.rp)
    if position.phase is not Phase.ACTION or standing.turn_over:
        return
    for side, unseen in zip(SIDES, standing.tracks.rps.unseen, strict=True):
        counts = [(pool, position.rp.get(pool, 0), shown.get(pool, 0)) for pool in RP_POOLS[side]]
        if wrong := [f"{pool} {own:g} (not {marked:g})" for pool, own, marked in counts if own != marked]:
            if Use.RP not in position.actions[side] and not resuming.has_rps(position, side):
                cause = "they have played no card for RPs this turn"
            elif unseen:
                cause = "the cards that they have played for RPs this turn cannot give what the markers show"
            else:
                cause = "that is what their cards have given this turn"
            text = f"The RPs of {SIDE_NAMES[side]} should be {listed(wrong)}: {cause}."
            settings = tuple(Setting(pool, own) for pool, own, marked in counts if own != marked)
            yield Correction(What.RP, text, settings=settings)
