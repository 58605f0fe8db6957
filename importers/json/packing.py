"""Packs a JSON document into one string that needs no escaping in JSON, a form or an address, and unpacks it."""

import base64
import json
from typing import Any

from isal import isal_zlib

_SMALL = json.JSONEncoder(separators=(",", ":"), check_circular=False)
as_text = _SMALL.encode


def packed(document: Any) -> str:
    """Returns the document as JSON, deflated by zlib, in URL-safe base64 without its padding."""
    return base64.urlsafe_b64encode(isal_zlib.compress(as_text(document).encode())).decode().rstrip("=")


def unpacked(text: str, most_bytes: int) -> Any:
    """Raises `ValueError` if the text is damaged, or would unpack to more than `most_bytes`."""
    inflater = isal_zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), most_bytes)
    except isal_zlib.error as error:  # type: ignore[misc]  # its stubs do not declare it an exception
        raise ValueError from error
    if not inflater.eof or inflater.unused_data:
        raise ValueError
    return json.loads(data)
