"""Running the service: on waitress by default, or on gunicorn for several processes."""

import gc
import logging
import socket
import sys

from flask import Flask

from service.http import on_gunicorn, on_waitress
from service.http.tracing import logged

PORTS_MAY_OVERLAP = sys.platform == "win32"
"""Windows lets us take one address's port from a program that listens on all addresses, which would hide it."""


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
    gc.freeze()  # what is loaded by now lasts to the end, and a search of it would hold up some request
    wsgi = app if quiet else logged(app)
    if workers:
        on_gunicorn.run(wsgi, listener, workers)
    else:
        limit, cors = app.config["MAX_CONTENT_LENGTH"], app.config["ALLOWS_OTHER_SITES"]
        on_waitress.run(wsgi, listener, limit, cors=cors, quiet=quiet)
