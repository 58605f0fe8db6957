"""Playing a game: the start of a scenario, and orders applied to a position."""

from marshmallow import Schema, fields

from engine.deck import deal
from engine.pending import pending
from engine.setup import starting_position
from importers.json import dump_needs, dump_order, dump_position, dump_violation, names
from importers.json.fields import Flag, Json, Many, Name
from importers.json.forms import Form
from importers.json.position import PositionField, PositionForm
from service.api import Api
from service.forms import Question, Seed
from service.replies import STATUS, Needs, Violation, about, many, orders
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
