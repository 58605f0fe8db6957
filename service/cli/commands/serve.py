"""`pog serve`: the API and the page over HTTP."""

import sys
from importlib.util import find_spec

import click

from importers.errors import InputError
from service.cli.terminal import complain
from service.http.limits import MAX_SECONDS, MAX_UPLOAD_MB


def _origins(ctx: click.Context, param: click.Parameter, origins: tuple[str, ...]) -> tuple[str, ...]:
    for origin in origins:
        scheme, _, host = origin.rstrip("/").partition("://")
        if origin != "*" and not (scheme and host and "/" not in host):
            raise click.BadParameter("an origin is a scheme and a host, such as https://example.org, or *.")
    return origins


@click.command("serve", context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(0, 65535), help="0 takes any free one.")
@click.option("--workers", type=click.IntRange(1, 256), metavar="N", help="Run N processes on gunicorn.")
@click.option(
    "--cors-origin", "origins", metavar="URL", multiple=True, callback=_origins, help="Let this site's pages call us."
)
@click.option("--max-upload", default=MAX_UPLOAD_MB, type=click.IntRange(1, 1024), metavar="MB", help="For a request.")
@click.option("--max-seconds", default=MAX_SECONDS, type=click.IntRange(1), metavar="N", help="For an answer.")
@click.option("--quiet", is_flag=True, help="Do not log each request.")
def command(
    host: str, port: int, workers: int | None, origins: tuple[str, ...], max_upload: int, max_seconds: int, quiet: bool
) -> None:
    """Answer over HTTP, and serve the page and the API's docs."""
    from service.app import create_app
    from service.http import serve as server  # `pog --help` has no need of Flask

    if workers and (sys.platform == "win32" or not find_spec("gunicorn")):
        raise InputError(
            "--workers needs gunicorn: install this project's `gunicorn` extra. It does not run on Windows."
        )
    app = create_app(cors_origins=origins, max_upload_mb=max_upload, max_seconds=max_seconds)
    try:
        listener = server.listen(host, port)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "not a host name"
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}. Try another --host or --port.") from None
    url = server.url_of(listener)
    complain(f"Serving on {url} (the API is described at {url}/docs). Ctrl-C stops it.")
    server.serve(app, listener, workers=workers, quiet=quiet)
