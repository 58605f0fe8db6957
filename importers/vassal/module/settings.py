"""The settings that a caller may give with a file: the scenario, the options, the phase, and whose hands to show."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple, TypeVar

from engine.facts.scenarios import SCENARIOS, Option
from engine.facts.sides import Side
from engine.model.errors import InputError
from engine.model.position import Phase

E = TypeVar("E", bound=StrEnum)


class Settings(NamedTuple):
    hands: frozenset[Side] = frozenset()
    scenario: str | None = None
    options: frozenset[Option] | None = None
    phase: Phase | None = None
    active: Side | None = None


def settings_of(hands: Collection[str], overrides: Mapping[str, object] | None) -> Settings:
    given = {key: value for key, value in (overrides or {}).items() if value is not None}
    if unknown := sorted(given.keys() - {"scenario", "options", "phase", "active"}):
        raise InputError("Only scenario, options, phase and active can be overridden.", unknown[0])
    scenario = _word(given["scenario"]) if "scenario" in given else None
    if scenario is not None and scenario not in SCENARIOS:
        raise InputError(f"Must be one of {', '.join(SCENARIOS)}.", "scenario")
    phase = _member(Phase, given["phase"], "phase") if "phase" in given else None
    if phase is Phase.OVER:
        raise InputError("A file does not say who won, so it cannot be read as a finished game.", "phase")
    return Settings(
        _members(Side, hands, "hands"),
        scenario,
        _members(Option, given["options"], "options") if "options" in given else None,
        phase,
        _member(Side, given["active"], "active") if "active" in given else None,
    )


def _word(value: object) -> str:
    return str(value).strip().lower().replace(" ", "_").replace("-", "_")


def _member(kind: type[E], value: object, field: str) -> E:
    try:
        return kind(_word(value))
    except ValueError:
        raise InputError(f"Must be one of {', '.join(kind)}.", field) from None


def _members(kind: type[E], values: object, field: str) -> frozenset[E]:
    if isinstance(values, str):
        values = [value for value in values.split(",") if value.strip()]
    if not isinstance(values, Collection):
        raise InputError(f"Must be a list from {', '.join(kind)}.", field)
    return frozenset(_member(kind, value, field) for value in values)
