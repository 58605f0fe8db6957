"""Running the service: on waitress by default, or on gunicorn for several processes."""

import logging
import signal
import socket
import struct
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from service import problems

THREADS = 4
CONNECTIONS = 500  # below the 512 sockets that Windows can watch
GRACE_SECONDS = 30  # for the requests in flight at a SIGTERM

log = logging.getLogger("pog")


def logged(app: WSGIApplication) -> WSGIApplication:
    """A line for each request. It has no body and no query, since either may hold a hand."""

    def handle(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def start(status: str, *rest: Any) -> Any:
            asked = " ".join(quote(environ[key][:200], encoding="latin-1") for key in ("REQUEST_METHOD", "PATH_INFO"))
            client, spent = environ.get("REMOTE_ADDR") or "-", (time.perf_counter() - began) * 1000
            sys.stderr.write(f"{time.strftime('%Y-%m-%dT%H:%M:%S%z')} {client} {asked} {status[:3]} {spent:.1f} ms\n")
            return start_response(status, *rest)

        return app(environ, start)

    return handle


def listen(host: str, port: int) -> socket.socket:
    """Raises `OSError` if the address is unknown or taken."""
    family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM), key=lambda found: found[0])
    return socket.create_server(address, family=family, backlog=1024)


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(app: Flask, listener: socket.socket, *, workers: int | None = None, quiet: bool = False) -> None:
    """Returns after a SIGTERM or Ctrl-C, once the requests in flight are answered."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%dT%H:%M:%S%z")
    wsgi = app if quiet else logged(app)
    if workers:
        _gunicorn(wsgi, listener, workers)
    else:
        _waitress(wsgi, listener, app.config["MAX_CONTENT_LENGTH"])


class _ProblemTask(ErrorTask):
    """What waitress refuses by itself gets the same kind of reply as the rest, and never a 5xx."""

    def execute(self) -> None:
        error: Any = self.request.error  # type: ignore[attr-defined]
        status = error.code if error.code < 500 else 400
        limit = self.channel.adj.max_request_body_size
        body = problems.problem_body(status, problems.too_large(limit) if status == 413 else "The HTTP is malformed.")
        self.status = f"{status} {error.reason if status == error.code else 'Bad Request'}"
        self.response_headers.append(("Content-Type", problems.MEDIA_TYPE))  # type: ignore[attr-defined]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _ProblemTask


def _waitress(app: WSGIApplication, listener: socket.socket, limit: int) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sockets: dict[int, Any] = {}
    server: Any = create_server(
        app,
        sockets,
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        max_request_body_size=limit + 1,
        recv_bytes=64 * 1024,
        asyncore_use_poll=True,
        ident="pog",
    )
    server.channel_class = _Channel
    stopping = threading.Event()
    _on_stop(stopping.set)

    def poll() -> None:
        wasyncore.loop(timeout=0.2, use_poll=True, map=sockets, count=1)

    while not stopping.is_set():
        poll()
    poll()  # takes in what had arrived already
    wasyncore.dispatcher.close(server)  # only the listening socket: the threads still need the server's trigger
    deadline = time.monotonic() + GRACE_SECONDS
    poll()
    while time.monotonic() < deadline and any(map(_is_busy, server.active_channels.values())):
        poll()
    server.task_dispatcher.shutdown(timeout=1)
    wasyncore.close_all(sockets)


def _is_busy(channel: Any) -> bool:
    """A request is arriving, being answered or being sent."""
    return bool(channel.request is not None or channel.requests or channel.total_outbufs_len)


def _on_stop(stop: Callable[[], None]) -> None:
    """The first signal stops the service gently; a second one is left to end it at once."""

    def handle(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop()

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, handle)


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


def _gunicorn(app: WSGIApplication, listener: socket.socket, workers: int) -> None:
    from gunicorn.app.base import BaseApplication  # type: ignore[import-untyped,import-not-found,unused-ignore]

    settings = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "keepalive": 75,  # longer than nginx keeps an idle connection, so that nginx is the one to close it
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
