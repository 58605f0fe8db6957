"""A save as a position: what this module's pieces, places and variables mean."""

import json
from xml.sax.saxutils import quoteattr

import pytest

from engine.facts.cards import CARDS
from engine.facts.files import load
from engine.facts.sides import AP, CP, SIDES
from engine.facts.spaces import SPACES
from engine.facts.units import UNITS
from engine.model.errors import InputError
from importers.json import dump_position, load_position
from importers.vassal import read_file
from importers.vassal.module.names import unit_named
from importers.vassal.module.places import BoardPlaces, built_in, geometry_of
from importers.vassal.module.write_geometry import as_file
from tests.support.reference import SHARED, needs_shared
from tests.support.vassal import samples
from tests.support.vassal.games import self_played
from tests.support.vassal.module import BOARDS, NOTE, PASSWORD, FakeModule
from tests.support.vassal.scenes import alike, codes, table_of
from tests.support.vassal.writer import zipped


def document_of(imported):
    return dump_position(imported.position)


def saved(table, **options):
    table.begin_log()
    return read_file(table.file(), **options)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.slow
def test_the_positions_of_a_game_come_back_from_their_saves(board):
    starts = [
        segment[0][0] for segment in self_played(3) if segment[0][0].actions[CP] and segment[0][0].phase == "action"
    ]
    assert len(starts) > 20
    for position in starts[::6]:
        want, got = dump_position(position), document_of(read_file(FakeModule(position, board).file(), hands=SIDES))
        assert got["actions"] == want["actions"] and got["events"].keys() == want["events"].keys()
        for field in want.keys() - {"events", "memo", "options"}:
            assert alike(got[field]) == alike(want[field]), field


@pytest.mark.parametrize("board", BOARDS)
def test_each_board_has_every_space(board):
    assert BoardPlaces(built_in().boards[board]).spaces == {*SPACES.values()}


@pytest.mark.parametrize(
    ("name", "unit"),
    [
        *[("GE 7th Army", "GE7"), ("RU 12th Army", "RU12"), ("GE Corps", "GEc"), ("BEF Corps", "BEFc")],
        *[("BR BEF Army", "BEF"), ("BR NE Army", "NE"), ("TU Army of Islam", "AoI"), ("POL Corps", "POLc")],
        *[("RU Cav Corps", "CAVc"), ("Orient", "AoO"), ("GE 13th Army", None), ("Panzer", None)],
    ],
)
def test_units_are_known_by_their_names_in_older_versions(name, unit):
    assert unit_named(name) is UNITS.get(unit)


def put_at(table, unit, origin, at):
    table.send(table.find(UNITS[unit], SPACES[origin]), at)
    return table


def test_a_unit_off_centre_is_in_its_space_and_one_on_the_virtual_map_too():
    table = table_of()
    put_at(table, "GE5", "metz", table.point(SPACES["essen"], shift=(35, -30)))
    put_at(table, "GE6", "strasbourg", table.region("Europe", "Constantinople Virtual Space"))
    imported = saved(table)
    units = document_of(imported)["units"]
    assert (units["essen"], units["constantinople"]) == (["GE5"], ["GE6"])
    assert not {"unit-off-centre", "unit-astray"} & {*codes(imported.warnings)}


@pytest.mark.parametrize("where", ["off the board", "in a hand", "on a track", "at sea"])
def test_a_unit_in_no_space_is_named(where):
    table = table_of()
    places = {"off the board": ("Map", 9000, 9000), "in a hand": ("Central Powers", 5, 5)}
    places |= {"on a track": table.region("Turn Track"), "at sea": table.region("Europe", "North Sea")}
    (warning,) = [w for w in saved(put_at(table, "GE5", "metz", places[where])).warnings if w.code.startswith("unit-")]
    assert warning.message.startswith("GE5 ")


