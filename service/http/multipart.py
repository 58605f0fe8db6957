"""The parts of a multipart form, as the bytes that were sent.

Werkzeug's form parser will not do: it turns a part that has no file name into text, which ruins a save sent that way.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from werkzeug.http import parse_options_header

from engine.model.errors import InputError, TooLargeError
from service.http.limits import MAX_BOUNDARY, MAX_FIELDS, MAX_FILES, MAX_PART_HEADERS

_FIRST_LINE = re.compile(rb"\s{0,4}--([ -~]{0,%d}[!-~])[ \t]*\r?\n" % (MAX_BOUNDARY - 1))
_BLANK_LINE = re.compile(rb"\n\r?\n")
_DISPOSITION = re.compile(rb"^content-disposition:(.*(?:\n[ \t].*)*)", re.IGNORECASE | re.MULTILINE)
_MALFORMED = "The multipart form is cut short or malformed."


class Part(NamedTuple):
    field: str
    file_name: str  # less its folders; empty if it has none
    data: bytes


def is_multipart(body: bytes) -> bool:
    return bool(_FIRST_LINE.match(body))


def parts_of(body: bytes) -> Iterator[Part]:
    """The boundary is taken from the first line, so the request's `Content-Type` need not be right."""
    first = _FIRST_LINE.match(body)
    assert first is not None
    delimiter, start = re.compile(rb"\n--%s(?:(--)|[ \t]*\r?\n)" % re.escape(first[1])), first.end()
    for _ in range(MAX_FIELDS + MAX_FILES):
        blank = _BLANK_LINE.search(body, start, start + MAX_PART_HEADERS)
        if blank is None and len(body) > start + MAX_PART_HEADERS:
            raise TooLargeError(f"The headers of a form's part may be at most {MAX_PART_HEADERS >> 10} kB.")
        if blank is None or (end := delimiter.search(body, blank.end() - 1)) is None:
            raise InputError(_MALFORMED)
        yield _part(body[start : blank.start()], body[blank.end() : end.start()].removesuffix(b"\r"))
        if end[1]:
            return
        start = end.end()
    raise TooLargeError(f"A form may have at most {MAX_FIELDS + MAX_FILES} parts.")


def _part(headers: bytes, data: bytes) -> Part:
    if (disposition := _DISPOSITION.search(headers)) is None:
        raise InputError(_MALFORMED)
    _, options = parse_options_header(re.sub(rb"\r?\n|\r", b"", disposition[1]).decode(errors="replace"))
    return Part(options.get("name", ""), re.split(r"[/\\]", options.get("filename", ""))[-1], data)
