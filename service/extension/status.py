"""The status line, and the report behind it: the play of the open file, all that stands, and the opponent's note."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.audit import resuming
from engine.audit.assumptions import UNJUDGED, Kind
from engine.audit.files import checksum
from engine.audit.follow import Remark
from engine.audit.owed import Debt
from engine.audit.report import Report
from engine.audit.settling.slips import Slip, key_of
from engine.facts.sides import AP, CP, SIDE_NAMES, Side
from engine.facts.tables import ACTION_ROUNDS, TURNS
from engine.model.orders import Use
from engine.model.position import Phase
from engine.model.verdicts import Violation
from engine.table.gestures import When
from importers.json.fields import Json
from importers.json.write_orders import dump_violation
from importers.vassal.live.session import Session
from importers.vassal.live.told import SinceOpened
from service.wording.debts import debt_text
from service.wording.findings import caveats_text
from service.wording.note import note_on
from service.wording.words import capitalised, counted

AGREEMENT = "Agreed: play stands"
_MOST_KEPT = 14  # of the open file's actions, and of its doubts


class StatusLine(NamedTuple):
    kind: str
    verdict: str
    moment: str
    owed: list[str]
    actions: list[str]
    slips: list[str]
    findings: list[str]
    note: str
    agreement: str


def kept_of_the_file(file: SinceOpened, report: Report, opened: bool) -> SinceOpened:
    """Adds the play that this report settles, since no later report will have it."""
    if opened:
        earlier = (one for one in report.actions if one.last.step <= file.step)
        file = file._replace(known=frozenset(checksum(one.summary) for one in earlier))
    file = _with_play(file, report, settled=True)
    return file._replace(actions=file.actions[-_MOST_KEPT:], doubts=file.doubts[-_MOST_KEPT:])


def _with_play(file: SinceOpened, report: Report, settled: bool) -> SinceOpened:
    """Adds either the settled or the open play. Putting a slip right may amend an earlier action, and end its doubt."""
    remarks = report.remarks[: report.settled_remarks] if settled else report.remarks[report.settled_remarks :]
    amended = {one.first.step: one.summary for one in report.amended if one.settled is settled}
    ended = {key_of(found.violation, found.settles) for found, _ in remarks if found.settles}
    actions = ((first, amended.get(first, summary)) for first, summary in file.actions)
    doubts = (one for one in file.doubts if key_of(*one) not in ended)
    return file._replace(
        actions=(*actions, *_summaries(file, report, settled)), doubts=(*doubts, *_doubts(file, remarks))
    )


def status_of(session: Session, report: Report) -> StatusLine:
    """The session must already keep what the report settles."""
    file, moment = _with_play(session.told.file, report, settled=False), _moment(session, report)
    if not session.agreed.check:
        return StatusLine("off", "Not checked", moment, [], [], [], [], "", "")
    still_open = report.remarks[report.settled_remarks :]
    slips = list(session.following.state.slips.noting(still_open).standing)
    doubts = [doubt for doubt, _ in file.doubts]
    faults = sum(1 + one.others for one in slips if one.found.kind is Kind.VIOLATION)
    unjudged = any(one.found.kind is not Kind.VIOLATION for one in slips)
    caveats = caveats_text(len(doubts), len(report.corrections)).rstrip(".")
    parts = [f"{counted(faults, 'fault')} standing" if faults else "", "some play not judged" * unjudged, caveats]
    return StatusLine(
        kind="fault" if faults else "unjudged" if unjudged else "doubt" if caveats else "clear",
        verdict=capitalised(", ".join(filter(None, parts))) or "No fault",
        moment=moment,
        owed=list(dict.fromkeys(_owed(report))),
        actions=[summary for _, summary in file.actions],
        slips=list(map(_slip_text, slips)),
        findings=[
            *(f"Doubt: {one.message}" for one in doubts),
            *(f"To correct: {one.message}" for one in report.corrections),
        ],
        note=_note(file, slips, doubts, report),
        agreement=AGREEMENT if slips else "",
    )


def _acting(report: Report) -> tuple[Side, int] | None:
    """Returns the side and round of the action that is under way or comes next, or None outside the actions."""
    position = report.position
    if position.phase is not Phase.ACTION or (not position.action and resuming.actions_are_over(position)):
        return None
    if not (position.action or report.now.side):
        return None
    return resuming.side_due(position), min(len(position.actions[AP]) + 1, ACTION_ROUNDS)


def _moment(session: Session, report: Report) -> str:
    position, now = report.position, report.now
    parts = [f"Turn {position.turn}, {TURNS[position.turn].name}"]
    at_set_up = session.following.state.standing.at_set_up and not any(one.side for one in report.actions)
    if at_set_up and position.actions[CP] and not position.action:  # Guns of August is played, and its attacks are due
        parts += ["Round 1", capitalised(f"{SIDE_NAMES[CP]} are acting")]
    elif acting := _acting(report):
        side, action = SIDE_NAMES[acting[0]], position.action
        parts += [f"Round {acting[1]}", capitalised(f"{side} are acting" if action else f"{side} to act")]
        if action and now.points_left is not None:
            parts.append(f"{now.points_left} {'SR' if action.use is Use.SR else 'OPS'} left")
    elif position.phase is Phase.REPLACEMENT and now.side:
        parts += ["Replacements", capitalised(SIDE_NAMES[now.side])]
    else:
        phases = {Phase.MANDATES: "Mandated offensives", Phase.OVER: "The game is over"}
        parts.append(phases.get(position.phase, "End of the turn"))
    return "  \u00b7  ".join(parts)


def _owed(report: Report) -> Iterator[str]:
    for owed in report.now.owed:
        yield f"To mend: {owed.message}" if owed.kind is Debt.MENDING else debt_text(owed.side, owed.message)


def _summaries(file: SinceOpened, report: Report, settled: bool) -> list[tuple[int, str]]:
    actions = (one for one in report.actions if one.settled is settled and one.last.step > file.step)
    return [(one.first.step, one.summary) for one in actions if one.summary and checksum(one.summary) not in file.known]


def _doubts(file: SinceOpened, remarks: list[Remark]) -> list[tuple[Violation, When]]:
    found = ((one.violation, when) for one, when in remarks if when.step > file.step)
    return [(one, when) for one, when in found if one.doubt and one.code not in UNJUDGED]


def _slip_text(slip: Slip) -> str:
    more = f" So it is with {counted(slip.others, 'later slip')}." if slip.others else ""
    return f"{'Fault' if slip.found.kind is Kind.VIOLATION else 'Not judged'}: {slip.found.violation.message}{more}"


def _note(file: SinceOpened, slips: list[Slip], doubts: list[Violation], report: Report) -> str:
    """Writes the note as `pog check` would, but with no step numbers: ours are not those of the opponent's log."""

    def told(violation: Violation, new: bool = True) -> Json:
        return dump_violation(violation._replace(order=None)) | {"file": 0, "step": 0, "new": new}

    def of_kind(fault: bool) -> list[Json]:
        chosen = (one for one in slips if (one.found.kind is Kind.VIOLATION) is fault)
        return [told(one.found.violation, one.when.step >= file.step + fault) for one in chosen]

    reply = {"violations": of_kind(True), "unjudged": of_kind(False), "warnings": list(map(told, doubts))}
    return note_on(reply | {"corrections": [{"message": one.message} for one in report.corrections]}, {})
