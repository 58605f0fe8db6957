"""What the VASSAL extension asks. It sends what it sees, and gets back the very lines to print and marks to draw."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired, TypedDict, cast

from engine.facts.scenarios import SCENARIOS, TEAM_OPTIONS, Option
from engine.facts.sides import Side
from engine.model.errors import InputError
from importers.json import dump_position, names
from importers.json.fields import Flag, Json, Many, Name, Quick, Refer, Whole
from importers.json.forms import Form, Part
from importers.json.limits import MAX_BOOKMARK, MAX_NAME, MAX_STACK
from importers.json.spelling import kind_of, words
from service.extension.moments import MOMENTS
from service.http.api import Api
from service.http.request import Request
from service.routes.shared.replies import PlaceId
from service.routes.shared.verdict import Verdict

if TYPE_CHECKING:
    from importers.vassal.live.looks import Look
    from importers.vassal.live.session import SessionUpdate
    from service.extension import signs

api = Api("The VASSAL extension")

PROTOCOL = 1
MOST_STEPS = 2_500
_MOST_PIECES = 4_000
_MOST_TRAITS = 200
_MOST_COMMANDS = 2_000
_LONGEST_TEXT = 20_000
_FARTHEST = 10**6  # pixels


class ShortText(Quick):
    def __init__(self, longest: int, doc: str = "", **options: Any) -> None:
        super().__init__(doc, **options)
        self.longest = longest

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise InputError(f"This must be text, not {kind_of(value)}.")
        if len(value) > self.longest:
            raise InputError(f"This may have at most {self.longest:,} characters.")
        return value

    def shape(self, refer: Refer) -> Json:
        return {"type": "string", "maxLength": self.longest}


class Tallies(Quick):
    _COUNT = Whole(0, _MOST_PIECES)

    def read(self, value: Any) -> dict[str, int]:
        if not isinstance(value, dict):
            raise InputError(f"This must be an object, not {kind_of(value)}.")
        return {name: self._COUNT.read(count) for name, count in value.items()}

    def shape(self, refer: Refer) -> Json:
        return {"type": "object", "additionalProperties": refer(self._COUNT)}


class VassalPieceForm(Form):
    """A piece as it now is. One that is gone has only its `id`."""

    id = ShortText(MAX_NAME, required=True)
    traits = Many(
        Many(ShortText(_LONGEST_TEXT), least=2, most=2),
        "The type and state of each `mark`, `PROP` and `emb2` trait, outermost first, and then of the basic piece.",
        most=_MOST_TRAITS,
    )
    map = ShortText(MAX_NAME)
    x = Whole(-_FARTHEST, _FARTHEST)
    y = Whole(-_FARTHEST, _FARTHEST)
    deck = ShortText(MAX_NAME)
    hidden = Flag("It is face down, in a hand or in a draw pile. It then has no place, and only its `mark` traits.")


class VassalLookForm(Form):
    """The table after one gesture, or as it is loaded."""

    pieces = Many(Part(VassalPieceForm), "Those that have changed; of a whole table, all.", most=_MOST_PIECES)
    hidden = Tallies("How many pieces with a back lie in each hand's map and each draw pile, by its name.")
    commands = Many(ShortText(_LONGEST_TEXT), "Chat, dice, variables, the turn, the board, undo.", most=_MOST_COMMANDS)
    replayed = Flag("It is a step of a log, and not the player's own gesture.")
    mailed = Flag("A log ends here.")
    module_version = ShortText(_LONGEST_TEXT, "Of a whole table: the version of the open module.")


class VassalSettingsForm(Form):
    """Those to change. The bookmark remembers them."""

    scenario = Name(names.SCENARIO)
    options = Many(Name(names.OPTION))
    check = Flag("Tell of faults, fire and what is owed without being asked.")
    advice = Flag("Mark unsupplied units, and answer questions.")


class VassalTableRequest(Request):
    """A whole table, a bookmark or both; and the steps that come after."""

    bookmark = ShortText(
        MAX_BOOKMARK, "From the last reply. With a table, the game goes on from it if the boards join."
    )
    table = Part(VassalLookForm, "As a file or a scenario has just been loaded.")
    same_game = Flag("The table comes some play after the bookmark, and that play is to be judged.")
    settings = Part(VassalSettingsForm)
    steps = Many(Part(VassalLookForm), "Only those that are new.", most=MOST_STEPS)
    check_now = Flag("Tell all that stands, as if the log ended here.")
    moment = Name(words("a moment", *MOMENTS), "Corrects the side and phase. One of the `moments` of the choices.")


class VassalTextRequest(Request):
    """A request for text to paste, about a side's latest action."""

    bookmark = ShortText(MAX_BOOKMARK)
    table = Part(VassalLookForm)
    about = Name(words("a text", "action", "supply_warning"), required=True)
    player = ShortText(
        MAX_NAME, "The player's side, as the module names it. With any other, the latest action is taken."
    )


