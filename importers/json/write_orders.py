"""Orders and verdicts as JSON."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from engine.facts.cards import Card
from engine.facts.spaces import Space
from engine.facts.units import Unit
from engine.model import orders as o
from engine.model.orders import OPEN
from engine.model.verdicts import Needs, Violation
from importers.json.fields import Json


def ids(things: Iterable[Space | Card]) -> list[str]:
    return [thing.id for thing in things]


def names(units: Iterable[Unit]) -> list[str]:
    return [unit.name for unit in units]


def dump_stacks(stacks: Mapping[Space, Iterable[Unit]]) -> dict[str, list[str]]:
    return {space.id: [unit.name for unit in units] for space, units in stacks.items()}


def _rolled(document: Json, roll: int | None) -> Json:
    if roll is not None:
        document["roll"] = roll
    return document


def _rolls(document: Json, **rolls: int | None) -> Json:
    if made := {who: roll for who, roll in rolls.items() if roll is not None}:
        document["rolls"] = made
    return document


def _loss(loss: o.Loss) -> Json:
    document = {"unit": loss.unit.name}
    if loss.space:
        document["space"] = loss.space.id
    if loss.replacement:
        document["replacement"] = loss.replacement.name
    if loss.stands_for:
        document["for"] = loss.stands_for.name
    return document


def _retreat(retreat: o.Retreat) -> Json:
    document: Json = {"units": names(retreat.units), "path": ids(retreat.path)}
    if retreat.eliminated:
        document["eliminated"] = True
    return document


def _attack(attack: o.Attack) -> Json:
    document: Json = {"do": "attack", "target": attack.target.id, "from": dump_stacks(attack.attackers)}
    for key, value in (("great_retreat", attack.great_retreat), ("flank", attack.flank)):
        if value is not OPEN:
            document[key] = dump_value(value)
    played = ("trench", attack.trench_cards), ("attacker", attack.attacker_cards), ("defender", attack.defender_cards)
    if cards := {key: ids(chosen) for key, chosen in played if chosen is not OPEN}:
        document["cards"] = cards
    _rolls(document, attacker=attack.attacker_roll, defender=attack.defender_roll)
    taken = ("defender", attack.defender_losses), ("attacker", attack.attacker_losses)
    if losses := {key: list(map(_loss, steps)) for key, steps in taken if steps is not OPEN}:
        document["losses"] = losses
    for key, choice in (
        ("restore", attack.restore),
        ("hold", attack.hold),
        ("retreat", attack.retreat),
        ("advance", attack.advance),
    ):
        if choice is not OPEN:
            document[key] = dump_value(choice)
    return document


def _play(play: o.Play) -> Json:
    if play.card is None:
        return _rolled({"do": "play", "as": str(play.use)}, play.roll)
    return _rolled({"do": "play", "card": play.card.id, "as": str(play.use)}, play.roll)


def _offer_peace(offer: o.OfferPeace) -> Json:
    answer = {} if offer.accepted is None else {"accepted": offer.accepted}
    return _rolled({"do": "offer_peace", **answer}, offer.roll)


def _move(move: o.Move) -> Json:
    if move.to is None:
        return {"do": "move", "units": names(move.units), "path": ids(move.path)}
    return {"do": "move", "units": names(move.units), "from": move.path[0].id, "to": move.to.id}


def _draw(draw: o.Draw) -> Json:
    document: Json = {"do": "draw", "side": str(draw.side), "discard": ids(draw.discard)}
    if draw.cards is not OPEN:
        document["cards"] = dump_value(draw.cards)
    return document


def _unit_order(order: o.Place | o.Flip | o.Rebuild | o.Remove | o.Entrench) -> Json:
    return {"do": o.VERBS[type(order)], "unit": order.unit.name, "space": order.space.id}


_ORDERS: dict[type, Callable[[Any], Json]] = {
    o.Mandates: lambda order: _rolls({"do": "mandates"}, cp=order.cp_roll, ap=order.ap_roll),
    o.Play: _play,
    o.OfferPeace: _offer_peace,
    o.Activate: lambda order: {"do": "activate", "space": order.space.id, "for": str(order.purpose)},
    o.Move: _move,
    o.Entrench: lambda order: _rolled(_unit_order(order), order.roll),
    o.Attack: _attack,
    o.Redeploy: lambda order: {"do": "sr", "unit": order.unit.name, "from": order.origin.id, "to": order.to.id},
    o.Place: _unit_order,
    o.Flip: _unit_order,
    o.Rebuild: _unit_order,
    o.Remove: _unit_order,
    o.Dig: lambda order: {"do": "dig", "space": order.space.id},
    o.End: lambda order: {"do": "end"},
    o.Siege: lambda order: _rolled({"do": "siege", "space": order.space.id}, order.roll),
    o.Draw: _draw,
}


def dump_order(order: o.Order) -> Json:
    document = _ORDERS[type(order)](order)
    if order.by:
        document["by"] = order.by[0] if len(order.by) == 1 else list(order.by)
    return document


_VALUES: dict[type, Callable[[Any], Any]] = {
    o.Loss: _loss,
    o.Retreat: _retreat,
    o.Advance: lambda advance: {"units": names(advance.units), "from": advance.origin.id, "path": ids(advance.path)},
    o.Flank: lambda flank: _rolled({"pin": flank.pin.id}, flank.roll),
    Card: lambda card: card.id,
    Space: lambda space: space.id,
    Unit: lambda unit: unit.name,
    tuple: lambda members: list(map(dump_value, members)),
    list: lambda members: list(map(dump_value, members)),
    dict: lambda table: {dump_value(key): dump_value(member) for key, member in table.items()},
    **dict.fromkeys(_ORDERS, dump_order),
}


def dump_value(value: object) -> Any:
    """Writes an order, or any part of one, as JSON."""
    write = _VALUES.get(type(value))
    return write(value) if write else value


def dump_violation(violation: Violation) -> Json:
    document: Json = {"rule": violation.rule, "code": violation.code, "message": violation.message}
    if violation.order is not None:
        document["order"] = violation.order
    document["spaces"], document["units"] = ids(violation.spaces), names(violation.units)
    if violation.brief:
        document["brief"] = violation.brief
    if violation.doubt:
        document["doubt"] = True
    if violation.mendable:
        document["mendable"] = True
    if violation.seats:
        document["seats"] = list(map(str, violation.seats))
    return document


def dump_needs(needs: Needs) -> Json:
    options = list(map(dump_value, needs.options))
    document: Json = {"order": needs.order, "field": needs.field, "side": str(needs.side), "options": options}
    if needs.cut_short:
        document["cut_short"] = True
    if needs.seats:
        document["seats"] = list(needs.seats)
    return document
