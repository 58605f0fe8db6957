import copy
import os
import re

import jsonschema_rs
import pytest
import schemathesis
import yaml
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from service.app import every_api
from service.http.openapi import published
from service.http.shapes import objects_in, used_by
from service.openapi import generated
from tests.support.calling import POSITION, RECORD, call, description, get, sample, strict_app, upload

FIELDS = {"$ref": "#/components/parameters/fields"}
EXAMPLES = {route.path: route.example for api in every_api() for route in api.routes if route.example}


@pytest.mark.slow
def test_the_generated_files_have_not_drifted_from_the_schemas():
    drifted = [path.name for path, text in generated().items() if path.read_text(encoding="utf-8") != text]
    assert not drifted, "run `python -m service.openapi`"


@pytest.mark.slow
def test_it_is_served_and_describes_every_public_route():
    served = yaml.safe_load(strict_app().test_client().get("/openapi.yaml").data)
    routes = {re.sub(r"<(\w+)>", r"{\1}", rule.rule) for rule in strict_app().url_map.iter_rules()}
    private = {route for route in routes if route.startswith("/v1/vassal/")} | {"/v1/game"}  # the page's own
    public = {route for route in routes if route.startswith("/v1/")} - private
    assert public | {"/healthz", "/openapi.yaml"} == {*served["paths"]}
    schemathesis.openapi.from_dict(served).validate()


def test_every_route_is_described_with_fields():
    operations = [one for methods in description()["paths"].values() for one in methods.values()]
    assert [one["operationId"] for one in operations if FIELDS not in one.get("parameters", ())] == ["describe"]


def test_the_tests_hold_replies_to_the_fields_that_are_described():
    assert description()["components"]["schemas"]["SupplyReply"]["additionalProperties"] is False


def test_the_published_replies_have_room_for_later_fields_and_requests_have_none():
    components = published(every_api())["components"]["schemas"]
    replies = used_by([components[name] for name in components if name.endswith("Reply")], components)
    assert {"Position", "AttackOrder", "Violation"} < replies.keys()
    assert [part for part in objects_in(replies) if part.get("additionalProperties") is False] == []
    assert components["CheckRequest"]["additionalProperties"] is False


def body_of(path, media_type):
    reference = description()["paths"][path]["post"]["requestBody"]["content"][media_type]["schema"]["$ref"]
    return description()["components"]["schemas"][reference.rpartition("/")[2]]


def as_the_docs_fill_it(path):
    parameters = description()["paths"][path]["post"].get("parameters", ())
    return path.format_map({one["name"]: one["example"] for one in parameters if "example" in one})


@pytest.mark.parametrize("path", [path for path, example in EXAMPLES.items() if "position" in example])
def test_the_form_in_the_docs_needs_only_a_file(path):
    form = body_of(path, "multipart/form-data")["properties"]
    fields = {name: shape.get("examples", [""])[0] for name, shape in form.items()}
    reply = upload(as_the_docs_fill_it(path), **fields | {"file": sample("sample.vsav")})
    assert "options-cleared" not in str(reply)


def test_the_examples_for_a_space_have_something_to_show():
    legal, attackers = (f"/v1/spaces/{{space}}/{name}" for name in ("legal", "attackers"))
    assert call(as_the_docs_fill_it(legal), EXAMPLES[legal])["moves"]["GE2"]
    assert call(as_the_docs_fill_it(attackers), EXAMPLES[attackers])["groups"]


def test_each_kind_of_file_has_a_json_schema():
    position, record, reply = (
        jsonschema_rs.Draft202012Validator(get(f"/v1/schemas/{kind}")) for kind in ("position", "record.json", "reply")
    )
    remarks, saved = {"$schema": "x", "comment": "y", "meta": [1]}, call("/v1/apply", RECORD)
    assert position.is_valid(POSITION | remarks) and record.is_valid(RECORD | remarks)
    assert reply.is_valid(saved | {"position": saved["position"] | {"later": 1}})
    assert not any(map(position.is_valid, [POSITION | {"turn": 21}, POSITION | {"trun": 1}, RECORD]))
    assert not any(map(record.is_valid, [RECORD | {"orders": [{"do": "move"}]}, POSITION]))
    assert not reply.is_valid(RECORD)
    get("/v1/schemas/game", status=404)


@pytest.mark.slow
def test_the_docs_read_the_same_routes_in_sound_openapi_3_0():
    shown = strict_app().test_client().get("/docs/openapi.json").json
    assert (shown["openapi"], shown["paths"].keys()) == ("3.0.3", published(every_api())["paths"].keys())
    assert shown["components"]["schemas"]["MoveOrder"]["properties"]["do"]["enum"] == ["move"]
    schemathesis.openapi.from_dict(shown).validate()


def test_the_docs_need_no_outside_network():
    client = strict_app().test_client()
    page = client.get("/docs").text
    links = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert "swagger-ui-bundle.js" in page
    assert "http" not in page
    assert {client.get(link).status_code for link in links} == {200}


@pytest.mark.parametrize("path", EXAMPLES)
def test_each_example_is_legal(path):
    assert not call(path.replace("{space}", "sedan"), EXAMPLES[path]).get("violations")


@pytest.mark.parametrize("path", EXAMPLES)
def test_null_is_a_field_left_out(path):
    fields = body_of(path, "application/json")["properties"]
    url, example = path.replace("{space}", "sedan"), EXAMPLES[path]
    nulls = dict.fromkeys(fields) | example
    if "position" in example:
        nulls["position"] = dict.fromkeys(description()["components"]["schemas"]["Position"]["properties"])
        nulls["position"] |= example["position"]
    assert call(url, nulls) == call(url, example)


def without_fields(document):
    """A made-up field name would have most requests refused unread, and a part of a reply fits no schema."""
    document = copy.deepcopy(document)
    for part in objects_in(document):
        if isinstance(part.get("properties"), dict):
            part["properties"].pop("fields", None)
        if isinstance(part.get("parameters"), list):
            part["parameters"] = [one for one in part["parameters"] if one != FIELDS]
    return document


schema = schemathesis.openapi.from_dict(without_fields(description()))
schema.app = strict_app()
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.mark.slow
@schema.parametrize()
@settings(
    max_examples=int(os.environ.get("POG_EXAMPLES", "12")),
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
def test_generated_requests_get_no_5xx_and_no_reply_outside_the_schema(case):
    case.call_and_validate(checks=CHECKS, headers={"Accept-Encoding": "identity"})  # in process it cannot unpack
