"""What the players chose for each game. It is their data, so it lies in the user's data folder, a file to a game.

A game is known by its logs, since a save of the set-up may be common to many games. The file is JSON:
`{"format": 1, "where": KEY, "logs": [DIGEST, ...], "settings": {"scenario": NAME, "options": [NAME, ...]}}`.
It may have `"agreements": [{"digest": DIGEST, "name": NAME}, ...]`, the files after which the players let play stand.
Any other field is left as it is, so a later release may add some.
"""

import json
import os
import re
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import platformdirs

from engine.model.errors import InputError
from importers.json.fields import Json
from importers.json.text import decode, parse
from service.games.cache import key_of, write_whole
from service.games.game import Agreement, GameInFiles, agreements_in, checked_settings

FORMAT = 1
LASTING = ("scenario", "options")
"""These settings hold for a whole game. The phase and the side to act are those of one board."""

_DIGEST = re.compile(r"[0-9a-f]{64}")


def folder() -> Path:
    return Path(os.environ.get("POG_DATA_DIR") or platformdirs.user_data_dir("pog-referee", appauthor=False), "games")


class KeptGame(NamedTuple):
    path: Path
    document: Json

    @property
    def settings(self) -> Json:
        try:
            return checked_settings({key: self.document["settings"].get(key) for key in LASTING})
        except InputError as error:
            raise _damaged(self.path, error) from None

    def keep(self, **fields: object) -> "KeptGame":
        """Writes the file with these fields changed. Raises `InputError` if it cannot be written."""
        document = self.document | fields
        if document != self.document:
            try:
                write_whole(self.path, json.dumps(document, indent=1))
            except OSError as error:
                raise InputError(f"This choice cannot be kept in {folder()}: {error.strerror}.") from None
        return KeptGame(self.path, document)


class Remembered(NamedTuple):
    settings: Json  # the scenario and options that are in force
    name: str | None  # of the game, for as long as it is kept. A game with no log is not kept
    trouble: str | None = None  # why a new choice will not be remembered, or an old one may be lost
    agreements: tuple[Agreement, ...] = ()
    kept: KeptGame | None = None

    def agreeing(self, game: GameInFiles, agree: bool) -> "Remembered":
        """Keeps an agreement on all the game's play so far, or withdraws the latest. It may raise `InputError`."""
        agreements = GameInFiles(game.entries, agreements=self.agreements).agreeing(agree)
        assert self.kept is not None  # a game with a log is kept
        kept = self.kept.keep(agreements=[one._asdict() for one in agreements])
        return self._replace(agreements=agreements, kept=kept)


def remember(game: GameInFiles, paths: Sequence[str], given: Json, instead: bool = False) -> Remembered:
    """Finds the game that is kept for these files, or begins one, and keeps the settings that are `given` with it.

    They are added to those that it had or, with `instead`, take their place. `paths` say where the files lie.
    """
    given = {key: given[key] for key in LASTING if key in given}
    runs = [logs for run in game.runs() if (logs := [one.digest for one in run if one.join and one.join.is_log])]
    if not runs:
        return Remembered(given, None)
    first = os.path.realpath(paths[0]) if paths else ""
    where = key_of(first if os.path.isdir(first) or not paths[1:] else os.path.dirname(first))
    present = {one.digest for one in game.readable}
    games, warning = _all_kept(present)
    kept, logs = _own(games, runs, present, where)
    if kept.document["format"] > FORMAT:
        raise InputError(f"This game's settings were kept by a later release. Use that one, or delete {kept.path}.")
    settings = given if instead else kept.settings | given
    others = {key: value for key, value in kept.document["settings"].items() if key not in LASTING}
    try:
        agreements = agreements_in(kept.document)
    except InputError as error:
        raise InputError(f"{error.message} Mend or delete {kept.path}.") from None
    fields: Json = {"where": where, "logs": logs, "settings": others | settings}
    try:
        return Remembered(settings, kept.path.stem, warning, agreements, kept.keep(**fields))
    except InputError as error:
        trouble = error.message if settings != kept.settings else warning
        return Remembered(settings, where, trouble, agreements, KeptGame(kept.path, kept.document | fields))


def _own(games: list[KeptGame], runs: list[list[str]], present: set[str], where: str) -> tuple[KeptGame, list[str]]:
    """Returns the game that these runs of logs are of, with all its logs. A stranger's log is never one of them."""

    def shared(game: KeptGame) -> int:
        return len(present.intersection(game.document["logs"]))

    games = sorted(filter(shared, games), key=shared, reverse=True)
    claimed = {log for game in games for log in game.document["logs"]}
    longest = max(runs, key=lambda run: (len(run), claimed.isdisjoint(run)))
    here = (game for game in games if game.document["where"] == where)
    moved = (game for game in games if _is_on_the_way(game.document["logs"], longest))
    own = next(here, None) or next(moved, None)
    if own is None:
        new = {"format": FORMAT, "where": where, "logs": [], "settings": {}}
        return KeptGame(folder() / f"{secrets.token_hex(8)}.json", new), longest
    known = own.document["logs"]
    joined = [run for run in runs if not set(known).isdisjoint(run)] or [longest] * claimed.isdisjoint(longest)
    logs = [log for run in joined for log in run]
    return own, known if set(logs) <= set(known) else [log for log in known if log not in logs] + logs


def _is_on_the_way(known: list[str], run: list[str]) -> bool:
    """Says whether the run is part of a known game or goes on from it. Two games may share only their first logs."""
    return known[-1] in run or set(run) <= set(known)


def _all_kept(present: set[str]) -> tuple[list[KeptGame], str | None]:
    """Returns the kept games, and a warning of any file too damaged to say whose it is. Raises if it is this game's."""
    games, warning = [], None
    for path in sorted(folder().glob("*.json")):
        content = b""
        try:
            games.append(KeptGame(path, _document(content := path.read_bytes())))
        except FileNotFoundError:
            continue
        except (OSError, InputError) as error:
            logs, cause = _DIGEST.findall(decode(content)), error if isinstance(error, InputError) else f"{error}."
            if not present.isdisjoint(logs):
                raise _damaged(path, cause) from None
            if not logs:
                warning = f"Some game's settings cannot be read, and are not used. {cause} Mend or delete {path}."
    return games, warning


def _document(content: bytes) -> Json:
    match document := parse(content):
        case {"format": int(), "where": str(), "logs": [_, *_] as logs, "settings": dict()}:
            if all(isinstance(log, str) for log in logs):
                return dict(document)
    raise InputError("It needs a whole number as `format`, text as `where`, a list of `logs` and `settings`.")


def _damaged(path: Path, cause: object) -> InputError:
    return InputError(f"This game's kept settings cannot be read. {cause} Mend or delete {path}.")
