"""The events that may have been played out of sight, and how far they could have moved VP and war status."""

from collections.abc import Iterable, Sequence

from engine.audit.books.track_count import Margin, Unseen
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts.cards import CARDS, SALONIKA, Card, Commitment
from engine.facts.sides import SIDES, Side
from engine.facts.tables import ACTION_ROUNDS
from engine.model.orders import Attack, Use
from engine.model.position import Position
from engine.queries.score import event_vp_range
from engine.rules.deck import deck
from engine.rules.events.playing import gives_ops
from engine.rules.war_status import above, level_earned


def vp_margin(position: Position, unseen: Sequence[Unseen]) -> Margin:
    below = above = 0
    for one in unseen:
        ranges = [event_vp_range(position, card) for card in one.cards]
        below += _most((-low for low, _ in ranges), one.plays)
        above += _most((high for _, high in ranges), one.plays)
    return Margin(below, above)


def most_war_status(unseen: Unseen) -> int:
    return _most((card.war_status for card in unseen.cards), unseen.plays)


def _most(points: Iterable[int], plays: int) -> int:
    return sum(sorted((one for one in points if one > 0), reverse=True)[:plays])


def may_be_in_force(standing: Standing, card: Card) -> bool:
    """Says whether an event that the position lacks may have been played out of sight."""
    unseen = card.side in standing.unsure_events and card not in standing.position.events
    return unseen and card in _deck_at_most(standing, card.side)


def _deck_at_most(standing: Standing, side: Side) -> frozenset[Card]:
    """Returns the side's cards by the highest commitment that it may have. A table with tracks shows the level."""
    position, level = standing.position, standing.position.commitment[side]
    if standing.table.tracks is None and position.scenario.commitment_can_rise:
        earned = level_earned(position.war_status[side] + most_war_status(standing.tracks.unseen[SIDES.index(side)]))
        level = earned if above(earned, level) else level
    return deck(position, side, level)


def after_the_episode(reading: Reading, evidence: Evidence, position: Position) -> tuple[Unseen, ...]:
    """Adds what the episode may have hidden. A starred card that is now shown was not played as an event before."""
    episode, found = evidence.episode, []
    shown = {episode.card, *(one.card for one in episode.combat_cards)} if reading.judged else set()
    for side, old in zip(SIDES, evidence.standing.tracks.unseen, strict=True):
        cards, plays = old.cards - shown, old.plays
        for candidates in _hidden_plays(reading, evidence, position, side):
            if counting := {card for card in candidates if card.war_status or any(event_vp_range(position, card))}:
                cards, plays = cards | counting, plays + 1
        found.append(Unseen(cards, min(plays, len(cards))))
    return tuple(found)


def unread_actions(reading: Reading, evidence: Evidence, position: Position, side: Side) -> int:
    """Returns how many of the side's actions may lie in the episode, and were not read."""
    start = evidence.standing.position
    turns = max(0, position.turn - start.turn)
    taken = turns * ACTION_ROUNDS + len(position.actions[side]) - len(start.actions[side])
    if not reading.judged:
        return max(taken, 1)
    return max(0, taken - (side is reading.side))


def _hidden_plays(reading: Reading, evidence: Evidence, position: Position, side: Side) -> list[Iterable[Card]]:
    """Lists each play of the side that the count has not followed, as the cards that it may have been."""
    standing, episode, before = evidence.standing, evidence.episode, evidence.standing.position
    hidden, action = side in evidence.hidden, reading.under_way and reading.under_way.action
    cards = _deck_at_most(standing, side) if reading.judged else deck(position, side, Commitment.TOTAL)
    unplayed = [card for card in cards if card not in before.events]
    plays: list[Iterable[Card]] = [unplayed] * min(unread_actions(reading, evidence, position, side), len(CARDS))
    if action and action.side is side and action.card:
        if episode.card:
            unsaid = not (episode.use or episode.chart or action.as_event)
            plays += [[episode.card]] * bool(unsaid or (action.as_event and reading.faults))
        elif not reading.card:
            plays.append([card for card in unplayed if _could_be(reading, evidence, card)])
    if hidden:
        plays += [[card for card in unplayed if card.combat]] * sum(isinstance(one, Attack) for one in reading.orders)
    plays += [[one.card] for one in episode.combat_cards if one.card in unplayed and one.card not in position.events]
    if standing.fresh or side in standing.unsure_events or hidden:  # an event's marker may come after its play
        marked = evidence.after.events - evidence.before.events - reading.position.events.keys()
        counted = standing.tracks.unseen[SIDES.index(side)].cards
        plays += [[card] for card in marked - counted if card.side is side]
    return plays


def _could_be(reading: Reading, evidence: Evidence, card: Card) -> bool:
    """Says whether an action whose card is not shown could have been this event."""
    chart = evidence.episode.chart
    if card in reading.guessed:
        return True
    if card.combat or (chart and chart.use is Use.RP):
        return False
    if chart and chart.use is Use.EVENT:
        return True
    assert reading.under_way and reading.under_way.action
    if reading.under_way.action.use is Use.SR or (chart and chart.use is Use.SR):
        return card is SALONIKA
    operations = (chart and chart.use is Use.OPS) or reading.under_way.action.activated
    return gives_ops(reading.start, card) or not operations
