"""`docs/nginx.conf` on a real nginx, in front of a real replica, one that hangs, or none."""

import json
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests

from tests.support.calling import POSITION, RECORD, serving
from tests.support.proxy import NGINX, nginx_command

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")


@pytest.fixture(scope="module")
def replica():
    with serving("--quiet") as (_, url):
        yield urlsplit(url).port


@pytest.fixture
def down():
    """A port that is ours, and refuses every connection."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved


def port_of(listener):
    return listener.getsockname()[1]


@contextmanager
def proxy(first, second, changes=()):
    """Gives its address and its log."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = port_of(free)
    changes = {":8001 ": f":{first} ", ":8002 ": f":{second} ", **dict(changes)}
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(nginx_command(Path(folder), port, changes)) as nginx:
        try:
            while not Path(folder, "nginx.pid").exists():
                assert nginx.poll() is None
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}", Path(folder, "pog.log")
        finally:
            nginx.terminate()


def assert_refused(reply, status):
    assert (reply.status_code, reply.json()["status"]) == (status, status)
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert ("Retry-After" in reply.headers) == (status in (429, 503))


def test_a_replica_that_hangs_is_tried_once_and_then_passed_over(replica):
    with (
        socket.create_server(("127.0.0.1", 0)) as hung,
        proxy(port_of(hung), replica, {"read_timeout 45s": "read_timeout 3s"}) as (url, log),
    ):
        statuses = [requests.post(f"{url}/v1/supply", json=POSITION, timeout=60).status_code for _ in range(8)]
        assert statuses == [200] * 8
        assert log.read_text().count(f":{port_of(hung)}") == 1


def test_with_no_replica_the_refusal_is_a_problem_and_one_that_comes_back_is_used_at_once(down):
    with proxy(port_of(down), port_of(down)) as (url, _):
        assert_refused(requests.get(f"{url}/healthz", timeout=60), 503)
        down.listen()
        down.settimeout(60)
        with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as caller:
            caller.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
            with down.accept()[0] as passed_on:
                assert passed_on.recv(100).startswith(b"GET /healthz")


def test_its_own_refusals_are_problems_that_a_page_can_read(replica):
    with proxy(replica, replica, {"rate=30r/s": "rate=1r/m", "burst=60": "burst=1", "size 64m": "size 1k"}) as (url, _):
        assert_refused(requests.post(f"{url}/v1/import", data=b" " * 2000, timeout=60), 413)
        assert_refused(requests.get(f"{url}/healthz?{'a' * 270_000}", timeout=60), 414)
        assert_refused([requests.get(f"{url}/healthz", timeout=60) for _ in range(4)][-1], 429)


def test_many_orders_fit_in_the_query(replica):
    orders = json.dumps(RECORD["orders"]) + " " * 20_000
    with proxy(replica, replica) as (url, _):
        reply = requests.post(f"{url}/v1/apply", json=RECORD["position"], params={"orders": orders}, timeout=60)
    assert reply.json()["status"] == "legal"


@pytest.mark.parametrize("chunked", [False, True])
def test_no_upload_passes_over_the_proxys_disk(replica, chunked):
    body = json.dumps(POSITION).encode() + b" " * 2_000_000
    with proxy(replica, replica) as (url, log):
        log.with_name("body").rmdir()  # so that to write a temporary file is to fail
        assert requests.post(f"{url}/v1/supply", data=iter([body]) if chunked else body, timeout=60).status_code == 200


def test_two_loads_of_the_page_may_be_in_flight_at_once():
    with (
        socket.create_server(("127.0.0.1", 0), backlog=128) as slow,
        proxy(port_of(slow), port_of(slow)) as (url, _),
        ExitStack() as held,
    ):
        slow.settimeout(20)
        for _ in range(100):
            caller = held.enter_context(socket.create_connection(("127.0.0.1", urlsplit(url).port)))
            caller.sendall(b"GET /page/main.js HTTP/1.0\r\n\r\n")
            assert held.enter_context(slow.accept()[0]).recv(100).startswith(b"GET /page/main.js")
