"""The position and orders that the routes' examples are made of."""

POSITION = {
    "scenario": "historical",
    "turn": 3,
    "phase": "action",
    "active": "cp",
    "units": {"koblenz": ["GE2", "GE3"], "metz": ["GE4"], "sedan": ["FR5"], "paris": ["(FR6)"]},
}
ATTACK = {"do": "attack", "target": "sedan", "from": {"koblenz": ["GE2", "GE3"], "metz": ["GE4"]}}
MOVE = {"do": "move", "units": ["GE2"], "from": "koblenz", "to": "strasbourg"}
ACTION = [
    {"do": "play", "card": "CP10", "as": "ops"},
    {"do": "activate", "space": "koblenz", "for": "move"},
    MOVE,
    {"do": "end"},
]
GESTURES = [
    {"do": "card", "card": "CP10", "as": "ops"},
    {"do": "drag", "units": ["GE2"], "from": "koblenz", "to": "strasbourg"},
]
