"""Answers that are whole and in view, on real saves: a stack's SR, the odds and their reasons, threats and searches."""

import pytest
from playwright.sync_api import expect

from tests.service.page import games
from tests.service.page.games import START

OFF_SCREEN = """() => {
    const frame = document.querySelector("#map").getBoundingClientRect();
    const routes = [...document.querySelectorAll("#routes [data-spaces]")].flatMap((r) => r.dataset.spaces.split(" "));
    const victims = [...document.querySelectorAll('#marks [data-kinds~="cut"]')].map((mark) => mark.dataset.at);
    if (!routes.length || !victims.length) return ["nothing is drawn"];
    return [...routes, ...victims].filter((id) => {
        const box = document.querySelector(`[data-space="${id}"]`).getBoundingClientRect();
        return box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom;
    });
}"""


def ask_for_odds(player, target):
    player.find(target)
    player.button("Odds of an attack on it").click()
    expect(player("#chances")).to_be_visible()


@pytest.mark.parametrize(
    ("stack", "cause"), [(["FR3", "FR4"], "that makes 8 SR points"), (["FRc", "FRc"], "Nancy would hold 4 units")]
)
def test_a_stacks_sr_has_one_verdict(player, stack, cause):
    units = {"verdun": stack, "nancy": ["FR1", "FR2"]}
    player.open(
        "stack.json", games.SECOND_TURN | {"active": "ap", "actions": {"cp": ["ops"], "ap": []}, "units": units}
    )
    player.find("Verdun")
    player.space("nancy").click()
    answer = player('[data-verdict="sr"]')
    for words in ("SR: no", cause):
        expect(answer).to_contain_text(words)
    expect(player("#routes .sr")).to_have_count(0)
    assert player.marked("refused") == {"nancy"}


def test_the_odds_refuse_an_attack_that_no_card_pays_for(player):
    position = player.send("import", games.real("saves", 8))["position"]
    position["units"] |= {"zhitomir": ["RUc"] * 3, "chernigov": ["RUc"] * 3}
    player.open("kiev.json", position)
    ask_for_odds(player, "Kiev")
    expect(player("#strength")).to_have_text("Strength 6, 4 OPS")
    for box in player("#odds").get_by_role("group", name="Zhitomir").get_by_role("checkbox").all():
        box.check()
    expect(player("#outcome .violation")).to_contain_text("7 OPS, and no card gives more than 5")
    expect(player("#outcome .violation")).to_be_in_viewport()


@pytest.mark.parametrize(("number", "size"), [(8, (390, 844)), (3, (960, 700))])
def test_each_threat_has_its_movers_and_victims_in_view(player, number, size):
    player.resize(*size)
    player.choose(games.real("saves", number))
    player("#tab-threats").click()
    expect(player("#threats .entry").first).to_be_visible()
    for button in player("#threats .entry > button").all():
        button.dispatch_event("click")
        assert player.page.evaluate(OFF_SCREEN) == []


def test_the_odds_give_each_sides_fire_as_the_api_does(player):
    ask_for_odds(player, "Nancy")
    group = player.ask("spaces/nancy/attackers", position=START)["groups"][0]
    reply = player.ask("odds", position=START, order={"do": "attack", "target": "nancy", "from": group["from"]})
    expect(player.cells("#fire", "Strength")).to_have_text(reply["words"]["fire"]["rows"][0][1:])
    expect(player.cells("#fire", "Strength").last).to_have_text("FR1 3 + FR2 3 + fort 2 = 8")
    expect(player.cells("#fire", "Column")).to_have_text([fire["column"] for fire in reply["fire"]])
    expect(player.cells("#fire", "Column shifts")).to_contain_text(["1 left, ", "1 right, "])
    expect(player.cells("#by-die", "Defender")).to_have_text(list(map(str, reply["fire"][1]["loss_numbers"])))
    expect(player("#no-flank")).to_contain_text("the defenders have a trench (12.3.1)")


