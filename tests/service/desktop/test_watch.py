"""`pog watch`, one look at the folder at a time, so that no test waits on a clock."""

import io
import json
import os
import re
import signal
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import requests
from click.testing import CliRunner

from engine.facts.cards import CARDS
from service.app import create_app
from service.cli import main
from service.cli.commands.watch import Printer
from service.desktop.folder import PATIENCE, Folder
from service.desktop.local import LocalGame
from service.desktop.opening import Desktop
from tests.service.page import games
from tests.support.vassal.module import NOTE, PASSWORD

SAVE = games.save()
HANDS = {"cp": {"hand": ["CP3", "CP5"]}, "ap": {"hand": ["AP4", "AP5"]}}


def arrivals(folder, looks=2):
    return [(arrival.name, arrival.content) for _ in range(looks) for arrival in folder.look()]


def watching_app(game):
    Desktop(app := create_app(), game)
    return app


def settle(watcher):
    watcher.look()
    watcher.look()
    return watcher.news


@pytest.fixture
def watcher(tmp_path):
    return LocalGame([tmp_path], listener=Printer())


def test_a_file_arrives_once_it_stops_changing_and_again_when_saved_over(tmp_path):
    folder, path = Folder(tmp_path), tmp_path / "Game.VSAV"
    path.write_bytes(SAVE)
    assert arrivals(folder, 1) == []
    assert arrivals(folder, 5) == [("Game.VSAV", SAVE)]
    os.utime(path, (1, 1))
    assert arrivals(folder, 5) == [("Game.VSAV", SAVE)]


