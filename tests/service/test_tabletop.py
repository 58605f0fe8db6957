"""The Lua board of the manual against a real service and a fake of Tabletop Simulator."""

import json
import shutil
import subprocess

import pytest

from tests.support.calling import ROOT, call, get, serving

SCRIPT = (ROOT / "docs" / "examples" / "tabletop.lua").read_text("utf-8")
PLAY = """
players.type("!Mandates 4 6")
players.type("good luck")
players.type("!Guns of August event")
players.drop("GE1", "liege", "sedan")
players.drop("GE2", "liege", "sedan")  -- too soon: the referee has yet to answer
players.wait()
players.drop("GE2", "liege", "sedan"); players.wait()
players.type("!pass")
players.type("!no cards; dice 6 1")
players.drop("(FRc)", "sedan", "cambrai"); players.wait()
players.drop("(FRc)", "cambrai", "amiens"); players.wait()
players.type("!1")
players.type("!pass")
players.type("!pass")
players.type("!end")
players.type("!Pleve for OPS")
players.drop("RU3", "dubno", "riga"); players.wait()
players.drop("RU3", "dubno", nil)
players.drop("RU3", "dubno", "rovno"); players.wait()
players.type("!undo")
players.drop("(FR9)", "bar-le-duc", "chateau-thierry"); players.wait()
onLoad(onSave()); players.wait()
players.show()
"""

pytestmark = pytest.mark.skipif(not (shutil.which("lua5.4") and shutil.which("curl")), reason="it needs Lua and curl")


def stacks_of(position):
    places = position["units"] | {box: position[box] for box in ("reserve", "eliminated")}
    return {place: sorted(stack) for place, stack in places.items() if stack}


def played(url, folder, play):
    empty = {place: [] for place in (*(space["id"] for space in get("/v1/map")["spaces"]), "eliminated")}
    stacks = json.dumps(empty | stacks_of(get("/v1/scenarios/historical")))
    shutil.copy(ROOT / "tests" / "clients" / "fake_tabletop.lua", folder)
    board = SCRIPT.replace("http://127.0.0.1:8000", url)
    program = f'local players = require("fake_tabletop")\n{board}\nplayers.setUp([==[{stacks}]==])\n{play}'
    result = subprocess.run(["lua5.4", "-"], input=program, cwd=folder, capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stderr
    *chat, last = result.stdout.splitlines()
    return "\n".join(chat), json.loads(last)


@pytest.mark.slow
def test_the_board_stays_as_the_referee_has_it(tmp_path):
    with serving("--quiet") as (_, url):
        chat, table = played(url, tmp_path, PLAY)
    position = call("/v1/import", {"game": table["game"]})["position"]
    assert {place: sorted(stack) for place, stack in table["stacks"].items()} == stacks_of(position)
    assert (position["eliminated"], position["units"]["chateau-thierry"]) == (["FR5"], ["(FR9)"]), chat
    assert "RU3 has 3 movement points" in chat and "no ruling" not in chat
