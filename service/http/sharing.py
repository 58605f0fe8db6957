"""Shares one process fairly: a few long requests are worked on at once, and a quick one never waits for them.

A request is long if its body is large, or once it has used a little processor time. It then needs a place. If none
comes free, or too many wait already, it gets a 429. The server always has threads left for quick ones.
"""

import threading
import time
from collections.abc import Callable

from werkzeug.exceptions import ClientDisconnected, TooManyRequests

from engine.model.budget import BudgetSpentError
from service.http.limits import LONG_AT_ONCE, LONG_WAITING, QUICK_MILLISECONDS, RETRY_SECONDS, WAIT_SECONDS

_LOOK_SECONDS = 0.05  # between two looks at the processor time and at the caller


def _busy() -> TooManyRequests:
    text = f"The referee is busy with other work. Try again in {RETRY_SECONDS} seconds."
    return TooManyRequests(text, retry_after=RETRY_SECONDS)


class WorkQueue:
    """The queue in which the long requests of one process wait for a place to work."""

    def __init__(
        self, working: int = LONG_AT_ONCE, waiting: int = LONG_WAITING, patience: float = WAIT_SECONDS
    ) -> None:
        self._working, self._patience = working, patience
        self._line: list[object] = []  # in the order of arrival: the first few are at work
        self._longest = working + waiting
        self._changed = threading.Condition()

    def take(self, holder: object, is_gone: Callable[[], bool]) -> None:
        """Waits for a place. Whether it gets one or raises, `leave` must follow."""
        due = time.monotonic() + self._patience
        with self._changed:
            self._line.append(holder)
            while (rank := self._line.index(holder)) >= self._working:
                if rank >= self._longest or time.monotonic() >= due:
                    raise _busy()
                if is_gone():
                    raise ClientDisconnected
                self._changed.wait(min(0.5, self._patience))

    def leave(self, holder: object) -> None:
        with self._changed:
            self._line.remove(holder)
            self._changed.notify_all()


class Share:
    """One request's use of the process.

    Only processor time can make a request too large, so other work on the machine never does. A request that is
    overdue by the clock, with processor time to spare, was crowded out: it gets a 429 before a proxy gives up on it.
    """

    def __init__(self, places: WorkQueue, max_seconds: float, is_gone: Callable[[], bool]) -> None:
        self._places, self._is_gone = places, is_gone
        self._is_long = False
        used, now = time.thread_time(), time.monotonic()
        self._quick_until, self._spent_at = used + QUICK_MILLISECONDS / 1000, used + max_seconds
        self._overdue_at = now + max_seconds + WAIT_SECONDS
        self._next_look = now + min(_LOOK_SECONDS, max_seconds)

    def become_long(self) -> None:
        if not self._is_long:
            self._is_long = True
            self._places.take(self, self._is_gone)

    def check(self) -> None:
        """Raises if the work is to stop, and may wait for a place. The engine calls it at each step."""
        now = time.monotonic()
        if now < self._next_look:
            return
        used = time.thread_time()
        if used >= self._spent_at:
            raise BudgetSpentError
        if self._is_gone():
            raise ClientDisconnected
        if now >= self._overdue_at:
            raise _busy()
        if used > self._quick_until:
            self.become_long()
        self._next_look = now + _LOOK_SECONDS

    def end(self) -> None:
        if self._is_long:
            self._places.leave(self)
