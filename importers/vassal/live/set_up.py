"""Telling a scenario's set-up, which all its games share, from a board that play has led to."""

from engine.audit.standing import Standing
from engine.facts.scenarios import SCENARIOS
from engine.facts.spaces import Space
from engine.facts.units import Unit
from engine.model.position import Position
from engine.rules.setup import starting_position


def is_set_up(standing: Standing) -> bool:
    """Says whether the board is any scenario's set-up. Only armies count, since players place some corps freely."""
    position = standing.position
    starts = (start for start in map(starting_position, SCENARIOS) if start.turn == position.turn)
    return standing.at_set_up or (not standing.table.chart and _armies(position) in map(_armies, starts))


def is_in_first_turn(position: Position) -> bool:
    return position.turn <= starting_position(position.scenario.name).turn


def _armies(position: Position) -> set[tuple[Space, Unit]]:
    return {(space, unit) for space, stack in position.units.items() for unit in stack if unit.army}
