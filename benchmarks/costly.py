"""The costliest requests that the limits allow, and some just past them."""

import json
import random
import zlib
from collections.abc import Callable
from itertools import cycle, islice
from typing import NamedTuple

from benchmarks.material import Json
from engine.facts.sides import AP, CP, SIDES, Side
from engine.facts.spaces import SPACES, Space
from engine.facts.units import COUNTERS
from importers.json import load_position
from importers.json.limits import MAX_GESTURES, MAX_ORDERS, MAX_STACK
from importers.vassal.format import limits
from service.extension.routes import MOST_STEPS
from service.routes.ordering import MOST_JOINS
from tests.support.extension.frames import looks_of
from tests.support.vassal import writer
from tests.support.vassal.module import FakeModule

_START = {"scenario": "campaign", "phase": "action", "active": "cp"}
_TARGET = SPACES["sedan"]


class Asked(NamedTuple):
    route: str
    body: bytes


def _asked(route: str, **fields: object) -> Asked:
    return Asked(route, json.dumps(fields).encode())


def _battle(attackers: int, defenders: int) -> tuple[Json, Json]:
    """A position with that many armies on every side of one space and in it, and the attack by them all."""

    def armies(side: Side, nations: tuple[str, ...]) -> list[str]:
        return [unit.name for unit in COUNTERS.values() if unit.army and unit.side is side and unit.nation in nations]

    germans = cycle(armies(CP, ("GE",)))
    stacks = {space.id: list(islice(germans, attackers)) for space in _TARGET.lines}
    units = stacks | {_TARGET.id: armies(AP, ("FR", "BR", "RU", "BE"))[:defenders]}
    forts = {space.id: "destroyed" for space in _TARGET.lines if space.fort}
    position = _START | {"turn": 9, "units": units, "forts": forts, "war_status": {"cp": 4, "ap": 4}}
    return position, {"do": "attack", "target": _TARGET.id, "from": stacks}


def _odds(attackers: int, defenders: int) -> Asked:
    position, order = _battle(attackers, defenders)
    return _asked("/v1/odds", position=position, order=order)


def _long_record() -> Asked:
    moves = [{"do": "move", "units": ["GE1"], "path": ["aachen", "koblenz"] * 20}] * MAX_ORDERS
    return _asked("/v1/apply", position=_START, orders=moves[: 8_000_000 // len(json.dumps(moves[0]))])


def _drags(count: int) -> list[tuple[str, str, Space, Space]]:
    """Any unit to any space: its piece's id and its name, from where, and to where."""
    rng, spaces = random.Random(0), list(SPACES.values())
    table = FakeModule(load_position(_START))
    units = {key: (unit.name, place) for key, (unit, place) in table.units.items() if place in spaces}
    drags = []
    for key in rng.choices(list(units), k=count):
        (name, here), there = units[key], rng.choice(spaces)
        units[key] = name, there
        drags.append((key, name, here, there))
    return drags


def _senseless_log(steps: int) -> Asked:
    table = FakeModule(load_position(_START))
    logged = []
    for key, _, _, there in _drags(steps):
        table.send(key, table.point(there))
        logged.append([table.pieces[key].move("")])
    return Asked("/v1/validate", writer.game_file(writer.game_text(table.saved, logged)))


def _senseless_gestures() -> Asked:
    drags = [{"do": "drag", "units": [name], "from": a.id, "to": b.id} for _, name, a, b in _drags(MAX_GESTURES)]
    return _asked("/v1/follow", position=_START, gestures=drags)


def _many_actions(count: int) -> Asked:
    """Each side in turn puts an action marker on the chart, and does nothing else."""
    table = FakeModule(load_position(_START))
    for index in range(count):
        with table.step():
            table.chart((CP, AP)[index % 2], index // 2 % 6 + 1, ("ops", "one_op")[index // 12 % 2], None)
    return Asked("/v1/validate", table.file())


def repeated(command: str, megabytes: int, per_step: int = 1) -> Asked:
    """A log that repeats one step. A megabyte of it is packed once, and the zip does not own up to its size."""
    packer = zlib.compressobj(9, wbits=-15)
    start = FakeModule(load_position(_START)).text().encode()
    step = writer.game_text([], [[command] * per_step]).partition("end_save")[2].encode()
    head = packer.compress(start) + packer.flush(zlib.Z_FULL_FLUSH)
    block = packer.compress(step * (limits.MB // len(step))) + packer.flush(zlib.Z_FULL_FLUSH)
    header = b"PK\x03\x04\x14\x00\x08\x00\x08\x00" + bytes(16) + b"\x09\x00\x00\x00savedGame"
    return Asked("/v1/validate", header + head + block * megabytes)


def _chat(megabytes: int) -> Asked:
    return repeated("CHAT<player> - " + "sedan " * 320 + "\N{GRINNING FACE}", megabytes, per_step=10)


def _joins(count: int) -> Asked:
    """Logs that all start and end on one board, and whose tracks lead from each to the one before."""
    same = {"start": 1, "end": 1, "boards": [], "turn": 1, "actions": 0, "is_log": True, "damaged": False}
    joins = [same | {"start_marks": n + 1, "end_marks": n, "play": [n], "saved": n} for n in range(count)]
    return _asked("/v1/order", joins=joins)


def _senseless_looks(steps: int) -> Asked:
    whole, looks = looks_of(_senseless_log(steps).body)
    return _asked("/v1/vassal/table", table=whole, steps=looks, settings={"advice": True}, check_now=True)


def _scattered_threats() -> Asked:
    """The Central Powers have corps in every third space of theirs, and the Allies one in every other of theirs."""
    own = {side: [space.id for space in SPACES.values() if space.controller is side and space.nation] for side in SIDES}
    units = {space: ["GEc"] * 2 for space in own[CP][::3]} | {space: ["BRc"] for space in own[AP][::2]}
    position = _START | {"turn": 9, "units": units, "entered": ["TU", "IT", "BU", "RO", "GR"]}
    return _asked("/v1/threats", position=position, side="ap")


COSTLY: dict[str, Callable[[], Asked]] = {
    "odds: stacks of 24 armies attack": lambda: _odds(MAX_STACK, 3),
    "odds: stacks of 3 attack 3": lambda: _odds(3, 3),
    "odds: stacks of 3 attack 24": lambda: _odds(3, MAX_STACK),
    "attackers: stacks of 24 all round": lambda: _asked(
        "/v1/spaces/sedan/attackers", position=_battle(MAX_STACK, 3)[0]
    ),
    "apply: 8 MB of orders": _long_record,
    "a log of 310 MB of chat": lambda: _chat(310),
    "a log with all the chat allowed": lambda: _chat(limits.CHAT_BYTES // limits.MB - 1),
    "a log that unpacks to the limit": lambda: repeated("D/1/" + "\\/" * 45_000, limits.UNPACKED_BYTES // limits.MB),
    "a log of 2,000 senseless drags": lambda: _senseless_log(2_000),
    "a log of 20,000 senseless drags": lambda: _senseless_log(limits.STEPS),
    "a log of 700 empty actions": lambda: _many_actions(700),
    "follow: 25,000 senseless drags": _senseless_gestures,
    "the extension: 2,500 senseless drags": lambda: _senseless_looks(MOST_STEPS),
    "order: 2,000 logs that all join": lambda: _joins(MOST_JOINS),
    "threats: corps all over the map": _scattered_threats,
}
