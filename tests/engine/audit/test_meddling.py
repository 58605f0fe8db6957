"""Play with senseless gestures mixed in. Whatever the verdict, there must be one.

python -m tests.engine.audit.test_meddling 2000     # that many logs
"""

import json
import random
import sys

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import SIDES
from engine.facts.spaces import RESERVE, SPACES
from engine.model.position import Trench
from tests.support.vassal.games import self_played
from tests.support.vassal.module import ELIMINATED, REMOVED, UNENTERED, FakeModule
from tests.support.vassal.players import Habits, Players
from tests.support.vassal.scenes import audited


def meddle(table, rng):
    key, (unit, place) = rng.choice(list(table.units.items()))
    spaces = list(getattr(place, "lines", ()) or SPACES.values())
    side, space, card = rng.choice(SIDES), rng.choice(spaces), rng.choice(list(CARDS.values()))
    gestures = [
        lambda: table.put(key, space),
        lambda: table.put(key, rng.choice([*SPACES.values()])),
        lambda: table.put(key, rng.choice([RESERVE, ELIMINATED, REMOVED, UNENTERED])),
        lambda: table.put(key, place, unit.full if unit.is_reduced else unit.reduced),
        lambda: table.card(card, rng.choice(["hand", "face_up", "Discard", "Removed"])),
        lambda: table.mark_event(card, rng.randint(1, 20)),
        lambda: table.chart(side, rng.randint(1, 6), rng.choice(["ops", "sr", "rp", "one_op", "peace"])),
        lambda: table.activate(space, rng.choice(["move", "attack"])),
        lambda: table.trench(space, Trench(side, rng.randint(1, 2))),
        lambda: table.control(space, side),
        lambda: table.fort(rng.choice([one for one in SPACES.values() if one.fort]), 2),
        lambda: table.set(rng.choice(["Turn", "VP", "CombinedWarStatus"]), rng.randint(1, 20)),
    ]
    with table.step():
        rng.choice(gestures)()


def meddled_log(game, rng):
    first = rng.randrange(len(game))
    steps = [step for segment in game[first : first + rng.randint(1, 3)] for step in segment]
    habits = Habits.random(rng)
    table = FakeModule(steps[0][0], cards=habits.cards)
    Players(table, rng, habits).play(steps)
    played = len(table.steps)
    for _ in range(rng.choice([1, 2, 5, 20])):
        meddle(table, rng)
    for _ in table.steps[played:]:
        table.steps.insert(rng.randrange(len(table.steps)), table.steps.pop(played))
    del table.steps[rng.randrange(len(table.steps)) + 1 : rng.randrange(len(table.steps))]
    return table


def verdict(seed, games):
    reply = audited(meddled_log(self_played(3 + seed % games), random.Random(seed)))
    assert reply["valid"] is (not reply["violations"] and not reply["unjudged"]) and json.dumps(reply)
    assert all(finding["message"].endswith(".") for finding in reply["violations"] + reply["warnings"])
    return not reply["violations"]


@pytest.mark.parametrize("first", [0, 20])
def test_a_senseless_log_still_gets_a_verdict(first):
    assert False in [verdict(seed, games=1) for seed in range(first, first + 20)]


if __name__ == "__main__":
    print(sum(not verdict(seed, games=10) for seed in range(int(sys.argv[1]))), "logs had a violation")
