"""`python -m benchmarks.fairness`: what the costliest requests take, and how a real `pog serve` bears them.

Exits with 1 if a quick request waits too long, or a reply is a 5xx.
"""

import argparse
import http.client
import json
import random
import re
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import urlsplit

from benchmarks.costly import COSTLY, Asked
from service.http.limits import LONG_AT_ONCE, LONG_WAITING
from service.routes.shared import examples
from tests.support.calling import serving

CALLERS = 4
CHECK = Asked("/v1/check", json.dumps({"position": examples.POSITION, "order": examples.MOVE}).encode())


class Reply(NamedTuple):
    status: int
    seconds: float
    retry_after: str | None


def post(url: str, asked: Asked) -> Reply:
    start = time.perf_counter()
    with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=120)) as connection:
        connection.request("POST", *asked)
        reply = connection.getresponse()
        reply.read()
    return Reply(reply.status, time.perf_counter() - start, reply.getheader("Retry-After"))


def memory(process: int) -> str:
    """Linux only."""
    with suppress(OSError):
        sizes = dict(re.findall(r"(Vm\w+):\s+(\d+)", Path(f"/proc/{process}/status").read_text()))
        return f"the server holds {int(sizes['VmRSS']) // 1000} MB, and has held {int(sizes['VmHWM']) // 1000} MB"
    return ""


def one_by_one(url: str, costly: dict[str, Asked]) -> dict[str, Reply]:
    replies = {}
    for name, asked in costly.items():
        reply = replies[name] = post(url, asked)
        print(f"{name:42}{len(asked.body) / 1000:8,.0f} kB  {reply.status}  {reply.seconds:5.2f} s", flush=True)
    return replies


def beside(url: str, costly: list[Asked], callers: int, seconds: float) -> tuple[bool, list[Reply]]:
    """Whether checks were answered in time while that many callers kept sending these; and those callers' replies."""
    stop = threading.Event()

    def keep_asking(caller: int) -> list[Reply]:
        replies = []
        for asked in cycle(random.Random(caller).sample(costly, len(costly))):
            replies.append(post(url, asked))
            if stop.wait(int(replies[-1].retry_after or 0)):
                break
        return replies

    with ThreadPoolExecutor(callers) as pool:
        others, checks, end = pool.map(keep_asking, range(callers)), [], time.monotonic() + seconds
        try:
            while time.monotonic() < end:
                checks.append(post(url, CHECK))
        finally:
            stop.set()
        replies = [reply for some in others for reply in some]
    times = [check.seconds * 1000 for check in checks]
    p99 = quantiles(times, n=100, method="inclusive")[-1]
    statuses = dict(Counter(reply.status for reply in replies))
    figures = f"median {median(times):.0f} ms, p99 {p99:.0f} ms, slowest {max(times):.0f} ms"
    print(f"Beside {callers} costly callers, who got {statuses}: {len(checks)} checks, {figures}", flush=True)
    return p99 <= 1000 and all(check.status == 200 for check in checks), replies


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="for which the four callers go on")
    args = parser.parse_args()
    costly = {name: make() for name, make in COSTLY.items()}
    with serving("--quiet") as (server, url):
        alone = one_by_one(url, costly)
        costliest = [costly[name] for name, reply in alone.items() if reply.seconds > 0.25]
        in_time, replies = beside(url, costliest, CALLERS, args.seconds)
        print(f"Then {memory(server.pid)}")
        slowest = costly[max(alone, key=lambda name: alone[name].seconds)]
        _, crowd = beside(url, [slowest], LONG_AT_ONCE + LONG_WAITING + 8, 10)
        print(f"Then {memory(server.pid)}")
    refusals = [reply for reply in crowd if reply.status == 429]
    print(f"{sum(bool(reply.retry_after) for reply in refusals)} of the {len(refusals)} 429s have a Retry-After")
    sound = all(reply.status < 500 for reply in (*alone.values(), *replies, *crowd))
    return int(not (in_time and sound and refusals and all(reply.retry_after for reply in refusals)))


if __name__ == "__main__":
    sys.exit(main())
