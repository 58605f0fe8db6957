"""The game of the local mode: the files that `pog watch` or `pog serve --open` was given, as they come and go."""

import os
import secrets
import threading
from collections.abc import Collection, Sequence
from itertools import chain
from pathlib import Path
from typing import Protocol

from engine.model.codes import Code
from engine.model.errors import InputError
from engine.model.verdicts import Violation
from importers.json.fields import Json
from importers.json.verdict import with_verdict
from importers.unzipped import refuse_if_unzipped
from service.desktop.folder import Arrival, Folder
from service.games.cache import Cache, Latest, Store, key_of, release
from service.games.game import Entry, GameInFiles, checked_settings
from service.games.judging import Judge, last_bookmark, marks_of
from service.games.keeping import LASTING, remember
from service.games.news import News, NewsTeller
from service.games.reading import Reader
from service.games.sources import SUFFIXES, Source, game_files, in_folder, sources_in
from service.routes.shared.game import described, report_on
from service.wording.files import apart_text
from service.wording.note import note_on
from service.wording.words import printable

LOOK_SECONDS = 0.25

_STALLED = (
    "stopped growing before it was complete, as when a download stalls. Whatever is missing was not judged. "
    "Fetch or save it again."
)


class _StoppedError(Exception):
    """The program is ending, or the page has changed the game, while it was being read."""


class Listener(Protocol):
    """A listener hears of the work, so that a terminal can show it."""

    def begins(self, name: str) -> None: ...

    def reports(self, news: News) -> None: ...

    def complains(self, text: str) -> None: ...


