"""The shared sentences are made from a reply's fields, whatever its messages say."""

import pytest

from service.cli.owed import print_now
from service.wording.choices import worded_needs
from service.wording.debts import worded_now
from service.wording.findings import verdict_text
from service.wording.note import note_on
from service.wording.odds import chances_line, odds_words
from service.wording.report import worded

FAULT = {"rule": "11.1.5", "code": "move-too-far", "message": "GE2 moves too far (11.1.5).", "file": 0, "step": 4}


def test_the_note_quotes_a_finding_whole_but_for_its_advice():
    gap = {"code": "not-judged", "message": "St. Amand is a jumble. Begin again.", "file": 0, "step": 2}
    brief = note_on({"violations": [], "unjudged": [gap | {"brief": "St. Amand is a jumble."}]}, {0: "a.vlog"})
    assert "- a.vlog, step 2: St. Amand is a jumble.\n" in brief
    assert gap["message"] in note_on({"violations": [], "unjudged": [gap]}, {})


@pytest.mark.parametrize(
    ("mark", "first_file", "is_told"),
    [({}, 0, True), ({}, 1, False), ({"new": True}, 1, True), ({"new": False}, 0, False)],
)
def test_a_finding_is_news_by_its_mark_or_else_by_its_file(mark, first_file, is_told):
    note = note_on({"violations": [FAULT | mark]}, {}, first_file)
    assert (FAULT["message"] in note, "nothing new" in note) == (is_told, not is_told)


def test_a_debt_is_printed_under_the_fire_at_its_target(monkeypatch):
    said = []
    monkeypatch.setattr("service.cli.owed.say", lambda text, *_, **__: said.append(text))
    fire = [{"target": "sedan", "text": "Fire one."}, {"target": "nancy", "text": "Fire two."}]
    choices = [[{"unit": "FR1"}], [{"unit": "(FR2)", "replacement": "FRc"}]]
    owed = {"side": "ap", "message": "Losses, far from Sedan.", "target": "nancy", "choices": choices}
    print_now(worded_now({"side": "ap", "owed": [owed], "fire": fire}))
    assert said == [
        "The fire at Nancy:",
        "Fire two.",
        "- Owed by the Allies: Losses, far from Sedan.",
        "1. Flip FR1",
        "2. Eliminate (FR2) and bring in FRc",
        "To mail next: the Allies.",
    ]


@pytest.mark.parametrize(
    ("field", "options", "labels"),
    [
        ("flank", [None, {"pin": "liege"}], ["No flank attempt", "Pin from Liege"]),
        ("flank.roll", [1, 2], ["1", "2"]),
        ("cards.attacker", [[], ["CP3"]], ["No card", "Von Francois"]),
        ("losses.attacker", [[], [{"unit": "GE1", "space": "liege"}]], ["No loss", "Flip GE1 in Liege"]),
        ("hold", [None, True, {"unit": "FRc"}], ["Retreat", "Stand fast", "Stand fast, and flip FRc"]),
        ("retreat", [[{"units": ["FRc"], "path": [], "eliminated": True}]], ["FRc, eliminated"]),
        ("advance", [[{"units": ["GE1"], "from": "liege", "path": ["sedan"]}]], ["GE1 from Liege to Sedan"]),
        ("accepted", [True, False], ["Yes", "No"]),
    ],
)
def test_each_option_has_a_label(field, options, labels):
    assert worded_needs({"order": 0, "side": "cp", "field": field, "options": options})["labels"] == labels


def test_the_tables_and_the_chat_line_give_the_same_odds():
    outcomes = [
        {"attacker_loss": 1, "defender_loss": 3, "p": 0.75},
        {"attacker_loss": 3, "defender_loss": 3, "p": 0.25},
    ]
    never = dict.fromkeys(("defender_wins", "retreat", "defender_eliminated", "fort_destroyed", "advance"), 0.0)
    way = {"pin": None, "outcomes": outcomes, "attacker_wins": 0.75, "tie": 0.25, "flank_succeeds": None, **never}
    words = odds_words({"without_flank": way, "with_flank": None, "no_flank": [], "fire": []})
    assert words["headline"] == "Attacker wins 75.0%"
    assert words["chances"]["rows"][-2:] == [["Mean loss: defender", "3.0"], ["Mean loss: attacker", "1.5"]]
    assert dict(words["losses"]["rows"]) == {
        "Defender takes 3": "100.0%",
        "Attacker takes 1": "75.0%",
        "Attacker takes 3": "25.0%",
    }
    line = "attacker wins 75.0%, tie 25.0%; mean loss 3.0 for the defender and 1.5 for the attacker"
    assert chances_line(way) == line


def test_doubts_and_corrections_stand_beside_the_verdict_and_doubts_are_in_the_note():
    held_back = {"rule": "12.1.1", "code": "units-held-back", "message": "GE2 took no part.", "doubt": True}
    untidy = {"rule": "12.4.7", "code": "wrong-box", "message": "GE3 lies in the wrong box."}
    clean = {"verdict": "legal", "violations": [], "unjudged": [], "warnings": [untidy]}
    doubtful = clean | {"warnings": [held_back, untidy, held_back], "corrections": [{"what": "vp", "message": "VP."}]}
    assert verdict_text(clean) == "Verdict: no rule is broken." and "caveats" not in worded(clean, {})
    assert verdict_text(doubtful) == "Verdict: no rule is certainly broken. 2 doubts, 1 marker to correct."
    reply = worded(doubtful, {})
    assert reply["caveats"] == "2 doubts, 1 marker to correct."
    assert "GE2 took no part." in reply["note"] and "GE3" not in reply["note"]
