"""Play at a table that shows no cards, where only the player's `done` tells one action from the next."""

from collections.abc import Sequence

from engine.audit.standing import Standing
from engine.facts.spaces import Space
from engine.rules.supply import out_of_supply
from engine.table.gestures import Box, Die, Done, Mark, Shift, Sign, Step, Turn

_DEAD = (Box.ELIMINATED, Box.REMOVED)
_MANDATE_DICE = 2


def is_a_bare_action(standing: Standing, steps: Sequence[Step]) -> bool:
    """Says whether the steps run from one `done` to the next, and so are an action even if they move no unit."""
    return standing.bare and standing.said_done and steps[-1].has(Done)


def length_of_turn_end(standing: Standing, steps: Sequence[Step]) -> int:
    """Returns how many of the steps are the end of the turn, since nothing announces the action that follows it."""
    length, dice_due, begun = 0, 0, False
    rebuilt: set[object] = set()
    for index, step in enumerate(steps):
        shifts = list(step.all(Shift))
        if not all(_ends_a_turn(standing, one) or (one.origin is one.end and one.unit in rebuilt) for one in shifts):
            return length
        rebuilt = {one.face for one in shifts if one.origin in _DEAD} or rebuilt
        rolled = step.has(Die) and dice_due > 0
        dice_due = _MANDATE_DICE if step.has(Turn) else dice_due - rolled
        if shifts or rolled or step.has(Turn) or any(_is_left_by_it(standing, one) for one in step.all(Mark)):
            length, begun = index + 1, False
        begun = begun or step.has(Done)
    return length if begun else len(steps)


def _ends_a_turn(standing: Standing, shift: Shift) -> bool:
    """Says whether attrition takes the unit, RPs pay for it, or it enters with Turkey."""
    if shift.end in _DEAD and isinstance(shift.origin, Space):
        return shift.unit in out_of_supply(standing.position).get(shift.origin, ())
    restored = shift.unit.is_reduced and not shift.face.is_reduced
    return shift.origin in _DEAD or restored or (shift.origin is Box.POOL and shift.unit.counter == "TUc")


def _is_left_by_it(standing: Standing, mark: Mark) -> bool:
    position = standing.position
    if mark.sign is Sign.DESTROYED:
        return bool(mark.space.bit & position.besieged)
    return mark.sign is Sign.CONTROL or (mark.sign is Sign.TRENCH and not position.stack(mark.space))
