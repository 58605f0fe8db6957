"""Judging a game's recordings, from the latest place in the game that a store still has."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from engine.audit.ordering import WhyPassedOver
from importers.json import dump_violation
from importers.json.bookmark import Bookmark, dump_bookmark, load_bookmark
from importers.json.fields import Json
from importers.json.ordering import dump_ordering
from importers.json.report import dump_amended, dump_report, dump_settled
from importers.json.verdict import with_verdict
from importers.vassal.checking import ReadFile, follow_files
from importers.vassal.module.settings import settings_of
from service.games.account import NOTHING, extended
from service.games.cache import Store, key_of, release
from service.games.game import Entry, GameInFiles
from service.wording.files import agreement_lapsed, left_out, other_dice

Progress = Callable[[str, int, int], None]
"""This is told what is being done, to how many files so far, and to how many in all. It may raise to stop the work."""

Follow = Callable[[Sequence[Entry], Json, str | None, Callable[[], None]], Json]
"""This replies as the route `follow` does to files, settings and a bookmark. It may call back after each file."""


def read_under(entries: Sequence[Entry], given: Json, on_file: Callable[[], None] = lambda: None) -> Iterator[ReadFile]:
    """Yields each file as the audit takes it. A given `phase` or `active` is that of the first."""
    settings = settings_of((), given)
    for entry in entries:
        yield entry.recorded().under(settings)
        settings = settings._replace(phase=None, active=None)
        on_file()


def follow_here(entries: Sequence[Entry], given: Json, bookmark: str | None, on_file: Callable[[], None]) -> Json:
    so_far = None if bookmark is None else load_bookmark(bookmark).following._replace(told=())
    settings = {key: value for key, value in given.items() if key != "agreed"}
    following, report = follow_files(read_under(entries, settings, on_file), so_far, "agreed" in given)
    reply = dump_report(report) | {"settled": dump_settled(report), "amended": dump_amended(report)}
    return reply | {"bookmark": dump_bookmark(Bookmark(following))}


class Judge(NamedTuple):
    """This says who judges a game's files, and how many at a time."""

    identity: str = ""  # all that a result depends on, but for the release, the files and the settings
    follow: Follow = follow_here
    at_a_time: int | None = None


def marks_of(game: GameInFiles) -> list[str]:
    """Returns a key for the game as far as each of its judged files."""
    first = key_of(sorted(game.settings.items()))
    agreed = set(map(game.place_of, game.agreements))
    files = (one.digest + " agreed" * (place in agreed) for place, one in enumerate(game.judged))
    return list(accumulate(files, key_of, initial=first))[1:]


def _place_key(judge: Judge, mark: str) -> str:
    return key_of("place", release(on_any_machine=True), judge.identity, mark)


def last_bookmark(game: GameInFiles, places: Store, judge: Judge) -> str | None:
    """Returns the bookmark at the end of a game that has just been judged, from which play can go on."""
    place = None if game.is_a_lone_save else places.get(_place_key(judge, marks_of(game)[-1]))
    return str(place["bookmark"]) if place else None


def audited(game: GameInFiles, places: Store, judge: Judge, progress: Progress) -> Json:
    """Returns the audit's report on a game that has a log or two saves.

    The place is stored after each batch of files, and a batch ends before a gap, for when the missing log turns up.
    One also ends where the players have agreed that play stands.
    """
    files, order = game.judged, game.ordering.order
    keys = [_place_key(judge, mark) for mark in marks_of(game)]
    # A save is never the first of a batch, since only the file before it can say which corps went where.
    agreed = {place + 1 for place in map(game.place_of, game.agreements) if place is not None}
    ends = [count for count in range(1, len(files)) if game.joins[order[count]].is_log or count in agreed]
    ends.append(len(files))
    before_gaps = {order.index(gap.after) for gap in game.ordering.gaps}
    stored = ((count, places.get(keys[count - 1])) for count in reversed(ends))
    done, place = next(((count, place) for count, place in stored if place), (0, {"bookmark": None}))
    shown = done

    def on_file() -> None:
        nonlocal shown
        if not judge.at_a_time:
            progress("Judging", shown := shown + 1, len(files))

    for end in (end for end in ends if end > done):
        if end in {*before_gaps, *agreed, len(files)} or end - done >= (judge.at_a_time or len(files)):
            settings = game.settings | ({"phase": None, "active": None} if done else {})
            settings |= {"agreed": True} if end in agreed else {}
            reply = judge.follow(files[done:end], settings, place["bookmark"], on_file)
            place = {"bookmark": reply.pop("bookmark"), "settled": _extended(place)[1], "reply": reply}
            places.put(keys[end - 1], place)
            progress("Judging", done := end, len(files))
    return _extended(place)[0]


def _extended(place: Json) -> tuple[Json, Json]:
    """Returns the report at a place, which holds its last reply and what was settled before, and its settled part."""
    return extended(place["settled"], place["reply"]) if "reply" in place else ({}, NOTHING)


def about_files(game: GameInFiles) -> Json:
    """Returns the `files`, `passed_over` and `gaps` of a report."""

    def with_names(entry: Json) -> Json:
        return {key: game.readable[value].name if isinstance(value, int) else value for key, value in entry.items()}

    ordering = dump_ordering(game.ordering)
    named = {key: list(map(with_names, ordering[key])) for key in ("passed_over", "gaps")}
    return {"files": [one.name for one in game.judged]} | named


def with_files(report: Json, game: GameInFiles) -> Json:
    """Adds to a report what became of each of the game's files."""
    order, passed_over, _ = game.ordering
    replaced_by = {
        one.file: one.other for one in passed_over if one.reason in (WhyPassedOver.REPLACED, WhyPassedOver.LEFT)
    }
    dice = []
    for one in (one for one in passed_over if one.other_dice):
        stands = one.other
        while stands in replaced_by:
            stands = replaced_by[stands]
        warning = other_dice(game.readable[one.file].name, game.readable[one.other].name)
        dice.append(dump_violation(warning) | {"file": order.index(stands) if stands in order else 0, "step": 0})
    lapsed = [dump_violation(agreement_lapsed(one.name)) for one in game.agreements if game.place_of(one) is None]
    report = report | about_files(game) | {"warnings": report["warnings"] + dice + lapsed}
    unread = [left_out(one.name, one.cause or "", one.opened) for one in game.unread]
    return with_verdict(report, unread) if unread else report
