"""The description as `/docs` reads it. Swagger UI takes five times as long over OpenAPI 3.1 as over 3.0."""

import json
from collections.abc import Iterable

from importers.json.fields import Json
from service.http.api import Api
from service.http.openapi import published
from service.http.shapes import NULL, objects_in

_FOR_PROGRAMS = "\n\nThis page shows a copy in OpenAPI 3.0. Generate a client from [`/openapi.yaml`](/openapi.yaml)."


def as_json_for_docs(apis: Iterable[Api]) -> str:
    document = json.loads(json.dumps(published(apis)))  # a copy, since the description shares parts with the routes
    for part in list(objects_in(document)):
        _write_as_3_0(part)
    document["info"]["description"] += _FOR_PROGRAMS
    document["info"]["license"].pop("identifier")
    return json.dumps(document | {"openapi": "3.0.3"})


def _write_as_3_0(shape: Json) -> None:
    shape.pop("propertyNames", None)
    if "const" in shape:
        shape["enum"] = [shape.pop("const")]
    if "examples" in shape:
        shape["example"] = shape.pop("examples")[0]
    if NULL in shape.get("anyOf", ()):
        others = [one for one in shape.pop("anyOf") if one != NULL]
        shape |= {"anyOf" if others[1:] else "allOf": others, "nullable": True}
    if "$ref" in shape and len(shape) > 1:  # 3.0 ignores whatever stands beside a reference
        shape["allOf"] = [{"$ref": shape.pop("$ref")}]
