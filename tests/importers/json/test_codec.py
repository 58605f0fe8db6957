"""The codec follows types, checks what it reads, and serves any value of the audit."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass
from typing import NamedTuple, get_args, get_type_hints

import pytest

from engine.facts.cards import CARDS, Card
from engine.facts.sides import AP, CP, Side
from engine.facts.spaces import MAP, RESERVE, SPACES, Mask, Space
from engine.model.errors import InputError
from engine.model.position import Position
from engine.table.gestures import Box, Die, Mark, Sign
from engine.table.recording import Recording
from importers.json.bookmark import Bookmark
from importers.json.codec import Codec
from importers.json.codec_limits import LIMITS
from importers.json.packing import packed
from importers.vassal.checking import read_in_turn
from importers.vassal.live.session import Session
from tests.support.calling import sample


class Debt(NamedTuple):
    side: Side
    places: Sequence[Space | Box] = ()


@dataclass(frozen=True)
class Ledger:
    debts: tuple[Debt, ...]
    unseen: Mask = 0
    played: Mapping[Card, frozenset[Side]] = field(default_factory=dict)
    note: str | None = None
    piece: bytes = b""
    points: float = 0
    earlier: "Ledger | None" = None


LEDGER = Codec(Ledger, "ledger")


def test_a_new_class_needs_no_code():
    debts = (Debt(CP, (SPACES["sedan"], RESERVE, Box.POOL)), Debt(AP))
    ledger = Ledger(debts, MAP, {CARDS["CP1"]: frozenset({CP, AP})}, "Liège \ud800", b"\xff1", 1.5, Ledger((), -3))
    text = LEDGER.write(ledger)
    assert LEDGER.read(text) == ledger
    assert re.fullmatch(r"[\w.-]+", text, re.ASCII)


def test_a_string_opens_without_the_fields_that_have_defaults():
    assert LEDGER.read("ledger." + packed({"debts": [{"side": "cp"}]})) == Ledger((Debt(CP),))


@pytest.mark.parametrize(
    "wrong",
    [
        {"unseen": "1"},
        {"unseen": True},
        {"unseen": MAP + 1},
        {"note": 1},
        {"points": float("nan")},
        {"debts": {}},
        {"debts": [{}]},
        {"debts": [[]]},
        {"debts": [{"side": "nobody"}]},
        {"debts": [{"side": "cp", "more": 1}]},
        {"debts": [{"side": "cp", "places": [["Card", "CP1"]]}]},
        {"played": [["CP1"]]},
        {"more": 1},
    ],
    ids=str,
)
def test_a_value_of_the_wrong_type_is_refused(wrong):
    with pytest.raises(InputError, match="changed"):
        LEDGER.read("ledger." + packed({"debts": []} | wrong))


@pytest.mark.parametrize("gesture", [Die(7, CP), Die(0, CP), Mark(Sign.MOVE, RESERVE)], ids=str)
def test_a_value_out_of_range_is_refused(gesture):
    codec = Codec(type(gesture), "gesture")
    with pytest.raises(InputError):
        codec.read(codec.write(gesture))


@pytest.mark.parametrize("bound", [{"most_bytes": 100}, {"most_members": 49}])
def test_what_unpacks_to_too_much_is_refused(bound):
    text = LEDGER.write(Ledger((Debt(CP),) * 50))
    assert len(LEDGER.read(text).debts) == 50
    with pytest.raises(InputError):
        Codec(Ledger, "ledger", **bound).read(text)


def test_each_limit_is_of_a_field_that_exists():
    """So a class or a field that is renamed cannot lose its limit unnoticed."""
    seen, fields, waiting = {Space, Card, Position}, set(), [Bookmark, Session]
    while waiting:
        waiting += get_args(hint := waiting.pop())
        if isinstance(hint, type) and hint not in seen and (is_dataclass(hint) or hasattr(hint, "_fields")):
            seen.add(hint)
            fields |= {f"{hint.__name__}.{name}" for name in get_type_hints(hint)}
            waiting += get_type_hints(hint).values()
    assert LIMITS.keys() - fields == set()


@pytest.mark.parametrize("name", ["sample.vlog", "sample.vsav"])
def test_a_recording_comes_back_whole(name):
    (file,) = read_in_turn([sample(name)])
    codec = Codec(Recording, "recording")
    assert codec.read(codec.write(file.recording)) == file.recording
