"""The examples of `docs/teams.md`, with the client's requests handed straight to the application."""

import doctest
import io
from pathlib import Path

import requests

PAGE = Path(__file__).parents[3] / "docs" / "teams.md"


def test_the_examples_are_true(wire, monkeypatch):
    def send(adapter, request, **options):
        headers = dict(request.headers)
        reply = wire.client.open(request.path_url, method=request.method, data=request.body, headers=headers)
        response = requests.Response()
        response.status_code, response.raw = reply.status_code, io.BytesIO(reply.data)
        response.headers.update(reply.headers)
        return response

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", send)
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted and not failed
