"""The hosting trial, on loopback: `python -m benchmarks.hosting`. It needs nginx, wrk and the `gunicorn` extra.

It starts real replicas behind `docs/nginx.conf`, and exits with 1 if a request is lost or answered differently.
"""

import argparse
import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from benchmarks.material import ROOT, probes, records, shared
from tests.support.proxy import nginx_command

HOST = "127.0.0.1"
CLIENTS = 64
SLOW_UPLOADS = 8
UPLOAD_PIECES = 50

_WRK = """
local requests, at = {}, 0
function init(args)
  for body in io.lines(args[1]) do requests[#requests + 1] = wrk.format("POST", "/v1/supply", nil, body) end
end
function request() at = at % #requests + 1; return requests[at] end
function done(summary, latency)
  local e = summary.errors
  io.write(string.format("\\n[%d, %f, %f, %f, %d]\\n", summary.requests, summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1e3, latency:percentile(99) / 1e3, e.connect + e.read + e.write + e.status + e.timeout))
end
"""


class Load(NamedTuple):
    requests: int
    per_second: float
    median_ms: float
    p99_ms: float
    lost: int


def post(port: int, route: str, body: bytes) -> tuple[int, bytes]:
    connection = http.client.HTTPConnection(HOST, port, timeout=120)
    try:
        connection.request("POST", route, body)
        reply = connection.getresponse()
        return reply.status, reply.read()
    finally:
        connection.close()


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


@contextmanager
def started(command: list[str], port: int, log: Path) -> Iterator[subprocess.Popen[bytes]]:
    """A server in a process group of its own, which is ended with the block."""
    if listening(port):
        sys.exit(f"Port {port} is in use: choose three free ones with --port.")
    with log.open("wb") as output:
        process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output, start_new_session=True)
    try:
        deadline = time.monotonic() + 30
        while not listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{command[0]} did not start:\n{log.read_text()}")
            time.sleep(0.05)
        yield process
    finally:
        process.terminate()
        try:
            process.wait(40)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)


