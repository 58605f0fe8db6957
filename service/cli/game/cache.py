"""What the command keeps between runs, in the user's cache folder. A fault here only ever costs time."""

import hashlib
import json
import os
import sqlite3
import sys
import time
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

MOST_BYTES = 32 << 20
FILE_NAME = "games.sqlite"

_ROW_BYTES = 150  # what an entry costs beyond its value
_WAIT_SECONDS = 2  # for another `pog` that is writing


def folder() -> Path:
    return Path(os.environ.get("POG_CACHE_DIR") or platformdirs.user_cache_dir("pog-referee", appauthor=False))


def key_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


@cache
def release() -> str:
    """Changes with any of the program's files, so that no verdict outlives the code that gave it."""
    root = Path(__file__).parents[3]
    files = [sys.executable]  # which is all that there is of a frozen program
    for package in ("data", "engine", "importers", "service"):
        for parent, folders, names in os.walk(root / package):
            folders[:] = [name for name in folders if name != "__pycache__"]
            files += [os.path.join(parent, name) for name in names]
    if getattr(sys, "frozen", False):  # it may unpack itself anew for each run
        del files[1:]
    return key_of(sorted((name, (status := os.stat(name)).st_size, status.st_mtime_ns) for name in files))


class Cache:
    """JSON values by key. Those that were used longest ago go first. Nothing is written until `save`."""

    def __init__(self) -> None:
        self._new: dict[str, bytes] = {}
        self._used: set[str] = set()
        try:
            self._database = _opened(folder() / FILE_NAME)
        except (OSError, RuntimeError, sqlite3.Error):
            self._database = _with_table(":memory:")

    def get(self, key: str) -> Any:
        """None if there is no such entry, or it is not as it was written."""
        try:
            packed = self._new.get(key)
            if packed is None:
                (packed,) = self._database.execute("SELECT value FROM entries WHERE key = ?", [key]).fetchone()
            own_key, value = json.loads(zlib.decompress(packed))
        except (sqlite3.Error, zlib.error, TypeError, ValueError):
            return None
        self._used.add(key)
        return value if own_key == key else None

    def put(self, key: str, value: object) -> None:
        self._new[key] = zlib.compress(json.dumps([key, value]).encode(), 3)

    def save(self) -> None:
        now = time.time()
        try:
            with self._database as database:
                database.executemany("UPDATE entries SET used = ? WHERE key = ?", [(now, key) for key in self._used])
                database.executemany(
                    "REPLACE INTO entries VALUES (?, ?, ?)", [(k, now, v) for k, v in self._new.items()]
                )
                database.execute(
                    "DELETE FROM entries WHERE key IN (SELECT key FROM (SELECT key, SUM(LENGTH(value) + ?) OVER "
                    "(ORDER BY used DESC, key) AS total FROM entries) WHERE total > ?)",
                    [_ROW_BYTES, MOST_BYTES],
                )
        except sqlite3.OperationalError:  # locked, full or read-only: the new entries stay in memory
            return
        except sqlite3.Error:
            self._database.close()
            self._database = _with_table(":memory:")
            with suppress(OSError):
                (folder() / FILE_NAME).unlink()
            return
        self._new, self._used = {}, set()

    def close(self) -> None:
        self.save()
        self._database.close()


def _opened(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        return _with_table(path)
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:  # it is corrupt
        path.unlink()
        return _with_table(path)


def _with_table(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=_WAIT_SECONDS, check_same_thread=False)  # the watch hands it to a thread
    try:
        database.execute("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, used REAL, value BLOB)")
    except sqlite3.Error:
        database.close()
        raise
    return database
