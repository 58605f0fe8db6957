"""The items behind the odds add up to the strengths and columns that the engine fires with."""

import random
from collections import Counter
from itertools import product

import pytest

from engine.facts.tables import ARMY_TABLE, CORPS_TABLE
from engine.facts.units import UNITS
from engine.model.orders import Flank, Purpose
from engine.queries.odds import assumed_losses
from engine.queries.questions import with_activations
from engine.rules.combat import procedure
from engine.rules.combat.losses import inflict
from engine.rules.draft import Draft
from importers.json import load_order, load_position
from tests.support.positions import small, wire

DIE = range(1, 7)
TOTAL_WAR = {"commitment": {"cp": "total", "ap": "total"}, "war_status": {"cp": 11, "ap": 11, "combined": 22}}
GERMANS, FRENCH, RUSSIANS = "GE1 (GE2) GE3 GEc (GEc)", "FR1 (FR2) FR3 FRc (FRc)", "RU1 (RU2) RU3 RUc (RUc)"
FIELDS = [
    ("verdun", ["metz", "sedan"], FRENCH),
    ("sedan", ["koblenz", "metz", "liege"], FRENCH),
    ("kovno", ["insterberg", "szawli"], RUSSIANS),
    ("plock", ["tannenberg", "thorn"], RUSSIANS),
    ("lomza", ["tannenberg", "plock"], RUSSIANS),
]


def ask(units, target, attacker=(), defender=(), pin=None, **fields):
    position = small(units, **TOTAL_WAR, **fields)
    enemy = UNITS[position["units"][target][0]].side
    attackers = {space: stack for space, stack in position["units"].items() if UNITS[stack[0]].side is not enemy}
    cards = {"attacker": list(attacker), "defender": list(defender)}
    order = {"do": "attack", "target": target, "from": attackers, "cards": cards}
    order |= {"flank": {"pin": pin}} if pin else {}
    return position, order, wire().post("/v1/odds", position=position, order=order)


def random_attack(seed):
    chance = random.Random(seed)
    target, origins, enemies = chance.choice(FIELDS)
    origins = origins[: chance.randint(1, len(origins))]
    germans = chance.sample(GERMANS.split(), chance.randint(len(origins), min(5, 3 * len(origins))))
    units = {space: " ".join(germans[index :: len(origins)]) for index, space in enumerate(origins)}
    units[target] = " ".join(chance.sample(enemies.split(), chance.randint(1, 3)))
    fields = {
        "control": dict.fromkeys(origins, "cp"),
        "forts": {"liege": "destroyed"},
        "trenches": {"ap": {target: chance.randint(1, 2)} if chance.random() < 0.4 else {}},
    }
    cards = chance.choice([[], ["CP15"], *([["CP44"], ["CP44"], ["CP2"]] if enemies is RUSSIANS else [])])
    pin = chance.choice([None, *origins])
    tries = (ask(units, target, some, pin=space, **fields) for some, space in ((cards, pin), (cards, None), ([], None)))
    return next(asked for asked in tries if asked[2]["legal"])


def adds_up(shot):
    table = ARMY_TABLE if shot["table"] == "army" else CORPS_TABLE
    start = max(index for index, column in enumerate(table) if column.min_strength <= shot["strength"] or not index)
    end = min(len(table) - 1, max(0, start + sum(shift["value"] for shift in shot["shifts"])))
    return (sum(part["value"] for part in shot["parts"]), table[start].label, table[end].label) == (
        shot["strength"],
        shot["unshifted_column"],
        shot["column"],
    )


def fought(position, order, pin, flank_roll, rolls):
    """Returns the side that fires first, and what the engine reports of each side's fire."""
    attack = load_order(order | {"rolls": dict(zip(("attacker", "defender"), rolls, strict=True))})
    side = next(iter(attack.attackers.values()))[0].side
    acting, _ = with_activations(load_position(position), side, list(attack.attackers), Purpose.ATTACK)
    space = next((space for space in attack.attackers if space.id == pin), None)
    draft = Draft(acting)
    combat = procedure.declare(draft, attack._replace(flank=Flank(space, flank_roll) if pin else None))
    first = procedure.prepare(combat)
    procedure.exchange_fire(combat, first, lambda fight, loser: inflict(fight, loser, assumed_losses(fight, loser)))
    return first, {one.side: one for one in draft.effects if type(one).__name__ == "Fired"}


