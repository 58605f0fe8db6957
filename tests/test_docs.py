"""What the manual links to or names exists. `tests/service/test_manual.py` runs its examples."""

import json
import re
from pathlib import Path

import pytest

from importers.json.effects import KINDS
from tests.support.calling import description
from tests.support.positions import small, wire

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = ("data", "engine", "importers", "pog_referee", "service", "tests")


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert page.name == "README.md" or f"({page.relative_to(ROOT).as_posix()})" in PAGES[0].read_text(encoding="utf-8")
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), anchor


def test_the_architecture_names_only_files_and_folders_that_exist():
    paths = [path.as_posix() + "/" * path.is_dir() for top in SOURCES for path in (ROOT / top).glob("**/*")]
    paths += [f"{(ROOT / top).as_posix()}/" for top in SOURCES]
    named = re.findall(r"`([\w/]+(?:\.py|\.json|\.js|/))`", text_of("architecture.md"))
    assert len(named) > 40
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in paths)] == []


def test_the_architecture_leaves_out_no_room_of_the_house():
    rooms = [path.parent for top in ("engine", "importers", "service") for path in (ROOT / top).glob("*/__init__.py")]
    rooms += [path.parent for path in (ROOT / "engine" / "audit").glob("*/__init__.py")]
    assert [room for room in rooms if f"{room.name}/`" not in text_of("architecture.md")] == []


def test_the_example_violation_is_a_real_one():
    order = {"do": "move", "units": ["GE2"], "from": "essen", "to": "munich"}
    (violation,) = wire().post("/v1/check", position=small({"essen": "GE2"}), order=order)["violations"]
    assert violation == json.loads(re.search(r"```json\n(.*?)```", text_of("violations.md"), re.DOTALL)[1])


def test_each_kind_of_effect_is_described_where_the_manual_says_it_is():
    schemas = description()["components"]["schemas"]
    assert [kind for kind in KINDS if not schemas[f"{kind.__name__}Effect"]["description"].endswith(".")] == []
