"""Reading a file, and judging all that is in it."""

from dataclasses import asdict

from marshmallow import Schema, fields

from engine.model.position import Position
from engine.queries import validation
from engine.queries.stages import stages
from engine.rules.supply import out_of_supply
from importers.errors import InputError
from importers.json import dump_position, dump_stacks, dump_violation, names
from importers.json.fields import Json, Name
from importers.json.pieces import Stacks
from importers.json.position import FORMAT, Format, PositionField
from importers.json.spelling import words
from service.api import Api
from service.forms import Question
from service.inputs import Sent
from service.replies import Answer, Violation, about, many, orders
from service.situation import loaded, situation, vassal_options
from service.verdict import left_open, orders_not_judged, unread_parts, with_verdict

api = Api("Files")


class ImportReply(Answer):
    """What a file holds."""

    position = PositionField("Of a log or a record, the last one.", required=True)


@api.post("/v1/import", takes=Question, gives=ImportReply)
def import_file(args: Json) -> Json:
    """Read a VASSAL save, a log or a JSON file as a position.

    A VASSAL file's hands are null unless `hands` names their sides.
    """
    now = situation(args)
    return now.reply({"position": dump_position(now.position)})


class VpItem(Schema):
    """One item of the VP total."""

    vp = fields.Integer(required=True)
    reason = fields.String(required=True)


class LoggedAction(Schema):
    """One action, or one other phase, of a log."""

    side = Name(names.SIDE, "Null for the end of a turn.", required=True, null=True)
    summary = fields.String(required=True)
    lines = fields.List(fields.String(), **about("What happened, in players' words."))
    first_step = fields.Integer(**about("Where it begins, as VASSAL counts the log's steps."))
    last_step = fields.Integer(required=True)
    file = fields.Integer(**about("The file in which it begins, counted from 0."))
    last_file = fields.Integer(required=True)
    orders = orders("What its player is taken to have done.")
    violations = many(Violation)
    position = PositionField("After it.", required=True)


class Record(Schema):
    """A position and the orders that follow it: the body of `apply`, kept as a file."""

    format = Format()
    position = PositionField(required=True)
    orders = orders("")


class Stage(Schema):
    """How far US Entry or Russian Capitulation has gone."""

    track = fields.String(**about("`us_entry` or `russian_capitulation`."))
    name = fields.String(**about("The track's."))
    stage = fields.String(**about("The box in which its marker belongs."))
    reached = fields.Integer(**about("How many boxes the marker has moved from its first."))
    next_card = Name(names.CARD, "The next event; null at the end of the track.", required=True, null=True)
    needs = fields.List(fields.String(), **about("What the next step needs, as sentences."))


class ValidateReply(Answer):
    """Every fault that is certain, and every doubt."""

    valid = fields.Boolean(**about("False only for a rule that is certainly broken."))
    verdict = Name(
        words("a verdict", "legal", "illegal", "unverified"),
        "`unverified`: no broken rule was found, but some play was not judged.",
        required=True,
    )
    violations = many(Violation)
    unjudged = many(Violation, "The play that was not judged, and where it is.")
    warnings = many(Violation, "Doubts, assumptions and alerts.")
    position = PositionField("The last one.", required=True)
    out_of_supply = Stacks("In the last position.", required=True)
    stages = many(Stage, "US Entry and Russian Capitulation, in the last position.")
    vp = many(VpItem, "The VP total, item by item; not for a log.", required=False)
    log = fields.List(fields.String(), **about("For a record, what happened.", required=False))
    start = PositionField("For a log or two saves, the first position.")
    orders = orders("For a log or two saves, what the players are taken to have done.", required=False)
    record = fields.Nested(Record, **about("`start` and `orders` together.", required=False))
    actions = many(LoggedAction, "For a log or two saves.", required=False)
    unchecked = many(Violation, "What the input does not show, such as dice that are kept elsewhere.")


def _stages(position: Position) -> list[Json]:
    return [asdict(stage) | {"needs": list(stage.needs)} for stage in stages(position)]


def _judged(args: Json) -> Json:
    """A record's faults are its first position's and its orders'; its doubts are about its last position."""
    now, count = situation(args), len(args.get("orders") or ())
    last = validation.validate(now.position)
    first = last if now.position is now.start else validation.validate(now.start)
    now.warnings.extend(last.warnings)
    reply = {
        "valid": not first.violations and not now.outcome.violations,
        "violations": list(map(dump_violation, first.violations)),
        "position": dump_position(now.position),
        "out_of_supply": dump_stacks(out_of_supply(now.position)),
        "vp": [item._asdict() for item in last.vp],
        "stages": _stages(now.position),
        "unchecked": list(map(dump_violation, left_open(now.outcome, count))),
    }
    reply = now.reply(reply | {"log": now.outcome.log} if now.outcome.orders else reply)
    return with_verdict(reply, unread_parts(now.warnings) + orders_not_judged(now.outcome, count))


@api.post("/v1/validate", takes=Question, gives=ValidateReply)
def validate(args: Json) -> Json:
    """List every fault of a position, a record, a save or a log.

    Several logs go as repeated `file` fields, in sequence; two saves go as `before` and `file`.
    """
    if "sent" not in args:
        return _judged(args)
    from importers.vassal import audit  # it brings in lxml, which a JSON position never needs

    sent: Sent = args["sent"]
    files = sent.files if sent.before is None else [sent.before, *sent.files]
    options = vassal_options(args)
    found = audit.audit_files(files, **options) if files[1:] else audit.audit_or_import(files[0], **options)
    if not isinstance(found, audit.Report):
        return _judged(args | {"position": loaded(found)})
    if args.get("orders"):
        raise InputError("A log is judged by itself: to go on from its end, import it first.", "orders")
    reply = audit.report_to_json(found)
    record = {"format": FORMAT, "position": reply["start"], "orders": reply["orders"]}
    return reply | {"record": record, "stages": _stages(found.position)}
