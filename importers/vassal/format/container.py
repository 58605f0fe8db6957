"""Reads the zip around a game's text, a chunk at a time so that memory stays small.

The zip is read here and not by `zipfile`, because a file that was cut short has lost its directory and must still
be read as far as it goes.
"""

import struct
from collections.abc import Generator, Iterator
from enum import Enum
from typing import NamedTuple

from isal import isal_zlib as zlib  # inflates three times as fast as the standard library

from engine.model.budget import spend
from engine.model.errors import InputError
from importers.unzipped import refuse_if_unzipped
from importers.vassal.format import limits

GAME = "savedGame"
"""The entry that makes a zip a save or a log."""

_LOCAL = struct.Struct("<4s2xHH4xIIIHH")
_CENTRAL = struct.Struct("<4s4xHH4xIIIHHH8xI")
_END = struct.Struct("<4s6xHII")
_LOCAL_MARK, _CENTRAL_MARK, _END_MARK = b"PK\x03\x04", b"PK\x01\x02", b"PK\x05\x06"
_DESCRIPTOR_MARK = b"PK\x07\x08"
_STORED, _DEFLATED = 0, 8
_ENCRYPTED, _SIZES_FOLLOW = 1, 8
_UNKNOWN_SIZE = 0xFFFFFFFF
_FEED, _CHUNK = 1 << 16, 1 << 19


class Damage(Enum):
    CUT_SHORT = "cut short"  # what came before is sound
    CORRUPT = "damaged"  # what came before may be wrong too


class Damaged(Exception):
    """Raised by a stream once it has given all that could be read."""

    def __init__(self, damage: Damage) -> None:
        super().__init__(damage.value)
        self.damage = damage


def is_sound(stream: Iterator[bytes]) -> bool:
    """Reads a stream, and says whether it is unchanged. One that is only cut short is sound as far as it goes."""
    try:
        for _ in stream:
            pass
    except Damaged as error:
        return error.damage is Damage.CUT_SHORT
    return True


class _Entry(NamedTuple):
    offset: int  # of its local header
    flags: int
    method: int
    crc: int | None
    packed: int | None
    size: int | None


