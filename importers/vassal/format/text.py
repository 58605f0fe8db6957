"""Decodes a game's text from each form in which VASSAL stores it, a chunk at a time so that memory stays small."""

import binascii
import lzma
from collections.abc import Iterator
from itertools import chain

from engine.model.budget import spend
from engine.model.errors import InputError
from importers.unzipped import FIRST_COMMAND, HEX_MARK, XZ_MARK
from importers.vassal.format import limits
from importers.vassal.format.container import GAME, Archive, Damage, Damaged

NEWER = "It may be from a newer VASSAL than this referee knows: look for a newer referee."

_HEAD = 4096
_FEED, _CHUNK = 1 << 16, 1 << 19
_UNPACKED = f"bytes in {GAME}, unpacked"
_XZ_FOOTER, _XZ_END_MARK = 12, b"YZ"
_XZ_INDEX_READ = 1 << 16  # VASSAL writes one block, and each takes a few bytes of the index


def game_text(archive: Archive) -> Iterator[bytes]:
    """Yields the text of `savedGame`, which is XZ from VASSAL 3.8, masked hex digits before it, or plain."""
    chunks = archive.stream(GAME, limits.UNPACKED_BYTES)
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) >= _HEAD or head.startswith((XZ_MARK, HEX_MARK, FIRST_COMMAND)):
            break
    if head.startswith(XZ_MARK):
        yield from _from_xz(chain([head], chunks))
    elif head.startswith(HEX_MARK):
        yield from _unmasked(_unhex(chain([head[len(HEX_MARK) :]], chunks)))
    elif FIRST_COMMAND in head:
        yield from chain([head], chunks)
    else:
        for _ in chunks:  # damage or a limit, if there is one, is the truer cause
            pass
        raise InputError(f"The saved game in this file is stored in an unknown form. {NEWER}")


def _from_xz(chunks: Iterator[bytes]) -> Iterator[bytes]:
    packed, zip_is_cut = _gathered(chunks)
    has_end = packed.endswith(_XZ_END_MARK) and not zip_is_cut
    if has_end:
        limits.check(_stated_size(packed), limits.UNPACKED_BYTES, _UNPACKED)
    decoder, size, fed = lzma.LZMADecompressor(lzma.FORMAT_XZ, limits.XZ_DECODER_BYTES), 0, 0
    while not decoder.eof:
        more = packed[fed : fed + _FEED] if decoder.needs_input else b""
        fed += len(more)
        spend()
        try:
            chunk = decoder.decompress(more, _CHUNK)
        except lzma.LZMAError:
            raise Damaged(Damage.CORRUPT) from None
        if chunk:
            limits.check(size := size + len(chunk), limits.UNPACKED_BYTES, _UNPACKED)
            yield chunk
        elif decoder.needs_input and fed == len(packed) and not decoder.eof:
            raise Damaged(Damage.CORRUPT if has_end else Damage.CUT_SHORT)
    if not zip_is_cut and (decoder.unused_data or fed < len(packed)):
        raise Damaged(Damage.CORRUPT)


def _gathered(chunks: Iterator[bytes]) -> tuple[bytes, bool]:
    """Returns the XZ stream, less any zeros after it, and whether the zip stops before the stream's entry ends."""
    packed, zip_is_cut = bytearray(), False
    try:
        for chunk in chunks:
            limits.check(len(packed) + len(chunk), limits.FILE_BYTES, f"bytes in {GAME}, packed as XZ")
            packed += chunk
    except Damaged as error:
        if error.damage is Damage.CORRUPT:
            raise
        zip_is_cut = True
    return bytes(packed).rstrip(b"\0"), zip_is_cut


def _stated_size(packed: bytes) -> int:
    """Returns the unpacked size that the index at the stream's end owns up to, or 0 if it has no sound index.

    After a zero byte, the index holds the number of blocks and then each one's packed and unpacked size, all in
    groups of seven bits.
    """
    length = 4 * (int.from_bytes(packed[-8:-4], "little") + 1)
    index, checksum = packed[-_XZ_FOOTER - length : -_XZ_FOOTER - 4], packed[-_XZ_FOOTER - 4 : -_XZ_FOOTER]
    if binascii.crc32(index) != int.from_bytes(checksum, "little"):
        return 0
    numbers, number, shift = [], 0, 0
    for byte in index[1:_XZ_INDEX_READ]:
        number, shift = number | (byte & 0x7F) << shift, min(shift + 7, 63)
        if byte < 0x80:
            numbers.append(number)
            number = shift = 0
    return sum(numbers[2::2])


def _unmasked(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Yields the bytes after the first, which is the key that they are masked with."""
    table = b""
    for chunk in chunks:
        if not table and chunk:
            table = bytes(byte ^ chunk[0] for byte in range(256))
            chunk = chunk[1:]
        if chunk:
            yield chunk.translate(table)


def _unhex(chunks: Iterator[bytes]) -> Iterator[bytes]:
    odd = b""
    for chunk in chunks:
        digits = odd + chunk
        digits, odd = (digits[:-1], digits[-1:]) if len(digits) % 2 else (digits, b"")
        try:
            yield binascii.a2b_hex(digits)
        except binascii.Error:
            rest = digits.lstrip(b"0123456789abcdefABCDEF")
            good = len(digits) - len(rest)
            yield binascii.a2b_hex(digits[: good - good % 2])
            if rest.strip() or odd.strip():
                raise Damaged(Damage.CORRUPT) from None
            odd = b""
    if odd.strip():
        raise Damaged(Damage.CUT_SHORT)
