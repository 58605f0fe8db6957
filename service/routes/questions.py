"""The questions that a tool asks on each drag of a piece."""

from marshmallow import Schema, fields

from engine.facts.spaces import Mask, spaces_in
from engine.facts.units import Unit
from engine.game import Status
from engine.queries import questions
from importers.json import dump_order, dump_stacks, dump_violation, names
from importers.json.fields import Json, Name, Table
from importers.json.orders import OneOrder
from importers.json.pieces import Stacks, stack
from service.api import Api
from service.forms import Question
from service.replies import Answer, Charge, Violation, about, many, named
from service.situation import situation

api = Api("Questions")


class CheckRequest(Question):
    """A position, and the order to judge in it."""

    order = OneOrder(verbs=("move", "attack", "sr"), required=True)


class CheckReply(Answer):
    """The verdict on one order."""

    legal = fields.Boolean(required=True)
    violations = many(Violation)
    cost = fields.Integer(**about("The OPS or SR points that it takes; null if it is illegal.", allow_none=True))
    pending = many(Violation, "In the middle of an action, what the rest of it must mend.")
    order = OneOrder("The order as it was understood; a legal move has its path.", required=True)


@api.post("/v1/check", takes=CheckRequest, gives=CheckReply)
def check(args: Json) -> Json:
    """Judge one move, attack or SR.

    With no action under way, the card and the activation are assumed and the order is the only one of its action.
    """
    now = situation(args)
    if now.outcome.status is not Status.LEGAL:
        return now.reply({"legal": False, "cost": None, "pending": [], "order": dump_order(args["order"])})
    verdict = questions.check(now.in_action, args["order"])
    index = len(now.outcome.orders)
    now.warnings.extend(verdict.warnings)
    return now.reply(
        {
            "legal": verdict.legal,
            "violations": [dump_violation(violation._replace(order=index)) for violation in verdict.violations],
            "cost": verdict.cost,
            "pending": list(map(dump_violation, verdict.pending)),
            "order": dump_order(verdict.order),
        }
    )


class SpaceRequest(Question):
    """A position, and perhaps some of the space's units."""

    space = Name(names.PLACE, required=True)
    units = stack("A stack that acts together; left out, each unit acts alone.", null=True)


class SpaceReply(Answer):
    """What the units in a space may do. For a stack, each of its units has the spaces that are open to them all."""

    space = Name(names.PLACE, required=True)
    activation = fields.Dict(
        Name(names.PURPOSE), fields.Integer(allow_none=True), **about("The OPS cost, or null where it is forbidden.")
    )
    charges = Table(names.PURPOSE, many(Charge), "The items of each cost.", required=True)
    moves = Table(names.UNIT, named(names.SPACE), "Where each unit could end its move.", required=True)
    attacks = Table(names.UNIT, named(names.SPACE), "What each unit could attack.", required=True)
    sr = Table(names.UNIT, named(names.PLACE), "Where each unit could SR to.", required=True)
    violations = many(Violation, "Why the stack that was asked about cannot act.")


def _by_unit(spaces: dict[Unit, Mask]) -> dict[str, list[str]]:
    written = {bits: [space.id for space in spaces_in(bits)] for bits in set(spaces.values())}
    return {unit.name: written[bits] for unit, bits in spaces.items()}


@api.post("/v1/spaces/{space}/legal", takes=SpaceRequest, gives=SpaceReply)
def space_legal(args: Json) -> Json:
    """List where the units in a space may move, attack and SR."""
    now = situation(args)
    options = questions.space_options(now.in_action, args["space"], args.get("units"))
    return now.reply(
        {
            "space": args["space"].id,
            "activation": {str(purpose): cost for purpose, cost in options.activation.items()},
            "charges": {str(use): [item._asdict() for item in items] for use, items in options.charges.items()},
            "moves": _by_unit(options.moves),
            "attacks": _by_unit(options.attacks),
            "sr": _by_unit(options.sr),
            "violations": list(map(dump_violation, options.violations)),
        }
    )


class AttackersRequest(Question):
    """A position."""

    space = Name(names.SPACE, required=True)


class Group(Schema):
    """Units that may attack together."""

    attackers = Stacks(key="from", required=True)
    cost = fields.Integer(**about("The OPS to activate their spaces."))
    strength = fields.Integer(required=True)


class AttackersReply(Answer):
    """Who may attack a space."""

    space = Name(names.SPACE, required=True)
    groups = many(Group, "Those that are part of no larger one, strongest first.")


@api.post("/v1/spaces/{space}/attackers", takes=AttackersRequest, gives=AttackersReply)
def attackers(args: Json) -> Json:
    """List the largest groups that may attack a space."""
    now = situation(args)
    groups = [
        {"from": dump_stacks(group.attackers), "cost": group.cost, "strength": group.strength}
        for group in questions.attack_groups(now.in_action, args["space"])
    ]
    return now.reply({"space": args["space"].id, "groups": groups})
