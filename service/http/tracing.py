"""Ties a reply to the release that gave it, and to its line in the log."""

import os
import re
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import quote
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

RELEASE_HEADER = "Pog-Release"
ID_HEADER = "X-Request-Id"
ID_KEY = "pog.request_id"  # in the WSGI environment

_PLAIN_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")


@cache
def release() -> str:
    from importlib.metadata import version  # it is slow to import

    return version("pog-referee")


def request_id(offered: str) -> str:
    """Keeps the id that a caller or a proxy gave, if it is safe in a header and a log, and otherwise makes one."""
    return offered if _PLAIN_ID.fullmatch(offered) else os.urandom(8).hex()


def stamps(identity: str) -> list[tuple[str, str]]:
    """Returns the headers that every reply has."""
    return [(RELEASE_HEADER, release()), (ID_HEADER, identity)]


def stamped(app: WSGIApplication) -> WSGIApplication:
    """Gives each request an id, and each reply its stamps."""

    def handle(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        identity = environ[ID_KEY] = request_id(environ.get("HTTP_X_REQUEST_ID", ""))

        def start(status: str, headers: list[tuple[str, str]], *rest: Any) -> Any:
            return start_response(status, headers + stamps(identity), *rest)

        return app(environ, start)

    return handle


def log_request(environ: WSGIEnvironment, status: str, seconds: float) -> None:
    """Writes a request's line. It has no body and no query, since either may hold a hand."""
    asked = (quote(environ.get(key, "")[:200], encoding="latin-1") or "-" for key in ("REQUEST_METHOD", "PATH_INFO"))
    when, client = time.strftime("%Y-%m-%dT%H:%M:%S%z"), environ.get("REMOTE_ADDR") or "-"
    line = f"{when} {client} {' '.join(asked)} {status[:3]} {seconds * 1000:.1f} ms {environ[ID_KEY]}\n"
    with suppress(OSError):  # a closed pipe or a full disk loses the line, and not the answer
        sys.stderr.write(line)


def logged(app: WSGIApplication) -> WSGIApplication:
    """Logs a line for each request to a `stamped` application."""

    def handle(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()

        def start(status: str, *rest: Any) -> Any:
            log_request(environ, status, time.perf_counter() - began)
            return start_response(status, *rest)

        return app(environ, start)

    return handle
