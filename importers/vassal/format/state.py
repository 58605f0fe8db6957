"""The state of a game, and the commands that change it. Passwords and notes are passed over and never kept."""

from dataclasses import dataclass, field

from importers.vassal.format import limits
from importers.vassal.format.pieces import Layout, Location, Piece, location
from importers.vassal.format.sequences import as_number, as_text, raw_fields, split, unescaped

_LONGEST_CHAT = 2_000
_LONGEST_VALUE = 200
_LONGEST_NAME = 60
_CHANGE = 300  # about how many bytes a reader of the steps needs to remember one change
_FIELDS = {b"+": 3, b"D": 2, b"M": 9, b"MutableProperty": 4, b"SHOW_RESULTS": 2, b"UNDO": 1}
"""At least this many fields follow each command's name."""


@dataclass
class Effects:
    """What some commands did."""

    pieces: dict[bytes, None] = field(default_factory=dict)  # the ids touched, in order
    variables: dict[str, str] = field(default_factory=dict)
    chat: list[str] = field(default_factory=list)
    dice: list[tuple[str, int]] = field(default_factory=list)  # the die's name, and its face from 1
    undo: bool = False
    counter: int | None = None  # the turn counter's new value
    extensions: list[str] = field(default_factory=list)  # of the module, by name


def _size(states: list[bytes]) -> int:
    return sum(map(len, states)) + 40 * len(states)


