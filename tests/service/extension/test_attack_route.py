"""What the attack's window shows, with every gesture made by hand."""

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from tests.support.calling import call
from tests.support.extension.frames import looks_of
from tests.support.extension.games import with_card
from tests.support.vassal.scenes import audited, drag

UNITS_AT = {"sedan": ["GE3", "GE4"], "brussels": ["GE1"], "cambrai": ["FR5", "FR6"], "london": ["BR1"]}
LINE = "Attack: Cambrai from Sedan with GE3 GE4, from Brussels with GE1"


class Game:
    """Germany has played a card, and may attack Cambrai from two spaces."""

    def __init__(self, line=None, player="Central Powers", cards=True):
        control = {"liege": "cp", "sedan": "cp", "brussels": "cp"}
        forts = {"liege": "destroyed"}
        self.table = with_card(units=UNITS_AT, control=control, forts=forts, cards=cards)
        self.player, self.memo, self.sent = player, "", 0
        self.bookmark = call("/v1/vassal/table", {"table": looks_of(self.table.file())[0]})["bookmark"]
        if line:
            self.type(line)

    def type(self, line):
        with self.table.step():
            self.table.say(f"&lt;&lt;player (Central Powers)&gt;&gt; - {line}")

    def roll(self, *dice):
        for side, roll in dice:
            self.table.die(side, roll)

    def flip(self, name, space):
        with self.table.step():
            self.table.put(self.table.find(UNITS[name], SPACES[space]), SPACES[space], UNITS[name].reduced)

    def send(self, mailed=False):
        if steps := looks_of(self.table.file(), mailed=mailed)[1][self.sent :]:
            self.bookmark = call("/v1/vassal/table", {"bookmark": self.bookmark, "steps": steps})["bookmark"]
            self.sent += len(steps)

    def ask(self, choice=None, **more):
        self.send()
        request = {"bookmark": self.bookmark, "memo": self.memo, "player": self.player, "choice": choice}
        reply = call("/v1/vassal/attack", request | more)
        self.memo = reply["memo"]
        assert choice or not reply["acts"]
        return reply | {"ids": [button["id"] for button in reply["buttons"]]}

    def faults(self):
        return [one["rule"] for one in audited(self.table)["violations"]]


def said(reply):
    return [act["text"] for act in reply["acts"] if act["do"] == "say"]


def planned(game):
    pieces = [game.table.find(UNITS[name], SPACES[at]) for at in ("sedan", "brussels") for name in UNITS_AT[at]]
    assert game.ask(pieces=pieces)["ids"] == ["target cambrai", "cancel"]
    return game.ask("target cambrai")


def test_the_plan_shows_each_unit_and_the_odds_and_declares_the_flank_attempt():
    game = Game()
    plan = planned(game)
    assert plan["rows"][1] == ["Units", "GE3:\xa05, GE4:\xa05, GE1:\xa05", "FR5:\xa03, FR6:\xa03"] and not plan["acts"]
    assert ["Column", "15, Army Table", "6-8, Army Table"] in plan["rows"]
    assert "Flank succeeds" in [row[0] for row in plan["rows"]]
    assert said(game.ask("declare sedan")) == [f"{LINE}, flank attempt pinning from Sedan"]


def test_an_attack_that_the_rules_refuse_cannot_be_declared():
    game = Game()
    game.ask(pieces=[drag(game.table, "GE1", "brussels", "sedan")])
    plan = game.ask("target cambrai")
    assert not [name for name in plan["ids"] if name.startswith("declare")] and "Sedan" in plan["prompt"]
    assert game.ask("declare")["acts"] == []


def test_a_declared_flank_attempt_binds_and_so_does_its_lack():
    for flank, dice, faults in [
        ("flank attempt pinning from Sedan", [(CP, 6)], False),
        ("flank attempt pinning from Sedan", [(CP, 2), (AP, 1)], True),
        ("no flank attempt", [(CP, 2), (AP, 1)], False),
        ("no flank attempt", [(CP, 6), (CP, 2), (AP, 1)], True),
    ]:
        game = Game(f"{LINE}, {flank}")
        game.roll(*dice)
        if dice[1:]:  # a roll of 2 takes one step from the French, and a roll of 6 takes two
            game.flip("FR5", "cambrai")
            drag(game.table, "(FR5)", "cambrai", "amiens", "rouen")
            drag(game.table, "FR6", "cambrai", "amiens", "rouen")
        assert bool(game.faults()) == faults, (flank, dice)


