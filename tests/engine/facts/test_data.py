"""The files of `data/` agree with each other, with the rulebook's counts, and with the facts that they came from."""

import json
from collections import Counter

import pytest

from engine.facts.cards import CARDS, Commitment
from engine.facts.files import load
from engine.facts.scenarios import NEUTRALS, SCENARIOS, Option
from engine.facts.sides import SIDES
from engine.facts.spaces import BEACHES, LAND_OF, MAP, SOURCES, SPACES, VP_SPACES, named, spaces_in
from engine.facts.tables import ARMY_TABLE, CORPS_TABLE, RP_POOLS, SUPPLY_SOURCES
from engine.facts.units import COUNTERS
from engine.queries.validation import validate
from engine.rules.deck import deck
from engine.rules.flood import Regions, dashed_lines
from engine.rules.setup import starting_position
from tests.support.reference import SHARED, needs_shared


def test_the_map_is_one_piece_and_no_line_stands_twice():
    ends = [frozenset(row["ends"]) for row in load("lines")]
    assert (len(SPACES), len(ends), len(set(ends))) == (281, 476, 476)
    assert all(len(pair) == 2 for pair in ends)
    assert Regions(MAP).reach(named("london"), dashed_lines(["BR", "IT", "RU", "ANA", "TU"])) == MAP


def test_every_space_is_in_one_nation_or_is_a_beach():
    assert sum(land.bit_count() for land in LAND_OF.values()) + BEACHES.bit_count() == len(SPACES)
    assert [space.id for space in spaces_in(BEACHES)] == ["mef1", "mef2", "mef3", "mef4"]


def test_the_two_maps_differ_by_the_spaces_of_5_7_2():
    classic, historical = VP_SPACES["classic"], VP_SPACES["historical"]
    assert classic & ~historical == named("ahwaz", "venice", "minsk", "jerusalem", "kharput")
    assert historical & ~classic == named("kovno", "sedan", "amiens", "koblenz", "aachen")


def test_the_supply_table_names_the_spaces_marked_as_sources():
    assert named(*(space for spaces in SUPPLY_SOURCES.values() for space in spaces)) == SOURCES | named("salonika")


@pytest.mark.parametrize("table", [ARMY_TABLE, CORPS_TABLE])
def test_fire_never_weakens_with_a_higher_roll_or_column(table):
    rows = [column.loss_by_roll for column in table]
    assert all(list(line) == sorted(line) for line in [*rows, *zip(*rows, strict=True)])


@pytest.mark.parametrize("side", SIDES)
def test_the_decks_have_the_sizes_of_2_3(side):
    cards = [card for card in CARDS.values() if card.side is side]
    assert [card.number for card in cards] == list(range(1, 66))
    assert Counter("optional" if c.optional else c.deck for c in cards) == {
        "mobilization": 14,
        "limited": 20,
        "total": 21,
        "optional": 10,
    }
    assert all(set(card.rp) <= set(RP_POOLS[side]) for card in cards)
    assert len(deck(starting_position("historical", [Option.VALIANT]), side, Commitment.TOTAL)) == 55


def test_each_counter_comes_into_play_exactly_once():
    start = starting_position("campaign")
    stacks = [*start.units.values(), start.reserve]
    stacks += [s for n in NEUTRALS.values() for s in (*n.units.values(), n.reserve, n.free_units)]
    stacks += [card.reinforcement.units if card.reinforcement else card.adds for card in CARDS.values()]
    assert Counter(u.counter for stack in stacks for u in stack) == {name: u.count for name, u in COUNTERS.items()}


def test_each_army_is_replaced_by_corps_of_its_own_nation():
    for unit in COUNTERS.values():
        assert bool(unit.replaced_by) == unit.army
        assert all(COUNTERS[corps].nation == unit.nation and not COUNTERS[corps].army for corps in unit.replaced_by)


@pytest.mark.parametrize("name", SCENARIOS)
def test_each_set_up_is_a_valid_position(name):
    findings = validate(starting_position(name))
    assert findings.violations == []
    assert [warning for warning in findings.warnings if warning.code.endswith("-marker")] == []


@needs_shared
def test_cards_and_counters_have_the_printed_numbers():
    def facts(name):
        return json.loads((SHARED / "facts" / f"{name}.json").read_text(encoding="utf-8"))

    for row in facts("cards"):
        card = CARDS[row["id"]]
        for field in ("ops", "sr", "rp", "war_status", "starred", "combat", "deck", "optional"):
            assert getattr(card, field) == row[field], card
    for row in facts("units"):
        for face in ("full", "reduced"):
            unit = getattr(COUNTERS[row["name"]], face)
            assert {"cf": unit.cf, "lf": unit.lf, "mf": unit.mf} == row[face], unit
