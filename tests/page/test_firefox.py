"""A short run in Firefox, through WebDriver: a game, a reload, a corrected reading and a plan.

It runs only with POG_FIREFOX=1, and needs Firefox and `geckodriver` on the PATH.
"""

import os
import re
import subprocess
import time

import pytest
import requests

from tests.page import games

pytestmark = pytest.mark.skipif(not os.environ.get("POG_FIREFOX"), reason="set POG_FIREFOX=1 for the run in Firefox")

PATIENCE_SECONDS = 60
ENTER = "\ue007"


class Firefox:
    def __init__(self, driver):
        self.address = f"{driver}/session"
        options = {"args": ["-headless", "-width=1366", "-height=850"]}
        wanted = {"moz:firefoxOptions": options, "timeouts": {"implicit": 1000 * PATIENCE_SECONDS}}
        self.address += "/" + self.do("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def do(self, command, **arguments):
        reply = requests.post(self.address + command, json=arguments, timeout=3 * PATIENCE_SECONDS)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def on(self, selector, command, **arguments):
        (element,) = self.do("/element", using="css selector", value=selector).values()
        self.do(f"/element/{element}/{command}", **arguments)

    def wait_for(self, selector, words):
        script = (
            "return document.querySelector('#progress').hidden && document.querySelector(arguments[0])?.textContent"
        )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while words not in (text := self.do("/execute/sync", script=script, args=[selector]) or ""):
            assert time.monotonic() < deadline, f"{selector} has {text!r}"
            time.sleep(0.1)


@pytest.fixture
def firefox(url):
    with subprocess.Popen(["geckodriver", "--port", "0"], stdout=subprocess.PIPE, text=True) as driver:
        try:
            browser = Firefox("http://" + re.search(r"127\.0\.0\.1:\d+", driver.stdout.readline())[0])
            try:
                browser.do("/url", url=url)
                browser.wait_for("#source", "Historical")
                yield browser
            finally:
                requests.delete(browser.address, timeout=PATIENCE_SECONDS)
        finally:
            driver.terminate()


def test_a_game_goes_on_after_a_reload_and_is_read_again(firefox):
    firefox.on("#files", "value", text=str(games.real("logs", 2)))
    firefox.wait_for("#now", "Loss Number")
    firefox.on('[data-key="reading"]', "click")
    firefox.on('#reading [value="tournament"]', "click")
    firefox.on("#reading .primary", "click")
    firefox.wait_for("#in-force", "tournament")
    firefox.do("/refresh")
    firefox.wait_for("#source", "02-")
    firefox.on("#files", "value", text=str(games.real("logs", 3)))
    firefox.wait_for("#source", "2 files")
    firefox.wait_for("#verdict", "No violations")
    firefox.on("#note button", "click")
    firefox.wait_for("#note", "Copied")


def test_a_plan_moves_attacks_and_is_undone(firefox):
    firefox.on("#tab-plan", "click")
    firefox.on("#plan-start .primary", "click")
    firefox.wait_for("#plan-bar", "5 OPS left")
    firefox.on('[data-space="strasbourg"] [data-unit="GE6"]', "click")
    firefox.on('[data-space="mannheim"] .name', "click")
    firefox.wait_for("#exposure", "(GE7) in Mulhouse")
    for name in ("Koblenz", "Sedan"):
        firefox.on("#find", "value", text=name + ENTER)
    firefox.wait_for("#fire", "Column")
    firefox.on("#outcome button", "click")
    firefox.on("#question .primary", "click")
    firefox.wait_for("#plan", "The Central Powers fire with strength 10")
    for _ in range(3):
        firefox.on('[data-key="undo"]', "click")
    firefox.wait_for('[data-space="strasbourg"]', "GE6")
