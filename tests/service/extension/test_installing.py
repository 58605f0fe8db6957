"""`pog vassal install` and `remove`."""

import zipfile

import javaproperties
import pytest
from click.testing import CliRunner

from service.cli import main
from service.extension import installing
from tests.support.extension.fake import module_in


def pog_vassal(*arguments, status=0, typed=None):
    result = CliRunner().invoke(main, ["vassal", *map(str, arguments)], input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return " ".join(result.output.split())


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def list_modules(tmp_path, monkeypatch):
    monkeypatch.setattr(installing, "vassal_folder", lambda: tmp_path / "VASSAL")

    def write(entries):
        (tmp_path / "VASSAL" / "prefs").mkdir(parents=True)
        (tmp_path / "VASSAL" / "prefs" / "V_Global").write_text(javaproperties.dumps({"Modules": entries}))

    return write


def test_remove_undoes_install_and_neither_touches_the_module(tmp_path):
    module = module_in(tmp_path, "Jürgen & Co 10.8.vmod")
    before = files_in(tmp_path)
    assert "Referee button" in pog_vassal("install", module)
    assert files_in(tmp_path).keys() - before.keys() == {
        tmp_path / "Jürgen & Co 10.8_ext",
        tmp_path / "Jürgen & Co 10.8_ext" / "pog-referee.vmdx",
    }
    assert "Removed" in pog_vassal("remove", module)
    assert files_in(tmp_path) == before
    assert "not installed" in pog_vassal("remove", module)


def test_the_file_is_for_this_module_and_has_only_our_classes_for_java_11(tmp_path):
    with zipfile.ZipFile(installing.install(module_in(tmp_path, version="10.5"), 8123)) as extension:
        entries = {name: extension.read(name) for name in extension.namelist()}
    built = entries.pop("buildFile.xml")
    assert b'module="Paths of Glory" moduleVersion="10.5"' in built and b'port="8123"' in built
    assert entries.pop("extensiondata") and entries.pop("moduledata")
    assert {(name.partition("/")[0], int.from_bytes(data[6:8])) for name, data in entries.items()} == {
        ("pogreferee", 55)
    }


def test_other_extensions_and_a_strangers_file_of_the_same_name_are_left_alone(tmp_path):
    module = module_in(tmp_path)
    target = installing.extension_of(module)
    target.parent.mkdir()
    target.write_text("mine")
    before = files_in(tmp_path)
    assert "not the referee's own file" in pog_vassal("install", module, status=2)
    assert "not installed" in pog_vassal("remove", module) and files_in(tmp_path) == before
    other = target.rename(target.with_name("other.vmdx"))
    pog_vassal("install", module)
    pog_vassal("remove", module)
    assert list(target.parent.iterdir()) == [other]


def test_installing_again_switches_on_what_vassal_switched_off(tmp_path):
    target = installing.install(module := module_in(tmp_path))
    (target.parent / "inactive").mkdir()
    target.rename(target.parent / "inactive" / target.name)
    assert not installing.module_at(module).installed
    pog_vassal("install", module)
    assert list(target.parent.rglob("*.vmdx")) == [target] and installing.module_at(module).current


def test_what_is_not_this_games_module_is_refused_by_its_cause(tmp_path):
    (tmp_path / "text.vmod").write_text("hello")
    with zipfile.ZipFile(tmp_path / "chess.vmod", "w") as chess:
        chess.writestr("buildFile.xml", "<module/>")
        chess.writestr("moduledata", "<data><name>Chess</name></data>")
    before = files_in(tmp_path)
    for name, cause in {"text": "not a VASSAL module", "chess": "the module of Chess", "none": "Cannot read"}.items():
        assert cause in pog_vassal("install", tmp_path / f"{name}.vmod", status=2)
    assert files_in(tmp_path) == before


def test_with_no_argument_it_offers_the_modules_that_vassal_lists(tmp_path, list_modules):
    assert "VASSAL lists no Paths of Glory module" in pog_vassal("install", status=2)
    old, new = module_in(tmp_path, "old.vmod", version="10.3"), module_in(tmp_path, "new.vmod")
    list_modules(f"{old},{tmp_path / 'gone.vmod'},{new};{tmp_path}")
    offer = pog_vassal("install", typed="2\n")
    assert f"1. {old} (version 10.3) 2. {new} (version 10.8) Install" in offer
    assert [one.installed for one in installing.known_modules()] == [False, True]
    assert f"1. {new} (version 10.8, has the referee)" in pog_vassal("remove", typed="\n")
    assert not installing.extension_of(new).exists()


@pytest.mark.parametrize(("version", "warnings"), [("10.8", 0), ("9.7", 1), ("11.0", 1)])
def test_installing_beside_a_module_of_an_unknown_version_warns(tmp_path, version, warnings):
    assert pog_vassal("install", module_in(tmp_path, version=version)).count("is not one of those known") == warnings
