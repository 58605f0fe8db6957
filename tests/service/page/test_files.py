"""Opening files and scenarios, stepping through a log, and what goes wrong."""

import re

import pytest
import requests
from playwright.sync_api import expect

from tests.service.page import games

MARKUP = "<img src=x onerror=alert(1)><b id=planted>bold"

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    for (const type of ["dragover", "drop"])
        document.querySelector("#map").dispatchEvent(new DragEvent(type, {dataTransfer, bubbles: true}));
}"""


def test_an_uploaded_save_is_drawn(player):
    units = {"sedan": ["GE2", "(GE3)"], "liege": ["GE1"], "verdun": ["FR3"]}
    control = {"liege": "cp", "sedan": "cp"}
    trenches = {"cp": {"sedan": 2}, "ap": {}}
    save = games.save(units=units, control=control, forts={"liege": "destroyed"}, trenches=trenches, vp=11)
    player.open("game.vsav", save)
    expect(player('[data-space="sedan"] .counter')).to_have_text(["GE25-3-3", "(GE3)3-3-3"])
    expect(player('[data-space="sedan"].cp .trench')).to_have_text("T2")
    expect(player('[data-space="liege"] .fort.destroyed')).to_be_visible()
    expect(player('[data-space="verdun"].ap .fort')).to_have_text("3")
    expect(player("#status")).to_contain_text("Turn 2, September 1914")
    expect(player("#vp td")).to_have_text(["10", "+1", "11"])
    expect(player("#vp")).to_contain_text("hold Sedan")


def test_a_dropped_position_shows_its_unsupplied_units_and_alerts(player):
    player.page.evaluate(DROP, ["position.json", (games.SAMPLES / "position.json").read_text()])
    expect(player("#spaces .space.unsupplied .detail")).to_contain_text(["FrankfurtFRc1-1-4NO SUPPLY"])
    expect(player("#unsupplied")).to_have_text("FRc in Frankfurt")
    expect(player("#report")).to_contain_text("Attrition would eliminate FRc in Frankfurt")
    expect(player("#drop")).to_be_hidden()


def test_a_faulty_position_is_marked_and_a_scenario_replaces_it(player):
    player.open("crowd.json", games.START | {"units": {"verdun": ["FR1", "FR2", "FR3", "FR4"]}})
    expect(player("#verdict")).to_have_text("✗ 1 violation")
    expect(player("#report .violation")).to_contain_text("10.1.1")
    expect(player('[data-space="verdun"] .counter')).to_have_count(4)
    assert player.marked("fault") == {"verdun"}
    player("#scenario").click()
    player.button("Great War").click()
    expect(player("#status")).to_contain_text("1916")
    assert player.marked("fault") == set()


def test_a_record_shows_its_last_position_and_what_happened(player):
    record = (games.SAMPLES / "record.json").read_bytes()
    player.open("record.json", record)
    expect(player.unit("aachen", "GE1")).to_have_count(0)
    player("#tab-log").click()
    expect(player("#log")).to_contain_text("Guns of August")


def test_what_was_not_judged_is_in_view_whichever_tab_is_open(player):
    expect(player("#unjudged")).to_have_count(0)
    player.open("cut.vlog", games.cut_log())
    expect(player("#verdict")).to_have_text("? Unverified")
    player("#tab-key").click()
    expect(player("#unjudged li").first).to_be_in_viewport()
    player.open("record.json", games.record_without_a_roll())
    expect(player("#verdict")).to_have_text("? Unverified")
    expect(player("#unjudged")).to_contain_text("after it")
    player.open("cut.vlog", games.legal_log())
    expect(player("#verdict")).to_have_text("✓ No violations")
    expect(player("#unjudged")).to_have_count(0)


def test_the_report_gives_the_stages_and_what_comes_next(player):
    for stage in player.ask("validate", position=games.START)["stages"]:
        expect(player("#stages")).to_contain_text(f"{stage['name']}: {stage['stage']}")
        expect(player("#stages")).to_contain_text(re.sub(r" \([AC]P\d+\)", "", stage["needs"][0]))


def test_a_log_is_stepped_through_with_its_violation_marked(player):
    player.open("turn.vlog", games.log())
    expect(player("#verdict")).to_have_text("✗ 1 violation")
    player("#report .violation").get_by_role("button", name="Show").click()
    expect(player("#timeline .violation")).to_contain_text("11.1.5")
    expect(player("#step")).to_have_text("Action 2 of 2")
    expect(player("#log .entry").nth(2)).to_contain_text("✗ 1 violation")
    expect(player("#log .entry").nth(1)).not_to_contain_text("✗")
    expect(player.unit("avignon", "(FR6)")).to_be_in_viewport()
    assert "avignon" in player.marked("fault")

    player.page.get_by_role("button", name="Previous").click()
    expect(player.route("move", "aachen", "essen")).to_have_count(1)
    expect(player.unit("essen", "GE1")).to_be_in_viewport()
    expect(player.unit("paris", "(FR6)")).to_have_count(1)
    assert player.marked("fault") == set()

    player.press("[")
    expect(player.unit("aachen", "GE1")).to_have_count(1)
    player.press("]", "]", "]")
    expect(player("#step")).to_have_text("Action 2 of 2")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("broken.vsav", b"PK\x03\x04 and no more", "broken.vsav: "),
        ("typo.json", games.START | {"units": {"sedann": ["GE1"]}}, "sedan"),
    ],
)
def test_a_bad_file_is_explained_and_the_board_stays(player, name, content, cause):
    player.offer(name, content)
    expect(player.page.get_by_role("alert")).to_contain_text(cause)
    expect(player("#progress")).to_be_hidden()
    expect(player("#source")).to_have_text("Historical scenario")
    expect(player.unit("aachen", "GE1")).to_be_visible()
    player.open("good.json", games.START)
    expect(player("#error")).to_be_hidden()


def test_progress_shows_until_the_service_answers_or_fails(player):
    meanwhile = []

    def drop_the_line(route):
        meanwhile.append((player("#progress").is_visible(), player("#progress-text").text_content()))
        route.abort()

    player.page.route("**/v1/validate", drop_the_line)
    player.offer("slow.json", games.START)
    expect(player("#error")).to_contain_text("The referee does not answer")
    expect(player("#progress")).to_be_hidden()
    assert meanwhile == [(True, "Reading slow.json")]


def test_markup_in_a_name_a_chat_line_or_an_error_stays_text(player):
    player.open(f"{MARKUP}.vlog", games.log(chat=MARKUP))
    expect(player("#verdict")).to_have_text("✗ 1 violation")
    expect(player("img, #planted")).to_have_count(0)

    player.offer(f"{MARKUP}.json", games.START | {"units": {"<b id=planted>": []}})
    expect(player("#error")).to_contain_text(f"{MARKUP}.json")
    expect(player("#error")).to_contain_text("'<b id=planted>' is not a space")
    expect(player("img, #planted")).to_have_count(0)


def test_markup_would_stay_text_even_if_the_audit_quoted_it(player):
    log = games.log(chat=MARKUP)
    reply = requests.post(f"{player.url}v1/game", files={"file": ("turn.vlog", log)}, timeout=60).json()
    report = reply["report"]
    reply["files"][0]["cause"] = MARKUP
    report["actions"][-1] |= {"summary": MARKUP, "sentences": [MARKUP], "lines": [MARKUP]}
    report["violations"][0]["message"] = MARKUP
    player.page.route("**/v1/game", lambda route: route.fulfill(json=reply), times=1)
    player.open("turn.vlog", log)
    expect(player("#report .violation")).to_contain_text(MARKUP)
    expect(player("#log .lines")).to_have_text(MARKUP)
    expect(player("#log .entry > button").last).to_contain_text(MARKUP)
    expect(player("img, #planted")).to_have_count(0)
