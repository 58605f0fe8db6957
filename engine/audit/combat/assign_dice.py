"""Which of the table's dice an attack may have been rolled with. The way that people usually roll costs least."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from engine.audit.combat.match_losses import Results
from engine.audit.costs import Story
from engine.audit.divide.episodes import Episode
from engine.audit.reading import Roll
from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.table.gestures import Die, Hint, Shift, Sign

_MOST_ALIKE = 3  # throws with the same values, which give the same result
_WIDEST = 5  # dice from the first of one attack's to its last

Values = tuple[int | None, int | None, int | None]
"""The flank roll, the attacker's fire and the defender's."""


Dice = tuple[Roll | None, ...]


class Throw(NamedTuple):
    cost: int
    dice: Dice  # as `Values`
    wrong_colours: bool


class ResultTimes(NamedTuple):
    """When a combat's results were taken, in ticks."""

    first: int
    last: int  # or the end of the steps, if results may be still to come
    on_defender: tuple[int, int] | None  # the first for this side and the last of all. None for a side with none
    on_attacker: tuple[int, int] | None


def timing_of(results: Results) -> ResultTimes:
    evidence, marked = results.field.evidence, results.field.targets.get(results.target)
    if results.target in results.field.declared:  # the declaration is no result, though a fort's marker is
        fell = results.target.bit & evidence.after.destroyed & ~evidence.before.destroyed
        marked = evidence.marked_at(Sign.DESTROYED, results.target) if fell else None
    hit = [j.first for j in results.defenders if j.first] + [j.arrived or j.first for j in results.attackers if j.goal]
    hit += [marked] if marked else []
    hurt = [journey.first for journey in results.attackers if journey.steps_lost > 0]
    last = max([*hit, *(journey.last for journey in results.units if journey.changed), 0])
    on_defender, on_attacker = ((min(ticks), last) if ticks else None for ticks in (hit, hurt))
    end = evidence.last if evidence.unfinished or not last else last
    return ResultTimes(min(hit + hurt, default=evidence.last), end, on_defender, on_attacker)


def dice_of(episode: Episode) -> tuple[Roll, ...]:
    dice: list[Roll] = []
    hinted: tuple[Space, ...] = ()
    in_a_row = pointing = False
    for step in episode.steps:
        for gesture in step.gestures:
            if isinstance(gesture, Die) and not gesture.undone:
                dice.append(Roll(len(dice), step.tick, gesture.roll, gesture.side, hinted, in_a_row))
                in_a_row, pointing = True, False
            elif isinstance(gesture, Hint) and gesture.pointed:
                hinted, in_a_row, pointing = (*hinted * pointing, *gesture.spaces), False, True
            elif isinstance(gesture, Hint | Shift):
                hinted, in_a_row = gesture.spaces if isinstance(gesture, Hint) else (), False
    return tuple(dice)


def _choices(dice: Sequence[Roll]) -> Iterator[tuple[Roll | None, ...]]:
    yield None, None, None
    for start, first in enumerate(dice):
        near = [die for die in dice[start + 1 : start + _WIDEST] if die.number - first.number < _WIDEST]
        yield from ((None, first, None), (None, None, first), (first, None, None))
        for index, second in enumerate(near):
            for one, other in ((first, second), (second, first)):
                yield from ((None, one, other), (one, other, None), (one, None, other))
            for third in near[index + 1 :]:
                together = third.number - first.number == 2  # only then may the flank die have come out of turn
                yield from (one for one in permutations((first, second, third)) if together or one[0] is first)


def _choices_by_values(dice: tuple[Roll, ...]) -> Mapping[Values, list[Dice]]:
    by_values: dict[Values, list[Dice]] = {}
    for flank, own, other in _choices(dice):
        values = flank.value if flank else None, own.value if own else None, other.value if other else None
        by_values.setdefault(values, []).append((flank, own, other))
    return by_values


class Throws:
    """The throws that one attack could have had, looked up by their values."""

    def __init__(
        self,
        every: Sequence[Roll],
        unused: Sequence[Roll],
        side: Side,
        target: Space,
        bound: Callable[[Dice], bool] | None = None,
    ) -> None:
        """For a declared attack, `bound` says which dice it may have had, and nothing is guessed."""
        self.every, self.unused, self.side, self.target, self.bound = every, unused, side, target, bound
        self._by_values = _choices_by_values(tuple(unused))
        self._costed: dict[tuple[Values, ResultTimes], list[Throw]] = {}

    def giving(self, values: Values, timing: ResultTimes) -> list[Throw]:
        """The cheapest few."""
        if values not in self._by_values:
            return []
        if (values, timing) not in self._costed:
            found = filter(None, (self._throw(dice, timing) for dice in self._by_values[values]))
            self._costed[values, timing] = sorted(found, key=lambda throw: throw.cost)[:_MOST_ALIKE]
        return self._costed[values, timing]

    def whole(self, timing: ResultTimes) -> list[Throw]:
        """Those in which both sides fire, whatever their values, the cheapest first."""
        throws = (one for key in self._by_values if None not in key[1:] for one in self.giving(key, timing)[:1])
        return sorted(throws, key=lambda throw: throw.cost)

    def _throw(self, dice: Dice, timing: ResultTimes) -> Throw | None:
        if self.bound:
            return Throw(0, dice, False) if self.bound(dice) else None
        spans = timing.on_defender or timing.on_attacker, timing.on_defender, timing.on_attacker
        rolled = [(die, span) for die, span in zip(dice, spans, strict=True) if die]
        if not rolled:
            return Throw(0, dice, False)
        first, last = min(die for die, _ in rolled), max(die for die, _ in rolled)
        owners = self.side, self.side, ENEMY[self.side]
        wrong = sum(die.side not in (None, owner) for die, owner in zip(dice, owners, strict=True) if die)
        gaps = last.number - first.number + 1 - len(rolled)
        parted = gaps or (last is not first and not last.in_a_row and last.tick < timing.first)  # by other play
        if (wrong and parted) or any(span and die.tick > span[1] for die, span in rolled):
            return None  # and a die cannot come after all that it did
        named, colours_tell = self.target in first.hinted, not wrong and all(die.side for die, _ in rolled)
        before = self.every[first.number - 1] if first.in_a_row else None  # it may have been a flank roll
        passed_over = bool(before and before in self.unused and (named or before.side is not ENEMY[self.side]))
        result = min((span[0] for span in spans if span), default=None)
        oddities = (
            (Story.WRONG_COLOUR, wrong),
            (Story.DIE_PASSED_OVER, gaps),
            (Story.NAMED_ELSEWHERE, any(die.hinted and self.target not in die.hinted for die, _ in rolled)),
            (Story.DIE_AFTER_ITS_LOSS, sum(bool(span and die.tick > span[0]) for die, span in rolled)),
            (Story.DIE_OUT_OF_TURN, not named and any(die not in self.unused for die in self.every[last.number :])),
            (Story.DIE_OUT_OF_TURN, bool(dice[0]) and dice[0] is not first),
            (Story.DIE_OUT_OF_TURN, not dice[0] and last is not first and not last.in_a_row),
            (Story.SLIGHTLY_ODD, not colours_tell and bool(dice[1] and dice[2] and dice[2] < dice[1])),
            (
                Story.DIE_PASSED_OVER if named else Story.SLIGHTLY_ODD,
                passed_over and not dice[0],
            ),
            (
                Story.SLIGHTLY_ODD,
                not named and any(die > last and (result is None or die.tick < result) for die in self.unused),
            ),
        )
        return Throw(sum(cost * count for cost, count in oddities), dice, bool(wrong))
