"""Opening a position that a later release wrote into a reply, with fields that this one does not know."""

from typing import Any

from importers.json.fields import ByName, Json
from importers.json.forms import Form, Part, field_names, instance
from importers.json.text import quoted


def known_part(document: Json, form: type[Form], passed_over: list[str]) -> Json:
    """Returns the object without the fields that the form lacks, at any depth, and lists those in `passed_over`."""
    fields = {field.data_key or name: field for name, field in instance(form).fields.items()}
    known = {}
    for key, value in document.items():
        if names := field_names(form).matches(key):
            known[key] = _within(fields[names[0]], value, passed_over)
        else:
            passed_over.append(quoted(key))
    return known


def _within(field: object, value: Any, passed_over: list[str]) -> Any:
    if isinstance(field, Part) and isinstance(value, dict):
        return known_part(value, field.form, passed_over)
    if isinstance(field, ByName) and isinstance(value, dict):
        return {key: _within(field.values, member, passed_over) for key, member in value.items()}
    return value
