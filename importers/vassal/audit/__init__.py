"""Auditing logs: the orders are inferred from the pieces, and the engine alone says whether they are legal."""

from collections.abc import Collection, Mapping, Sequence

from engine.model.position import Phase
from engine.model.verdicts import Violation
from engine.queries.validation import validate
from engine.rules.supply import out_of_supply
from importers.errors import InputError
from importers.vassal import Imported, imported
from importers.vassal.audit.carrying import TEAMS, first_state
from importers.vassal.audit.identity import with_lasting_ids
from importers.vassal.audit.judging import Verdict
from importers.vassal.audit.reading import Finding
from importers.vassal.audit.referee import Referee
from importers.vassal.audit.report import ActionReport, Remark, Report, report_to_json
from importers.vassal.audit.summary import sentence
from importers.vassal.audit.timeline import Timeline, When
from importers.vassal.format import limits
from importers.vassal.module.places import geometry_of
from importers.vassal.module.position import position_of
from importers.vassal.module.scene import Recording, doubt, read_recording
from importers.vassal.module.settings import Settings, settings_of

__all__ = ["ActionReport", "Remark", "Report", "audit_files", "audit_or_import", "report_to_json"]

_OF_A_SAVE = ("assumed-phase", "assumed-action-over")
"""Assumptions that the steps of a log make needless."""


def audit_files(
    files: Sequence[bytes],
    *,
    hands: Collection[str] = (),
    module: bytes | None = None,
    overrides: Mapping[str, object] | None = None,
) -> Report:
    """One log, several in sequence, or two saves. An overridden `phase` or `active` is that of the start."""
    if not files:
        raise InputError("There is no file to check.")
    limits.check(len(files), limits.FILES, "files in one check")
    settings, geometry = settings_of(hands, overrides), None if module is None else geometry_of(module)
    recordings = []
    for index, data in enumerate(files):
        try:
            recordings.append(read_recording(data, geometry))
        except InputError as error:
            raise type(error)(error.message, f"file {index + 1}" if files[1:] else error.field) from None
    return audit(recordings, settings)


def audit_or_import(
    data: bytes,
    *,
    hands: Collection[str] = (),
    module: bytes | None = None,
    overrides: Mapping[str, object] | None = None,
) -> Report | Imported:
    """The report on a log or the position of a save, which only reading the file can tell apart."""
    settings = settings_of(hands, overrides)
    recording = read_recording(data, None if module is None else geometry_of(module))
    return audit([recording], settings) if recording.steps else imported(recording, settings)


def audit(recordings: Sequence[Recording], settings: Settings) -> Report:
    recordings = list(with_lasting_ids(recordings))
    timeline, last = Timeline(recordings), recordings[-1]
    played = any(run.steps for run in timeline.runs)
    position, warnings = position_of(last.end, settings._replace(phase=None, active=None) if played else settings)
    report = Report(first_state(recordings[0].start, settings).position, position)
    for index, recording in enumerate(recordings):
        report.warnings += [
            Remark(one, When(index, len(recording.steps) * (one.code == "log-damaged"))) for one in recording.warnings
        ]
    for tick, differences in timeline.gaps:
        when = timeline.moments[tick]
        text = f"File {when.file + 1} does not begin where the one before it ends: {'; '.join(differences)}."
        report.warnings.append(Remark(doubt("logs-do-not-join", text), when))
    for violation in validate(position_of(recordings[0].start, settings._replace(hands=frozenset()))[0]).violations:
        text = f"Before play begins: {violation.message}"
        report.warnings.append(Remark(violation._replace(message=text), When(0, 0)))
    if position.options & TEAMS:
        text = "A log does not say which seat gave an order, so the team rules are not checked."
        report.unchecked.append(Remark(doubt("seats-not-shown", text), When(0, 0)))
    referee, ruled = Referee(settings), position
    for run in timeline.runs:
        for verdict in referee.verdicts(run):
            _add(report, verdict, timeline, recordings)
            ruled = verdict.state.position
    end = When(len(recordings) - 1, len(last.steps))
    report.warnings += [Remark(one, end) for one in warnings if not (played and one.code in _OF_A_SAVE)]
    report.out_of_supply = out_of_supply(ruled)
    if ruled.vp != position.vp and ruled.phase is Phase.ACTION and not report.violations and not report.unchecked:
        text = f"The VP marker is at {position.vp}, but the play that the file shows gives {ruled.vp}."
        report.warnings.append(Remark(Violation("5.1.2", "vp-marker", text), end))
    return report


def _add(report: Report, verdict: Verdict, timeline: Timeline, recordings: Sequence[Recording]) -> None:
    reading, steps = verdict.reading, verdict.episode.steps

    def remarks(findings: list[Finding]) -> list[Remark]:
        return [Remark(violation, timeline.moments[tick]) for violation, tick in sorted(findings, key=lambda f: f.tick)]

    if not report.orders and reading.orders and reading.start:
        report.start = reading.start
    violations = []
    for violation, when in remarks(reading.faults):
        recording = recordings[when.file]
        if recording.damage and when.step == len(recording.steps):
            text = f"{violation.message} The file is damaged, so this may not be what was played."
            report.warnings.append(Remark(violation._replace(message=text, order=None), when))
        else:
            violations.append(Remark(violation._replace(order=len(report.orders) + (violation.order or 0)), when))
    report.violations += violations
    report.warnings += remarks(reading.warnings)
    report.unchecked += remarks(reading.unchecked)
    report.orders += reading.orders
    if reading.orders or not verdict.idle:
        first, last = (timeline.moments[step.number] for step in (steps[0], steps[-1]))
        summary = sentence(reading.title, reading.deeds)
        board = verdict.state.board
        report.actions.append(
            ActionReport(
                reading.side, summary, reading.lines or [summary], first, last, reading.orders, violations, board
            )
        )
