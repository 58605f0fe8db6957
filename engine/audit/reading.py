"""One way of reading an episode as orders, and the evidence that it must explain."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from engine.audit import overruling
from engine.audit.assumptions import Assumption, Kind
from engine.audit.books.track_count import MandateCount
from engine.audit.budget import Budget, Limit
from engine.audit.costs import Deciding
from engine.audit.divide.episodes import Episode
from engine.audit.journeys import Journey
from engine.audit.owed import Owed, ShownFire
from engine.audit.standing import Standing
from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.facts.spaces import Mask, Space, mask
from engine.game import Outcome, Status
from engine.model.action import Action
from engine.model.codes import Code
from engine.model.orders import Activate, Order
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.rules.draft import Draft
from engine.table.gestures import Mark, Sign, When
from engine.table.table import Table

if TYPE_CHECKING:
    from engine.audit.combat.progress import FittedCombat

T = TypeVar("T")

SHORTAGES = (Code.TOO_FEW_OPS, Code.TOO_FEW_SR_POINTS, Code.TOO_FEW_RPS)


class Finding(NamedTuple):
    kind: Kind
    violation: Violation
    tick: int
    cost: int = 0
    settles: When | None = None  # of the slip whose place this warning takes


def finding(assumption: Assumption, tick: int, rule: str | None = None, **words: object) -> Finding:
    """The words fill in the assumption's sentence. A `space` among them is also where the finding points."""
    row, space = assumption.value, words.get("space")
    text = row.sentence.format(**words)
    spaces = [space] if isinstance(space, Space) else []
    violation = Violation(rule or row.rule, row.code, text[0].upper() + text[1:], spaces, doubt=row.doubt)
    if row.advice:
        violation = violation._replace(message=f"{violation.message} {row.advice}", brief=violation.message)
    return Finding(row.kind, violation, tick, row.cost)


class Stray(NamedTuple):
    """A marker that no play explains, with the violation that it is once play goes on."""

    sign: Sign
    space: Space
    finding: Finding


class Roll(NamedTuple):
    number: int  # among the dice of the episode
    tick: int
    value: int
    side: Side | None
    hinted: tuple[Space, ...]  # what the chat last named before it
    in_a_row: bool  # no unit was touched, and no space named, since the die before it


class Evidence(NamedTuple):
    episode: Episode
    standing: Standing  # at its start
    after: Table
    journeys: list[Journey]
    dice: tuple[Roll, ...]
    unfinished: bool  # the steps end here, so there may be more to come
    in_hand: bool  # and the player may be in the middle of a drag or a roll
    hidden: frozenset[Side]  # who may have played cards that the table does not show
    budget: Budget

    @property
    def changed(self) -> list[Journey]:
        return [journey for journey in self.journeys if journey.changed]

    @property
    def before(self) -> Table:
        return self.standing.table

    @property
    def first(self) -> int:
        return self.episode.announced_at or self.episode.steps[0].tick

    @property
    def last(self) -> int:
        return self.episode.steps[-1].tick

    @property
    def taken(self) -> Mask:
        """The spaces whose control marker changed."""
        return self.before.cp_control ^ self.after.cp_control

    @property
    def dug(self) -> Mask:
        """The spaces whose trench marker changed."""
        before, after = self.before.trenches, self.after.trenches
        return mask(space for space, _ in before.items() ^ after.items()) if before is not after else 0

    def marked_at(self, sign: Sign, space: Space) -> int:
        marks = ((step.tick, mark) for step in self.episode.steps[::-1] for mark in step.all(Mark))
        return next((tick for tick, mark in marks if mark.sign is sign and mark.space is space), self.last)


