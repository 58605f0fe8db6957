"""The status line, the report behind it, the texts to paste, and what is said as it arises."""

from dataclasses import replace

import pytest

from engine.audit.files import Following
from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from importers.json.vassal_session import dump_session, load_session
from importers.text import write_order
from importers.vassal.checking import audit_files
from tests.service.extension.test_routes import Followed, marked
from tests.support.calling import call
from tests.support.extension.frames import looks_of
from tests.support.extension.games import TOO_FAR, too_far, with_card
from tests.support.vassal.samples import ORDERS
from tests.support.vassal.scenes import drag, played, table_of


def play_card(table, side, number, card):
    with table.step():
        table.card(CARDS[card], "Discard")
        table.chart(side, number, "ops")


def text_of(game, about, **more):
    return call("/v1/vassal/text", {"bookmark": game.reply["bookmark"], "about": about, **more})


def test_the_line_says_whose_go_it_is_and_the_points_left():
    game = Followed(with_card(activated=["metz"]))
    before, after = (game.statuses[at]["moment"].split("  \u00b7  ")[1:] for at in (0, -1))
    assert before == ["Round 3", "The Central Powers to act"]
    assert after == ["Round 3", "The Central Powers are acting", f"{CARDS['CP8'].ops - 1} OPS left"]
    assert [game.reply["status"][key] for key in ("kind", "verdict", "agreement")] == ["clear", "No fault", ""]


def test_an_old_fault_stays_in_the_line_and_the_note_when_its_ring_has_gone():
    table = too_far()
    for action in ((AP, 3, "AP3"), (CP, 4, "CP3"), (AP, 4, "AP5")):
        play_card(table, *action)
    game = Followed(table)
    status = game.reply["status"]
    assert (status["kind"], status["slips"], len(status["actions"])) == ("fault", [TOO_FAR], 4)
    assert "Metz to Berlin takes 5" in status["note"] and not marked(game.reply, "fault")
    table.begin_log()
    game.send(table=looks_of(table.file())[0])
    status = game.reply["status"]
    assert (status["slips"], status["actions"]) == ([TOO_FAR], []) and "nothing new" in status["note"]


def test_a_slip_is_told_although_one_just_like_it_stands():
    table = table_of()
    for side, number, card in ((CP, 3, "CP8"), (AP, 3, "AP3")):
        play_card(table, side, number, card)
        table.die(side, 4)
        table.undo()
    game = Followed(table)
    assert sum(line.startswith("Doubt: A roll of 4 was undone") for line in game.lines) == 2
    assert game.reply["status"]["verdict"] == "2 doubts"


def test_a_log_is_summed_up_when_its_last_step_is_replayed():
    game = Followed(table_of())
    start, steps = looks_of(too_far().file(), replayed=True, mailed=True)
    fault, action, end = game.send(table=start, steps=steps)
    assert fault == TOO_FAR and action.startswith("In this log:") and "GE5 moves from Metz to Berlin" in action
    assert end.startswith("End of the log: 1 fault standing")


@pytest.mark.slow
def test_correcting_the_side_and_phase_keeps_the_faults():
    game = Followed(too_far())
    for moment, shown in (
        ("cp_5", "Round 5  \u00b7  The Central Powers to act"),
        ("ap_2", "Round 2  \u00b7  The Allies to act"),
        ("end", "End of the turn"),
        ("mandates", "Mandated offensives"),
    ):
        game.send(moment=moment)
        assert game.reply["status"]["moment"].endswith(shown) and game.reply["status"]["slips"] == [TOO_FAR]


@pytest.mark.parametrize("corrected", [False, True])
def test_play_is_judged_by_the_corrected_side(corrected):
    table = with_card()
    play_card(table, CP, 4, "CP3")
    start, (first, second) = looks_of(table.file())
    game = Followed(table_of())
    game.send(table=start, steps=[first], **{"moment": "cp_4"} if corrected else {})
    game.send(steps=[second])
    assert (game.reply["status"]["kind"] == "clear") is corrected


def test_a_debt_cannot_be_corrected_away():
    table = played(ORDERS[:-1])
    start, steps = looks_of(table.file())
    owing = next(at for at, status in enumerate(Followed(table).statuses) if status["owed"])
    game = Followed(table_of())
    game.reply = {}
    game.send(table=start, steps=steps[:owing])
    assert any(line.startswith("Not judged: The side and phase") for line in game.send(moment="ap_3"))
    assert game.reply["verdict"] == "unverified" and game.reply["status"]["kind"] == "unjudged"


def test_an_action_is_copied_as_its_orders():
    table = with_card(activated=["metz"])
    drag(table, "GE5", "metz", "koblenz")
    play_card(table, AP, 3, "AP3")
    game, (own, _) = Followed(table), audit_files([table.file()]).actions
    lines = text_of(game, "action", player="Central Powers")["text"].splitlines()
    assert lines == list(map(write_order, own.orders))[: len(lines)] and lines[-1] == "GE5 Metz-Koblenz"
    assert text_of(game, "action", player="Solitaire")["text"].startswith("Play AP3")
    assert text_of(Followed(too_far()), "action")["text"] == ""


def test_a_card_that_only_stands_in_is_not_copied():
    table = table_of(cards=False)
    with table.step():
        table.chart(CP, 3, "ops")
        table.activate(SPACES["metz"], "move")
    drag(table, "GE5", "metz", "koblenz")
    reply = text_of(Followed(table), "action")
    assert reply["text"] == "Activate Metz for move\nGE5 Metz-Koblenz" and "add it" in reply["lines"][0]["text"]


def test_a_supply_warning_has_only_the_threats_that_the_action_made():
    table = with_card(activated=["berlin"], units={"berlin": ["GE5"], "aachen": ["FR5"]}, control={"aachen": "ap"})
    assert text_of(Followed(table), "supply_warning")["text"] == ""
    drag(table, "GE5", "berlin", "kassel")
    assert "FR5 in Aachen" in text_of(Followed(table), "supply_warning")["text"]


def test_the_next_log_is_judged_although_earlier_faults_stopped_the_search():
    game = Followed(table_of())
    session = load_session(game.reply["bookmark"])
    worn_out = replace(session, following=Following(replace(session.following.state, patience=0)))
    start, steps = looks_of(too_far().file())
    assert game.send(bookmark=dump_session(worn_out), table=start, steps=steps) == [TOO_FAR]
