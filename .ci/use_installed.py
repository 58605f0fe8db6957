"""Uses an installed referee beside a user's own `data`, `engine`, `importers` and `service`.

Run it with the Python of that install, and the path of a save in which some unit is out of supply.
"""

import json
import lzma
import os
import socket
import subprocess
import sys
import tempfile
import time
import zipfile
from importlib.metadata import files
from pathlib import Path

from requests import get

from pog_referee import Referee, Unreachable

NAMES = ("data", "engine", "importers", "service")
POG = str(Path(sys.executable).with_name("pog"))
PATIENCE_SECONDS = 60
OURS = {"_pog_referee", "pog_referee"}

IMPORT_THE_CLIENT = f"""
import importlib.util, sys
before = list(sys.path)
import pog_referee
assert sys.path == before, sys.path
assert not any(map(importlib.util.find_spec, {NAMES}))
"""

SPAWN_A_WORKER = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from _pog_referee import expose_private_packages

if __name__ == "__main__":
    expose_private_packages()
    from engine.facts.files import load

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(load, "tracks").result() == load("tracks")
"""


def run(*command: str, status: int = 0, typed: str = "") -> str:
    done = subprocess.run(command, input=typed, stdout=subprocess.PIPE, text=True, timeout=PATIENCE_SECONDS)
    assert done.returncode == status, f"{command} exited with {done.returncode}"
    return done.stdout


def check_the_top_level() -> None:
    added = {path.parts[0] for path in files("pog-referee") or () if not path.parts[0].endswith(".dist-info")}
    assert added - {"..", "__pycache__"} == OURS, added  # ".." leads to the command
    run(sys.executable, "-c", IMPORT_THE_CLIENT)


def add_the_users_packages() -> None:
    """In the current folder and on PYTHONPATH. To import one is to fail."""
    for name in NAMES:
        Path(name).mkdir()
        Path(name, "__init__.py").write_text(f"raise SystemExit('The referee imported the wrong {name}.')\n")
    os.environ["PYTHONPATH"] = os.getcwd()


def check_the_commands(save: str) -> None:
    assert json.loads(run(POG, "supply", save, "--json"))["out_of_supply"]
    run(POG, "demo", "--copy-to", "samples")
    assert json.loads(run(POG, "check", "samples/sample.vlog", "--json", status=1))["violations"]
    Path("game").mkdir()
    for number in range(6):  # enough to start the workers. What follows a zip's end makes each one a file to be read
        Path("game", f"{number}.vlog").write_bytes(Path("samples/sample.vlog").read_bytes() + b"\0" * number)
    os.environ["POG_CACHE_DIR"] = os.path.abspath("cache")
    assert len(json.loads(run(POG, "check", "game", "--json", status=1))["passed_over"]) == 5
    Path("spawn.py").write_text(SPAWN_A_WORKER)
    run(sys.executable, "spawn.py")


def check_an_xz_log() -> None:
    """Packs the sample log as VASSAL 3.8 would. Its report must be that of the old form."""
    with zipfile.ZipFile("samples/sample.vlog") as old, zipfile.ZipFile("xz.vlog", "w") as new:
        key, *masked = bytes.fromhex(old.read("savedGame").removeprefix(b"!VCSK").decode())
        new.writestr("savedGame", lzma.compress(bytes(byte ^ key for byte in masked)))
        new.writestr("moduledata", old.read("moduledata"))
    was, now = (json.loads(run(POG, "check", log, "--json", status=1)) for log in ("samples/sample.vlog", "xz.vlog"))
    assert [one["code"] for one in now["violations"]] == ["move-too-far"], now["violations"]
    assert (now["orders"], now["position"]) == (was["orders"], was["position"])


def play_an_action() -> None:
    run(POG, "play", "samples/position.json", "--save", "played.json", typed="Sud Army OPS\nGE1 to Aachen\nend\n")
    position = json.loads(run(POG, "import", "played.json", "--json"))["position"]
    assert "GE1" in position["units"]["aachen"] and position["active"] == "ap", position


def wait_for(referee: Referee, server: subprocess.Popen[bytes]) -> None:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            referee.health()
            return
        except Unreachable:
            assert server.poll() is None and time.monotonic() < give_up, "The server did not start."
            time.sleep(0.1)


def check_the_server(save: str, *options: str) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with subprocess.Popen([POG, "serve", "--port", str(port), *options], stdout=subprocess.DEVNULL) as server:
        try:
            referee = Referee(url)
            wait_for(referee, server)
            assert referee.supply(file=save)["out_of_supply"]
            for path in ("/", "/page/main.js", "/docs/", "/docs/openapi.json", "/openapi.yaml"):
                get(url + path, timeout=PATIENCE_SECONDS).raise_for_status()
        finally:
            server.terminate()


def main(save: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        check_the_top_level()
        add_the_users_packages()
        check_the_commands(save)
        check_an_xz_log()
        play_an_action()
        check_the_server(save)
        check_the_server(save, "--workers", "2")


if __name__ == "__main__":
    main(sys.argv[1])
