"""Knows the JSON files of other programs that players send by mistake, so that the refusal can name them."""

from engine.model.errors import InputError
from importers.json.fields import Json


def refuse_foreign(document: Json) -> None:
    """Raises `InputError` for a game that was exported from Rally the Troops."""
    if isinstance(document.get("setup"), dict) and ("title_id" in document["setup"] or "replay" in document):
        raise InputError(
            "This is a game exported from Rally the Troops, which the referee cannot read. "
            "It reads VASSAL's saves and logs, and its own positions and records."
        )
