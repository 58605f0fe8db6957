"""Compresses replies for callers who accept that, but for small ones and those whose length could tell a secret."""

from functools import lru_cache

from flask import Flask, Response, request
from flask_compress import Compress
from werkzeug.http import parse_accept_header

from importers.json.fields import Json

LEAST_BYTES = 1400  # a smaller reply travels in one packet anyway
_CODINGS = ("zstd", "br", "gzip")
_TYPES = ("application/json", "application/yaml", "image/svg+xml", "text/css", "text/html", "text/javascript")


def compress_replies(app: Flask) -> None:
    app.config.update(
        COMPRESS_REGISTER=False,
        COMPRESS_MIMETYPES=[*_TYPES, "application/javascript"],  # which some systems call the docs' scripts
        COMPRESS_LEVEL=3,  # of gzip; its default takes twice as long
        COMPRESS_ALGORITHM=_CODINGS,
        COMPRESS_ALGORITHM_STREAMING=_CODINGS,
        COMPRESS_STREAMING_ENDPOINT_CONDITIONAL=["swagger_ui.show"],
    )
    compressor = Compress(app)

    @app.after_request
    def compress(reply: Response) -> Response:
        if (reply.content_length or 0) < LEAST_BYTES or reply.status_code not in (200, 304):
            return reply
        if "Cache-Control" in reply.headers and (reply.cache_control.no_transform or reply.cache_control.no_store):
            return reply  # the desktop's own game is `no_store`
        if not _accepts_any(request.environ.get("HTTP_ACCEPT_ENCODING", "")):
            reply.headers.add("Vary", "Accept-Encoding")
            return reply
        return compressor.after_request(reply)


@lru_cache(maxsize=16)  # a caller sends the same header every time
def _accepts_any(header: str) -> bool:
    """Says whether an `Accept-Encoding` allows one of our codings. The library would take `gzip;q=0` for a yes."""
    return bool(parse_accept_header(header).best_match(_CODINGS))


def could_leak_by_length(reply: Json) -> bool:
    """Says whether the reply refuses something beside a hand, or beside a `game`, which holds the hands and the seed.

    A refusal quotes what a player tried, and he can try again for nothing. Compressed, the reply would be shorter
    whenever his guess matched the secret, which even an encrypted connection shows.
    """
    if not reply.get("violations"):
        return False
    piles = (reply.get("position") or reply).get("cards", {}).values()
    return "game" in reply or "next" in reply or any(side.get("hand") or side.get("hands") for side in piles)
