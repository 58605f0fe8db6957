"""The questions that a tool asks on each drag of a piece."""

from typing import Annotated, TypedDict

from engine.facts.spaces import Mask, ids_in
from engine.facts.units import Unit
from engine.game import Status
from engine.queries import questions
from importers.json import dump_order, dump_stacks, dump_violation, names
from importers.json.fields import Json, Many, Name
from importers.json.orders import OneOrder
from importers.json.pieces import stack
from service.http.api import Api
from service.routes.shared import examples
from service.routes.shared.question import Question
from service.routes.shared.replies import (
    Answer,
    OrderJson,
    PlaceId,
    Ruling,
    SpaceId,
    UnitName,
    UnitsBySpace,
    Violations,
)
from service.routes.shared.situation import situation

api = Api("Questions")


class CheckRequest(Question):
    """A position, and the order to judge in it."""

    order = OneOrder(verbs=("move", "attack", "sr"), required=True)
    also = Many(OneOrder(verbs=("sr",)), "The SRs of the rest of a stack. One verdict and cost cover all.", most=12)


class CheckReply(Ruling):
    """The verdict on one order."""

    legal: bool
    cost: Annotated[int | None, "The OPS or SR points that it takes; null if it is illegal."]
    pending: Annotated[Violations, "In the middle of an action, what the rest of it must mend."]
    order: Annotated[OrderJson, "The order as it was understood; a legal move has its path."]


@api.post("/v1/check", takes=CheckRequest, example={"position": examples.POSITION, "order": examples.MOVE})
def check(args: Json) -> CheckReply:
    """Judge one move, attack or SR.

    With no action under way, the card and the activation are assumed and the order is the only one of its action.
    """
    now = situation(args)
    if now.outcome.status is not Status.LEGAL:
        return {"legal": False, "cost": None, "pending": [], "order": dump_order(args["order"]), **now.ruling(())}
    verdict = questions.check(now.in_action, args["order"], args.get("also", ()))
    now.warnings.extend(verdict.warnings)
    return {
        "legal": verdict.legal,
        "cost": verdict.cost,
        "pending": list(map(dump_violation, verdict.pending)),
        "order": dump_order(verdict.order),
        **now.ruling(now.of_next_order(verdict.violations)),
    }


class SpaceRequest(Question):
    """A position, and perhaps some of the space's units."""

    space = Name(names.PLACE, required=True, example="koblenz")
    units = stack("A stack that acts together; left out, each unit acts alone.")


class Charge(TypedDict):
    """One item of an activation's cost."""

    ops: int
    rule: str
    reason: str


PurposeName = Annotated[str, names.PURPOSE]


class SpaceReply(Ruling):
    """What the units in a space may do.

    For a stack, each of its units has the spaces that are open to them all, and `violations` says why it cannot act.
    """

    space: PlaceId
    activation: Annotated[dict[PurposeName, int | None], "The OPS cost, or null where it is forbidden."]
    charges: Annotated[dict[PurposeName, list[Charge]], "The items of each cost."]
    moves: Annotated[dict[UnitName, list[SpaceId]], "Where each unit could end its move."]
    attacks: Annotated[dict[UnitName, list[SpaceId]], "What each unit could attack."]
    sr: Annotated[dict[UnitName, list[PlaceId]], "Where each unit could SR to."]


def _by_unit(spaces: dict[Unit, Mask]) -> dict[str, list[str]]:
    written = {bits: ids_in(bits) for bits in set(spaces.values())}
    return {unit.name: written[bits] for unit, bits in spaces.items()}


@api.post("/v1/spaces/{space}/legal", takes=SpaceRequest, example={"position": examples.POSITION})
def space_legal(args: Json) -> SpaceReply:
    """List where the units in a space may move, attack and SR."""
    now = situation(args)
    options = questions.space_options(now.in_action, args["space"], args.get("units"))
    return {
        "space": args["space"].id,
        "activation": {str(purpose): cost for purpose, cost in options.activation.items()},
        "charges": {
            str(use): [Charge(ops=item.ops, rule=item.rule, reason=item.reason) for item in items]
            for use, items in options.charges.items()
        },
        "moves": _by_unit(options.moves),
        "attacks": _by_unit(options.attacks),
        "sr": _by_unit(options.sr),
        **now.ruling(options.violations),
    }


class AttackersRequest(Question):
    """A position."""

    space = Name(names.SPACE, required=True, example="sedan")


Group = TypedDict(
    "Group", {"from": UnitsBySpace, "cost": Annotated[int, "The OPS to activate their spaces."], "strength": int}
)


class AttackersReply(Answer):
    """Who may attack a space."""

    space: SpaceId
    groups: Annotated[list[Group], "Units that may attack together and are part of no larger group, strongest first."]


@api.post("/v1/spaces/{space}/attackers", takes=AttackersRequest, example={"position": examples.POSITION})
def attackers(args: Json) -> AttackersReply:
    """List the largest groups that may attack a space."""
    now = situation(args)
    groups: list[Group] = [
        {"from": dump_stacks(group.attackers), "cost": group.cost, "strength": group.strength}
        for group in questions.attack_groups(now.in_action, args["space"])
    ]
    return {"space": args["space"].id, "groups": groups, **now.answer()}
