"""Reading gestures: what a tool that knows no rules can say about its table."""

from typing import Any

from engine.facts.sides import AP, CP, SIDES
from engine.facts.spaces import HOME, RESERVE, mask
from engine.facts.tables import MAX_TRENCH, TURNS
from engine.model.errors import InputError, TooLargeError
from engine.model.orders import Use
from engine.table.boards import Board, GesturesOrBoard
from engine.table.gestures import (
    Agree,
    Box,
    CardPlayed,
    Charted,
    Declared,
    Die,
    Done,
    Mark,
    Place,
    Shift,
    Sign,
    Turn,
    Undo,
)
from importers.json import names
from importers.json.fields import Flag, Json, Many, Name, Whole
from importers.json.forms import MISSING, Form, OneOf, Part
from importers.json.limits import MAX_GESTURES
from importers.json.pieces import Stacks, cards, owned, stack
from importers.json.position import PositionForm, trenches_of
from importers.json.spelling import Names, words

_BOXES = {"eliminated": Box.ELIMINATED, "removed": Box.REMOVED, "pool": Box.POOL}
_ANY_PLACE: Names[Place] = Names(
    "a space, reserve, eliminated, removed or pool",
    {**names.PLACE.exact, **_BOXES},
    lambda place: () if isinstance(place, Box) else names.space_spellings(place),
    "SpaceOrBox",
)
_COMBAT = "combat"
_CARD_USE = Names[Any](
    "a way to play", {**{use.value: use for use in Use}, _COMBAT: _COMBAT}, lambda use: names.USE_SPELLINGS.get(use, ())
)


def _do(verb: str) -> Name:
    return Name(words("this gesture's name", verb), required=True)


class DragGesture(Form):
    """Units go from one place to another. Those that leave `eliminated` or `pool` are named as they land."""

    do = _do("drag")
    units = stack(least=1, required=True)
    origin = Name(_ANY_PLACE, key="from", required=True)
    to = Name(_ANY_PLACE, required=True)

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        return tuple(Shift(unit, values["origin"], unit, values["to"]) for unit in values["units"])


class FlipGesture(Form):
    """A unit is turned over. It is named as it was."""

    do = _do("flip")
    unit = Name(names.UNIT, required=True)
    space = Name(names.PLACE, required=True)

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        unit, space = values["unit"], values["space"]
        return (Shift(unit, space, unit.full if unit.is_reduced else unit.reduced, space),)


class CardGesture(Form):
    """A card is played. With no card, `as` says which kind of action `side` takes."""

    do = _do("card")
    card = cards().item
    use = Name(_CARD_USE, "`combat` each time that the card is used in one.", key="as")
    side = Name(names.SIDE)

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        card, use, side = values.get("card"), values.get("use"), values.get("side")
        if card is None:
            if not (side and isinstance(use, Use)):
                raise InputError("Name the card or, for an action without one, give `side` and `as`.", "card")
            return (Charted(side, use),)
        if isinstance(card, dict) and not side:
            raise InputError("Both sides have a card of this name. Give its id, or `side`.", "card")
        if use in (Use.ONE_OP, Use.PEACE):
            raise InputError("This kind of action takes no card.", "card")
        return (CardPlayed(owned([card], side or CP)[0], None if use == _COMBAT else use, use == _COMBAT),)


class DieGesture(Form):
    """A die is rolled, for any purpose."""

    do = _do("die")
    roll = Whole(1, 6, required=True)
    side = Name(names.SIDE)

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        return (Die(values["roll"], values.get("side")),)


class MarkGesture(Form):
    """A marker is put in a space."""

    do = _do("mark")
    marker = Name(Names("a marker", {sign.value: sign for sign in Sign}), required=True)
    space = Name(names.SPACE, required=True)
    side = Name(names.SIDE, "For `control` and `trench`.")
    level = Whole(0, MAX_TRENCH, "Of a trench; 1 if left out. 0 takes any marker off, except `control`.")
    off = Flag("The marker is taken away. The space of a `control` marker goes back to the side that began with it.")

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        sign, side, level = values["marker"], values.get("side"), values.get("level", 1)
        if values.get("off"):
            side, level = (values["space"].controller, 1) if sign is Sign.CONTROL else (side, 0)
        if not side and (sign is Sign.CONTROL or (sign is Sign.TRENCH and level)):
            raise InputError(MISSING, "side")
        if sign is Sign.BEACHHEAD and values["space"].id not in names.BEACH.exact:
            raise InputError("A beachhead goes in one of the MEF spaces.", "space")
        return (Mark(sign, values["space"], side, level),)


