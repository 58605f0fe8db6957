"""A slip of the hand is told as the player made it, and never as a combat."""

import pytest

from service.app import create_app
from tests.support.vassal.samples import POSITION


def drag(origin, end, *units):
    return {"do": "drag", "units": list(units), "from": origin, "to": end}


def flip(unit, space):
    return {"do": "flip", "unit": unit, "space": space}


def mark(marker, space):
    return {"do": "mark", "marker": marker, "space": space}


def followed(*gestures):
    """The Allies first show a card, so that nothing can be taken for an action of theirs with a card kept elsewhere."""
    position = POSITION | {"active": "ap", "actions": {"cp": ["rp", "ops"], "ap": ["ops"]}}
    lead = [{"do": "card", "card": "AP9", "as": "rp"}, {"do": "done"}]
    body = {"position": position, "gestures": [*lead, *gestures, {"do": "done"}]}
    reply = create_app().test_client().post("/v1/follow", json=body)
    assert reply.status_code == 200, reply.json
    return reply.json


OPS = [{"do": "card", "card": "CP5", "as": "ops"}, drag("cracow", "tarnow", "AHc"), drag("bremen", "essen", "(GEc)")]
SR = [{"do": "card", "card": "CP8", "as": "sr"}, drag("bremen", "essen", "(GEc)")]


@pytest.mark.parametrize("action", [OPS, SR])
@pytest.mark.parametrize(
    ("slip", "rule", "message"),
    [
        (
            drag("verdun", "bar-le-duc", "FR3", "FR4"),
            "11.1.1",
            "FR3 and FR4 were moved from Verdun during a Central Powers action (11.1.1). Put them back.",
        ),
        (
            drag("paris", "melun", "FR6"),
            "11.1.1",
            "FR6 was moved from Paris during a Central Powers action (11.1.1). Put it back.",
        ),
        *(
            (
                flip(unit, space.lower()),
                "12.4.2",
                f"{unit} in {space} was flipped, but no combat, event or attrition costs it a step (12.4.2). "
                "Flip it back.",
            )
            for unit, space in [("FR3", "Verdun"), ("FR6", "Paris"), ("GE5", "Metz"), ("GE1", "Liege")]
        ),
    ],
)
def test_a_piece_that_is_knocked_or_flipped_is_no_attack(action, slip, rule, message):
    reply = followed(*action[:-1], slip, action[-1])
    assert [(one["rule"], one["message"]) for one in reply["violations"]] == [(rule, message)]
    assert all(order["do"] != "attack" for order in reply["orders"])
    assert "attack" not in reply["actions"][-1]["summary"] and "go back to before" not in reply["note"]


def test_a_wrong_retreat_after_dice_is_still_told_as_a_combat():
    dice = [{"do": "die", "roll": 1, "side": "cp"}, {"do": "die", "roll": 6, "side": "ap"}]
    attack = [OPS[0], mark("attack", "metz"), *dice]
    (violation,) = followed(*attack, drag("verdun", "bar-le-duc", "FR3", "FR4"), flip("GE5", "metz"))["violations"]
    assert violation["rule"].startswith("12.") and "Verdun" in violation["message"]


@pytest.mark.parametrize(("marks", "doubts"), [([], ["attack-not-shown"]), ([mark("attack", "metz")], [])])
def test_a_flip_that_only_an_unmarked_attack_explains_is_a_doubt(marks, doubts):
    reply = followed(OPS[0], mark("move", "bremen"), *marks, OPS[-1], flip("GE5", "metz"))
    assert reply["verdict"] == "legal"
    assert [one["code"] for one in reply["warnings"] if one.get("doubt")] == doubts


def test_rps_that_are_overspent_or_spent_on_a_cut_off_army_are_told_as_such():
    last_action = {"active": "ap", "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 5}, "eliminated": ["RU6"]}
    spent = [flip("(RU2)", "tannenberg"), drag("eliminated", "moscow", "RU6")]
    gestures = [{"do": "card", "card": "AP9", "as": "ops"}, {"do": "done"}, *spent, {"do": "turn", "turn": 4}]
    body = {"position": POSITION | last_action, "gestures": gestures}
    reply = create_app().test_client().post("/v1/follow", json=body).json
    assert [one["message"] for one in reply["violations"]] == [
        "(RU2) in Tannenberg was flipped, but it is out of supply, and attrition takes it before RPs are spent "
        "(14.3.5). Eliminate it.",
        "No RPs can be spent on RU6: it costs 2 from the RU pool, which has 1 (17.1.1). "
        "Put it back in the eliminated box.",
    ]