class VassalAdviceRequest(Request):
    """A question about the game at a bookmark, or about a whole table."""

    bookmark = ShortText(MAX_BOOKMARK)
    table = Part(VassalLookForm)
    about = Name(words("a question", "selection", "supply", "odds", "threats", "page"), required=True)
    pieces = Many(ShortText(MAX_NAME), "The ids of those that are selected.", most=MAX_STACK)
    space = Name(names.SPACE, "For odds, the target. Left out, it is where the selected units are.")


class Choice(TypedDict):
    """One entry of a list that a player picks from."""

    id: str
    label: str


class VassalChoicesReply(TypedDict):
    """What the extension's dialog offers."""

    protocol: Annotated[int, "It rises if these routes ever change in a way that an older extension cannot use."]
    scenarios: list[Choice]
    options: list[Choice]
    moments: list[Choice]


class ChatLine(TypedDict):
    """Plain text, to be escaped and shown to this player alone."""

    kind: Literal["fault", "doubt", "owed", "advice", "note", "once"]
    text: str


class MapMark(TypedDict):
    """A shape to draw at a space, or a line along several."""

    kind: Literal["fault", "owed", "unsupplied", "move", "attack", "sr", "supply", "threat", "label"]
    spaces: list[PlaceId]
    points: Annotated[list[list[int]], "Each is x and y, in the pixels of the board in use."]
    label: str
    detail: Annotated[str, "What is wrong there, to show on hover."]


class VassalStatus(TypedDict):
    """The status line, and the report behind it."""

    kind: Literal["clear", "doubt", "unjudged", "fault", "off"]
    verdict: Annotated[str, "What stands, in a few words."]
    moment: Annotated[str, "The turn, round, side and points left."]
    owed: list[str]
    actions: Annotated[list[str], "A summary of each action since the file was opened."]
    slips: Annotated[list[str], "Each fault that stands, and each stretch that was not judged."]
    findings: Annotated[list[str], "The doubts since the file was opened, and the markers to correct."]
    note: Annotated[str, "For the opponent, about the play since the file was opened."]
    agreement: Annotated[str, "The chat line that lets the slips stand. It is empty if there are none."]


class VassalTextReply(TypedDict):
    """Text to paste, and what to tell the player about it."""

    text: Annotated[str, "It is empty if there is nothing to paste."]
    lines: list[ChatLine]


class VassalSettingsInUse(TypedDict):
    """Those in use."""

    scenario: Annotated[str, names.SCENARIO]
    options: list[Annotated[str, names.OPTION]]
    check: bool
    advice: bool


class VassalTableReply(TypedDict):
    """What is new to say, and all that is to be drawn."""

    verdict: Annotated[Verdict, "Of the play since the table was loaded, with the action then under way."]
    lines: list[ChatLine]
    marks: list[MapMark]
    status: VassalStatus
    settings: VassalSettingsInUse
    chosen: Annotated[Json, "The settings that the player has changed. Sent as `settings`, they restore them."]
    bookmark: str
    board: Annotated[str, "A name under which to keep those two for the next log. It is empty at a set-up."]


class VassalAdviceReply(TypedDict):
    """The answer."""

    lines: list[ChatLine]
    marks: list[MapMark]
    spaces: Annotated[list[Choice], "If there are any, ask again with one of them as `space`."]
    page: NotRequired[Annotated[str, "The path on this service that shows the board."]]


@api.get("/v1/vassal/choices")
def vassal_choices(args: Json) -> VassalChoicesReply:
    """Say which extension this service can talk to, and list the scenarios and options."""
    options = (option for option in Option if option not in TEAM_OPTIONS.values())
    return {
        "protocol": PROTOCOL,
        "scenarios": [{"id": name, "label": name.replace("_", " ").title()} for name in SCENARIOS],
        "options": [{"id": option.value, "label": option.replace("_", " ").capitalize()} for option in options],
        "moments": [{"id": name, "label": moment.label} for name, moment in MOMENTS.items()],
    }


