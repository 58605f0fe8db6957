"""Reading orders: a form for each kind, and one field for a whole list of them."""

from collections.abc import Callable
from typing import Any

from engine.model import orders as o
from engine.model.errors import InputError, TooLargeError
from importers.json import attack
from importers.json.attack import Declinable
from importers.json.fields import Flag, Json, Many, Name, Refer
from importers.json.forms import MISSING, Form, OneOf, Part
from importers.json.limits import MAX_ORDERS, MAX_STACK
from importers.json.names import CARD, CARD_USE, PLACE, PURPOSE, SEAT, SIDE, SPACE, UNIT
from importers.json.pieces import Stacks, cards, die, owned, path, stack
from importers.json.spelling import words


class Seats(Many):
    def shape(self, refer: Refer) -> Json:
        return {"anyOf": [refer(self.item), super().shape(refer)]}


def _do(kind: type[o.Order]) -> Name:
    verb = o.VERBS[kind]
    return Name(words("this order's name", verb), required=True)


def _plain(kind: Callable[..., o.Order]) -> Any:
    """Makes the `build` of an order whose form has exactly its fields."""

    def build(values: Json) -> o.Order:
        del values["do"]
        return kind(**values)

    return staticmethod(build)


class OrderForm(Form):
    do: Name
    by = Seats(Name(SEAT), "In team play, the seat or seats that give the order.", most=4)


class MandateRollsForm(Form):
    """Each side's die."""

    cp = die()
    ap = die()


class MandatesOrder(OrderForm):
    """The rolls for Mandated Offensives that start a turn."""

    do = _do(o.Mandates)
    rolls = Part(MandateRollsForm)

    @staticmethod
    def build(values: Json) -> o.Mandates:
        rolls = values.get("rolls", {})
        return o.Mandates(rolls.get("cp"), rolls.get("ap"), values.get("by", ()))


class PlayOrder(OrderForm):
    """Starts an action with a card, or the cardless operation."""

    do = _do(o.Play)
    card = Name(CARD, "Left out for `one_op`.")
    use = Name(CARD_USE, key="as", required=True)
    roll = die("For an event that has a roll.")

    @staticmethod
    def build(values: Json) -> o.Play:
        use, card = values["use"], values.get("card")
        if (card is None) != (use is o.Use.ONE_OP):
            raise InputError("The one_op action is played without a card." if card else MISSING, "card")
        return o.Play(use, card, values.get("roll"), values.get("by", ()))


class OfferPeaceOrder(OrderForm):
    """Offers peace terms in place of a card."""

    do = _do(o.OfferPeace)
    accepted = Flag("Left out, the other side has not yet answered.")
    roll = die()
    build = _plain(o.OfferPeace)


class ActivateOrder(OrderForm):
    """Activates a space. All activations come before any move or attack."""

    do = _do(o.Activate)
    space = Name(SPACE, required=True)
    purpose = Name(PURPOSE, key="for", required=True)
    build = _plain(o.Activate)


class MoveOrder(OrderForm):
    """Moves units along `path`, or by the shortest legal path `from` one space `to` another."""

    do = _do(o.Move)
    units = stack(least=1, required=True)
    path = path("The starting space first.")
    origin = Name(SPACE, key="from")
    to = Name(SPACE)

    @staticmethod
    def build(values: Json) -> o.Move:
        units, by = values["units"], values.get("by", ())
        if spaces := values.get("path"):
            if values.get("origin", spaces[0]) is not spaces[0] or values.get("to", spaces[-1]) is not spaces[-1]:
                raise InputError("The path must begin at `from` and end at `to`.", "path")
            return o.Move(units, spaces, None, by)
        if "origin" not in values or "to" not in values:
            raise InputError("A move needs a path, or both `from` and `to`.", "path")
        return o.Move(units, (values["origin"],), values["to"], by)


class EntrenchOrder(OrderForm):
    """An army's roll to entrench, after all moves and before any attack."""

    do = _do(o.Entrench)
    unit = Name(UNIT, required=True)
    space = Name(SPACE, required=True)
    roll = die()
    build = _plain(o.Entrench)


