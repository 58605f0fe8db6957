"""Logs in the real VASSAL, each opened by itself and stepped through by clicking Step with the pointer.

A file takes ten seconds to open, so the whole game and the slips are sampled unless $POG_EVERY_LOG is set.
"""

import os

import pytest

from engine.rules.supply import out_of_supply
from importers.vassal.module.position import position_of
from importers.vassal.module.scene import read_log
from importers.vassal.module.settings import Settings
from tests.support.extension.packs import (
    SLIPS,
    assert_legal_play_raises_nothing,
    assert_slip_is_judged_as_its_log_is,
    logs_of,
    pog_check,
)
from tests.support.extension.real import needs_vassal
from tests.support.reference import needs_shared

pytestmark = [needs_vassal, needs_shared]

EVERY_LOG = bool(os.environ.get("POG_EVERY_LOG"))


def supply_marks_due(scene):
    """Traces supply on a board of the file itself, which neither the extension nor the audit has touched."""
    unsupplied = out_of_supply(position_of(scene, Settings())[0])
    return {space.id: f"no supply: {' '.join(map(str, stack))}" for space, stack in unsupplied.items()}


def stepped_through(player, logs):
    """Holds the supply marks to the board after each step, and the verdict to `pog check` after each log.

    Returns the check's last reply, and the spaces that were marked after each step.
    """
    player.forget()
    lines, marked = [], []
    for count, path in enumerate(logs, 1):
        log = read_log(path.read_bytes())
        scene, steps = log.start.copy(), {step.number: step for step in log.steps}
        player.load(path)
        lines += player.said()
        assert player.marked("unsupplied") == supply_marks_due(scene), path.name
        for number, said in enumerate(player.steps(), 1):
            if number in steps:
                scene.advance(steps.pop(number))
            marks = player.marked("unsupplied")
            assert marks == supply_marks_due(scene), (path.name, number)
            lines += said
            marked.append(sorted(marks))
        checked = pog_check(logs[:count])
        assert not steps and player("verdict") == [checked["verdict"]], path.name
    slips = checked["violations"] + [one for one in checked["warnings"] if one["code"] == "put-right"]
    faults = [line for line in lines if line.startswith("Fault")]
    assert len(faults) == len(slips) and all(one["rule"] in line for one, line in zip(slips, faults, strict=True))
    doubts = {f"Doubt: {one['message']}" for one in checked["warnings"] if one.get("doubt")}
    assert {line for line in lines if line.startswith(("Doubt", "Not judged", "The extension"))} == doubts
    return checked, marked


@pytest.mark.parametrize(("folder", "logs", "verdict"), [("august", 12, "legal"), ("single", 1, "illegal")])
def test_untidy_play_gets_the_verdicts_of_its_logs(player, folder, logs, verdict):
    paths = logs_of("untidy", f"{folder}/")
    checked, _ = stepped_through(player, paths)
    assert (len(paths), checked["verdict"]) == (logs, verdict)


def test_supply_is_marked_and_judged_in_a_game_in_which_faults_stand(player, tmp_path):
    """The game is played with the mouse, and its log is then stepped through as the opponent would."""

    def moved(space, *piece):
        player.right_click("Move", *piece)
        player("drag piece", *player.points[space], *piece)
        return sorted(player.marked("unsupplied"))

    player.set_up("deluxe")
    player("begin log", log := tmp_path / "faults.vlog")
    player.click("Remove activation markers.*")
    assert moved("belfort", "BasicName", "FR6") == moved("tannenberg", "BasicName", "RU2") == []
    player.click("Remove activation markers.*")
    assert moved("lomza", "BasicName", "GE8") == ["lomza"]
    assert player("status")[0].startswith("2 faults standing")
    corps = "BasicName", "GEc", "LocationName", "Oppeln"
    assert moved("plock", *corps) == ["tannenberg"]
    player.undo()
    assert sorted(player.marked("unsupplied")) == ["lomza"]
    player("drag piece", *player.points["plock"], *corps)
    player.click("Remove activation markers.*")
    player.said()
    assert moved("konigsberg", "BasicName", "RU2") == ["konigsberg"]
    assert [line for line in player.said() if line.startswith("Fault") and "(14.3.1)" in line]
    player("end log")

    checked, marked = stepped_through(player, [log])
    assert len(checked["violations"]) == 3 and checked["violations"][-1]["rule"] == "14.3.1"
    changes = [now for before, now in zip([[], *marked], marked, strict=False) if now != before]
    assert changes == [["lomza"], ["tannenberg"], ["lomza"], ["tannenberg"], ["konigsberg"]]


def test_mailed_logs_of_legal_play_raise_nothing(player):
    assert_legal_play_raises_nothing(player, *((1, 30) if EVERY_LOG else (16, 18)))


@pytest.mark.parametrize("number", SLIPS if EVERY_LOG else SLIPS[::7])
def test_a_slip_gets_the_verdict_of_its_log(player, number):
    assert_slip_is_judged_as_its_log_is(player, number)
