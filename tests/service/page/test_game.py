"""A whole game on the page: its order, its timeline, the next log, a reload, and how its files are read."""

import base64
import json
import shutil
import zlib

import pytest
from playwright.sync_api import expect

from tests.service.page import games
from tests.support.vassal.module import NOTE, PASSWORD

ALL_THAT_IS_KEPT = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found = [{ ...localStorage }, { ...sessionStorage }, document.cookie];
    for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const store of database.objectStoreNames)
            found.push(await done(database.transaction(store).objectStore(store).getAll()));
        database.close();
    }
    return JSON.stringify(found, (_, value) => (value instanceof Blob ? "A FILE" : value));
}"""


def test_a_dropped_folder_is_put_in_order_survives_a_reload_and_goes_on(player, tmp_path):
    *logs, last = games.mailed(*range(1, 8))
    names = [f"{letter}.vlog" for letter in "dfbeac"]
    for log, name in zip(logs, names, strict=True):
        shutil.copy(log, tmp_path / name)
    shutil.copy(logs[2], tmp_path / "z again.vlog")
    (tmp_path / "notes.txt").write_text("not part of the game")
    progress = []
    player.page.route("**/v1/game", lambda route: progress.append(player("#progress").inner_text()) or route.fallback())
    player.drop(tmp_path)
    expect(player("#source")).to_have_text("6 files, to c.vlog")
    assert [text.split("\n")[0] for text in progress[:2]] == ["Reading file 1 of 7", "Reading file 5 of 7"]
    expect(player("#file-list li")).to_contain_text([*names, "a copy of b.vlog"])

    player.button("Change").click()
    expect(player("#reading").get_by_label("optional cards")).not_to_be_checked()

    player.page.reload()
    expect(player("#source")).to_have_text("6 files, to c.vlog")
    player.choose(last)
    expect(player("#source")).to_have_text(f"7 files, to {last.name}")

    whole, kept = player.send("validate", *logs, last), player.report()
    for key in ("verdict", "position", "start", "now", "unjudged", "unchecked"):
        assert kept[key] == whole[key]
    assert [one["message"] for one in kept["warnings"]] == [one["message"] for one in whole["warnings"]]
    assert [one["summary"] for one in kept["actions"]] == [one["summary"] for one in whole["actions"]]
    expect(player("#timeline .entry")).to_have_count(len(whole["actions"]) + 1)
    expect(player("#now")).to_contain_text(whole["now"]["message"][:30])
    expect(player("#chart figcaption")).to_contain_text(f"VP {whole['actions'][-1]['position']['vp']}")
    player("#chart > svg").click(position={"x": 2, "y": 40})
    expect(player("#step")).to_have_text("Start")
    expect(player("#in-force")).to_have_text("Historical, no options")


def test_a_gap_is_marked_and_the_missing_log_closes_it(player):
    before, missing, after = games.mailed(6, 7, 8)
    player.choose(before)
    player.choose(after)
    player.button("Add it to this game").click()
    expect(player("#verdict")).to_have_text("? Unverified")
    expect(player("#timeline .turn")).to_contain_text("? gap")
    expect(player("#timeline .finding").first).to_contain_text(f"{after.name}: ")
    expect(player("#unjudged")).not_to_contain_text("step 0")
    player.choose(missing)
    expect(player("#source")).to_have_text(f"3 files, to {after.name}")
    expect(player("#verdict")).to_have_text("✓ No violations")
    expect(player("#earlier")).to_have_text("Games (1)")


def test_a_short_loss_is_marked_at_its_step_and_the_note_is_copied(player):
    log = games.real("logs", 28)
    player.choose(log)
    expect(player("#report .violation")).to_contain_text("Step 6: ")
    player("#tab-log").click()
    expect(player("#timeline .turn")).to_contain_text("✗ 1 violation")
    expect(player("#timeline .pip.fault")).to_have_count(1)
    assert player.copied("#note") == player.send("validate", log)["note"]


def test_what_is_owed_is_told_and_shown(player):
    log = games.real("logs", 8)
    owed = player.send("validate", log)["now"]["owed"]
    player.choose(log)
    expect(player("#now .finding")).to_contain_text([each["message"] for each in owed])
    player("#now .finding").last.get_by_role("button", name="Show").click()
    assert player.marked("here") == set(owed[-1]["spaces"])


def test_a_lost_connection_loses_neither_the_place_nor_the_map(player):
    player.choose(games.real("logs", 9))
    expect(player("#step")).to_have_text("Action 3 of 3")
    player.page.route("**/v1/*", lambda route: route.abort())
    for _ in range(2):
        player.button("Previous").click()
        player.settle()
    expect(player("#error")).to_contain_text("does not answer")
    player.page.unroute_all()
    player.button("Previous").click()
    expect(player("#step")).to_have_text("Action 2 of 3")
    expect(player("#error")).to_be_hidden()


def test_a_bad_file_among_good_ones_is_named_with_its_cause(player, tmp_path):
    (tmp_path / "empty.vlog").touch()
    (tmp_path / "good.vlog").write_bytes(games.legal_log())
    player.choose(*tmp_path.iterdir())
    expect(player("#error")).to_contain_text("empty.vlog: The file is empty")
    expect(player("#source")).to_have_text("good.vlog")
    expect(player("#verdict")).to_have_text("? Unverified")


def test_a_long_reading_can_be_stopped_and_a_busy_service_is_waited_for(player, tmp_path):
    (tmp_path / "good.vlog").write_bytes(games.legal_log())
    player.page.route("**/v1/game", lambda route: player.button("Stop").click(), times=1)
    player("#folder").set_input_files(tmp_path)
    player.settle()
    expect(player("#source")).to_have_text("Historical scenario")
    busy = {"status": 429, "json": {"detail": "Busy."}, "headers": {"Retry-After": "0.05"}}
    player.page.route("**/v1/game", lambda route: route.fulfill(**busy), times=1)
    player("#folder").set_input_files(tmp_path)
    expect(player("#source")).to_have_text("good.vlog")


@pytest.mark.parametrize("name", ["turn.vlog", "position.json"])
def test_the_browser_keeps_no_file_hand_password_or_note(player, name):
    cards = {"cp": {"hand": ["CP3", "CP5"]}, "ap": {"hand": ["AP4", "AP5"]}}
    player.open("before.vsav", games.save(cards=cards))
    is_log = name.endswith("vlog")
    player.offer(name, games.log(goal="orleans", cards=cards) if is_log else games.SECOND_TURN | {"cards": cards})
    expect(player("#source")).to_contain_text(name)
    kept = player.page.evaluate(ALL_THAT_IS_KEPT)
    assert "before.vsav" in kept
    assert (name in kept) == is_log
    assert [secret for secret in (PASSWORD, NOTE, '"CP5"', '"AP5"', "A FILE") if secret in kept] == []


def test_neither_a_stray_key_nor_a_set_up_loses_the_open_save(player):
    save = games.real("saves", 3)
    player.choose(save)
    player("#scenario").press("ArrowDown")
    player.settle()
    expect(player("#source")).to_have_text(save.name)
    player.press("Enter", "Enter")
    expect(player("#source")).to_have_text("Introductory scenario")
    player.button(f"Back to {save.name}").click()
    expect(player("#status")).to_contain_text("Turn 5")


def test_the_reading_of_a_save_is_shown_and_corrected_before_and_after_a_reload(player):
    player.choose(games.real("saves", 5))
    expect(player("#in-force")).to_have_text("Campaign, no options")
    expect(player("#status")).to_contain_text("CP to act")
    player.read_again(scenario="limited_war", active="ap", option="trench retry")
    expect(player("#in-force")).to_have_text("Limited War, trench retry")
    expect(player("#status")).to_contain_text("AP to act")
    player.page.reload()
    expect(player("#in-force")).to_have_text("Limited War, trench retry")
    player.read_again(phase="replacement")
    expect(player("#status")).to_contain_text("Replacement phase")
    expect(player("#in-force")).to_have_text("Limited War, trench retry")


def test_a_games_reading_holds_for_its_next_log_and_is_changed_after_a_reload(player):
    first, second = games.real("logs", 2), games.real("logs", 3)
    player.choose(first)
    player.read_again(option="tournament")
    expect(player("#in-force")).to_contain_text("tournament")
    player.choose(second)
    expect(player("#source")).to_contain_text("2 files")
    expect(player("#in-force")).to_contain_text("tournament")
    player.page.reload()
    player.read_again(option="Allied team")
    expect(player("#in-force")).to_contain_text("Allied team")


def test_a_link_opens_its_board_and_a_damaged_one_says_so(player):
    packed = zlib.compress(json.dumps(games.sample_position()).encode())
    data = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    player.page.goto(f"{player.url}#board={data[:40]}")
    expect(player("#error")).to_contain_text("The link is damaged")
    player.page.goto("about:blank")
    player.page.goto(f"{player.url}#board={data}")
    expect(player("#source")).to_have_text("Board from VASSAL")
    expect(player("#unsupplied")).to_have_text("FRc in Frankfurt")
