"""The game's report, the map from afar, the search, the Key and the phone's panel, with real files."""

import pytest
from playwright.sync_api import expect

from tests.service.page import games
from tests.service.page.games import untidy
from tests.service.page.hands import grave_findings, tab_to
from tests.service.page.test_access import press_button
from tests.support.calling import RECORD
from tests.support.reference import unpacked

NAMES_THAT_OVERLAP = """() => {
    const names = [...document.querySelectorAll("#place-names text")];
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 3 && b.top < a.bottom - 3;
    return names.flatMap((one, i) => names.slice(0, i)
        .filter((other) => meet(one.getBoundingClientRect(), other.getBoundingClientRect()))
        .map((other) => [one.textContent, other.textContent]));
}"""


@pytest.fixture(params=["player", "phone"])
def anyone(request):
    return request.getfixturevalue(request.param)


def open_review(player):
    player.press("g", "p")
    tab_to(player, player("#review > summary"))
    player.press("Enter")


def test_a_real_game_shows_its_slip_at_once_and_its_report_when_asked(anyone):
    player, logs = anyone, untidy("august/a08", "august/a09", "august/a10")
    asked = []
    player.page.route("**/v1/review", lambda route: asked.append(route.continue_()))
    player.choose(*logs)
    expect(player("#slips .violation").last).to_contain_text("GE3")
    expect(player("#slips .violation").last).to_be_in_viewport(ratio=1)
    assert asked == []
    assert player("#log").bounding_box()["height"] >= 300

    open_review(player)
    reply = player.send("review", *logs)
    parts = {part["id"]: part for part in reply["parts"]}
    expect(player('[data-part="luck"] p')).to_have_text(parts["luck"]["sentences"])
    for name in ("dice", "losses"):
        expect(player.cells(f'[data-part="{name}"]', "Allies")).to_have_text(parts[name]["rows"][1][1:])
    expect(player('[data-part="cards-cp"] li').first).to_contain_text("Guns of August")
    assert player("#log").evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert grave_findings(player) == []
    tab_to(player, player('[data-part="swings"] button').first)
    player.press("Enter")
    expect(player.space(reply["swings"][0]["space"])).to_be_in_viewport()


def test_a_record_is_reviewed_after_a_reload_and_a_failure_can_be_tried_again(player):
    player.open("record.json", RECORD)
    player.reload()
    player.page.route("**/v1/review", lambda route: route.abort(), times=1)
    open_review(player)
    expect(player("#review")).to_contain_text("does not answer")
    player("#review > summary").click()
    expect(player("#review")).not_to_have_attribute("open", "")
    player("#review > summary").click()
    expect(player.cells('[data-part="losses"]', "Central Powers")).to_have_text(["4 (5.8)", "2 (2.5)"])


def test_a_real_save_from_afar_in_the_search_and_in_the_key(anyone):
    player = anyone
    player.choose(games.real("saves", 4))
    army, corps = (player(f"#spaces .{kind} .face").first.bounding_box() for kind in ("army", "corps"))
    assert army["width"] * army["height"] > 1.3 * corps["width"] * corps["height"]
    expect(player("#far-key")).to_be_hidden()
    player.press("0")
    for name in ("FRANCE", "GERMANY", "RUSSIA", "TURKEY", "Paris", "Berlin", "Constantinople"):
        expect(player("#place-names").get_by_text(name, exact=True)).to_be_in_viewport()
    assert min(name.bounding_box()["height"] for name in player("#place-names text").all()[:3]) >= 9
    assert player.page.evaluate(NAMES_THAT_OVERLAP) == []
    expect(player("#far-key")).to_contain_text("total CF")

    dead = next(name for name in player.report()["position"]["eliminated"] if not name.endswith("c"))
    player.press("?", "/", *dead)
    expect(player("#found li").first).to_have_text(f"{dead}: eliminated")
    player.press("Enter")
    expect(player("#box-eliminated")).to_be_in_viewport()
    player.press("/", *"us2")
    expect(player("#found li").first).to_have_text("US2: not in play")
    player.press("Escape", "?")
    for words in ("The front line", "Grey: held by the Central Powers", "Austro-Hungarian", "A corps is small"):
        expect(player("#key")).to_contain_text(words)


def test_a_phone_can_give_the_panel_most_of_the_screen(phone):
    phone.press("m")
    press_button(phone, "More panel")
    assert phone("#report").bounding_box()["height"] > 500
    phone.button("More map").tap()
    assert phone("#map").bounding_box()["height"] > 300


def test_corrections_and_doubts_are_in_view_when_a_log_opens(anyone):
    player = anyone
    player.choose(*untidy("books/08"))
    expect(player("#caveats")).to_contain_text("1 marker to correct")
    expect(player("#slips .warning").filter(has_text="VP")).to_be_in_viewport(ratio=1)
    player.choose(unpacked("slips", "slips/31") / "slips" / "31-die-undone-and-rolled-again.vlog")
    player.button("Open it as another game").click()
    expect(player("#verdict")).to_contain_text("No certain violation")
    expect(player("#slips .warning").filter(has_text="was undone")).to_be_in_viewport(ratio=1)
