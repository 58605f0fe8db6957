"""A whole game for a page: the service reads its files, and the page keeps what was read."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypedDict, cast

from engine.model.errors import InputError
from importers.json.fields import Flag, Json, Quick, Refer
from service.http.api import Api
from service.http.limits import MAX_FILES
from service.http.request import Request, Sent
from service.routes.files import ValidateReply

if TYPE_CHECKING:
    from service.games.game import Entry, GameInFiles

api = Api("Files")

MOST_FILES = 2_000
_JUDGED_AT_A_TIME = 8  # well within a service's usual limit on time


class Plain(Quick):
    """This field is text or an object, which the route reads further."""

    def __init__(self, kind: type[str] | type[dict[str, Any]], doc: str) -> None:
        super().__init__(doc)
        self._kind = kind

    def read(self, value: Any) -> Any:
        if not isinstance(value, self._kind):
            raise InputError(f"This must be {'text' if self._kind is str else 'an object'}.")
        return value

    def shape(self, refer: Refer) -> Json:
        return {"type": "string" if self._kind is str else "object"}


class GameRequest(Request):
    """A game as the last reply gave it, and what is to change."""

    FILES: ClassVar[Mapping[str, str]] = {
        "file": "A save, a log, or a zip or a saved mail that holds some. Repeat this field for several.",
        "module": "Your own `.vmod`, for its geometry.",
    }

    kept = Plain(str, "From the last reply, unchanged. Leave it out to begin a game.")
    more = Flag("More files follow at once, so do not judge yet.")
    remove = Plain(str, "The `id` of each file to take out, with commas between.")
    agree = Flag("The players let all the play so far stand.")
    withdraw = Flag("Take back the latest agreement.")
    settings = Plain(dict, "The `scenario`, `options`, `phase` and `active` that replace the game's.")

    @classmethod
    def read(cls, sent: Sent) -> Json:
        if not sent.names and sent.files and not sent.files[0].startswith(b"PK"):  # a JSON body
            return super().read(sent) | {"sent": Sent({})}
        return super().read(sent._replace(files=(), before=None)) | {"sent": sent}


class GameFile(TypedDict):
    """One file of a game."""

    id: str
    name: str
    state: Literal["judged", "passed_over", "unread"]
    cause: Annotated[str | None, "Why it is not judged."]


class GameProgress(TypedDict):
    """How far the work has come."""

    doing: Annotated[Literal["Reading", "Judging"], "Send the new `kept` again: while `Reading`, with the same files."]
    done: int
    total: int


class GameReply(TypedDict):
    """The game, and the report on it."""

    kept: Annotated[str, "Send it with the next request. It holds no hand, password or chat."]
    name: str
    settings: Annotated[dict[str, Any], "Those that were chosen."]
    agreements: Annotated[list[str], "The name of each file after which the players let play stand."]
    files: list[GameFile]
    progress: Annotated[GameProgress | None, "Null when the work is done."]
    apart: Annotated[str | None, "The new files do not join the game. Send `kept` alone to add them anyway."]
    report: Annotated[ValidateReply | None, "As `pog check --json` prints it. Its `note` tells what is new."]
    bookmark: Annotated[str | None, "Beside a report on logs: from it, `play` goes on where they stop."]


class _UnfinishedError(Exception):
    """One request has done its share of the work. The arguments are the fields of `GameProgress`."""


def _stop_unless_done(doing: str, done: int, total: int) -> None:
    if done < total:
        raise _UnfinishedError(doing, done, total)


@api.post("/v1/game", takes=GameRequest, example=None)
def game(args: Json) -> GameReply:
    """Add files to a game, take some out or change its settings, and judge it.

    This route serves the companion page, and may change with it.
    """
    from service.games.carrying import HostedGame, dump_carried, load_carried  # these bring in lxml and the audit
    from service.games.game import checked_settings
    from service.games.judging import Judge, last_bookmark, marks_of
    from service.games.news import NewsTeller
    from service.routes.shared.game import described, report_on
    from service.wording.files import apart_text
    from service.wording.note import note_on

    now, places, fresh, told = load_carried(args.get("kept"))
    if "settings" in args:
        now.settings = checked_settings(args["settings"])
    now = now.changed(removed=args.get("remove", "").split(","))
    added, known, total = _read(args["sent"], now, alone=not (fresh or args.get("more")))
    now, fresh = now.changed(added), fresh + [one.id for one in added] + ["known"] * (known > 0 and not fresh)
    if args.get("agree") or args.get("withdraw"):
        now.agreements = now.agreeing(not args.get("withdraw"))
    reply: Json = {"progress": None, "apart": None, "report": None, "bookmark": None}
    try:
        _stop_unless_done("Reading", known + len(added), total)
        if not args.get("more"):
            apart, fresh = [] if "known" in fresh else now.apart(fresh), []
            reply["apart"] = apart_text(apart) if apart else None
        if now.readable and not (args.get("more") or reply["apart"]):
            report = report_on(now, places, Judge(at_a_time=_JUDGED_AT_A_TIME), _stop_unless_done)
            telling = NewsTeller(report, marks_of(now), told)
            (news, first), told = telling.latest(), telling.told
            reply["report"] = report | {"note": note_on(news, dict(enumerate(report["files"])), first)}
            reply["bookmark"] = last_bookmark(now, places, Judge())
    except _UnfinishedError as unfinished:
        reply["progress"] = dict(zip(("doing", "done", "total"), unfinished.args, strict=True))
    return cast(GameReply, {"kept": dump_carried(HostedGame(now, places, fresh, told))} | described(now) | reply)


def _read(sent: Sent, game: "GameInFiles", alone: bool) -> tuple[list["Entry"], int, int]:
    """Reads some of the uploads that the game does not have. Returns them, how many it had, and how many there are."""
    from importers.vassal.module.places import geometry_of
    from service.games.game import Entry, entry_of, not_opened
    from service.games.sources import digest_of, uploaded

    sources = uploaded(sent.names, sent.files, alone)
    if len(sources) + len(game.entries) > MOST_FILES:
        raise InputError(f"A game may have at most {MOST_FILES:,} files.", "file")
    geometry = None if sent.module is None else geometry_of(sent.module)
    have, added, known = {one.id for one in game.readable}, list[Entry](), 0
    unread = {one.id for one in game.unread} if sources[MAX_FILES:] else set()  # or a long zip would never end
    for source in sources:
        if len(added) == MAX_FILES:
            break
        data = source.read()
        entry = not_opened(source.name) if source.aside else Entry(source.name, digest_of(data))
        if entry.id in have | unread:
            known += 1
        else:
            added.append(entry if source.aside else entry_of(entry.name, entry.digest, data, geometry))
    return added, known, len(sources)
