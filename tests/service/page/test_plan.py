"""Trying a plan: each step, cost and refusal is the API's, and the opened game stays as it was."""

import json

import pytest
from playwright.sync_api import expect

from tests.service.page import games
from tests.service.page.games import SECOND_TURN, START


def begin(player, means, use=None, side=None):
    player("#tab-plan").click()
    if side:
        player("#plan-side").select_option(side)
    player("#plan-means").select_option(means)
    if use:
        player("#plan-use").select_option(use)
    player.button("Start the plan").click()
    expect(player("#plan-bar")).to_be_visible()


def step(player, unit_or_space, goal):
    for name in (unit_or_space, goal):
        player.find(name)
        player.settle()


def saved_record(player):
    with player.page.expect_download() as download:
        player.button("Save as a record").click()
    return json.loads(download.value.path().read_text())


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
    expect(player.unit("koblenz", "GE2")).to_have_count(1)

    player.button("Undo").click()
    expect(player.unit("aachen", "GE1")).to_have_count(1)
    assert player.copied("#steps").splitlines() == [
        "1. Strasbourg is activated to move for 1 OPS.",
        "2. GE6 moves from Strasbourg to Mannheim.",
    ]
    player.button("Leave").click()
    expect(player.unit("strasbourg", "GE6")).to_have_count(1)
    expect(player("#source")).to_have_text("Historical scenario")
    player.button("Back to the plan").click()
    expect(player.unit("mannheim", "GE6")).to_have_count(1)


def test_an_attack_is_fought_with_chosen_dice_and_saved_as_a_legal_record(player):
    begin(player, "CP1", "event")
    step(player, "Liege", "Sedan")
    player("#odds").get_by_role("checkbox", name="GE3").check()
    expect(player("#strength")).to_contain_text("Strength 15")
    player.button("Attack with a flank attempt").click()
    for field, face in (("flank.roll", "6"), ("rolls.attacker", "1")):
        player(f'#question[data-field="{field}"]').get_by_role("button", name=face).click()
    expect(player('#question[data-field="rolls.defender"]')).to_be_visible()
    player.button("Undo").click()
    for field, face in (("rolls.attacker", "3"), ("rolls.defender", "2")):
        player(f'#question[data-field="{field}"]').get_by_role("button", name=face).click()
    player.settle()
    while player("#question").count():
        player("#question button").last.click()
        player.settle()
    record = saved_record(player)
    attack = record["orders"][-1]
    assert (attack["flank"]["roll"], attack["rolls"]) == (6, {"attacker": 3, "defender": 2})
    report = player.ask("validate", **record)
    assert report["verdict"] == "legal"
    drawn = player("#spaces .counter").evaluate_all(
        "all => all.map(c => [c.closest('.space').dataset.space, c.dataset.unit])"
    )
    assert sorted(drawn) == sorted(
        [space, unit] for space, units in report["position"]["units"].items() for unit in units
    )
    expect(player.unit("sedan", "FR5")).to_have_count(0)


def test_sr_on_a_real_save_goes_by_the_cards_points_and_leaves_the_save_alone(player):
    save = games.real("saves", 3)
    position = player.send("import", save)["position"]
    plays = player.ask("legal", position=position)["plays"]
    player.choose(save)
    player("#tab-plan").click()
    expect(player("#plan-means optgroup").last.locator("option")).to_have_count(sum(map(bool, plays.values())))
    begin(player, "CP3", "sr")
    for left in (1, 0):
        player('#plan button:has([data-unit="GEc"])').click()
        player.find("Essen")
        expect(player("#plan-bar")).to_contain_text(f"{left} SR left")
    player('#plan button:has([data-unit="GEc"])').click()
    player.find("Berlin")
    expect(player("#answer .violation")).to_contain_text("SR")
    player("#tab-plan").click()
    assert [order["do"] for order in saved_record(player)["orders"]] == ["play", "sr", "sr"]
    player.page.reload()
    expect(player("#source")).to_have_text(save.name)
    expect(player('[data-space="essen"] .counter')).to_have_count(len(position["units"].get("essen", ())))


def test_an_overstack_must_be_mended_and_an_army_may_entrench(player):
    player.open("turn.json", SECOND_TURN | {"events": {"CP6": 1}})
    begin(player, "5")
    step(player, "Koblenz", "Metz")
    expect(player("#answer .violation")).to_contain_text("Metz would hold 4 units")
    player.button("Choose the units in Metz instead").click()
    player.button("Activate it to move, and move later").click()
    expect(player("#plan-bar")).to_contain_text("4 OPS left")
    step(player, "Koblenz", "Metz")
    expect(player("#plan")).to_contain_text("Mend this before you finish: Metz holds 4 units")
    player.press("u")
    player.find("GE1")
    player.button("Entrench with GE1 in Aachen").click()
    player("#question").get_by_role("button", name="1").click()
    expect(player('[data-space="aachen"] .trench')).to_have_text("T1")


def test_an_events_units_are_placed_and_an_action_under_way_goes_on(player):
    player.open("turn.json", SECOND_TURN)
    begin(player, "CP7", "event")
    player.button("Place GE9 in Berlin").click()
    expect(player.unit("berlin", "GE9")).to_have_count(1)

    played = player.ask("apply", position=SECOND_TURN, orders=[{"do": "play", "card": "CP3", "as": "ops"}])
    player.open("begun.json", played["position"])
    begin(player, "under way")
    expect(player("#plan-bar")).to_contain_text("2 OPS left")


@pytest.mark.parametrize(
    ("moment", "side", "card", "turn"),
    [
        ({}, "ap", "AP3", 2),
        ({"active": "ap", "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 5}}, "cp", "CP3", 3),
        ({"phase": "replacement", "active": "ap", "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 6}}, "ap", "AP3", 3),
        ({"phase": "over", "active": None, "result": "cp", "turn": 20}, "cp", "CP3", 20),
    ],
    ids=["out of turn", "after the last action", "between turns", "after the game"],
)
def test_a_side_that_is_not_to_act_plans_its_next_action_with_no_false_alert(player, moment, side, card, turn):
    cards = {side: {"hand_size": 7 if turn == 2 else 0}}
    player.open("wait.json", SECOND_TURN | moment | {"cards": cards})
    begin(player, card, "ops", side)
    expect(player("#status")).to_contain_text(f"Turn {turn},")
    expect(player("#exposure")).to_contain_text("no new threat")
    expect(player("#exposure .finding")).to_have_count(0)


def test_a_team_game_is_planned_for_the_whole_side(player):
    player.open("teams.json", player.ask("import", position=START | {"options": ["cp_team"]})["position"])
    begin(player, "1")
    step(player, "GE1", "Essen")
    expect(player.unit("essen", "GE1")).to_have_count(1)
