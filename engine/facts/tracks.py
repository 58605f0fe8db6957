"""The US Entry and Russian Capitulation tracks (16.3, 16.4)."""

from typing import NamedTuple

from engine.facts.cards import CARDS, Card
from engine.facts.files import load


class TrackBox(NamedTuple):
    name: str
    played: Card | None  # the event that moves the marker here. None: the first box, or the next event is allowed


class Track(NamedTuple):
    id: str
    name: str
    boxes: tuple[TrackBox, ...]


TRACKS = tuple(
    Track(key, row["name"], tuple(TrackBox(box["name"], CARDS.get(box.get("played"))) for box in row["boxes"]))
    for key, row in load("tracks").items()
)
