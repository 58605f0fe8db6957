"""Short ways to write gestures, and to send them to `follow` from a small front in France."""

from tests.support.calling import call

FRONT = {
    "scenario": "campaign",
    "turn": 3,
    "phase": "action",
    "active": "cp",
    "actions": {"cp": [], "ap": []},
    "units": {"dijon": ["FRc"], "cambrai": ["GE2", "GE3"], "amiens": ["FR5"]},
    "control": {"sedan": "cp", "cambrai": "cp", "liege": "cp", "calais": "cp"},
    "forts": {"liege": "destroyed"},
    "trenches": {},
    "war_status": {"cp": 4, "ap": 0},
}
DONE = {"do": "done"}


def card(name, use="ops"):
    return {"do": "card", "card": name, "as": use}


def mark(marker, space):
    return {"do": "mark", "marker": marker, "space": space}


def dice(**rolls):
    return [{"do": "die", "roll": roll, "side": side} for side, roll in rolls.items()]


def drag(units, origin, end):
    return {"do": "drag", "units": units.split(), "from": origin, "to": end}


def flip(unit, space):
    return {"do": "flip", "unit": unit, "space": space}


def follow(*gestures, position=FRONT):
    return call("/v1/follow", {"position": position, "gestures": gestures})


def codes(reply):
    return [violation["code"] for violation in reply["violations"]]


def owed(reply):
    return [(debt["kind"], debt["side"]) for debt in reply["now"]["owed"]]
