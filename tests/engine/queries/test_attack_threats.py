"""Each threat that needs a combat replays with its dice, and has the chance that `/v1/odds` gives."""

import os
from collections import Counter
from itertools import product

import pytest

from engine.queries.threats import attacks
from tests.support.positions import small, wire
from tests.support.reference import cases, needs_shared

POSITIONS = int(os.environ.get("POG_THREAT_POSITIONS", "6"))
CARD_OF_5_OPS = {"ap": ("cp", "CP33"), "cp": ("ap", "AP53")}
HELD = {"sedan": "cp", "cambrai": "cp"}
DIE = range(1, 7)


def found(position, **fields):
    return wire().post("/v1/threats", position=position, attacks=True, **fields)["attack_threats"]


def declared(threat):
    attack = threat["orders"][-1]
    flank = attack.get("flank") and {"pin": attack["flank"]["pin"]}
    return {"do": "attack", "target": attack["target"], "from": attack["from"], "flank": flank}


def replay(position, threat):
    """Plays the threat as a real action with a real card, and asks for its odds."""
    enemy, card = CARD_OF_5_OPS[threat["side"]]
    ready = position | {"phase": "action", "active": enemy, "actions": {"cp": ["ops"], "ap": []}}
    ready["cards"] = {enemy: {"hand": [card]}}
    ready["events"] = {played: turn for played, turn in position.get("events", {}).items() if played != card}
    before = wire().post("/v1/supply", position=ready)["out_of_supply"]
    orders = [{"do": "play", "card": card, "as": "ops"}, *threat["orders"]]
    fought = wire().post("/v1/apply", position=ready, orders=orders)
    assert fought["status"] == "legal", fought["violations"] or fought["needs"]
    assert fought["position"]["action"]["points"] == 5 - threat["ops"]
    after = wire().post("/v1/supply", position=fought["position"], orders=[{"do": "end"}])
    assert "violations" not in after and threat["cut_off"]
    for space, units in threat["cut_off"].items():
        assert Counter(units + before.get(space, [])) <= Counter(after["out_of_supply"][space])
    odds = wire().post("/v1/odds", position=position, order=declared(threat))
    assert (threat["chance"], threat["forced_chance"]) == (odds["advance"], odds["forced_advance"])
    assert threat["chance"] > 0


def cuts(position, order, threat, holding):
    """Says whether some choice of losses leads to the cut, by the engine alone. A defender may be `holding`."""
    reply = wire().post("/v1/apply", position=position, orders=[order], free=True)
    if not (needs := reply["needs"]):
        unsupplied = wire().post("/v1/supply", position=reply["position"])["out_of_supply"]
        return threat["cut_off"].keys() <= unsupplied.keys()
    field, _, whose = needs["field"].partition(".")
    options = needs["options"]
    if field in ("hold", "retreat"):
        options = options[-1:] if holding else options[:1]
    answers = ({field: order.get(field, {}) | {whose: option} if whose else option} for option in options)
    return any(cuts(position, order | answer, threat, holding) for answer in answers)


def salient(units, **fields):
    return small({"cambrai": "GE3", "metz": "GEc", "koblenz": "GEc", **units}, control=HELD, **fields)


@pytest.mark.slow
@pytest.mark.parametrize(
    "position",
    [
        salient({"sedan": "GEc", "verdun": "FR3"}),
        salient({"sedan": "GE2", "verdun": "FR3 FR4"}, trenches={"cp": {"sedan": 1}}),
        small(
            {"nancy": "GEc", "metz": "GEc", "sedan": "GEc", "verdun": "FR3 FR4"},
            control={"nancy": "cp", "sedan": "cp", "mulhouse": "ap", "strasbourg": "ap"},
            forts={"nancy": "destroyed", "strasbourg": "destroyed"},
        ),
    ],
    ids=["in the open", "in a trench", "in a fort"],
)
def test_the_chance_is_the_share_of_the_dice_that_give_the_cut(position):
    threat = found(position, side="cp")[0]
    replay(position, threat)
    dice = [declared(threat) | {"rolls": {"attacker": own, "defender": other}} for own, other in product(DIE, DIE)]
    for holding, key in ((False, "chance"), (True, "forced_chance")):
        assert sum(cuts(position, order, threat, holding) for order in dice) / 36 == pytest.approx(threat[key])


def test_the_attack_is_the_strongest_that_the_ops_pay_for():
    position = salient({"sedan": "GE2", "verdun": "FR3 FR4", "chateau-thierry": "FR5"})
    (both,), (one,) = found(position, side="cp"), found(position, side="cp", ops=1)
    assert (both["ops"], one["ops"], declared(one)["from"]) == (2, 1, {"verdun": ["FR3", "FR4"]})
    assert both["chance"] > one["chance"]
    assert "could cut off GE3 in Cambrai by taking Sedan, with a chance of " in both["text"]


def test_no_attack_is_listed_where_nobody_could_advance_or_a_move_would_do():
    assert found(salient({"sedan": "GEc", "verdun": "(FR3)"}), side="cp") == []
    assert found(small({"cambrai": "GE3", "sedan": "GE2", "verdun": "FR3 FR4"}, control=HELD), side="cp") == []


def test_the_reply_says_when_attacks_were_left_out(monkeypatch):
    monkeypatch.setattr(attacks, "MOST_TARGETS", 0)
    reply = wire().post("/v1/threats", position=salient({"sedan": "GEc", "verdun": "FR3"}), attacks=True)
    assert reply["attack_threats"] == [] and "Only attacks on" in reply["attacks_caveat"]


@needs_shared
@pytest.mark.slow
def test_each_threat_in_recorded_positions_replays_and_has_the_chance_of_the_odds():
    probes = cases("probes")
    threats = [
        (probe["position"], threat)
        for probe in probes[:: len(probes) // POSITIONS][:POSITIONS]
        for threat in found(probe["position"])
    ]
    for position, threat in threats:
        replay(position, threat)
    print(f"{len(threats)} threats in {POSITIONS} positions")
    assert threats
