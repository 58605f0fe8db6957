"""`POST /v1/follow`: each kind of gesture, the steps that findings name, and the bookmark."""

import copy
import json
import random
import re

import pytest

from tests.support.bookmarks import closed, opened
from tests.support.calling import POSITION, call, sample, upload

UNDO, DONE = {"do": "undo"}, {"do": "done"}


def drag(units, origin, end):
    return {"do": "drag", "units": units.split(), "from": origin, "to": end}


def card(name, use):
    return {"do": "card", "card": name, "as": use}


def die(roll, side):
    return {"do": "die", "roll": roll, "side": side}


def mark(marker, space, **more):
    return {"do": "mark", "marker": marker, "space": space, **more}


def board(**stacks):
    units = {space: stack for space, stack in (POSITION["units"] | stacks).items() if stack}
    return {"do": "board", "position": {"units": units}}


def follow(*requests, position=POSITION):
    """The last reply. Each argument is one request's gestures."""
    place = {"position": position}
    for gestures in requests:
        reply = call("/v1/follow", place | {"gestures": gestures})
        place = {"bookmark": reply["bookmark"]}
    return reply


def faults(reply):
    return [(violation["rule"], violation["step"]) for violation in reply["violations"]]


def verbs(reply):
    return [order["do"] for order in reply["orders"]]


OPS = card("CP10", "ops")
TOO_FAR = drag("GE1", "liege", "berlin")
FIRE = [OPS, mark("attack", "sedan"), die(3, "cp"), die(1, "ap")]
LOSSES = [
    drag("(FR5)", "cambrai", "eliminated"),
    drag("FRc", "reserve", "cambrai"),
    {"do": "flip", "unit": "FRc", "space": "cambrai"},
]
COMBAT = [*FIRE, *LOSSES, drag("(FRc)", "cambrai", "rouen"), drag("GE2", "sedan", "cambrai"), DONE]
FOUR_ACTIONS = [
    *(OPS, drag("GE1", "liege", "aachen"), DONE),
    *(card("AP3", "ops"), drag("(FR6)", "paris", "melun"), DONE),
    *(card("CP8", "ops"), drag("GE8", "tannenberg", "thorn"), DONE),
    *(card("AP4", "ops"), drag("(FR6)", "melun", "paris"), DONE),
]


def test_with_no_gesture_it_says_who_is_to_play():
    reply = follow([])
    assert (reply["verdict"], reply["now"]["side"], reply["actions"]) == ("legal", "cp", [])


def test_a_drag_alone_is_a_move_with_a_card_that_is_kept_elsewhere():
    reply = follow([drag("GE1", "liege", "sedan")])
    assert reply["verdict"] == "legal"
    assert reply["position"]["units"]["sedan"] == ["GE2", "(GE3)", "GE1"]
    assert [one["code"] for one in reply["unchecked"]] == ["card-not-shown"]


def test_drags_alone_are_divided_into_actions():
    reply = follow([gesture for gesture in FOUR_ACTIONS[:9] if gesture["do"] == "drag"])
    assert (reply["verdict"], [action["side"] for action in reply["actions"]]) == ("legal", ["cp", "ap", "cp"])


def test_a_card_and_a_marker_give_the_points_that_are_left():
    assert follow([OPS])["now"]["points_left"] == 3
    assert follow([OPS, mark("move", "liege")])["now"]["points_left"] == 2


def test_the_cardless_operation_activates_one_space():
    one = [{"do": "card", "side": "cp", "as": "one_op"}, drag("GE1", "liege", "aachen")]
    assert follow(one)["verdict"] == "legal"
    reply = follow([*one, drag("GE8", "tannenberg", "thorn")])
    assert (faults(reply), reply["now"]["points_left"]) == ([("9.2.1", 3)], 0)


def test_dice_leave_losses_and_then_a_retreat_owed():
    assert [(owed["kind"], owed["side"]) for owed in follow(FIRE)["now"]["owed"]] == [("losses", "ap")]
    (owed,) = follow(FIRE, LOSSES)["now"]["owed"]
    assert (owed["kind"], owed["units"], owed["length"]) == ("retreat", ["(FRc)"], 2)
    assert "rouen" in owed["spaces"]


def test_a_combat_is_told_with_its_own_dice():
    reply = follow(COMBAT)
    assert (reply["verdict"], reply["unchecked"], reply["now"]["side"]) == ("legal", [], "ap")
    assert verbs(reply) == ["play", "activate", "attack", "end"]
    assert reply["orders"][2]["rolls"] == {"attacker": 3, "defender": 1}


def test_a_flip_with_no_cause_is_a_fault():
    reply = follow([card("CP10", "rp"), {"do": "flip", "unit": "(GE3)", "space": "sedan"}, card("AP3", "ops")])
    assert faults(reply) == [("9.4.4", 2)]


