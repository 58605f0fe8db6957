"""Writes answers into an order that is begun, and says whose each answer is."""

from typing import Any

from engine.facts.sides import AP, CP, ENEMY, Side
from engine.model.codes import Code
from engine.model.orders import OPEN, Attack, Flank, Mandates, OfferPeace, Order
from engine.play.fighting import Fight
from engine.play.game import Begun
from engine.play.gestures import out_of_place

_CHOICES = (
    *("great_retreat", "trench_cards", "flank", "attacker_cards", "defender_cards"),
    *("defender_losses", "attacker_losses", "restore", "hold", "retreat", "advance"),
)
"""The choices of a combat, in the order in which they are usually reached."""
_DEFENDERS = ("great_retreat", "defender_cards", "defender_roll", "defender_losses", "restore", "hold", "retreat")
_SUFFIXES = {"cards": "cards", "rolls": "roll", "losses": "losses"}


def name_of(field: str) -> str:
    """Turns the name by which the rules ask, such as `losses.defender`, into that of the order's own field."""
    kind, _, whose = field.partition(".")
    return f"{whose}_{_SUFFIXES[kind]}" if whose and kind in _SUFFIXES else kind


def is_a_die(field: str) -> bool:
    return field in ("roll", "flank.roll") or field.startswith("rolls.")


def with_fields(order: Order, fields: dict[str, Any]) -> Order:
    return order._replace(**fields)


def answered(order: Order, field: str, value: Any) -> Begun:
    if field == "flank.roll":
        value = getattr(order, name_of(field))._replace(roll=value)
    return Begun(with_fields(order, {name_of(field): value}))


def decided(order: Order) -> dict[str, Any]:
    """Returns the choices and dice that an order holds, by the names of their fields."""
    fields = order._asdict()
    found = {name: value for name, value in fields.items() if name.endswith(("roll", "accepted")) and value is not None}
    if isinstance(order, Attack):
        found |= {name: fields[name] for name in _CHOICES if fields[name] is not OPEN}
    return found


def has_dice(fields: dict[str, Any]) -> bool:
    flank = fields.get("flank")
    return any(name.endswith("roll") for name in fields) or (isinstance(flank, Flank) and flank.roll is not None)


def whose(order: Order, name: str, acting: Side) -> Side:
    """Says which side makes one of the order's choices, or rolls one of its dice."""
    if isinstance(order, Mandates):
        return CP if name == "cp_roll" else AP
    others = name == "accepted" if isinstance(order, OfferPeace) else name in _DEFENDERS
    return ENEMY[acting] if others else acting


def is_the_same(begun: Order, sent: Order) -> bool:
    """Says whether an order is the one that is begun, sent again with more of it decided."""
    if isinstance(begun, Attack) and isinstance(sent, Attack):
        return _declaration(begun) == _declaration(sent)
    blank = dict.fromkeys([*decided(begun), *decided(sent)]) | {"by": ()}
    return type(begun) is type(sent) and with_fields(begun, blank) == with_fields(sent, blank)


def _declaration(order: Attack) -> tuple[object, ...]:
    return order.target, sorted((space.id, unit.counter) for space, stack in order.attackers.items() for unit in stack)


def newly_decided(begun: Order, sent: Order) -> dict[str, Any]:
    """Returns what an order adds to the one that is begun. It may not change what is decided."""
    old = decided(begun)
    new = {name: value for name, value in decided(sent).items() if name not in old or old[name] != value}
    if isinstance(flank := old.get("flank"), Flank) and isinstance(again := new.get("flank"), Flank):
        if again == Flank(flank.pin):
            del new["flank"]
        elif flank == Flank(again.pin):
            del old["flank"]
    if new.keys() & old.keys():
        raise out_of_place(Code.ALREADY_DECIDED, "This order changes a choice or a die that has already been given.")
    return new


def given_early(fight: Fight) -> dict[str, Any]:
    """Returns the changes that would take back each choice which the order gives but the combat has not reached."""
    field, combat, order = fight.needs.field, fight.combat, fight.order
    asked = name_of(field)
    if field.startswith(("rolls", "losses")):
        names = list(_CHOICES[_CHOICES.index("defender_losses") :])
    else:
        names = list(_CHOICES[_CHOICES.index(asked) + 1 if combat.fired or asked != "retreat" else 1 :])
    reached = {asked}
    reached |= {"defender_losses"} if combat.readings else set()
    reached |= {"attacker_losses"} if combat.fired[:1] == [combat.defender] else set()
    changes: dict[str, Any] = {n: OPEN for n in names if n not in reached and getattr(order, n) is not OPEN}
    if "retreat" in changes and order.retreat is not OPEN and combat.retreats_read:
        del changes["retreat"]
        changes |= {"retreat": order.retreat[: combat.retreats_read]} if order.retreat[combat.retreats_read :] else {}
    if "attacker_cards" in changes and combat.cards[combat.attacker]:
        changes["trench_cards"] = combat.cards[combat.attacker]
    return changes
