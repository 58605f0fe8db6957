"""From one episode to the next: the units are where the table has them, and the rules remember the rest."""

from dataclasses import replace

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP, SIDE_NAMES, SIDES
from engine.facts.spaces import Mask, Space, mask, spaces_in
from engine.facts.units import listed, without
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.position import Position
from engine.rules import overruling, resuming
from importers.audit.assumptions import Assumption
from importers.audit.reading import Evidence, Reading
from importers.audit.standing import Standing
from importers.table.gestures import Box, Done, Pile
from importers.table.table import Table


def with_units_of(position: Position, table: Table) -> Position:
    stacks = {place: stack for place, stack in table.units.items() if isinstance(place, Space)}
    dead = (table.units.get(box, ()) for box in (Box.ELIMINATED, Box.REMOVED))
    return overruling.with_board(position, stacks, next(dead), next(dead), table.beachhead or position.beachhead)


def entered_unmarked(evidence: Evidence) -> Reading:
    """Players who keep their cards elsewhere may never mark a nation's entry: its units just begin to move."""
    standing, tracks = evidence.standing, evidence.after.tracks
    reading = Reading(standing.position, standing.position)
    for journey in (journey for journey in evidence.journeys if journey.changed and isinstance(journey.origin, Space)):
        nation, position, card = journey.unit.nation, reading.position, evidence.episode.card
        if position.in_play(nation) or (card and card.enters == nation) or (tracks and nation in tracks.entered):
            continue
        if journey.unit.side in standing.unsure_events or nation == "TU":
            entries = [card for card in CARDS.values() if card.enters == nation]
            position = resuming.with_events(resuming.with_nations(position, [nation]), entries, position.turn - 1)
            reading.position = with_units_of(position, standing.table)
            reading.assume(Assumption.NATION_ENTERED, journey.first, deed=journey)
        else:
            reading.assume(Assumption.NEUTRAL_MOVED, journey.first, deed=journey)
    return reading


def carried(reading: Reading, evidence: Evidence) -> Standing:
    """Adds to the reading's warnings where the markers and the rules part."""
    standing, episode, after = evidence.standing, evidence.episode, evidence.after
    judged = all(one.violation.code is not Code.NOT_JUDGED for one in reading.findings)
    position = resuming.without_events(reading.position, reading.guessed) if reading.guessed else reading.position
    if not judged:
        position = _as_the_table_says(position, after)
    position = with_units_of(_with_cards_and_tracks(position, reading, evidence), after)
    if judged and not reading.owed:
        _check_markers(reading, evidence, position)
    position, unsure = _with_markers(position, reading, evidence, judged)
    side, new_turn = reading.side, position.turn != standing.position.turn
    blind = {side} if side and not episode.card and reading.under_way and reading.under_way.action.card else set()  # type: ignore[union-attr]
    skipped = {s for s in SIDES if len(position.actions[s]) - len(standing.position.actions[s]) > (s is side)}
    unseen = (skipped if side else set()) | (set() if judged else set(SIDES))
    showing = standing.showing_cards - (blind & evidence.hidden) | ({side} if side and episode.shows_card else set())
    for other in (one for one in SIDES if one not in showing and position.cards[one].discard):
        position = resuming.with_discards_unknown(position, other)
    unsure_rps = unseen | ({side} if side and reading.unsure_rps else set())
    return replace(
        standing,
        position=position,
        table=after,
        fresh=standing.fresh and not (reading.side or episode.turn_end) and (judged or not episode.unordered),
        rolled=standing.rolled or bool(evidence.dice),
        turn_over=episode.last_of_turn or resuming.actions_are_over(position),
        counted=not episode.silent
        and (new_turn or (standing.counted and not (side and not episode.side and side not in standing.holding))),
        said_done=episode.steps[-1].has(Done),
        silent=episode.silent and not episode.steps[-1].has(Done),
        last_card=reading.card if side else standing.last_card,
        showing_cards=frozenset(showing),
        unsure_control=unsure,
        unsure_forts=(standing.unsure_forts | reading.unsure_forts) & position.forts,
        unsure_trenches=_still_unsure(standing.unsure_trenches, evidence) | reading.unsure_trenches,
        unsure_events=standing.unsure_events | (blind | unseen) & evidence.hidden,
        unsure_rps=frozenset() if new_turn and judged else standing.unsure_rps | unsure_rps,
        guessed=standing.guessed.union(card for card in reading.guessed if card.starred),
    )


def _still_unsure(trenches: Mask, evidence: Evidence) -> Mask:
    before, after = evidence.before.trenches, evidence.after.trenches
    return trenches & ~mask(space for space in after if before.get(space) != after[space]) if trenches else 0


def _as_the_table_says(position: Position, table: Table) -> Position:
    """After play that was not judged."""
    if table.turn > position.turn:
        position = resuming.at_start_of_turn(position, table.turn)
    actions = {}
    for side in SIDES:
        uses = dict(enumerate(position.actions[side], 1)) | {
            c.number or 0: c.use for c in table.chart if c.side is side
        }
        actions[side] = tuple(uses.get(number, Use.ONE_OP) for number in range(1, max(uses, default=0) + 1))
    position = resuming.with_chart(position, actions)
    return resuming.with_vp(position, table.tracks.vp) if table.tracks else position


