"""The speed of `play`: one gesture and the last `game` to each request."""

import json
import random
from collections.abc import Iterator
from itertools import islice, pairwise
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks import server
from benchmarks.material import Json, records
from benchmarks.measuring import Row, steadied

_GAMES = 3


class Timed(NamedTuple):
    seconds: float
    bare: float  # for the same body
    reply: int  # bytes


class _Table:
    def __init__(self, connection: server.Connection, start: Json) -> None:
        self.connection = connection
        connection.time("/v1/play", start)
        self.reply = json.loads(connection.reply)

    def timed(self, gesture: Json) -> Timed:
        body = {"game": self.reply["game"], "gestures": [gesture]}
        seconds = self.connection.time("/v1/play", body, b'"accepted":true')
        self.reply, size = json.loads(self.connection.reply), len(self.connection.reply)
        return Timed(seconds, self.connection.time("/bare", body), size)


def _gestures(order: Json) -> list[Json]:
    """A move is dragged a space at a time. Any other order is sent whole, so a whole combat counts as one gesture."""
    if order["do"] != "move" or "path" not in order:
        return [order]
    return [{"do": "drag", "units": order["units"], "from": here, "to": to} for here, to in pairwise(order["path"])]


def _recorded(connection: server.Connection) -> Iterator[Timed]:
    for record in islice(records(), _GAMES):
        table = _Table(connection, {"position": record["position"]})
        yield from (table.timed(gesture) for order in record["orders"] for gesture in _gestures(order))


def _chosen(connection: server.Connection) -> Iterator[Timed]:
    chance = random.Random(1)
    connection.http.request("GET", "/v1/scenarios/historical?seed=1")
    table = _Table(connection, {"position": json.load(connection.http.getresponse()), "seed": 1})
    while table.reply["next"]:
        yield table.timed({"do": "choose", "option": chance.choice(table.reply["next"]["options"])["id"]})


def play() -> Iterator[Row]:
    with server.running() as connection:
        for name, timed in (("recorded", list(_recorded(connection))), ("chosen", list(_chosen(connection)))):
            bares = [one.bare for one in timed]
            times, bare = steadied([one.seconds for one in timed], bares), median(bares)
            what = f"play, {len(times):,} {name} gestures"
            yield Row(f"{what}: the median / the bare route", median(times), bare, "µs", 2.5)
            yield Row(f"{what}: the 99th percentile / the bare route", quantiles(times, n=100)[-1], bare, "µs", 20)
            yield Row(f"{what}: the median reply / 10 kB", median(one.reply for one in timed), 10e3, "kB", 1)
