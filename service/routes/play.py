"""Playing a game: the start of a scenario, and orders applied to a position."""

from typing import Annotated, TypedDict

from engine.game import Status, deal
from engine.rules.pending import pending
from engine.rules.setup import starting_position
from importers.json import dump_needs, dump_order, dump_position, dump_violation, names
from importers.json.effects import dump_effect
from importers.json.fields import Flag, Json, Many, Name
from importers.json.teams import SEAT
from service.http.api import Api
from service.http.picking import wants
from service.http.request import Request
from service.routes.shared import examples
from service.routes.shared.effects import EffectJson
from service.routes.shared.question import Question, Seed
from service.routes.shared.replies import NeedsJson, OrderJson, PositionJson, Violations
from service.routes.shared.situation import seen_by, situation
from service.wording.choices import worded_needs

api = Api("Play")


class ScenarioRequest(Request):
    name = Name(names.SCENARIO, required=True, example="historical")
    options = Many(Name(names.OPTION), "Separated by commas.")
    seed = Seed("Deals the opening hands; without it they are unknown.")
    guns_of_august = Flag("Whether the Central Powers take that card in the deal (4.3); by default they do.")
    seat = Name(SEAT, "Gives only the hands that this seat may see.")


@api.get("/v1/scenarios/{name}", takes=ScenarioRequest)
def scenario(args: Json) -> PositionJson:
    """Give a scenario's starting position."""
    position = starting_position(args["name"], args.get("options", ()))
    if "seed" in args:
        position = deal(position, args["seed"], args.get("guns_of_august", True))
    return dump_position(seen_by(args["seat"], position) if "seat" in args else position)


class ApplyReply(TypedDict):
    """How far the orders got."""

    status: Status
    position: Annotated[PositionJson, "After the last order that was legal and whole."]
    orders: Annotated[list[OrderJson], "As far as play got, with paths, dice and draws filled in."]
    log: Annotated[list[str], "What happened, in players' words."]
    effects: Annotated[list[EffectJson], "What happened, as values, told apart by `kind`."]
    violations: Violations
    warnings: Violations
    pending: Annotated[Violations, "What the rest of the action must mend."]
    needs: NeedsJson | None


@api.post("/v1/apply", takes=Question, example={"position": examples.POSITION, "orders": examples.ACTION})
def apply(args: Json) -> ApplyReply:
    """Carry out orders until one is illegal or incomplete.

    The body, kept as a file, is a record.
    """
    now = situation(args)
    outcome = now.outcome
    told = outcome.effects if wants(args, "log", "effects") else []
    effects = list(map(dump_effect, told))
    return {
        "status": outcome.status,
        "position": dump_position(outcome.position),
        "orders": list(map(dump_order, outcome.orders)) if wants(args, "orders") else [],
        "log": [written["text"] for effect, written in zip(told, effects, strict=True) if effect.logged],
        "effects": effects,
        "violations": list(map(dump_violation, outcome.violations)),
        "warnings": list(map(dump_violation, now.warnings)),
        "pending": list(map(dump_violation, outcome.pending if args.get("orders") else pending(now.position))),
        "needs": worded_needs(dump_needs(outcome.needs)) if outcome.needs else None,
    }
