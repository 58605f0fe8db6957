"""Who reads and judges a game's files: this program, or with `--server` a running service."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from engine.audit.ordering import Join
from engine.audit.resending import in_order
from engine.model.errors import InputError
from importers.json.fields import Json
from importers.json.ordering import dump_join, dump_ordering, load_join
from importers.json.report import dump_report, dump_settled
from importers.vassal.checking import ReadFile, follow_files
from importers.vassal.module.places import geometry_of
from importers.vassal.module.settings import settings_of
from service.cli.asking import Asker, read
from service.cli.game.cache import key_of, release
from service.cli.game.reading import Task, content_of, read_all
from service.cli.game.sources import Source, digest_of
from service.cli.remote import connect, refusals
from service.http.limits import MAX_FILES

Progress = Callable[[str, int, int], None]
"""Told what is being done, to how many files so far, and to how many in all."""

_LOGS_PER_REQUEST = 6  # well within a service's usual limits on size and time


class File(NamedTuple):
    source: Source
    digest: str


class Referee(Protocol):
    identity: str  # all that a result depends on, but for the files and the settings

    def joins(self, files: Sequence[File]) -> Iterator[Join | InputError]: ...

    def order(self, joins: Sequence[Join]) -> Json:
        """As the route of that name replies."""

    def follow(self, files: Sequence[File], joins: Sequence[Join], bookmark: Json | None) -> Iterator[Json]:
        """Replies as those of the route, each of which goes on from the one before it."""


def named(error: InputError, source: Source) -> InputError:
    return type(error)(error.message, source.name)


class Here:
    def __init__(self, asker: Asker, progress: Progress) -> None:
        module = None if asker.module is None else read(asker.module)
        fields = asker.overrides()
        self._first = settings_of(fields.pop("hands", ()), fields)
        self._later = self._first._replace(phase=None, active=None)
        self._geometry = None if module is None else geometry_of(module)
        self._progress = progress
        self._read: dict[str, ReadFile] = {}
        self.identity = key_of(release(), module and digest_of(module))

    def joins(self, files: Sequence[File]) -> Iterator[Join | InputError]:
        results = read_all([Task(*file, self._later, self._geometry) for file in files])
        for done, (file, result) in enumerate(zip(files, results, strict=True)):
            if not isinstance(result, InputError):
                self._read[file.digest] = result.file
            yield result if isinstance(result, InputError) else result.join
            self._progress("Reading", done + 1, len(files))

    def order(self, joins: Sequence[Join]) -> Json:
        return dump_ordering(in_order(joins))

    def follow(self, files: Sequence[File], joins: Sequence[Join], bookmark: Json | None) -> Iterator[Json]:
        from importers.json.bookmark import Bookmark, dump_bookmark, load_bookmark

        so_far = None if bookmark is None else load_bookmark(bookmark).following._replace(told=())
        following, report = follow_files(self._in_turn(files, so_far is None), so_far)
        yield dump_report(report) | {"bookmark": dump_bookmark(Bookmark(following)), "settled": dump_settled(report)}

    def _in_turn(self, files: Sequence[File], from_the_start: bool) -> Iterator[ReadFile]:
        tasks = [Task(*file, self._later, self._geometry) for file in files]
        if from_the_start:
            tasks[0] = tasks[0]._replace(settings=self._first)
        known = [self._read.get(task.digest) if task.settings == self._later else None for task in tasks]
        results = read_all([task for task, file in zip(tasks, known, strict=True) if file is None])
        for done, (task, file) in enumerate(zip(tasks, known, strict=True)):
            if file is None:
                if isinstance(result := next(results), InputError):
                    raise named(result, task.source)
                file = result.file
            yield file
            self._progress("Judging", done + 1, len(files))


class Server:
    def __init__(self, asker: Asker, progress: Progress) -> None:
        self._referee = connect(asker.server or "")
        self._module = None if asker.module is None else read(asker.module)
        self._fields, self._progress = asker.overrides(), progress
        with refusals():
            self.identity = key_of(release(), asker.server, self._referee.openapi(), digest_of(self._module or b""))

    def joins(self, files: Sequence[File]) -> Iterator[Join | InputError]:
        import pog_referee

        for done, file in enumerate(files):
            with refusals():
                try:
                    yield load_join(self._referee.join(file=content_of(*file), module=self._module)["join"])
                except (InputError, pog_referee.Rejected) as error:
                    yield InputError(str(error))
            self._progress("Reading", done + 1, len(files))

    def order(self, joins: Sequence[Join]) -> Json:
        with refusals():
            return dict(self._referee.order(joins=list(map(dump_join, joins))))

    def follow(self, files: Sequence[File], joins: Sequence[Join], bookmark: Json | None) -> Iterator[Json]:
        start = 0
        while start < len(files):
            end = start + _LOGS_PER_REQUEST
            while end < min(len(files), start + MAX_FILES) and not joins[end].is_log:
                end += 1  # a save is best read together with the file before it
            fields: Json = self._fields | ({} if bookmark is None else {"phase": None, "active": None})
            contents = [content_of(*file) for file in files[start:end]]
            with refusals():
                reply = self._referee.follow(
                    file=contents, module=self._module, bookmark=bookmark, retell=True, **fields
                )
            start, bookmark = end, reply["bookmark"]
            yield dict(reply)
            self._progress("Judging", min(end, len(files)), len(files))
