"""Requests to `play`, its `game` strings and typed orders that are nearly right.

An input is `{"body": ...}` for `play`, with its `game` opened so that changes reach into it, or `{"text": ...}`.
"""

import json
import re

from tests.fuzzing import following
from tests.support.bookmarks import closed, opened
from tests.support.calling import ROOT, call, get, sample

PLAY = "/v1/play"
MOVES = sample("moves.txt").decode()

_WORD = re.compile(r"\w+|\W")
_MANUAL = (ROOT / "docs" / "typed-orders.md").read_text(encoding="utf-8")
_PHRASES = re.findall(r"`([^`\n]+)`", _MANUAL)
_WORDS = [*_WORD.findall(" ".join(_PHRASES)), *"07x?();\n\ufffd\x1b\u00b2\u0663\u0130"]


def play_seeds(rng, steps=60):
    """Yields each moment of some play by random options, from the opening combat on, with gestures of every kind."""
    for seed in (1, None):
        start = {"position": get(f"/v1/scenarios/historical?seed={seed or ''}"), "seed": seed}
        opening = ["Mandates 4 6"] * (not seed) + ["CP1 event", "Attack Sedan with 1,2,3"]
        yield {"body": start | {"gestures": [{"do": "say", "text": opening[0]}]}}
        reply = call(PLAY, start)
        for text in opening:
            reply = call(PLAY, {"game": reply["game"], "gestures": [{"do": "say", "text": text}]})
        for _ in range(steps // 2):
            if not reply["next"]:
                break
            option = rng.choice(reply["next"]["options"])
            choice = {"do": "choose", "option": option["id"]}
            units, spaces = option["units"] or ["GE1"], [*option["spaces"], "liege", "sedan"]
            others = [
                {"do": "drag", "units": units, "from": spaces[0], "to": spaces[1]},
                {"do": "flip", "unit": units[0], "space": spaces[0]},
                {"do": "mark", "marker": "attack", "space": spaces[0]},
                {"do": "card", "card": "CP10", "as": "ops"},
                {"do": "die", "roll": 3},
                {"do": "say", "text": rng.choice(_PHRASES)},
                *({"do": verb} for verb in ("pass", "undo", "done")),
            ]
            place = {"game": opened(reply["game"]), "by": reply["next"]["side"]}
            yield {"body": place | {"gestures": [choice]}}
            yield {"body": place | {"gestures": [rng.choice(others), choice][: rng.randint(1, 2)]}}
            reply = call(PLAY, {"game": reply["game"], "gestures": [choice]})


def text_seeds():
    lines = MOVES.splitlines()
    return [{"text": "\n".join(lines[:count])} for count in range(3, len(lines) + 1)]


def mutated(asked, rng, others=()):
    if "text" not in asked:
        return following.mutated(asked, rng, others)
    words = _WORD.findall(asked["text"])
    for _ in range(rng.choice([1, 1, 2, 4])):
        at = max(rng.randrange(len(words) + 1) for _ in range(3))  # late, so that the lines before it still set a scene
        new = rng.choice([[], [rng.choice(_WORDS)], [" ", rng.choice(_WORDS)], ["\n", rng.choice(_PHRASES), "\n"]])
        words[at : at + rng.choice([0, 1, 1, 3])] = new * rng.choice([1, 1, 1, 2, 30])
    return {"text": "".join(words)}


def ask(data):
    """Whatever is sent gets a reply that fits its schema, or a refusal, and a `game` that is given can be sent back."""
    try:
        asked = json.loads(data)
        text, body = asked.get("text"), closed(asked.get("body"))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return False
    if isinstance(text, str):
        return _ask_text(text)
    reply = call(PLAY, json.dumps(body).encode(), status=(200, 413, 422))
    if "game" in reply:
        assert reply["accepted"] != bool(reply["violations"])
        call(PLAY, {"game": reply["game"]})
        call("/v1/supply", {"game": reply["game"]})
    return bool(reply.get("accepted"))


def _ask_text(text):
    """The text is judged as a file, and said at a table. A legal file's orders replay to its position."""
    reply = call("/v1/validate", text.encode(errors="replace"), status=(200, 413, 422))
    said = [{"do": "say", "text": text.partition("\n")[2]}]
    call(PLAY, {"position": {"scenario": "historical"}, "gestures": said}, status=(200, 413, 422))
    if reply.get("valid"):
        assert (
            call("/v1/apply", {"position": reply["start"], "orders": reply["orders"]})["position"] == reply["position"]
        )
    return bool(reply.get("valid"))
