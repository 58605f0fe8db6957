"""The `pog` command's exit statuses. 1 is kept for a broken rule, though click and rich would end much else with it."""

import errno
import os
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import click

from engine.model.errors import InputError
from importers.json.fields import Json
from service.cli.terminal import complain

FINE, ILLEGAL, UNREADABLE, UNVERIFIED = 0, 1, 2, 3
INTERRUPTED, OUTPUT_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_WORST_FIRST = (UNREADABLE, ILLEGAL, UNVERIFIED, FINE)


def status_of(reply: Json) -> int:
    if reply.get("violations"):
        return ILLEGAL
    return UNVERIFIED if reply.get("verdict") == "unverified" else FINE


def worst(statuses: Iterable[int]) -> int:
    """The status of several files that were judged one by one."""
    return min(statuses, key=_WORST_FIRST.index)


def is_closed_pipe(error: BaseException) -> bool:
    """Windows reports a write to one as an invalid argument."""
    on_windows = os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


@contextmanager
def failures_as_statuses() -> Iterator[None]:
    """Ends the program with the status for whatever goes wrong inside. Click's usage errors, status 2, pass."""
    try:
        yield
    except (click.UsageError, click.exceptions.Exit):
        raise
    except (KeyboardInterrupt, click.Abort):
        sys.exit(INTERRUPTED)
    except Exception as error:
        if is_closed_pipe(error):
            _discard_output()
            sys.exit(OUTPUT_CLOSED)
        with suppress(OSError):
            _explain(error)
        _discard_output()
        sys.exit(UNREADABLE)


def _explain(error: Exception) -> None:
    if isinstance(error, InputError):
        complain(f"pog: {error}")
    elif os.environ.get("POG_DEBUG"):
        traceback.print_exception(error)
    elif isinstance(error, OSError) and error.errno in _NO_ROOM:
        complain(f"pog: Cannot write {error.filename or 'the output'}: {error.strerror}. Make room, and try again.")
    elif isinstance(error, OSError) and error.strerror:
        complain(f"pog: {error.filename}: {error.strerror}." if error.filename else f"pog: {error.strerror}.")
    elif isinstance(error, MemoryError):
        complain("pog: The computer has run out of memory. Close other programs, and try again.")
    else:
        complain(f"pog: The referee failed ({type(error).__name__}). Please report it; POG_DEBUG=1 shows where.")


def _discard_output() -> None:
    """Python flushes both streams as it ends, and would complain of one that cannot be written."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
