"""Who controls a space, and what changes when units enter it (3.0, 11.1.14, 11.1.15, 11.2.5, 15.1.10)."""

from engine.facts.sides import AP, CP, ENEMY, SIDE_NAMES, Side
from engine.facts.spaces import FORTS, HOME, Mask, Space, spaces_in
from engine.facts.units import Stack
from engine.model.codes import Code
from engine.model.effects import BeachheadChanged, ControlChanged, FortDestroyed, TrenchCaptured
from engine.model.position import Position, Trench
from engine.model.verdicts import Violation, fault
from engine.rules.draft import Draft


def enemy_forts(position: Position, side: Side) -> Mask:
    return FORTS[ENEMY[side]] & ~position.destroyed


def give(position: Position, space: Space, side: Side) -> None:
    position.cp_control = position.cp_control | space.bit if side is CP else position.cp_control & ~space.bit


def take_control(draft: Draft, space: Space, side: Side) -> None:
    if bool(space.bit & draft.position.cp_control) != (side is CP):
        give(draft.position, space, side)
        draft.tell(ControlChanged(space, side))


def converts(position: Position, units: Stack) -> Mask:
    """Returns the spaces that these units would take for good by entering them."""
    side = units[0].side
    if all(unit.nation == "ANA" for unit in units):
        return 0
    return (position.cp_control if side is AP else position.controlled(AP)) & ~enemy_forts(position, side)


def capture_trench(draft: Draft, space: Space, side: Side) -> None:
    """Captures an enemy trench, which drops a level and changes hands (11.2.5 to 11.2.7)."""
    position = draft.position
    trench = position.trenches.get(space)
    if trench is None or trench.side is side:
        return
    position.trenches = trenches = dict(position.trenches)
    if trench.level > 1:
        trenches[space] = Trench(side, trench.level - 1)
    else:
        del trenches[space]
    draft.tell(TrenchCaptured(space, side, trench.level - 1))


def enter(draft: Draft, space: Space, units: Stack) -> None:
    """Takes the space, its trench and any beachhead for units that enter it, whether or not they stay."""
    position = draft.position
    side = units[0].side
    if space.bit & converts(position, units):
        take_control(draft, space, side)
    capture_trench(draft, space, side)
    if space is position.beachhead and side is CP:
        position.beachhead = None
        draft.tell(BeachheadChanged(space, held=False))


def destroy_fort(draft: Draft, space: Space) -> None:
    """Destroys the fort. With enemy units in its space, however few, the space changes hands at once (3.0)."""
    position = draft.position
    position.destroyed |= space.bit
    draft.tell(FortDestroyed(space))
    if space.bit & position.occupied(ENEMY[space.controller]):
        take_control(draft, space, ENEMY[space.controller])


def reconcile(position: Position, marked_besieged: Mask) -> list[Violation]:
    """Brings the markers of a freshly read position into line with its units and forts, and says what it changed."""
    warnings = []
    for space in spaces_in((position.cp_control ^ HOME[CP]) & position.forts):
        give(position, space, space.controller)
        text = f"{space} is marked as taken, but it stays with {SIDE_NAMES[space.controller]} while its fort stands"
        warnings.append(fault("15.1.10", Code.CONTROL_MARKER, text, [space]))
    disputed = position.ap_occupied & position.cp_control | position.cp_occupied & ~position.cp_control
    for space in spaces_in(disputed & ~position.forts & ~(position.ap_occupied & position.cp_occupied)):
        stack = position.units[space]
        if space.bit & converts(position, stack):
            give(position, space, stack[0].side)
            text = f"{space} is not marked for {SIDE_NAMES[stack[0].side]}, whose units hold it; it counts as theirs"
            warnings.append(fault("11.1.14", Code.CONTROL_MARKER, text, [space], stack))
    for space in spaces_in(marked_besieged ^ position.besieged):
        if space.bit & marked_besieged:
            text = f"{space} is marked as besieged, but too few enemy units are there; it counts as unbesieged"
        else:
            text = f"{space} is not marked as besieged, but enough enemy units are there; it counts as besieged"
        warnings.append(fault("15.2.1", Code.SIEGE_MARKER, text, [space]))
    return warnings
