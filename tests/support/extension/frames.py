"""A VASSAL file as the extension would see it played: the pieces that each step changes, and its commands."""

from collections import Counter
from typing import NamedTuple

from importers.vassal.format.game import VassalFile
from importers.vassal.format.limits import FIELDS, Allowance
from importers.vassal.format.sequences import split, traits
from importers.vassal.format.state import GameState
from importers.vassal.module.places import OPEN_DECKS, OPEN_MAPS

_SENT = ("CHAT", "SHOW_RESULTS", "MutableProperty", "GlobalProperty", "UNDO", "TURN", "MapBoardPicker")


class Frame(NamedTuple):
    pieces: dict  # by id: the types and states of its traits, and its `Location`; None if it is gone
    commands: list  # all but those about pieces, of which only the moves are kept, for their passwords


class _Recorder(GameState):
    def __init__(self):
        super().__init__()
        self.types, self.commands = {}, []

    def apply(self, command, effects):
        if command[:2] not in (b"+/", b"D/", b"-/"):
            self.commands.append(command.decode(errors="replace"))
        super().apply(command, effects)
        piece = command.startswith(b"+/") and self.pieces.get(command.split(b"/", 2)[1])
        if piece and piece.layout not in self.types:
            chain = traits(split(command, b"/", 3)[2], Allowance(FIELDS, "traits"))
            self.types[piece.layout] = [chain[index].rstrip(b"\\").decode() for index in piece.layout.kept]

    def frame(self, effects):
        def described(piece):
            states = [state.rstrip(b"\\").decode(errors="replace") for state in piece.states[:-1]]
            return list(zip(self.types[piece.layout], [*states, ""], strict=True)), piece.location

        pieces = {key.decode(): described(self.pieces[key]) if key in self.pieces else None for key in effects.pieces}
        commands, self.commands = self.commands, []
        return Frame(pieces, commands)


def frames_of(data):
    """The table as it was saved, and then each step."""
    file = VassalFile(data)
    file.table = table = _Recorder()
    return [table.frame(file.start()), *map(table.frame, file.steps())]


def looks_of(data, *, replayed=False, mailed=False):
    """The same, as the requests' `table` and `steps`."""
    looks, told, secrets = [], {}, {}
    for frame in frames_of(data):
        pieces = []
        for key, piece in frame.pieces.items():
            secret = piece and _secret(piece[1])
            secrets[key] = secret and has_a_back(piece[0]) and secret
            if told.get(key) != (now := _told(key, piece, secret)):
                told[key] = now
                pieces.append(now)
        commands = [command[:2000] for command in frame.commands if command.startswith(_SENT)]
        looks.append({"pieces": pieces, "hidden": Counter(filter(None, secrets.values())), "commands": commands})
    for look in looks[1:]:
        look |= {"replayed": replayed, "mailed": mailed and look is looks[-1]}
    return looks[0], looks[1:]


def has_a_back(pairs):
    return any(kind.startswith("mark;") and "CardNum" in kind for kind, _ in pairs)


def _secret(at):
    if at and at.map not in OPEN_MAPS:
        return at.map
    return at.deck if at and at.deck not in OPEN_DECKS else None


def _told(key, piece, secret):
    if piece is None:
        return {"id": key}
    pairs, at = piece
    if secret:
        return {
            "id": key,
            "traits": [pair for pair in pairs if pair[0].startswith(("mark;", "piece;"))],
            "hidden": True,
        }
    return {"id": key, "traits": pairs} | (at._asdict() if at else {})
