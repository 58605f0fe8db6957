"""From a heap of files to one report on their game, reading only those that come after a place that is cached."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from engine.audit.ordering import Join
from engine.model.codes import Code
from engine.model.errors import InputError
from engine.model.verdicts import Violation
from importers.json import load_position
from importers.json.fields import Json
from importers.json.ordering import dump_join, load_join
from importers.json.verdict import with_verdict
from service.cli.asking import Asker
from service.cli.game.account import NOTHING, extended
from service.cli.game.cache import Cache, key_of
from service.cli.game.referees import File, Here, Progress, Referee, Server, named
from service.cli.game.sources import Source, told_apart
from service.cli.terminal import complain
from service.routes.files import standing_of
from service.wording.report import worded


class Game(NamedTuple):
    reply: Json  # as that of `validate` would be, with the names of the files
    unread: dict[str, InputError]  # by name
    remembered: Json  # the scenario and options that were not given now, but were before
    places: list[str]  # a key for the game as far as each file

    def first_untold(self, cache: Cache) -> int:
        """The first file that no text has told of. Past the last, if there is none."""
        counts = range(len(self.places), 0, -1)
        return next((count for count in counts if cache.get(key_of("told", self.places[count - 1])) is not None), 0)

    def first_of_the_latest(self, cache: Cache) -> int:
        """The first file that is new or, if none is, that was new in the last text."""
        first = cache.get(key_of("told", self.places[-1]))
        return self.first_untold(cache) if first is None else int(first)

    def mark_as_told(self, cache: Cache) -> None:
        cache.put(key_of("told", self.places[-1]), self.first_of_the_latest(cache))


def follow_game(sources: Sequence[Source], asker: Asker, cache: Cache, progress: Progress) -> Game:
    """A file from a folder or a zip that cannot be read is left out, and said to be. One that was named is an error."""
    unread: dict[str, InputError] = {}

    def leave_out(source: Source, error: InputError) -> None:
        unread[source.name] = named(error, source)
        if not source.found or len(unread) == len(sources):
            raise unread[source.name]

    files = []
    for done, source in enumerate(told_apart(sources)):
        try:
            files.append(File(source, source.digest(cache)))
        except InputError as error:
            leave_out(source, error)
        progress("Looking", done + 1, len(sources))
    remembered = _remembered(files, asker, cache)
    given, asker = asker, asker._replace(**remembered)
    referee: Referee = (Here if asker.server is None else Server)(asker, progress)
    joins = _joins(files, referee, cache)
    for file in files:
        if isinstance(failure := joins[file.digest], InputError):
            leave_out(file.source, failure)
    readable = [(file, join) for file in files if isinstance(join := joins[file.digest], Join)]
    ordering = referee.order([join for _, join in readable])
    game = [readable[index] for index in ordering["order"]]
    after_gaps = [ordering["order"].index(gap["after"]) for gap in ordering["gaps"]]
    first = key_of(referee.identity, asker._replace(hands=None).overrides())
    places = list(accumulate((file.digest for file, _ in game), key_of, initial=first))[1:]
    report = _report(game, places, after_gaps, referee, None if asker.hands else cache)
    _remember([file for file, join in game if join.is_log], given, remembered, cache)
    reply = _completed(report, ordering, [file.source.name for file, _ in readable], unread)
    return Game(reply, unread, remembered, places)


def _remembered(files: Sequence[File], asker: Asker, cache: Cache) -> Json:
    """A game is known by any of its logs, since old ones may have been cleared away."""
    entries = filter(None, (cache.get(key_of("settings", file.digest)) for file in files))
    latest: Json = max(entries, key=lambda entry: entry["revision"], default={})
    return {key: latest[key] for key in ("scenario", "options") if latest.get(key) and not getattr(asker, key)}


def _remember(logs: Sequence[File], given: Asker, remembered: Json, cache: Cache) -> None:
    settings = {"scenario": given.scenario, "options": list(given.options)} | remembered
    if any(settings.values()):
        keys = [key_of("settings", log.digest) for log in logs]
        revision = 1 + max((entry["revision"] for entry in map(cache.get, keys) if entry), default=0)
        for key in keys:
            cache.put(key, settings | {"revision": revision})


def _joins(files: Sequence[File], referee: Referee, cache: Cache) -> dict[str, Join | InputError]:
    """By digest."""
    keys = {file.digest: key_of("join", referee.identity, file.digest) for file in files}
    joins: dict[str, Join | InputError] = {
        digest: load_join(known) for digest, key in keys.items() if (known := cache.get(key))
    }
    new = list({file.digest: file for file in files if file.digest not in joins}.values())
    for file, join in zip(new, referee.joins(new), strict=True):
        joins[file.digest] = join
        if isinstance(join, Join):
            cache.put(keys[file.digest], dump_join(join))
    return joins


def _report(
    game: Sequence[tuple[File, Join]], places: list[str], after_gaps: list[int], referee: Referee, cache: Cache | None
) -> Json:
    """The place is kept at the end, and before each gap, for when the missing log turns up.

    There is no cache for a report that shows a hand. A save is never the first file to be read from a place, since
    only the file before it can say which corps went where.
    """
    done, place = 0, {"bookmark": None, "settled": NOTHING}
    for count in range(len(game), 0, -1) if cache else ():
        if (count == len(game) or game[count][1].is_log) and cache and (known := cache.get(places[count - 1])):
            done, place = count, known
            break
    for start, end in pairwise(sorted({done, *(at for at in after_gaps if at > done), len(game)})):
        files, joins = zip(*game[start:end], strict=True)
        for reply in referee.follow(files, joins, place["bookmark"]):
            place = {"bookmark": reply.pop("bookmark"), "settled": _extended(place)[1], "reply": reply}
        if cache:
            cache.put(places[end - 1], place)
    return _extended(place)[0]


def _extended(place: Json) -> tuple[Json, Json]:
    """A place holds its last reply, and what was settled before that."""
    return extended(place["settled"], place["reply"]) if "reply" in place else ({}, NOTHING)


def _completed(report: Json, ordering: Json, names: list[str], unread: dict[str, InputError]) -> Json:
    def with_names(entry: Json) -> Json:
        return {key: names[value] if isinstance(value, int) else value for key, value in entry.items()}

    reply: Json = report | dict(standing_of(load_position(report["position"])))
    reply["files"] = [names[index] for index in ordering["order"]]
    reply |= {key: list(map(with_names, ordering[key])) for key in ("passed_over", "gaps")}
    if unread:
        texts = (f"{name} cannot be read, and is left out. {error.message}" for name, error in unread.items())
        reply = with_verdict(reply, [Violation("file", Code.NOT_JUDGED, text) for text in texts])
    return worded(reply, dict(enumerate(reply["files"])))


def tell_of(game: Game) -> None:
    """On the standard error: the files that were left out, and the settings that the command line does not show."""
    for error in game.unread.values():
        complain(f"pog: {error}")
    flags = [f"--scenario {game.remembered['scenario']}"] if "scenario" in game.remembered else []
    if flags := flags + [f"--option {name}" for name in game.remembered.get("options", ())]:
        complain(f"pog: With {' '.join(flags)}, as you gave for this game.")
