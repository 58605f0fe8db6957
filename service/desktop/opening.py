"""Makes a service into a player's own, and opens its page in the browser."""

import os
import secrets
import threading
import webbrowser
from collections.abc import Sequence

from flask import Flask

from service import page
from service.cli.terminal import complain
from service.desktop.dropped import Dropped
from service.desktop.modules import Modules, is_module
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
    """Adds the routes that touch the disk to `app`. The pages of `origins` may call the API, but never those."""

    def __init__(self, app: Flask, paths: Sequence[str] = (), origins: Sequence[str] = ()) -> None:
        self.key = secrets.token_urlsafe(24)
        self._dropped = Dropped([path for path in paths if not is_module(path)])
        keep_local(app, origins)
        app.config[page.DESKTOP] = True
        app.json.sort_keys = False  # type: ignore[attr-defined]
        app.register_blueprint(disk_routes(self.key, self._dropped, Modules(list(filter(is_module, paths)))))

    def open_page(self, url: str) -> None:
        address = f"{url}/?key={self.key}"
        complain(f"Your browser should now show the referee. If it does not, open {address}")
        complain("Leave this window open while you use the page. Closing it stops the referee.")
        threading.Thread(target=_browse, args=[address], daemon=True).start()  # some browsers are waited for

    def close(self) -> None:
        self._dropped.stop()
