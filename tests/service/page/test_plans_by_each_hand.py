"""Each job of a plan, on files that VASSAL wrote: on a laptop, on a phone and by keys alone."""

import pytest
from playwright.sync_api import expect

from tests.service.page import games
from tests.service.page.planning import asks, expect_drawn, saved
from tests.service.page.test_threats import UNNAMED

pytestmark = pytest.mark.slow


def begin(hand, path, button):
    hand.player.choose(path)
    hand.open_tab("plan")
    hand.push(button)


def expect_legal(hand, faults_of_the_start=()):
    """The plan is saved, and its record must replay to the board that is drawn."""
    record = saved(hand.player, hand)
    report = hand.player.ask("validate", **record)
    assert (report["unjudged"], report["unchecked"]) == ([], [])
    assert [fault["code"] for fault in report["violations"]] == [*faults_of_the_start]
    expect_drawn(hand.player, report["position"])
    return record["orders"]


def test_a_move_tells_its_new_cut_and_each_refusal_has_its_true_cause(hand):
    player = hand.player
    begin(hand, games.real("saves", 3), "Start the plan")
    hand.pick("sedan", "GE2")
    hand.pick("amiens")
    expect(player("#answer .violation")).to_contain_text("Cambrai is on the way")
    hand.drop_the_choice()
    expect(player("#question")).to_be_visible()

    hand.pick("uzhgorod", "(AH2)")
    hand.pick("vienna")
    cut = player("#exposure .finding").filter(has_text="Munkacs")
    expect(cut).to_contain_text("For 1 OPS")
    hand.use(cut.get_by_role("button"))
    assert player.page.evaluate(UNNAMED, ["munkacs", "stanislau"]) == []
    player.press("Escape", "Escape")  # the first drops the threat, and the second must not take back the move
    expect(player('#callouts > *, #marks [data-kinds~="cut"]')).to_have_count(0)
    expect(player.route("move", "uzhgorod", "miskolcz", "budapest", "vienna")).to_have_count(1)
    hand.push("Supply warning for the Allies")
    expect(player("#exposure .supply-warning")).to_contain_text("No warning is due")
    hand.check_access()

    hand.pick("vienna", "(AH2)")
    hand.pick("graz")
    expect(player("#answer .violation")).to_contain_text("movement points")
    hand.drop_the_choice()
    hand.pick("sedan", "GE2")
    hand.pick("koblenz")
    hand.pick("vienna", "(AH2)")
    hand.pick("graz")
    expect(player("#answer .violation")).to_contain_text("ended in Vienna")

    player.choose(games.real("saves", 4))
    hand.pick("riga")
    hand.pick("kars")
    expect(player('[data-verdict="sr"]')).to_contain_text("only one such unit may go")


def test_plans_lie_side_by_side_are_kept_and_an_overstack_is_never_green(hand):
    player = hand.player
    player.page.route("**/v1/threats", lambda route: route.abort())  # to save the time of a search after each step
    begin(hand, games.real("saves", 3), "Start the plan")
    hand.pick("strasbourg", "GE6")
    hand.pick("mannheim")
    hand.push("Try another line")
    hand.take_back()
    hand.pick("sedan")
    hand.send_onto("metz", "GE4")
    expect(player("#question")).to_contain_text("Metz holds 4 units")
    expect(player(".kept-plan")).to_contain_text(["Sedan to Metz", "Strasbourg to Mannheim"])
    hand.use(player("#steps").get_by_role("button", name="Copy"))
    expect(player("#steps")).to_contain_text("Copied")
    assert "2. GE2 and (GE3) move from Sedan to Metz." in player.page.evaluate("navigator.clipboard.readText()")
    player.page.reload()
    expect(player.unit("metz", "GE2")).to_have_count(1)
    record = saved(player, hand)

    hand.push("Leave")
    player.page.route("**/v1/play", lambda route: route.abort(), times=1)
    hand.push("Start the plan")
    expect(player("#error")).to_contain_text("does not answer")
    hand.push("Plan 1")
    expect(player.unit("mannheim", "GE6")).to_have_count(1)
    player.open("plan.json", record)
    expect(player("#verdict")).to_have_text("✗ 1 violation")  # as Metz was never activated, nobody can leave it
    expect(player("#report .violation")).to_contain_text("Metz")


