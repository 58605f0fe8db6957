"""Calling the service from tests. Every reply is held to its schema in `openapi.yaml`."""

import io
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from service.app import create_app, every_api
from service.cli.commands.demo import SAMPLES
from service.http.openapi import describe

ROOT = Path(__file__).resolve().parents[2]
POSITION = json.loads((SAMPLES / "position.json").read_bytes())
RECORD = json.loads((SAMPLES / "record.json").read_bytes())
POG = [sys.executable, "-m", "service"]


@cache
def description():
    return describe(every_api())


@cache
def strict_app():
    """A fault in the referee is raised, and not turned into a reply."""
    app = create_app()
    app.testing = True
    return app


@cache
def _validator(template, method, ok):
    import jsonschema_rs

    schema = {"$ref": "#/components/schemas/Problem"}
    if ok:
        schema = description()["paths"][template][method]["responses"]["200"]["content"]["application/json"]["schema"]
    return jsonschema_rs.Draft202012Validator(schema | {"components": description()["components"]})


def call(path, body=None, *, status=200, method="post", **request):
    """`body` is a JSON value, or bytes to send as they are. `status` may be a tuple of those that would do."""
    if body is not None:
        request["data"] = body if isinstance(body, bytes) else json.dumps(body)
    reply = getattr(strict_app().test_client(), method)(path, **request)
    assert reply.status_code in (status if isinstance(status, tuple) else [status]), reply.text
    status = reply.status_code
    assert reply.content_type == ("application/json" if status == 200 else "application/problem+json")
    templates = (t for t in description()["paths"] if re.fullmatch(re.sub(r"{\w+}", "[^/]+", t), path.split("?")[0]))
    if sys.platform != "win32":  # the validator needs a library of Windows that Wine 8 lacks
        _validator(next(templates, None), method, status == 200).validate(reply.json)
    if "valid" in reply.json:
        assert reply.json["valid"] is (reply.json["verdict"] == "legal")
    return reply.json


def get(path, **request):
    return call(path, method="get", **request)


def upload(path, *, status=200, **fields):
    """A multipart form, in which bytes are files."""

    def part(value):
        return (io.BytesIO(value), "upload.txt") if isinstance(value, bytes) else value

    form = {key: list(map(part, value)) if isinstance(value, list) else part(value) for key, value in fields.items()}
    return call(path, status=status, data=form, content_type="multipart/form-data")


def sample(name):
    return (SAMPLES / name).read_bytes()


@contextmanager
def serving(*options, **popen):
    """A real `pog serve` on a free port. Gives the process, whose log is on `stderr`, and its address."""
    command = [*POG, "serve", "--port", "0", *options]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, **popen) as server:
        try:
            yield server, re.search(r"http://\S+", server.stderr.readline())[0]
        finally:
            server.terminate()
