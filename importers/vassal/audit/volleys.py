"""The dice that could have given a combat's losses, by the engine's own fire and loss rules."""

from collections.abc import Hashable, Iterator
from itertools import permutations
from typing import NamedTuple

from engine.facts.sides import ENEMY, Side
from engine.model.orders import Attack, Flank
from engine.model.position import Position
from engine.model.verdicts import Illegal, Violation
from engine.rules.combat.fire import volley
from engine.rules.combat.flank import attempt
from engine.rules.combat.losses import Losses
from engine.rules.combat.procedure import called_off, declare, prepare
from engine.rules.combat.state import Combat
from engine.rules.combat.steps import Force
from engine.rules.dice import FACES
from engine.rules.draft import Draft
from importers.vassal.audit.fates import Fates
from importers.vassal.audit.reading import Roll

_MOST_DICE = 8
_MARGINS_THAT_DIFFER = 2


class Exchange(NamedTuple):
    """A flank attempt or none, and the two fire dice. A side that does not fire has none."""

    flank: Flank | None
    attacker_roll: int | None
    defender_roll: int | None
    result: Hashable  # equal for exchanges that go on in the same way

    def filled(self, order: Attack) -> Attack:
        return order._replace(flank=self.flank, attacker_roll=self.attacker_roll, defender_roll=self.defender_roll)


class Volleys:
    """For one group of attackers, with one choice of cards."""

    def __init__(self, position: Position, order: Attack, fates: Fates, unfinished: bool) -> None:
        self.fates, self.unfinished = fates, unfinished
        self.refusal: Violation | None = None
        self.exchanges: list[Exchange] = []
        self._fitting: dict[tuple[Side, int], list[Force]] = {}
        for flank in (None, Flank(next(iter(order.attackers)), 1))[: len(order.attackers)]:
            try:
                combat = declare(Draft(position), order._replace(flank=flank))
                first = prepare(combat)
            except Illegal as refusal:
                self.refusal = self.refusal or refusal.violations[0]
                continue
            if called_off(combat):
                self.exchanges.append(
                    Exchange(flank if flank and combat.order.flank == flank else None, None, None, ())
                )
            elif flank is None:
                self.exchanges += [Exchange(None, *rolls) for rolls in self._rolls(combat, first)]
            else:
                self._flank(combat)

    def _flank(self, combat: Combat) -> None:
        attempts: dict[tuple[int | None, Side], Flank] = {}
        for pin in combat.order.attackers:
            for roll in FACES:
                first = attempt(combat, Flank(pin, roll))
                assert isinstance(combat.order.flank, Flank)
                attempts.setdefault((combat.order.flank.roll, first), combat.order.flank)
        rolls = {first: list(self._rolls(combat, first)) for first in {first for _, first in attempts}}
        self.exchanges += [Exchange(flank, *one) for (_, first), flank in attempts.items() for one in rolls[first]]

    def _forces(self, combat: Combat, side: Side, number: int) -> list[Force]:
        """The legal ways of meeting a Loss Number that could be what the board shows."""
        if (side, number) not in self._fitting:
            self.fates.field.evidence.effort.spend()
            attacking = side is combat.attacker
            combat.loss_numbers[side] = number
            self._fitting[side, number] = [
                force
                for force in Losses(combat, side).choices()
                if self.fates.may_lose(
                    attacking, (step.written(attacking) for step in force.steps), combat.withdrawal, self.unfinished
                )
            ]
        return self._fitting[side, number]

    def _shots(self, combat: Combat, side: Side, force: Force | None = None) -> list[tuple[int | None, int]]:
        """Each roll and its Loss Number, after these losses if the side fires second."""
        shot = volley(combat, side, force.fighters if force else combat.fighters[side])
        shots: list[tuple[int | None, int]] = [(roll, shot.loss_number(roll)) for roll in FACES] if shot else []
        wiped_out = force is not None and not force.fighters  # then a fort may have fallen too
        return [*shots, (None, 0)] if wiped_out or not shot else shots

    def _rolls(self, combat: Combat, first: Side | None) -> Iterator[tuple[int | None, int | None, Hashable]]:
        lead = first or combat.attacker
        other = ENEMY[lead]
        for roll, number in self._shots(combat, lead):
            forces = self._forces(combat, other, number)
            for force in forces if first else [None][: len(forces)]:
                for reply, answer in self._shots(combat, other, force):
                    if self._forces(combat, lead, answer):
                        rolls, suffered = {lead: roll, other: reply}, {other: number, lead: answer}
                        yield rolls[combat.attacker], rolls[combat.defender], self._result(combat, suffered, reply)

    def _result(self, combat: Combat, suffered: dict[Side, int], reply: int | None) -> Hashable:
        dealt, taken = suffered[combat.defender], suffered[combat.attacker]
        ways = frozenset(
            (
                tuple((step.fighter.unit, step.fighter.space) for step in force.steps),
                any(not fighter.unit.is_reduced for fighter in force.fighters),
            )
            for force in self._forces(combat, combat.attacker, taken)
        )
        nations = frozenset(unit.nation for unit in combat.attacking)
        return dealt, max(0, min(dealt - taken, _MARGINS_THAT_DIFFER)), ways, nations, reply is None


class Throw(NamedTuple):
    """Dice of the file, given their parts in an exchange."""

    odd: int  # how many are not in their customary colour
    rank: tuple[int, ...]
    dice: tuple[Roll, ...]


Values = tuple[int | None, int | None, int | None]


def values_of(exchange: Exchange) -> Values:
    return exchange.flank.roll if exchange.flank else None, exchange.attacker_roll, exchange.defender_roll


def throws(dice: tuple[Roll, ...], attacker: Side, first: int, last: int) -> dict[Values, Throw]:
    """The likeliest dice for each set of values. Any die may be for anything, if it came before the last result."""
    ready = [(index, die) for index, die in enumerate(dice) if die.tick <= last]
    if len(ready) > _MOST_DICE:
        ready = ready[: _MOST_DICE // 2] + ready[-_MOST_DICE // 2 :]
    latest = max((index for index, die in ready if die.tick <= first), default=0)
    owners = attacker, attacker, ENEMY[attacker]
    best: dict[Values, Throw] = {}
    for parts in ((1, 2), (0, 1, 2), (0, 1), (0, 2), (1,), (2,), (0,), ()):
        for chosen in permutations(ready, len(parts)):
            values: list[int | None] = [None, None, None]
            for part, (_, die) in zip(parts, chosen, strict=True):
                values[part] = die.value
            indexes = [index for index, _ in chosen]
            odd = sum(die.side not in (None, owners[part]) for part, (_, die) in zip(parts, chosen, strict=True))
            spread = max(indexes) - min(indexes) + 1 - len(indexes) if indexes else 0
            rank = spread, abs(max(indexes, default=0) - latest), -len(parts), indexes != sorted(indexes)
            key, throw = (values[0], values[1], values[2]), Throw(odd, rank, tuple(die for _, die in chosen))
            if key not in best or throw[:2] < best[key][:2]:
                best[key] = throw
    return best
