"""From one episode to the next: the units are where the table has them, and the rules remember the rest."""

from dataclasses import replace

from engine.audit import overruling, resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.boxes import boxes_of, with_boxes_checked
from engine.audit.books.debts import early_siege_dice
from engine.audit.books.entering import blame_neutrals, may_have_entered, with_entered, with_turkey
from engine.audit.books.markers import with_markers
from engine.audit.books.tracks import count_tracks
from engine.audit.combat.unanswered import forgets_markers
from engine.audit.decks import with_decks
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts.cards import CARDS
from engine.facts.sides import SIDES
from engine.facts.spaces import Space
from engine.model.orders import Use
from engine.model.position import Position
from engine.table.gestures import Box, Done, Pile
from engine.table.table import Table

_TALLEST_HEAP = 20  # a table may have any heap in a space, which is not judged; a position must stay one that loads


def with_units_of(position: Position, table: Table) -> Position:
    stacks = {
        place: stack[:_TALLEST_HEAP] if place.lines else stack
        for place, stack in table.units.items()
        if isinstance(place, Space)
    }
    return overruling.with_board(position, stacks, *boxes_of(position, table))


def entered_unmarked(evidence: Evidence) -> Reading:
    """Players who keep their cards elsewhere may never mark a nation's entry: its units just begin to move."""
    standing, tracks = evidence.standing, evidence.after.tracks
    reading = Reading(standing.position, standing.position)
    for journey in (journey for journey in evidence.journeys if journey.changed and isinstance(journey.origin, Space)):
        nation, position, card = journey.unit.nation, reading.position, evidence.episode.card
        if position.in_play(nation) or (card and card.enters == nation) or (tracks and nation in tracks.entered):
            continue
        if may_have_entered(standing, nation):
            entries = [card for card in CARDS.values() if card.enters == nation]
            position = resuming.with_events(resuming.with_nations(position, [nation]), entries, position.turn - 1)
            reading.position = with_units_of(position, standing.table)
            reading.assume(Assumption.NATION_ENTERED, journey.first, deed=journey)
    return reading


def carried(reading: Reading, evidence: Evidence) -> Standing:
    """How the game stands after the reading, to which it adds any warnings about markers."""
    standing, episode, after = evidence.standing, evidence.episode, with_entered(reading, evidence)
    judged = reading.judged
    position = resuming.without_events(reading.position, reading.guessed) if reading.guessed else reading.position
    if not judged:
        position = as_the_table_says(position, after)
    position, tracks = count_tracks(_with_cards(position, reading, evidence), reading, evidence)
    position = with_units_of(position, after)
    blame_neutrals(reading, evidence, position)
    position = with_boxes_checked(position, reading, evidence)
    position, standing = with_markers(position, reading, evidence)
    side, new_turn = reading.side, position.turn != standing.position.turn
    acting = {side} if side else set()
    action = reading.under_way.action if reading.under_way else None
    blind = acting if action and action.card and not episode.card else set()  # played a card that was not shown
    skipped = {s for s in SIDES if side and len(position.actions[s]) - len(standing.position.actions[s]) > (s is side)}
    unseen = skipped if judged else set(SIDES)  # had actions that were not read
    showing = standing.showing_cards - (blind & evidence.hidden) | (acting if episode.shows_card else set())
    for other in (one for one in SIDES if one not in showing and position.cards[one].discard):
        position = resuming.with_discards_unknown(position, other)
    unsure_rps = standing.unsure_rps | unseen | (acting if reading.unsure_rps else set())
    unannounced = side and not episode.side and side not in standing.holding
    ends_bare = episode.steps[-1].has(Done) and not (episode.card or episode.chart or after.tracks)
    return replace(
        standing,
        position=position,
        table=after,
        tracks=tracks,
        fresh=standing.fresh and not (side or episode.turn_end) and (judged or not episode.unordered),
        rolled=standing.rolled or bool(evidence.dice),
        turn_over=episode.last_of_turn or resuming.actions_are_over(position),
        counted=not episode.silent and (new_turn or (standing.counted and not unannounced)),
        said_done=episode.steps[-1].has(Done),
        bare=ends_bare and not standing.turns.shown if side else standing.bare,
        silent=episode.silent and not episode.steps[-1].has(Done),
        forgets_markers=not new_turn and forgets_markers(action, evidence),
        siege_dice=early_siege_dice(reading, evidence),
        last_card=reading.card if side else standing.last_card,
        showing_cards=frozenset(showing),
        unsure_events=standing.unsure_events | (blind | unseen) & evidence.hidden,
        unsure_rps=frozenset() if new_turn and judged else unsure_rps,
        guessed=standing.guessed.union(card for card in reading.guessed if card.starred),
    )


def as_the_table_says(position: Position, table: Table) -> Position:
    """Takes the turn and its actions from the table, after play that was not judged."""
    if table.turn > position.turn:
        position = resuming.at_start_of_turn(position, table.turn)
    actions = {}
    for side in SIDES:
        uses = dict(enumerate(position.actions[side], 1))
        uses |= {marker.number or 0: marker.use for marker in table.chart if marker.side is side}
        actions[side] = tuple(uses.get(number, Use.ONE_OP) for number in range(1, max(uses, default=0) + 1))
    return resuming.with_chart(position, actions)


def _with_cards(position: Position, reading: Reading, evidence: Evidence) -> Position:
    before, after = evidence.before, evidence.after
    if marked := sorted(after.events - before.events, key=lambda card: card.id):
        position = resuming.with_events(position, marked, position.turn - (not reading.side))
    for side in evidence.standing.holding:
        face_up = {card for card, pile in after.piles.items() if pile is Pile.FACE_UP and card.side is side}
        face_up -= evidence.standing.cards.spent.union(reading.lost_cards)  # a loser may forget to discard
        if face_up != position.cards[side].face_up:
            position = resuming.with_face_up(position, side, face_up)
    turks = any(journey.origin is Box.POOL and journey.unit.nation == "TU" for journey in evidence.journeys)
    if turks and (not reading.judged or may_have_entered(replace(evidence.standing, turn_over=True), "TU")):
        position = with_turkey(position)
    return with_decks(position, before.decks, after.decks)
