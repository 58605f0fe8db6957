"""Plans that last: through a reload or a lost connection, side by side, from release 1.1.0, and as a whole game."""

import os

import pytest
from playwright.sync_api import expect

from tests.service.page.games import SECOND_TURN, START
from tests.service.page.planning import answer, begin, expect_drawn, saved, step

pytestmark = pytest.mark.slow

TURNS = int(os.environ.get("POG_TURNS_AT_ONE_SCREEN", "0"))
"""A dealt game is played for this many whole turns, and one action more. With 20 it is played to its end."""

PASSING = """async (turns) => {
    const isOver = () => document.querySelector("#status").textContent.includes(`Turn ${turns + 1},`);
    while (!isOver() && document.querySelector("#question")) {
        const buttons = [...document.querySelectorAll("#question > div > button")];
        (buttons.find((button) => button.textContent.includes("OPS")) ?? buttons.at(-1)).click();
        while (!document.querySelector("#progress").hidden) await new Promise((resolve) => setTimeout(resolve, 10));
    }
}"""

OF_RELEASE_1_1 = {
    "format": 1,
    "position": SECOND_TURN | {"action": {"side": "cp", "as": "one_op", "points": 5, "stage": "activate"}},
    "orders": [
        {"do": "activate", "space": "aachen", "for": "move"},
        {"do": "activate", "space": "koblenz", "for": "attack"},
        {"do": "move", "units": ["GE1"], "path": ["aachen", "essen"]},
    ],
}


def test_plans_lie_side_by_side_and_outlast_a_reload_and_a_lost_connection(player):
    begin(player)
    step(player, "GE1", "Essen")
    player.button("Try another line").click()
    expect(player(".kept-plan")).to_have_count(2)
    player.press("u")
    expect(player.unit("aachen", "GE1")).to_have_count(1)
    step(player, "GE1", "Koblenz")
    player.page.get_by_label("Name").fill("On to Koblenz")
    player.press("Enter")
    expect(player(".kept-plan")).to_contain_text(["On to Koblenz", "GE1 moves from Aachen to Essen"])
    player.page.reload()
    expect(player.unit("koblenz", "GE1")).to_have_count(1)

    player.button("Leave").click()
    player.page.route("**/v1/**", lambda route: route.abort())
    player.button("Start the plan").click()
    expect(player("#error")).to_contain_text("does not answer")
    expect(player(".kept-plan")).to_have_count(2)
    player.page.unroute_all()
    player.button("Plan 1").click()
    expect(player.unit("essen", "GE1")).to_have_count(1)
    player.button("Forget Plan 1").click()
    expect(player.unit("aachen", "GE1")).to_have_count(1)
    expect(player(".kept-plan")).to_have_count(1)


def test_a_plan_on_a_board_that_shows_a_hand_is_not_stored(player):
    player.open("hand.json", SECOND_TURN | {"cards": {"cp": {"hand": ["CP3"]}}})
    begin(player)
    expect(player(".kept-plan")).to_contain_text("does not keep this plan")
    assert saved(player)["position"]["cards"]["cp"]["hand"] is None
    assert player.page.evaluate('import("./page/storage.js").then((storage) => storage.planHeadings())') == []


def test_a_plan_that_release_1_1_saved_opens_with_its_steps(player):
    player.open("plan.json", OF_RELEASE_1_1)
    expect(player("#verdict")).to_have_text("✓ No violations")
    player.reload()
    player("#tab-plan").click()
    player.button("Open it as a plan").click()
    expect(player("#plan-bar")).to_contain_text("3 OPS left")
    expect(player.unit("essen", "GE1")).to_have_count(1)
    player.press("u")
    expect(player.unit("aachen", "GE1")).to_have_count(1)


def test_two_players_are_dealt_hands_that_the_other_does_not_see(player):
    player("#tab-plan").click()
    player.button("Deal a game").click()
    expect(player("#question")).to_contain_text("which card do the Central Powers play?")
    expect(player("#question").get_by_role("button", name="Guns of August")).to_have_count(0)
    player.page.get_by_text("Show the cards of the Central Powers").click()
    answer(player, "Guns of August", "as an event")
    step(player, "Liege", "Sedan")
    might_hold = player.ask(
        "odds", position=START, order={"do": "attack", "target": "sedan", "from": {"metz": ["GE4"]}}
    )
    offered = player("#odds .cards").last.locator("input").evaluate_all("all => all.map(box => box.dataset.key)")
    assert offered == might_hold["usable_cards"]["defender"] != []
    player("#tab-plan").click()
    answer(player, "End the action")
    expect(player("#question summary")).to_have_text("Show the cards of the Allies")
    expect(player("#question details button").nth(6)).to_be_hidden()
    assert player("#question details button").count() in (7, 8)

    player.page.route("**/v1/threats", lambda route: route.abort())  # a search after every step would take long
    player.page.evaluate(PASSING, TURNS)
    report = player.ask("validate", **saved(player))
    assert report["verdict"] == "legal"
    assert report["position"]["turn"] == TURNS + 1 or report["position"]["result"]
    expect_drawn(player, report["position"])
