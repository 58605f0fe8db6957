"""The rules that bind only when movement or SR is over: stacking (10.1.2) and enough besiegers (11.1.8, 15.2.4)."""

from engine.facts.spaces import spaces_in
from engine.model.action import Action
from engine.model.orders import Use
from engine.model.position import Position
from engine.model.verdicts import Illegal, Violation
from engine.rules.sieges import weak_siege
from engine.rules.stacking import overstack


def pending(position: Position, supposed: bool = False) -> list[Violation]:
    action = position.action
    if action is None or not action.unsettled:
        return []
    faults = []
    for space in spaces_in(action.unsettled):
        held_before = space in action.activated or action.use is Use.SR
        siege_rule = "15.2.4" if held_before else "11.1.8"
        faults += [overstack(position, space, supposed), weak_siege(position, space, siege_rule)]
    return [violation for violation in faults if violation]


def settle(position: Position, action: Action) -> None:
    """Ends the moving: refuses to go on while a space is overstacked or has too few besiegers."""
    if action.unsettled:
        if faults := pending(position):
            raise Illegal(*faults)
        action.unsettled = 0
