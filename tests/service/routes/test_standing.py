"""The fields that spare a tool its own rulings: `holders`, `action_round` and `usable_cards`."""

from engine.facts.spaces import SPACES
from tests.support.calling import call

EAST = {"scenario": "historical", "units": {"tannenberg": ["GE8"], "plock": ["RU1"]}}
ATTACK = {"do": "attack", "target": "plock", "from": {"tannenberg": ["GE8"]}}


def test_each_space_has_one_holder():
    holders = call("/v1/validate", {"position": EAST})["holders"]
    assert sorted(holders["cp"] + holders["ap"] + holders["neutral"]) == sorted(SPACES)


def test_there_is_a_round_only_in_the_action_phase():
    for phase, expected in (("action", 1), ("replacement", None)):
        assert call("/v1/validate", {"position": EAST | {"turn": 2, "phase": phase}})["action_round"] == expected


def test_a_known_hand_limits_the_usable_cards():
    position = EAST | {"cards": {"cp": {"hand": ["CP2", "CP3", "CP5"]}, "ap": {"hand": ["AP4", "AP7"]}}}
    usable = call("/v1/odds", {"position": position, "order": ATTACK})["usable_cards"]
    assert usable == {"attacker": ["CP3"], "defender": ["AP4"]}


def test_an_attack_that_cannot_be_declared_has_no_usable_cards():
    reply = call("/v1/odds", {"position": EAST, "order": ATTACK | {"target": "paris"}})
    assert (reply["legal"], reply["usable_cards"]) == (False, {"attacker": [], "defender": []})
