"""The OpenAPI description, generated from the routes' request schemas and reply types."""

import inspect
import json
import re
from collections.abc import Iterable
from typing import Any, get_type_hints

import yaml

from importers.json.fields import Json
from importers.json.forms import field_names, instance
from importers.json.position import FileForm
from service.http.api import Api, Route
from service.http.problems import MEDIA_TYPE, Problem
from service.http.shapes import NULL, Shapes, name_of, open_up, used_by

_ABOUT = (
    "An unofficial rules referee for the board game Paths of Glory. It keeps no games: send a position and some "
    "orders, and get back a verdict. An illegal order is a verdict too, with status 200.\n\n"
    "These schemas give the exact forms, which replies always use. Requests may also use what people type: any letter "
    "case, accents or none, `GE 1st Army`, `Guns of August`, numbers as strings. A later release may add fields and "
    "codes to replies.\n\n"
    "Wherever a position goes, a VASSAL file may go instead, as the field `file` of a form or as the whole body. Any "
    "other field may go in the form or the query.\n\n"
    "A reply has all its required fields unless the request picks some with `fields`. Every reply has the headers "
    "`Pog-Release` and `X-Request-Id`. The reply to a GET has an `ETag`, which `If-None-Match` turns into a 304."
)
_PROBLEMS = {
    "400": "The request is not well-formed HTTP.",
    "404": "A name in the path is unknown.",
    "413": "The request is past one of the limits.",
    "415": "The body has a Content-Encoding.",
    "422": "The request cannot be understood; `detail` names the field or the cause.",
    "429": "The service is busy. Try again after the seconds in `Retry-After`.",
    "500": "A fault in the referee.",
}
_PROBLEM_CODES = [
    "bad-input",
    "bad-request",
    "damaged-game",
    "not-found",
    "referee-fault",
    "stale-bookmark",
    "too-large",
    "too-many",
]
_PRIVATE = ("/v1/vassal/", "/v1/game")  # only the extension and the page call these, which any release may change
_BINARY = {"type": "string", "format": "binary"}
_GROWING = ("Code", "ProblemCode")  # a generated client must not fail on a value that is new

_HOW_TO_READ_A_FILE = ("hands", "scenario", "options", "phase", "active")
"""These go in the query beside a form. There `/docs` leaves out what is blank; and openapi-python-client writes a
module that cannot be imported for a route that has two kinds of body and no optional parameter."""


def _not_null(shape: Json) -> Json:
    others = [one for one in shape.get("anyOf", [shape]) if one != NULL]
    rest = {key: value for key, value in shape.items() if key != "anyOf"}
    return rest | (others[0] if len(others) == 1 else {"anyOf": others})


def _in_query(name: str, shape: Json) -> Json:
    schema = _not_null(shape)
    said = {"description": schema.pop("description")} if "description" in schema else {}
    return {"name": name, "in": "query", **said, "schema": schema, "explode": False}


def _in_path(shapes: Shapes, route: Route, name: str) -> Json:
    field = instance(route.takes).fields[name]
    example = {"example": field.metadata["example"]} if "example" in field.metadata else {}
    return {"name": name, "in": "path", "required": True, "schema": shapes.refer(field), **example}


def _upload(route: Route, taken: Json) -> Json:
    """Describes the form. Each field that is no file is text, and starts blank in `/docs` unless it is required."""
    required = taken.get("required", [])
    properties: Json = {name: _BINARY | {"description": doc} for name, doc in route.takes.FILES.items()}
    for name, shape in taken["properties"].items():
        if name not in ("position", "fields", *_HOW_TO_READ_A_FILE, *field_names(FileForm).exact):
            example = (route.example or {})[name] if name in required else ""
            text = example if isinstance(example, str) else json.dumps(example)
            said = {"description": shape["description"]} if "description" in shape else {}
            properties[name] = {"type": "string", **said, "examples": [text]}
    about = "A saved file. An object or a list is written as JSON text, and a blank field is left out."
    return {"type": "object", "description": about, "properties": properties, "required": ["file", *required]}


