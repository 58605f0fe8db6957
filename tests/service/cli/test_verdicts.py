"""The three verdicts, in the reply of `validate` and in the command's report and exit status."""

import json
import os
import signal
import subprocess

import pytest

from service import cli
from service.cli.file_names import expanded
from tests.service.cli.test_cli import POSITION_FILE, pog
from tests.service.page import games
from tests.support.calling import POG, POSITION, RECORD, ROOT, call, sample
from tests.support.reference import SHARED, needs_shared

SKIPPING = games.record_without_a_roll()
ATTACK = next(index for index, order in enumerate(RECORD["orders"]) if order["do"] == "attack")
BROKEN = RECORD | {"orders": RECORD["orders"][1:]}

on_posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals and named pipes")


def gaps(reply, key="unjudged"):
    return [(finding["code"], finding.get("order")) for finding in reply[key]]


@pytest.mark.parametrize("game", [POSITION, RECORD, sample("sample.vsav")], ids=["position", "record", "save"])
def test_play_that_is_all_judged_is_legal(game):
    reply = call("/v1/validate", game)
    assert (reply["verdict"], reply["unjudged"], reply["unchecked"]) == ("legal", [], [])


def test_orders_after_an_incomplete_one_are_unverified():
    reply = call("/v1/validate", SKIPPING)
    assert (reply["verdict"], reply["valid"], gaps(reply)) == ("unverified", False, [("orders-not-judged", ATTACK)])
    verdict, gap = pog("check", "-", stdin=json.dumps(SKIPPING), status=3).splitlines()[-2:]
    assert verdict.startswith("Verdict: unverified")
    assert gap == f"  - orders[{ATTACK}]: {reply['unjudged'][0]['message']}"


def test_a_record_that_stops_for_a_choice_is_legal():
    reply = call("/v1/validate", SKIPPING | {"orders": SKIPPING["orders"][: ATTACK + 1]})
    assert (reply["verdict"], gaps(reply, "unchecked")) == ("legal", [("order-unfinished", ATTACK)])


def test_a_broken_rule_is_illegal_and_the_orders_after_it_are_named():
    reply = call("/v1/validate", BROKEN)
    assert (reply["verdict"], gaps(reply)) == ("illegal", [("orders-not-judged", 0)])
    assert f"the {len(BROKEN['orders']) - 1} orders after it" in reply["unjudged"][0]["message"]


def test_a_save_whose_end_is_lost_is_unverified():
    reply = call("/v1/validate", sample("sample.vsav")[:-10])
    assert (reply["verdict"], reply["valid"], gaps(reply)) == ("unverified", False, [("log-damaged", None)])
    assert reply["unjudged"][0] not in reply["warnings"]


@pytest.mark.slow
def test_a_damaged_log_is_not_valid_and_yet_accuses_nobody():
    for route in ("/v1/validate", "/v1/follow"):
        reply = call(route, games.cut_log())
        assert (reply["verdict"], reply["valid"]) == ("unverified", False) and "no broken rule" in reply["note"]
    assert "Verdict: unverified" in pog("check", "-", stdin=games.cut_log(), status=3)


def test_a_folder_with_a_file_that_cannot_be_read_is_not_valid(tmp_path):
    (tmp_path / "a.vsav").write_bytes(sample("sample.vsav"))
    (tmp_path / "b.vlog").write_bytes(b"PK and no more")
    lines = pog("check", tmp_path, "--json", status=2).splitlines()
    reply = json.loads(next(line for line in lines if line.startswith("{")))
    assert (reply["verdict"], reply["valid"]) == ("unverified", False)


@pytest.mark.parametrize("form", [[], ["--json"], ["--record"]])
def test_a_log_that_is_cut_short_is_status_3_in_every_form(form):
    assert pog("check", "-", *form, stdin=games.cut_log(), status=3).count("Get a fresh copy") >= 1


