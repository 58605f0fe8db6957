"""The one way in: from what a caller sent, as JSON, a form, a query or a command line, to a route's arguments."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from marshmallow import fields

from engine.model.errors import InputError, TooLargeError
from importers.json import parse
from importers.json.fields import Json, within
from importers.json.foreign import refuse_foreign
from importers.json.forms import Form, field_names, load, respelt
from importers.json.spelling import kind_of
from importers.unzipped import refuse_if_unzipped
from service.http.limits import MAX_FILES
from service.http.picking import FieldPaths


class Sent(NamedTuple):
    """What a caller sent. `files` are the raw body or the `file` fields, and may be JSON or VASSAL files."""

    fields: Mapping[str, Any]  # from the path, the query, a form or the command's options
    files: Sequence[bytes] = ()
    before: bytes | None = None
    module: bytes | None = None
    names: Sequence[str] = ()  # as uploaded: that of `before`, then those of `files`. Empty for one that has none


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK")


class Request(Form):
    """The fields that a route takes. A field that is null is a field left out."""

    FILES: ClassVar[Mapping[str, str]] = {}
    """The files that may be uploaded in a form, each with its description."""

    wanted = FieldPaths(
        "The reply holds only these of its fields. A dot picks a part of a field, or of each entry of a list, as in "
        "`position.turn` or `warnings.code`. Beside `orders`, ask for `status` too: it tells if one was refused.",
        key="fields",
    )

    @classmethod
    def read(cls, sent: Sent) -> Json:
        """Returns the route's arguments. None of them is None."""
        if len(sent.files) > MAX_FILES:
            raise TooLargeError(f"One request may hold at most {MAX_FILES} files.")
        beside = {key: _decoded(key, value) for key, value in cls.tidied(dict(sent.fields)).items()}
        values: Json = load(cls, cls.gather(sent, beside))
        return values

    @classmethod
    def gather(cls, sent: Sent, beside: Json) -> Json:
        """Makes one document of a JSON body or file and the fields that came beside it."""
        return cls.tidied(json_file(sent)) | beside

    @classmethod
    def tidied(cls, document: Json) -> Json:
        """Returns the document with its keys spelt as the fields are, and without its nulls."""
        return {key: value for key, value in respelt(document, field_names(cls)).items() if value is not None}

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        """Lets each optional field be null, so that `openapi.yaml` allows what `tidied` does."""
        field_obj.allow_none = not field_obj.required


def json_file(sent: Sent) -> Json:
    """Returns the JSON object that came as the body or as a file, or an empty one if there is none."""
    for data in sent.files:
        refuse_if_unzipped(data)
    if len(sent.files) > 1 or sent.before is not None:
        raise InputError("Only VASSAL files can be sent together: several logs, or two saves.", "file")
    if not sent.files:
        return {}
    if is_zip(sent.files[0]):
        raise InputError("This route takes JSON, not a VASSAL file.")
    document = parse(sent.files[0])
    if not isinstance(document, dict):
        raise InputError(f"The JSON must be an object, not {kind_of(document)}.")
    refuse_foreign(document)
    return document


def _decoded(key: str, value: Any) -> Any:
    """Parses a form or query field that holds an object or a list as JSON text."""
    if not isinstance(value, str) or not value.lstrip("\ufeff \t\r\n").startswith(("{", "[")):
        return value
    try:
        return parse(value.encode(errors="replace"))
    except InputError as error:
        raise within(key, error) from None
