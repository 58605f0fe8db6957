"""A tool that reports tracks in its `board` gestures has them checked, and only those that it reports."""

import pytest

from tests.support.counting import DONE, MANDATES, START, action, followed, turn
from tests.support.front import card, drag


def board(**fields):
    return {"do": "board", "position": fields}


def corrected(reply):
    assert reply["verdict"] == "legal"
    return [one["what"] for one in reply["corrections"]]


BOTH_SHOWN = [*action("CP12"), *action("AP3")]
BLOCKADE = [*action("CP12"), card("AP2", "event")]


@pytest.mark.parametrize(
    ("play", "right", "wrong", "what"),
    [
        ([card("CP9", "event")], {"vp": 11}, {"vp": 13}, "vp"),
        (BLOCKADE, {"war_status": {"cp": 0, "ap": 2}}, {"war_status": {"cp": 0, "ap": 0}}, "war_status"),
        ([card("CP13", "rp")], {"rp": {"GE": 3, "AH": 2}}, {"rp": {"GE": 5, "AH": 2}}, "rp"),
        ([card("CP13")], {"mandates": {}}, {"mandates": {"cp": "GE"}}, "mandate"),
    ],
)
def test_a_reported_track_follows_the_play(play, right, wrong, what):
    before = [*action("CP8"), *action("AP9"), *play]
    assert corrected(followed([*before, board(**right), DONE])) == []
    reply = followed([*before, board(**wrong), DONE], singly=True)
    assert corrected(reply)[:1] == [what] and reply["position"] == followed([*before, DONE])["position"]
    assert corrected(followed([*before, board(**wrong), DONE, board(**right)])) == []


def test_a_track_that_is_not_reported_is_never_corrected():
    assert corrected(followed([board(vp=10), *BLOCKADE, DONE, card("CP13", "rp"), DONE])) == []


def test_a_marker_that_is_left_behind_is_corrected_with_its_cause():
    reply = followed([board(vp=10), *BOTH_SHOWN, card("CP9", "event"), DONE])
    assert corrected(reply) == ["vp"] and "Reichstag Truce" in reply["corrections"][0]["message"]


def test_the_marker_chooses_where_the_cards_are_elsewhere():
    event = {"do": "card", "side": "cp", "as": "event"}
    assert followed([event, board(vp=11), DONE])["position"]["vp"] == 11
    assert corrected(followed([event, board(vp=16), DONE])) == ["vp"]


@pytest.mark.parametrize(
    "fields", [{"vp": 11}, {"rp": {"GE": 3, "AH": 2}}, {"war_status": {"cp": 2, "ap": 0}}], ids=["vp", "rp", "status"]
)
def test_a_track_may_be_all_that_shows_of_an_action(fields):
    assert corrected(followed([board(**fields), DONE])) == []
    assert corrected(followed([board(**fields), DONE, drag("FRc", "grenoble", "lyon"), DONE])) == []
    assert corrected(followed([*BOTH_SHOWN, board(**fields)]))


def test_the_vp_that_is_given_up_to_war_in_africa_counts_once():
    start = {"commitment": {"cp": "limited", "ap": "mobilization"}, "war_status": {"cp": 4, "ap": 0}}
    reply = followed([card("CP32", "event"), board(vp=11), DONE, *action("AP3")], **start)
    assert (corrected(reply), reply["position"]["vp"]) == ([], 11)


def test_an_agreement_takes_the_reported_tracks():
    reply = followed([*BOTH_SHOWN, board(vp=13), {"do": "agree"}, *action("CP8")])
    assert (corrected(reply), reply["position"]["vp"]) == ([], 13)


def test_a_missed_mandate_is_paid_as_the_turn_ends():
    last = {"active": "ap", "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 5}, "mandates": {"cp": "GE"}}
    ending = [board(vp=10), *action("AP3"), turn(START["turn"] + 1), *MANDATES, *action("CP8")]
    assert corrected(followed(ending, **last)) == ["vp"]
    assert corrected(followed([*ending, board(vp=9)], **last)) == []
