"""`pog serve` as a real process, on each of its servers."""

import errno
import http.client
import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import requests
from werkzeug.test import Client

from service.http.tracing import logged
from tests.support.calling import POG, POSITION, RECORD, ROOT, call, sample, serving, strict_app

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


@on_each_server
def test_many_orders_fit_in_the_query(options):
    orders = json.dumps(RECORD["orders"]) + " " * 20_000
    with serving("--quiet", *options) as (_, url):
        reply = requests.post(f"{url}/v1/apply", json=RECORD["position"], params={"orders": orders}, timeout=60)
    assert reply.json()["status"] == "legal"


@no_gunicorn
def test_a_body_that_stops_short_is_not_judged():
    """Waitress never passes such a request on."""
    body = json.dumps(POSITION).encode()
    with serving("--workers", "1") as (_, url):
        connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
        connection.request("POST", "/v1/validate", body, {"Content-Length": len(body) + 100})
        connection.sock.shutdown(socket.SHUT_WR)
        reply = connection.getresponse()
        assert (reply.status, "Content-Length" in json.load(reply)["detail"]) == (400, True)
        connection.close()


@on_each_server
def test_requests_are_answered_after_the_logs_pipe_has_closed(options):
    with serving(*options) as (server, url):
        server.stderr.close()
        assert [requests.post(f"{url}/v1/supply", json=POSITION, timeout=60).status_code for _ in range(3)] == [200] * 3


def test_requests_are_answered_when_the_logs_disk_is_full(monkeypatch):
    def write(line):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(sys, "stderr", SimpleNamespace(write=write))
    assert Client(logged(strict_app())).get("/healthz").status_code == 200


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a limit on the size of files")
@on_each_server
def test_a_large_request_needs_no_room_on_disk(options):
    def no_room():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    body = json.dumps({"position": POSITION, "gestures": [{"do": "die", "roll": 1}]}).encode() + b" " * (3 << 20)
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    with serving("--quiet", *options, preexec_fn=no_room, env=environment) as (_, url):
        assert requests.post(f"{url}/v1/follow", data=body, timeout=60).json()["valid"]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no device that is always full")
def test_a_full_disk_for_the_output_is_named():
    with open("/dev/full", "w") as full:
        command = [*POG, "import", "data/samples/position.json"]
        result = subprocess.run(command, cwd=ROOT, stdout=full, stderr=subprocess.PIPE, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr.startswith("pog: Cannot write the output: No space left on device.")


@on_each_server
def test_a_page_that_may_call_can_read_why_its_upload_is_refused(options):
    headers = {"Origin": "https://tool.example", "Content-Length": 2 << 20}
    with serving("--max-upload", "1", "--cors-origin", headers["Origin"], *options) as (_, url):
        connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
        connection.request("POST", "/v1/import", headers=headers)
        reply = connection.getresponse()
        assert (reply.status, reply.getheader("Access-Control-Allow-Origin")) in ((413, "*"), (413, headers["Origin"]))
        connection.close()
