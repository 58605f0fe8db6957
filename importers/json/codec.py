"""Writes a value as one string, and reads it back, by following its type annotations.

A new field or class needs no code here. It may be made of dataclasses, named tuples, enums, unions, collections, plain
values, spaces, units, cards and positions. A record is written with its fields' names and without those that have their
defaults, so a string still opens after a field with a default is added. What is read is checked like any input: by its
type, and by `codec_limits.py`.
"""

import json
from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import is_dataclass
from enum import Enum
from functools import cached_property
from types import NoneType, UnionType
from typing import Any, Generic, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from cattrs import Converter, override
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.errors import CattrsError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from engine.facts.cards import Card
from engine.facts.spaces import MAP, Space
from engine.facts.units import Unit
from engine.model.errors import InputError
from engine.model.position import Position
from importers.json import names
from importers.json.codec_limits import LIMITS
from importers.json.limits import MAX_GESTURES, MAX_JSON_BYTES
from importers.json.packing import as_text, packed, unpacked
from importers.json.position import load_position
from importers.json.write_position import dump_position

T = TypeVar("T")

_DAMAGE = (CattrsError, InputError, ValueError, TypeError, LookupError, AttributeError, RecursionError)
_CONVERTER = Converter(detailed_validation=False)
_LONGEST_REMEMBERED = 100_000  # characters
_MOST_REMEMBERED = 500_000  # characters, for each type


class Hooks(NamedTuple):
    """How the values of one type become JSON, and how they are read from it."""

    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def _plain(*kinds: type, allows: Callable[[Any], bool] = lambda _: True) -> Hooks:
    def read(value: Any) -> Any:
        if type(value) not in kinds or not allows(value):
            raise ValueError
        return value

    return Hooks(lambda value: value, read)


def _named(things: Mapping[str, Any]) -> Hooks:
    return Hooks({thing: name for name, thing in things.items()}.__getitem__, things.__getitem__)


_BASIC: dict[Any, Hooks] = {
    bool: Hooks(bool, _plain(bool).read),
    int: Hooks(int, _plain(int, allows=lambda number: -(2**64) <= number <= MAP).read),  # MAP has a bit for each space
    float: _plain(int, float, allows=lambda number: abs(number) <= 2**64),
    str: _plain(str),
    bytes: Hooks(lambda data: data.decode("latin-1"), lambda text: text.encode("latin-1")),
    Space: _named(names.PLACE.exact),
    Unit: _named(names.UNIT.exact),
    Card: _named(names.CARD.exact),
    Position: Hooks(dump_position, load_position),
}
_BUILT_AS: dict[Any, type] = {Sequence: tuple, Set: frozenset, tuple: tuple, frozenset: frozenset, list: list, set: set}


class Codec(Generic[T]):
    """The strings of one type. Each begins with `label`, so that it is never taken for one of another kind or release.

    `own` has hooks for types that are written in a way of their own. `remembered` lists types whose values never
    change and come again in one string after another; the latest of those are not written or read a second time.
    """

    def __init__(
        self,
        kind: type[T],
        label: str,
        *,
        own: Mapping[Any, Hooks] | None = None,
        remembered: Sequence[type] = (),
        most_bytes: int = MAX_JSON_BYTES,
        most_members: int = MAX_GESTURES,
    ) -> None:
        self._kind, self._prefix, self._remembered = kind, f"{label}.", remembered
        self._most_bytes, self._most_members = most_bytes, most_members
        self._own = _BASIC | dict(own or {})

    def write(self, value: T) -> str:
        """Packs the value. The same value gives the same string, which has only letters, digits, `.`, `-` and `_`."""
        return self._prefix + packed(self.hooks.write(value))

    def read(self, text: object) -> T:
        """Unpacks a value, or raises an `InputError` that says why the string cannot be used."""
        if not isinstance(text, str) or not text.lstrip().startswith(self._prefix):
            raise InputError("It is of another kind, or from another release.")
        try:
            value: T = self.hooks.read(unpacked(text.strip().removeprefix(self._prefix), self._most_bytes))
        except _DAMAGE:
            raise InputError("It has been cut short or changed.") from None
        return value

    @cached_property
    def hooks(self) -> Hooks:
        """The value as JSON, before it is packed. Another codec may take these among its `own`."""
        made = {hint: _remembering(own) if hint in self._remembered else own for hint, own in self._own.items()}

        def hooks_of(hint: Any) -> Hooks:
            if hint not in made:
                made[hint] = Hooks(lambda value: made[hint].write(value), lambda value: made[hint].read(value))
                hooks = self._made_for(hint, hooks_of)  # the line above serves a type that holds itself
                made[hint] = _remembering(hooks) if hint in self._remembered else hooks
            return made[hint]

        return hooks_of(self._kind)

    def _made_for(self, hint: Any, hooks_of: Callable[[Any], Hooks]) -> Hooks:
        origin, inner = get_origin(hint), get_args(hint)
        if hint is Hashable:
            return hooks_of(bytes | str | int)
        if origin in (Union, UnionType):
            return _one_of({kind: hooks_of(kind) for kind in inner if kind is not NoneType}, NoneType in inner)
        if origin in (Mapping, dict):
            write, read = self._collection(list, _row([hooks_of(kind) for kind in inner]))
            return Hooks(lambda table: write(table.items()), lambda pairs: dict(read(pairs)))
        if origin is tuple and inner[-1] is not ...:
            return _row([hooks_of(kind) for kind in inner])
        if origin in _BUILT_AS:
            return self._collection(_BUILT_AS[origin], hooks_of(inner[0]))
        if isinstance(hint, type) and issubclass(hint, Enum):
            return _named({member.name.lower(): member for member in hint})
        if is_dataclass(hint) or is_namedtuple(hint):
            return _record(hint, {name: hooks_of(kind) for name, kind in get_type_hints(hint).items()})
        raise NotImplementedError(f"The codec has no way to write {hint}. Give it `own` hooks.")

    def _collection(self, build: type, member: Hooks) -> Hooks:
        def read(members: Any) -> Any:
            if type(members) is not list or len(members) > self._most_members:
                raise ValueError
            return build(map(member.read, members))

        if issubclass(build, Set):
            return Hooks(lambda members: sorted(map(member.write, members), key=str), read)
        return Hooks(lambda members: list(map(member.write, members)), read)


