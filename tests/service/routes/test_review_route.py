"""The game's report from the route and the command, for records, typed orders, gestures and real logs."""

import json

import pytest

from tests.service.cli.test_cli import pog
from tests.service.page import games
from tests.support.calling import POSITION, RECORD, call
from tests.support.reference import games as recorded_games
from tests.support.reference import needs_shared

ATTACK = [
    {"do": "card", "card": "CP3", "as": "ops"},
    {"do": "mark", "marker": "attack", "space": "metz"},
    {"do": "attack", "target": "nancy", "from": {"metz": ["GE4"]}},
]
LOSSES = [{"do": "flip", "unit": "GE4", "space": "metz"}, {"do": "done"}]
DICE = [{"do": "die", "roll": 1, "side": "cp"}, {"do": "die", "roll": 1, "side": "ap"}]


def rows(reply, name):
    return next(part["rows"] for part in reply["parts"] if part["id"] == name)


def rolls_of(gestures):
    reply = call("/v1/follow", {"position": games.SECOND_TURN, "gestures": gestures})
    return [(roll["side"], roll["stake"], roll["die"]) for one in reply["actions"] for roll in one["ledger"]["rolls"]]


def test_a_record_is_reviewed_alike_by_the_route_and_the_command():
    reply = call("/v1/review", RECORD)
    assert json.loads(pog("review", "-", "--json", stdin=json.dumps(RECORD))) == reply
    assert rows(reply, "losses") == [["Central Powers", "4 (5.8)", "2 (2.5)"], ["Allies", "2 (2.5)", "4 (5.8)"]]
    assert rows(reply, "vp") == [["At the start", "10"], ["The Central Powers hold Sedan", "+1"], ["Total", "11"]]
    assert (reply["cp"]["cards"]["removed"], reply["cp"]["cards"]["discarded"]) == (["CP1"], ["CP4"])
    assert (reply["unusual"], reply["caveat"]) == (False, None)


@pytest.mark.slow
def test_typed_orders_are_reviewed():
    orders = "Scenario: historical\nMandates: CP 4, AP 6\nGuns of August event\n"
    orders += "GE1 GE2 GE3 attack Sedan\ndice 1 2\nlosses FR5"
    assert "attacked Sedan, and gave 4 where 5.8 was expected" in pog("review", "-", stdin=orders)


def test_a_position_has_no_luck_and_play_that_is_not_judged_is_said_to_be_missing():
    assert [part["id"] for part in call("/v1/review", POSITION)["parts"]] == ["luck", "vp", "cards-cp", "cards-ap"]
    assert "not judged" in call("/v1/review", games.record_without_a_roll())["caveat"]


def test_a_ledger_whose_roll_lacks_its_faces_is_refused():
    roll = {"side": "cp", "stake": "attack", "die": 6, "turn": 1, "gives": [1]}
    problem = call("/v1/review", {"position": games.START, "ledgers": [{"rolls": [roll]}]}, status=422)
    assert "six faces" in problem["detail"]


def test_only_dice_that_the_table_shows_are_counted():
    assert rolls_of(ATTACK + DICE + LOSSES) == [("cp", "attack", 1), ("ap", "defence", 1)]
    assert rolls_of(ATTACK + LOSSES) == []


@needs_shared
def test_a_real_log_without_dice_has_none():
    reply = json.loads(pog("review", str(games.real("logs", 11)), "--json"))
    assert reply["tests"] == []


@needs_shared
@pytest.mark.slow
def test_a_folder_of_real_logs_has_the_fire_of_the_game_that_they_play(tmp_path):
    for log in games.mailed(1, 2, 3, 4, 5, 6):
        (tmp_path / log.name).write_bytes(log.read_bytes())
    game = next(game for game in recorded_games() if game["name"] == "game-23")
    orders = [order for step in game["steps"][:12] for order in step["orders"]]
    truth = call("/v1/validate", {"position": game["position"], "orders": orders})["ledger"]["rolls"]
    actions = json.loads(pog("check", str(tmp_path), "--json"))["actions"]
    seen = [roll for action in actions for roll in action["ledger"]["rolls"] if roll["stake"] != "other"]
    assert len(seen) >= 3
    assert [roll for roll in seen if roll not in truth] == []
    reply = json.loads(pog("review", str(tmp_path), "--json"))
    assert sum(reply[side][kind]["rolls"] for side in ("cp", "ap") for kind in ("fire", "flank")) == len(seen)
