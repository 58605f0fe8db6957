"""A bound on the work that one question may cause, for boards that no game reaches.

The caller says when to stop, so the engine needs no clock. Each order that is tried, and each round of a search that
can grow with the board, calls `spend`. Stopping there is safe, because no answer changes anything that outlives it.
"""

from collections.abc import Callable
from contextvars import ContextVar

WATCHER: ContextVar[Callable[[], None] | None] = ContextVar("watcher", default=None)
"""`spend` calls this function, which stops the thread's work by raising. Without one, work has no limit."""


class BudgetSpentError(Exception):
    """The work was stopped before it had an answer."""


def spend() -> None:
    """Accounts for one step of work."""
    if watcher := WATCHER.get():
        watcher()
