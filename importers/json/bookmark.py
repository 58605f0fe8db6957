"""The bookmark: a game as far as it has been followed, as JSON, and back again.

It is made from the types of the audit's own state, so a new field there needs no code here, unless it is a number or
a word: those need a line in `_BY_NAME`, since a bookmark is checked like any input. Raise `_SHAPE` with any change.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from engine.audit.files import Following
from engine.audit.follow import MOST_OPEN_STEPS, PATIENCE
from engine.audit.resuming import as_onlooker
from engine.audit.standing import Standing
from engine.facts.cards import Card
from engine.facts.sides import AP, CP
from engine.facts.spaces import MAP, Space
from engine.facts.tables import ACTION_ROUNDS, MAX_TRENCH, TURNS
from engine.facts.units import Unit
from engine.model.errors import InputError, StaleBookmarkError
from engine.model.position import Position
from engine.table.gestures import Box, Gesture, Place, Step
from importers.json import names
from importers.json.fields import Flag, Halves, Json, Name, Quick, Whole
from importers.json.limits import MAX_BOOKMARK
from importers.json.position import load_position
from importers.json.spelling import words
from importers.json.write_position import dump_position

_SHAPE = 2
_MOST_MEMBERS = 2 * MOST_OPEN_STEPS

_COUNT, _TRACK = Whole(0, 2**32), Whole(-999, 999)
_BY_NAME: dict[str, Quick] = {
    **dict.fromkeys(
        ("files", "gestures", "checksum", "start", "play", "length", "ticks", "tick", "file", "step"), _COUNT
    ),
    **dict.fromkeys(("cp_control", "destroyed", "unsure_control", "unsure_forts", "unsure_trenches"), Whole(0, MAP)),
    "vp": _TRACK,
    **dict.fromkeys(("war_status", "combined_war_status"), Whole(0, 999)),
    "patience": Whole(0, PATIENCE),
    "turn": Whole(1, max(TURNS)),
    "number": Whole(1, ACTION_ROUNDS),
    "roll": Whole(1, 6),
    "ops": Whole(1, 5),
    "level": Whole(0, MAX_TRENCH),
    "mandates": Name(words("a mandate", *{**names.MANDATE[CP].exact, **names.MANDATE[AP].exact})),
    "rp": Name(names.RP_POOL),
    "entered": Name(names.NEUTRAL),
}


class _Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def _same(value: Any) -> Any:
    return value


def _list(value: Any, length: int | None = None) -> list[Any]:
    if type(value) is not list or len(value) > _MOST_MEMBERS or length not in (None, len(value)):
        raise InputError("A list is not as it was written.")
    return value


def _named(things: Mapping[str, Any]) -> _Codec:
    return _Codec({thing: name for name, thing in things.items()}.__getitem__, lambda name: _found(things, name))


def _found(things: Mapping[str, Any], name: Any) -> Any:
    if type(name) is not str or name not in things:
        raise InputError("A name is not as it was written.")
    return things[name]


def _row(codecs: list[_Codec], members: Callable[[Any], Any], build: Callable[[list[Any]], Any]) -> _Codec:
    return _Codec(
        lambda value: [codec.write(one) for codec, one in zip(codecs, members(value), strict=True)],
        lambda row: build([codec.read(one) for codec, one in zip(codecs, _list(row, len(codecs)), strict=True)]),
    )


def _record(kind: Any) -> _Codec:
    hints = get_type_hints(kind)
    codecs = [_codec(hint, name) for name, hint in hints.items()]
    return _row(codecs, lambda value: [getattr(value, name) for name in hints], lambda values: kind(*values))


def _any_gesture() -> _Codec:
    kinds = {kind.__name__: _record(kind) for kind in get_args(Gesture)}
    return _Codec(
        lambda gesture: [type(gesture).__name__, *kinds[type(gesture).__name__].write(gesture)],
        lambda row: _found(kinds, next(iter(_list(row)), None)).read(row[1:]),
    )


def _as_text(codec: _Codec, kept: int) -> _Codec:
    """One string for the whole value. A live table sends the same ones again and again, so the last are remembered.

    Getting the very same value back also lets the audit see at once that it has judged it before.
    """
    written: dict[str, Any] = {}

    @lru_cache(maxsize=kept)
    def write(value: Any) -> str:
        if len(written) > kept:
            written.clear()
        written[text := json.dumps(codec.write(value), separators=(",", ":"))] = value
        return text

    @lru_cache(maxsize=kept)
    def read_text(text: str) -> Any:
        try:
            return written.get(text) or codec.read(json.loads(text))
        except (ValueError, RecursionError):
            raise InputError("Its text is damaged.") from None

    def read(text: Any) -> Any:
        if type(text) is not str:
            raise InputError("Its text is damaged.")
        return read_text(text) if len(text) < _LONGEST_KEPT else read_text.__wrapped__(text)

    return _Codec(write, read)


_LONGEST_KEPT = 24_000


@cache
def _codec(hint: Any, name: str = "") -> _Codec:
    origin, inner = get_origin(hint), get_args(hint)
    if hint in _OWN:
        return _OWN[hint]()
    if hint in (int, str):
        return _Codec(_same, _BY_NAME[name].read)
    if origin is UnionType and inner[1:] == (NoneType,):
        write, read = _codec(inner[0], name)
        return _Codec(lambda value: None if value is None else write(value), lambda v: None if v is None else read(v))
    if origin is Mapping:
        write, read = _codec(tuple[tuple[inner[0], inner[1]], ...], name)  # type: ignore[valid-type]
        return _Codec(lambda value: write(value.items()), lambda pairs: dict(read(pairs)))
    if origin is tuple and inner[-1] is not ...:
        return _row([_codec(one, name) for one in inner], _same, tuple)
    if origin in (tuple, frozenset):
        write, read = _codec(inner[0], name)
        listed = list if origin is tuple else lambda members: sorted(members, key=str)
        return _Codec(lambda value: listed(map(write, value)), lambda members: origin(map(read, _list(members))))
    if is_dataclass(hint) or not issubclass(hint, Enum):
        return _record(hint)
    return _named({member.name.lower(): member for member in hint})


_OWN: dict[Any, Callable[[], _Codec]] = {
    bool: lambda: _Codec(_same, Flag().read),
    float: lambda: _Codec(_same, Halves().read),
    Space: lambda: _named(names.SPACE.exact),
    Place: lambda: _named({**names.PLACE.exact, **{box.name.lower(): box for box in Box}}),
    Unit: lambda: _named(names.UNIT.exact),
    Card: lambda: _named(names.CARD.exact),
    Gesture: _any_gesture,
    Position: lambda: _Codec(dump_position, lambda document: as_onlooker(load_position(document))),
    Standing: lambda: _as_text(_record(Standing), kept=32),
    Step: lambda: _as_text(_record(Step), kept=512),
}


def dump_bookmark(following: Following) -> Json:
    return {"shape": _SHAPE, "game": _codec(Following).write(following)}


def load_bookmark(document: Any) -> Following:
    try:
        if type(document) is not dict or document.keys() != {"shape", "game"} or document["shape"] != _SHAPE:
            raise InputError("It is from another release, or has been changed.")
        if len(str(document["game"])) > MAX_BOOKMARK:
            raise InputError("It is larger than any that the referee writes.")
        following: Following = _codec(Following).read(document["game"])
        if not following.state.is_sound:
            raise InputError("Its steps do not fit its board.")
    except (InputError, RecursionError) as error:
        advice = "Begin again from a position, or from the game's files."
        cause = error.message if isinstance(error, InputError) else "It is nested too deeply."
        raise StaleBookmarkError(f"This bookmark cannot be used. {cause} {advice}", "bookmark") from None
    return following