@pytest.mark.parametrize("seed", range(30))
def test_the_items_add_up_to_the_fire_of_the_engine(seed):
    position, order, reply = random_attack(seed)
    pin, seconds, really = reply["pin"], Counter(), {"cp": set(), "ap": set()}
    dice = list(product(DIE if pin else [None], DIE))
    for flank_roll, roll in dice:
        first, shots = fought(position, order, pin, flank_roll, (roll, roll))
        if pin and reply["flank_needs"]:
            assert (first == "cp") == (flank_roll >= reply["flank_needs"])
        for planned in reply["fire"]:
            side, told = planned["side"], planned
            if first not in (None, side):
                seconds[side] += 1
                (told,) = (case["fire"] for case in planned["after_losses"] if roll in case["rolls"])
            shot = shots.get(side)
            assert (told is None) == (shot is None)
            if told:
                assert adds_up(told)
                assert (told["strength"], told["table"], told["column"]) == (shot.strength, shot.table, shot.column)
                assert told["loss_numbers"][roll - 1] == shot.loss_number
                really[side].add(shot.column)
    columns = next(row[1:] for row in reply["words"]["fire"]["rows"] if row[0] == "Column")
    for planned, cell in zip(reply["fire"], columns, strict=True):
        assert planned["fires_second"] == pytest.approx(seconds[planned["side"]] / len(dice))
        assert {word.strip(",;") for word in cell.split() if word[0].isdigit()} == really[planned["side"]]
    assert sum(space["value"] for space in reply["flank_spaces"]) == (reply["flank_modifier"] or 0)


def cells(reply):
    return {title: rest for title, *rest in reply["words"]["fire"]["rows"]}


def test_the_defenders_and_the_fort_are_listed():
    *_, reply = ask({"metz": "GE4 GE5", "verdun": "FR3 FR4"}, "verdun", trenches={"ap": {"verdun": 1}})
    assert cells(reply)["Strength"] == ["GE4 5 + GE5 5 = 10", "FR3 3 + FR4 3 + fort 3 = 9"]
    assert (cells(reply)["Column before shifts"], cells(reply)["Column"]) == (["9-11", "9-11"], ["6-8", "12-14"])
    assert reply["words"]["order"] == "Both sides fire at once."


def test_under_von_hutier_the_defender_is_shown_after_its_losses():
    *_, reply = ask({"tannenberg": "GE8 GE9", "plock": "RU1 RU2"}, "plock", ["CP44"], trenches={"ap": {"plock": 1}})
    assert reply["fire"][1]["column"] == "6-8"
    assert cells(reply)["Column"][1].endswith(", after losses") and "6-8" not in cells(reply)["Column"][1]
    assert cells(reply)["Column shifts"][0] == "Von Hutier cancels the trench"
    assert "fires first, by Von Hutier" in reply["words"]["order"]
    assert "Defender" not in [row[0] for row in reply["words"]["by_die"]["rows"]]
    assert "Defender: RU1 3 + RU2 3 = 6, before losses." in reply["words"]["lines"]


def test_the_card_that_changes_the_table_is_named():
    *_, reply = ask({"gaza": "TUc", "sinai": "BRc"}, "gaza", defender=["CP31"], entered=["TU"], control={"sinai": "ap"})
    assert cells(reply)["Table"] == ["Corps", "Army (by Kemal)"]


def test_the_flank_attempt_says_what_it_needs_and_why():
    units = {"koblenz": "GE2", "metz": "GE4", "liege": "GE1", "sedan": "FR5"}
    position = small(units | {"verdun": "FR3"}, control={"liege": "cp"}, forts={"liege": "destroyed"})
    attackers = {space: [unit] for space, unit in units.items() if space != "sedan"}
    order = {"do": "attack", "target": "sedan", "from": attackers, "flank": {"pin": "liege"}}
    assert wire().post("/v1/odds", position=position, order=order)["words"]["flank"] == (
        "Pinning from Liege, the flank attempt needs a roll of 3 or more: it must reach 4, with +1 for Koblenz; "
        "nothing for Metz, which is next to enemy units in Verdun (12.3.2)."
    )
