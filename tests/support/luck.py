"""`python -m tests.support.luck 200` counts how many games the review calls unusual, with fair dice and with loaded.

Each game is the rolls of a recorded game, on the same columns and for the same stakes, with fresh seeded dice.
"""

import random
import sys
from itertools import cycle, islice

from engine.facts.sides import CP
from engine.game import apply
from engine.queries.ledger import Ledger, rolls_in
from engine.queries.review import review
from engine.rules.dice import FACES
from engine.rules.setup import starting_position
from importers.json import load_orders, load_position
from tests.support.reference import games

FAIR = (1, 1, 1, 1, 1, 1)
LOADS = {
    "fair": FAIR,
    "a six comes up one time in four": (3, 3, 3, 3, 3, 5),
    "a six comes up one time in three": (2, 2, 2, 2, 2, 5),
    "half of the ones are rolled again": (7, 13, 13, 13, 13, 13),
    "ones and sixes come twice as often": (2, 1, 1, 1, 1, 2),
}


def recorded_rolls(game):
    start = load_position(game["position"])
    outcome = apply(start, load_orders([order for step in game["steps"] for order in step["orders"]]))
    assert not outcome.violations
    return rolls_in(outcome.effects, start)


def rolled_afresh(rolls, seed, weights=FAIR):
    """The weights are for the dice of the Central Powers. Those of the Allies are fair."""
    dice = random.Random(seed)
    return [one._replace(die=dice.choices(FACES, weights if one.side is CP else FAIR)[0]) for one in rolls]


def called_unusual(shapes, count, weights=FAIR):
    position = starting_position("historical")
    fresh = (rolled_afresh(rolls, seed, weights) for seed, rolls in enumerate(islice(cycle(shapes), count)))
    return sum(review(position, Ledger(tuple(rolls))).unusual for rolls in fresh)


if __name__ == "__main__":
    count = int(sys.argv[1])
    shapes = [recorded_rolls(game) for game in games() if game["name"].startswith("game")]
    print(f"{len(shapes)} recorded games, of {min(map(len, shapes))} to {max(map(len, shapes))} dice")
    for name, weights in LOADS.items():
        print(f"{name}: {called_unusual(shapes, count, weights)} of {count}")
    print(f"fair, in a larger sample: {called_unusual(shapes, 10 * count)} of {10 * count}")
    print(f"fair, the first 40 dice alone: {called_unusual([one[:40] for one in shapes], 10 * count)} of {10 * count}")
