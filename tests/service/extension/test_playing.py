"""The carried Java in a fake VASSAL, against a real `pog serve`."""

import pytest

from engine.facts.sides import AP
from engine.facts.spaces import SPACES
from engine.rules.setup import starting_position
from service.extension.installing import install
from service.extension.telling import CHECKING_IS_OFF
from tests.support.calling import serving
from tests.support.extension import packs
from tests.support.extension.fake import FakeVassal, module_in
from tests.support.extension.games import TOO_FAR, too_far, with_card
from tests.support.vassal.module import BOARDS, FakeModule, regions
from tests.support.vassal.scenes import drag, table_of

CLEARED = "Cleared: the fault under 11.1.5 no longer stands."


@pytest.fixture(scope="module")
def extension(tmp_path_factory):
    with serving("--quiet") as (_, address):
        yield install(module_in(tmp_path_factory.mktemp("module")), int(address.strip("/").rpartition(":")[2]))


@pytest.fixture(scope="module")
def running(fake_classes, extension):
    with FakeVassal(fake_classes, extension) as vassal:
        yield vassal


@pytest.fixture
def vassal(running):
    running.forget()
    return running


def opened(vassal, table, **how):
    vassal.load(table.file(), **how)
    assert vassal.said()[-1].startswith("Following from this board")


