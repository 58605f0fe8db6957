"""Slips that are put right or agreed at a table that sends gestures, each beside one that must stand."""

import pytest

from engine.audit.assumptions import Assumption
from engine.audit.reading import finding
from engine.audit.settling.slips import MOST_NAMED, NO_SLIPS
from engine.table.gestures import When
from importers.json.bookmark import load_bookmark
from service.games.account import NOTHING, extended
from tests.service.routes.test_follow import DONE, UNDO, card, die, drag, mark
from tests.service.routes.test_follow import follow as follow_from
from tests.support.calling import call
from tests.support.vassal.samples import POSITION

AGREE = {"do": "agree"}


def follow(*requests):
    return follow_from(*requests, position=POSITION)


def flip(unit, space):
    return {"do": "flip", "unit": unit, "space": space}


def one_op(side):
    return {"do": "card", "side": side, "as": "one_op"}


def told(reply, code):
    return [one.get("settles") for one in reply["warnings"] if one["code"] == code]


MOVING = [card("CP8", "ops"), mark("move", "liege")]
TOO_FAR = [*MOVING, drag("GE1", "liege", "berlin"), DONE]
BACK = drag("GE1", "berlin", "kassel")
LATER = [card("AP9", "sr"), DONE, one_op("cp"), DONE, one_op("ap"), DONE]
NO_LOSS = [card("CP8", "ops"), mark("attack", "metz"), {"do": "attack", "target": "verdun", "from": {"metz": ["GE5"]}}]
NO_LOSS += [die(1, "cp"), die(1, "ap"), DONE]
NO_RETREAT = [card("CP8", "ops"), mark("attack", "sedan"), die(3, "cp"), die(2, "ap")]
NO_RETREAT += [drag("(FR5)", "cambrai", "eliminated"), drag("FRc", "reserve", "cambrai"), flip("FRc", "cambrai"), DONE]
SLIPS = {
    "long move": (TOO_FAR, [BACK]),
    "in two drags": (TOO_FAR, [drag("GE1", "berlin", "hannover"), drag("GE1", "hannover", "kassel")]),
    "knocked stack": (
        [*MOVING, drag("FR1 FR2", "nancy", "dijon"), drag("GE1", "liege", "aachen"), DONE],
        [drag("FR1", "dijon", "nancy"), drag("FR2", "dijon", "nancy")],
    ),
    "flipped piece": ([*MOVING, flip("GE8", "insterberg"), DONE], [flip("(GE8)", "insterberg")]),
    "forgotten loss": (NO_LOSS, [flip("GE5", "metz")]),
    "forgotten retreat": (NO_RETREAT, [drag("(FRc)", "cambrai", "amiens"), drag("(FRc)", "amiens", "rouen")]),
    "forgotten placement": ([card("CP12", "event"), DONE], [drag("GE10", "pool", "berlin")]),
    "stray trench": ([*MOVING, mark("trench", "kassel", side="cp"), DONE], [mark("trench", "kassel", level=0)]),
}


@pytest.mark.parametrize("kind", SLIPS)
def test_a_slip_that_was_called_final_is_put_right(kind):
    slip, fix = SLIPS[kind]
    faults = follow(slip + LATER)["violations"]
    reply = follow(slip + LATER, [*fix, one_op("cp")])
    assert faults and (reply["verdict"], reply["violations"]) == ("legal", [])
    assert told(reply, "put-right") == [{"file": 0, "step": one["step"]} for one in faults]
    at_once = follow([*slip, *LATER, *fix, one_op("cp")])
    assert (at_once["verdict"], at_once["violations"], at_once["position"]) == ("legal", [], reply["position"])


def test_a_unit_that_goes_back_but_not_far_enough_leaves_the_slip():
    reply = follow(TOO_FAR + LATER, [drag("GE1", "berlin", "cottbus"), one_op("cp")])
    assert reply["verdict"] == "illegal" and not told(reply, "put-right")


def test_a_stray_marker_is_not_put_right_by_the_mending_of_another_slip():
    reply = follow([*TOO_FAR[:-1], mark("trench", "essen", side="cp"), DONE, *LATER, BACK, one_op("cp")])
    assert [one["spaces"] for one in reply["violations"]] == [["essen"]] and told(reply, "put-right")


def test_a_unit_that_is_activated_and_moves_back_puts_nothing_right():
    reply = follow(TOO_FAR + LATER, [one_op("cp"), mark("move", "berlin"), BACK])
    assert (reply["verdict"], reply["violations"], told(reply, "put-right")) == ("illegal", [], [])


def test_a_slip_on_which_later_play_depended_stands():
    knocked = [*MOVING, drag("FR1", "nancy", "dijon"), drag("GE1", "liege", "aachen"), DONE]
    fills_nancy = [card("AP9", "ops"), mark("move", "verdun"), drag("FR3 FR4", "verdun", "nancy"), DONE]
    reply = follow(knocked + fills_nancy, [drag("FR1", "dijon", "nancy"), one_op("cp")])
    assert reply["verdict"] == "illegal" and not told(reply, "put-right")


def test_a_forgotten_loss_is_taken_by_an_army_that_has_moved_on():
    moves_on = [card("AP9", "sr"), DONE, one_op("cp"), mark("move", "metz"), drag("GE5", "metz", "koblenz"), DONE]
    assert follow(NO_LOSS + moves_on, [flip("GE5", "koblenz"), one_op("ap")])["verdict"] == "legal"


