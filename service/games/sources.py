"""Finding a game's files: those that are named, and those in a folder, a zip or a saved mail."""

import hashlib
import io
import os
import time
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engine.model.errors import InputError, TooLargeError
from importers.unzipped import ADVICE
from importers.vassal.format import limits
from importers.vassal.format.container import GAME
from service.games.cache import Store, key_of
from service.games.disk import by_number, read

SUFFIXES = (".vsav", ".vlog")
WRAPPERS = (".zip", ".eml")

_NAMED_AS_OURS = tuple(suffix + packing for suffix in SUFFIXES for packing in ("", ".zip", ".7z", ".rar", ".gz"))
_HEAD = 4096  # VASSAL's three entries may come in any order, but the other two are small
_SETTLED_SECONDS = 2  # some file systems keep no finer time
_MOST_SUBFOLDERS = 200
_BAD_ZIP = (OSError, EOFError, ValueError, RuntimeError, KeyError, zipfile.BadZipFile, zlib.error)


class Source(NamedTuple):
    """This is one file, in a form that any process can read."""

    name: str
    path: str
    member: str | None = None  # within the zip at `path`
    content: bytes | None = None  # of what has no path: a pipe, an upload or an attachment
    found: bool = False  # in a folder, a zip or a mail, and not named by the user
    wrapped: bool = False  # in a zip or a mail that lies among the game's files
    aside: bool = False  # in a subfolder, so it is not judged

    def open_zip(self) -> zipfile.ZipFile:
        return zipfile.ZipFile(self.path if self.content is None else io.BytesIO(self.content))

    def read(self, most: int | None = None) -> bytes:
        """Returns the file's bytes. `most` is for a look at how it begins."""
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

    def digest(self, cache: Store) -> str:
        """Returns a digest of the content. A file that has not been touched since the last run is not read for it."""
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
    """Returns the files that one argument of the command stands for. There is at least one."""
    if argument != "-" and os.path.isdir(argument):
        found = in_folder(argument)
        if not all(one.aside for one in found):
            return found
        if os.path.exists(os.path.join(argument, GAME)):
            raise InputError(f"{argument} holds the parts of a VASSAL save or log that was unzipped. {ADVICE}")
        raise InputError(f"There is no VASSAL save or log in {argument}. Folders within it are not opened.")
    content = None if argument != "-" and os.path.isfile(argument) else read(argument)
    source = Source(os.path.basename(argument), argument, content=content)
    return unwrapped(source) or [source]


def in_folder(folder: str) -> list[Source]:
    try:
        names = by_number(os.listdir(folder))
    except OSError as error:
        raise InputError(f"Cannot read {folder}: {error.strerror}.") from None
    files = (Source(name, os.path.join(folder, name), found=True) for name in names)
    return [one for file in files if os.path.isfile(file.path) for one in game_files(file)] + list(_aside(folder))


def _aside(folder: str) -> Iterator[Source]:
    for parent, folders, names in islice(os.walk(folder), _MOST_SUBFOLDERS):
        folders[:] = by_number(name for name in folders if not name.startswith("."))
        for name in by_number(names) if parent != folder else ():
            if name.lower().endswith(".vlog") and not name.startswith(".") and os.path.isfile(f"{parent}/{name}"):
                path = os.path.join(parent, name)
                yield Source(os.path.relpath(path, folder), path, found=True, aside=True)


def game_files(source: Source) -> list[Source]:
    """Returns the saves and logs that a file among a game's files is or holds. There may be none."""
    try:
        inside = unwrapped(source) if source.name.lower().endswith(WRAPPERS) else []
    except InputError:
        inside = []
    return [one._replace(wrapped=True) for one in inside] or [source] * _is_of_a_game(source)


def unwrapped(source: Source) -> list[Source]:
    """Returns the saves and logs in a zip or a mail, and in the zips and mails that it holds."""
    parts = _parts(source)
    inner = ((_parts(part) if part.name.lower().endswith(WRAPPERS) else []) or [part] for part in parts)
    return [one for some in inner for one in some if _is_of_a_game(one)]


def _parts(source: Source) -> list[Source]:
    """Returns what a zip or a mail holds. A VASSAL file is no wrapper, nor is a module, which has saves of its own."""
    if source.name.lower().endswith(".eml"):
        from email import message_from_bytes, policy

        attached = message_from_bytes(source.read(), policy=policy.default).walk()
        named = ((part.get_filename() or "", part.get_payload(decode=True)) for part in attached)
        return [Source(name, source.path, content=data, found=True) for name, data in named if type(data) is bytes]
    if source.member is not None:
        source = source._replace(member=None, content=source.read())
    try:
        with source.open_zip() as archive:
            names = archive.namelist()
    except _BAD_ZIP:
        return []
    if {GAME, "buildFile.xml", "buildFile"} & set(names):
        return []
    limits.check(len(names), limits.ZIP_ENTRIES, "entries in the zip")
    return [source._replace(name=name.rpartition("/")[2], member=name, found=True) for name in by_number(set(names))]


def _is_of_a_game(source: Source) -> bool:
    """Whatever is named as a save or a log counts, so that a broken one is not passed over in silence."""
    if not source.name or source.name.rpartition("/")[2].startswith("._"):  # a Mac's notes about another file
        return False
    if source.name.lower().endswith(_NAMED_AS_OURS):
        return True
    try:
        head = source.read(_HEAD)
    except InputError:
        return False
    is_ours = head[30:].startswith((b"savedGame", b"savedata", b"moduledata")) and GAME.encode() in head
    return head.startswith(b"PK") and is_ours


def told_apart(sources: Sequence[Source]) -> list[Source]:
    """Gives the files that share a name their paths as names. A file that the user names twice counts twice."""
    counts, times_named = Counter(source.name for source in sources), Counter[str]()

    def path_of(source: Source) -> str:
        if source.path and not source.found:
            times_named[source.path] += 1
            return source.path + (f" ({times})" if (times := times_named[source.path]) > 1 else "")
        return "/".join(filter(None, [source.path, source.member or (None if source.content is None else source.name)]))

    return [source._replace(name=path_of(source)) if counts[source.name] > 1 else source for source in sources]


def uploaded(names: Sequence[str], files: Sequence[bytes], alone: bool = True) -> list[Source]:
    """Returns the saves and logs among uploads. An empty one that is named by a path stands for a log in a subfolder.

    If there is none and nothing else came with them, the first counts, so that its fault is told.
    """
    named = dict(enumerate(names))
    sources = [Source(named.get(at) or f"File {at + 1}", "", content=data) for at, data in enumerate(files)]
    sources = [one._replace(aside="/" in one.name and not one.content) for one in sources]
    found = [one for source in sources for one in unwrapped(source) or [source] * _is_of_a_game(source)]
    return found or sources[: int(alone)]
