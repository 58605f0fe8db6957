"""One note for the other player, from findings that came in several replies."""

from typing import Annotated, TypedDict

from importers.json.fields import Flag, Json, Many, Text, Whole
from importers.json.forms import Form, Part
from importers.json.gestures import GestureList
from service.http.api import Api
from service.http.request import Request
from service.wording.note import note_on

api = Api("Files")

MOST_LISTED = 5_000
_HIGHEST_COUNT = 10**9


class FindingForm(Form):
    """A finding, as a reply gave it."""

    rule = Text(required=True)
    code = Text(required=True)
    message = Text(required=True)
    brief = Text()
    doubt = Flag("Whether the play is legal only on the assumption that this warning names.")
    new = Flag("Whether it is news. This overrides `first_file`.")
    order = Whole(0, _HIGHEST_COUNT)
    file = Whole(0, _HIGHEST_COUNT)
    step = Whole(0, _HIGHEST_COUNT)
    spaces = Many(Text(), "Not used.")
    units = Many(Text(), "Not used.")
    seats = Many(Text(), "Not used.")
    mendable = Flag("Not used.")

    @staticmethod
    def build(values: Json) -> Json:
        return {"step": 0} | values


class ListedCorrectionForm(Form):
    """A marker to correct, as a reply gave it."""

    message = Text(required=True)
    what = Text("Not used.")
    gestures = GestureList("Not used.")
    spaces = Many(Text(), "Not used.")


class NoteRequest(Request):
    """The findings of a whole game."""

    violations = Many(Part(FindingForm), most=MOST_LISTED, required=True)
    warnings = Many(Part(FindingForm), most=MOST_LISTED)
    unjudged = Many(Part(FindingForm), most=MOST_LISTED)
    corrections = Many(Part(ListedCorrectionForm), "Those of the last reply.", most=MOST_LISTED)
    files = Many(Text(), "The names of the game's files, in sequence.", most=MOST_LISTED)
    first_file = Whole(0, _HIGHEST_COUNT, "Findings in the files before this one have been told already.")


class NoteReply(TypedDict):
    """What to write to the other player."""

    note: Annotated[str, "A few polite lines of plain text, to paste into a mail."]


_EXAMPLE = {"rule": "11.1.5", "code": "move-too-far", "message": "GE2 moves too far (11.1.5).", "file": 0, "step": 4}


@api.post("/v1/note", takes=NoteRequest, example={"violations": [_EXAMPLE], "files": ["turn-3.vlog"]})
def note(args: Json) -> NoteReply:
    """Write one note for the other player about findings from several replies of `follow`."""
    names = dict(enumerate(args.get("files", ())))
    return {"note": note_on(args, names, args.get("first_file", 0))}