def test_an_unknown_unit_is_named_as_plain_text():
    table = table_of()
    table.make("<b>Panzer</b>", table.point(SPACES["essen"]), {"Layer": "Units"})
    (warning,) = [warning for warning in saved(table).warnings if warning.code == "unknown-unit"]
    assert "Panzer" in warning.message and "<" not in warning.message


def test_neutrals_are_left_out_until_they_enter():
    table = table_of()
    assert "rome" not in document_of(saved(table))["units"]
    table.set("ItalyPlayed", 1)
    document = document_of(saved(table))
    assert document["units"]["rome"] == ["ITc"] and document["entered"] == ["IT"] and "AP17" in document["events"]


def test_units_are_believed_over_stale_markers():
    table = table_of()
    table.control(SPACES["sedan"], AP)
    table.fort(SPACES["lomza"], 0)
    table.fort(SPACES["verdun"], 1)
    imported = saved(table)
    assert document_of(imported)["control"]["sedan"] == "cp"
    assert document_of(imported)["forts"] == {"liege": "destroyed", "lomza": "besieged"}
    assert sorted(codes(imported.warnings))[-3:] == ["stale-control-marker", "stale-siege-marker", "stale-siege-marker"]


def test_the_blockade_vp_that_the_module_takes_early_is_given_back():
    table = table_of(turn=4)
    table.set("Blockade4", 1)
    assert document_of(saved(table))["vp"] == 12
    assert document_of(saved(table, overrides={"phase": "replacement"}))["vp"] == 11


@pytest.mark.parametrize(
    ("central", "allied", "mandate", "phase", "active"),
    [
        (0, 0, None, "mandates", None),
        (0, 0, "AH", "action", "cp"),
        (3, 2, None, "action", "ap"),
        (6, 6, None, "replacement", "ap"),
    ],
)
def test_the_phase_is_read_from_the_action_chart(central, allied, mandate, phase, active):
    table = table_of(mandates={"cp": mandate, "ap": None})
    table.clear("action")
    for side, count in ((CP, central), (AP, allied)):
        for number in range(count):
            table.chart(side, number + 1, "ops")
    imported = saved(table)
    assert (document_of(imported)["phase"], document_of(imported)["active"]) == (phase, active)
    assert "assumed-phase" in codes(imported.warnings)


def test_what_is_assumed_can_be_overridden():
    table = table_of(scenario="campaign")
    assert "assumed-scenario" in codes(saved(table).warnings)
    overrides = {"scenario": "Limited War", "options": ["trench_retry"], "phase": "action", "active": "AP"}
    imported = saved(table, overrides=overrides)
    assert [document_of(imported)[field] for field in overrides] == ["limited_war", ["trench_retry"], "action", "ap"]
    assert imported.warnings == []


@pytest.mark.parametrize("option", ["optional_cards", "valiant"])
def test_the_deck_shows_which_cards_are_in_use(option):
    assert document_of(saved(table_of(options=[option])))["options"] == [option]


@pytest.mark.parametrize("overrides", [{"scenario": "chess"}, {"options": 3}, {"phase": "over"}, {"turn": 2}])
def test_a_wrong_override_is_named(overrides):
    with pytest.raises(InputError) as error:
        saved(table_of(), overrides=overrides)
    assert error.value.field in overrides


def test_only_the_hand_that_is_asked_for_is_shown():
    imported = saved(table_of(), hands=["ap"])
    cards = document_of(imported)["cards"]
    assert (cards["cp"]["hand"], cards["cp"]["hand_size"]) == (None, 5)
    assert cards["ap"]["hand"] == samples.POSITION["cards"]["ap"]["hand"]
    secrets = [PASSWORD, NOTE, *(f"'{card}'" for card in samples.POSITION["cards"]["cp"]["hand"]), CARDS["CP13"].name]
    assert not [secret for secret in secrets if secret in str(imported)]


def test_cards_that_are_kept_elsewhere_are_unknown_and_markers_give_the_events():
    document = document_of(saved(table_of(cards=False), hands=SIDES))
    assert document["cards"]["cp"] == {"hand": None, "face_up": [], "discard": [], "removed": []}
    assert document["events"] == samples.POSITION["events"]


