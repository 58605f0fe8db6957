"""`pog check` and `pog watch` on a whole game: its order, its cache, what is owed and the note."""

import io
import json
import lzma
import random
import shutil
import zipfile

import pytest

from importers.json.packing import unpacked as unpacked_value
from importers.vassal.format.container import game_archive
from importers.vassal.format.text import game_text
from service.cli.commands.watch import Printer
from service.desktop.local import LocalGame
from service.games import cache, reading
from tests.service.cli.test_cli import pog
from tests.service.games.mails import CHAT, NAMES, reply_of
from tests.support.calling import sample, serving, strict_app
from tests.support.reference import unpacked
from tests.support.vassal.module import NOTE, PASSWORD
from tests.support.vassal.writer import zipped


@pytest.fixture
def reads(monkeypatch):
    names, read_one = [], reading.read_one
    monkeypatch.setattr(reading, "read_one", lambda task: names.append(task.source.name) or read_one(task))
    return names


def test_a_folder_a_zip_and_named_files_are_one_game(game, logs):
    (game / "copy").write_bytes(logs["c.vlog"])
    (game / "notes.txt").write_text("not a log")
    with zipfile.ZipFile(game / "game.zip", "w") as archive:
        for name in [*NAMES, "copy"]:
            archive.write(game / name, f"mails/{name}")
    reply = reply_of(game)
    assert (reply["files"], reply["passed_over"]) == (NAMES, [{"file": "copy", "reason": "copy", "other": "c.vlog"}])
    assert reply == reply_of(game / "game.zip") == reply_of(*sorted(game.glob("*.vlog")), game / "copy")
    form = {"file": [(io.BytesIO(data), name) for name, data in logs.items()]}
    whole = strict_app().test_client().post("/v1/validate", data=form).json
    assert {key: reply[key] for key in whole} == whole
    assert "b.vlog, step 2: (FR6)" in whole["note"]


def test_a_file_that_is_named_twice_counts_twice(game, tmp_path):
    log, save = game / "a.vlog", tmp_path / "board.vsav"
    assert [one["reason"] for one in reply_of(log, log, status=0)["passed_over"]] == ["copy"]
    save.write_bytes(sample("sample.vsav"))
    reply = reply_of(save, save, status=0)
    assert (reply["files"], reply["actions"], reply["verdict"]) == ([str(save), f"{save} (2)"], [], "legal")


def test_a_game_may_change_to_xz_and_hold_a_log_that_was_zipped_again(game, logs):
    before = reply_of(game)
    for name, folder in (("c.vlog", ""), ("a.vlog", "a/")):
        with zipfile.ZipFile(game / name) as archive:
            parts = {part: archive.read(part) for part in archive.namelist()}
        parts["savedGame"] = lzma.compress(b"".join(game_text(game_archive(logs[name]))), preset=1)
        (game / name).write_bytes(zipped({folder + part: data for part, data in parts.items()}))
    assert reply_of(game, "--all") == before
    (game / "game.zip").write_bytes(zipped({name: (game / name).read_bytes() for name in NAMES}))
    assert reply_of(game / "game.zip", "--all") == before


def test_a_log_that_was_unzipped_is_named_as_that(game):
    with zipfile.ZipFile(game / "a.vlog") as archive:
        archive.extractall(game / "a")
    assert "that was unzipped" in pog("check", game / "a", status=2)
    assert "the savedGame part" in pog("check", game / "a" / "savedGame", status=2)


def test_the_next_mail_costs_one_log_and_only_it_is_told(game, logs, reads, cache_folder):
    (game / "a.vlog").unlink()
    assert "d.vlog, step 1: " in pog("check", game, status=1)
    (game / "a.vlog").write_bytes(logs["a.vlog"])
    reads.clear()
    resumed, text = reply_of(game), pog("check", game, status=1)
    assert reads == ["a.vlog"]
    assert "a.vlog, step 1: " in text and "c.vlog, step 1: " not in text and "b.vlog, step 2: (FR6)" in text
    assert "Nothing is new" in pog("check", game, status=1)
    assert "c.vlog, step 1: " in pog("check", game, "--all", status=1)
    assert "nothing new" in pog("check", game, "--note", status=1)
    assert "(11.1.5). To put it right, go back to before step 2" in pog("check", game, "--note", "--all", status=1)
    shutil.rmtree(cache_folder)
    assert reply_of(game) == resumed


