import pytest

from engine.queries.score import account
from engine.queries.validation import validate
from importers.json import load_position, read_position
from tests.engine.positions import small, wire
from tests.reference import games, needs_shared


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
