"""What a plan needs: a supposed action, the board in mid-combat, and refusals that name the true cause."""

import pytest

from tests.engine.play.test_at_a_table import LOSSES, MARNE, after_the_fire
from tests.support.at_table import DONE, Seated, ask, drag, mark
from tests.support.calling import call

SECOND_TURN = {"scenario": "historical", "turn": 2, "phase": "action", "active": "cp", "control": {"libya": "ap"}}
SIX = ["ops"] * 6


def asked(route, **body):
    return call(f"/v1/{route}", body)


def refusal(table, gesture):
    return table.attempt(gesture)["violations"][0]["message"]


@pytest.mark.parametrize(
    ("moment", "side", "turn", "charted"),
    [
        ({}, "cp", 2, (0, 0)),
        ({}, "ap", 2, (1, 0)),
        ({"active": "ap", "actions": {"cp": ["ops"], "ap": []}}, "cp", 2, (1, 1)),
        ({"active": "ap", "actions": {"cp": SIX, "ap": SIX[1:]}}, "cp", 3, (0, 0)),
        ({"phase": "replacement", "active": "ap", "actions": {"cp": SIX, "ap": SIX}}, "ap", 3, (1, 0)),
        ({"phase": "over", "active": None, "result": "cp", "turn": 20}, "cp", 20, (0, 0)),
    ],
)
def test_a_supposed_action_fits_the_chart_and_play_goes_on_in_turn(moment, side, turn, charted):
    table = Seated(SECOND_TURN | moment, suppose={"side": side, "ops": 3})
    start, now = table.reply["start"], table.reply["now"]
    assert (now["turn"], now["acting"], now["points_left"]) == (turn, side, 3)
    assert (len(start["actions"]["cp"]), len(start["actions"]["ap"])) == charted
    table.send(DONE)
    assert {table.next["side"], side} == {"cp", "ap"}
    report = asked("validate", position=start, orders=table.orders)
    assert report["verdict"] == "legal"
    assert "action-chart" not in [warning["code"] for warning in report["warnings"]]


def test_the_shown_board_has_the_losses_so_far_and_no_hand():
    table = after_the_fire()
    shown = ask(game=table.game, gestures=LOSSES[:2], show=True)["shown"]
    assert sorted(shown["board"]["units"][MARNE]) == ["FR4", "FR5", "FRc"]
    assert [piles["hand"] for piles in shown["board"]["cards"].values()] == [None, None]
    assert shown["orders"][-1]["rolls"] == {"attacker": 6, "defender": 1}


def test_a_unit_that_has_moved_is_told_so():
    table = Seated(SECOND_TURN, suppose={"side": "cp", "ops": 5})
    table.send(drag("GE1", "aachen", "essen"))
    table.send(drag("GE6", "strasbourg", "mannheim"))
    assert "The move of GE1 ended in Essen" in refusal(table, drag("GE1", "essen", "bremen"))
    again = {"do": "move", "units": ["GE1"], "from": "essen", "to": "bremen"}
    (violation,) = asked("check", game=table.game, order=again)["violations"]
    assert violation["message"].startswith("GE1 has already moved in this action, to Essen")
    table.send(drag("GE2", "koblenz", "liege"))
    assert "GE2 has already moved" in refusal(table, drag("GE2", "liege", "brussels"))
    unmoved = {"do": "move", "units": ["GE4"], "from": "metz", "to": "koblenz"}
    assert asked("check", game=table.game, order=unmoved)["violations"][0]["code"] == "not-activated"


def test_a_space_that_bars_the_way_is_said_to_be_on_it():
    position = SECOND_TURN | {"units": {"metz": ["GE2"], "cambrai": ["FRc"], MARNE: ["FR5"], "brussels": ["BE1"]}}
    position["control"] = {"sedan": "cp"}
    table = Seated(position, suppose={"side": "cp", "ops": 1})
    assert "Cambrai is on the way to Amiens" in refusal(table, drag("GE2", "metz", "amiens"))


def test_a_stacks_sr_has_one_verdict_and_one_cost():
    def checked(goal):
        order, *also = [{"do": "sr", "unit": "FRc", "from": "verdun", "to": goal}] * 2
        position = SECOND_TURN | {"units": {"verdun": ["FRc", "FRc"], "nancy": ["FR1", "FR2"]}}
        return asked("check", position=position, order=order, also=also)

    assert (checked("paris")["legal"], checked("paris")["cost"]) == (True, 2)
    assert [violation["code"] for violation in checked("nancy")["violations"]] == ["overstacked"]


def test_a_record_that_ends_overstacked_has_a_caveat():
    table = Seated(SECOND_TURN, suppose={"side": "cp", "ops": 5})
    orders = [{"do": "activate", "space": space, "for": "move"} for space in ("koblenz", "metz")]
    orders.append({"do": "move", "units": ["GE2", "GE3"], "from": "koblenz", "to": "metz"})
    report = asked("validate", position=table.reply["start"], orders=orders)
    assert report["caveats"] == "1 space to put right before the action can end."


def test_the_second_of_two_russian_corps_to_the_near_east_is_told_that_only_one_may_go():
    order, *also = [{"do": "sr", "unit": "RUc", "from": "riga", "to": "kars"}] * 2
    position = SECOND_TURN | {"entered": ["TU"], "units": {"riga": ["RUc", "RUc"]}}
    (violation,) = asked("check", position=position, order=order, also=also)["violations"]
    assert "only one such unit may go" in violation["message"]


def test_a_question_about_some_units_takes_a_game():
    table = Seated(SECOND_TURN, suppose={"side": "cp", "ops": 1})
    table.send(mark("move", "aachen"))
    assert "essen" in asked("spaces/aachen/legal", game=table.game, units=["GE1"])["moves"]["GE1"]
