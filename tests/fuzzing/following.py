"""Gestures, bookmarks and the extension's tables that are nearly right, and the requests that go with a whole game.

An input is `{"route": ..., "body": ...}`. JSON that a bookmark holds as text is opened, so that changes reach into it.
"""

import copy
import itertools
import json

from jsonschema_rs import ValidationError

from tests.fuzzing.documents import change, slots
from tests.service.routes import test_follow as table
from tests.support.bookmarks import closed, opened
from tests.support.calling import POSITION, call, sample
from tests.support.extension.frames import looks_of
from tests.support.reference import SHARED, cases

FOLLOW, TABLE, ADVICE = "/v1/follow", "/v1/vassal/table", "/v1/vassal/advice"


def gesture_seeds(recorded_stretches=0):
    """Some gestures after a position, and each run of them after its bookmark."""
    marks = [table.mark("trench", "liege", side="cp"), table.mark("control", "cambrai", side="cp")]
    rarer = [table.OPS, table.TOO_FAR, table.UNDO, *marks, table.board(liege=[]), {"do": "turn", "turn": 4}]
    stretches = [(POSITION, gestures) for gestures in (table.COMBAT, table.FOUR_ACTIONS, rarer)]
    for case in itertools.islice(cases("gestures") if SHARED.is_dir() else (), recorded_stretches):
        stretches.append((case["position"], case["gestures"][:150]))
    for position, gestures in stretches:
        place = {"position": position}
        yield {"route": FOLLOW, "body": place | {"gestures": gestures[:30]}}
        for first in range(0, len(gestures), 3):
            yield {"route": FOLLOW, "body": opened(place) | {"gestures": gestures[first : first + 8]}}
            place = {"bookmark": call(FOLLOW, place | {"gestures": gestures[first : first + 3]})["bookmark"]}


def extension_seeds():
    whole, steps = looks_of(sample("sample.vlog"))
    yield {"route": TABLE, "body": {"table": whole, "steps": steps, "settings": {"advice": True}}}
    bookmark = call(TABLE, {"table": whole, "settings": {"advice": True}})["bookmark"]
    for first in range(0, len(steps), 3):
        place, ids = {"bookmark": opened(bookmark)}, [piece["id"] for piece in steps[first]["pieces"]][:3]
        yield {"route": TABLE, "body": place | {"steps": steps[first : first + 6], "check_now": bool(first % 2)}}
        about = ("selection", "supply", "odds", "page")[first // 3 % 4]
        yield {"route": ADVICE, "body": place | {"about": about, "pieces": ids, "space": "sedan"}}
        bookmark = call(TABLE, {"bookmark": bookmark, "steps": steps[first : first + 3]})["bookmark"]


def game_seeds():
    """Those for putting files in order, and for the note."""
    joins = [call("/v1/join", sample(name))["join"] for name in ("sample.vlog", "sample.vsav")]
    later = [joins[0] | {"start": joins[0]["end"], "end": joins[0]["start"]}]
    yield {"route": "/v1/order", "body": {"joins": joins + later + joins}}
    reply = table.follow([table.OPS, table.TOO_FAR, table.DONE])
    findings = {key: reply[key] for key in ("violations", "warnings", "unjudged")}
    yield {"route": "/v1/note", "body": findings | {"files": ["turn-1.vlog", "turn-2.vlog"], "first_file": 0}}


def mutated(asked, rng, others=()):
    """Each field of the body is as likely to be changed as another, however small it is."""
    asked = copy.deepcopy(asked)
    body = asked["body"]
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        if not body:
            break
        field = rng.choice(list(body))
        places = [(body, field), *slots(body[field])]
        texts = [holder[key] for holder, key in places if isinstance(holder[key], str)]
        holder, key = rng.choice(places)
        if isinstance(holder[key], str) and rng.random() < 0.3:
            holder[key] = rng.choice(texts)
        else:
            change(holder, key, rng, texts, others)
    return asked


def ask(data):
    """A reply that fits its schema, or a refusal. A bookmark that follows from a position must be taken back."""
    try:
        route, body = (asked := json.loads(data))["route"], closed(asked["body"])
    except (ValueError, TypeError, KeyError, RecursionError):
        return False
    if route not in (FOLLOW, TABLE, ADVICE, "/v1/order", "/v1/note"):
        return False
    try:
        reply = call(route, json.dumps(body).encode(), status=(200, 413, 422))
    except ValidationError as error:
        if error.schema_path[-1] != "maxItems":  # a table can pile up more units than a request may hold
            raise
        return True
    if "bookmark" in reply:
        call(route, {"bookmark": reply["bookmark"]}, status=(200, 422) if "bookmark" in str(body) else 200)
    return "detail" not in reply
