"""The types that replies share. A reply is a plain dict: mypy holds it to its type, and the tests to its schema.

In `Annotated`, text is the field's description in `openapi.yaml`. A table of names, a field, a form or a `TypedDict`
is its shape, for a value that `importers.json` writes.
"""

from typing import Annotated, NotRequired, TypedDict

from engine.game import Status
from engine.model.codes import Code
from importers.json import names
from importers.json.attack import AdvanceForm, FlankForm, LossForm, RetreatForm
from importers.json.fields import Json, Titled
from importers.json.orders import OneOrder
from importers.json.pieces import Stacks
from importers.json.position import PositionForm

SideName = Annotated[str, names.SIDE]
SeatName = Annotated[str, names.SEAT]
SpaceId = Annotated[str, names.SPACE]
PlaceId = Annotated[str, names.PLACE]
UnitName = Annotated[str, names.UNIT]
CardId = Annotated[str, names.CARD]
UnitsBySpace = Annotated[dict[str, list[str]], Stacks()]
OrderJson = Annotated[Json, OneOrder()]
PositionJson = Annotated[Json, PositionForm]


class FoundAt(TypedDict):
    """Where a finding was."""

    file: int
    step: int


class Violation(TypedDict):
    """A broken rule, or a warning."""

    rule: Annotated[str, "The 2022 rulebook's number, or a card's id."]
    code: Annotated[Code, "Stable, for programs. A later release may add more."]
    message: Annotated[str, "A sentence that a player can act on."]
    brief: NotRequired[Annotated[str, "The message without its advice to the reader, if it has any."]]
    doubt: NotRequired[Annotated[bool, "Of a warning: the play is legal only on an assumption, which it names."]]
    order: NotRequired[Annotated[int, "The order at fault, counted from 0."]]
    file: NotRequired[Annotated[int, "Among VASSAL files, the one at fault, counted from 0."]]
    step: NotRequired[Annotated[int, "In a log, the step at fault."]]
    line: NotRequired[Annotated[int, "In a text file of typed orders, the line at fault, counted from 1."]]
    settles: NotRequired[
        Annotated[FoundAt, "This warning replaces the finding there with its `rule`, spaces and units."]
    ]
    spaces: list[PlaceId]
    units: list[UnitName]
    mendable: NotRequired[Annotated[bool, "A further order of the same action could mend it."]]
    seats: NotRequired[Annotated[list[SeatName], "In team play, the seats that may give the order."]]


_Loss = Annotated[Json, LossForm]
_Flank = Annotated[Json, FlankForm]
_Listed = CardId | _Loss | Annotated[Json, AdvanceForm] | Annotated[Json, RetreatForm]
NeedsOption = Annotated[
    list[_Listed] | _Flank | _Loss | bool | int | None,
    "A list for `cards`, `losses`, `retreat` and `advance`; a flank attempt; a step for `hold` and `restore`; "
    "yes or no; a die; or null, which declines.",
    Titled("NeedsOption"),
]


class Needs(TypedDict):
    """A choice or a die that an order reached without an answer."""

    order: Annotated[int, "Counted from 0."]
    field: Annotated[str, "Such as `losses.defender`."]
    side: Annotated[SideName, "Who answers."]
    seats: NotRequired[Annotated[list[SeatName], "In team play, the seats that may answer."]]
    cut_short: NotRequired[Annotated[bool, "There are too many answers to list; the rest are accepted too."]]
    options: Annotated[
        list[NeedsOption], "Whole values for the field, one for each outcome. Empty for cards that `seat` may not see."
    ]
    labels: NotRequired[Annotated[list[str], "From apply and validate: each of `options` in words."]]
    prompt: NotRequired[Annotated[str, "From apply and validate: a heading for the options."]]
    text: NotRequired[Annotated[str, "From apply and validate: a sentence that says which order waits, and for what."]]


Violations = list[Annotated[Json, Violation]]
NeedsJson = Annotated[Json, Needs]


class _AfterOrders(TypedDict):
    warnings: Annotated[Violations, "Doubts, alerts, and what was assumed or corrected in reading the position."]
    status: NotRequired[
        Annotated[Status, "Only if one of `orders` was not carried out; the answer is then for the moment before it."]
    ]
    needs: NotRequired[NeedsJson | None]


class Answer(_AfterOrders):
    """What every answer about a position has. It has `violations` only if one of `orders` was not carried out."""

    violations: NotRequired[Violations]


class Ruling(_AfterOrders):
    """An answer that judges something itself, and so always has `violations`."""

    violations: Violations
