"""Serves the companion page. Its files are static, and ask the public API for everything that they show."""

from pathlib import Path

from flask import Blueprint, Response, abort, current_app, request

MODES = "POG_PAGE_MODES"
"""An application's config may list words under this key. The page finds each as a `data-` attribute of its body."""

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
    modes = "".join(f" data-{mode}" for mode in current_app.config.get(MODES, ()))
    return _reply(html.replace(b"<body", f"<body{modes}".encode()), "text/html")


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
