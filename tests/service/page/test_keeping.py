"""The page keeps each game whole, with its own settings, however its files come and go."""

import io
import random
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.service.games.mails import mails, reply_of, resent, write
from tests.service.page import games
from tests.support.reference import unpacked

pytestmark = pytest.mark.slow

CLEAN, UNVERIFIED = "✓ No violations", "? Unverified"

KEEP_AS_RELEASE_1_DID = """(sources) => new Promise((resolve) => {
    indexedDB.open("pog-referee").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction("page", "readwrite");
        transaction.objectStore("page").put(sources, "sources-1");
        transaction.oncomplete = () => resolve(database.close());
    };
})"""


@pytest.fixture(scope="module")
def logs():
    return {f"{number}.vlog": log for number, log in enumerate(games.exchange(), 1)}


def some(logs, *numbers):
    return {f"{number}.vlog": logs[f"{number}.vlog"] for number in numbers}


def test_a_log_that_was_cut_short_keeps_the_game_unverified_until_it_is_whole(player, logs):
    player.give(some(logs, 1, 2) | {"4.vlog": logs["4.vlog"][:2000]})
    expect(player("#verdict")).to_have_text(UNVERIFIED)
    player.reload()
    player.give(some(logs, 3))
    expect(player("#source")).to_contain_text("to 3.vlog")
    expect(player("#verdict")).to_have_text(UNVERIFIED)
    player.read_again(option="tournament")
    expect(player("#in-force")).to_contain_text("tournament")
    expect(player("#verdict")).to_have_text(UNVERIFIED)
    expect(player("#unjudged")).to_contain_text("4.vlog")
    player.give(some(logs, 4))
    expect(player("#verdict")).to_have_text(CLEAN)


def test_a_log_that_begins_on_a_changed_board_is_not_taken_for_a_new_game(player):
    first, second = sorted(unpacked("slips", "slips/33-").glob("slips/33-*.vlog"))
    player.choose(first)
    player.choose(second)
    expect(player.page.get_by_role("dialog")).to_contain_text("does not begin where the game ends")
    player.button("Add it to this game").click()
    expect(player("#source")).to_have_text(f"2 files, to {second.name}")
    expect(player("#verdict")).not_to_have_text(CLEAN)


def test_a_real_game_gives_its_warning_and_a_stray_log_is_added_and_taken_out_by_each_hand(hand):
    player, stray = hand.player, games.real("logs", 1)
    player.choose(games.real("logs", 7))
    hand.push("Supply warning for the Allies")
    hand.use(player("#log .supply-warning").get_by_role("button", name="Copy"))
    expect(player("#log .supply-warning")).to_contain_text("Copied")
    assert "FRc and FRc in Belfort (new)" in player.page.evaluate("navigator.clipboard.readText()")

    player.choose(stray)
    hand.push("Add it to this game")
    expect(player("#file-list li")).to_have_count(2)
    expect(player("#verdict")).to_have_text(UNVERIFIED)
    if not player("#file-list").is_visible():
        hand.use(player.page.get_by_text("The files, in order"))
    hand.use(player("#file-list li").filter(has_text=re.compile(f"^{stray.name}")).get_by_role("button"))
    expect(player("#verdict")).to_have_text(CLEAN)


def test_settings_stay_with_the_next_log_a_change_that_is_left_and_a_second_tab(player, logs):
    player.open("start.vsav", games.save())
    player.read_again(scenario="campaign")
    expect(player("#in-force")).to_have_text("Campaign, no options")
    player.give(some(logs, 1))
    expect(player("#step")).to_have_text("Action 1 of 1")
    player.reload()
    player.button("Change").click()
    player("#reading [name=scenario]").select_option("limited_war")
    player.press("Escape")
    player.give(some(logs, 2))
    expect(player("#step")).to_have_text("Action 2 of 2")
    with player.page.context.new_page() as tab:
        tab.goto(player.url)
        expect(tab.locator("#step")).to_have_text("Action 2 of 2")
        tab.locator("#files").set_input_files({"name": "3.vlog", "mimeType": "", "buffer": logs["3.vlog"]})
        expect(player("#step")).to_have_text("Action 3 of 3")
    player.give(some(logs, 4))
    expect(player("#step")).to_have_text("Action 4 of 4")
    expect(player("#in-force")).to_have_text("Campaign, no options")


