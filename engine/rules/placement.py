"""9.5.3.3 and 17.1.5: where a new or rebuilt army may be placed."""

from engine.facts.sides import AP, ENEMY
from engine.facts.spaces import LAND_OF, SPACES, Mask, mask, named, spaces_in
from engine.facts.tables import NAMED_SPACES
from engine.facts.units import Unit
from engine.model.position import Position
from engine.rules.borders import Way, closed_by, entry_bars
from engine.rules.capitals import depots
from engine.rules.stacking import room
from engine.rules.supply import network

_PARIS = SPACES["paris"]
_ORLEANS, _BELGRADE, _NIS, _SALONIKA = named("orleans"), named("belgrade"), named("nis"), named("salonika")
_BELGIAN_DEPOTS = named(*NAMED_SPACES["belgian_army_rebuilds"])
_BELGIAN_FALLBACK = named(NAMED_SPACES["belgian_army_fallback"])


def _held_and_supplied(position: Position, unit: Unit, spaces: Mask) -> Mask:
    lines = network(position, unit.side)
    spaces &= position.controlled(unit.side) & ~position.occupied(ENEMY[unit.side])
    return mask(space for space in spaces_in(spaces) if lines.supplies(unit, space))


def fit_for(position: Position, unit: Unit, spaces: Mask) -> Mask:
    """Returns those of the spaces that are friendly, supplied, unbesieged and open to the unit, and have room."""
    spaces = _held_and_supplied(position, unit, spaces & ~closed_by(entry_bars(position, unit, Way.PLACE)))
    return mask(space for space in spaces_in(spaces) if room(position, space) > 0)


def usual_places(position: Position, army: Unit) -> Mask:
    places = depots(army)
    if army.nation == "US":
        places = network(position, AP).ports & LAND_OF["FR"]
    elif army.nation == "FR":
        if room(position, _PARIS) <= 0 and _PARIS.bit & position.controlled(AP) & ~position.cp_occupied:
            places |= _ORLEANS
    elif army.nation == "BE":
        places = _held_and_supplied(position, army, _BELGIAN_DEPOTS) or _BELGIAN_FALLBACK
    elif army.nation == "SB":
        places = _SALONIKA | (_BELGRADE if _NIS & position.controlled(AP) else 0)
    return fit_for(position, army, places)
