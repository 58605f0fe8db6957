"""Three ways to work the page: with a mouse, by touch, and by keys alone. A test that takes `hand` runs with each."""

import math
import re
import time

import pytest
from playwright.sync_api import expect

from tests.service.page.needs import axe_script

# The drawing is hidden from screen readers, which hear its announcements instead, and its 10,000 shapes take a minute.
GRAVE_FINDINGS = """async () => (await axe.run({exclude: ["#world"]}, {resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes.map(({html}) => html.slice(0, 120))}`)"""

_KEY_TOWARDS = """(control) => control !== document.activeElement &&
    (control.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab")
"""

_DRAG_TO_SHOW = """(part) => {
    const middle = ({x, y, width, height}) => [x + width / 2, y + height / 2];
    const [from, to] = [part, document.querySelector("#map")].map((each) => middle(each.getBoundingClientRect()));
    const isInView = document.elementFromPoint(...from)?.closest(".space") === part.closest(".space");
    return !isInView && [to, to.map((value, axis) => 2 * value - from[axis])];
}"""

_TAB_KEYS = {"report": "r", "threats": "t", "log": "g", "plan": "n", "key": "?"}

_DOUBLE_TAP_PIXELS, _DOUBLE_TAP_SECONDS = 40, 0.45


def _middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def grave_findings(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(axe_script())
    return player.page.evaluate(GRAVE_FINDINGS)


def tab_to(player, locator):
    """Presses Tab, or Shift and Tab, until the control has the focus."""
    expect(locator).to_be_visible()
    for _ in range(60):
        if not (key := locator.evaluate(_KEY_TOWARDS)):
            return
        player.press(key)
    pytest.fail("Tab does not reach it.")


class Mouse:
    def __init__(self, player):
        self.player = player

    def _use(self, control):
        control.click()

    def use(self, control):
        self._use(control)
        self.player.settle()

    def use_twice(self, control):
        control.dblclick(delay=60)
        self.player.settle()

    def push(self, *names):
        for name in names:
            self.use(self.player.button(name))

    def answer(self, *labels):
        """Uses the buttons of a plan's question that hold these words."""
        for label in labels:
            self.use(self.player("#question").get_by_role("button", name=label).first)

    def roll(self, *dice):
        for die in dice:
            expect(self.player.button("Roll")).to_be_enabled()
            self.push(str(die))

    def tick(self, label):
        self.use(self.player.page.get_by_label(label))

    def open_tab(self, name):
        self.use(self.player(f"#tab-{name}"))

    def pick(self, space, unit=None):
        """Picks a space or a counter on the map, which is first dragged to show it if it must be."""
        part = self.player.unit(space, unit).first if unit else self.player.space(space)
        if drag := part.evaluate(_DRAG_TO_SHOW):
            mouse = self.player.page.mouse
            mouse.move(*drag[0])
            mouse.down()
            mouse.move(*drag[1])
            mouse.up()
        self.use(part)

    def send_onto(self, space, unit):
        """Picks a space for the chosen units, by a counter that stands in it."""
        self.pick(space, unit)

    def drop_the_choice(self):
        self.push("Clear")

    def take_back(self):
        self.push("Undo")

    def check_access(self):
        """Does nothing here: axe-core is slow, and what it reads is the same for each hand, so `Finger` runs it."""


class Finger(Mouse):
    _last_tap = (0, 0), -math.inf

    def _use(self, control):
        """It waits if the browser would take this tap and the last for a double one, as a player would have to."""
        control.scroll_into_view_if_needed()
        spot, (last_spot, then) = _middle(control), self._last_tap
        if math.dist(spot, last_spot) < _DOUBLE_TAP_PIXELS:
            time.sleep(max(0, then + _DOUBLE_TAP_SECONDS - time.monotonic()))
        control.tap()
        self._last_tap = spot, time.monotonic()

    def use_twice(self, control):
        spot = _middle(control)
        for _ in range(2):
            self.player.page.touchscreen.tap(*spot)
        self._last_tap = spot, time.monotonic()
        self.player.settle()

    def check_access(self):
        assert grave_findings(self.player) == []
        assert self.player("[role=tabpanel]:visible").evaluate("panel => panel.scrollWidth <= panel.clientWidth")


class Keys(Mouse):
    def _use(self, control):
        tab_to(self.player, control)
        self.player.press("Enter")

    def use_twice(self, control):
        tab_to(self.player, control)
        self._press("Enter", "Enter")

    def _press(self, *keys):
        self.player.press(*keys)
        self.player.settle()

    def tick(self, label):
        tab_to(self.player, self.player.page.get_by_label(label))
        self._press("Space")

    def open_tab(self, name):
        self._press(_TAB_KEYS[name], "p")

    def pick(self, space, unit=None):
        """Finds a space by its name, or an army by its own."""
        self.player.press("/")
        self.player.page.keyboard.insert_text(re.sub("[()]", "", unit or space))
        self._press("Enter")

    def send_onto(self, space, unit):
        self.pick(space)  # the search for a unit always chooses that unit

    def drop_the_choice(self):
        while self.player("#choice").is_visible():
            self._press("Escape")

    def take_back(self):
        self._press("u")