def test_a_zip_is_opened_a_file_is_taken_out_and_three_games_are_kept(player, logs):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, log in some(logs, 1, 2).items():
            archive.writestr(name, log)
    player.give({"game.zip": packed.getvalue()})
    expect(player("#step")).to_have_text("Action 2 of 2")
    player.read_again(option="tournament")
    player.take_out("2.vlog")
    expect(player("#step")).to_have_text("Action 1 of 1")

    for turn in (3, 4):
        player.offer(f"turn {turn}.vlog", games.log(turn=turn, reserve=["GEc"] * turn))
        player.button("Open it as another game").click()
        expect(player("#source")).to_have_text(f"turn {turn}.vlog")
        expect(player("#in-force")).to_have_text("Historical, no options")
    player.reload()
    player.give(some(logs, 2))
    expect(player("#source")).to_have_text("2 files, to 2.vlog")
    expect(player("#in-force")).to_have_text("Historical, tournament")

    player.button("Games (3)").click()
    player.page.get_by_role("group", name="turn 4.vlog").get_by_role("button", name="Forget").click()
    expect(player("#games .kept")).to_contain_text(["2 files", "turn 3.vlog"])
    expect(player("#games .kept")).to_have_count(2)
    player("#games").get_by_role("button", name="turn 3.vlog").click()
    expect(player("#source")).to_have_text("turn 3.vlog")
    player.take_out("turn 3.vlog")
    expect(player("#earlier")).to_contain_text("Games (1)")


def test_a_log_that_is_sent_again_replaces_the_first(player):
    player.give(dict(list(mails().items())[:2]))
    expect(player("#verdict")).to_have_text("✗ 1 violation")
    player.reload()
    player.give({"again.vlog": resent("orleans")})
    expect(player("#source")).to_have_text("2 files, to again.vlog")
    expect(player("#verdict")).to_have_text(CLEAN)
    expect(player("#file-list li").last).to_contain_text(re.compile("b.vlog.*again.vlog"))


def test_a_zipped_log_in_a_folder_is_judged_and_one_in_a_subfolder_is_named(player, logs, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "1.dat").write_bytes(logs["1.vlog"])
    with zipfile.ZipFile(tmp_path / "2.vlog.zip", "w") as archive:
        archive.writestr("2.vlog", logs["2.vlog"])
    (tmp_path / "new" / "3.vlog").write_bytes(logs["3.vlog"])
    player.drop(tmp_path)
    expect(player("#step")).to_have_text("Action 2 of 2")
    expect(player("#verdict")).to_have_text(UNVERIFIED)
    expect(player("#unjudged")).to_contain_text("new/3.vlog")
    player.take_out("new/3.vlog")
    expect(player("#verdict")).to_have_text(CLEAN)


def test_however_the_files_arrive_the_report_is_that_of_all_at_once(visit, url, tmp_path):
    logs = mails()
    whole = reply_of(write(tmp_path, logs)) | {"note": None}  # a note tells only what is new
    assert (whole["verdict"], whole["files"]) == ("illegal", list(logs))

    for seed in range(2):
        chance, player = random.Random(seed), visit(url)
        names = [*logs, chance.choice(list(logs))]
        chance.shuffle(names)
        reload_after = chance.randrange(1, 3)
        for count in range(1, 6):
            batch, names = names[: (size := chance.choice((1, 1, 2)))], names[size:]
            if not batch:
                break
            player.give({name: logs[name] for name in batch})
            if player("#games").is_visible():
                player.button("Add it to this game").click()
                expect(player("#file-list")).to_contain_text(batch[0])
            if count == reload_after:
                player.reload()
        assert player.report() | {"note": None} == whole, seed


def test_a_game_that_release_1_kept_is_shown_and_its_files_bring_back_its_settings(player, logs, tmp_path):
    (log := tmp_path / "1.vlog").write_bytes(logs["1.vlog"])
    stamp = f"{log.stat().st_size} {log.stat().st_mtime_ns // 10**6} 1.vlog"
    report = player.send("validate", log, scenario="campaign")
    for action in report["actions"]:
        action.pop("sentences", None)
    game = {"entries": [{"name": "1.vlog", "stamp": stamp, "file": None}], "order": [0]}
    old = {"name": "1.vlog", "settings": {"scenario": "campaign"}, "report": report, "isKept": True, "game": game}
    player.page.evaluate(KEEP_AS_RELEASE_1_DID, [old, None])
    player.reload()
    expect(player("#step")).to_have_text("Action 1 of 1")
    expect(player("#status")).to_contain_text("drop all its files again")
    player.choose(log)
    expect(player("#status")).not_to_contain_text("drop all its files again")
    expect(player("#in-force")).to_have_text("Campaign, no options")
    expect(player("#earlier")).to_have_text("Games (1)")
