"""A service on a player's computer answers programs and its own page, and no other site."""

import json

import pytest

from service.app import create_app
from service.http.local import keep_local
from tests.support.calling import POSITION

HERE = "http://127.0.0.1:8000"


def post(app, headers, base_url=HERE):
    return app.test_client().post("/v1/supply", data=json.dumps(POSITION), headers=headers, base_url=base_url)


@pytest.fixture(scope="module")
def local():
    app = create_app()
    keep_local(app, ["https://Tool.example/"])
    return app


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": HERE, "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Origin": "https://tool.example", "Sec-Fetch-Site": "cross-site"}, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ({"Origin": "https://site.example"}, 403),
        ({"Origin": "https://site.example", "Sec-Fetch-Dest": "document"}, 403),
        ({"Origin": "http://127.0.0.1:8001"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"}, 403),
    ],
)
def test_who_is_answered(local, headers, status):
    assert post(local, headers).status_code == status


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost", 200), ("[::1]:8000", 200), ("site.example:8000", 400), ("localhost.site.example", 400)],
)
def test_a_host_name_that_points_here_is_not_enough(local, host, status):
    assert post(local, {"Origin": f"http://{host}"}, f"http://{host}").status_code == status


def test_a_plain_service_answers_any_site_but_lets_none_read_it():
    reply = post(create_app(), {"Origin": "https://site.example"})
    assert reply.status_code == 200
    assert "Access-Control-Allow-Origin" not in reply.headers
