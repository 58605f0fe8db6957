"""The rules that bind only when movement or SR is over: stacking (10.1.2) and enough besiegers (11.1.8, 15.2.4)."""

from engine.action import Action
from engine.facts.spaces import Space, spaces_in
from engine.facts.tables import SR_COST, STACKING_LIMIT
from engine.facts.units import Stack, without
from engine.orders import Purpose, Use
from engine.position import Position, enough_to_besiege
from engine.sieges import weak_siege
from engine.stacking import overstack, room
from engine.verdicts import Illegal, Violation


def pending(position: Position) -> list[Violation]:
    action = position.action
    faults = []
    for space in spaces_in(action.unsettled if action else 0):
        held_before = action and (space in action.activated or action.use is Use.SR)
        faults += [overstack(position, space), weak_siege(position, space, "15.2.4" if held_before else "11.1.8")]
    return [violation for violation in faults if violation]


def settle(position: Position, action: Action) -> None:
    """The moving is over."""
    if action.unsettled:
        if faults := pending(position):
            raise Illegal(*faults)
        action.unsettled = 0


def refuse_the_unmendable(position: Position, action: Action) -> None:
    """Refuses a move or SR at once if nothing left in the action could mend it.

    The test is generous: it counts units and distances only, so it never refuses what could in fact be mended.
    """
    if action.free:
        return
    mendable = _mendable_by_sr if action.use is Use.SR else _mendable_by_moves
    faults = [violation for violation in pending(position) if not mendable(position, action, violation.spaces[0])]
    if faults:
        raise Illegal(*faults)


def _mendable_by_sr(position: Position, action: Action, space: Space) -> bool:
    excess = -room(position, space)
    if excess <= 0:
        return action.points >= min(SR_COST["army"], (space.fort - len(position.units[space])) * SR_COST["corps"])
    costs = sorted(SR_COST[unit.kind] for unit in without(position.units[space], action.redeployed.get(space, ())))
    return len(costs) >= excess and sum(costs[:excess]) <= action.points


def _mendable_by_moves(position: Position, action: Action, space: Space) -> bool:
    movers = {
        origin: tuple(unit for unit in stack if unit.mf)
        for origin, stack in action.ready.items()
        if action.activated.get(origin) is Purpose.MOVE
    }
    staying = without(position.units[space], movers.get(space, ()))
    if room(position, space) < 0:
        return len(staying) <= STACKING_LIMIT
    force: Stack = position.units[space]
    ring = seen = {space}
    for distance in range(1, max((unit.mf for stack in movers.values() for unit in stack), default=0) + 1):
        ring = {there for here in ring for there in here.lines} - seen
        seen = seen | ring
        force += tuple(unit for origin in ring for unit in movers.get(origin, ()) if unit.mf >= distance)
    return not staying or enough_to_besiege(force, space)
