"""Replays effects on a board, so that it can be drawn in the middle of a combat, where no position exists."""

from collections.abc import Iterable

from engine.facts.spaces import RESERVE
from engine.facts.units import without
from engine.model import effects as e
from engine.model.game_effects import VpChanged
from engine.model.position import Position, Trench
from engine.rules.control import give


def board_after(position: Position, effects: Iterable[e.Effect]) -> Position:
    """Returns a copy with the effects' changes to the units, the boxes, the map's markers and the VP, and no others."""
    board = position.copy()
    for effect in effects:
        _change_units(board, effect)
        _change_markers(board, effect)
    return board


def _change_units(board: Position, effect: e.Effect) -> None:
    match effect:
        case e.Moved(units, path) | e.Advanced(units, path):
            board.lift(path[0], *units)
            board.put(path[-1], *units)
        case e.Retreated(unit, path) | e.Redeployed(unit, path):
            board.lift(path[0], unit)
            board.put(path[-1], unit)
        case e.Placed(unit, space):
            board.put(space, unit)
        case e.SetUp(units, space):
            board.put(space, *units)
        case e.StepLost(unit, space):
            board.lift(space, unit)
            board.put(space, unit.reduced)
        case e.Flipped(unit, space, becomes):
            board.lift(space, unit)
            board.put(space, becomes)
        case e.Eliminated(unit, space, _, replacement):
            board.lift(space, unit)
            board.eliminated += (unit.full,)
            if replacement:
                board.lift(RESERVE, replacement)
                board.put(space, replacement)
        case e.GoneForGood(unit, _, place):
            if place:
                board.lift(place, unit)
            else:
                board.eliminated = without(board.eliminated, [unit.full])
            board.removed += (unit.full,)
        case e.Rebuilt(unit, space):
            board.eliminated = without(board.eliminated, [unit.full])
            board.put(space, unit)
        case e.StepRestored():
            _restore(board, effect)


def _restore(board: Position, effect: e.StepRestored) -> None:
    unit, space = effect.unit, effect.space
    if not unit.is_reduced:
        board.lift(space, unit.reduced)
    elif effect.was_gone_for_good:
        board.removed = without(board.removed, [unit.full])
    else:
        board.eliminated = without(board.eliminated, [unit.full])
    if effect.replacement:
        board.lift(space, effect.replacement)
        board.put(RESERVE, effect.replacement)
    board.put(space, unit)


def _change_markers(board: Position, effect: e.Effect) -> None:
    match effect:
        case e.ControlChanged(space, side):
            give(board, space, side)
        case e.TrenchBuilt(space, side, level) | e.TrenchCaptured(space, side, level):
            others = {place: trench for place, trench in board.trenches.items() if place is not space}
            board.trenches = {**others, space: Trench(side, level)} if level else others
        case e.FortDestroyed(space):
            board.destroyed |= space.bit
        case e.BeachheadChanged(space, held):
            board.beachhead = space if held else None
        case VpChanged(_, total):
            board.vp = total