@pytest.mark.parametrize("size", [(1366, 768), (390, 844)])
def test_ticking_a_card_moves_nothing_and_its_result_is_in_view(player, size):
    units = {"tannenberg": ["GE8"], "thorn": ["GEc"], "plock": ["RU1"]}
    player.resize(*size)
    player.open("east.json", START | {"units": units, "cards": {"cp": {"hand_size": 5, "discard": ["CP4"]}}})
    ask_for_odds(player, "Plock")
    player.page.get_by_text("Combat cards of the Central Powers").click()
    expect(player("#odds .cards").first.locator("label")).to_have_text(["Wireless Intercepts", "Von Francois"])
    card = player.page.get_by_label("Von Francois")
    card.scroll_into_view_if_needed()
    card.focus()
    place, before = card.bounding_box(), player("#outcome").inner_text()
    card.press("Space")
    expect(player("#outcome")).not_to_have_text(before)
    expect(player.cells("#fire", "Die modifiers").first).to_have_text("+1, Von Francois")
    assert card.bounding_box() == place
    expect(player("#outcome")).to_be_in_viewport(ratio=0.9)


def test_the_map_goes_to_where_a_reserve_corps_can_sr(player):
    player('#reserve button:has([data-unit="RUc"])').click()
    expect(player("#sr")).to_be_attached()
    frame = player("#map").bounding_box()
    boxes = player('#marks [data-kinds~="sr"]').evaluate_all("marks => marks.map(m => m.getBoundingClientRect())")
    assert any(0 < box["x"] < frame["width"] and frame["y"] < box["y"] < frame["height"] for box in boxes)


def test_the_odds_bring_the_attackers_into_view_on_a_phone(phone):
    ask_for_odds(phone, "Sedan")
    for space in ("sedan", "koblenz", "metz"):
        expect(phone.space(space)).to_be_in_viewport(ratio=1)


def test_a_phone_has_a_plain_way_to_drop_the_choice(phone):
    phone.find("GE3")
    phone.find("Verdun")
    expect(phone("#answer .violation:visible")).to_have_count(1)
    expect(phone.button("Choose the units in Verdun instead")).to_be_in_viewport()
    phone.button("Clear").tap()
    expect(phone("#marks > *")).to_have_count(0)
    expect(phone("#choice")).to_be_hidden()


def test_the_search_knows_titles_corps_and_the_reserve(player):
    player.open("ana.json", games.SECOND_TURN | {"entered": ["TU"], "units": {"arabia": ["ANAc"], "aachen": ["GE1"]}})
    for text, match in (("1st army", "GE1 in Aachen"), ("ANA", "ANAc in Arabia"), ("reserve", "Reserve Box")):
        player("#find").fill(text)
        expect(player("#found li").first).to_have_text(match)
    player("#find").press("Enter")
    expect(player('#space button:has([data-unit="GEc"])')).to_be_visible()


def test_the_turks_in_medina_are_said_to_be_spared(player):
    units = {"medina": ["TUc"], "aqaba": ["BRc"], "amman": ["BRc"]}
    player.open("medina.json", games.SECOND_TURN | {"entered": ["TU"], "units": units})
    expect(player("#unsupplied")).to_contain_text("TUc in Medina. Attrition spares the Turks")


def test_the_map_names_a_lines_users_and_the_key_has_every_mark(player):
    assert player("#lines text").count() == sum(bool(line["only"]) for line in player.facts()["lines"])
    player.find("Calais")
    expect(player("#details")).to_contain_text("line to London for BR only")
    player("#tab-key").click()
    tags = ["move", "attack", "SR", "no", "source", "fault", "at risk", "cut off"]
    expect(player("#key .mark text")).to_have_text(tags)
    expect(player("#key :is(.route.sr, .mark.chosen, .mark.here)")).to_have_count(3)
    expect(player("#cursor + #marks")).to_be_attached()  # so that a tag is drawn over the cursor


def test_a_message_shows_no_backticks(player):
    player.offer("move.json", {"position": START, "orders": [{"do": "move", "units": ["GE1"]}]})
    expect(player("#error")).to_contain_text("both “from” and “to”")
