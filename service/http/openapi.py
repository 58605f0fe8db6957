"""The OpenAPI description, generated from the routes' request schemas and reply types."""

import inspect
import re
from collections.abc import Iterable
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, cast, get_args, get_origin, get_type_hints, is_typeddict

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from importers.json.fields import Json, Quick
from importers.json.forms import instance
from importers.json.orders import FORMS
from importers.json.spelling import Names
from service import API_VERSION
from service.http.api import Api, Route
from service.http.problems import MEDIA_TYPE, Problem

_ABOUT = """\
An unofficial rules referee for the board game Paths of Glory. It keeps no games: send a position and some orders,
and get back a verdict. An illegal order is a verdict too, with status 200.

These schemas give the exact forms, which replies always use. Requests may also use what people type: any letter
case, accents or none, `GE 1st Army`, `Guns of August`, numbers as strings. Wherever a position goes, a VASSAL file
may go instead, as the field `file` of a form or as the whole body, with the other fields in the form or the query.
"""
_PROBLEMS = {
    "400": "The request is not well-formed HTTP.",
    "404": "A name in the path is unknown.",
    "413": "The request is past one of the limits.",
    "415": "The body has a Content-Encoding.",
    "422": "The request cannot be understood; `detail` names the field or the cause.",
    "500": "A fault in the referee.",
}
_BINARY = {"type": "string", "format": "binary"}
_LISTED_IN_PLACE = 20  # a longer enum is a component of its own
_PLAIN = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}


def _name(schema: Schema | type[Schema]) -> str:
    kind = schema if isinstance(schema, type) else type(schema)
    return kind.__name__.removesuffix("Form").removesuffix("Schema")


class _Describer:
    """apispec, taught the shapes of our own fields."""

    def __init__(self) -> None:
        plugin = MarshmallowPlugin(schema_name_resolver=_name)
        self.spec = APISpec("pog-referee", API_VERSION, "3.1.0", [plugin], info={"description": _ABOUT})

        self.converter = cast(Any, plugin.converter)
        self.converter.add_attribute_function(lambda _, field, ret: self._shape(field, ret))
        self.schemas: dict[str, type[Schema]] = {}

    def _shape(self, field: fields.Field[Any], described: Json) -> Json:
        if isinstance(field, fields.Nested):
            self.schemas[_name(field.schema)] = type(field.schema)
        if not isinstance(field, Quick):
            return {}
        for guess in ("type", "anyOf"):
            described.pop(guess, None)
        shape = field.shape(self.refer)
        return {"anyOf": [shape, {"type": "null"}]} if field.allow_none else shape

    def refer(self, thing: Any) -> Json:
        if isinstance(thing, fields.Field):
            return dict(self.converter.field2property(thing))
        if is_typeddict(thing) or get_origin(thing):
            return self.of_type(thing)
        if not isinstance(thing, Names):
            self.schemas[_name(thing)] = thing
            return dict(self.converter.resolve_nested_schema(thing))
        listed = {"type": "string", "enum": list(map(str, thing.exact))}
        return listed if thing.title is None else self._component(thing.title, listed)

    def _component(self, title: str, shape: Json) -> Json:
        if title not in self.spec.components.schemas:
            self.spec.components.schema(title, shape)
        return {"$ref": f"#/components/schemas/{title}"}

    def of_type(self, hint: Any) -> Json:
        """The JSON Schema of a reply's type. In `Annotated`, text is a description and anything else is the shape."""
        origin, inner = get_origin(hint), get_args(hint)
        if origin is Annotated:
            shapes = [note for note in inner[1:] if not isinstance(note, str)]
            texts = [note for note in inner[1:] if isinstance(note, str)]
            said = {"description": texts[-1]} if texts else {}
            return (self.refer(shapes[0]) if shapes else self.of_type(inner[0])) | said
        if origin is NotRequired:
            return self.of_type(inner[0])
        if origin in (Union, UnionType):
            return {"anyOf": list(map(self.of_type, inner))}
        if origin is Literal:
            return {"type": _PLAIN[type(inner[0])], "enum": list(inner)}
        if origin is list:
            return {"type": "array", "items": self.of_type(inner[0])}
        if origin is dict:
            keys, values = map(self.of_type, inner)
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        if is_typeddict(hint):
            return self._component(hint.__name__, self._of_typed_dict(hint))
        if isinstance(hint, type) and issubclass(hint, Enum):
            listed = {"type": "string", "enum": [member.value for member in hint]}
            return self._component(hint.__name__, listed) if len(hint) > _LISTED_IN_PLACE else listed
        return {} if hint is Any else {"type": _PLAIN[hint]}

    def _of_typed_dict(self, kind: Any) -> Json:
        hints = get_type_hints(kind, include_extras=True)
        shape = {
            "type": "object",
            "properties": {key: self.of_type(hint) for key, hint in hints.items()},
            "required": [key for key in hints if key in kind.__required_keys__],
            "additionalProperties": False,
        }
        return shape | {"description": inspect.cleandoc(kind.__doc__)} if kind.__doc__ else shape

    def operation(self, route: Route, tag: str) -> Json:
        summary, _, more = (inspect.getdoc(route.answer) or "").partition("\n\n")
        in_path = re.findall(r"{(\w+)}", route.path)
        taken = self.converter.schema2jsonschema(route.takes(exclude=in_path))
        parameters = [
            {"name": name, "in": "path", "required": True, "schema": self.refer(instance(route.takes).fields[name])}
            for name in in_path
        ]
        if route.method == "GET":
            parameters += [
                {"name": name, "in": "query", "schema": shape, "explode": False}
                for name, shape in taken["properties"].items()
            ]
        gives = self.of_type(get_type_hints(route.answer, include_extras=True)["return"])
        reply = {"description": "The answer.", "content": {"application/json": {"schema": gives}}}
        operation = {
            "operationId": route.answer.__name__,
            "tags": [tag],
            "summary": summary,
            "description": more,
            "parameters": parameters,
            "requestBody": _body(route, taken) if route.method == "POST" else None,
            "responses": {"200": reply} | {status: f"Problem{status}" for status in _PROBLEMS},
        }
        return {key: value for key, value in operation.items() if value}