def _with_cards_and_tracks(position: Position, reading: Reading, evidence: Evidence) -> Position:
    before, after = evidence.before, evidence.after
    if marked := after.events - before.events:
        position = resuming.with_events(
            position, sorted(marked, key=lambda card: card.id), position.turn - (not reading.side)
        )
    for side in evidence.standing.holding:
        face_up = {card for card, pile in after.piles.items() if pile is Pile.FACE_UP and card.side is side}
        position = (
            resuming.with_face_up(position, side, face_up) if face_up != position.cards[side].face_up else position
        )
    if turks := {j.unit.nation for j in evidence.journeys if j.origin is Box.POOL and j.unit.nation == "TU"}:
        position = resuming.with_nations(position, turks)
    old, new = before.tracks, after.tracks
    if new is None or new == old:
        return position
    position = resuming.with_nations(position, new.entered)
    each, levels = (dict(zip((CP, AP), pair, strict=True)) for pair in (new.war_status, new.commitment))
    position = resuming.with_war_status(position, each, new.combined_war_status, levels)  # type: ignore[arg-type]
    moved = {side: now for i, (side, now) in enumerate(zip((CP, AP), new.mandates, strict=True)) if not old or old.mandates[i] != now}  # fmt: skip
    position = resuming.with_mandates(position, moved)
    if not evidence.episode.turn_end and reading.position.rp == evidence.standing.position.rp:  # put right by hand
        raised = {pool: count for pool, count in new.rp if count > dict(old.rp if old else ()).get(pool, 0)}
        position = resuming.with_rps(position, {pool: max(n, position.rp.get(pool, 0)) for pool, n in raised.items()})
    return position


def _check_markers(reading: Reading, evidence: Evidence, position: Position) -> None:
    """Markers that nothing explains are believed, since they may only put right what was forgotten earlier."""
    ruled, standing, before, after = reading.position, evidence.standing, evidence.before, evidence.after
    blamed = mask(space for fault in reading.faults for space in fault.violation.spaces)
    for space in spaces_in(after.destroyed & ~before.destroyed & ~ruled.destroyed & ~blamed & ~standing.unsure_forts):
        reading.assume(Assumption.FORT_UNEXPLAINED, evidence.last, space=space)
    excused = blamed | standing.unsure_trenches | standing.unsure_control | reading.unsure_control
    for space in spaces_in(mask((*before.trenches, *after.trenches)) & ~excused):
        if after.trenches.get(space) not in (before.trenches.get(space), ruled.trenches.get(space)):
            reading.assume(Assumption.TRENCH_UNEXPLAINED, evidence.last, space=space)
    gone = standing.position.removed
    for unit in () if reading.faults else without(without(ruled.removed, gone), without(position.removed, gone)):
        if unit in position.eliminated and not evidence.in_hand:
            reading.assume(Assumption.WRONG_BOX, evidence.last, unit=unit)


def _with_markers(position: Position, reading: Reading, evidence: Evidence, judged: bool) -> tuple[Position, Mask]:
    """A marker that a player has just turned is believed. Also returns the spaces whose control stays in doubt."""
    standing, before, after, taken = evidence.standing, evidence.before, evidence.after, evidence.taken
    destroyed = position.destroyed & ~(before.destroyed & ~after.destroyed) | after.destroyed
    if reading.owed:
        destroyed &= standing.position.destroyed | after.destroyed
    if destroyed != position.destroyed:
        position = overruling.with_destroyed(position, destroyed)
    ruled, earlier = position.cp_control, standing.position.cp_control
    position = overruling.with_control(position, taken, after.cp_control)
    occupied = position.cp_occupied | position.ap_occupied
    surprises = taken & (ruled ^ position.cp_control)
    unsure = standing.unsure_control & ~taken & ~(ruled ^ earlier) | reading.unsure_control | surprises
    if reading.faults or not judged:  # a move that was refused may have passed anywhere near
        far = [j for j in evidence.journeys if j.source and j.goal and j.goal not in j.source.lines]
        unsure |= mask(there for j in far for end in (j.source, j.goal) if end for there in end.lines) & ~taken
    elif not evidence.in_hand:
        last = evidence.episode.last_of_turn or resuming.actions_are_over(position)  # attrition may be marked early
        if (
            odd := surprises & ~standing.unsure_control & ~reading.unsure_control & ~standing.position.ana
        ) and not last:
            reading.assume(Assumption.CONTROL_UNEXPLAINED, evidence.last, spaces=listed(spaces_in(odd)))
        forgotten = (position.cp_control ^ earlier) & (position.cp_control ^ after.cp_control) & ~unsure
        for side in SIDES if after.tracks and forgotten else ():
            if spaces := forgotten & position.controlled(side):
                reading.assume(
                    Assumption.CONTROL_UNMARKED, evidence.last, side=SIDE_NAMES[side], spaces=listed(spaces_in(spaces))
                )
    changed = {
        space
        for space in (*before.trenches, *after.trenches)
        if before.trenches.get(space) != after.trenches.get(space)
    }
    changed |= {space for space in after.trenches if space.bit & unsure and after.tracks}
    if changed:
        position = overruling.with_trenches(
            position, {s: after.trenches.get(s) for s in sorted(changed, key=lambda s: s.id)}
        )
    return position, unsure & ~occupied & ~position.forts
