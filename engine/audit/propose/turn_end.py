"""Reading the end of a turn: attrition, sieges, war status, replacements, the draw and the next mandates."""

from engine.audit import overruling, resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.debts import has_gone_on
from engine.audit.books.ending import read_the_end
from engine.audit.books.mandates import read_mandates
from engine.audit.books.turns import turn_begun
from engine.audit.certainty import doubts_of_attrition
from engine.audit.journeys import DEAD, Journey, rebased
from engine.audit.owed import Debt, Owed
from engine.audit.propose.sieges import read_sieges
from engine.audit.propose.single_orders import read_single_orders
from engine.audit.reading import Evidence, Reading
from engine.facts.sides import AP, CP, SIDES, Side
from engine.facts.spaces import Mask, Space
from engine.facts.units import listed
from engine.game import Status
from engine.model.codes import Code
from engine.model.orders import Draw, End, Rebuild
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation, fault
from engine.table.gestures import Box, Turn


def read_turn_end(position: Position, evidence: Evidence) -> Reading:
    """Where a file begins after the last action, some of this may have been done before it."""
    standing, draft = evidence.standing, resuming.after_the_actions(position)
    reading = Reading(draft.position, draft.position, title=f"The end of turn {position.turn}", told=[draft])
    journeys = rebased(evidence.journeys, position, draft.position, evidence.first)
    lost = [j.unit for j in journeys if j.origin is DEAD and j.first and j.end is DEAD]
    reading.deeds += [f"attrition takes {listed(lost)}"] if lost and position.units != draft.position.units else []
    changed = [journey for journey in journeys if journey.changed]
    spared = [j for j in changed if j.origin is DEAD and not j.stops and j.face is j.unit]
    spending = [j for j in changed if j not in spared and not (j.origin is Box.POOL and j.unit.nation == "TU")]
    turned_at = next((step.tick for step in evidence.episode.steps if step.has(Turn)), None)
    new_turn = turned_at is not None or not evidence.unfinished
    if at_best := _at_best(position, standing.unsure_control):
        reading.unsure_control = at_best[CP].cp_control ^ at_best[AP].cp_control
    for journey in spared:
        if at_best and isinstance(journey.end, Space) and journey.unit in at_best[journey.unit.side].stack(journey.end):
            reading.overrule(journey)
            continue
        moved_on = has_gone_on(evidence, reading.start.besieged.bit_count())
        _spared(reading, evidence, journey, moved_on, not doubts_of_attrition(evidence, bool(turned_at)))
    if reading.position.phase is Phase.SIEGE:
        read_sieges(reading, evidence, turned_at)
        _war_status(reading, evidence, position)
    if reading.position.phase is Phase.OVER:
        read_the_end(reading, evidence, position, spending, new_turn)
    for side in (AP, CP) if reading.position.phase is Phase.REPLACEMENT else ():
        reading.position = resuming.in_phase(reading.position, Phase.REPLACEMENT, side)
        _replacements(reading, evidence, [journey for journey in spending if journey.unit.side is side], side)
        if new_turn or (side is AP and any(journey.unit.side is CP for journey in spending)):
            reading.accept(evidence.budget.ask(reading.position, End()))
        elif side is AP:
            break
    if new_turn and reading.position.phase is not Phase.OVER:
        _next_turn(reading, evidence, position.turn + 1, turned_at)
    return reading


def _at_best(position: Position, unsure: Mask) -> dict[Side, Position]:
    """For each side, what attrition leaves if it holds all the spaces whose control was never marked."""
    hopes = {side: overruling.with_control_for(position, unsure, side) for side in SIDES if unsure}
    return {side: resuming.after_the_actions(hope).position for side, hope in hopes.items()}


def _spared(reading: Reading, evidence: Evidence, journey: Journey, moved_on: bool, certain: bool) -> None:
    space = journey.end
    assert isinstance(space, Space)
    if moved_on and certain:
        text = f"{journey.unit} in {space} is out of supply, and attrition should have eliminated it"
        reading.blame(fault("14.3.5", Code.ATTRITION_SKIPPED, text, [space], [journey.unit]), evidence.first)
    else:
        late = Assumption.ATTRITION_IN_DOUBT if moved_on else Assumption.ATTRITION_LATE
        reading.assume(late, evidence.first, unit=journey.unit, space=space)
        text = reading.findings[-1].violation.message
        reading.owed.append(Owed(Debt.ELIMINATION, journey.unit.side, text, (journey.unit,), (space,)))
    reading.overrule(journey)


def _war_status(reading: Reading, evidence: Evidence, before: Position) -> None:
    if reading.position.phase is Phase.SIEGE:
        outcome = evidence.budget.ask(reading.position, End())
        reading.position = outcome.position
        reading.told.append(outcome)
    if evidence.standing.fresh:  # the tracks may already show the turn's bonuses and cuts
        highest = {pool: max(count, reading.position.rp.get(pool, 0)) for pool, count in before.rp.items()}
        reading.position = resuming.with_rps(reading.position, highest)
    if not reading.orders:
        reading.start = reading.position


def _replacements(reading: Reading, evidence: Evidence, journeys: list[Journey], side: Side) -> None:
    standing = evidence.standing
    unsure = side in standing.unsure_rps or (side in evidence.hidden and not (standing.turn_over and standing.counted))

    def excuse(journey: Journey, violation: Violation) -> bool:
        if (
            journey.origin is DEAD
            and evidence.in_hand
            and journey.last == evidence.last
            and isinstance(journey.end, Space)
        ):
            reduced = Rebuild(journey.face.reduced, journey.end)  # it may be about to be flipped
            if not journey.face.is_reduced and not evidence.budget.ask(reading.position, reduced).violations:
                advice = "Flip it, or put it back in the eliminated box."
                violation = violation._replace(message=f"{violation.brief or violation.message} {advice}")
                reading.assume(Assumption.STILL_TO_MEND, journey.last, violation.rule, why=violation.message)
                reading.owed.append(Owed.mending(side, violation))
                return True
        if violation.code is Code.TOO_FEW_RPS and unsure:
            reading.assume(Assumption.RPS_ELSEWHERE, journey.last, unit=journey.face)
        return violation.code is Code.TOO_FEW_RPS and unsure

    read_single_orders(reading, evidence, sorted(journeys, key=lambda journey: journey.origin is Box.POOL), excuse)


def _next_turn(reading: Reading, evidence: Evidence, turn: int, turned_at: int | None) -> None:
    for side in SIDES:
        outcome = evidence.budget.ask(reading.position, Draw(side, (), None))
        if outcome.status is Status.LEGAL:
            reading.accept(outcome, told=False)
    begun = turn_begun(evidence, turn)
    if begun != turn:
        reading.assume(Assumption.TURN_MARKER, evidence.last, shown=begun, due=turn)
    reading.position = resuming.at_start_of_turn(reading.position, begun)
    dice = tuple(die for die in evidence.dice if die not in reading.dice_used)
    if not evidence.unfinished or sum(die.tick > (turned_at or 0) for die in dice) > 1:
        late = [die for die in dice if turned_at and die.tick > turned_at]
        sieges = evidence.standing.position.besieged  # so an earlier die may have been for one of them
        read_mandates(reading, evidence, late if late[1:] else dice, binding=bool(late[1:]) or not sieges)
        spare = late[sieges.bit_count() : -2]
        if spare[1:] and not (evidence.hidden or evidence.standing.fresh):  # the mandates are rolled again
            words = f"a {listed(die.value for die in spare)} were"
            reading.assume(Assumption.DICE_UNUSED, spare[0].tick, dice=words, them="them")
