import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from service.cli import main, terminal
from service.cli.commands.demo import NAMES, SAMPLES
from tests.support.calling import POSITION, RECORD, ROOT, call, sample, serving

POSITION_FILE, RECORD_FILE, SAVE, LOG = (
    str(SAMPLES / name) for name in ("position.json", "record.json", "sample.vsav", "sample.vlog")
)


def pog(*arguments, status=0, stdin=None):
    result = CliRunner().invoke(
        main, list(map(str, arguments)), input=stdin, env={"POG_DEBUG": "1"}, catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture(scope="module")
def url():
    with serving("--quiet") as (_, address):
        yield address


def test_supply():
    text = pog("supply", POSITION_FILE, "--lines")
    assert "The Allies  Frankfurt  FRc" in text
    assert "the Allies would lose Arabia, Frankfurt" in text
    assert "Liege > Aachen > Essen" in text


def test_moves():
    text = pog("moves", POSITION_FILE, "Sedan", "--unit", "ge 2")
    assert "to move: 1 OPS" in text
    assert "Brussels, Cambrai, Verdun" in text
    assert "(GE3)" not in text
    assert "no units in Bar le Duc" in pog("moves", POSITION_FILE, "bar", "le", "duc")


def test_threats():
    assert "For 1 OPS, the Central Powers could cut off FR3 and FR4 in Verdun" in pog("threats", POSITION_FILE)


def test_import_shows_a_hand_only_on_request():
    assert pog("import", SAVE).count("not shown") == 2
    assert pog("import", SAVE, "--hands", "cp").count("not shown") == 1


def test_overrides():
    options = ["--scenario", "campaign", "--option", "valiant", "--option", "tournament", "--phase", "action"]
    position = json.loads(pog("import", POSITION_FILE, "--json", *options, "--active", "ap"))["position"]
    assert (position["scenario"], position["options"], position["active"]) == (
        "campaign",
        ["tournament", "valiant"],
        "ap",
    )


def test_a_broken_rule_is_status_1():
    assert "no rule is broken" in pog("check", RECORD_FILE)
    assert "Guns of August" in pog("check", RECORD_FILE, "--full")
    broken = RECORD | {"orders": RECORD["orders"][1:]}
    assert "orders[0]: " in pog("check", "-", stdin=json.dumps(broken), status=1)


def test_a_log_gets_a_referees_report():
    reply = call("/v1/validate", sample("sample.vlog"))
    text = pog("check", LOG, status=int(not reply["valid"]))
    for action in reply["actions"]:
        assert f"Step {action['first_step']}: {action['summary']}" in text
    for violation in reply["violations"]:
        assert text.count(f"Step {violation['step']}: {violation['message']}") == 1
    record = json.loads(pog("check", LOG, "--record", status=int(not reply["valid"])))
    assert record == {"format": 1, "position": reply["start"], "orders": reply["orders"]}


def test_json_files_are_judged_one_by_one(tmp_path):
    (empty := tmp_path / "empty.json").touch()
    text = pog("check", POSITION_FILE, empty, RECORD_FILE, status=2)
    assert text.count("no rule is broken") == 2
    assert "empty.json: The input is empty" in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["supply", "no-such-file"], "Cannot read no-such-file: No such file"),
        (["supply", SAMPLES], "Cannot read"),
        (["supply", ROOT / "LICENSE"], "neither JSON nor a VASSAL"),
        (["supply", SAVE, "--hands", "mine"], "hands[0]: 'mine' is not a side"),
        (["supply", SAVE, "--module", SAVE], "module"),
        (["moves", POSITION_FILE, "Sedna"], "Did you mean sedan"),
        (["check", POSITION_FILE, "--record"], "needs a VASSAL log"),
        (["serve", "--cors-origin", "example.org"], "scheme and a host"),
    ],
)
def test_unreadable_input_is_status_2(arguments, cause):
    assert cause in pog(*arguments, status=2)


@pytest.mark.parametrize(
    "arguments",
    [["supply", SAVE], ["import", SAVE, "--hands", "ap"], ["moves", POSITION_FILE, "Liège"], ["check", RECORD_FILE]],
    ids=lambda arguments: arguments[0],
)
@pytest.mark.parametrize("form", [[], ["--json"]], ids=["text", "json"])
def test_a_server_gives_the_same_output(arguments, form, url):
    assert pog(*arguments, *form, "--server", url) == pog(*arguments, *form)


def test_a_servers_refusal_is_status_2(url):
    assert "Did you mean sedan" in pog("moves", POSITION_FILE, "Sedna", "--server", url, status=2)


def test_json_is_the_routes_reply():
    assert json.loads(pog("supply", POSITION_FILE, "--json")) == call("/v1/supply", POSITION)


def test_users_text_cannot_drive_the_terminal(capsys):
    assert "\x1b" not in pog("supply", "\x1b]0;title\x07", status=2)
    terminal.say("[red]a\x1b[2J\x9b\u202e\r:smile:")
    assert capsys.readouterr().out == "[red]a?[2J???:smile:\n"


def test_the_demo_runs_on_the_samples():
    text = pog("demo")
    assert "$ pog supply sample.vsav" in text
    assert "Verdict: " in text


def test_the_samples_are_copied_but_never_over_a_file(tmp_path):
    (tmp_path / "record.json").write_text("mine")
    assert "left as it is" in pog("demo", "--copy-to", tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(NAMES)
    assert (tmp_path / "record.json").read_text() == "mine"


@pytest.mark.slow
def test_a_json_file_needs_no_flask_lxml_or_requests():
    command = [sys.executable, "-X", "importtime", "-m", "service", "supply", POSITION_FILE]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "marshmallow" in imported
    assert not imported & {"flask", "werkzeug", "lxml", "requests", "yaml"}
