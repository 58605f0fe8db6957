"""`pog check` on a whole game: reads its files, finds its settings, and has it judged here or on a server."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.model.errors import InputError
from importers.json.fields import Json
from service.cli.asking import NO_OPTION, Asker
from service.cli.progress import progress_bar
from service.cli.remote import connect, refusals
from service.cli.terminal import complain
from service.games.cache import Cache, key_of, release
from service.games.disk import read
from service.games.game import Entry, GameInFiles, checked_settings
from service.games.judging import Judge, marks_of
from service.games.keeping import remember
from service.games.news import NewsTeller
from service.games.reading import Reader, content_of
from service.games.sources import Source, digest_of
from service.routes.files import import_file
from service.routes.shared.game import report_on

_LOGS_PER_REQUEST = 6  # well within a service's usual limits on size and time


class Checked(NamedTuple):
    report: Json
    telling: NewsTeller
    mark_as_told: Callable[[], None]
    all_were_read: bool
    game: GameInFiles


def check_game(paths: Sequence[str], sources: Sequence[Source], asker: Asker, agree: bool | None = None) -> Checked:
    """A file from a folder or a zip that cannot be read is left out, and said to be. One that was named is an error.

    `agree` first records an agreement on all the play so far or, if it is false, withdraws the latest.
    """
    given = checked_settings(asker._replace(hands=None).overrides())
    cache, module = Cache(), None if asker.module is None else read(asker.module)
    reader = Reader(cache, module)
    identity = key_of(release(), digest_of(module or b""))
    judge = Judge(identity) if asker.server is None else _server(asker.server, identity, reader, module)
    with progress_bar() as progress:
        game = GameInFiles(reader.entries(sources, progress))
        unread = [InputError(one.cause or "", one.name) for one in game.unread if one.opened]
        named = {name for source in sources if not source.found for name in (source.name, source.path)}
        if fatal := [error for error in unread if error.field in named or not game.readable]:
            raise fatal[0]
        kept = remember(game, paths, given)
        kept = kept if agree is None else kept.agreeing(game, agree)
        game.settings, game.agreements = kept.settings | given, kept.agreements
        report = report_on(game, cache, judge, progress)
    if asker.hands:
        last = game.judged[-1].digest
        shown = asker.ask(import_file, [content_of(reader.sources[last], last)])["position"]["cards"]
        for side, piles in report["position"]["cards"].items():
            piles |= {key: shown[side][key] for key in ("hand", "hand_size") if key in shown[side]}
            if "hand_size" not in shown[side]:
                piles.pop("hand_size", None)
    cache.trim()
    for text in filter(None, [*unread, kept.trouble, _recalled(kept.settings, given)]):
        complain(f"pog: {text}")
    key = key_of("told", kept.name or game.judged[0].digest)
    telling = NewsTeller(report, marks_of(game), cache.get(key))
    return Checked(report, telling, lambda: cache.put(key, telling.told), not unread, game)


def _recalled(settings: Json, given: Json) -> str:
    """Names the settings that are in force, but that the command line does not show."""
    flags = [f"--scenario {settings['scenario']}"] if "scenario" in settings.keys() - given else []
    if "options" in settings.keys() - given:
        flags += [f"--option {name}" for name in settings["options"] or [NO_OPTION]]
    return f"With {' '.join(flags)}, as you gave for this game." if flags else ""


def _server(url: str, identity: str, reader: Reader, module: bytes | None) -> Judge:
    referee = connect(url)

    def follow(entries: Sequence[Entry], settings: Json, bookmark: str | None, _: Callable[[], None]) -> Json:
        files = [content_of(reader.sources[one.digest], one.digest) for one in entries]
        with refusals():
            return dict(referee.follow(file=files, module=module, bookmark=bookmark, retell=True, **settings))

    with refusals():
        return Judge(key_of(identity, url, referee.openapi()), follow, _LOGS_PER_REQUEST)
