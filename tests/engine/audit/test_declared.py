"""A declared attack binds: those units attack that space, the next dice are for it, and each side's die is its own."""

import pytest

from importers.vassal.module.chat import gist
from tests.support.calling import call
from tests.support.front import DONE, FRONT, card, codes, dice, drag, flip, follow, owed
from tests.support.vassal.scenes import audited, played

PLAY = card("CP12")
NEXT = [card("AP3"), drag("FRc", "dijon", "lyon"), DONE]
ONE_STEP = [flip("FR5", "amiens"), drag("(FR5)", "amiens", "le-havre")]
TWO_SPACES = FRONT | {"units": {"cambrai": ["GE2"], "calais": ["GE3"], "amiens": ["FR5"], "dijon": ["FRc"]}}


def attack(target="amiens", **attackers):
    return {"do": "attack", "target": target, "from": {at: units.split() for at, units in attackers.items()}}


BOTH, ONE = attack(cambrai="GE2 GE3"), attack(cambrai="GE2")


def test_now_says_which_die_is_next_and_then_what_is_owed():
    assert owed(follow(PLAY, BOTH)) == [("roll", "cp")]
    assert ("roll", "ap") in owed(follow(PLAY, BOTH, *dice(cp=6)))
    assert owed(follow(PLAY, BOTH, *dice(cp=3, ap=1)))[0] == ("losses", "ap")


def test_units_that_are_declared_do_not_hold_back():
    rolled = dice(cp=4, ap=1)
    assert follow(PLAY, *rolled, *ONE_STEP, DONE)["verdict"] == "legal"
    reply = follow(PLAY, ONE, *rolled, *ONE_STEP, DONE)
    assert (reply["verdict"], reply["warnings"]) == ("legal", [])
    assert follow(PLAY, BOTH, *dice(cp=6, ap=1), ONE_STEP[0])["verdict"] == "legal"
    for later in ([], [DONE], [DONE, *NEXT]):
        assert codes(follow(PLAY, BOTH, *dice(cp=6, ap=1), *ONE_STEP, *later)) == ["losses-too-low"]


def test_the_attackers_take_their_losses_before_they_advance():
    fought = [PLAY, BOTH, *dice(cp=6, ap=6), flip("FR5", "amiens"), drag("(FR5)", "amiens", "eliminated")]
    fought += [drag("FRc", "reserve", "amiens"), flip("FRc", "amiens"), drag("(FRc)", "amiens", "le-havre")]
    assert ("losses", "cp") in owed(follow(*fought))
    assert codes(follow(*fought, drag("GE2", "cambrai", "amiens"))) == ["losses-too-low"]
    assert follow(*fought, flip("GE3", "cambrai"), drag("GE2", "cambrai", "amiens"), DONE)["verdict"] == "legal"


def test_each_side_has_its_own_die():
    swapped = dice(cp=1, ap=4)
    assert follow(PLAY, ONE, *dice(ap=1, cp=4), *ONE_STEP, DONE)["verdict"] == "legal"
    assert follow(PLAY, ONE, *swapped, *ONE_STEP, DONE)["verdict"] == "illegal"


def test_the_next_dice_count_and_not_a_second_throw():
    assert follow(PLAY, ONE, *dice(cp=1, ap=1), *dice(cp=4, ap=1), *ONE_STEP, DONE)["verdict"] == "illegal"


def test_a_unit_that_was_not_declared_does_not_advance():
    fought = [PLAY, ONE, *dice(cp=4, ap=1), *ONE_STEP]
    assert follow(*fought, drag("GE2", "cambrai", "amiens"), DONE)["verdict"] == "legal"
    [fault] = follow(*fought, drag("GE3", "cambrai", "amiens"), DONE)["violations"]
    assert (fault["rule"], fault["units"]) == ("12.7.1", ["GE3"])


