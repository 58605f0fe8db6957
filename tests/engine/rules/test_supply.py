import random
from itertools import pairwise

import pytest

from engine.facts.spaces import SPACES
from importers.json import dump_position, load_position
from tests.support.plain_supply import full_supply
from tests.support.positions import between_actions, small, wire
from tests.support.reference import cases, needs_shared


def scrambled(position, seed):
    """With a tenth of the map changing hands, which cuts far more lines than play does."""
    flipped = random.Random(seed).sample(sorted(SPACES), 28)
    control = {space: "cp" if SPACES[space].controller == "ap" else "ap" for space in flipped}
    return dump_position(load_position(position | {"control": position["control"] | control}))


def agree(positions):
    cut_off = 0
    for position in positions:
        reply = wire().post("/v1/supply", position=position)
        units, spaces = full_supply(position)
        assert {space: sorted(stack) for space, stack in reply["out_of_supply"].items()} == {
            space: sorted(stack) for space, stack in units.items()
        }
        assert {side: set(lost) for side, lost in reply["attrition"].items()} == spaces
        cut_off += len(units)
    return cut_off


@pytest.mark.slow
def test_bit_sets_agree_with_a_plain_search():
    positions = between_actions()[::2]
    assert agree([*positions, *(scrambled(position, seed) for seed, position in enumerate(positions))]) > 200


@needs_shared
@pytest.mark.slow
def test_bit_sets_agree_with_a_plain_search_on_the_recorded_positions():
    assert agree(scrambled(probe["position"], seed) for seed, probe in enumerate(cases("probes"))) > 1000


@pytest.mark.parametrize("index", range(0, 100, 10))
def test_each_line_runs_from_the_unit_to_a_source_through_no_enemy(index):
    position = between_actions()[index]
    board = load_position(position)
    traced = [unit for unit in wire().post("/v1/supply", position=position)["units"] if unit["path"]]
    assert len(traced) > 20
    for unit in traced:
        path = [SPACES[space] for space in unit["path"]]
        side = board.units[path[0]][0].side
        assert path[0].id == unit["space"] and (path[-1].source or path[-1].id == "salonika")
        assert all(b in a.lines or [a.id, b.id] == unit.get("sea") for a, b in pairwise(path))
        assert all(space.bit & (board.controlled(side) | board.besieged) for space in path[1:])
        assert all(other.side is side for space in path for other in board.stack(space))


def test_the_french_trace_by_sea_to_london():
    (unit,) = wire().post("/v1/supply", position=small({"rouen": "FR1"}))["units"]
    assert (unit["path"], unit["sea"], unit["rule"]) == (
        ["rouen", "le-havre", "london"],
        ["le-havre", "london"],
        "14.1.4",
    )