def _row(members: Sequence[Hooks]) -> Hooks:
    return Hooks(
        lambda row: [hooks.write(one) for hooks, one in zip(members, row, strict=True)],
        lambda row: tuple(hooks.read(one) for hooks, one in zip(members, row, strict=True)),
    )


def _record(kind: Any, fields: Mapping[str, Hooks]) -> Hooks:
    """cattrs writes and reads the fields, and then those that have limits are held to them."""
    each: dict[str, Any] = {name: _as_override(hooks) for name, hooks in fields.items()}
    if is_namedtuple(kind):
        write = namedtuple_dict_unstructure_factory(kind, _CONVERTER, True, False, **each)
        structure = namedtuple_dict_structure_factory(kind, _CONVERTER, False, True, False, **each)
    else:
        write = make_dict_unstructure_fn(kind, _CONVERTER, _cattrs_omit_if_default=True, **each)
        structure = make_dict_structure_fn(kind, _CONVERTER, _cattrs_forbid_extra_keys=True, **each)
    limits = [(name, LIMITS[key]) for name in fields if (key := f"{kind.__name__}.{name}") in LIMITS]

    def read(document: Any) -> Any:
        record = structure(document, kind)
        if not all(allows(getattr(record, name)) for name, allows in limits):
            raise ValueError
        return record

    return Hooks(write, read)


def _as_override(hooks: Hooks) -> Any:
    return override(unstruct_hook=hooks.write, struct_hook=lambda value, _: hooks.read(value))


def _one_of(members: Mapping[Any, Hooks], optional: bool) -> Hooks:
    """Where a union has several types besides None, the name of the type stands before the value."""
    if len(members) == 1:
        ((write, read),) = members.values()
    else:
        by_name = {kind.__name__: hooks for kind, hooks in members.items()}
        if len(by_name) < len(members):
            raise NotImplementedError(f"Two types of one union have the same name: {list(members)}.")
        write, read = Hooks(
            lambda value: [name := type(value).__name__, by_name[name].write(value)],
            lambda pair: by_name[pair[0]].read(pair[1]),
        )
    if not optional:
        return Hooks(write, read)
    return Hooks(lambda one: None if one is None else write(one), lambda one: None if one is None else read(one))


def _remembering(hooks: Hooks) -> Hooks:
    """Writes each value as a text of its own, and keeps the latest texts with their values."""
    texts: dict[int, tuple[str, Any]] = {}  # by the value's id, which no other can have while the value is held here
    values: dict[str, Any] = {}
    size = 0

    def remember(text: str, value: Any) -> None:
        nonlocal size
        if size > _MOST_REMEMBERED:
            texts.clear()
            values.clear()
            size = 0
        if len(text) <= _LONGEST_REMEMBERED:
            texts[id(value)], values[text], size = (text, value), value, size + len(text)

    def write(value: Any) -> str:
        if known := texts.get(id(value)):
            return known[0]
        remember(text := as_text(hooks.write(value)), value)
        return text

    def read(text: str) -> Any:
        if (value := values.get(text)) is None:
            remember(text, value := hooks.read(json.loads(text)))
        return value

    return Hooks(write, read)
