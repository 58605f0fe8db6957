"""14.3.5 and 14.3.6: the Attrition Phase."""

from engine.facts.sides import AP, ENEMY, SIDES, Side
from engine.facts.spaces import BEACHES, LAND_OF, SPACES, Mask, Space, named, spaces_in
from engine.facts.units import Stack
from engine.model.effects import Cause, Eliminated
from engine.model.game_effects import SpacesCutOff
from engine.model.position import Position
from engine.rules.casualties import eliminate
from engine.rules.control import capture_trench, take_control
from engine.rules.draft import Draft
from engine.rules.supply import ALWAYS_SUPPLIED, SPACE_ROUTES, network, out_of_supply

_MEDINA = SPACES["medina"]
_TARANTO, _VALONA = named("taranto"), named("valona")


def _spared(space: Space, nation: str) -> bool:
    """Says whether the unit is a Turk in Medina, which is in supply for attrition and for nothing else (14.1.5)."""
    return space is _MEDINA and nation == "TU"


def spared_by(space: Space, nation: str) -> str | None:
    """Explains why attrition leaves an unsupplied unit alone, or returns None if it does not."""
    text = f"Attrition spares the Turks in {space}, but for all else they are out of supply (14.1.5)."
    return text if _spared(space, nation) else None


def units_lost(position: Position) -> dict[Space, Stack]:
    cut_off = out_of_supply(position).items()
    doomed = {space: tuple(u for u in stack if not _spared(space, u.nation)) for space, stack in cut_off}
    return {space: stack for space, stack in doomed.items() if stack}


def spaces_lost(position: Position, side: Side) -> Mask:
    """Returns the spaces that the side would lose if attrition came now."""
    lines = network(position, side)
    safe = lines.reach(SPACE_ROUTES[side]) | position.forts | position.neutral | BEACHES
    if side is AP:
        safe |= LAND_OF["SB"]
        if position.controlled(AP) & _TARANTO:  # 11.1.12: even while Italy is neutral
            safe |= lines.regions.around(_VALONA) & LAND_OF["AL"]
    lost = position.controlled(side) & ~safe
    for space in spaces_in(lost & position.occupied(side)):
        if any(space.bit & ALWAYS_SUPPLIED.get(u.nation, 0) or _spared(space, u.nation) for u in position.units[space]):
            lost ^= space.bit
    return lost


def run_attrition(draft: Draft) -> None:
    """Takes the units and spaces that are cut off. Both sides are judged before anything is removed."""
    position = draft.position
    spaces = {side: spaces_lost(position, side) for side in SIDES}
    for space, stack in units_lost(position).items():
        for unit in stack:
            draft.tell(Eliminated(unit, space, Cause.ATTRITION))
            position.lift(space, unit)
            eliminate(draft, unit, "it was out of supply in the Attrition Phase (14.3.5)")
    for side, lost in spaces.items():
        if lost:
            draft.tell(SpacesCutOff(side, tuple(spaces_in(lost))))
        for space in spaces_in(lost):
            take_control(draft, space, ENEMY[side])
            capture_trench(draft, space, ENEMY[side])
    draft.score_control()
