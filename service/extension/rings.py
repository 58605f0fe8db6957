"""The marks that a verdict puts on the map. Each says on hover what is wrong there."""

from engine.audit.assumptions import Kind
from engine.audit.owed import Debt
from engine.audit.report import Report
from engine.facts.units import Stack, listed
from engine.model.verdicts import Violation
from service.extension.signs import MapMark, Shape, marks_at
from service.wording.debts import debt_text

_DEBTS = {
    Debt.ROLL: "roll",
    Debt.LOSSES: "losses",
    Debt.RETREAT: "retreat here",
    Debt.PLACEMENT: "place here",
    Debt.MENDING: "to mend",
    Debt.ELIMINATION: "eliminate",
    Debt.FORT: "mark destroyed",
}
_CHOICES = {Debt.RETREAT: "retreat to a dashed ring", Debt.PLACEMENT: "place in a dashed ring"}
_MOST_LABELLED = 3  # of more rings to choose among, one is labelled for all


def faults_of_this_turn(report: Report) -> list[Violation]:
    """Returns the faults of the open play, less those of an action whose turn is over."""
    past = (one for one in report.actions if one.turn < report.position.turn)
    stale = [remark for one in past if one.side or one is not report.actions[-1] for remark in one.violations]
    findings = (remark.finding for remark in report.remarks[report.settled_remarks :] if remark not in stale)
    return [one.violation for one in findings if one.kind is Kind.VIOLATION]


def verdict_marks(board: str, report: Report, faults: list[Violation]) -> list[MapMark]:
    marks = []
    for one in report.corrections:
        marks += marks_at(board, Shape.OWED, one.spaces, None, "to correct", one.message)
    for owed in (one for one in report.now.owed if one.kind in _DEBTS):
        detail = debt_text(owed.side, owed.message)
        rings = marks_at(board, Shape.OWED, owed.spaces, owed.side, _DEBTS[owed.kind], detail)
        if owed.kind in _CHOICES and len(rings) > _MOST_LABELLED:
            rings = [rings[0]._replace(label=_CHOICES[owed.kind]), *(one._replace(label="") for one in rings[1:])]
        marks += rings
    for fault in faults:
        side = fault.units[0].side if fault.units else report.now.side
        spaces = fault.spaces or [at for at, stack in report.position.units.items() if _has_army(stack, fault)]
        marks += marks_at(board, Shape.FAULT, spaces, side, f"! {fault.rule}", fault.message)
    return marks


def _has_army(stack: Stack, fault: Violation) -> bool:
    """Says whether the stack has an army that the fault names. A corps cannot be found by its name."""
    return any(unit.army and unit.full is other.full for unit in fault.units for other in stack)


def supply_marks(board: str, report: Report) -> list[MapMark]:
    marks = []
    for space, stack in report.out_of_supply.items():
        label, detail = (
            f"no supply: {' '.join(map(str, stack))}",
            f"No supply reaches {listed(stack)} in {space} (14.1).",
        )
        marks += marks_at(board, Shape.UNSUPPLIED, [space], None, label, detail)
    return marks
