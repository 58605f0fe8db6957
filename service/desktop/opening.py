"""Makes a service into a player's own, and opens its page in the browser."""

import os
import secrets
import threading
import webbrowser
from collections.abc import Sequence

from flask import Flask

from service import page
from service.desktop.local import LocalGame
from service.desktop.modules import Modules
from service.desktop.routes import disk_routes
from service.http.local import keep_local

_START_AFRESH = "PYINSTALLER_RESET_ENVIRONMENT"


def _browse(address: str) -> None:
    """The browser, or a VASSAL that it opens, may start `pog-referee.exe` again, long after this run has ended.

    That run must not take itself for a worker of this one. Our real workers must, so the variable does not stay set.
    """
    os.environ[_START_AFRESH] = "1"
    try:
        webbrowser.open(address)
    finally:
        os.environ.pop(_START_AFRESH, None)


class Desktop:
    """This adds the routes that touch the disk to `app`. The pages of `origins` may call the API, but never those.

    A watch offers no module, and has no key, so that its page can stay open from one run to the next.
    """

    def __init__(self, app: Flask, game: LocalGame, modules: Sequence[str] = (), origins: Sequence[str] = ()) -> None:
        self.game, self.key = game, None if game.is_watch else secrets.token_urlsafe(24)
        self._thread = threading.Thread(target=game.run, daemon=True)
        keep_local(app, origins)
        app.config[page.MODES] = ("local", "watching" if game.is_watch else "desktop")
        app.json.sort_keys = False  # type: ignore[attr-defined]
        app.register_blueprint(disk_routes(self.key, game, None if game.is_watch else Modules(modules)))

    def open_page(self, url: str) -> str:
        """Begins to follow the game, shows its page in the browser, and returns the page's address."""
        address = f"{url}/?key={self.key}"
        self._thread.start()
        threading.Thread(target=_browse, args=[address], daemon=True).start()  # some browsers are waited for
        return address

    def close(self) -> None:
        self.game.stopping.set()
        if self._thread.is_alive():
            self._thread.join()
