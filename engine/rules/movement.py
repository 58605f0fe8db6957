"""11.1: moving a unit or a stack."""

from engine.facts.sides import ENEMY
from engine.facts.spaces import Mask, Space, mask
from engine.facts.units import Stack, listed, without
from engine.model.action import Action, Stage, joined
from engine.model.codes import Code
from engine.model.effects import Moved
from engine.model.orders import Move, Path, Purpose
from engine.model.position import Position, enough_to_besiege
from engine.model.verdicts import Illegal, Violation, enforce, fault, refuse
from engine.rules.activation import readiness_refusal, spend
from engine.rules.borders import (
    Way,
    barred,
    closed_by,
    crosses_twice,
    entry_bars,
    line_refusal,
    note_crossings,
    stopping_bars,
)
from engine.rules.control import converts, enemy_forts, enter
from engine.rules.draft import Draft, present
from engine.rules.stacking import no_room_to_stop


class March:
    """Units about to move together from one space. `step_refusal` serves both to check a path and to find all paths."""

    def __init__(self, position: Position, action: Action, origin: Space, units: Stack) -> None:
        self.position, self.action, self.origin, self.units = position, action, origin, units
        side = units[0].side
        self.slowest = min(units, key=lambda unit: unit.mf)
        self.bars = {unit: entry_bars(position, unit, Way.MOVE) for unit in units}
        self.closed = closed_by(bar for bars in self.bars.values() for bar in bars)
        self.no_stopping = {unit: stopping_bars(position, unit) for unit in units}
        self.enemies = position.occupied(ENEMY[side])
        self.halts: Mask = enemy_forts(position, side) & ~position.besieged
        if origin.bit & position.besieged and not enough_to_besiege(without(position.stack(origin), units), origin):
            self.halts |= origin.bit

    def step_refusal(self, path: Path, there: Space) -> Violation | None:
        """Refuses the step to `there` if the units, having come by `path`, may not take it."""
        here = path[-1]
        if here.bit & self.halts and len(path) > 1:
            text = f"{listed(self.units)} must stop in {here}, whose fort is not yet besieged"
            return fault("15.1.1", Code.PAST_A_FORT, text, [here], self.units)
        if violation := line_refusal(self.position, self.units, here, there, "11.1.3"):
            return violation
        if crosses_twice(path, there):
            text = f"{listed(self.units)} may not cross between Caucasus and the Near East twice in a turn"
            return fault("11.3.2", Code.CAUCASUS_CROSSING, text, [here, there], self.units)
        if there.bit & self.closed:
            return next(filter(None, (barred(bars, u, Way.MOVE.value, there) for u, bars in self.bars.items())))
        if there.bit & self.enemies:
            text = f"{listed(self.units)} may not enter {there}, which holds {listed(self.position.units[there])}"
            return fault("11.1.7", Code.ENEMY_IN_THE_WAY, text, [there], self.units)
        return None

    def stop_refusal(self, space: Space) -> Violation | None:
        if self.action.activated.get(space) is Purpose.ATTACK:
            return under_attack_marker(space, self.units)
        for unit, bars in self.no_stopping.items():
            if bars and (violation := barred(bars, unit, "end its move in", space)):
                return violation
        return None

    def path_refusal(self, path: Path, may_pause: bool = False) -> Violation | None:
        if len(path) < 2:
            return fault("11.1.3", Code.EMPTY_MOVE, "a move enters at least one space", path, self.units)
        for index in range(1, len(path)):
            if violation := self.step_refusal(path[:index], path[index]):
                return violation
            if index > self.slowest.mf:
                return self._too_far(path)
        return None if may_pause else self.end_refusal(path[-1])

    def end_refusal(self, space: Space) -> Violation | None:
        """Refuses what `stop_refusal` does, and also a full space, which another unit could clear by moving first."""
        arriving = () if space is self.origin else self.units
        return self.stop_refusal(space) or no_room_to_stop(self.position, space, arriving)

    def _too_far(self, path: Path) -> Violation:
        text = f"{self.slowest} has {self.slowest.mf} movement points; {path[0]} to {path[-1]} takes {len(path) - 1}"
        return fault("11.1.5", Code.MOVE_TOO_FAR, text, [path[0], path[-1]], [self.slowest])

    def paths(self, reach: int | None = None, goal: Space | None = None, so_far: Path = ()) -> dict[Space, Path]:
        """Finds the shortest legal path to each space within reach.

        Among equals it takes the one that changes control of the fewest spaces, and then the first by id.

        With a `goal`, the search stops at its distance. With `so_far`, every path begins that way.
        """
        changing = converts(self.position, self.units)
        shut = self.closed | self.enemies  # passed over at once, to save wording their refusals

        def rank(path: Path) -> tuple[int, list[str]]:
            return (mask(path) & changing).bit_count(), [space.id for space in path]

        so_far = so_far or (self.origin,)
        best: dict[Space, Path] = {so_far[-1]: so_far}
        ring = best
        for _ in range(self.slowest.mf + 1 - len(so_far) if reach is None else reach):
            outer: dict[Space, Path] = {}
            for here, path in ring.items():
                for there in here.lines:
                    if there not in best and not there.bit & shut and self.step_refusal(path, there) is None:
                        longer = (*path, there)
                        if there not in outer or rank(longer) < rank(outer[there]):
                            outer[there] = longer
            best, ring = best | outer, outer
            if not outer or goal in outer:
                break
        del best[so_far[-1]]
        return best

    def endings(self) -> dict[Space, Path]:
        """Returns where the move may end, leaving aside the rules that are `pending`."""
        return {space: path for space, path in self.paths().items() if self.end_refusal(space) is None}

    def path_to(self, goal: Space, so_far: Path = ()) -> Path:
        """Chooses the path for a move that names only its end, or for the rest of one that has come `so_far`.

        If none is legal, it gives the one whose refusal best explains why.
        """
        so_far = so_far or (self.origin,)
        here = so_far[-1]
        if goal is here:
            return so_far
        if path := self.paths(goal=goal, so_far=so_far).get(goal):
            return path
        direct = _shortest(here, goal)
        if direct is None:
            raise refuse("11.1.3", Code.NOT_ADJACENT, f"no line leads from {here} to {goal}", [goal], self.units)
        direct = so_far[:-1] + direct
        detour = self.paths(len(direct) + 6, goal, so_far).get(goal)
        if goal.bit & (self.closed | self.enemies):
            enforce(self.step_refusal((direct[-2],), goal))
        if len(direct) - 1 > self.slowest.mf:
            raise Illegal(self._too_far(detour or direct))
        for index in range(len(so_far), len(direct) - 1):
            if violation := self.step_refusal(direct[:index], direct[index]):
                way = f"{direct[index]} is on the way to {goal}, and no way round is short enough."
                raise Illegal(violation._replace(message=f"{way} {violation.message}"))
        return direct


