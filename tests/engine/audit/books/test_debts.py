"""What falls due is owed until play goes on without it, and is then a violation."""

import pytest

from tests.support.front import DONE, FRONT, card, codes, dice, drag, flip, follow, mark, owed

ROLLED = [card("CP12"), mark("attack", "cambrai"), *dice(cp=6), *dice(ap=1)]
NEXT = [card("AP3"), drag("FRc", "dijon", "lyon"), DONE]
ONE_ARMY = FRONT | {"units": {"dijon": ["FRc"], "cambrai": ["GE2"], "amiens": ["FR5"]}}
BEATEN = [card("CP12"), mark("attack", "cambrai"), *dice(cp=3), *dice(ap=1), flip("FR5", "amiens")]

LAST = FRONT | {"active": "ap", "actions": {"cp": ["one_op"] * 6, "ap": ["one_op"] * 5}}
PASS = [{"do": "card", "side": "ap", "as": "one_op"}, DONE]
NEW_TURN = [{"do": "turn", "turn": 4}, *dice(cp=5), *dice(ap=5)]
SIEGE = LAST | {"units": {"nancy": ["GE6"], "paris": ["FR6"]}}
REPORTS_FORTS = mark("destroyed", "liege")
AFRICA = FRONT | {
    "turn": 6,
    "war_status": {"cp": 4, "ap": 4},
    "commitment": {"cp": "limited", "ap": "limited"},
    "entered": ["TU"],
    "units": {"dijon": ["FRc"], "cairo": ["BRc"]},
    "vp": 10,
}


@pytest.mark.parametrize("ending", [[], [DONE]])
def test_losses_are_owed_until_the_next_action(ending):
    reply = follow(*ROLLED, *ending)
    assert reply["verdict"] == "legal" and ("losses", "ap") in owed(reply)
    [fault] = follow(*ROLLED, *ending, *NEXT)["violations"]
    assert fault["rule"] == "12.2.10" and "FR5" in fault["units"] and "amiens" in fault["spaces"]


def test_an_attack_that_costs_no_step_owes_nothing():
    reply = follow(card("CP12"), mark("attack", "cambrai"), *dice(cp=1), *dice(ap=2), *NEXT, position=ONE_ARMY)
    assert reply["verdict"] == "legal"


def test_a_retreat_is_owed_and_may_come_after_done_or_after_the_next_card():
    retreat = drag("(FR5)", "amiens", "rouen")
    assert owed(follow(*BEATEN, DONE, position=ONE_ARMY)) == [("retreat", "ap")]
    reply = follow(*BEATEN, DONE, retreat, drag("(FR5)", "rouen", "le-havre"), *NEXT, position=ONE_ARMY)
    assert (reply["verdict"], reply["warnings"]) == ("legal", [])
    reply = follow(*BEATEN, DONE, NEXT[0], drag("(FR5)", "amiens", "le-havre"), *NEXT[1:], position=ONE_ARMY)
    assert reply["verdict"] == "legal"
    [fault] = follow(*BEATEN, DONE, *NEXT, position=ONE_ARMY)["violations"]
    assert fault["rule"].startswith("12.5") and "(FR5)" in fault["units"] and "amiens" in fault["spaces"]


def test_a_reinforcement_is_owed_until_the_next_action():
    played, placed = [card("CP7", "event"), DONE], drag("GE9", "pool", "essen")
    assert (follow(*played)["verdict"], owed(follow(*played))) == ("legal", [("placement", "cp")])
    assert follow(*played, placed, *NEXT)["verdict"] == "legal"
    [fault] = follow(*played, *NEXT)["violations"]
    assert (fault["code"], fault["units"]) == ("unit-not-placed", ["GE9"]) and "essen" in fault["spaces"]


def test_attrition_is_owed_until_the_mandates_are_rolled():
    position = LAST | {"units": {"lyon": ["GE2"]}}
    for steps in (PASS, [*PASS, NEW_TURN[0]]):
        reply = follow(*steps, position=position)
        assert (reply["verdict"], owed(reply)) == ("legal", [("elimination", "cp")])
    assert codes(follow(*PASS, *NEW_TURN, position=position)) == ["attrition-skipped"]
    assert follow(*PASS, drag("GE2", "lyon", "removed"), *NEW_TURN, position=position)["verdict"] == "legal"


@pytest.mark.parametrize("rolled", [[*PASS, *dice(cp=6)], [PASS[0], *dice(cp=6), DONE], [PASS[0], *dice(cp=6)]])
def test_a_fort_falls_to_its_siege_whether_or_not_it_is_marked(rolled):
    reply = follow(*rolled, *NEW_TURN, position=SIEGE)
    assert (reply["verdict"], reply["position"]["forts"]["nancy"]) == ("legal", "destroyed")
    [fault] = follow(REPORTS_FORTS, *rolled, *NEW_TURN, position=SIEGE)["violations"]
    assert (fault["rule"], fault["spaces"]) == ("15.3.2", ["nancy"])
    assert follow(*rolled, mark("destroyed", "nancy"), *NEW_TURN, position=SIEGE)["verdict"] == "legal"


