"""The README and the pages that no other test runs: their commands work, and what they name exists."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from tests.support.calling import POG
from tests.support.positions import small, wire

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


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


def test_getting_started(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    commands = re.search(r"```sh\n(.*?)```", text_of("start.md"), re.DOTALL)[1].splitlines()
    runs = [subprocess.run([*POG, *shlex.split(line)[1:]], cwd=tmp_path, capture_output=True) for line in commands]
    assert [run.returncode for run in runs] == [0, 0, 1, 0, 0]


def test_the_rules_table_names_only_files_that_exist_and_leaves_out_no_rule():
    named = set(re.findall(r"`([\w/]+\.py)`", text_of("rules.md")))
    files = {path.relative_to(ROOT / "engine").as_posix() for path in (ROOT / "engine").rglob("*.py")}
    assert named <= files
    assert {name for name in files if name.startswith(("rules/combat/", "rules/events/")) and "__" not in name} <= named


def test_the_example_violation_is_a_real_one():
    order = {"do": "move", "units": ["GE2"], "from": "essen", "to": "munich"}
    (violation,) = wire().post("/v1/check", position=small({"essen": "GE2"}), order=order)["violations"]
    assert violation == json.loads(re.search(r"```json\n(.*?)```", text_of("violations.md"), re.DOTALL)[1])
