"""What lies on the table at one moment. It knows no rule, and alike corps have no identity on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.facts.cards import Card
from engine.facts.sides import AP, CP, Side
from engine.facts.spaces import RESERVE, Mask, Space
from engine.facts.units import Stack, Unit, find, without
from engine.model.position import Position, Trench
from engine.table.gestures import (
    MAP_MARKERS,
    Box,
    CardMoved,
    Charted,
    Decks,
    Entered,
    EventMarked,
    Gesture,
    Hands,
    Listed,
    Mark,
    Pile,
    Place,
    Scores,
    Shift,
    Sign,
    Step,
    Tracks,
    Turn,
)

ACTIVATIONS = (Sign.MOVE, Sign.ATTACK)
_DEAD = (Box.ELIMINATED, Box.REMOVED)


@dataclass(frozen=True)
class Table:
    units: Mapping[Place, Stack]  # the pool is not listed, and units in the boxes show their full side
    cp_control: Mask  # as the markers alone have it
    trenches: Mapping[Space, Trench]
    destroyed: Mask
    beachhead: Space | None
    turn: int
    activated: Mapping[Space, Sign] = field(default_factory=dict)
    tracks: Tracks | None = None  # None: they are kept elsewhere
    chart: frozenset[Charted] = frozenset()
    events: frozenset[Card] = frozenset()  # with a marker, or removed from the game
    piles: Mapping[Card, Pile] = field(default_factory=dict)
    hands: frozenset[Side] = frozenset()  # who holds cards here
    reports: frozenset[Sign] = MAP_MARKERS  # the kinds that the tool has sent, which for a saved file is all
    reports_turn: bool = True
    unshown: tuple[tuple[Unit, Space], ...] = ()  # those of `units` that entered by themselves, and the tool lacks
    decks: Decks = field(default_factory=Decks)
    scores: Scores | None = None  # of a tool that has no `tracks`, but has reported some of them

    def after(self, steps: Iterable[Step]) -> "Table":
        fields: dict[str, Any] = vars(self) | {"units": dict(self.units)}
        for step in steps:
            for gesture in step.gestures:
                _change(fields, gesture)
        return Table(**fields)

    @property
    def shown_units(self) -> Mapping[Place, Stack]:
        """Returns the units as the tool itself has them."""
        units = dict(self.units)
        for unit, place in self.unshown:
            units[place] = without(units.get(place, ()), (unit,))
        return units

    def allows(self, steps: Iterable[Step]) -> bool:
        """Whether each unit that the steps take is where they take it from."""
        fields: dict[str, Any] = {"units": dict(self.units), "unshown": self.unshown}
        for one in (one for step in steps for one in step.gestures if isinstance(one, Shift | Entered)):
            if isinstance(one, Shift):
                there = one.origin is Box.POOL or one.unit in fields["units"].get(one.origin, ())
                if not there or one.face.full is not one.unit.full:
                    return False
            _change(fields, one)
        return True

    def fitted(self, gesture: Gesture) -> Gesture | None:
        """The gesture as it applies here, or None if it takes a unit from a place that has none.

        An army is found whether or not its brackets are right, and in either of the eliminated boxes.
        """
        if isinstance(gesture, Mark) and gesture.sign in ACTIVATIONS:
            return replace(gesture, side=next((unit.side for unit in self.units.get(gesture.space, ())), None))
        if not isinstance(gesture, Shift):
            return gesture
        unit, origin, face = gesture.unit, gesture.origin, gesture.face
        found: Unit | None = unit.full
        if origin is Box.POOL:
            in_play = sum(other.full is unit.full for stack in self.units.values() for other in stack)
            found = found if in_play < unit.count else None
        elif origin in _DEAD:
            origin = next((box for box in (origin, *_DEAD) if unit.full in self.units.get(box, ())), Box.POOL)
            found = found if origin is not Box.POOL else None
        elif (found := find(self.units.get(origin, ()), unit)) and found is not unit:
            face = found if face is unit else unit
        face = face.full if gesture.end in (*_DEAD, Box.POOL) else face
        return Shift(found, origin, face, gesture.end) if found else None


def _change(fields: dict[str, Any], gesture: Gesture) -> None:
    match gesture:
        case Shift(unit, origin, face, end):
            units = fields["units"]
            if rest := without(units.pop(origin, ()), (unit,)):
                units[origin] = rest
            if end is not Box.POOL:
                units[end] = (*units.get(end, ()), face)
            if fields["unshown"].count((unit, origin)) > rest.count(unit):
                fields["unshown"] = _less(fields["unshown"], (unit, origin))
        case Entered(unit, place, True):
            fields["unshown"] = _less(fields["unshown"], (unit, place))
        case Entered(unit, place, False, nth) if fields["unshown"].count((unit, place)) < nth:
            fields["units"][place] = (*fields["units"].get(place, ()), unit)
            fields["unshown"] = (*fields["unshown"], (unit, place))
        case Listed(sign):
            fields.update({"reports": fields["reports"] | {sign}} if sign else {"reports_turn": True})
        case Mark(sign):
            fields.update(_marked(fields, gesture), reports=fields["reports"] | {sign} & MAP_MARKERS)
        case CardMoved(card, pile):
            if Pile.REMOVED in (pile, fields["piles"].get(card)):
                fields["events"] = fields["events"] | {card} if pile is Pile.REMOVED else fields["events"] - {card}
            fields["piles"] = _with(fields["piles"], card, pile)
        case EventMarked(card):
            fields["events"] |= {card}
        case Charted(side, _, number) if number:
            fields["chart"] = frozenset(c for c in fields["chart"] if (c.side, c.number) != (side, number)) | {gesture}
        case Turn(turn):
            fields.update(turn=turn, chart=frozenset(), activated={}, reports_turn=True)
        case Tracks():
            fields["tracks"] = gesture
        case Scores():
            fields["scores"] = gesture
        case Hands(sides):
            fields["hands"] = sides
        case Decks():
            fields["decks"] = gesture


def _marked(fields: Mapping[str, Any], mark: Mark) -> dict[str, Any]:
    space, bit = mark.space, mark.space.bit
    if mark.sign is Sign.CONTROL:
        return {"cp_control": fields["cp_control"] & ~bit | bit * (mark.side is CP)}
    if mark.sign is Sign.DESTROYED:
        return {"destroyed": fields["destroyed"] & ~bit | bit * bool(mark.level and space.fort)}
    if mark.sign is Sign.TRENCH:
        trench = Trench(mark.side, mark.level) if mark.side and mark.level else None
        return {"trenches": _with(fields["trenches"], space, trench)}
    if mark.sign is Sign.BEACHHEAD:
        return {"beachhead": space if mark.level else None if fields["beachhead"] is space else fields["beachhead"]}
    return {"activated": _with(fields["activated"], space, mark.sign if mark.level else None)}


def _less(pairs: tuple[tuple[Unit, Space], ...], pair: object) -> tuple[tuple[Unit, Space], ...]:
    at = pairs.index(pair) if pair in pairs else len(pairs)
    return pairs[:at] + pairs[at + 1 :]


def _with(mapping: Mapping[Any, Any], key: object, value: object) -> dict[Any, Any]:
    """A copy with the key set or, for None, left out."""
    return {other: item for other, item in {**mapping, key: value}.items() if item is not None}


def tracks_of(position: Position) -> Tracks:
    return Tracks(
        position.vp,
        (position.war_status[CP], position.war_status[AP]),
        position.combined_war_status,
        (position.commitment[CP], position.commitment[AP]),
        (position.mandates[CP], position.mandates[AP]),
        tuple(sorted(position.rp.items())),
        position.entered,
    )


def table_of(position: Position) -> Table:
    """The position as a tool lays it out that has yet to show whether it keeps cards, tracks or markers."""
    boxes: dict[Place, Stack] = {RESERVE: position.reserve}
    boxes |= {Box.ELIMINATED: position.eliminated, Box.REMOVED: position.removed}
    units = {place: stack for place, stack in (*position.units.items(), *boxes.items()) if stack}
    markers = position.cp_control, position.trenches, position.destroyed, position.beachhead
    return Table(units, *markers, position.turn, reports=frozenset(), reports_turn=False)
