"""A game as one string, which a hosted page keeps and sends back. It holds no hand, password or chat.

The names, settings and agreements open in any later release, and so does each recording that still means the same.
"""

import json
import zlib
from typing import NamedTuple

from engine.audit.ordering import join_of
from engine.model.errors import InputError, StaleBookmarkError
from importers.json.fields import Json
from importers.json.ordering import dump_join, load_join
from importers.vassal.module.settings import Settings
from service.games.cache import Latest, release
from service.games.game import Entry, GameInFiles, agreements_in, checked_settings

_LABEL = "game1"
_OF_ANOTHER_RELEASE = "It was read by another release of the referee. Add it again."


class HostedGame(NamedTuple):
    game: GameInFiles
    places: Latest
    fresh: list[str]  # the ids of the files of a drop that is still coming in
    told: Json | None  # see `NewsTeller`


def dump_carried(carried: HostedGame) -> str:
    files = [one._asdict() | {"join": one.join and dump_join(one.join)} for one in carried.game.entries]
    document: Json = {"release": release(on_any_machine=True), "files": files, "settings": carried.game.settings}
    document["agreements"] = [one._asdict() for one in carried.game.agreements]
    text = json.dumps(document | {"places": carried.places.values, "fresh": carried.fresh, "told": carried.told})
    return f"{_LABEL}.{zlib.crc32(text.encode())}.{text}"


def load_carried(kept: str | None) -> HostedGame:
    if kept is None:
        return HostedGame(GameInFiles(), Latest(), [], None)
    try:
        label, checksum, text = kept.strip().split(".", 2)
        if (label, int(checksum)) != (_LABEL, zlib.crc32(text.encode())):
            raise ValueError
        document = json.loads(text)
        is_current = document["release"] == release(on_any_machine=True)
        entries = [_entry(one, is_current) for one in document["files"]]
        game = GameInFiles(entries, checked_settings(document["settings"]), agreements_in(document))
        return HostedGame(game, Latest(document["places"] if is_current else {}), document["fresh"], document["told"])
    except (InputError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        cause = "This kept game cannot be opened: it is damaged, or from a later release. Open its files again."
        raise StaleBookmarkError(cause, "kept") from None


def _entry(document: Json, is_current: bool) -> Entry:
    """Opens one file. Another release may give a board another checksum, so its `join` is then worked out again."""
    entry = Entry(**document)._replace(join=None)
    if document["join"] is None or is_current:
        return entry._replace(join=document["join"] and load_join(document["join"]))
    try:
        recorded = entry.recorded()
    except InputError:
        return Entry(entry.name, entry.digest, cause=_OF_ANOTHER_RELEASE)
    return entry._replace(join=join_of(recorded.under(Settings()).recording, recorded.saved))
