"""The gestures that the extension makes, in the real VASSAL with the real module."""

import json

import pytest

from engine.facts.sides import AP, CP
from engine.facts.spaces import RESERVE, SPACES
from engine.facts.units import UNITS
from engine.table.gestures import Box, Mark, Shift, Sign
from importers.json.vassal_session import load_session
from importers.vassal.live.making import acts_for
from tests.support.extension.real import BOARDS, needs_vassal, real_vassal
from tests.support.reference import SHARED, needs_shared

pytestmark = [needs_vassal, needs_shared]
ALL_IS_RIGHT = ["No slip stands, and every marker and track is right."]


@pytest.fixture(scope="module")
def vassal(tmp_path_factory):
    with real_vassal(tmp_path_factory.mktemp("vassal")) as vassal:
        yield vassal


def set_up(vassal, board):
    vassal.forget()
    vassal.load(SHARED / "vassal" / "start" / f"start-historical-{board}.vsav", BOARDS[board])
    vassal("side", "Solitaire")
    vassal.said()


def reopen(vassal, board, save):
    vassal("save", save)
    vassal.forget()
    vassal.load(save, BOARDS[board])
    vassal.said()


def session_of(vassal):
    vassal("wait")
    return load_session(vassal("bookmark")[0])


def in_space(vassal, stroke, name):
    vassal("command", stroke, "Space", "Y", "LocationName", name)


def shift(unit, origin, face, end):
    return Shift(UNITS[unit], SPACES.get(origin, origin), UNITS[face], SPACES.get(end, end))


def due(vassal):
    return [line for line in vassal.chores() if line.endswith("]")]


@pytest.mark.parametrize("board", BOARDS)
def test_every_kind_of_change_is_made_as_one_step_that_one_undo_takes_back(vassal, board):
    set_up(vassal, board)
    before = session_of(vassal)
    changes = [
        shift("FR5", "sedan", "FR5", Box.ELIMINATED),
        shift("FRc", RESERVE, "(FRc)", "amiens"),
        shift("BEF", "brussels", "BEF", Box.REMOVED),
        shift("GE3", "koblenz", "(GE3)", "sedan"),
        shift("(FR9)", "bar-le-duc", "FR9", "bar-le-duc"),
        shift("(GEc)", "bremen", "(GEc)", RESERVE),
        shift("RUc", "odessa", "RUc", Box.ELIMINATED),
        Mark(Sign.DESTROYED, SPACES["odessa"]),
        Mark(Sign.DESTROYED, SPACES["liege"], level=0),
        Mark(Sign.CONTROL, SPACES["liege"], AP),
        *(Mark(Sign.CONTROL, SPACES[name], CP) for name in ("sedan", "cambrai", "odessa")),
        Mark(Sign.CONTROL, SPACES["kassel"], AP),
        Mark(Sign.TRENCH, SPACES["odessa"], CP, 1),
        Mark(Sign.TRENCH, SPACES["metz"], CP, 2),
        Mark(Sign.TRENCH, SPACES["dijon"], AP, 2),
        Mark(Sign.TRENCH, SPACES["paris"], None, 0),
    ]
    vassal("make", json.dumps(acts_for(before, changes)))
    assert not [line for line in vassal.said() if "by hand" in line]
    after = session_of(vassal)
    made = after.following.state.steps[-1].gestures
    assert after.count == before.count + 1
    assert {one for one in made if isinstance(one, Shift | Mark)} == set(changes)
    assert after.scene.number("VP") == 13 and after.scene.number("RB_FR_1") == before.scene.number("RB_FR_1") - 1
    vassal.undo()
    undone = session_of(vassal).scene
    assert undone.things == before.scene.things
    assert {name: value for name, value in undone.variables.items() if value} == before.scene.variables


def test_a_slip_is_taken_back_and_the_markers_and_tracks_are_corrected(vassal):
    set_up(vassal, "deluxe")
    vassal.press("roll", "Grey Die", 6), vassal.press("roll", "Blue Die", 1)
    vassal.choose("FR5", "sedan", "Elim and Flip Replacement Corps")
    vassal.move("FRc", "sedan", "amiens"), vassal.move("GE3", "koblenz", "sedan")
    vassal.press("clear markers")
    vassal.choose("FR6", "paris", "Move")
    vassal.move("FR6", "paris", "belfort")
    vassal.menu("Do it for me")
    assert due(vassal)[0].endswith("The way back: (FR6) from Belfort to Paris. [Take it back]")
    vassal.do("The way back")
    assert vassal.chores() == ALL_IS_RIGHT
    in_space(vassal, "ctrl A", "Kassel"), in_space(vassal, "ctrl D", "Sedan")
    records = vassal.points["General Records"]
    vassal("move", *records["2"], *records["5"], "CP War Status")
    vassal("move", *records["10"], *records["7"], "VP")
    assert [line.partition(" should be")[0] for line in due(vassal)[2:5]] == ["Sedan", "Kassel", "VP"]
    vassal.do("All these corrections")
    assert vassal.chores() == ALL_IS_RIGHT and vassal("verdict") == ["legal"]


@pytest.mark.parametrize("board", BOARDS)
def test_a_turn_ends_with_attrition_sieges_and_a_missed_mandate(vassal, board, tmp_path):
    set_up(vassal, board)
    vassal.move("RU2", "lomza", "kassel"), vassal.move("GE8", "insterberg", "lomza")
    vassal.move("FR1,FR2", "nancy", "dijon"), vassal.move("GE6", "strasbourg", "nancy")
    vassal("command", "ctrl 3", "BasicName", "GE RPs")
    vassal("command", "ctrl 4", "BasicName", "AP Mandatory Offensive")
    vassal("command", "ctrl 1", "BasicName", "Allied Powers Action 1")
    for number in range(2, 7):
        for side in ("Central", "Allied"):
            vassal("command", "ctrl 1", "BasicName", f"{side} Powers Action {number}")
    reopen(vassal, board, tmp_path / "game.vsav")
    vassal.menu("End of the turn")
    vassal("dice", 2, 6, 1, 5)
    assert due(vassal)[0].startswith("Attrition: RU2 from Kassel to the permanently eliminated box; Kassel to the Cen")
    for words in ("Attrition", "Nancy", "Lomza", "falls to a 6", "Russian offensive", "go on to", "a die", "Austro"):
        assert not [
            line for line in vassal.do(words) if line.startswith(("Fault", "Doubt", "Not judged", "The module"))
        ]
    assert due(vassal) == [] and vassal.menu("Check now")[0] == "No fault in the latest play."
    table = session_of(vassal).following.state.table
    assert (table.turn, table.tracks.vp, table.tracks.mandates) == (2, 11, ("AH", None))
    assert table.destroyed == SPACES["liege"].bit | SPACES["lomza"].bit and table.units[Box.REMOVED] == (UNITS["RU2"],)