@pytest.mark.parametrize(("other", "status"), [(RECORD, 3), (BROKEN, 1), ([], 2)])
def test_an_unverified_file_does_not_hide_a_worse_one(tmp_path, other, status):
    for name, document in {"a": SKIPPING, "b": other}.items():
        (tmp_path / name).write_text(json.dumps(document))
    pog("check", tmp_path / "a", tmp_path / "b", status=status)


@pytest.mark.parametrize("name", ["position.json", "sample.vlog"])
def test_the_stages_are_in_the_reply_and_the_report(name):
    reply = call("/v1/validate", sample(name))
    assert [stage["track"] for stage in reply["stages"]] == ["us_entry", "russian_capitulation"]
    text = pog("check", "-", stdin=sample(name), status=int(not reply["valid"]))
    for stage in reply["stages"]:
        assert f"{stage['name']}: {stage['stage']}\n  For the next step: {stage['needs'][0]}" in text


@pytest.mark.parametrize("name", ["position.json", "sample.vsav", "sample.vlog"])
def test_summary_rules_can_be_chosen_for_any_file(name):
    text = pog("import", "-", "--json", "--scenario", "campaign", "--option", "summary_rules", stdin=sample(name))
    assert json.loads(text)["position"]["options"] == ["summary_rules"]


def test_a_saved_reply_opens_whatever_fields_it_has_gained():
    saved = call("/v1/import", POSITION)
    assert call("/v1/import", saved | {"verdict": "legal", "later": {"field": 1}}) == saved
    assert call("/v1/import", call("/v1/validate", POSITION))["position"] == saved["position"]
    assert call("/v1/threats", saved | {"later": 1, "ops": 1}) == call("/v1/threats", {"position": POSITION, "ops": 1})
    call("/v1/import", {"position": POSITION, "later": 1}, status=422)


@pytest.mark.slow
@on_posix
@pytest.mark.parametrize(
    "arguments", [["supply", POSITION_FILE, "--lines"], ["check", POSITION_FILE, "--json"], ["--help"]]
)
def test_a_closed_pipe_is_not_a_broken_rule(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as output:
        run = subprocess.run([*POG, *arguments], cwd=ROOT, stdout=output, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.mark.slow
@on_posix
def test_ctrl_c_is_not_a_broken_rule(tmp_path):
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a job in the background is born ignoring it

    os.mkfifo(slow := tmp_path / "slow")
    with subprocess.Popen([*POG, "check", slow], cwd=ROOT, preexec_fn=heed_ctrl_c) as run, slow.open("wb"):
        run.send_signal(signal.SIGINT)
        assert run.wait(60) == 130


def test_a_fault_of_the_referees_is_not_a_broken_rule_even_when_debugging(monkeypatch):
    monkeypatch.setattr("service.games.sources.read", lambda *args: 1 / 0)
    assert "ZeroDivisionError" in pog("check", POSITION_FILE, status=2)


def test_on_windows_brackets_are_part_of_a_name_and_wildcards_go_by_number(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "SHELL_EXPANDS_NAMES", False)
    for name, document in {"turn[1]": RECORD, "turn1": BROKEN, "turn10": RECORD, "turn2": RECORD}.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(document))
    pog("check", "turn[1].json")
    assert "Cannot read turn[2].json" in pog("check", "turn[2].json", status=2)
    assert expanded("turn*.json") == ["turn1.json", "turn2.json", "turn10.json", "turn[1].json"]
    assert pog("check", "turn?.json", status=1).count("Verdict") == 2


@needs_shared
def test_logs_that_a_shell_put_out_of_order_are_put_in_order(tmp_path):
    for name, log in {"turn2": "02-two-attacks", "turn10": "03-reply-to-02"}.items():
        (tmp_path / f"{name}.vlog").write_bytes((SHARED / "vassal" / "logs" / f"{log}.vlog").read_bytes())
    assert "in order of play: turn2.vlog to turn10.vlog" in pog("check", *sorted(tmp_path.iterdir()))
