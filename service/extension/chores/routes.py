"""The route by which the extension lists the chores, and gets the acts of the one that the player asks for."""

from typing import Annotated, Literal, TypedDict

from importers.json.fields import Json, Name
from importers.json.forms import Part
from importers.json.limits import MAX_BOOKMARK, MAX_NAME
from importers.json.spelling import words
from importers.vassal.live.acts import VassalAct
from service.extension.routes import EXAMPLE, ChatLine, ShortText, VassalLookForm, progress_from
from service.http.api import Api
from service.http.request import Request

api = Api("The VASSAL extension")


class VassalChoresRequest(Request):
    """A list of chores for the game at a bookmark, or for a whole table."""

    bookmark = ShortText(MAX_BOOKMARK)
    table = Part(VassalLookForm)
    about = Name(words("a list of chores", "corrections", "turn"), required=True)
    player = ShortText(MAX_NAME, "The side that the player has taken, as VASSAL names it.")
    do = ShortText(MAX_NAME, "The `id` of the chore that he asks for.")


class VassalChore(TypedDict):
    """One line of the list."""

    id: str
    state: Literal["due", "later", "done", "note"]
    text: str
    button: Annotated[str, "It is empty if the referee cannot do this now."]


class VassalChoresReply(TypedDict):
    """The list as it stands before the acts are made."""

    title: str
    chores: list[VassalChore]
    acts: Annotated[list[VassalAct], "Those of the chore that was asked for, to be made as one step."]
    lines: list[ChatLine]


@api.post("/v1/vassal/chores", takes=VassalChoresRequest, example=EXAMPLE | {"about": "corrections"})
def vassal_chores(args: Json) -> VassalChoresReply:
    """List what the extension can do for a player in VASSAL, and give the acts of one chore.

    `corrections` has the way back from each slip, and the markers and tracks that are wrong. `turn` has the end of the
    turn as a checklist.
    """
    from service.extension.chores.listing import chores_about  # most requests never need the audit

    title, chores = chores_about(progress_from(args).session, args["about"], args.get("player", ""))
    acts = next((list(one.acts) for one in chores if one.id == args.get("do") and one.can_be_done), [])
    stale: ChatLine = {"kind": "note", "text": "The list had changed, so nothing was done. Look at it again."}
    return {
        "title": title,
        "chores": [
            {"id": one.id, "state": one.state, "text": one.text, "button": one.button * one.can_be_done}
            for one in chores
        ],
        "acts": acts,
        "lines": [stale] if "do" in args and not acts else [],
    }
