"""A check to lay over any play: the effects of some orders, replayed on the board before, give the board after."""

import json
from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from engine.queries.replay import board_after
from engine.rules.applying import apply_rules
from importers.json.effects import dump_effect


def board(position):
    """All that effects tell of. The order within a stack means nothing."""
    stacks = {**position.units, "reserve": position.reserve, "box": position.eliminated, "gone": position.removed}
    markers = ("cp_control", "trenches", "destroyed", "beachhead", "vp")
    return {place: Counter(stack) for place, stack in stacks.items()} | {m: getattr(position, m) for m in markers}


@contextmanager
def effects_checked():
    """Checks every `apply` within the block, also those behind a route. Gives the kinds of effect that were seen."""
    kinds, pairs = set(), []

    def checked(position, *arguments):
        outcome = apply_rules(position, *arguments)
        kinds.update(json.loads(json.dumps(dump_effect(effect)))["kind"] for effect in outcome.effects)
        if outcome.needs is None:  # or else the effects run on into the unfinished order
            replayed, real = board(board_after(position, outcome.effects)), board(outcome.position)
            if replayed != real:
                pairs.append((replayed, real, outcome.log))
        return outcome

    with patch("engine.teams.paths.play.apply_rules", checked):
        yield kinds
    for replayed, real, log in pairs:
        assert replayed == real, log
