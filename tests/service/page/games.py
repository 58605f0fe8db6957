"""Small VASSAL files for the page and for `pog watch`, and the way to real ones."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from importers.json import read_position
from tests.support.reference import SHARED, unpacked
from tests.support.vassal.module import FakeModule

SAMPLES = Path(__file__).parents[3] / "data" / "samples"
START = {"scenario": "historical"}
SECOND_TURN = {"scenario": "historical", "turn": 2, "phase": "action", "active": "cp", "control": {"libya": "ap"}}


def real(kind, number):
    """One of the reference `saves` or `logs`."""
    found = list((SHARED / "vassal" / kind).glob(f"{number:02}-*.v*"))
    return found[0] if found else pytest.skip("the reference material (../shared, or $POG_SHARED) is absent")


def mailed(*numbers):
    """Some logs of a real game that was played by mail."""
    starts = [f"game-a/{number:03}-" for number in numbers]
    folder = unpacked("game-a", *starts)
    return [next(folder.glob(f"{start}*.vlog")) for start in starts]


def untidy(*names):
    """The logs of real, untidy play whose names begin so."""
    folder = unpacked("untidy", *names)
    return [path for name in names for path in sorted(folder.glob(f"{name}*.vlog"))]


def sample_position():
    """An FRc in Frankfurt is cut off."""
    return json.loads((SAMPLES / "position.json").read_text())


def save(**fields):
    return FakeModule(read_position(SECOND_TURN | fields)[0]).file()


def legal_log():
    return log(goal="orleans")


def cut_log():
    """The legal log, cut among its last steps."""
    whole = legal_log()
    game = zipfile.ZipFile(io.BytesIO(whole)).getinfo("savedGame")
    return whole[: game.header_offset + game.compress_size]


def record_without_a_roll():
    """The sample record, whose attack lacks its dice, so that the orders after it cannot be judged."""
    record = json.loads((SAMPLES / "record.json").read_text())
    next(order for order in record["orders"] if order["do"] == "attack").pop("rolls")
    return record


def log(chat="Over to you", goal="avignon", **fields):
    """GE1 moves from Aachen to Essen; then FR6 goes from Paris to the goal. Avignon is too far."""
    table = FakeModule(read_position(SECOND_TURN | fields)[0])
    _move(table, CP, 1, "CP3", "GE1", "aachen", "essen", chat)
    _move(table, AP, 1, "AP4", "(FR6)", "paris", goal, chat)
    return table.file()


def threatening_log():
    """A GEc goes from Berlin to Frankfurt, from where it could cut off FR5 in Liege."""
    table = FakeModule(read_position(SECOND_TURN | {"units": {"liege": ["FR5"], "berlin": ["GEc"]}})[0])
    _move(table, CP, 1, "CP3", "GEc", "berlin", "frankfurt")
    return table.file()


def exchange():
    """Returns four legal logs of one move each, which begin where `save()` stands."""
    table = FakeModule(read_position(SECOND_TURN)[0])
    logs = []
    for move in (
        (CP, 1, "CP3", "GE1", "aachen", "essen"),
        (AP, 1, "AP6", "RUc", "riga", "dvinsk"),
        (CP, 2, "CP5", "GE1", "essen", "bremen"),
        (AP, 2, "AP4", "(FR6)", "paris", "orleans"),
    ):
        table.begin_log()
        _move(table, *move)
        logs.append(table.file())
    return logs


def _move(table, side, number, card, unit, origin, end, chat="Over to you"):
    with table.step():
        table.card(CARDS[card], "Discard")
        table.chart(side, number, "ops")
    with table.step():
        table.activate(SPACES[origin], "move")
    with table.step():
        table.say(f"<player> - {chat}")
    with table.step():
        table.put(table.find(UNITS[unit], SPACES[origin]), SPACES[end])
    with table.step():
        table.clear("activation")