def _body(route: Route, taken: Json) -> Json:
    content: Json = {"application/json": {"schema": taken, "example": route.example}}
    if route.takes.FILES:
        required = taken.get("required", [])
        text = {name: {"type": "string"} for name in taken["properties"] if name not in ("position", "format")}
        files = {name: _BINARY | {"description": doc} for name, doc in route.takes.FILES.items()}
        form = {"type": "object", "properties": files | text, "required": ["file", *required]}
        content["application/json"]["schema"] = taken | {"required": [*route.takes.IN_PLACE_OF_FILES, *required]}
        content |= {"multipart/form-data": {"schema": form}, "application/octet-stream": {"schema": _BINARY}}
    if route.example is None:
        del content["application/json"]
    return {"required": True, "content": content}


def describe(apis: Iterable[Api]) -> Json:
    describer = _Describer()
    spec = describer.spec
    kinds = [describer.refer(form) for form in FORMS.values()]
    spec.components.schema("Order", {"description": "Told apart by `do`.", "oneOf": kinds})
    for status, meaning in _PROBLEMS.items():
        content = {MEDIA_TYPE: {"schema": describer.refer(Problem)}}
        spec.components.response(f"Problem{status}", {"description": meaning, "content": content})
    for api in apis:
        for route in api.routes:
            spec.path(route.path, operations={route.method.lower(): describer.operation(route, api.tag)})
    itself = {"description": "This document.", "content": {"application/yaml": {}}}
    operation = {"operationId": "describe", "tags": ["Facts"], "summary": "Describe the API."}
    spec.path("/openapi.yaml", operations={"get": operation | {"responses": {"200": itself}}})
    for name, schema in describer.schemas.items():
        if schema.__doc__:
            spec.components.schemas[name].setdefault("description", inspect.cleandoc(schema.__doc__))
    document = spec.to_dict()
    return {key: document[key] for key in ("openapi", "info", "paths", "components")}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def as_yaml(apis: Iterable[Api]) -> str:
    return yaml.dump(describe(apis), Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=110)
