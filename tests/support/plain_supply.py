"""Supply by a plain search over sets of names, written straight from chapter 14.

It is the cross-check on the engine's bit sets, and the benchmark's yardstick, which is why it has annotations.
"""

from collections import deque
from typing import Any

from engine.facts.files import load

Json = dict[str, Any]

SPACES = {row["id"]: row for row in load("spaces")}
UNITS = {row["name"]: row for row in load("units")}
LINES: dict[str, list[tuple[str, set[str]]]] = {space: [] for space in SPACES}
for _row in load("lines"):
    for _here, _there in (_row["ends"], _row["ends"][::-1]):
        LINES[_here].append((_there, set(_row.get("only", ()))))

RUSSIAN = ("petrograd", "moscow", "kharkov", "caucasus", "belgrade")
CENTRAL = ("essen", "breslau", "sofia", "constantinople")
EVERYONE = ("BR", "IT", "RU", "ANA", "TU")
BEACHES = {space for space, row in SPACES.items() if row["nation"] is None}
LANDS = {
    nation: {s for s, row in SPACES.items() if row["nation"] == nation}
    for nation in ("TU", "PE", "IT", "BU", "RO", "GR", "SB", "AL")
}


class Board:
    def __init__(self, position: Json) -> None:
        self.position = position
        self.units = {space: [UNITS[name.strip("()")] for name in names] for space, names in position["units"].items()}
        self.forts = {s for s, row in SPACES.items() if "fort" in row and position["forts"].get(s) != "destroyed"}
        self.control = {s: row["controller"] for s, row in SPACES.items()} | position["control"]
        for space, stack in self.units.items():
            if space not in self.forts and any(unit["nation"] == "ANA" for unit in stack):
                self.control[space] = "ap"
        self.closed = BEACHES - {position["beachhead"]}
        for nation in {"TU", "IT", "BU", "RO", "GR"} - set(position["entered"]):
            limited = nation == "GR" and "AP30" in position["events"]
            self.closed |= {"athens", "larisa", "florina"} if limited else LANDS[nation]
            self.closed |= LANDS["PE"] if nation == "TU" else set()
        self.open = {side: self._open(side) for side in ("cp", "ap")}
        self.known: dict[tuple[Any, ...], set[str]] = {}

    def _open(self, side: str) -> set[str]:
        enemy = {space for space, stack in self.units.items() if stack[0]["side"] != side}
        sieges = {space for space, state in self.position["forts"].items() if state == "besieged"}
        return ({space for space, holder in self.control.items() if holder == side} | sieges) - enemy - self.closed

    def reach(self, side: str, sources: tuple[str, ...], users: tuple[str, ...], sea: bool, beach: bool) -> set[str]:
        key = (side, sources, users, sea, beach)
        if key not in self.known:
            passable = self.open[side]
            ports = {s for s in passable if sea and SPACES[s].get("port") == side and self.control[s] == side}
            if "gallipoli" not in passable:
                ports.discard("constantinople")
            if beach and self.position["beachhead"] in passable:
                ports.add(self.position["beachhead"])
            seen = set(sources) & passable
            queue = deque(seen)
            while queue:
                here = queue.popleft()
                onward = [there for there, only in LINES[here] if not only or not only.isdisjoint(users)]
                if here in ports:
                    onward, ports = onward + list(ports), set()
                for there in onward:
                    if there in passable and there not in seen:
                        seen.add(there)
                        queue.append(there)
            self.known[key] = seen
        return self.known[key]

    def exempt(self, unit: Json, space: str) -> bool:
        nation, row = unit["nation"], SPACES[space]
        return nation in ("MN", row["nation"] == "SB" and "SB") or (nation in ("ANA", "SN") and "near_east" in row)

    def supplied(self, unit: Json, space: str) -> bool:
        side, user = unit["side"], "ANA" if unit["nation"] == "ANA" else unit["acts_as"]
        if self.exempt(unit, space) or (user == "GR" and "GR" not in self.position["entered"]):
            return True
        if user in ("RU", "RO", "SB"):
            sources, user, sea = (*RUSSIAN, "salonika") if user == "SB" else RUSSIAN, "RU", False
        else:
            sources, sea = CENTRAL if side == "cp" else ("london",), True
        user = user if user in EVERYONE else ""
        reach = self.reach(side, sources, (user,), sea, unit["name"] in ("MEF", "BRc", "AUSc"))
        return space in reach or any(there in reach and (not only or user in only) for there, only in LINES[space])

    def attrition(self, side: str) -> set[str]:
        sources = CENTRAL if side == "cp" else (*RUSSIAN, "salonika", "london")
        safe = self.reach(side, sources, EVERYONE, True, side == "ap") | self.forts | self.closed | BEACHES
        for space, stack in self.units.items():
            if any(self.exempt(unit, space) or (space, unit["nation"]) == ("medina", "TU") for unit in stack):
                safe.add(space)
        if side == "ap":
            safe |= LANDS["SB"]
            if self.control["taranto"] == "ap":
                safe |= self.reach(side, ("valona",), (), False, False) & LANDS["AL"]
        return {space for space, holder in self.control.items() if holder == side} - safe


def full_supply(position: Json) -> tuple[dict[str, list[str]], dict[str, set[str]]]:
    """The unsupplied units, and the spaces that each side would lose, of a whole position in its JSON form."""
    board = Board(position)
    cut_off = {
        space: [name for name, unit in zip(names, board.units[space], strict=True) if not board.supplied(unit, space)]
        for space, names in position["units"].items()
    }
    return {space: names for space, names in cut_off.items() if names}, {s: board.attrition(s) for s in ("cp", "ap")}
