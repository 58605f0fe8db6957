"""The service on waitress, with one more route to measure it against: parse the JSON and send it back."""

import gc
import http.client
import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.material import ROOT, Json


class Connection:
    def __init__(self, port: int) -> None:
        self.http = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.reply = b""  # to the last request

    def time(self, route: str, body: Json, expect: bytes = b"") -> float:
        """The seconds that one keep-alive request takes."""
        data = json.dumps(body).encode()
        start = time.perf_counter()
        self.http.request("POST", route, data, {"Content-Type": "application/json"})
        reply = self.http.getresponse()
        text = self.reply = reply.read()
        seconds = time.perf_counter() - start
        if reply.status != 200 or expect not in text:
            raise RuntimeError(f"{route} did not give the expected answer: {reply.status} {text[:200]!r}")
        return seconds


@contextmanager
def running() -> Iterator[Connection]:
    with subprocess.Popen([sys.executable, "-m", __name__], cwd=ROOT, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout is not None
            yield Connection(int(server.stdout.readline()))
        finally:
            server.terminate()


def main() -> None:
    from flask import Flask, jsonify, request
    from waitress.server import create_server
    from werkzeug.middleware.dispatcher import DispatcherMiddleware

    from service.app import create_app

    app, bare = create_app(), Flask("bare")  # an application of its own, so that it pays for none of our hooks
    bare.add_url_rule("/", "bare", lambda: jsonify(request.get_json()), methods=["POST"], strict_slashes=False)
    app.wsgi_app = DispatcherMiddleware(app.wsgi_app, {"/bare": bare})  # type: ignore[method-assign]
    listener = socket.create_server(("127.0.0.1", 0))
    server = create_server(app, sockets=[listener])  # with its defaults, under which the targets were set
    gc.freeze()  # as `pog serve` does
    print(listener.getsockname()[1], flush=True)
    server.run()


if __name__ == "__main__":
    main()
