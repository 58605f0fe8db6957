"""What the search through an action's combats knows: the fixed evidence, and how far one line of it has got."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.facts.spaces import Mask, Space
from engine.facts.units import Stack, Unit
from engine.model.action import Stage
from engine.model.orders import Attack, Purpose
from engine.model.position import Position
from engine.model.verdicts import Illegal, Violation
from engine.rules.activation import mark
from importers.vassal.audit.episodes import CombatCard
from importers.vassal.audit.journeys import Journey
from importers.vassal.audit.reading import Evidence, Roll


class Field(NamedTuple):
    evidence: Evidence
    opening: Position  # as the card was played, which is what activations are paid for
    journeys: list[Journey]  # of all the units that did not move
    targets: dict[Space, int]
    marked: Mask  # with an Attack marker
    closed: Mask  # where a move ended, so that no attack comes from there


class Fought(NamedTuple):
    order: Attack
    log: list[str]
    tick: int
    dice_shown: bool
    odd_dice: bool  # not in their customary colours
    guessed_cards: bool
    unfinished: bool


class Front(NamedTuple):
    position: Position
    pool: tuple[Journey, ...]  # corps that left the Reserve Box, and have replaced no army yet
    drawn: Stack  # the faces that those showed in the box
    dice: tuple[Roll, ...] | None  # None: the file does not have them
    cards: tuple[CombatCard, ...]
    used: frozenset[Journey] = frozenset()
    doomed: tuple[tuple[Unit, Space], ...] = ()  # have retreated, and must fall to a later attack (12.5.6)
    fought: tuple[Fought, ...] = ()


def activated_late(
    position: Position, opening: Position, spaces: Iterable[Space], purpose: Purpose
) -> Position | Violation:
    """The position as if these spaces too had been activated at the start of the action."""
    position = position.copy()
    action = position.action
    assert action is not None and opening.action is not None
    stage, action.stage = action.stage, opening.action.stage or Stage.ACTIVATE
    try:
        for space in spaces:
            if action.activated.get(space) is not purpose:
                mark(opening, action, space, purpose)
    except Illegal as refusal:
        return refusal.violations[0]
    action.stage = stage
    return position


def could_join(journey: Journey, target: Space) -> bool:
    """Whether the unit's journey has the shape of an attack on this space."""
    source, goal = journey.source, journey.goal
    if source is None or not (source is target or target in source.lines):
        return False
    return goal is None or goal is target or goal in target.lines or target in journey.stops
