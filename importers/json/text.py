"""Reads a JSON document from bytes, however an editor or a shell saved them."""

import json
from typing import Any

from engine.model.errors import InputError, TooLargeError
from importers.json.limits import MAX_CONTAINERS, MAX_JSON_BYTES

_BLANK = " \t\r\n\ufeff\xa0\x00\x1a\ufffd"


def quoted(text: str) -> str:
    """Returns a short piece of the caller's text that is safe to put in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f"'{shown}...'" if len(text) > 40 else f"'{shown}'"


def decode(data: bytes) -> str:
    """Returns the text. An accented letter of a Windows code page becomes U+FFFD, which `Names` allows for."""
    return data.decode(json.detect_encoding(data), errors="replace")


def parse(data: bytes) -> Any:
    """Returns the document, or raises an `InputError` that says what is wrong and where."""
    if len(data) > MAX_JSON_BYTES:
        raise TooLargeError(f"JSON may be at most {MAX_JSON_BYTES >> 20} MB.")
    text = decode(data).rstrip(_BLANK)
    if not text:
        raise InputError("The input is empty.")
    if len(text) > MAX_CONTAINERS and text.count("[") + text.count("{") > MAX_CONTAINERS:
        raise TooLargeError(f"JSON may hold at most {MAX_CONTAINERS:,} objects and lists.")
    try:
        return _DECODER.decode(text.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise InputError(_cause(error)) from None
    except RecursionError:
        raise InputError("The JSON is nested far more deeply than any position or order.") from None
    except ValueError:
        raise InputError("The JSON holds a number with thousands of digits.") from None


def _cause(error: json.JSONDecodeError) -> str:
    text, where = error.doc, f"line {error.lineno}, column {error.colno}"
    before, rest = text[: error.pos].rstrip(), text[error.pos : error.pos + 2]
    if rest == "``":
        return f"Remove the ``` lines of Markdown from around the JSON ({where})."
    if not before and not rest.startswith(("/", "#", "'")):
        return "This is neither JSON nor a VASSAL save or log."
    if not rest or error.msg.startswith("Unterminated"):
        return f"The JSON is cut short, or a quote or bracket is never closed ({where})."
    if (before.endswith(",") and rest[0] in "]}") or "trailing comma" in error.msg:
        return f"JSON allows no comma before a closing bracket ({where})."
    if rest.startswith(("//", "/*", "#")):
        return f"JSON allows no comments ({where})."
    if rest[0] in "'\u2018\u2019\u201c\u201d":
        return f'JSON needs straight double quotes, like "this" ({where}).'
    if error.msg == "Extra data":
        return f"There is more text after the end of the JSON ({where})."
    return f"The JSON is malformed: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} ({where})."


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise InputError(f"The key {quoted(key)} is given twice in one object; put its values together.")
            seen.add(key)
    return members


def _constant(name: str) -> None:
    raise InputError(f"{name} is not a number that JSON allows.")


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_constant)