class Archive:
    def __init__(self, data: bytes, what: str) -> None:
        if not data:
            raise InputError("The file is empty.")
        if not data.startswith((_LOCAL_MARK, _END_MARK)):
            raise InputError(f"This is not {what}: it is not a zip file.")
        self._data = data
        written = len(data.rstrip(b"\0"))  # a download that stalls leaves zeros for the rest
        directory = self._directory(written)
        self.whole = directory is not None
        if not self.whole:
            self._data = data[:written]
        self._entries = self._scan() if directory is None else directory

    def __contains__(self, name: str) -> bool:
        return name.encode() in self._entries

    def names(self) -> list[bytes]:
        return list(self._entries)

    def enter(self, folder: bytes) -> None:
        """Keeps only the entries in a folder, by their names within it."""
        inside = (name for name in self._entries if name.startswith(folder))
        self._entries = {name.removeprefix(folder): self._entries[name] for name in inside}

    def read(self, name: str, limit: int) -> bytes:
        return b"".join(self.stream(name, limit))

    def stream(self, name: str, limit: int) -> Iterator[bytes]:
        entry = self._entries[name.encode()]
        if entry.flags & _ENCRYPTED or entry.method not in (_STORED, _DEFLATED):
            raise InputError("The zip is encrypted, or packed by a method that VASSAL does not use.")
        what = f"bytes in {name}, unpacked"
        if entry.size not in (None, _UNKNOWN_SIZE):
            limits.check(entry.size or 0, limit, what)
        size = 0
        for chunk in self._unpack(entry):
            spend()
            size += len(chunk)
            limits.check(size, limit, what)
            yield chunk

    def _unpack(self, entry: _Entry) -> Iterator[bytes]:
        data = self._data
        if entry.offset + _LOCAL.size > len(data) or not data.startswith(_LOCAL_MARK, entry.offset):
            raise Damaged(Damage.CORRUPT)
        *_, name_length, extra_length = _LOCAL.unpack_from(data, entry.offset)
        start = entry.offset + _LOCAL.size + name_length + extra_length
        if entry.method == _STORED:
            end = len(data) + 1 if entry.packed is None else start + entry.packed
            for at in range(start, min(end, len(data)), _CHUNK):
                yield data[at : min(at + _CHUNK, end)]
            crc = zlib.crc32(memoryview(data)[start:end])
        else:
            crc, end = yield from self._inflate(start)
        if end > len(data):
            raise Damaged(Damage.CORRUPT if self.whole else Damage.CUT_SHORT)
        if entry.crc is None:  # it follows the data, as far as the file still goes
            rest = data[end : end + 8]
            sound = _DESCRIPTOR_MARK.startswith(rest) or struct.pack("<I", crc).startswith(
                rest.removeprefix(_DESCRIPTOR_MARK)[:4]
            )
        else:
            sound = crc == entry.crc
        if not sound:
            raise Damaged(Damage.CORRUPT)

    def _inflate(self, start: int) -> Generator[bytes, None, tuple[int, int]]:
        """Yields the unpacked data.

        Returns its checksum and where the packed data ends, which is past the end of the file if it is cut short.
        """
        data, crc = self._data, 0
        inflater = zlib.decompressobj(-zlib.MAX_WBITS)
        try:
            for at in range(start, len(data), _FEED):
                packed = data[at : at + _FEED]
                while not inflater.eof and (chunk := inflater.decompress(packed, _CHUNK)):
                    packed, crc = inflater.unconsumed_tail, zlib.crc32(chunk, crc)
                    yield chunk
                if inflater.eof:
                    return crc, min(at + _FEED, len(data)) - len(inflater.unused_data)
        except zlib.error:  # type: ignore[misc]  # its stub declares an instance
            raise Damaged(Damage.CORRUPT) from None
        return crc, len(data) + 1

    def _directory(self, written: int) -> dict[bytes, _Entry] | None:
        data = self._data
        end = data.rfind(_END_MARK, max(0, written - 0x10100))
        if end < 0 or end + _END.size > len(data):
            return None
        _, count, _, at = _END.unpack_from(data, end)
        if not count and data.startswith(_LOCAL_MARK):
            return None
        entries = {}
        for index in range(count):
            if at + _CENTRAL.size > len(data) or not data.startswith(_CENTRAL_MARK, at):
                return None
            limits.check(index, limits.ZIP_ENTRIES, "entries in the zip")
            _, flags, method, crc, packed, size, name, extra, comment, offset = _CENTRAL.unpack_from(data, at)
            at += _CENTRAL.size
            entries[data[at : at + name]] = _Entry(offset, flags, method, crc, packed, size)
            at += name + extra + comment
        return entries

    def _scan(self) -> dict[bytes, _Entry]:
        """Finds the entries by their own headers, for a zip that has lost its directory."""
        data, at = self._data, 0
        entries: dict[bytes, _Entry] = {}
        for _ in range(limits.ZIP_ENTRIES):
            at = data.find(_LOCAL_MARK, at)
            if at < 0 or at + _LOCAL.size > len(data):
                break
            _, flags, method, crc, packed, size, length, _ = _LOCAL.unpack_from(data, at)
            known = (None, None, None) if flags & _SIZES_FOLLOW else (crc, packed, size)
            name = data[at + _LOCAL.size : at + _LOCAL.size + min(length, 512)]
            entries.setdefault(name, _Entry(at, flags, method, *known))
            at += _LOCAL.size
        return entries


def game_archive(data: bytes) -> Archive:
    """Opens a save or a log, even one that was unzipped and then zipped again inside a folder."""
    refuse_if_unzipped(data)
    archive = Archive(data, "a VASSAL save or log")
    if GAME in archive:
        return archive
    if "buildFile.xml" in archive or "buildFile" in archive:
        raise InputError("This is a VASSAL module, not a save or a log.")
    names, game = archive.names(), GAME.encode()
    folders = [name.removesuffix(game) for name in names if name.endswith((b"/" + game, b"\\" + game))]
    if any(name.lower().endswith((b".vsav", b".vlog")) for name in names):
        raise InputError("This is a zip of saves or logs. Unzip it and give those, or give the zip to pog check.")
    if len(folders) > 1:
        raise InputError("This zip holds several saves or logs that were unzipped. Give the .vsav or .vlog files.")
    if folders:
        archive.enter(folders[0])
        return archive
    if not archive.whole:
        raise InputError("The file is cut short or damaged, and no saved game can be found in it.")
    raise InputError("This is not a VASSAL save or log: the zip holds no saved game.")