def test_a_trench_marker_needs_the_entrench_event():
    gestures = [OPS, mark("move", "liege"), die(1, "cp"), mark("trench", "liege", side="cp"), DONE]
    assert follow(gestures)["verdict"] == "illegal"
    reply = follow(gestures, position=POSITION | {"events": {"CP1": 1, "CP6": 1}})
    assert (reply["verdict"], reply["position"]["trenches"]["cp"]["liege"]) == ("legal", 1)


def test_the_turn_marker_ends_the_turn():
    units = {space: stack for space, stack in POSITION["units"].items() if space != "frankfurt"}
    played = {"units": units, "control": {"liege": "cp", "sedan": "cp", "insterberg": "ap"}, "active": "ap"}
    start = POSITION | played | {"actions": {"cp": ["one_op"] * 6, "ap": ["one_op"] * 5}}
    reply = follow([card("AP3", "ops"), DONE, {"do": "turn", "turn": 3}, OPS], position=start)
    assert (reply["verdict"], reply["position"]["turn"], reply["now"]["side"]) == ("legal", 3, "cp")


def test_an_overstack_is_owed_until_the_player_is_done():
    crowd = [OPS, drag("GE1", "liege", "sedan"), drag("GE4", "metz", "sedan")]
    reply = follow(crowd)
    assert (reply["verdict"], [owed["kind"] for owed in reply["now"]["owed"]]) == ("legal", ["mending"])
    assert [rule[:4] for rule, _ in faults(follow(crowd, [DONE]))] == ["10.1"]


def test_a_board_is_judged_by_what_has_changed():
    reply = follow([OPS, board(liege=[], aachen=["GE1"])])
    assert reply["verdict"] == "legal"
    assert [order["path"] for order in reply["orders"] if order["do"] == "move"] == [["liege", "aachen"]]
    assert faults(follow([OPS, board(liege=[], berlin=["GE1"])])) == [("11.1.5", 2)]


def test_steps_count_gestures_over_all_requests():
    reply = follow([OPS, mark("move", "liege")], [drag("GE8", "tannenberg", "thorn"), UNDO], [TOO_FAR])
    assert faults(reply) == [("11.1.5", 5)]
    assert reply["since"] == {"file": 0, "step": 1}


@pytest.mark.parametrize("mend", [UNDO, drag("GE1", "berlin", "aachen"), board()], ids=["undo", "drag", "board"])
def test_a_fault_that_is_taken_back_goes_away(mend):
    assert follow([OPS, TOO_FAR])["verdict"] == "illegal"
    reply = follow([OPS, TOO_FAR], [mend])
    assert (reply["verdict"], reply["valid"], reply["violations"]) == ("legal", True, [])


def test_a_fault_that_stays_keeps_the_verdict_but_is_not_listed_again():
    reply = follow([OPS, TOO_FAR, DONE], *([gesture] for gesture in FOUR_ACTIONS[3:]))
    assert (reply["verdict"], reply["valid"], reply["violations"]) == ("illegal", False, [])


def test_undo_reaches_to_the_start_of_the_previous_action_and_no_further():
    assert follow(FOUR_ACTIONS, [UNDO] * 6)["verdict"] == "legal"
    reply = follow(FOUR_ACTIONS, [UNDO] * 12)
    assert (reply["verdict"], reply["unjudged"][0]["code"]) == ("unverified", "not-judged")


def test_a_drag_of_a_unit_that_is_not_there_leaves_play_unverified():
    reply = follow([drag("GE9", "sedan", "liege")])
    assert (reply["verdict"], [gap["step"] for gap in reply["unjudged"]]) == ("unverified", [1])


@pytest.mark.parametrize(
    "gestures", [COMBAT + FOUR_ACTIONS[3:], [OPS, TOO_FAR, *FOUR_ACTIONS[2:]]], ids=["legal", "not"]
)
def test_the_cut_into_requests_changes_nothing(gestures):
    whole = follow(gestures)
    for size in (1, 2, 5):
        cut = follow(*(gestures[at : at + size] for at in range(0, len(gestures), size)))
        assert (cut["verdict"], cut["position"]) == (whole["verdict"], whole["position"])


def test_no_beginning_of_legal_play_is_illegal():
    assert {follow(COMBAT[:count])["verdict"] for count in range(len(COMBAT))} == {"legal"}