class GameState:
    def __init__(self) -> None:
        self.pieces: dict[bytes, Piece] = {}
        self.boards: dict[str, str] = {}  # by map
        self.unreadable = 0  # pieces whose state does not fit their type
        self._holders: dict[bytes, str | None] = {}  # each deck's name; None for a stack
        self._decks: dict[Location, Location] = {}  # by their bare place
        self._early: dict[bytes, Location] = {}  # pieces that a stack or deck listed before they were made
        self._layouts: dict[bytes, Layout] = {}
        self._budget = limits.Allowance(limits.FIELDS, "traits and stacked pieces")
        self._chat = limits.Allowance(limits.CHAT_BYTES, "bytes of chat")
        self._kept = limits.Allowance(limits.KEPT_BYTES, "bytes of pieces, and of changes to them, to remember")

    def apply(self, command: bytes, effects: Effects) -> None:
        """Carries out one command. One of a kind that is not read, or for an unknown id, does nothing."""
        kind = command[:2]
        if kind == b"+/":
            if len(fields := raw_fields(command, 4)) == 4:
                self._add(unescaped(fields[1]), fields[2], unescaped(fields[3]), effects)
        elif kind in (b"D/", b"M/", b"-/"):
            fields = split(command, b"/", 5)[1:]
            if kind == b"D/" and len(fields) >= 2:
                self._change(fields[0], fields[1], fields[2] if len(fields) > 2 else None, effects)
            elif kind == b"M/" and (piece := self.pieces.get(fields[0])):
                piece.location = self._on_deck(location(fields[1:]))
                self._touch(fields[0], effects)
            elif kind == b"-/" and fields[0] in self.pieces:
                del self.pieces[fields[0]]
                self._touch(fields[0], effects)
        elif command.startswith(b"CHAT"):
            self._chat.spend(min(len(command), _LONGEST_CHAT))
            effects.chat.append(as_text(command[4:_LONGEST_CHAT]))
        else:
            self._other(command, effects)

    def _touch(self, key: bytes, effects: Effects) -> None:
        self._kept.spend(_CHANGE + len(key))
        effects.pieces[key] = None

    def is_partial(self, command: bytes) -> bool:
        """Says whether a command lacks fields that VASSAL always writes."""
        if command[:1] in (b"+", b"D", b"M") and command[1:2] in (b"/", b""):
            kind, *fields = raw_fields(command, 12)
            if len(fields) < _FIELDS[kind]:
                return True
            if kind == b"+":
                layout = None if fields[1].startswith((b"stack", b"deck;")) else Layout(fields[1], self._budget)
            else:
                layout = self.pieces[fields[0]].layout if kind == b"D" and fields[0] in self.pieces else None
            if layout is None:
                return False
            states = layout.states(unescaped(fields[-1]), self._budget)
            return states is None or states[-1].count(b";") < 3
        name, *fields = split(command, b"\t", 6)
        if name.startswith(b"TURN"):
            return not fields or b";" not in fields[0]
        if fields:
            return len(fields) < _FIELDS.get(name, 0) or (name == b"SHOW_RESULTS" and not fields[-1])
        return bool(name) and any(whole.startswith(name) for whole in (*_FIELDS, b"TURN", b"CHAT", b"-/"))

    def _other(self, command: bytes, effects: Effects) -> None:
        match split(command, b"\t", 5):
            case [b"GlobalProperty", setting, *_]:
                match split(setting, b";", 4):
                    case [_, name, value, *_] if len(name) + len(value) <= _LONGEST_VALUE:
                        effects.variables[as_text(name)] = as_text(value)
            case [b"MutableProperty", name, _, value, *_] if len(name) + len(value) <= _LONGEST_VALUE:
                effects.variables[as_text(name)] = as_text(value)
            case [b"SHOW_RESULTS", name, *faces]:
                numbers = (as_number(face) for face in faces)
                effects.dice += [(as_text(name[:_LONGEST_NAME]), face + 1) for face in numbers if face is not None]
            case [b"UNDO", *_]:
                effects.undo = True
            case [b"EXT", name, *_]:
                effects.extensions.append(as_text(name[:_LONGEST_VALUE]))
            case [tracker, state, *_] if tracker.startswith(b"TURN"):  # such as 0|7;0;true;20
                effects.counter = as_number(state.partition(b"|")[2].partition(b";")[0])
            case [picker, board, *_] if picker.endswith(b"BoardPicker") and len(picker + board) <= _LONGEST_VALUE:
                self.boards[as_text(picker.removesuffix(b"BoardPicker"))] = as_text(board)
            case _:
                return
        self._kept.spend(_CHANGE + 4 * min(len(command), _LONGEST_VALUE))  # text may take four bytes a letter

    def _add(self, key: bytes, kind: bytes, state: bytes, effects: Effects) -> None:
        """Adds a piece, a stack or a deck. `kind` still has its escapes."""
        limits.check(len(self.pieces) + len(self._holders), limits.PIECES, "pieces")
        if kind == b"stack" or kind.startswith(b"deck;"):
            fields = split(unescaped(kind), b";", 14)
            self._kept.spend(_CHANGE + len(key))
            self._holders[key] = None if kind == b"stack" else as_text(b"".join(fields[13:])[:_LONGEST_NAME])
            self._hold(key, state, effects)
            return
        if (layout := self._layouts.get(kind)) is None:
            layout = self._layouts[kind] = Layout(kind, self._budget)
            self._kept.spend(layout.size)
        if (states := layout.states(state, self._budget)) is None:
            self.unreadable += 1
            return
        self._kept.spend(_size(states))
        piece = self.pieces[key] = Piece(layout, states)
        piece.location = self._early.pop(key, None) or piece.own_location()
        self._touch(key, effects)

    def _change(self, key: bytes, new: bytes, old: bytes | None, effects: Effects) -> None:
        if key in self._holders:
            self._hold(key, new, effects)
        elif (piece := self.pieces.get(key)) and (after := piece.layout.states(new, self._budget)):
            before = piece.layout.states(old, self._budget) if old else None
            changed = [slot for slot, state in enumerate(after) if before is None or state != before[slot]]
            self._kept.spend(_size([after[slot] for slot in changed]))
            for slot in changed:
                piece.states[slot] = after[slot]
            if len(after) - 1 in changed:
                piece.location = self._on_deck(piece.own_location())
            self._touch(key, effects)
        elif piece:
            self.unreadable += 1

    def _on_deck(self, place: Location | None) -> Location | None:
        """Names the deck at a place, since a piece sent to a deck's exact point joins it with no other command."""
        return self._decks.get(place, place) if place else None

    def _hold(self, key: bytes, state: bytes, effects: Effects) -> None:
        """Moves every piece that a stack or deck lists to the place where it lies."""
        deck = self._holders[key]
        fields = split(state, b";", limits.PIECES)
        members = fields[3:] if deck is None else fields[4].split(b",", limits.PIECES) if len(fields) > 4 else []
        self._budget.spend(4 * len(members))
        if (place := location(fields, deck)) is None:
            return
        if deck is not None:
            self._kept.spend(_CHANGE + 4 * len(place.map))
            self._decks[place._replace(deck=None)] = place
        for member in members:
            if piece := self.pieces.get(member):
                piece.location = place
                self._touch(member, effects)
            elif not member.startswith(b"@@") and len(self._early) < limits.PIECES:
                self._kept.spend(len(member))
                self._early[member] = place
