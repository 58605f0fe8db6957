"""The JSON of playing at a table: the gestures that it takes, and the changes that it asks of a tool's board."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from engine.facts.spaces import Space
from engine.model.errors import InputError, TooLargeError
from engine.model.orders import Attack, Order
from engine.model.position import Position
from engine.play.gestures import Choose, Drag, Pass, Say
from engine.play.showing import Change
from engine.table.gestures import Mark, Place, Shift, Sign, Turn
from importers.json import gestures, orders
from importers.json.fields import Json, Many, Name, Quick, Refer
from importers.json.forms import Form, OneOf
from importers.json.limits import MAX_GESTURES
from importers.json.spelling import kind_of, words

MAX_OPTION, MAX_SAID = 200, 100_000  # characters


class SaidText(Quick):
    def __init__(self, most: int, doc: str) -> None:
        super().__init__(doc, required=True)
        self.most = most

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise InputError(f"This must be text, not {kind_of(value)}.")
        if len(value) > self.most:
            raise InputError(f"This may have at most {self.most:,} characters.")
        return value

    def shape(self, refer: Refer) -> Json:
        return {"type": "string", "maxLength": self.most}


def _do(verb: str) -> Name:
    return Name(words("this gesture's name", verb), required=True)


class ChooseGesture(Form):
    """Takes one of the options of `next`."""

    do = _do("choose")
    option = SaidText(MAX_OPTION, "Its `id`.")

    @staticmethod
    def build(values: Json) -> Choose:
        return Choose(values["option"])


class PassGesture(Form):
    """Declines what is asked, or says "no more". It never ends an action."""

    do = _do("pass")

    @staticmethod
    def build(values: Json) -> Pass:
        return Pass()


def _readings(statement: str, position: Position, attack: Attack | None) -> Mapping[str, tuple[Order, ...]]:
    from importers.text import read_orders, write_order

    return {"; ".join(map(write_order, one)): one for one in read_orders(statement, position, attack=attack)}


def said(text: str) -> Say:
    """Returns the gesture for orders as players type them."""
    from importers.text import statements  # most requests have no text

    return Say(tuple(statement.text for statement in statements(text)), _readings)


class SayGesture(Form):
    """Orders as players type them."""

    do = _do("say")
    text = SaidText(MAX_SAID, "Such as `GE1 GE2 Aachen-Liege`. Orders are parted by line ends or semicolons.")

    @staticmethod
    def build(values: Json) -> Say:
        return said(values["text"])


FORMS: dict[str, type[Form]] = {
    **{verb: gestures.FORMS[verb] for verb in ("card", "drag", "die", "mark", "done", "undo")},
    **{"choose": ChooseGesture, "pass": PassGesture, "say": SayGesture},
    **orders.FORMS,
}


class PlayGesture(OneOf):
    """A gesture or an order, told apart by `do`."""

    def __init__(self) -> None:
        super().__init__("a gesture or an order", FORMS)

    def read(self, value: Any) -> Any:
        read = super().read(value)
        if type(read) is not tuple:
            return read
        first = read[0]  # the forms that `follow` shares give a tuple, with a shift for each unit that is dragged
        return Drag(tuple(one.unit for one in read), first.origin, first.end) if isinstance(first, Shift) else first


class PlayGestures(Many):
    def __init__(self, doc: str) -> None:
        super().__init__(PlayGesture(), doc, most=MAX_GESTURES)

    def as_list(self, value: Any) -> list[Any]:
        if isinstance(value, list) and len(value) > MAX_GESTURES:
            raise TooLargeError(f"One request may hold at most {MAX_GESTURES:,} gestures.")
        return super().as_list(value)


def _place(place: Place) -> str:
    return place.id if isinstance(place, Space) else place.name.lower()


def _shift(shift: Shift) -> Iterator[Json]:
    unit = shift.face if not isinstance(shift.origin, Space) else shift.unit
    if isinstance(shift.origin, Space) and isinstance(shift.end, Space) and shift.face is not unit:
        yield {"do": "flip", "unit": unit.name, "space": shift.origin.id}
        unit = shift.face
    if shift.origin is not shift.end:
        yield {"do": "drag", "units": [unit.name], "from": _place(shift.origin), "to": _place(shift.end)}


def _mark(mark: Mark) -> Json:
    document: Json = {"do": "mark", "marker": mark.sign.value, "space": mark.space.id}
    if mark.side:
        document["side"] = mark.side.value
    if mark.sign is Sign.TRENCH or not mark.level:
        document["level"] = mark.level
    if not mark.level or (mark.sign is Sign.CONTROL and mark.side is mark.space.controller):
        document["off"] = True
    return document


def dump_changes(changes: Iterable[Change]) -> list[Json]:
    documents: list[Json] = []
    for change in changes:
        if isinstance(change, Turn):
            documents.append({"do": "turn", "turn": change.turn})
        else:
            documents += [_mark(change)] if isinstance(change, Mark) else _shift(change)
    return documents
