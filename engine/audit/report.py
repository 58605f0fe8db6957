"""What the audit tells its caller: the verdict, each action, the findings, and where the play now stands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from engine.audit import resuming
from engine.audit.assumptions import UNJUDGED, Kind
from engine.audit.books.comparing import corrections
from engine.audit.books.correction import Correction
from engine.audit.books.debts import attrition_owed
from engine.audit.books.ending import outcome_in_words
from engine.audit.files import Following, Reported, checksum
from engine.audit.follow import Passage, Remark, open_passages
from engine.audit.going_on import ready_for_the_next_order, under_way, with_cards_shown
from engine.audit.judge import Judgement
from engine.audit.ledger import ledger_of
from engine.audit.owed import Owed, ShownFire
from engine.audit.reading import Finding, Reading
from engine.audit.settling.superseding import as_put_right, excused, standing_again, without_the_settled
from engine.facts.sides import SIDE_NAMES, Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.orders import Order, Use
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation
from engine.queries.ledger import Ledger
from engine.rules.supply import out_of_supply
from engine.table.gestures import Mailed, When


@dataclass(frozen=True)
class ActionReport:
    """One action, or the end of a turn, which has no side."""

    side: Side | None
    turn: int
    round: int | None
    sentences: list[str]  # the card or phase, and then each deed
    lines: list[str]
    first: When
    last: When
    orders: list[Order]
    violations: list[Remark]
    fire: list[ShownFire]
    ledger: Ledger
    position: Position  # after it
    settled: bool  # no later step can change how it is read

    @property
    def summary(self) -> str:
        return " ".join(self.sentences)


class Now(NamedTuple):
    side: Side | None  # who does something next
    points_left: int | None  # None if no action is under way, or its card is not shown
    message: str
    owed: list[Owed]
    fire: list[ShownFire]  # of the last action


@dataclass
class Report:
    verdict: str  # of all the play so far
    start: Position  # where `orders` begin
    position: Position  # by the rules, with the action that is under way
    now: Now
    shown: Position | None = None  # as the last file shows it
    under_way: Reading | None = None  # of the action that `position` is in the middle of
    closed: Position | None = None  # with the last action over, if its player has handed the game on
    since: When | None = None  # what was reported of the steps from here on is replaced by this report
    orders: list[Order] = field(default_factory=list)
    actions: list[ActionReport] = field(default_factory=list)
    amended: list[ActionReport] = field(default_factory=list)  # of earlier reports, as they read once put right
    remarks: list[Remark] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)  # all that stand now
    settled_remarks: int = 0  # so many of the first remarks are final: no later step can change them

    def listed(self, kind: Kind) -> list[Remark]:
        """Returns the remarks of one kind, less those on play that was not judged, which have a list of their own."""
        of_kind = (remark for remark in self.remarks if remark.finding.kind is kind)
        return [remark for remark in of_kind if remark.finding.violation.code not in UNJUDGED]

    def warn_first(self, warnings: Sequence[Violation]) -> None:
        """Adds warnings that are about the input, and not about any step of the play."""
        self.remarks[:0] = [Remark(Finding(Kind.WARNING, one, 0), When(0, 0)) for one in warnings]
        self.settled_remarks += len(warnings)

    @property
    def unjudged(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.finding.violation.code in UNJUDGED]

    @property
    def given(self) -> Position:
        """Returns the position of a reply: the one in which the game's next order can be given."""
        position = resuming.with_vp(self.closed, self.position.vp) if self.closed else self.position
        position = ready_for_the_next_order(position, units_stay=self.closed is not None)
        return with_cards_shown(position, self.shown) if self.shown else position

    @property
    def out_of_supply(self) -> dict[Space, Stack]:
        return out_of_supply(self.position)


def report_on(following: Following, settled: list[Passage]) -> tuple[Following, Report]:
    """Reports on the passages that are newly settled or still open, leaving out any that stand as last reported."""
    state = following.state
    still_open, slips = open_passages(state)
    passages = without_the_settled(standing_again(following.excused, slips) + settled + still_open)
    passages, amended = as_put_right(passages)
    still_open = passages[len(passages) - len(still_open) :]
    following = following._replace(excused=excused(state.slips, slips))
    last = next((one.verdict for one in reversed(still_open) if one.verdict), None)
    standing = last.standing if last else state.standing
    position = standing.position
    if last and last.unfinished and last.reading.under_way and _goes_on(last):
        position = under_way(last)
    verdict = "illegal" if slips.illegal else "unverified" if slips.unverified else "legal"
    report = Report(verdict, state.standing.position, position, _now(position, last, standing.turn_over, still_open))
    report.under_way = last.reading if last and position.action else None
    report.amended = [action for passage in amended if (action := _action_of(passage))]
    report.corrections = corrections(standing)
    report.closed = last.standing.position if last and _is_handed_over(last) else None
    judged = [passage for passage in passages if passage.verdict]
    told = [_as_told(passage) for passage in judged]
    same = len(list(takewhile(following.told.__contains__, told[:-1])))
    changed = [*told[same:][:1], *(one for one in following.told if one not in told[:same])]
    report.since = min((one.first for one in changed), default=None)
    for passage in passages:
        if all(passage is not known for known in judged[:same]):
            _add(report, passage)
            report.settled_remarks = len(report.remarks) if passage.settled else report.settled_remarks
    return following._replace(told=tuple(told[len(told) - len(still_open) :])), report


