"""A request for each route, to try from `/docs`. The tests send every one."""

from importers.json.fields import Json

_POSITION = {
    "scenario": "historical",
    "turn": 3,
    "phase": "action",
    "active": "cp",
    "units": {"koblenz": ["GE2", "GE3"], "metz": ["GE4"], "sedan": ["FR5"], "paris": ["(FR6)"]},
}
_ATTACK = {"do": "attack", "target": "sedan", "from": {"koblenz": ["GE2", "GE3"], "metz": ["GE4"]}}
_MOVE = {"do": "move", "units": ["GE2"], "from": "koblenz", "to": "strasbourg"}
_ACTION = [
    {"do": "play", "card": "CP10", "as": "ops"},
    {"do": "activate", "space": "koblenz", "for": "move"},
    _MOVE,
    {"do": "end"},
]

EXAMPLES: dict[str, Json] = {
    "/v1/import": {"position": _POSITION},
    "/v1/validate": {"position": _POSITION, "orders": _ACTION},
    "/v1/check": {"position": _POSITION, "order": _MOVE},
    "/v1/spaces/{space}/legal": {"position": _POSITION},
    "/v1/spaces/{space}/attackers": {"position": _POSITION},
    "/v1/supply": {"position": _POSITION},
    "/v1/apply": {"position": _POSITION, "orders": _ACTION},
    "/v1/legal": {"position": _POSITION},
    "/v1/odds": {"position": _POSITION, "order": _ATTACK},
    "/v1/threats": {"position": _POSITION, "side": "ap", "ops": 2},
    "/v1/view": {"position": _POSITION | {"options": ["cp_team"]}, "seat": "cp-ah"},
    "/v1/teams/check": {"table": {"round": 3}, "by": "ap-ru", "act": {"do": "play"}},
    "/v1/teams/deal": {
        "side": "cp",
        "scenario": "campaign",
        "cards": [{"id": str(number), "ops": 4, "deck": "mobilization"} for number in range(1, 10)],
        "pick": "2",
        "seed": 7,
    },
}
