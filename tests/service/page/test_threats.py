"""Supply threats, their warning and the odds' items on the page: with real files, at each size, and by keys alone."""

import pytest
from playwright.sync_api import expect

from tests.service.page import games
from tests.service.page.hands import grave_findings, tab_to
from tests.service.page.test_answers import OFF_SCREEN, ask_for_odds

pytestmark = pytest.mark.slow

# Each space of a threat is named by a callout or, if the map is large enough, by its own plate. Nothing covers either.
UNNAMED = """(spaces) => {
    const frame = document.querySelector("#map").getBoundingClientRect();
    const readable = document.querySelector("#world").getCTM().a >= 0.7;
    const boxes = spaces.map((id) =>
        document.querySelector(readable ? `[data-space="${id}"] .plate` : `[data-names="${id}"]`)
            ?.getBoundingClientRect());
    const over = readable ? "#choice" : "#board > :not(#map, #notices)";
    const chips = [...document.querySelectorAll(over)].map((chip) => chip.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return spaces.filter((_, i) => {
        const box = boxes[i];
        if (!box || [...chips, ...boxes].some((other) => other && other !== box && meet(box, other))) return true;
        return box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom;
    });
}"""


@pytest.mark.parametrize("number", [2, 8])
def test_on_a_phone_a_threat_names_its_movers_and_victims(phone, number):
    phone.choose(games.real("saves", number))
    phone.find("GE1")
    with phone.page.expect_response("**/v1/threats") as asked:
        phone("#tab-threats").tap()
    reply = asked.value.json()
    threats = reply["threats"] + reply["attack_threats"]
    assert threats
    for index, threat in enumerate(threats):
        phone(f'[data-key="threat {index}"]').dispatch_event("click")
        movers = [order["space"] for order in threat["orders"] if order["do"] == "activate"]
        assert phone.page.evaluate(UNNAMED, [*threat["cut_off"], *movers]) == []
        for space, units in threat["cut_off"].items():
            assert all(" ".join(units) in text for text in phone(f'[data-names="{space}"]').all_text_contents())
    expect(phone("#choice")).to_be_hidden()


def test_a_threat_by_attack_is_picked_and_dropped_by_keys_alone(player):
    player.choose(games.real("saves", 3))
    player.press("t", "p")
    button = player("#by-attack .entry > button").first
    expect(button).to_contain_text("with a chance of")
    tab_to(player, button)
    player.press("Enter")
    assert player.page.evaluate(OFF_SCREEN) == [] and len(player.marked("attack")) == 1
    assert grave_findings(player) == []
    player.press("Escape")
    expect(button).to_have_attribute("aria-current", "false")
    expect(button).to_be_focused()
    expect(player("#routes > *, #callouts > *")).to_have_count(0)
    assert player.marked("risk") and not player.marked("cut")


def test_the_warning_for_the_last_action_is_ready_to_paste(player):
    player.open("turn.vlog", games.threatening_log())
    player.press("g", "p")
    tab_to(player, player.button("Supply warning for the Allies"))
    player.press("Enter")
    tab_to(player, player("#log .supply-warning").get_by_role("button", name="Copy"))
    player.press("Enter")
    expect(player("#log .supply-warning")).to_contain_text("Copied")
    assert "could cut off FR5 in Liege (new)" in player.page.evaluate("navigator.clipboard.readText()")


def test_the_odds_add_up_and_follow_von_hutier_at_each_size(player):
    total_war = {"commitment": {"cp": "total", "ap": "total"}, "war_status": {"cp": 11, "ap": 11, "combined": 22}}
    units = {"insterberg": ["GE8", "GE9"], "kovno": ["RU1", "RU2"]}
    player.open("east.json", games.SECOND_TURN | total_war | {"turn": 14, "units": units})
    ask_for_odds(player, "Kovno")
    expect(player.cells("#fire", "Strength")).to_have_text(["GE8 5 + GE9 5 = 10", "RU1 3 + RU2 3 + fort 1 = 7"])
    expect(player("#fire-order")).to_have_text("Both sides fire at once.")
    player.page.get_by_text("Combat cards of the Central Powers").press("Enter")
    player.page.get_by_label("Von Hutier").press("Space")
    expect(player("#fire-order")).to_contain_text("The attacker fires first, by Von Hutier")
    expect(player.cells("#fire", "Column").last).to_contain_text("after losses")
    for size in (1366, 768), (960, 700), (390, 844):
        player.resize(*size)
        player("#second-fire").scroll_into_view_if_needed()
        assert player("#space").evaluate("panel => panel.scrollWidth <= panel.clientWidth")
    assert grave_findings(player) == []