class AttackOrder(OrderForm):
    """One whole combat. A field left out is not yet decided; null or an empty list declines."""

    do = _do(o.Attack)
    target = Name(SPACE, required=True)
    attackers = Stacks("The attacking units, by space.", least=1, key="from", required=True)
    great_retreat = Declinable(Flag(), "The Russians retreat before combat, by the paths in `retreat`.")
    flank = Declinable(Part(attack.FlankForm), "A flank attempt.")
    cards = Declinable(Part(attack.CombatCardsForm), "The combat cards.", has_parts=True)
    rolls = Declinable(Part(attack.CombatRollsForm), "The dice.", has_parts=True)
    losses = Declinable(Part(attack.LossesForm), "One entry a step.", has_parts=True)
    restore = Declinable(Part(attack.LossForm), "The step that Withdrawal brings back.")
    hold = Declinable(Part(attack.LossForm), "The step that cancels a retreat; true if it is free.", may_be_true=True)
    retreat = Many(Part(attack.RetreatForm), "In the order in which they happen.", most=MAX_STACK, null=True)
    advance = Many(Part(attack.AdvanceForm), "In the order in which they happen.", most=MAX_STACK, null=True)
    build = staticmethod(attack.build_attack)


class SrOrder(OrderForm):
    """Strategic Redeployment of one unit."""

    do = _do(o.Redeploy)
    unit = Name(UNIT, required=True)
    origin = Name(PLACE, key="from", required=True)
    to = Name(PLACE, required=True)
    build = _plain(o.Redeploy)


class _UnitOrder(OrderForm):
    unit = Name(UNIT, required=True)
    space = Name(PLACE, required=True)


class PlaceOrder(_UnitOrder):
    """Places a unit that an event brings in."""

    do = _do(o.Place)
    build = _plain(o.Place)


class FlipOrder(_UnitOrder):
    """Turns a unit over, for RPs or an event."""

    do = _do(o.Flip)
    build = _plain(o.Flip)


class RebuildOrder(_UnitOrder):
    """Brings a unit back from the eliminated box, at the strength written."""

    do = _do(o.Rebuild)
    build = _plain(o.Rebuild)


class RemoveOrder(_UnitOrder):
    """Removes a unit for War in Africa, or to clear an overstack."""

    do = _do(o.Remove)
    build = _plain(o.Remove)


class DigOrder(OrderForm):
    """The free trench of the Entrench event."""

    do = _do(o.Dig)
    space = Name(SPACE, required=True)
    build = _plain(o.Dig)


class EndOrder(OrderForm):
    """Closes an action or a side's replacement segment."""

    do = _do(o.End)
    build = _plain(o.End)


class SiegeOrder(OrderForm):
    """The roll for one besieged fort."""

    do = _do(o.Siege)
    space = Name(SPACE, required=True)
    roll = die()
    build = _plain(o.Siege)


class DrawOrder(OrderForm):
    """One side's discards and draw."""

    do = _do(o.Draw)
    side = Name(SIDE, required=True)
    discard = cards()
    cards = cards("Null leaves the hand unknown; left out, a seed draws them.", null=True)

    @staticmethod
    def build(values: Json) -> o.Draw:
        side, drawn = values["side"], values.get("cards", o.OPEN)
        drawn = owned(drawn, side) if isinstance(drawn, tuple) else drawn
        return o.Draw(side, owned(values.get("discard", ()), side), drawn, values.get("by", ()))


FORMS: dict[str, type[OrderForm]] = dict(
    zip(
        o.VERBS.values(),
        (
            *(MandatesOrder, PlayOrder, OfferPeaceOrder, ActivateOrder, MoveOrder, EntrenchOrder, AttackOrder, SrOrder),
            *(PlaceOrder, FlipOrder, RebuildOrder, DigOrder, RemoveOrder, EndOrder, SiegeOrder, DrawOrder),
        ),
        strict=True,
    )
)


class OneOrder(OneOf):
    """An order of any of these kinds, told apart by `do`."""

    def __init__(self, doc: str = "", verbs: tuple[str, ...] = (), **options: Any) -> None:
        noun = "an order that this question takes" if verbs else "an order"
        super().__init__(noun, {verb: FORMS[verb] for verb in verbs or FORMS}, doc, **options)

    def shape(self, refer: Refer) -> Json:
        return {"$ref": "#/components/schemas/Order"} if self.forms == FORMS else super().shape(refer)


class OrderList(Many):
    def __init__(self, doc: str = "", **options: Any) -> None:
        super().__init__(OneOrder(), doc, most=MAX_ORDERS, **options)

    def as_list(self, value: Any) -> list[Any]:
        if isinstance(value, list) and len(value) > MAX_ORDERS:
            raise TooLargeError(f"One request may hold at most {MAX_ORDERS:,} orders.")
        return super().as_list(value)


_ORDER, _ORDERS = OneOrder(), OrderList()


def load_order(document: Any) -> o.Order:
    order: o.Order = _ORDER.read(document)
    return order


def load_orders(document: Any) -> tuple[o.Order, ...]:
    orders: tuple[o.Order, ...] = _ORDERS.read(document)
    return orders
