"""Playing a plan: each choice is made on the map, and each step, cost and refusal is the API's."""

import pytest
from playwright.sync_api import expect

from tests.service.page.games import SECOND_TURN, START
from tests.service.page.planning import answer, asks, begin, expect_drawn, saved, step

pytestmark = pytest.mark.slow

MARNE = "chateau-thierry"
BATTLE = SECOND_TURN | {
    "control": {"sedan": "cp", "liege": "cp"},
    "units": {"sedan": ["GE1", "GE2", "GE3"], MARNE: ["FR3", "FR4", "FR5"], "aachen": ["GEc"]},
}


def test_moves_spend_the_ops_show_what_they_expose_and_are_undone(player):
    begin(player, "2")
    expect(player("#exposure")).to_contain_text("no new threat")
    player.unit("strasbourg", "GE6").click()
    expect(player("#moves")).to_contain_text("Mannheim")
    player.space("mannheim").click()
    expect(player.unit("mannheim", "GE6")).to_be_visible()
    expect(player("#plan-bar")).to_contain_text("1 OPS left")
    expect(player("#exposure")).to_contain_text("could cut off (GE7) in Mulhouse")
    player("#exposure").get_by_role("button", name="Show").first.click()
    assert player.marked("cut") == {"mulhouse"}

    step(player, "GE1", "Berlin")
    expect(player("#answer .violation")).to_contain_text("(11.1.5)")
    step(player, "GE1", "Essen")
    expect(player("#plan-bar")).to_contain_text("0 OPS left")
    step(player, "GE2", "Frankfurt")
    expect(player("#answer .violation")).to_contain_text("(9.2.")
    step(player, "GE6", "Frankfurt")
    expect(player("#answer .violation")).to_contain_text("The move of GE6 ended in Mannheim")

    player.button("Undo").click()
    expect(player.unit("aachen", "GE1")).to_have_count(1)
    assert player.copied("#steps").splitlines() == [
        "1. Strasbourg is activated to move for 1 OPS.",
        "2. GE6 moves from Strasbourg to Mannheim.",
    ]
    player.button("Leave").click()
    expect(player.unit("strasbourg", "GE6")).to_have_count(1)
    expect(player("#source")).to_have_text("Historical scenario")
    player.button("Plan 1").click()
    expect(player.unit("mannheim", "GE6")).to_have_count(1)


def test_a_combat_is_fought_on_the_map_and_the_reply_follows_with_undo_all_the_way(player):
    player.open("battle.json", BATTLE)
    begin(player, "1")
    step(player, "Sedan", "Chateau")
    player.button("Attack").click()
    player.settle()
    while asks(player) == "cards":
        answer(player, "No card")
    player("#question").get_by_role("button", name="6").dblclick(delay=120)
    player.settle()
    expect(player("#question")).to_contain_text("The Allies roll")  # two clicks are one roll
    answer(player, "1")

    assert (asks(player), player.marked("here")) == ("losses", {MARNE})
    for unit in ("FR3", "(FR3)"):
        player.unit(MARNE, unit).click()
        expect(player.unit(MARNE, unit)).to_have_count(0)
    while asks(player) == "losses":
        player("#question .stacked button").last.click()
        player.settle()
    assert asks(player) == "retreat"
    expect(player('[data-unit$="FR3)"]:not(#plan *)')).to_have_count(0)
    step(player, "Metz")
    expect(player("#refused")).to_contain_text("(12.5.")
    while asks(player) == "retreat":
        lit = sorted(player.marked("retreat"))
        assert 0 < len(lit) < 6
        player.space(lit[0]).click()
        player.settle()
    assert asks(player) == "advance"
    player.space(MARNE).click()
    player.settle()
    answer(player, "Advance no further", "End the action", "Take 1 OPS without a card")
    step(player, "FR4", "Orleans")
    expect(player.unit("orleans", "FR4")).to_have_count(1)

    record = saved(player)
    assert next(order for order in record["orders"] if order["do"] == "attack")["rolls"] == {
        "attacker": 6,
        "defender": 1,
    }
    report = player.ask("validate", **record)
    assert report["verdict"] == "legal"
    expect_drawn(player, report["position"])
    player.press(*"u" * 25)
    expect(player.button("Undo")).to_be_disabled()
    expect_drawn(player, BATTLE)


def test_a_card_is_played_for_sr_or_its_event(player):
    player.open("turn.json", SECOND_TURN)
    begin(player, "card")
    answer(player, "Von Francois", "SR points")
    for left in (1, 0):
        player('#plan button:has([data-unit="GEc"])').click()
        player.find("Essen")
        expect(player("#plan-bar")).to_contain_text(f"{left} SR left")
    assert [order["do"] for order in saved(player)["orders"]] == ["play", "sr", "sr"]

    player.press(*"u" * 4)
    answer(player, "7 German Reinforcements", "as an event", "Place GE9")
    assert player.marked("here") == {"berlin", "breslau", "essen"}
    step(player, "Berlin")
    expect(player.unit("berlin", "GE9")).to_have_count(1)


def test_a_friendly_counter_is_a_destination_and_an_overstack_is_never_green(player):
    player.open("turn.json", SECOND_TURN | {"events": {"CP6": 1}})
    player.unit("koblenz", "GE2").click()
    player.unit("metz", "GE4").click()
    expect(player('[data-verdict="move"]')).to_contain_text("Koblenz → Metz")
    player.button("Choose GE4 in Metz instead").click()
    expect(player("#choice-text")).to_have_text("GE4 in Metz")

    begin(player)
    step(player, "Koblenz")
    player.unit("metz", "GE4").click()
    expect(player("#question")).to_contain_text("Metz holds 4 units")
    answer(player, "Activate Metz to move")
    player.open("plan.json", saved(player))
    expect(player("#verdict")).to_have_text("? To be mended")

    player("#tab-plan").click()
    player.button("Open it as a plan").click()
    expect(player("#question")).to_contain_text("Metz holds 4 units")
    step(player, "GE4", "Strasbourg", "GE1")
    player.button("Entrench GE1 in Aachen").click()
    answer(player, "1")
    expect(player('[data-space="aachen"] .trench')).to_have_text("T1")


def test_a_side_that_is_not_to_act_plans_as_a_whole_with_no_false_alert(player):
    moment = {"options": ["ap_team"], "turn": 2, "phase": "replacement", "active": "ap"}
    moment |= {"control": {"libya": "ap"}, "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 6}}
    player.open("teams.json", player.ask("import", position=START | moment)["position"])
    begin(player, "1", "ap")
    expect(player("#status")).to_contain_text("Turn 3,")
    expect(player("#exposure")).to_contain_text("no new threat")
    expect(player("#exposure .finding")).to_have_count(0)
    step(player, "FR6", "Orleans")
    expect(player.unit("orleans", "(FR6)")).to_have_count(1)
