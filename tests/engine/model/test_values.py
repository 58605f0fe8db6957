"""Nothing that the engine hands out lets one caller spoil the next one's answers."""

import pickle
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from itertools import combinations

import pytest

from engine.facts import cards, scenarios, spaces, tables, tracks, units
from engine.facts.frozen import FrozenDict
from engine.facts.scenarios import SCENARIOS
from engine.model import orders as o
from engine.rules.setup import starting_position

GE1, AACHEN = units.UNITS["GE1"], spaces.SPACES["aachen"]


def changeable(*roots):
    """The collections and objects within these values that can be changed in place."""
    found, seen, waiting = [], {}, list(roots)
    while waiting:
        value = waiting.pop()
        if id(value) in seen or isinstance(value, type):
            continue
        seen[id(value)] = value
        if type(value) in (dict, list, set) or (is_dataclass(value) and not value.__dataclass_params__.frozen):
            found.append(value)
        elif is_dataclass(value):
            waiting += [getattr(value, field.name) for field in fields(value)]
        elif isinstance(value, Mapping):
            waiting += [*value, *value.values()]
        elif isinstance(value, tuple | frozenset):
            waiting += value
    return found


def test_the_search_finds_a_list_however_deep():
    assert changeable(FrozenDict(a=(frozenset(), FrozenDict(b=[1])))) == [[1]]


@pytest.mark.parametrize("module", [cards, scenarios, spaces, tables, tracks, units], ids=lambda m: m.__name__)
def test_the_facts_cannot_be_changed(module):
    assert changeable(*(value for name, value in vars(module).items() if name.isupper())) == []


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_two_set_ups_share_nothing_that_can_be_changed(scenario):
    one, other = starting_position(scenario), starting_position(scenario)
    assert one is not other
    assert changeable(*(value for name, value in vars(one).items() if value is getattr(other, name))) == []


def test_a_frozen_mapping_refuses_every_change_and_can_be_pickled():
    shared = FrozenDict(a=1)
    changes = {"__setitem__": ("a", 2), "__delitem__": "a", "__ior__": [{}], "clear": (), "pop": "a", "popitem": ()}
    for method, arguments in (changes | {"setdefault": "b", "update": [{}]}).items():
        with pytest.raises(TypeError):
            getattr(shared, method)(*arguments)
    assert pickle.loads(pickle.dumps(shared)) == shared == {"a": 1}


def test_orders_of_different_kinds_are_never_equal():
    alike = [kind(GE1, AACHEN) for kind in (o.Place, o.Remove, o.Flip, o.Rebuild)]
    for one, other in combinations([*alike, (GE1, AACHEN, ()), o.Mandates(), o.OfferPeace()], 2):
        assert one != other and other != one
        assert [one == other, other == one] == [False, False]
    assert len(set(alike)) == 4


def test_orders_of_one_kind_are_equal_by_their_fields():
    order = o.Place(GE1, AACHEN)
    assert order == o.Place(unit=GE1, space=AACHEN) and order in {o.Place(GE1, AACHEN)}
    assert order != order._replace(by=("cp-ge",))
