import pytest

from engine.model.errors import InputError
from importers.json import names
from importers.json.names import CARD, PLACE, SPACE, UNIT
from importers.json.spelling import Names


@pytest.mark.parametrize(
    ("table", "typed", "exact"),
    [
        (SPACE, "Château-Thierry", "chateau-thierry"),
        (SPACE, "Cha\u0302teau Thierry", "chateau-thierry"),
        (SPACE, "Insterburg", "insterberg"),
        (SPACE, "  SEDAN\xa0", "sedan"),
        (SPACE, "Saint Amand", "st-amand"),
        (SPACE, "ŁÓDŹ", "lodz"),
        (SPACE, "Muenchen", "munich"),
        (SPACE, "Straßburg", "strasbourg"),
        (PLACE, "Reserve Box", "reserve"),
        (UNIT, "ge 1", "GE1"),
        (UNIT, "GE 1st Army", "GE1"),
        (UNIT, "German 11th Army", "GE11"),
        (UNIT, "( fr 10 )", "(FR10)"),
        (UNIT, "reduced GE corps", "(GEc)"),
        (UNIT, "bef", "BEF"),
        (UNIT, "BEF corps", "BEFc"),
        (UNIT, "Army of the Orient", "AoO"),
        (UNIT, "ANA", "ANAc"),
        (CARD, "Guns of August", "CP1"),
        (CARD, "cp 01", "CP1"),
        (CARD, "Süd Army", "CP10"),
        (CARD, "AP Entrench", "AP12"),
        (CARD, "German Reinforcements (CP12)", "CP12"),
        (names.SIDE, "Central Powers", "cp"),
        (names.SCENARIO, "Limited War", "limited_war"),
        (names.NEUTRAL, "Turkey", "TU"),
    ],
)
def test_names_as_people_type_them(table, typed, exact):
    assert table.find(typed) is table.exact[exact]


def test_every_name_is_found_in_any_case():
    for table in (table for table in vars(names).values() if isinstance(table, Names)):
        for name, thing in table.exact.items():
            assert table.find(f" {name.swapcase()} ") is thing


def test_every_printed_name_and_alias_is_found():
    for space in SPACE.exact.values():
        assert {SPACE.find(name) for name in (space.name, *space.aliases)} == {space}
    for unit in UNIT.exact.values():
        assert UNIT.find(unit.title) is unit.full


@pytest.mark.parametrize(
    ("table", "typed", "message"),
    [
        (SPACE, "Sedna", "Did you mean sedan"),
        (UNIT, "GE 13", "Did you mean .*GE"),
        (CARD, "Guns of Agust", "Did you mean CP1"),
        (CARD, "Entrench", "could be CP6 or AP12"),
        (names.PHASE, "lunch", "Use mandates, action"),
        (SPACE, 7, "must be the name of a space"),
        (SPACE, "\x1b[2J" + "x" * 10_000, r"^'\?\[2Jx{36}\.\.\.' is not a space on the map\.$"),
    ],
    ids=range(7),
)
def test_an_unknown_name_gets_the_nearest(table, typed, message):
    with pytest.raises(InputError, match=message):
        table.find(typed)
