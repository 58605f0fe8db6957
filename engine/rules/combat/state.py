"""One combat as it is fought. It lives only while its order is carried out, and never in a position."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from engine.facts.cards import Card, Modifier
from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.facts.units import Stack, Unit, without
from engine.model.codes import Code
from engine.model.orders import OPEN, Attack
from engine.model.verdicts import Illegal, Incomplete, fault
from engine.rules.control import enemy_forts
from engine.rules.draft import Draft
from engine.rules.supply import network
from engine.rules.trenches import trench_level

if TYPE_CHECKING:
    from engine.rules.combat.steps import Force

T = TypeVar("T")


class Fighter(NamedTuple):
    """A unit in the combat. Its `tag` follows it through its losses, and tells alike corps apart."""

    unit: Unit
    space: Space
    tag: int
    stands_for: Unit | None = None  # the army that it has just replaced


Fighters = tuple[Fighter, ...]


class Combat:
    def __init__(self, draft: Draft, order: Attack) -> None:
        """Begins a combat. `order` names its attackers as they stand, and is filled in with each choice and die."""
        self.draft, self.order = draft, order
        self.position, self.action = draft.position, draft.action
        self.target = order.target
        self.attacker, self.defender = self.action.side, ENEMY[self.action.side]
        self.attacking: Stack = tuple(unit for stack in order.attackers.values() for unit in stack)
        self.fort = self.target.fort if self.target.bit & enemy_forts(self.position, self.attacker) else 0
        placed = [(unit, space) for space, stack in order.attackers.items() for unit in stack]
        self.fighters = {self.attacker: tuple(Fighter(*pair, tag) for tag, pair in enumerate(placed))}
        self.cards: dict[Side, tuple[Card, ...]] = {self.attacker: (), self.defender: ()}
        self.modifiers: dict[Side, list[Modifier]] = {self.attacker: [], self.defender: []}
        self.piles_before = self.position.cards
        self.loss_numbers = {self.attacker: 0, self.defender: 0}  # what each side suffers
        self.fired: list[Side] = []
        self.vacated: list[Space] = []  # the first spaces of two-space retreats
        self.retreats_read = 0
        self.readings: list[Force] = []  # the defenders after their losses, by each way of telling alike corps apart
        self.muster()

    def muster(self) -> None:
        """Works out who defends. Units that have already retreated are in the space, but do not fight (12.5.6)."""
        target = self.target
        self.in_space: Stack = tuple(unit for unit in self.position.stack(target) if unit.side is self.defender)
        self.defending: Stack = without(self.in_space, self.action.retreated.get(target, ()))
        self.fighters[self.defender] = tuple(Fighter(unit, target, tag) for tag, unit in enumerate(self.defending))
        lines = network(self.position, self.defender)
        self.unsupplied = {unit.counter for unit in self.in_space if not lines.supplies(unit, target)}
        self.dug_in = trench_level(self.position, target, self.defender) if self.defending else 0

    def role(self, side: Side) -> str:
        return "attacker" if side is self.attacker else "defender"

    @property
    def trench(self) -> int:
        """Returns the trench level that counts in this combat."""
        if any(modifier.cancels_trench for modifier in self.modifiers[self.attacker]):
            return 0
        return max([self.dug_in, *(modifier.counts_as_trench for modifier in self.modifiers[self.defender])])

    @property
    def withdrawal(self) -> bool:
        return any(modifier.withdrawal for modifier in self.modifiers[self.defender])

    @property
    def margin(self) -> int:
        """Returns the defender's Loss Number less the attacker's, which is above 0 if the attacker won."""
        return self.loss_numbers[self.defender] - self.loss_numbers[self.attacker]


def choose(field: str, side: Side, options: Sequence[T]) -> T:
    """Returns the only answer for a field that the order leaves open, or else stops the order to ask."""
    if len(options) != 1:
        raise Incomplete(field, side, options)
    return options[0]


def never_reached(value: object, choice: str, rule: str, reason: str) -> None:
    """Refuses a choice that the combat never came to. It may be left out or empty, but not made."""
    if value and value is not OPEN:
        violation = fault(rule, Code.CHOICE_NOT_OFFERED, f"the attack includes {choice}, but {reason}")
        raise Illegal(violation._replace(reason=reason))
