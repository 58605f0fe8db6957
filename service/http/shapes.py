"""JSON Schemas for the API's requests and replies, made from their marshmallow forms and their types."""

import inspect
from collections.abc import Iterator
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from importers.json.fields import Json, Quick, Titled
from importers.json.orders import FORMS
from importers.json.spelling import Names
from service.http.tracing import release

COMPONENTS = "#/components/schemas/"
NULL = {"type": "null"}

_PLAIN = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def name_of(schema: Schema | type[Schema]) -> str:
    kind = schema if isinstance(schema, type) else type(schema)
    return kind.__name__.removesuffix("Form").removesuffix("Schema")


def objects_in(value: Any) -> Iterator[Json]:
    """Yields every object within a document, and the document itself."""
    if isinstance(value, dict):
        yield value
    for member in list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(member)


def used_by(value: Any, components: Json) -> Json:
    """Returns the components that a schema refers to, directly or not, each after those that it needs."""
    used: Json = {}

    def visit(part: Any) -> None:
        for inner in objects_in(part):
            name = inner.get("$ref", "").removeprefix(COMPONENTS)
            if name in components and name not in used:
                visit(components[name])
                used[name] = components[name]

    visit(value)
    return used


def _any_of(shapes: list[Json]) -> Json:
    return {"anyOf": [one for shape in shapes for one in (shape["anyOf"] if [*shape] == ["anyOf"] else [shape])]}


def _listed(values: list[Any]) -> Json:
    return {"type": _PLAIN[type(values[0])]} | ({"enum": values} if values[1:] else {"const": values[0]})


class Shapes:
    """apispec, taught the shapes of our own fields. Every object is closed: it may have no field but those listed."""

    def __init__(self) -> None:
        plugin = MarshmallowPlugin(schema_name_resolver=name_of)
        self.spec = APISpec("pog-referee", release(), "3.1.0", [plugin])
        self.converter = cast(Any, plugin.converter)
        self.converter.add_attribute_function(lambda _, field, ret: self._shape(field, ret))
        self._forms: dict[type[Schema], Json] = {}
        kinds = self._tagged([self.refer(form) for form in FORMS.values()])
        self.component("Order", {"description": "Told apart by `do`."} | kinds)

    @property
    def components(self) -> Json:
        return self.spec.components.schemas

    def component(self, title: str, shape: Json) -> Json:
        if title not in self.components:
            self.spec.components.schema(title, shape)
        elif self.components[title] != shape:
            raise TypeError(f"Two of the API's types are called {title}.")
        return {"$ref": COMPONENTS + title}

    def _shape(self, field: fields.Field[Any], described: Json) -> Json:
        if not isinstance(field, Quick):
            return {}
        for guess in ("type", "anyOf", "example"):
            described.pop(guess, None)
        shape = field.shape(self.refer)
        if len(kinds := shape.get("oneOf", ())) == 1:
            shape = kinds[0]
        elif kinds:  # a field called `OneGesture` holds a `Gesture`; a route may take only some orders
            title = type(field).__name__.removeprefix("One")
            shape = self._tagged(kinds) if title == "Order" else self.component(title, self._tagged(kinds))
        return _any_of([shape, NULL]) if field.allow_none and shape else shape

    def _tagged(self, kinds: list[Json]) -> Json:
        """Describes a choice of objects, which are told apart by their first field that has only one value."""
        own = {kind["$ref"]: self.components[kind["$ref"].removeprefix(COMPONENTS)]["properties"] for kind in kinds}
        tag = next(key for key, shape in own[kinds[0]["$ref"]].items() if "const" in shape)
        mapping = {properties[tag]["const"]: reference for reference, properties in own.items()}
        return {"oneOf": kinds, "discriminator": {"propertyName": tag, "mapping": mapping}}

    def refer(self, thing: Any) -> Json:
        if isinstance(thing, fields.Field):
            return dict(self.converter.field2property(thing))
        if is_typeddict(thing) or get_origin(thing):
            return self.of_type(thing)
        if isinstance(thing, Names):
            listed = _listed(list(map(str, thing.exact)))
            return listed if thing.title is None else self.component(thing.title, listed)
        if thing not in self._forms:
            self._forms[thing] = self.component(name_of(thing), self.of_form(thing()))
        return dict(self._forms[thing])

    def of_form(self, form: Schema) -> Json:
        return _described(dict(self.converter.schema2jsonschema(form)), type(form))

    def of_type(self, hint: Any) -> Json:
        """Describes a reply's type. In `Annotated`, text is a description and anything else is the shape."""
        origin, inner = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._annotated(inner[0], inner[1:])
        if origin is NotRequired:
            return self.of_type(inner[0])
        if origin in (Union, UnionType):
            return _any_of(list(map(self.of_type, inner)))
        if origin is Literal:
            return _listed(list(inner))
        if origin is list:
            return {"type": "array", "items": self.of_type(inner[0])}
        if origin is dict:
            keys, values = map(self.of_type, inner)
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        if is_typeddict(hint):
            return self.component(hint.__name__, self._of_typed_dict(hint))
        if isinstance(hint, type) and issubclass(hint, Enum):
            return self.component(hint.__name__, _listed([member.value for member in hint]))
        return {} if hint is Any else {"type": _PLAIN[hint]}

    def _annotated(self, hint: Any, notes: tuple[Any, ...]) -> Json:
        shapes = [note for note in notes if not isinstance(note, str | Titled)]
        shape = self.refer(shapes[0]) if shapes else self.of_type(hint)
        for note in notes:
            if isinstance(note, Titled):
                shape = self.component(note.title, self._tagged(shape["anyOf"]) if note.tagged else shape)
            elif isinstance(note, str):
                shape = shape | {"description": note}
        return shape

    def _of_typed_dict(self, kind: Any) -> Json:
        hints = get_type_hints(kind, include_extras=True)
        shape = {
            "type": "object",
            "properties": {key: self.of_type(hint) for key, hint in hints.items()},
            "required": [key for key in hints if key in kind.__required_keys__],
            "additionalProperties": False,
        }
        return _described(shape, kind)


def _described(shape: Json, kind: type) -> Json:
    return shape | {"description": inspect.cleandoc(kind.__doc__)} if kind.__doc__ else shape


def json_schema(thing: Any, *, closed: bool) -> Json:
    """Describes one form or type as a JSON Schema that stands by itself."""
    shapes = Shapes()
    used = used_by(shapes.refer(thing), shapes.components)
    title, itself = used.popitem()
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **itself}
    schema["$defs"] = used
    if not closed:
        open_up(schema)
    for part in objects_in(schema):
        part.pop("discriminator", None)  # which only OpenAPI knows
        if "$ref" in part:
            part["$ref"] = part["$ref"].replace(COMPONENTS, "#/$defs/")
    return schema


def open_up(value: Any) -> None:
    """Lets every object within it have fields that a later release adds."""
    for part in objects_in(value):
        if part.get("additionalProperties") is False:
            del part["additionalProperties"]
