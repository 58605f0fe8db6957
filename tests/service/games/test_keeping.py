"""A game's settings stay with it, and with no other game."""

import json
from pathlib import Path

import pytest

from engine.facts.sides import AP
from service.games import keeping
from service.games.sources import digest_of
from tests.service.cli.test_cli import pog
from tests.service.games.mails import MOVES, logs_of, reply_of, write


@pytest.mark.parametrize("own_settings", [[], ["--scenario", "limited_war"]])
def test_settings_never_pass_to_another_game_whose_log_lay_in_the_folder(tmp_path, logs, own_settings):
    def scenario(folder, *flags):
        return reply_of(folder, *flags, status=None)["start"]["scenario"]

    theirs = dict(
        zip(
            ["x.vlog", "y.vlog"],
            logs_of(
                (*MOVES[:1], (*MOVES[1][:-1], "melun"), *MOVES[2:3], (AP, 2, "AP3", "(FR6)", "melun", "paris")), 70
            )[2:],
            strict=True,
        )
    )
    ours, other = write(tmp_path / "ours", {"d.vlog": logs["d.vlog"]}), write(tmp_path / "other", theirs)
    own = scenario(ours, *own_settings)
    assert scenario(other, "--scenario", "campaign") == "campaign" != own
    write(ours, theirs)
    assert scenario(ours) == own
    scenario(ours, "--scenario", own)
    for name in theirs:
        (ours / name).unlink()
    assert (scenario(ours), scenario(other)) == (own, "campaign")


def test_settings_follow_a_game_that_is_moved_but_not_a_new_game_from_the_same_set_up(tmp_path, logs):
    reply_of(write(tmp_path / "one", logs), "--scenario", "campaign")
    moved = (tmp_path / "one").rename(tmp_path / "two")
    assert reply_of(moved)["start"]["scenario"] == "campaign"
    for log in moved.iterdir():
        log.unlink()
    write(moved, {"d.vlog": logs_of(MOVES[:1], 80)[0]})
    assert reply_of(moved, status=0)["start"]["scenario"] == "historical"


def test_a_stored_game_file_still_gives_its_settings_and_loses_nothing(game, logs):
    stored = json.loads((Path(__file__).parents[2] / "formats" / "1" / "kept-game.json").read_text())
    stored |= {"logs": [digest_of(logs["d.vlog"])], "of_a_later_release": [1]}
    path = write(keeping.folder(), {"one.json": json.dumps(stored).encode()}) / "one.json"
    assert "--scenario campaign --option trench_retry, as you gave" in pog("check", game, status=1)
    after = json.loads(path.read_text())
    assert (after["settings"], after["of_a_later_release"], len(after["logs"])) == (stored["settings"], [1], 4)
    path.write_text(json.dumps(after | {"format": 2}))
    assert "kept by a later release" in pog("check", game, status=2)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"campaign"', '"campaign",', "no comma before a closing bracket"),
        ('"format": 1', '"format": "1"', "a whole number as `format`"),
        ('"campaign"', '"campain"', "scenario: Must be one of"),
    ],
)
def test_a_game_is_not_judged_without_its_settings_because_their_file_is_damaged(game, old, new, cause):
    pog("check", game, "--scenario", "campaign", status=1)
    (path,) = keeping.folder().iterdir()
    path.write_text(damaged := path.read_text().replace(old, new))
    said = " ".join(pog("check", game, status=2).split())
    assert cause in said and path.name in said and path.read_text() == damaged


def test_another_games_damaged_file_is_passed_over_and_one_of_no_known_game_is_named(game):
    write(keeping.folder(), {"other.json": b'{"logs": ["%s",' % (b"a" * 64)})
    assert "other.json" not in pog("check", game, status=1)
    write(keeping.folder(), {"empty.json": b""})
    assert "empty.json" in pog("check", game, status=1)


def test_settings_that_cannot_be_kept_are_used_and_said_not_to_be_kept(game):
    keeping.folder().parent.mkdir(parents=True)
    keeping.folder().write_text("a file in its way")
    assert "cannot be kept" not in pog("check", game, status=1)
    text = pog("check", game, "--scenario", "campaign", status=1)
    assert "cannot be kept" in text and "Campaign" in text
