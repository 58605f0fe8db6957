"""Notices the saves and logs that appear in a folder, once each is fully written. It only ever reads."""

import io
import os
import stat
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from importers.vassal.format.limits import FILE_BYTES
from service.games.sources import SUFFIXES, WRAPPERS

PATIENCE = 40
"""How many looks a file may stay unchanged but unfinished, or locked, before it is given as it is."""


class Arrival(NamedTuple):
    name: str
    content: bytes | OSError
    stalled: bool = False  # it stopped changing before it was whole


class _Stamp(NamedTuple):
    modified: int
    size: int


@dataclass
class _Seen:
    stamp: _Stamp
    looks: int = 0  # since it last changed
    done: bool = False
    stalled: bool = False


class Folder:
    """This looks at a folder or at one file. Of the files that are there at the start, only the newest may arrive."""

    def __init__(self, path: Path, newest_arrives: bool = True) -> None:
        self._only = path.name if path.is_file() else None
        self.path = path.parent if self._only else path
        self.is_rearranged = False  # at the last look a file had gone, or a subfolder had changed
        stamps, self._subfolders = self._stamps(), self._subfolder_stamps()
        ours = [name for name in stamps if newest_arrives and name.lower().endswith(SUFFIXES)]
        newest = max(ours, key=lambda name: (stamps[name], name), default=None)
        self._seen = {name: _Seen(stamp, done=name != newest) for name, stamp in stamps.items()}

    def look(self) -> Iterator[Arrival]:
        """Returns the files that are new or changed, and have not changed since the last look, oldest first.

        Raises `OSError` if the folder cannot be listed.
        """
        before, stamps = self._seen, self._stamps()
        subfolders = self._subfolder_stamps()
        has_lost_one = any(seen.done and name not in stamps for name, seen in before.items())
        self.is_rearranged, self._subfolders = has_lost_one or subfolders != self._subfolders, subfolders
        self._seen = {
            name: before[name] if name in before and before[name].stamp == stamp else _Seen(stamp)
            for name, stamp in stamps.items()
        }
        steady = [name for name, seen in self._seen.items() if seen is before.get(name) and not seen.done]
        return self._arrivals(sorted(steady, key=lambda name: (stamps[name].modified, name)))

    def unfinished(self) -> list[str]:
        """Returns the files that have not arrived yet."""
        return [name for name, seen in self._seen.items() if not seen.done]

    def stalled(self) -> list[str]:
        return [name for name, seen in self._seen.items() if seen.stalled]

    def _arrivals(self, names: list[str]) -> Iterator[Arrival]:
        for name in names:
            seen = self._seen[name]
            seen.looks += 1
            content = self._read(name)
            finished = _is_finished(content)
            if _stamp(self.path / name) == seen.stamp and (finished or seen.looks >= PATIENCE):
                seen.done, seen.stalled = True, not finished
                yield Arrival(name, content, stalled=not finished)

    def _stamps(self) -> dict[str, _Stamp]:
        listed = (name for name in os.listdir(self.path) if name.lower().endswith(SUFFIXES + WRAPPERS))
        names = [self._only] if self._only else [name for name in listed if name[0] != "."]
        return {name: stamp for name in names if (stamp := _stamp(self.path / name))}

    def _subfolder_stamps(self) -> set[tuple[Path, _Stamp | None]]:
        return set() if self._only else {(log, _stamp(log)) for log in self.path.glob("[!.]*/*.vlog")}

    def _read(self, name: str) -> bytes | OSError:
        try:
            with (self.path / name).open("rb") as file:
                return file.read(FILE_BYTES + 1)
        except OSError as error:  # Windows locks a file while it is being written
            return error


def _stamp(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return _Stamp(status.st_mtime_ns, status.st_size) if stat.S_ISREG(status.st_mode) else None


def _is_finished(content: bytes | OSError) -> bool:
    """A zip's directory is written last. What does not begin as a zip, or is too large, will never be a save."""
    if isinstance(content, OSError) or not content[:2].strip(b"\0") or content == b"P":
        return False
    if not content.startswith(b"PK") or len(content) > FILE_BYTES:
        return True
    try:
        return zipfile.is_zipfile(io.BytesIO(content))
    except zipfile.BadZipFile:
        return True