def test_the_attacker_takes_his_losses_before_he_mails_and_never_chooses_for_the_defender_unasked():
    game = Game(f"{LINE}, no flank attempt")
    game.roll((CP, 1), (AP, 6))
    assert "losses.attacker lose:GE1:brussels" in game.ask()["ids"]
    assert game.ask("losses.defender lose:FR5:cambrai")["acts"] == []
    game.flip("GE1", "brussels")
    waiting = game.ask()
    assert waiting["ids"] == ["choose ap", "close"] and "mail it now" in waiting["prompt"]
    assert "losses.defender lose:FR5:cambrai" in game.ask("choose ap")["ids"]
    game.table.undo()
    assert "losses.attacker lose:GE1:brussels" in game.ask(memo="")["ids"]


def test_a_mail_stands_for_no_more_cards_when_nothing_is_remembered():
    game = Game(f"{LINE}, no flank attempt", player="Allied Powers")
    game.send(mailed=True)
    assert "cards.defender pass" in game.ask()["ids"]
    game.type("No card.")
    game.send(mailed=True)
    assert game.ask(memo="", player="Central Powers")["ids"] == ["roll cp", "close"]


def test_no_card_of_the_opponents_hand_is_tried_or_played_by_a_word():
    game = Game(f"{LINE}, no flank attempt")
    game.send(mailed=True)
    assert game.ask("choose ap")["ids"] == ["cards.defender pass", "close"]
    game.type(f"Combat card: AP6 {CARDS['AP6'].name}")
    assert game.ask()["text"] == []


def test_a_card_that_is_kept_elsewhere_is_played_by_a_line():
    game = Game(f"{LINE}, no flank attempt", player="Allied Powers", cards=False)
    game.send(mailed=True)
    [line] = said(game.ask("cards.defender card:AP6"))
    game.type(line)
    assert line == "Combat card: AP6 Withdrawal" and "Withdrawal" in game.ask()["text"][0]


def test_results_with_dice_that_are_kept_elsewhere_are_taken_up():
    game = Game(f"{LINE}, no flank attempt")
    game.flip("FR5", "cambrai")
    for unit in ("(FR5)", "FR6"):
        drag(game.table, unit, "cambrai", "amiens", "rouen")
    unsure = game.ask()
    assert unsure["ids"] == ["close"] and "by hand" in unsure["prompt"]
    game.flip("GE3", "sedan")
    assert "advance advance:GE1:brussels:cambrai" in game.ask()["ids"]


def test_a_closed_window_stays_closed_until_attack_is_chosen():
    game = Game(f"{LINE}, no flank attempt")
    assert game.ask()["title"] and not game.ask("close")["title"]
    game.roll((CP, 1))
    assert not game.ask()["title"] and game.ask(pieces=[])["ids"] == ["roll ap", "close"]


def test_the_attacker_is_asked_to_advance_after_a_mail_but_the_defender_does_not_wait_for_that():
    game = Game(f"{LINE}, no flank attempt")
    game.roll((CP, 2), (AP, 1))
    game.flip("FR5", "cambrai")
    game.flip("GE3", "sedan")
    for unit in ("(FR5)", "FR6"):
        drag(game.table, unit, "cambrai", "amiens", "rouen")
    game.send(mailed=True)
    assert "advance pass" in game.ask()["ids"]
    assert not game.ask(memo="", player="Allied Powers")["title"]


def test_a_space_that_has_been_attacked_cannot_be_declared_again():
    game = Game(f"{LINE}, no flank attempt")
    game.roll((CP, 2), (AP, 6))
    game.flip("FR5", "cambrai")
    game.flip("GE3", "sedan")
    game.ask(pieces=[game.table.find(UNITS["GE4"], SPACES["sedan"])])
    plan = game.ask("target cambrai")
    assert "(12.1.6)" in plan["prompt"] and not [name for name in plan["ids"] if name.startswith("declare")]
