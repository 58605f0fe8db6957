"""Reading a file, and judging all that is in it."""

from importers.json import dump_position
from importers.json.fields import Json
from importers.json.position import PositionField
from service.api import Api
from service.forms import Question
from service.replies import Answer
from service.situation import situation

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
