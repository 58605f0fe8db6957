"""Putting a game's files in order by what they hold: how they join, and then the dates that they give themselves."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from engine.audit.files import checksum, play_of, table_checksum
from engine.model.budget import spend
from engine.table.gestures import Die
from engine.table.recording import Recording
from engine.table.table import Table

MOST_BOARDS = 500
"""A save is looked for among this many of a log's first boards, since each costs time to know again."""


class Join(NamedTuple):
    """This is all that ordering needs of one file. It is numbers only, and says nothing of hands or chat."""

    start: int  # checksums of its first and last boards
    end: int
    start_marks: int  # and of the chart and the tracks, which players often put right between two logs
    end_marks: int
    play: tuple[int, ...]  # a checksum of each step that changes something
    boards: tuple[int, ...]  # and of the boards that it passes through
    turn: int  # at its start
    actions: int  # on the chart then
    saved: int  # in milliseconds since 1970, or 0 if the file does not say
    is_log: bool
    damaged: bool
    dice: tuple[int, ...] = ()  # each roll, in order

    def replays(self, other: "Join") -> bool:
        """Says whether this file begins with all the steps of the other."""
        return self.start == other.start and bool(other.play) and self.play[: len(other.play)] == other.play

    def leads_to(self, other: "Join") -> bool:
        """Says whether the other file goes on from this one, with no play missing between them."""
        return self.end == other.start or other.replays(self)


class WhyPassedOver(StrEnum):
    """Why a file adds nothing to the game."""

    COPY = "copy"
    PART = "part"  # another log holds all its steps
    COVERED = "covered"  # it is a save from a stretch of the game that logs record
    REPLACED = "replaced"  # it was sent again, corrected or shorter
    LEFT = "left"  # it was sent after another log from the same board, but play goes on from that one


class PassedOver(NamedTuple):
    file: int
    reason: WhyPassedOver
    other: int  # the file that stands for it
    other_dice: bool = False  # it has rolls that the log which stands for it does not have


class Gap(NamedTuple):
    """A log that does not begin where the file before it ends."""

    before: int
    after: int
    rival: int | None  # an earlier log that goes another way from the same board, if neither replaces the other


class Ordering(NamedTuple):
    """Files are known by their places in the list that was given."""

    order: list[int]
    passed_over: list[PassedOver]
    gaps: list[Gap]


def join_of(recording: Recording, saved: int) -> Join:
    first = table = recording.table
    boards = []
    for step in recording.steps[:MOST_BOARDS]:
        table = table.after([step])
        boards.append(table_checksum(table))
    last = table.after(recording.steps[MOST_BOARDS:])
    return Join(
        table_checksum(first),
        table_checksum(last),
        _marks(first),
        _marks(last),
        tuple(map(checksum, play_of(recording.steps))),
        tuple(dict.fromkeys(boards)),
        first.turn,
        len(first.chart),
        saved,
        bool(recording.length),
        bool(recording.damage),
        tuple(die.roll for step in recording.steps for die in step.all(Die)),
    )


def _marks(table: Table) -> int:
    return checksum((sorted(map(repr, table.chart)), table.tracks))


def chained(joins: Sequence[Join], among: Sequence[int]) -> Ordering:
    """Puts some of the files in order, and keeps both of two rival logs. Ties keep the order given."""
    files = _Files(joins)
    by_date = files.without_copies(sorted(among, key=lambda file: joins[file].saved))
    runs = files.runs(files.with_replays([file for file in by_date if joins[file].is_log]))
    saves = [file for file in by_date if not joins[file].is_log and not files.is_covered(file, runs)]
    if runs:
        order = files.merged([*runs, *([save] for save in saves)])
    elif len(saves) == 1 and among[1:]:  # two saves are compared, even if they are alike
        order = [*saves, files.passed_over.pop(0).file]
    else:  # a player often makes the earlier of two saves later, so the chart counts for more than the date
        order = sorted(saves, key=lambda save: (joins[save].turn, joins[save].actions))
    return Ordering(order, sorted(files.passed_over), files.gaps(order))


_Run = list[int]
"""Logs, each of which goes on from the one before it."""


