"""Reading the files of a game that are not yet in the cache, with a process to a core."""

import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.model.errors import InputError
from importers.json.ordering import dump_join, load_join
from importers.vassal.format.dates import saved_date
from importers.vassal.format.geometry import Geometry
from importers.vassal.module.places import geometry_of
from service.games.cache import Store, key_of, release
from service.games.game import Entry, entry_of, not_opened
from service.games.interrupts import ctrl_c_put_off, sheltering_children
from service.games.judging import Progress
from service.games.sources import Source, digest_of, told_apart

MOST_WORKERS = 4
"""Each takes about 55 MB, and the whole command is to stay under 300 MB."""
FILES_PER_WORKER = 3
"""To start one costs about as much as to read a file."""


class Task(NamedTuple):
    source: Source
    digest: str
    geometry: Geometry | None


class Reader:
    """A reader turns files into entries. `sources` has the file of each digest that it has met."""

    def __init__(self, cache: Store, module: bytes | None = None) -> None:
        self._cache, self._geometry = cache, None if module is None else geometry_of(module)
        self._identity = key_of(release(), module and digest_of(module))
        self.sources: dict[str, Source] = {}

    def entries(self, sources: Sequence[Source], progress: Progress) -> list[Entry]:
        """Returns an entry for each file. Copies in a zip or a subfolder, such as a backup, are left out."""
        files, failed = [], []
        for done, source in enumerate(sources):
            try:
                files.append((source, source.digest(self._cache)))
            except InputError as error:
                failed += [] if source.aside else [Entry(source.name, "", cause=error.message)]
            progress("Looking", done + 1, len(sources))
        plain = {digest for source, digest in files if not (source.wrapped or source.aside)}
        files = [(source, digest) for source, digest in files if digest not in plain or not source.wrapped]
        aside = [(source, digest) for source, digest in files if source.aside and digest not in plain]
        files = [file for file in files if not file[0].aside]
        names = [source.name for source in told_apart([source for source, _ in files])]
        self.sources = {digest: source for source, digest in files}
        known = self._read(progress)
        entries = [known[digest]._replace(name=name) for name, (_, digest) in zip(names, files, strict=True)]
        newest = max((one.join.saved for one in entries if one.join and one.join.is_log), default=0)
        return entries + failed + [not_opened(one.name) for one, digest in aside if self._date(one, digest) >= newest]

    def _read(self, progress: Progress) -> dict[str, Entry]:
        """Returns the entry of each digest."""
        keys = {digest: key_of("entry", self._identity, digest) for digest in self.sources}
        kept = ((digest, self._cache.get(key)) for digest, key in keys.items())
        known = {digest: Entry("", digest, load_join(one["join"]), one["recording"]) for digest, one in kept if one}
        tasks = [Task(source, digest, self._geometry) for digest, source in self.sources.items() if digest not in known]
        for done, entry in enumerate(read_all(tasks)):
            known[entry.digest] = entry
            if entry.join:
                self._cache.put(keys[entry.digest], {"join": dump_join(entry.join), "recording": entry.recording})
            progress("Reading", done + 1, len(tasks))
        return known

    def _date(self, source: Source, digest: str) -> int:
        """Returns when a file was saved. One whose content was not sent may be the newest."""
        if source.content == b"":
            return sys.maxsize
        if (date := self._cache.get(key := key_of("date", digest))) is None:
            self._cache.put(key, date := saved_date(source.read()))
        return int(date)


def content_of(source: Source, digest: str) -> bytes:
    """Reads a file again. A result is cached under the digest, and so must come from no other content."""
    data = source.read()
    if digest_of(data) != digest:
        raise InputError("The file changed while it was being checked. Check again.")
    return data


def read_one(task: Task) -> Entry:
    try:
        return entry_of(task.source.name, task.digest, content_of(task.source, task.digest), task.geometry)
    except InputError as error:
        return Entry(task.source.name, task.digest, cause=error.message)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def read_all(tasks: Sequence[Task]) -> Iterator[Entry]:
    """Reads the files in the order given. What workers cannot do, as where no process may be started, is done here."""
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
