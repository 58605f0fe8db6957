"""The audit's report, and its JSON."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.orders import Order
from engine.model.position import Position
from engine.model.verdicts import Violation
from importers.json import dump_order, dump_position, dump_stacks, dump_violation
from importers.vassal.audit.timeline import When

_UNJUDGED = ("log-damaged", "logs-do-not-join", "not-judged", "unreadable-pieces")


class Remark(NamedTuple):
    """A violation, a warning or something unchecked, and where in the files to find it."""

    violation: Violation
    when: When


@dataclass(frozen=True)
class ActionReport:
    """One action, or the end of a turn, which has no side."""

    side: Side | None
    summary: str
    lines: list[str]
    first: When
    last: When
    orders: list[Order]
    violations: list[Remark]
    position: Position  # the board after it


@dataclass
class Report:
    start: Position
    position: Position
    out_of_supply: dict[Space, Stack] = field(default_factory=dict)
    orders: list[Order] = field(default_factory=list)
    actions: list[ActionReport] = field(default_factory=list)
    violations: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    unchecked: list[Remark] = field(default_factory=list)

    @property
    def valid(self) -> bool:
        return not self.violations

    @property
    def unjudged(self) -> list[Remark]:
        """The play that was passed over, in the order of the files."""
        found = (one for one in (*self.warnings, *self.unchecked) if one.violation.code in _UNJUDGED)
        return sorted(found, key=lambda one: one.when)

    @property
    def verdict(self) -> str:
        return "illegal" if self.violations else "unverified" if self.unjudged else "legal"


def _remarks(remarks: list[Remark]) -> list[dict[str, Any]]:
    return [dump_violation(violation) | {"file": when.file, "step": when.step} for violation, when in remarks]


def report_to_json(report: Report) -> dict[str, Any]:
    return {
        "verdict": report.verdict,
        "valid": report.valid,
        "unjudged": _remarks(report.unjudged),
        "violations": _remarks(report.violations),
        "warnings": _remarks(report.warnings),
        "unchecked": _remarks(report.unchecked),
        "position": dump_position(report.position),
        "start": dump_position(report.start),
        "orders": [dump_order(order) for order in report.orders],
        "out_of_supply": dump_stacks(report.out_of_supply),
        "actions": [
            {
                "side": action.side and action.side.value,
                "summary": action.summary,
                "lines": action.lines,
                "file": action.first.file,
                "first_step": action.first.step,
                "last_file": action.last.file,
                "last_step": action.last.step,
                "orders": [dump_order(order) for order in action.orders],
                "violations": _remarks(action.violations),
                "position": dump_position(action.position),
            }
            for action in report.actions
        ],
    }
