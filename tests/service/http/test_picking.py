import io
import json

import pytest

from service.app import every_api
from service.http.request import Sent
from service.routes.play import apply
from tests.support.calling import POSITION, RECORD, sample, strict_app

ROUTES = {route.path: route for api in every_api() for route in api.routes}
UPLOADS = {"/v1/join": sample("sample.vlog"), "/v1/game": b"{}"}
TOO_FAR = [{"do": "drag", "units": ["GE2"], "from": "sedan", "to": "berlin"}, {"do": "done"}]


def ask(path, fields=None, body=None, status=200, **request):
    """`tests.support.calling` would hold a part of a reply to the schema of the whole."""
    route = ROUTES[path]
    url = path.format(space="sedan", name="historical", kind="record")
    if route.method == "POST" and not request:
        request = {"data": body or UPLOADS.get(path) or json.dumps(route.example)}
    query = {} if fields is None else {"fields": fields}
    reply = strict_app().test_client().open(url, method=route.method, query_string=query, **request)
    assert reply.status_code == status, reply.text
    return reply.json


@pytest.mark.parametrize(
    ("path", "body"),
    [
        *((path, None) for path in ROUTES),
        ("/v1/follow", json.dumps({"position": POSITION, "gestures": TOO_FAR})),
        ("/v1/play", json.dumps({"position": POSITION, "gestures": TOO_FAR, "show": True})),
    ],
    ids=lambda value: value and value[:30],
)
def test_each_field_alone_is_what_the_whole_reply_has(path, body):
    whole = ask(path, body=body)
    assert whole
    for name, value in whole.items():
        assert ask(path, name, body) == {name: value}


@pytest.mark.parametrize("path", ROUTES)
def test_a_name_that_the_reply_cannot_have_is_refused(path):
    problem = ask(path, "nonesuch", status=422)
    assert problem["field"] == "fields"
    assert "'nonesuch' is not a field of this route's reply." in problem["detail"]


def test_a_dot_picks_within_a_field_and_within_each_entry_of_a_list():
    whole = ask("/v1/follow")
    assert ask("/v1/follow", "now.side, position.turn,actions.summary,since.step") == {
        "position": {"turn": whole["position"]["turn"]},
        "actions": [{"summary": action["summary"]} for action in whole["actions"]],
        "now": {"side": whole["now"]["side"]},
        "since": whole["since"] and {"step": whole["since"]["step"]},
    }
    assert ask("/v1/follow", "now.side,now") == ask("/v1/follow", "now,now.side") == {"now": whole["now"]}
    assert ask("/v1/apply", "needs.side") == {"needs": None}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("verdikt", "Did you mean verdict"),
        ("now.mesage", "'mesage' is not a field of `now`. Did you mean message?"),
        ("zzz", "It has warnings, status"),
        ("verdict.legal", "`verdict` only comes whole"),
        ("[1]", "the name of a field of the reply, not a number"),
    ],
)
def test_a_wrong_name_is_refused_with_its_cause(fields, cause):
    assert cause in ask("/v1/follow", fields, status=422)["detail"]


def test_it_may_come_in_the_body_or_a_form_and_blank_is_everything():
    assert ask("/v1/apply", body=json.dumps(RECORD | {"fields": ["status"]})) == {"status": "legal"}
    form = {"file": (io.BytesIO(sample("sample.vlog")), "a.vlog"), "fields": ["verdict", "valid"]}
    assert ask("/v1/validate", data=form) == {"verdict": "illegal", "valid": False}
    assert ask("/v1/supply", "") == ask("/v1/supply", "[]") == ask("/v1/supply")


def test_a_record_that_was_kept_with_its_fields_still_gets_the_whole_reply_as_a_file():
    kept = json.dumps(RECORD | {"fields": ["status"]}).encode()
    assert "position" in apply.ask(Sent({}, [kept]))
    assert "position" in ask("/v1/apply", data={"file": (io.BytesIO(kept), "record.json")})
