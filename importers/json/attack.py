"""Reading the parts of an attack. A field left out is undecided; null or an empty value declines."""

from typing import Any

from engine.facts.sides import ENEMY, Side
from engine.model.orders import OPEN, Advance, Attack, Flank, Loss, Retreat
from importers.json.fields import Flag, Json, Many, Name, Quick, Refer, is_empty
from importers.json.forms import Form, Part
from importers.json.limits import MAX_STACK
from importers.json.names import SPACE, UNIT
from importers.json.pieces import cards, die, owned, path, stack

_MAX_STEPS = 4 * MAX_STACK  # an army and its corps have four


class FlankForm(Form):
    """A flank attempt (12.3)."""

    pin = Name(SPACE, "The pinning space.", required=True)
    roll = die("Absent under Wireless Intercepts.")

    @staticmethod
    def build(values: Json) -> Flank:
        return Flank(**values)


class LossForm(Form):
    """One step, naming the unit as it was before it."""

    unit = Name(UNIT, required=True)
    space = Name(SPACE, "Where an attacker stands.")
    replacement = Name(UNIT, "The corps from the reserve that replaces an army.")
    stands_for = Name(UNIT, "The army that this corps has just replaced.", key="for")

    @staticmethod
    def build(values: Json) -> Loss:
        return Loss(**values)


class RetreatForm(Form):
    """Units that retreat together."""

    units = stack(least=1, required=True)
    path = path("Without the starting space.")
    eliminated = Flag("They cannot finish the retreat.")

    @staticmethod
    def build(values: Json) -> Retreat:
        return Retreat(values["units"], values.get("path", ()), values.get("eliminated", False))


class AdvanceForm(Form):
    """Units that advance together."""

    units = stack(least=1, required=True)
    origin = Name(SPACE, key="from", required=True)
    path = path("Without the starting space.", required=True)

    @staticmethod
    def build(values: Json) -> Advance:
        return Advance(**values)


class CombatCardsForm(Form):
    """All the cards that each side uses."""

    trench = cards("The attacker's cards that are played before the flank roll (12.2.4).", null=True)
    attacker = cards(null=True)
    defender = cards(null=True)


class CombatRollsForm(Form):
    """Each side's die."""

    attacker = die()
    defender = die()


class LossesForm(Form):
    """Each side's steps, in order."""

    defender = Many(Part(LossForm), most=_MAX_STEPS, null=True)
    attacker = Many(Part(LossForm), most=_MAX_STEPS, null=True)


class Declinable(Quick):
    """A choice that null, `[]` or false declines. `{}` does too, unless it only leaves the choice's parts open."""

    def __init__(self, inner: Quick, doc: str, *, has_parts: bool = False, may_be_true: bool = False) -> None:
        super().__init__(doc, null=True)
        self.inner, self.has_parts, self.may_be_true = inner, has_parts, may_be_true

    def read(self, value: Any) -> Any:
        if type(value) is dict and (value or self.has_parts):
            return self.inner.read(value)
        if value is False or is_empty(value):
            return None
        if self.may_be_true and not isinstance(value, list):
            return Flag().read(value) or None
        return self.inner.read(value)

    def shape(self, refer: Refer) -> Json:
        return {"anyOf": [refer(self.inner), {"type": "boolean"}]} if self.may_be_true else refer(self.inner)


def _chosen(values: Json | None, key: str) -> Any:
    return () if values is None else values.get(key, OPEN) or ()


def _cards(values: Json | None, key: str, side: Side) -> Any:
    chosen = _chosen(values, key)
    return owned(chosen, side) if chosen and chosen is not OPEN else chosen


def build_attack(values: Json) -> Attack:
    get = values.get
    attackers = values["attackers"]
    side = next(iter(attackers.values()))[0].side
    played, losses, rolls = get("cards", {}), get("losses", {}), get("rolls") or {}
    return Attack(
        target=values["target"],
        attackers=attackers,
        great_retreat=get("great_retreat", OPEN) or False,
        trench_cards=_cards(played, "trench", side),
        flank=get("flank", OPEN),
        attacker_cards=_cards(played, "attacker", side),
        defender_cards=_cards(played, "defender", ENEMY[side]),
        attacker_roll=rolls.get("attacker"),
        defender_roll=rolls.get("defender"),
        defender_losses=_chosen(losses, "defender"),
        attacker_losses=_chosen(losses, "attacker"),
        restore=get("restore", OPEN),
        hold=get("hold", OPEN),
        retreat=_chosen(values, "retreat"),
        advance=_chosen(values, "advance"),
        by=get("by", ()),
    )
