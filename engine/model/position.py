"""A position: everything that the rules need to know about a game at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from engine.facts.cards import SALONIKA, Card, Commitment
from engine.facts.scenarios import NEUTRALS, Option, Scenario, Summary
from engine.facts.sides import AP, CP, Side
from engine.facts.spaces import ALL_FORTS, BEACHES, LAND_OF, MAP, RESERVE, Mask, Space, mask
from engine.facts.tables import TURNS
from engine.facts.units import Stack, Unit, without
from engine.model.action import Action
from engine.model.orders import Use


class Phase(StrEnum):
    MANDATES = "mandates"
    ACTION = "action"
    SIEGE = "siege"
    REPLACEMENT = "replacement"
    DRAW = "draw"
    OVER = "over"


class Result(StrEnum):
    CP = "cp"
    AP = "ap"
    DRAW = "draw"


class NearEastLimit(StrEnum):
    """The four things that may be done once a turn (11.3.2, 13.2)."""

    BR_SR = "br_sr"
    CP_SR = "cp_sr"
    RU_SR = "ru_sr"
    RU_MOVE = "ru_move"


class Trench(NamedTuple):
    side: Side
    level: int


class Piles(NamedTuple):
    """One side's cards. The draw pile is what these leave over."""

    hand: frozenset[Card] | None = None  # None: unknown
    hand_size: int | None = None  # given only if the hand is unknown
    face_up: frozenset[Card] = frozenset()
    discard: frozenset[Card] = frozenset()
    removed: frozenset[Card] = frozenset()
    swapped: frozenset[Card] = frozenset()  # optional cards chosen in place of basic ones
    hands: Mapping[str, frozenset[Card]] | None = None  # in team play, `hand` by seat


class Memo(NamedTuple):
    near_east_used: frozenset[NearEastLimit] = frozenset()
    failed_entrench: frozenset[Unit] = frozenset()  # armies, by their full face
    lost_near_east: frozenset[Unit] = frozenset()
    tsar_fell_vp: int | None = None
    high_seas_fleet_pending: bool = False
    bid: int = 0  # added to the final VP total
    sieges_rolled: Mask = 0
    reshuffle: frozenset[Side] = frozenset()
    cards_used: frozenset[Card] = frozenset()
    last_action: frozenset[tuple[Side, Use]] = frozenset()  # each side's last of last turn, under `summary_rules`


def enough_to_besiege(units: Stack, space: Space) -> bool:
    """Says whether the units can besiege the fort: that takes an army, or as many corps as its LF (15.2.1)."""
    return len(units) >= space.fort or any(unit.army for unit in units)


_NEUTRAL_LAND = {nation: LAND_OF[nation] for nation in NEUTRALS} | {"TU": LAND_OF["TU"] | LAND_OF["PE"]}
_GREEK_GARRISONS = mask(NEUTRALS["GR"].units)


@cache
def _neutral_spaces(entered: frozenset[str], after_salonika: bool) -> Mask:
    closed = 0
    for nation, land in _NEUTRAL_LAND.items():
        if nation not in entered:
            closed |= _GREEK_GARRISONS if nation == "GR" and after_salonika else land
    return closed


