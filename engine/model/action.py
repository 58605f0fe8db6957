"""What a position remembers in the middle of an action."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.facts.spaces import Mask, Space
from engine.facts.units import Stack, Unit, without
from engine.model.orders import Purpose, Use

if TYPE_CHECKING:
    from engine.model.position import Position


class Stage(StrEnum):
    """The parts of an operation, in the order in which they must come (9.2.8, 9.2.9, 11.2.2)."""

    ACTIVATE = "activate"
    MOVE = "move"
    ENTRENCH = "entrench"
    ATTACK = "attack"


@dataclass
class Action:
    """The action under way.

    Alike corps cannot be told apart, so the units that have done a thing are kept as a stack for each space.
    """

    side: Side
    use: Use  # as the action chart will show it: Salonika is SR
    card: Card | None = None
    as_event: bool = False
    points: int = 0  # OPS or SR points left
    stage: Stage | None = None  # None unless the action includes Operations
    free_from: "Position | None" = None  # where a `free` action began; a stored position never has it
    moved_to: Mask = 0  # where the moves of a `free` action ended
    activated: dict[Space, Purpose] = field(default_factory=dict)
    paid: dict[Space, int] = field(default_factory=dict)  # the OPS that each activation cost
    moved_from: tuple[Space, ...] = ()  # the stacks that have begun to move, in order; only the last may go on
    moved: dict[Space, Stack] = field(default_factory=dict)  # the units that have moved, by where they ended
    ready: dict[Space, Stack] = field(default_factory=dict)  # activated units that have not yet acted
    idle: dict[Space, Stack] = field(default_factory=dict)  # at a table, the stacks that may yet be activated
    unsupplied: dict[Space, Stack] = field(default_factory=dict)  # out of supply when activated (14.1.1.1)
    sud_army_used: bool = False
    near_east_attack_used: bool = False  # 9.2.7
    unsettled: Mask = 0  # where stacking and sieges are judged when the moving is over (10.1.2, 11.1.8, 15.2.4)
    entrenched: dict[Space, Stack] = field(default_factory=dict)  # the army that has rolled there
    attacked: Mask = 0
    sallied: dict[Space, Stack] = field(default_factory=dict)  # besiegers that have attacked outwards (15.2.3)
    retreated: dict[Space, Stack] = field(default_factory=dict)
    once_only_used: bool = False  # whether Kerensky or Brusilov has helped its one attack
    redeployed: dict[Space, Stack] = field(default_factory=dict)
    unplaced: Stack = ()  # the event's units that await a `place`
    placed: dict[Space, Stack] = field(default_factory=dict)  # the units that a `place` has put down
    set_up: dict[Space, Stack] = field(default_factory=dict)  # put down by the event; a `place` may repeat it
    steps: int = 0  # what the event has left to flip, dig or remove; under Landwehr, in half RPs

    @property
    def event(self) -> Card | None:
        return self.card if self.as_event else None

    @property
    def free(self) -> bool:
        """Says whether the action is played without a card, so that its activations are assumed."""
        return self.free_from is not None

    def has_finished_moving(self, space: Space) -> bool:
        """Says whether the space's stack may move no more, because another stack has begun to move (11.1.1)."""
        return space in self.moved_from[:-1]

    def copy(self) -> "Action":
        """Returns a shallow copy. It shares the dicts, so replace them and never change them in place."""
        twin = object.__new__(Action)
        twin.__dict__ = self.__dict__.copy()
        return twin

    def forget(self, space: Space, left: Stack) -> None:
        """Drops what is remembered of units that are no longer among those left in the space."""

        def kept(stacks: dict[Space, Stack]) -> dict[Space, Stack]:
            known = stacks.get(space)
            return {**stacks, space: without(known, without(known, left))} if known else stacks

        self.ready, self.moved, self.sallied = kept(self.ready), kept(self.moved), kept(self.sallied)
        self.retreated, self.redeployed = kept(self.retreated), kept(self.redeployed)


def joined(stacks: dict[Space, Stack], space: Space, *units: Unit) -> dict[Space, Stack]:
    return {**stacks, space: stacks.get(space, ()) + units}
