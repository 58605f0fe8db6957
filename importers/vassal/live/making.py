"""Turns the engine's changes into acts that give the module's own commands, so that its variables stay right.

The module is given no choice. An army is eliminated without the command that picks a corps, and the corps that was
chosen is dragged. What a drop sets off is then put right by acts that look at the markers as they lie.
"""

from collections.abc import Iterable, Iterator

from engine.facts.cards import Card
from engine.facts.sides import AP, CP, ENEMY, SIDE_NAMES, SIDES, Side
from engine.facts.spaces import RESERVE, Space
from engine.model.errors import InputError
from engine.model.position import Position, Trench
from engine.table.gestures import Box, Mark, Shift, Sign, Turn
from importers.vassal.live.acts import VassalAct, Which, drag, hotkey, key, press, unexpected, which
from importers.vassal.live.looks import places_on
from importers.vassal.live.session import Session
from importers.vassal.module.places import HANDS
from importers.vassal.module.things import Counter

_FLIP, _DELETE, _TO_RESERVE, _BESIEGE, _DESTROY = "ctrl F", "ctrl D", "ctrl R", "ctrl S", "ctrl F"
_TO_BOX = {Box.ELIMINATED: ("Elim", "Unflip"), Box.REMOVED: ("Perm", "Unflip")}
_PLAY_IN_COMBAT, _REMOVE = "ctrl C", "alt R"
_NEXT_TURN, _LAST_TURN = "ctrl shift T", "ctrl shift U"
_PLACE_CONTROL = {AP: "ctrl A", CP: "ctrl C"}
_PLACE_TRENCH = {AP: "alt A", CP: "alt C"}
_ACTIVATE = {Sign.MOVE: "ctrl M", Sign.ATTACK: "ctrl A"}
_CONTROL_TYPE = {AP: "1", CP: "2"}
_DICE = {CP: "Grey Die", AP: "Blue Die"}
_BEACHHEAD = which(BasicName="MEF Beachhead")


def roll(side: Side) -> VassalAct:
    """Rolls the module's die of the colour that is by custom this side's."""
    return press(_DICE[side])


def play_in_combat(card: Card) -> VassalAct:
    """Lays a combat card face up, if it is in the hand. The referee never learns whether it was until it is played."""
    return key(_card(card) | which(CurrentMap=HANDS[card.side]), _PLAY_IN_COMBAT)


def put_away(card: Card, for_good: bool) -> VassalAct:
    """Discards a combat card that lies face up, or removes it from the game."""
    return key(_card(card) | which(CurrentZone=f"{card.side.name} Combat Cards"), _REMOVE if for_good else _DELETE)


def _card(card: Card) -> Which:
    return which(Side=card.side.name, CardNum=str(card.number))


def acts_for(
    session: Session, changes: Iterable[Shift | Mark | Turn], after: Position | None = None
) -> list[VassalAct]:
    """Returns the acts that make these changes on the table as it lies, or raises `InputError` if it lacks a unit.

    With the board that should be there `after` them, each space that a unit enters is given that board's control and
    trench, and each that one enters or leaves its Besieged marker, whatever the module does by itself.
    """
    changes, maker = list(changes), _Maker(session)
    shifts = [one for one in changes if isinstance(one, Shift)]
    marks = [one for one in changes if isinstance(one, Mark)]
    sieges: list[VassalAct] = []
    if after:
        moves = [one for one in shifts if one.origin is not one.end]
        entered = _on_the_map(
            [*(one.end for one in moves), *(one.space for one in marks if one.sign is Sign.DESTROYED)]
        )
        named = {(one.sign, one.space) for one in marks}
        marks += [one for space in entered for one in _marks_of(after, space) if (one.sign, space) not in named]
        forts = (space for space in _on_the_map([*entered, *(one.origin for one in moves)]) if space.fort)
        sieges = [act for space in forts for act in maker.siege(space, bool(space.bit & after.besieged))]

    def marked(*signs: Sign) -> list[VassalAct]:
        return [act for sign in signs for one in marks if one.sign is sign for act in maker.mark(one)]

    return [  # a fallen fort comes first, or else a unit that enters it would be marked as its besieger
        *(act for one in changes if isinstance(one, Turn) for act in maker.turn(one.turn)),
        *marked(Sign.DESTROYED),
        *(act for one in shifts for act in maker.shift(one)),
        *sieges,
        *marked(Sign.CONTROL, Sign.TRENCH, Sign.BEACHHEAD, Sign.MOVE, Sign.ATTACK),
    ]


def siege_markers(session: Session, space: Space, besieged: bool) -> list[VassalAct]:
    return list(_Maker(session).siege(space, besieged))


def _on_the_map(places: Iterable[Space | Box]) -> list[Space]:
    return [place for place in dict.fromkeys(places) if isinstance(place, Space) and place is not RESERVE]


def _marks_of(board: Position, space: Space) -> Iterator[Mark]:
    if not space.bit & board.ana:
        yield Mark(Sign.CONTROL, space, CP if space.bit & board.cp_control else AP)
    trench = board.trenches.get(space)
    yield Mark(Sign.TRENCH, space, trench.side, trench.level) if trench else Mark(Sign.TRENCH, space, None, 0)


