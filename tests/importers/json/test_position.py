import copy
import dataclasses

import pytest

from engine.facts.scenarios import SCENARIOS
from engine.game import apply
from engine.model.action import Action
from engine.model.errors import InputError
from engine.model.position import Memo, Piles
from engine.rules.setup import starting_position
from importers.json import dump_position, load_orders, load_position, read_position
from importers.json.action import ActionForm
from importers.json.position import MemoForm, PilesForm
from tests.support.reference import cases, games, needs_shared


def written(**fields):
    return dump_position(load_position({"scenario": "historical", **fields}))


def unordered(value):
    if isinstance(value, dict):
        return {key: member if key == "actions" else unordered(member) for key, member in value.items()}
    return sorted(value) if isinstance(value, list) else value


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_scenario_alone_is_its_start(scenario):
    start = starting_position(scenario)
    assert read_position({"scenario": scenario}) == (start, [])
    assert load_position(dump_position(start)) == start


def test_a_given_field_replaces_the_whole_value():
    position = written(trenches={"cp": {"metz": 2}}, actions={"cp": ["ops"]}, war_status={"cp": 3}, units={})
    assert position["trenches"] == {"cp": {"metz": 2}, "ap": {}}
    assert position["actions"] == {"cp": ["ops"], "ap": []}
    assert position["war_status"] == {"cp": 3, "ap": 0, "combined": 3}
    assert position["units"] == {}


def test_the_reserve_is_what_the_counter_mix_leaves():
    assert "BEFc" in written(units={"paris": ["FR6"]})["reserve"]
    assert "BEFc" not in written(units={"paris": ["(BEFc)"]})["reserve"]


@pytest.mark.parametrize(
    ("fields", "active"),
    [
        ({"phase": "action"}, "cp"),
        ({"phase": "action", "actions": {"cp": ["ops"]}}, "ap"),
        ({"phase": "replacement", "active": None}, "ap"),
        ({"phase": "draw", "scenario": "great_war"}, None),
    ],
)
def test_the_active_side_follows_from_the_phase(fields, active):
    assert written(**fields)["active"] == active


def test_implied_options_are_not_written():
    assert written(scenario="campaign", options=["optional_cards", "eight_card_hand"])["options"] == ["optional_cards"]


def test_a_position_as_people_type_it():
    typed = {
        " Scenario": "Historical",
        "TURN": " 3 ",
        "VP": 12.0,
        "War Status": {"CP": "4", "ap ": 2},
        "units": {"Liège": ["ge 1", "(GE Corps)"], "Sedan": "GE2, GE3", "paris": []},
        "control": {"Liège": "CP", "Sedan": "Central Powers"},
        "forts": {"LIEGE": "Destroyed"},
        "eliminated": ["(FR5)"],
        "rp": {"ge": "1.5"},
        "cards": {"cp": {"hand": ["Entrench"]}, "ap": {"Face Up": ["Severe Weather"]}},
        "memo": [],
    }
    assert dump_position(load_position(typed)) == written(
        turn=3,
        vp=12,
        war_status={"cp": 4, "ap": 2, "combined": 6},
        units={"liege": ["GE1", "(GEc)"], "sedan": ["GE2", "GE3"]},
        control={"liege": "cp", "sedan": "cp"},
        forts={"liege": "destroyed"},
        eliminated=["FR5"],
        rp={"GE": 1.5},
        cards={"cp": {"hand": ["CP6"]}, "ap": {"face_up": ["AP7"]}},
    )


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"unit": {}}, None, "'unit' is not a field here. Did you mean units"),
        ({"Turn": 1, "turn": 2}, "turn", "given twice"),
        ({"format": 2}, "format", "format 1 only"),
        ({"turn": 21}, "turn", "from 1 to 20"),
        ({"turn": True}, "turn", "not true"),
        ({"turn": 1.5, "vp": 1e999}, "turn", "Also vp: "),
        ({"scenario": None}, "scenario", "required"),
        ({"units": {"sedan": ["GE1", "GE99"]}}, "units.sedan[1]", "not a unit"),
        ({"units": {"sedan": [["GE1"]]}}, "units.sedan[0]", "not a list"),
        ({"units": {"sedan": {"GE1": 1}}}, "units.sedan", "must be a list"),
        ({"units": {"liege": ["GE1"], "Liège": ["GE2"]}}, "units", "'liege' and 'Liège' are the same"),
        ({"units": {"reserve": ["GEc"]}}, "units", "not a space on the map"),
        ({"units": {"sedan": ["GEc"] * 25}}, "units.sedan", "at most 24"),
        ({"actions": {"cp": ["ops"] * 7}}, "actions.cp", "at most 6"),
        ({"trenches": {"cp": {"metz": 3}}}, "trenches.cp.metz", "from 1 to 2"),
        ({"trenches": {"cp": {"metz": 1}, "ap": {"metz": 1}}}, "trenches", "both sides"),
        ({"forts": {"sedan": "destroyed"}}, "forts.sedan", "no fort"),
        ({"beachhead": "paris"}, "beachhead", "mef1"),
        ({"rp": {"GE": 0.3}}, "rp.GE", "steps of 0.5"),
        ({"mandates": {"cp": "FR"}}, "mandates.cp", "not a mandate of that side"),
        ({"cards": {"cp": {"hand": ["CP5", "Landwehr"]}}}, "cards.cp.hand", "listed twice"),
        ({"cards": {"cp": {"hands": {"cp-ge": []}}}}, "cards.cp.hands", "cp_team"),
        ({"action": {"side": "cp", "as": "one_op"}}, "action", "mandates phase"),
        ({"phase": "action", "action": {"side": "cp", "as": "ops"}}, "action.card", "needs its card"),
        ({"phase": "action", "active": "ap", "action": {"side": "cp", "as": "one_op"}}, "action.side", "active"),
        (
            {"phase": "action", "actions": {"cp": ["sr"] * 6, "ap": []}, "action": {"side": "cp", "as": "peace"}},
            "action",
            "6",
        ),
    ],
)
def test_a_fault_names_its_field(fields, field, cause):
    with pytest.raises(InputError, match=cause) as error:
        written(**fields)
    assert error.value.field == field


