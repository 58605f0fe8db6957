"""Damage is never unnoticed, and what is read from a damaged log is only what was played."""

import io
import random
import zipfile

import pytest

from engine.model.errors import InputError
from importers.vassal.module.scene import read_log
from tests.support.reference import SHARED, needs_shared
from tests.support.vassal import samples, writer
from tests.support.vassal.scenes import played

TEXT = played(samples.ORDERS).text()


class Pipe(io.BytesIO):
    def seek(self, *_):
        raise OSError


def streamed(text, form="hex"):
    """As Java writes a zip: each checksum follows its data."""
    pipe = Pipe()
    with zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("savedGame", writer.obfuscated(text, form))
        archive.writestr("moduledata", writer.metadata())
    return pipe.getvalue()


LOGS = {
    "streamed": streamed(TEXT),
    "deflated": writer.game_file(TEXT),
    "stored": writer.game_file(TEXT, "plain", zipfile.ZIP_STORED),
    "xz, streamed": streamed(TEXT, "xz"),
    "xz, stored": writer.game_file(TEXT, "xz", zipfile.ZIP_STORED),
}
WHOLE = read_log(LOGS["streamed"])


def read(data):
    try:
        return read_log(data)
    except InputError:
        return None


def is_beginning_of(recording, whole):
    return recording.start == whole.start and recording.steps == whole.steps[: len(recording.steps)]


@pytest.mark.slow
@pytest.mark.parametrize("padded", [False, True], ids=["cut", "padded with zeros"])
@pytest.mark.parametrize("kind", LOGS)
def test_a_log_cut_anywhere_says_so_and_keeps_only_true_steps(kind, padded):
    data, rng, counts = LOGS[kind], random.Random(1), set()
    for lost in [*rng.sample(range(7, 400), 12), *rng.sample(range(400, 1500), 12), len(data) // 2]:
        if recording := read(data[:-lost] + bytes(lost * padded)):
            assert recording.damage and is_beginning_of(recording, WHOLE), lost
            counts.add(len(recording.steps))
    assert len(counts) > 2


@pytest.mark.slow
@pytest.mark.parametrize("kind", LOGS)
def test_a_changed_bit_is_refused_or_changes_nothing_that_is_read(kind):
    data, rng, refused = LOGS[kind], random.Random(2), 0
    for at in [*rng.sample(range(len(data)), 15), *rng.sample(range(len(data) - 700, len(data)), 25)]:
        changed = bytearray(data)
        changed[at] ^= 1 << rng.randrange(8)
        recording = read(bytes(changed))
        refused += recording is None
        assert recording is None or recording[:3] == WHOLE[:3], at
    assert refused > 15


XZ = writer.obfuscated(TEXT, "xz")


def in_a_sound_zip(packed):
    return writer.zipped({"savedGame": packed, "moduledata": writer.metadata()})


@pytest.mark.parametrize("padded", [False, True], ids=["cut", "padded with zeros"])
def test_an_xz_stream_that_is_cut_inside_a_sound_zip_is_damage(padded):
    counts = set()
    for lost in [1, 2, 12, 13, 24, 32, *random.Random(3).sample(range(33, 900), 15), len(XZ) // 2, len(XZ) - 6]:
        if recording := read(in_a_sound_zip(XZ[:-lost] + bytes(lost * padded))):
            assert recording.damage and is_beginning_of(recording, WHOLE), lost
            counts.add(len(recording.steps))
    assert len(counts) > 2


def test_an_xz_stream_that_is_changed_inside_a_sound_zip_is_refused():
    rng = random.Random(4)
    for at in [*range(6, 32, 2), *rng.sample(range(32, len(XZ) - 40), 15), *range(len(XZ) - 40, len(XZ), 2)]:
        changed = bytearray(XZ)
        changed[at] ^= 1 << rng.randrange(8)
        with pytest.raises(InputError, match="not as VASSAL wrote it"):
            read_log(in_a_sound_zip(changed))


def test_nothing_but_zeros_may_follow_an_xz_stream():
    assert read_log(in_a_sound_zip(XZ + bytes(8))) == WHOLE
    with pytest.raises(InputError, match="not as VASSAL wrote it"):
        read_log(in_a_sound_zip(XZ + XZ))


def test_a_changed_log_is_refused_though_its_directory_is_lost_too():
    data = bytearray(LOGS["streamed"][:-30])
    data[data.index(b"PK\x07\x08") + 4] ^= 1
    with pytest.raises(InputError, match="not as VASSAL wrote it"):
        read_log(bytes(data))


def test_zeros_after_a_whole_log_do_no_harm():
    assert read_log(LOGS["streamed"] + bytes(100_000)) == WHOLE


PIECE = writer.Piece("1", "GE1", ("Map", 1000, 1000), {"Layer": "Units"}, {"CounterLayer": 1})
HALVES = ["L", "LOG\tM/1/Map/10", "LOG\tD/1/", "LOG\tSHOW_RES", "LOG\tMutableProperty\tVP\t11\t1", "LOG\tTURNa\t0|1"]


@pytest.mark.parametrize("half", [*HALVES, "", "LOG\t" + PIECE.add()[:-7], "LOG\tCHATa\\"])
def test_half_a_command_in_a_sound_zip_is_damage(half):
    recording = read_log(writer.game_file(TEXT + writer.ESCAPE + half))
    assert recording.steps == WHOLE.steps and f"step {len(WHOLE.steps) + 1} on" in recording.damage


@pytest.mark.slow
@needs_shared
def test_a_real_log_that_is_cut_stalled_or_changed():
    data = (SHARED / "vassal" / "logs" / "21-too-far.vlog").read_bytes()
    whole = read_log(data)
    assert whole.damage is None
    for damaged in (data[:-5000], data[:-5000] + bytes(5000)):
        recording = read_log(damaged)
        assert is_beginning_of(recording, whole) and f"step {len(recording.steps) + 1} on" in recording.damage
    with pytest.raises(InputError, match="not as VASSAL wrote it"):
        read_log(data[:-3000] + bytes([data[-3000] ^ 4]) + data[-2999:])
