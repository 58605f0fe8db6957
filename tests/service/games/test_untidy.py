"""Games whose files are sent again, wrapped up, missing, or mixed with those of another game."""

import json
from email.message import EmailMessage

import pytest

from engine.facts.cards import CARDS
from engine.facts.sides import AP, CP
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from tests.service.cli.test_cli import pog
from tests.service.games.mails import MOVES, NAMES, dated, new_table, play, reply_of, resent, write
from tests.support.vassal.scenes import codes, drag, table_of
from tests.support.vassal.writer import zipped


def with_rolls(date, *rolls, steps_before=0):
    table = new_table()
    play(table, *MOVES[0][:-1], None)
    drag(table, "GE1", "aachen", *["essen", "aachen"] * (steps_before // 2), "essen")
    for roll in rolls:
        table.die(CP, roll)
    return dated(table.file(), date)


@pytest.mark.parametrize("end", ["melun", None], ids=["corrected", "shorter"])
def test_a_log_that_is_sent_again_replaces_the_first(tmp_path, logs, end):
    write(tmp_path, {name: logs[name] for name in NAMES[:2]})
    pog("check", tmp_path, status=1)
    write(tmp_path, {"again.vlog": resent(end)})
    assert "again.vlog replaces b.vlog" in pog("check", tmp_path)
    reply = reply_of(tmp_path, status=0)
    assert reply["files"] == ["d.vlog", "again.vlog"] and "die-undone" not in codes(reply["warnings"])


def test_the_older_log_stands_if_play_goes_on_from_it(game):
    pog("check", game, status=1)
    write(game, {"again.vlog": resent("melun")})
    assert "again.vlog is not judged: it goes another way than b.vlog" in pog("check", game, status=1)
    assert reply_of(game)["files"] == NAMES


@pytest.mark.parametrize("steps_before", [0, pytest.param(510, marks=pytest.mark.slow)])
def test_a_log_that_is_sent_again_with_another_die_is_no_copy_and_gets_a_warning(tmp_path, steps_before):
    pog("check", write(tmp_path, {"1.vlog": with_rolls(1, 2, steps_before=steps_before)}))
    write(tmp_path, {"2.vlog": with_rolls(2, 6, steps_before=steps_before)})
    text = pog("check", tmp_path)
    assert "2.vlog replaces 1.vlog" in text and "2.vlog does not have the dice of 1.vlog" in text
    assert "2.vlog does not have the dice of 1.vlog" in pog("check", tmp_path, "--note")


def test_a_retreat_that_was_owed_in_a_log_already_told_is_news_when_play_goes_on_without_it(tmp_path):
    table = table_of()
    with table.step():
        table.card(CARDS["CP8"], "Discard")
        table.chart(CP, 3, "ops")
        table.activate(SPACES["liege"], "attack")
    table.die(CP, 2)
    table.die(AP, 1)
    with table.step():
        table.put(table.find(UNITS["BEF"], SPACES["brussels"]), SPACES["brussels"], UNITS["(BEF)"])
    assert "must retreat" in pog("check", write(tmp_path, {"1.vlog": dated(table.file(), 1)}))
    table.begin_log()
    play(table, AP, 3, "AP3", "BR1", "london", "calais")
    write(tmp_path, {"2.vlog": dated(table.file(), 2)})
    note, text = pog("check", tmp_path, "--note", status=1), pog("check", tmp_path, status=1)
    assert "1.vlog, step" in note and "(12.5" in note and "(12.5" in text and "in earlier files" not in text
    assert "Violations in earlier files" in pog("check", tmp_path, status=1)


def as_a_mail(name, data):
    mail = EmailMessage()
    mail.set_content("Your move.")
    mail.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    return bytes(mail)


@pytest.mark.parametrize("wrapper", ["b.vlog.zip", "mail.eml", "zipped.eml"])
def test_a_new_log_in_a_zip_or_a_mail_is_judged(tmp_path, logs, wrapper):
    packed = zipped({"b.vlog": logs["b.vlog"]})
    wrapped = {"b.vlog.zip": packed, "mail.eml": as_a_mail("b.vlog", logs["b.vlog"])}
    write(tmp_path, {"d.vlog": logs["d.vlog"], wrapper: wrapped.get(wrapper) or as_a_mail("b.zip", packed)})
    assert reply_of(tmp_path)["files"] == NAMES[:2]


def test_a_new_log_in_a_subfolder_is_named_as_not_opened_and_an_old_one_is_not(tmp_path, logs):
    write(tmp_path, {"d.vlog": logs["d.vlog"], "again.vlog": resent("melun")})
    write(tmp_path / "old", {name: logs[name] for name in NAMES[:2]})
    pog("check", tmp_path)
    write(tmp_path / "new", {"c.vlog": dated(logs["c.vlog"], 99)})
    assert "c.vlog was not opened" in pog("check", tmp_path, status=3)


def test_a_json_file_among_the_logs_does_not_hide_a_gap(tmp_path, logs):
    write(tmp_path, {"1.vlog": logs["d.vlog"], "3.vlog": logs["c.vlog"]})
    (tmp_path / "plan.json").write_text(json.dumps({"scenario": "historical"}))
    text = pog("check", *sorted(tmp_path.iterdir()), status=3)
    assert "missing between 1.vlog and 3.vlog" in text and text.count("Verdict") == 2
