"""What to tell a player after a gesture: each fault, doubt and correction as it arises. Legal play is silent."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.audit.assumptions import UNJUDGED, Kind
from engine.audit.books.correction import What
from engine.audit.files import checksum
from engine.audit.follow import Remark
from engine.audit.owed import Debt, ShownFire
from engine.audit.reading import Finding
from engine.audit.report import Report, report_on
from engine.facts.sides import SIDE_NAMES
from engine.facts.spaces import Space
from engine.facts.units import listed, without
from engine.model.codes import Code
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.queries.validation import validate
from engine.table.gestures import Decks, Mailed, Shift
from importers.vassal.live.session import Session, SessionUpdate, as_if_mailed, options_chosen
from importers.vassal.live.told import Told
from service.extension.rings import faults_of_this_turn, supply_marks, verdict_marks
from service.extension.signs import ChatLine, MapMark, Tone
from service.extension.status import StatusLine, kept_of_the_file, status_of
from service.wording.debts import debt_text
from service.wording.findings import caveats_text

_TO_MEND = "To mend before this action ends"
_LEFT_TO_MEND = "The log ends with this to mend"
_REMEMBERED = 24
_SAID_WHEN_OWED = (Debt.PLACEMENT, Debt.ELIMINATION, Debt.FORT)  # what a combat leaves owed is in the status line
CHECKING_IS_OFF = ChatLine(
    Tone.DOUBT, "Checking is off for this game, so no fault will be told. Check each step, in the menu, turns it on."
)


class Telling(NamedTuple):
    session: Session
    report: Report
    lines: list[ChatLine]
    marks: list[MapMark]
    status: StatusLine


class _Standing(NamedTuple):
    """This is a line that now holds. Its key stays the same if a fault is reworded as its unit is flipped."""

    key: object
    line: ChatLine
    final: bool = False  # no later report will have it
    doubt: bool = False  # its key names its action


def tell(progress: SessionUpdate) -> Telling:
    session = progress.session
    _, report = report_on(session.following, list(progress.settled))
    lines = [ChatLine(Tone.NOTE, _rules_in_use(session, report.position))] if progress.begun else []
    if progress.unknown_module:
        text = f"{progress.unknown_module}. It is judged by the board of 10.8, so a verdict may be wrong."
        lines.append(ChatLine(Tone.ONCE, f"Doubt: {text}"))
    marks, told = [], Told()
    if session.agreed.advice:
        marks += supply_marks(session.board, report)
    if session.agreed.check:
        news, told = _news(progress, report)
        lines += news
        marks += verdict_marks(session.board, report, faults_of_this_turn(report))
    elif progress.opened:
        lines.append(CHECKING_IS_OFF)
    if session.agreed.advice:
        lines += _newly_cut_off(session, report, progress.own_steps)
    unsupplied = tuple(unit for stack in report.out_of_supply.values() for unit in stack)
    file = kept_of_the_file(session.told.file, report, progress.opened)
    session = replace(session, told=told._replace(unsupplied=unsupplied, file=file))
    status = status_of(session, report)
    if progress.replayed_to_the_end and session.agreed.check:
        lines += _summing_up(status, report)
    return Telling(session, report, lines, marks, status)


def _summing_up(status: StatusLine, report: Report) -> list[ChatLine]:
    lines = [ChatLine(Tone.NOTE, f"In this log: {action}") for action in status.actions]
    mail = f" It is for {SIDE_NAMES[report.now.side]} to go on." if report.now.side else ""
    note = " Report, in the status line, has a note for your opponent." * (status.kind != "clear")
    tone = {"clear": Tone.NOTE, "fault": Tone.FAULT}.get(status.kind, Tone.DOUBT)
    return [*lines, ChatLine(tone, f"End of the log: {status.verdict}.{mail}{note}")]


def _news(progress: SessionUpdate, report: Report) -> tuple[list[ChatLine], Told]:
    """Returns the lines that have not been said yet, and the record of all that will then have been said."""
    before = progress.session.told
    to_mend = _mending_lines(report, _TO_MEND) + _mending_lines(report, _LEFT_TO_MEND)
    standing = list(_standing_lines(progress.session, report, bool(progress.own_steps)))
    numbered = _numbered(standing)
    new = [one.line for key, one in numbered.items() if key not in before.lines and key not in before.doubts]
    doubts = tuple(dict.fromkeys((*before.doubts, *(key for key, one in numbered.items() if one.doubt))))
    lines = [ChatLine(Tone.DOUBT, f"Not judged: {progress.unjudged}")] if progress.unjudged else []
    lines += _cleared(before, report)
    if before.to_mend and not to_mend and all(line.kind is not Tone.FAULT for line in new):
        lines.append(ChatLine(Tone.NOTE, "Cleared: nothing is left to mend."))
    said = before.to_mend or any(line in to_mend for line in new)
    faults = tuple(fault.rule for fault in _open_faults(report))
    fire, fire_told = _new_fire(before, report)
    keys = frozenset(_numbered(one for one in standing if not one.final))
    return lines + fire + new, Told(keys, faults, bool(to_mend) and said, fire=fire_told, doubts=doubts[-_REMEMBERED:])


def _numbered(standing: Iterable[_Standing]) -> dict[int, _Standing]:
    """Gives each line a key of its own, so that a slip is told although one just like it already stands."""
    lines, seen = {}, Counter[int]()
    for one in standing:
        key = checksum(one.key)
        lines[key + seen[key]] = one
        seen[key] += 1
    return lines


def _new_fire(before: Told, report: Report) -> tuple[list[ChatLine], dict[str, int]]:
    """Tells each side's fire in a combat once, and again only if its Loss Number comes to be read otherwise."""
    lines, told = [], dict(before.fire)
    action = report.actions[-1] if report.actions else None
    for shot in report.now.fire:
        whose = f"{action and (action.turn, action.round, action.side)} {shot.fired.side} {shot.fired.target.id}"
        if (said := told.pop(key := str(checksum(whose)), None)) != shot.fired.loss_number:
            lines.append(_fire_line(shot, again=said is not None))
        told[key] = shot.fired.loss_number
    return lines, dict(list(told.items())[-_REMEMBERED:])


