"""The map and the boxes of a scene: units, control, trenches, forts and the beachhead."""

from collections import defaultdict
from collections.abc import Iterable

from engine.facts.sides import CP, SIDE_NAMES
from engine.facts.spaces import BEACHES, HOME, RESERVE, Mask, Space, mask, spaces_in
from engine.facts.units import Unit, listed
from engine.model.codes import Code
from engine.model.position import Position, Trench
from engine.model.verdicts import Violation
from engine.table.gestures import Box
from importers.vassal.module.scene import ModuleScene, doubt
from importers.vassal.module.things import Counter, Marker, MarkerKind, Stranger


def lay_units(scene: ModuleScene, position: Position) -> list[Violation]:
    stacks: dict[Space | Box, list[Unit]] = defaultdict(list)
    warnings = []
    for unit, place, doubtful in scene.all(Counter):
        if not position.in_play(unit.nation):  # the module stands the neutrals on the map from the start
            continue
        stacks[place].append(unit)
        if place is Box.ASTRAY:
            warnings.append(
                Violation("file", Code.UNIT_ASTRAY, f"{unit} is in no space or box, and is left out.", (), (unit,))
            )
        elif doubtful and isinstance(place, Space):
            text = f"{unit} does not lie on a space. It is taken to be in {place}, the nearest."
            warnings.append(Violation("file", Code.UNIT_OFF_CENTRE, text, (place,), (unit,)))
    for stranger in scene.all(Stranger):
        warnings.append(
            doubt(Code.UNKNOWN_UNIT, f"The unit {stranger.name} is not one of the game's, and is left out.")
        )
    position.reserve = tuple(stacks.pop(RESERVE, ()))
    position.eliminated = tuple(stacks[Box.ELIMINATED])
    position.removed = tuple(stacks[Box.REMOVED])
    position.set_units({place: tuple(stack) for place, stack in stacks.items() if isinstance(place, Space)})
    return warnings


def lay_markers(scene: ModuleScene, position: Position) -> list[Violation]:
    """Puts the markers into the position.

    Call `lay_units` first, since the units decide control and sieges where the markers disagree.
    """
    signs: dict[MarkerKind, list[tuple[Space, Marker]]] = defaultdict(list)
    warnings = []
    for marker in scene.all(Marker):
        if marker.space:
            signs[marker.sign].append((marker.space, marker))
        elif marker.sign in (MarkerKind.CONTROL, MarkerKind.TRENCH, MarkerKind.DESTROYED):
            warnings.append(doubt(Code.MARKER_ASTRAY, f"A {marker.sign.value} marker is in no space, and is left out."))
    position.destroyed = mask(space for space, _ in signs[MarkerKind.DESTROYED] if space.fort)
    for space, marker in signs[MarkerKind.DESTROYED] + signs[MarkerKind.BESIEGED]:
        if not space.fort:
            text = f"{space} has a {marker.sign.value} marker but no fort. The marker is left out."
            warnings.append(Violation("15.1.1", Code.MARKER_WITHOUT_FORT, text, (space,)))
    marked = mask(space for space, _ in signs[MarkerKind.BESIEGED]) & position.forts
    for space in spaces_in(marked ^ position.besieged):
        state = "is marked besieged, but is not" if space.bit & marked else "is besieged, but has no marker"
        warnings.append(
            Violation("15.2.1", Code.STALE_SIEGE_MARKER, f"{space} {state}. The units are believed.", (space,))
        )
    position.beachhead = next((space for space, _ in signs[MarkerKind.BEACHHEAD] if space.bit & BEACHES), None)
    failed = (unit.full for space, _ in signs[MarkerKind.FAILED_TRENCH] for unit in position.stack(space) if unit.army)
    position.memo = position.memo._replace(failed_entrench=frozenset(failed))
    warnings += _control(signs[MarkerKind.CONTROL], position)
    return warnings + _trenches(signs[MarkerKind.TRENCH], position)


def marked_control(markers: Iterable[Marker]) -> Mask:
    """Returns the spaces that the markers alone give to the Central Powers."""
    taken = (m.space for m in markers if m.sign is MarkerKind.CONTROL and m.space and m.side is not m.space.controller)
    return HOME[CP] ^ mask(taken)


def _control(markers: list[tuple[Space, Marker]], position: Position) -> list[Violation]:
    central = mask(space for space, marker in markers if marker.side is CP)
    allied = mask(space for space, marker in markers if marker.side is not CP)
    warnings = [
        Violation("11.1.14", Code.TWO_CONTROL_MARKERS, f"{space} has a control marker of each side.", (space,))
        for space in spaces_in(central & allied)
    ]
    control = marked_control(marker for _, marker in markers)
    for space, stack in position.units.items():
        sides = {unit.side for unit in stack if unit.nation != "ANA"}
        if not sides and space.bit & HOME[CP] & ~position.destroyed & allied and not space.fort:
            control |= space.bit  # the module marks the passing control that the ANA gives
        if len(sides) == 1 and not space.bit & position.forts and (CP in sides) != bool(control & space.bit):
            control ^= space.bit
            text = f"{space} is held by {listed(stack)}, so it is taken to belong to {SIDE_NAMES[sides.pop()]}."
            warnings.append(Violation("11.1.14", Code.STALE_CONTROL_MARKER, f"{text} Its marker disagrees.", (space,)))
    for space in spaces_in((control ^ HOME[CP]) & position.forts):
        control ^= space.bit
        text = f"{space} is marked as taken, but its fort is not marked destroyed. The fort is taken to stand."
        warnings.append(Violation("15.1.10", Code.STALE_CONTROL_MARKER, text, (space,)))
    position.cp_control = control
    return warnings


def _trenches(markers: list[tuple[Space, Marker]], position: Position) -> list[Violation]:
    trenches: dict[Space, Trench] = {}
    warnings = []
    for space, marker in markers:
        trench = Trench(marker.side or CP, marker.level)
        if space in trenches:
            warnings.append(
                Violation("11.2.3", Code.TWO_TRENCHES, f"{space} has more than one trench marker.", (space,))
            )
            holder = bool(position.cp_control & space.bit)
            trench = max(trench, trenches[space], key=lambda one: ((one.side is CP) == holder, one.level))
        trenches[space] = trench
    position.trenches = trenches
    return warnings
