"""A game as a value: each of its files, read once, and the settings that its players chose."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from engine.audit.ordering import Join, Ordering, WhyPassedOver
from engine.audit.resending import in_order
from engine.model.errors import InputError
from importers.json.codec import Codec
from importers.json.fields import Json
from importers.vassal.format.geometry import Geometry
from importers.vassal.module.settings import settings_of
from importers.vassal.recorded import Recorded, record
from service.games.cache import key_of
from service.games.disk import number_key

RECORDINGS = Codec(Recorded, "recording1", most_bytes=32 << 20)
"""Raise the label's number when a stored recording would still open, but would mean something else."""


class Entry(NamedTuple):
    """This is one file of a game. It has a `join` and a `recording`, or else the `cause` why it has none."""

    name: str
    digest: str
    join: Join | None = None
    recording: str = ""
    cause: str | None = None
    opened: bool = True

    @property
    def id(self) -> str:
        return key_of(self.name, self.digest)[:16]

    def recorded(self) -> Recorded:
        try:
            return RECORDINGS.read(self.recording)
        except InputError:
            raise InputError("What was kept of it is damaged. Take it out, and add it again.", self.name) from None


def entry_of(name: str, digest: str, data: bytes, geometry: Geometry | None) -> Entry:
    try:
        recorded, join = record(data, geometry)
    except InputError as error:
        return Entry(name, digest, cause=error.message)
    return Entry(name, digest, join, RECORDINGS.write(recorded))


def not_opened(name: str) -> Entry:
    return Entry(
        name, "", cause="It lies in a subfolder. If it is of this game, put it with the other logs.", opened=False
    )


def checked_settings(given: Mapping[str, object]) -> Json:
    """Returns the scenario, options, phase and side that are given, by their proper names. Refuses any other."""
    settings = settings_of((), given)
    named = {key: str(value) for key in ("scenario", "phase", "active") if (value := getattr(settings, key))}
    return named | ({} if settings.options is None else {"options": sorted(map(str, settings.options))})


class Agreement(NamedTuple):
    """The players let all the play stand as far as the end of this file."""

    digest: str
    name: str


def agreements_in(document: Json) -> tuple[Agreement, ...]:
    """Reads the `agreements` of a stored game, which one from before there were any lacks."""
    match document.get("agreements", []):
        case [*stored] if all(isinstance(one, dict) and {*Agreement._fields} <= one.keys() for one in stored):
            return tuple(Agreement(str(one["digest"]), str(one["name"])) for one in stored)
    raise InputError("The agreements that are kept with this game are damaged.")


class GameInFiles:
    """The order in which the entries are given plays no part, so the same files always make the same game."""

    def __init__(
        self, entries: Iterable[Entry] = (), settings: Json | None = None, agreements: tuple[Agreement, ...] = ()
    ) -> None:
        self.entries = sorted({one.id: one for one in entries}.values(), key=lambda e: (number_key(e.name), e.id))
        self.settings, self.agreements = settings or {}, agreements
        self.readable = [one for one in self.entries if one.join]
        self.unread = [one for one in self.entries if not one.join]
        self.joins = [one.join for one in self.entries if one.join]

    @cached_property
    def ordering(self) -> Ordering:
        """Its numbers are places in `readable` and `joins`."""
        return in_order(self.joins)

    @property
    def judged(self) -> list[Entry]:
        """These are the files that are judged, in order of play."""
        return [self.readable[file] for file in self.ordering.order]

    @property
    def is_a_lone_save(self) -> bool:
        return len(self.joins) == 1 and not self.joins[0].is_log

    def place_of(self, agreement: Agreement) -> int | None:
        """Returns the place among the judged files after which an agreement was made, or None if that file is gone."""
        order, passed_over, _ = self.ordering
        copies = {one.file: one.other for one in passed_over if one.reason is WhyPassedOver.COPY}
        files = (copies.get(file, file) for file, one in enumerate(self.readable) if one.digest == agreement.digest)
        return next((order.index(file) for file in files if file in order), None)

    def agreeing(self, agree: bool) -> tuple[Agreement, ...]:
        """Returns the agreements with one more, for all the play so far, or else without the latest."""
        if not agree:
            if not self.agreements:
                raise InputError("No agreement is kept for this game. One in the chat is part of its log.")
            return self.agreements[:-1]
        if not any(one.is_log for one in self.joins):
            raise InputError("There is no log of this game, and so no play to agree on.")
        last = self.judged[-1]
        return (*(one for one in self.agreements if one.digest != last.digest), Agreement(last.digest, last.name))

    def changed(self, added: Sequence[Entry] = (), removed: Collection[str] = ()) -> "GameInFiles":
        """A file that is added takes the place of one of its name that was not whole. `removed` has ids."""
        names = {one.name for one in added}
        kept = (one for one in self.entries if one.name not in names or (one.join and not one.join.damaged))
        return GameInFiles([*(one for one in kept if one.id not in removed), *added], self.settings, self.agreements)

    def runs(self) -> list[list[Entry]]:
        """Divides the judged files at the gaps."""
        runs: list[list[Entry]] = []
        after_gaps = {gap.after for gap in self.ordering.gaps}
        for file in self.ordering.order:
            if not runs or file in after_gaps:
                runs.append([])
            runs[-1].append(self.readable[file])
        return runs

    def apart(self, fresh: Collection[str]) -> list[str]:
        """Returns the names of the files with these ids if none of them joins the other files, and otherwise none."""
        new = {file for file, one in enumerate(self.readable) if one.id in fresh}
        if len(new) in (0, len(self.readable)):
            return []
        order, passed_over, _ = self.ordering
        links = [
            (one.file, one.other) for one in passed_over if not (one.reason is WhyPassedOver.LEFT and one.file in new)
        ]
        links += [(a, b) for a, b in pairwise(order) if self.joins[a].leads_to(self.joins[b])]
        joined = any((one in new) != (other in new) for one, other in links)
        return [] if joined else [self.readable[file].name for file in sorted(new)]
