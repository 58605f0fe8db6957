"""What a player does in a plan."""

import json

from playwright.sync_api import expect

from tests.service.page.hands import Mouse

_DRAWN = "all => all.map(c => [c.closest('.space').dataset.space, c.dataset.unit])"


def begin(player, means="5", side=None):
    player("#tab-plan").click()
    if side:
        player("#plan-side").select_option(side)
    player("#plan-means").select_option(means)
    player.button("Start the plan").click()
    expect(player("#plan-bar")).to_be_visible()


def step(player, *names):
    """Picks units and spaces by the search box."""
    for name in names:
        player.find(name)
        player.settle()


def answer(player, *labels):
    for label in labels:
        player("#question").get_by_role("button", name=label).first.click()
        player.settle()


def asks(player):
    return player("#question").get_attribute("data-asks")


def saved(player, hand=None):
    with player.page.expect_download() as download:
        (hand or Mouse(player)).push("Save as a record")
    return json.loads(download.value.path().read_text())


def expect_drawn(player, position):
    units = sorted([space, unit] for space, stack in position["units"].items() for unit in stack)
    assert sorted(player("#spaces .counter").evaluate_all(_DRAWN)) == units
