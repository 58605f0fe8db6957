"""The type of an effect in a reply, made from the engine's own classes as `dump_effect` writes them."""

from collections.abc import Mapping
from dataclasses import fields
from functools import reduce
from operator import or_
from types import GenericAlias, UnionType
from typing import Annotated, Any, Literal, TypedDict, Union, cast, get_args, get_origin, get_type_hints

from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.units import Unit
from engine.model.effects import Reasons
from importers.json.effects import KINDS
from importers.json.fields import Json, Titled
from service.routes.shared.replies import CardId, PlaceId, SideName, UnitName


class Reason(TypedDict):
    """One of some numbers that add up."""

    value: int
    reason: str


_WRITTEN: dict[object, object] = {Space: PlaceId, Card: CardId, Unit: UnitName, Side: SideName, Reasons: list[Reason]}


def _written(hint: Any) -> Any:
    origin, inner = get_origin(hint), get_args(hint)
    if hint in _WRITTEN:
        return _WRITTEN[hint]
    if origin in (Union, UnionType):
        return reduce(or_, map(_written, inner))
    if origin is tuple:
        return GenericAlias(list, _written(inner[0]))
    if origin in (dict, Mapping):
        return GenericAlias(dict, tuple(map(_written, inner)))
    return hint


def _reply_type(effect: Any) -> Any:
    hints = get_type_hints(effect)
    own = {field.name: _written(hints[field.name]) for field in fields(effect)}
    reply = cast(Any, TypedDict)(f"{effect.__name__}Effect", {"kind": Literal[KINDS[effect]], **own, "text": str})
    reply.__doc__ = effect.__doc__
    return reply


EffectJson = Annotated[Json, reduce(or_, map(_reply_type, KINDS)), Titled("Effect", tagged=True)]
