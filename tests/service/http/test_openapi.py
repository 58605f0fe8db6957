import os
import re

import pytest
import schemathesis
import yaml
from hypothesis import HealthCheck, Phase, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from service.http.openapi import as_yaml
from service.routes import every_api
from tests.service.calling import ROOT, call, description, strict_app

EXAMPLES = {route.path: route.example for api in every_api() for route in api.routes if route.example}


def test_the_file_has_not_drifted_from_the_schemas():
    assert (ROOT / "openapi.yaml").read_text(encoding="utf-8") == as_yaml(every_api()), (
        "run `python -m service.openapi`"
    )


def test_it_is_served_and_describes_every_route():
    served = yaml.safe_load(strict_app().test_client().get("/openapi.yaml").data)
    routes = {re.sub(r"<(\w+)>", r"{\1}", rule.rule) for rule in strict_app().url_map.iter_rules()}
    assert {route for route in routes if route.startswith("/v1/")} | {"/healthz", "/openapi.yaml"} == {*served["paths"]}
    schemathesis.openapi.from_dict(served).validate()


def test_a_reply_may_have_no_field_that_is_not_described():
    assert description()["components"]["schemas"]["SupplyReply"]["additionalProperties"] is False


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
    fields = description()["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]["properties"]
    url, example = path.replace("{space}", "sedan"), EXAMPLES[path]
    nulls = dict.fromkeys(fields) | example
    if "position" in example:
        nulls["position"] = dict.fromkeys(description()["components"]["schemas"]["Position"]["properties"])
        nulls["position"] |= example["position"]
    assert call(url, nulls) == call(url, example)


schema = schemathesis.openapi.from_dict(description())
schema.app = strict_app()
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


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
    case.call_and_validate(checks=CHECKS)
