"""Keeps other web sites away from a service that runs on a player's own computer.

Any page that is open there can make the browser send a request to this address, and can read the reply too if it
points its own host name at it.
"""

import re
from collections.abc import Sequence

from flask import Flask, request
from werkzeug.exceptions import BadRequest, Forbidden

_LOOPBACK = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", re.IGNORECASE)


def keep_local(app: Flask, allowed_origins: Sequence[str] = ()) -> None:
    """Makes every route of `app` answer only programs, its own page, and the pages of `allowed_origins`."""
    app.before_request(lambda: refuse_other_sites(allowed_origins))


def refuse_other_sites(allowed_origins: Sequence[str] = ()) -> None:
    """Raises a 4xx if the request in hand was made by another site's page. A link that the player follows is let in."""
    if not _LOOPBACK.fullmatch(request.host):
        raise BadRequest("This service answers only at 127.0.0.1 or localhost.")
    if request.origin is not None:
        ours = {origin.rstrip("/").lower() for origin in (request.host_url, *allowed_origins)}
        is_foreign = "*" not in ours and request.origin.lower() not in ours
    else:  # a picture or a script tag names no origin
        from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        is_foreign = from_elsewhere and request.headers.get("Sec-Fetch-Dest") != "document"
    if is_foreign:
        raise Forbidden("This service answers only its own page, and programs on this computer.")
