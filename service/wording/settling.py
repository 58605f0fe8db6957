"""What a report says of the players' agreements."""

from engine.model.codes import Code
from importers.json.fields import Json


def agreements_of(reply: Json) -> list[Json]:
    """Returns the warnings that every report lists, however old they are."""
    return [one for one in reply["warnings"] if one["code"] in (Code.AGREED, Code.AGREEMENT_LAPSED)]
