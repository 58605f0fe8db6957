"""Runs the examples of the README and the manual. In their output, `...` stands for anything."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest

from engine.model.orders import VERBS
from importers.json import gestures, load_orders
from importers.json import limits as json_limits
from importers.json.orders import AttackOrder
from importers.json.position import MemoForm, PositionForm
from importers.vassal.format import limits as file_limits
from service.cli import main
from service.cli.commands.demo import SAMPLES
from service.http import limits as request_limits
from tests.support.calling import POG, ROOT, call, serving

RUNNERS = {
    "sh": ("example.sh", ["sh", "-e"], "curl"),
    "python": ("example.py", [sys.executable], sys.executable),
    "js": ("example.mjs", ["node"], "node"),
}
PAGES = ["../README.md", *sorted(path.name for path in (ROOT / "docs").glob("*.md") if path.name != "figures.md")]
RUN_ELSEWHERE = {
    ("../README.md", "sh"): ".ci/run",
    ("start.md", "powershell"): "tests/service/desktop/test_program.py",
    ("api.md", "powershell"): "tests/service/desktop/test_program.py",
    ("teams.md", "pycon"): "tests/engine/teams/test_docs.py",
    ("typed-orders.md", "orders"): "tests/service/routes/test_typed.py",
    ("violations.md", "json"): "tests/test_docs.py",
}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"^```(\w+)\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)


def run(command, folder, shown):
    shutil.copytree(SAMPLES, folder, dirs_exist_ok=True)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=120)
    pattern = ".*".join(map(re.escape, shown.strip().split("...")))
    assert re.fullmatch(pattern, result.stdout.strip(), re.DOTALL), result.stdout[:2000] + result.stderr
    return result.returncode


@pytest.fixture(scope="module")
def url():
    with serving("--quiet") as (_, address):
        yield address


def programs(*names):
    """Each program that a page follows with its output."""
    for name in names:
        for (language, code), (kind, shown) in pairwise(blocks(name)):
            if language in RUNNERS and kind == "text":
                yield pytest.param(language, code, shown, id=f"{name}-{language}")


@pytest.mark.parametrize("name", PAGES)
def test_no_example_goes_unrun(name):
    run_here = {program.values[1] for program in programs(name)}
    for language, code in blocks(name):
        checked = code in run_here or language in ("text", "console") or (name, language) == ("format.md", "json")
        assert checked or (name, language) in RUN_ELSEWHERE, code


@pytest.mark.parametrize(("language", "code", "shown"), list(programs(*PAGES)))
def test_calling_the_api(language, code, shown, url, tmp_path):
    name, command, tool = RUNNERS[language]
    if not (shutil.which(tool) and shutil.which(command[0])):
        pytest.skip(f"{tool} is not installed")
    (tmp_path / name).write_text(code.replace("http://127.0.0.1:8000", url))
    assert run([*command, name], tmp_path, shown) == 0


@pytest.mark.skipif(not (shutil.which("pwsh") and shutil.which("curl")), reason="it needs PowerShell 7 and curl")
def test_the_examples_for_a_shell_print_the_same_in_powershell(url, tmp_path):
    for language, code, shown in (program.values for program in programs(*PAGES)):
        if language == "sh":
            (tmp_path / "example.ps1").write_text(code.replace("http://127.0.0.1:8000", url))
            assert run(["pwsh", "-NoProfile", "-File", "example.ps1"], tmp_path, shown) == 0


SESSIONS = [text for name in PAGES for language, text in blocks(name) if language == "console"]


@pytest.mark.parametrize("session", SESSIONS, ids=lambda text: text.split()[2])
def test_using_the_command(session, tmp_path):
    typed, shown = session.split("\n", 1)
    assert run([*POG, *shlex.split(typed)[2:]], tmp_path, shown) in (0, 1)


@pytest.mark.parametrize("text", [text for _, text in blocks("format.md")], ids=["position", "record"])
def test_the_formats_examples_are_legal(text):
    assert call("/v1/apply", text.encode())["status"] == "legal"


def test_the_format_has_every_order_and_field():
    orders = load_orders([json.loads(text) for text in re.findall(r'`(\{"do".*?)`', page("format.md"))])
    assert set(map(type, orders)) == VERBS.keys()
    for form in (PositionForm, MemoForm, AttackOrder):
        for name, field in form._declared_fields.items():
            assert name == "do" or f"`{field.data_key or name}`" in page("format.md")


def test_every_gesture_is_shown_as_it_is_sent():
    shown = [json.loads(text) for text in re.findall(r'`(\{"do".*?)`', page("playing.md"))]
    followed = [gesture for gesture in shown if gesture["do"] not in ("choose", "pass", "say")]
    assert {gesture["do"] for gesture in followed} == gestures.FORMS.keys()
    assert len(gestures.GestureList().read(followed)) == len(followed)
    for gesture in shown:
        if gesture["do"] not in ("turn", "agree", "board"):
            assert "accepted" in call("/v1/play", {"position": {"scenario": "historical"}, "gestures": [gesture]})


def test_every_route_and_command_is_listed():
    public = re.findall(r"^  (/\S+):$", page("../openapi.yaml"), re.MULTILINE)
    assert public and [path for path in public if f"`{path}`" not in page("api.md")] == []
    manual = "".join(map(page, PAGES))
    assert [name for name in main.list_commands(None) if f"`pog {name}" not in manual] == []


def test_every_option_that_the_manual_gives_a_command_is_one_of_its_own():
    shown = re.findall(r"`pog (\w+) ([^`]*)`", "".join(map(page, PAGES)))
    assert len(shown) > 20
    for name, arguments in shown:
        own = {flag for option in main.get_command(None, name).params for flag in option.opts}
        assert set(re.findall(r"--[\w-]+", arguments)) <= own | {"--help"}, (name, arguments)


@pytest.mark.parametrize("module", [json_limits, file_limits, request_limits], ids=lambda module: module.__name__)
def test_every_limit_is_stated(module):
    stated = {int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", page("hosting.md"))}
    for name, value in vars(module).items():
        if name.isupper() and name not in ("MB", "MAX_SEED", "EPISODE_EFFORT"):
            assert stated & {value, value / 10**6, value / 2**20}, name
