"""`/v1/legal` lists all that can be done, and nothing else."""

import pytest

from engine.facts.cards import CARDS
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from engine.game import apply
from engine.model.orders import Play, Redeploy, Use
from engine.queries.questions import can_redeploy, redeployments
from engine.rules.events.choices import units_in_play
from importers.json import load_position
from tests.cases import notation
from tests.support.positions import wire


def legal(do, **fields):
    return wire().post("/v1/legal", position=notation.position({"do": do, **fields}), orders=notation.orders(do))


def who_may(verb, reply):
    return next((kind["units"] for kind in reply["next"] if kind["do"] == verb), {})


@pytest.mark.parametrize(
    ("units", "attackers"),
    [
        ("london BR1; amiens BEF", {"london": ["BR1"], "amiens": ["BEF"]}),
        ("london BR1; amiens FR5", {"amiens": ["FR5"]}),
        ("london BR1; amiens FR5 BRc", {"london": ["BR1"], "amiens": ["BRc", "FR5"]}),
        ("london BR1 FRc; amiens BEF", {"london": ["BR1"], "amiens": ["BEF"]}),
    ],
)
def test_london_may_attack_only_where_it_has_a_partner(units, attackers):
    reply = legal("play AP14 ops; activate attack london amiens", units=f"{units}; calais GE1", cp="calais")
    assert {space: sorted(stack) for space, stack in who_may("attack", reply).items()} == attackers


@pytest.mark.parametrize(
    ("partner", "idle"), [("amiens BEF", ["paris"]), ("amiens FR5", ["london", "paris"]), ("cairo BRc", None)]
)
def test_an_activation_with_nothing_to_attack_is_offered_and_pointed_out(partner, idle):
    reply = legal("play AP14 ops", units=f"london BR1; paris FR6; calais GE1; {partner}", cp="calais")
    (offered,) = [kind["orders"] for kind in reply["next"] if kind["do"] == "activate"]
    assert {"do": "activate", "space": "paris", "for": "attack"} in offered
    assert sorted(reply["no_target"]) == (idle or ["cairo", "london", "paris"])


def test_no_unit_is_listed_for_an_sr_that_would_leave_an_overstack_for_good():
    units = "berlin GEc GEc GEc; essen GEc GEc GEc; breslau GEc; vienna AHc"
    do = "play CP5 sr; sr GEc breslau berlin"
    assert who_may("sr", legal(do, units=units)) == {"berlin": ["GEc"]}


def test_a_corps_in_reserve_is_not_listed_when_its_only_places_are_full():
    fields = {"units": "vienna AH1 AH2 AH3; budapest AH4 AH5 AH6", "reserve": "AHc GEc"}
    assert who_may("sr", legal("play CP5 sr", **fields)) == {"reserve": ["GEc"]}


def test_the_quick_answer_on_sr_is_that_of_the_whole_list():
    units = "berlin GEc GEc GEc; breslau GEc; nancy GEc GEc; metz GEc; vienna AHc"
    start = load_position(notation.position({"units": units, "reserve": "GEc"}))
    play = Play(Use.SR, CARDS["CP5"])
    for orders in ([play], [play, Redeploy(UNITS["GEc"], SPACES["breslau"], SPACES["berlin"])]):
        position = apply(start, orders).position
        for space, unit in units_in_play(position):
            assert can_redeploy(position, space, unit) == bool(redeployments(position, space, unit)), (space, unit)
