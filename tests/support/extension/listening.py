"""A server in the test's own process, which keeps all that the extension sends it."""

import threading
from contextlib import contextmanager

from werkzeug import Request, Response
from werkzeug.serving import make_server

from tests.support.calling import strict_app


@contextmanager
def listening(answer=strict_app):
    """`answer` gives a response, or the app to ask. Yields the port, and the list of bodies."""
    bodies = []

    @Request.application
    def application(request):
        bodies.append(request.get_data(as_text=True))
        given = answer()
        if isinstance(given, Response):
            return given
        return given.test_client().open(request.path, method=request.method, data=bodies[-1])

    server = make_server("127.0.0.1", 0, application, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield server.port, bodies
    finally:
        server.shutdown()
