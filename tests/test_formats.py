"""Stored files keep opening. `formats/N/` holds files as a release of format N wrote them; they are never edited."""

import json
from pathlib import Path

import pytest

from tests.support.at_table import UNDO, Seated
from tests.support.positions import wire

FORMATS = sorted((Path(__file__).parent / "formats").iterdir())


def kept(stored, opened):
    """A later release may add fields, but loses and changes none."""
    if isinstance(stored, dict) and isinstance(opened, dict):
        return {key: kept(value, opened[key]) for key, value in stored.items() if key in opened}
    return opened


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_stored_positions_open_whole(folder):
    positions = [json.loads(line) for line in (folder / "positions.jsonl").read_text().splitlines()]
    assert positions
    for position in positions:
        assert kept(position, wire().post("/v1/apply", position=position)["position"]) == position


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_record_plays_to_the_same_end(folder):
    record, end = (json.loads((folder / name).read_text()) for name in ("record.json", "record-end.json"))
    reply = wire().post("/v1/apply", **record)
    assert reply["status"] == "legal"
    assert kept(end, reply["position"]) == end


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_stored_game_opens_where_it_stopped(folder):
    games = [json.loads(line) for line in (folder / "games.jsonl").read_text().splitlines()]
    assert games
    for stored in games:
        table = Seated(game=stored["game"])
        assert (table.next["side"], table.next["asks"]) == (stored["side"], stored["asks"])
        assert kept(stored["position"], wire().post("/v1/import", game=table.game)["position"]) == stored["position"]
        assert table.attempt(UNDO)["accepted"] == stored["can_undo"]
