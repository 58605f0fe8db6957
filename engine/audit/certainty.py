"""A fault is told as one only if nothing unseen could excuse it. The doubts are named here, and `ruling` decides."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from enum import Enum

from engine.audit.assumptions import Assumption, Kind
from engine.audit.budget import Limit
from engine.audit.combat.neighbourhood import REACH_OF_A_COMBAT
from engine.audit.divide.episodes import Episode
from engine.audit.journeys import DEAD
from engine.audit.mid_action import may_have_begun_earlier, opens_with_results
from engine.audit.reading import SHORTAGES, Evidence, Finding, Reading, finding
from engine.audit.resuming import actions_are_over
from engine.audit.standing import Standing
from engine.facts.sides import SIDES
from engine.facts.spaces import Space, mask
from engine.model.codes import Code
from engine.model.orders import Attack
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation
from engine.table.differences import distance
from engine.table.gestures import Die

_TALLEST_STACK = 6
_MOST_CHANGED = 80
_DICE_OF_AN_ATTACK = 3
_BY_THE_TURN = (Code.NEUTRAL_UNIT, Code.NEUTRAL_SPACE, Code.DESERT_IN_SUMMER, Code.GAME_OVER, Code.UNEXPLAINED_CHANGE)
_RULES_BY_THE_TURN = ("9.4", "9.5", "12.4.2", "14.3.5", "15.1.12", "15.3", "17.")
_AT_A_FORT = (Code.TOO_FEW_BESIEGERS, Code.PAST_A_FORT)


class Doubt(Enum):
    """Each names something that the audit has not seen, or has not tried."""

    MID_ACTION = "The log may open in the middle of an action, whose beginning it does not show."
    TWO_BOARDS = "More than one action may lie between the two boards."
    NO_PLAY = "So much is moved or stacked that a board may be being set up."
    CUT_SHORT = "The search was cut short, and what it left out might have been legal."
    SENSELESS = "So much has broken the rules that the search has stopped."
    UNDIVIDED = "Nothing shows where the actions end, so the turn, the events and control are only guessed."
    TURN_GUESSED = "No card or Turn marker is shown, so the turn and its events are only guessed."
    DICE_UNDIVIDED = "Nothing shows where the action ends, so its dice and losses may be those of several."
    TABLE_LOST = "The table is no longer known to be the one that the players see."


_PASSED_OVER_AS = {
    Doubt.MID_ACTION: Assumption.BEGUN_EARLIER,
    Doubt.TWO_BOARDS: Assumption.SEVERAL_ACTIONS,
    Doubt.NO_PLAY: Assumption.JUMBLE,
    Doubt.CUT_SHORT: Assumption.TOO_HARD,
    Doubt.SENSELESS: Assumption.SENSELESS,
}


def ruling(reading: Reading, doubts: Collection[Doubt], position: Position, tick: int) -> Reading:
    """Returns what may be told of the reading, whose episode begins at this position and tick.

    Most doubts have the whole episode passed over. The last four leave its account, and only soften its faults.
    """
    for doubt, assumption in _PASSED_OVER_AS.items():
        if doubt in doubts:
            title = f"Turn {position.turn}: play that is not judged"
            return Reading(position, position, reading.side, title, findings=[finding(assumption, tick)])
    return replace(reading, findings=[_softened(one, doubts) for one in reading.findings]) if doubts else reading


def _softened(found: Finding, doubts: Collection[Doubt]) -> Finding:
    if found.kind is not Kind.VIOLATION:
        return found
    violation = found.violation
    undivided = Doubt.UNDIVIDED in doubts and violation.code is not Code.OVERSTACKED  # which depends on no guess
    undivided |= Doubt.DICE_UNDIVIDED in doubts and violation.rule.startswith(("12.", "15."))
    by_turn = violation.code in _BY_THE_TURN or violation.rule.startswith(_RULES_BY_THE_TURN)
    if undivided or (Doubt.TURN_GUESSED in doubts and by_turn):
        assumption = Assumption.UNDIVIDED if undivided else Assumption.TURN_GUESSED
        unsure = finding(assumption, found.tick, violation.rule, why=violation.message)
        return unsure._replace(violation=unsure.violation._replace(spaces=violation.spaces))
    return found._replace(kind=Kind.WARNING) if Doubt.TABLE_LOST in doubts else found


def _raised(doubts: dict[Doubt, object]) -> tuple[Doubt, ...]:
    return tuple(doubt for doubt, holds in doubts.items() if holds)


def doubts_before_reading(position: Position, evidence: Evidence) -> tuple[Doubt, ...]:
    """Returns the doubts under which no reading could be believed, not even a legal one."""
    if evidence.episode.several:
        return (Doubt.TWO_BOARDS,)
    on_map = [stack for place, stack in evidence.after.units.items() if isinstance(place, Space) and place.lines]
    tallest = max(map(len, (*on_map, *position.units.values())), default=0)
    if tallest > _TALLEST_STACK or len(evidence.changed) > _MOST_CHANGED:
        return (Doubt.NO_PLAY,)
    return _raised({Doubt.MID_ACTION: opens_with_results(position, evidence)})


def doubts_of_faults(position: Position, evidence: Evidence, best: Reading) -> tuple[Doubt, ...]:
    """Returns the reasons why the faults of an episode's best reading may be none."""
    if not best.faults:
        return ()
    return _raised(
        {
            Doubt.MID_ACTION: may_have_begun_earlier(position, evidence, best),
            Doubt.TWO_BOARDS: _may_be_several(evidence, best),
            Doubt.CUT_SHORT: _may_be_excused(best, evidence.budget.reached),
        }
    )