def test_an_owed_combat_is_played_out_and_the_reply_is_fought_from_its_odds(hand):
    player = hand.player
    player.page.route("**/v1/threats", lambda route: route.abort())
    player.choose(games.real("logs", 8))
    player.reload()
    hand.open_tab("plan")
    expect(player.button("Start the plan")).to_have_count(0)  # the board still shows the dead
    hand.open_tab("log")
    hand.push("Play it out on the map")
    expect(player("#question p").first).to_be_in_viewport()
    expect(player.unit("sedan", "(GE4)")).to_be_in_viewport()
    hand.answer("Retreat")
    assert player.marked("retreat") == {"cambrai", "koblenz", "liege", "metz"}
    expect(player.space("liege")).to_be_in_viewport()
    hand.pick("liege")
    hand.pick("aachen")
    assert player.marked("advance") == {"sedan"}
    hand.answer("No advance", "End the action", "Take 1 OPS")

    hand.pick("metz")
    hand.push("Activate it to attack")
    hand.answer("Attack Verdun")
    expect(player.cells("#fire", "Strength")).to_have_text(["GE5 5", "FR1 3 + FR4 3 + fort 3 = 9"])
    expect(player.button("Attack")).to_be_in_viewport()
    hand.push("Attack")
    while asks(player) == "cards":
        hand.answer("No card")
    hand.use_twice(player.button("6"))
    expect(player("#question")).to_contain_text("The Allies roll")
    hand.roll(1)
    assert (asks(player), player.marked("here")) == ("losses", {"verdun"})
    hand.pick("nancy", "FR2")
    expect(player("#refused .violation")).to_contain_text("FR2")
    hand.check_access()
    hand.pick("verdun", "FR4")
    expect(player.unit("verdun", "(FR4)")).to_have_count(1)
    expect(player("#question")).to_contain_text("No move or attack is left")
    assert expect_legal(hand)[-1]["rolls"] == {"attacker": 6, "defender": 1}

    player.press(*"u" * 16)
    expect(player.button("Undo")).to_be_disabled()
    expect(player.unit("sedan", "(GE4)")).to_have_count(1)


def test_a_turn_is_ended_its_rps_are_spent_on_the_map_and_the_next_has_reinforcements_and_sr(hand):
    player = hand.player
    player.page.route("**/v1/threats", lambda route: route.abort())
    begin(hand, *games.untidy("august/a11"), "Go on from here")
    hand.roll(1)
    expect(player("#question")).to_contain_text("RPs left: FR 1, BR 1 and RU 2")
    expect(player.button("Rebuild (FR5) in Paris")).to_be_visible()
    hand.check_access()
    hand.pick("paris", "(FR6)")
    expect(player.unit("paris", "FR6")).to_have_count(1)
    hand.pick("chateau-thierry", "(FR9)")
    expect(player("#refused .violation")).to_contain_text("(17.1.")
    hand.answer("End the replacements", "Rebuild GE2")
    player.press("Escape", "Escape", "Escape")  # only the pick is dropped, however often the key is struck
    player.settle()
    hand.answer("Rebuild (GE2)")
    assert player.marked("here") == {"berlin", "breslau", "essen"}
    hand.pick("essen")
    expect(player.unit("essen", "(GE2)")).to_have_count(1)
    hand.answer("End the replacements", "Draw", "Draw")
    hand.roll(6, 6)

    hand.pick("essen", "(GE2)")
    hand.pick("aachen")
    hand.use(player("#aside").get_by_role("button", name="which card do the Central Powers play?"))
    hand.answer("Wireless Intercepts", "Why not as an event?")
    expect(player("#refused .violation")).to_contain_text("combat")
    player.press("Escape")
    hand.answer("7 German Reinforcements", "as an event", "Place GE9")
    hand.pick("berlin")
    hand.answer("End the action", "Blockade", "SR points")
    hand.use(player('#plan button:has([data-unit="RUc"])'))
    hand.pick("riga")
    expect(player("#plan-bar")).to_contain_text("3 SR left")
    verbs = [order["do"] for order in expect_legal(hand, ["card-misplaced"])]  # the log leaves a card face up
    assert " ".join(verbs) == "siege flip end rebuild end draw draw mandates play place end play sr"


def test_a_card_in_the_odds_is_played_in_the_combat_and_dealt_hands_stay_folded(hand):
    player = hand.player
    player.page.route("**/v1/threats", lambda route: route.abort())
    hand.open_tab("plan")
    hand.push("Deal a game")
    expect(player("#question").get_by_role("button", name="Guns of August")).to_have_count(0)
    hand.use(player("#question summary"))
    hand.answer("Guns of August", "as an event", "Attack Sedan")
    expect(player.cells("#fire", "Strength").first).to_have_text("GE1 5 + GE2 5 + GE3 5 = 15")

    begin(hand, games.real("saves", 6), "Start the plan")
    hand.answer("End the action", "Take 1 OPS")
    hand.pick("minsk", "GE11")
    hand.pick("slutsk")
    hand.use(player("#odds summary").first)
    hand.tick("Von Hutier")
    expect(player("#fire-order")).to_contain_text("The attacker fires first, by Von Hutier")
    expect(player.cells("#fire", "Column").last).to_contain_text("after losses")
    hand.push("Attack")
    while asks(player) == "cards":
        hand.answer("No card")
    hand.roll(2)
    expect(player("#question")).to_contain_text("The Allies roll")
    expect(player.unit("slutsk", "(RU4)")).to_have_count(1)  # before it fires
