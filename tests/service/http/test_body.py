"""However a position is sent, the answer is the same; and what cannot be read gets its cause."""

import gzip
import json
import logging
from urllib.parse import urlencode

import pytest
from marshmallow import Schema

from importers.json.position import PositionForm
from service.app import create_app, every_api
from service.http.limits import MAX_BOUNDARY, MAX_PART_HEADERS
from service.http.multipart import parts_of
from service.routes import supply
from tests.support.calling import POSITION, RECORD, call, get, sample, strict_app, upload
from tests.support.vassal.writer import game_file, game_text, zipped

BODY = json.dumps({"position": POSITION})
FORM = "application/x-www-form-urlencoded"
MOVE = {"do": "move", "units": ["GE2"], "from": "sedan", "to": "melun"}


@pytest.fixture(scope="module")
def expected():
    return call("/v1/supply", BODY.encode(), content_type="application/json")


@pytest.mark.parametrize("content_type", [None, FORM, "text/plain", "application/zip", "multipart/form-data"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_under_any_label(content_type, encoding, expected):
    assert call("/v1/supply", BODY.encode(encoding), content_type=content_type) == expected


def test_a_position_alone_in_a_file_or_in_a_form(expected):
    text = json.dumps(POSITION)
    assert call("/v1/supply", POSITION) == expected
    assert call("/v1/supply", {"Position": POSITION}) == expected
    assert upload("/v1/supply", file=text.encode(), hands="") == expected
    assert upload("/v1/supply", position=text) == expected
    assert call("/v1/supply", urlencode({"seed": 1, "position": text}).encode(), content_type=FORM) == expected


def test_multipart_is_known_by_its_content(expected):
    body = f'--x y\r\nContent-Disposition: form-data; name="file"\r\n\r\n{BODY}\r\n--x y--\r\n'.encode()
    assert call("/v1/supply", body, content_type="application/json") == expected
    assert "cut short" in call("/v1/supply", body[:-30], status=422)["detail"]


@pytest.mark.parametrize("length", [1, 70, 71, MAX_BOUNDARY])
def test_a_boundary_may_be_longer_than_the_standard_allows(length, expected):
    boundary = "-" * (length - 1) + "x"
    body = f'--{boundary}\r\nContent-Disposition: form-data; name="file"\r\n\r\n{BODY}\r\n--{boundary}--\r\n'
    assert call("/v1/supply", body.encode(), content_type=f"multipart/form-data; boundary={boundary}") == expected


def part(data, file_name=b"a.json"):
    return b'--x\r\nContent-Disposition: form-data; name="file"; filename="%s"\r\n\r\n%s\r\n' % (file_name, data)


def test_a_file_name_may_be_in_a_code_page(expected):
    assert call("/v1/supply", part(BODY.encode(), "Liège.json".encode("cp1252")) + b"--x--\r\n") == expected


@pytest.mark.slow
@pytest.mark.parametrize("ending", [b"", b"\r\n"])
def test_a_part_keeps_its_bytes_wherever_the_pieces_of_the_body_divide(ending):
    for size in range(MAX_PART_HEADERS - 160, MAX_PART_HEADERS + 10):
        data = b"\r\n".rjust(size, b"\xff")
        for files in ([data], [data, b""], [b"", data], [data, data]):
            assert [one.data for one in parts_of(b"".join(map(part, files)) + b"--x--" + ending, b"x")] == files


@pytest.fixture
def loaded(monkeypatch):
    """The schemas whose `load` has returned, in that order."""
    schemas, load = [], Schema.load

    def watched(schema, document):
        values = load(schema, document)
        schemas.append(type(schema))
        return values

    monkeypatch.setattr(Schema, "load", watched)
    return schemas


@pytest.mark.parametrize("route", [r for api in every_api() for r in api.routes if r.example], ids=lambda r: r.path)
def test_marshmallow_loads_every_request(route, loaded):
    call(route.path.replace("{space}", "sedan"), route.example)
    assert route.takes in loaded


@pytest.mark.parametrize("name", ["position.json", "record.json"])
def test_marshmallow_loads_a_json_file_once(name, loaded):
    upload("/v1/supply", file=sample(name))
    assert loaded[0] is PositionForm
    assert len(loaded) == 2  # and then the request that holds it


def test_a_reply_is_ascii():
    reply = strict_app().test_client().get("/v1/map")
    assert reply.data.isascii()
    assert "Liège" in str(reply.json)


def test_a_save_goes_wherever_a_position_does():
    save = sample("sample.vsav")
    imported = call("/v1/import", save, content_type=FORM)
    assert upload("/v1/import", file=save) == imported
    assert call("/v1/supply", imported)["units"] == call("/v1/supply", save)["units"]


def test_arguments_go_beside_a_file():
    file = json.dumps(POSITION).encode()
    assert upload("/v1/check", file=file, order=json.dumps(MOVE))["legal"] is True
    assert call("/v1/check?" + urlencode({"order": json.dumps(MOVE)}), file)["legal"] is True
    assert upload("/v1/spaces/metz/legal", file=file, units=["GE4", "GEc"])["moves"].keys() == {"GE4", "GEc"}


def test_orders_beside_a_record_follow_its_own():
    reply = upload("/v1/apply", file=json.dumps(RECORD).encode(), orders='[{"do": "play", "as": "one_op"}]')
    assert (reply["status"], len(reply["orders"])) == ("legal", len(RECORD["orders"]) + 1)


@pytest.mark.parametrize("name", ["position.json", "sample.vsav"])
def test_overrides(name):
    position = call("/v1/import?options=tournament&phase=Replacement&active=cp", sample(name))["position"]
    assert (position["options"], position["phase"], position["active"]) == (["tournament"], "replacement", "cp")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "empty"),
        (b"[]", "must be an object"),
        (b"{}", "position: Send a position"),
        (b'{"postion": {}}', "Did you mean position"),
        (b'{"units": {}}', "position.scenario: This field is required"),
        (b'{"position": {"scenario": "campaign", "untis": {}}}', "position: 'untis' is not a field here"),
        (b'{"position": {"scenario": "campaign"}, "orders": [{"do": "dig"}]}', "orders[0].space: This field is"),
        (b'{"position": "game.vsav"}', "position: This must be a JSON object"),
        (b"PK\x03\x04", "lost bytes"),
        (b"!VCSK5a38", "the savedGame part"),
        (b"\xfd7zXZ\0\0\4", "the savedGame part"),
        (zipped({"notes.txt": "hello"}), "not a VASSAL save"),
        (game_file(game_text([]), name="Twilight Struggle"), "another game's module"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(body, cause):
    assert cause in call("/v1/supply", body, status=422, content_type=FORM)["detail"]


def test_a_save_that_is_cut_short():
    save = sample("sample.vsav")
    assert "cut short" in call("/v1/import", save[: len(save) // 2], status=422)["detail"]


def test_files_that_do_not_go_together():
    save = sample("sample.vsav")
    assert "not both" in upload("/v1/supply", file=save, position=json.dumps(POSITION), status=422)["detail"]
    assert "Only validate" in upload("/v1/supply", file=[save, save], status=422)["detail"]
    assert "Only VASSAL files" in upload("/v1/validate", file=[save, BODY.encode()], status=422)["detail"]
    assert "takes JSON" in call("/v1/teams/check", save, status=422)["detail"]


def test_http_errors_are_problems_too():
    assert get("/v2/supply", status=404)["code"] == "not-found"
    assert "campaign" in get("/v1/scenarios/campain", status=404)["detail"]
    assert "Did you mean seed" in get("/v1/scenarios/campaign?sede=1", status=422)["detail"]
    assert get("/v1/supply", status=405)["detail"] == "This route takes POST."
    call("/v1/supply", gzip.compress(BODY.encode()), headers={"Content-Encoding": "gzip"}, status=415)


def test_a_fault_in_the_referee_is_a_500_and_quotes_nothing(monkeypatch, caplog):
    def broken(position):
        raise KeyError(BODY)

    monkeypatch.setattr(supply, "supply_report", broken)
    with caplog.at_level(logging.ERROR, "pog"):
        reply = create_app().test_client().post("/v1/supply", data=BODY)
    assert (reply.status_code, reply.json["code"]) == (500, "referee-fault")
    assert "KeyError" in caplog.text
    assert "sedan" not in caplog.text + reply.text


def test_cors_is_off_by_default():
    reply = strict_app().test_client().get("/healthz", headers={"Origin": "https://tool.example"})
    assert "Access-Control-Allow-Origin" not in reply.headers


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [("https://tool.example", True), ("https://tool.example.org", False), ("https://toolxexample", False)],
)
def test_cors_is_for_the_named_origins(origin, allowed):
    client = create_app(cors_origins=["https://tool.example/"]).test_client()
    asks = {"Origin": origin, "Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    for reply in (client.options("/v1/supply", headers=asks), client.post("/v1/supply", headers={"Origin": origin})):
        assert reply.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)
