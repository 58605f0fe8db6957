"""A short run in Firefox: a game, a reload, a corrected reading and a plan.

Playwright drives only its own build of Firefox, so these speak Marionette, the WebDriver server inside every Firefox.
"""

import json
import socket
import subprocess
import time

import pytest

from tests.service.page import games
from tests.service.page.needs import program

PATIENCE_SECONDS = 60
ENTER = "\ue007"

# With no proxy and no names to look up, Firefox cannot reach its maker's services, only the page at 127.0.0.1.
PREFERENCES = {"marionette.port": 0, "network.proxy.type": 0, "network.dns.disabled": True}


def waited_for(look, describe):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.1)
    return found


class Firefox:
    def __init__(self, connection):
        self.connection, self.replies = connection, connection.makefile("rb")
        self.receive()  # its greeting
        self.do("NewSession", timeouts={"implicit": 1000 * PATIENCE_SECONDS})
        self.do("SetWindowRect", width=1366, height=900)

    def receive(self):
        """A message is its length, a colon and JSON."""
        length = b""
        while (digit := self.replies.read(1)).isdigit():
            length += digit
        return json.loads(self.replies.read(int(length)))

    def do(self, command, **arguments):
        message = json.dumps([0, 0, f"WebDriver:{command}", arguments])
        self.connection.sendall(f"{len(message)}:{message}".encode())
        _, _, error, result = self.receive()
        assert not error, error["message"]
        return result.get("value")

    def find(self, selector):
        (element,) = self.do("FindElement", using="css selector", value=selector).values()
        return element

    def click(self, selector):
        self.do("ElementClick", id=self.find(selector))

    def click_on_map(self, selector):
        """With the mouse itself, since `ElementClick` takes an SVG group to be out of view."""
        origin = self.do("FindElement", using="css selector", value=selector)
        move = {"type": "pointerMove", "origin": origin, "x": 0, "y": 0}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.do("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": [move, *press]}])

    def type(self, selector, text):
        self.do("ElementSendKeys", id=self.find(selector), text=str(text))

    def wait_for(self, selector, words):
        """Until the page is at rest, and shows them there."""
        script = (
            "return document.querySelector('#progress').hidden && document.querySelector(arguments[0])?.textContent"
        )

        def text():
            return self.do("ExecuteScript", script=script, args=[selector]) or ""

        waited_for(lambda: words in text(), lambda: f"{selector} has {text()!r}")


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    profile = tmp_path_factory.mktemp("firefox")
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    told = profile / "MarionetteActivePort"
    flags = ["--marionette", "--headless", "--no-remote", "--profile", profile]
    with subprocess.Popen([program("firefox", "firefox-esr"), *flags], stderr=subprocess.DEVNULL) as process:
        try:
            port = waited_for(lambda: told.exists() and told.read_text(), lambda: "Firefox did not start.")
            with socket.create_connection(("127.0.0.1", int(port)), 2 * PATIENCE_SECONDS) as connection:
                browser = Firefox(connection)
                with browser.replies:
                    yield browser
        finally:
            process.terminate()


@pytest.fixture
def firefox(running, url):
    running.do("Navigate", url=url)
    running.wait_for("#status", "Turn")
    running.click("#scenario")
    running.click("#scenario-list :nth-child(4)")
    running.wait_for("#source", "Historical")
    return running


def test_a_game_goes_on_after_a_reload_and_is_read_again(firefox):
    firefox.type("#files", games.real("logs", 2))
    firefox.wait_for("#now", "The next action is that of the Allies")
    firefox.click('[data-key="reading"]')
    firefox.click('#reading [value="tournament"]')
    firefox.click("#reading .primary")
    firefox.wait_for("#in-force", "tournament")
    firefox.do("Refresh")
    firefox.wait_for("#source", "02-")
    firefox.type("#files", games.real("logs", 3))
    firefox.wait_for("#source", "2 files")
    firefox.wait_for("#verdict", "No violations")
    firefox.click("#note button")
    firefox.wait_for("#note", "Copied")


def test_a_plan_moves_attacks_and_is_undone(firefox):
    firefox.click("#tab-plan")
    firefox.click("#plan-start .primary")
    firefox.wait_for("#plan-bar", "5 OPS left")
    firefox.click_on_map('[data-space="strasbourg"] [data-unit="GE6"]')
    firefox.click_on_map('[data-space="mannheim"] .name')
    firefox.wait_for("#exposure", "(GE7) in Mulhouse")
    for name in ("Koblenz", "Sedan"):
        firefox.type("#find", name + ENTER)
    firefox.wait_for("#fire", "Column")
    firefox.click("#outcome button")
    firefox.wait_for("#plan", "The Central Powers attack Sedan")
    for _ in range(2):
        firefox.click('[data-key="undo"]')
    firefox.wait_for('[data-space="strasbourg"]', "GE6")
