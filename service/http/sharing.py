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


class Places:
    """For the long requests of one process."""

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
                    text = f"The referee is busy with other long requests. Try again in {RETRY_SECONDS} seconds."
                    raise TooManyRequests(text, retry_after=RETRY_SECONDS)
                if is_gone():
                    raise ClientDisconnected
                self._changed.wait(min(0.5, self._patience))

    def leave(self, holder: object) -> None:
        with self._changed:
            self._line.remove(holder)
            self._changed.notify_all()


class Share:
    """One request's use of the process. Time spent waiting for a place does not count against its limit."""

    def __init__(self, places: Places, max_seconds: float, is_gone: Callable[[], bool]) -> None:
        self._places, self._is_gone = places, is_gone
        self._is_long = False
        self._quick_until = time.thread_time() + QUICK_MILLISECONDS / 1000
        now = time.monotonic()
        self._due, self._next_look = now + max_seconds, now + min(_LOOK_SECONDS, max_seconds)

    def become_long(self) -> None:
        if not self._is_long:
            self._is_long, began = True, time.monotonic()
            self._places.take(self, self._is_gone)
            self._due += time.monotonic() - began

    def check(self) -> None:
        """Called at each step of the work. It may wait for a place, and raises if the work is to stop."""
        now = time.monotonic()
        if now < self._next_look:
            return
        if now >= self._due:
            raise BudgetSpentError
        if self._is_gone():
            raise ClientDisconnected
        if time.thread_time() > self._quick_until:
            self.become_long()
        self._next_look = now + _LOOK_SECONDS

    def end(self) -> None:
        if self._is_long:
            self._places.leave(self)
