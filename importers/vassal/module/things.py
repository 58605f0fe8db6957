"""What each piece stands for: a counter, a card or a marker, and where it is in the game's terms."""

from enum import Enum
from typing import NamedTuple

from engine.facts.cards import CARDS, Card
from engine.facts.sides import AP, CP, Side
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Unit
from engine.model.position import NearEastLimit
from engine.table.gestures import Box
from importers.vassal.format.pieces import Location, Piece
from importers.vassal.module.names import event_named, printable, unit_named
from importers.vassal.module.places import HANDS, MAP, BoardPlaces


class CardPlace(Enum):
    """Where a card lies in the module, whether or not both players can see it."""

    HAND = "hand"
    FACE_UP = "face_up"
    DISCARD = "discard"
    REMOVED = "removed"
    DRAW = "draw"
    LATER = "later"  # Limited and Total War cards not yet added
    UNUSED = "unused"
    LOOSE = "loose"


class MarkerKind(Enum):
    """The module's markers that lie in a space, even those that make no gesture."""

    CONTROL = "control"
    TRENCH = "trench"
    BESIEGED = "besieged"
    DESTROYED = "destroyed fort"
    MOVE = "Move"
    ATTACK = "Attack"
    BEACHHEAD = "beachhead"
    FAILED_TRENCH = "failed trench"


class Counter(NamedTuple):
    unit: Unit
    place: Space | Box
    doubtful: bool = False  # far from its space's point


class CardPiece(NamedTuple):
    card: Card
    pile: CardPlace


class Marker(NamedTuple):
    sign: MarkerKind
    space: Space | None  # None: on the board, but in no space
    side: Side | None = None
    level: int = 0


class EventMarker(NamedTuple):
    card: Card
    turn: int | None


class ActionMarker(NamedTuple):
    side: Side
    number: int
    box: str  # the chart's region, less its side


class MandateMarker(NamedTuple):
    side: Side
    nation: str | None


class TrackMarker(NamedTuple):
    name: str
    value: int


class LimitMarker(NamedTuple):
    used: NearEastLimit


class Stranger(NamedTuple):
    """A unit that the game does not have."""

    name: str


Thing = Counter | CardPiece | Marker | EventMarker | ActionMarker | MandateMarker | TrackMarker | LimitMarker | Stranger

_SIDES = {"CP": CP, "AP": AP, "Central Powers": CP, "Allied Powers": AP}
_BOXES: dict[str, Space | Box] = {
    "CP Reserve Box": RESERVE,
    "AP Reserve Box": RESERVE,
    "CP Eliminated": Box.ELIMINATED,
    "AP Eliminated": Box.ELIMINATED,
}
_DECKS = {
    "Deck": CardPlace.DRAW,
    "Discard": CardPlace.DISCARD,
    "Removed": CardPlace.REMOVED,
    "LW": CardPlace.LATER,
    "TW": CardPlace.LATER,
}
_NAMED_SIGNS = {
    "Fort Destroyed (Mini)": MarkerKind.DESTROYED,
    "Move": MarkerKind.MOVE,
    "Attack": MarkerKind.ATTACK,
    "MEF Beachhead": MarkerKind.BEACHHEAD,
}
_LIMITS = {
    "BR NE SR": NearEastLimit.BR_SR,
    "CP NE SR": NearEastLimit.CP_SR,
    "Russian NE SR": NearEastLimit.RU_SR,
    "Russian NE non-SR": NearEastLimit.RU_MOVE,
}
_MANDATES = {"AH (IT)": "AH_IT"} | {nation: nation for nation in ("AH", "TU", "GE", "FR", "BR", "IT", "RU")}
_ACTIVATION_OFFSET = 25


def thing_of(piece: Piece, places: BoardPlaces) -> Thing | None:
    """Returns what a piece stands for, or None if it tells a referee nothing."""
    layer, at = piece.mark(b"Layer"), piece.location
    if layer == "Units":
        return _counter(piece, places)
    if at is None or layer == "Hidden":
        return None
    if (number := piece.mark(b"CardNum")) is not None:
        card = CARDS.get(f"{piece.mark(b'Side')}{number}")
        return CardPiece(card, _pile(at, places)) if card else None
    if at.map != MAP:
        return None
    if sign := _sign(piece, layer):
        shift = _ACTIVATION_OFFSET if sign.sign in (MarkerKind.MOVE, MarkerKind.ATTACK) else 0
        near = _marked_space(at, shift, places)
        return sign._replace(space=near)
    return _on_a_track(piece, at, places)


