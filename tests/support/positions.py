"""Positions to test on: those of two self-played games, and the recorded ones where they are to be had."""

from functools import cache

from tests.support.selfplay import Game, Wire


@cache
def wire():
    return Wire()


@cache
def played():
    games = [Game("great_war", seed=1, checked=False), Game("campaign", ["optional_cards"], seed=2, checked=False)]
    return [position for game in games for position in game.play().steps if position["phase"] == "action"]


def between_actions():
    return [position for position in played() if "action" not in position]


def small(units, **fields):
    """Turn 5 of the Historical scenario with only these units, written as `space: "GE1 (GEc)"`."""
    stacks = {space.replace("_", "-"): names.split() for space, names in units.items()}
    return {"scenario": "historical", "turn": 5, "phase": "action", "active": "cp", "units": stacks, **fields}
