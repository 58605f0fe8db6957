"""Judging one episode: the first reading that breaks no rule, or else the one that breaks fewest."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP, ENEMY, SIDE_NAMES, Side
from engine.facts.spaces import Space, spaces_in
from engine.facts.tables import ACTION_ROUNDS
from engine.model.orders import Use
from engine.model.position import Phase, Position
from engine.rules.events.playing import gives_ops
from importers.vassal.audit.actions import openings, read_action
from importers.vassal.audit.carrying import State, carried
from importers.vassal.audit.episodes import Episode
from importers.vassal.audit.journeys import DEAD, Journey, journeys_of
from importers.vassal.audit.operations import lean_control, marker_tick
from importers.vassal.audit.reading import Effort, Evidence, Exhausted, Finding, Reading
from importers.vassal.audit.signals import charted
from importers.vassal.audit.turn_end import read_mandates, read_turn_end
from importers.vassal.audit.unmarked import supposed_events
from importers.vassal.module.board import in_play, lay_units, marked_control
from importers.vassal.module.cards import ENTRIES
from importers.vassal.module.position import position_of
from importers.vassal.module.settings import Settings
from importers.vassal.module.things import Box, Marker, Sign

_TALLEST_STACK = 6
_MOST_CHANGED = 80


class Verdict(NamedTuple):
    episode: Episode
    reading: Reading
    state: State  # after it
    idle: bool = False  # nothing happened that is worth a line


def judge(state: State, episode: Episode, following: Episode | None, settings: Settings, effort: Effort) -> Verdict:
    scene = state.scene.copy()
    for step in episode.steps:
        scene.advance(step)
    after, _ = position_of(scene, settings)
    taken = marked_control(state.scene.all(Marker)) ^ marked_control(scene.all(Marker))
    journeys = journeys_of(state.scene, episode.steps)
    evidence = Evidence(
        episode, state.scene, journeys, state.board, after, taken, following is None, state.hidden, effort
    )
    position, notes = _with_neutrals(state, evidence)
    stirred = any(journey.changed for journey in journeys) or after.trenches != state.board.trenches
    idle = not (stirred or episode.side or episode.turn_end or episode.combat_cards)
    try:
        if idle:
            reading = _idle(position, evidence, following)
        elif episode.muddled:
            reading = _unjudged(
                position, evidence, "More than one action lies between the two saves, so none is judged."
            )
        elif _is_a_jumble(position, journeys):
            reading = _unjudged(position, evidence, "Too many units are moved or stacked here for this to be play.")
        else:
            reading = _with_unmarked_events(state._replace(position=position), evidence, following)
    except Exhausted:
        reading = _unjudged(position, evidence, "These steps could be read in too many ways, so they are not judged.")
    reading.warnings[:0] = notes
    return Verdict(
        episode, reading, carried(state, reading, evidence, scene)._replace(fresh=state.fresh and idle), idle
    )


def _is_a_jumble(position: Position, journeys: list[Journey]) -> bool:
    """As when a board is being set up. The search would also grow without bound."""
    ends = Counter(journey.goal for journey in journeys if journey.goal)
    tallest = max([*map(len, position.units.values()), *ends.values()], default=0)
    return tallest > _TALLEST_STACK or sum(journey.changed for journey in journeys) > _MOST_CHANGED


def _idle(position: Position, evidence: Evidence, following: Episode | None) -> Reading:
    reading = Reading(position, position)
    if position.phase is Phase.MANDATES and following and not following.turn_end:
        read_mandates(reading, evidence)
    return reading


def _unjudged(position: Position, evidence: Evidence, text: str) -> Reading:
    after, side = evidence.after, evidence.episode.side
    reading = Reading(position.copy(), position, side, f"Turn {position.turn}: play that is not judged", waiting=True)
    now = reading.position
    now.turn, now.vp, now.rp, now.actions, now.memo = after.turn, after.vp, after.rp, after.actions, after.memo
    now.phase, now.active = after.phase, after.active
    reading.skip("8.1.1", "not-judged", text, evidence.first)
    return reading


def _with_neutrals(state: State, evidence: Evidence) -> tuple[Position, list[Finding]]:
    """Players who keep their cards elsewhere may never mark a nation's entry: its units just begin to move."""
    reading = Reading(state.position.copy())
    position = reading.position
    for journey in evidence.journeys:
        unit, nation = journey.unit, journey.unit.nation
        if (
            not journey.changed
            or not isinstance(journey.origin, Space)
            or in_play(unit, position)
            or in_play(unit, evidence.after)
        ):
            continue
        if unit.side in state.hidden or nation == "TU":
            position.entered |= {nation}
            if nation in ENTRIES:
                position.events = {**position.events, CARDS[ENTRIES[nation]]: position.turn - 1}
            lay_units(state.scene, position)
            text = f"{journey}, so its nation is taken to be at war, though nothing marks its entry."
        else:
            text = f"{journey}, though its nation is still neutral. It is not in play, so this is not judged."
        reading.warn("4.2.2", "neutral-unit", text, journey.first)
    return position, reading.warnings


def _with_unmarked_events(state: State, evidence: Evidence, following: Episode | None) -> Reading:
    reading = _best(state, evidence, following)
    for card, supposed in supposed_events(state, evidence.episode, reading.faults):
        other = _best(supposed, evidence, following)
        if len(other.faults) < len(reading.faults):
            text = f"This is legal only if {card} has been played, which no card or marker in the file shows."
            other.warn(card.id, "event-not-shown", text, reading.faults[0].tick)
            return other
    return reading


