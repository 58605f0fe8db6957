"""An agreement is kept with its game, covers only the play so far, and is listed in every report."""

import json
from pathlib import Path

import pytest

from engine.facts.sides import AP, CP
from service.desktop.local import LocalGame
from service.games import keeping
from service.games.sources import digest_of
from tests.service.cli.test_cli import pog
from tests.service.games.mails import (
    MOVES,
    NAMES,
    dated,
    hosted,
    logs_of,
    new_table,
    play,
    post_game,
    reply_of,
    resent,
    write,
)
from tests.support.vassal.scenes import codes, drag


def test_the_command_agrees_and_withdraws(game):
    assert "No agreement is kept" in pog("agree", "--withdraw", game, status=2)
    assert "Play stands as far as a.vlog" in pog("agree", game)
    reply = reply_of(game, status=0)
    assert not any(action["violations"] for action in reply["actions"]) and "slip" not in reply["note"]
    assert "apart from what is settled" in reply["note"] and "(FR6)" in reply["note"]
    assert all("Agreed" in pog("check", game) for _ in range(2))
    pog("agree", "--withdraw", game)
    assert "agreed" not in codes(reply_of(game, status=1)["warnings"])


def test_a_later_slip_is_not_covered(tmp_path):
    logs = dict(zip(NAMES, logs_of((*MOVES[:2], (CP, 2, "CP4", "GE1", "essen", "vienna"))), strict=False))
    later = {"c.vlog": logs.pop("c.vlog")}
    pog("agree", write(tmp_path, logs))
    reply = reply_of(write(tmp_path, later), status=1)
    assert [one["file"] for one in reply["violations"]] == [2] and "agreed" in codes(reply["warnings"])


def test_an_agreement_lapses_when_its_log_is_sent_again(tmp_path, logs):
    pog("agree", write(tmp_path, {name: logs[name] for name in NAMES[:2]}))
    reply = reply_of(write(tmp_path, {"again.vlog": resent("marseilles")}), status=1)
    assert {"agreed", "agreement-lapsed"} & {*codes(reply["warnings"])} == {"agreement-lapsed"}


def test_a_stored_agreement_still_holds(game, logs):
    stored = (Path(__file__).parents[2] / "formats" / "1" / "kept-game-agreed.json").read_text()
    stored = stored.replace(json.loads(stored)["logs"][0], digest_of(logs["b.vlog"]))
    write(keeping.folder(), {"one.json": stored.encode()})
    assert "agreed" in codes(reply_of(game, status=0)["warnings"])


def test_the_hosted_page_gives_the_report_of_the_command(game, logs):
    first = hosted(None, logs)
    assert post_game(first["kept"], withdraw="true").status_code == 422
    agreed = hosted(hosted(first["kept"], agree="true")["kept"])
    pog("agree", game)
    assert agreed["agreements"] == ["a.vlog"]
    assert agreed["report"] | {"note": ""} == reply_of(game, status=0) | {"note": ""}
    assert hosted(agreed["kept"], withdraw="true")["report"]["verdict"] == "illegal"


@pytest.mark.slow
def test_the_local_page_shares_its_agreement_with_the_command(game):
    local = LocalGame([str(game)])
    local.look()
    local.agree(True)
    local.look()
    assert (local.news["agreements"], local.news["report"]["verdict"]) == (["a.vlog"], "legal")
    assert reply_of(game, status=0)["valid"]


def test_a_report_drops_the_slip_that_a_later_log_puts_right(tmp_path):
    moves = (*MOVES[:3], (AP, 2, "AP3", "(FR6)", "avignon", None), (CP, 3, "CP5", "(FR6)", "kassel", None))
    logs = {f"{number}.vlog": log for number, log in enumerate(logs_of(moves))}
    assert reply_of(write(tmp_path, logs))["violations"]
    table = table_after(moves)
    drag(table, "(FR6)", "avignon", "melun")
    reply = reply_of(write(tmp_path, {"5.vlog": dated(table.file(), 9)}), status=0)
    assert not reply["violations"] and codes(reply["warnings"]).count("put-right") == 1


def table_after(moves):
    table = new_table()
    for move in moves:
        play(table, *move)
        table.begin_log()
    return table