def build_file(swap=(), version="11.0", head=""):
    """A module with the usual boards, but for two spaces that change places."""
    path = "VASSAL.build.module.map.boardPicker"
    names = dict(zip(swap, swap[::-1], strict=True))

    def zone(row):
        regions = "".join(
            f'<{path}.board.Region name={quoteattr(names.get(name, name))} originx="{x}" originy="{y}"/>'
            for name, x, y in row["regions"]
        )
        corners = ";".join(f"{x},{y}" for x, y in row["corners"])
        return f'<{path}.board.mapgrid.Zone name="{row["name"]}" path="{corners}">{regions}</{path}.board.mapgrid.Zone>'

    boards = load("vassal_geometry")["boards"].items()
    body = "".join(f'<{path}.Board name="{name}">{"".join(map(zone, rows))}</{path}.Board>' for name, rows in boards)
    return f'{head}<module name="Paths of Glory" version="{version}"><map mapName="Map">{body}</map></module>'


def test_another_version_is_warned_of_and_read_by_its_own_module():
    file = table_of().file(version="11.0")
    assert "unknown-version" in codes(read_file(file).warnings)
    imported = read_file(file, module=zipped({"buildFile.xml": build_file(("Metz", "Essen"))}))
    assert document_of(imported)["units"]["essen"] == ["GE5"] and "metz" not in document_of(imported)["units"]
    assert "module-mismatch" in codes(read_file(file, module=build_file(version="11.1").encode()).warnings)


BAD_MODULES = {
    "not a zip": b"hello",
    "no buildFile.xml": zipped({"moduledata": "<data/>"}),
    "not a Paths of Glory module": zipped({"buildFile": "<module/>"}),
    "document type or entities": build_file(head='<!DOCTYPE m [<!ENTITY e "e">]>').encode(),
    "whole numbers": build_file().replace('originx="', 'originx="x', 1).encode(),
    "cut short": zipped({"buildFile.xml": build_file()})[:3000],
}


@pytest.mark.parametrize("cause", BAD_MODULES)
def test_a_bad_module_is_refused_with_its_cause(cause):
    with pytest.raises(InputError, match=f"module: .*{cause}"):
        read_file(samples.save(), module=BAD_MODULES[cause])


def test_the_samples_that_ship_are_those_that_the_writer_makes():
    for name, data in (("sample.vsav", samples.save()), ("sample.vlog", samples.log())):
        shipped = read_file((samples.SAMPLES / name).read_bytes(), hands=SIDES)
        assert shipped == read_file(data, hands=SIDES) and shipped.is_log == name.endswith("vlog")
    assert load_position(document_of(read_file(samples.save()))).turn == 3


def test_optional_cards_are_a_choice_only_if_a_deck_or_the_caller_shows_it():
    table = table_of()
    table.card(CARDS["CP56"], "Discard")
    fetched, told = document_of(saved(table)), document_of(saved(table, overrides={"options": []}))
    assert fetched["options"] == ["optional_cards"] and "swapped" not in fetched["cards"]["cp"]
    assert told["cards"]["cp"]["swapped"] == ["CP56"]


@needs_shared
def test_the_geometry_is_that_of_the_real_module():
    geometry = geometry_of((SHARED / "vassal" / "module" / "buildFile.xml").read_bytes())
    assert json.loads(as_file(geometry)) == json.loads(json.dumps(load("vassal_geometry")))


@needs_shared
@pytest.mark.parametrize("path", sorted(SHARED.glob("vassal/*/*.vsav")), ids=lambda path: path.stem)
def test_a_real_save_agrees_with_its_truth(path):
    imported = read_file(path.read_bytes(), hands=SIDES)
    for field, value in json.loads(path.with_suffix(".truth.json").read_text()).items():
        assert alike(document_of(imported)[field]) == alike(value), field
    assert all(code.startswith("assumed-") for code in codes(imported.warnings))
    assert "test-" not in str(imported)