def _body(shapes: Shapes, route: Route, taken: Json) -> Json:
    title, content = name_of(route.takes), {}
    if route.example is not None:
        content["application/json"] = {"schema": shapes.component(title, taken), "example": route.example}
    if route.takes.FILES:
        form = shapes.component(f"{title.removesuffix('Request')}Upload", _upload(route, taken))
        content["multipart/form-data"] = {"schema": form}
    return {"required": True, "content": content}


def _operation(shapes: Shapes, route: Route, tag: str) -> Json:
    summary, _, more = (inspect.getdoc(route.answer) or "").partition("\n\n")
    in_path = re.findall(r"{(\w+)}", route.path)
    taken = shapes.of_form(route.takes(exclude=in_path))
    parameters: list[Json | str] = [_in_path(shapes, route, name) for name in in_path]
    for name, shape in taken["properties"].items():
        if name == "fields" or (route.takes.FILES and name in _HOW_TO_READ_A_FILE):
            if name not in shapes.spec.components.parameters:
                shapes.spec.components.parameter(name, "query", _in_query(name, shape))
            parameters.append(name)
        elif route.method == "GET":
            parameters.append(_in_query(name, shape))
    gives = shapes.of_type(get_type_hints(route.answer, include_extras=True)["return"])
    reply = {"description": "The answer.", "content": {"application/json": {"schema": gives}}}
    operation = {
        "operationId": route.answer.__name__,
        "tags": [tag],
        "summary": summary,
        "description": more,
        "parameters": parameters,
        "requestBody": _body(shapes, route, taken) if route.method == "POST" else None,
        "responses": {"200": reply} | {status: f"Problem{status}" for status in _PROBLEMS},
    }
    return {key: value for key, value in operation.items() if value}


def describe(apis: Iterable[Api], *, private: bool = True) -> Json:
    """Describes exactly what this release takes and gives, with or without the private routes.

    The tests hold every reply to it.
    """
    shapes = Shapes()
    spec = shapes.spec
    for status, meaning in _PROBLEMS.items():
        content = {MEDIA_TYPE: {"schema": shapes.refer(Problem)}}
        spec.components.response(f"Problem{status}", {"description": meaning, "content": content})
    codes = shapes.component("ProblemCode", {"type": "string", "enum": _PROBLEM_CODES})
    shapes.components["Problem"]["properties"]["code"] = codes
    for api in apis:
        for route in api.routes:
            if private or not route.path.startswith(_PRIVATE):
                spec.path(route.path, operations={route.method.lower(): _operation(shapes, route, api.tag)})
    responses = {"200": {"description": "This document, as `application/yaml`."}, "400": "Problem400"}
    itself = {"operationId": "describe", "tags": ["Facts"], "summary": "Describe the API.", "responses": responses}
    spec.path("/openapi.yaml", operations={"get": itself})
    document = spec.to_dict()
    licence = {"name": "MIT", "identifier": "MIT"}
    return {
        "openapi": document["openapi"],
        "info": {"title": spec.title, "version": spec.version, "description": _ABOUT, "license": licence},
        "servers": [{"url": "/", "description": "The service that gave this document."}],
        "security": [],
        "paths": document["paths"],
        "components": document["components"],
    }


def published(apis: Iterable[Api]) -> Json:
    """Describes the public routes, with room for what a later release may add to a reply."""
    document = describe(apis, private=False)
    components = document["components"]["schemas"]
    replies = [operation["responses"] for methods in document["paths"].values() for operation in methods.values()]
    open_up(used_by([replies, document["components"]["responses"]], components))
    for name in _GROWING:
        components[f"Known{name}"] = components[name]
        components[name] = {"anyOf": [{"$ref": f"#/components/schemas/Known{name}"}, {"type": "string"}]}
    return document


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def as_yaml(apis: Iterable[Api]) -> str:
    return yaml.dump(published(apis), Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=110)
