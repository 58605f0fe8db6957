"""Reads a file as a scene, which holds the game's things and variables, and the steps of a log that change it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from engine.facts.sides import AP, CP, Side
from engine.facts.spaces import SPACES
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.errors import InputError, TooLargeError
from engine.model.verdicts import Violation
from importers.vassal.format.game import VassalFile
from importers.vassal.format.geometry import Geometry
from importers.vassal.format.sequences import as_number
from importers.vassal.format.state import Effects
from importers.vassal.module.names import printable
from importers.vassal.module.places import MAP, BoardPlaces, built_in
from importers.vassal.module.things import Counter, Thing, thing_of

T = TypeVar("T")

_TYPED_DIE = re.compile(r"@([ca])d([1-6])")
_KNOWN_VERSION = re.compile(r"10\.[0-8](?!\d)")


def doubt(code: Code, message: str) -> Violation:
    """Makes a warning about the file, which no rule covers."""
    return Violation("file", code, message)


class LoggedDie(NamedTuple):
    roll: int
    side: Side | None  # the side that by custom rolls a die of this colour


class PieceChange(NamedTuple):
    piece: bytes
    before: Thing | None
    after: Thing | None


class LoggedStep(NamedTuple):
    number: int  # from 1, as VASSAL steps through the log
    changes: tuple[PieceChange, ...] = ()
    variables: Mapping[str, str] = {}
    chat: tuple[str, ...] = ()  # never to be repeated: it may hold anything
    dice: tuple[LoggedDie, ...] = ()
    undo: bool = False

    @property
    def typed(self) -> list[str]:
        return _typed(self.chat)


def _typed(chat: Iterable[str]) -> list[str]:
    """Returns the lines that players wrote, as against those of the module and of VASSAL."""
    return [line for line in chat if not line.lstrip().startswith(("*", "-"))]


@dataclass
class ModuleScene:
    things: dict[bytes, Thing]
    variables: dict[str, str]

    def copy(self) -> "ModuleScene":
        return ModuleScene(self.things.copy(), self.variables.copy())

    def advance(self, step: LoggedStep) -> None:
        self.variables.update(step.variables)
        for piece, _, after in step.changes:
            if after is None:
                self.things.pop(piece, None)
            else:
                self.things[piece] = after

    def all(self, kind: type[T]) -> list[T]:
        return [thing for thing in self.things.values() if type(thing) is kind]

    def number(self, variable: str) -> int | None:
        return as_number(self.variables.get(variable))


class GameLog(NamedTuple):
    """A log as its first scene, its steps and its last scene. A save is a log with no steps."""

    start: ModuleScene
    steps: list[LoggedStep]
    end: ModuleScene
    warnings: list[Violation]
    damage: str | None  # for the player: what is wrong, and from which step nothing is judged. `steps` are all sound


def read_log(data: bytes, geometry: Geometry | None = None) -> GameLog:
    file = VassalFile(data)
    try:
        return _recording(file, geometry)
    except TooLargeError:
        raise
    except InputError:
        file.refuse_if_changed()
        raise


def _recording(file: VassalFile, geometry: Geometry | None) -> GameLog:
    name = file.module_name
    if name is not None and not re.search(r"paths\W*of\W*glory|senderos", name.replace("_", " "), re.IGNORECASE):
        raise InputError(f"This file is from another game's module, {printable(name)}, not Paths of Glory.")
    saved = file.start()
    places, warnings = _places(file, geometry)
    if saved.extensions:
        names = listed(map(printable, saved.extensions[:5]))
        text = f"The game uses extensions ({names}), whose pieces and rules are not known: check the position."
        warnings.append(doubt(Code.MODULE_EXTENSION, text))
    things = {key: thing for key, piece in file.table.pieces.items() if (thing := thing_of(piece, places))}
    start = ModuleScene(things, variables_of(saved))
    if not start.all(Counter):
        raise InputError("This file has none of the units of Paths of Glory: it may be from another game's module.")
    end = start.copy()
    steps = list(_steps(file, places, end))
    damage = None
    if brief := _damage(file, len(steps)):
        damage = f"{brief} Get a fresh copy."
        warnings.append(doubt(Code.LOG_DAMAGED, damage)._replace(brief=brief))
    if file.table.unreadable:
        text = f"Some pieces, or changes to them, cannot be read ({file.table.unreadable}), and are left out."
        warnings.append(doubt(Code.UNREADABLE_PIECES, text))
    return GameLog(start, steps, end, warnings, damage)


def _damage(file: VassalFile, steps: int) -> str | None:
    if file.cut_short and not steps:
        raise InputError("The file is cut short, and no step of a log can be read from it. Get a fresh copy.")
    if file.cut_short:
        return f"The log is cut short: nothing from step {steps + 1} on could be read or judged."
    if file.wrapping_damaged:
        read = f"play could be read up to step {steps}, and nothing after it" if steps else "its board could be read"
        return f"The end of the file is missing or damaged: {read}."
    return None


def unknown_version(version: str) -> str | None:
    """Returns the start of a warning about this version of the module, or None if it is a known one."""
    if _KNOWN_VERSION.match(version.strip()):
        return None
    return f"Module version {printable(version)} is not one of those known, 10.0 to 10.8"


def _places(file: VassalFile, own: Geometry | None) -> tuple[BoardPlaces, list[Violation]]:
    geometry, version = own or built_in(), file.module_version
    if (board := file.table.boards.get(MAP)) is None:
        raise InputError("This file has no Paths of Glory board: it may be from another game's module.")
    if board not in geometry.boards:
        advice = "send the module that the game is played with" if own else "send your .vmod as the module"
        advice += ", or the extension (.vmdx) that adds this board"
        raise InputError(f"The board {printable(board)} is not {listed(map(printable, geometry.boards))}: {advice}.")
    places, warnings = BoardPlaces(geometry.boards[board]), []
    if version is not None and (unknown := unknown_version(version)):
        advice = "check the position" if own else "if its board has changed, send your .vmod as the module"
        warnings.append(doubt(Code.UNKNOWN_VERSION, f"{unknown}: {advice}."))
    if own and version and own.version and own.version.strip() != version:
        text = f"The file is from module version {printable(version)}, but the module sent is {printable(own.version)}."
        warnings.append(doubt(Code.MODULE_MISMATCH, text))
    if missing := [space for space in SPACES.values() if space not in places.spaces]:
        warnings.append(doubt(Code.SPACES_MISSING, f"The module's board has no place for {listed(missing)}."))
    return places, warnings


def _steps(file: VassalFile, places: BoardPlaces, scene: ModuleScene) -> Iterator[LoggedStep]:
    for number, effects in enumerate(file.steps(), 1):
        changes = []
        for key in effects.pieces:
            piece = file.table.pieces.get(key)
            before, after = scene.things.get(key), thing_of(piece, places) if piece else None
            if before != after:
                changes.append(PieceChange(key, before, after))
        step = LoggedStep(
            number, tuple(changes), variables_of(effects), tuple(effects.chat), dice_of(effects), effects.undo
        )
        scene.advance(step)
        yield step


def variables_of(effects: Effects) -> dict[str, str]:
    """Returns the variables that were set. The turn counter sets `Turn` too, with no command for that variable."""
    return effects.variables if effects.counter is None else effects.variables | {"Turn": str(effects.counter)}


def dice_of(effects: Effects) -> tuple[LoggedDie, ...]:
    """Returns the dice that the buttons rolled, and those that a player copied into the chat as `@cd5` or `@ad2`."""
    sides = {"grey": CP, "gray": CP, "blue": AP}
    rolled = [LoggedDie(roll, sides.get(name[:4].lower())) for name, roll in effects.dice if 1 <= roll <= 6]
    typed = [] if effects.undo else _typed(effects.chat)
    copied = [
        LoggedDie(int(roll), CP if side == "c" else AP) for line in typed for side, roll in _TYPED_DIE.findall(line)
    ]
    return (*rolled, *copied)
