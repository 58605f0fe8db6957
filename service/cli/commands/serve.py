"""`pog serve`: the API and the page over HTTP."""

import os
import signal
import sys
import threading
from importlib.util import find_spec
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from engine.model.errors import InputError
from service.cli import SHELL_EXPANDS_NAMES
from service.cli.file_names import expanded
from service.cli.terminal import complain
from service.http.limits import MAX_SECONDS, MAX_UPLOAD_MB

if TYPE_CHECKING:
    import socket

LOOPBACK = ("127.0.0.1", "localhost", "::1")


def _origins(ctx: click.Context, param: click.Parameter, origins: tuple[str, ...]) -> tuple[str, ...]:
    for origin in origins:
        scheme, _, host = origin.rstrip("/").partition("://")
        if origin != "*" and not (scheme and host and "/" not in host):
            raise click.BadParameter("an origin is a scheme and a host, such as https://example.org, or *.")
    return origins


def _listen(host: str, port: int, or_any_port: bool) -> "socket.socket":
    from service.http.serve import listen

    try:
        return listen(host, port)
    except (OSError, UnicodeError) as error:
        if or_any_port:
            return _listen(host, 0, False)
        cause = getattr(error, "strerror", None) or "not a host name"
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}. Try another --host or --port.") from None


def _stop_when_stdin_closes() -> None:
    """The pipe is moved off the standard input, since on Windows a read that waits there holds up all who touch it."""
    pipe = os.dup(0)
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)

    def wait() -> None:
        try:
            while os.read(pipe, 4096):
                pass
        finally:
            signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=wait, daemon=True).start()


@click.command("serve", context_settings={"show_default": True})
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("--open", "opens", is_flag=True, help="Open the page in your browser, on any FILEs or folder.")
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, envvar="POG_PORT", type=click.IntRange(0, 65535), help="0 takes any free one.")
@click.option("--workers", type=click.IntRange(1, 256), metavar="N", help="Run N processes on gunicorn.")
@click.option(
    "--cors-origin", "origins", metavar="URL", multiple=True, callback=_origins, help="Let this site's pages call us."
)
@click.option("--max-upload", default=MAX_UPLOAD_MB, type=click.IntRange(1, 1024), metavar="MB", help="For a request.")
@click.option(
    "--max-seconds", default=MAX_SECONDS, type=click.IntRange(1), metavar="N", help="Of processor time for an answer."
)
@click.option("--quiet", is_flag=True, help="Do not log each request.")
@click.option("--until-stdin-closes", "piped", is_flag=True, help="Stop when the program that started this one does.")
def command(
    files: tuple[str, ...],
    opens: bool,
    host: str,
    port: int,
    workers: int | None,
    origins: tuple[str, ...],
    max_upload: int,
    max_seconds: int,
    quiet: bool,
    piped: bool,
) -> None:
    """Answer over HTTP, and serve the page and the API's docs."""
    from service.app import create_app
    from service.http import serve as server  # `pog --help` has no need of Flask

    if files and not opens:
        raise click.UsageError("To see files on the page, add --open.")
    if opens and (workers or host not in LOOPBACK):
        raise click.UsageError("--open serves this computer alone, so it goes with neither --workers nor --host.")
    if workers and (sys.platform == "win32" or not find_spec("gunicorn")):
        raise InputError(
            "--workers needs gunicorn: install this project's `gunicorn` extra. It does not run on Windows."
        )
    paths = files if SHELL_EXPANDS_NAMES else [name for file in files for name in expanded(file)]
    for path in paths:
        if not os.path.exists(path):
            raise InputError(f"Cannot read {path}: there is no such file or folder.")
    app = create_app(cors_origins=origins, max_upload_mb=max_upload, max_seconds=max_seconds)
    desktop = None
    if opens:
        from service.desktop.local import LocalGame
        from service.desktop.modules import is_module
        from service.desktop.opening import Desktop

        game = LocalGame([path for path in paths if not is_module(path)])
        desktop = Desktop(app, game, list(filter(is_module, paths)), origins)
    chose_port = click.get_current_context().get_parameter_source("port") is not ParameterSource.DEFAULT
    listener = _listen(host, port, or_any_port=opens and not chose_port)
    url = server.url_of(listener)
    complain(f"Serving on {url} (the API is described at {url}/docs). Ctrl-C stops it.")
    if desktop:
        click.get_current_context().call_on_close(desktop.close)
        complain(f"Your browser should now show the referee. If it does not, open {desktop.open_page(url)}")
        complain("Leave this window open while you use the page. Closing it stops the referee.")
    if piped:
        _stop_when_stdin_closes()
    server.serve(app, listener, workers=workers, quiet=quiet or opens)
