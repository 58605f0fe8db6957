"""A bookmark is one plain string, keeps the game's settings, and stands for a position."""

import json
import re

import pytest

from engine.rules.setup import starting_position
from tests.service.routes.test_follow import DONE, OPS, follow
from tests.support.calling import POSITION, call, sample, upload
from tests.support.reference import SHARED
from tests.support.vassal.module import FakeModule


def test_it_survives_a_form_that_nobody_escaped():
    bookmark = follow([OPS])["bookmark"]
    assert re.fullmatch(r"[A-Za-z0-9._-]+", bookmark)
    form = f"bookmark={bookmark}&gestures={json.dumps([DONE])}".encode()
    reply = call("/v1/follow", form, content_type="application/x-www-form-urlencoded")
    assert reply == call("/v1/follow", {"bookmark": bookmark, "gestures": [DONE]})


def test_it_survives_json_as_lua_writes_it():
    """Lua drops nulls, cannot tell an empty list from an empty object, and keeps 14 digits of a number."""

    def table(pairs):
        return {key: {} if value == [] else value for key, value in pairs if value is not None}

    reply = follow([OPS])
    in_lua = json.loads(json.dumps(reply), object_pairs_hook=table, parse_int=lambda text: float(f"{int(text):.14g}"))
    assert call("/v1/follow", {"bookmark": in_lua["bookmark"], "gestures": [DONE]})["now"]["side"] == "ap"


@pytest.mark.parametrize("route", ["/v1/import", "/v1/legal", "/v1/supply", "/v1/spaces/liege/legal", "/v1/apply"])
def test_it_stands_for_the_position_with_its_action(route):
    reply = follow([OPS])
    assert reply["position"]["action"]
    assert call(route, {"bookmark": reply["bookmark"]}) == call(route, {"position": reply["position"]})


def test_it_stands_for_the_position_by_the_rules_after_a_log():
    reply = upload("/v1/follow", file=sample("sample.vlog"), live="true")
    assert call("/v1/import", {"bookmark": reply["bookmark"]})["position"]["action"]["side"] == "ap"


def test_a_question_has_one_place_to_start_from():
    bookmark = follow([])["bookmark"]
    assert "not both" in call("/v1/supply", {"bookmark": bookmark, "position": POSITION}, status=422)["detail"]
    assert "not both" in upload("/v1/supply", file=sample("sample.vsav"), bookmark=bookmark, status=422)["detail"]


def test_the_next_file_is_read_by_the_scenario_and_options_of_the_first():
    chosen = {"scenario": "limited_war", "options": ["trench_retry"]}
    first = upload("/v1/follow", file=FakeModule(starting_position("campaign")).file(), **chosen)
    position = upload("/v1/follow", file=sample("sample.vlog"), bookmark=first["bookmark"])["position"]
    assert {key: position[key] for key in chosen} == chosen


@pytest.mark.skipif(not SHARED.is_dir(), reason="the reference material is not here")
def test_a_saved_reply_whose_bookmark_is_an_object_stands_for_its_position():
    saved = (SHARED / "released/stored/follow-reply.json").read_bytes()
    for route in ("/v1/import", "/v1/follow"):
        reply = call(route, saved)
        assert reply["position"]["units"] == json.loads(saved)["position"]["units"]
    assert any("bookmark cannot be used" in warning["message"] for warning in reply["warnings"])
