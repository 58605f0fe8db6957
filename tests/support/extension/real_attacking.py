"""Attacks in the real VASSAL, made with the pointer, at the places where a recorded game's logs come to them."""

import re
from functools import cache
from typing import NamedTuple

from engine.facts.spaces import RESERVE, Space
from engine.model.orders import Attack
from engine.table.gestures import CardPlayed, Die
from importers.json.vassal_session import load_session
from importers.vassal.module.recording import recording_of
from importers.vassal.module.scene import read_log
from importers.vassal.module.settings import Settings
from importers.vassal.module.things import Counter
from tests.support.extension.attacking import declare, window_of
from tests.support.reference import games
from tests.support.vassal.games import recorded


def by_mouse(vassal, name):
    """Clicks on the map where the answer has a ring there, and otherwise on its button."""
    buttons = window_of(vassal).buttons
    verb, _, rest = name.partition(" ")
    if (space := _ringed(name)) is None or verb in ("add", "leave"):
        vassal("point at button", re.escape(buttons[name]))
        return
    vassal("point at board", *vassal.points[space])
    rivals = [other for other in buttons if other != name and _ringed(other) == space]
    if rivals or not (verb == "target" or rest.startswith(("advance:", "stack:")) or rest.count(":") == 3):
        vassal("point at entry", re.escape(buttons[name]))


def _ringed(name):
    verb, _, rest = name.partition(" ")
    if verb == "target":
        return rest
    option = rest.partition(" ")[0]
    return option.rpartition(":")[2] if option.startswith(("lose:", "retreat:", "advance:", "stack:")) else None


def session_of(vassal):
    vassal("wait")
    return load_session(*vassal("bookmark"))


def declared_by_mouse(vassal, order):
    """Clicks on one attacker, chooses Attack and the target, and then adds or leaves out units until they are right."""
    things = session_of(vassal).scene.things
    free = {key.decode(): (one.unit, one.place) for key, one in things.items() if isinstance(one, Counter)}
    wanted = []
    for space, stack in order.attackers.items():
        for unit in stack:
            wanted.append(next(key for key in free if free[key] == (unit, space) and key not in wanted))
    vassal("point at stack", wanted[0])
    vassal("point at button", "Referee")
    vassal("point at entry", "Attack")

    def click(vassal, name):
        by_mouse(vassal, name)
        while name.startswith("target"):
            buttons = window_of(vassal).buttons
            changes = [f"add {key}" for key in wanted] + [f"leave {key}" for key in free if key not in wanted]
            if (change := next((one for one in changes if one in buttons), None)) is None:
                break
            by_mouse(vassal, change)

    return declare(vassal, order, click)


def on_the_map(units, position):
    """Less the neutrals of the position, which stand on VASSAL's map from the start."""
    stacks = ((place, stack) for place, stack in units.items() if isinstance(place, Space) and place is not RESERVE)
    return {at.id: sorted(map(str, stack)) for at, stack in stacks if stack and position.in_play(stack[0].nation)}


@cache
def attacks_of(name):
    """The position before each attack of a recorded game, the order, and the position after it."""
    game = next(game for game in games() if game["name"] == name)
    return [step for segment in recorded(game) for step in segment if isinstance(step[1], Attack)]


class Site(NamedTuple):
    steps: int  # of the log, that come before the attack's first die or card
    attack: int  # among the game's


def site_in(log, attacks):
    """Finds the first attack that the log begins on the recorded board, or None."""
    recording = recording_of(read_log(log.read_bytes()), Settings(), file=0)
    table = recording.table
    for step in recording.steps:
        if step.has(Die) or any(one.in_combat for one in step.all(CardPlayed)):
            for index, (before, _, _) in enumerate(attacks):
                if before.turn == table.turn and on_the_map(table.units, before) == on_the_map(before.units, before):
                    return Site(step.when.step - 1, index)
        table = table.after([step])
    return None
