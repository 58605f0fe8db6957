"""Writes the gestures that move markers, in the forms that `follow` reads."""

from engine.table.gestures import Mark, Sign, Turn
from importers.json.fields import Json


def dump_mark(gesture: Mark | Turn) -> Json:
    if isinstance(gesture, Turn):
        return {"do": "turn", "turn": gesture.turn}
    document: Json = {"do": "mark", "marker": gesture.sign.value, "space": gesture.space.id}
    document |= {"side": gesture.side.value} if gesture.side else {}
    return document | ({"level": gesture.level} if gesture.sign is Sign.TRENCH or not gesture.level else {})
