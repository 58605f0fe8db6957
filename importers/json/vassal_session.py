"""The extension's bookmark: the audit's own, with what is kept of the VASSAL table, packed into one string."""

import base64
import json
import zlib
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import Any, get_args, get_type_hints

from engine.facts.cards import CARDS, Card
from engine.facts.scenarios import SCENARIOS, Option
from engine.facts.sides import SIDES, Side
from engine.facts.spaces import RESERVE, SPACES, Space
from engine.facts.units import UNITS, Unit
from engine.model.errors import InputError, StaleBookmarkError
from engine.model.position import NearEastLimit
from importers.json.bookmark import dump_bookmark, load_bookmark
from importers.json.limits import MAX_JSON_BYTES
from importers.vassal.live.looks import Counts, places_on
from importers.vassal.live.session import Agreed, Session, Told
from importers.vassal.module.scene import Change, LoggedDie, LoggedStep, Scene
from importers.vassal.module.things import Box, Pile, Sign, Thing

_SHAPE = 1
_KINDS = {kind.__name__: (kind, list(get_type_hints(kind).values())) for kind in get_args(Thing)}
_NAMED: dict[str, object] = {
    **{f"Space {space.id}": space for space in (*SPACES.values(), RESERVE)},
    **{f"Unit {name}": unit for name, unit in UNITS.items()},
    **{f"Card {name}": card for name, card in CARDS.items()},
    **{f"{kind.__name__} {one.name}": one for kind in (Box, Pile, Sign, Side, NearEastLimit) for one in kind},
}
_NAMES = {id(value): name for name, value in _NAMED.items()}
_MOST_THINGS_REMEMBERED = 4096


def packed(document: Any) -> str:
    """JSON, zlib and URL-safe base64 without its padding."""
    data = zlib.compress(json.dumps(document, separators=(",", ":")).encode())
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _unpacked(text: str) -> Any:
    inflater = zlib.decompressobj()
    data = inflater.decompress(base64.urlsafe_b64decode(text + "=="), MAX_JSON_BYTES)
    if not inflater.eof:
        raise ValueError
    return json.loads(data)


@lru_cache(_MOST_THINGS_REMEMBERED, typed=True)
def _written(thing: Thing | None) -> str:
    if thing is None:
        return ""
    fields = ([_NAMES[id(one)]] if isinstance(one, Space | Unit | Card | Enum) else one for one in thing)
    return json.dumps([type(thing).__name__, *fields], separators=(",", ":"))


def _thing(text: str) -> Any:
    return _remembered_thing(text) if len(text) < 200 else _remembered_thing.__wrapped__(text)


@lru_cache(_MOST_THINGS_REMEMBERED)
def _remembered_thing(text: str) -> Any:
    if not text:
        return None
    name, *fields = json.loads(text)
    kind, hints = _KINDS[name]
    values = (_NAMED[one[0]] if isinstance(one, list) else one for one in fields)
    return kind(*(_as(hint, value) for hint, value in zip(hints, values, strict=True)))


def _as(kind: Any, value: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError
    return value


def _all(kind: type, values: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(_as(kind, value) for value in values)


def _variables(document: Any) -> dict[str, str]:
    return {name: _as(str, value) for name, value in document.items()}


def _dump_step(step: LoggedStep) -> list[Any]:
    changes = [[piece.decode(), _written(before), _written(after)] for piece, before, after in step.changes]
    return [step.number, changes, step.variables, step.chat, step.dice, step.undo]


def _load_step(row: Any) -> LoggedStep:
    number, changes, variables, chat, dice, undo = row
    return LoggedStep(
        _as(int, number),
        tuple(Change(piece.encode(), _thing(before), _thing(after)) for piece, before, after in changes),
        _variables(variables),
        _all(str, chat),
        tuple(LoggedDie(range(1, 7).index(roll) + 1, Side(side) if side else None) for roll, side in dice),
        bool(undo),
    )


def dump_session(session: Session) -> str:
    (scenario, options, check, advice), told = session.agreed, session.told
    document = {
        "shape": _SHAPE,
        "board": session.board,
        "agreed": [scenario, None if options is None else sorted(options), check, advice],
        "counts": [session.counts[side] for side in SIDES],
        "things": {piece.decode(): _written(thing) for piece, thing in sorted(session.base.things.items())},
        "variables": session.base.variables,
        "following": dump_bookmark(session.following),
        "steps": list(map(_dump_step, session.steps)),
        "count": session.count,
        "mailed": sorted(session.mailed),
        "given": session.given,
        "told": [sorted(told.lines), told.faults, told.to_mend, [unit.name for unit in told.unsupplied]],
        "fire": told.fire,
    }
    return packed(document)


def load_session(text: str) -> Session:
    try:
        return _session(_unpacked(text))
    except (InputError, ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error):
        message = "This bookmark is from another release, or is damaged. Begin again from the whole table."
        raise StaleBookmarkError(message, "bookmark") from None


def _session(document: Any) -> Session:
    if document["shape"] != _SHAPE:
        raise ValueError
    places_on(document["board"])
    scenario, options, check, advice = document["agreed"]
    chosen = None if options is None else frozenset(map(Option, options))
    lines, faults, to_mend, unsupplied = document["told"]
    fire = {whose: _as(int, said) for whose, said in document["fire"].items()}
    cut_off = tuple(UNITS[name] for name in unsupplied)
    things = {piece.encode(): _thing(thing) for piece, thing in document["things"].items() if thing}
    return Session(
        document["board"],
        Agreed(None if scenario is None else SCENARIOS[scenario].name, chosen, bool(check), bool(advice)),
        {side: Counts(*_all(int, counts)) for side, counts in zip(SIDES, document["counts"], strict=True)},
        Scene(things, _variables(document["variables"])),
        load_bookmark(document["following"]),
        tuple(map(_load_step, document["steps"])),
        _as(int, document["count"]),
        frozenset(_all(int, document["mailed"])),
        tuple((_as(int, number), bool(mailed)) for number, mailed in document["given"]),
        Told(frozenset(_all(int, lines)), _all(str, faults), bool(to_mend), cut_off, fire),
    )
