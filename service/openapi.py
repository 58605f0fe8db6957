"""`openapi.yaml`, generated from the routes' schemas. `python -m service.openapi` rewrites the checkout's copy."""

import inspect
import re
from functools import cache
from pathlib import Path
from typing import Any, cast

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from importers.json.fields import Json, Quick
from importers.json.orders import FORMS
from importers.json.spelling import Names
from service import API_VERSION
from service.api import Route
from service.examples import EXAMPLES
from service.forms import Question
from service.parts import APIS
from service.problems import MEDIA_TYPE
from service.replies import Problem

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
}
_BINARY = {"type": "string", "format": "binary"}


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
        if not isinstance(thing, Names):
            self.schemas[_name(thing)] = thing
            return dict(self.converter.resolve_nested_schema(thing))
        listed = {"type": "string", "enum": list(map(str, thing.exact))}
        if thing.title is None:
            return listed
        if thing.title not in self.spec.components.schemas:
            self.spec.components.schema(thing.title, listed)
        return {"$ref": f"#/components/schemas/{thing.title}"}

    def operation(self, route: Route, tag: str) -> Json:
        summary, _, more = (inspect.getdoc(route.answer) or "").partition("\n\n")
        in_path = re.findall(r"{(\w+)}", route.path)
        taken = self.converter.schema2jsonschema(route.takes(exclude=in_path))
        parameters = [
            {"name": name, "in": "path", "required": True, "schema": self.refer(route.takes._declared_fields[name])}
            for name in in_path
        ]
        if route.method == "GET":
            parameters += [
                {"name": name, "in": "query", "schema": shape, "explode": False}
                for name, shape in taken["properties"].items()
            ]
        reply = {"description": "The answer.", "content": {"application/json": {"schema": self.refer(route.gives)}}}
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
    example = {"example": EXAMPLES[route.path]} if route.path in EXAMPLES else {}
    if not issubclass(route.takes, Question):
        return {"required": True, "content": {"application/json": {"schema": taken, **example}}}
    required = taken.get("required", [])
    text = {name: {"type": "string"} for name in taken["properties"] if name not in ("position", "format")}
    files = {"file": _BINARY, "module": _BINARY | {"description": "Your own `.vmod`, for its geometry."}}
    if route.path == "/v1/validate":
        files["file"] = _BINARY | {"description": "Repeat this field for several logs in sequence."}
        files["before"] = _BINARY | {"description": "The earlier of two saves."}
    form = {"type": "object", "properties": files | text, "required": ["file", *required]}
    content = {
        "application/json": {"schema": taken | {"required": ["position", *required]}, **example},
        "multipart/form-data": {"schema": form},
        "application/octet-stream": {"schema": _BINARY},
    }
    return {"required": True, "content": content}


def describe() -> Json:
    describer = _Describer()
    spec = describer.spec
    kinds = [describer.refer(form) for form in FORMS.values()]
    spec.components.schema("Order", {"description": "Told apart by `do`.", "oneOf": kinds})
    for status, meaning in _PROBLEMS.items():
        content = {MEDIA_TYPE: {"schema": describer.refer(Problem)}}
        spec.components.response(f"Problem{status}", {"description": meaning, "content": content})
    for api in APIS:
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


@cache
def as_yaml() -> str:
    return yaml.dump(describe(), Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=110)


if __name__ == "__main__":
    (Path(__file__).resolve().parents[1] / "openapi.yaml").write_text(as_yaml(), encoding="utf-8", newline="\n")
