"""`pog watch`: follows the game in a folder as its files arrive, and shows it on the open page."""

import signal
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.model.errors import InputError
from service.cli.asking import OPTION_HELP, Asker
from service.cli.exits import FINE, OUTPUT_CLOSED, is_closed_pipe
from service.cli.report import print_report
from service.cli.terminal import complain, heading
from service.games.disk import read

if TYPE_CHECKING:
    from service.desktop.local import LocalGame
    from service.games.news import News

HOST = "127.0.0.1"


class Printer:
    """This listener prints what `pog check` would. `status` is the one that the command is to end with."""

    status = FINE

    def begins(self, name: str) -> None:
        heading(f"== {name}, {time.strftime('%H:%M:%S')}")

    def reports(self, news: "News") -> None:
        is_alone = len(news.report["files"]) == 1 and not news.report["passed_over"]
        print_report(news.report | ({"files": []} if is_alone else {}), first_file=0 if is_alone else news.first_file)

    def complains(self, text: str) -> None:
        complain(f"pog: {text}")

    def follow(self, game: "LocalGame") -> None:
        try:
            game.run()
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            self.status = OUTPUT_CLOSED
        finally:
            if not game.stopping.is_set():  # its output was closed: the page must not go on as if it were up to date
                signal.raise_signal(signal.SIGTERM)


@click.command("watch", context_settings={"show_default": True})
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="For the page; 0 takes any free one.")
@click.option("--module", metavar="VMOD", help="Take the map's geometry from your own module.")
@click.option("--scenario", metavar="NAME", help="The scenario, in place of the one inferred.")
@click.option("--option", "options", metavar="NAME", multiple=True, help=OPTION_HELP)
def command(folder: Path, port: int, module: str | None, scenario: str | None, options: tuple[str, ...]) -> int:
    """Follow the game in FOLDER as its saves and logs arrive, and show it on the page."""
    from service.app import create_app
    from service.desktop.local import LocalGame
    from service.desktop.opening import Desktop
    from service.http import serve

    given, printer = Asker(scenario=scenario, options=options).overrides(), Printer()
    try:
        game = LocalGame([str(folder)], given, None if module is None else read(module), printer)
    except OSError as error:
        raise InputError(f"Cannot read {folder}: {error.strerror}.") from None
    try:
        listener = serve.listen(HOST, port)
    except OSError as error:
        raise InputError(f"Cannot listen on port {port}: {error.strerror}. Try another --port.") from None
    Desktop(app := create_app(), game)
    complain(f"Watching {folder}. The page is at {serve.url_of(listener)}. Ctrl-C stops it.")
    thread = threading.Thread(target=printer.follow, args=[game], daemon=True)
    thread.start()
    try:
        serve.serve(app, listener, quiet=True)
    finally:
        game.stopping.set()
        thread.join()
    return printer.status