class _Files:
    def __init__(self, joins: Sequence[Join]) -> None:
        self.joins = joins
        self.passed_over: list[PassedOver] = []

    def without_copies(self, files: Iterable[int]) -> list[int]:
        """A log that was played through and saved again is a copy too, though its date is another."""
        firsts: dict[Join, int] = {}
        for file in files:
            join = self.joins[file]
            first = firsts.setdefault(join._replace(saved=0) if join.play[1:] else join, file)
            if first != file:
                self.passed_over.append(PassedOver(file, WhyPassedOver.COPY, first))
        return list(firsts.values())

    def replays(self, file: int, other: int) -> bool:
        return self.joins[file].replays(self.joins[other])

    def with_replays(self, logs: list[int]) -> list[_Run]:
        """Makes a run of each log and those that replay it and go on. The runs are in the order of their dates."""
        joins = self.joins
        starting: dict[int, list[_Run]] = defaultdict(list)
        for log in sorted(logs, key=lambda log: (len(joins[log].play), not joins[log].damaged)):
            spend()
            run = next((run for run in starting[joins[log].start] if self.replays(log, run[-1])), None)
            if run is None:
                starting[joins[log].start].append([log])
                continue
            if joins[run[-1]].damaged:
                self.passed_over.append(PassedOver(run.pop(), WhyPassedOver.PART, log))
            run.append(log)
        for run in [run for some in starting.values() for run in some if run[1:]]:
            for earlier, later in pairwise(run):
                self._drop_those_within(joins[earlier], later, starting)
        return sorted((run for some in starting.values() for run in some), key=lambda run: joins[run[0]].saved)

    def _drop_those_within(self, replayed: Join, log: int, starting: dict[int, list[_Run]]) -> None:
        """A log may replay several. The audit knows the first of them again, and has no need of the others."""
        board, rest = replayed.end, self.joins[log].play[len(replayed.play) :]

        def is_next(run: _Run) -> bool:
            play = self.joins[run[-1]].play
            return log not in run and bool(play) and rest[: len(play)] == play

        spend()
        while run := next(filter(is_next, starting.get(board, ())), None):
            starting[board].remove(run)
            self.passed_over += [PassedOver(file, WhyPassedOver.PART, log) for file in run]
            board, rest = self.joins[run[-1]].end, rest[len(self.joins[run[-1]].play) :]

    def runs(self, pieces: list[_Run]) -> list[_Run]:
        """Chains the logs into as few runs as can be. Those that come back to a board are loops within a run."""
        joins = self.joins
        leaving: dict[int, list[_Run]] = defaultdict(list)
        for piece in pieces:
            leaving[joins[piece[0]].start].append(piece)
        surplus = Counter(joins[piece[0]].start for piece in pieces)
        surplus.subtract(joins[piece[-1]].end for piece in pieces)
        runs = []
        for board in list(leaving):
            runs += [run for _ in range(surplus[board]) if (run := self._walk(board, leaving))]
        for board in list(leaving):
            while loop := self._walk(board, leaving):
                self._splice(loop, runs)
        return runs

    def _walk(self, board: int, leaving: dict[int, list[_Run]]) -> _Run:
        run: _Run = []
        while ways := leaving.get(board):
            way = self._first(ways, self.joins[run[-1]].end_marks if run else None)
            ways.remove(way)
            run += way
            board = self.joins[run[-1]].end
        return run

    def _first(self, ways: list[_Run], marks: int | None) -> _Run:
        """Picks the earliest way on from a board, unless the chart and tracks show that another leads up to it."""
        way, tried = ways[0], {ways[0][0]}
        while (first := self.joins[way[0]]).start_marks != marks:
            spend()
            ends = ((other, self.joins[other[-1]]) for other in ways if other[0] not in tried)
            leading = (
                other
                for other, last in ends
                if (last.end, last.end_marks) == (first.start, first.start_marks) and last.start_marks != last.end_marks
            )
            if (earlier := next(leading, None)) is None:
                break
            way = earlier
            tried.add(way[0])
        return way

    def _splice(self, loop: _Run, runs: list[_Run]) -> None:
        """Puts a loop into a run that passes one of its boards: where the marks fit, and then where the dates do."""
        joins = self.joins
        entries = {joins[loop[at]].start: at for at in reversed(range(len(loop)))}
        places = []
        spend()
        for run in runs:
            for at in range(len(run) + 1):
                near = joins[run[max(at - 1, 0)]]
                board, marks = (near.end, near.end_marks) if at else (near.start, near.start_marks)
                if board in entries and not (0 < at < len(run) and self.replays(run[at], run[at - 1])):
                    first = joins[loop[entries[board]]]
                    misfit = marks != first.start_marks, near.saved > first.saved, abs(near.saved - first.saved)
                    places.append((misfit, run, at, entries[board]))
        if not places:
            runs.append(loop)
            return
        _, run, at, entry = min(places, key=lambda place: place[0])
        run[at:at] = loop[entry:] + loop[:entry]

    def is_covered(self, save: int, runs: list[_Run]) -> bool:
        """Passes over a save from play that a run records. One that shows more, if only on the tracks, is kept."""
        joins, shown = self.joins, self.joins[save]
        spend()
        for run in runs:
            first, last = joins[run[0]], joins[run[-1]]
            goes_on = shown.start == last.end and shown.start_marks != last.end_marks and shown.saved >= last.saved
            logs = [log for log in run if shown.start in (joins[log].start, *joins[log].boards)]
            if first.saved < shown.saved < last.saved and first.turn <= shown.turn <= last.turn:
                logs += [log for log in run if joins[log].saved > shown.saved]
            if logs and not goes_on:
                self.passed_over.append(PassedOver(save, WhyPassedOver.COVERED, logs[0]))
                return True
        return False

    def merged(self, runs: list[_Run]) -> list[int]:
        """Sorts the runs by turn and date. Of two ways on from one board, the longer comes last."""
        joins = self.joins
        order: list[int] = []
        for run in sorted(runs, key=lambda run: ((one := joins[run[0]]).turn, one.saved, one.actions, run[0])):
            spend()
            fork = self._rival(run[0], order)
            at = len(order) if fork is None or len(run) >= len(order) - order.index(fork) else order.index(fork)
            order[at:at] = run
        return order

    def _rival(self, log: int, others: list[int]) -> int | None:
        start = self.joins[log].start
        return next((one for one in reversed(others) if self.joins[one].start == start != self.joins[one].end), None)

    def gaps(self, order: list[int]) -> list[Gap]:
        joins = self.joins
        return [
            Gap(before, after, self._rival(after, order[: at + 1]))
            for at, (before, after) in enumerate(pairwise(order))
            if joins[after].is_log and not joins[before].leads_to(joins[after])
        ]
