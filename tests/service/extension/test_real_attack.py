"""Attack in the real VASSAL. Each selection, menu entry, button and ring is clicked with the pointer.

Only what comes before a combat is done without it: a log is loaded and stepped through, and the dice are loaded.
"""

import json

import pytest

from engine.play.showing import changes
from importers.json import load_orders
from importers.vassal.live.making import acts_for
from tests.support.extension.attacking import fight, window_of
from tests.support.extension.driving import eventually, listens
from tests.support.extension.real import needs_vassal
from tests.support.extension.real_attacking import (
    attacks_of,
    by_mouse,
    declared_by_mouse,
    on_the_map,
    session_of,
    site_in,
)
from tests.support.reference import needs_shared, unpacked
from tests.support.vassal.module import regions
from tests.support.vassal.scenes import audited

pytestmark = [needs_vassal, needs_shared, pytest.mark.slow]

COMBATS = {"001": 1, "008": 2, "011": 2, "014": 2, "021": 4, "024": 3, "030": 2, "031": 3, "041": 1}
"""So many are fought from each of these logs of game-a. The first has a failed flank attempt, Withdrawal and an army
that is replaced; the flank attempts of 008 and 041 come with cards; and a fort falls in 031."""


def opened(player, file, seat, forget=True):
    if forget:
        player.forget()
    player.load(file)
    player("side", seat)
    player.points = regions(session_of(player).board)
    player("view", *player.points["sedan"], 0.5)


def at_the_attack(player, number, seat="Solitaire", log=None):
    """Steps through a log of game-a as far as its first attack, and returns the game's attacks from that one on."""
    [file] = (unpacked("game-a", f"game-a/{number}") / "game-a").glob(f"{number}-*.vlog")
    site = site_in(file, attacks := attacks_of("game-23"))
    opened(player, file, seat)
    if log:
        player("begin log", log)
    player("steps", site.steps)
    player.said()
    return attacks[site.attack :]


def assert_the_board_is(player, after, target):
    table = session_of(player).following.state.table
    assert on_the_map(table.units, after) == on_the_map(after.units, after)
    assert table.destroyed & target.bit == after.destroyed & target.bit
    assert table.cp_control & target.bit == after.cp_control & target.bit
    assert table.trenches.get(target) == after.trenches.get(target)
    complaints = [line for line in player.said() if line.startswith(("Fault", "The module", "The extension"))]
    assert not complaints, complaints
    assert player("verdict") != ["illegal"]


def fought(player, order, after):
    fight(player, declared_by_mouse(player, order), by_mouse)
    by_mouse(player, "close")
    assert_the_board_is(player, after, order.target)


@pytest.mark.parametrize("number", COMBATS)
def test_recorded_combats_leave_the_recorded_board(player, number):
    for _, order, after in at_the_attack(player, number)[: COMBATS[number]]:
        fought(player, order, after)


def test_standing_fast(player):
    """Nobody stands fast in game-a, so the board of another game is laid out."""
    before, order, after = attacks_of("game-19")[3]
    assert order.hold
    player.set_up("deluxe")
    player("clear markers")
    session = session_of(player)
    player(
        "make", json.dumps(acts_for(session, changes(session.following.state.standing.position, (), before), before))
    )
    player.follow_anew()
    fought(player, order, after)


def test_a_combat_over_three_mails_with_an_opponent_who_has_no_extension(computer, player, tmp_path):
    logs = [tmp_path / f"{number}.vlog" for number in (1, 2, 3)]
    _, order, after = at_the_attack(player, "031", "Central Powers", logs[0])[0]
    script = declared_by_mouse(player, order)
    prompt = fight(player, script, by_mouse, for_both=False).prompt
    assert prompt.startswith("FRc must retreat 2 spaces") and "end your log and mail it now" in prompt, prompt
    player("end log")
    player("poll")
    player("close")
    assert window_of(player) is None

    assert listens(player.port)
    opponent = computer.vassal(extension=False)
    assert eventually(lambda: not listens(player.port))
    opponent.load(logs[0])
    opponent("side", "Allied Powers")
    while opponent("step") == ["true"]:
        pass
    chat = " ".join(opponent("chat"))
    assert "Attack: Koblenz from Metz with" in chat and "Referee" not in chat and "extension" not in chat
    opponent("begin log", logs[1])
    opponent("view", *player.points["koblenz"], 0.5)
    for here, there in (("Koblenz", "sedan"), ("Sedan", "verdun")):
        opponent("drag piece", *player.points[there], "BasicName", "FRc", "LocationName", here)
    opponent("end log")

    player = computer.vassal()
    opened(player, logs[1], "Central Powers", forget=False)
    while player("step") == ["true"]:
        assert window_of(player) is None
    assert window_of(player).prompt == "Does a unit advance after the combat at Koblenz?"
    player("begin log", logs[2])
    fight(player, script, by_mouse, for_both=False)
    player("end log")
    assert_the_board_is(player, after, order.target)
    assert audited(*(log.read_bytes() for log in logs))["violations"] == []


def test_too_few_losses_are_a_fault_at_once_and_stay_one(player, tmp_path):
    player.set_up("deluxe")
    player("begin log", log := tmp_path / "too-few.vlog")
    attackers = {"liege": ["GE1", "GE2"], "koblenz": ["GE3"]}
    [order] = load_orders(
        [{"do": "attack", "target": "sedan", "from": attackers, "rolls": {"attacker": 6, "defender": 1}}]
    )
    script = declared_by_mouse(player, order)
    while "make" not in (buttons := window_of(player).buttons):
        if roll := next((name for name in buttons if name.startswith("roll")), None):
            player("dice", script.die(roll.partition(" ")[2]))
        by_mouse(player, roll or script.answer(buttons))
    player("point at piece", "right", "BasicName", "FR5")
    player("point at entry", "Flip")
    assert not [line for line in player.said() if line.startswith("Fault")]
    player("drag piece", *player.points["cambrai"], "BasicName", "FR5")
    [fault] = [line for line in player.said() if line.startswith("Fault")]
    assert "(12.4.3)" in fault and "(12.4.3)" in window_of(player).words and player("verdict") == ["illegal"]
    player("drag piece", *player.points["sedan"], "BasicName", "GE3")
    player("point at piece", "right", "BasicName", "FR6")
    player("point at entry", "Move")
    player("drag piece", *player.points["melun"], "BasicName", "FR6")
    assert not [line for line in player.said() if line.startswith("Cleared")] and player("verdict") == ["illegal"]
    player("end log")
    assert "12.4.3" in [one["rule"] for one in audited(log.read_bytes())["violations"]]
