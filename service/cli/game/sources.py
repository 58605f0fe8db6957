"""Finding a game's files: those that are named, those in a folder, and those in a zip."""

import hashlib
import io
import os
import time
import zipfile
import zlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.model.errors import InputError, TooLargeError
from importers.unzipped import ADVICE
from importers.vassal.format import limits
from importers.vassal.format.container import GAME
from service.cli.asking import read
from service.cli.file_names import by_number
from service.cli.game.cache import Cache, key_of
from service.cli.watch_folder import SUFFIXES
from service.http.request import is_zip

_HEAD = 4096  # VASSAL's three entries may come in any order, but the other two are small
_SETTLED_SECONDS = 2  # some file systems keep no finer time
_BAD_ZIP = (OSError, EOFError, ValueError, RuntimeError, KeyError, zipfile.BadZipFile, zlib.error)


class Source(NamedTuple):
    """One file, which any process can read."""

    name: str
    path: str
    member: str | None = None  # within the zip at `path`
    content: bytes | None = None  # of a pipe, which can be read only once
    found: bool = False  # in a folder or a zip, and not named by the user

    def open_zip(self) -> zipfile.ZipFile:
        return zipfile.ZipFile(self.path if self.content is None else io.BytesIO(self.content))

    def read(self, most: int | None = None) -> bytes:
        """`most` is for a look at how it begins."""
        if self.member is None:
            return read(self.path, most) if self.content is None else self.content[:most]
        try:
            with self.open_zip() as archive, archive.open(self.member) as file:
                data = file.read(most or limits.FILE_BYTES + 1)
        except _BAD_ZIP:
            raise InputError("It cannot be taken out of the zip, which is damaged or has a password.") from None
        if len(data) > limits.FILE_BYTES:
            raise TooLargeError(f"The file is past the limit of {limits.FILE_BYTES:,} bytes.")
        return data

    def digest(self, cache: Cache) -> str:
        """Of its content. A file that has not been touched since the last run is not read again for it."""
        stamp = None if self.content is not None else _stamp(self)
        if stamp is None or (digest := cache.get(stamp)) is None:
            digest = digest_of(self.read())
            if stamp:
                cache.put(stamp, digest)
        return str(digest)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _stamp(source: Source) -> str | None:
    try:
        status = os.stat(source.path)
    except OSError:
        return None
    if abs(time.time() - status.st_mtime) < _SETTLED_SECONDS:
        return None
    times = status.st_mtime_ns, status.st_ctime_ns
    return key_of("stamp", os.path.abspath(source.path), source.member, status.st_ino, status.st_size, times)


def sources_in(argument: str) -> list[Source]:
    """What one argument of the command stands for. There is at least one."""
    if argument != "-" and os.path.isdir(argument):
        try:
            names = by_number(os.listdir(argument))
        except OSError as error:
            raise InputError(f"Cannot read {argument}: {error.strerror}.") from None
        inside = (Source(name, os.path.join(argument, name), found=True) for name in names)
        if found := [one for one in inside if os.path.isfile(one.path) and _is_of_a_game(one)]:
            return found
        if GAME in names:
            raise InputError(f"{argument} holds the parts of a VASSAL save or log that was unzipped. {ADVICE}")
        raise InputError(f"There is no VASSAL save or log in {argument}. Folders and zips within it are not opened.")
    content = None if argument != "-" and os.path.isfile(argument) else read(argument)
    source = Source(os.path.basename(argument), argument, content=content)
    return (_members(source) if is_zip(source.read(_HEAD)) else []) or [source]


def _members(source: Source) -> list[Source]:
    """None if it is a VASSAL file itself, or a module, which may hold saves of its own."""
    try:
        with source.open_zip() as archive:
            names = archive.namelist()
    except _BAD_ZIP:
        return []
    if {GAME, "buildFile.xml", "buildFile"} & set(names):
        return []
    limits.check(len(names), limits.ZIP_ENTRIES, "entries in the zip")
    inside = (source._replace(name=name.rpartition("/")[2], member=name, found=True) for name in by_number(set(names)))
    return list(filter(_is_of_a_game, inside))


def _is_of_a_game(source: Source) -> bool:
    """Whatever is named as a save or a log counts, so that a broken one is not passed over in silence."""
    if not source.name or source.name.startswith("._"):  # a Mac's notes about the file of that name
        return False
    if source.name.lower().endswith(SUFFIXES):
        return True
    try:
        head = source.read(_HEAD)
    except InputError:
        return False
    return is_zip(head) and head[30:].startswith((b"savedGame", b"savedata", b"moduledata")) and GAME.encode() in head


def told_apart(sources: Sequence[Source]) -> list[Source]:
    """Files that share a name go by their paths."""
    counts = Counter(source.name for source in sources)

    def path_of(source: Source) -> str:
        return source.path if source.member is None else f"{source.path}/{source.member}"

    return [source._replace(name=path_of(source)) if counts[source.name] > 1 else source for source in sources]
