"""`pog watch`: reports on each file that VASSAL saves in a folder, and shows it on the open page."""

import secrets
import signal
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.model.codes import Code
from engine.model.verdicts import Violation
from importers.errors import InputError
from importers.json.fields import Json
from service.cli.asking import OPTION_HELP, Asker
from service.cli.exits import FINE, OUTPUT_CLOSED, is_closed_pipe
from service.cli.report import print_report
from service.cli.terminal import complain, heading, safe
from service.routes.files import validate
from service.routes.shared.verdict import with_verdict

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


class Watcher:
    """`latest` is what the page is given: the last report, and the error of any bad file since."""

    def __init__(self, folder: "Folder", asker: Asker) -> None:
        self.folder, self.asker = folder, asker
        self.latest: Json = {"version": "0"}
        self.status = FINE
        self._is_lost = False

    def look(self) -> None:
        try:
            arrivals = self.folder.look()
        except OSError as error:
            if not self._is_lost:
                complain(f"pog: Cannot read {self.folder.path}: {error.strerror}. Waiting for it to come back.")
            self._is_lost = True
            return
        self._is_lost = False
        for arrival in arrivals:
            self._report(arrival)

    def run(self, stopping: threading.Event) -> None:
        try:
            while not stopping.wait(LOOK_SECONDS):
                self.look()
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            self.status = OUTPUT_CLOSED
        finally:
            if not stopping.is_set():  # its output was closed: the page must not go on as if it were up to date
                signal.raise_signal(signal.SIGTERM)

    def _report(self, arrival: "Arrival") -> None:
        name, version = safe(arrival.name), secrets.token_hex(8)  # not a count, which a restart would repeat
        heading(f"== {name}, {time.strftime('%H:%M:%S')}")
        try:
            report = with_verdict(self._judge(arrival.content), [_STALLED] if arrival.stalled else [])
            self.latest = {"version": version, "file": {"version": version, "name": name, "report": report}}
            self.asker.show(report, print_report)
        except Exception as error:  # no file may end the watch; only an InputError's text is known to be safe
            if is_closed_pipe(error):
                raise
            cause = str(error) if isinstance(error, InputError) else f"The referee failed ({type(error).__name__})."
            if arrival.stalled and isinstance(arrival.content, bytes):
                cause += f" {_STALLED.message}"
            self.latest = self.latest | {"version": version, "error": {"name": name, "message": cause}}
            complain(f"pog: {name}: {cause}")

    def _judge(self, content: bytes | OSError) -> Json:
        if isinstance(content, OSError):
            raise InputError(f"Cannot read it: {content.strerror}.")
        if not content.startswith(b"PK"):  # `validate` would take JSON too, and give back any hands in it
            raise InputError("This is not a VASSAL save or log." if content else "The file is empty.")
        return self.asker.ask(validate, [content])


def watching_app(watcher: Watcher) -> "Flask":
    """The service, with one more route for the page to follow."""
    from flask import Response, jsonify, request

    from service.app import create_app
    from service.page import WATCHING

    app = create_app()
    app.config[WATCHING] = True
    app.config["TRUSTED_HOSTS"] = [HOST, "localhost"]  # or a web site could read the board by renaming this address

    @app.get("/watch/latest")
    def latest() -> Response:
        news = watcher.latest
        reply = jsonify({"version": news["version"]} if request.args.get("seen") == news["version"] else news)
        reply.cache_control.no_store = True
        return reply

    app.json.sort_keys = False  # type: ignore[attr-defined]
    return app


@click.command("watch", context_settings={"show_default": True})
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="For the page; 0 takes any free one.")
@click.option("--module", metavar="VMOD", help="Take the map's geometry from your own module.")
@click.option("--scenario", metavar="NAME", help="The scenario, in place of the one inferred.")
@click.option("--option", "options", metavar="NAME", multiple=True, help=OPTION_HELP)
def command(folder: Path, port: int, module: str | None, scenario: str | None, options: tuple[str, ...]) -> int:
    """Judge each save or log that VASSAL writes in FOLDER, and show it on the page."""
    from service.cli.watch_folder import Folder
    from service.http import serve

    try:
        watcher = Watcher(Folder(folder), Asker(module=module, scenario=scenario, options=options))
    except OSError as error:
        raise InputError(f"Cannot read {folder}: {error.strerror}.") from None
    try:
        listener = serve.listen(HOST, port)
    except OSError as error:
        raise InputError(f"Cannot listen on port {port}: {error.strerror}. Try another --port.") from None
    app, stopping = watching_app(watcher), threading.Event()
    complain(f"Watching {folder}. The page is at {serve.url_of(listener)}. Ctrl-C stops it.")
    thread = threading.Thread(target=watcher.run, args=(stopping,), daemon=True)
    thread.start()
    try:
        serve.serve(app, listener, quiet=True)
    finally:
        stopping.set()
        thread.join()
    return watcher.status
