"""Telling a scenario's set-up, which all its games share, from a board that play has led to."""

from engine.audit.standing import Standing
from engine.facts.spaces import Space
from engine.facts.units import Unit
from engine.model.position import Position
from engine.rules.setup import starting_position


def is_set_up(standing: Standing) -> bool:
    """Corps are left out of account, since players may place some of them as they like."""
    position = standing.position
    start = starting_position(position.scenario.name)
    untouched = not standing.table.chart and position.turn == start.turn and _armies(position) == _armies(start)
    return untouched or standing.at_set_up


def is_in_first_turn(position: Position) -> bool:
    return position.turn <= starting_position(position.scenario.name).turn


def _armies(position: Position) -> set[tuple[Space, Unit]]:
    return {(space, unit) for space, stack in position.units.items() for unit in stack if unit.army}
