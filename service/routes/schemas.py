"""JSON Schemas for the files that tool authors keep, so that an editor can check and complete them."""

from functools import cache
from typing import Annotated, TypedDict

from importers.json.fields import Json, Name
from importers.json.position import PositionForm
from importers.json.spelling import Names
from service.http.api import Api
from service.http.request import Request
from service.routes.shared.question import Question
from service.routes.shared.replies import PositionJson

api = Api("Files")


class RecordForm(Question):
    """A position and the orders that follow it: the body of `apply`, kept as a file."""


class SavedReply(TypedDict):
    """A reply that has a position, kept as a file. It stands for that position, whatever else it holds."""

    position: PositionJson
    warnings: list[Json]


_KINDS = {"position": PositionForm, "record": RecordForm, "reply": SavedReply}


class SchemaRequest(Request):
    kind = Name(Names("a kind of file", {kind: kind for kind in _KINDS}, lambda kind: [f"{kind}.json"]), required=True)


@cache
def _schema_of(kind: str) -> Json:
    from service.http.shapes import json_schema  # apispec is needed by nothing else

    schema = json_schema(_KINDS[kind], closed=kind != "reply")
    return schema | {"required": ["position"]} if kind == "record" else schema


@api.get("/v1/schemas/{kind}", takes=SchemaRequest)
def schema(args: Json) -> Annotated[Json, "A JSON Schema, of draft 2020-12."]:
    """Give the JSON Schema of a position, a record or a saved reply."""
    return _schema_of(args["kind"])
