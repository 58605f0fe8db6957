"""Serves the companion page. Its files are static, and ask the public API for everything that they show."""

from pathlib import Path

from flask import Blueprint, Response, abort, current_app, request

WATCHING = "POG_WATCHING"
"""Set in an application's config, this makes the page follow `pog watch`."""

DESKTOP = "POG_DESKTOP"
"""And this makes it load `desktop.js`, for a referee that runs on the player's own computer."""

_FOLDER = Path(__file__).parent
# Spelt out because on Windows `mimetypes` reads the registry, which may call a script text/plain.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_ASSETS = {path.name: path for path in _FOLDER.iterdir() if path.suffix in _TYPES}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)

blueprint = Blueprint("page", __name__)


@blueprint.get("/")
def index() -> Response:
    html = (_FOLDER / "index.html").read_bytes()
    for key, attribute in ((WATCHING, b"data-watching"), (DESKTOP, b"data-desktop")):
        if current_app.config.get(key):
            html = html.replace(b"<body", b"<body " + attribute)
    return _reply(html, "text/html")


@blueprint.get("/page/<name>")
def asset(name: str) -> Response:
    path = _ASSETS.get(name) or abort(404)
    return _reply(path.read_bytes(), _TYPES[path.suffix])


def _reply(content: bytes, media_type: str) -> Response:
    reply = Response(content, mimetype=media_type)
    reply.headers["Content-Security-Policy"] = _POLICY
    reply.headers["X-Content-Type-Options"] = "nosniff"
    reply.cache_control.no_cache = True
    reply.add_etag()
    reply.make_conditional(request)
    return reply
