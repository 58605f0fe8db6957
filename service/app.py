"""The Flask application. It keeps no state, so any number of copies give the same answers."""

import json
import re
from collections.abc import Callable, Sequence

from flask import Flask, Response, request
from flask_swagger_ui import get_swaggerui_blueprint  # type: ignore[import-untyped]
from werkzeug.exceptions import HTTPException

from importers.errors import InputError
from service import problems
from service.api import Route
from service.body import read_request
from service.deadline import within_seconds
from service.limits import MAX_SECONDS, MAX_UPLOAD_MB
from service.parts import APIS, BLUEPRINTS

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def create_app(
    *, cors_origins: Sequence[str] = (), max_upload_mb: int = MAX_UPLOAD_MB, max_seconds: float = MAX_SECONDS
) -> Flask:
    app = Flask("pog", static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = max_upload_mb << 20
    app.url_map.strict_slashes = False
    for route in (route for api in APIS for route in api.routes):
        rule = route.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(
            rule, f"{route.method} {route.path}".replace(".", "_"), _view(route, max_seconds), methods=[route.method]
        )
    app.add_url_rule("/openapi.yaml", view_func=_description)
    docs = {"app_name": "pog-referee API", "layout": "BaseLayout", "validatorUrl": None, "oauth2RedirectUrl": ""}
    for blueprint in (get_swaggerui_blueprint("/docs", "/openapi.yaml", docs), *BLUEPRINTS):
        app.register_blueprint(blueprint)
    app.register_error_handler(InputError, problems.on_input_error)
    app.register_error_handler(HTTPException, problems.on_http_error)
    app.register_error_handler(Exception, problems.on_fault)
    if cors_origins:
        _allow(app, cors_origins)
    return app


def _view(route: Route, max_seconds: float) -> Callable[..., Response]:
    def view(**from_path: str) -> Response:
        sent = read_request(request._get_current_object(), from_path)  # type: ignore[attr-defined]
        reply = within_seconds(max_seconds, lambda: route.ask(sent))
        return Response(f"{_encode(reply)}\n".encode(), content_type="application/json")

    return view


def _description() -> Response:
    from service.openapi import as_yaml  # apispec and PyYAML are needed by nothing else

    return Response(as_yaml(), content_type="application/yaml")


def _allow(app: Flask, origins: Sequence[str]) -> None:
    """Each origin is matched whole; flask-cors would take some for patterns."""
    from flask_cors import CORS

    exact = [re.compile(re.escape(origin.rstrip("/")) + r"\Z", re.IGNORECASE) for origin in origins]
    allowed = "*" if "*" in origins else exact
    CORS(
        app, resources=[r"/v1/.*", "/healthz", r"/openapi\.yaml"], origins=allowed, methods=["GET", "POST"], max_age=600
    )
