"""Playing a game: the start of a scenario, and orders applied to a position."""

from marshmallow import Schema, fields

from engine.model.orders import VERBS
from engine.queries.choices import Next, choices
from engine.rules.deck import deal
from engine.rules.pending import pending
from engine.rules.setup import starting_position
from importers.json import dump_needs, dump_order, dump_position, dump_stacks, dump_violation, names
from importers.json.fields import Flag, Json, Many, Name, Table
from importers.json.forms import Form
from importers.json.pieces import Stacks
from importers.json.position import PositionField, PositionForm
from importers.json.spelling import words
from importers.json.write_position import card_ids
from service.api import Api
from service.forms import Question, Seed
from service.replies import STATUS, Answer, Needs, Violation, about, many, named, orders
from service.situation import situation

api = Api("Play")


class ScenarioRequest(Form):
    name = Name(names.SCENARIO, required=True)
    options = Many(Name(names.OPTION), "Separated by commas.")
    seed = Seed("Deals the opening hands; without it they are unknown.")
    guns_of_august = Flag("Whether the Central Powers take that card in the deal (4.3); by default they do.")


@api.get("/v1/scenarios/{name}", takes=ScenarioRequest, gives=PositionForm)
def scenario(args: Json) -> Json:
    """Give a scenario's starting position."""
    position = starting_position(args["name"], args.get("options", ()))
    if "seed" in args:
        position = deal(position, args["seed"], args.get("guns_of_august", True))
    return dump_position(position)


class ApplyReply(Schema):
    """How far the orders got."""

    status = Name(STATUS, required=True)
    position = PositionField("After the last order that was legal and whole.", required=True)
    orders = orders("As far as play got, with paths, dice and draws filled in.")
    log = fields.List(fields.String(), **about("What happened, in players' words."))
    violations = many(Violation)
    warnings = many(Violation)
    pending = many(Violation, "What the rest of the action must mend.")
    needs = fields.Nested(Needs, required=True, allow_none=True)


@api.post("/v1/apply", takes=Question, gives=ApplyReply)
def apply(args: Json) -> Json:
    """Carry out orders until one is illegal or incomplete.

    The body, kept as a file, is a record.
    """
    now = situation(args)
    outcome = now.outcome
    return {
        "status": str(outcome.status),
        "position": dump_position(outcome.position),
        "orders": list(map(dump_order, outcome.orders)),
        "log": outcome.log,
        "violations": list(map(dump_violation, outcome.violations)),
        "warnings": list(map(dump_violation, now.warnings)),
        "pending": list(map(dump_violation, outcome.pending if args.get("orders") else pending(now.position))),
        "needs": outcome.needs and dump_needs(outcome.needs),
    }


class Refill(Schema):
    """What a side draws if it discards nothing."""

    number = fields.Integer(**about("Null if the size of its hand is unknown.", allow_none=True))
    certain = named(names.CARD, "The last of the old pile, drawn before a reshuffle.")
    pile = named(names.CARD, "Where the others come from.")
    reshuffled = fields.Boolean(required=True)


class NextOrders(Schema):
    """One kind of order that may come now."""

    do = Name(words("an order", *VERBS.values()), required=True)
    side = Name(names.SIDE, "Who gives it; null if either may.", required=True, null=True)
    seats = named(names.SEAT, "In team play, any one of these gives it.", required=False)
    orders = orders("Ready to send, but for dice and draws. Empty for a move, an attack or SR.")
    units = Stacks("For those three, who may: ask `spaces/{space}/legal` where to.", spaces=names.PLACE)
    discardable = named(names.CARD, "For a draw, the cards that may be discarded first.", required=False)
    refill = fields.Nested(Refill)


class LegalReply(Answer):
    """What may come next."""

    plays = Table(names.CARD, named(names.CARD_USE), "At the start of an action, each card's uses.", required=True)
    next = many(NextOrders)


def _next(kind: Next) -> Json:
    document: Json = {"do": kind.do, "side": kind.side, "orders": list(map(dump_order, kind.orders))}
    if kind.seats:
        document["seats"] = list(map(str, kind.seats))
    if kind.units:
        document["units"] = dump_stacks(kind.units)
    if due := kind.refill:
        document["discardable"] = card_ids(kind.discardable)
        document["refill"] = due._asdict() | {"certain": card_ids(due.certain), "pile": card_ids(due.pile)}
    return document


@api.post("/v1/legal", takes=Question, gives=LegalReply)
def legal(args: Json) -> Json:
    """List the kinds of order that may come now, with their choices."""
    now = situation(args)
    found = choices(now.position)
    plays = {card.id: list(map(str, uses)) for card, uses in found.plays.items()}
    return now.reply({"plays": plays, "next": list(map(_next, found.next))})
