"""The Flask application. It keeps no state, so any number of copies give the same answers."""

import json
import re
import time
from collections.abc import Callable, Sequence
from functools import cache

from flask import Flask, Response, request
from flask_swagger_ui import get_swaggerui_blueprint  # type: ignore[import-untyped]
from werkzeug.exceptions import HTTPException

from engine.model.budget import BudgetSpentError, limited
from importers.errors import InputError, TooLargeError
from service import page
from service.http import problems
from service.http.api import Api, Route
from service.http.body import read_request

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def build_app(apis: tuple[Api, ...], *, cors_origins: Sequence[str], max_upload_mb: int, max_seconds: float) -> Flask:
    app = Flask("pog", static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = max_upload_mb << 20
    app.url_map.strict_slashes = False
    for route in (route for api in apis for route in api.routes):
        rule = route.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(
            rule, f"{route.method} {route.path}".replace(".", "_"), _view(route, max_seconds), methods=[route.method]
        )
    app.add_url_rule(
        "/openapi.yaml", "description", lambda: Response(_description(apis), content_type="application/yaml")
    )
    docs = {"app_name": "pog-referee API", "layout": "BaseLayout", "validatorUrl": None, "oauth2RedirectUrl": ""}
    for blueprint in (get_swaggerui_blueprint("/docs", "/openapi.yaml", docs), page.blueprint):
        app.register_blueprint(blueprint)
    app.register_error_handler(InputError, problems.on_input_error)
    app.register_error_handler(HTTPException, problems.on_http_error)
    app.register_error_handler(Exception, problems.on_fault)
    if cors_origins:
        _allow(app, cors_origins)
    return app


def _view(route: Route, max_seconds: float) -> Callable[..., Response]:
    def view(**from_path: str) -> Response:
        sent = read_request(request, from_path)
        due = time.monotonic() + max_seconds
        try:
            with limited(lambda: time.monotonic() < due):
                reply = route.ask(sent)
        except BudgetSpentError:
            raise TooLargeError(f"Answering this would take more than the limit of {max_seconds:g} seconds.") from None
        return Response(f"{_encode(reply)}\n".encode(), content_type="application/json")

    return view


@cache
def _description(apis: tuple[Api, ...]) -> str:
    from service.http.openapi import as_yaml  # apispec and PyYAML are needed by nothing else

    return as_yaml(apis)


def _allow(app: Flask, origins: Sequence[str]) -> None:
    """Each origin is matched whole; flask-cors would take some for patterns."""
    from flask_cors import CORS

    exact = [re.compile(re.escape(origin.rstrip("/")) + r"\Z", re.IGNORECASE) for origin in origins]
    allowed = "*" if "*" in origins else exact
    CORS(
        app, resources=[r"/v1/.*", "/healthz", r"/openapi\.yaml"], origins=allowed, methods=["GET", "POST"], max_age=600
    )
