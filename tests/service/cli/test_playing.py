"""`pog new`, `apply`, `odds`, `moves --to` and `completion`."""

import json

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.service.cli.test_cli import POSITION_FILE, RECORD_FILE, SAVE, pog
from tests.support.calling import POSITION, RECORD, call, get, serving

ATTACK = '{"do": "attack", "target": "cambrai", "from": {"sedan": ["GE2"]}}'


def test_new_gives_the_routes_position():
    arguments = ["--option", "valiant", "--option", "tournament", "--seed", "7", "--no-guns-of-august", "--seat", "ap"]
    wanted = get("/v1/scenarios/campaign?options=valiant,tournament&seed=7&guns_of_august=no&seat=ap")
    assert json.loads(pog("new", "campaign", *arguments, "--json")) == wanted
    assert pog("new", "Limited War").startswith("Limited war scenario, turn 1")
    assert "Did you mean historical" in pog("new", "historic", status=2)


def test_a_game_is_played_from_file_to_file(tmp_path):
    (tmp_path / "0.json").write_text(pog("new", "historical", "--seed", "1", "--json"))
    (tmp_path / "orders.json").write_text('[{"do": "play", "card": "Guns of August", "as": "event"}]', "utf-16")
    first = pog("apply", tmp_path / "0.json", '{"do": "mandates"}', tmp_path / "orders.json", "--seed", "1", "--json")
    text = pog("apply", "-", '{"do": "end"}', stdin=first)
    assert "the Allies to act" in text.splitlines()[-1]


def test_apply_tells_a_record_and_its_fault():
    assert "(FR5) retreats to Paris by Chateau Thierry." in pog("apply", RECORD_FILE)
    assert json.loads(pog("apply", RECORD_FILE, "--json")) == call("/v1/apply", RECORD)
    assert f"orders[{len(RECORD['orders'])}]: No action is under way" in pog("apply", RECORD_FILE, ATTACK, status=1)
    assert "orders: The JSON is cut short" in pog("apply", RECORD_FILE, ATTACK[:-1], status=2)


def test_apply_lists_the_answers_to_an_open_choice_and_owns_up_to_orders_after_it():
    text = pog("apply", POSITION_FILE, ATTACK, "--free", "--seed", "1")
    assert "waits for the Allies to give retreat" in text and '"path": ["amiens", "rouen"]' in text
    pog("apply", POSITION_FILE, ATTACK, ATTACK, "--free", "--seed", "1", status=3)


def test_odds_are_for_the_strongest_group_unless_told():
    text = pog("odds", POSITION_FILE, "Cambrai")
    assert "(GE3) and GE2 from Sedan" in text and "88.9%" in text
    alone = json.loads(pog("odds", POSITION_FILE, "cambrai", "--unit", "ge 2", "--json"))
    assert alone == call("/v1/odds", {"position": POSITION, "order": json.loads(ATTACK)})


def test_odds_with_a_flank_and_a_card():
    text = pog("odds", POSITION_FILE, "insterberg", "--from", "tannenberg", "--from", "konigsberg", "--card", "CP3")
    assert "Pinning from" in text and "+1, Von Francois" in text


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        (["verdun", "--unit", "GE8"], 1, "- No line joins Tannenberg to Verdun (12.1.4)."),
        (["london"], 2, "No unit may attack London"),
        (["verdun", "--from", "essen"], 2, "no units in Essen"),
        (["verdun", "--unit", "GEc"], 2, "with --from"),
        (["verdun", "--from", "metz", "--unit", "GEc", "--unit", "GEc"], 2, "no GEc in those spaces"),
    ],
)
def test_odds_that_cannot_be_given(arguments, status, told):
    assert told in pog("odds", POSITION_FILE, *arguments, status=status)


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [
        (["sedan", "--to", "Melun"], 0, "Sedan > Chateau Thierry > Melun"),
        (["sedan", "--to", "berlin"], 1, "takes 6 (11.1.5).\nGE2 and (GE3) could go there by SR."),
        (["sedan", "--to", "cambrai"], 1, "GE2 and (GE3) could attack it."),
        (["metz", "--to", "kassel"], 1, "GEc could move there alone."),
        (["metz", "--to", "kassel", "--unit", "GEc"], 0, "GEc may move"),
        (["reserve", "--to", "paris", "--unit", "GEc"], 1, "(13.1.5)"),
        (["reserve", "--to", "metz"], 2, "with --unit"),
        (["essen", "--to", "metz"], 2, "no units in Essen"),
    ],
)
def test_moves_to_one_space(arguments, status, told):
    assert told in pog("moves", POSITION_FILE, *arguments, status=status)


@pytest.mark.slow
def test_a_server_gives_the_same_text():
    with serving("--quiet") as (_, url):
        for arguments in (
            ["new", "campaign", "--seed", "3", "--option", "none"],
            ["apply", POSITION_FILE, ATTACK, "--free", "--seed", "1", "--seat", "ap"],
            ["odds", SAVE, "cambrai"],
            ["moves", SAVE, "liege", "--to", "essen"],
        ):
            assert pog(*arguments, "--server", url) == pog(*arguments)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("od", ["plain,odds"]),
        ("check ga", ["file,ga"]),
        ("moves game.vsav Château", ["plain,chateau-thierry"]),
        ("odds game.vsav sedan --unit ge1", [f"plain,GE{number}" for number in (1, 10, 11, 12, 14, 17, 18)]),
        ("new hi", ["plain,historical"]),
        ("supply game.vsav --option su", ["plain,summary_rules"]),
    ],
)
def test_the_shell_completes(typed, offered):
    asked = {"_POG_COMPLETE": "bash_complete", "COMP_WORDS": f"pog {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert CliRunner().invoke(main, [], prog_name="pog", env=asked).output.splitlines() == offered


def test_the_completion_script_calls_back():
    assert "_POG_COMPLETE=bash_complete" in pog("completion", "bash")
