"""Clicking on the map: supply lines, legal moves, why not, odds and threats. The page must say what the API says."""

from playwright.sync_api import expect

from tests.service.page.games import START, sample_position

ON_SEDAN = {"do": "attack", "target": "sedan"}


def percents(reply, key):
    return [f"{way[key]:.1%}" for way in (reply["without_flank"], reply["with_flank"]) if way]


def test_a_unit_shows_its_supply_line_and_where_it_can_go(player):
    player.unit("koblenz", "GE2").click()
    expect(player("#supply")).to_contain_text("GE2: Koblenz → Aachen → Essen")
    expect(player.route("supply", "koblenz", "aachen", "essen")).to_be_visible()
    expect(player("#attacks")).to_have_text("Liege, Sedan")
    legal = player.ask("spaces/koblenz/legal", position=START)
    assert "mulhouse" in player.marked("move") == set(legal["moves"]["GE2"])
    assert "berlin" in player.marked("sr") == set(legal["sr"]["GE2"])
    assert player.marked("attack") == {"liege", "sedan"}
    expect(player('#marks [data-at="metz"]')).to_have_text("move, SR")
    expect(player('#marks [data-at="liege"]')).to_have_text("move, attack")


def test_supply_by_sea_no_supply_and_an_itemised_activation(player):
    position = sample_position()
    position["units"] |= {"brussels": ["BEF", "BE1"], "marseilles": ["ITc"], "port-said": ["BRc"]}
    player.open("position.json", position)
    player.unit("frankfurt", "FRc").click()
    expect(player("#supply")).to_contain_text("FRc: out of supply")
    expect(player("#activation")).to_contain_text("To move: not allowed")
    expect(player("#routes > *")).to_have_count(0)

    player.space("paris").click()  # with a unit chosen, this asks why it cannot go there
    expect(player('[data-verdict="move"]')).to_contain_text("14.")
    player.press("Escape", "Escape")
    player.space("brussels").click()
    charges = player.ask("spaces/brussels/legal", position=position)["charges"]["move"]
    assert len(charges) > 1
    for charge in charges:
        expect(player("#activation")).to_contain_text(f"{charge['reason']} ({charge['rule']})")

    player.press("Escape")
    player.find("port said")
    expect(player("#supply")).to_contain_text("by sea to London")
    expect(player.route("sea", "port-said", "london")).to_have_count(1)


def test_another_space_gives_the_route_or_the_rule_against_it(player):
    player.unit("koblenz", "GE2").click()
    player.space("mannheim").click()
    expect(player('[data-verdict="move"]')).to_contain_text("✓ legal, 1 OPS: Koblenz → Frankfurt → Mannheim")
    expect(player.route("move", "koblenz", "frankfurt", "mannheim")).to_be_visible()

    player.find("Berlin")
    expect(player('[data-verdict="move"] .violation')).to_contain_text("(11.1.5)")
    expect(player('[data-verdict="sr"]')).to_contain_text("✓ legal, 4 SR")

    player.find("Paris")
    expect(player('[data-verdict="attack"] .violation')).to_contain_text("(12.1.")
    expect(player('[data-verdict="sr"] .violation')).to_contain_text("(13.1.")
    assert player.marked("refused") == {"paris"}


def test_a_corps_in_the_reserve_shows_where_it_can_sr(player):
    player('#reserve button:has([data-unit="GEc"])').click()
    expect(player("#sr")).to_contain_text("Metz")
    assert player.marked("sr") == set(player.ask("spaces/reserve/legal", position=START)["sr"]["GEc"])
    player.space("metz").click()
    expect(player("#answer")).to_contain_text("✓ legal, 1 SR")


def test_the_odds_follow_the_attackers_the_pin_and_the_cards(player):
    def expect_odds(attackers, **more):
        reply = player.ask("odds", position=START, order=ON_SEDAN | {"from": attackers} | more)
        expect(player.cells("#chances", "Attacker wins")).to_have_text(percents(reply, "attacker_wins"))
        expect(player.cells("#chances", "Defender must retreat")).to_have_text(percents(reply, "retreat"))
        return percents(reply, "attacker_wins")

    player.unit("koblenz", "GE2").click()
    player.unit("sedan", "FR5").click()
    alone = expect_odds({"koblenz": ["GE2"]})
    expect(player("#odds")).to_contain_text("no flank attack on Sedan: it needs attackers in two spaces (12.3.1)")

    player("#odds").get_by_role("checkbox", name="GE4").check()
    both = {"koblenz": ["GE2"], "metz": ["GE4"]}
    together = expect_odds(both)
    assert (len(alone), len(together)) == (1, 2)
    expect(player("#strength")).to_have_text("Strength 10, 2 OPS")
    expect(player.route("attack", "metz", "sedan")).to_be_visible()

    for pin in both:
        player.page.get_by_label("Pinning space").select_option(pin)
        reply = player.ask("odds", position=START, order=ON_SEDAN | {"from": both, "flank": {"pin": pin}})
        expect(player.cells("#chances", "Flank succeeds").last).to_have_text(f"{reply['flank_succeeds']:.1%}")


def test_a_combat_card_changes_the_odds(player):
    position = START | {"units": {"tannenberg": ["GE8"], "plock": ["RU1"]}}
    order = {"do": "attack", "target": "plock", "from": {"tannenberg": ["GE8"]}}
    plain, helped = (
        percents(player.ask("odds", position=position, order=order | {"cards": {"attacker": cards}}), "attacker_wins")
        for cards in ([], ["CP3"])
    )
    assert plain != helped
    player.open("east.json", position)
    player.find("plock")
    player.page.get_by_role("button", name="Odds of an attack on it").click()
    expect(player.cells("#chances", "Attacker wins")).to_have_text(plain)
    player.page.get_by_text("Combat cards of the Central Powers").click()
    player.page.get_by_label("Von Francois").check()
    expect(player.cells("#chances", "Attacker wins")).to_have_text(helped)


def test_a_threat_is_drawn_with_its_moves(player):
    position = sample_position()
    threats = player.ask("threats", position=position)["threats"]
    player.open("position.json", position)
    player("#tab-threats").click()
    expect(player("#by-movement .entry")).to_have_count(len(threats))
    assert player.marked("risk") == {space for threat in threats for space in threat["cut_off"]}

    threat = min(threats, key=lambda each: each["side"] != "cp")
    player("#threats .entry button").first.click()
    assert player.marked("cut") == set(threat["cut_off"])
    paths = [order["path"] for order in threat["orders"] if order["do"] == "move"]
    assert paths
    for path in paths:
        expect(player.route("move", *path)).to_be_in_viewport()


def test_the_keyboard_alone_gets_to_the_odds_and_back(player):
    player.press("/", *"kobl", "Enter")
    expect(player("#map")).to_be_focused()
    player.press("2")
    expect(player("#spaces .chosen")).to_have_attribute("data-unit", "GE3")
    expect(player("#attacks")).to_be_visible()
    player.press("ArrowLeft")
    expect(player("#announcement")).to_contain_text("Liege. move. attack. Belgium")
    expect(player('#cursor [data-at="liege"]')).to_be_visible()
    player.press("Enter")
    expect(player("#strength")).to_have_text("Strength 5, 1 OPS")
    player.press("p", "Tab", "Space")
    expect(player("#strength")).to_contain_text("Strength 10")
    expect(player("#odds input").first).to_be_focused()
    player.press("Escape")
    expect(player("#odds")).to_have_count(0)
    player.press("Escape")
    expect(player("#marks > *")).to_have_count(0)
