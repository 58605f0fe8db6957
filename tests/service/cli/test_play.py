"""`pog play`: a game in the terminal, which is saved as it goes and keeps each hand from the other player."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from service.cli import main, sitting
from service.cli.saved_game import Saved, SaveFile
from tests.support.calling import call, get, sample

OPENING = ("Mandates 4 6", "Guns of August event")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pog(*arguments, typed=(), status=0):
    result = CliRunner().invoke(main, arguments, input="".join(f"{line}\n" for line in typed))
    assert result.exit_code == status, result.output
    return result.output


def position_in(name):
    return json.loads(pog("import", name, "--json"))["position"]


def test_a_game_is_saved_after_each_step_and_goes_on_inside_a_combat():
    shown = pog("play", "historical", "--own-dice", typed=[*OPENING, "Attack: Sedan from Liege with 1,2; no cards"])
    assert "pog play game.json" in shown
    shown = pog(
        "play",
        "game.json",
        typed=["6", "1", "retreat (FRc) Cambrai-Amiens", "advance 1", "end", "record", "quit", "never read"],
    )
    assert "Attack: Sedan from Liege with GE1 GE2" in shown and "dice 6 1" in shown
    assert [path.name for path in Path().iterdir()] == ["game.json"]
    assert position_in("game.json")["units"]["sedan"] == ["GE1"]


def test_a_refusal_changes_nothing_and_undo_takes_a_step_back():
    Path("position.json").write_bytes(sample("position.json"))
    shown = pog(
        "play", "position.json", typed=["Sud Army OPS", "GE1 to Berlin", "GE1 to Achen", "999", "GE1 to Aachen", "undo"]
    )
    assert all(words in shown for words in ("(11.1.5)", "Did you mean", "The choices go from 1 to"))
    assert position_in("game.json")["units"]["liege"] == ["GE1"]
    assert Path("position.json").read_bytes() == sample("position.json")


@pytest.mark.parametrize("name", ["moves.txt", "record.json", "sample.vsav", "sample.vlog"])
def test_it_starts_from_any_file(name):
    Path(name).write_bytes(sample(name))
    pog("play", name)
    assert position_in("game.json")["turn"] == position_in(name)["turn"]


@pytest.mark.parametrize("order", ["GE1 to Berlin", "GE1 to Berln"])
def test_typed_orders_with_a_fault_start_no_game(order):
    Path("moves.txt").write_text(f"Scenario: campaign\nMandates 4 6\nSud Army OPS\n{order}")
    assert "Line 4: " in pog("play", "moves.txt", status=2)
    assert not Path("game.json").exists()


def test_it_never_writes_over_a_file_that_it_did_not_make():
    Path("game.json").write_text("mine")
    assert "left as it is" in pog("play", "historical", "--save", "game.json", status=2)
    assert "pog play game-2.json" in pog("play", "historical")
    assert Path("game.json").read_text() == "mine"


def test_a_saved_file_that_something_else_has_changed_is_left_alone():
    file = SaveFile(Path("game.json"))
    assert not file.write(Saved("one", [])) and not file.write(Saved("two", []))
    Path("game.json").write_text("mine")
    assert file.write(Saved("three", []))
    assert (Path("game.json").read_text(), json.loads(Path("game-2.json").read_text())["game"]) == ("mine", "three")


def test_a_damaged_game_is_refused_and_kept():
    pog("play", "historical")
    damaged = Path("game.json").read_text()[:-30] + '"}'
    Path("game.json").write_text(damaged)
    assert "damaged" in pog("play", "game.json", status=2)
    assert Path("game.json").read_text() == damaged


def test_a_hand_is_shown_only_when_asked_for_and_leaves_the_screen_before_the_other_side_plays(monkeypatch):
    monkeypatch.setattr(sitting, "clear", lambda: print("\f"))
    hands = {side: set(piles["hand"]) for side, piles in get("/v1/scenarios/historical?seed=1")["cards"].items()}

    def cards_in(text):
        return set(re.findall(r"[AC]P\d+", text))

    assert not cards_in(pog("play", "historical", "--seed", "1", typed=["board"]))
    first, second, _ = pog("play", "game.json", typed=["hand", "CP1 event", "end", "hand"]).split("\f")
    assert cards_in(first) == hands["cp"]
    assert cards_in(second) == hands["ap"] | {"CP1"}


@pytest.mark.slow
def test_a_game_is_played_to_its_end_by_numbers_alone():
    last = {
        "scenario": "introductory",
        "turn": 3,
        "phase": "action",
        "actions": dict.fromkeys(("cp", "ap"), ["ops"] * 5),
    }
    Path("last.json").write_text(json.dumps(last))
    assert "The game is over" in pog("play", "last.json", typed=["1"] * 200)
    assert call("/v1/play", Path("game.json").read_bytes())["result"]