@pytest.mark.parametrize("written", [0, 1, 30, len(SAVE) // 2, len(SAVE) - 1])
def test_a_writer_that_pauses_is_waited_for(tmp_path, written):
    folder = Folder(tmp_path)
    with (tmp_path / "game.vsav").open("wb", buffering=0) as file:
        file.write(SAVE[:written])
        assert arrivals(folder, PATIENCE - 1) == []
        file.write(SAVE[written:])
    assert arrivals(folder) == [("game.vsav", SAVE)]


def test_a_file_that_is_never_finished_arrives_as_it_is(tmp_path):
    folder = Folder(tmp_path)
    (tmp_path / "game.vlog").write_bytes(SAVE[:100])
    assert arrivals(folder, 2 * PATIENCE) == [("game.vlog", SAVE[:100])]


@pytest.mark.parametrize("arrived", [-1, -30, len(games.cut_log())])
def test_a_stalled_download_is_never_legal_and_is_judged_again_when_it_ends(watcher, tmp_path, capsys, arrived):
    whole = games.legal_log()
    (tmp_path / "game.vlog").write_bytes(whole[:arrived])
    for _ in range(PATIENCE + 1):
        watcher.look()
    report = watcher.news["report"]
    assert (report["verdict"], report["unjudged"][-1]["code"]) == ("unverified", "file-unfinished")
    assert report["valid"] is False
    assert "download stalls" in capsys.readouterr().out.splitlines()[-1]
    (tmp_path / "game.vlog").write_bytes(whole)
    assert settle(watcher)["report"]["verdict"] == "legal"


def test_a_download_that_stalls_too_early_to_be_read_is_named_as_one(watcher, tmp_path):
    (tmp_path / "game.vlog").write_bytes(SAVE[:100])
    for _ in range(PATIENCE + 1):
        watcher.look()
    assert "download stalls" in watcher.news["error"]


def test_a_locked_file_is_tried_again(tmp_path, monkeypatch):
    def locked(*args):
        raise PermissionError(13, "Permission denied")

    folder = Folder(tmp_path)
    (tmp_path / "game.vsav").write_bytes(SAVE)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", locked)
        assert arrivals(folder, 5) == []
    assert arrivals(folder) == [("game.vsav", SAVE)]


def test_it_starts_with_the_newest_file_and_then_takes_the_oldest_first(tmp_path):
    def write(**times):
        for name, time in times.items():
            (tmp_path / f"{name}.vsav").write_bytes(SAVE)
            os.utime(tmp_path / f"{name}.vsav", (time, time))

    write(a=10, b=30, c=20)
    folder = Folder(tmp_path)
    assert [name for name, _ in arrivals(folder)] == ["b.vsav"]
    write(d=50, e=40)
    assert [name for name, _ in arrivals(folder)] == ["e.vsav", "d.vsav"]


def test_only_saves_and_logs_are_looked_at(tmp_path):
    folder = Folder(tmp_path)
    for name in ("game.json", "game.vsav.tmp", "._game.vsav"):
        (tmp_path / name).write_bytes(SAVE)
    (tmp_path / "folder.vsav").mkdir()
    assert arrivals(folder, 2 * PATIENCE) == []


@pytest.mark.parametrize(("name", "make"), [("game.vsav", games.save), ("game.vlog", games.log)])
def test_it_prints_what_check_prints_and_leaves_the_folder_alone(watcher, tmp_path, capsys, name, make):
    path = tmp_path / name
    path.write_bytes(make())
    stamps = [each.stat().st_mtime_ns for each in (tmp_path, path)]
    settle(watcher)
    _, title, report = capsys.readouterr().out.split("\n", 2)
    assert title.startswith(f"== {name}")
    assert "scenario, turn" in report
    assert report == CliRunner().invoke(main, ["check", str(path)]).stdout
    assert list(tmp_path.iterdir()) == [path]
    assert [each.stat().st_mtime_ns for each in (tmp_path, path)] == stamps


@pytest.mark.parametrize("make", [games.save, games.log])
def test_no_hand_password_or_note_gets_out(watcher, tmp_path, capsys, make):
    (tmp_path / "game.vlog").write_bytes(make(cards=HANDS))
    settle(watcher)
    reply = watching_app(watcher).test_client().get("/local/game")
    assert reply.json["report"]["position"]["cards"]["cp"]["hand"] is None
    told = reply.text + "".join(capsys.readouterr())
    secrets = [PASSWORD, NOTE, '"CP5"', '"AP5"', CARDS["CP5"].name, CARDS["AP5"].name, str(tmp_path)]
    assert [secret for secret in secrets if secret in told] == []


@pytest.mark.parametrize(
    "content", [b"junk", b'{"scenario": "historical", "cards": {"cp": {"hand": ["CP5"]}}}', b"PK\x05\x06" + bytes(18)]
)
def test_a_bad_file_is_reported_and_the_last_good_one_stays(watcher, tmp_path, capsys, content):
    (tmp_path / "good.vsav").write_bytes(SAVE)
    good = settle(watcher)["report"]
    (tmp_path / "bad.vsav").write_bytes(content)
    assert settle(watcher)["error"].startswith("bad.vsav: ")
    assert watcher.news["report"] is good
    assert capsys.readouterr().err.startswith("pog: bad.vsav: ")
    (tmp_path / "next.vsav").write_bytes(SAVE)
    assert settle(watcher)["error"] is None


def test_a_fault_in_the_referee_is_survived_and_not_quoted(watcher, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("service.desktop.local.report_on", lambda *args: {}[PASSWORD])
    (tmp_path / "game.vsav").write_bytes(SAVE)
    assert settle(watcher)["error"] == "game.vsav: The referee failed (KeyError)."
    assert PASSWORD not in "".join(capsys.readouterr())


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
def test_a_name_cannot_drive_the_terminal(watcher, tmp_path, capsys):
    (tmp_path / "a\x1b[2J.vsav").write_bytes(SAVE)
    settle(watcher)
    assert "== a?[2J.vsav" in capsys.readouterr().out


def test_a_folder_that_goes_away_is_mentioned_once_and_waited_for(watcher, tmp_path, capsys):
    tmp_path.rmdir()
    settle(watcher)
    assert capsys.readouterr().err.count("Cannot read") == 1
    lost = watcher.news
    assert lost["lost"]
    tmp_path.mkdir()
    assert settle(watcher)["lost"] is None and watcher.news["version"] != lost["version"]
    (tmp_path / "game.vsav").write_bytes(SAVE)
    assert settle(watcher)["name"] == "game.vsav"


def test_the_page_gets_each_report_once_and_only_by_a_local_name(watcher, tmp_path):
    client = watching_app(watcher).test_client()
    (tmp_path / "game.vsav").write_bytes(SAVE)
    version = settle(watcher)["version"]
    assert client.get("/local/game?seen=0").json["report"]["valid"] is True
    assert client.get(f"/local/game?seen={version}").json == {"version": version}
    assert client.get("/local/game", headers={"Host": "127.0.0.1:8000"}).status_code == 200
    assert client.get("/local/game", headers={"Host": "example.org"}).status_code == 400


def test_a_plain_service_knows_nothing_of_watching(watcher):
    assert "data-watching" in watching_app(watcher).test_client().get("/").text
    plain = create_app().test_client()
    assert plain.get("/local/game").status_code == 404
    assert "data-watching" not in plain.get("/").text


def test_a_missing_folder_or_a_taken_port_is_refused(tmp_path):
    assert CliRunner().invoke(main, ["watch", str(tmp_path / "missing")]).exit_code == 2
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = CliRunner().invoke(main, ["watch", str(tmp_path), "--port", str(taken.getsockname()[1])])
    assert (result.exit_code, "Try another --port" in result.stderr) == (2, True)


@pytest.mark.parametrize("flag", ["--scenario", "--option"])
def test_a_mistyped_setting_is_refused_at_the_start(tmp_path, flag):
    result = CliRunner().invoke(main, ["watch", str(tmp_path), "--port", "0", flag, "campain"])
    assert (result.exit_code, "Must be one of" in result.stderr, "Watching" in result.stderr) == (2, True, False)


@pytest.mark.parametrize("path", ["/v1/validate", "/v1/follow", "/local/game"])
def test_another_sites_page_is_refused(watcher, path):
    client = watching_app(watcher).test_client()
    assert client.post(path, json=games.START, headers={"Origin": "https://example.org"}).status_code == 403
    assert client.post(path, json=games.START, headers={"Origin": "http://localhost"}).status_code == 200


def test_the_page_corrects_the_reading_and_only_scenario_and_options_last(watcher, tmp_path):
    def change(settings):
        return client.post("/local/game", data={"settings": json.dumps(settings)})

    def reading():
        position = settle(watcher)["report"]["position"]
        return position["scenario"], position["options"], position["active"]

    client = watching_app(watcher).test_client()
    (tmp_path / "game.vsav").write_bytes(SAVE)
    assert reading() == ("historical", [], None)
    wanted = {"scenario": "campaign", "options": ["trench_retry"]}
    assert change(wanted | {"phase": "action", "active": "ap"}).status_code == 200
    assert reading() == ("campaign", ["trench_retry"], "ap")
    (tmp_path / "next.vsav").write_bytes(SAVE)
    assert reading() == ("campaign", ["trench_retry"], None)
    assert (watcher.news["settings"], watcher.news["module"]) == (wanted, False)
    assert change({"scenario": "campain"}).status_code == 422
    assert client.get("/local/module").status_code == 404


def test_the_page_is_given_the_modules_geometry_without_its_pictures(tmp_path, monkeypatch):
    monkeypatch.setattr("service.games.reading.geometry_of", lambda module: None)
    with zipfile.ZipFile(module := tmp_path / "own.vmod", "w") as whole:
        whole.writestr("buildFile.xml", "<module/>")
        whole.writestr("images/map.png", "a picture")
    client = watching_app(LocalGame([tmp_path], module=module.read_bytes(), listener=Printer())).test_client()
    assert client.get("/local/game").json["module"] is True
    assert zipfile.ZipFile(io.BytesIO(client.get("/local/module").data)).namelist() == ["buildFile.xml"]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C only to a whole console")
def test_ctrl_c_stops_it_with_a_hundred_files_to_go(tmp_path):
    (waiting := tmp_path / "waiting").mkdir()
    (watched := tmp_path / "watched").mkdir()
    for number in range(300):
        (waiting / f"{number}.vsav").write_bytes(SAVE)
    command = [sys.executable, "-u", "-m", "service", "watch", str(watched), "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], **pipes) as watch:
        try:
            requests.get(re.search(r"http://127\.0\.0\.1:\d+", watch.stderr.readline())[0], timeout=60)
            waiting.replace(watched)
            next(line for line in watch.stdout if line.startswith("== "))
            watch.send_signal(signal.SIGINT)
            printed = watch.stdout.read()
        finally:
            watch.terminate()
    assert printed.count("== ") < 200


def test_ctrl_c_stops_it_after_the_file_in_hand(watcher, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("service.cli.commands.watch.print_report", lambda *_, **__: watcher.stopping.set())
    for number in range(5):
        (tmp_path / f"{number}.vsav").write_bytes(SAVE)
    settle(watcher)
    assert capsys.readouterr().out.count("== ") == 1


def test_the_watchs_own_scenario_is_used_for_a_lone_log_but_not_kept_with_it(tmp_path):
    (tmp_path / "game.vlog").write_bytes(games.legal_log())
    for given, scenario in (({"scenario": "campaign"}, "campaign"), ({}, "historical")):
        assert settle(LocalGame([tmp_path], given, listener=Printer()))["report"]["start"]["scenario"] == scenario