class Trial:
    def __init__(self, folder: Path, port: int, seconds: int) -> None:
        self.folder, self.port, self.seconds = folder, port, seconds
        self.probes = probes()
        self.bodies = [json.dumps({"position": probe["position"]}).encode() for probe in self.probes]
        self.save = min(shared("vassal", "saves").glob("*.vsav")).read_bytes()
        (folder / "bodies").write_bytes(b"\n".join(self.bodies))
        (folder / "wrk.lua").write_text(_WRK)

    @contextmanager
    def hosted(self, replicas: int, workers: int | None, limits: bool = False) -> Iterator[list[int]]:
        """Gives the replicas' process ids. All the load comes from one address, so its limits are lifted."""
        changes = {f":800{n} ": f":{self.port + n} {'' if n <= replicas else 'down '}" for n in (1, 2)}
        if not limits:
            changes |= {"rate=30r/s": "rate=100000r/s", "burst=60": "burst=10000", "connections 20": "connections 999"}
        serve = [sys.executable, "-m", "service", "serve", *(["--workers", str(workers)] if workers else [])]
        with ExitStack() as stack:
            ports = range(self.port + 1, self.port + 1 + replicas)
            servers = [started([*serve, "--port", str(port)], port, self.folder / f"{port}.log") for port in ports]
            ids = [stack.enter_context(server).pid for server in servers]
            nginx = nginx_command(self.folder, self.port, changes)
            stack.enter_context(started(nginx, self.port, self.folder / "nginx.log"))
            for body in self.bodies[:20]:
                post(self.port, "/v1/supply", body)
            yield ids

    def wrk(self) -> Load:
        command = ["wrk", "-t1", f"-c{CLIENTS}", f"-d{self.seconds}s", "--timeout", "30s", "-s", "wrk.lua"]
        command += [f"http://{HOST}:{self.port}", "--", "bodies"]
        output = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=True).stdout
        return Load(*json.loads(output.strip().splitlines()[-1]))

    def slow_upload(self, number: int) -> int:
        """Trickles a real save in, so that the uploads end one after another in the second half of the run."""
        size, pause = len(self.save), self.seconds * (0.5 + 0.4 * number / SLOW_UPLOADS) / UPLOAD_PIECES
        connection = http.client.HTTPConnection(HOST, self.port, timeout=120)
        connection.request("POST", "/v1/supply", headers={"Content-Length": str(size)})
        for piece in range(UPLOAD_PIECES):
            connection.send(self.save[size * piece // UPLOAD_PIECES : size * (piece + 1) // UPLOAD_PIECES])
            time.sleep(pause)
        status = connection.getresponse().status
        connection.close()
        return status

    def throughput(self, replicas: int, workers: int | None) -> bool:
        name = f"{replicas} x {f'gunicorn, --workers {workers}' if workers else 'waitress'}"
        with self.hosted(replicas, workers), ThreadPoolExecutor(SLOW_UPLOADS) as pool:
            alone = _shown(name, self.wrk())
            uploads = pool.map(self.slow_upload, range(SLOW_UPLOADS))
            mixed = self.wrk()
            mixed = mixed._replace(lost=mixed.lost + sum(status != 200 for status in uploads))
        return _shown(f"  with {SLOW_UPLOADS} slow uploads", mixed) and alone

    def losing_a_replica(self, how: signal.Signals) -> bool:
        with self.hosted(2, 1) as (victim, _):
            send = os.killpg if how is signal.SIGKILL else os.kill
            timer = threading.Timer(self.seconds / 2, send, (victim, how))
            timer.start()
            load = self.wrk()
            timer.join()
            gone = not listening(self.port + 1)
        return _shown(f"2 replicas, {how.name} to one half way", load) and gone

    def same_answers(self) -> bool:
        asked = [("/v1/import", self.save)] * 4
        asked += [("/v1/apply", json.dumps(record).encode()) for record in records()[:6]]
        for probe, body in list(zip(self.probes, self.bodies, strict=True))[::3]:
            asked += [(route, body) for route in ("/v1/supply", "/v1/validate", "/v1/legal")]
            asked += [(f"/v1/spaces/{space}/legal", body) for space in probe["spaces"]]
        with self.hosted(2, 2), ThreadPoolExecutor(CLIENTS) as pool:
            serial = [post(self.port, *request) for request in asked]
            together = list(pool.map(lambda request: post(self.port, *request), asked))
        same = sum(one == other and one[0] == 200 for one, other in zip(serial, together, strict=True))
        print(f"{CLIENTS} clients at once against one at a time: {same} of {len(asked)} replies are the same bytes")
        return same == len(asked)

    def limits(self) -> bool:
        with self.hosted(2, 1, limits=True), ThreadPoolExecutor(8) as pool:
            connection = http.client.HTTPConnection(HOST, self.port, timeout=10)
            connection.request("POST", "/v1/import", headers={"Content-Length": str(65 << 20)})
            large = json.load(connection.getresponse())["status"]
            connection.close()
            burst = Counter(pool.map(lambda body: post(self.port, "/v1/supply", body)[0], self.bodies[:300]))
        print(f"The documented limits: a body of 65 MB gets {large}; a burst of 300 gets {dict(burst)}")
        return large == 413 and burst.keys() == {200, 429}


def _shown(name: str, load: Load) -> bool:
    latency = f"median {load.median_ms:4.0f} ms  p99 {load.p99_ms:4.0f} ms"
    print(f"{name:40}{load.per_second:6.0f} a second  {latency}  lost {load.lost} of {load.requests}", flush=True)
    return load.lost == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=15, help="of each run of wrk")
    parser.add_argument("--port", type=int, default=8180, help="the first of three free ports")
    args = parser.parse_args()
    if missing := [
        tool for tool in ("nginx", "wrk") if not shutil.which(tool) and not shutil.which(tool, path="/usr/sbin")
    ]:
        sys.exit(f"Install {' and '.join(missing)}, and put them on the PATH.")
    with suppress(OSError):
        print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.2f} before the trial")
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Path(folder), args.port, args.seconds)
        results = [trial.throughput(*layout) for layout in ((1, None), (1, 1), (1, 2), (2, 1))]
        results += [trial.losing_a_replica(how) for how in (signal.SIGKILL, signal.SIGTERM)]
        results += [trial.same_answers(), trial.limits()]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
