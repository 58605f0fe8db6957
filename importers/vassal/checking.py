"""Handing VASSAL files to the audit."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from engine.audit.assumptions import Kind
from engine.audit.files import Following, agreed_after, follow_file
from engine.audit.follow import Passage, Remark
from engine.audit.reading import Finding
from engine.audit.report import Report, report_on
from engine.model.codes import Code
from engine.model.errors import InputError
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.table.gestures import When
from engine.table.recording import Recording
from importers.vassal import Imported, imported
from importers.vassal.format import limits
from importers.vassal.format.geometry import Geometry
from importers.vassal.module.places import geometry_of
from importers.vassal.module.position import options_assumed, position_of
from importers.vassal.module.recording import recording_of
from importers.vassal.module.scene import GameLog, ModuleScene, read_log
from importers.vassal.module.settings import Settings, settings_of

_OF_A_SAVE = (Code.ASSUMED_PHASE, Code.ASSUMED_ACTION_OVER)
"""Assumptions that the steps of a log make needless."""

_OF_THE_SETTINGS = (Code.ASSUMED_SCENARIO, Code.ASSUMED_OPTIONS, Code.ASSUMED_EVENT_TURNS)
"""Assumptions that are made once, at the start of a game, and so are told once."""


class ReadFile(NamedTuple):
    """This is all that the audit needs of one file."""

    recording: Recording
    last: Position  # as its last board shows it, with any hand that was asked for
    warnings: list[Violation]  # about that, but the options named are those that its play is judged with


def read_for_audit(data: bytes, settings: Settings, geometry: Geometry | None = None, mailed: bool = True) -> ReadFile:
    """`mailed` is false for a log that is still being played, where a unit may be in the middle of its move."""
    return _prepared(read_log(data, geometry), settings, mailed)


def _prepared(log: GameLog, settings: Settings, mailed: bool) -> ReadFile:
    return ready_for_audit(recording_of(log, settings, file=0, mailed=mailed), log.start, log.end, settings)


def ready_for_audit(recording: Recording, start: ModuleScene, end: ModuleScene, settings: Settings) -> ReadFile:
    """Adds to a recording what its last scene shows."""
    last, warnings = position_of(end, settings._replace(phase=None, active=None) if recording.length else settings)
    told = any(one.code is Code.ASSUMED_OPTIONS for one in recording.warnings)  # since the decks change in it
    judged_with = [] if told else options_assumed(start, settings)
    warnings = [each for one in warnings for each in (judged_with if one.code is Code.ASSUMED_OPTIONS else [one])]
    return ReadFile(recording, last, warnings)


def settle_files(
    files: Iterable[ReadFile], so_far: Following | None, agreed: bool = False
) -> tuple[Following, list[Passage], ReadFile]:
    """Follows one or more files, which must be in order. Returns the passages that they settle, and the last file.

    With `agreed`, the players let all the play stand as far as its end.
    """
    passages: list[Passage] = []
    last = None
    for file in files:
        if so_far is None or so_far.state.table.decks != file.recording.table.decks:
            news = (Code.ASSUMED_OPTIONS,) if so_far else _OF_THE_SETTINGS
            assumed = [Finding(Kind.WARNING, one, 0) for one in file.warnings if one.code in news]
            passages.append(Passage([Remark(one, When(so_far.files if so_far else 0, 0)) for one in assumed]))
        so_far, settled = follow_file(so_far, file.recording, last.recording if last else None)
        passages += settled
        last = file
    if so_far is None or last is None:
        raise InputError("There is no file to check.")
    if agreed:
        so_far, settled = agreed_after(so_far, last.recording)
        passages += settled
    return so_far, passages, last


def follow_files(
    files: Iterable[ReadFile], so_far: Following | None = None, agreed: bool = False
) -> tuple[Following, Report]:
    """Follows the files and reports on them. `so_far` is where an earlier call left off."""
    so_far, passages, last = settle_files(files, so_far, agreed)
    so_far, report = report_on(so_far, passages)
    end, untold = When(so_far.files - 1, last.recording.length), _OF_A_SAVE + _OF_THE_SETTINGS
    report.remarks += [Remark(Finding(Kind.WARNING, one, 0), end) for one in last.warnings if one.code not in untold]
    return so_far, replace(report, shown=last.last)


def read_in_turn(
    files: Sequence[bytes],
    *,
    hands: Collection[str] = (),
    module: bytes | None = None,
    overrides: Mapping[str, object] | None = None,
    live: bool = False,
) -> Iterator[ReadFile]:
    """Reads each file. `phase` and `active` are for the first; with `live`, the last is still being played."""
    limits.check(len(files), limits.FILES, "files in one request")
    settings, geometry = settings_of(hands, overrides), None if module is None else geometry_of(module)
    for number, data in enumerate(files, 1):
        try:
            read = read_for_audit(data, settings, geometry, mailed=not live or number < len(files))
        except InputError as error:
            raise type(error)(error.message, f"file {number}" if files[1:] else error.field) from None
        yield read
        settings = settings._replace(phase=None, active=None)


def audit_files(files: Sequence[bytes], **options: Any) -> Report:
    """Judges one log, several in sequence, or two saves. The options are those of `read_in_turn`."""
    return follow_files(read_in_turn(files, **options))[1]


def audit_or_import(
    data: bytes,
    *,
    hands: Collection[str] = (),
    module: bytes | None = None,
    overrides: Mapping[str, object] | None = None,
) -> Report | Imported:
    """Returns the report on a log or the position of a save, which only reading the file can tell apart."""
    settings = settings_of(hands, overrides)
    log = read_log(data, None if module is None else geometry_of(module))
    return follow_files([_prepared(log, settings, mailed=True)])[1] if log.steps else imported(log, settings)
