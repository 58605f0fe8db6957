"""12.2.7 to 12.2.9: modifiers, the column and the Loss Number."""

from typing import Literal, NamedTuple

from engine.facts.cards import SINAI_PIPELINE
from engine.facts.sides import AP, ENEMY, Side
from engine.facts.spaces import SPACES
from engine.facts.tables import ARMY_TABLE, CORPS_TABLE, SINAI_DRM, TRENCHES, Column
from engine.model.effects import Fired
from engine.rules.combat.state import Combat, Fighters

_SINAI = SPACES["sinai"]


def loss_on(column: Column, modified_roll: int) -> int:
    return column.loss_by_roll[min(6, max(1, modified_roll)) - 1]


class Volley(NamedTuple):
    """Everything that decides one side's fire, except the die."""

    strength: int
    army_table: bool
    unshifted: Column
    shifts: list[tuple[int, str]]
    column: Column
    drms: list[tuple[int, str]]

    def loss_number(self, roll: int) -> int:
        return loss_on(self.column, roll + sum(drm for drm, _ in self.drms))


def _shifts(combat: Combat, side: Side, fighters: Fighters) -> list[tuple[int, str]]:
    grounds = [combat.target.terrain]
    flattened = any(modifier.cancels_trench_shifts for modifier in combat.modifiers[combat.attacker])
    manned = side is combat.attacker or fighters  # 11.2.9: a fort alone gains nothing
    if (level := combat.trench) and manned and not flattened:
        grounds.append(TRENCHES[level])
    shifts = ((g.attacker_shift if side is combat.attacker else g.defender_shift, g.name) for g in grounds)
    return [shift for shift in shifts if shift[0]]


def _drms(combat: Combat, side: Side) -> list[tuple[int, str]]:
    drms = [(card.modifier.drm, card.name) for card in combat.cards[side] if card.modifier and card.modifier.drm]
    if side is combat.attacker:
        event = combat.action.event
        if event and event.offensive and any(unit.nation == event.offensive.nation for unit in combat.attacking):
            drms.append((event.offensive.drm, event.name))
        if combat.order.attackers.keys() == {_SINAI} and not (side is AP and SINAI_PIPELINE in combat.position.events):
            drms.append((SINAI_DRM, "Sinai"))
    return drms


def volley(combat: Combat, side: Side, fighters: Fighters) -> Volley | None:
    """Works out a side's strength, column and modifiers. Returns None if it has nothing left to fire with."""
    fort = combat.fort if side is combat.defender else 0
    if not fighters and not fort:
        return None
    strength = fort + sum(fighter.unit.cf for fighter in fighters)
    army = any(f.unit.army for f in fighters) or any(modifier.army_table for modifier in combat.modifiers[side])
    table = ARMY_TABLE if army else CORPS_TABLE
    shifts = _shifts(combat, side, fighters)
    start = max(0, sum(column.min_strength <= strength for column in table) - 1)
    end = min(len(table) - 1, max(0, start + sum(shift for shift, _ in shifts)))
    return Volley(strength, army, table[start], shifts, table[end], _drms(combat, side))


def fire(combat: Combat, side: Side) -> None:
    shot = volley(combat, side, combat.fighters[side])
    if shot is None:
        return
    combat.fired.append(side)
    order, attacking = combat.order, side is combat.attacker
    given = order.attacker_roll if attacking else order.defender_roll
    roll = combat.draft.roll(given, f"rolls.{combat.role(side)}", side, "fire", combat.target)
    if given is None:
        combat.order = order._replace(attacker_roll=roll) if attacking else order._replace(defender_roll=roll)
    combat.loss_numbers[ENEMY[side]] = loss = shot.loss_number(roll)
    table: Literal["army", "corps"] = "army" if shot.army_table else "corps"
    shifts, drms = tuple(shot.shifts), tuple(shot.drms)
    combat.draft.tell(Fired(side, combat.target, shot.strength, table, shot.column.label, shifts, drms, roll, loss))
