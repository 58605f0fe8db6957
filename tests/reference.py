"""The reference material that may lie beside the checkout. Tests that need it skip visibly when it is absent."""

import gzip
import json
import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("POG_SHARED") or Path(__file__).resolve().parents[2] / "shared")

needs_shared = pytest.mark.skipif(
    not (SHARED / "reference").is_dir(), reason="the reference material (../shared, or $POG_SHARED) is absent"
)


def cases(name):
    """The cases of one file of JSON lines: probes, refusals or combats."""
    with gzip.open(SHARED / "reference" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def games():
    """Each recorded game."""
    for path in sorted((SHARED / "reference" / "games").glob("*.json.gz")):
        yield json.loads(gzip.decompress(path.read_bytes()))
