"""Reading a file, and judging all that is in it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, NotRequired, TypedDict, cast

from engine.facts.spaces import ids_in
from engine.model.errors import InputError
from engine.model.position import Phase, Position
from engine.queries import validation
from engine.queries.holders import holders
from engine.queries.ledger import ledger_of_record
from engine.queries.stages import stages
from engine.rules.supply import out_of_supply
from importers.json import dump_order, dump_position, dump_stacks, dump_violation
from importers.json.fields import Json
from importers.json.ledger import dump_ledger
from importers.json.verdict import verdict_of
from service.http.api import Api
from service.routes.shared import examples
from service.routes.shared.effects import EffectJson
from service.routes.shared.question import Question
from service.routes.shared.replies import (
    Answer,
    CardId,
    OrderJson,
    PlaceId,
    PositionJson,
    Ruling,
    SideName,
    SpaceId,
    UnitName,
    UnitsBySpace,
    Violations,
)
from service.routes.shared.situation import situation
from service.routes.shared.verdict import Verdict, left_open, orders_not_judged, unread_parts
from service.wording.report import worded

api = Api("Files")


class ImportReply(Answer):
    """What a file holds."""

    position: Annotated[PositionJson, "Of a log or a record, the last one."]


@api.post("/v1/import", takes=Question, example={"position": examples.POSITION})
def import_file(args: Json) -> ImportReply:
    """Read a VASSAL save, a log or a JSON file as a position.

    A VASSAL file's hands are null unless `hands` names their sides.
    """
    now = situation(args)
    return {"position": dump_position(now.position), **now.answer()}


class ValidateRequest(Question):
    """A position, a record, or VASSAL files."""

    FILES: ClassVar[Mapping[str, str]] = {
        **Question.FILES,
        "file": "Repeat this field for several logs in sequence.",
        "before": "The earlier of two saves, or the file from which typed orders start.",
    }


class VpItem(TypedDict):
    """One item of the VP total."""

    vp: int
    reason: str


class LedgerRoll(TypedDict):
    """One die."""

    side: SideName
    stake: Literal["attack", "defence", "flank", "trench", "siege", "other"]
    die: int
    turn: int
    round: NotRequired[int]
    space: NotRequired[SpaceId]
    gives: NotRequired[Annotated[list[int], "For each face, the Loss Number, or 1 for a success."]]


class PlayLedger(TypedDict):
    """What `review` needs of some play."""

    rolls: Annotated[list[LedgerRoll], "Only the dice that the input shows."]
    scores: Annotated[list[VpItem], "The VPs, but for those of spaces."]
    dug: Annotated[list[SideName], "A side for each trench that was dug with a die at a table."]


class LoggedAction(TypedDict):
    """One action, or one other phase, of a log."""

    side: Annotated[SideName | None, "Null for the end of a turn."]
    turn: int
    round: Annotated[int | None, "The Action Round, from 1; null outside one."]
    summary: str
    sentences: Annotated[list[str], "The sentences of `summary`. The first can serve as a headline."]
    lines: Annotated[list[str], "What happened, in players' words."]
    first_step: Annotated[int, "Where it begins, as VASSAL counts the log's steps."]
    last_step: int
    file: Annotated[int, "The file in which it begins, counted from 0."]
    last_file: int
    orders: Annotated[list[OrderJson], "What its player is taken to have done."]
    violations: Violations
    fire: Annotated[list[EffectJson], "A `fired` effect for each fire whose die the table shows."]
    ledger: PlayLedger
    position: Annotated[PositionJson, "After it."]
    settled: Annotated[bool, "No later step can change how it is read."]


class OwedLoss(TypedDict):
    """One step, as in the `losses` of an attack."""

    unit: UnitName
    space: NotRequired[SpaceId]
    replacement: NotRequired[UnitName | None]


class Owed(TypedDict):
    """Something that a side still has to do."""

    kind: Literal["roll", "losses", "retreat", "advance", "placement", "mending", "elimination", "fort", "choice"]
    side: SideName
    message: str
    text: Annotated[str, "The message, after the side that owes it."]
    target: Annotated[SpaceId | None, "The space that was attacked, if this is part of a combat at a known space."]
    units: list[UnitName]
    spaces: Annotated[list[PlaceId], "Where the units are or, for a retreat or a placement, where they may end."]
    choices: NotRequired[Annotated[list[list[Annotated[Json, OwedLoss]]], "Each legal way of taking the losses."]]
    labels: Annotated[list[str], "Each of `choices` in words."]
    length: NotRequired[Annotated[int, "Of a retreat, in spaces."]]


class Now(TypedDict):
    """Where the play stands."""

    side: Annotated[SideName | None, "Who does something next."]
    points_left: Annotated[int | None, "Null if no action is under way, or its card is not shown."]
    message: Annotated[str, "For the player."]
    to_mail: Annotated[str | None, "A sentence that says who mails next."]
    owed: list[Owed]
    fire: Annotated[list[EffectJson], "The `fired` effects of the last action."]


class MarkerGesture(TypedDict):
    """A `mark` or a `turn`, as `follow` takes it."""

    do: Literal["mark", "turn"]
    marker: NotRequired[Literal["control", "trench", "destroyed", "beachhead"]]
    space: NotRequired[SpaceId]
    side: NotRequired[Literal["cp", "ap"]]
    level: NotRequired[Annotated[int, "0 takes the marker off."]]
    turn: NotRequired[int]


class Correction(TypedDict):
    """A track or marker that does not show what the play gives. It breaks no rule."""

    what: Literal["vp", "war_status", "rp", "mandate", "turn", "control", "trench", "fort", "beachhead"]
    message: Annotated[str, "What it should show, and why."]
    spaces: list[SpaceId]
    gestures: Annotated[list[MarkerGesture], "Those that would put it right. A track has none."]


class Stage(TypedDict):
    """How far US Entry or Russian Capitulation has gone."""

    track: Annotated[str, "`us_entry` or `russian_capitulation`."]
    name: Annotated[str, "The track's."]
    stage: Annotated[str, "The box in which its marker belongs."]
    reached: Annotated[int, "How many boxes the marker has moved from its first."]
    next_card: Annotated[CardId | None, "The next event; null at the end of the track."]
    needs: Annotated[list[str], "What the next step needs, as sentences."]


class Holders(TypedDict):
    """Who holds the map. Each space is in exactly one list."""

    cp: list[SpaceId]
    ap: list[SpaceId]
    neutral: Annotated[list[SpaceId], "The spaces that neutrality closes."]


class Standing(TypedDict):
    """What the rules make of a position, beyond its own fields."""

    stages: Annotated[list[Stage], "US Entry and Russian Capitulation, in the last position."]
    holders: Annotated[Holders, "In the last position."]
    action_round: Annotated[int | None, "Of the last position, from 1; null outside the Action Phase."]


class ValidateReply(Ruling, Standing):
    """Every fault that is certain, and every doubt."""

    valid: Annotated[bool, "True only if the `verdict` is `legal`."]
    verdict: Annotated[Verdict, "`unverified`: no broken rule was found, but some play was not judged."]
    unjudged: Annotated[Violations, "The play that was not judged, and where it is. No other list repeats it."]
    unchecked: Annotated[Violations, "What the input does not show, such as dice that are kept elsewhere."]
    corrections: Annotated[list[Correction], "All that stand after the last step. Only play at a table has any."]
    position: Annotated[PositionJson, "The last one. After play at a table, its tracks and markers are the referee's."]
    out_of_supply: Annotated[UnitsBySpace, "In the last position."]
    caveats: NotRequired[Annotated[str, "What to tell beside the verdict, such as `2 doubts, 1 marker to correct.`"]]
    note: NotRequired[Annotated[str, "A few polite lines of plain text for the other player, to paste into a mail."]]
    vp: NotRequired[Annotated[list[VpItem], "The VP total, item by item; not for a log."]]
    log: NotRequired[Annotated[list[str], "For a record, what happened."]]
    ledger: NotRequired[Annotated[PlayLedger, "For a record or typed orders."]]
    start: NotRequired[Annotated[PositionJson, "For a log, two saves or typed orders, the first position."]]
    orders: NotRequired[Annotated[list[OrderJson], "Beside `start`, what the players are taken to have done."]]
    actions: NotRequired[Annotated[list[LoggedAction], "For a log or two saves."]]
    now: NotRequired[Annotated[Now, "For a log, two saves or gestures."]]


def standing_of(position: Position) -> Standing:
    cp, ap, neutral = map(ids_in, holders(position))
    return {
        "stages": [cast(Stage, vars(stage) | {"needs": list(stage.needs)}) for stage in stages(position)],
        "holders": {"cp": cp, "ap": ap, "neutral": neutral},
        "action_round": position.round if position.phase is Phase.ACTION else None,
    }


def _judged(args: Json) -> ValidateReply:
    """A record's faults are its first position's and its orders'; its doubts are about its last position."""
    now, count = situation(args), len(args.get("orders", ()))
    last = validation.validate(now.position)
    first = last if now.position is now.start else validation.validate(now.start)
    now.warnings.extend(last.warnings)
    unread = unread_parts(now.warnings)
    ruling = now._replace(warnings=[one for one in now.warnings if one not in unread]).ruling(first.violations)
    unjudged = unread + orders_not_judged(now.outcome, count)
    standing, verdict = standing_of(now.position), verdict_of(ruling["violations"], unjudged)
    reply: ValidateReply = {
        "valid": verdict == "legal",
        "verdict": verdict,
        "violations": ruling["violations"],
        "warnings": ruling["warnings"],
        "unjudged": list(map(dump_violation, unjudged)),
        "unchecked": list(map(dump_violation, left_open(now.outcome, count))),
        "corrections": [],
        "position": dump_position(now.position),
        "out_of_supply": dump_stacks(out_of_supply(now.position)),
        "vp": [{"vp": item.vp, "reason": item.reason} for item in last.vp],
        "stages": standing["stages"],
        "holders": standing["holders"],
        "action_round": standing["action_round"],
    }
    if "status" in ruling:
        reply["status"], reply["needs"] = ruling["status"], ruling["needs"]
    if now.outcome.orders:
        reply["log"] = now.outcome.log
        reply["ledger"] = cast(PlayLedger, dump_ledger(ledger_of_record(now.start, now.outcome.effects)))
    if "lines" in args:
        reply["start"], reply["orders"] = dump_position(now.start), list(map(dump_order, now.outcome.orders))
        for finding in (*reply["violations"], *reply["warnings"], *reply["unjudged"], *reply["unchecked"]):
            if "order" in finding:
                finding["line"] = args["lines"][finding["order"]]
    return reply


@api.post("/v1/validate", takes=ValidateRequest, example={"position": examples.POSITION, "orders": examples.ACTION})
def validate(args: Json) -> ValidateReply:
    """List every fault of a position, a record, a save or a log.

    Several logs go as repeated `file` fields, in sequence; two saves go as `before` and `file`.
    """
    names = dict(enumerate(args["sent"].names)) if "sent" in args else {}
    return cast(ValidateReply, worded(dict(_verdict(args)), names))


def _verdict(args: Json) -> ValidateReply:
    if "sent" not in args:
        return _judged(args)
    from service.routes.shared import vassal  # it brings in lxml, which a JSON position never needs

    found = vassal.audit_files_of(args)
    if not isinstance(found, vassal.Audited):
        return _judged(args | {"position": found})
    if args.get("orders"):
        raise InputError("A log is judged by itself: to go on from its end, import it first.", "orders")
    found.report["warnings"] += map(dump_violation, args.get("doubts", ()))
    return cast(ValidateReply, found.report | dict(standing_of(found.position)))
