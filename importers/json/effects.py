"""Effects as JSON: `kind`, the effect's own fields with spaces, units and cards by their ids, and `text`."""

import re
from collections.abc import Mapping
from typing import Any

from engine.facts.cards import Card
from engine.facts.spaces import Space
from engine.facts.units import Unit
from engine.model import effects, game_effects
from engine.model.effects import Effect, Fired

KINDS: dict[type[Effect], str] = {
    kind: re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
    for kind in Effect.__subclasses__()
    if kind.__module__ in (effects.__name__, game_effects.__name__)
}
"""Each effect's `kind`: `StepLost` is `step_lost`."""


def _plain(value: Any) -> Any:
    kind = type(value)
    if kind is Space or kind is Card:
        return value.id
    if kind is Unit:
        return value.name
    if kind is tuple:
        return list(map(_plain, value))
    if value is None or kind is int or kind is bool:
        return value
    if isinstance(value, str):
        return str(value)  # an enum's value
    if isinstance(value, Mapping):
        return {_plain(key): _plain(member) for key, member in value.items()}
    return value


def dump_effect(effect: Effect) -> dict[str, Any]:
    document: dict[str, Any] = {"kind": KINDS[type(effect)]}
    for field, value in vars(effect).items():
        document[field] = _plain(value)
    if type(effect) is Fired:
        for field in ("shifts", "modifiers"):
            document[field] = [{"value": value, "reason": reason} for value, reason in getattr(effect, field)]
    document["text"] = str(effect)
    return document
