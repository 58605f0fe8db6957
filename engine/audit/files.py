"""Following a game through its files, each of which should begin where the one before it ends."""

import zlib
from dataclasses import replace
from typing import NamedTuple

from engine.audit.assumptions import Assumption, Kind
from engine.audit.budget import PATIENCE
from engine.audit.follow import Passage, Remark, State, begin, noted, settle, settle_all
from engine.audit.reading import Finding, finding
from engine.audit.resuming import TEAMS
from engine.audit.settling.slips import Slip, Slips
from engine.model.errors import InputError
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.queries.validation import validate
from engine.rules.plays import CARD_USES
from engine.table.differences import described, differences, gestures_between, paired
from engine.table.gestures import Agree, Box, CardPlayed, Charted, Gesture, Mailed, Shift, Step, When
from engine.table.recording import Recording
from engine.table.table import Table


class LastLog(NamedTuple):
    """Enough of a log to know it again, for when the next one begins by replaying it."""

    start: int  # checksums
    play: int
    length: int  # in steps that change something


class Reported(NamedTuple):
    """Enough of a passage to see whether it still reads as the caller was last told."""

    first: When
    checksum: int


class Following(NamedTuple):
    """A game as far as it has been followed. The bookmark is this, as JSON."""

    state: State
    files: int = 0
    gestures: int = 0
    last_log: LastLog | None = None
    told: tuple[Reported, ...] = ()  # the open passages
    excused: tuple[Slip, ...] = ()  # the slips that they were told to settle


def checksum(value: object) -> int:
    return zlib.crc32(repr(value).encode())


def table_checksum(table: Table) -> int:
    """Equal for two tables where play can go on from one to the other."""
    return checksum((sorted(described(table)), table.turn))


def play_of(steps: tuple[Step, ...]) -> list[list[str]]:
    plays = (sorted(repr(gesture) for gesture in step.gestures if not isinstance(gesture, Mailed)) for step in steps)
    return [play for play in plays if play]


def last_log_of(recording: Recording) -> LastLog:
    play = play_of(recording.steps)
    return LastLog(table_checksum(recording.table), checksum(play), len(play))


def replays(recording: Recording, log: LastLog) -> bool:
    """Whether the recording begins with the whole of that log."""
    same_start = log.length > 0 and table_checksum(recording.table) == log.start
    return same_start and checksum(play_of(recording.steps)[: log.length]) == log.play


def follow_file(
    so_far: Following | None, recording: Recording, before: Recording | None = None
) -> tuple[Following, list[Passage]]:
    """Returns the passages that the file settles. `before`, the file before it, tells which corps went where."""
    index = so_far.files if so_far else 0
    start = When(index, 0)
    passages: list[Passage] = []
    steps = tuple(replace(step, when=When(index, step.when.step)) for step in recording.steps)
    remarks = [Remark(Finding(Kind.WARNING, warning, 0), start) for warning in recording.warnings]
    if so_far is None:
        state, remarks = begin(recording.position, recording.table), remarks + about_the_start(recording.position)
    elif so_far.last_log and replays(recording, so_far.last_log):
        state = so_far.state
        steps = tuple(step for step in steps if play_of((step,)))[so_far.last_log.length :]
    elif not recording.length:
        state, steps = so_far.state, (_jump(start, so_far.state.table, recording, before),)
    elif (found := differences(so_far.state.table, recording.table)) or so_far.state.lost:
        state, passages = settle_all(so_far.state)
        state = replace(
            begin(recording.position, recording.table), ticks=state.ticks, slips=Slips(state.slips.standing)
        )
        remarks += [Remark(finding(Assumption.GAP, 0, differences="; ".join(found)), start)] * bool(found)
    else:
        state, unlogged = so_far.state, _unlogged(so_far.state, recording.table)
        steps = (Step(start, unlogged),) * bool(unlogged) + steps
    state, settled = settle(replace(noted(state, remarks), patience=PATIENCE), steps)
    passages += [Passage(remarks), *settled]
    if recording.damage:
        passages.append(Passage([Remark(Finding(Kind.WARNING, recording.damage, 0), When(index, recording.length))]))
        state = noted(state, passages[-1].remarks)
    log = last_log_of(recording) if recording.length else None
    return (so_far or Following(state))._replace(state=state, files=index + 1, last_log=log), passages


def _unlogged(state: State, table: Table) -> tuple[Gesture, ...]:
    """Returns what was done between two logs. Where the table holds the hand, a marker with no card is no action."""
    found = gestures_between(state.table, table)
    holding = () if any(isinstance(one, CardPlayed) for one in found) else state.standing.holding
    bare = [one for one in found if isinstance(one, Charted) and one.side in holding and one.use in CARD_USES]
    return tuple(one for one in found if one not in bare)


def agreed_after(so_far: Following, last: Recording) -> tuple[Following, list[Passage]]:
    """Has the players agree that all the play stands, as far as the end of the last file."""
    state, passages = settle(so_far.state, [Step(When(so_far.files - 1, last.length), (Agree(), Mailed()))])
    return so_far._replace(state=state), passages


def about_the_start(position: Position) -> list[Remark]:
    """The first board is believed, so its own faults are only warnings."""
    faults: list[Violation] = validate(position).violations
    found = [Finding(Kind.WARNING, one._replace(message=f"Before play begins: {one.message}"), 0) for one in faults]
    found += [finding(Assumption.SEATS, 0)] * bool(position.options & TEAMS)
    return [Remark(one, When(0, 0)) for one in found]


def _jump(when: When, table: Table, save: Recording, before: Recording | None) -> Step:
    """All that lies between the table so far and a later save."""
    shifts = None
    if before and before.last_pieces:
        old, new = before.last_pieces, save.first_pieces
        if sorted(unit.counter for unit, _ in old.values()) != sorted(unit.counter for unit, _ in new.values()):
            raise InputError("These files are not of one game: they do not have the same counters.")
        same = [key for key in old if key in new and old[key][0].full is new[key][0].full]
        if len(same) < len(old) and any(key in new for key in old.keys() - set(same)):
            raise InputError("These files are not of one game: they do not have the same counters.")
        shifts = [Shift(*old[key], *new[key]) for key in same if old[key] != new[key]]
        shifts += paired((old[key] for key in old if key not in new), (new[key] for key in new if key not in old))
        shifts = [shift for shift in shifts if (shift.origin, shift.end) != (Box.POOL, Box.POOL)]
    return Step(when, gestures_between(table, save.table, shifts), unordered=True)
