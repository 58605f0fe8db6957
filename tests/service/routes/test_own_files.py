"""What a tool author's files may carry: remarks, and whatever a later release has added to a saved reply."""

import copy
import json

import pytest

from tests.support.calling import POSITION, RECORD, call, sample, upload

REMARKS = {"$schema": "http://127.0.0.1:8000/v1/schemas/position", "comment": "Turn 2", "meta": {"id": [7, None]}}


def codes(findings):
    return [finding["code"] for finding in findings]


def test_remarks_change_nothing():
    assert call("/v1/validate", POSITION | REMARKS) == call("/v1/validate", POSITION)
    remarked = RECORD | REMARKS | {"position": RECORD["position"] | REMARKS}
    assert call("/v1/apply", remarked) == call("/v1/apply", RECORD)
    assert upload("/v1/validate", file=json.dumps(remarked).encode()) == call("/v1/validate", RECORD)


@pytest.mark.parametrize(
    "body", [POSITION | {"coment": ""}, RECORD | {"later": 1}, {"position": POSITION | {"memo": {"later": 1}}}]
)
def test_an_unknown_field_in_a_request_is_refused(body):
    assert "is not a field" in call("/v1/apply", body, status=422)["detail"]


@pytest.mark.parametrize("route", ["import", "apply", "validate", "follow"])
def test_a_saved_reply_opens_as_its_position_whatever_is_added_to_it(route):
    saved = call(f"/v1/{route}", RECORD)
    later = copy.deepcopy(saved) | {"later": [1]}
    later["position"]["weather"] = "mud"
    later["position"]["cards"]["ap"]["peeked"] = []
    assert call("/v1/import", saved)["position"] == saved["position"]
    opened = call("/v1/import", later)
    assert opened["position"] == saved["position"]
    assert "'peeked', 'weather'" in opened["warnings"][-1]["message"]


def test_what_is_passed_over_in_a_saved_reply_is_not_called_legal():
    saved = upload("/v1/validate", file=sample("sample.vlog"))
    reply = call("/v1/validate", saved)
    assert (saved["verdict"], reply["verdict"]) == ("illegal", "unverified")
    assert codes(reply["unjudged"]) == ["orders-passed-over"]


def test_follow_says_what_it_passed_over_in_a_saved_reply():
    saved = call("/v1/apply", RECORD)
    saved["position"]["weather"] = "mud"
    assert {"fields-passed-over", "orders-passed-over"} <= {*codes(call("/v1/follow", saved)["warnings"])}


def test_orders_beside_a_saved_reply_go_on_from_its_position():
    saved = json.dumps(call("/v1/apply", RECORD)).encode()
    reply = upload("/v1/apply", file=saved, orders='[{"do": "play", "as": "one_op"}]')
    assert (reply["status"], len(reply["orders"]), reply["position"]["action"]["side"]) == ("legal", 1, "ap")


def test_a_saved_reply_of_follow_goes_on_from_its_bookmark():
    saved, gestures = upload("/v1/follow", file=sample("sample.vlog")), [{"do": "done"}]
    expected = call("/v1/follow", {"bookmark": saved["bookmark"], "gestures": gestures})
    assert expected["verdict"] == "illegal"
    assert upload("/v1/follow", file=json.dumps(saved).encode(), gestures=json.dumps(gestures)) == expected
    assert call("/v1/follow", saved | {"gestures": gestures}) == expected


@pytest.mark.parametrize("name", ["position.json", "sample.vsav", "sample.vlog"])
def test_a_blank_options_field_clears_the_options_and_says_so(name):
    file = json.dumps(POSITION | {"options": ["valiant"]}).encode() if name.endswith("json") else sample(name)
    blank, empty = (upload("/v1/validate", file=file, options=text) for text in ("", "[]"))
    assert blank["position"] == empty["position"] and not blank["position"]["options"]
    assert ["options-cleared" in codes(reply["warnings"]) for reply in (blank, empty)] == [True, False]