def check_now(telling: Telling) -> Telling:
    """Tells all about the last two actions as if the log ended here, whether or not it has been said before."""
    session = telling.session
    _, report = report_on(as_if_mailed(session), [])
    faults, already = _open_faults(report), {one.message for one in _open_faults(telling.report)}
    if not session.following.state.steps:
        faults = validate(report.position).violations
        already = {one.message for one in faults}
    lines = [
        ChatLine(Tone.FAULT, f"{'Fault' if one.message in already else 'Fault, if you stop here'}: {one.message}")
        for one in faults
    ]
    lines += (_doubt(one) for one in report.remarks if one.finding.kind is Kind.WARNING or one in report.unjudged)
    lines += (ChatLine(Tone.DOUBT, f"To correct: {one.message}") for one in report.corrections)
    to_mend = _mending_lines(report, _TO_MEND)
    if not faults and not to_mend:
        lines.append(ChatLine(Tone.NOTE, _no_fault(session, report)))
    lines += [*map(_fire_line, report.now.fire), *_owed_lines(report), *to_mend]
    if not report.now.owed:
        lines.append(ChatLine(Tone.NOTE, telling.report.now.message))
    marks = supply_marks(session.board, report) if session.agreed.advice else []
    ringed = faults_of_this_turn(report) if session.following.state.steps else faults
    marks += verdict_marks(session.board, report, ringed)
    earlier = [line for line in telling.lines if line.kind is not Tone.OWED]
    return Telling(session, report, list(dict.fromkeys(earlier + lines)), marks, telling.status)


def _no_fault(session: Session, report: Report) -> str:
    if not session.following.state.steps:
        return "No fault on this board. There is no play to judge yet."
    if report.unjudged:
        return "No fault is found in the rest of the latest play."
    unseen = ", as far as the table shows it" if report.listed(Kind.UNCHECKED) else ""
    earlier = " An earlier fault was left standing." if report.verdict == "illegal" else ""
    doubts = sum(remark.finding.violation.doubt for remark in report.remarks)
    caveats = f" {caveats_text(doubts, len(report.corrections))}".rstrip()
    return f"No {'certain ' if doubts else ''}fault in the latest play{unseen}.{caveats}{earlier}"


def _options_in_use(session: Session, position: Position) -> str:
    chosen = sorted(options_chosen(session, position))
    return listed(option.replace("_", " ") for option in chosen) if chosen else "no optional rules"


def _rules_in_use(session: Session, position: Position) -> str:
    options, scenario = _options_in_use(session, position), position.scenario.name.replace("_", " ").title()
    return f"Following from this board, as the {scenario} scenario with {options}. The Referee menu changes that."


def _settled(warning: Violation) -> ChatLine:
    if warning.doubt:
        return ChatLine(Tone.DOUBT, f"Doubt: {warning.message}")
    return ChatLine(Tone.NOTE, f"Settled: {warning.message}")


def _doubt(remark: Remark) -> ChatLine:
    violation = remark.finding.violation
    if violation.code in (Code.PUT_RIGHT, Code.AGREED):
        return _settled(violation)
    lead = "Not judged" if violation.code in UNJUDGED else "Doubt" if violation.doubt else "Warning"
    return ChatLine(Tone.DOUBT, f"{lead}: {violation.message}")