def under_attack_marker(space: Space, units: Stack) -> Violation:
    text = f"{listed(units)} may not end a move in {space}, which is activated to attack"
    return fault("11.1.6", Code.ENDS_UNDER_ATTACK_MARKER, text, [space], units)


def _shortest(origin: Space, goal: Space) -> Path | None:
    """Returns a shortest path on the bare map."""
    paths: dict[Space, Path] = {origin: (origin,)}
    queue = [origin]
    for here in queue:
        for there in here.lines:
            if there not in paths:
                paths[there] = (*paths[here], there)
                queue.append(there)
    return paths.get(goal)


def move(draft: Draft, order: Move, may_pause: bool = False) -> Move:
    """Moves the units. With `may_pause` the move is not over, so it may for now end where they cannot stop."""
    position, action, origin = draft.position, draft.action, order.path[0]
    if not order.units:
        raise refuse("11.1.1", Code.EMPTY_MOVE, "a move names at least one unit", [origin])
    units = present(position, origin, order.units, "11.1.1")
    enforce(readiness_refusal(position, action, origin, units, Stage.MOVE))
    march = March(position, action, origin, units)
    path = order.path if order.to is None else march.path_to(order.to, order.path)
    enforce(march.path_refusal(path, may_pause))

    spend(action, origin, units, Stage.MOVE)
    if origin not in action.moved_from:
        action.moved_from += (origin,)
    action.moved = joined(action.moved, path[-1], *units)
    action.unsettled |= path[-1].bit | origin.bit & position.besieged
    position.lift(origin, *units)
    draft.tell(Moved(units, path))
    for space in path[1:]:
        enter(draft, space, units)
    position.put(path[-1], *units)
    note_crossings(position, path)
    return Move(units, path, None, order.by)
