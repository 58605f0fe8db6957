"""Serving on gunicorn, as its documentation's custom application."""

import socket
import struct
from collections.abc import Iterator
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.http.limits import GRACE_SECONDS, THREADS


def _whole_or_nothing(app: WSGIApplication) -> WSGIApplication:
    """Linux holds a reply's headers back until its body follows, and drops them if the process dies in between.

    gunicorn writes the two apart, and a proxy that has had the headers will not try another replica.
    """
    cork = getattr(socket, "TCP_CORK", None)
    if cork is None:
        return app

    def hold(connection: socket.socket, on: bool) -> None:
        with suppress(OSError):
            connection.setsockopt(socket.IPPROTO_TCP, cork, on)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", on, 0))

    def handle(environ: WSGIEnvironment, start_response: StartResponse) -> Iterator[bytes]:
        body, connection = app(environ, start_response), environ["gunicorn.socket"]
        try:
            chunks = iter(body)
            first = next(chunks, b"")
            hold(connection, True)
            yield first
            hold(connection, False)
            yield from chunks
        finally:
            if hasattr(body, "close"):
                body.close()

    return handle


def run(app: WSGIApplication, listener: socket.socket, workers: int) -> None:
    from gunicorn.app.base import BaseApplication  # type: ignore[import-untyped,import-not-found,unused-ignore]

    settings = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "keepalive": 75,  # longer than nginx keeps an idle connection, so that nginx is the one to close it
        "limit_request_line": 0,  # orders may come in the query; nginx bounds it
        "graceful_timeout": GRACE_SECONDS,
        "loglevel": "warning",
        "control_socket_disable": True,
    }

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name in settings.keys() & self.cfg.settings.keys():
                self.cfg.set(name, settings[name])

        def load(self) -> WSGIApplication:
            return _whole_or_nothing(app)

    Application().run()
