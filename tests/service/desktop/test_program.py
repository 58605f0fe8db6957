"""The program as a player starts it: the one that `POG_PROGRAM` names, or else its source."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from xml.etree import ElementTree

import pytest
import requests

from importers.vassal.format.container import Archive
from importers.vassal.format.text import game_text
from service.cli import main
from service.cli.commands.demo import SAMPLES
from service.cli.program import is_from_the_desktop
from service.extension.installing import extension_of
from tests.service.desktop.computer import AWKWARD, listed_by_vassal, module
from tests.support.calling import ROOT
from tests.support.reference import SHARED, needs_shared
from tests.support.vassal.writer import game_file

BUILT = os.environ.get("POG_PROGRAM")
PROGRAM = [BUILT] if BUILT else [sys.executable, "-m", "service.desktop"]
POWERSHELL = shutil.which("pwsh") or shutil.which("powershell")
PATIENCE_SECONDS = 180
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture(autouse=True)
def unpacked_in(tmp_path_factory, tmp_path, monkeypatch):
    """The built program finds no Python and no clone, and has a temporary folder of its own."""
    folder = tmp_path_factory.mktemp(f"Temp {AWKWARD}")
    monkeypatch.chdir(tmp_path)
    if BUILT:
        for variable in [name for name in os.environ if name.startswith("PYTHON")]:
            monkeypatch.delenv(variable)
        monkeypatch.setenv("PATH", os.path.join(os.environ["SYSTEMROOT"], "system32"))
        monkeypatch.setenv("TEMP", str(folder))
        monkeypatch.setenv("TMP", str(folder))
        assert not shutil.which("python")
    else:
        monkeypatch.setenv("PYTHONPATH", str(ROOT))
    return folder


def run(*arguments, status=0, typed=b""):
    done = subprocess.run([*PROGRAM, *arguments], timeout=PATIENCE_SECONDS, input=typed, capture_output=True)
    assert done.returncode == status, done.stderr
    return done.stdout


@contextmanager
def started(*arguments):
    """Gives a session for the page that the browser was asked to open, and that page's address."""
    with subprocess.Popen([*PROGRAM, *arguments], **PIPES) as program, requests.Session() as page:
        try:
            opened = program.stdout.readline().decode()
            assert opened, program.stderr.read()
            url, page.headers["Pog-Key"] = opened.strip().split("/?key=")
            page.trust_env = False
            yield page, url
        finally:
            if BUILT:  # the service is a child of the process that unpacks it
                end_children_of(program)
                program.wait(PATIENCE_SECONDS)
            program.terminate()


def end_children_of(program):
    import psutil

    for child in psutil.Process(program.pid).children():
        child.terminate()


@pytest.fixture
def game(tmp_path):
    """Enough logs to start the workers. What follows a zip's end makes each one a file to be read."""
    (folder := tmp_path / AWKWARD).mkdir()
    for number in range(6):
        (folder / f"Ход {number}.vlog").write_bytes((SAMPLES / "sample.vlog").read_bytes() + b"\0" * number)
    return folder


def test_a_drop_is_told_from_a_command(tmp_path, monkeypatch):
    for name in ("check", "turn.vlog"):
        (tmp_path / name).touch()
    drops = [[], ["turn.vlog"], [str(tmp_path / "check"), str(tmp_path)], [str(tmp_path / "gone.vlog")]]
    commands = [["check"], ["check", "turn.vlog"], ["--help"], ["chekc", "turn.vlog"], ["turn.vlog", "--json"]]
    assert [arguments for arguments in drops + commands if is_from_the_desktop(arguments)] == drops
    monkeypatch.setenv("_POG_REFEREE_COMPLETE", "bash_source")
    assert not is_from_the_desktop([])


def test_with_arguments_it_is_pog():
    assert re.findall(r"^  ([a-z]+) ", run("--help").decode().split("Commands:")[1], re.M) == main.list_commands(None)
    assert version("pog-referee").encode() in run("--version")


@needs_shared
def test_it_checks_a_real_log_with_an_awkward_name(tmp_path):
    shutil.copy(SHARED / "vassal" / "logs" / "21-too-far.vlog", f"{AWKWARD}.vlog")
    note = run("check", f"{AWKWARD}.vlog", "--note", status=1).decode()
    assert f"{AWKWARD}.vlog, step 8: GE7 has 3 movement points; Mannheim to Berlin takes 4 (11.1.5)" in note


def test_it_checks_an_xz_log():
    text = b"".join(game_text(Archive((SAMPLES / "sample.vlog").read_bytes(), "a log")))
    Path("turn.vlog").write_bytes(game_file(text.decode(), "xz"))
    assert b"FR6 has 3 movement points" in run("check", "turn.vlog", status=1)


def test_it_plays_an_action():
    run("play", SAMPLES / "position.json", typed=b"Sud Army OPS\r\nGE1 to Aachen\r\nend\r\n")
    assert json.loads(Path("game.json").read_bytes())["meta"]["pog_play"][-2:] == ["GE1 Liege-Aachen", "End"]


