"""From one episode to the next: the units are where the board has them, and the rules remember the rest."""

from typing import NamedTuple

from engine.facts.cards import HIGH_SEAS_FLEET, Commitment
from engine.facts.scenarios import Option
from engine.facts.sides import CP, SIDE_NAMES, SIDES, Side
from engine.facts.spaces import Mask, mask, spaces_in
from engine.facts.units import listed, without
from engine.model.position import Position
from engine.rules.control import reconcile
from importers.vassal.audit.reading import Evidence, Reading
from importers.vassal.module.board import lay_units, marked_control
from importers.vassal.module.cards import keeps_cards
from importers.vassal.module.position import position_of
from importers.vassal.module.scene import Scene
from importers.vassal.module.settings import Settings
from importers.vassal.module.things import Marker

TEAMS = frozenset({Option.AP_TEAM, Option.CP_TEAM})
_LEVELS = list(Commitment)


class State(NamedTuple):
    position: Position  # by the rules
    scene: Scene
    board: Position  # by the markers
    hidden: frozenset[Side]
    unsure: Mask = 0
    fresh: bool = True  # nothing has been read yet, so an action may be under way


def _without_hands(position: Position, board: Position) -> None:
    """No verdict may depend on a hand, or it could give one away."""
    position.cards = {side: piles._replace(hand=None, hand_size=None) for side, piles in board.cards.items()}


def first_state(scene: Scene, settings: Settings) -> State:
    board, _ = position_of(scene, settings)
    position = board.copy()
    _without_hands(position, board)
    hidden = frozenset(side for side in SIDES if not keeps_cards(scene, side))
    if position.options & TEAMS:  # a log names no seats
        position.options = position.options - TEAMS | {Option.EIGHT_CARD_HAND}
    if hidden and settings.options is None:
        position.options |= {Option.OPTIONAL_CARDS, Option.EIGHT_CARD_HAND}
    if position.events.get(HIGH_SEAS_FLEET, 0) >= position.turn and position.actions[CP][-1:] == ("event",):
        position.memo = position.memo._replace(high_seas_fleet_pending=True)
    return State(position, scene, board, hidden)


def carried(state: State, reading: Reading, evidence: Evidence, scene: Scene) -> State:
    """Adds to the reading's warnings where the markers and the rules part."""
    position, before, after = reading.position.copy(), evidence.before, evidence.after
    ruled = reading.position
    position.events = {
        **dict.fromkeys(after.events.keys() - before.events.keys(), position.turn),
        **position.events,
    }
    position.entered |= after.entered
    position.war_status = {side: max(position.war_status[side], after.war_status[side]) for side in SIDES}
    position.combined_war_status = max(position.combined_war_status, after.combined_war_status)
    position.commitment = {s: max(position.commitment[s], after.commitment[s], key=_LEVELS.index) for s in SIDES}
    position.mandates = {
        side: after.mandates[side] if after.mandates[side] != before.mandates[side] else position.mandates[side]
        for side in SIDES
    }
    if reading.side and ruled.rp == state.position.rp:  # a correction of the track, or a bonus put on it by hand
        raised = {pool: count for pool, count in after.rp.items() if count > before.rp.get(pool, 0)}
        position.rp = {**position.rp, **{pool: max(n, position.rp.get(pool, 0)) for pool, n in raised.items()}}
    if after.beachhead is not before.beachhead:
        position.beachhead = after.beachhead
    _without_hands(position, after)
    lay_units(scene, position)
    if not reading.faults and not reading.waiting:
        _boxes(reading, evidence, state.position, position)
    if not reading.waiting:
        _markers(reading, evidence)
    position.destroyed = position.destroyed & ~(before.destroyed & ~after.destroyed) | after.destroyed
    if reading.waiting:
        position.destroyed &= state.position.destroyed | after.destroyed
    unsure = _control(state, reading, evidence, position, scene)
    trenches = dict(position.trenches)
    for space in {*before.trenches, *after.trenches}:
        if before.trenches.get(space) != after.trenches.get(space) or space.bit & unsure:
            trenches.pop(space, None)
            trenches |= {space: after.trenches[space]} if space in after.trenches else {}
    position.trenches = trenches
    hidden = frozenset(side for side in state.hidden if not keeps_cards(scene, side))
    return State(position, scene, after, hidden, unsure, fresh=False)


def _boxes(reading: Reading, evidence: Evidence, before: Position, position: Position) -> None:
    for unit in without(without(reading.position.removed, before.removed), without(position.removed, before.removed)):
        if unit in position.eliminated:
            text = f"{unit} is gone for good, and belongs with the permanently eliminated units."
            reading.warn("12.4.7", "wrong-box", text, evidence.last)


def _markers(reading: Reading, evidence: Evidence) -> None:
    """Markers that nothing explains are believed, since they may only put right what was forgotten earlier."""
    ruled, before, after = reading.position, evidence.before, evidence.after
    blamed = mask(space for finding in reading.faults for space in finding.violation.spaces)
    for space in spaces_in(after.destroyed & ~before.destroyed & ~ruled.destroyed & ~blamed):
        text = f"The fort in {space} is marked destroyed, though nothing shown destroys it."
        reading.warn("15.1.9", "marker-unexplained", text, evidence.last)
    for space in spaces_in(mask((*before.trenches, *after.trenches)) & ~blamed):
        if after.trenches.get(space) not in (before.trenches.get(space), ruled.trenches.get(space)):
            text = f"The trench in {space} is changed, though nothing shown changes it."
            reading.warn("11.2.1", "marker-unexplained", text, evidence.last)


def _control(state: State, reading: Reading, evidence: Evidence, position: Position, scene: Scene) -> Mask:
    """A marker that a player has just turned is believed. Returns the spaces whose control stays in doubt."""
    marked, ruled = marked_control(scene.all(Marker)), position.cp_control
    position.cp_control = ruled & ~evidence.taken | marked & evidence.taken
    reconcile(position, position.besieged)
    occupied = position.cp_occupied | position.ap_occupied
    surprises = evidence.taken & (ruled ^ position.cp_control) & ~occupied
    unsure = state.unsure & ~evidence.taken & ~(ruled ^ state.position.cp_control) | reading.unsure | surprises
    if not reading.faults:
        if unexplained := surprises & ~state.unsure & ~reading.unsure & ~state.position.ana:
            text = f"Control of {listed(spaces_in(unexplained))} is changed, though nothing shown takes it."
            reading.warn("11.1.14", "control-unexplained", text, evidence.last)
        forgotten = (position.cp_control ^ state.position.cp_control) & (position.cp_control ^ marked) & ~unsure
        for side in SIDES:
            if spaces := forgotten & position.controlled(side):
                text = f"No marker shows that {SIDE_NAMES[side]} have taken {listed(spaces_in(spaces))}."
                reading.warn("11.1.14", "control-unmarked", text, evidence.last)
    elif reading.side:  # a move that was refused may have passed anywhere near
        stirred = (j for j in evidence.journeys if j.source and j.goal and j.goal not in j.source.lines)
        unsure |= (
            mask(space for journey in stirred for end in (journey.source, journey.goal) if end for space in end.lines)
            & ~evidence.taken
        )
    return unsure & ~occupied & ~position.forts