@pytest.mark.parametrize("settling", [BACK, AGREE])
def test_an_undo_brings_the_slip_back_and_tells_it_again(settling):
    reply = follow(TOO_FAR + LATER, [settling], [UNDO])
    assert (reply["verdict"], [one["step"] for one in reply["violations"]]) == ("illegal", [3])


def test_an_agreement_covers_only_the_play_so_far():
    reply = follow([*TOO_FAR, AGREE])
    assert (reply["verdict"], reply["violations"], told(reply, "agreed")) == ("legal", [], [{"file": 0, "step": 3}])
    reply = follow([*TOO_FAR, AGREE, card("AP9", "ops"), drag("FR6", "paris", "marseilles"), DONE])
    assert (reply["verdict"], [one["step"] for one in reply["violations"]]) == ("illegal", [7])


def test_an_action_goes_on_after_an_agreement_in_its_midst():
    reply = follow([*TOO_FAR[:-1], AGREE, drag("GE2", "liege", "aachen"), DONE, *LATER])
    assert reply["verdict"] == "legal" and "GE2 moves" in reply["actions"][0]["summary"]


@pytest.mark.parametrize(("side", "doubt"), [("cp", True), ("ap", None)])
def test_an_agreement_by_the_side_that_slipped_is_a_doubt(side, doubt):
    warnings = follow([*TOO_FAR, AGREE | {"side": side}])["warnings"]
    assert [one.get("doubt") for one in warnings if one["code"] == "agreed"] == [doubt]


def test_judging_resumes_when_a_lost_table_is_agreed():
    lost = [drag("GE1", "vienna", "linz")]
    assert [follow(lost + more)["verdict"] for more in (TOO_FAR, [AGREE], [AGREE, *TOO_FAR])] == [
        "unverified",
        "legal",
        "illegal",
    ]


def test_an_agreed_trench_is_part_of_the_position():
    reply = follow([*SLIPS["stray trench"][0], *LATER, AGREE])
    assert (reply["verdict"], reply["position"]["trenches"]["cp"].get("kassel")) == ("legal", 1)


def test_a_bookmark_does_not_grow_with_the_slips():
    slips = NO_SLIPS.noting((finding(Assumption.JUMBLE, step), When(0, step)) for step in range(1, 101))
    assert (len(slips.standing), sum(1 + one.others for one in slips.standing)) == (MOST_NAMED, 100)


@pytest.mark.slow
@pytest.mark.parametrize(("turns", "verdict"), [(1, "legal"), (2, "illegal")])
def test_putting_right_reaches_to_the_start_of_the_turn_before_and_the_bookmark_no_further(turns, verdict):
    start = {"scenario": "campaign", "turn": 2, "phase": "action", "active": "cp"}
    rounds = [one_op("cp"), DONE, one_op("ap"), DONE] * 6
    play = [rounds[0], drag("GE1", "aachen", "breslau"), *rounds[1:]]
    for turn in range(3, 3 + turns):
        play += [{"do": "turn", "turn": turn}, die(6, "cp"), die(6, "ap"), *rounds[: 16 if turn > turns + 1 else None]]
    kept = load_bookmark(follow_from(play, position=start)["bookmark"]).following.state.slips
    assert (len(kept.standing), bool(kept.play)) == (1, verdict == "legal")
    assert follow_from(play, [drag("GE1", "breslau", "essen"), one_op("cp")], position=start)["verdict"] == verdict


@pytest.mark.parametrize("kind", ["long move", "forgotten loss", "forgotten placement"])
def test_the_orders_of_an_action_that_is_put_right_are_those_of_legal_play(kind):
    slip, fix = SLIPS[kind]
    reply = follow([*slip, *LATER, *fix, one_op("cp")])
    assert call("/v1/apply", {"position": reply["start"], "orders": reply["orders"]})["status"] == "legal"
    first = follow(slip + LATER)
    whole, _ = extended(extended(NOTHING, first)[1], follow_on(first, [*fix, one_op("cp")]))
    assert (whole["orders"], whole["actions"][0]["summary"]) == (reply["orders"], reply["actions"][0]["summary"])


def follow_on(reply, gestures):
    return call("/v1/follow", {"bookmark": reply["bookmark"], "gestures": gestures, "retell": True})


def test_players_who_agree_to_play_on_after_the_end_are_judged_as_before():
    start = {"scenario": "campaign", "turn": 2, "phase": "action", "active": "ap", "vp": 20}
    start["actions"] = {"cp": ["one_op"] * 6, "ap": ["one_op"] * 5}
    played_on = [one_op("ap"), DONE, {"do": "turn", "turn": 3}, die(6, "cp"), die(6, "ap"), one_op("cp"), DONE]
    assert {one["code"] for one in follow_from(played_on, position=start)["violations"]} == {"game-over"}
    reply = follow_from([*played_on, AGREE, one_op("ap"), DONE, one_op("cp"), DONE], position=start)
    assert (reply["verdict"], reply["position"].get("result"), reply["position"]["turn"]) == ("legal", None, 3)
    reply = follow_from([*played_on, AGREE, one_op("ap"), drag("FR6", "paris", "marseilles"), DONE], position=start)
    assert [one["code"] for one in reply["violations"]] == ["move-too-far"]
