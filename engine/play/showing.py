"""What the table shows of a scene, and what a tool must change on its own board to show the same."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Stack, find, without
from engine.model.effects import Effect, Moved
from engine.model.game_effects import Activated
from engine.model.orders import Flip
from engine.model.position import Position
from engine.play.combat import choice_in
from engine.play.game import Leg
from engine.play.gestures import Drag, Gesture
from engine.play.scene import Scene
from engine.queries.replay import board_after
from engine.table.differences import Placed, marks_between, paired
from engine.table.gestures import Box, Mark, Place, Shift, Turn
from engine.table.table import Table

Change = Shift | Mark | Turn


def combat_so_far(scene: Scene) -> list[Effect]:
    if scene.fight is None:
        return []
    choice = choice_in(scene.fight)
    return scene.fight.combat.draft.effects + (choice.effects() if choice else [])


def board_of(scene: Scene) -> Position:
    """Returns the position with what an open combat has so far done to the units and markers."""
    return board_after(scene.position, combat_so_far(scene)) if scene.fight else scene.position


def _effects(scene: Scene) -> list[Effect]:
    told = [e for one in scene.carried for e in one.effects if not (one.entry.dragged and isinstance(e, Moved))]
    return told + combat_so_far(scene)


def news(before: Scene, after: Scene) -> list[Effect]:
    """Returns what one step did. A move that goes on is told by its new leg alone."""
    known, found = _effects(before), []
    for effect in _effects(after):
        if effect in known:
            known.remove(effect)
        else:
            found.append(effect)
    legs = [deed for deed in after.game.deeds[len(before.game.deeds) :] if isinstance(deed, Leg)]
    paid = sum(isinstance(effect, Activated) for effect in found) if legs else 0
    return [*found[:paid], *(Moved(leg.units, leg.path) for leg in legs), *found[paid:]]


def _stacks(board: Position) -> dict[Place, Stack]:
    boxes: dict[Place, Stack] = {RESERVE: board.reserve, Box.ELIMINATED: board.eliminated, Box.REMOVED: board.removed}
    return boxes | board.units


def made_by_the_tool(board: Position, gesture: Gesture) -> Iterator[Shift]:
    """Yields what a drag or a flip has done on the tool's own board. An army is found whichever way up it is named."""
    if isinstance(gesture, Flip):
        unit = find(board.stack(gesture.space), gesture.unit) or gesture.unit
        yield Shift(unit, gesture.space, unit.full if unit.is_reduced else unit.reduced, gesture.space)
    elif isinstance(gesture, Drag):
        origin, to = gesture.origin, gesture.to
        for named in gesture.units:
            face = (find(board.stack(origin), named) if isinstance(origin, Space) else None) or named
            unit, lands = (face if isinstance(place, Space) else face.full for place in (origin, to))
            yield Shift(unit, origin, lands, to)


def _markers(board: Position) -> Table:
    return Table({}, board.cp_control, board.trenches, board.destroyed, board.beachhead, board.turn)


def changes(before: Position, made: Iterable[Shift], after: Position) -> list[Change]:
    """Returns what turns the board `before`, with the shifts that the tool has `made` on it, into the board `after`."""
    made = list(made)
    if before is after and not made:
        return []
    old, new = _stacks(before), _stacks(after)
    due: Counter[Placed] = Counter()
    for place in [place for place in old | new if old.get(place) != new.get(place)] if old != new else ():
        was, now = old.get(place, ()), new.get(place, ())
        due.update((unit, place) for unit in without(now, was))
        due.subtract((unit, place) for unit in without(was, now))
    for shift in made:
        due[shift.unit, shift.origin] += shift.origin is not Box.POOL
        due[shift.face, shift.end] -= shift.end is not Box.POOL
    turn = [Turn(after.turn)] if after.turn != before.turn else []
    shifts = paired((-due).elements(), due.elements()) if any(due.values()) else []
    return [*turn, *shifts, *marks_between(_markers(before), _markers(after))]