@pytest.mark.parametrize(
    ("gesture", "field"),
    [
        ({"do": "jump"}, "do"),
        (drag("GE1", "liege", "nowhere"), "to"),
        (die(7, "cp"), "roll"),
        ({"do": "card", "as": "ops"}, "card"),
        (mark("control", "sedan"), "side"),
        ({"do": "board", "position": {"unit": {}}}, "position"),
    ],
)
def test_a_gesture_that_cannot_be_read_is_named(gesture, field):
    problem = call("/v1/follow", {"position": POSITION, "gestures": [OPS, gesture]}, status=422)
    assert problem["field"].startswith(f"gestures[1].{field}")


def test_a_request_has_one_place_to_start_from():
    both = {"position": POSITION, "bookmark": follow([])["bookmark"]}
    assert "not both" in call("/v1/follow", both, status=422)["detail"]
    assert "bookmark" in call("/v1/follow", {"gestures": [OPS]}, status=422)["detail"]


def test_a_bookmark_of_another_release_or_of_another_kind_is_stale():
    bookmark = follow([OPS])["bookmark"]
    changed = bookmark[:99] + bookmark[99:120].swapcase() + bookmark[120:]
    damaged = (bookmark[:-4], bookmark + "more", changed, bookmark[:99] + "é" + bookmark[99:])
    foreign = (bookmark.replace("bookmark", "bookmark1", 1), {"shape": 2, "game": []}, {}, "text", "", [1], 7)
    for wrong in (*damaged, *foreign):
        for route in ("/v1/follow", "/v1/supply"):
            problem = call(route, {"bookmark": wrong}, status=422)
            assert (problem["code"], problem["field"]) == ("stale-bookmark", "bookmark")


@pytest.mark.slow
def test_a_changed_bookmark_is_refused_or_judged_and_never_a_fault():
    text, chance, refused = json.dumps(opened(follow(FIRE + LOSSES)["bookmark"])), random.Random(1), 0
    words = list(re.finditer(r"\w+", text))
    for word in chance.sample(words, 150):
        changed = text[: word.start()] + chance.choice(["0", "7", "9" * 30, "null", chance.choice(words).group()])
        try:
            bookmark = closed(json.loads(changed + text[word.end() :]))
        except ValueError:
            continue
        reply = call("/v1/follow", {"bookmark": bookmark, "gestures": [UNDO]}, status=(200, 422))
        assert "verdict" in reply or reply["code"] == "stale-bookmark"
        refused += "code" in reply
    assert refused > 50


def test_a_bookmark_holds_no_hand():
    def bookmark(cp, ap):
        start = copy.deepcopy(POSITION)
        start["cards"]["cp"]["hand"], start["cards"]["ap"]["hand"] = cp, ap
        text = json.dumps(opened(follow(COMBAT, position=start)["bookmark"]))
        return re.sub(r'"[0-9a-f]{12}"', "digest", text)  # under a key that only the service has

    assert bookmark(["CP10", "CP2", "CP3"], ["AP4", "AP5"]) == bookmark(["CP10", "CP12", "CP13"], ["AP6", "AP9"])


def test_a_bookmark_holds_no_hand_of_a_vassal_file_though_it_was_asked_for():
    asked = upload("/v1/follow", file=sample("sample.vsav"), hands="cp,ap")
    assert asked["bookmark"] == upload("/v1/follow", file=sample("sample.vsav"))["bookmark"]


def test_gestures_go_on_from_a_vassal_file():
    gestures = [card("CP8", "ops"), drag("GE2", "liege", "berlin")]
    together = upload("/v1/follow", file=sample("sample.vsav"), gestures=json.dumps(gestures))
    bookmark = upload("/v1/follow", file=sample("sample.vsav"))["bookmark"]
    apart = call("/v1/follow", {"bookmark": bookmark, "gestures": gestures})
    assert faults(together) == faults(apart) == [("11.1.5", 2)]
    assert together["position"] == apart["position"]


def test_a_gesture_can_put_right_the_last_step_of_a_log():
    first = upload("/v1/follow", file=sample("sample.vlog"))
    assert first["verdict"] == "illegal"
    reply = call("/v1/follow", {"bookmark": first["bookmark"], "gestures": [drag("FR6", "belfort", "melun")]})
    assert (reply["verdict"], reply["position"]["units"]["melun"]) == ("legal", ["FR6"])


def test_what_is_passed_over_in_a_saved_reply_is_warned_of():
    saved = {"position": POSITION | {"weather": "mud"}, "warnings": []}
    assert "fields-passed-over" in [
        one["code"] for one in upload("/v1/follow", file=json.dumps(saved).encode())["warnings"]
    ]


@pytest.mark.slow
def test_a_heap_of_units_leaves_a_position_that_can_be_sent_back():
    everyone = [drag(" ".join(stack), space, "ravenna") for space, stack in POSITION["units"].items()]
    reply = follow(everyone)
    assert reply["verdict"] != "legal" and call("/v1/import", {"position": reply["position"]})["position"]
