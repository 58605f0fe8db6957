"""The parts of a multipart form, as the bytes that were sent.

This uses Werkzeug's decoder and not `request.form`, which would turn a save that has no file name into text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from werkzeug.datastructures import Headers
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.sansio.multipart import NEED_DATA, Data, Field, File, MultipartDecoder, State

from engine.model.errors import InputError, TooLargeError
from service.http.limits import MAX_BOUNDARY, MAX_FIELDS, MAX_FILES, MAX_PART_HEADERS

_FIRST_LINE = re.compile(rb"\s{0,4}--([ -~]{0,%d}[!-~])[ \t]*\r?\n" % (MAX_BOUNDARY - 1))
_MOST_PARTS = MAX_FIELDS + MAX_FILES
_PIECE = MAX_PART_HEADERS  # the decoder is fed this many bytes at a time, and may hold back as many again


class FormPart(NamedTuple):
    field: str
    file_name: str  # without its folders; empty if it has none
    data: bytes


class _Decoder(MultipartDecoder):
    def _parse_headers(self, data: bytes | bytearray) -> Headers:
        """Werkzeug would refuse a file name in a code page, which is how curl on Windows may send it."""
        return super()._parse_headers(data.decode(errors="replace").encode())


def boundary_of(body: bytes) -> bytes | None:
    """Returns the boundary on a multipart body's first line, so that the `Content-Type` need not be right."""
    first = _FIRST_LINE.match(body)
    return first[1] if first else None


def parts_of(body: bytes, boundary: bytes) -> list[FormPart]:
    try:
        return list(_decoded(body, _Decoder(boundary, 2 * _PIECE, max_parts=_MOST_PARTS)))
    except RequestEntityTooLarge:
        text = f"A form may have at most {_MOST_PARTS} parts, each with {MAX_PART_HEADERS >> 10} kB of headers."
        raise TooLargeError(text) from None
    except ValueError:
        raise InputError("The multipart form is cut short or malformed.") from None


def _decoded(body: bytes, decoder: MultipartDecoder) -> Iterator[FormPart]:
    field, file_name, pieces = "", "", list[bytes]()
    # The last piece is a full one, since Werkzeug adds a byte to a part if the closing boundary is split.
    for end in reversed(range(len(body), 0, -_PIECE)):
        decoder.receive_data(body[max(end - _PIECE, 0) : end])
        while (event := decoder.next_event()) is not NEED_DATA:
            if isinstance(event, Field | File):
                field, file_name, pieces = event.name or "", event.filename if isinstance(event, File) else "", []
            elif isinstance(event, Data):
                pieces.append(event.data)
                if not event.more_data:
                    data = b"".join(pieces)  # an empty file keeps its path, by which the page names a subfolder's log
                    yield FormPart(field, re.split(r"[/\\]", file_name)[-1] if data else file_name, data)
        if decoder.state is State.EPILOGUE:
            return
    raise ValueError("The closing boundary is missing.")
