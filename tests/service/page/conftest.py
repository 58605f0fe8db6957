"""A real Chromium, and the service on a free port of the loopback."""

import logging
import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from service.app import create_app
from tests.service.page.hands import Finger, Keys, Mouse
from tests.service.page.needs import program
from tests.service.page.player import Player

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the quickest first
LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 844}
CLIPBOARD = ["clipboard-read", "clipboard-write"]
PATIENCE_MS = 90_000  # only ever spent by a test that fails, or on a busy machine


@pytest.fixture(scope="package")
def browser():
    path = program(*BROWSERS)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def url():
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, create_app(), threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=(0.05,))
    thread.start()
    yield f"http://127.0.0.1:{server.port}/"
    server.shutdown()
    thread.join()


@pytest.fixture(scope="package")
def desktop(browser):
    """Shared, since a new tab costs more than most tests. `visit` clears what the page keeps."""
    page = browser.new_context(viewport=LAPTOP, permissions=CLIPBOARD).new_page()
    page.on("filechooser", lambda _: None)  # or a key could open the chooser before Playwright listens for it
    return page


@pytest.fixture(scope="package")
def handset(browser):
    return browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True, permissions=CLIPBOARD)


@pytest.fixture
def visit(desktop):
    """Opens the page. Any script error, breach of its security policy or request to elsewhere fails the test."""
    faults = []
    with ExitStack() as afterwards:

        def open_page(url, page=desktop):
            for event, listener in {
                "pageerror": lambda error: faults.append(error),
                "console": lambda line: "Failed to load resource" in line.text or faults.append(line.text),
                "request": lambda request: request.url.startswith(url) or faults.append(request.url),
            }.items():
                page.on(event, listener)
                afterwards.callback(page.remove_listener, event, listener)
            afterwards.callback(page.unroute_all)
            afterwards.callback(page.set_viewport_size, page.viewport_size)
            page.goto("about:blank")
            tools = page.context.new_cdp_session(page)
            tools.send("Storage.clearDataForOrigin", {"origin": url.rstrip("/"), "storageTypes": "all"})
            tools.detach()
            page.goto(url)
            expect(page.locator("#source")).to_be_visible()
            return Player(page, url)

        yield open_page
    assert faults == []


@pytest.fixture
def player(visit, url):
    """At the start of the Historical scenario, looking at the Western Front."""
    return visit(url)


@pytest.fixture
def phone(visit, url, handset):
    """The same, by touch on a small screen."""
    return visit(url, handset)


@pytest.fixture(params=[Mouse, Finger, Keys], ids=["laptop", "phone", "keys"])
def hand(request):
    return request.param(request.getfixturevalue("phone" if request.param is Finger else "player"))
