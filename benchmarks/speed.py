"""Every speed target in one run: `python -m benchmarks.speed [PART...]`. Exits with 1 if any is missed."""

import gc
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from statistics import median

from benchmarks import server
from benchmarks.files import floor, growth, logs, saves
from benchmarks.folder import xz_folder
from benchmarks.following import gestures
from benchmarks.material import ROOT, Json, probes, real_files, records
from benchmarks.measuring import Row, peak_memory, seconds, side_by_side
from benchmarks.playing import play
from engine.facts.sides import SIDES
from engine.game import apply
from engine.model.position import Position
from engine.queries.threats import threats
from engine.rules.attrition import spaces_lost
from engine.rules.supply import out_of_supply, shared_network
from importers.json import dump_order, dump_position, load_orders, load_position
from tests.support.plain_supply import full_supply

_RUN = 25  # positions whose supply is timed at once
_AT_MOST = {"/v1/check": 1.6, "/v1/spaces/{space}/legal": 1.9, "/v1/supply": 2.2}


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
            yield Row(f"{name} / the bare route", median(time for time, _ in times), bare, "µs", _AT_MOST[name])

        whole, tenth, bares = [], [], []
        for record, (_, body, _) in zip(records(), requests["/v1/supply"][::9], strict=False):
            short = record | {"orders": record["orders"][: len(record["orders"]) // 10]}
            whole.append(connection.time("/v1/apply", record, b'"status":"legal"') / len(record["orders"]))
            tenth.append(connection.time("/v1/apply", short, b'"status":"legal"') / len(short["orders"]))
            bares += [connection.time("/bare", body) for _ in range(10)]
        yield Row("an order of a whole game's record / the bare route", median(whole), median(bares), "µs", 0.08)
        yield Row("an order of a whole record / one of its first tenth", median(whole), median(tenth), "µs", 1.5)

    def replay(record: Json, count: int) -> object:
        return list(
            map(dump_order, apply(load_position(record["position"]), load_orders(record["orders"][:count])).orders)
        )

    longest = max(records(), key=lambda record: len(record["orders"]))
    long, short_peak = (peak_memory(partial(replay, longest, len(longest["orders"]) // part)) for part in (1, 10))
    yield Row("memory for the longest record / for its first tenth", long, short_peak, "MB", 12)


def supply() -> Iterator[Row]:
    def uncached(positions: Sequence[Position]) -> None:
        for position in positions:
            shared_network.cache_clear()
            out_of_supply(position)
            for side in SIDES:
                spaces_lost(position, side)

    def plain(documents: Sequence[Json]) -> None:
        for document in documents:
            full_supply(document)

    positions = [load_position(probe["position"]) for probe in probes()]
    runs = [positions[first : first + _RUN] for first in range(0, len(positions) - _RUN + 1, _RUN)]
    pairs = [(partial(uncached, run), partial(plain, [*map(dump_position, run)])) for run in runs]
    ours, theirs = (time / _RUN for time in side_by_side(pairs))
    yield Row("full supply, both sides, uncached / the plain search over sets", ours, theirs, "µs", 0.05)


def supply_threats() -> Iterator[Row]:
    positions = [load_position(probe["position"]) for probe in probes()[::5][:100]]
    searches, floors, files = [], [], cycle(real_files("saves"))
    for index, position in enumerate(positions):
        searches.append(seconds(partial(threats, position, SIDES[index % 2])))
        if index % 5 == 0:
            floors.append(seconds(partial(floor, next(files))))
    least = median(floors)
    yield Row("the threats in the median position / unzip, de-obfuscate and split", median(searches), least, "ms", 1.5)
    yield Row("the threats in the slowest of 100 / unzip, de-obfuscate and split", max(searches), least, "ms", 1.5)


def cold_start() -> Iterator[Row]:
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    run = partial(subprocess.run, cwd=ROOT, capture_output=True, check=True, env=environment)
    command = partial(run, [sys.executable, "-m", "service", "supply", "data/samples/position.json"], check=False)
    if "supply" not in command(text=True).stdout:
        raise RuntimeError("pog supply gave no report")
    pairs = side_by_side([(command, partial(run, [sys.executable, "-c", "import flask, marshmallow"]))] * 21)
    yield Row("pog supply from a cold start / importing flask and marshmallow", *pairs, "ms", 1.5)


_IN_ORDER = routes, gestures, play, supply, saves, logs, xz_folder, growth, supply_threats, cold_start
PARTS = {part.__name__: part for part in _IN_ORDER}


def main() -> int:
    if unknown := {*sys.argv[1:]} - PARTS.keys():
        sys.exit(f"There is no part {unknown.pop()}; the parts are {', '.join(PARTS)}.")
    gc.freeze()  # as `pog` does, so that the collector's rounds take as long as they do there
    missed = False
    for name in sys.argv[1:] or PARTS:
        for row in PARTS[name]():
            print(row, flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
