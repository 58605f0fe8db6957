"""Finds what a record or a save leaves unjudged. A log's gaps are the audit's to find."""

from collections.abc import Iterable
from typing import Annotated, Literal

from engine.facts.sides import SIDE_NAMES
from engine.game import Outcome, Status
from engine.model.codes import Code
from engine.model.verdicts import Violation
from importers.json.fields import Titled

Verdict = Annotated[Literal["legal", "illegal", "unverified"], Titled("Verdict")]

_UNREAD = (
    Code.LOG_DAMAGED,
    Code.UNREADABLE_PIECES,
    Code.FIELDS_PASSED_OVER,
    Code.ORDERS_PASSED_OVER,
    Code.ORDERS_NOT_JUDGED,
)


def unread_parts(warnings: Iterable[Violation]) -> list[Violation]:
    """Returns the warnings that say that part of a file could not be read, or was passed over."""
    return [warning for warning in warnings if warning.code in _UNREAD]


def orders_not_judged(outcome: Outcome, count: int) -> list[Violation]:
    """Tells of the orders, of `count` in all, that come after an illegal or incomplete one."""
    if outcome.status is Status.LEGAL:
        return []
    stop = (outcome.needs or outcome.violations[0]).order or 0
    later = count - stop - 1
    if not later:
        return []
    cause = f"waits for {_awaited(outcome)}" if outcome.needs else "is illegal"
    skipped = "the order after it was" if later == 1 else f"the {later:,} orders after it were"
    text = f"This order {cause}, so {skipped} not judged. Put it right and check again."
    return [Violation("file", Code.ORDERS_NOT_JUDGED, text, order=stop)]


def left_open(outcome: Outcome, count: int) -> list[Violation]:
    """Tells what a record that stops in mid-play has yet to show. That does not make the verdict `unverified`."""
    if outcome.needs and outcome.needs.order == count - 1:
        text = f"The last order is judged as far as it goes: it waits for {_awaited(outcome)}."
        return [Violation("file", Code.ORDER_UNFINISHED, text, order=count - 1)]
    due = outcome.pending if outcome.status is Status.LEGAL else []
    return [one._replace(message=f"The rest of the action must mend this: {one.message}", mendable=True) for one in due]


def _awaited(outcome: Outcome) -> str:
    assert outcome.needs
    return f"{SIDE_NAMES[outcome.needs.side]} to give {outcome.needs.field}"
