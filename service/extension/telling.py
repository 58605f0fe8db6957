"""What to tell a player after a gesture: each fault once, when it clears, and what is owed. Legal play is silent."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.audit.assumptions import UNJUDGED, Kind
from engine.audit.files import checksum
from engine.audit.follow import Remark
from engine.audit.owed import Debt, Fire
from engine.audit.report import Report, report_on
from engine.facts.spaces import Space
from engine.facts.units import Stack, listed, without
from engine.model.codes import Code
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.queries.validation import validate
from engine.table.gestures import Decks, Mailed, Shift
from importers.vassal.live.session import Session, SessionUpdate, Told, as_if_mailed, options_chosen
from service.extension.signs import ChatLine, MapMark, Shape, Tone, marks_at
from service.wording.debts import debt_text
from service.wording.findings import caveats_text

_TO_MEND = "To mend before this action ends"
_LEFT_TO_MEND = "The log ends with this to mend"
_FIRE_REMEMBERED = 24
_DEBTS = {
    Debt.ROLL: "roll",
    Debt.LOSSES: "losses",
    Debt.RETREAT: "retreat here",
    Debt.PLACEMENT: "place here",
    Debt.MENDING: "to mend",
    Debt.ELIMINATION: "eliminate",
    Debt.FORT: "mark destroyed",
}
CHECKING_IS_OFF = ChatLine(
    Tone.DOUBT, "Checking is off for this game, so no fault will be told. Check each step, in the menu, turns it on."
)


class Telling(NamedTuple):
    session: Session
    report: Report
    lines: list[ChatLine]
    marks: list[MapMark]


def tell(progress: SessionUpdate) -> Telling:
    session = progress.session
    _, report = report_on(session.following, list(progress.settled))
    lines = [ChatLine(Tone.NOTE, _rules_in_use(session, report.position))] if progress.begun else []
    if progress.unknown_module:
        text = f"{progress.unknown_module}. It is judged by the board of 10.8, so a verdict may be wrong."
        lines.append(ChatLine(Tone.DOUBT, f"Doubt: {text}"))
    marks, told = [], Told()
    if session.agreed.advice:
        marks += _supply_marks(session.board, report)
    if session.agreed.check:
        news, told = _news(progress, report)
        lines += news
        marks += _verdict_marks(session.board, report, _open_faults(report))
    elif progress.opened:
        lines.append(CHECKING_IS_OFF)
    if session.agreed.advice:
        lines += _newly_cut_off(session, report, progress.own_steps)
    told = told._replace(unsupplied=tuple(unit for stack in report.out_of_supply.values() for unit in stack))
    return Telling(replace(session, told=told), report, lines, marks)


def _news(progress: SessionUpdate, report: Report) -> tuple[list[ChatLine], Told]:
    """Returns the lines that have not been said yet, and the record of all that will then have been said."""
    before = progress.session.told
    to_mend = _mending_lines(report, _TO_MEND) + _mending_lines(report, _LEFT_TO_MEND)
    standing = dict(_standing_lines(progress.session, report, bool(progress.own_steps)))
    new = [line for key, line in standing.items() if key not in before.lines]
    lines = [ChatLine(Tone.DOUBT, f"Not judged: {progress.unjudged}")] if progress.unjudged else []
    lines += _cleared(before, report)
    if before.to_mend and not to_mend and all(line.kind is not Tone.FAULT for line in new):
        lines.append(ChatLine(Tone.NOTE, "Cleared: nothing is left to mend."))
    said = before.to_mend or any(line in to_mend for line in new)
    faults = tuple(fault.rule for fault in _open_faults(report))
    fire, fire_told = _new_fire(before, report)
    return lines + fire + new, Told(frozenset(standing), faults, bool(to_mend) and said, fire=fire_told)


def _new_fire(before: Told, report: Report) -> tuple[list[ChatLine], dict[str, int]]:
    """Tells each side's fire once, although an undo of the next action brings the combat up again."""
    lines, told = [], dict(before.fire)
    for shot in report.now.fire:
        whose, said = f"{shot.fired.side} {shot.fired.target.id}", checksum((shot.tick, str(shot.fired)))
        if told.pop(whose, None) != said:
            lines.append(_fire_line(shot))
        told[whose] = said
    return lines, dict(list(told.items())[-_FIRE_REMEMBERED:])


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
    marks = _supply_marks(session.board, report) if session.agreed.advice else []
    marks += _verdict_marks(session.board, report, faults)
    earlier = [line for line in telling.lines if line.kind is not Tone.OWED]
    return Telling(session, report, list(dict.fromkeys(earlier + lines)), marks)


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
    return ChatLine(Tone.DOUBT, f"{'Not judged' if violation.code in UNJUDGED else 'Doubt'}: {violation.message}")