def _goes_on(verdict: Judgement) -> bool:
    """A player who mails has finished his action, unless something is still owed."""
    owed = verdict.reading.owed and not verdict.reading.faults
    return bool(owed) or not _is_handed_over(verdict)


def _is_handed_over(verdict: Judgement) -> bool:
    return verdict.episode.steps[-1].has(Mailed) or verdict.episode.unordered


def _as_told(passage: Passage) -> Reported:
    assert passage.verdict is not None
    steps, findings = passage.verdict.episode.steps, [remark.finding.violation.message for remark in passage.remarks]
    return Reported(steps[0].when, checksum((steps[-1].tick, passage.verdict.reading.deeds, findings)))


def _add(report: Report, passage: Passage) -> None:
    remarks = []
    for one, when in passage.remarks:
        order = len(report.orders) + (one.violation.order or 0) if one.kind is Kind.VIOLATION else None
        remarks.append(Remark(one._replace(violation=one.violation._replace(order=order)), when))
    report.remarks += remarks
    if passage.verdict and (action := _action_of(passage._replace(remarks=remarks))):
        if action.orders and not report.orders:
            report.start = passage.verdict.reading.start
        report.orders += action.orders
        report.actions.append(action)


def _action_of(passage: Passage) -> ActionReport | None:
    if passage.verdict is None or not ((reading := passage.verdict.reading).title or reading.orders):
        return None
    steps = passage.verdict.episode.steps
    sentences = [f"{text[0].upper()}{text[1:]}." for text in (reading.title, *reading.deeds) if text]
    lines = [line for told in reading.told for line in ([told] if isinstance(told, str) else told.log)]
    return ActionReport(
        reading.side,
        reading.start.turn,
        reading.start.round if reading.under_way else None,
        sentences,
        lines or [" ".join(sentences)],
        steps[0].when,
        steps[-1].when,
        reading.orders,
        [remark for remark in passage.remarks if remark.finding.kind is Kind.VIOLATION],
        reading.fire,
        ledger_of(passage.verdict),
        passage.verdict.standing.position,
        passage.settled,
    )


def _now(position: Position, last: Judgement | None, turn_over: bool, still_open: list[Passage]) -> Now:
    owed = [debt for one in still_open if one.verdict and one.verdict.unfinished for debt in one.verdict.reading.owed]
    if last and last.reading.side and not owed and not position.action:
        owed = attrition_owed(last.standing.position)
    fire, action = last.reading.fire if last else [], position.action
    shown = action and (action.card is None or last is None or last.reading.card)
    points = action.points if action and shown and (action.stage or action.use is Use.SR) else None
    if action and last and last.reading.faults:
        text = f"This action of {SIDE_NAMES[action.side]} breaks a rule. Undo the slip, or put it right."
        return Now(action.side, points, text, owed, fire)
    if owed:
        return Now(owed[0].side, points, " ".join(dict.fromkeys(one.message for one in owed)), owed, fire)
    if action and (action.stage or action.use is Use.SR or action.steps):
        left = f", with {points} {'OPS' if action.stage else 'SR points'} not yet spent" * bool(points)
        return Now(action.side, points, f"The action of {SIDE_NAMES[action.side]} is under way{left}.", [], fire)
    if position.phase is Phase.OVER:
        return Now(None, None, f"There is no more to play: {outcome_in_words(position)}.", [], fire)
    if turn_over:
        text = "The turn is ending: attrition and sieges, then RPs with the Allies first, the draw and the turn marker."
        return Now(position.active if position.phase is Phase.REPLACEMENT else None, None, text, [], fire)
    if position.phase is Phase.MANDATES:
        return Now(None, None, f"Turn {position.turn} begins: roll for the mandated offensives.", [], fire)
    side = resuming.side_due(last.standing.position if last else position)
    return Now(side, None, f"The next action is that of {SIDE_NAMES[side]}.", [], fire)