def _best(state: State, evidence: Evidence, following: Episode | None) -> Reading:
    best: Reading | None = None
    for lean in (None, CP, AP):
        position = state.position.copy()
        if lean:
            lean_control(position, state.unsure, lean)
        unsure = state.unsure
        for reading in _readings(state._replace(position=position), evidence, following, lean):
            if not reading.faults:
                return reading
            unsure |= reading.unsure
            if best is None or (reading.unlikely, len(reading.faults)) < (best.unlikely, len(best.faults)):
                best = reading
        if not unsure:
            break
    assert best is not None
    return _begun_earlier(state, evidence, _past_the_turn_end(state, evidence, best))


def _readings(state: State, evidence: Evidence, following: Episode | None, lean: Side | None) -> Iterator[Reading]:
    episode, position = evidence.episode, state.position
    if episode.turn_end:
        new_turn = evidence.after.turn != evidence.before.turn or following is not None
        yield read_turn_end(position, evidence, state.fresh, new_turn)
        return
    due = side_due(position)
    if state.fresh and not episode.card and due not in state.hidden and episode.side in (None, due):
        yield from _uncharted_event(position, evidence, due, lean)
    resumable = state.fresh and not episode.announced and position.actions[ENEMY[due]]
    sides = [episode.side] if episode.side else [due, ENEMY[due]]
    starts = [(side, False) for side in sides]
    if resumable and episode.side is not due:
        under_way = _activated(state) or not episode.timeless
        starts.insert(
            0 if under_way and (episode.side or not _moved_first(evidence.journeys, due)) else 1, (ENEMY[due], True)
        )
    for side, resumed in starts:
        if episode.side is None and side is not due and not resumed and episode.timeless and position.actions[CP]:
            continue
        for opening in openings(position, evidence, side, resumed):
            for reading in read_action(position, evidence, opening, lean):
                if side is not due and not resumed:
                    text = f"The file shows no action of {SIDE_NAMES[due]} before this one of {SIDE_NAMES[side]}."
                    reading.warn("8.1.2", "out-of-turn", text, evidence.first)
                yield reading


def _uncharted_event(position: Position, evidence: Evidence, side: Side, lean: Side | None) -> Iterator[Reading]:
    """The file may begin inside an event that gives OPS, whose marker is not yet on the action chart."""
    if Use.EVENT not in position.actions[side]:
        begun = position.copy()
        begun.actions = {**position.actions, side: (*position.actions[side], Use.EVENT)}
        for opening in openings(begun, evidence, side, resumed=True):
            if opening.card and not opening.stands_in and gives_ops(position, opening.card):
                yield from read_action(begun, evidence, opening, lean)


def side_due(position: Position) -> Side:
    if position.phase is Phase.ACTION and position.active:
        return position.active
    central, allied = (len(position.actions[side]) for side in (CP, AP))
    return CP if central <= allied or allied >= ACTION_ROUNDS else AP


def _moved_first(journeys: list[Journey], side: Side) -> bool:
    first = next((journey for journey in journeys if journey.changed), None)
    return first is not None and first.unit.side is side and first.steps_lost == 0


def _activated(state: State, *signs: Sign) -> bool:
    return any(marker.sign in (signs or (Sign.MOVE, Sign.ATTACK)) for marker in state.scene.all(Marker))


def _past_the_turn_end(state: State, evidence: Evidence, reading: Reading) -> Reading:
    """Two saves about a turn's last action may hold its attrition, sieges and replacements too, in no order."""
    if not evidence.episode.timeless or evidence.episode.turn_end or len(reading.position.actions[AP]) < ACTION_ROUNDS:
        return reading
    before, after = evidence.before, evidence.after
    gone_or_mended = any(j.changed and (DEAD in (j.origin, j.end) or j.steps_lost < 0) for j in evidence.journeys)
    if not gone_or_mended and before.destroyed == after.destroyed and before.trenches == after.trenches:
        return reading
    text = "The last action of the turn does not explain the later save, but the end of the turn may. Send a log."
    return _unjudged(state.position, evidence, text)


def _begun_earlier(state: State, evidence: Evidence, reading: Reading) -> Reading:
    """A log that opens unannounced may hold the second half of an event or a combat, whose first cannot be known."""
    episode, position = evidence.episode, state.position
    changed = [journey for journey in evidence.journeys if journey.changed]
    arrivals = any(journey.origin is Box.UNENTERED for journey in changed)
    charted_late = bool(changed) and any(charted(step) for step in episode.steps if step.number > changed[0].first)
    card_played_earlier = arrivals and episode.side not in state.hidden
    unannounced = not episode.card and (not episode.marker or charted_late or card_played_earlier)
    if not state.fresh or not unannounced or episode.turn_end:
        return reading
    if episode.timeless and not _activated(state, Sign.ATTACK):
        return reading
    fallen = spaces_in(evidence.after.destroyed & ~evidence.before.destroyed)
    results = [journey.first for journey in changed] + [marker_tick(evidence, Sign.DESTROYED, one) for one in fallen]
    opening_dice = [roll for roll in evidence.dice if all(roll.tick < tick for tick in results)]

    def combat_like(journey: Journey) -> bool:
        source, goal = journey.source, journey.goal
        return not (source and goal) or goal in source.lines or any(goal in way.lines for way in source.lines)

    due = side_due(position)
    in_event = arrivals or (position.actions[ENEMY[due]][-1:] == (Use.EVENT,) and episode.side is not due)
    in_combat = (episode.side is None or charted_late) and all(map(combat_like, changed))
    may_flank = sum(marker.sign is Sign.ATTACK for marker in state.scene.all(Marker)) > 1
    if len(opening_dice) >= 2 + may_flank or not (in_event or in_combat):
        return reading
    text = "These steps seem to finish something that began before this file. Send the log before it too."
    return _unjudged(position, evidence, text)
