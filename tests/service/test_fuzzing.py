"""A short seeded run of the mutators that `python -m tests.fuzzing` uses."""

import random

import pytest

from service.cli.commands.demo import SAMPLES
from tests.fuzzing import documents, following, playing, saves


def test_a_changed_request_is_refused_or_answered():
    rng, requests = random.Random(1), documents.seeds()
    changed = (documents.encode(documents.mutated(rng.choice(requests), rng, requests)) for _ in range(400))
    assert set(map(documents.ask_everything, changed)) == {True, False}


@pytest.mark.parametrize("name", ["sample.vsav", "sample.vlog"])
def test_a_damaged_file_is_refused_or_judged(name):
    rng, (whole, text, xz, _) = random.Random(1), saves.seeds(SAMPLES / name)
    damaged = [*(saves.mutated(text, rng) for _ in range(30)), *(whole[:size] for size in range(0, len(whole), 2001))]
    damaged += [xz[:at] + rng.randbytes(1) + xz[at + 1 :] for at in rng.sample(range(len(xz)), 10)]
    assert saves.judge(xz) and set(map(saves.judge, damaged)) == {True, False}
    assert {"XZ", "XZ, cut short", "hex", "plain"} <= saves.FORMS_SENT.keys()


@pytest.mark.parametrize(
    ("seeds", "count"), [(following.gesture_seeds, 200), (following.extension_seeds, 40), (following.game_seeds, 100)]
)
def test_a_changed_gesture_bookmark_or_table_is_refused_or_answered(seeds, count):
    rng, requests = random.Random(1), list(seeds())
    assert all(following.ask(documents.encode(request)) for request in requests[:4])
    changed = (documents.encode(following.mutated(rng.choice(requests), rng, requests)) for _ in range(count))
    assert set(map(following.ask, changed)) == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize(("target", "count"), [("play", 250), ("text", 80)])
def test_a_changed_game_gesture_or_typed_order_is_refused_or_answered(target, count):
    rng = random.Random(1)
    requests = list(playing.play_seeds(rng)) if target == "play" else playing.text_seeds()
    assert all(playing.ask(documents.encode(request)) for request in requests[:2])
    changed = (documents.encode(playing.mutated(rng.choice(requests), rng, requests)) for _ in range(count))
    assert set(map(playing.ask, changed)) == {True, False}
