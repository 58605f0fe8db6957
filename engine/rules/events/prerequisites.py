"""The `requires` of a card's data: each condition, and how a player is told that it fails."""

from collections.abc import Callable
from typing import Any

from engine.facts.cards import CARDS, HIGH_SEAS_FLEET, Card, Requirements
from engine.facts.scenarios import Option
from engine.facts.sides import AP, CP, ENEMY, Side
from engine.facts.spaces import LAND_OF, SPACES, Mask, named
from engine.facts.tables import NATION_NAMES
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.position import Position
from engine.model.verdicts import Violation, fault
from engine.rules.supply import SPACE_ROUTES, network

_BAKU = named("baku")

_RULES = {"CP28": "16.4.3", "CP52": "16.4.4", "CP53": "16.4.6", "CP45": "16.4.8", "AP54": "16.3.2", "AP55": "16.3.4"}
"""These cards' prerequisites are in the rulebook too, and are cited by its rule. The rest are cited by their card."""


def _russian_vp_spaces(position: Position) -> Mask:
    return position.scenario.vp_spaces & LAND_OF["RU"]


def russian_vp(position: Position) -> int:
    """Counts the Russian VP spaces that the CP hold, supplied or not (16.4.2)."""
    return (_russian_vp_spaces(position) & position.controlled(CP)).bit_count()


def _revolution_is_ripe(position: Position) -> bool:
    """Says whether the CP hold enough Russian VP spaces for the Bolshevik Revolution (16.4.6).

    A position that does not say how many they held when the Tsar fell gets the benefit of the doubt.
    """
    everything = not _russian_vp_spaces(position) & ~_BAKU & ~position.controlled(CP)
    return everything or russian_vp(position) > (position.memo.tsar_fell_vp or 0)


def high_seas_fleet_awaits_answer(position: Position) -> bool:
    """Says whether High Seas Fleet was the last action.

    If the memo does not say so, the chart must show that the last action was the only CP event of this turn.
    """
    central = position.actions[CP]
    return position.memo.high_seas_fleet_pending or (
        position.events.get(HIGH_SEAS_FLEET) == position.turn
        and len(central) > len(position.actions[AP])
        and central[-1] == Use.EVENT
        and central.count(Use.EVENT) == 1
    )


def _names(cards: list[str]) -> str:
    return " or ".join(str(CARDS[card]) for card in cards)


def _places(spaces: list[str]) -> str:
    return " and ".join(SPACES[space].name for space in spaces)


_Test = Callable[[Position, Side, Any], object]

_CONDITIONS: dict[str, tuple[_Test, Callable[[Any], str]]] = {
    "after": (
        lambda p, _, cards: all(CARDS[card] in p.events for card in cards),
        lambda cards: f"{_names(cards)} must have been played",
    ),
    "not_after": (
        lambda p, _, cards: all(CARDS[card] not in p.events for card in cards),
        lambda cards: f"it must come before {_names(cards)}",
    ),
    "after_turn_of": (
        lambda p, _, cards: all(p.events.get(CARDS[card], p.turn) < p.turn for card in cards),
        lambda cards: f"{_names(cards)} must have been played on an earlier turn",
    ),
    "right_after": (
        lambda p, _, card: high_seas_fleet_awaits_answer(p),
        lambda card: f"it must directly follow {CARDS[card]}",
    ),
    "first_turn": (lambda p, _, turn: p.turn >= turn, lambda turn: f"it must be turn {turn} or later"),
    "last_turn": (lambda p, _, turn: p.turn <= turn, lambda turn: f"it must be turn {turn} or earlier"),
    "first_action": (lambda p, side, _: not p.actions[side], lambda _: "it must be the side's first action"),
    "commitment": (
        lambda p, side, levels: p.commitment[side] in levels,
        lambda levels: f"its player's commitment level must be {' or '.join(levels)}",
    ),
    "at_war": (
        lambda p, _, nations: all(map(p.at_war, nations)),
        lambda nations: f"{' and '.join(NATION_NAMES[nation] for nation in nations)} must be at war",
    ),
    "controls": (
        lambda p, side, spaces: not named(*spaces) & ~p.controlled(side),
        lambda spaces: f"its player must control {_places(spaces)}",
    ),
    "supplied": (
        lambda p, side, spaces: not named(*spaces) & ~network(p, side).reach(SPACE_ROUTES[side]),
        lambda spaces: f"{_places(spaces)} must be in supply",
    ),
    "no_enemy_in": (
        lambda p, side, spaces: not named(*spaces) & p.occupied(ENEMY[side]),
        lambda spaces: f"no enemy unit may be in {_places(spaces)}",
    ),
    "russian_vp": (
        lambda p, _, count: russian_vp(p) >= count,
        lambda count: f"the Central Powers must hold {count} VP spaces in Russia",
    ),
    "combined_war_status": (
        lambda p, _, level: p.combined_war_status >= level,
        lambda level: f"combined war status must be at least {level}",
    ),
    "combined_plus_russian_vp": (
        lambda p, _, level: p.combined_war_status + russian_vp(p) >= level,
        lambda level: f"combined war status and the Russian VP spaces taken must add up to {level}",
    ),
    "russian_vp_gained_or_all": (
        lambda p, _, __: _revolution_is_ripe(p),
        lambda _: "the Central Powers must hold more Russian VP spaces than when the Tsar fell, or all seven",
    ),
}


def _unmet(position: Position, side: Side, requirements: Requirements) -> str | None:
    for name, value in requirements.items():
        if name == "any_of":
            reasons = [_unmet(position, side, alternative) for alternative in value]
            if all(reasons):
                return ", or else ".join(filter(None, reasons))
        elif not _CONDITIONS[name][0](position, side, value):
            return _CONDITIONS[name][1](value)
    return None


def prerequisite_refusal(position: Position, card: Card, detail: str = "") -> Violation | None:
    """Refuses a card whose prerequisites are not met. `detail` is added to the reason."""
    requirements, rule = card.requires, _RULES.get(card.id, card.id)
    if card.requires_valiant is not None and Option.VALIANT in position.options:
        requirements = card.requires_valiant
    reason = _unmet(position, card.side, requirements) if requirements else None
    if reason is None and card.requires_historical and position.scenario.historical_rules:
        reason, rule = _unmet(position, card.side, card.requires_historical), "5.7.4.4"
    return fault(rule, Code.PREREQUISITE_UNMET, f"{card} cannot be played: {reason}{detail}") if reason else None
