"""Long requests take turns, quick ones pass them, and work that its caller has left is dropped."""

import http.client
import json
import select
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from itertools import count
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from werkzeug.exceptions import ClientDisconnected, TooManyRequests

from benchmarks.costly import COSTLY
from service.app import create_app
from service.http import app as http_app
from service.http import sharing
from service.http.limits import QUICK_BYTES, RETRY_SECONDS
from service.http.sharing import Share, WorkQueue
from service.routes import supply
from tests.support.calling import POSITION, RECORD, serving

QUICK = json.dumps(POSITION).encode()
LONG = QUICK + b" " * QUICK_BYTES


@contextmanager
def one_place_taken(monkeypatch, **places):
    """A service whose only place is held by a long request, until the block ends."""
    monkeypatch.setattr(http_app, "WorkQueue", partial(WorkQueue, working=1, **places))
    app, begun, release, report = create_app(), threading.Event(), threading.Event(), supply.supply_report

    def held(position):
        begun.set()
        release.wait(60)
        return report(position)

    monkeypatch.setattr(supply, "supply_report", held)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(app.test_client().post, "/v1/supply", data=LONG)
        assert begun.wait(60)
        try:
            yield lambda body: pool.submit(app.test_client().post, "/v1/legal", data=body)
        finally:
            release.set()
        assert first.result().status_code == 200


@pytest.mark.parametrize("places", [{"waiting": 0}, {"patience": 0.01}], ids=["a full line", "too long a wait"])
def test_work_that_cannot_be_taken_on_gets_a_429_and_a_quick_request_its_answer(places, monkeypatch):
    with one_place_taken(monkeypatch, **places) as post:
        refused = post(LONG).result()
        assert (refused.status_code, refused.json["code"]) == (429, "too-many")
        assert refused.headers["Retry-After"] == str(RETRY_SECONDS)
        assert post(QUICK).result().status_code == 200


def test_a_long_request_waits_for_its_turn(monkeypatch):
    with one_place_taken(monkeypatch) as post:
        second = post(LONG)
        with pytest.raises(TimeoutError):
            second.result(0.2)
    assert second.result().status_code == 200


def test_a_small_request_needs_a_place_once_it_has_used_its_processor_time(monkeypatch):
    monkeypatch.setattr(sharing, "QUICK_MILLISECONDS", -1)
    share = Share(WorkQueue(working=0, waiting=0), 60, lambda: False)
    time.sleep(0.06)
    with pytest.raises(TooManyRequests):
        share.check()


@pytest.mark.parametrize(
    ("by_the_clock", "of_the_processor", "status"),
    [(30, 3, 200), (41, 3, 429), (21, 21, 413), (41, 21, 413)],
    ids=["slowed down", "crowded out", "too much work", "too much work on a busy machine"],
)
def test_only_processor_time_makes_a_request_too_large(by_the_clock, of_the_processor, status, monkeypatch):
    def clock(seconds):
        """It reads 0 as the request begins, and `seconds` from then on."""
        readings = count()
        return lambda: seconds if next(readings) else 0

    clocks = SimpleNamespace(monotonic=clock(by_the_clock), thread_time=clock(of_the_processor))
    monkeypatch.setattr(sharing, "time", clocks)
    assert create_app().test_client().post("/v1/apply", json=RECORD).status_code == status


def test_a_caller_who_hangs_up_gives_up_his_wait():
    with pytest.raises(ClientDisconnected):
        WorkQueue(working=0).take(object(), lambda: True)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot wait on a pipe")
@pytest.mark.parametrize("options", [(), ("--workers", "1")], ids=["waitress", "gunicorn"])
def test_work_stops_when_its_caller_hangs_up(options):
    if options and not find_spec("gunicorn"):
        pytest.skip("the gunicorn extra is not installed")
    route, body = COSTLY["a log that unpacks to the limit"]()
    with serving(*options) as (server, url):
        connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
        connection.request("GET", "/healthz")
        assert connection.getresponse().read() and "/healthz" in server.stderr.readline()
        connection.request("POST", route, body)
        time.sleep(1)
        connection.close()
        assert select.select([server.stderr], [], [], 60)[0]
        assert f" POST {route} 400 " in server.stderr.readline()
