"""The routes that touch the disk. They are no part of the API, and answer only the page that this run opened.

A game's files are those of the command line. The page may look through folders for a module, and the referee is put
beside no file but a module of this game.
"""

import secrets

from flask import Blueprint, Response, abort, jsonify, request
from werkzeug.exceptions import Forbidden

from engine.model.errors import InputError
from importers.json import parse
from service.desktop.local import LocalGame
from service.desktop.modules import Modules
from service.extension import installing
from service.games.sources import uploaded
from service.http.local import refuse_other_sites

KEY_HEADER = "Pog-Key"


def disk_routes(key: str | None, game: LocalGame, modules: Modules | None) -> Blueprint:
    """The key keeps out other programs and other users of this computer, who can all reach its port."""
    routes = Blueprint("desktop", __name__)

    @routes.before_request
    def admit() -> None:
        refuse_other_sites()
        if key and not secrets.compare_digest(request.headers.get(KEY_HEADER, "").encode(), key.encode()):
            raise Forbidden("This page is from an earlier start of the referee. Use the address in its window.")

    @routes.after_request
    def keep_from_caches(reply: Response) -> Response:
        reply.cache_control.no_store = True
        return reply

    @routes.get("/local/game")
    def news() -> Response:
        news = game.news
        return jsonify({"version": news["version"]} if request.args.get("seen") == news["version"] else news)

    @routes.post("/local/game")
    def change() -> Response:
        files = request.files.getlist("file")
        sources = uploaded([file.filename or "" for file in files], [file.read() for file in files])
        remove = ",".join(request.form.getlist("remove")).split(",")
        settings = parse(request.form["settings"].encode()) if "settings" in request.form else None
        if not isinstance(settings, dict | None):
            raise InputError("This must be an object.", "settings")
        if asked := [name for name in ("agree", "withdraw") if request.form.get(name) == "true"]:
            game.agree("withdraw" not in asked)
        return jsonify(apart=game.change(sources, remove, settings, request.form.get("anyway") == "true"))

    @routes.get("/local/module")
    def geometry() -> Response:
        from pog_referee import _build_file_alone

        return Response(_build_file_alone(game.module or abort(404)), mimetype="application/zip")

    if modules is None:
        return routes

    @routes.get("/desktop/modules")
    def offer() -> Response:
        return jsonify(modules.offer())

    @routes.post("/desktop/modules/look")
    def look() -> Response:
        return jsonify(modules.look_in(request.form.get("path", "")) | modules.offer())

    @routes.post("/desktop/modules/install")
    def install() -> Response:
        installing.install(modules.path_of(request.form.get("module")))
        return offer()

    @routes.post("/desktop/modules/remove")
    def remove() -> Response:
        installing.remove(modules.path_of(request.form.get("module")))
        return offer()

    return routes