EXAMPLE = {
    "table": {
        "pieces": [{"id": "1", "traits": [["mark;Layer", "Units"], ["piece;;;;GE1", ""]], "map": "CP Forces"}],
        "commands": ["MapBoardPicker\tClassic Map\t0\t0"],
    }
}


@api.post("/v1/vassal/table", takes=VassalTableRequest, example=EXAMPLE)
def vassal_table(args: Json) -> VassalTableReply:
    """Follow a game that is open in VASSAL, gesture by gesture.

    It is judged as its log would be. The first request has the whole `table`; each later one has the last `bookmark`
    and the new `steps`.
    """
    from importers.json.vassal_session import dump_session
    from importers.vassal.live.moments import at_moment
    from importers.vassal.live.session import name_of, options_chosen
    from service.extension.telling import check_now, tell

    progress = progress_from(args)
    if "moment" in args:
        progress = at_moment(progress, MOMENTS[args["moment"]].phase, MOMENTS[args["moment"]].actions)
    telling = tell(progress)
    session, report, lines, marks, status = check_now(telling) if args.get("check_now") else telling
    position, agreed = report.position, session.agreed
    return {
        "verdict": cast(Verdict, report.verdict),
        "lines": _lines(lines),
        "marks": dump_marks(marks),
        "status": cast(VassalStatus, status._asdict()),
        "settings": {
            "scenario": position.scenario.name,
            "options": sorted(option.value for option in options_chosen(session, position)),
            "check": agreed.check,
            "advice": agreed.advice,
        },
        "chosen": agreed.chosen,
        "bookmark": dump_session(session),
        "board": name_of(session),
    }


@api.post("/v1/vassal/advice", takes=VassalAdviceRequest, example=EXAMPLE | {"about": "threats"})
def vassal_advice(args: Json) -> VassalAdviceReply:
    """Answer a question about a game that is open in VASSAL.

    `selection` marks where the pieces may move, attack or SR, and what activating them costs.
    """
    from importers.json.packing import packed
    from service.extension.advice import Adviser

    adviser = Adviser(progress_from(args).session, args.get("pieces", ()))
    if args["about"] == "page":
        return {"lines": [], "marks": [], "spaces": [], "page": f"/#board={packed(dump_position(adviser.position))}"}
    lines, marks, spaces = adviser.answer(args["about"], args.get("space"))
    choices: list[Choice] = [{"id": space.id, "label": str(space)} for space in spaces]
    return {"lines": _lines(lines), "marks": dump_marks(marks), "spaces": choices}


@api.post("/v1/vassal/text", takes=VassalTextRequest, example=EXAMPLE | {"about": "action"})
def vassal_text(args: Json) -> VassalTextReply:
    """Write a player's latest action as typed orders, or the supply warning that is due to his opponent after it."""
    from service.extension.copying import action_text, warning_text

    side = {"Central Powers": Side.CP, "Allied Powers": Side.AP}.get(args.get("player", ""))
    text, remark = (action_text if args["about"] == "action" else warning_text)(progress_from(args).session, side)
    return {"text": text, "lines": [{"kind": "note", "text": remark}] if remark else []}


def progress_from(args: Json) -> "SessionUpdate":
    from importers.json.vassal_session import load_session  # most requests never need the audit
    from importers.vassal.live.session import progress_of

    earlier = load_session(args["bookmark"]) if "bookmark" in args else None
    table, looks = _look(args["table"]) if "table" in args else None, list(map(_look, args.get("steps", ())))
    return progress_of(earlier, table, args.get("same_game", False), args.get("settings", {}), looks)


def _look(form: Json) -> "Look":
    from importers.vassal.format.pieces import Location
    from importers.vassal.live.looks import Look, Seen

    def seen(piece: Json) -> Seen:
        at = Location(piece["map"], piece.get("x", 0), piece.get("y", 0), piece.get("deck")) if "map" in piece else None
        return Seen(piece["id"], piece.get("traits", ()), at, piece.get("hidden", False))

    return Look(**form)._replace(pieces=list(map(seen, form.get("pieces", ()))))


def _lines(lines: Iterable["signs.ChatLine"]) -> list[ChatLine]:
    return [cast(ChatLine, {"kind": kind.value, "text": text}) for kind, text in lines]


def dump_marks(marks: Iterable["signs.MapMark"]) -> list[MapMark]:
    def written(mark: "signs.MapMark") -> Json:
        where = {"spaces": [space.id for space in mark.spaces], "points": list(map(list, mark.points))}
        return {"kind": mark.kind.value, **where, "label": mark.label, "detail": mark.detail}

    return [cast(MapMark, written(mark)) for mark in marks]
