"""The tests' stand-in for VASSAL writes what the real one wrote for the same gesture."""

import random
from functools import cache

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import RESERVE, SPACES
from engine.facts.units import UNITS
from importers.vassal.format.container import Archive
from importers.vassal.format.sequences import commands
from importers.vassal.format.text import game_text
from importers.vassal.module.scene import read_log
from importers.vassal.module.things import CardPiece, Counter, Marker, TrackMarker
from tests.support.reference import unpacked
from tests.support.vassal import samples
from tests.support.vassal.players import Players
from tests.support.vassal.scenes import drag, played, table_of

KINDS = (b"CHAT", b"SHOW_RESULTS", b"UNDO", b"FLARE", b"TURN", b"MutableProperty\tTurn\t", b"MutableProperty\tVP\t")


def shape(thing):
    """A thing, less whatever differs from one game to another."""
    match thing:
        case Counter(unit, place, _):
            return "unit", unit.is_reduced, "space" if place in SPACES.values() else str(place)
        case CardPiece(_, pile):
            return pile.name
        case Marker(sign):
            return sign.name
        case TrackMarker(name):
            return name
    return type(thing).__name__


def gestures(data):
    """Of each step: its kinds of command, its dice, and how each piece changes, and by which command."""
    written, step = [], []
    for command, last in commands(game_text(Archive(data, "a log"))):
        step += [command[4:200]] if command.startswith(b"LOG\t") else []
        if last and step:
            written.append(step)
            step = []

    def means(piece, step):
        by = {command[:1] for command in step if command[1:].split(b"/")[:2] == [b"", piece]}
        return next((letter for letter in (b"+", b"-", b"M", b"D") if letter in by), None)

    return [
        (
            {kind for kind in KINDS if any(command.startswith(kind) for command in raw)},
            [die.side for die in step.dice],
            {(shape(before), shape(after), means(piece, raw)) for piece, before, after in step.changes},
        )
        for step, raw in zip(read_log(data).steps, written, strict=True)
    ]


NAMES = ("001-cp", "004-ap", "006-ap", "007-cp", "008-ap", "010-ap", "021-cp", "022-ap", "023-cp")


@cache
def real(name):
    if name in NAMES:
        folder = unpacked("game-a", *(f"game-a/{one}" for one in NAMES)) / "game-a"
    else:
        folder = unpacked("mismatches", name)
    return gestures((folder / f"{name}.vlog").read_bytes())


def does(gesture, **changes):
    """The table after one step, made of a call on it."""
    table = table_of(**changes)
    with table.step():
        gesture(table)
    return table


def after(gesture, table=None):
    table = table or table_of()
    gesture(table)
    return table


def loses(unit, space, corps=None):
    def gesture(table):
        Players(table, random.Random(0)).lose(table.find(UNITS[unit], SPACES[space]), UNITS.get(corps))

    return after(gesture, table_of(reserve=["FRc"]))


def drops(unit, origin, space):
    table = table_of()
    Players(table, random.Random(0)).drop(BOARD, [table.find(UNITS[unit], SPACES[origin])], SPACES[space])
    return table


def plays(card, use, **changes):
    return played([{"do": "play", "card": card, "as": use}], **changes)


def turn_button():
    table = table_of(rp={})
    table.activate(SPACES["sedan"], "attack")
    table.begin_log()
    table.press_turn()
    return table


def mandate_met(table):
    board = BOARD.copy()
    board.mandates = {**board.mandates, AP: None}
    table.show_vp_and_mandates(board)


BOARD = samples.load_position(samples.POSITION)
TRUCE = {"cp": {"hand": ["CP9"]}, "ap": {"hand": ["AP3"]}}
NEXT_ACTION = [*samples.ORDERS[:2], {"do": "end"}, {"do": "play", "card": "AP3", "as": "sr"}]

GESTURES = {
    "drag": ("004-ap", [5], lambda: after(lambda table: drag(table, "GE2", "liege", "koblenz"))),
    "drag that takes a space": ("023-cp", [2], lambda: drops("RU3", "dubno", "tarnopol")),
    "drag from the reserve": (
        "006-ap",
        [2],
        lambda: after(lambda t: drag(t, "FRc", RESERVE, "paris"), table_of(reserve=["FRc"])),
    ),
    "flip": ("010-ap", [6], lambda: loses("GE5", "metz")),
    "eliminate": ("022-ap", [18], lambda: loses("(FR5)", "cambrai")),
    "eliminate and replace": ("022-ap", [13], lambda: loses("(FR5)", "cambrai", "FRc")),
    "draw a card": ("001-cp", [3], lambda: does(lambda table: table.card(CARDS["CP2"], "hand"))),
    "play for OPS": ("008-ap", [1], lambda: plays("CP8", "ops")),
    "play after an attack": ("006-ap", [1], lambda: played(NEXT_ACTION)),
    "play an event": ("007-cp", [1], lambda: plays("CP9", "event", cards=TRUCE)),
    "play a combat card": ("004-ap", [1], lambda: does(lambda table: table.card(CARDS["CP3"], "face_up"))),
    "die": ("001-cp", [9], lambda: after(lambda table: table.die(CP, 3))),
    "activate to attack": ("008-ap", [2], lambda: does(lambda table: table.activate(SPACES["sedan"], "attack"))),
    "activate to move": ("008-ap", [5], lambda: does(lambda table: table.activate(SPACES["sedan"], "move"))),
    "move a mandate marker": ("023-cp", [3], lambda: does(mandate_met)),
    "turn button": ("021-cp", [7, 8], turn_button),
    "undo": (
        "023-cp",
        [4, 5],
        lambda: after(lambda t: t.undo(), plays("CP3", "rp", actions={"cp": ["ops"], "ap": ["ops"]})),
    ),
    "flare": ("3-undo-after-flare", [2], lambda: after(lambda table: table.flare())),
}


@pytest.mark.parametrize("gesture", GESTURES)
def test_a_gesture_is_written_as_vassal_writes_it(gesture):
    log, numbers, make = GESTURES[gesture]
    assert gestures(make().file())[-len(numbers) :] == [real(log)[number - 1] for number in numbers]


def test_one_undo_after_the_turn_button_takes_back_the_counter_alone():
    table = turn_button()
    table.undo()
    recording = read_log(table.file())
    assert [step.variables.get("Turn") for step in recording.steps] == [None, "4", "3"]
    assert recording.steps[-1].changes == () and TrackMarker("Turn", 4) in recording.end.all(TrackMarker)
