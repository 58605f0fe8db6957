"""Turns are counted: what is missing or too many is never `legal`, and a Turn marker that jumps is a correction."""

import pytest

from engine.facts.sides import AP, CP
from tests.support.counting import DONE, MANDATES, SUPPLIED, action, followed, play, turn
from tests.support.vassal.scenes import audited, table_of

LAST_ROUND = {"actions": {"cp": ["ops"] * 5, "ap": ["ops"] * 5}}
ROUND = [*action("CP12"), *action("AP3")]


def miscounted(reply):
    return reply["verdict"] == "unverified" and "actions-miscounted" in [one["code"] for one in reply["unjudged"]]


def turn_corrections(reply):
    return [one["message"] for one in reply["corrections"] if one["what"] == "turn"]


@pytest.mark.parametrize(
    ("gestures", "start"),
    [
        ([*ROUND, *action("CP13"), *action("CP14")], {}),
        ([*action("AP3"), *action("CP12")], {}),
        ([*action("CP12"), *action("CP13")], LAST_ROUND),
        ([*ROUND, *action("AP9"), turn(4), *MANDATES], LAST_ROUND),
        ([*ROUND, turn(4), *MANDATES, *action("CP13")], {}),
        ([*ROUND, turn(4), *MANDATES, turn(5), *MANDATES], LAST_ROUND),
    ],
    ids=["left out", "first left out", "seventh", "seventh at the end", "cut short", "no action"],
)
def test_a_miscount_is_not_legal(gestures, start):
    assert miscounted(followed(gestures, **start))
    assert followed(gestures, singly=True, **start)["verdict"] == "unverified"


def test_a_whole_turn_is_legal():
    reply = followed([*ROUND, turn(4), *MANDATES, *action("CP13")], **LAST_ROUND)
    assert (reply["verdict"], reply["position"]["turn"], turn_corrections(reply)) == ("legal", 4, [])


def test_a_side_that_never_shows_its_cards_may_act_unseen():
    assert followed([*action("CP12"), *action("CP13"), *action("CP14")])["verdict"] == "legal"


def test_a_cardless_action_counts():
    gestures = [*ROUND, *action("CP13"), {"do": "card", "side": "ap", "as": "one_op"}, DONE, *action("CP14")]
    assert followed(gestures)["verdict"] == "legal"


@pytest.mark.parametrize(
    ("gestures", "start", "due"),
    [
        ([*ROUND, turn(6), *MANDATES, *action("CP13")], LAST_ROUND, 4),
        ([*ROUND, turn(4), turn(5), *MANDATES, *action("CP13")], LAST_ROUND, 4),
        ([*ROUND, turn(7), *action("CP13")], {}, 3),
        ([*ROUND, turn(2), *action("CP13")], {}, 3),
    ],
)
def test_a_marker_that_jumps_is_a_correction_until_it_is_put_back(gestures, start, due):
    reply = followed(gestures, **start)
    assert (reply["verdict"], reply["position"]["turn"]) == ("legal", due)
    assert f"should be on {due}" in turn_corrections(reply)[0]
    reply = followed([*gestures, turn(due), *action("AP9")], **start)
    assert (reply["verdict"], reply["position"]["turn"], turn_corrections(reply)) == ("legal", due, [])


def test_a_tool_with_no_turn_marker_gets_no_correction():
    reply = followed([*ROUND, *MANDATES, *action("CP13")], **LAST_ROUND)
    assert (reply["verdict"], reply["position"]["turn"], turn_corrections(reply)) == ("legal", 4, [])


def test_two_actions_running_in_vassal():
    table = table_of()
    play(table, "CP8", 3)
    play(table, "CP12", 4)
    assert miscounted(audited(table))


@pytest.mark.parametrize("cards", [True, False])
def test_a_turn_that_is_cut_short_in_vassal_counts_where_the_cards_are_shown(cards):
    table = table_of(cards=cards, **SUPPLIED)
    with table.step():
        table.chart(CP, 3, "one_op")
    table.press_turn()
    table.die(CP, 6)
    table.die(AP, 5)
    assert miscounted(audited(table)) == cards


def test_a_forgotten_turn_marker_in_vassal_is_a_correction():
    table = table_of(**LAST_ROUND | SUPPLIED)
    play(table, "CP8", 6)
    play(table, "AP3", 6)
    with table.step():
        table.clear("action")
    play(table, "CP12", 1)
    reply = audited(table)
    assert reply["verdict"] == "legal" and "should be on 4" in turn_corrections(reply)[0]
