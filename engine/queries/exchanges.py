"""Lists the ways in which an attack's dice can fall, leaving out those whose losses the caller rules out."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple, Protocol

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.model.orders import Attack, Cards, Flank, Loss
from engine.model.position import Position
from engine.model.verdicts import Illegal
from engine.rules.combat.fire import volley
from engine.rules.combat.flank import attempt
from engine.rules.combat.losses import Losses
from engine.rules.combat.procedure import called_off, declare, firing_order, prepare
from engine.rules.combat.state import Combat
from engine.rules.combat.steps import Force
from engine.rules.dice import FACES
from engine.rules.draft import Draft

_LONGEST_RETREAT = 2


class Allowed(Hashable, Protocol):
    def allows(self, attacking: bool, losses: list[Loss], withdrawal: bool) -> bool:
        """Says whether a side may have taken these losses, given whether Withdrawal applies to it."""


class Exchange(NamedTuple):
    """A flank attempt or none, and the two fire dice. A side that does not fire has none."""

    flank: Flank | None
    attacker_roll: int | None
    defender_roll: int | None
    result: Hashable  # equal for exchanges that go on in the same way

    def filled(self, order: Attack) -> Attack:
        return order._replace(flank=self.flank, attacker_roll=self.attacker_roll, defender_roll=self.defender_roll)


class Exchanges:
    """Lists the exchanges of one group of attackers with one target.

    It remembers each list, and the losses that it has worked out, for the next choice of cards.
    """

    def __init__(self, position: Position, order: Attack, allowed: Allowed) -> None:
        self.position, self.order, self.allowed = position, order, allowed
        self._lists: dict[Hashable, list[Exchange]] = {}
        self.forces: dict[tuple[Side, int, bool], list[Force]] = {}  # by Loss Number, and with Withdrawal or not

    def of(
        self, cards: tuple[Cards, Cards], flanking: bool, faces: Sequence[int] = FACES, pinning: Space | None = None
    ) -> list[Exchange]:
        """Returns the exchanges with a flank attempt, or else those without one, for fire dice among `faces`.

        The attacker's cards come first. The attempt is made from any attacking space, unless `pinning` is given.
        """
        if (key := (cards, flanking, tuple(faces), pinning)) not in self._lists:
            order = self.order._replace(attacker_cards=cards[0], defender_cards=cards[1])
            self._lists[key] = self._listed(order, flanking, faces, pinning)
        return self._lists[key]

    def _listed(self, order: Attack, flanking: bool, faces: Sequence[int], pinning: Space | None) -> list[Exchange]:
        flank = Flank(pinning or next(iter(order.attackers)), FACES[0]) if flanking else None
        try:
            combat = declare(Draft(self.position), order._replace(flank=flank))
            first = prepare(combat)
        except Illegal:
            return []
        if called_off(combat):
            return [] if flanking else [Exchange(None, None, None, ())]
        fire = _Fire(combat, self, faces)
        if not flanking:
            return [Exchange(None, *rolls) for rolls in fire.rolls(first)]
        attempts: dict[tuple[int | None, Side], Flank] = {}
        for pin in [pinning] if pinning else order.attackers:
            for roll in FACES:
                first = attempt(combat, Flank(pin, roll))
                assert isinstance(combat.order.flank, Flank)
                attempts.setdefault((combat.order.flank.roll, first), combat.order.flank)
        rolls = {side: list(fire.rolls(side)) for side in {side for _, side in attempts}}
        return [Exchange(flank, *one) for (_, side), flank in attempts.items() for one in rolls[side]]


class _Fire:
    def __init__(self, combat: Combat, known: Exchanges, faces: Sequence[int]) -> None:
        self.combat, self.known, self.faces = combat, known, faces
        self.withdrawal = combat.withdrawal

    def forces(self, side: Side, number: int) -> list[Force]:
        """Returns the legal ways of meeting a Loss Number that the caller allows."""
        combat, attacking = self.combat, side is self.combat.attacker
        key = side, number, self.withdrawal and not attacking
        if key not in self.known.forces:
            combat.loss_numbers[side] = number
            self.known.forces[key] = [
                force
                for force in Losses(combat, side).choices()
                if self.known.allowed.allows(attacking, [step.written(attacking) for step in force.steps], key[2])
            ]
        return self.known.forces[key]

    def shots(self, side: Side, force: Force | None = None) -> list[tuple[int | None, int]]:
        """Returns each roll with its Loss Number. `force` is the side after its losses, if it fires second."""
        shot = volley(self.combat, side, force.fighters if force else self.combat.fighters[side])
        shots: list[tuple[int | None, int]] = [(roll, shot.loss_number(roll)) for roll in self.faces] if shot else []
        wiped_out = force is not None and not force.fighters  # then a fort may have fallen too
        return [*shots, (None, 0)] if wiped_out or not shot else shots

    def rolls(self, first: Side | None) -> Iterator[tuple[int | None, int | None, Hashable]]:
        combat = self.combat
        (lead, *together), *_ = firing_order(combat, first)
        other = ENEMY[lead]
        replies = self.shots(other) if together else None
        results: dict[tuple[int, int, bool], Hashable] = {}
        for roll, number in self.shots(lead):
            forces = self.forces(other, number)
            for force in forces[: 1 if together else None]:
                for reply, answer in replies or self.shots(other, force):
                    if self.forces(lead, answer):
                        rolls, suffered = {lead: roll, other: reply}, {other: number, lead: answer}
                        key = suffered[combat.defender], suffered[combat.attacker], reply is None
                        if key not in results:
                            results[key] = self._result(*key)
                        yield rolls[combat.attacker], rolls[combat.defender], results[key]

    def _result(self, dealt: int, taken: int, no_reply: bool) -> Hashable:
        ways = frozenset(
            (
                tuple((step.fighter.unit, step.fighter.space) for step in force.steps),
                any(not fighter.unit.is_reduced for fighter in force.fighters),
            )
            for force in self.forces(self.combat.attacker, taken)
        )
        nations = frozenset(unit.nation for unit in self.combat.attacking)
        return dealt, max(0, min(dealt - taken, _LONGEST_RETREAT)), ways, nations, no_reply
