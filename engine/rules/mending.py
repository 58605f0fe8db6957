"""A move or SR that leaves something `pending` is legal only while the rest of the action could mend it."""

from collections.abc import Iterator

from engine.facts.cards import BREST_LITOVSK
from engine.facts.spaces import RESERVE, Space, spaces_in
from engine.facts.tables import STACKING_LIMIT
from engine.facts.units import without
from engine.model.action import Action, Stage
from engine.model.orders import Move, Purpose, Redeploy, Use
from engine.model.position import Position
from engine.model.verdicts import Illegal
from engine.rules.activation import readiness_refusal
from engine.rules.control import enemy_forts
from engine.rules.draft import Draft
from engine.rules.movement import March, move
from engine.rules.pending import pending
from engine.rules.redeployment import Redeployment, redeploy
from engine.rules.stacking import room, too_full_for

_ORDERS_TRIED = 300
"""A search that has tried this many orders gives the player the benefit of the doubt."""


def _moves(position: Position, action: Action, troubles: list[Space]) -> Iterator[Move]:
    """Yields the moves that leave one of these spaces or join its siege, then those that might make way for one.

    The stack that is moving comes first, since it cannot go on once another has begun (11.1.1).
    """
    moving = action.moved_from[-1:]
    forts = enemy_forts(position, action.side) & ~position.besieged
    awkward = too_full_for(position, 1) | forts
    treaty = BREST_LITOVSK in position.events  # then any unit may stand in another's way
    indirect = []
    for origin in sorted(action.ready, key=lambda space: (space not in moving, space not in troubles)):
        if action.activated.get(origin) is not Purpose.MOVE:
            continue
        for unit in dict.fromkeys(action.ready[origin]):
            if readiness_refusal(position, action, origin, (unit,), Stage.MOVE):
                continue
            endings = March(position, action, origin, (unit,)).endings()
            for rank, end in enumerate(sorted(endings, key=lambda space: bool(space.bit & awkward))):
                makes_room = rank == 0 and origin in moving and origin.bit & awkward
                if origin in troubles or (end in troubles and room(position, end) > 0):
                    yield Move((unit,), endings[end])
                elif end.bit & forts or makes_room or (treaty and not end.bit & awkward):
                    indirect.append(Move((unit,), endings[end]))
    yield from indirect


def _redeployments(position: Position, action: Action, trouble: Space) -> Iterator[Redeploy]:
    awkward = too_full_for(position, 1)
    for origin in (trouble, RESERVE) if room(position, trouble) > 0 else (trouble,):
        for unit in dict.fromkeys(position.stack(origin)):
            places = Redeployment(position, action, unit, origin).destinations()
            if origin is RESERVE:
                places &= trouble.bit
            yield from (
                Redeploy(unit, origin, to) for to in (*spaces_in(places & ~awkward), *spaces_in(places & awkward))
            )


class _Search:
    def __init__(self) -> None:
        self.tried = 0

    def mends(self, position: Position) -> bool:
        action, troubles = position.action, [violation.spaces[0] for violation in pending(position)]
        if action is None or not troubles or self.tried >= _ORDERS_TRIED:
            return True
        if any(_stuck(position, action, space) > STACKING_LIMIT for space in troubles):
            return False
        by_sr = action.use is Use.SR
        if not by_sr and not all(_within_help(position, action, space) for space in troubles):
            return False
        for order in _redeployments(position, action, troubles[0]) if by_sr else _moves(position, action, troubles):
            self.tried += 1
            trial = Draft(position)
            if isinstance(order, Move):
                move(trial, order)
            else:
                redeploy(trial, order)
            if self.mends(trial.position):
                return True
        return False


def _within_help(position: Position, action: Action, trouble: Space) -> bool:
    """Says whether a unit that has yet to move stands in the space, or near enough to reach it on an empty map."""
    ring = seen = {trouble}
    movers = {
        space: max(unit.mf for unit in stack)
        for space, stack in action.ready.items()
        if stack and action.activated.get(space) is Purpose.MOVE and not action.has_finished_moving(space)
    }
    for distance in range(max(movers.values(), default=0) + 1):
        if any(movers.get(space, -1) >= distance for space in ring):
            return True
        ring = {there for here in ring for there in here.lines} - seen
        seen = seen | ring
    return False


def _stuck(position: Position, action: Action, space: Space) -> int:
    """Counts the units in the space that can no longer move or SR."""
    if action.use is Use.SR:
        return len(action.redeployed.get(space, ()))
    if action.has_finished_moving(space):
        return len(position.stack(space))
    return len(without(position.stack(space), action.ready.get(space, ())))


def refuse_the_unmendable(position: Position) -> None:
    """Refuses a move or SR whose overstack or weak siege no later order could put right.

    An action with no card may yet activate other spaces, so its faults are left to its `end`.
    """
    if position.action and not position.action.free and not _Search().mends(position):
        raise Illegal(*pending(position, supposed=True))
