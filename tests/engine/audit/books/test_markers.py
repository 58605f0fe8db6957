"""Control, trenches, forts and the beachhead follow the play, and a marker is believed only where play explains it."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.model.position import Trench
from tests.support.calling import call
from tests.support.front import DONE, FRONT, card, codes, dice, drag, follow, mark
from tests.support.vassal import scenes
from tests.support.vassal.samples import POSITION

NEXT = [card("AP3"), drag("FRc", "dijon", "lyon"), DONE]
RPS = card("CP12", "rp")
DUG_IN = FRONT | {"trenches": {"ap": {"amiens": 1}}, "events": {"CP13": 2}}
LAST_ROUND = FRONT | {"active": "ap", "actions": {"cp": ["one_op"] * 6, "ap": ["one_op"] * 5}}


def control(space, side):
    return mark("control", space) | {"side": side}


def trench(space, side, level):
    return mark("trench", space) | {"side": side, "level": level}


def corrected(reply):
    return [(one["what"], one["spaces"]) for one in reply["corrections"]]


def put_right(reply):
    gestures = [gesture for one in reply["corrections"] for gesture in one["gestures"]]
    return call("/v1/follow", {"bookmark": reply["bookmark"], "gestures": gestures})


def test_control_that_is_left_out_is_a_correction_only_for_a_tool_that_reports_it():
    march = [card("CP12"), drag("GE2", "cambrai", "brussels"), drag("GE2", "brussels", "antwerp")]
    reply = follow(*march, DONE)
    assert (reply["position"]["control"]["brussels"], reply["position"]["vp"], corrected(reply)) == ("cp", 11, [])
    reply = follow(*march, control("sedan", "cp"), DONE, *NEXT)
    assert (reply["verdict"], corrected(reply)) == ("legal", [("control", ["brussels"])])
    assert "passed through" in reply["corrections"][0]["message"]
    assert corrected(put_right(reply)) == []


def test_control_without_cause_changes_nothing():
    reply = follow(RPS, control("brussels", "cp"), DONE, *NEXT)
    assert "brussels" not in reply["position"]["control"] and reply["position"]["vp"] == 10
    assert (reply["verdict"], corrected(reply)) == ("legal", [("control", ["brussels"])])


@pytest.mark.parametrize(("through", "other"), [("brussels", "amiens"), ("amiens", "brussels")])
@pytest.mark.parametrize("late", [False, True])
def test_the_marker_chooses_among_paths(through, other, late):
    position = FRONT | {"units": {"dijon": ["FRc"], "cambrai": ["GE2"]}, "control": {"sedan": "cp", "cambrai": "cp"}}
    march, marks = [card("CP12"), drag("GE2", "cambrai", "ostend")], [control(through, "cp"), control("ostend", "cp")]
    if through == "amiens":
        marks.append(control("calais", "cp"))
    reply = follow(*march, *([DONE, *NEXT, *marks] if late else [*marks, DONE]), position=position)
    taken = reply["position"]["control"]
    assert (through in taken, other in taken, corrected(reply)) == (True, False, [])
    assert reply["position"]["vp"] == 12


def test_a_unit_that_goes_out_and_back_under_a_move_marker_takes_the_space():
    moving = [card("CP12"), mark("move", "cambrai")]
    trip = [drag("GE2", "cambrai", "brussels"), drag("GE2", "brussels", "cambrai")]

    def taken(*gestures):
        reply = follow(*gestures, DONE, *NEXT)
        assert reply["verdict"] == "legal"
        return "brussels" in reply["position"]["control"]

    assert taken(*moving, *trip) and taken(*moving, control("brussels", "cp"))
    assert taken(*moving, *trip, drag("GE2", "cambrai", "sedan"))
    assert not taken(*moving, *trip, {"do": "undo"}, {"do": "undo"})
    assert not taken(card("CP12"), *trip)


@pytest.mark.parametrize(
    ("stray", "back", "what"),
    [
        (trench("amiens", "ap", 0), trench("amiens", "ap", 1), "trench"),
        (trench("amiens", "ap", 2), trench("amiens", "ap", 1), "trench"),
        (trench("cambrai", "cp", 1), trench("cambrai", "cp", 0), "trench"),
        (trench("sedan", "cp", 1), trench("sedan", "cp", 0), "trench"),
        (mark("destroyed", "verdun"), mark("destroyed", "verdun") | {"level": 0}, "fort"),
        (mark("destroyed", "liege") | {"level": 0}, mark("destroyed", "liege"), "fort"),
        (mark("beachhead", "mef1"), mark("beachhead", "mef1") | {"level": 0}, "beachhead"),
    ],
)
def test_a_stray_marker_breaks_a_rule_once_play_goes_on(stray, back, what):
    reply = follow(RPS, stray, DONE, position=DUG_IN)
    assert (reply["verdict"], corrected(reply)) == ("legal", [(what, [stray["space"]])])
    assert corrected(put_right(reply)) == []
    assert follow(RPS, stray, DONE, back, *NEXT, position=DUG_IN)["verdict"] == "legal"
    reply, clean = follow(RPS, stray, DONE, *NEXT, position=DUG_IN), follow(RPS, DONE, *NEXT, position=DUG_IN)
    assert ([one["step"] for one in reply["violations"]], reply["position"]) == ([2], clean["position"])
    reply = follow(RPS, stray, DONE, *NEXT, back, position=DUG_IN)
    assert (reply["verdict"], [one["code"] for one in reply["warnings"]]) == ("legal", ["put-right"])
    reply = follow(RPS, stray, DONE, *NEXT, {"do": "agree"}, position=DUG_IN)
    assert (reply["verdict"], corrected(reply)) == ("legal", []) and reply["position"] != clean["position"]


def test_a_trench_that_was_rolled_for_may_be_marked_late():
    tried = [card("CP12"), mark("move", "cambrai")]
    late = [DONE, *NEXT[:-1], trench("cambrai", "cp", 1), DONE, card("CP5", "rp"), DONE]
    reply = follow(*tried, *dice(cp=2), *late, position=DUG_IN)
    assert (reply["verdict"], reply["position"]["trenches"]["cp"]) == ("legal", {"cambrai": 1})
    assert codes(follow(*tried, *dice(cp=6), *late, position=DUG_IN)) == ["marker-unexplained"]


def test_a_board_that_lists_a_kind_reports_it():
    board = {"do": "board", "position": {"control": FRONT["control"]}}
    assert corrected(follow(card("CP12"), drag("GE2", "cambrai", "brussels"), board)) == [("control", ["brussels"])]


def test_play_before_a_first_vassal_board_explains_a_late_marker_only_within_reach():
    table = scenes.table_of()
    with table.step():
        table.control(SPACES["czestochowa"], CP)
        table.control(SPACES["budapest"], AP)
    reply = scenes.audited(table)
    assert reply["position"]["control"] == POSITION["control"] | {"czestochowa": "cp"}
    assert ("control", ["budapest"]) in corrected(reply)


def test_an_enemy_trench_that_is_lifted_in_a_log_stays():
    table = scenes.played([{"do": "play", "card": "CP8", "as": "rp"}, {"do": "end"}])
    with table.step():
        table.trench(SPACES["verdun"], None)
    assert ("trench", ["verdun"]) in corrected(scenes.audited(table))
    with table.step():
        table.card(CARDS["AP3"], "Discard")
        table.chart(AP, 3, "ops")
    reply = scenes.audited(table)
    assert codes(reply) == ["marker-unexplained"] and reply["position"]["trenches"]["ap"]["verdun"] == 1
    with table.step():
        table.trench(SPACES["verdun"], Trench(AP, 1))
    assert scenes.audited(table)["verdict"] == "legal"


@pytest.mark.parametrize(("reserve", "verdict"), [([], "illegal"), (["FRc"], "legal")])
def test_an_army_that_is_gone_for_good_is_not_rebuilt_from_the_wrong_box(reserve, verdict):
    position = LAST_ROUND | {"active": "cp", "actions": {"cp": ["one_op"] * 5, "ap": ["one_op"] * 5}}
    position |= {"units": {"cambrai": ["GE2", "GE3"], "amiens": ["(FR5)"]}, "reserve": reserve, "rp": {"FR": 2}}
    attack = [card("CP12"), mark("attack", "cambrai"), *dice(cp=1, ap=1), drag("(FR5)", "amiens", "eliminated")]
    attack += [drag("FRc", "reserve", "amiens"), drag("FRc", "amiens", "rouen")] * len(reserve)
    reply = follow(*attack, DONE, card("AP3"), DONE, drag("FR5", "eliminated", "paris"), position=position)
    assert reply["verdict"] == verdict
