"""From what a caller sent, over HTTP or on the command line, to a route's arguments."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from marshmallow import Schema

from importers.errors import InputError, TooLargeError
from importers.json import parse
from importers.json.fields import Json, within
from importers.json.forms import field_names, load, respelt
from importers.json.position import PositionForm
from importers.json.spelling import kind_of
from service.forms import Question
from service.limits import MAX_FIELDS, MAX_FILES

OVERRIDES = ("scenario", "options", "phase", "active")


class Sent(NamedTuple):
    """`files` are the raw body or the `file` fields: JSON or VASSAL, whatever they were called."""

    fields: Mapping[str, Any]  # from the path, the query, a form or the command's options
    files: Sequence[bytes] = ()
    before: bytes | None = None
    module: bytes | None = None


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK")


def arguments(schema: type[Schema], sent: Sent) -> Json:
    """The loaded fields. Where VASSAL files stand for the position, they are left unread under `sent`."""
    names, takes_position = field_names(schema), issubclass(schema, Question)
    document = {key: _decoded(key, value) for key, value in respelt(dict(sent.fields), names).items()}
    if len(sent.files) > MAX_FILES:
        raise TooLargeError(f"One request may hold at most {MAX_FILES} files.")
    from_vassal = takes_position and bool(sent.files) and all(map(is_zip, sent.files))
    if not from_vassal:
        if len(sent.files) > 1 or sent.before is not None:
            raise InputError("Only VASSAL files can be sent together: several logs, or two saves.", "file")
        for data in sent.files:
            document = _merged(respelt(_request(data, schema), names), document)
    if takes_position:
        _check_position(document, from_vassal)
    values: Json = load(schema, document)
    if from_vassal:
        values["sent"] = sent
    return values


def _decoded(key: str, value: Any) -> Any:
    """A form or query field holds JSON text where a JSON body would hold an object or a list."""
    if not isinstance(value, str) or not value.lstrip("\ufeff \t\r\n").startswith(("{", "[")):
        return value
    try:
        return parse(value.encode(errors="replace"))
    except InputError as error:
        raise within(key, error) from None


def _request(data: bytes, schema: type[Schema]) -> Json:
    """A JSON file as a request: it is one already, or a record, or a position by itself."""
    if is_zip(data):
        raise InputError("This route takes JSON, not a VASSAL file.")
    document = parse(data)
    if not isinstance(document, dict):
        raise InputError(f"The JSON must be an object, not {kind_of(document)}.")
    if not issubclass(schema, Question) or len(document) > MAX_FIELDS:
        return document
    if "position" in document or any(field_names(schema).matches(key) == ["position"] for key in document):
        return _from_reply(document, schema) if "warnings" in document else document
    of_request, of_position = field_names(schema), field_names(PositionForm)
    if not any(of_position.matches(key) not in ([], ["format"]) for key in document):
        return document
    asked = {key for key in document if of_request.matches(key) and not of_position.matches(key)}
    position = {key: value for key, value in document.items() if key not in asked}
    return {"position": position} | {key: document[key] for key in document if key in asked}


def _from_reply(reply: Json, schema: type[Schema]) -> Json:
    """A saved reply, known by its `warnings`, stands for its position. Fields that no request has are passed over."""
    if reply.get("orders") and not reply.keys().isdisjoint(("pending", "start")):
        raise InputError("This is a reply whose orders have been played already. Send its position alone.", "orders")
    return {key: value for key, value in reply.items() if field_names(schema).matches(key)}


def _merged(document: Json, fields: Json) -> Json:
    """A field beside a file takes the place of the file's own, but orders follow a record's."""
    if "position" in document and "position" in fields:
        raise InputError("Send a position or a file, not both.", "position")
    earlier, later = document.get("orders"), fields.get("orders")
    orders = {"orders": earlier + later} if isinstance(earlier, list) and isinstance(later, list) else {}
    return document | fields | orders


def _check_position(document: Json, from_vassal: bool) -> None:
    """There must be just one position. A JSON one takes the overrides as a saved file would."""
    if from_vassal == ("position" in document):
        cause = "Send a position or a file, not both." if from_vassal else "Send a position, or a saved file."
        raise InputError(cause, "position")
    if not from_vassal and (overrides := {key: document[key] for key in OVERRIDES if document.get(key) is not None}):
        try:
            position = respelt(document["position"], field_names(PositionForm))
        except InputError as error:
            raise within("position", error) from None
        stale = {"active": None} if "phase" in overrides else {}
        document["position"] = position | stale | overrides
