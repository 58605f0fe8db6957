"""The end of the game goes by the referee's count. Play after it is a violation, if nothing unseen could put it off."""

from dataclasses import replace

from engine.audit import resuming
from engine.audit.assumptions import Assumption
from engine.audit.books import vp
from engine.audit.books.unseen_events import after_the_episode
from engine.audit.books.war_status import is_supposed
from engine.audit.journeys import Journey
from engine.audit.reading import Evidence, Reading
from engine.facts.sides import SIDE_NAMES, SIDES
from engine.facts.tables import WAR_STATUS
from engine.model.codes import Code
from engine.model.game_effects import GameEnded
from engine.model.position import Phase, Position, Result
from engine.model.verdicts import fault
from engine.rules.draft import Draft
from engine.rules.victory import automatic_victory
from engine.rules.war_status import raise_commitment
from engine.table.gestures import Turn


def outcome_in_words(position: Position) -> str:
    winner = next((side for side in SIDES if position.result is Result(side)), None)
    won = f"{SIDE_NAMES[winner]} have won" if winner else "it is a draw"
    return f"the game ended on turn {position.turn} with {position.vp} VP, and {won}"


def read_the_end(
    reading: Reading, evidence: Evidence, before: Position, spending: list[Journey], goes_on: bool
) -> None:
    """Reads a turn whose War Status Phase has ended the game. Where that is in doubt, the players may go on."""
    changes = vp.at_war_status(evidence.standing).changes + vp.control_changes(before, reading.position)
    total = before.vp + sum(one.points for one in changes)
    if (goes_on or spending) and not _is_certain(reading, evidence, before, total):
        reading.assume(Assumption.GAME_GOES_ON, evidence.first)
        draft = Draft(resuming.in_phase(resuming.with_vp(reading.position, total), Phase.REPLACEMENT))
        raise_commitment(draft)
        reading.position = draft.position
        for side in SIDES:
            reading.position = resuming.with_plenty_of_rps(reading.position, side)
        return
    effects = (effect for told in reading.told if not isinstance(told, str) for effect in told.effects)
    how = next((f" {effect.reason}" for effect in effects if isinstance(effect, GameEnded)), "")
    reading.deeds.append(f"the game ends{how}")
    if spending:
        _blame(reading, spending[0].first)


def _is_certain(reading: Reading, evidence: Evidence, before: Position, total: int) -> bool:
    """`total` is the VP before those that count only at the end of a game."""
    position, scenario, tracks = reading.position, before.scenario, evidence.after.tracks
    unseen = after_the_episode(reading, evidence, position)  # with the last actions, if they left no trace
    standing = replace(evidence.standing, tracks=replace(evidence.standing.tracks, unseen=unseen))
    if not (standing.counted or any(step.has(Turn) for step in evidence.episode.steps)):
        return False
    by_status = position.combined_war_status >= WAR_STATUS["armistice_at_combined"] or not automatic_victory(total)
    if position.turn >= scenario.last_turn or (by_status and not is_supposed(before, standing)):
        return True
    phase, winner = vp.at_war_status(standing), automatic_victory(total)
    margin = vp.margin_of(standing).plus(phase.doubtful, phase.unseen)
    totals = [total] if tracks and tracks.vp == total else [total - margin.below, total + margin.above]
    return winner is not None and all(automatic_victory(one) is winner for one in totals)


def read_after_the_end(position: Position, evidence: Evidence) -> Reading:
    """Markers and dice may still be played with, but a card or a unit may not."""
    episode, reading = evidence.episode, Reading(position, position, evidence.episode.side)
    if episode.side or evidence.changed:
        reading.title = "Play after the end of the game"
        _blame(reading, evidence.first if episode.side else evidence.changed[0].first)
    return reading


def _blame(reading: Reading, tick: int) -> None:
    position = reading.position
    if automatic_victory(position.vp) and position.turn < position.scenario.last_turn:
        rule = "5.2.1"
    else:
        rule = "16.2.1" if position.combined_war_status >= WAR_STATUS["armistice_at_combined"] else "5.1.1"
    reading.blame(fault(rule, Code.GAME_OVER, f"no more play is allowed: {outcome_in_words(position)}"), tick)