def test_it_checks_a_folder_and_keeps_its_place(game):
    assert "Ход 5.vlog" in run("check", game, status=1).decode()
    assert b"Nothing is new" in run("check", game, status=1)


@pytest.mark.skipif(sys.platform != "win32", reason="it is Windows that takes a backslash and a quote for a quote")
def test_a_folder_may_be_typed_as_the_tab_key_completes_it(game):
    typed = f'{subprocess.list2cmdline(PROGRAM)} check ".\\{game.name}\\"'
    assert subprocess.run(typed, timeout=PATIENCE_SECONDS, **PIPES).returncode == 1


def test_a_double_click_serves_the_page_and_the_docs():
    with started() as (page, url):
        assert "data-desktop" in page.get(url).text
        scripts = [f"/page/{path.name}" for path in (ROOT / "service" / "page").glob("*.js")]
        for path in [*scripts, "/docs/", "/docs/swagger-ui-bundle.js", "/openapi.yaml", "/v1/scenarios/historical"]:
            assert page.get(url + path).status_code == 200, path
        for coding in ("zstd", "br", "gzip"):  # each needs a library of its own in the program
            reply = page.get(f"{url}/docs/openapi.json", headers={"Accept-Encoding": coding})
            assert reply.headers["Content-Encoding"] == coding
        assert page.post(f"{url}/v1/validate", (SAMPLES / "sample.vlog").read_bytes()).json()["verdict"] == "illegal"


def test_a_dropped_folder_is_opened(game):
    with started(game) as (page, url):
        while (news := page.get(f"{url}/local/game").json())["progress"]:
            time.sleep(0.2)
    assert (news["report"]["verdict"], len(news["report"]["passed_over"])) == ("illegal", 5)


def test_vassal_can_start_what_the_page_installed_and_it_leaves_nothing_behind(tmp_path, unpacked_in):
    path = listed_by_vassal(module(tmp_path / f"{AWKWARD}.vmod"))
    with started() as (page, url):
        (offered,) = page.get(f"{url}/desktop/modules").json()["modules"]
        assert page.post(f"{url}/desktop/modules/install", {"module": offered["path"]}).json()["modules"][0]["current"]
    with zipfile.ZipFile(extension_of(path)) as extension:
        command = [
            word.get("value") for word in ElementTree.fromstring(extension.read("buildFile.xml")).iter("command")
        ]
    with subprocess.Popen([*command, "--port", "0", "--until-stdin-closes"], **PIPES) as service:
        url = re.search(r"http://\S+", service.stderr.readline().decode())[0]
        assert requests.get(f"{url}/healthz", timeout=PATIENCE_SECONDS).ok
        assert requests.get(f"{url}/desktop/modules", timeout=PATIENCE_SECONDS).status_code == 404
        service.stdin.close()
        assert service.wait(PATIENCE_SECONDS) == 0
    assert list(unpacked_in.iterdir()) == []


in_windows = pytest.mark.skipif(not (BUILT and POWERSHELL), reason="it needs the built program and PowerShell")


def in_powershell(script, url=""):
    """What it printed, with `url` for the manual's address. Any error of PowerShell's own fails the test."""
    shutil.copy(BUILT, "pog-referee.exe")
    script = script.replace("http://127.0.0.1:8000", url)
    wrapped = f"$ErrorActionPreference = 'Stop'\n& {{\n{script}\n}} | Set-Content -Encoding UTF8 printed.txt"
    Path("example.ps1").write_text(wrapped, encoding="utf-8-sig")
    command = [POWERSHELL, "-NoProfile", "-ExecutionPolicy", "Bypass", "-File", "example.ps1"]
    subprocess.run(command, timeout=5 * PATIENCE_SECONDS, creationflags=subprocess.CREATE_NO_WINDOW, check=True)
    return Path("printed.txt").read_text(encoding="utf-8-sig")


@in_windows
def test_the_examples_for_powershell_run_as_written(tmp_path):
    (tmp_path / "my game").mkdir()
    shutil.copy(SAMPLES / "sample.vlog", tmp_path / "my game" / "Jürgen.vlog")
    shutil.copy(SAMPLES / "sample.vlog", tmp_path)
    manual = "".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("start.md", "api.md"))
    with started() as (_, url):
        printed = in_powershell("".join(re.findall(r"^```powershell\n(.*?)^```", manual, re.S | re.M)), url)
    shown = r"Verdict: 1 violation.*Activating Sedan.*^illegal$.*Jürgen\.vlog, step.*^11\.1\.5$"
    assert re.search(shown, printed, re.S | re.M), printed


@in_windows
def test_the_manuals_commands_mean_the_same_in_powershell(tmp_path):
    manual = "".join(path.read_text(encoding="utf-8") for path in sorted((ROOT / "docs").glob("*.md")))
    commands = list(dict.fromkeys(re.findall(r"^\$ (pog .*)", manual, re.M)))
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    lines = [f"$null = {command}; $LASTEXITCODE" for command in commands]
    statuses = in_powershell("\n".join(['Set-Alias pog "$PWD\\pog-referee.exe"', *lines])).split()
    assert len(commands) > 3
    assert [command for command, status in zip(commands, statuses, strict=True) if status not in "01"] == []
