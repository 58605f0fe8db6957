"""`POST /v1/game`, and the promise that the page and the command give one report however the files arrive."""

import json
import random
import shutil

import pytest

from service.games import carrying
from service.routes import game as route
from tests.service.games.mails import CHAT, NAMES, hosted, post_game, reply_of, resent, write
from tests.service.page import games
from tests.support.vassal.module import NOTE, PASSWORD
from tests.support.vassal.writer import zipped


def added_anyway(kept, files):
    reply = hosted(kept, files)
    return hosted(reply["kept"]) if reply["apart"] else reply


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_however_the_files_arrive_the_report_is_that_of_all_at_once(tmp_path, cache_folder, logs, seed):
    chance = random.Random(seed)
    files = logs | {"again.vlog": resent("melun"), "short.vlog": resent(None), "copy.vlog": logs["d.vlog"]}
    files = dict(chance.sample(sorted(files.items()), chance.randint(4, len(files))))
    whole = reply_of(write(tmp_path / "whole", files), status=None)
    shutil.rmtree(cache_folder)
    arrivals, kept = chance.sample([*files, *chance.sample(sorted(files), 2)], len(files) + 2), None
    for name in arrivals:
        checked = reply_of(write(tmp_path / "singly", {name: files[name]}), status=None)
        kept = (page := added_anyway(kept, {name: files[name]}))["kept"]
        assert page["report"] | {"note": ""} == checked | {"note": ""}
    assert checked == whole == hosted(None, files)["report"]


@pytest.mark.slow
def test_a_long_zip_is_read_and_judged_a_part_at_a_time(game, logs, monkeypatch):
    monkeypatch.setattr(route, "MAX_FILES", 3)
    monkeypatch.setattr(route, "_JUDGED_AT_A_TIME", 1)
    files = {"game.zip": zipped(logs | {"notes.txt": b"none"})}
    first = post_game(None, files).json
    assert first["progress"] == {"doing": "Reading", "done": 3, "total": 4}
    assert post_game(first["kept"], files).json["progress"] == {"doing": "Judging", "done": 1, "total": 4}
    assert hosted(None, files)["report"] == reply_of(game)


def test_a_file_is_taken_out_and_a_setting_changed_without_the_files(game, logs):
    reply = hosted(None, logs)
    assert not any(secret in reply["kept"] for secret in (PASSWORD, NOTE, CHAT))
    reply = hosted(reply["kept"], remove=reply["files"][-1]["id"], settings=json.dumps({"scenario": "Campaign"}))
    (game / NAMES[-1]).unlink()
    assert reply["report"] == reply_of(game, "--scenario", "campaign")
    assert (reply["name"], reply["settings"]) == ("3 files, to c.vlog", {"scenario": "campaign"})


def test_a_log_that_is_cut_short_leaves_the_game_unverified_until_it_is_whole(logs):
    reply = hosted(None, {"d.vlog": logs["d.vlog"], "2.vlog": resent("melun")[:100]})
    assert hosted(reply["kept"], settings="{}")["report"]["verdict"] == "unverified"
    assert hosted(reply["kept"], {"2.vlog": resent("melun")})["report"]["verdict"] == "legal"


@pytest.mark.slow
def test_a_log_that_does_not_join_the_game_is_said_not_to(logs):
    reply = hosted(hosted(None, {"d.vlog": logs["d.vlog"]})["kept"], {"c.vlog": logs["c.vlog"]})
    assert (reply["apart"], reply["report"]) == ("c.vlog does not begin where the game ends.", None)
    assert hosted(reply["kept"])["report"]["verdict"] == "unverified"
    assert hosted(hosted(None, logs)["kept"], {"again.vlog": resent("melun")})["apart"]


def test_a_saves_scenario_holds_for_its_log():
    reply = hosted(None, {"a.vsav": games.save()}, settings=json.dumps({"scenario": "campaign"}))
    assert reply["report"]["position"]["scenario"] == "campaign" and "actions" not in reply["report"]
    assert hosted(reply["kept"], {"a.vlog": games.legal_log()})["report"]["start"]["scenario"] == "campaign"


def test_the_note_tells_of_the_last_drop(logs):
    reply = hosted(None, {name: logs[name] for name in NAMES[:2]})
    assert "b.vlog, step 2" in reply["report"]["note"] == hosted(reply["kept"])["report"]["note"]
    assert "nothing new" in hosted(reply["kept"], {"c.vlog": logs["c.vlog"]})["report"]["note"]


def test_a_kept_game_opens_in_another_release_or_says_what_to_do(logs, monkeypatch):
    reply = hosted(None, logs, settings=json.dumps({"scenario": "campaign"}))
    monkeypatch.setattr(carrying, "release", lambda on_any_machine: "another")
    assert hosted(reply["kept"])["report"] == reply["report"]
    monkeypatch.setattr("service.games.game.RECORDINGS._prefix", "recording9.")
    later = hosted(reply["kept"])
    assert later["settings"] == reply["settings"] and all("Add it again" in one["cause"] for one in later["files"])
    refusal = post_game(reply["kept"][:-1])
    assert refusal.status_code < 500 and "Open its files again" in refusal.text
