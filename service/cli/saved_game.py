"""The file in which `pog play` keeps a game. It writes only to a file that it made, and that nobody has changed since.

The file is JSON that any command or route reads: `{"format": 1, "game": GAME, "meta": {"pog_play": [LINE, ...]}}`.
The lines are the game's orders so far, as they are typed.
"""

import json
import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from engine.model.errors import InputError
from importers.json import parse
from importers.json.position import FORMAT
from service.games.cache import write_whole

_MARK = "pog_play"


class Saved(NamedTuple):
    game: str
    record: list[str]

    @property
    def text(self) -> str:
        return json.dumps({"format": FORMAT, "meta": {_MARK: self.record}, "game": self.game}, indent=1) + "\n"


def saved_in(content: bytes) -> Saved | None:
    """Returns the game, if `pog play` made this file."""
    try:
        document = parse(content)
    except InputError:
        return None
    match document:
        case {"game": str(game), "meta": {"pog_play": list(record)}}:
            return Saved(game, list(map(str, record)))
    return None


class SaveFile:
    """`known` is what the file held when it was last read or written here, or None if it is yet to be made."""

    def __init__(self, path: Path, known: Saved | None = None) -> None:
        self.path, self._known = path, known

    def write(self, saved: Saved) -> bool:
        """Saves the game, and says whether it took another name because the file is not as it was left."""
        asked = self.path
        try:
            if self._known and self.path.is_file() and saved_in(self.path.read_bytes()) == self._known:
                if saved != self._known:
                    write_whole(self.path.resolve(), saved.text)
            else:
                self.path = _created(asked, saved.text)
        except OSError as error:
            raise InputError(f"Cannot save the game as {self.path}: {error.strerror}. Give --save FILE.") from None
        self._known = saved
        return self.path != asked


def _created(wanted: Path, text: str) -> Path:
    """Makes a file of that name or, if it is taken, with a number after it. It holds the hands, so it is private."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    path = wanted
    while os.path.lexists(path):
        path = next(numbered)
    with open(path, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text)
    return path