class LocalGame:
    """`news` is what the page is given. It gets reports, and never a file.

    With a `listener` this is a watch on the folder that VASSAL saves in: each save is then judged by itself as it
    arrives, and each log with the other logs. Otherwise all the files are one game, as for `pog check`.
    """

    def __init__(
        self,
        paths: Sequence[str],
        given: Json | None = None,
        module: bytes | None = None,
        listener: Listener | None = None,
    ) -> None:
        self.is_watch, self.module, self.stopping = listener is not None, module, threading.Event()
        self._paths, self._listener = [os.path.abspath(path) for path in paths], listener
        self._folders = [Folder(Path(path), newest_arrives=self.is_watch) for path in self._paths]
        self._cache = Cache()
        self._told: Store = self._cache if self.is_watch else Latest()  # only what is printed counts for `pog check`
        self._reader = Reader(self._cache, module)
        self._given = checked_settings(given or {})  # on the command line, until the page chooses others
        self._chosen: Json | None = None  # on the page, until it is kept with a game
        self._moment: Json = {}  # the phase and the side to act, which in a watch hold for one file
        self._game = GameInFiles((), self._given)
        self._dropped, self._removed = GameInFiles(), set[str]()
        self._shown: Arrival | None = None  # in a watch, the last file that could be read
        self._lock, self._changed = threading.Lock(), threading.Event()
        self.news: Json = {"progress": None, "report": None, "report_version": None, "error": None, "lost": None}
        self._publish(**described(self._game), module=module is not None)
        if self._paths and not self.is_watch:
            self._changed.set()
            self._note_progress("Looking", 0, 0)

    def change(
        self, files: Sequence[Source], remove: Collection[str], settings: Json | None, anyway: bool
    ) -> str | None:
        """Has the game judged again at the next look. If the files do not join it, says so and changes nothing."""
        chosen = None if settings is None else checked_settings(settings)
        added = Reader(self._cache, self.module).entries(files, lambda *_: None)
        with self._lock:
            new = {one.id for one in added} - {one.id for one in self._game.entries}
            if not anyway and (apart := self._game.changed(added).apart(new)):
                return apart_text(apart)
            if chosen is not None:
                self._given, self._chosen = {}, chosen
                self._moment = {key: value for key, value in chosen.items() if key not in LASTING}
            self._dropped = self._dropped.changed(added, remove)
            self._removed = (self._removed | set(remove)) - {one.id for one in added}
            self._changed.set()
        return None

    def agree(self, agree: bool) -> None:
        """Keeps an agreement on the play that the page shows, or withdraws the latest, and has it judged again."""
        with self._lock:
            remember(self._game, self._paths, {}).agreeing(self._game, agree)
            self._changed.set()

    def run(self) -> None:
        self.look()
        while not self.stopping.wait(LOOK_SECONDS):
            self.look()

    def look(self) -> None:
        try:
            arrivals = chain.from_iterable([folder.look() for folder in self._folders])
        except OSError as error:
            if not self.news["lost"]:
                self._complain(f"Cannot read {error.filename}: {error.strerror}. Waiting for it to come back.")
                self._publish(lost=error.strerror)
            return
        if self.news["lost"]:
            self._publish(lost=None)
        has_grown = not self.is_watch and list(arrivals)
        if has_grown or self._changed.is_set() or any(folder.is_rearranged for folder in self._folders):
            self._report(self._shown, is_new=False)
        for arrival in arrivals:
            if self.stopping.is_set():
                return
            if arrival.name.lower().endswith(SUFFIXES) or self._holds_a_log(arrival):
                self._report(arrival, is_new=True)

    def _holds_a_log(self, arrival: Arrival) -> bool:
        return bool(game_files(Source(arrival.name, os.path.join(self._paths[0], arrival.name))))

    def _complain(self, text: str) -> None:
        if self._listener:
            self._listener.complains(text)

    def _publish(self, **fields: object) -> None:
        self.news = self.news | fields | {"version": secrets.token_hex(8)}  # a restart would repeat a count

    def _note_progress(self, doing: str, done: int, total: int) -> None:
        if done < total and (self.stopping.is_set() or self._changed.is_set()):
            raise _StoppedError
        if not total or (done < total and doing != "Looking"):
            self._publish(progress={"doing": doing, "done": done, "total": total})

    def _report(self, arrival: Arrival | None, is_new: bool) -> None:
        name = printable(arrival.name) if arrival else ""
        self._changed.clear()
        if name and self._listener:
            self._listener.begins(name)
        try:
            news = self._judge(arrival, is_new)
        except _StoppedError:
            self._shown = arrival
            return
        except Exception as error:  # no file may end the watch, and only an InputError's text is known to be safe
            cause = str(error) if isinstance(error, InputError) else f"The referee failed ({type(error).__name__})."
            if name and arrival and arrival.stalled and isinstance(arrival.content, bytes):
                cause += f" The file {_STALLED}"
            text = printable(f"{name}: {cause}" if name else cause)
            self._publish(progress=None, error=text)
            self._complain(text)
            return
        finally:
            self._cache.trim()
        self._shown = arrival
        if news and self._listener:
            self._listener.reports(news)

    def _judge(self, arrival: Arrival | None, is_new: bool) -> News | None:
        """Publishes the report on the game as it now is, and returns what is new in it."""
        entries = self._entries(arrival, is_new)
        with self._lock:
            game = GameInFiles(entries).changed(self._dropped.entries, self._removed)
            if arrival and is_new:
                self._moment = {}
            name = self._settle(game)
            self._game = game
        failed = [one for one in game.unread if not game.readable or (arrival and one.name == arrival.name)]
        errors = [f"{one.name}: {one.cause}" for one in failed]
        about = described(game) | {"progress": None, "error": printable(errors[0]) if errors else None}
        if not game.readable:
            self._publish(**about, report=None, report_version=secrets.token_hex(8))
            return None
        report = report_on(game, self._cache, Judge(release()), self._note_progress)
        stalled = [one.name for one in game.judged if any(one.name in folder.stalled() for folder in self._folders)]
        report = with_verdict(report, [Violation("file", Code.FILE_UNFINISHED, f"{one} {_STALLED}") for one in stalled])
        key = key_of("told", name)
        telling = NewsTeller(report, marks_of(game), self._told.get(key) if name else None)
        self._told.put(key, telling.told)
        news = telling.untold() if is_new else telling.latest()
        if arrival and arrival.name in report["files"]:
            news = News(news.report, min(news.first_file, report["files"].index(arrival.name)))
        latest = news if self.is_watch else telling.latest()
        note = note_on(latest.report, dict(enumerate(report["files"])), latest.first_file)
        about["bookmark"] = last_bookmark(game, self._cache, Judge(release()))
        self._publish(**about, report=report | {"note": note}, report_version=secrets.token_hex(8))
        return news

    def _entries(self, arrival: Arrival | None, is_new: bool) -> list[Entry]:
        """Reads the files on the disk that the game is made of. Raises `InputError` if a watch has nothing to show."""
        waiting = {str(folder.path / name) for folder in self._folders for name in folder.unfinished()}
        if not self.is_watch:
            sources = [one for path in self._paths if os.path.exists(path) for one in self._sources_in(path)]
        elif arrival is None:
            return []
        elif arrival.name.lower().endswith(".vsav"):
            sources = [Source(arrival.name, "", content=_content(arrival))]
        else:
            sources = [one for one in in_folder(self._paths[0]) if not one.name.lower().endswith(".vsav")]
        entries = self._reader.entries([one for one in sources if one.path not in waiting], self._note_progress)
        if arrival and is_new and not any(one.join for one in entries):
            _content(arrival)
            raise InputError(next((one.cause for one in entries if one.cause), "It holds no VASSAL log."))
        return entries

    def _sources_in(self, path: str) -> list[Source]:
        """A folder with no save or log in it is an error only until the game has had a file."""
        return (
            in_folder(path)
            if os.path.isdir(path) and (self._dropped.entries or self._game.entries)
            else sources_in(path)
        )

    def _settle(self, game: GameInFiles) -> str | None:
        """Gives the game its settings, and returns the name under which it is kept. Saves alone have the last ones."""
        chosen = self._chosen
        given = self._given if game.joins[1:] else {}  # as with `pog check`, one file alone does not keep them
        kept = remember(game, self._paths, given if chosen is None else chosen, instead=chosen is not None)
        last = {key: value for key, value in self._game.settings.items() if key in LASTING}
        game.settings = (kept.settings if kept.name or chosen is not None else last) | self._given | self._moment
        game.agreements = kept.agreements
        if kept.trouble:
            self._complain(kept.trouble)
        elif kept.name:
            self._chosen = None
        return kept.name


def _content(arrival: Arrival) -> bytes:
    if isinstance(arrival.content, OSError):
        raise InputError(f"Cannot read it: {arrival.content.strerror}.")
    refuse_if_unzipped(arrival.content)
    if not arrival.content.startswith(b"PK"):
        raise InputError("This is not a VASSAL save or log." if arrival.content else "The file is empty.")
    return arrival.content
