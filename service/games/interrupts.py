"""Keeps Ctrl-C from new processes, which would each print a traceback if it came before they were ready."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def sheltering_children() -> Iterator[None]:
    """A process that is started inside never hears Ctrl-C. This one hears of it afterwards, except on Windows."""
    with ctrl_c_put_off():
        if sys.platform == "win32":
            from ctypes import windll

            windll.kernel32.SetConsoleCtrlHandler(None, True)
            try:
                yield
            finally:
                windll.kernel32.SetConsoleCtrlHandler(None, False)
        else:
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                yield
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def ctrl_c_put_off() -> Iterator[None]:
    """A Ctrl-C that comes inside is heard at the end, so that no process is left half started."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, frame: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if heard:
            signal.raise_signal(signal.SIGINT)
