"""Every speed target in one run: `python -m benchmarks.speed [PART...]`. Exits with 1 if any is missed."""

import io
import os
import subprocess
import sys
import time
import tracemalloc
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

from benchmarks import server
from benchmarks.material import ROOT, Json, probes, records, shared
from engine.attrition import spaces_lost
from engine.facts.sides import SIDES
from engine.game import apply
from engine.position import Position
from engine.supply import out_of_supply, shared_network
from engine.threats import threats
from importers.json import dump_order, dump_position, load_orders, load_position
from importers.vassal import read_file
from tests.engine.plain_supply import full_supply


class Row(NamedTuple):
    what: str
    value: float
    yardstick: float
    unit: str
    at_most: float

    def __str__(self) -> str:
        scale = {"µs": 1e6, "ms": 1e3, "MB": 1e-6}[self.unit]
        figures = f"{self.value * scale:8.1f} / {self.yardstick * scale:7.1f} {self.unit}"
        verdict = "" if self.met else "  MISSED"
        return f"{self.what:66}{figures} = {self.value / self.yardstick:5.2f}  (at most {self.at_most:g}){verdict}"

    @property
    def met(self) -> bool:
        return self.value <= self.at_most * self.yardstick


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(pairs: list[tuple[Callable[[], object], Callable[[], object]]]) -> tuple[float, float]:
    """The medians of a thing and its yardstick, taken in turn so that both meet the same noise."""
    times = [(seconds(work), seconds(yardstick)) for work, yardstick in pairs]
    return median(first for first, _ in times), median(second for _, second in times)


