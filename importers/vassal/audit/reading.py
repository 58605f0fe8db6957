"""One way of reading an episode as orders, and the evidence that it must explain."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from engine.facts.sides import Side
from engine.facts.spaces import Mask
from engine.game import Outcome, Status, apply
from engine.model.action import Action
from engine.model.orders import Activate, Order
from engine.model.position import Position
from engine.model.verdicts import Violation
from importers.vassal.audit.episodes import Episode
from importers.vassal.audit.journeys import Journey
from importers.vassal.module.scene import Scene

T = TypeVar("T")

_MOST_REARRANGED = 10


class Exhausted(Exception):
    """The search has used up its effort, so nothing can be said."""


class Effort:
    """A limit on questions to the engine. It counts and never times, so one file always gets one answer."""

    def __init__(self, left: int) -> None:
        self.left = left

    def spend(self, amount: int = 1) -> None:
        self.left -= amount
        if self.left < 0:
            raise Exhausted

    def ask(self, position: Position, order: Order) -> Outcome:
        self.spend()
        return apply(position, [order])


class Finding(NamedTuple):
    violation: Violation
    tick: int


class Roll(NamedTuple):
    tick: int
    value: int
    side: Side | None  # whose by custom


class Evidence(NamedTuple):
    episode: Episode
    scene: Scene  # at its start
    journeys: list[Journey]
    before: Position  # the board as its markers have it
    after: Position
    taken: Mask  # spaces whose control marker changed
    unfinished: bool  # the file ends here, so there may be more to come
    hidden: frozenset[Side]  # who keeps their cards elsewhere
    effort: Effort

    @property
    def dice(self) -> tuple[Roll, ...]:
        return tuple(Roll(step.number, *die) for step in self.episode.steps for die in step.dice)

    @property
    def first(self) -> int:
        return self.episode.announced_at or self.episode.steps[0].number

    @property
    def last(self) -> int:
        return self.episode.steps[-1].number


@dataclass
class Reading:
    position: Position
    start: Position | None = None  # where `orders` begin, if not where the episode does
    side: Side | None = None
    title: str = ""
    orders: list[Order] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    deeds: list[str] = field(default_factory=list)  # for the summary
    faults: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    unchecked: list[Finding] = field(default_factory=list)
    unsure: Mask = 0  # spaces whose control the file leaves open
    unlikely: bool = False  # it rests on a guessed play that the engine refuses
    waiting: bool = False  # for a choice that the file does not yet show

    @property
    def action(self) -> Action:
        assert self.position.action is not None
        return self.position.action

    def copy(self) -> "Reading":
        twin = replace(self, position=self.position.copy())
        vars(twin).update({name: value.copy() for name, value in vars(self).items() if isinstance(value, list)})
        return twin

    def accept(self, outcome: Outcome, told: bool = True) -> None:
        """`told` is false where the engine's account would name a card or a die that only stands in."""
        self.position = outcome.position
        self.orders += outcome.orders
        self.lines += outcome.log if told else []

    def activate_late(self, order: Activate) -> None:
        """Writes among the first orders an activation that only later play has shown."""
        later = (index for index, other in enumerate(self.orders) if index and not isinstance(other, Activate))
        self.orders.insert(next(later, len(self.orders)), order)
        self.lines.append(f"{order.space} is taken to have been activated to {order.purpose}.")

    def blame(self, violation: Violation, tick: int) -> None:
        """One slip is one finding, though it may be refused for each unit of a stack, or for each later point spent."""
        shortage = violation.code.startswith("too-few-") and violation.code != "too-few-besiegers"
        for other, _ in self.faults:
            if other.code == violation.code and (shortage or other.spaces[:1] == violation.spaces[:1]):
                return
        self.faults.append(Finding(violation._replace(order=len(self.orders)), tick))

    def unmended(self, violation: Violation, tick: int, may_go_on: bool) -> None:
        """An overstack or a weak siege, which is a fault only once the action is over."""
        if may_go_on:
            self.waiting = True
            self.skip(violation.rule, "not-yet-mended", f"{violation.message} The action is not over.", tick)
        else:
            self.blame(violation, tick)

    def warn(self, rule: str, code: str, text: str, tick: int) -> None:
        self.warnings.append(Finding(Violation(rule, code, text), tick))

    def skip(self, rule: str, code: str, text: str, tick: int) -> None:
        self.unchecked.append(Finding(Violation(rule, code, text), tick))


class Arranged(NamedTuple):
    done: list[tuple[int, Outcome]]
    refused: dict[int, Outcome]


def arrange(position: Position, items: Sequence[T], attempt: Callable[[Position, T], Outcome]) -> Arranged:
    """Carries out as many items as any order of them allows, keeping to the order given where that will do."""

    def greedy(queue: Iterable[int]) -> Arranged:
        now, waiting, result = position, list(queue), Arranged([], {})
        while waiting:
            for index in waiting:
                outcome = attempt(now, items[index])
                if outcome.status is Status.LEGAL:
                    now = outcome.position
                    result.done.append((index, outcome))
                    result.refused.pop(index, None)
                    waiting.remove(index)
                    break
                result.refused.setdefault(index, outcome)
            else:
                break
        return result

    best = greedy(range(len(items)))
    if best.refused and best.done:
        others = [index for index, _ in best.done]
        for last in others[::-1][:_MOST_REARRANGED]:
            other = greedy([*best.refused, *(index for index in others if index != last), last])
            if not other.refused:
                return other
    return best
