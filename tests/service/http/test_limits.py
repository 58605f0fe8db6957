"""Past each limit comes a 413 or a 422, from a real server under a cap on its memory and its processor time."""

import io
import json
import struct
import sys
import zipfile
import zlib

import pytest
import requests

from benchmarks.costly import COSTLY, repeated
from engine.facts.spaces import SPACES
from importers.json.limits import MAX_BOOKMARK, MAX_GESTURES, MAX_ORDERS
from importers.json.packing import packed
from service.app import create_app
from service.http.limits import MAX_FILES
from service.routes.shared import examples
from tests.support.calling import POSITION, RECORD, call, sample, serving
from tests.support.vassal.writer import xz_bomb, zipped

ENTITIES = (
    '<!DOCTYPE data [<!ENTITY e0 "ha">'
    + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    + "]><data><name>&e10;</name></data>"
)


def cap():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (600 << 20, 600 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


@pytest.fixture(scope="module")
def url():
    with serving("--quiet", "--max-upload", "16", preexec_fn=cap if sys.platform == "linux" else None) as (_, address):
        yield address


def bomb(honest):
    """A zip of a few megabytes that unpacks to two gigabytes. A full flush makes each block stand alone."""

    packer, megabytes = zlib.compressobj(9, wbits=-15), 2048
    block = packer.compress(b"x" * 1023 * 1024 + b"x\x1b" * 512) + packer.flush(zlib.Z_FULL_FLUSH)
    packed = block * megabytes + packer.flush()
    size = megabytes << 20 if honest else 1000
    header = struct.pack("<4s5H3I2H", b"PK\x03\x04", 20, 0, zipfile.ZIP_DEFLATED, 0, 0, 0, len(packed), size, 9, 0)
    return header + b"savedGame" + packed


def with_entities():
    with zipfile.ZipFile(io.BytesIO(sample("sample.vsav"))) as save:
        return zipped({"savedGame": save.read("savedGame"), "moduledata": ENTITIES})


def request(**fields):
    return json.dumps({"position": POSITION, **fields}).encode()


CASES = {
    "a zip that says it is gigabytes": (lambda: bomb(honest=True), 413, "limit"),
    "a zip that hides it": (lambda: bomb(honest=False), 413, "limit"),
    "XZ that unpacks to gigabytes": (lambda: zipped({"savedGame": xz_bomb(4_000)}), 413, "unpacked"),
    "endless chat": (lambda: COSTLY["a log of 310 MB of chat"]().body, 413, "bytes of chat"),
    "many actions": (lambda: COSTLY["a log of 700 empty actions"]().body, 413, "600 actions"),
    "XML with entities": (with_entities, 422, "moduledata"),
    "long JSON": (lambda: b" " * (9 << 20), 413, "at most 8 MB"),
    "deep JSON": (lambda: b'{"position":' * 100_000, 422, "nested"),
    "JSON only deeper than its schema": (lambda: b'{"position":' * 200 + b"1" + b"}" * 200, 422, "not a field"),
    "wide JSON": (lambda: b"[" + b"{}," * 2_000_000 + b"0]", 413, "objects and lists"),
    "a huge number": (lambda: b'{"seed": ' + b"9" * 1_000_000 + b"}", 422, "digits"),
    "a huge exponent": (lambda: request(seed=0).replace(b'"seed": 0', b'"seed": 1e999999'), 422, "seed"),
    "a long name": (lambda: request(scenario="a" * 4_000_000), 422, "not a scenario"),
    "many keys": (lambda: json.dumps({f"k{n}": 0 for n in range(400_000)}).encode(), 422, "not a field"),
    "many orders": (lambda: request(orders=[{"do": "end"}] * (MAX_ORDERS + 1)), 413, "25,000 orders"),
    "many units": (lambda: request(position=POSITION | {"units": {s: ["GEc"] * 3 for s in SPACES}}), 422, "400 units"),
    "many form fields": (lambda: b"position=1" + b"&a=1" * 1_000_000, 413, "fields"),
    "many parts": (lambda: b'--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n\r\n' * 10_000, 413, "parts"),
    "endless part headers": (lambda: b"--x\r\n" + b"a" * 4_000_000, 413, "headers"),
}


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit(case, url):
    make, status, cause = CASES[case]
    reply = requests.post(f"{url}/v1/validate", data=make(), timeout=60)
    assert (reply.status_code, reply.headers["Content-Type"]) == (status, "application/problem+json"), reply.text
    assert cause in reply.json()["detail"]
    assert len(reply.content) < 1000


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"position": POSITION, "gestures": [{"do": "done"}] * (MAX_GESTURES + 1)}, 413, f"{MAX_GESTURES:,} gestures"),
        ({"bookmark": "bookmark3." + packed(["a" * MAX_BOOKMARK])}, 422, "bookmark cannot be used"),
    ],
    ids=["many gestures", "a large bookmark"],
)
def test_past_a_limit_of_following(body, status, cause, url):
    reply = requests.post(f"{url}/v1/follow", json=body, timeout=60)
    assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text


def test_an_attack_by_seven_stacks_of_24_is_refused_and_not_worked_out(url):
    route, body = COSTLY["odds: stacks of 24 armies attack"]()
    reply = requests.post(url + route, data=body, timeout=60).json()
    assert (reply["legal"], reply["outcomes"]) == (False, [])


def test_a_log_twice_as_long_as_a_whole_game_is_read(url):
    """8,000 steps of 40 kB were past the limit on a file's unpacked text."""
    route, body = repeated("NOTES" + "x" * 41_000, megabytes=340)
    reply = requests.post(url + route, data=body, timeout=120)
    assert reply.status_code == 200, reply.text


def test_too_many_files(url):
    reply = requests.post(f"{url}/v1/validate", files=[("file", b"PK")] * (MAX_FILES + 1), timeout=60)
    assert reply.status_code == 413


def test_too_large_an_upload_is_refused_before_it_is_sent(url):
    prepared = requests.Request("POST", f"{url}/v1/import").prepare()
    prepared.headers["Content-Length"] = str(1 << 40)
    with requests.Session() as session:
        reply = session.send(prepared, timeout=60)
    assert (reply.status_code, reply.json()["detail"]) == (413, "A request may be at most 16 MB.")


ATTACK = {"position": examples.POSITION, "order": examples.ATTACK}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/v1/apply", json.dumps(RECORD).encode()),
        ("/v1/validate", sample("sample.vlog")),
        ("/v1/odds", json.dumps(ATTACK).encode()),
        ("/v1/threats", request()),
        ("/v1/spaces/sedan/attackers", json.dumps(examples.POSITION).encode()),
    ],
    ids=["apply", "audit", "odds", "threats", "attackers"],
)
def test_work_past_the_time_limit_is_stopped_and_the_thread_goes_on(path, body):
    reply = create_app(max_seconds=0).test_client().post(path, data=body)
    assert (reply.status_code, reply.json["code"]) == (413, "too-large")
    assert "more than the limit of 0 seconds" in reply.json["detail"]
    call(path, body)
