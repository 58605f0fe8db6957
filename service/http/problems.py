"""Errors as `application/problem+json` (RFC 9457)."""

import json
import logging
import traceback
from http import HTTPStatus
from typing import Annotated, NotRequired, TypedDict

from flask import Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound, RequestEntityTooLarge, TooManyRequests

from engine.model.errors import DamagedGameError, InputError, StaleBookmarkError, TooLargeError
from importers.json.text import quoted
from service.http.tracing import ID_KEY

MEDIA_TYPE = "application/problem+json"
OUR_FAULT = "The referee could not judge this request. That is a fault in the referee: please report it."
_CODES = {404: "not-found", 413: "too-large", 422: "bad-input", 429: "too-many", 500: "referee-fault"}
_TITLES = {413: "Content Too Large", 414: "URI Too Long", 416: "Range Not Satisfiable", 422: "Unprocessable Content"}
"""The names in RFC 9110, which Python has only from 3.13."""

log = logging.getLogger("pog")


class Problem(TypedDict):
    """A request that cannot be understood, or a fault in the referee (RFC 9457)."""

    type: str
    title: str
    status: int
    detail: Annotated[str, "The cause, in words."]
    code: Annotated[
        str,
        "`bad-input`, `too-large`, `too-many`, `not-found`, `bad-request`, `stale-bookmark`, `damaged-game` or "
        "`referee-fault`.",
    ]
    field: NotRequired[Annotated[str, "The field at fault, such as `position.units.sedan[1]`."]]


def problem_body(status: int, detail: str, field: str | None = None, code: str | None = None) -> bytes:
    document: Problem = {
        "type": "about:blank",
        "title": _TITLES.get(status) or HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
        "code": code or _CODES.get(status, "bad-request"),
    }
    if field:
        document["field"] = field
    return json.dumps(document).encode() + b"\n"


def problem(status: int, detail: str, field: str | None = None, code: str | None = None) -> Response:
    return Response(problem_body(status, detail, field, code), status, content_type=MEDIA_TYPE)


def too_large(limit: int) -> str:
    return f"A request may be at most {limit >> 20} MB."


def on_input_error(error: InputError) -> Response:
    """Answers bad input. An unknown name in the path gets a 404, which still has the nearest matches."""
    status = 413 if isinstance(error, TooLargeError) else 404 if error.field in (request.view_args or ()) else 422
    code = error.code if isinstance(error, StaleBookmarkError | DamagedGameError) else None
    return problem(status, str(error), error.field, code)


def on_http_error(error: HTTPException) -> Response:
    status = error.code if error.code and 400 <= error.code < 500 else 400
    if isinstance(error, NotFound):
        return problem(status, f"There is nothing at {quoted(request.path)}. The routes are listed at /docs.")
    if isinstance(error, MethodNotAllowed):
        methods = sorted(error.valid_methods or ())
        reply = problem(status, f"This route takes {'POST' if 'POST' in methods else 'GET'}.")
        reply.headers["Allow"] = ", ".join(methods)
        return reply
    if isinstance(error, RequestEntityTooLarge):
        return problem(status, too_large(current_app.config["MAX_CONTENT_LENGTH"]))
    if isinstance(error, TooManyRequests):
        reply = problem(status, error.description)
        reply.retry_after = error.retry_after
        return reply
    return problem(status, error.description or "The request is malformed.")


def on_fault(error: Exception) -> Response:
    """Answers with a 500. The log gets the frames but not the exception's text, which could quote the request."""
    if current_app.testing:
        raise error
    frames = "".join(traceback.format_tb(error.__traceback__, limit=-30))
    log.error("%s in %s, request %s\n%s", type(error).__name__, request.endpoint, request.environ.get(ID_KEY), frames)
    return problem(500, OUR_FAULT)
