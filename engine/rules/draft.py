"""The working copy on which orders are carried out, with the effects that they have had."""

from collections.abc import Sequence

from engine.facts.sides import CP, SIDE_NAMES, Side
from engine.facts.spaces import RESERVE, Space, spaces_in
from engine.facts.units import Stack, Unit, find, without
from engine.model.action import Action
from engine.model.budget import spend
from engine.model.codes import Code
from engine.model.effects import Effect, log_of
from engine.model.game_effects import VpChanged
from engine.model.orders import Attack
from engine.model.position import Position
from engine.model.verdicts import Incomplete, Violation, refuse
from engine.rules import dice


class Draft:
    def __init__(self, position: Position, seed: dice.Seed | None = None) -> None:
        spend()
        self.position = position.copy()
        self.seed = seed
        self.effects: list[Effect] = []
        self.warnings: list[Violation] = []
        self.attack: Attack | None = None  # the attack in hand, filled in as far as it has got
        self._scored = position.controlled(CP)

    @property
    def action(self) -> Action:
        """Returns the action under way, and refuses the order if there is none."""
        if self.position.action is None:
            raise refuse("8.1.3", Code.NO_ACTION, "no action is under way: play a card or take the cardless operation")
        return self.position.action

    @property
    def log(self) -> list[str]:
        return log_of(self.effects)

    def tell(self, effect: Effect) -> None:
        self.effects.append(effect)

    def score(self, points: int, reason: str, space: Space | None = None) -> None:
        if points:
            self.position.vp += points
            self.tell(VpChanged(points, self.position.vp, reason, space))

    def score_control(self) -> None:
        """Scores each VP space that has changed hands since the last call (5.1.2)."""
        central = self.position.controlled(CP)
        if central == self._scored:
            return
        changed, self._scored = central ^ self._scored, central
        for space in spaces_in(changed & self.position.scenario.vp_spaces):
            side = CP if space.bit & central else Side.AP
            self.score(1 if side is CP else -1, f"{SIDE_NAMES[side]} take {space}", space)

    def roll(self, given: int | None, field: str, side: Side, purpose: str, space: Space | None = None) -> int:
        """Returns the die that the order gives, or else rolls it from the seed. With neither, it stops to ask."""
        if given is not None:
            return given
        if self.seed is None:
            raise Incomplete(field, side, dice.FACES)
        position = self.position
        return dice.die(self.seed, position.turn, position.round, side, space.id if space else "", purpose)


def present(position: Position, space: Space, units: Sequence[Unit], rule: str) -> Stack:
    """Returns the units that an order names, as they stand in the space."""
    stack = rest = position.stack(space)
    found = []
    for named in units:
        unit = find(rest, named)
        if unit is None:
            there = ", ".join(map(str, stack)) if space is not RESERVE else ""
            another = "other " if find(stack, named) else ""
            text = f"there is no {another}{named} in {space}" + (f", which holds {there}" if there else "")
            raise refuse(rule, Code.UNIT_NOT_THERE, text, [space], [named])
        found.append(unit)
        rest = without(rest, (unit,))
    return tuple(found)
