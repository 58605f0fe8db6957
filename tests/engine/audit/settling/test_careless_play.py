"""Slips of the kind that are made with the mouse, which another reading could hide or make worse."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from importers.json.bookmark import load_bookmark
from tests.support.counting import SUPPLIED
from tests.support.front import DONE, card, codes, dice, drag, flip, follow, mark
from tests.support.vassal import scenes
from tests.support.vassal.module import REMOVED

START = {"scenario": "campaign", "turn": 3, "phase": "action", "active": "ap", "actions": {"cp": ["ops"], "ap": []}}
MARKED = [card("AP3"), mark("attack", "dubno"), mark("attack", "kamenets-podolski")]
ROLLED = [*MARKED, *dice(ap=1), *dice(cp=1)]  # either army alone would do no harm
RESULTS = [flip("AH3", "tarnopol"), drag("(AH3)", "tarnopol", "przemysl")]
AGREE = {"do": "agree"}


def passes(*sides):
    return [step for side in sides for step in ({"do": "card", "side": side, "as": "one_op"}, DONE)]


def played(*gestures):
    return follow(*gestures, position=START)


def doubts(reply):
    return [one["code"] for one in reply["warnings"] if one.get("doubt")]


def put_right(reply):
    return [one["settles"]["step"] for one in reply["warnings"] if one["code"] == "put-right"]


def test_an_attack_with_no_result_is_a_doubt_if_a_marked_stack_must_have_held_back():
    reply = played(*ROLLED, DONE, *passes("cp"))
    assert (reply["verdict"], doubts(reply)) == ("legal", ["units-held-back"])
    assert doubts(played(*ROLLED[:2], *ROLLED[3:], DONE, *passes("cp"))) == []
    assert doubts(played(*ROLLED, *RESULTS, DONE, *passes("cp"))) == []


@pytest.mark.parametrize(
    ("slip", "fix"),
    [
        (ROLLED, RESULTS),
        ([*MARKED, *dice(ap=1), *dice(cp=3), RESULTS[0], drag("(AH3)", "tarnopol", "lemberg")], [flip("RU3", "dubno")]),
        (
            [card("AP3"), mark("move", "grenoble"), drag("FRc", "grenoble", "lyon"), flip("AHc", "czernowitz")],
            [flip("(AHc)", "czernowitz")],
        ),
    ],
    ids=["no losses", "no loss of the attacker's", "flipped by mistake"],
)
def test_a_slip_that_was_only_a_doubt_is_put_right(slip, fix):
    before = [*slip, DONE, *passes("cp", "ap")]
    assert doubts(played(*before))
    reply = played(*before, *fix, *passes("cp"))
    assert (reply["verdict"], doubts(reply)) == ("legal", []) and put_right(reply)


def test_the_play_since_a_doubt_is_not_kept_for_long():
    def kept(rounds):
        reply = played(*ROLLED, DONE, *passes("cp", "ap") * rounds)
        return load_bookmark(reply["bookmark"]).following.state.slips.play

    assert kept(1) and not kept(4)


def test_a_forgotten_corps_is_dragged_straight_to_the_end_of_its_retreat():
    slip = [*MARKED, *dice(ap=3), *dice(cp=1), RESULTS[0], drag("(AH3)", "tarnopol", "eliminated"), DONE]
    assert codes(played(*slip, *passes("cp"))) == ["army-not-replaced"]
    reply = played(*slip, *passes("cp"), drag("AHc", "reserve", "przemysl"), *passes("ap"))
    assert reply["verdict"] == "legal" and put_right(reply)


def test_a_unit_that_advances_after_a_declared_attack_without_it_invents_no_other():
    declared = {"do": "attack", "target": "tarnopol", "from": {"dubno": ["RU3"]}}
    results = [RESULTS[0], drag("(AH3)", "tarnopol", "lemberg"), drag("RU8", "kamenets-podolski", "tarnopol")]
    assert codes(played(card("AP3"), declared, *dice(ap=2), *dice(cp=1), *results, DONE)) == ["cannot-advance"]


def test_dice_are_not_called_unused_while_their_results_may_be_to_come():
    opening = [card("CP1", "event"), drag("GE1", "aachen", "liege"), drag("GE2", "koblenz", "liege")]
    assert doubts(follow(*opening, *dice(cp=1), card("AP6", "combat"), position={"scenario": "historical"})) == []


def test_an_agreement_covers_an_action_that_is_found_missing_only_later():
    start = START | {"active": "cp", "actions": {"cp": [], "ap": []}}
    twice, then = [card("CP8"), DONE, card("CP10"), DONE], [card("AP3"), DONE]
    assert follow(*twice, *then, position=start)["verdict"] == "unverified"
    assert follow(*twice, AGREE, *then, position=start)["verdict"] == "legal"


def test_play_after_the_end_is_not_also_a_seventh_action():
    start = START | {"vp": 20, "actions": {"cp": ["one_op"] * 6, "ap": ["one_op"] * 5}}
    reply = follow(*passes("ap"), {"do": "turn", "turn": 4}, card("CP8"), DONE, position=start)
    assert (codes(reply), reply["unjudged"]) == (["game-over"], [])


def test_a_side_does_not_lose_its_own_trench_by_retreating_past_it():
    start = START | {"trenches": {"cp": {"stanislau": 1}}}
    taken_off = mark("trench", "stanislau") | {"level": 0}
    reply = follow(*ROLLED, *RESULTS, DONE, card("CP8"), taken_off, DONE, *passes("ap"), position=start)
    assert codes(reply) == ["marker-unexplained"]


def begin(table, side, name, number):
    with table.step():
        table.card(CARDS[name], "Discard")
        table.chart(side, number, "ops")


def move(table, unit, origin, end):
    with table.step():
        table.activate(SPACES[origin], "move")
    scenes.drag(table, unit, origin, end)


@pytest.mark.parametrize("mailed", [True, False])
def test_a_stack_that_is_knocked_before_the_log_is_mailed_is_no_early_move_of_its_owner(mailed):
    table = scenes.table_of()
    begin(table, CP, "CP3", 3)
    move(table, "GE1", "liege", "aachen")
    scenes.drag(table, "FR6", "paris", "melun")
    files = [table.file()] * mailed
    if mailed:
        table.begin_log()
    begin(table, AP, "AP3", 3)
    move(table, "FR3", "verdun", "bar-le-duc")
    assert codes(scenes.audited(*files, table)) == ["enemy-unit"] * mailed


def test_the_marker_that_the_module_charts_after_a_wrong_activation_is_no_action_in_the_next_log():
    table = scenes.table_of()
    begin(table, CP, "CP3", 3)
    with table.step():
        table.chart(AP, 3, "ops")
        table.activate(SPACES["cambrai"], "attack")
    with table.step():
        table.clear("activation")
    with table.step():
        table.unchart(AP, 3)
    with table.step():
        table.chart(CP, 4, "ops")
        table.activate(SPACES["liege"], "move")
    scenes.drag(table, "GE1", "liege", "aachen")
    first = table.file()
    table.begin_log()
    begin(table, AP, "AP3", 3)
    begin(table, CP, "CP12", 5)
    reply = scenes.audited(first, table)
    assert (reply["verdict"], [len(uses) for uses in reply["position"]["actions"].values()]) == ("legal", [4, 3])


def test_nobody_is_asked_to_mark_libya_in_vassal():
    table = scenes.table_of(actions={"cp": ["ops"] * 6, "ap": ["ops"] * 5}, active="ap")
    begin(table, AP, "AP3", 6)
    table.press_turn()
    begin(table, CP, "CP3", 1)
    reply = scenes.audited(table)
    assert reply["position"]["control"]["libya"] == "ap"
    assert all("libya" not in one["spaces"] for one in reply["corrections"])


def test_a_slip_is_put_right_wrongly_and_then_rightly():
    too_far = [card("AP3"), drag("RU5", "lublin", "vinnitsa"), DONE, *passes("cp")]
    wrongly = [*too_far, drag("RU5", "vinnitsa", "zhmerinka"), card("AP9", "rp"), DONE, *passes("cp")]
    assert codes(played(*wrongly)) == ["move-too-far", "unexplained-change"]
    reply = played(*wrongly, drag("RU5", "zhmerinka", "kamenets-podolski"), card("AP10", "sr"), DONE)
    assert (reply["verdict"], sorted(put_right(reply))) == ("legal", [2, 6])


@pytest.mark.parametrize(
    "gestures",
    [
        [card("AP3"), DONE, mark("trench", "kassel") | {"side": "cp"}, AGREE, card("CP8"), DONE],
        [
            card("AP3"),
            mark("trench", "kassel") | {"side": "cp"},
            DONE,
            card("CP8"),
            AGREE,
            drag("GE1", "aachen", "essen"),
        ],
    ],
    ids=["between two actions", "in the middle of one"],
)
def test_the_board_is_taken_as_it_lies_wherever_the_agreement_comes(gestures):
    reply = played(*gestures, *passes("ap"))
    assert (reply["verdict"], reply["corrections"], reply["position"]["trenches"]["cp"]["kassel"]) == ("legal", [], 1)


def test_a_drag_that_is_agreed_between_two_actions_is_no_part_of_the_next():
    moves = [card("CP3"), drag("GE8", "insterberg", "konigsberg"), drag("GE6", "strasbourg", "mannheim"), DONE]
    assert played(card("AP3"), DONE, drag("GE1", "aachen", "essen"), AGREE, *moves)["verdict"] == "legal"


@pytest.mark.parametrize(
    ("between", "verdict"),
    [
        ([DONE, *passes("cp"), RESULTS[1]], "legal"),
        ([DONE, RESULTS[1], *passes("cp")], "legal"),
        ([DONE, *passes("cp", "ap"), RESULTS[1], *passes("cp")], "legal"),
        ([RESULTS[1], DONE, *passes("cp")], "illegal"),
    ],
)
def test_an_advance_may_come_late_only_if_the_retreat_left_no_chance_for_it(between, verdict):
    attack = [*MARKED, *dice(ap=2), *dice(cp=1), RESULTS[0]]
    assert played(*attack, *between, drag("RU3", "dubno", "tarnopol"), card("AP9", "rp"), DONE)["verdict"] == verdict


@pytest.mark.parametrize("rolls", [1, 3])
def test_mandates_that_are_rolled_again_are_a_doubt(rolls):
    table = scenes.table_of(actions={"cp": ["ops"] * 6, "ap": ["ops"] * 5}, active="ap", **SUPPLIED)
    begin(table, AP, "AP3", 6)
    table.press_turn()
    for side in (CP, AP) * rolls:
        table.die(side, 6)
    begin(table, CP, "CP3", 1)
    assert doubts(scenes.audited(table)) == ["dice-unused"] * (rolls > 1)


@pytest.mark.parametrize(("marked", "verdict"), [(False, "illegal"), (True, "legal")])
def test_attrition_is_due_in_a_log_that_opens_after_the_last_action(marked, verdict):
    table = scenes.table_of(actions={"cp": ["ops"] * 6, "ap": ["ops"] * 6})
    if marked:
        with table.step():
            table.control(SPACES["libya"], AP)
    table.press_turn()
    begin(table, CP, "CP3", 1)
    reply = scenes.audited(table)
    assert (reply["verdict"], doubts(reply)) == (verdict, ["attrition-skipped"] * marked)
    scenes.drag(table, "(RU2)", "tannenberg", REMOVED)
    begin(table, AP, "AP3", 1)
    reply = scenes.audited(table)
    assert (reply["verdict"], doubts(reply)) == ("legal", []) and put_right(reply)
