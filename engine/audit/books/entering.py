"""Units that enter the game by themselves, where there is no choice of place, and neutrals that have yet to enter."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engine.audit import overruling, resuming
from engine.audit.journeys import board_of
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts.scenarios import NEUTRALS
from engine.facts.sides import CP
from engine.facts.spaces import Space
from engine.facts.tables import NATION_NAMES, WAR_STATUS
from engine.facts.units import Unit, without
from engine.model.codes import Code
from engine.model.position import Position, Trench
from engine.model.verdicts import fault
from engine.table.gestures import Box, Entered, Gesture, Shift, Step
from engine.table.table import Table


def may_have_entered(standing: Standing, nation: str) -> bool:
    """Says whether play that the table does not show could have brought the nation into the war."""
    if nation != "TU":
        return NEUTRALS[nation].side in standing.unsure_events
    position, checked = standing.position, WAR_STATUS["first_checked_on_turn"]
    earned = CP in standing.unsure_events or position.war_status[CP] >= WAR_STATUS["limited_war"]
    due = position.turn + standing.turn_over > checked or not standing.counted
    return position.scenario.commitment_can_rise and earned and due


def with_turkey(position: Position) -> Position:
    """Brings Turkey in with its trenches, where its units have come and the count of war status has not said why."""
    if position.at_war("TU"):
        return position
    turkey = NEUTRALS["TU"]
    levels = {**turkey.trenches, **(turkey.historical_trenches if position.scenario.historical_rules else {})}
    dug = {space: Trench(CP, level) for space, level in levels.items() if space not in position.trenches}
    return overruling.with_trenches(resuming.with_nations(position, ["TU"]), dug)


def blame_neutrals(reading: Reading, evidence: Evidence, position: Position) -> None:
    """Blames each move of a unit whose nation is still neutral in the position, unless it goes to its set-up."""
    for journey in evidence.changed if reading.judged else ():
        unit, source = journey.unit, journey.source
        if source and not position.in_play(unit.nation):
            set_up = NEUTRALS[unit.nation].units
            if unit in set_up.get(source, ()) or not (journey.goal and journey.face in set_up.get(journey.goal, ())):
                text = f"{journey}, but {NATION_NAMES[unit.nation]} is still neutral"
                spaces = [space for space in (source, journey.goal) if space]
                reading.blame(fault("4.2.2", Code.NEUTRAL_UNIT, text, spaces, [unit]), journey.last)


def with_entered(reading: Reading, evidence: Evidence) -> Table:
    """Returns the table after the episode, with the units that the rules have placed and the tool has not."""
    table = evidence.after
    blamed = [unit for one in reading.faults for unit in one.violation.units]
    brought = list(without(tuple(_brought(reading, evidence)), blamed))
    if not brought:
        return table
    lying = Counter((unit, at) for at, stack in table.units.items() if isinstance(at, Space) for unit in stack)
    in_game = Counter(unit.full for stack in table.units.values() for unit in stack)
    arrived = board_of(reading.position) - board_of(reading.start if reading.side else evidence.standing.position)
    entered, unshown = [], Counter(table.unshown)
    for unit, place in (board_of(reading.position) - lying).elements():
        if arrived[unit, place] and unit in brought and in_game[unit.full] < unit.count:
            brought.remove(unit)
            in_game[unit.full] += 1
            unshown[unit, place] += 1
            entered.append(Entered(unit, place, nth=unshown[unit, place]))
    return table.after([Step(evidence.episode.steps[-1].when, tuple(entered))])


def _brought(reading: Reading, evidence: Evidence) -> Iterator[Unit]:
    """Yields the units that the episode brings into the game, less any that an event which is only guessed does."""
    action = reading.under_way.action if reading.under_way else None
    if action and reading.card and not reading.resumed:
        yield from (unit for stack in action.set_up.values() for unit in stack)
        yield from () if evidence.in_hand else action.unplaced
    elif evidence.episode.turn_end and reading.position.at_war("TU") and not evidence.standing.position.at_war("TU"):
        yield from (unit for stack in (*NEUTRALS["TU"].units.values(), NEUTRALS["TU"].reserve) for unit in stack)


def may_be_unshown(table: Table, steps: tuple[Step, ...], gesture: Gesture) -> bool:
    """Says whether the gesture makes it worth reading the open steps, for units that they have brought in."""
    if not (steps and isinstance(gesture, Shift)):
        return False
    if gesture.origin is Box.POOL:
        return not any(one.origin is Box.POOL for one in steps[-1].all(Shift))
    return table.fitted(gesture) is None


def noting_entries(steps: tuple[Step, ...], before: Table, read: tuple[Step, ...], after: Table) -> tuple[Step, ...]:
    """Adds to the last step of an episode the units that entered by themselves in it, so that later steps find them."""
    known = Counter(before.after(read).unshown)
    entries = tuple(
        Entered(*pair, nth=nth + 1)
        for pair, count in Counter(after.unshown).items()
        for nth in range(known[pair], count)
    )
    return tuple(replace(one, gestures=one.gestures + entries) if one.tick == read[-1].tick else one for one in steps)


def as_meant(table: Table, gesture: Gesture) -> tuple[Gesture, ...]:
    """A tool that drags from the pool a unit which has entered by itself only shows it, and may then move it."""
    if not (isinstance(gesture, Shift) and gesture.origin is Box.POOL and isinstance(gesture.end, Space)):
        return (gesture,)
    alike = [(unit, place) for unit, place in table.unshown if unit.full is gesture.unit.full]
    if there := [pair for pair in alike if pair[1] is gesture.end]:
        return (Entered(*there[0], shown=True),)
    if alike and table.fitted(gesture) is None:
        return Entered(*alike[0], shown=True), Shift(*alike[0], gesture.face, gesture.end)
    return (gesture,)