def _open_faults(report: Report) -> list[Violation]:
    findings = (remark.finding for remark in report.remarks[report.settled_remarks :])
    return [one.violation for one in findings if one.kind is Kind.VIOLATION]


def _standing_lines(session: Session, report: Report, own: bool) -> Iterator[tuple[int, ChatLine]]:
    """Yields each line that now holds, with a key that stays the same if a fault is reworded as its unit is flipped.

    A spare die, or an overstack in a replay, may be put right by the next step, so it waits for the log's end.
    """
    steps, known = session.following.state.steps, session.told.lines
    ended = bool(steps) and steps[-1].has(Mailed)
    if changes := [one for step in steps for one in step.all(Decks) if one.option]:
        text = f"The decks have changed. Play is judged with {_options_in_use(session, report.position)}."
        yield checksum(changes[-1].option), ChatLine(Tone.NOTE, text)
    for index, remark in enumerate(report.remarks):
        one = remark.finding.violation
        if remark.finding.kind is Kind.VIOLATION:
            key = checksum((one.rule, one.code, [*one.spaces], [unit.full for unit in one.units]))
            yield key, ChatLine(Tone.FAULT, f"Fault: {one.message}")
        elif one.code in (Code.PUT_RIGHT, Code.AGREED):
            yield checksum((one.code, one.message, remark.when)), _settled(one)
        elif one.code in UNJUDGED or one.code is Code.DIE_UNDONE:
            yield checksum((one.code, one.message)), _doubt(remark)
        elif one.code is Code.DICE_UNUSED:
            key = checksum(one.message)
            if ended or key in known or index < report.settled_remarks:
                yield key, _doubt(remark)
    yield from ((checksum(line.text), line) for line in _owed_lines(report))
    for line in _mending_lines(report, _LEFT_TO_MEND if ended else _TO_MEND):
        if own or ended or checksum(line.text) in known:
            yield checksum(line.text), line


def _mending_lines(report: Report, lead: str) -> list[ChatLine]:
    return [ChatLine(Tone.OWED, f"{lead}: {owed.message}") for owed in report.now.owed if owed.kind is Debt.MENDING]


def _fire_line(shot: Fire) -> ChatLine:
    return ChatLine(Tone.NOTE, f"{shot.fired.target}, as the dice stand: {shot.fired}")


def _owed_lines(report: Report) -> list[ChatLine]:
    debts = (owed for owed in report.now.owed if owed.kind is not Debt.MENDING)
    return [ChatLine(Tone.OWED, debt_text(owed.side, owed.message)) for owed in debts]


def _cleared(before: Told, report: Report) -> list[ChatLine]:
    rules = [remark.finding.violation.rule for remark in report.listed(Kind.VIOLATION)]
    gone = [rule for rule in dict.fromkeys(before.faults) if before.faults.count(rule) > rules.count(rule)]
    return [ChatLine(Tone.NOTE, f"Cleared: the fault under {rule} no longer stands.") for rule in gone]


def _verdict_marks(board: str, report: Report, faults: list[Violation]) -> list[MapMark]:
    marks = []
    for owed in report.now.owed:
        marks += marks_at(board, Shape.OWED, owed.spaces, owed.side, _DEBTS[owed.kind]) if owed.kind in _DEBTS else []
    for fault in faults:
        side = fault.units[0].side if fault.units else report.now.side
        spaces = fault.spaces or [at for at, stack in report.position.units.items() if _has_army(stack, fault)]
        marks += marks_at(board, Shape.FAULT, spaces, side, f"! {fault.rule}")
    return marks


def _has_army(stack: Stack, fault: Violation) -> bool:
    """Says whether the stack has an army that the fault names. A corps cannot be found by its name."""
    return any(unit.army and unit.full is other.full for unit in fault.units for other in stack)


def _supply_marks(board: str, report: Report) -> list[MapMark]:
    cut_off = report.out_of_supply.items()
    return [
        mark
        for space, stack in cut_off
        for mark in marks_at(board, Shape.UNSUPPLIED, [space], None, f"no supply: {' '.join(map(str, stack))}")
    ]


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
