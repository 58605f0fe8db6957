"""The request of every route that is about a position, which may come as JSON or as a saved file."""

from collections.abc import Mapping
from typing import Any, ClassVar

from engine.model.codes import Code
from engine.model.errors import InputError, StaleBookmarkError
from engine.model.verdicts import Violation
from importers.json import dump_position, names, read_position
from importers.json.fields import Flag, Json, Many, Name, Quick, Refer, within
from importers.json.forms import field_names, respelt
from importers.json.later_fields import known_part
from importers.json.limits import MAX_NAME
from importers.json.orders import OrderList
from importers.json.position import FileForm, PositionField, PositionForm
from importers.json.teams import SEAT
from service.http.limits import MAX_FIELDS, MAX_SEED
from service.http.request import Request, Sent, is_zip, json_file

OVERRIDES = ("scenario", "options", "phase", "active")
_NOT_BOTH = "Send a position or a file, not both."
_ONLY_THE_GAME = "A game stands in place of a position, a bookmark or a file. Send only one of them."
_OF_A_VIEW = ("status", "violations", "needs")
_OPTIONS_CLEARED = Violation(
    "file",
    Code.OPTIONS_CLEARED,
    "`options` is blank, so no option is in use. Leave it out to keep the file's own, or send [] to mean none.",
)


class Seed(Quick):
    """A whole number or a word. `7` and `"7"` are the same seed, since a query cannot tell them apart."""

    def read(self, value: Any) -> int | str:
        if isinstance(value, str) and len(value) <= MAX_NAME:
            return value.strip()
        if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= MAX_SEED and not value % 1:
            return int(value)
        raise InputError(f"A seed is a whole number that fits 64 bits, or text of up to {MAX_NAME} characters.")

    def shape(self, refer: Refer) -> Json:
        whole = {"type": "integer", "minimum": -MAX_SEED, "maximum": MAX_SEED}
        return {"anyOf": [whole, {"type": "string", "maxLength": MAX_NAME}]}


class BookmarkField(Quick):
    """A bookmark is read later, so that its refusal keeps its own code."""

    def read(self, value: Any) -> Any:
        return value

    def shape(self, refer: Refer) -> Json:
        return {"type": "string"}


class Question(Request, FileForm):
    """A position or a saved file, and orders that are applied before the question is asked."""

    FILES: ClassVar[Mapping[str, str]] = {
        "file": "A VASSAL save or log, a position or record as JSON, or a text file of typed orders.",
        "module": "Your own `.vmod`, for its geometry.",
    }
    GOES_ON_FROM_BOOKMARK: ClassVar[bool] = False
    """Whether the route wants the bookmark itself. For all the others it is turned into the position it stands for."""

    GOES_ON_FROM_GAME: ClassVar[bool] = False
    """Whether the route wants the `game` itself, and not the position that it stands for."""

    position = PositionField()
    game = BookmarkField("From a reply of `play`, unchanged. It stands in place of a position.")
    bookmark = BookmarkField("From a reply of `follow`, unchanged. It stands in place of a position.")
    orders = OrderList()
    seed = Seed("Rolls and draws whatever the orders leave out.")
    free = Flag("The orders are moves, attacks or SR with no card or activations.")
    hands = Many(Name(names.SIDE), "The sides whose hands are read from a VASSAL file.", most=2)
    seat = Name(SEAT, "The reply holds only what this seat may know. In a two-player game it is `cp` or `ap`.")
    scenario = Name(names.SCENARIO, "In place of what the file or position says.")
    options = Many(Name(names.OPTION), "In place of what the file or position says.")
    phase = Name(names.PHASE, "In place of what the file or position says.")
    active = Name(names.SIDE, "In place of what the file or position says.")

    @classmethod
    def read(cls, sent: Sent) -> Json:
        """Returns the route's arguments. VASSAL files that stand for the position are left unread under `sent`.

        `doubts` are warnings about the request itself.
        """
        if len(sent.files) == 1 and not sent.files[0].startswith((b"{", b"PK")):
            from importers.text.record import typed_in  # which JSON never needs
            from service.routes.shared.typed import arguments_of

            if typed := typed_in(sent.files[0]):
                return arguments_of(typed, sent, cls.read)
        values = super().read(sent)
        if isinstance(options := sent.fields.get("options"), str) and not options.strip():
            values["doubts"] = [_OPTIONS_CLEARED]
        if "seat" in values:
            values["hands"] = tuple(side for side in values.get("hands", ()) if side is values["seat"].side)
        return values | {"sent": sent} if _is_from_vassal(sent) else values

    @classmethod
    def gather(cls, sent: Sent, beside: Json) -> Json:
        if _is_from_vassal(sent):
            if "position" in beside:
                raise InputError(_NOT_BOTH, "position")
            if "game" in beside:
                raise InputError(_ONLY_THE_GAME, "game")
            if "bookmark" in beside and not cls.GOES_ON_FROM_BOOKMARK:
                raise InputError("Send a bookmark or a file, not both. Only follow goes on with a file.", "bookmark")
            return beside
        doubts: list[Violation] = []
        document = _merged(cls.tidied(_as_request(json_file(sent), cls, doubts)), beside)
        if "game" in document:
            if "position" in document or "bookmark" in document:
                raise InputError(_ONLY_THE_GAME, "game")
            if cls.GOES_ON_FROM_GAME:
                return document
            document["position"] = position_of_game(document.pop("game"))
        if "bookmark" not in document and "position" not in document:
            raise InputError("Send a position, a bookmark, or a saved file.", "position")
        if "bookmark" in document and "position" in document:
            raise InputError("Send a bookmark or a position, not both.", "position")
        if "bookmark" in document and not cls.GOES_ON_FROM_BOOKMARK:
            document["position"] = position_at(document.pop("bookmark"))
        if isinstance(position := document.get("position"), dict) and "status" in position:
            seen = {key: value for key, value in position.items() if key not in _OF_A_VIEW}
            document["position"] = _of_any_release(seen, doubts)
        document = _overridden(document)
        return _with_doubts(document, doubts) if doubts else document