def doubts_of_attrition(evidence: Evidence, turn_marked: bool) -> tuple[Doubt, ...]:
    """Returns the reasons why attrition may not have been due, in which case a unit that outlives it is a doubt.

    A log that opens with the chart full is believed, unless it goes on to mark what earlier play has done.
    """
    standing, marked = evidence.standing, evidence.taken or evidence.before.destroyed != evidence.after.destroyed
    earlier = standing.fresh and (marked or evidence.episode.unordered or not (standing.turn_over and turn_marked))
    return _raised({Doubt.MID_ACTION: earlier, Doubt.UNDIVIDED: not (standing.counted or turn_marked)})


def doubts_of_division(
    standing: Standing, faults: int, reached: Collection[Limit], forced: bool, hurried: bool
) -> tuple[Doubt, ...]:
    """Says whether the best that a search for an episode's end found may be two actions in one, or half of one.

    `forced` means that the end is not the announced one, and still leaves a fault. `hurried` means a short search.
    """
    plainly_one_action = not hurried and standing.holding == frozenset(SIDES)
    suspect = forced or faults > plainly_one_action
    return _raised({Doubt.CUT_SHORT: reached and suspect})


def doubts_of_the_game(before: Standing, episode: Episode, goes_on: bool, lost: bool) -> tuple[Doubt, ...]:
    """Returns the doubts that the other play leaves on an episode. `goes_on` means that more steps follow it."""
    dice = sum(step.has(Die) for step in episode.steps)
    turn_shown = before.table.reports_turn and before.table.turn >= before.position.turn
    several = goes_on or dice > _DICE_OF_AN_ATTACK or before.position.phase is Phase.MANDATES
    return _raised(
        {
            Doubt.UNDIVIDED: episode.silent and before.silent,
            Doubt.TURN_GUESSED: before.bare and not (turn_shown or episode.card),
            Doubt.DICE_UNDIVIDED: episode.silent and dice and several,
            Doubt.TABLE_LOST: lost,
        }
    )


def _may_be_excused(reading: Reading, reached: Iterable[Limit]) -> bool:
    """Says whether each fault is of a kind that some candidate which was left out could do away with."""
    return all(any(_bears_on(limit, one.violation, reading) for limit in reached) for one in reading.faults)


def _bears_on(limit: Limit, fault: Violation, reading: Reading) -> bool:
    in_combat = fault.rule.startswith("12.") or fault.code is Code.UNEXPLAINED_CHANGE
    match limit:
        case Limit.TELLINGS if fault.code is Code.TOO_FEW_RPS:
            return False  # the steps cost the same, whichever of two alike corps took them
        case Limit.TELLINGS:
            return fault.code in SHORTAGES or not fault.units or not all(unit.army for unit in fault.units)
        case Limit.DEAD_ENDS:  # the order of the moves matters where one of them lays a siege for another to pass
            return fault.code in _AT_A_FORT and bool(mask(fault.spaces) & reading.position.besieged)
        case Limit.MENDED:
            return False  # one other telling or unseen change does not mend so many
        case Limit.AMBIGUOUS:
            return True
        case Limit.AGENDAS | Limit.AGENDAS_BETWEEN_BOARDS if _stands_alone(fault, reading):
            return False
    return in_combat and fault.code is not Code.LOSS_WITHOUT_COMBAT  # no enemy is near enough for any attack


def _stands_alone(fault: Violation, reading: Reading) -> bool:
    """Says whether the action's other attacks are all legal, and too far off for their order to bear on this one."""
    targets = [order.target for order in reading.orders if isinstance(order, Attack)]
    gaps = [distance(target, space) for target in targets for space in fault.spaces if target not in fault.spaces]
    return len(reading.faults) == 1 and bool(fault.spaces) and all(gap > REACH_OF_A_COMBAT for gap in gaps)


def _may_be_several(evidence: Evidence, reading: Reading) -> bool:
    """Says whether two boards that no one action explains could have the turn's end, or another action, between."""
    changed = evidence.changed
    if not evidence.episode.unordered:
        return False
    if evidence.episode.turn_end:
        return not evidence.standing.turn_over or any(j.source and j.goal for j in changed)
    if actions_are_over(reading.position):
        before, after = evidence.before, evidence.after
        marks = before.destroyed != after.destroyed or before.trenches != after.trenches
        return marks or any(DEAD in (j.origin, j.end) or j.steps_lost < 0 for j in changed)
    moving = {j.unit.side for j in changed if isinstance(j.end, Space) and j.end is not j.origin}
    return len(moving) > 1 and not evidence.episode.side
