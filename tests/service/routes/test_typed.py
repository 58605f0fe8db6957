"""A text file of typed orders is judged as a record, and what was not judged is never `legal`."""

import json
import re

import pytest

from engine.game import apply
from engine.model import orders as o
from importers.json import dump_position, load_orders, load_position
from importers.text import write_order
from importers.text.nearest import looks_like_an_order
from tests.support.calling import RECORD, ROOT, call, sample, upload
from tests.support.selfplay import Game

MOVES = sample("moves.txt").decode()
OPENING = "Scenario: campaign\nMandates 4 6\n"
OPS = OPENING + "Sud Army for OPS\n"
GUNS = OPENING + "Guns of August event\n"
SEDAN = "Attack: Sedan from Liege with 1,2\n"


def judged(text, **fields):
    return upload("/v1/validate", file=text.encode(), **fields)


def test_the_sample_is_the_sample_record():
    reply = judged(MOVES)
    assert (reply["verdict"], reply["position"]) == ("legal", call("/v1/apply", RECORD)["position"])
    assert call("/v1/apply", {"position": reply["start"], "orders": reply["orders"]})["position"] == reply["position"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_quoted_mail_from_windows_reads_the_same(encoding):
    mail = "".join(f"> {line}\r\n" for line in MOVES.replace("Reserve-", "Reserve\u2013").splitlines())
    assert call("/v1/validate", mail.encode(encoding)) == judged(MOVES)


@pytest.mark.parametrize(
    ("text", "verdict", "line", "words"),
    [
        (OPS + "GE1 Aachen-Berlin", "illegal", 4, "11.1.5"),
        (OPS + "GE1 to Essen\nGE4 to Koblenz\nGE7 to Stuttgart\nGE8 to Konigsberg", "illegal", 7, "OPS"),
        (OPS + "GE1 Aachen-Essen\nGE1 Essen-Kassel\nGE1 Kassel-Erfurt\nGE1 Erfurt-Leipzig", "illegal", 7, "11.1.5"),
        (OPS + "GE1 to Essen\nGE4 to Koblenz\nGE1 to Kassel", "illegal", 6, "Essen"),
        (GUNS + SEDAN + "dice 1 2\nlosses GE1\nlosses FR5 FR5", "illegal", 4, "12.4"),
        (OPS + "GE1 Aachen-Esen\nEnd", "unverified", 4, "Did you mean 'GE1 Aachen-Essen'?"),
        (OPS + "activate Metz", "unverified", 4, "could mean"),
        (OPS + "FR5 to Cambrai", "unverified", 4, "which card"),
        (OPS + "Scenario: historical", "unverified", 4, "not understood"),
        (OPENING + "AP: 1 op", "unverified", 3, "missing"),
        ("Scenario: campaign\nSud Army for OPS", "unverified", 2, "rolls before it are missing"),
        (GUNS + SEDAN + "Pleve for OPS", "unverified", 5, "not finished"),
    ],
)
def test_a_finding_gives_its_line(text, verdict, line, words):
    reply = judged(text)
    (finding,) = reply["violations"] + reply["unjudged"]
    assert (reply["verdict"], finding["line"]) == (verdict, line)
    assert words in finding["message"]


def test_the_lines_after_a_fault_are_said_to_be_unjudged():
    reply = judged(OPS + "GE1 Aachen-Berlin\n\nEnd")
    assert [gap["line"] for gap in reply["unjudged"]] == [6]


@pytest.mark.parametrize(
    ("text", "units"),
    [
        (OPS + "GE2 GE3 Koblenz-Frankfurt\nGE3 to Kassel", {"frankfurt": ["GE2"], "kassel": ["GE3"]}),
        (OPS + "GE1 to Essen\nactivate Metz for attack", {"essen": ["GE1"]}),
        (
            GUNS + "GE1,GE2 Liege-Sedan\nGE3 Koblenz-Sedan\ndice 1 2; losses FR5; retreat FR5 Cambrai-Amiens\nEnd",
            {"amiens": ["(FR5)"]},
        ),
    ],
)
def test_what_players_leave_unsaid_is_understood(text, units):
    reply = judged(text)
    assert reply["verdict"] == "legal", reply["violations"] + reply["unjudged"]
    assert {space: reply["position"]["units"][space] for space in units} == units


def test_a_file_may_stop_for_the_other_sides_choice():
    reply = judged(GUNS + SEDAN + "dice 6 1")
    assert (reply["verdict"], reply["needs"]["side"], reply["unchecked"][0]["line"]) == ("legal", "ap", 4)


def test_the_start_may_be_a_file_which_the_service_never_opens_by_name():
    text = "Start: position.json\nSud Army for OPS\nGE1 Liege-Sedan\n"
    assert judged(text, before=sample("position.json"))["verdict"] == "legal"
    assert "send that file" in call("/v1/validate", text.encode(), status=422)["detail"]
    assert "Scenario: historical" in call("/v1/validate", b"Sud Army for OPS", status=422)["detail"]


def test_other_routes_answer_for_the_last_line_that_was_read():
    reply = call("/v1/import", (OPS + "GE1 to Essen\nGE1 to Nowhere").encode())
    assert reply["position"]["units"]["essen"] == ["GE1"]
    assert "not judged" in json.dumps(reply["warnings"])


def posted(start, orders):
    """Writes a game as players post it: with no word of where an action ends."""
    whole = apply(load_position(start), load_orders(orders))
    return [write_order(order) for order in whole.orders if not isinstance(order, o.End)], whole.position


@pytest.mark.slow
def test_a_whole_game_with_no_end_typed_reaches_the_same_position():
    game = Game("introductory", seed=3, checked=False).play()
    lines, last = posted(game.start, game.orders)
    ending = ["End"] * isinstance(load_orders(game.orders)[-1], o.End)
    reply = judged("\n".join(lines + ending), position=json.dumps(game.start))
    assert (reply["verdict"], reply["position"]) == ("legal", dump_position(last))


def test_the_manual_shows_the_sample_and_only_orders_that_are_understood():
    page = (ROOT / "docs" / "typed-orders.md").read_text(encoding="utf-8")
    tables = [line for line in page.partition("## A file")[0].splitlines() if line.startswith("|")]
    shown = re.findall("`(.*?)`", "".join(tables))
    assert MOVES in page and len(shown) > 40
    assert [line for line in shown if not looks_like_an_order(line)] == []