def position_at(bookmark: Any) -> Json:
    """Returns the position by the rules, with the action that is under way, as `follow` has it."""
    from engine.audit.report import report_on  # most requests never need the audit
    from importers.json.bookmark import load_bookmark

    _, report = report_on(load_bookmark(bookmark).following, [])
    return dump_position(report.given)


def position_of_game(game: Any) -> Json:
    """Returns the position with moves as far as they are dragged, before any open combat."""
    from importers.json.game import load_game  # most requests never need the codec

    return dump_position(load_game(game).position)


def _is_from_vassal(sent: Sent) -> bool:
    return bool(sent.files) and all(map(is_zip, sent.files))


def _as_request(document: Json, schema: type[Question], doubts: list[Violation]) -> Json:
    """Turns a JSON file into a request. It may be one already, or a record, a saved reply, or a position by itself."""
    if len(document) > MAX_FIELDS:
        return document
    if "position" in document or any(field_names(schema).matches(key) == ["position"] for key in document):
        return _from_reply(document, schema, doubts) if "warnings" in document else document
    if "game" in document or "bookmark" in document:  # either stands for the position, so `units` is the request's
        return document
    of_request, of_position = field_names(schema), field_names(PositionForm)
    if not any(of_position.matches(key) and not field_names(FileForm).matches(key) for key in document):
        return document
    asked = {key for key in document if of_request.matches(key) and not of_position.matches(key)}
    position = {key: value for key, value in document.items() if key not in asked}
    return {"position": position} | {key: document[key] for key in document if key in asked}


def _from_reply(reply: Json, schema: type[Question], doubts: list[Violation]) -> Json:
    """A saved reply, known by its `warnings`, stands for its position, or for its bookmark in `follow`.

    Fields that no request has are passed over, and so is a bookmark that this release cannot use.
    """
    request = {key: value for key, value in reply.items() if field_names(schema).matches(key)}
    bookmark = request.pop("bookmark", None)
    if bookmark is not None and schema.GOES_ON_FROM_BOOKMARK:
        if _opens(bookmark):
            asked = {key: value for key, value in request.items() if key not in ("position", "orders")}
            return asked | {"bookmark": bookmark}
        text = "This saved reply's bookmark cannot be used, so only the play after its last position is judged."
        doubts.append(Violation("file", Code.FIELDS_PASSED_OVER, text))
    if not reply.keys().isdisjoint(("pending", "start")) and request.pop("orders", None):
        text = "This is a saved reply, which stands for its last position. Its `orders` are not played or judged again."
        doubts.append(Violation("file", Code.ORDERS_PASSED_OVER, text))
    if isinstance(request.get("position"), dict):
        request["position"] = _of_any_release(request["position"], doubts)
    return request


def _opens(bookmark: Any) -> bool:
    from importers.json.bookmark import load_bookmark

    try:
        load_bookmark(bookmark)
    except StaleBookmarkError:
        return False
    return True


def _of_any_release(position: Json, doubts: list[Violation]) -> Json:
    """A position that the referee wrote has no slips of the pen, so a field that is unknown is a later release's."""
    passed_over: list[str] = []
    known = known_part(position, PositionForm, passed_over)
    if passed_over:
        text = f"This release does not know the position's {', '.join(passed_over[:5])}, and answers without."
        doubts.append(Violation("file", Code.FIELDS_PASSED_OVER, text))
    return known


def _with_doubts(document: Json, doubts: list[Violation]) -> Json:
    try:
        position, warnings = read_position(document.get("position"))
    except InputError as error:
        raise within("position", error) from None
    return document | {"position": (position, warnings + doubts)}


def _merged(document: Json, fields: Json) -> Json:
    """A field beside a file takes the place of the file's own, but orders follow a record's."""
    if "position" in document and "position" in fields:
        raise InputError(_NOT_BOTH, "position")
    earlier, later = document.get("orders"), fields.get("orders")
    orders = {"orders": earlier + later} if isinstance(earlier, list) and isinstance(later, list) else {}
    return document | fields | orders


def _overridden(document: Json) -> Json:
    """A JSON position takes the overrides as a saved file would."""
    overrides = {key: document[key] for key in OVERRIDES if key in document}
    if not overrides or "position" not in document:
        return document
    try:
        position = respelt(document["position"], field_names(PositionForm))
    except InputError as error:
        raise within("position", error) from None
    stale = {"active": None} if "phase" in overrides else {}
    return document | {"position": position | stale | overrides}
