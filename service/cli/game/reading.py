"""Reading many files at once, a process to a core."""

import os
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.model.errors import InputError
from importers.vassal.format.geometry import Geometry
from importers.vassal.joining import Joined, read_with_join
from importers.vassal.module.settings import Settings
from service.cli.game.sources import Source, digest_of
from service.cli.interrupts import ctrl_c_put_off, sheltering_children

MOST_WORKERS = 4
"""Each takes about 55 MB, and the whole command is to stay under 300 MB."""
FILES_PER_WORKER = 3
"""To start one costs about as much as to read a file."""


class Task(NamedTuple):
    source: Source
    digest: str
    settings: Settings
    geometry: Geometry | None


def content_of(source: Source, digest: str) -> bytes:
    """A result is cached under the digest, and so must come from no other content."""
    data = source.read()
    if digest_of(data) != digest:
        raise InputError("The file changed while it was being checked. Check again.")
    return data


def read_one(task: Task) -> Joined | InputError:
    try:
        return read_with_join(content_of(task.source, task.digest), task.settings, task.geometry)
    except InputError as error:
        return error


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def read_all(tasks: Sequence[Task]) -> Iterator[Joined | InputError]:
    """In the order given. What workers cannot do, as where no process may be started, is done here."""
    done, workers = 0, min(cores(), MOST_WORKERS, len(tasks) // FILES_PER_WORKER)
    if workers > 1 and all(task.source.content is None for task in tasks):
        import multiprocessing
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        with suppress(BrokenExecutor, OSError, NotImplementedError):
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin_work)
            try:
                with sheltering_children():
                    results = pool.map(read_one, tasks)  # which starts the workers
                for result in results:
                    done += 1
                    yield result
            finally:
                with ctrl_c_put_off():  # a second one would take the queues from a worker that is still starting
                    pool.shutdown(cancel_futures=True)
    yield from map(read_one, tasks[done:])


def _begin_work() -> None:
    """Ctrl-C is the command's to handle, and a worker ends with the command, however that ends."""
    import multiprocessing

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
