"""How the page's files are served. These need no browser."""

import re

import pytest

from service.app import create_app


@pytest.fixture(scope="module")
def client():
    return create_app().test_client()


def test_the_page_may_load_nothing_but_its_own_files(client):
    reply = client.get("/")
    policy = dict(rule.split(" ", 1) for rule in reply.headers["Content-Security-Policy"].split("; "))
    assert policy.pop("require-trusted-types-for") == "'script'"
    assert policy["default-src"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}
    types = {client.get(f"/{path}").mimetype for path in re.findall(r'(?:src|href)="([^"]+)"', reply.text)}
    assert types == {"text/css", "text/javascript", "image/svg+xml"}


def test_an_unchanged_file_is_not_sent_again(client):
    tag = client.get("/page/main.js").headers["ETag"]
    assert client.get("/page/main.js", headers={"If-None-Match": tag}).status_code == 304


@pytest.mark.parametrize("name", ["__init__.py", "..%2Fapp.py", "missing.js"])
def test_nothing_else_in_the_folder_is_served(client, name):
    assert client.get(f"/page/{name}").status_code == 404
