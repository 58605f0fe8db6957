"""The service as a WSGI application: every group of routes and the page, put on HTTP."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from flask import Flask

from engine.audit.books import sealed_hand
from service import page, routes
from service.games.secret import secret
from service.http.api import Api
from service.http.app import build_app
from service.http.limits import MAX_SECONDS, MAX_UPLOAD_MB


@cache
def every_api() -> tuple[Api, ...]:
    """Returns the extension's routes, and those of each file in `routes/`."""
    files = [f"routes.{file.name}" for file in iter_modules(routes.__path__) if not file.ispkg]
    of_the_extension = ("extension.routes", "extension.attack.routes", "extension.chores.routes")
    return tuple(import_module(f"service.{name}").api for name in (*of_the_extension, *files))


def create_app(
    *, cors_origins: Sequence[str] = (), max_upload_mb: int = MAX_UPLOAD_MB, max_seconds: float = MAX_SECONDS
) -> Flask:
    sealed_hand.key = secret
    app = build_app(every_api(), cors_origins=cors_origins, max_upload_mb=max_upload_mb, max_seconds=max_seconds)
    app.register_blueprint(page.blueprint)
    return app
