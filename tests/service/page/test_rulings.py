"""The page makes no ruling of its own: it shows who holds a space, and which cards may be used, as the API says."""

import pytest
from playwright.sync_api import expect

from tests.service.page.games import SECOND_TURN, START

EAST = START | {"units": {"tannenberg": ["GE8"], "thorn": ["GEc"], "plock": ["RU1"]}}
OFFENSIVE = START | {
    "turn": 14,
    "phase": "action",
    "active": "ap",
    "commitment": {"cp": "total", "ap": "total"},
    "units": {"czestochowa": ["RUc"], "oppeln": ["(AHc)"]},
}


def drawn_as(player, holder):
    return set(player(f"#spaces .space.{holder}").evaluate_all("spaces => spaces.map(s => s.dataset.space)"))


def offered(player):
    return set(player("#odds .cards input").evaluate_all("boxes => boxes.map(box => box.dataset.key)"))


def ask_for_odds(player, name, position, target):
    player.open(name, position)
    player.find(target)
    player.page.get_by_role("button", name="Odds of an attack on it").click()
    expect(player("#chances")).to_be_visible()


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({}, {"tabriz": "neutral", "salonika": "neutral", "erzerum": "neutral", "metz": "cp", "paris": "ap"}),
        ({"entered": ["TU"]}, {"tabriz": "ap", "erzerum": "cp"}),
        ({"events": {"AP30": 2}}, {"salonika": "ap", "athens": "neutral"}),
        ({"entered": ["TU"], "units": {"amman": ["ANAc"]}}, {"amman": "ap"}),
    ],
    ids=["at the start", "Persia opens with Turkey", "the Salonika event", "the ANA"],
)
def test_each_space_is_drawn_for_its_holder(player, fields, expected):
    position = SECOND_TURN | fields
    player.open("position.json", position)
    drawn = {holder: drawn_as(player, holder) for holder in ("cp", "ap", "neutral")}
    assert {space: holder for holder in drawn for space in drawn[holder] & set(expected)} == expected
    assert drawn == {holder: set(ids) for holder, ids in player.ask("validate", position=position)["holders"].items()}


def test_the_cards_on_offer_follow_the_attackers(player):
    ask_for_odds(player, "east.json", EAST, "plock")
    assert {"CP2", "CP3"} <= offered(player)  # Wireless Intercepts and Von Francois
    assert "AP7" not in offered(player)  # Putnik is for Serbs

    player.page.get_by_text("Combat cards of the Central Powers").click()
    player.page.get_by_label("Wireless Intercepts").check()
    expect(player.cells("#chances", "Flank succeeds").last).to_have_text("100.0%")
    player("#odds").get_by_role("checkbox", name="GEc").uncheck()
    expect(player("#outcome .violation")).to_contain_text("(12.3.1)")
    player.page.get_by_label("Wireless Intercepts").click()
    expect(player("#chances")).to_be_visible()
    assert offered(player) & {"CP2", "CP3"} == {"CP3"}


def test_an_offensives_bonus_is_offered_only_in_the_action_that_it_began(player):
    begun = player.ask(
        "apply",
        position=OFFENSIVE,
        orders=[
            {"do": "play", "card": "AP46", "as": "event"},
            {"do": "activate", "space": "czestochowa", "for": "attack"},
        ],
    )
    assert begun["status"] == "legal"
    ask_for_odds(player, "during.json", begun["position"], "oppeln")
    assert "AP46" in offered(player)
    ask_for_odds(player, "later.json", OFFENSIVE | {"events": {"AP46": 13}}, "oppeln")
    assert "AP46" not in offered(player)


def test_an_attack_is_answered_only_where_the_referee_finds_an_enemy(player):
    player.unit("koblenz", "GE2").click()
    player.find("Metz")
    expect(player('[data-verdict="move"]')).to_be_visible()
    expect(player('[data-verdict="attack"]')).to_have_count(0)
    player.find("Verdun")
    expect(player('[data-verdict="attack"] .violation')).to_contain_text("(12.1.4)")


def test_the_round_is_the_referees(player):
    player.open("position.json", SECOND_TURN | {"actions": {"cp": ["ops"], "ap": ["ops"]}})
    expect(player("#status")).to_contain_text("Round 2, CP to act")
