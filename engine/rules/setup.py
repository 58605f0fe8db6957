"""Chapter 4: the position at the start of a scenario."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from engine.facts.cards import CARDS, Commitment
from engine.facts.frozen import FrozenDict
from engine.facts.scenarios import OPTION_FACTS, SCENARIOS, STARTS, Option, implied_by, stack_of
from engine.facts.sides import AP, CP, SIDES, Side
from engine.facts.spaces import HOME, RESERVE, SPACES, named
from engine.facts.units import UNITS, Stack
from engine.model.position import Memo, Phase, Piles, Position, Trench


def starting_position(scenario: str, options: Iterable[Option] = ()) -> Position:
    """Returns a new copy of the scenario's set-up, with no cards dealt. What it shares with other copies is frozen."""
    return _start(scenario, frozenset(options)).copy()


@cache
def _start(name: str, options: frozenset[Option]) -> Position:
    scenario = SCENARIOS[name]
    start = STARTS[scenario.start]
    events = {CARDS[card]: turn for card, turn in start.get("events", {}).items()}
    empty_hands = start["phase"] == Phase.REPLACEMENT  # a late start draws its first hands in play
    position = Position(
        scenario=scenario,
        options=options | implied_by(scenario, options),
        turn=start["turn"],
        phase=Phase(start["phase"]),
        active=Side(start["active"]) if "active" in start else None,
        actions=FrozenDict({CP: (), AP: ()}),
        vp=start["vp"],
        war_status=FrozenDict({side: start["war_status"][side] for side in SIDES}),
        combined_war_status=start["war_status"]["combined"],
        commitment=FrozenDict({side: Commitment(start["commitment"][side]) for side in SIDES}),
        entered=frozenset(start.get("entered", ())),
        mandates=FrozenDict({CP: None, AP: None}),
        rp=start.get("rp", FrozenDict()),
        events=FrozenDict(events),
        units={SPACES[space]: stack_of(names) for space, names in start["units"].items()},
        reserve=stack_of(start["reserve"]),
        eliminated=stack_of(start.get("eliminated", ())),
        removed=stack_of(start.get("removed", ())),
        cp_control=HOME[CP] ^ named(*start.get("control", ())),
        trenches=FrozenDict(
            {SPACES[s]: Trench(side, level) for side in SIDES for s, level in start["trenches"][side].items()}
        ),
        destroyed=named(*start.get("forts", ())),
        beachhead=SPACES.get(start.get("beachhead", "")),
        cards=FrozenDict(
            {
                side: Piles(
                    frozenset() if empty_hands else None, removed=frozenset(c for c in events if c.side is side)
                )
                for side in SIDES
            }
        ),
        memo=Memo(),
    )
    if Option.FORWARD_CORPS in options - scenario.implied_options:
        for space, corps in OPTION_FACTS[Option.FORWARD_CORPS]["from_reserve"].items():
            position.lift(RESERVE, UNITS[corps])
            position.put(SPACES[space], UNITS[corps])
    return position


def reserve_left_over(position: Position) -> Stack:
    """Returns as much of the position's reserve as the counter mix leaves, once its other units are counted."""
    used = Counter(
        u.counter for stack in (*position.units.values(), position.eliminated, position.removed) for u in stack
    )
    reserve = []
    for unit in position.reserve:
        if used[unit.counter] < unit.count:
            used[unit.counter] += 1
            reserve.append(unit)
    return tuple(reserve)
