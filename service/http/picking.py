"""The `fields` argument, with which a caller picks what a reply holds."""

from collections.abc import Iterable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from engine.model.errors import InputError
from importers.json.fields import Json, Quick, Refer
from importers.json.forms import Form, field_names
from importers.json.limits import MAX_NAME
from importers.json.spelling import Names, kind_of
from importers.json.text import quoted
from service.http.limits import MAX_FIELDS

Outline = dict[str, "Outline"]
"""Field names, each with the names of its parts. An empty one stands for a whole value."""


class FieldPaths(Quick):
    """A list of names such as `now.message`. They may also come as one string with commas, as they must in a query."""

    def read(self, value: Any) -> tuple[str, ...]:
        paths = value.split(",", MAX_FIELDS) if isinstance(value, str) else () if value == {} else value
        if not isinstance(paths, list | tuple):
            raise InputError(f"This must be a list of the reply's field names, not {kind_of(value)}.")
        if len(paths) > MAX_FIELDS:
            raise InputError(f"This list may have at most {MAX_FIELDS} entries.")
        for path in paths:
            if not isinstance(path, str) or len(path) > MAX_NAME:
                raise InputError(f"Each entry must be the name of a field of the reply, not {kind_of(path)}.")
        return tuple(path.strip() for path in paths if path.strip())

    def shape(self, refer: Refer) -> Json:
        return {"type": "array", "items": {"type": "string", "maxLength": MAX_NAME}, "maxItems": MAX_FIELDS}


def wants(args: Json, *names: str) -> bool:
    """Says whether any of these fields is to be in the reply, so that a route can skip the work for the others."""
    return "wanted" not in args or not args["wanted"].keys().isdisjoint(names)


@cache
def outline_of_answer(answer: Any) -> Outline:
    """Returns all that can be picked from a route's reply, which its return type tells."""
    return _outline(get_type_hints(answer, include_extras=True)["return"])


def _outline(hint: Any) -> Outline:
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _outline(next((note for note in inner[1:] if isinstance(note, type)), inner[0]))
    if origin in (NotRequired, list) or (origin in (Union, UnionType) and inner[1:] == (NoneType,)):
        return _outline(inner[0])
    if is_typeddict(hint):
        return {name: _outline(part) for name, part in get_type_hints(hint, include_extras=True).items()}
    if origin is None and isinstance(hint, type) and issubclass(hint, Form):
        return {name: {} for name in field_names(hint).exact}
    return {}


def chosen(paths: Iterable[str], offered: Outline) -> Outline:
    """Returns the outline of what the paths name. A field that is named whole takes in any of its parts."""
    wanted: Outline = {}
    for names in sorted((_names_in(path, offered) for path in paths), key=len, reverse=True):
        level = wanted
        for name in names[:-1]:
            level = level.setdefault(name, {})
        level[names[-1]] = {}
    return wanted


def _names_in(path: str, offered: Outline) -> list[str]:
    names: list[str] = []
    for name in path.split("."):
        if name not in offered:
            holder = f"`{'.'.join(names)}`" if names else "this route's reply"
            if not offered:
                raise InputError(f"{quoted(path)} cannot be picked, because {holder} only comes whole.", "fields")
            raise InputError(f"{quoted(name)} is not a field of {holder}.{_hint(name, offered)}", "fields")
        names.append(name)
        offered = offered[name]
    return names


def _hint(name: str, offered: Outline) -> str:
    return Names("a field", offered).hint(name) or f" It has {', '.join(offered)}."


def picked(value: Any, wanted: Outline) -> Any:
    """Returns the wanted part of a reply. In a list, it picks from each entry."""
    if not wanted or value is None:
        return value
    if isinstance(value, Mapping):
        return {name: picked(part, wanted[name]) for name, part in value.items() if name in wanted}
    return [picked(entry, wanted) for entry in value]
