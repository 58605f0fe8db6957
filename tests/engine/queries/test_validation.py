import pytest

from engine.queries.score import account
from engine.queries.validation import validate
from importers.json import load_position, read_position
from tests.support.positions import small, wire
from tests.support.reference import games, needs_shared


def findings(position, kind):
    return {finding["code"]: finding["message"] for finding in wire().post("/v1/validate", position=position)[kind]}


def test_every_fault_is_listed_and_not_only_the_first():
    units = {
        "metz": "GE1 GE2 GE3 GE4",
        "sedan": "GE5 FR5",
        "rome": "AHc",
        "essen": "GE1",
        "cairo": "BR1",
        "paris": "ITc",
    }
    position = small(units, reserve=["FR1"], eliminated=["BEF"], cards={"cp": {"discard": ["CP3"], "removed": ["CP3"]}})
    assert findings(position, "violations").keys() == {
        "overstacked",
        "enemies-together",
        "neutral-space",
        "too-many-counters",
        "near-east-barred",
        "neutral-unit",
        "army-to-reserve",
        "irreplaceable",
        "card-misplaced",
    }


@pytest.mark.parametrize(
    ("code", "wrong", "right"),
    [
        ("control-marker", {"units": {"lodz": ["GE8"]}}, {"control": {"lodz": "cp"}}),
        ("control-marker", {"control": {"liege": "cp"}}, {"forts": {"liege": "destroyed"}}),
        ("siege-marker", {"units": {"liege": ["GE1"]}, "forts": {}}, {"forts": {"liege": "besieged"}}),
        ("siege-marker", {"forts": {"liege": "besieged"}}, {"units": {"liege": ["GE1"]}}),
        ("vp-marker", {"turn": 1, "control": {"lodz": "cp"}}, {"vp": 11}),
        ("trench-marker", {"units": {"verdun": ["GE1"]}}, {"trenches": {}}),
        ("action-chart", {"actions": {"cp": ["ops"], "ap": []}}, {"active": "ap"}),
    ],
)
def test_a_marker_that_disagrees_with_the_board_is_only_a_warning(code, wrong, right):
    assert code in findings(small({}) | wrong, "warnings")
    assert findings(small({}) | wrong, "violations") == {}
    assert code not in findings(small({}) | wrong | right, "warnings")


@pytest.mark.parametrize(
    ("code", "words", "risky", "safe"),
    [
        ("attrition-units", "GE3 in Cambrai", {"units": {"cambrai": ["GE3"]}}, {"control": {"sedan": "cp"}}),
        ("attrition-spaces", "Cambrai", {"control": {"cambrai": "cp", "libya": "ap"}}, {"control": {"libya": "ap"}}),
        (
            "mandate-unmet",
            "GE mandated offensive, with 4 rounds left",
            {"mandates": {"cp": "GE"}, "actions": {"cp": ["ops", "rp"], "ap": ["ops", "rp"]}},
            {"mandates": {}},
        ),
        ("french-mutiny", "costs 1 VP", {"mandates": {"ap": "FR"}, "events": {"CP47": 4}}, {"events": {}}),
        (
            "no-replacement-corps",
            "FRc to replace FR5",
            {"units": {"sedan": ["FR5"]}, "reserve": []},
            {"reserve": ["(FRc)"]},
        ),
        (
            "victory-within-reach",
            "Central Powers win outright at 20",
            {"vp": 17, "mandates": {"ap": "RU"}},
            {"mandates": {}},
        ),
        ("victory-within-reach", "Allies win outright at 0", {"vp": 2}, {"vp": 3}),
    ],
)
def test_alerts(code, words, risky, safe):
    assert words in findings(small({}) | risky, "warnings")[code]
    assert code not in findings(small({}) | risky | safe, "warnings")


def test_the_vp_total_is_itemised():

    position = small({}, vp=9, control={"lodz": "cp", "lemberg": "ap"}, events={"AP2": 2, "CP9": 1})
    assert account(load_position(position)).items == [
        (10, "at the start"),
        (1, "the Central Powers hold Lodz"),
        (-1, "the Allies hold Lemberg"),
        (1, "Reichstag Truce (CP9)"),
        (-1, "Blockade in Winter 1915"),
        (-1, "not shown by the position: mandates, peace offers and the like"),
    ]


@needs_shared
@pytest.mark.slow
def test_no_recorded_position_raises_a_false_alarm():

    count = 0
    for game in games():
        document = game["position"]
        for step in game["steps"]:
            document = document | step["changes"]
            position, warnings = read_position(document)
            violations, doubts, _ = validate(position)
            suspect = [w for w in warnings + doubts if w.code.endswith(("-marker", "-chart", "-deck"))]
            assert violations + suspect == [], game["name"]
            count += 1
    assert count > 12_000


