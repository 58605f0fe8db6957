"""What the routes say beyond a bare answer: the fire behind the odds, a spared garrison, and a whole game's note."""

import pytest

from service.app import create_app

START = {"scenario": "historical"}
TWO_SPACES = {"koblenz": ["GE2"], "metz": ["GE4"]}


@pytest.fixture(scope="module")
def ask():
    client = create_app().test_client()
    return lambda route, **body: client.post(f"/v1/{route}", json=body).json


def attack(target, attackers, **more):
    return {"do": "attack", "target": target, "from": attackers} | more


@pytest.mark.parametrize(
    ("position", "order"),
    [
        (START, attack("verdun", {"metz": ["GE4", "GE5"]})),
        (START, attack("sedan", TWO_SPACES)),
        (START, attack("liege", {"aachen": ["GE1"]})),
        (
            START | {"units": {"tannenberg": ["GE8"], "plock": ["RU1"]}},
            attack("plock", {"tannenberg": ["GE8"]}, cards={"attacker": ["CP3"]}),
        ),
    ],
    ids=["a fort and a trench", "two spaces", "a fort alone", "a card"],
)
def test_the_fire_in_the_odds_is_the_fire_of_the_combat(ask, position, order):
    planned = ask("odds", position=position, order=order)["fire"]
    for roll in range(1, 7):
        fought = order | {"flank": None, "rolls": {"attacker": roll, "defender": roll}}
        effects = ask("apply", position=position, orders=[fought], free=True)["effects"]
        shots = [effect for effect in effects if effect["kind"] == "fired"]
        assert len(shots) == 2
        for plan, shot in zip(planned, shots, strict=True):
            assert plan["loss_numbers"][roll - 1] == shot["loss_number"]
            assert all(plan[key] == shot[key] for key in ("side", "strength", "table", "column", "shifts", "modifiers"))


def test_the_odds_give_the_flank_modifier_or_the_rule_against_an_attempt(ask):
    flanked = ask("odds", position=START, order=attack("sedan", TWO_SPACES))
    assert (flanked["no_flank"], flanked["flank_modifier"]) == ([], 1)
    dug_in = ask("odds", position=START, order=attack("nancy", {"metz": ["GE4"], "strasbourg": ["GE6"]}))
    assert dug_in["flank_modifier"] is None
    assert "the defenders have a trench (12.3.1)" in dug_in["no_flank"][0]["message"]


def test_there_are_no_odds_after_an_order_that_is_refused(ask):
    too_far = {"do": "move", "units": ["GE1"], "from": "aachen", "to": "berlin"}
    reply = ask("odds", position=START, orders=[too_far], free=True, order=attack("sedan", TWO_SPACES))
    assert (reply["legal"], reply["outcomes"], reply["fire"]) == (False, [], [])
    assert [violation["order"] for violation in reply["violations"]] == [0]


def test_a_discarded_card_is_said_to_be_discarded(ask):
    cards = {"cp": {"hand_size": 3, "discard": ["CP3"]}}
    position = START | {"units": {"tannenberg": ["GE8"], "plock": ["RU1"]}, "cards": cards}
    order = attack("plock", {"tannenberg": ["GE8"]}, cards={"attacker": ["CP3"]})
    assert "is in the discard pile" in ask("odds", position=position, order=order)["violations"][0]["message"]


def test_a_question_would_overstack_and_a_move_does(ask):
    move = {"do": "move", "units": ["FR1", "FR2"], "from": "nancy", "to": "verdun"}
    assert "Verdun would hold 4 units" in ask("check", position=START, order=move)["violations"][0]["message"]
    assert "Verdun holds 4 units" in ask("apply", position=START, orders=[move], free=True)["pending"][0]["message"]


def test_orders_beyond_any_card_are_refused_at_the_first_that_is_too_dear(ask):
    armies = {"GE1": "aachen", "GE2": "koblenz", "GE3": "koblenz"}
    orders = [{"do": "sr", "unit": unit, "from": origin, "to": "berlin"} for unit, origin in armies.items()]
    (violation,) = ask("apply", position=START, orders=orders, free=True)["violations"]
    assert (violation["order"], violation["code"]) == (1, "beyond-any-card") and "8 SR points" in violation["message"]


def test_only_the_turks_in_medina_are_said_to_be_spared(ask):
    units = {"medina": ["TUc"], "aqaba": ["BRc"], "amman": ["BRc"], "frankfurt": ["FRc"]}
    reply = ask("supply", position=START | {"entered": ["TU"], "units": units})
    assert {"medina", "frankfurt"} <= reply["out_of_supply"].keys()
    assert [(line["space"], "14.1.5" in line["spared"]) for line in reply["units"] if "spared" in line] == [
        ("medina", True)
    ]


def test_a_note_is_written_from_the_findings_of_earlier_replies(ask):
    report = ask("validate", position=START | {"units": {"verdun": ["FR1", "FR2", "FR3", "FR4"]}})
    assert ask("note", **{key: report[key] for key in ("violations", "warnings", "unjudged")}) == {
        "note": report["note"]
    }
    faults = [report["violations"][0] | {"file": file, "step": 4} for file in (0, 1)]
    note = ask("note", violations=faults, files=["old.vlog", "new.vlog"], first_file=1)["note"]
    assert "new.vlog, step 4" in note
    assert "old.vlog" not in note
    assert ask("note", violations=[{"rule": 1, "code": "", "message": ""}])["field"] == "violations[0].rule"
