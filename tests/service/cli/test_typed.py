"""`pog check` on a text file of typed orders."""

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support.calling import sample


def checked(folder, text, *options):
    (folder / "position.json").write_bytes(sample("position.json"))
    (folder / "moves.txt").write_text(text)
    return CliRunner().invoke(main, ["check", str(folder / "moves.txt"), *options])


@pytest.mark.parametrize(
    ("order", "status", "words"),
    [
        ("GE1 to Aachen", 0, "no rule is broken"),
        ("GE1 to Berlin", 1, "Line 3: GE1 has 3 movement points"),
        ("GE1 to Achen", 3, "Line 3: 'GE1 to Achen' is not understood. Did you mean 'GE1 Liege-Aachen'?"),
    ],
)
def test_the_orders_start_from_the_file_beside_them(order, status, words, tmp_path):
    result = checked(tmp_path, f"Start: position.json\nSud Army for OPS\n{order}\n")
    assert (result.exit_code, words in result.output) == (status, True), result.output


def test_the_note_gives_the_line(tmp_path):
    assert "- Line 3: GE1" in checked(tmp_path, "Start: position.json\nSud Army OPS\nGE1 to Berlin", "--note").output


@pytest.mark.parametrize("name", ["../position.json", "..\\position.json", "C:position.json"])
def test_a_start_in_another_folder_is_refused(name, tmp_path):
    result = checked(tmp_path, f"Start: {name}\nEnd\n")
    assert (result.exit_code, "same folder" in result.output) == (2, True)


def test_apply_lists_what_a_typed_order_waits_for(tmp_path):
    (tmp_path / "moves.txt").write_text("Scenario: campaign\nMandates 4 6\nCP1 event\nGE1 GE2 attack Sedan; dice 6 1")
    result = CliRunner().invoke(main, ["apply", str(tmp_path / "moves.txt")])
    assert (result.exit_code, "waits for the Allies to give retreat" in result.output) == (0, True), result.output
