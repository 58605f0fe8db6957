"""Slips made by hand in the real VASSAL, on both boards; and the files that it then writes."""

import json
import zipfile
from types import SimpleNamespace

import pytest

from importers.vassal.module.places import DRAW_PILES, HANDS
from tests.support.extension.driving import eventually
from tests.support.extension.listening import listening
from tests.support.extension.real import BOARDS, PASSWORD, needs_vassal, real_vassal
from tests.support.reference import SHARED, needs_shared

pytestmark = [needs_vassal, needs_shared]


@pytest.fixture(scope="module")
def vassal(computer):
    return computer.vassal()


@pytest.fixture(scope="module", params=BOARDS)
def files(request, vassal, tmp_path_factory):
    """The Historical set-up with RU2 cut off in Kassel, which is saved. A log is begun, and Germany attacks."""
    folder = tmp_path_factory.mktemp(request.param)
    files = SimpleNamespace(save=folder / "game.vsav", log=folder / "game.vlog")
    vassal.set_up(request.param)
    vassal.move("RU2", "lomza", "kassel")
    vassal("save", files.save)
    vassal.follow_anew()
    vassal("begin log", files.log)
    lines = vassal.press("roll", "Grey Die", 6) + vassal.press("roll", "Blue Die", 1)
    lines += vassal.choose("FR5", "sedan", "Elim and Flip Replacement Corps")
    lines += vassal.move("FRc", "sedan", "amiens") + vassal.move("GE3", "koblenz", "sedan")
    assert "strength 15 on column 15 of the Army Table: roll 6, Loss Number 7." in lines[0]
    assert not [line for line in lines + vassal.press("clear markers") if line.startswith(("Fault", "Doubt", "Not"))]
    return files


def test_nothing_sent_tells_a_password_a_note_or_a_hand(computer, tmp_path):
    log = SHARED / "vassal" / "logs" / "02-two-attacks.vlog"
    assert PASSWORD.encode() in text_of(log) and b"test-private-note" in text_of(log)
    computer.close()
    with listening() as (port, bodies), real_vassal(tmp_path, port=port) as vassal:
        vassal.step_through(log)
    assert not [body for body in bodies if "test-secret" in body or "test-private-note" in body]
    requests = [json.loads(body) for body in bodies if body]
    looks = [look for request in requests for look in [request.get("table"), *request.get("steps", ())] if look]
    pieces = [piece for look in looks for piece in look["pieces"]]
    hidden = [piece for piece in pieces if piece.get("hidden")]
    assert len(looks) > 10 and len(hidden) >= sum(looks[0]["hidden"].values()) > 0
    assert all(piece.keys() == {"id", "traits", "hidden"} for piece in hidden)
    assert not {piece.get(key) for piece in pieces for key in ("map", "deck")} & {*HANDS.values(), *DRAW_PILES.values()}


def cleared(rule):
    return [f"Cleared: the fault under {rule} no longer stands."]


def test_four_spaces_with_the_mouse_from_a_move_marker(vassal, files):
    assert vassal.choose("FR6", "paris", "Move") == []
    vassal.select("FR6", "paris")
    assert "nancy" in vassal.marked("move") and "belfort" not in vassal.marked("move")
    assert vassal.drag("paris", "belfort") == ["Fault: (FR6) has 3 movement points; Paris to Belfort takes 4 (11.1.5)."]
    assert vassal.marked("fault")["belfort"] == "! 11.1.5"
    assert vassal.undo() == cleared("11.1.5") and not vassal.marked("fault")
    assert vassal.undo() == []


def test_the_same_drag_with_no_marker_is_an_sr(vassal, files):
    assert vassal.move("FR6", "paris", "belfort") + vassal.undo() == []


def test_an_overstack(vassal, files):
    assert vassal.choose("FR1", "nancy", "Move") == []
    (line,) = vassal.move("FR1,FR2", "nancy", "verdun")
    assert line.startswith("To mend before this action ends") and "(10.1.1)" in line
    assert vassal.marked("owed") == {"verdun": "to mend"}
    assert vassal.undo(2) == ["Cleared: nothing is left to mend."] and not vassal.marked("owed")


def test_a_move_while_unsupplied(vassal, files):
    assert vassal.marked("unsupplied") == {"kassel": "no supply: RU2"}
    (line,) = vassal.choose("RU2", "kassel", "Move") + vassal.move("RU2", "kassel", "erfurt")
    assert line.startswith("Fault") and "(14.3.1)" in line and "kassel" in vassal.marked("fault")
    assert vassal.undo(2) == cleared("14.3.1") and not vassal.marked("fault")


def test_the_two_dialogs(vassal, files):
    vassal("select", 0, 0, "")
    for item, choice, said in [
        ("Odds", "Sedan", "Sedan, attacked by"),
        ("Scenario", "Optional cards", "Following from this board, as the Historical scenario with optional cards."),
        ("Scenario", "Optional cards", "Following from this board, as the Historical scenario with no optional"),
    ]:
        vassal("menu", item)
        assert eventually(lambda: vassal("dialog")) == vassal("dialog", choice, "OK") == ["Referee"]
        assert vassal.said()[0].startswith(said)


def test_a_short_retreat(vassal, files):
    vassal.choose("FR1", "nancy", "Attack")
    vassal.press("roll", "Blue Die", 6)
    vassal.press("roll", "Grey Die", 1)
    vassal.choose("FR1", "nancy", "Flip")
    vassal.choose("GE6", "strasbourg", "Flip")
    vassal.move("GE6", "strasbourg", "mannheim")
    assert vassal("status")[-1].startswith("Owed by the Central Powers: (GE6) must retreat")
    (line,) = (one for one in vassal.move("FR2", "nancy", "strasbourg") if one.startswith("Fault"))
    assert "(12.5.2)" in line and vassal.marked("fault")
    assert vassal.undo()[:1] == cleared("12.5.2") and not vassal.marked("fault")


def test_a_save_and_a_log_hold_nothing_of_it(vassal, files):
    vassal("end log")
    for file in (files.save, files.log):
        text = text_of(file).lower()
        assert b"begin_save" in text and b"referee" not in text and b"\x1bext\t" not in text


def text_of(file):
    """Every entry of the zip, with the game's own in the clear."""
    with zipfile.ZipFile(file) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    game = bytes.fromhex(entries.pop("savedGame").removeprefix(b"!VCSK").decode())
    return game[1:].translate(bytes(byte ^ game[0] for byte in range(256))) + b"".join(entries.values())
