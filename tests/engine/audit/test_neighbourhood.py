"""Only the order of combats that bear on each other is searched."""

from itertools import permutations
from types import SimpleNamespace

from engine.audit.combat.neighbourhood import neighbourhood, unlike
from engine.audit.journeys import DEAD, Journey
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS

AGENDA = SEDAN, LODZ, VERDUN, BASRA = [SPACES[name] for name in ("sedan", "lodz", "verdun", "basra")]


def field(**fallen):
    journeys = [Journey(UNITS[army], SPACES[space], UNITS[army], DEAD) for army, space in fallen.items()]
    return SimpleNamespace(journeys=journeys)


def test_far_combats_bear_on_each_other_only_through_one_nations_reserve():
    assert neighbourhood(field(GE1="sedan", RU1="lodz"), SEDAN, AGENDA) == [SEDAN, VERDUN]
    assert neighbourhood(field(GE1="sedan", GE8="lodz"), VERDUN, AGENDA) == [SEDAN, LODZ, VERDUN]


def test_of_all_orders_only_the_one_that_swaps_the_neighbours_is_new():
    (other,) = unlike(field(), map(list, permutations(AGENDA)), [AGENDA])
    assert other.index(VERDUN) < other.index(SEDAN)
