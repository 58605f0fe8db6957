"""Capitals, and what losing one means (7.1.2, 13.1.11, 17.1.3)."""

from engine.facts.scenarios import Summary
from engine.facts.sides import ENEMY
from engine.facts.spaces import CAPITALS, LAND_OF, SOURCES, Mask, Space, spaces_in
from engine.facts.units import Unit
from engine.model.position import Position

_FIGHT_ON_IN_EXILE = ("BE", "SB")


def capitals(nation: str) -> Mask:
    return CAPITALS & LAND_OF.get(nation, 0)


def homeland(unit: Unit) -> str:
    """Returns the nation whose capital is the unit's."""
    return unit.nation if unit.nation in LAND_OF else unit.acts_as


def depots(unit: Unit) -> Mask:
    """Returns the capitals and supply sources of the unit's nation."""
    return (CAPITALS | SOURCES) & LAND_OF[homeland(unit)]


def fallen_capital(position: Position, unit: Unit) -> Space | None:
    """Returns the unit's capital if the enemy holds or besieges it, which shuts the Reserve Box and stops RPs."""
    if unit.nation in _FIGHT_ON_IN_EXILE:
        return None
    fallen = capitals(homeland(unit)) & (position.controlled(ENEMY[unit.side]) | position.besieged)
    return next(spaces_in(fallen), None)


def capital_stopping_rps(position: Position, unit: Unit) -> Space | None:
    """Returns the lost capital that stops RPs for the unit, if there is one (17.1.3).

    Under `summary_rules` a siege is not enough, and no nation is exempt.
    """
    taken = next(spaces_in(capitals(homeland(unit)) & position.controlled(ENEMY[unit.side])), None)
    if unit.nation in _FIGHT_ON_IN_EXILE:
        return taken if position.follows(Summary.LOST_CAPITAL) else None
    return taken if position.follows(Summary.BESIEGED_CAPITAL) else fallen_capital(position, unit)
