"""The speed of following a live table: a gesture and the last bookmark to each request."""

import json
from collections.abc import Iterator
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks import server
from benchmarks.material import Json, stretches
from benchmarks.measuring import Row, steadied


class Timed(NamedTuple):
    seconds: float
    bare: float  # for the same body
    bookmark: int  # bytes


def _turn_starts(stretch: Json) -> dict[int, int]:
    return {gesture["turn"]: index for index, gesture in enumerate(stretch["gestures"]) if gesture["do"] == "turn"}


def _played(connection: server.Connection, stretch: Json, start: int = 0, stop: int | None = None) -> Iterator[Timed]:
    """The gestures before `start` go in one request, which is not timed."""
    connection.time("/v1/follow", {"position": stretch["position"], "gestures": stretch["gestures"][:start]})
    bookmark = json.loads(connection.reply)["bookmark"]
    for gesture in stretch["gestures"][start:stop]:
        body = {"bookmark": bookmark, "gestures": [gesture]}
        seconds = connection.time("/v1/follow", body, b'"valid":true')
        bookmark = json.loads(connection.reply)["bookmark"]
        yield Timed(seconds, connection.time("/bare", body), len(json.dumps(bookmark)))


def gestures() -> Iterator[Row]:
    whole_games = [one for one in stretches() if {2, 3, 20} <= _turn_starts(one).keys()]
    with server.running() as connection:
        timed = [one for game in whole_games for one in _played(connection, game)]
    bares = [one.bare for one in timed]
    times, bare = steadied([one.seconds for one in timed], bares), median(bares)
    yield Row(f"a gesture, the median of {len(times):,} / the bare route", median(times), bare, "µs", 5)
    yield Row("a gesture, the 99th percentile / the bare route", quantiles(times, n=100)[-1], bare, "µs", 30)
    yield Row("the largest bookmark / 64 kB", max(one.bookmark for one in timed), 64e3, "kB", 1)

    pairs: list[tuple[Timed, Timed]] = []
    with server.running() as connection:  # a new one, which remembers nothing of these games
        for game in whole_games:
            starts = _turn_starts(game)
            turns = _played(connection, game, starts[20]), _played(connection, game, starts[2], starts[3])
            pairs += zip(*turns, strict=False)
    late, early = (median(one.seconds for one in turn) for turn in zip(*pairs, strict=True))
    yield Row("a gesture on turn 20 / on turn 2", late, early, "µs", 1)
