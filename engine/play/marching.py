"""Where units may go next, for a player who chooses: only by steps from which the action can still be ended."""

from collections.abc import Iterator

from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.action import Stage
from engine.model.orders import Move, Path
from engine.model.position import Position
from engine.model.verdicts import Illegal
from engine.play.carrying_out import leniently, strictly
from engine.play.scene import Scene
from engine.play.tellings import ToldOrder
from engine.rules.activation import readiness_refusal
from engine.rules.borders import crosses_the_caucasus
from engine.rules.control import enemy_forts
from engine.rules.movement import March
from engine.rules.pending import pending
from engine.rules.stacking import room


class Ways:
    """The ways on for units that have come by `path`. In `position` they have not yet set out."""

    def __init__(self, position: Position, units: Stack, path: Path) -> None:
        assert position.action
        self.position, self.units, self.path = position, units, path
        self.march = March(position, position.action, path[0], units)
        self._stops: dict[Space, bool] = {}
        self._open: dict[tuple[Space, int, bool], bool] = {}

    def may_stop(self, path: Path) -> bool:
        end = path[-1]
        if end not in self._stops:
            self._stops[end] = self.march.end_refusal(end) is None and self._is_mendable(path)
        return self._stops[end]

    def _is_mendable(self, path: Path) -> bool:
        position, end = self.position, path[-1]
        at_a_fort = (path[0].bit | end.bit) & enemy_forts(position, self.units[0].side)
        if not (at_a_fort or room(position, end) < len(self.units) or pending(position)):
            return True
        try:
            strictly(position, ToldOrder(Move(self.units, path), 0))
        except Illegal:
            return False
        return True

    def _leads_to_an_end(self, path: Path) -> bool:
        key = path[-1], len(path), crosses_the_caucasus(path)
        if key not in self._open:
            self._open[key] = self.may_stop(path) or any(self.steps(path))
        return self._open[key]

    def steps(self, path: Path = ()) -> Iterator[Space]:
        path = path or self.path
        if len(path) <= self.march.slowest.mf:
            for there in path[-1].lines:
                if self.march.step_refusal(path, there) is None and self._leads_to_an_end((*path, there)):
                    yield there


def ways_of(scene: Scene, space: Space, units: Stack, onward: bool) -> Ways | None:
    """Returns None if no such units are free to set out from the space or, with `onward`, to go on from it."""
    position, action = scene.position, scene.position.action
    if not onward:
        if action is None or readiness_refusal(position, action, space, units, Stage.MOVE):
            return None
        strands = any(scene.carried[n].paused and move.path[0] is not space for n, move in scene.moving.items())
        return None if strands else Ways(position, units, (space,))
    for index, move in scene.moving.items():
        if move.path[-1] is space and move.units == units:
            position = scene.carried[index].before
            try:
                for later in scene.carried[index + 1 :]:
                    position = leniently(position, later.entry).after
            except Illegal:
                return None
            return Ways(position, units, move.path)
    return None