def test_a_missing_or_unreadable_log_is_named(game):
    (game / "b.vlog").unlink()
    assert "missing between d.vlog and c.vlog" in pog("check", game, status=3)
    (game / "b.vlog").write_text("junk")
    assert "b.vlog cannot be read" in pog("check", game, status=2)


@pytest.mark.slow
def test_a_corrupt_or_unwritable_cache_changes_no_result(game, cache_folder):
    reply = reply_of(game)
    for path in cache_folder.glob("entries/*"):
        path.write_bytes(path.read_bytes()[:-9])
    assert reply_of(game) == reply
    shutil.rmtree(cache_folder)
    cache_folder.write_text("a file in its way")
    assert reply_of(game) == reply


@pytest.mark.slow
def test_the_cache_is_bounded_and_holds_no_secret(game, cache_folder, monkeypatch):
    reply_of(game)
    assert "CP5" in reply_of(game, "--hands", "cp")["position"]["cards"]["cp"]["hand"]
    values = [unpacked_value(path.read_text(), 1 << 24) for path in cache_folder.glob("entries/*")]
    recordings = [one["recording"].partition(".")[2] for one in values if isinstance(one, dict) and "recording" in one]
    held = json.dumps(values + [unpacked_value(one, 1 << 24) for one in recordings])
    assert "avignon" in held and not any(secret in held for secret in (PASSWORD, NOTE, CHAT, '"hand": ["'))
    monkeypatch.setattr(cache, "MOST_BYTES", 20_000)
    reply_of(game, "--option", "none")
    assert 0 < sum(path.stat().st_size for path in cache_folder.glob("entries/*")) <= 20_000


@pytest.mark.slow
def test_settings_are_remembered_even_if_the_cache_is_lost(game, cache_folder):
    assert "If you agreed on others" in pog("check", game, status=1)
    pog("check", game, "--option", "none", status=1)
    shutil.rmtree(cache_folder)
    text = pog("check", game, "--all", status=1)
    assert "--option none, as you gave" in text and "If you agreed on others" not in text


def test_the_watch_follows_the_game_and_refuses_a_mistyped_scenario(game, logs, capsys):
    (game / "a.vlog").unlink()
    watcher = LocalGame([game], listener=Printer())
    watcher.look()
    capsys.readouterr()
    (game / "a.vlog").write_bytes(logs["a.vlog"])
    watcher.look()
    watcher.look()
    assert "New since the last check: a.vlog." in capsys.readouterr().out
    assert watcher.news["report"]["files"] == NAMES
    assert "scenario: Must be one of" in pog("watch", game, "--scenario", "campain", status=2)


@pytest.mark.slow
def test_real_logs_under_any_names_on_workers_or_on_a_server(tmp_path):
    real = sorted(unpacked("game-a", "game-a/00", "game-a/010", "game-a/011").glob("game-a/*.vlog"))[:11]
    names = [f"{number}.vlog" for number in random.Random(0).sample(range(99), len(real))]
    for log, name in zip(real, names, strict=True):
        shutil.copy(log, tmp_path / name)
    reply = reply_of(tmp_path, status=0)
    assert reply["files"] == names
    owed = pog("check", tmp_path).partition("Still owed")[2]
    assert "strength 2 on column 2 of the Army Table: roll 6, Loss Number 3" in owed
    assert "To mail next: the Allies." in owed
    with serving("--quiet") as (_, url):
        assert reply_of(tmp_path, "--server", url, status=0) == reply
