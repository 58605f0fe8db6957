"""The routes that touch the disk. They are no part of the API, and answer only the page that this run opened.

No request can choose a path: the files are those of the command line, and a module must be one that was offered.
"""

import secrets

from flask import Blueprint, Response, jsonify, request
from werkzeug.exceptions import Forbidden

from service.desktop.dropped import Dropped
from service.desktop.modules import Modules
from service.extension import installing
from service.http.local import refuse_other_sites

KEY_HEADER = "Pog-Key"


def disk_routes(key: str, dropped: Dropped, modules: Modules) -> Blueprint:
    """The key keeps out other programs and other users of this computer, who can all reach its port."""
    routes = Blueprint("desktop", __name__, url_prefix="/desktop")

    @routes.before_request
    def admit() -> None:
        refuse_other_sites()
        if not secrets.compare_digest(request.headers.get(KEY_HEADER, "").encode(), key.encode()):
            raise Forbidden("This page is from an earlier start of the referee. Use the address in its window.")

    @routes.after_request
    def keep_from_caches(reply: Response) -> Response:
        reply.cache_control.no_store = True
        return reply

    @routes.post("/files")
    def judge_files() -> Response:
        dropped.start(request.get_json() if request.data else None)
        return jsonify(name=dropped.name)

    @routes.get("/files")
    def news_of_files() -> Response:
        return jsonify(dropped.news)

    @routes.get("/modules")
    def offer() -> Response:
        return jsonify(modules.offer())

    @routes.post("/modules/install")
    def install() -> Response:
        installing.install(modules.path_of(request.form.get("module")))
        return offer()

    @routes.post("/modules/remove")
    def remove() -> Response:
        installing.remove(modules.path_of(request.form.get("module")))
        return offer()

    return routes
