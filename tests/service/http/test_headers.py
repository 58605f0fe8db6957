"""Compression, ETags, the release and the request id."""

import gzip
import http.client
import json
from importlib.metadata import version
from urllib.parse import urlsplit

import pytest
import requests

from service.app import create_app
from service.routes import supply
from tests.support.calling import POSITION, description, get, serving, strict_app

GZIP = {"Accept-Encoding": "gzip"}
RELEASE = version("pog-referee")


@pytest.fixture
def client():
    return strict_app().test_client()


@pytest.mark.parametrize(
    ("path", "body"),
    [("/v1/supply", POSITION), ("/v1/map", None), ("/page/main.js", None), ("/docs/swagger-ui.css", None)],
)
def test_a_reply_is_compressed_only_for_a_caller_who_accepts_that(client, path, body):
    plain, packed = (client.open(path, method="POST" if body else "GET", json=body, headers=one) for one in ({}, GZIP))
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert gzip.decompress(packed.data) == plain.data
    assert len(packed.data) < len(plain.data) / 2
    assert "Accept-Encoding" in plain.vary and "Accept-Encoding" in packed.vary


@pytest.mark.parametrize(("accepted", "used"), [("gzip;q=0", None), ("gzip, br", "br"), ("br;q=0.5, gzip", "gzip")])
def test_the_callers_preference_is_followed(client, accepted, used):
    assert client.get("/v1/map", headers={"Accept-Encoding": accepted}).content_encoding == used


def test_a_small_reply_and_a_part_of_a_file_are_left_as_they_are(client):
    assert client.post("/v1/supply?fields=out_of_supply", json=POSITION, headers=GZIP).content_encoding is None
    part = client.get("/docs/swagger-ui.css", headers=GZIP | {"Range": "bytes=0-9999"})
    assert (part.status_code, part.content_encoding, len(part.data)) == (206, None, 10_000)


@pytest.mark.parametrize(("path", "key"), [("/v1/play", "gestures"), ("/v1/apply", "orders")])
def test_a_refused_guess_is_not_compressed_together_with_the_secret(client, path, key):
    start = get("/v1/scenarios/historical?seed=1")
    guessed, plain = (
        client.post(path, json={"position": start, key: orders}, headers=GZIP)
        for orders in ([{"do": "play", "card": "AP3", "as": "ops"}], [])
    )
    assert guessed.json["violations"] and len(guessed.data) > 1400
    assert (guessed.content_encoding, plain.content_encoding) == (None, "gzip")


@pytest.mark.parametrize("headers", [{}, GZIP], ids=["plain", "gzip"])
@pytest.mark.parametrize("path", ["/v1/map", "/v1/scenarios/campaign", "/page/main.js", "/docs/swagger-ui.css"])
def test_a_fact_that_the_caller_has_is_not_sent_again(client, path, headers):
    tag = client.get(path, headers=headers).headers["ETag"]
    again = client.get(path, headers=headers | {"If-None-Match": tag})
    assert (again.status_code, again.data, again.headers["ETag"]) == (304, b"", tag)
    assert client.get(path, headers=headers | {"If-None-Match": '"older"'}).status_code == 200


def test_another_choice_of_fields_has_another_tag(client):
    tag = client.get("/v1/map?fields=turns").headers["ETag"]
    assert client.get("/v1/map?fields=cards", headers={"If-None-Match": tag}).status_code == 200


def test_every_reply_has_the_release_and_an_id_of_its_own(client):
    replies = [client.get(path) for path in ("/healthz", "/", "/docs/", "/nowhere", "/v1/supply")]
    replies.append(client.post("/v1/supply", data="{"))
    assert [reply.status_code for reply in replies] == [200, 200, 200, 404, 405, 422]
    assert {reply.headers["Pog-Release"] for reply in replies} == {RELEASE} == {description()["info"]["version"]}
    assert len({reply.headers["X-Request-Id"] for reply in replies}) == len(replies)


@pytest.mark.parametrize(("offered", "kept"), [("from-nginx.1", True), ("a b", False), ("x" * 65, False)])
def test_a_callers_id_is_kept_if_it_is_plain(client, offered, kept):
    assert (client.get("/healthz", headers={"X-Request-Id": offered}).headers["X-Request-Id"] == offered) is kept


def test_a_fault_is_logged_under_the_id_of_its_reply(monkeypatch, caplog):
    monkeypatch.setattr(supply, "supply_report", None)
    reply = create_app().test_client().post("/v1/supply", json=POSITION)
    assert reply.status_code == 500
    assert reply.headers["X-Request-Id"] in caplog.text


def test_a_page_that_may_call_can_read_these_headers():
    reply = create_app(cors_origins=["*"]).test_client().get("/v1/map", headers={"Origin": "https://tool.example"})
    assert {"ETag", "Pog-Release", "X-Request-Id"} <= set(reply.access_control_expose_headers)


@pytest.mark.slow
def test_the_log_has_the_id_even_of_what_the_server_refuses_by_itself():
    with serving("--max-upload", "1") as (server, url):
        identity = requests.get(f"{url}/healthz", timeout=60).headers["X-Request-Id"]
        assert server.stderr.readline().endswith(f" ms {identity}\n")
        connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
        connection.request("POST", "/v1/import?seed=secret", headers={"Content-Length": 2 << 20})
        reply, line = connection.getresponse(), server.stderr.readline()
        assert (json.load(reply)["code"], reply.getheader("Pog-Release")) == ("too-large", RELEASE)
        connection.close()
    assert " 127.0.0.1 POST /v1/import 413 " in line
    assert line.endswith(f" ms {reply.getheader('X-Request-Id')}\n")
