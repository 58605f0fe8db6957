"""Actions that are taken back by hand in VASSAL, and the chat line that lets play stand."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from importers.vassal.module.chat import agreements, gist
from importers.vassal.module.scene import LoggedStep
from tests.support.vassal.scenes import audited, codes, drag, table_of


def play(table, side, card, use, pile="Discard"):
    with table.step():
        table.card(CARDS[card], pile)
        table.chart(side, 3, use)


def card_back(table, card):
    with table.step():
        table.card(CARDS[card], "hand")


def marker_back(table, side, number=3):
    with table.step():
        table.unchart(side, number)


def summaries(reply):
    return [action["summary"] for action in reply["actions"]]


@pytest.mark.parametrize("use", ["sr", "ops"])
@pytest.mark.parametrize("marker_goes_back", [True, False])
def test_an_action_that_is_taken_back_never_happened(use, marker_goes_back):
    table = table_of()
    play(table, CP, "CP3", use)
    drag(table, "GE1", "liege", "aachen")
    first = table.file()
    table.begin_log()
    card_back(table, "CP3")
    drag(table, "GE1", "aachen", "liege")
    if marker_goes_back:
        marker_back(table, CP)
    play(table, CP, "CP12", "sr")
    drag(table, "GE6", "strasbourg", "berlin")
    reply = audited(first, table)
    assert reply["verdict"] == "legal" and ["(CP12)" in one for one in summaries(reply)] == [True]


def test_a_card_that_is_put_back_is_played_a_round_later():
    table = table_of()
    play(table, CP, "CP12", "event", "Removed")
    card_back(table, "CP12")
    marker_back(table, CP)
    play(table, CP, "CP3", "ops")
    play(table, AP, "AP3", "ops")
    with table.step():
        table.card(CARDS["CP12"], "Discard")
        table.chart(CP, 4, "ops")
    reply = audited(table)
    assert (reply["verdict"], len(reply["actions"])) == ("legal", 3)


@pytest.mark.parametrize("what_stays", ["a die", "a unit"])
def test_an_action_is_not_taken_back_after_a_die_or_in_part(what_stays):
    table = table_of()
    play(table, CP, "CP3", "ops")
    if what_stays == "a die":
        table.die(CP, 1)
    else:
        drag(table, "GE1", "liege", "aachen")
    card_back(table, "CP3")
    marker_back(table, CP)
    assert "(CP3)" in summaries(audited(table))[0]


def test_an_activation_of_the_wrong_side_is_taken_back():
    table = table_of()
    play(table, CP, "CP3", "ops")
    with table.step():
        table.chart(AP, 3, "ops")
        table.activate(SPACES["cambrai"], "attack")
    with table.step():
        table.clear("activation")
    marker_back(table, AP)
    with table.step():
        table.chart(CP, 4, "ops")
        table.activate(SPACES["liege"], "move")
    drag(table, "GE1", "liege", "aachen")
    reply = audited(table)
    assert reply["verdict"] == "legal" and ["GE1 moves" in one for one in summaries(reply)] == [True]


@pytest.mark.parametrize(("writer", "doubt"), [("Allied Powers", None), ("Central Powers", True)])
def test_the_chat_line_settles_the_slip_of_the_log_before(writer, doubt):
    table = table_of()
    play(table, CP, "CP3", "ops")
    drag(table, "GE1", "liege", "berlin")
    first = table.file()
    table.begin_log()
    with table.step():
        table.say(f"&lt;&lt;player ({writer})&gt;&gt; - Agreed: play stands.")
    play(table, AP, "AP3", "ops")
    reply = audited(first, table)
    (warning,) = (one for one in reply["warnings"] if one["code"] == "agreed")
    assert (reply["verdict"], codes(reply["violations"]), warning.get("doubt")) == ("legal", [], doubt)
    assert warning["settles"] == {"file": 0, "step": 2} and warning["message"].startswith(f"The {writer[:4]}")


@pytest.mark.parametrize(
    ("line", "sides"),
    [
        ("<<player (Allied Powers)>> - agreed, play stands", [AP]),
        ("<<player (Solitaire)>> - Agreed: play stands", [None]),
        ("<<player (Central Powers)>> - Agreed: play stands?", []),
        ("<<player (Central Powers)>> - Please type Agreed: play stands", []),
    ],
)
def test_the_extension_keeps_an_agreement_and_its_side_but_no_name(line, sides):
    for text in (line, gist(line)):
        assert [one.side for one in agreements(LoggedStep(1, chat=(text,)))] == sides
    assert "player" not in gist(line)
