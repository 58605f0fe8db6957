"""Whole games as the pieces of play that a log may hold: each action, and each end of a turn."""

from functools import cache

from engine.game import Status, apply
from engine.model import orders as o
from engine.model.position import Phase
from importers.json import load_orders, load_position
from tests.support.selfplay import SETUPS, Game


def stepped(position, orders):
    """(before, order, after) for each order. They stop at one that is refused, whose `after` is None."""
    steps = []
    for order in orders:
        outcome = apply(position, [order])
        if outcome.status is not Status.LEGAL:
            return [*steps, (position, order, None)]
        steps.append((position, outcome.orders[0], outcome.position))
        position = outcome.position
    return steps


def segments(start, orders):
    """Lists of steps. The one that ends the game is left out."""
    found = []
    for step in stepped(load_position(start), load_orders(orders)):
        before, order, after = step
        assert after is not None, order
        turn_ends = found and before.phase is not Phase.ACTION and found[-1][-1][0].phase is Phase.ACTION
        if not found or turn_ends or isinstance(order, o.Play | o.OfferPeace):
            found.append([])
        found[-1].append(step)
    return [segment for segment in found if segment[-1][2].phase is not Phase.OVER]


def is_action(segment):
    return segment[0][0].phase is Phase.ACTION


@cache
def self_played(seed):
    game = Game(*SETUPS[seed % len(SETUPS)], seed, checked=False).play()
    return segments(game.start, game.orders)


def recorded(game):
    return segments(game["position"], [order for step in game["steps"] for order in step["orders"]])
