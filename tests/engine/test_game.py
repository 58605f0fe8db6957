"""Positions as values, seeds, and the cards that only a deal or a choice of deck can show."""

from collections import Counter

import pytest

from engine.game import apply
from engine.rules import dice
from importers.json import dump_position, load_orders, load_position
from tests.support.positions import small, wire
from tests.support.selfplay import Game

ATTACK = {"do": "attack", "target": "sedan", "from": {"koblenz": ["GE2", "GE3"]}}
POSITION = small({"koblenz": "GE2 GE3", "sedan": "FR5", "metz": "GE4"})


@pytest.mark.slow
def test_no_order_changes_the_position_that_it_was_given():
    game = Game("limited_war", seed=3, checked=False).play()
    position = load_position(game.start)
    for order in load_orders(game.orders):
        before = dump_position(position)
        outcome = apply(position, [order, order])
        assert dump_position(position) == before
        position = apply(position, [order]).position
        if outcome.violations:
            assert dump_position(outcome.position) == dump_position(position)
    assert dump_position(position) == game.position


def test_a_seeded_die_cannot_be_changed_by_sending_the_order_another_way():
    def rolls(seed, *orders):
        return wire().post("/v1/apply", position=POSITION, orders=orders, seed=seed, free=True)["orders"][-1]["rolls"]

    first = {"do": "move", "units": ["GE4"], "path": ["metz", "strasbourg"]}
    assert rolls(7, ATTACK) == rolls(7, first, ATTACK | {"from": {"koblenz": ["GE3"]}})
    assert len({str(rolls(seed, ATTACK)) for seed in range(10)}) > 5


def test_seeded_dice_are_fair():
    counts = Counter(dice.die(seed, 3, 1, "cp", "sedan", "fire") for seed in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 15.1  # chi-squared, 5 degrees, 1%


def test_a_missing_die_is_asked_for():
    needs = wire().post("/v1/apply", position=POSITION, orders=[ATTACK], free=True)["needs"]
    asked = {"order": 0, "field": "rolls.attacker", "side": "cp", "options": [1, 2, 3, 4, 5, 6]}
    assert {key: needs[key] for key in asked} == asked


def test_the_log_tells_the_combat_in_players_words():
    order = ATTACK | {
        "rolls": {"attacker": 6, "defender": 1},
        "advance": [{"units": ["GE2"], "from": "koblenz", "path": ["sedan"]}],
    }
    assert wire().post("/v1/apply", position=POSITION | {"reserve": []}, orders=[order], free=True)["log"] == [
        "The Central Powers attack Sedan with GE2 and GE3 from Koblenz, against FR5.",
        "The Central Powers fire with strength 10 on column 9-11 of the Army Table: roll 6, Loss Number 7.",
        "The Allies fire with strength 3 on column 3 of the Army Table: roll 1, Loss Number 1.",
        "FR5 in Sedan is reduced.",
        "(FR5) in Sedan is eliminated.",
        "FR5 is gone for good: the Reserve Box has no corps to replace it (12.4.4).",
        "The Central Powers win, 7 to 1.",
        "GE2 advances from Koblenz to Sedan.",
        "VP +1 to 11: the Central Powers take Sedan.",
    ]


@pytest.mark.parametrize(
    ("path", "size", "always_guns"),
    [
        ("campaign?", 7, True),
        ("campaign?guns_of_august=false&", 7, False),
        ("campaign?options=optional_cards&", 8, True),
        ("historical?guns_of_august=false&", 8, True),
    ],
)
def test_the_opening_deal(path, size, always_guns):
    deals = [wire().client.get(f"/v1/scenarios/{path}seed={seed}").json["cards"] for seed in range(12)]
    assert {len(side["hand"]) for deal in deals for side in deal.values()} == {size}
    assert all("CP1" in deal["cp"]["hand"] for deal in deals) == always_guns


def test_a_swapped_optional_card_joins_the_deck_and_the_card_given_up_leaves_it():
    def playable(**piles):
        return wire().post("/v1/legal", position=small({}, cards={"cp": piles}))["plays"].keys() & {
            "CP8",
            "CP57",
            "CP56",
        }

    assert playable() == {"CP8"}
    assert playable(swapped=["CP57"], removed=["CP8"]) == {"CP57"}


def test_wireless_intercepts_is_offered_before_a_seed_rolls_for_the_flank():
    units = {"konigsberg": "GE8", "thorn": "GEc", "tannenberg": "RU2"}
    position = small(units, cards={"cp": {"hand": ["CP2", "CP10"]}})
    orders = [
        {"do": "play", "card": "CP10", "as": "ops"},
        *({"do": "activate", "space": space, "for": "attack"} for space in ("konigsberg", "thorn")),
        {
            "do": "attack",
            "target": "tannenberg",
            "from": {"konigsberg": ["GE8"], "thorn": ["GEc"]},
            "flank": {"pin": "thorn"},
        },
    ]
    needs = wire().post("/v1/apply", position=position, orders=orders, seed=1)["needs"]
    assert (needs["field"], needs["options"]) == ("cards.trench", [[], ["CP2"]])


@pytest.mark.parametrize("path", [[], ["cambrai"]])
def test_a_unit_with_only_a_full_space_behind_it_is_eliminated(path):
    position = small(
        {"ostend": "GEc", "calais": "FRc", "amiens": "GE2", "cambrai": "FR1 FR2 FR3"},
        control={"sedan": "cp", "liege": "cp", "brussels": "cp"},
        forts={"liege": "destroyed"},
    )
    order = {"do": "attack", "target": "calais", "from": {"ostend": ["GEc"]}, "rolls": {"attacker": 6, "defender": 1}}
    order |= {"losses": {"defender": [{"unit": "FRc"}]}, "hold": None, "advance": []}
    order["retreat"] = [{"units": ["(FRc)"], "path": path, "eliminated": True}]
    assert wire().post("/v1/apply", position=position, orders=[order], free=True)["position"]["eliminated"] == ["FRc"]


@pytest.mark.slow
def test_a_choice_with_too_many_outcomes_to_list_is_cut_short():
    units = {"sedan": "GE1 GE2 GE3", "brussels": "GE4 GE5 GE6", "calais": "GE7 GE8 GE9", "cambrai": "FR1 FR2 FR3"}
    position = small(units, war_status={"cp": 4, "ap": 0}, control={"ostend": "cp"})
    order = {"do": "attack", "target": "cambrai", "flank": None, "rolls": {"attacker": 1, "defender": 1}}
    order["from"] = {space: position["units"][space] for space in ("sedan", "brussels", "calais")}
    order["losses"] = {"defender": [{"unit": "FR1"}], "attacker": [{"unit": "GE1"}]}
    order["retreat"] = [
        {"units": ["FR1", "FR2"], "path": ["amiens", "rouen"]},
        {"units": ["FR3"], "path": ["chateau-thierry", "melun"]},
    ]
    needs = wire().post("/v1/apply", position=position, orders=[order], free=True)["needs"]
    assert (needs["field"], len(needs["options"]), needs["cut_short"]) == ("advance", 5000, True)
    assert [] in needs["options"]
