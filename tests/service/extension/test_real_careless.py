"""A careless player in the real VASSAL, with the mouse: he stops half way, clicks twice, undoes and slips."""

from engine.table.gestures import Declared, Die
from tests.support.extension.attacking import window_of
from tests.support.extension.driving import eventually
from tests.support.extension.real import needs_vassal
from tests.support.extension.real_attacking import by_mouse, session_of
from tests.support.reference import needs_shared

pytestmark = [needs_vassal, needs_shared]


def made(player, kind):
    return [one for step in session_of(player).following.state.steps for one in step.all(kind)]


def planned(player):
    player("point at piece", "left", "BasicName", "GE3")
    player.click("Referee", "Attack")
    by_mouse(player, "target sedan")
    return window_of(player)


def picture(player, file):
    """Saves the map as far as Paris as a PNG, which VASSAL does on a thread of its own."""
    player("picture", file, *player.points["paris"])
    assert eventually(lambda: file.exists() and b"IEND" in file.read_bytes()[-8:])
    return file.read_bytes()


def attack_carelessly(player):
    player.click("Referee", "Attack")
    assert window_of(player).prompt.startswith("Select the attacking units")
    before = session_of(player).count
    assert "[Strength, 5, 3]" in planned(player).words
    player("close window", "Attack")
    assert window_of(player) is None and session_of(player).count == before

    planned(player)
    player("double click", "Declare the attack")
    assert window_of(player).prompt and len(made(player, Declared)) == 1
    player.undo()
    assert window_of(player) is None and made(player, Declared) == []

    planned(player)
    by_mouse(player, "declare")
    while "roll cp" not in (buttons := window_of(player).buttons):
        by_mouse(player, next(name for name in buttons if name.endswith(" pass")))
    player("dice", 6, 1)
    player("double click", "Roll for the Central Powers")
    assert made(player, Die) == [Die(6, "cp")]

    player("close window", "Attack")
    player.click("Blue Die")
    assert window_of(player) is None
    player.click("Referee", "Attack")
    asked = window_of(player).prompt
    by_mouse(player, "make")
    assert window_of(player).prompt != asked
    player.undo()
    assert window_of(player).prompt == asked
    player.right_click("Flip", "BasicName", "FR5")
    player.carry("FR5", "cambrai")
    player.carry("FR5", "amiens")
    by_mouse(player, "advance pass")
    assert window_of(player).prompt == "The combat is over."
    by_mouse(player, "close")
    assert player.said() == [] and player("status")[0] == "No fault"

    player.click("Copy action")
    player.click("Copy")
    assert "Sedan" in player("clipboard")[-1]
    player.click("Close")


def slip_and_settle(player, folder):
    player.click("Remove activation markers.*")
    player.right_click("Move", "BasicName", "FR6")
    (fault,) = player.carry("FR6", "belfort")
    assert "Paris to Belfort takes 4" in player("tip at", *player.points["paris"])[0]
    ringed = picture(player, folder / "ringed.png")

    player.click("Report")
    assert fault in player("texts")[0]
    player.click("Copy")
    assert "Paris to Belfort takes 4" in " ".join(player("clipboard"))
    player.click("Close")
    player.click("Let it stand")
    player.click("Cancel")
    assert player("status")[0] == "1 fault standing"
    player.click("Let it stand")
    player.click("OK")
    assert player("verdict") == ["legal"] and not player.marked("fault")
    assert "Agreed: play stands" in " ".join(player("chat"))
    player.undo()
    assert player("status")[0] == "1 fault standing" and "paris" in player.marked("fault")

    player.click("Referee", "Check each step")
    assert player("status")[0] == "Not checked" and not player.marked("fault")
    assert picture(player, folder / "plain.png") == ringed
    player.click("Referee", "Check each step")

    player.click("Referee", "Do it for me...")
    player("double click", "Take it back")
    assert player.due() == [] and player("status")[0] == "No fault"
    player("close window", "Referee")
    assert picture(player, folder / "taken-back.png") != ringed
    player.click("Side and phase")
    player("dialog", "Round 2: the Central Powers are to act", "OK")
    player("wait")
    assert player("status")[1].endswith("Round 2  \u00b7  The Central Powers to act")


def test_a_careless_player(player, tmp_path):
    player.set_up("classic")
    attack_carelessly(player)
    slip_and_settle(player, tmp_path)