class _Maker:
    def __init__(self, session: Session) -> None:
        scene = session.scene
        self._places, self._turn = places_on(session.board), scene.number("Turn") or 1
        self._counters = {piece.decode(): one for piece, one in scene.things.items() if isinstance(one, Counter)}

    def turn(self, number: int) -> list[VassalAct]:
        forward, self._turn = number - self._turn, number
        return [hotkey(_NEXT_TURN if forward > 0 else _LAST_TURN)] * abs(forward)

    def shift(self, shift: Shift) -> Iterator[VassalAct]:
        piece, end = which(id=self._take(shift)), shift.end
        if isinstance(end, Box):
            yield from (key(piece, stroke) for stroke in _TO_BOX[end])
            if isinstance(shift.origin, Space) and shift.origin is not RESERVE:
                yield unexpected(piece | self._in(shift.origin), f"put {shift.unit} in {end}")
            return
        if end is not shift.origin:
            yield key(piece, _TO_RESERVE) if end is RESERVE else drag(piece, self._places.home(end)[1])
        full, reduced = which(CounterLayer="1"), which(CounterLayer="2")
        yield key(piece | (full if shift.face.is_reduced else reduced), _FLIP)

    def _take(self, shift: Shift) -> str:
        """Finds the unit's piece, and notes where it goes. An army may lie in either of the eliminated boxes."""
        origins = _TO_BOX if shift.origin in _TO_BOX else (shift.origin,)
        found = [piece for piece, one in self._counters.items() if one.unit is shift.unit and one.place in origins]
        if not found:
            raise InputError(f"The board has no {shift.unit} in {shift.origin}, so nothing was done.")
        if shift.end in (Box.POOL, Box.ASTRAY):
            raise InputError(f"Put {shift.unit} back with its side's forces by hand. Nothing was done.")
        piece = min(found, key=lambda one: self._counters[one].place is not shift.origin)
        self._counters[piece] = Counter(shift.face, shift.end)
        return piece

    def mark(self, mark: Mark) -> Iterator[VassalAct]:
        space = mark.space
        if mark.sign is Sign.CONTROL:
            yield from self._control(space, mark.side or space.controller)
        elif mark.sign is Sign.TRENCH:
            yield from self._trench(space, Trench(mark.side, mark.level) if mark.side and mark.level else None)
        elif mark.sign is Sign.DESTROYED:
            yield from self._fort(space, bool(mark.level))
        elif mark.sign is Sign.BEACHHEAD:
            lying = _BEACHHEAD | self._in(space)
            yield drag(_BEACHHEAD, self._places.home(space)[1]) if mark.level else key(lying, "ctrl E")
        elif mark.level:
            stack = [piece for piece, one in self._counters.items() if one.place is space]
            yield key(which(id=stack[:1]), _ACTIVATE[mark.sign])
        else:
            yield key(which(Action="Y") | self._in(space), _DELETE)

    def siege(self, space: Space, besieged: bool) -> Iterator[VassalAct]:
        marker = which(FortMarker="Y", FortState="1") | self._in(space)
        yield key(self._menu_of(space), _BESIEGE, unless=marker) if besieged else key(marker, _DELETE)

    def _control(self, space: Space, side: Side) -> Iterator[VassalAct]:
        own, other = (which(Ctrl="Y", ControlType=_CONTROL_TYPE[one]) | self._in(space) for one in (side, ENEMY[side]))
        yield key(other, _DELETE)
        if side is not space.controller:
            yield key(self._menu_of(space), _PLACE_CONTROL[side], unless=own)
            yield self._placed(own, space, f"mark {space} for {SIDE_NAMES[side]}")

    def _trench(self, space: Space, trench: Trench | None) -> Iterator[VassalAct]:
        lying = {side: {f"{side.name}Trench": ["Y"]} | self._in(space) for side in SIDES}
        yield from (key(lying[side], _DELETE) for side in SIDES if not trench or side is not trench.side)
        if trench:
            own = lying[trench.side]
            yield key(self._menu_of(space), _PLACE_TRENCH[trench.side], unless=own)
            yield key(own | which(Trench_Level=str(3 - trench.level)), _FLIP)
            yield self._placed(own, space, f"put a level {trench.level} {trench.side.name} trench in {space}")

    def _fort(self, space: Space, destroyed: bool) -> Iterator[VassalAct]:
        besieged, fallen = (which(FortMarker="Y", FortState=state) | self._in(space) for state in "12")
        if destroyed:
            yield key(besieged, _FLIP, unless=fallen)
            yield key(self._menu_of(space), _DESTROY, unless=fallen)
            yield self._placed(fallen, space, f"mark the fort in {space} destroyed")
        else:
            yield key(fallen, _DELETE)
            yield key(which(FortMini="Y") | self._in(space), _DELETE)

    def _placed(self, marker: Which, space: Space, otherwise: str) -> VassalAct:
        """The module greys out some commands in a space's menu, and then says nothing."""
        return unexpected(self._menu_of(space), otherwise) | {"unless": marker}

    def _in(self, space: Space) -> Which:
        return which(LocationName=self._places.regions(space))

    def _menu_of(self, space: Space) -> Which:
        """The module has an invisible piece in each space, whose menu places the markers."""
        return which(Space="Y", LocationName=self._places.home(space)[0])