def test_the_fall_of_a_fort_is_first_owed():
    reply = follow(REPORTS_FORTS, *PASS, *dice(cp=6), position=SIEGE)
    assert (reply["verdict"], owed(reply)) == ("legal", [("fort", "cp")])


@pytest.mark.parametrize("ending", [[*dice(cp=2), *NEW_TURN], [*dice(cp=6), *dice(ap=6), NEW_TURN[0], card("CP12")]])
def test_a_fort_outlasts_a_low_roll_and_the_mandate_dice(ending):
    reply = follow(REPORTS_FORTS, *PASS, *ending, position=SIEGE)
    assert (reply["verdict"], reply["position"]["forts"]["nancy"]) == ("legal", "besieged")


def test_a_fort_falls_to_an_attack_whether_or_not_it_is_marked():
    position = FRONT | {"units": {"nancy": ["GE6"], "dijon": ["FRc"]}}
    stormed = [card("CP12"), mark("attack", "nancy"), *dice(cp=6), *dice(ap=1), DONE]
    reply = follow(*stormed, *NEXT, position=position)
    assert (reply["verdict"], reply["position"]["forts"]["nancy"]) == ("legal", "destroyed")
    reply = follow(REPORTS_FORTS, *stormed, position=position)
    assert (reply["verdict"], owed(reply)) == ("legal", [("fort", "cp")])
    assert codes(follow(REPORTS_FORTS, *stormed, *NEXT, position=position)) == ["fort-stands"]
    assert follow(REPORTS_FORTS, *stormed, mark("destroyed", "nancy"), *NEXT, position=position)["verdict"] == "legal"


def test_war_in_africa_waits_for_its_answer():
    played, answer = [card("CP32", "event"), DONE], drag("BRc", "cairo", "removed")
    reply = follow(*played, position=AFRICA)
    assert (owed(reply), reply["position"]["vp"]) == ([("choice", "ap")], 10)
    for steps, vp in (([answer, *NEXT], 10), ([NEXT[0], answer, *NEXT[1:]], 10), (NEXT, 11)):
        reply = follow(*played, *steps, position=AFRICA)
        assert (reply["verdict"], reply["position"]["vp"]) == ("legal", vp)


def test_a_failed_flank_attempt_is_read_as_one():
    position = FRONT | {"units": {"cambrai": ["GE2"], "calais": ["GE3"], "amiens": ["FR5"]}}
    marks = [card("CP12"), mark("attack", "cambrai"), mark("attack", "calais")]
    results = [flip("FR5", "amiens"), drag("(FR5)", "amiens", "le-havre"), DONE]
    reply = follow(*marks, *dice(cp=1), *dice(ap=1), *dice(cp=1), *results, position=position)
    [attack] = [order for order in reply["orders"] if order["do"] == "attack"]
    assert (reply["verdict"], reply["warnings"], attack["flank"]["roll"]) == ("legal", [], 1)


def test_losses_that_are_taken_after_done_belong_to_the_attack_and_the_dice_are_not_swapped():
    assert ("losses", "ap") in owed(follow(*BEATEN[:-1], DONE, position=ONE_ARMY))
    reply = follow(*BEATEN[:-1], DONE, BEATEN[-1], position=ONE_ARMY)
    assert (reply["warnings"], owed(reply)) == ([], [("retreat", "ap")])


@pytest.mark.parametrize("ending", [[], [DONE]])
def test_the_dice_of_the_last_attack_are_not_lost_in_the_end_of_the_turn(ending):
    position = LAST | {"units": {"amiens": ["FR5"], "cambrai": ["GE2"]}}
    rolled = [card("AP3"), mark("attack", "amiens"), *dice(ap=6, cp=6), *ending]
    assert ("losses", "ap") in owed(follow(*rolled, position=position))
    assert codes(follow(*rolled, *NEW_TURN, position=position)) == ["losses-too-low"]


def test_the_losses_of_the_last_attack_are_owed_until_the_mandates_are_rolled():
    position = LAST | {"units": {"amiens": ["FR5"], "cambrai": ["GE2"]}}
    turned = [card("AP3"), mark("attack", "amiens"), *dice(ap=6, cp=6), DONE, NEW_TURN[0]]
    reply = follow(*turned, position=position)
    assert reply["verdict"] == "legal" and ("losses", "ap") in owed(reply)
    paid = [flip("FR5", "amiens"), flip("GE2", "cambrai")]
    assert follow(*turned, *paid, *NEW_TURN[1:], position=position)["verdict"] == "legal"
    assert codes(follow(*turned, *NEW_TURN[1:], position=position)) == ["losses-too-low"]


def test_a_withdrawal_with_no_retreat_is_told_as_a_retreat_that_is_not_made():
    fought = [card("CP12"), mark("attack", "cambrai"), card("AP6", "combat"), *dice(cp=1), *dice(ap=1), DONE]
    assert codes(follow(*fought, *NEXT, position=ONE_ARMY)) == ["must-retreat"]
    assert follow(*fought, drag("FR5", "amiens", "rouen"), *NEXT, position=ONE_ARMY)["verdict"] == "legal"
