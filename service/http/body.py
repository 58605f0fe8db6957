"""The one reader of HTTP requests. It tells JSON, zip, multipart and forms apart by content, not by their labels."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qsl

from flask import Request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnsupportedMediaType

from engine.model.errors import InputError, TooLargeError
from importers.json.limits import MAX_JSON_BYTES
from importers.json.text import decode
from service.http.limits import MAX_FIELDS
from service.http.multipart import FormPart, boundary_of, parts_of
from service.http.request import Sent, is_zip

_FORM = re.compile(rb"(position|bookmark|file|orders?|table)=|\w+=[^\r\n]*&(position|bookmark|file|orders?|table)=")
_FILES = ("file", "before", "module")


def read_request(request: Request, from_path: dict[str, Any]) -> Sent:
    if request.environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise UnsupportedMediaType("Send the body as it is, without a Content-Encoding.")
    body = _whole_body(request) if request.method == "POST" else None
    parts = list(_form(request.query_string)) if request.query_string else []
    files, names = [], []
    if body and (boundary := boundary_of(body)):
        uploads = parts_of(body, boundary)
        parts += [(part.field, part.data) for part in uploads]
        names = _file_names(uploads)
    elif body and _FORM.match(body[:1000]):
        parts += _form(body)
    elif body or (body is not None and not parts):
        _check_whole(body, request)
        files.append(body)
    return _sent(parts, files, from_path)._replace(names=names) if parts else Sent(from_path, files)


def _whole_body(request: Request) -> bytes:
    body, promised = request.get_data(cache=False), request.content_length
    if promised is None and len(body) == request.max_content_length:
        raise RequestEntityTooLarge  # a chunked body is only cut off at the limit
    if promised is not None and len(body) < promised:
        raise BadRequest(f"The body stops after {len(body):,} of the {promised:,} bytes in its Content-Length.")
    return body


def _check_whole(body: bytes, request: Request) -> None:
    """Refuses a zip that was sent with `curl -d`, which drops line ends and the zero bytes of its header."""
    if is_zip(body) and b"\0" not in body[:64] and request.mimetype == "application/x-www-form-urlencoded":
        raise InputError("The file lost bytes on its way. With curl, use --data-binary @FILE or -F file=@FILE, not -d.")


def _form(encoded: bytes) -> Iterator[tuple[str, bytes]]:
    if len(encoded) > MAX_JSON_BYTES or encoded.count(b"&") >= MAX_FIELDS:
        raise TooLargeError(f"A form may have at most {MAX_FIELDS} fields and {MAX_JSON_BYTES >> 20} MB.")
    for key, value in parse_qsl(encoded.decode("latin-1"), keep_blank_values=True, encoding="latin-1"):
        yield key, value.encode("latin-1")


def _key(name: str) -> str:
    return name.strip().lower().removesuffix("[]")


def _file_names(uploads: list[FormPart]) -> list[str]:
    """Lists the name of `before` and then of each `file`. A file that is called after its field has no name."""
    files = (part for key in ("before", "file") for part in uploads if _key(part.field) == key)
    return ["" if part.file_name == part.field else part.file_name for part in files]


def _sent(parts: list[tuple[str, bytes]], files: list[bytes], from_path: dict[str, Any]) -> Sent:
    """Sorts the parts into files and fields. A repeated field lists its values, and a blank one is left out."""
    values: dict[str, list[bytes]] = {}
    for name, data in parts:
        key = _key(name)
        if data or key in ("file", "options"):
            values.setdefault(key, []).append(data)
    for key in ("before", "module"):
        if len(values.get(key, ())) > 1:
            raise InputError("Only one can be sent.", key)
    more_files, before, module = (values.pop(key, []) for key in _FILES)
    if is_zip(values.get("position", [b""])[0]):
        more_files += values.pop("position")
    fields = {key: _text(key, each) for key, each in values.items()}
    return Sent(fields | from_path, files + more_files, next(iter(before), None), next(iter(module), None))


def _text(key: str, values: list[bytes]) -> str:
    if sum(map(len, values)) > MAX_JSON_BYTES:
        raise TooLargeError(f"A field that is not a file may be at most {MAX_JSON_BYTES >> 20} MB.")
    texts = list(map(decode, values))
    if len(texts) > 1 and (key == "seed" or any(text.lstrip().startswith(("{", "[")) for text in texts)):
        raise InputError("A field that holds JSON or a seed can be sent only once.")
    return ",".join(texts)
