"""`pog watch`: follows the game in a folder as its files arrive, and shows it on the open page."""

import queue
import secrets
import signal
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.model.codes import Code
from engine.model.errors import InputError
from engine.model.verdicts import Violation
from importers.json.fields import Json
from importers.json.verdict import with_verdict
from importers.unzipped import refuse_if_unzipped
from service.cli.asking import OPTION_HELP, Asker, read
from service.cli.corrections import corrected, settings_of
from service.cli.exits import FINE, OUTPUT_CLOSED, is_closed_pipe
from service.cli.file_names import by_number
from service.cli.game.cache import Cache
from service.cli.game.following import follow_game, tell_of
from service.cli.game.referees import Here
from service.cli.game.sources import Source
from service.cli.report import print_report
from service.cli.terminal import complain, heading, safe
from service.routes.files import validate
from service.wording.note import note_on

if TYPE_CHECKING:
    from flask import Flask

    from service.cli.watch_folder import Arrival, Folder

HOST = "127.0.0.1"
LOOK_SECONDS = 0.25

_STALLED = Violation(
    "file",
    Code.FILE_UNFINISHED,
    "The file stopped growing before it was complete, as when a download stalls. Whatever is missing was not judged. "
    "Fetch or save it again.",
)


class _Stopped(Exception):
    """Ctrl-C was pressed while a game was being read."""


def _is_log(name: str) -> bool:
    return name.lower().endswith(".vlog")


def _new_version() -> str:
    return secrets.token_hex(8)  # not a count, which a restart would repeat


class Watcher:
    """`latest` is what the page is given: the last report, the error of any bad file since, and a lost folder."""

    def __init__(self, folder: "Folder", asker: Asker) -> None:
        self.folder, self.asker = folder, asker
        self.latest: Json = {"version": "0"}
        self.status = FINE
        self.stopping = threading.Event()
        self.cache = Cache()
        self._last: Arrival | None = None  # that could be read
        self._corrections: queue.SimpleQueue[Asker] = queue.SimpleQueue()

    def correct(self, sent: Json) -> None:
        """Has the last file read again, at the next look. The scenario and options hold for later files too."""
        self._corrections.put(corrected(self.asker, sent))

    def look(self) -> None:
        while not self._corrections.empty():
            self.asker = self._corrections.get()
            if self._last:
                self._report(self._last)
            self.asker = self.asker._replace(phase=None, active=None)
        try:
            arrivals = self.folder.look()
        except OSError as error:
            if "lost" not in self.latest:
                complain(f"pog: Cannot read {self.folder.path}: {error.strerror}. Waiting for it to come back.")
                self.latest = self.latest | {"version": _new_version(), "lost": error.strerror}
            return
        if "lost" in self.latest:
            self.latest = {key: self.latest[key] for key in self.latest.keys() - {"lost"}} | {"version": _new_version()}
        for arrival in arrivals:
            self._report(arrival)
            if self.stopping.is_set():
                return

    def run(self) -> None:
        try:
            while not self.stopping.wait(LOOK_SECONDS):
                self.look()
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            self.status = OUTPUT_CLOSED
        finally:
            if not self.stopping.is_set():  # its output was closed: the page must not go on as if it were up to date
                signal.raise_signal(signal.SIGTERM)

    def _report(self, arrival: "Arrival") -> None:
        name, version = safe(arrival.name), _new_version()
        heading(f"== {name}, {time.strftime('%H:%M:%S')}")
        try:
            reply, first_file = self._judge(arrival)
            report = with_verdict(reply, [_STALLED] if arrival.stalled else [])
            file = {"version": version, "name": name, "report": report, "settings": settings_of(self.asker)}
            self.latest, self._last = {"version": version, "file": file}, arrival
            print_report(report, first_file=first_file)
        except _Stopped:
            return
        except Exception as error:  # no file may end the watch; only an InputError's text is known to be safe
            if is_closed_pipe(error):
                raise
            cause = str(error) if isinstance(error, InputError) else f"The referee failed ({type(error).__name__})."
            cause = cause.removeprefix(f"{arrival.name}: ")
            if arrival.stalled and isinstance(arrival.content, bytes):
                cause += f" {_STALLED.message}"
            self.latest = self.latest | {"version": version, "error": {"name": name, "message": cause}}
            complain(f"pog: {name}: {cause}")

    def _judge(self, arrival: "Arrival") -> tuple[Json, int]:
        """The report, and its first file that is new. A save, or a folder's only log, is judged by itself."""
        content = arrival.content
        if isinstance(content, OSError):
            raise InputError(f"Cannot read it: {content.strerror}.")
        refuse_if_unzipped(content)
        if not content.startswith(b"PK"):  # `validate` would take JSON too, and give back any hands in it
            raise InputError("This is not a VASSAL save or log." if content else "The file is empty.")
        logs = by_number(filter(_is_log, self.folder.arrived()))
        if not (_is_log(arrival.name) and logs[1:]):
            reply = self.asker.ask(validate, [content])
            return reply | {"note": note_on(reply, {0: arrival.name})}, 0
        sources = [Source(name, str(self.folder.path / name), found=name != arrival.name) for name in logs]
        try:
            game = follow_game(sources, self.asker, self.cache, self._heed_ctrl_c)
            tell_of(game)
            files, first = game.reply["files"], game.first_untold(self.cache)
            game.mark_as_told(self.cache)
        finally:
            self.cache.save()
        first = min(first, files.index(arrival.name)) if arrival.name in files else first
        return game.reply | {"note": note_on(game.reply, dict(enumerate(files)), first)}, first

    def _heed_ctrl_c(self, doing: str, done: int, total: int) -> None:
        if self.stopping.is_set() and done < total:
            raise _Stopped


