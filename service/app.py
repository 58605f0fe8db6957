"""The service as a WSGI application: every group of routes and the page, put on HTTP."""

from collections.abc import Sequence

from flask import Flask

from service import page
from service.http.app import build_app
from service.http.limits import MAX_SECONDS, MAX_UPLOAD_MB
from service.routes import every_api


def create_app(
    *, cors_origins: Sequence[str] = (), max_upload_mb: int = MAX_UPLOAD_MB, max_seconds: float = MAX_SECONDS
) -> Flask:
    app = build_app(every_api(), cors_origins=cors_origins, max_upload_mb=max_upload_mb, max_seconds=max_seconds)
    app.register_blueprint(page.blueprint)
    return app
