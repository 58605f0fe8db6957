"""Playing a game: the start of a scenario, and orders applied to a position."""

from typing import Annotated, NotRequired, TypedDict

from engine.game import Status, deal
from engine.model.orders import VERBS
from engine.queries.choices import Next, choices, told_to
from engine.rules.pending import pending
from engine.rules.setup import starting_position
from importers.json import dump_needs, dump_order, dump_position, dump_stacks, dump_violation, names
from importers.json.effects import dump_effect
from importers.json.fields import Flag, Json, Many, Name
from importers.json.spelling import words
from importers.json.teams import SEAT
from importers.json.write_position import card_ids
from service.http.api import Api
from service.http.request import Request
from service.routes.shared import examples
from service.routes.shared.effects import EffectJson
from service.routes.shared.question import Question, Seed
from service.routes.shared.replies import (
    Answer,
    CardId,
    NeedsJson,
    OrderJson,
    PlaceId,
    PositionJson,
    SeatName,
    SideName,
    SpaceId,
    UnitName,
    Violations,
)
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
    effects = list(map(dump_effect, outcome.effects))
    return {
        "status": outcome.status,
        "position": dump_position(outcome.position),
        "orders": list(map(dump_order, outcome.orders)),
        "log": [told["text"] for effect, told in zip(outcome.effects, effects, strict=True) if effect.logged],
        "effects": effects,
        "violations": list(map(dump_violation, outcome.violations)),
        "warnings": list(map(dump_violation, now.warnings)),
        "pending": list(map(dump_violation, outcome.pending if args.get("orders") else pending(now.position))),
        "needs": worded_needs(dump_needs(outcome.needs)) if outcome.needs else None,
    }


class Refill(TypedDict):
    """What a side draws if it discards nothing."""

    number: Annotated[int | None, "Null if the size of its hand is unknown."]
    certain: Annotated[list[CardId], "The last of the old pile, drawn before a reshuffle."]
    pile: Annotated[list[CardId], "Where the others come from."]
    reshuffled: bool


class NextOrders(TypedDict):
    """One kind of order that may come now."""

    do: Annotated[str, words("an order", *VERBS.values())]
    side: Annotated[SideName | None, "Who gives it; null if either may."]
    seats: NotRequired[Annotated[list[SeatName], "In team play, any one of these gives it."]]
    orders: Annotated[list[OrderJson], "Ready to send, but for dice and draws. Empty for a move, an attack or SR."]
    units: NotRequired[
        Annotated[dict[PlaceId, list[UnitName]], "For those three, who may: ask `spaces/{space}/legal` where to."]
    ]
    discardable: NotRequired[Annotated[list[CardId], "For a draw, the cards that may be discarded first."]]
    refill: NotRequired[Refill]


CardUse = Annotated[str, names.CARD_USE]


class LegalReply(Answer):
    """What may come next."""

    plays: Annotated[dict[CardId, list[CardUse]], "At the start of an action, each card's uses."]
    next: list[NextOrders]
    no_target: Annotated[
        list[SpaceId], "The spaces that `next` offers to activate for attack, but that have nothing to attack now."
    ]


def _next(kind: Next) -> NextOrders:
    document: NextOrders = {"do": kind.do, "side": kind.side, "orders": list(map(dump_order, kind.orders))}
    if kind.seats:
        document["seats"] = list(map(str, kind.seats))
    if kind.units:
        document["units"] = dump_stacks(kind.units)
    if due := kind.refill:
        document["discardable"] = card_ids(kind.discardable)
        document["refill"] = {
            "number": due.number,
            "certain": card_ids(due.certain),
            "pile": card_ids(due.pile),
            "reshuffled": due.reshuffled,
        }
    return document


@api.post("/v1/legal", takes=Question, example={"position": examples.POSITION})
def legal(args: Json) -> LegalReply:
    """List the kinds of order that may come now, with their choices."""
    now = situation(args)
    found = choices(now.position)
    if "seat" in args:
        found = told_to(args["seat"].side, found)
    plays = {card.id: list(map(str, uses)) for card, uses in found.plays.items()}
    no_target = [space.id for space in found.no_target]
    return {"plays": plays, "next": list(map(_next, found.next)), "no_target": no_target, **now.answer()}
