"""Serving on waitress. This is the only file that reaches past its settings, for two things that they lack.

- It refuses an oversized or malformed request before the application is called, in plain text and once as a 501, and
  has no hook for that. The API promises a 4xx problem, so its error task is replaced.
- Its `run` drops the requests that are still arriving or being sent when it is stopped, so its loop is run here.

`pyproject.toml` keeps to the major version that this was tested with.
"""

import logging
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, cast
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from service.http import problems, tracing
from service.http.limits import CONNECTIONS, GRACE_SECONDS, THREADS


class _ProblemTask(ErrorTask):
    """What waitress refuses by itself gets the same kind of reply as the rest. Only a fault of ours is a 5xx."""

    def execute(self) -> None:
        request: Any = self.request
        error, channel = request.error, cast(_Channel, self.channel)
        status = 400 if error.code == 501 else error.code
        limit = channel.adj.max_request_body_size
        details = {
            413: problems.too_large(limit),
            431: "The query or the headers are too long.",
            500: problems.OUR_FAULT,
        }
        body = problems.problem_body(status, details.get(status, "The HTTP is malformed."))
        self.status = f"{status} {error.reason if status == error.code else 'Bad Request'}"
        identity = tracing.request_id(request.headers.get("X_REQUEST_ID", ""))
        headers = [("Content-Type", problems.MEDIA_TYPE), *tracing.stamps(identity)]
        if channel.cors:
            headers += [("Access-Control-Allow-Origin", "*"), ("Access-Control-Expose-Headers", "*")]
        if not channel.quiet:
            asked = {"REQUEST_METHOD": getattr(request, "command", ""), "PATH_INFO": getattr(request, "path", "")}
            known = {"REMOTE_ADDR": channel.addr and channel.addr[0], tracing.ID_KEY: identity}
            tracing.log_request(asked | known, self.status, time.time() - self.start_time)
        self.response_headers.extend(headers)  # type: ignore[attr-defined]
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):
    error_task_class = _ProblemTask
    cors = False  # these refusals tell nothing, so where some sites' pages may call, any may read them
    quiet = False


def run(app: WSGIApplication, listener: socket.socket, limit: int, cors: bool, quiet: bool) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sockets: dict[int, Any] = {}
    server: Any = create_server(
        app,
        sockets,
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        max_request_body_size=limit + 1,
        inbuf_overflow=limit + 1,  # so that no save is ever written to the temporary folder, which may also be full
        outbuf_overflow=sys.maxsize,
        channel_request_lookahead=1,  # so that it notices a caller who hangs up
        recv_bytes=64 * 1024,
        asyncore_use_poll=True,
        ident="pog",
    )
    server.channel_class = type("Channel", (_Channel,), {"cors": cors, "quiet": quiet})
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
    """Says whether a request is arriving or being answered, or a reply is being sent."""
    return bool(channel.request is not None or channel.requests or channel.total_outbufs_len)


def _on_stop(stop: Callable[[], None]) -> None:
    """The first signal stops the service gently; a second one is left to end it at once."""

    def handle(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        stop()

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, handle)
