"""A bound on the work that one question may cause, for boards that no game reaches.

The caller says when to stop, so the engine needs no clock. Each order that is tried, and each round of a search that
can grow with the board, calls `spend`. Stopping there is safe, because no answer changes anything that outlives it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_MAY_GO_ON: ContextVar[Callable[[], bool] | None] = ContextVar("may_go_on", default=None)


class BudgetSpentError(Exception):
    """The work was stopped before it had an answer."""


@contextmanager
def limited(may_go_on: Callable[[], bool]) -> Iterator[None]:
    """Within this block and this thread, `spend` asks `may_go_on`. Elsewhere work has no limit."""
    token = _MAY_GO_ON.set(may_go_on)
    try:
        yield
    finally:
        _MAY_GO_ON.reset(token)


def spend() -> None:
    """Accounts for one step of work. Raises `BudgetSpentError` if there may be no more."""
    may_go_on = _MAY_GO_ON.get()
    if may_go_on is not None and not may_go_on():
        raise BudgetSpentError