def test_a_declaration_may_be_corrected_or_repeated_before_the_dice():
    for declared in ([BOTH, ONE], [ONE, ONE], [ONE, BOTH, ONE]):
        assert follow(PLAY, *declared, *dice(cp=4, ap=1), *ONE_STEP, DONE)["verdict"] == "legal"


def test_dice_may_be_kept_elsewhere():
    assert follow(PLAY, ONE, *ONE_STEP, DONE, *NEXT)["verdict"] == "legal"
    assert follow(PLAY, BOTH, DONE, *NEXT)["verdict"] == "illegal"


@pytest.mark.parametrize("rolls", [[("cp", 6), ("cp", 1), ("ap", 1)], [("cp", 1), ("ap", 1), ("cp", 1)]])
def test_a_flank_attempt_has_its_die(rolls):
    rolled = [die for side, roll in rolls for die in dice(**{side: roll})]
    reply = follow(PLAY, attack(cambrai="GE2", calais="GE3"), *rolled, *ONE_STEP, DONE, position=TWO_SPACES)
    assert (reply["verdict"], reply["warnings"], reply["orders"][-2]["flank"]["roll"]) == ("legal", [], rolls[0][1])


@pytest.mark.parametrize(
    ("gestures", "code"),
    [
        ([PLAY, attack("dijon", cambrai="GE2")], "not-adjacent"),
        ([PLAY, attack("sedan", cambrai="GE2")], "nothing-to-attack"),
        ([PLAY, attack(cambrai="GE1")], "unit-not-there"),
        ([card("CP12", "rp"), ONE], "too-few-ops"),
        ([PLAY, ONE, *dice(cp=1, ap=1), attack(cambrai="GE3")], "space-attacked-twice"),
    ],
)
def test_an_illegal_declaration_is_a_violation_at_once(gestures, code):
    [fault] = follow(*gestures)["violations"]
    assert (fault["code"], fault["step"]) == (code, len(gestures))


def test_a_bookmark_keeps_the_declaration():
    bookmark = follow(PLAY, BOTH)["bookmark"]
    reply = call("/v1/follow", {"bookmark": bookmark, "gestures": [*dice(cp=6, ap=1), *ONE_STEP]})
    assert codes(reply) == ["losses-too-low"]


@pytest.mark.parametrize(
    ("line", "verdict", "due"),
    [
        ("Attack: Amiens from Cambrai with GE2 GE3", "legal", [("roll", "cp")]),
        ("Attack: Dijon from Cambrai with GE2", "illegal", []),
        ("Attack: Amiens from Cambrai with GE1", "illegal", []),
        ("Should I attack Dijon from Cambrai with GE2?", "legal", []),
    ],
)
def test_a_line_of_the_chat_declares(line, verdict, due):
    table = played([{"do": "play", "card": "CP12", "as": "ops"}], **FRONT)
    with table.step():
        table.say(f"&lt;Max&gt; - {line}")
    reply = audited(table)
    assert (reply["verdict"], owed(reply)) == (verdict, due)


def test_the_defender_may_roll_after_the_attacker_is_done():
    begun = [PLAY, ONE, *dice(cp=4), DONE]
    assert ("roll", "ap") in owed(follow(*begun))
    reply = follow(*begun, *dice(ap=1), *ONE_STEP, DONE, *NEXT)
    assert (reply["verdict"], reply["warnings"]) == ("legal", [])


def test_a_live_reading_keeps_a_declaration_and_no_other_chat():
    line = "Attack: Amiens from Cambrai with GE2"
    assert gist(f"&lt;Max&gt; - {line}") == gist(line) == line
    assert gist(f"&lt;Max&gt; - {line}, and my password is secret") == "Amiens, Cambrai"


def test_a_step_that_withdrawal_gives_back_is_not_owed():
    fought = [PLAY, BOTH, card("AP6", "combat"), *dice(cp=6, ap=1), drag("FR5", "amiens", "eliminated")]
    assert ("losses", "ap") in owed(follow(*fought[:-1]))
    assert owed(follow(*fought, drag("FRc", "reserve", "amiens"))) == [("retreat", "ap")]
