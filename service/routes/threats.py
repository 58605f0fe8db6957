"""The ways in which the next action could cut units off from supply."""

from typing import Annotated, TypedDict

from engine.facts.sides import SIDES, Side
from engine.queries.threats import MAX_OPS
from engine.queries.threats import Threat as FoundThreat
from engine.queries.threats import threats as search_threats
from importers.json import dump_order, dump_stacks, names
from importers.json.fields import Json, Name, Whole
from service.http.api import Api
from service.routes.shared import examples
from service.routes.shared.question import Question
from service.routes.shared.replies import Answer, OrderJson, SideName, UnitsBySpace
from service.routes.shared.situation import situation
from service.wording.threats import cut_short_text, moves_lines, threat_text

api = Api("Odds and threats")


class ThreatsRequest(Question):
    """A position, and whose supply to look at."""

    side = Name(names.SIDE, "Whose supply is at risk; left out, each side's.")
    ops = Whole(0, MAX_OPS, f"The most that the enemy may spend; by default {MAX_OPS}.")


class Threat(TypedDict):
    """The cheapest way to cut some units off."""

    side: Annotated[SideName, "Whose units they are."]
    cut_off: UnitsBySpace
    ops: int
    orders: Annotated[list[OrderJson], "The enemy's activations and moves."]
    text: Annotated[str, "The threat as a heading for `moves`."]
    moves: Annotated[list[str], "Each move in words."]


class ThreatsReply(Answer):
    """The threats, the cheapest first."""

    threats: list[Threat]
    units_searched: Annotated[int, "Every plan of up to this many moving units was considered."]
    cut_short: Annotated[bool, "The budget ran out, so a larger plan may have been missed."]
    caveat: Annotated[str | None, "A sentence that says so, if the search was cut short."]
    budget: Annotated[int, "The search steps allowed to each side's larger plans."]


def dump_threat(side: Side, threat: FoundThreat) -> Threat:
    cut_off, orders = dump_stacks(threat.cut_off), list(map(dump_order, threat.orders))
    return {
        "side": str(side),
        "cut_off": cut_off,
        "ops": threat.ops,
        "orders": orders,
        "text": threat_text(side, threat.ops, cut_off),
        "moves": moves_lines(orders),
    }


@api.post("/v1/threats", takes=ThreatsRequest, example={"position": examples.POSITION, "side": "ap", "ops": 2})
def threats(args: Json) -> ThreatsReply:
    """List the ways in which the enemy's next action could cut units off by movement alone."""
    now = situation(args)
    ops = args.get("ops", MAX_OPS)
    searches = {side: search_threats(now.position, side, ops) for side in SIDES if args.get("side") in (None, side)}
    found = sorted(((side, one) for side in searches for one in searches[side].threats), key=lambda pair: pair[1].ops)
    unfinished = [search for search in searches.values() if search.cut_short] or list(searches.values())
    searched = min(search.units_searched for search in unfinished)
    return {
        "threats": [dump_threat(side, threat) for side, threat in found],
        "units_searched": searched,
        "cut_short": unfinished[0].cut_short,
        "caveat": cut_short_text(searched) if unfinished[0].cut_short else None,
        "budget": unfinished[0].budget,
        **now.answer(),
    }
