"""The recorded games and real VASSAL files that the measurements use, which lie beside the checkout."""

import gzip
import json
import os
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parents[1]


def shared(*parts: str) -> Path:
    folder = Path(os.environ.get("POG_SHARED") or ROOT.parent / "shared")
    if not (folder / "reference").is_dir():
        sys.exit("The benchmarks need the reference material: put it beside the checkout, or set POG_SHARED.")
    return folder.joinpath(*parts)


def _cases(kind: str) -> list[Json]:
    with gzip.open(shared("reference", f"{kind}.jsonl.gz"), "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def probes() -> list[Json]:
    return _cases("probes")


def stretches() -> list[Json]:
    """Legal play, as a position and the gestures that follow it."""
    return [case for case in _cases("gestures") if case["legal"]]


def games() -> list[Json]:
    paths = sorted(shared("reference", "games").glob("game-*.json.gz"))
    return [json.loads(gzip.decompress(path.read_bytes())) for path in paths]


def records() -> list[Json]:
    """Each recorded game as one record."""
    return [{"position": g["position"], "orders": [o for step in g["steps"] for o in step["orders"]]} for g in games()]


def real_files(folder: str) -> list[bytes]:
    """The `saves` or the `logs`."""
    return [path.read_bytes() for path in sorted(shared("vassal", folder).glob("*.v*"))]
