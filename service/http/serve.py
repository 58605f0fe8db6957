"""Running the service: on waitress by default, or on gunicorn for several processes."""

import logging
import socket
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask

from service.http import on_gunicorn, on_waitress

PORTS_MAY_OVERLAP = sys.platform == "win32"
"""Windows lets us take one address's port from a program that listens on all addresses, which would hide it."""


def logged(app: WSGIApplication) -> WSGIApplication:
    """Logs a line for each request. It has no body and no query, since either may hold a hand."""

    def handle(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def start(status: str, *rest: Any) -> Any:
            asked = " ".join(quote(environ[key][:200], encoding="latin-1") for key in ("REQUEST_METHOD", "PATH_INFO"))
            client, spent = environ.get("REMOTE_ADDR") or "-", (time.perf_counter() - began) * 1000
            line = f"{time.strftime('%Y-%m-%dT%H:%M:%S%z')} {client} {asked} {status[:3]} {spent:.1f} ms\n"
            with suppress(OSError):  # a closed pipe or a full disk loses the line, and not the answer
                sys.stderr.write(line)
            return start_response(status, *rest)

        return app(environ, start)

    return handle


def listen(host: str, port: int) -> socket.socket:
    """Raises `OSError` if the address is unknown or taken."""
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM), key=lambda found: found[0])
    if port and PORTS_MAY_OVERLAP:
        with socket.socket(family) as probe:  # it never listens, so no caller can reach it
            probe.bind(("", port))
    return socket.create_server(address, family=family, backlog=1024)


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(app: Flask, listener: socket.socket, *, workers: int | None = None, quiet: bool = False) -> None:
    """Returns after a SIGTERM or Ctrl-C, once the requests in flight are answered."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%dT%H:%M:%S%z")
    wsgi = app if quiet else logged(app)
    if workers:
        on_gunicorn.run(wsgi, listener, workers)
    else:
        on_waitress.run(wsgi, listener, app.config["MAX_CONTENT_LENGTH"], cors=app.config["ALLOWS_OTHER_SITES"])