def _marked_space(at: Location, shift: int, places: BoardPlaces) -> Space | None:
    plain = places.spot(at.x, at.y)
    shifted = places.spot(at.x - shift, at.y + shift)
    if plain and shifted and shifted.distance < plain.distance:
        at = at._replace(x=at.x - shift, y=at.y + shift)
    near = places.space(at.x, at.y)
    return near.space if near else None


def _counter(piece: Piece, places: BoardPlaces) -> Counter | Stranger | None:
    at = piece.location
    unentered = at is None or at.map.endswith((" Forces", "Expansion Cards"))
    if (unit := unit_named(piece.name)) is None:
        return None if unentered else Stranger(printable(piece.name))
    if at is None or unentered:
        return Counter(unit, Box.POOL)
    if at.map == "Permanently Eliminated":
        return Counter(unit, Box.REMOVED)
    face = unit.reduced if piece.variable(b"CounterLayer") == 2 else unit
    if at.map != MAP:
        return Counter(face, Box.ASTRAY)
    spot = places.spot(at.x, at.y)
    if spot and (box := _BOXES.get(spot.zone)):
        return Counter(face if box is RESERVE else unit, box)
    near = places.space(at.x, at.y)
    return Counter(face, *near) if near else Counter(face, Box.ASTRAY)


def _pile(at: Location, places: BoardPlaces) -> CardPlace:
    if at.map in HANDS.values():
        return CardPlace.HAND
    if at.map != MAP:
        return CardPlace.UNUSED
    if at.deck is not None:
        return _DECKS.get(at.deck[3:], CardPlace.LOOSE)
    spot = places.spot(at.x, at.y)
    return CardPlace.FACE_UP if spot and spot.zone.endswith("Combat Cards") else CardPlace.LOOSE


def _sign(piece: Piece, layer: str | None) -> Marker | None:
    if layer == "Control":
        return Marker(MarkerKind.CONTROL, None, AP if piece.variable(b"ControlType") == 1 else CP)
    if piece.name in _NAMED_SIGNS:
        return Marker(_NAMED_SIGNS[piece.name], None)
    if (fort := piece.variable(b"FortState")) is not None:
        return Marker(MarkerKind.DESTROYED if fort == 2 else MarkerKind.BESIEGED, None)
    for images, level in piece.layers():
        if layer == "Trenches" and images.startswith(("cp_trench1", "ap_trench1")) and level > 0:
            return Marker(MarkerKind.TRENCH, None, Side(images[:2]), min(level, 2))
        if "trench_mod" in images and layer != "Trenches":
            return Marker(MarkerKind.FAILED_TRENCH, None)
    return None


def _on_a_track(piece: Piece, at: Location, places: BoardPlaces) -> Thing | None:
    name = piece.name
    if not name:
        return None
    for beginning, limit in _LIMITS.items():
        if name.startswith(beginning):
            return LimitMarker(limit) if next(piece.layers(), ("", 1))[1] == 2 else None
    spot = places.spot(at.x, at.y)
    zone, region = (spot.zone, spot.region or "") if spot else ("", "")
    if name in ("CP Mandatory Offensive", "AP Mandatory Offensive"):
        unmet = zone == name and piece.variable(b"CounterLayer") != 2
        return MandateMarker(_SIDES[name[:2]], _MANDATES.get(region) if unmet else None)
    owner, _, number = name.rpartition(" Action ")
    if owner in _SIDES and number in ("1", "2", "3", "4", "5", "6"):
        on_chart = zone in ("CP Actions", "AP Actions")
        return ActionMarker(_SIDES[owner], int(number), region.partition(" (")[0]) if on_chart else None
    digits = region.removeprefix("Turn ")
    value = int(digits) if digits.removeprefix("-").isdecimal() and len(digits) < 4 else None
    if "Markers" in piece.marks(b"Layer") and (card := event_named(name, _entrench_side(piece))):
        return EventMarker(card, value if zone == "Turn Track" else None)
    if zone in ("General Records", "Turn Track") and value is not None:
        return TrackMarker(name, value)
    return TrackMarker(name, 0) if zone == "RP Marker Holding Zone" else None


def _entrench_side(piece: Piece) -> Side | None:
    """Says whose Entrench marker this is. Both sides' have one name, and differ by the level of a layer."""
    levels = (level for images, level in piece.layers() if "ev_entrench" in images)
    return next((AP if level == 2 else CP for level in levels), _SIDES.get(piece.mark(b"Side") or ""))
