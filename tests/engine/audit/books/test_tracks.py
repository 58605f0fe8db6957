"""The referee's own count of VP, war status, RPs and mandates, and the end of the game."""

import pytest

from engine.audit import resuming
from engine.facts.cards import GUNS_OF_AUGUST
from engine.facts.sides import AP, CP
from engine.game import apply
from engine.model.orders import Play, Use
from importers.json import load_position
from tests.support.calling import call
from tests.support.counting import DONE, MANDATES, SUPPLIED, action, followed, turn
from tests.support.vassal.module import FakeModule
from tests.support.vassal.samples import POSITION
from tests.support.vassal.scenes import audited, table_of

LAST_ACTION = {"active": "ap", "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 5}}
NO_MANDATES = {"mandates": {"cp": None, "ap": None}}
NEXT_TURN = [*action("AP3"), turn(4), *MANDATES, *action("CP13")]


def to_correct(table, what):
    return [one["message"] for one in audited(table)["corrections"] if one["what"] == what]


def chart(table, side, number, use="one_op"):
    with table.step():
        table.chart(side, number, use)


def mark(table, variable, value):
    with table.step():
        table.set(variable, value)


def test_a_vp_marker_that_is_dragged_is_listed_until_it_is_put_back():
    table = table_of(vp=11)
    chart(table, CP, 3)
    mark(table, "VP", 15)
    chart(table, AP, 3)
    assert audited(table)["position"]["vp"] == 11
    assert [text[:15] for text in to_correct(table, "vp")] == ["VP should be 11"]
    mark(table, "VP", 11)
    assert to_correct(table, "vp") == []


@pytest.mark.parametrize(("shown", "counted"), [(11, 11), (12, 12), (16, 11), (9, 11)])
def test_the_vp_marker_chooses_only_among_what_an_unseen_event_could_give(shown, counted):
    table = table_of(cards=False, vp=11, events={})
    chart(table, CP, 3, "event")
    mark(table, "VP", shown)
    chart(table, AP, 3)
    assert audited(table)["position"]["vp"] == counted
    assert len(to_correct(table, "vp")) == (shown != counted)


@pytest.mark.parametrize(("use", "shown", "counted"), [("one_op", 4, 3), ("event", 4, 4), ("event", 9, 3)])
def test_war_status_rises_only_by_play(use, shown, counted):
    table = table_of(cards=False, war_status={"cp": 3, "ap": 1, "combined": 4})
    chart(table, CP, 3, use)
    mark(table, "CPWarStatus", shown)
    chart(table, AP, 3)
    assert audited(table)["position"]["war_status"]["cp"] == counted
    assert len(to_correct(table, "war_status")) == (shown != counted)


@pytest.mark.parametrize(("use", "shown", "counted"), [("one_op", 2, 0), ("rp", 2, 2), ("rp", 9, 4)])
def test_rps_come_only_from_cards(use, shown, counted):
    table = table_of(cards=False, rp={}, actions={"cp": ["ops", "ops"], "ap": ["ops", "ops"]})
    chart(table, CP, 3, use)
    mark(table, "GE_RP", shown)
    chart(table, AP, 3)
    assert audited(table)["position"]["rp"].get("GE", 0) == counted
    assert len(to_correct(table, "rp")) == (shown != counted)


def test_a_missed_mandate_is_named_until_it_is_paid():
    table = table_of(vp=11, mandates={"cp": None, "ap": "RU"}, **LAST_ACTION, **SUPPLIED)
    chart(table, AP, 6)
    table.press_turn()
    assert to_correct(table, "vp") == [
        "VP should be 12, 1 more than the marker gives: the Russian mandate of turn 3 was missed."
    ]
    assert (
        "the Russian mandate"
        in call("/v1/note", {"violations": [], "corrections": audited(table)["corrections"]})["note"]
    )
    mark(table, "VP", 12)
    assert to_correct(table, "vp") == []


def test_a_mandate_that_is_paid_before_the_turn_ends_is_counted_once():
    table = table_of(vp=11, mandates={"cp": None, "ap": "RU"}, **LAST_ACTION, **SUPPLIED)
    chart(table, AP, 6)
    mark(table, "VP", 12)
    assert to_correct(table, "vp") == []
    table.press_turn()
    assert (audited(table)["position"]["vp"], to_correct(table, "vp")) == (12, [])


def test_the_dice_give_the_mandate_though_its_marker_is_forgotten():
    table = table_of(**NO_MANDATES, **LAST_ACTION, **SUPPLIED)
    chart(table, AP, 6)
    table.press_turn()
    for side, roll in ((CP, 4), (AP, 5)):
        with table.step():
            table.die(side, roll)
    chart(table, CP, 1)
    assert audited(table)["position"]["mandates"] == {"cp": "GE", "ap": None}
    assert len(to_correct(table, "mandate")) == 1


@pytest.mark.parametrize("singly", [False, True])
@pytest.mark.parametrize(
    ("start", "result"),
    [
        ({"vp": 20}, "cp"),
        ({"vp": 19, "mandates": {"cp": None, "ap": "RU"}}, "cp"),
        ({"vp": 0}, "ap"),
        ({"vp": 5, "war_status": {"cp": 20, "ap": 20, "combined": 40}}, "ap"),
        ({"vp": 5, "scenario": "introductory"}, "ap"),
        ({"vp": 19}, None),
    ],
)
def test_play_after_the_end_is_a_violation(start, result, singly):
    reply = followed(NEXT_TURN, singly, **LAST_ACTION, **start)
    assert (reply["verdict"], reply["position"].get("result")) == ("illegal" if result else "legal", result)


def test_a_game_that_stops_at_its_end_is_legal_and_has_its_result():
    reply = followed(action("AP3"), vp=20, **LAST_ACTION)
    assert (reply["verdict"], reply["position"]["result"]) == ("legal", "cp")


def test_an_end_that_an_unseen_card_may_have_put_off_is_only_a_doubt():
    last_round = {"actions": {"cp": ["ops"] * 5, "ap": ["ops"] * 5}}
    reply = followed([*action("CP12"), turn(4), *MANDATES, *action("CP13")], vp=20, **last_round)
    assert not reply["violations"]
    assert "game-over" in [one["code"] for one in reply["warnings"] if one.get("doubt")]


MOVED = [
    {"do": "card", "card": "CP13", "as": "ops"},
    {"do": "drag", "units": ["GE1"], "from": "aachen", "to": "essen"},
]
ARMIES = {"units": {"aachen": ["GE1"], "essen": ["GE2"], "berlin": ["GE3"]}}


@pytest.mark.parametrize("key", ["position", "bookmark"])
def test_the_position_in_an_action_allows_what_is_left_of_it(key):
    place = {key: followed(MOVED, **ARMIES)[key]}

    def status(*orders):
        return call("/v1/apply", place | {"orders": list(orders)})["status"]

    activate = {"do": "activate", "space": "essen", "for": "move"}
    again, other = ({"do": "move", "units": [unit], "path": ["essen", "aachen"]} for unit in ("GE1", "GE2"))
    assert [status(again), status(activate, again), status(other), status(activate, other)] == [
        *["illegal"] * 2,
        *["legal"] * 2,
    ]
    moves = call("/v1/spaces/essen/legal", place)["moves"]
    assert (moves["GE1"], "aachen" in moves["GE2"]) == ([], True)


@pytest.mark.parametrize("key", ["position", "bookmark"])
def test_the_replacement_phase_follows_the_last_action(key):
    reply = followed([{"do": "card", "side": "ap", "as": "one_op"}, DONE], **LAST_ACTION)
    assert reply["position"]["phase"] == "replacement"
    assert call("/v1/apply", {key: reply[key], "orders": [{"do": "end"}]})["position"]["active"] == "cp"


def test_the_first_mandates_are_marked_after_a_set_up_with_guns_of_august_played():
    opened = apply(load_position({"scenario": "historical", "phase": "action"}), [Play(Use.EVENT, GUNS_OF_AUGUST)])
    start = resuming.closed(opened.position)[0].position
    table = FakeModule(start)
    with table.step():
        table.show_vp_and_mandates(resuming.with_mandates(start, {CP: "GE", AP: "FR"}))
    assert to_correct(table, "mandate") == []


@pytest.mark.parametrize("rolled", [True, False])
def test_dice_with_no_marker_or_loss_may_have_met_the_mandate(rolled):
    table = table_of()
    chart(table, CP, 3)
    for side in (CP, AP) * rolled:
        table.die(side, 1)
    with table.step():
        table.show_vp_and_mandates(load_position(POSITION | {"mandates": {"ap": "RU"}}))
    chart(table, AP, 3)
    assert len(to_correct(table, "mandate")) == (not rolled)
