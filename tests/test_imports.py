"""Imports point one way, from the service down to the facts, and the client stands alone."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FLOORS = [
    "data",
    "engine.facts",
    "engine.model",
    "engine.rules",
    "engine.teams",
    "engine.queries",
    "engine.game",
    "engine.table",
    "engine.play",
    "engine.audit",
    "importers.unzipped",
    *("importers.json.limits", "importers.json.text", "importers.json.spelling", "importers.json.names"),
    "importers.text",
    "importers.vassal",
    "importers.json",
    "service.wording",
    "service.games",
    "service.http",
    "service.routes",
    "service.extension",
    "service.page",
    "service.app",
    "service.desktop",
    "service.cli",
    "service.client_types",
    "service.openapi",
    "service.__main__",
    "service.launcher",
]
"""From the lowest up. A module may import from its own floor and those below it."""

OURS = {floor.split(".")[0] for floor in FLOORS}
SOURCES = sorted(path for folder in OURS for path in (ROOT / folder).rglob("*.py"))


def all_imported(source, package=""):
    """The names that the source imports, within functions and for type checking too."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{module}.{alias.name}" for alias in node.names]
    return names


def imported(source, package=""):
    return [name for name in all_imported(source, package) if name.split(".")[0] in OURS]


def floor_of(name):
    if name.removesuffix(".__init__") in ("engine", "importers", "service"):  # these run before any of their modules
        return 0
    if name == "service.desktop.__main__":  # where the Windows program starts
        return len(FLOORS)
    floors = [level for level, floor in enumerate(FLOORS) if f"{name}.".startswith(f"{floor}.")]
    assert floors, f"{name} is on none of the floors"
    return floors[0]


def pointing_up(module, source):
    level = floor_of(module)
    return [name for name in imported(source, module.rpartition(".")[0]) if floor_of(name) > level]


@pytest.mark.slow
def test_no_import_points_up():
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in SOURCES}
    found = {module: pointing_up(module, path.read_text(encoding="utf-8")) for module, path in modules.items()}
    assert len(found) > 100
    assert {module: names for module, names in found.items() if names} == {}


def test_the_client_imports_none_of_the_house():
    assert imported((ROOT / "pog_referee" / "__init__.py").read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "source",
    ["import service.app", "from engine import game", "from ..teams import seats", "def f():\n import importers.json"],
)
def test_an_import_that_points_up_is_noticed(source):
    assert len(pointing_up("engine.rules.deck", source)) == 1


@pytest.mark.slow
def test_the_engine_imports_only_the_standard_library():
    """Even of that, it may not ask the time or speak HTTP."""
    for path in (ROOT / "engine").rglob("*.py"):
        tops = {name.split(".")[0] for name in all_imported(path.read_text(encoding="utf-8"), "engine")}
        assert tops <= sys.stdlib_module_names - {"time", "datetime", "http"} | {"engine", "data"}, path


def test_a_benchmark_borrows_only_the_tests_support():
    names = [name for path in (ROOT / "benchmarks").glob("*.py") for name in all_imported(path.read_text("utf-8"))]
    borrowed = {".".join(name.split(".")[:2]) for name in names if name.startswith("tests.")}
    assert borrowed == {"tests.support"}
