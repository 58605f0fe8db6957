"""What the rules do not ask but a player wants to know: the odds of an attack, and the threats to supply."""

from marshmallow import Schema, fields

from engine.facts.sides import SIDES
from engine.queries.odds import ASSUMPTIONS, Chances, odds
from engine.queries.threats import MAX_OPS
from engine.queries.threats import threats as search_threats
from importers.json import dump_order, dump_stacks, dump_violation, names
from importers.json.fields import Json, Name, Whole
from importers.json.orders import OneOrder
from importers.json.pieces import Stacks
from service.api import Api
from service.forms import Question
from service.replies import Answer, Violation, about, many, orders
from service.situation import situation

api = Api("Odds and threats")

_SHARES = (
    "flank_succeeds",
    "attacker_wins",
    "defender_wins",
    "tie",
    "retreat",
    "defender_eliminated",
    "fort_destroyed",
)


def _chance(doc: str = "") -> fields.Float:
    return fields.Float(**about(doc, allow_none=True))


class OddsRequest(Question):
    """A position, and an attack without its dice."""

    order = OneOrder("Only its declaration, pinning space and cards are read.", verbs=("attack",), required=True)


class LossNumbers(Schema):
    """The Loss Numbers that each side suffers, and their chance."""

    attacker_loss = fields.Integer(required=True)
    defender_loss = fields.Integer(required=True)
    p = fields.Float(required=True)


class AttackChances(Schema):
    """The chances for one way of making the attack."""

    pin = Name(names.SPACE, "Null without a flank attempt.", required=True, null=True)
    outcomes = many(LossNumbers, "Their chances sum to 1.")
    flank_succeeds = _chance()
    attacker_wins = _chance()
    defender_wins = _chance()
    tie = _chance()
    retreat = _chance("Some defenders survive, and must retreat or stand fast.")
    defender_eliminated = _chance()
    fort_destroyed = _chance()


class OddsReply(AttackChances, Answer):
    """The chances of the attack as it was ordered. An illegal attack has no outcomes, and its chances are null."""

    legal = fields.Boolean(required=True)
    violations = many(Violation)
    without_flank = fields.Nested(AttackChances, required=True, allow_none=True)
    with_flank = fields.Nested(AttackChances, **about("From the order's `pin`, or else the best.", allow_none=True))
    assumptions = fields.List(fields.String(), required=True)


def _chances(chances: Chances | None) -> Json:
    if chances is None:
        return {"pin": None, "outcomes": [], **dict.fromkeys(_SHARES)}
    outcomes = [
        {"attacker_loss": own, "defender_loss": other, "p": float(p)} for (own, other), p in chances.outcomes.items()
    ]
    shares = {name: None if (p := getattr(chances, name)) is None else float(p) for name in _SHARES}
    return {"pin": chances.pin and chances.pin.id, "outcomes": outcomes, **shares}


@api.post("/v1/odds", takes=OddsRequest, gives=OddsReply)
def attack_odds(args: Json) -> Json:
    """Give the exact odds of an attack, with and without a flank attempt."""
    now = situation(args)
    found = odds(now.in_action, args["order"])
    index = len(now.outcome.orders)
    return now.reply(
        {
            "legal": not found.violations,
            "violations": [dump_violation(violation._replace(order=index)) for violation in found.violations],
            **_chances(found.chances),
            "without_flank": found.without_flank and _chances(found.without_flank),
            "with_flank": found.with_flank and _chances(found.with_flank),
            "assumptions": ASSUMPTIONS,
        }
    )


class ThreatsRequest(Question):
    """A position, and whose supply to look at."""

    side = Name(names.SIDE, "Whose supply is at risk; left out, each side's.", null=True)
    ops = Whole(0, MAX_OPS, f"The most that the enemy may spend; by default {MAX_OPS}.", null=True)


class Threat(Schema):
    """The cheapest way to cut some units off."""

    side = Name(names.SIDE, "Whose units they are.", required=True)
    cut_off = Stacks(required=True)
    ops = fields.Integer(required=True)
    orders = orders("The enemy's activations and moves.")


class ThreatsReply(Answer):
    """The threats, the cheapest first."""

    threats = many(Threat)
    units_searched = fields.Integer(**about("Every plan of up to this many moving units was considered."))
    cut_short = fields.Boolean(**about("The budget ran out, so a larger plan may have been missed."))
    budget = fields.Integer(**about("The search steps allowed to each side's larger plans."))


@api.post("/v1/threats", takes=ThreatsRequest, gives=ThreatsReply)
def threats(args: Json) -> Json:
    """List the ways in which the enemy's next action could cut units off by movement alone."""
    now = situation(args)
    ops = MAX_OPS if args.get("ops") is None else args["ops"]
    searches = {side: search_threats(now.position, side, ops) for side in SIDES if args.get("side") in (None, side)}
    found = sorted(((side, one) for side in searches for one in searches[side].threats), key=lambda pair: pair[1].ops)
    unfinished = [search for search in searches.values() if search.cut_short] or list(searches.values())
    return now.reply(
        {
            "threats": [
                {
                    "side": str(side),
                    "cut_off": dump_stacks(threat.cut_off),
                    "ops": threat.ops,
                    "orders": list(map(dump_order, threat.orders)),
                }
                for side, threat in found
            ],
            "units_searched": min(search.units_searched for search in unfinished),
            "cut_short": unfinished[0].cut_short,
            "budget": unfinished[0].budget,
        }
    )
