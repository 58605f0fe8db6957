"""What the search through an action's combats knows: the fixed evidence, and how far one line of it has got."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.audit.assumptions import Assumption
from engine.audit.divide.episodes import CombatCard
from engine.audit.journeys import Journey
from engine.audit.reading import Evidence, Roll
from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Mask, Space
from engine.facts.units import Unit
from engine.game import Outcome
from engine.model.orders import Attack
from engine.model.position import Position
from engine.rules.control import enemy_forts
from engine.table.gestures import Declared, Hint

Attackers = tuple[Journey, ...]
Doomed = tuple[tuple[Unit, Space], ...]
"""Units that have retreated, and must fall to a later attack on the space where they now are (12.5.6)."""


class Binding(NamedTuple):
    """This is a declared attack, with the dice that are rolled between it and the next declaration."""

    declared: Declared
    tick: int
    dice: tuple[Roll, ...]
    alone: bool  # no other attack was declared for the same dice


class Battlefield(NamedTuple):
    evidence: Evidence
    opening: Position  # as the card was played, which is what activations are paid for
    journeys: list[Journey]  # of all the units that did not move
    targets: dict[Space, int]  # that show the marks of an attack, each with the tick of the first
    marked: Mask  # with an Attack marker
    marked_to_move: Mask
    closed: Mask  # where a move ended, so that no attack comes from there
    declared: Mapping[Space, Binding] = {}  # these spaces are among the `targets`
    corps: Mapping[Journey, Journey] = {}  # for each fallen army, the corps that replaced it

    @property
    def side(self) -> Side:
        assert self.opening.action is not None
        return self.opening.action.side

    @property
    def own(self) -> list[Journey]:
        """Of the acting side's units on the map."""
        return [journey for journey in self.journeys if journey.unit.side is self.side and journey.source]

    def idle(self, progress: "CombatsSoFar") -> list[Journey]:
        """Those of them that show no change, and have not fought."""
        return [journey for journey in self.own if not journey.changed and journey not in progress.used]

    def named_with(self, source: Space) -> set[Space]:
        """The spaces that the chat names in one line with this one."""
        hints = (hint.spaces for step in self.evidence.episode.steps for hint in step.all(Hint))
        return {space for spaces in hints if source in spaces for space in spaces}


class FittedCombat(NamedTuple):
    """One combat of a reading."""

    order: Attack
    before: Position
    outcome: Outcome
    units: Attackers  # of both sides, with the corps that replaced armies
    tick: int
    dice: tuple[Roll | None, ...] | None  # the flank die and each side's; None if the table shows none
    assumed: tuple[Assumption, ...]

    @property
    def unfinished(self) -> bool:
        return Assumption.COMBAT_GOES_ON in self.assumed

    @property
    def shows(self) -> bool:
        """Whether it has left a mark on any unit."""
        return any(journey.changed for journey in self.units)


class CombatsSoFar(NamedTuple):
    position: Position
    dice: tuple[Roll, ...]  # not yet used
    cards: tuple[CombatCard, ...]
    used: frozenset[Journey] = frozenset()
    doomed: Doomed = ()
    fights: tuple[FittedCombat, ...] = ()
    cost: int = 0


def attackable(position: Position, side: Side) -> Mask:
    return position.occupied(ENEMY[side]) | enemy_forts(position, side)


def could_join(journey: Journey, target: Space) -> bool:
    """Whether the unit's journey has the shape of an attack on this space."""
    source, goal = journey.source, journey.goal
    if source is None or not (source is target or target in source.lines):
        return False
    return goal is None or goal is target or goal in target.lines or target in journey.stops