@dataclass
class Reading:
    position: Position
    start: Position  # where `orders` begin
    side: Side | None = None
    title: str = ""
    card: Card | None = None  # None also where a card only stands in
    resumed: bool = False  # the action began before the first step
    orders: list[Order] = field(default_factory=list)
    told: list[Outcome | Draft | str] = field(default_factory=list)  # the account, line by line
    deeds: list[str] = field(default_factory=list)  # the same in few words
    findings: list[Finding] = field(default_factory=list)
    owed: list[Owed] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)
    fire: list[ShownFire] = field(default_factory=list)
    guessed: list[Card] = field(default_factory=list)  # events and combat cards that stand in the orders
    lost_cards: list[Card] = field(default_factory=list)  # combat cards that no reading lets their owner keep
    dice_used: list[Roll] = field(default_factory=list)
    under_way: Position | None = None  # before the action was closed
    fights: "tuple[FittedCombat, ...]" = ()  # the steps may end inside some of them
    unsure_control: Mask = 0
    unsure_forts: Mask = 0
    unsure_trenches: Mask = 0
    unsure_rps: bool = False
    mandates: tuple[MandateCount, ...] = ()  # if they are rolled in it
    oddness: int = 0  # what counts against the reading, but is not worth a finding

    @property
    def action(self) -> Action:
        assert self.position.action is not None
        return self.position.action

    @property
    def faults(self) -> list[Finding]:
        return [one for one in self.findings if one.kind is Kind.VIOLATION]

    @property
    def judged(self) -> bool:
        return all(one.violation.code is not Code.NOT_JUDGED for one in self.findings)

    @property
    def cost(self) -> int:
        return self.oddness + sum(one.cost for one in self.findings)

    def copy(self) -> "Reading":
        twin = replace(self)
        vars(twin).update({name: value.copy() for name, value in vars(self).items() if isinstance(value, list)})
        return twin

    def accept(self, outcome: Outcome, told: bool = True) -> None:
        """`told` is false where the engine's account would name a card or a die that only stands in."""
        self.position = outcome.position
        self.orders += outcome.orders
        self.told += [outcome] * told

    def overrule(self, journey: Journey) -> None:
        """Takes the journey as made, whatever the rules say."""
        self.position = overruled(self.position, journey)

    def activate_late(self, order: Activate, marked: bool) -> None:
        """Writes among the first orders an activation that only later play has shown."""
        later = (index for index, other in enumerate(self.orders) if index and not isinstance(other, Activate))
        self.orders.insert(next(later, len(self.orders)), order)
        self.told.append(f"{order.space} is {'' if marked else 'taken to have been '}activated to {order.purpose}.")

    def assume(self, assumption: Assumption, tick: int, rule: str | None = None, **words: object) -> None:
        self.findings.append(finding(assumption, tick, rule, **words))

    def blame(self, violation: Violation, tick: int) -> None:
        """One slip is one finding, though it may be refused for each unit of a stack, or for each later point spent."""
        for other in (fault.violation for fault in self.faults):
            anywhere = other.code in SHORTAGES or other.code is Code.NOTHING_TO_PLACE
            if other.code == violation.code and (anywhere or other.spaces[:1] == violation.spaces[:1]):
                return
        self.findings.append(Finding(Kind.VIOLATION, violation._replace(order=len(self.orders)), tick, Deciding.FAULT))

    def unmended(self, violation: Violation, tick: int, may_go_on: bool) -> None:
        """Such as an overstack or a weak siege, which is a fault only once the action is over."""
        if not may_go_on:
            self.blame(violation, tick)
        elif all(owed.spaces != tuple(violation.spaces) for owed in self.owed):
            self.assume(Assumption.STILL_TO_MEND, tick, violation.rule, why=violation.message)
            self.owed.append(Owed.mending(self.action.side, violation))


def overruled(position: Position, journey: Journey) -> Position:
    origin, end = (place if isinstance(place, Space) else None for place in (journey.origin, journey.end))
    return overruling.shifted(position, journey.unit, origin, journey.face, end)


def arrange(
    budget: Budget,
    position: Position,
    items: Sequence[T],
    attempt: Callable[[Position, T], Outcome],
    group: Callable[[T], Hashable] = id,
) -> list[tuple[T, Outcome]]:
    """Carries out as many items as any order allows, keeping to the order given if it can. A group is not split."""
    best: list[tuple[T, Outcome]] = []
    dead_ends: set[frozenset[int]] = set()

    def go_on(now: Position, done: list[tuple[T, Outcome]], waiting: list[int]) -> bool:
        nonlocal best
        best = done if len(done) > len(best) else best
        begun = [index for index in waiting if done and group(items[index]) == group(done[-1][0])]
        for index in begun or waiting:
            rest = [other for other in waiting if other != index]
            if frozenset(rest) in dead_ends or not budget.allows(Limit.DEAD_ENDS, len(dead_ends)):
                continue
            outcome = attempt(now, items[index])
            if outcome.status is Status.LEGAL and go_on(outcome.position, [*done, (items[index], outcome)], rest):
                return True
        dead_ends.add(frozenset(waiting))
        return not waiting

    go_on(position, [], list(range(len(items))))
    return best
