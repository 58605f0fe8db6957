"""The rulebook's August 1914 in the real VASSAL, with every combat and the turn's end done through the referee.

Each card, marker, drag, menu entry and button is clicked with the pointer. Without it, the example's hands and first
mandates are laid out before the log begins, the dice are loaded, the log is named, and a hand's window is opened and
closed.
"""

import re

import pytest

from engine.model.orders import Activate, Attack, Flip, Move, Play, Purpose, Rebuild, Use
from importers.json import load_orders, load_position
from importers.vassal.live.looks import places_on
from importers.vassal.module.places import HANDS
from importers.vassal.module.scene import read_log
from tests.support.extension.attacking import fight
from tests.support.extension.real import BOARDS, needs_vassal
from tests.support.extension.real_attacking import by_mouse, declared_by_mouse, on_the_map, session_of
from tests.support.reference import games, needs_shared
from tests.support.vassal.games import stepped
from tests.support.vassal.scenes import audited

pytestmark = [needs_vassal, needs_shared, pytest.mark.slow]

DEALT = {"CP": (3, 5, 6, 7, 10, 12, 13), "AP": (1, 2, 3, 4, 6, 7, 8, 9)}
ALARMS = ("Fault", "Doubt", "Not judged", "To correct", "The module", "The extension")
ENTRIES = {Use.OPS: "Play for OPS", Use.RP: "Play for RPs"}


def august():
    """The position before each order, the order, and the position after it, from the attack of Guns of August on."""
    game = next(game for game in games() if "example" in game["name"].lower())
    orders = load_orders([order for step in game["steps"][:14] for order in step["orders"]])
    return stepped(load_position(game["position"]), orders)[2:]


def region(space):
    return places_on(BOARDS["deluxe"]).home(space)[0]


def unit_in(unit, space):
    return "BasicName", unit.counter, "LocationName", region(space), "CounterLayer", 1 + unit.is_reduced


def lay_out(player, folder):
    player.set_up("deluxe")
    for side, numbers in DEALT.items():
        for number in numbers:
            player("command", f"Draw{side}", "Side", side, "CardNum", number, "DeckName", f"{side} Deck")
    player("command", "ctrl 4", "BasicName", "CP Mandatory Offensive")
    player("command", "ctrl 1", "BasicName", "AP Mandatory Offensive")
    player.follow_anew()
    player("begin log", folder / "august.vlog")


def make(player, before, order, after):
    """Returns the alarms that the referee raises meanwhile."""
    match order:
        case Play(use=Use.ONE_OP):
            player.right_click("1 OPS.*", "BasicName", f"Allied Powers Action {before.round}")
        case Play(use=use, card=card):
            hand = HANDS[card.side]
            player("show hand", hand, True)
            player.right_click(ENTRIES[use], "CurrentMap", hand, "CardNum", card.number)
            player("show hand", hand, False)
        case Activate(space=space, purpose=Purpose.MOVE):
            player.right_click("Move", *unit_in(before.stack(space)[0], space))
        case Move(units=units, path=path):
            for unit in units:
                player("drag piece", *player.points[path[-1].id], *unit_in(unit, path[0]))
        case Attack():
            fight(player, declared_by_mouse(player, order), by_mouse)
            by_mouse(player, "close")
        case Rebuild(unit=unit, space=space):
            player.right_click(f"To {space}", "BasicName", unit.counter)
            player.right_click("Flip", "BasicName", unit.counter)
        case Flip(unit=unit):
            player.right_click("Flip", "BasicName", unit.counter)
        case _ if before.action and not after.action:
            correct(player)
            if after.actions and all(len(taken) == 6 for taken in after.actions.values()):
                player.click("Referee", "End of the turn...")
                player.do("Attrition")
                player.click("Close")
    if isinstance(order, Move | Attack | Rebuild | Flip):
        assert on_the_map(session_of(player).following.state.table.units, after) == on_the_map(after.units, after)
    alarms = [line for line in player.said() if line.startswith(ALARMS)]
    if isinstance(order, Attack):  # the referee lays each marker of a combat itself, but for the mandate's
        return [line for line in alarms if not line.endswith("attack has met it.")]
    return [line for line in alarms if not line.startswith("To correct")]


def correct(player):
    player.click("Referee", "Do it for me...")
    if wrong := player.due():
        player.do(wrong[-1].rpartition(" [")[0])
    assert player.due() == []
    player.click("Close")


def end_the_turn(player):
    player.click("Referee", "End of the turn...")
    assert [line for line in player.chores() if "left: GE 0 of 3 and AH 0 of 2" in line]
    for words in ("RPs of the Central Powers", "go on to turn 2", "Cards of the Central", "Cards of the Allies"):
        assert not [line for line in player.do(words) if line.startswith(("Fault", "Doubt", "Not judged"))]
    player.click("Close")
    player("point at deck", "AP Discard")
    player("point at entry", "Reshuffle")
    player.click("Referee", "End of the turn...")
    player("dice", 1, 5)
    for words in ("Cards of the Allies", "a die for", "Austro-Hungarian for the Central Powers and none"):
        assert not [line for line in player.do(words) if line.startswith(("Fault", "Doubt", "Not judged"))]
    assert player.due() == []


def check_the_log(player, folder):
    player("end log")
    player("save", folder / "played.vsav")
    report = audited((folder / "august.vlog").read_bytes())
    assert (report["verdict"], report["corrections"], report["position"]["turn"]) == ("legal", [], 2)
    assert [one["message"] for one in report["warnings"] if one.get("doubt")] == []


def check_the_replay(opponent, folder):
    opponent.load(folder / "august.vlog")
    while opponent("step") == ["true"]:
        pass
    chat = " ".join(opponent("chat"))
    assert chat.count("Attack: ") == 11 and not re.search("referee|extension|bad data", chat, re.IGNORECASE)
    assert opponent("dialog") == []
    opponent("save", folder / "replayed.vsav")
    ours, theirs = (read_log((folder / name).read_bytes()).start for name in ("played.vsav", "replayed.vsav"))
    assert theirs.things == ours.things and theirs.variables == ours.variables


def test_august_1914(computer, player, tmp_path):
    lay_out(player, tmp_path)
    for step in august():
        assert make(player, *step) == []
    end_the_turn(player)
    check_the_log(player, tmp_path)
    check_the_replay(computer.vassal(extension=False), tmp_path)
