"""What the extension asks for the attack's window. It gets back the very words to show and gestures to make."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, TypedDict

from engine.facts.sides import AP, CP, Side
from engine.model.errors import InputError
from importers.json.fields import Json, Many, within
from importers.json.forms import Part
from importers.json.limits import MAX_BOOKMARK, MAX_NAME, MAX_STACK
from importers.vassal.live.acts import VassalAct
from service.extension.routes import EXAMPLE, MapMark, ShortText, VassalLookForm, dump_marks, progress_from
from service.http.api import Api
from service.http.request import Request

if TYPE_CHECKING:
    from importers.json.codec import Codec
    from service.extension.attack.panel import AttackMemo

api = Api("The VASSAL extension")

_LONGEST_MEMO = 20_000
_LONGEST_CHOICE = 300
_OWN_SIDES: dict[str, frozenset[Side]] = {
    "Central Powers": frozenset([CP]),
    "Allied Powers": frozenset([AP]),
    "Solitaire": frozenset([CP, AP]),
}


class VassalAttackRequest(Request):
    """The player has chosen Attack or clicked on a button, or else a step has been made."""

    bookmark = ShortText(MAX_BOOKMARK)
    table = Part(VassalLookForm)
    memo = ShortText(_LONGEST_MEMO, "From the last reply.")
    player = ShortText(MAX_NAME, "The side that he has taken, as the module names it.")
    pieces = Many(
        ShortText(MAX_NAME), "Only when he chooses Attack: the ids of those that are selected.", most=MAX_STACK
    )
    choice = ShortText(_LONGEST_CHOICE, "The `id` of the button.")


class AttackButton(TypedDict):
    """One answer that the player may give."""

    id: str
    label: str
    points: Annotated[list[list[int]], "A click near one of these, in the pixels of the board, offers it too."]
    at_once: Annotated[bool, "That click is enough, if no other button has the point."]


class VassalAttackReply(TypedDict):
    """The attack's window."""

    title: Annotated[str, "It is empty if the window is to be closed."]
    text: list[str]
    rows: Annotated[list[list[str]], "A table. A row whose first cell is empty is a heading."]
    prompt: str
    buttons: Annotated[list[AttackButton], "The last one closes the window."]
    marks: list[MapMark]
    acts: list[VassalAct]
    memo: str


@cache
def _memos() -> "Codec[AttackMemo]":
    from importers.json.codec import Codec
    from service.extension.attack.panel import AttackMemo

    return Codec(AttackMemo, "attack1", most_bytes=_LONGEST_MEMO)


@api.post("/v1/vassal/attack", takes=VassalAttackRequest, example=EXAMPLE | {"pieces": []})
def vassal_attack(args: Json) -> VassalAttackReply:
    """Plan an attack in a game that is open in VASSAL, declare it, and lead the player through its combat.

    There are `acts` only in answer to a `choice`.
    """
    from service.extension.attack.panel import AttackMemo  # most requests never need the audit
    from service.extension.attack.window import opened, panel_after
    from service.extension.signs import Shape, marks_at

    session, own = progress_from(args).session, _OWN_SIDES.get(args.get("player", ""), frozenset())
    try:
        memo = _memos().read(args["memo"]) if args.get("memo") else AttackMemo()
    except InputError as error:
        raise within("memo", error) from None
    if "pieces" in args:
        panel = opened(session, memo, own, args["pieces"])
    else:
        panel = panel_after(session, memo, own, args.get("choice", ""))
    rings = {one.id: marks_at(session.board, Shape.MOVE, one.spaces, None) for one in panel.buttons}
    target = marks_at(session.board, Shape.ATTACK, filter(None, [panel.target]), None)
    return {
        "title": panel.title,
        "text": list(panel.text),
        "rows": list(map(list, panel.rows)),
        "prompt": panel.prompt,
        "buttons": [
            {
                "id": one.id,
                "label": one.label,
                "points": [list(mark.points[0]) for mark in rings[one.id]],
                "at_once": one.at_once,
            }
            for one in panel.buttons
        ],
        "marks": dump_marks(dict.fromkeys([*target, *(mark for marks in rings.values() for mark in marks)])),
        "acts": list(panel.acts),
        "memo": _memos().write(panel.memo),
    }