def _open_faults(report: Report) -> list[Violation]:
    findings = (remark.finding for remark in report.remarks[report.settled_remarks :])
    return [one.violation for one in findings if one.kind is Kind.VIOLATION]


def _standing_lines(session: Session, report: Report, own: bool) -> Iterator[_Standing]:
    """Yields each line that now holds.

    A die or a marker that is not used yet, or an overstack in the opponent's move, waits until the action is over.
    """
    steps, known = session.following.state.steps, session.told.lines
    ended = bool(steps) and steps[-1].has(Mailed)
    debts = {one.message: one for one in report.now.owed if one.kind in _SAID_WHEN_OWED and not one.target}
    if changes := [one for step in steps for one in step.all(Decks) if one.option]:
        text = f"The decks have changed. Play is judged with {_options_in_use(session, report.position)}."
        yield _Standing(changes[-1].option, ChatLine(Tone.NOTE, text))
    for index, remark in enumerate(report.remarks):
        one, final = remark.finding.violation, index < report.settled_remarks
        if remark.finding.kind is Kind.VIOLATION:
            key = (one.rule, one.code, [*one.spaces], [unit.full for unit in one.units])
            yield _Standing(key, ChatLine(Tone.FAULT, f"Fault: {one.message}"), final)
        elif one.code in (Code.DICE_UNUSED, Code.SPARE_ACTIVATION):
            over = bool(report.actions) and remark.when < report.actions[-1].first
            if ended or final or over or checksum(one.message) in known:
                yield _Standing(one.message, _doubt(remark), final)
        elif one.doubt and not remark.finding.settles:
            within = [
                (action.turn, action.round, action.side) for action in report.actions if action.first <= remark.when
            ]
            yield _Standing((one.message, within[-1:]), _doubt(remark), final, doubt=True)
        elif (remark.finding.kind is Kind.WARNING and one.message not in debts) or one.code in UNJUDGED:
            yield _Standing(one.message, _doubt(remark), final)
    for correction in report.corrections:
        line = ChatLine(Tone.DOUBT, f"To correct: {correction.message}")
        yield _Standing(correction.what if correction.what is What.RP else correction.message, line)
    for owed in debts.values():
        yield _Standing(owed.message, ChatLine(Tone.OWED, debt_text(owed.side, owed.message)))
    for line in _mending_lines(report, _LEFT_TO_MEND if ended else _TO_MEND):
        if own or ended or checksum(line.text) in known:
            yield _Standing(line.text, line)


def _mending_lines(report: Report, lead: str) -> list[ChatLine]:
    return [ChatLine(Tone.OWED, f"{lead}: {owed.message}") for owed in report.now.owed if owed.kind is Debt.MENDING]


def _fire_line(shot: ShownFire, again: bool = False) -> ChatLine:
    if again:
        return ChatLine(Tone.DOUBT, f"{shot.fired.target} is now read otherwise: {shot.fired}")
    return ChatLine(Tone.NOTE, f"{shot.fired.target}, as the dice stand: {shot.fired}")


def _owed_lines(report: Report) -> list[ChatLine]:
    debts = (owed for owed in report.now.owed if owed.kind is not Debt.MENDING)
    return [ChatLine(Tone.OWED, debt_text(owed.side, owed.message)) for owed in debts]


def _settles_anew(found: Finding, before: Told) -> bool:
    return found.settles is not None and checksum(found.violation.message) not in before.lines


def _cleared(before: Told, report: Report) -> list[ChatLine]:
    """Says which faults have gone, other than those that are settled and so have a line of their own."""
    findings = (remark.finding for remark in report.remarks)
    rules = [one.violation.rule for one in findings if one.kind is Kind.VIOLATION or _settles_anew(one, before)]
    gone = [rule for rule in dict.fromkeys(before.faults) if before.faults.count(rule) > rules.count(rule)]
    return [ChatLine(Tone.NOTE, f"Cleared: the fault under {rule} no longer stands.") for rule in gone]


def _newly_cut_off(session: Session, report: Report, own_steps: int) -> list[ChatLine]:
    """Warns of units that were supplied until their own side moved."""
    latest = (step for step in session.following.state.steps if step.when.step > session.count - own_steps)
    shifts = (shift for step in latest for shift in step.all(Shift))
    movers = {shift.unit.side for shift in shifts if isinstance(shift.origin, Space) and shift.origin is not shift.end}
    known, lines = tuple(unit.full for unit in session.told.unsupplied), []
    for space, stack in report.out_of_supply.items():
        whole = tuple(unit.full for unit in stack)
        if without(whole, known) and stack[0].side in movers:
            lines.append(ChatLine(Tone.ADVICE, f"That move leaves {listed(stack)} in {space} out of supply (14.1)."))
        known = without(known, whole)
    return lines
