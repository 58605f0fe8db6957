"""What is kept between runs only to save time, as plain files in the user's cache folder."""

import hashlib
import json
import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import platformdirs

from importers.json.packing import packed, unpacked

MOST_BYTES = 32 << 20
MOST_UNPACKED = 64 << 20

_BLOCK = 4096  # the least that a file takes on a disk


def folder() -> Path:
    return Path(os.environ.get("POG_CACHE_DIR") or platformdirs.user_cache_dir("pog-referee", appauthor=False))


def key_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


@cache
def release(on_any_machine: bool = False) -> str:
    """Returns a key that changes with the program's files, so that no verdict outlives the code that gave it.

    The copies of a hosted service must agree on it, so with `on_any_machine` it leaves out the files' dates.
    """
    frozen = getattr(sys, "frozen", False)  # such a program is one file, and may unpack itself anew for each run
    files = [sys.executable] if frozen else []
    for package in () if frozen else ("data", "engine", "importers", "service"):
        for parent, folders, names in os.walk(Path(__file__).parents[2] / package):
            folders[:] = [name for name in folders if name != "__pycache__"]
            files += [os.path.join(parent, name) for name in names]
    stamps = [(os.path.basename(name), (status := os.stat(name)).st_size, status.st_mtime_ns) for name in files]
    return key_of(sorted(stamp[:2] if on_any_machine else stamp for stamp in stamps))


def write_whole(path: Path, text: str) -> None:
    """Writes a file by a rename, so that no reader, and no crash, meets half of it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with open(handle, "w", encoding="utf-8") as file:
            file.write(text)
        os.replace(name, path)
    finally:
        Path(name).unlink(missing_ok=True)


class Store(Protocol):
    """A store holds JSON values by key, and may forget any of them."""

    def get(self, key: str) -> Any: ...

    def put(self, key: str, value: object) -> None: ...


class Cache:
    """This store has a file for each value. Those that were used longest ago go first."""

    def __init__(self) -> None:
        self._folder = folder() / "entries"
        self._unwritten: dict[str, object] = {}
        self._has_grown = False

    def get(self, key: str) -> Any:
        """Returns None if there is no such entry, or if it is not as it was written."""
        try:
            value = unpacked((self._folder / key).read_text(encoding="ascii"), MOST_UNPACKED)
        except (OSError, ValueError):
            return self._unwritten.get(key)
        with suppress(OSError):
            os.utime(self._folder / key)
        return self._unwritten.get(key, value)

    def put(self, key: str, value: object) -> None:
        try:
            write_whole(self._folder / key, packed(value))
            self._unwritten.pop(key, None)
            self._has_grown = True
        except OSError:
            self._unwritten[key] = value

    def trim(self) -> None:
        if not self._has_grown:
            return
        self._has_grown, total = False, 0
        with suppress(OSError):
            for path, status in sorted(((p, p.stat()) for p in self._folder.iterdir()), key=lambda e: -e[1].st_mtime):
                total += max(status.st_size, _BLOCK)
                if total > MOST_BYTES:
                    path.unlink()


class Latest:
    """This store keeps only its latest few values, packed, for a caller who carries them."""

    MOST = 3

    def __init__(self, values: dict[str, str] | None = None) -> None:
        self.values = values or {}

    def get(self, key: str) -> Any:
        try:
            self.values[key] = self.values.pop(key)
            return unpacked(self.values[key], MOST_UNPACKED)
        except (KeyError, ValueError):
            return None

    def put(self, key: str, value: object) -> None:
        self.values = dict([*self.values.items(), (key, packed(value))][-self.MOST :])
