"""Journeys that are each one order: SR, placing, flipping, rebuilding and removing."""

from collections.abc import Callable

from engine.facts.spaces import RESERVE, Space
from engine.game import Outcome
from engine.model.orders import Flip, Order, Place, Rebuild, Redeploy, Remove
from engine.model.position import Position
from engine.model.verdicts import Violation, fault
from importers.vassal.audit.journeys import DEAD, Journey, force
from importers.vassal.audit.reading import Evidence, Reading, arrange
from importers.vassal.module.things import Box

_MISPLACED = ("wrong-phase", "no-action", "not-overstacked", "unit-not-there", "not-eliminated")
"""Refusals that say less than a plain account of what happened to the unit."""


def order_for(journey: Journey) -> Order | None:
    unit, origin, end = journey.unit, journey.origin, journey.end
    if not isinstance(end, Space):
        return Remove(unit, origin) if isinstance(origin, Space) else None
    if not isinstance(origin, Space):
        return Place(unit, end) if origin is Box.UNENTERED else Rebuild(journey.face, end)
    if origin is end:
        return Flip(unit, end)
    return Redeploy(unit, origin, end) if journey.face is unit else None


def _unexplained(journey: Journey) -> Violation:
    spaces = [place for place in (journey.origin, journey.end) if isinstance(place, Space)]
    if journey.origin is DEAD or (journey.steps_lost < 0 and journey.origin is journey.end):
        rule, reason = "9.4.4", "units are rebuilt or restored only with RPs, in the Replacement Phase"
    elif journey.steps_lost > 0:
        rule, reason = "12.4.2", "no combat, event or attrition costs it a step"
    else:
        rule, reason = "8.1.3", "nothing that is played lets it"
    return fault(rule, "unexplained-change", f"{journey}, but {reason}", spaces, [journey.unit])


def read_deeds(
    reading: Reading,
    evidence: Evidence,
    journeys: list[Journey],
    excuse: Callable[[Journey, Violation], bool] | None = None,
) -> None:
    """Has the engine carry out each journey's order. What it refuses is a fault, and is then taken as done."""
    orders = [(journey, order) for journey in journeys if (order := order_for(journey))]

    def attempt(position: Position, pair: tuple[Journey, Order]) -> Outcome:
        return evidence.effort.ask(position, pair[1])

    arranged = arrange(reading.position, orders, attempt)
    for index, outcome in arranged.done:
        reading.accept(outcome)
        if orders[index][0].first > evidence.first or not isinstance(orders[index][1], Place) or outcome.log:
            reading.deeds.append(_told(orders[index][0]))
    refusals = {orders[index][0]: outcome.violations[0] for index, outcome in arranged.refused.items()}
    ordered = dict(orders)
    for journey in journeys:
        if journey in ordered and journey not in refusals:
            continue
        violation = refusals.get(journey)
        if (
            violation is None
            or violation.code in _MISPLACED
            or (journey.source and journey.goal and violation.rule == "9.3.1")
        ):
            violation = _unexplained(journey)
        if not (excuse and excuse(journey, violation)):
            reading.blame(violation, journey.last)
            reading.orders += [ordered[journey]] if journey in ordered else []
        reading.deeds.append(_told(journey))
        reading.position = reading.position.copy()
        force(reading.position, journey)
        if reading.position.action and isinstance(journey.end, Space):
            reading.action.unplaced = tuple(unit for unit in reading.action.unplaced if unit is not journey.unit)


def _told(journey: Journey) -> str:
    if isinstance(journey.origin, Box) and isinstance(journey.end, Space):
        verb = "is rebuilt in" if journey.origin is DEAD else "joins" if journey.end is RESERVE else "enters at"
        return f"{journey.face} {verb} {journey.end}"
    return str(journey)
