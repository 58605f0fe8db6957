"""A last bound on the work that one request can cause, for boards that no game reaches.

The engine has no clock, and its searches are bounded by counts. A watchdog thread interrupts an answer that runs on
regardless. That is safe because answering changes nothing that outlives the request.
"""

import ctypes
import os
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from importers.errors import TooLargeError

T = TypeVar("T")

_TICK = 0.25


class _Overdue(BaseException):
    """Not an `Exception`, so that nothing on its way out can swallow it."""


def _interrupt(thread: int, error: type[BaseException] | None) -> None:
    """None takes back an interruption that has not yet arrived."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error and ctypes.py_object(error))


class _Watchdog:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.due: dict[int, float] = {}  # by thread
        self.process: int | None = None  # a forked worker does not inherit the thread

    def watch(self, thread: int, seconds: float) -> None:
        with self.lock:
            self.due[thread] = time.monotonic() + seconds
            if self.process != os.getpid():
                self.process = os.getpid()
                threading.Thread(target=self._patrol, name="pog-deadline", daemon=True).start()

    def release(self, thread: int) -> None:
        with self.lock:
            if self.due.pop(thread, None) is None:
                _interrupt(thread, None)

    def _patrol(self) -> None:
        while True:
            time.sleep(_TICK)
            with self.lock:
                for thread in [thread for thread, due in self.due.items() if due < time.monotonic()]:
                    del self.due[thread]
                    _interrupt(thread, _Overdue)


_WATCHDOG = _Watchdog()


def within_seconds(seconds: float, work: Callable[[], T]) -> T:
    thread = threading.get_ident()
    try:
        _WATCHDOG.watch(thread, seconds)
        try:
            return work()
        finally:
            _WATCHDOG.release(thread)
    except _Overdue:
        raise TooLargeError(f"Answering this would take more than the limit of {seconds:g} seconds.") from None
