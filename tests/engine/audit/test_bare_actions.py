"""A tool that shows no cards, and ends each action with `done`, is followed through whole turns."""

import random

import pytest

from tests.support.at_table import Seated, choose
from tests.support.calling import call
from tests.support.front import DONE, card, codes, dice, drag, flip, follow, mark

START = {"scenario": "campaign", "turn": 1, "phase": "action", "active": "ap", "actions": {"cp": ["ops"], "ap": []}}
FIRST = [drag("FRc", "grenoble", "lyon"), DONE]


def test_a_done_with_nothing_before_it_is_an_action():
    reply = follow(*FIRST, *[DONE] * 10, drag("GE9", "pool", "berlin"), DONE, position=START)
    assert (reply["verdict"], reply["position"]["turn"]) == ("legal", 2)


def test_a_fault_that_depends_on_a_guessed_turn_is_not_certain():
    early = [*FIRST, *[drag(unit, "pool", "berlin") for unit in ("GE9", "GE10")], DONE]
    assert follow(*early, position=START)["verdict"] == "unverified"
    assert codes(follow({"do": "turn", "turn": 1}, *early, position=START))
    assert follow(*FIRST, drag("GE1", "aachen", "paris"), DONE, position=START)["verdict"] == "illegal"


@pytest.mark.parametrize("rolled", [[], dice(cp=6, ap=1)])
def test_a_fort_that_falls_is_all_that_shows_of_an_action(rolled):
    reply = follow(*FIRST, *rolled, mark("destroyed", "liege"), DONE, drag("FRc", "lyon", "dijon"), position=START)
    assert (reply["verdict"], reply["position"]["forts"]) == ("legal", {"liege": "destroyed"})


def test_landwehr_does_not_end_the_turn():
    reply = follow(*FIRST, *[DONE] * 8, flip("(GE7)", "mulhouse"), DONE, drag("FRc", "lyon", "dijon"), position=START)
    assert (reply["verdict"], reply["position"]["turn"]) == ("legal", 1)


def _actions(seed, position, count):
    """Yields the changes and dice of each action of a random game, which favours events and attacks."""
    rng, table = random.Random(seed), Seated(position)
    gestures = list(table.reply["changes"])
    while table.next and count:
        asked, acting = table.next, table.reply["now"]["acting"]
        options = [one for one in asked["options"] if one["id"] != "accept" and "peace" not in one["id"]]
        lively = [one for one in options if "event" in one["label"].lower() or "attack" in one["label"].lower()]
        busy = [one for one in options if one["id"] != "end"]
        chosen = rng.choice(
            lively if lively and rng.random() < 0.6 else busy if busy and rng.random() < 0.85 else options
        )
        reply = table.send(choose(chosen["id"]))
        if asked["asks"] == "die":
            gestures.append({"do": "die", "roll": int(chosen["id"][-1]), "side": asked["side"]})
        if chosen["id"] == "end" and acting:
            yield gestures
            gestures, count = [], count - 1
        gestures += reply["changes"]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "scenario", "options"), [(0, "historical", []), (1, "campaign", ["optional_cards"])])
def test_a_random_game_with_no_cards_is_legal(seed, scenario, options):
    position = {"scenario": scenario, "options": options}
    actions = list(_actions(seed, position, 32))
    for kinds in (("drag", "flip"), ("drag", "flip", "die", "mark", "turn")):
        gestures = [one for action in actions for one in (*(one for one in action if one["do"] in kinds), DONE)]
        reply = call("/v1/follow", {"position": position, "gestures": gestures})
        assert (reply["verdict"], reply["position"]["turn"]) == ("legal", 3)


def test_a_siege_is_no_action_at_a_table_that_shows_its_cards():
    start = START | {"units": {"liege": ["GE1"]}, "actions": {"cp": ["ops"] * 6, "ap": ["ops"] * 5}}
    ending = [*dice(cp=6), mark("destroyed", "liege"), {"do": "turn", "turn": 2}, *dice(cp=6, ap=6), card("CP8")]
    assert follow(card("AP3"), DONE, card("CP12"), DONE, *ending, position=start)["verdict"] != "legal"
