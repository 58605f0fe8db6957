"""What the extension says when a slip is put right, taken back or agreed."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from tests.service.extension.test_routes import Followed
from tests.support.calling import call
from tests.support.extension.games import TOO_FAR, too_far
from tests.support.vassal.scenes import drag


@pytest.mark.parametrize("how", ["put right", "agreed"])
def test_an_old_slip_is_said_once_to_be_settled(how):
    table = too_far()
    for side, number, card in ((AP, 3, "AP3"), (CP, 4, "CP3"), (AP, 4, "AP5")):
        with table.step():
            table.card(CARDS[card], "Discard")
            table.chart(side, number, "ops")
    if how == "agreed":
        with table.step():
            table.say("&lt;&lt;player (Allied Powers)&gt;&gt; - Agreed: play stands")
    else:
        drag(table, "GE5", "berlin", "kassel")
    drag(table, "BR1", "london", "calais")
    game = Followed(table)
    assert [line.partition(":")[0] for line in game.lines] == ["Fault", "Settled"]
    assert game.reply["verdict"] == "legal"


def test_an_action_that_is_taken_back_leaves_no_fault_and_no_action():
    table = too_far()
    drag(table, "GE5", "berlin", "metz")
    with table.step():
        table.card(CARDS["CP8"], "hand")
    with table.step():
        table.unchart(CP, 3)
    with table.step():
        table.card(CARDS["CP8"], "Discard")
        table.chart(CP, 3, "sr")
    drag(table, "GE5", "metz", "berlin")
    game = Followed(table)
    assert [line for line in game.lines if line.startswith("Fault")] == [TOO_FAR] and game.reply["verdict"] == "legal"


def test_the_report_tells_an_old_action_as_it_reads_once_it_is_put_right():
    def later_actions(*actions):
        for side, number, card in actions:
            with table.step():
                table.card(CARDS[card], "Discard")
                table.chart(side, number, "ops")

    def first_action():
        return Followed(table).reply["status"]["actions"][0]

    table = too_far()
    later_actions((AP, 3, "AP3"), (CP, 4, "CP3"), (AP, 4, "AP5"))
    drag(table, "GE5", "berlin", "kassel")
    assert "GE5 moves from Metz to Kassel" in first_action()
    table.undo()
    assert "GE5 moves from Metz to Berlin" in first_action()
    drag(table, "GE5", "berlin", "kassel")
    later_actions((CP, 5, "CP4"), (AP, 5, "AP6"), (CP, 6, "CP5"))
    assert "GE5 moves from Metz to Kassel" in first_action()


def test_an_action_that_is_put_right_during_the_next_can_be_copied():
    table = too_far()
    with table.step():
        table.card(CARDS["AP3"], "Discard")
        table.chart(AP, 3, "ops")
    drag(table, "GE5", "berlin", "kassel")
    request = {"bookmark": Followed(table).reply["bookmark"], "about": "action", "player": "Central Powers"}
    assert call("/v1/vassal/text", request)["text"].endswith("Kassel")