@pytest.mark.parametrize(("options", "where"), [([], "France, Belgium or Germany"), (["summary_rules"], "any country")])
def test_the_mutiny_alert_says_where_an_attack_costs(options, where):
    fields = {"options": options, "turn": 12, "events": {"CP47": 11}, "mandates": {"ap": "FR"}}
    warnings = validate(load_position({"scenario": "campaign", **fields})).warnings
    (alert,) = [warning for warning in warnings if warning.code == "french-mutiny"]
    assert f"attack in {where} costs" in alert.message


@pytest.mark.parametrize(("scenario", "ignored"), [("campaign", False), ("historical", True), ("great_war", True)])
def test_summary_rules_warns_where_it_does_not_apply(scenario, ignored):
    warnings = validate(load_position({"scenario": scenario, "options": ["summary_rules"]})).warnings
    assert ("option-ignored" in [warning.code for warning in warnings]) == ignored


def test_a_spent_event_is_in_no_hand_and_is_never_drawn_again():
    spent = {"events": {"CP9": 1}, "vp": 11, "war_status": {"cp": 1, "ap": 0}}
    in_hand = findings(small({}, cards={"cp": {"hand": ["CP9"]}}, **spent), "violations")
    assert list(in_hand) == ["card-misplaced"] and "CP9" not in in_hand["card-misplaced"]
    discarded = small({}, cards={"cp": {"discard": ["CP9", "CP3"]}}, **spent)
    assert "CP9" in findings(discarded, "warnings")["card-misplaced"]
    draws = wire().post("/v1/legal", position=discarded | {"phase": "draw", "active": "cp"})["next"]
    assert {"CP3", "CP9"} & {*draws[0]["refill"]["pile"]} == {"CP3"}


def test_a_spent_combat_card_is_not_used_again():
    order = {"do": "attack", "target": "sedan", "from": {"metz": ["GE4"]}, "cards": {"attacker": ["CP15"]}}
    position = small({"metz": "GE4", "sedan": "FR5"}, cards={"cp": {"hand": ["CP15"]}})
    assert wire().post("/v1/check", position=position, order=order)["legal"]
    assert not wire().post("/v1/check", position=position | {"events": {"CP15": 4}}, order=order)["legal"]


SIX_EACH = {"cp": ["one_op"] * 6, "ap": ["one_op"] * 6}


@pytest.mark.parametrize(("actions", "blockades"), [({"cp": ["ops"], "ap": []}, 4), (SIX_EACH, 5)])
def test_a_peace_in_winter_comes_before_that_turns_blockade(actions, blockades):
    fields = {"turn": 20, "phase": "over", "result": "draw", "actions": actions, "events": {"AP2": 1}}
    items = account(load_position({"scenario": "campaign", **fields})).items
    assert sum(item.reason.startswith("Blockade in") for item in items) == blockades


@pytest.mark.parametrize(
    ("fields", "closing"),
    [
        ({"turn": 20, "vp": 9}, [1, -2]),
        ({"turn": 15, "vp": 9, "war_status": {"cp": 20, "ap": 20}}, [1, -2]),
        ({"turn": 15, "vp": 0}, []),
        ({"turn": 20, "vp": 20}, []),
    ],
)
def test_the_closing_vps_are_itemised_unless_the_victory_was_automatic(fields, closing):
    position = small({}, phase="over", active=None, result="ap", actions=SIX_EACH, events={"AP43": 14}) | fields
    items = account(load_position(position)).items
    assert [item.vp for item in items if "never played" in item.reason] == closing
    assert not closing or "not shown" not in items[-1].reason


@pytest.mark.parametrize(("phase", "total"), [("action", 19), ("siege", 18)])
def test_attrition_is_not_foreseen_once_it_has_come(phase, total):
    around_lodz = dict.fromkeys(["warsaw", "plock", "czestochowa", "ivangorod"], "cp")
    position = small({}, vp=18, phase=phase, control=around_lodz, forts={"warsaw": "destroyed"})
    assert f"and {total} if the turn ended" in findings(position, "warnings")["victory-within-reach"]


FOUR = {"events": {"CP1": 1, "CP13": 3}, "war_status": {"cp": 4, "ap": 0}}


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        (FOUR | {"commitment": {"cp": "limited", "ap": "mobilization"}}, []),
        (FOUR | {"war_status": {"cp": 2, "ap": 0}}, ["9.5.1.3"]),
        (FOUR, ["16.1.3"]),
        (FOUR | {"turn": 3}, []),
        (FOUR | {"turn": 3, "phase": "draw", "active": None}, ["16.1.3"]),
        (FOUR | {"turn": 2, "events": {"CP1": 1, "CP13": 1}}, []),
        (FOUR | {"turn": 4, "actions": {"cp": ["event"], "ap": ["ops"]}}, []),
        (FOUR | {"turn": 3, "scenario": "introductory", "events": {}}, []),
        ({"war_status": {"cp": 11, "ap": 0}, "commitment": {"cp": "limited", "ap": "mobilization"}}, ["16.1.4"]),
    ],
)
def test_war_status_and_commitment_that_lag_are_warned_of(fields, rules):
    warnings = validate(load_position(small({}) | fields)).warnings
    assert [warning.rule for warning in warnings if warning.code == "war-status-marker"] == rules