@dataclass
class Position:
    """A game at one moment. It is a value: the rules change only a `copy()` of it.

    A copy shares every collection but `units`, so the others are replaced and never changed in place. `units` is
    changed through `set_stack`, which keeps the four sets at the end in step with it.
    """

    scenario: Scenario
    options: frozenset[Option]  # the implied ones too
    turn: int
    phase: Phase
    active: Side | None
    actions: Mapping[Side, tuple[Use, ...]]
    vp: int
    war_status: Mapping[Side, int]
    combined_war_status: int
    commitment: Mapping[Side, Commitment]
    entered: frozenset[str]
    mandates: Mapping[Side, str | None]
    rp: Mapping[str, float]
    events: Mapping[Card, int]
    units: dict[Space, Stack]
    reserve: Stack
    eliminated: Stack  # by their full face, like `removed`
    removed: Stack
    cp_control: Mask  # lasting control, which the ANA alone does not change
    trenches: Mapping[Space, Trench]
    destroyed: Mask
    beachhead: Space | None
    cards: Mapping[Side, Piles]
    memo: Memo
    action: Action | None = None
    result: Result | None = None

    cp_occupied: Mask = 0
    ap_occupied: Mask = 0
    strong_enough: Mask = 0  # forts, standing or not, with enough of their enemy's units to besiege them
    ana: Mask = 0

    def __post_init__(self) -> None:
        self.set_units(self.units)

    def copy(self) -> "Position":
        twin = object.__new__(Position)
        twin.__dict__ = self.__dict__.copy()
        twin.units = self.units.copy()
        if self.action is not None:
            twin.action = self.action.copy()
        return twin

    def set_units(self, units: Mapping[Space, Stack]) -> None:
        """Replaces all the units on the map."""
        self.units = {}
        self.cp_occupied = self.ap_occupied = self.strong_enough = self.ana = 0
        for space, stack in units.items():
            self.set_stack(space, stack)

    def set_stack(self, space: Space, stack: Stack) -> None:
        if space is RESERVE:
            self.reserve = stack
            return
        bit = space.bit
        if self.units.pop(space, None):
            others = ~bit
            self.cp_occupied &= others
            self.ap_occupied &= others
            self.strong_enough &= others
            self.ana &= others
        if not stack:
            return
        self.units[space] = stack
        for unit in stack:
            if unit.side is CP:
                self.cp_occupied |= bit
            else:
                self.ap_occupied |= bit
                if unit.nation == "ANA":
                    self.ana |= bit
        if space.fort and stack[0].side is not space.controller and enough_to_besiege(stack, space):
            self.strong_enough |= bit

    def stack(self, space: Space) -> Stack:
        return self.reserve if space is RESERVE else self.units.get(space, ())

    def put(self, space: Space, *units: Unit) -> None:
        self.set_stack(space, self.stack(space) + units)

    def lift(self, space: Space, *units: Unit) -> None:
        self.set_stack(space, without(self.stack(space), units))

    def occupied(self, side: Side) -> Mask:
        return self.cp_occupied if side is CP else self.ap_occupied

    @property
    def forts(self) -> Mask:
        """Returns the forts that still stand."""
        return ALL_FORTS & ~self.destroyed

    @property
    def besieged(self) -> Mask:
        return self.strong_enough & ~self.destroyed

    def controlled(self, side: Side) -> Mask:
        """Returns the spaces that the side controls, even if only while the ANA stands there (11.1.15).

        A neutral's spaces count for the side that it will join.
        """
        central = self.cp_control & ~(self.ana & ~self.forts) if self.ana else self.cp_control
        return central if side is CP else MAP ^ central

    @property
    def neutral(self) -> Mask:
        """Returns the spaces that neutrality closes (9.5.2.4, 11.1.11, 11.1.13)."""
        return _neutral_spaces(self.entered, SALONIKA in self.events)

    @property
    def closed_beaches(self) -> Mask:
        return BEACHES ^ self.beachhead.bit if self.beachhead else BEACHES

    def follows(self, point: Summary) -> bool:
        """Says whether the option `summary_rules` replaces the 2022 rule on this point."""
        return Option.SUMMARY_RULES in self.options and point in self.scenario.summary_points

    def at_war(self, nation: str) -> bool:
        return nation in self.entered or nation not in NEUTRALS

    def in_play(self, nation: str) -> bool:
        """Says whether the nation's units are in the game. Salonika brings the Greeks in while still neutral."""
        return self.at_war(nation) or (nation == "GR" and SALONIKA in self.events)

    def played_this_turn(self, card: Card) -> bool:
        return self.events.get(card) == self.turn

    @property
    def season(self) -> str | None:
        return TURNS[self.turn].season

    @property
    def round(self) -> int:
        """Returns the Action Round, from 1."""
        return len(self.actions[AP]) + 1

    def set_piles(self, side: Side, piles: Piles) -> None:
        self.cards = {**self.cards, side: piles}
