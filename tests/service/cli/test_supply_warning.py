import json

from service.cli import supply_warning
from tests.service.cli.test_cli import pog
from tests.service.page import games
from tests.service.routes.test_threats import GUARDED, OPEN_LINE

CUT = "For 1 OPS, the Central Powers could cut off"


def test_check_adds_the_warning_only_when_it_is_asked_for(tmp_path, monkeypatch):
    (log := tmp_path / "turn.vlog").write_bytes(games.threatening_log())
    note, warned = pog("check", log, "--note"), pog("check", log, "--note", "--warn")
    assert warned.startswith(note) and f"\n- {CUT} FR5 in Liege (new): GEc: " in warned
    assert CUT in pog("check", tmp_path, "--warn")
    monkeypatch.setattr(supply_warning, "warn_of_last_action", None)
    assert CUT not in pog("check", log)


def test_threats_compares_two_files_and_lists_attacks_apart(tmp_path):
    (before := tmp_path / "before.json").write_text(json.dumps(GUARDED))
    (after := tmp_path / "after.json").write_text(json.dumps(OPEN_LINE))
    assert "Supply warning: " in pog("threats", after, "--since", before)
    assert "No threat to supply by movement is new or cheaper." in pog("threats", after, "--since", after)
    assert "by taking Sedan, with a chance of" in pog("threats", before, "--attacks")
    assert "No logged action is here to warn of" in pog("check", after, "--warn")
