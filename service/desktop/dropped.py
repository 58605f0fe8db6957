"""Judges the files that were dropped on the program, as `pog check` would. The page gets the report, never a file."""

import os
import threading
from collections.abc import Sequence
from contextlib import closing

from engine.model.errors import InputError
from importers.json.fields import Json
from service.cli.asking import Asker
from service.cli.corrections import corrected, settings_of
from service.cli.game.cache import Cache
from service.cli.game.following import follow_game
from service.cli.game.sources import sources_in
from service.cli.terminal import safe
from service.routes.files import validate
from service.wording.note import note_on


class _Stopped(Exception):
    """The service ended, or the settings were changed, while a game was being read."""


class Dropped:
    """`news` is what the page is told: how far the work has come, and then the `report` or the `error`."""

    def __init__(self, paths: Sequence[str]) -> None:
        self._paths = [os.path.abspath(path) for path in paths]
        names = [safe(os.path.basename(path) or path) for path in self._paths]
        self.name = f"{len(names)} files" if names[3:] else ", ".join(names)
        self.news: Json = {}
        self._asker = Asker()
        self._starting, self._stopping = threading.Lock(), threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, settings: Json | None = None) -> None:
        """Judges the files as they now are, unless that is under way. Settings hold until others are given."""
        with self._starting:
            asker = self._asker if settings is None else corrected(Asker(), settings)
            if not self._paths or ("doing" in self.news and asker == self._asker):
                return
            self.stop()
            self._stopping.clear()
            self._asker = asker
            self._note_progress("Looking", 0, len(self._paths))
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        try:
            report, asker = self._judge()
            self.news = {"report": report, "settings": settings_of(asker)}
        except _Stopped:
            return
        except InputError as error:
            self.news = {"error": safe(error).removeprefix(f"{self.name}: ")}
        except Exception as error:  # only an InputError's text is known to hold nothing private
            self.news = {"error": f"The referee failed ({type(error).__name__}). Please report it."}

    def _judge(self) -> tuple[Json, Asker]:
        """The report, and how the files were read: a game's scenario and options are remembered between runs."""
        first, *rest = sources = [source for path in self._paths for source in sources_in(path)]
        if rest or (first.found and not first.name.lower().endswith(".vsav")):
            with closing(Cache()) as cache:
                game = follow_game(sources, self._asker, cache, self._note_progress)
            return game.reply, self._asker._replace(**game.remembered)
        reply = self._asker.ask(validate, [first.read()])
        return reply | {"note": note_on(reply, {0: first.name})}, self._asker

    def _note_progress(self, doing: str, done: int, total: int) -> None:
        if self._stopping.is_set():
            raise _Stopped
        self.news = {"doing": doing, "done": done, "total": total}
