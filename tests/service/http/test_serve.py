"""`pog serve` as a real process, on each of its servers."""

import http.client
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from urllib.parse import urlsplit

import pytest
import requests

from tests.service.calling import POG, POSITION, RECORD, ROOT, call, sample, serving

no_gunicorn = pytest.mark.skipif(not find_spec("gunicorn"), reason="the gunicorn extra is not installed")
on_each_server = pytest.mark.parametrize(
    "options", [pytest.param((), id="waitress"), pytest.param(("--workers", "2"), id="gunicorn", marks=no_gunicorn)]
)


@on_each_server
def test_concurrent_requests_get_the_serial_answers(options):
    asked = [("/v1/apply", json.dumps(RECORD | {"orders": RECORD["orders"][:count]}).encode()) for count in range(13)]
    asked += [(f"/v1/spaces/{space}/legal", json.dumps(POSITION).encode()) for space in POSITION["units"]]
    asked += [("/v1/supply", sample("sample.vsav")), ("/v1/validate", sample("sample.vlog"))]
    with serving("--quiet", *options) as (_, url), ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(lambda one: requests.post(url + one[0], data=one[1], timeout=60).json(), asked * 3))
    assert replies == [call(*one) for one in asked] * 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to handle")
@on_each_server
def test_sigterm_finishes_a_request_in_flight(options):
    body = json.dumps(RECORD).encode()
    with serving(*options) as (server, url):
        connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
        connection.request("POST", "/v1/apply", headers={"Content-Length": len(body), "Expect": "100-continue"})
        assert b" 100 " in connection.sock.recv(100)  # so the server has begun on it
        server.terminate()
        with pytest.raises(subprocess.TimeoutExpired):
            server.wait(1)
        connection.send(body)
        assert json.load(connection.getresponse())["status"] == "legal"
        connection.close()
        assert server.wait(60) == 0


@on_each_server
def test_the_log_has_no_body_no_query_and_no_escapes(options):
    with serving(*options) as (server, url):
        requests.post(f"{url}/v1/supply?seed=secret", json=POSITION, timeout=60)
        requests.get(f"{url}/%1B%5B2J%0Aforged", timeout=60)
        first, second = server.stderr.readline(), server.stderr.readline()
    assert " POST /v1/supply 200 " in first
    assert " GET /%1B%5B2J%0Aforged 404 " in second
    assert "secret" not in first
    assert "sedan" not in first


@on_each_server
def test_a_chunked_body_is_read_and_limited(options):
    with serving("--max-upload", "1", *options) as (_, url):
        small = requests.post(f"{url}/v1/supply", data=iter([json.dumps(POSITION).encode()]), timeout=60)
        large = requests.post(f"{url}/v1/supply", data=iter([b" " * (1 << 20), b"{}"]), timeout=60)
    assert (small.status_code, large.status_code) == (200, 413)


@pytest.mark.parametrize("header", [b"Transfer-Encoding: gzip", b"Content-Length: many"])
def test_malformed_http_is_a_400(header):
    with serving() as (_, url), socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=60) as connection:
        connection.sendall(b"POST /v1/supply HTTP/1.1\r\nHost: localhost\r\n" + header + b"\r\n\r\n")
        reply = http.client.HTTPResponse(connection)
        reply.begin()
        assert (reply.status, json.load(reply)["code"]) == (400, "bad-request")


def test_a_port_in_use_is_said_plainly():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [*POG, "serve", "--port", str(taken.getsockname()[1])]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr.startswith("pog: Cannot listen on 127.0.0.1")
