"""Units with no choice of place enter by themselves, and a neutral's stay where they are."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP
from tests.support.calling import call
from tests.support.front import DONE, FRONT, card, codes, dice, drag, follow
from tests.support.vassal import scenes

LIMITED = {"war_status": {"cp": 4, "ap": 4}, "commitment": {"cp": "limited", "ap": "limited"}, "entered": ["TU"]}
ALLIES = FRONT | LIMITED | {"turn": 5, "active": "ap", "actions": {"cp": ["one_op"], "ap": []}}
ITALY = [card("AP17", "event"), DONE]
PASS = [card("CP12", "rp"), DONE]


def units(reply):
    return {space: sorted(stack) for space, stack in reply["position"]["units"].items()}


def test_a_neutral_enters_by_itself_and_its_units_may_then_move():
    assert units(follow(*ITALY, position=ALLIES))["rome"] == ["ITc"]
    gestures = [*ITALY, *PASS, card("AP3"), drag("ITc", "rome", "viterbo"), DONE]
    reply = follow(*gestures, position=ALLIES)
    assert (reply["verdict"], units(reply)["viterbo"], "rome" in units(reply)) == ("legal", ["ITc"], False)
    body = {"position": ALLIES}
    for gesture in gestures:
        last = call("/v1/follow", body | {"gestures": [gesture]})
        body = {"bookmark": last["bookmark"]}
    assert (last["verdict"], last["position"]) == ("legal", reply["position"])


@pytest.mark.parametrize("at", range(1, 9))
def test_a_tool_may_still_drag_them_from_the_pool_at_any_time(at):
    gestures = [*ITALY, *PASS, card("AP3", "rp"), DONE, card("CP5"), DONE]
    reply = follow(*gestures[:at], drag("ITc", "pool", "rome"), *gestures[at:], position=ALLIES)
    assert (reply["verdict"], reply["position"]) == ("legal", follow(*gestures, position=ALLIES)["position"])


def test_a_board_that_lacks_them_does_not_eliminate_them():
    board = {"do": "board", "position": {"units": ALLIES["units"]}}
    reply = follow(*ITALY, *PASS, card("AP3", "rp"), DONE, card("CP5"), board, DONE, position=ALLIES)
    assert (reply["verdict"], units(reply)["rome"]) == ("legal", ["ITc"])


def test_logs_join_though_an_army_entered_by_itself():
    table = scenes.played([{"do": "play", "card": "CP8", "as": "rp"}, {"do": "end"}], cards={"ap": {"hand": ["AP1"]}})
    with table.step():
        table.card(CARDS["AP1"], "Removed")
        table.chart(AP, 3, "event", CARDS["AP1"])
    first = table.file()
    table.begin_log()
    table.say("Over to you.")
    with table.step():
        table.chart(CARDS["CP1"].side, 4, "one_op")
    reply = scenes.audited(first, table)
    assert reply["verdict"] == "legal" and "london" in str(reply["actions"][-1]["position"]["units"])
    assert "BR2" in reply["actions"][-1]["position"]["units"]["london"]


def test_turkey_enters_with_the_end_of_the_turn():
    position = FRONT | {"active": "ap", "actions": {"cp": ["one_op"] * 6, "ap": ["one_op"] * 5}}
    turn = [card("AP3"), DONE, {"do": "turn", "turn": 4}, *dice(cp=6, ap=6), card("CP12")]
    reply = follow(*turn, drag("TUc", "van", "eleskirt"), DONE, position=position)
    assert (reply["verdict"], reply["position"]["entered"], units(reply)["eleskirt"]) == ("legal", ["TU"], ["TUc"])


def test_a_turkish_move_brings_turkey_in_only_if_unseen_play_could_have():
    position = FRONT | {"units": FRONT["units"] | {"van": ["TUc"]}, "war_status": {"cp": 0, "ap": 0}}
    move = [card("CP12"), drag("TUc", "van", "eleskirt"), DONE]
    reply = follow(*move, position=position)
    assert (codes(reply), reply["position"].get("entered", [])) == (["neutral-unit"], [])
    unseen = [drag("GE2", "cambrai", "sedan"), DONE, card("AP3"), DONE]
    reply = follow(*unseen, *move, position=position)
    assert (reply["verdict"], reply["position"]["entered"]) == ("legal", ["TU"])
