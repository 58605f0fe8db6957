"""Journeys that are each one order: SR, placing, flipping, rebuilding and removing."""

from collections.abc import Callable

from engine.audit.costs import Deciding
from engine.audit.journeys import DEAD, Journey
from engine.audit.propose.strays import knocked, step_lost
from engine.audit.reading import Evidence, Reading, arrange
from engine.facts.spaces import RESERVE, Space
from engine.model.codes import Code
from engine.model.orders import Flip, Order, Place, Rebuild, Redeploy, Remove
from engine.model.verdicts import Violation, fault
from engine.table.gestures import Box

_MISPLACED = (Code.WRONG_PHASE, Code.NO_ACTION, Code.NOT_OVERSTACKED, Code.UNIT_NOT_THERE, Code.NOT_ELIMINATED)
"""Refusals that say less than a plain account of what happened to the unit."""

MENDABLE = (Code.OVERSTACKED, Code.TOO_FEW_BESIEGERS)
"""Refusals that the next unit to come or go may put right."""


def _order_for(journey: Journey) -> Order | None:
    unit, origin, end = journey.unit, journey.origin, journey.end
    if not isinstance(end, Space):
        return Remove(unit, origin) if isinstance(origin, Space) else None
    if not isinstance(origin, Space):
        return Place(unit, end) if origin is Box.POOL else Rebuild(journey.face, end)
    if origin is end:
        return Flip(unit, end)
    return Redeploy(unit, origin, end) if journey.face is unit else None


def _unexplained(journey: Journey) -> Violation:
    spaces = [place for place in (journey.origin, journey.end) if isinstance(place, Space)]
    if journey.origin is DEAD or (journey.steps_lost < 0 and journey.origin is journey.end):
        rule, reason = "9.4.4", "units are rebuilt or restored only with RPs, in the Replacement Phase"
    elif journey.steps_lost > 0 and not journey.goal:
        return step_lost(journey)._replace(code=Code.UNEXPLAINED_CHANGE)
    elif journey.steps_lost > 0:
        rule, reason = "12.4.2", "no combat, event or attrition costs it a step"
    else:
        rule, reason = "8.1.3", "nothing that is played lets it"
    return fault(rule, Code.UNEXPLAINED_CHANGE, f"{journey}, but {reason}", spaces, [journey.unit])


def _as_replacement(journey: Journey, violation: Violation) -> Violation:
    """Says what the player did with his RPs, and how to take it back."""
    unit, end = journey.unit, journey.end
    if journey.origin is DEAD and isinstance(end, Space) and not journey.stops:  # it never left the map
        text = f"{unit} in {end} was flipped, but it is out of supply, and attrition takes it before RPs are spent"
        violation, remedy = fault("14.3.5", Code.ATTRITION_SKIPPED, text, [end], [unit]), "Eliminate it."
    elif violation.code is Code.GONE_FOR_GOOD:
        text = f"{unit.full} was rebuilt in {end}, but it is permanently eliminated"
        violation = fault(violation.rule, violation.code, text, violation.spaces, violation.units)
        remedy = "Take it off the map, and keep the RPs."
    elif violation.code is Code.TOO_FEW_RPS:
        remedy = "Put it back in the eliminated box." if journey.origin is DEAD else "Flip it back."
    else:
        return violation
    return violation._replace(message=f"{violation.message} {remedy}", brief=violation.message)


def read_single_orders(
    reading: Reading,
    evidence: Evidence,
    journeys: list[Journey],
    excuse: Callable[[Journey, Violation], bool] | None = None,
) -> None:
    """Has the engine carry out each journey's order. What it refuses is a fault, and is then taken as done."""
    ask = evidence.budget.ask
    orders = {journey: order for journey in journeys if (order := _order_for(journey))}
    done = arrange(
        evidence.budget, reading.position, list(orders), lambda position, journey: ask(position, orders[journey])
    )
    for journey, accepted in done:
        reading.accept(accepted)
        if journey.stops or journey.origin is not Box.POOL:  # a neutral's set-up needs no telling
            reading.deeds.append(_told(journey))
    for journey in [journey for journey in journeys if journey not in dict(done)]:
        order = orders.get(journey)
        outcome = ask(reading.position, order) if order else None
        reading.deeds.append(_told(journey))
        if outcome and not outcome.violations:
            reading.accept(outcome)
            continue
        violation = outcome.violations[0] if outcome else None
        reading.oddness += Deciding.LIKELIER_AN_SR * bool(violation and violation.rule == "9.3.1")
        if violation is None or violation.code in _MISPLACED or (journey.source and violation.rule == "9.3.1"):
            violation = _unexplained(journey)
        if reading.side and journey.unit.side is not reading.side and journey.source and journey.goal:
            violation = knocked(journey, journeys, reading.side)
        elif reading.side is None:
            violation = _as_replacement(journey, violation)
        if violation.code in MENDABLE and isinstance(order, Redeploy):
            reading.unmended(violation, journey.last, evidence.in_hand)
        elif not (excuse and excuse(journey, violation)):
            reading.blame(violation, journey.last)
            enemy = journey.unit.side is not (reading.side or journey.unit.side)
            goes_on = any(one.unit.side is reading.side and one.first > journey.last for one in evidence.changed)
            reading.oddness += Deciding.ENEMY_UNIT_BLAMED * (enemy and not goes_on)
            like_a_result = journey.source and (journey.goal or journey.steps_lost > 0)
            reading.oddness += Deciding.TURN_END_BLAMED * bool(like_a_result and reading.side is None)
        reading.orders += [order] if order else []
        reading.overrule(journey)


def _told(journey: Journey) -> str:
    if isinstance(journey.origin, Box) and isinstance(journey.end, Space):
        verb = "is rebuilt in" if journey.origin is DEAD else "joins" if journey.end is RESERVE else "enters at"
        return f"{journey.face} {verb} {journey.end}"
    return str(journey)
