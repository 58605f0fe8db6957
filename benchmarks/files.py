"""The speed of importing saves and of auditing logs, and how it grows with their size."""

import io
import lzma
import random
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from functools import partial
from statistics import mean
from typing import Any

from benchmarks.material import ROOT, games, real_files, shared
from benchmarks.measuring import Row, peak_memory, side_by_side
from engine.model.position import Position
from importers.vassal import read_file
from importers.vassal.checking import audit_files
from tests.support.vassal.games import recorded
from tests.support.vassal.module import FakeModule
from tests.support.vassal.players import Players
from tests.support.vassal.writer import game_file, zipped

_TURN = 13  # twelve actions, and the end of the turn


def _text(data: bytes) -> bytes:
    raw = zipfile.ZipFile(io.BytesIO(data)).read("savedGame")
    key = int(raw[5:7], 16)
    return bytes.fromhex(raw[7:].decode()).translate(bytes(byte ^ key for byte in range(256)))


def floor(data: bytes) -> object:
    """The least that any importer does: unzip, de-obfuscate and split."""
    return _text(data).decode().split("\x1b")


def imported(data: bytes) -> Position:
    return read_file(data).position


def audited(log: bytes) -> object:
    """Audits the log as if for the first time. The engine's caches with a size hold play; the others, only facts."""
    for module in [module for name, module in sys.modules.items() if name.startswith("engine.")]:
        for one in vars(module).values():
            if hasattr(one, "cache_clear") and one.cache_parameters()["maxsize"]:
                one.cache_clear()
    return audit_files([log])


def as_xz(data: bytes) -> bytes:
    """The same file as VASSAL 3.8.0 writes it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        entries = {name: archive.read(name) for name in archive.namelist()}
    return bytes(zipped(entries | {"savedGame": lzma.compress(_text(data), preset=3)}))


def saves() -> Iterator[Row]:
    pairs = side_by_side([(partial(imported, data), partial(floor, data)) for data in real_files("saves") * 3])
    yield Row("importing a save / unzip, de-obfuscate and split", *pairs, "ms", 1.25)
    both = [(partial(imported, as_xz(data)), partial(imported, data)) for data in real_files("saves")]
    yield Row("importing an XZ save / the same save in the old form", *side_by_side([*both] * 3), "ms", 1)
    largest = max(shared("vassal", "saves").glob("*.vsav"), key=lambda path: path.stat().st_size)
    if sys.platform == "linux":
        script = "import sys; from importers.vassal import read_file; read_file(open(sys.argv[1], 'rb').read())"
        script += "; print([line for line in open('/proc/self/status') if 'VmHWM' in line][0].split()[1])"
        peak = subprocess.run([sys.executable, "-c", script, largest], cwd=ROOT, capture_output=True, check=True).stdout
        yield Row("the whole process's peak memory in an import / 150 MB", int(peak) * 1024, 150e6, "MB", 1)


def logs() -> Iterator[Row]:
    times = []
    for log in real_files("logs"):
        text = _text(log)
        save = game_file(text[: text.index(b"end_save") + len(b"end_save")].decode())
        times.append(side_by_side([(partial(audited, log), partial(imported, save))] * 5))
    times.sort(key=lambda pair: pair[0] / pair[1])
    yield Row("auditing the median real log / importing its save", *times[len(times) // 2], "ms", 2)
    yield Row("auditing the worst real log / importing its save", *times[-1], "ms", 2)


def _with_more_pieces(save: bytes, times: int) -> bytes:
    state = _text(save).decode().partition("begin_save")[2].partition("end_save")[0]
    copies = (re.sub(r"(?<=\x1b\+/)(?=\d)", str(copy or ""), state) for copy in range(times))
    return bytes(game_file(f"begin_save{''.join(copies)}end_save"))


def _log_of(segments: list[Any]) -> bytes:
    steps = [step for segment in segments for step in segment]
    table = FakeModule(steps[0][0])
    Players(table, random.Random(0)).play(steps)
    return bytes(table.file())


def growth() -> Iterator[Row]:
    usual, large = (partial(read_file, _with_more_pieces(real_files("saves")[0], times)) for times in (1, 10))
    yield Row("importing a save with ten times the pieces / the usual", *side_by_side([(large, usual)] * 3), "ms", 12)
    yield Row("the memory for it / for the usual", peak_memory(large), peak_memory(usual), "MB", 12)

    game = recorded(max(games(), key=lambda one: len(one["steps"])))[1:]  # from the first action
    whole = partial(audited, _log_of(game[: 10 * _TURN]))
    turns = [partial(audited, _log_of(game[first : first + _TURN])) for first in range(0, 10 * _TURN, _TURN)]
    long, short = side_by_side([(whole, lambda: [turn() for turn in turns])] * 5)
    yield Row("auditing a log of ten turns / the mean for its turns", long, short / len(turns), "ms", 12)
    yield Row("the memory for it / the mean for its turns", peak_memory(whole), mean(map(peak_memory, turns)), "MB", 12)