def watching_app(watcher: Watcher) -> "Flask":
    """The service, closed to other sites, with a few more routes for the page."""
    from flask import Response, abort, jsonify, request

    from pog_referee import _build_file_alone
    from service.app import create_app
    from service.http.local import keep_local
    from service.page import WATCHING

    app = create_app()
    app.config[WATCHING] = True
    keep_local(app)
    module = None if watcher.asker.module is None else _build_file_alone(read(watcher.asker.module))

    @app.get("/watch/latest")
    def latest() -> Response:
        news = watcher.latest
        reply = jsonify({"version": news["version"]} if request.args.get("seen") == news["version"] else news)
        reply.cache_control.no_store = True
        return reply

    @app.get("/watch/settings")
    def settings() -> Response:
        return jsonify(settings=settings_of(watcher.asker._replace(phase=None, active=None)), module=module is not None)

    @app.post("/watch/settings")
    def correct() -> Response:
        watcher.correct(request.get_json())
        return jsonify({})

    @app.get("/watch/module")
    def geometry() -> Response:
        return Response(module or abort(404), mimetype="application/zip")

    app.json.sort_keys = False  # type: ignore[attr-defined]
    return app


@click.command("watch", context_settings={"show_default": True})
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="For the page; 0 takes any free one.")
@click.option("--module", metavar="VMOD", help="Take the map's geometry from your own module.")
@click.option("--scenario", metavar="NAME", help="The scenario, in place of the one inferred.")
@click.option("--option", "options", metavar="NAME", multiple=True, help=OPTION_HELP)
def command(folder: Path, port: int, module: str | None, scenario: str | None, options: tuple[str, ...]) -> int:
    """Follow the game in FOLDER as its saves and logs arrive, and show it on the page."""
    from service.cli.watch_folder import Folder
    from service.http import serve

    asker = Asker(module=module, scenario=scenario, options=options)
    Here(asker, lambda *_: None)  # which refuses a mistyped name now, and not at the first file
    try:
        watcher = Watcher(Folder(folder), asker)
    except OSError as error:
        raise InputError(f"Cannot read {folder}: {error.strerror}.") from None
    try:
        listener = serve.listen(HOST, port)
    except OSError as error:
        raise InputError(f"Cannot listen on port {port}: {error.strerror}. Try another --port.") from None
    app = watching_app(watcher)
    complain(f"Watching {folder}. The page is at {serve.url_of(listener)}. Ctrl-C stops it.")
    thread = threading.Thread(target=watcher.run, daemon=True)
    thread.start()
    try:
        serve.serve(app, listener, quiet=True)
    finally:
        watcher.stopping.set()
        thread.join()
    return watcher.status