class AttackGesture(Form):
    """An attack is declared. Those units attack that space, and the next dice are for it."""

    do = _do("attack")
    target = Name(names.SPACE, required=True)
    attackers = Stacks("The attacking units, by space.", least=1, key="from", required=True)

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        return (Declared(values["target"], (tuple(values["attackers"].items()),)),)


class TurnGesture(Form):
    """The turn marker is moved."""

    do = _do("turn")
    turn = Whole(1, max(TURNS), required=True)

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        return (Turn(values["turn"]),)


class DoneGesture(Form):
    """The player says that his action is over."""

    do = _do("done")

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        return (Done(),)


class UndoGesture(Form):
    """Takes back the last gesture that stands."""

    do = _do("undo")

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        return (Undo(),)


class AgreeGesture(Form):
    """Both players accept the board as it stands, with every slip so far."""

    do = _do("agree")
    side = Name(names.SIDE, "Who says so, if only one player does.")

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        return (Agree(values.get("side")),)


class BoardForm(PositionForm):
    """Some fields of a position. Its units, boxes, markers, turn and tracks are read, and the rest is passed over."""

    scenario = Name(names.SCENARIO)

    @staticmethod
    def build(values: Json) -> Any:
        boxes: dict[Place, Any] = {
            box: tuple(unit.full for unit in values[key]) for key, box in _BOXES.items() if key in values
        }
        markers: Json = {key: values[key] for key in ("turn", "beachhead") if key in values}
        if "control" in values:
            turned = mask(space for space, side in values["control"].items() if side is not space.controller)
            markers["cp_control"] = HOME[CP] ^ turned
        if "trenches" in values:
            markers["trenches"] = trenches_of({CP: {}, AP: {}} | values["trenches"])
        if "forts" in values:
            markers["destroyed"] = mask(s for s, state in values["forts"].items() if s.fort and state == "destroyed")
        boxes |= {RESERVE: values["reserve"]} if "reserve" in values else {}
        return Board(values.get("units"), boxes, markers, _scores(values))


def _scores(values: Json) -> Json:
    scores: Json = {"vp": values["vp"]} if "vp" in values else {}
    if "war_status" in values:
        central, allied = (values["war_status"].get(side, 0) for side in SIDES)
        scores["war_status"] = central, allied, values["war_status"].get("combined", central + allied)
    if "mandates" in values:
        scores["mandates"] = tuple(values["mandates"].get(side) for side in SIDES)
    if "rp" in values:
        scores["rp"] = tuple(sorted(item for item in values["rp"].items() if item[1]))
    return scores


class BoardGesture(Form):
    """What now lies where, from a tool that reports nothing else."""

    do = _do("board")
    position = Part(BoardForm, required=True)

    @staticmethod
    def build(values: Json) -> GesturesOrBoard:
        board: Board = values["position"]
        return board


FORMS: dict[str, type[Form]] = {
    "drag": DragGesture,
    "flip": FlipGesture,
    "card": CardGesture,
    "die": DieGesture,
    "mark": MarkGesture,
    "attack": AttackGesture,
    "turn": TurnGesture,
    "done": DoneGesture,
    "undo": UndoGesture,
    "agree": AgreeGesture,
    "board": BoardGesture,
}


class OneGesture(OneOf):
    """A gesture of any kind. Like orders, they are told apart by `do`."""

    def __init__(self) -> None:
        super().__init__("a gesture", FORMS)


class GestureList(Many):
    def __init__(self, doc: str = "") -> None:
        super().__init__(OneGesture(), doc, most=MAX_GESTURES)

    def as_list(self, value: Any) -> list[Any]:
        if isinstance(value, list) and len(value) > MAX_GESTURES:
            raise TooLargeError(f"One request may hold at most {MAX_GESTURES:,} gestures. Send the rest by bookmark.")
        return super().as_list(value)
