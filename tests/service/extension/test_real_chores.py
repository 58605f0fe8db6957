"""The gestures that the extension makes, in the real VASSAL with the real module."""

import json

import pytest

from engine.facts.sides import AP, CP
from engine.facts.spaces import RESERVE, SPACES
from engine.facts.units import UNITS
from engine.table.gestures import Box, Mark, Shift, Sign
from importers.vassal.live.making import acts_for
from tests.support.extension.real import BOARDS, needs_vassal
from tests.support.extension.real_attacking import session_of
from tests.support.reference import needs_shared

pytestmark = [needs_vassal, needs_shared]
ALL_IS_RIGHT = ["No slip stands, and every marker and track is right."]


def in_space(player, stroke, name):
    player("command", stroke, "Space", "Y", "LocationName", name)


def shift(unit, origin, face, end):
    return Shift(UNITS[unit], SPACES.get(origin, origin), UNITS[face], SPACES.get(end, end))


@pytest.mark.parametrize("board", BOARDS)
def test_every_kind_of_change_is_made_as_one_step_that_one_undo_takes_back(player, board):
    player.set_up(board)
    before = session_of(player)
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
    player("make", json.dumps(acts_for(before, changes)))
    assert not [line for line in player.said() if "by hand" in line]
    after = session_of(player)
    made = after.following.state.steps[-1].gestures
    assert after.count == before.count + 1
    assert {one for one in made if isinstance(one, Shift | Mark)} == set(changes)
    assert after.scene.number("VP") == 13 and after.scene.number("RB_FR_1") == before.scene.number("RB_FR_1") - 1
    player.undo()
    undone = session_of(player).scene
    assert undone.things == before.scene.things
    assert {name: value for name, value in undone.variables.items() if value} == before.scene.variables


def test_a_slip_is_taken_back_and_the_markers_and_tracks_are_corrected(player):
    player.set_up("deluxe")
    player.press("roll", "Grey Die", 6), player.press("roll", "Blue Die", 1)
    player.choose("FR5", "sedan", "Elim and Flip Replacement Corps")
    player.move("FRc", "sedan", "amiens"), player.move("GE3", "koblenz", "sedan")
    player.press("clear markers")
    player.choose("FR6", "paris", "Move")
    player.move("FR6", "paris", "belfort")
    player.menu("Do it for me")
    assert player.due()[0].endswith("The way back: (FR6) from Belfort to Paris. [Take it back]")
    player.do("The way back")
    assert player.chores() == ALL_IS_RIGHT
    in_space(player, "ctrl A", "Kassel"), in_space(player, "ctrl D", "Sedan")
    records = player.points["General Records"]
    player("move", *records["2"], *records["5"], "CP War Status")
    player("move", *records["10"], *records["7"], "VP")
    assert [line.partition(" should be")[0] for line in player.due()[2:5]] == ["Sedan", "Kassel", "VP"]
    player.do("All these corrections")
    assert player.chores() == ALL_IS_RIGHT and player("verdict") == ["legal"]


@pytest.mark.parametrize("board", BOARDS)
def test_a_turn_ends_with_attrition_sieges_and_a_missed_mandate(player, board):
    player.set_up(board)
    player.move("RU2", "lomza", "kassel"), player.move("GE8", "insterberg", "lomza")
    player.move("FR1,FR2", "nancy", "dijon"), player.move("GE6", "strasbourg", "nancy")
    player("command", "ctrl 3", "BasicName", "GE RPs")
    player("command", "ctrl 4", "BasicName", "AP Mandatory Offensive")
    player("command", "ctrl 1", "BasicName", "Allied Powers Action 1")
    for number in range(2, 7):
        for side in ("Central", "Allied"):
            player("command", "ctrl 1", "BasicName", f"{side} Powers Action {number}")
    player.follow_anew()
    player.menu("End of the turn")
    player("dice", 2, 6, 1, 5)
    assert player.due()[0].startswith("Attrition: RU2 from Kassel to the permanently eliminated box; Kassel to the Cen")
    for words in ("Attrition", "Nancy", "Lomza", "falls to a 6", "Russian offensive", "go on to", "a die", "Austro"):
        assert not [
            line for line in player.do(words) if line.startswith(("Fault", "Doubt", "Not judged", "The module"))
        ]
    assert player.due() == [] and player.menu("Check now")[0] == "No fault in the latest play."
    table = session_of(player).following.state.table
    assert (table.turn, table.tracks.vp, table.tracks.mandates) == (2, 11, ("AH", None))
    assert table.destroyed == SPACES["liege"].bit | SPACES["lomza"].bit and table.units[Box.REMOVED] == (UNITS["RU2"],)