@pytest.mark.parametrize("board", BOARDS)
def test_a_fault_is_said_once_and_ringed_until_it_is_undone(vassal, board):
    table = too_far(board=board)
    with table.step():
        table.say("Your move.")
    table.undo(2)
    opened(vassal, table)
    vassal.menu("Give advice")  # or an unsupplied unit would be marked too
    assert vassal.play(2) == [] and vassal("painted") == []
    assert vassal.play(1) == [TOO_FAR] and vassal.play(1) == []
    left, top, right, bottom = map(int, vassal("painted"))
    x, y = (half // 2 for half in regions(board)["berlin"])  # the fake map's zoom
    assert left < x < right < x + 50 and y - 70 < top < y < bottom
    assert TOO_FAR.removeprefix("Fault: ") in vassal("hover", x, y)[0] and vassal("hover", x + 90, y) == []
    assert vassal("pictured") == [] and vassal("status")[0] == "1 fault standing"
    assert vassal.play() == [CLEARED] and vassal("painted") == []


def test_the_status_line_leaves_with_its_game(vassal):
    opened(vassal, too_far())
    vassal.play()
    assert "[Let it stand]" in vassal("status")
    vassal("close")
    assert vassal.said() == [] and vassal("status") == ["No game", ""] and vassal("painted") == []


@pytest.mark.parametrize("live", [False, True])
def test_advice_is_for_ones_own_moves_and_not_the_live_opponents(vassal, live):
    table = with_card(activated=["liege"])
    drag(table, "GE1", "liege", "sedan")
    drag(table, "GE2", "liege", "sedan")
    opened(vassal, table, live=live)
    assert any(line.startswith("To mend") for line in vassal.play()) is not live
    assert vassal("status")[-1].startswith("To mend")


def test_a_slip_that_the_opponent_took_back_is_no_news(vassal):
    table = too_far()
    table.undo()
    drag(table, "GE5", "metz", "berlin")
    opened(vassal, table, replay=True)
    assert [vassal.play(1) for _ in range(4)] == [[]] * 4 and vassal.play()[0] == TOO_FAR


def test_the_supply_marks_follow_a_step_that_the_opponent_took_back(vassal):
    table = with_card(activated=["plock"])
    drag(table, "GEc", "plock", "thorn")
    with table.step():
        table.control(SPACES["plock"], AP)
    table.undo(2)
    opened(vassal, table, replay=True)
    marked = [vassal.play(1) or list(vassal.marked("unsupplied")) for _ in range(5)]
    assert marked == [["tannenberg"]] * 3 + [["lomza"], ["tannenberg"]]


def test_an_overstack_is_told_again_when_the_log_is_ended(vassal):
    table = with_card(activated=["liege"])
    drag(table, "GE1", "liege", "sedan")
    drag(table, "GE2", "liege", "sedan")
    opened(vassal, table)
    vassal("begin log")
    assert vassal.play()[0].startswith("To mend before this action ends")
    vassal("poll")
    vassal("end log")
    vassal("poll")
    (line,) = vassal.said()
    assert line.startswith(("Fault", "The log ends with")) and "Sedan" in line


def test_marks_follow_the_selection(vassal):
    table = too_far()
    opened(vassal, table)
    vassal.play(2)
    vassal("select", table.ge5)
    vassal("poll")
    assert "kassel" in vassal.marked("move") and vassal.marked("label") == {"metz": "activated to move"}
    assert vassal.menu("Show the supply line") == ["GE5 in Metz draws supply from Essen (14.1.2)."]
    assert "Metz, attacked by" in vassal.menu("Odds")[0]
    vassal("select")
    vassal("poll")
    assert not vassal.marked("move")


def test_the_switches_are_remembered_for_the_game(vassal):
    table = too_far()
    opened(vassal, table)
    vassal.menu("Check each step")
    vassal.menu("Give advice")
    vassal.load(table.file())
    assert vassal.said() == [CHECKING_IS_OFF.text]
    assert vassal.play() == [] and vassal("menu", "Supply threats") == ["false"]
    assert vassal.menu("Check now")[0] == TOO_FAR


def test_the_switches_outlive_the_bookmarks(vassal):
    table = too_far()
    opened(vassal, table)
    vassal.menu("Check each step")
    vassal("close")
    vassal.said()
    for bookmark in vassal.bookmarks.glob("*.bookmark"):
        bookmark.write_text("of another release")
    vassal.load(table.file())
    assert vassal.said()[-1] == CHECKING_IS_OFF.text and vassal.play() == []


def test_a_new_game_from_the_same_set_up_has_its_own_switches(vassal):
    first = FakeModule(starting_position("campaign"))
    opened(vassal, first)
    vassal.menu("Check each step")
    vassal.menu("Give advice")
    drag(first, "GE5", "metz", "koblenz")
    vassal.load(first.file())
    vassal.said()
    vassal.menu("Check each step")
    vassal.play()
    first.begin_log()

    opened(vassal, FakeModule(starting_position("campaign")))
    assert vassal("menu", "Supply threats") == ["true"]
    vassal.said()
    vassal.load(first.file())
    assert vassal.said()[-1] == CHECKING_IS_OFF.text


def test_the_next_log_goes_on_from_the_last(vassal):
    table = with_card(activated=["metz"])
    opened(vassal, table)
    vassal.play()
    table.begin_log()
    drag(table, "GE5", "metz", "berlin")
    vassal.load(table.file())
    assert vassal.play() == [TOO_FAR]


def test_a_save_holds_nothing_of_it(vassal):
    opened(vassal, table_of())
    saved = "".join(vassal("save"))
    assert "MapBoardPicker" in saved and "referee" not in saved.lower()


def test_an_unknown_board_is_told_of_once_and_when_the_player_asks(vassal):
    table = too_far()
    table.saved = [command.replace(table.board, "Home-made Map") for command in table.saved]
    vassal.load(table.file())
    assert (
        vassal.said() + vassal.play()
        == vassal.menu("Check now")
        == [
            "This board cannot be followed. The board Home-made Map is not one whose spaces are known"
            " (Classic Map and Deluxe Historical Map)."
        ]
    )


def test_a_failure_never_reaches_vassal_and_is_told_once_without_its_message(vassal):
    table = with_card()
    with table.step():
        table.activate(SPACES["metz"], "move")
    drag(table, "GE5", "metz", "berlin")
    opened(vassal, table)
    for order in [("gesture",), ("gesture", "UNWRITABLE"), ("gesture",)] * 2:
        assert vassal(*order) == ["true"]
    (line,) = vassal.said()
    assert "failed (IllegalStateException)" in line and "password" not in line
    assert vassal.play() == [TOO_FAR]


def test_the_menu_works_where_gestures_cannot_be_heard(fake_classes, extension, vassal):
    with FakeVassal(fake_classes, extension, hears_gestures=False) as deaf:
        (line,) = deaf.said()
        assert "Use Check now" in line and deaf.menu("Check now") == ["Open a game first."]
        opened(deaf, too_far())
        assert deaf.play() == [] and TOO_FAR in deaf.menu("Check now")


def test_mailed_logs_of_legal_play_raise_nothing(vassal):
    packs.assert_legal_play_raises_nothing(vassal, 16, 29)


@pytest.mark.parametrize("number", packs.SLIPS)
def test_a_slip_gets_the_verdict_of_its_log(vassal, number):
    packs.assert_slip_is_judged_as_its_log_is(vassal, number)
