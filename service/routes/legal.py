"""What may come next in a position."""

from typing import Annotated, NotRequired, TypedDict

from engine.model.orders import VERBS
from engine.queries.choices import Next, choices, told_to
from importers.json import dump_order, dump_stacks, names
from importers.json.fields import Json
from importers.json.spelling import words
from importers.json.write_position import card_ids
from service.http.api import Api
from service.routes.shared import examples
from service.routes.shared.question import Question
from service.routes.shared.replies import Answer, CardId, OrderJson, PlaceId, SeatName, SideName, SpaceId, UnitName
from service.routes.shared.situation import situation

api = Api("Play")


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
