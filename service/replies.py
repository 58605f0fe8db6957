"""The parts that replies share. Replies are written as plain dicts; the tests hold them to these schemas."""

from typing import Any

from marshmallow import Schema, fields

from importers.json import names
from importers.json.fields import Many, Name
from importers.json.orders import OneOrder
from importers.json.spelling import Names, words


def about(doc: str, **options: Any) -> dict[str, Any]:
    """The arguments for a field that is always in its reply, unless `required` says otherwise."""
    return {"required": True, "metadata": {"description": doc} if doc else {}, **options}


def many(schema: type[Schema], doc: str = "", **options: Any) -> fields.List[Any]:
    return fields.List(fields.Nested(schema), **about(doc, **options))


def named(names: Names[Any], doc: str = "", required: bool = True) -> Many:
    return Many(Name(names), doc, required=required)


def orders(doc: str, **options: Any) -> fields.List[Any]:
    return fields.List(OneOrder(), **about(doc, **options))


STATUS = words("a status", "legal", "illegal", "incomplete")


class Violation(Schema):
    """A broken rule, or a warning."""

    rule = fields.String(**about("The 2022 rulebook's number, or a card's id."))
    code = fields.String(**about("Stable, for programs."))
    message = fields.String(**about("A sentence that a player can act on."))
    order = fields.Integer(**about("The order at fault, counted from 0.", required=False))
    file = fields.Integer(**about("Among VASSAL files, the one at fault, counted from 0.", required=False))
    step = fields.Integer(**about("In a log, the step at fault.", required=False))
    spaces = named(names.PLACE)
    units = named(names.UNIT)
    mendable = fields.Boolean(**about("A further order of the same action could mend it.", required=False))
    seats = named(names.SEAT, "In team play, the seats that may give the order.", required=False)


class Needs(Schema):
    """A choice or a die that an order reached without an answer."""

    order = fields.Integer(**about("Counted from 0."))
    field = fields.String(**about("Such as `losses.defender`."))
    side = Name(names.SIDE, "Who answers.", required=True)
    seats = named(names.SEAT, "In team play, the seats that may answer.", required=False)
    cut_short = fields.Boolean(
        **about("There are too many answers to list; the rest are accepted too.", required=False)
    )
    options = fields.List(fields.Raw(allow_none=True), **about("Whole values for the field, one for each outcome."))


class Answer(Schema):
    """What `Situation.reply` adds."""

    warnings = many(Violation, "What was assumed or corrected in reading the position.")
    status = Name(STATUS, "Only if one of `orders` was not carried out; the answer is then for the moment before it.")
    violations = many(Violation, required=False)
    needs = fields.Nested(Needs, allow_none=True)


class Charge(Schema):
    """One item of an activation's cost."""

    ops = fields.Integer(required=True)
    rule = fields.String(required=True)
    reason = fields.String(required=True)


class Problem(Schema):
    """A request that cannot be understood (RFC 9457)."""

    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    detail = fields.String(**about("The cause, in words."))
    code = fields.String(**about("`bad-input`, `too-large`, `not-found`, `bad-request` or `referee-fault`."))
    field = fields.String(**about("The field at fault, such as `position.units.sedan[1]`.", required=False))
