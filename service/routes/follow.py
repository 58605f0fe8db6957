"""Following a table: gestures or the next log in; the verdict, a bookmark and where play stands out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, TypedDict, cast

from engine.facts.scenarios import implied_by
from engine.game import Status
from engine.model.errors import InputError
from engine.model.verdicts import Violation
from importers.json.fields import Flag, Json
from importers.json.gestures import GestureList
from service.http.api import Api
from service.http.picking import wants
from service.routes.files import LoggedAction, Standing, ValidateReply, ValidateRequest, standing_of
from service.routes.shared import examples
from service.routes.shared.situation import situation
from service.wording.report import worded

if TYPE_CHECKING:
    from engine.audit.files import Following
    from engine.audit.follow import Passage
    from engine.audit.report import Report
    from importers.json.bookmark import Bookmark

api = Api("Following")


class FollowRequest(ValidateRequest):
    """A position, VASSAL files or a bookmark; and the gestures that come after it, or after a bookmark, more files."""

    GOES_ON_FROM_BOOKMARK = True

    gestures = GestureList("Only those that are new.")
    live = Flag("The last log is still being played, so a unit may be in the middle of its move.")
    agreed = Flag("The players let all the play stand, as far as the end of the last file of this request.")
    retell = Flag("Tell again the actions that are not yet settled, even if this request does not touch them.")


class Place(TypedDict):
    """A step of the play."""

    file: int
    step: int


class Settled(TypedDict):
    """How many of the first findings in each list are final."""

    violations: int
    warnings: int
    unchecked: int
    unjudged: int


class FollowReply(ValidateReply):
    """`verdict` and `valid` are for all the play so far; the lists, for the actions that this request touches."""

    bookmark: Annotated[str, "Send it with the next request. Another release may refuse it."]
    since: Annotated[Place | None, "Forget what earlier replies said of the steps from here on."]
    settled: Settled
    amended: Annotated[list[LoggedAction], "Actions of earlier replies, as they read now that a slip is put right."]


@api.post("/v1/follow", takes=FollowRequest, example={"position": examples.POSITION, "gestures": examples.GESTURES})
def follow(args: Json) -> FollowReply:
    """Judge a table's gestures, or a game's next log, and keep the place in a bookmark.

    The first request has a position or VASSAL files. Each later one has the last `bookmark`, with only what is new.
    """
    from importers.json.bookmark import load_bookmark  # most requests never need the audit

    earlier = load_bookmark(args["bookmark"]) if "bookmark" in args else None
    settings = _settings(args, earlier)
    following, report = _followed(args | settings, earlier and earlier.following)
    return _reply_to(args, following, report, settings)


def _settings(args: Json, earlier: "Bookmark | None") -> Json:
    """Returns the scenario and options that the caller has chosen, in this request or in an earlier one."""
    scenario, options = (earlier.scenario, earlier.options) if earlier else (None, None)
    if "position" in args:
        position, _ = args["position"]
        scenario, options = position.scenario.name, position.options - implied_by(position.scenario, position.options)
    chosen = {"scenario": args.get("scenario", scenario), "options": args.get("options", options)}
    return {key: frozenset(one) if key == "options" else one for key, one in chosen.items() if one is not None}


def _reply_to(args: Json, following: "Following", report: "Report", settings: Json) -> FollowReply:
    """Writes as much of the reply as is wanted. `settings` go into the bookmark."""
    from importers.json.bookmark import Bookmark, dump_bookmark
    from importers.json.report import dump_amended, dump_report, dump_settled

    reply = dump_report(report if wants(args, "actions", "orders") else replace(report, actions=[]))
    if wants(args, *Standing.__annotations__):
        reply |= standing_of(report.given)
    if wants(args, "note", "caveats", "now"):
        names = args["sent"].names if "sent" in args else ()
        reply = worded(reply, dict(enumerate(names, following.files - len(names))))
    reply["since"], reply["amended"] = report.since and report.since._asdict(), dump_amended(report)
    reply["settled"] = dump_settled(report)
    if wants(args, "bookmark"):
        reply["bookmark"] = dump_bookmark(Bookmark(following, **settings))
    return cast(FollowReply, reply)


def _followed(args: Json, following: "Following | None") -> tuple["Following", "Report"]:
    from engine.audit.live import follow_from, follow_gestures
    from engine.audit.report import report_on

    if args.get("orders") and "position" not in args:
        raise InputError("Orders can only follow a position. After a bookmark or a file, send gestures.", "orders")
    if (agreed := bool(args.get("agreed"))) and "sent" not in args:
        raise InputError("This goes with VASSAL files. Without them, send the gesture `agree`.", "agreed")
    passages: list[Passage] = []
    doubts = args.get("doubts", ())  # about the request itself
    if following and args.get("retell"):
        following = following._replace(told=())
    if "sent" in args:
        from importers.vassal.checking import follow_files, settle_files  # these bring in lxml
        from service.routes.shared.vassal import read_in_turn

        if not args.get("gestures"):
            return _with_doubts(*follow_files(read_in_turn(args), following, agreed), doubts)
        following, passages, _ = settle_files(read_in_turn(args), following, agreed)
    elif following is None:
        start = situation(args)
        if start.outcome.status is not Status.LEGAL:
            raise InputError("These orders cannot be carried out. Send them to apply to see why.", "orders")
        (following, passages), doubts = follow_from(start.position), start.warnings
    following, settled = follow_gestures(following, args.get("gestures", ()))
    return _with_doubts(*report_on(following, passages + settled), doubts)


def _with_doubts(following: "Following", report: "Report", doubts: Sequence[Violation]) -> tuple["Following", "Report"]:
    report.warn_first(doubts)
    return following, report
