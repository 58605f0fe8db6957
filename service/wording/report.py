"""Adds its sentences to a report on a position, a record or a game."""

from importers.json.fields import Json
from service.wording.choices import worded_needs
from service.wording.debts import worded_now
from service.wording.findings import FileNames, caveats_of
from service.wording.note import note_on


def worded(reply: Json, names: FileNames, first_file: int = 0) -> Json:
    """Returns the report with its `note` and `caveats`, and with the words for what is owed or awaited."""
    words: Json = {"note": note_on(reply, names, first_file)}
    if caveats := caveats_of(reply):
        words["caveats"] = caveats
    if "now" in reply:
        words["now"] = worded_now(reply["now"])
    if reply.get("needs"):
        words["needs"] = worded_needs(reply["needs"])
    return reply | words
