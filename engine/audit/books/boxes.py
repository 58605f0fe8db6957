"""A unit that is gone for good stays so, whichever box it is laid in."""

from engine.audit import overruling
from engine.audit.assumptions import Assumption
from engine.audit.reading import Evidence, Reading
from engine.facts.units import Stack, Unit, without
from engine.model.position import Position
from engine.rules.supply import out_of_supply
from engine.table.gestures import Box
from engine.table.table import Table


def boxes_of(position: Position, table: Table) -> tuple[Stack, Stack]:
    """Returns the table's dead as those that can be rebuilt, and those that the table or the position says cannot."""
    eliminated, removed = (table.units.get(box, ()) for box in (Box.ELIMINATED, Box.REMOVED))
    rest = without(eliminated, without(position.removed, removed))
    return rest, removed + without(eliminated, rest)


def with_boxes_checked(position: Position, reading: Reading, evidence: Evidence) -> Position:
    """Warns of each unit that has just been laid in the wrong box, or believes the table if that box may be right."""
    lying = evidence.after.units.get(Box.REMOVED, ())
    for unit in without(without(position.removed, lying), evidence.standing.position.removed):
        if reading.faults or not reading.judged or _supply_is_open(evidence, unit):
            position = position.copy()
            position.removed, position.eliminated = without(position.removed, (unit,)), (*position.eliminated, unit)
        elif not (reading.owed or evidence.in_hand):
            reading.assume(Assumption.WRONG_BOX, evidence.last, unit=unit)
    return position


def _supply_is_open(evidence: Evidence, unit: Unit) -> bool:
    """Says whether the unit was cut off only by spaces whose control is a guess."""
    position, unsure = evidence.standing.position, evidence.standing.unsure_control

    def cut_off(where: Position) -> bool:
        return any(other.full is unit for stack in out_of_supply(where).values() for other in stack)

    return bool(unsure) and cut_off(position) and not cut_off(overruling.with_control_for(position, unsure, unit.side))
