"""Scenarios, options and the neutrals' set-ups: data that the rules consult."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from engine.facts.cards import CARDS, Card, Commitment
from engine.facts.files import load
from engine.facts.frozen import FrozenDict
from engine.facts.sides import Side
from engine.facts.spaces import SPACES, VP_SPACES, Mask, Space, named
from engine.facts.units import UNITS, Stack


class Option(StrEnum):
    FORWARD_CORPS = "forward_corps"
    EIGHT_CARD_HAND = "eight_card_hand"
    TRENCH_RETRY = "trench_retry"
    OPTIONAL_CARDS = "optional_cards"
    VALIANT = "valiant"
    TOURNAMENT = "tournament"
    SUMMARY_RULES = "summary_rules"
    AP_TEAM = "ap_team"
    CP_TEAM = "cp_team"


TEAM_OPTIONS = FrozenDict({Side.AP: Option.AP_TEAM, Side.CP: Option.CP_TEAM})


class Summary(StrEnum):
    """The points on which the option `summary_rules` departs from the 2022 rulebook. Ask `Position.follows`."""

    GERMAN_MANDATE = "german-mandate"  # 7.1.5: any Allied defenders will do
    FRENCH_MUTINY = "french-mutiny"  # 7.1.8: the VP is paid in every country
    TWICE_RUNNING = "twice-running"  # 9.3.3, 9.4.3: the end of a turn does not break the run
    STACKING = "stacking"  # 10.1.2: no move or SR may end in an overstack
    FLANK_BONUS = "flank-bonus"  # 12.3.2: other enemy units cancel no space's bonus
    BESIEGED_CAPITAL = "besieged-capital"  # 17.1.3: a siege stops no RPs
    LOST_CAPITAL = "lost-capital"  # 17.1.3: Belgium and Serbia are not exempt
    LIMITED_WAR = "limited-war"  # 5.4.1: Total War does not end the scenario


class Scenario(NamedTuple):
    name: str
    rule: str | None
    start: str  # a key of STARTS
    vp_spaces: Mask
    implied_options: frozenset[Option]
    summary_points: frozenset[Summary]  # what the option `summary_rules` changes in this scenario
    last_turn: int
    commitment_can_rise: bool
    ends_when_either_reaches: Commitment | None
    peace_terms: bool
    historical_rules: bool
    victory: Mapping[str, Any]
    vp_per_starred_event: Mapping[str, int]
    final_vp_for_unplayed_events: Mapping[Card, int]


class Neutral(NamedTuple):
    """What a nation sets up as it enters the war."""

    side: Side
    units: Mapping[Space, Stack]
    reserve: Stack
    trenches: Mapping[Space, int]
    historical_trenches: Mapping[Space, int]
    free_units: Stack  # placed by their owner, one in a space
    free_spaces: Mask


def stack_of(names: Iterable[str]) -> Stack:
    return tuple(UNITS[name] for name in names)


def _scenario(name: str, row: dict[str, Any]) -> Scenario:
    ending = row.get("ends_when_either_reaches")
    summary = OPTION_FACTS[Option.SUMMARY_RULES]
    points = summary["points"] if name in summary["scenarios"] else {}
    return Scenario(
        name=name,
        rule=row["rule"],
        start=row["start"],
        vp_spaces=VP_SPACES[row["map"]],
        implied_options=frozenset(map(Option, row["implied_options"])),
        summary_points=frozenset(Summary(point) for point, followed in points.items() if followed),
        last_turn=row["last_turn"],
        commitment_can_rise=row["commitment_can_rise"],
        ends_when_either_reaches=Commitment(ending) if ending else None,
        peace_terms=row["peace_terms"],
        historical_rules=row["historical_rules"],
        victory=row["victory"],
        vp_per_starred_event=row.get("vp_per_starred_event", FrozenDict()),
        final_vp_for_unplayed_events=FrozenDict(
            {CARDS[c]: vp for c, vp in row.get("final_vp_for_unplayed_events", {}).items()}
        ),
    )


def _neutral(row: dict[str, Any]) -> Neutral:
    free = row.get("placed_by_player", {})
    return Neutral(
        side=Side(row["side"]),
        units=FrozenDict({SPACES[space]: stack_of(names) for space, names in row["units"].items()}),
        reserve=stack_of(row.get("reserve", ())),
        trenches=FrozenDict({SPACES[space]: level for space, level in row.get("trenches", {}).items()}),
        historical_trenches=FrozenDict(
            {SPACES[space]: level for space, level in row.get("historical_trenches", {}).items()}
        ),
        free_units=stack_of(free.get("units", ())),
        free_spaces=named(*free.get("one_each_in", ())),
    )


_setups = load("setups")

OPTION_FACTS: Mapping[str, dict[str, Any]] = _setups["options"]
SCENARIOS: Mapping[str, Scenario] = FrozenDict(
    {name: _scenario(name, row) for name, row in _setups["scenarios"].items()}
)
NEUTRALS: Mapping[str, Neutral] = FrozenDict({nation: _neutral(row) for nation, row in _setups["neutrals"].items()})
STARTS: Mapping[str, dict[str, Any]] = _setups["starts"]


def implied_by(scenario: Scenario, options: Iterable[Option]) -> frozenset[Option]:
    """Returns the options that hold without being listed."""
    implied = (Option(name) for option in options for name in OPTION_FACTS.get(option, {}).get("implies", ()))
    return scenario.implied_options.union(implied)
