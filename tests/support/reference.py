"""The reference material that may lie beside the checkout. Tests that need it skip visibly when it is absent."""

import gzip
import hashlib
import json
import os
import runpy
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("POG_SHARED") or Path(__file__).resolve().parents[3] / "shared")

PACKS = SHARED / "vassal" / "packs"

_ABSENT = "the reference material (../shared, or $POG_SHARED) is absent"
needs_shared = pytest.mark.skipif(not (SHARED / "reference").is_dir(), reason=_ABSENT)


def cases(name):
    """The cases of one file of JSON lines: probes, refusals or combats."""
    with gzip.open(SHARED / "reference" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def games():
    """Each recorded game."""
    for path in sorted((SHARED / "reference" / "games").glob("*.json.gz")):
        yield json.loads(gzip.decompress(path.read_bytes()))


@cache
def unpacked(pack_name, *only):
    """The folder that holds the files of a pack, such as "game-a". With `only`, just those whose names begin so.

    A file takes half a second to unpack, so they are kept between runs. Each arrives by a rename, and so is whole
    whenever another process sees it.
    """
    pack = PACKS / f"{pack_name.removesuffix('.pack')}.pack"
    if not pack.is_file():
        pytest.skip(_ABSENT)
    folder = Path(tempfile.gettempdir(), f"pog-referee-pack-{hashlib.sha256(pack.read_bytes()).hexdigest()[:16]}")
    folder.mkdir(exist_ok=True)

    def missing(name):
        return name.startswith(only or "") and not (folder / name).exists()

    with zipfile.ZipFile(pack) as whole, tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        index = json.loads(whole.read("files"))
        index["games"] = [game for game in index["games"] if missing(game["name"])]
        index["others"] = {name: text for name, text in index["others"].items() if missing(name)}
        with zipfile.ZipFile(Path(scratch, "part"), "w") as part:
            part.writestr("files", json.dumps(index))
            for entry in ("words", "numbers") if index["games"] else ():
                part.writestr(entry, whole.read(entry))
        runpy.run_path(str(PACKS / "packs.py"))["unpack"](Path(scratch, "part"), Path(scratch))
        for name in [*index["others"], *(game["name"] for game in index["games"])]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).replace(folder / name)
    return folder
