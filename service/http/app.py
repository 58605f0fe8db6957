"""The Flask application. It keeps no state, so any number of copies give the same answers."""

import json
import re
import socket
from collections.abc import Callable, Sequence
from functools import cache, partial
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from flask_swagger_ui import get_swaggerui_blueprint  # type: ignore[import-untyped]
from werkzeug.exceptions import HTTPException

from engine.model.budget import WATCHER, BudgetSpentError
from engine.model.errors import InputError, TooLargeError
from service.http import problems, tracing
from service.http.api import Api, Route
from service.http.body import read_request
from service.http.compressing import compress_replies, could_leak_by_length
from service.http.limits import QUICK_BYTES
from service.http.sharing import Share, WorkQueue

# Replies are ASCII, which even a client that ignores the charset of JSON reads rightly.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)

_DOCS = {
    "app_name": "pog-referee API",
    "layout": "BaseLayout",
    "validatorUrl": None,
    "oauth2RedirectUrl": "",
    "syntaxHighlight": False,  # it makes some ten thousand elements of a long reply
    "defaultModelsExpandDepth": 0,  # the list of schemas is drawn only when it is opened
}


def build_app(apis: tuple[Api, ...], *, cors_origins: Sequence[str], max_upload_mb: int, max_seconds: float) -> Flask:
    app = Flask("pog", static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = max_upload_mb << 20
    app.config["ALLOWS_OTHER_SITES"] = bool(cors_origins)
    app.url_map.strict_slashes = False
    places = WorkQueue()
    for route in (route for api in apis for route in api.routes):
        rule = route.path.replace("{", "<").replace("}", ">")
        name = f"{route.method} {route.path}".replace(".", "_")
        app.add_url_rule(rule, name, _view(route, places, max_seconds), methods=[route.method])
    app.add_url_rule("/openapi.yaml", "description", lambda: _fact(_description(apis), "application/yaml"))
    app.add_url_rule("/docs/openapi.json", "docs", lambda: _fact(_for_docs(apis), "application/json"))
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/docs/openapi.json", _DOCS))
    app.register_error_handler(InputError, problems.on_input_error)
    app.register_error_handler(HTTPException, problems.on_http_error)
    app.register_error_handler(Exception, problems.on_fault)
    if cors_origins:
        _allow(app, cors_origins)
    compress_replies(app)
    app.wsgi_app = tracing.stamped(app.wsgi_app)  # type: ignore[assignment,method-assign]
    return app


def _view(route: Route, places: WorkQueue, max_seconds: float) -> Callable[..., Response]:
    def view(**from_path: str) -> Response:
        environ = request.environ
        share = Share(places, max_seconds, partial(_has_hung_up, environ))
        watching = WATCHER.set(share.check)
        try:
            if (request.content_length or 0) > QUICK_BYTES or "HTTP_TRANSFER_ENCODING" in environ:
                share.become_long()  # before the body is read; one that comes in chunks may be of any size
            reply = route.reply(read_request(request, from_path))
        except BudgetSpentError:
            text = f"Answering this would take more than the limit of {max_seconds:g} seconds of processor time."
            raise TooLargeError(text) from None
        finally:
            WATCHER.reset(watching)
            share.end()
        body = _ENCODER.encode(reply) + "\n"
        if route.method == "GET":
            return _fact(body, "application/json")
        headers = {"Cache-Control": "no-transform"} if could_leak_by_length(reply) else None
        return Response(body, headers=headers, content_type="application/json")

    return view


def _fact(text: str, media_type: str) -> Response:
    """Gives a 304 to a caller who has this reply already. The tag is weak, so that it holds for any compression."""
    reply = Response(text, content_type=media_type)
    reply.cache_control.no_cache = True
    reply.cache_control.private = True  # a seed deals hands, which no shared cache may keep
    reply.add_etag(weak=True)
    reply.make_conditional(request)
    return reply


def _has_hung_up(environ: WSGIEnvironment) -> bool:
    if connection := environ.get("gunicorn.socket"):
        try:
            return not connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return bool(environ.get("waitress.client_disconnected", bool)())


@cache
def _description(apis: tuple[Api, ...]) -> str:
    from service.http.openapi import as_yaml  # apispec and PyYAML are needed by nothing else

    return as_yaml(apis)


@cache
def _for_docs(apis: tuple[Api, ...]) -> str:
    from service.http.docs import as_json_for_docs

    return as_json_for_docs(apis)


def _allow(app: Flask, origins: Sequence[str]) -> None:
    """Lets pages of these origins call the API. Each is matched whole, since flask-cors takes some for patterns."""
    from flask_cors import CORS

    exact = [re.compile(re.escape(origin.rstrip("/")) + r"\Z", re.IGNORECASE) for origin in origins]
    allowed = "*" if "*" in origins else exact
    routes: list[str | re.Pattern[str]] = [r"/v1/.*", "/healthz", r"/openapi\.yaml"]
    readable = ["Retry-After", "ETag", tracing.RELEASE_HEADER, tracing.ID_HEADER]
    CORS(app, resources=routes, origins=allowed, methods=["GET", "POST"], expose_headers=readable, max_age=600)
