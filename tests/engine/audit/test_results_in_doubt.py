"""Combats whose dice, retreat or advance could be read in two ways, each beside the one that is certain."""

import pytest

from tests.support.front import DONE, card, codes, dice, drag, flip, follow, mark, owed

START = {"scenario": "campaign", "turn": 3, "phase": "action", "active": "ap", "actions": {"cp": ["ops"], "ap": []}}
AT_LIEGE = START | {"active": "cp", "actions": {"cp": [], "ap": []}}
FORTS = {"do": "board", "position": {"forts": {}}}


def passes(*sides):
    return [step for side in sides for step in ({"do": "card", "side": side, "as": "one_op"}, DONE)]


def doubts(reply):
    return [one["code"] for one in reply["warnings"] if one.get("doubt")]


@pytest.mark.parametrize(
    ("marked", "ops", "verdict"), [(False, "CP12", "legal"), (True, "CP12", "illegal"), (False, "CP3", "illegal")]
)
def test_the_dice_may_be_for_an_unmarked_attack_if_markers_are_forgotten_and_ops_are_left(marked, ops, verdict):
    move = [*[mark("move", "grenoble")] * marked, drag("FRc", "grenoble", "lyon")]
    units = {"grenoble": ["FRc"], "sedan": ["FR5", "FR3"], "koblenz": ["GE2"], "aachen": ["GE1"]}
    start = START | {"units": units | {"timisvar": ["AHc"], "belgrade": ["SBc"]}, "forts": {"liege": "destroyed"}}
    rolled = [card(ops), mark("move", "aachen"), mark("attack", "koblenz"), drag("GE1", "aachen", "essen")]
    rolled += [*dice(cp=1), *dice(ap=1)]
    reply = follow(card("AP3"), *move, DONE, *rolled, DONE, *passes("ap"), position=start)
    assert (reply["verdict"], doubts(reply)) == (verdict, ["attack-not-shown"] * (verdict == "legal"))


@pytest.mark.parametrize("between", [[], passes("cp"), [*passes("cp"), card("AP9")], [card("CP8", "rp")]])
def test_a_retreat_that_stops_short_is_finished_later(between):
    attack = [card("AP3"), mark("attack", "dubno"), mark("attack", "kamenets-podolski"), *dice(ap=2), *dice(cp=1)]
    short = [*attack, flip("AH3", "tarnopol"), drag("(AH3)", "tarnopol", "stanislau"), DONE, *between]
    assert follow(*short, drag("(AH3)", "stanislau", "munkacs"), DONE, position=START)["verdict"] == "legal"


def test_a_retreat_is_not_made_longer_later():
    attack = [card("AP3"), mark("attack", "dubno"), mark("attack", "kamenets-podolski"), *dice(ap=2), *dice(cp=1)]
    short = [*attack, flip("AH3", "tarnopol"), drag("(AH3)", "tarnopol", "stanislau"), DONE, *passes("cp")]
    assert codes(follow(*short, card("AP9"), drag("(AH3)", "stanislau", "cluj"), card("CP8", "rp"), position=START))


def test_an_advance_through_a_fort_is_told_as_an_advance():
    attack = [card("CP12"), mark("attack", "koblenz"), *dice(cp=6), *dice(ap=1)]
    start = AT_LIEGE | {"units": {"koblenz": ["GE2", "GE3"], "paris": ["FR6"]}}
    advance = [drag("GE2", "koblenz", "liege"), drag("GE2", "liege", "brussels")]
    assert codes(follow(*attack, *advance, DONE, position=start)) == ["advance-too-far"]
    assert codes(follow(*attack, advance[0], DONE, position=start)) == []


@pytest.mark.parametrize(("rolled", "verdict"), [([*dice(cp=1), *dice(ap=1)], "illegal"), ([], "legal")])
def test_units_do_not_walk_into_a_fort_that_their_fire_has_left_standing(rolled, verdict):
    start = AT_LIEGE | {"units": {"aachen": ["(GE1)"], "paris": ["FR6"]}}
    gestures = [card("CP12"), mark("attack", "aachen"), *rolled, drag("(GE1)", "aachen", "liege"), DONE]
    assert follow(*gestures, *passes("ap"), position=start)["verdict"] == verdict


@pytest.mark.parametrize(("fall", "verdict"), [([], "illegal"), ([mark("destroyed", "nancy")], "legal")])
def test_too_few_besiegers_are_not_excused_by_a_fall_that_nobody_marks(fall, verdict):
    start = AT_LIEGE | {"units": {"strasbourg": ["GEc", "GEc", "GEc"], "paris": ["FR6"]}}
    gestures = [FORTS, card("CP12"), drag("GEc", "strasbourg", "nancy"), *fall, DONE]
    assert follow(*gestures, *passes("ap"), position=start)["verdict"] == verdict


DECLARED = [card("AP3"), {"do": "attack", "target": "tarnopol", "from": {"dubno": ["RU3"]}}]


@pytest.mark.parametrize("rolled", [[], dice(ap=6), [*dice(ap=6), *dice(cp=1)]])
def test_a_retreat_that_is_still_to_come_takes_no_space(rolled):
    taken = {"control": dict.fromkeys(("lemberg", "stanislau", "czernowitz"), "ap")}
    start = START | taken | {"units": {"dubno": ["RU3"], "tarnopol": ["AH3", "AHc"]}}
    reply = follow({"do": "board", "position": taken}, *DECLARED, *rolled, position=start)
    assert (reply["verdict"], reply["corrections"], reply["position"]["control"]) == ("legal", [], taken["control"])


def test_a_die_that_is_clicked_twice_leaves_the_other_sides_owed():
    reply = follow(*DECLARED, *dice(ap=6), *dice(ap=1), position=START)
    assert reply["verdict"] == "legal" and ("roll", "cp") in owed(reply)


def test_an_attack_that_is_declared_and_never_fought_is_told_so():
    attack = {"do": "attack", "target": "tarnopol", "from": {"dubno": ["RU3"], "kamenets-podolski": ["RU8"]}}
    (fault,) = follow(card("AP3"), attack, *passes("cp"), position=START)["violations"]
    assert "never fought" in fault["message"]


def test_the_siege_dice_are_shared_out_so_that_each_fort_has_one_that_fits():
    units = {"przemysl": ["RU3"], "danzig": ["RU1"], "kovno": ["GE2"], "warsaw": ["GE8"]}
    control = dict.fromkeys(("lemberg", "tarnopol", "tannenberg"), "ap") | dict.fromkeys(("lodz", "czestochowa"), "cp")
    start = START | {"units": units, "control": control, "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 5}}
    sieges = [*dice(ap=5), mark("destroyed", "przemysl"), *dice(ap=2), *dice(cp=5), mark("destroyed", "kovno")]
    sieges += [*dice(cp=3), mark("destroyed", "warsaw"), {"do": "turn", "turn": 4}, *dice(cp=6, ap=6)]
    reply = follow(card("AP3", "rp"), DONE, *sieges, card("CP8"), position=start)
    assert (codes(reply), reply["position"]["forts"]["danzig"]) == ([], "besieged")