def test_what_breaks_a_rule_still_loads():
    units = {"sedan": ["GE1", "GE1", "GE2", "GE3", "FR5"], "rome": ["GEc"]}
    assert written(units=units)["units"] == units


def test_markers_that_disagree_are_corrected_with_a_warning():
    units = {"nancy": ["GE6"], "sedan": ["GE2"]}
    position, warnings = read_position({"scenario": "campaign", "units": units, "forts": {"paris": "besieged"}})
    assert dump_position(position)["forts"] == {"nancy": "besieged"}
    assert dump_position(position)["control"] == {"sedan": "cp"}
    assert {space.id for warning in warnings for space in warning.spaces} == {"nancy", "sedan", "paris"}


def test_a_team_holds_its_seats_cards():
    piles = written(options=["cp_team"], cards={"cp": {"hands": {"cp-ge": ["CP3"], "cp-ah": ["CP2"]}}})["cards"]["cp"]
    assert piles["hand"] == ["CP2", "CP3"]
    assert piles["hands"] == {"cp-ah": ["CP2"], "cp-ge": ["CP3"]}
    with pytest.raises(InputError, match="put together"):
        written(options=["cp_team"], cards={"cp": piles | {"hand": ["CP2"]}})


def test_all_that_the_engine_remembers_has_a_field():
    assert {*ActionForm._declared_fields} == {field.name for field in dataclasses.fields(Action)} - {
        "free_from",
        "moved_to",
    }
    assert {*MemoForm._declared_fields} == {*Memo._fields}
    assert {*PilesForm._declared_fields} == {*Piles._fields}


def test_the_memo_survives():
    memo = {
        "near_east_used": ["br_sr"],
        "failed_entrench": ["GE1"],
        "lost_near_east": ["MEF"],
        "tsar_fell_vp": 0,
        "high_seas_fleet_pending": True,
        "bid": -2,
        "sieges_rolled": ["nancy"],
        "reshuffle": ["ap"],
        "cards_used": ["CP18"],
    }
    assert written(memo=memo)["memo"] == memo


@pytest.mark.slow
@needs_shared
def test_recorded_positions_come_back_as_they_were():
    for probe in cases("probes"):
        before = copy.deepcopy(probe["position"])
        assert unordered(dump_position(load_position(probe["position"]))) == unordered(before)
        assert probe["position"] == before


@pytest.mark.slow
@needs_shared
def test_every_moment_of_a_game_survives_a_round_trip():
    for game, _ in zip(games(), range(3), strict=False):
        position = load_position(game["position"])
        for order in load_orders([order for step in game["steps"] for order in step["orders"]]):
            position = apply(position, [order]).position
            assert load_position(dump_position(position)) == position
