"""The odds equal a count over all the dice through `/v1/apply`."""

from collections import Counter
from itertools import product

import pytest

from tests.cases import notation
from tests.support.positions import small, wire

DIE = range(1, 7)


def fight(position, order):
    """Each way that the combat can go as far as the retreat, over every legal choice of losses."""
    reply = wire().post("/v1/apply", position=position, orders=[order], free=True)
    needs = reply["needs"]
    if needs and needs["field"].startswith("losses."):
        whose = needs["field"].split(".")[1]
        choices = [order | {"losses": order.get("losses", {}) | {whose: option}} for option in needs["options"]]
        return [way for choice in choices for way in fight(position, choice)]
    assert reply["status"] != "illegal", reply["violations"]
    suffered = {"attacker": 0, "defender": 0}
    for line in reply["log"]:
        if "Loss Number" in line:
            suffered["defender" if line.startswith("The Central") else "attacker"] = int(line[-2])
    retreat = (needs or {}).get("field") in ("hold", "retreat") or any("retreat" in line for line in reply["log"])
    return [(suffered["attacker"], suffered["defender"], retreat)]


def counted(position, order, pin):
    results = Counter()
    for flank, own, other in product(DIE if pin else [None], DIE, DIE):
        dice = {"flank": pin and {"pin": pin, "roll": flank}, "rolls": {"attacker": own, "defender": other}}
        ways = fight(position, order | dice)
        results[max(ways)] += 1  # whoever fires second keeps his fire strongest, and the attacker a full unit
    return {result: count / results.total() for result, count in results.items()}


WEST = {"koblenz": "GE2 GEc", "metz": "GE4"}
LIMITED = {"commitment": {"cp": "total", "ap": "total"}, "war_status": {"cp": 11, "ap": 11, "combined": 22}}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "units", "cards", "pin"),
    [
        ("sedan", WEST | {"sedan": "FR5"}, [], None),
        ("sedan", WEST | {"sedan": "FR5 FRc"}, ["CP15"], "koblenz"),
        ("sedan", {"koblenz": "(GE2)", "metz": "GEc", "sedan": "FR5 (FR6)"}, [], "metz"),
        ("nancy", {"metz": "GE4 GE5", "nancy": "FR1"}, [], None),
        ("liege", {"aachen": "GEc (GEc)"}, [], None),
        ("riga", {"szawli": "GE8", "riga": "RU1 RUc"}, ["CP44"], None),
    ],
)
def test_odds_equal_the_count_over_all_dice(target, units, cards, pin):
    position = small(units, **LIMITED)
    attackers = {space: stack for space, stack in position["units"].items() if space != target}
    order = {"do": "attack", "target": target, "from": attackers, "cards": {"attacker": cards, "defender": []}}
    odds = wire().post("/v1/odds", position=position, order=order | {"flank": pin and {"pin": pin}})
    count = counted(position, order, pin)
    by_losses = Counter()
    for (own, other, _), share in count.items():
        by_losses[own, other] += share
    assert {(o["attacker_loss"], o["defender_loss"]): o["p"] for o in odds["outcomes"]} == pytest.approx(
        dict(by_losses)
    )
    assert odds["attacker_wins"] == pytest.approx(sum(p for (own, other, _), p in count.items() if other > own))
    assert odds["retreat"] == pytest.approx(sum(p for (*_, retreat), p in count.items() if retreat))


def test_both_ways_are_given_and_the_flank_pins_from_the_best_space():
    """Metz touches the French in Verdun and gives no bonus, so it is the space to pin from."""
    position = small(WEST | {"sedan": "FR5", "verdun": "FR3"})
    order = {"do": "attack", "target": "sedan", "from": {"koblenz": ["GE2"], "metz": ["GE4"]}}
    odds = wire().post("/v1/odds", position=position, order=order)
    assert odds["outcomes"] == odds["without_flank"]["outcomes"]
    assert (odds["with_flank"]["pin"], odds["with_flank"]["flank_succeeds"]) == ("metz", pytest.approx(4 / 6))


def test_an_illegal_attack_has_a_reason_and_no_odds():
    order = {"do": "attack", "target": "paris", "from": {"metz": ["GE4"]}}
    odds = wire().post("/v1/odds", position=small(WEST), order=order)
    assert (odds["outcomes"], odds["violations"][0]["code"]) == ([], "not-adjacent")


def test_an_attack_by_more_units_than_a_space_can_hold_is_refused():
    position = small({"sedan": "GE1 GE2 GE3 GE4", "cambrai": "FR5"})

    def answer(route, *units):
        return wire().post(
            route, position=position, order={"do": "attack", "target": "cambrai", "from": {"sedan": units}}
        )

    for route in ("/v1/odds", "/v1/check"):
        assert [one["rule"] for one in answer(route, "GE1", "GE2", "GE3", "GE4")["violations"]] == ["10.1.1"]
        assert answer(route, "GE1", "GE2", "GE3")["legal"]
    (group,) = wire().post("/v1/spaces/cambrai/attackers", position=position)["groups"]
    assert len(group["from"]["sedan"]) == 3


def chances(attack, do="", **fields):
    position = notation.position({"active": "cp", **fields})
    reply = wire().post("/v1/odds", position=position, orders=notation.orders(do), order=notation.order(attack))
    assert reply["legal"], reply["violations"]
    return reply


@pytest.mark.parametrize(("cards", "in_the_way"), [("", "GEc"), (" | cards AP6", "FRc FRc FRc")])
def test_defenders_with_no_retreat_are_eliminated(cards, in_the_way):
    attack = "attack cambrai from brussels GE1 GE2" + cards
    fields = {
        "units": "cambrai BR1 BRc BRc; brussels GE1 GE2; sedan GEc; amiens GEc; calais GEc",
        "cp": "brussels liege",
    }
    free, trapped = chances(attack, **fields), chances(attack, add=f"chateau-thierry {in_the_way}", **fields)
    assert free["retreat"] > 0 == trapped["retreat"]
    assert trapped["defender_eliminated"] == pytest.approx(free["defender_eliminated"] + free["retreat"])


def test_defenders_with_no_retreat_survive_if_they_can_stand_fast():
    """Ostend is a swamp."""
    attack = "attack ostend from brussels GE1 GE2"
    fields = {"units": "ostend BR1 BR2 BR3; brussels GE1 GE2; antwerp GEc", "cp": "brussels antwerp liege"}
    trapped = chances(attack, add="calais GEc", **fields)
    assert trapped["retreat"] > 0 == trapped["defender_eliminated"]


def test_units_that_had_already_retreated_into_a_fort_are_eliminated_by_any_loss():
    do = "play CP12 ops; activate attack koblenz metz; "
    do += "attack sedan from koblenz GE2 | dice 3 3 | retreat (FR5) verdun"
    units = "sedan FR5; koblenz GE2; metz GEc"
    odds = chances("attack verdun from metz GEc", do, units=units)
    hit = sum(outcome["p"] for outcome in odds["outcomes"] if outcome["defender_loss"])
    assert 0 < hit == pytest.approx(odds["defender_eliminated"])