def peak_memory(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _an_order(probe: Json, index: int) -> Json | None:
    """A legal order that the probe vouches for: moves, attacks and SRs in turn, as far as it has them."""
    kinds = ["moves", "attacks", "sr"]
    for kind in kinds[index % 3 :] + kinds[: index % 3]:
        for space, answers in probe.get("spaces", {}).items():
            for unit, places in answers.get(kind, {}).items():
                if places and kind == "attacks":
                    return {"do": "attack", "target": places[0], "from": {space: [unit]}}
                if places and kind == "moves":
                    return {"do": "move", "units": [unit], "from": space, "to": places[-1]}
                if places:
                    return {"do": "sr", "unit": unit, "from": space, "to": places[-1]}
    return None


def routes() -> Iterator[Row]:
    cases = [(probe, order) for index, probe in enumerate(probes()) if (order := _an_order(probe, index))]
    requests: dict[str, list[tuple[str, Json, bytes]]] = {
        "/v1/check": [("/v1/check", {"position": p["position"], "order": o}, b'"legal":true') for p, o in cases],
        "/v1/supply": [("/v1/supply", {"position": p["position"]}, b"attrition") for p, _ in cases],
        "/v1/spaces/{space}/legal": [
            (f"/v1/spaces/{next(iter(p['spaces']))}/legal", {"position": p["position"]}, b"moves") for p, _ in cases
        ],
    }
    with server.running() as connection:
        for name, batch in requests.items():
            times = [(connection.time(*request), connection.time("/bare", request[1])) for request in batch]
            bare = median(time for _, time in times)
            yield Row(f"{name} / the bare route", median(time for time, _ in times), bare, "µs", 3)

        whole, tenth, bares = [], [], []
        for record, (_, body, _) in zip(records(), requests["/v1/supply"][::9], strict=False):
            short = record | {"orders": record["orders"][: len(record["orders"]) // 10]}
            whole.append(connection.time("/v1/apply", record, b'"status":"legal"') / len(record["orders"]))
            tenth.append(connection.time("/v1/apply", short, b'"status":"legal"') / len(short["orders"]))
            bares += [connection.time("/bare", body) for _ in range(10)]
        yield Row("an order of a whole game's record / the bare route", median(whole), median(bares), "µs", 0.25)
        yield Row("an order of a whole record / one of its first tenth", median(whole), median(tenth), "µs", 1.5)

    def replay(record: Json, count: int) -> object:
        return list(
            map(dump_order, apply(load_position(record["position"]), load_orders(record["orders"][:count])).orders)
        )

    longest = max(records(), key=lambda record: len(record["orders"]))
    long, short_peak = (peak_memory(partial(replay, longest, len(longest["orders"]) // part)) for part in (1, 10))
    yield Row("memory for the longest record / for its first tenth", long, short_peak, "MB", 12)


def supply() -> Iterator[Row]:
    def uncached(position: Position) -> object:
        shared_network.cache_clear()
        return out_of_supply(position), [spaces_lost(position, side) for side in SIDES]

    positions = [load_position(probe["position"]) for probe in probes()]
    pairs = side_by_side([(partial(uncached, p), partial(full_supply, dump_position(p))) for p in positions])
    yield Row("full supply, both sides, uncached / the plain search over sets", *pairs, "µs", 1)


def floor(data: bytes) -> object:
    """The least that any importer does: unzip, de-obfuscate and split."""
    raw = zipfile.ZipFile(io.BytesIO(data)).read("savedGame")
    key = int(raw[5:7], 16)
    return bytes.fromhex(raw[7:].decode()).translate(bytes(byte ^ key for byte in range(256))).decode().split("\x1b")


def _imported(data: bytes) -> Position:
    return load_position(read_file(data).document)


def _saves() -> list[bytes]:
    return [path.read_bytes() for path in sorted(shared("vassal", "saves").glob("*.vsav"))]


def saves() -> Iterator[Row]:
    pairs = side_by_side([(partial(_imported, data), partial(floor, data)) for data in _saves() * 3])
    yield Row("importing a save / unzip, de-obfuscate and split", *pairs, "ms", 2)
    largest = max(shared("vassal", "saves").glob("*.vsav"), key=lambda path: path.stat().st_size)
    if sys.platform == "linux":
        script = "import sys; from importers.vassal import read_file; read_file(open(sys.argv[1], 'rb').read())"
        script += "; print([line for line in open('/proc/self/status') if 'VmHWM' in line][0].split()[1])"
        peak = subprocess.run([sys.executable, "-c", script, largest], cwd=ROOT, capture_output=True, check=True).stdout
        yield Row("the whole process's peak memory in an import / 150 MB", int(peak) * 1024, 150e6, "MB", 1)


def supply_threats() -> Iterator[Row]:
    positions = [load_position(probe["position"]) for probe in probes()[::5][:100]]
    searches = [seconds(partial(threats, position, SIDES[index % 2])) for index, position in enumerate(positions)]
    one_import = median(seconds(partial(_imported, data)) for data in _saves())
    yield Row("the threats in the median position / importing a save", median(searches), one_import, "ms", 10)
    yield Row("the threats in the slowest of 100 / importing a save", max(searches), one_import, "ms", 30)


def cold_start() -> Iterator[Row]:
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    run = partial(subprocess.run, cwd=ROOT, capture_output=True, check=True, env=environment)
    command = partial(run, [sys.executable, "-m", "service", "supply", "data/samples/position.json"], check=False)
    if "supply" not in command(text=True).stdout:
        raise RuntimeError("pog supply gave no report")
    pairs = side_by_side([(command, partial(run, [sys.executable, "-c", "import flask, marshmallow"]))] * 21)
    yield Row("pog supply from a cold start / importing flask and marshmallow", *pairs, "ms", 1.5)


PARTS = {part.__name__: part for part in (routes, supply, saves, supply_threats, cold_start)}


def main() -> int:
    if unknown := {*sys.argv[1:]} - PARTS.keys():
        sys.exit(f"There is no part {unknown.pop()}; the parts are {', '.join(PARTS)}.")
    missed = False
    for name in sys.argv[1:] or PARTS:
        for row in PARTS[name]():
            print(row, flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
