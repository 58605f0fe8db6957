"""Writes the two VASSAL samples that ship in `data/samples/`.

python -m tests.support.vassal.samples
"""

import random
from pathlib import Path

from engine.facts.files import FOLDER
from importers.json import load_orders, load_position
from tests.support.vassal.games import stepped
from tests.support.vassal.module import FakeModule
from tests.support.vassal.players import Players

SAMPLES = Path(FOLDER, "samples")

POSITION = {
    "scenario": "historical",
    "turn": 3,
    "phase": "action",
    "active": "cp",
    "actions": {"cp": ["rp", "ops"], "ap": ["ops", "rp"]},
    "vp": 11,
    "war_status": {"cp": 3, "ap": 1, "combined": 4},
    "mandates": {"cp": "AH", "ap": "RU"},
    "rp": {"GE": 2, "AH": 1, "FR": 1, "BR": 1, "RU": 1},
    "events": {"CP1": 1, "CP11": 2, "AP14": 2},
    "units": {
        **{"liege": ["GE1", "GE2"], "sedan": ["(GE3)", "GE4"], "metz": ["GE5"], "strasbourg": ["GE6"]},
        **{"mulhouse": ["(GE7)"], "bremen": ["(GEc)"], "insterberg": ["GE8", "GEc"], "oppeln": ["(GEc)"]},
        **{"tarnow": ["AH1"], "przemysl": ["AH4"], "munkacs": ["(AH2)"], "cracow": ["AHc"], "lemberg": ["(AH3)"]},
        **{"novi-sad": ["AH5"], "sarajevo": ["AH6"], "timisvar": ["AHc"], "villach": ["AHc"]},
        **{"antwerp": ["BE1"], "brussels": ["BEF"], "london": ["BR1"], "paris": ["FR6"], "cambrai": ["(FR5)"]},
        **{"chateau-thierry": ["(FR9)"], "verdun": ["FR3", "FR4"], "nancy": ["FR1", "FR2"], "belfort": ["FRc", "FRc"]},
        **{"kovno": ["RU1"], "tannenberg": ["(RU2)"], "dubno": ["RU3"], "ivangorod": ["RU4"], "lublin": ["RU5"]},
        **{"kamenets-podolski": ["RU8"], "plock": ["GEc"], "riga": ["RUc"], "odessa": ["RUc"], "grodno": ["RUc"]},
        **{"lomza": ["GEc", "(GEc)"], "belgrade": ["SB1"], "valjevo": ["SB2"], "cetinje": ["MNc"], "grenoble": ["FRc"]},
        **{"batum": ["RUc"], "kars": ["RUc"], "erivan": ["RUc"], "basra": ["(BRc)"], "cairo": ["(BRc)"]},
        **{"port-said": ["(BRc)"], "czernowitz": ["AHc"]},
    },
    "control": {"liege": "cp", "sedan": "cp", "plock": "cp", "tannenberg": "ap"},
    "forts": {"liege": "destroyed", "lomza": "besieged"},
    "cards": {
        "cp": {"hand": ["CP3", "CP5", "CP8", "CP12", "CP13"], "discard": ["CP9", "CP10"], "removed": ["CP1", "CP11"]},
        "ap": {"hand": ["AP3", "AP5", "AP9", "AP11", "AP12"], "discard": ["AP8", "AP10"], "removed": ["AP14"]},
    },
}

ORDERS = [
    {"do": "play", "card": "CP8", "as": "ops"},
    {"do": "activate", "space": "sedan", "for": "attack"},
    {"do": "activate", "space": "liege", "for": "move"},
    {"do": "move", "units": ["GE2"], "path": ["liege", "koblenz", "metz"]},
    {
        "do": "attack",
        "target": "cambrai",
        "from": {"sedan": ["(GE3)", "GE4"]},
        "cards": {"attacker": [], "defender": []},
        "rolls": {"attacker": 3, "defender": 2},
        "retreat": [{"units": ["(FRc)"], "path": ["amiens", "rouen"]}],
        "advance": [{"units": ["GE4"], "from": "sedan", "path": ["cambrai"]}],
    },
    {"do": "end"},
    {"do": "play", "card": "AP3", "as": "ops"},
    {"do": "activate", "space": "london", "for": "move"},
    {"do": "activate", "space": "grenoble", "for": "move"},
    {"do": "activate", "space": "paris", "for": "move"},
    {"do": "move", "units": ["BR1"], "path": ["london", "calais", "amiens"]},
    {"do": "move", "units": ["FR6"], "path": ["paris", "melun", "bar-le-duc", "nancy", "belfort"]},
]


def save():
    return FakeModule(load_position(POSITION)).file()


def log():
    """An attack by the Central Powers, and an Allied reply in which FR6 goes one space too far."""
    position = load_position(POSITION)
    table = FakeModule(position)
    steps = stepped(position, load_orders(ORDERS))
    assert len(steps) == len(ORDERS), steps[-1][1]
    Players(table, random.Random(0)).play(steps)
    return table.file()


if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    (SAMPLES / "sample.vsav").write_bytes(save())
    (SAMPLES / "sample.vlog").write_bytes(log())
