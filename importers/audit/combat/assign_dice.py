"""Which of the table's dice an attack may have been rolled with. The way that people usually roll costs least."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from importers.audit.episodes import Episode
from importers.audit.reading import Roll
from importers.table.gestures import Die, Hint, Shift

_WIDEST = 6  # dice from the first of one attack's to its last
_WRONG_COLOUR, _DIE_PASSED_OVER, _NAMED_ELSEWHERE, _OUT_OF_TURN, _AFTER_ITS_LOSS = 2, 3, 6, 2, 2

Values = tuple[int | None, int | None, int | None]
"""The flank roll, the attacker's fire and the defender's."""


class Throw(NamedTuple):
    cost: int
    dice: tuple[Roll | None, ...]  # as `Values`
    wrong_colours: bool


class Timing(NamedTuple):
    """When a combat's results were taken, as the ticks of the first and last. None for a side with none."""

    on_defender: tuple[int, int] | None
    on_attacker: tuple[int, int] | None


def dice_of(episode: Episode) -> tuple[Roll, ...]:
    dice: list[Roll] = []
    hinted: tuple[Space, ...] = ()
    in_a_row = False
    for step in episode.steps:
        for gesture in step.gestures:
            if isinstance(gesture, Die) and not gesture.undone:
                dice.append(Roll(len(dice), step.tick, gesture.roll, gesture.side, hinted, in_a_row))
                in_a_row = True
            elif isinstance(gesture, Hint | Shift):
                hinted, in_a_row = gesture.spaces if isinstance(gesture, Hint) else (), False
    return tuple(dice)


def _choices(dice: Sequence[Roll]) -> Iterator[tuple[Roll | None, ...]]:
    yield None, None, None
    for start, first in enumerate(dice):
        near = [die for die in dice[start + 1 : start + _WIDEST] if die.number - first.number < _WIDEST]
        yield from ((None, first, None), (None, None, first))
        for index, second in enumerate(near):
            for one, other in ((first, second), (second, first)):
                yield from ((None, one, other), (one, other, None), (one, None, other))
            for third in near[index + 1 :]:
                together = third.number - first.number == 2
                yield from (
                    permutations((first, second, third))
                    if together
                    else [(first, second, third), (first, third, second)]
                )


def throws(
    everything: Sequence[Roll], unused: Sequence[Roll], attacker: Side, target: Space, timing: Timing
) -> dict[Values, list[Throw]]:
    """For each set of values, the dice that could give it, the cheapest first."""
    owners, spans = (attacker, attacker, ENEMY[attacker]), (timing.on_defender or timing.on_attacker, *timing)
    first_result = min((span[0] for span in timing if span), default=None)
    used = [die.number for die in everything if die not in unused]
    found: dict[Values, list[Throw]] = {}
    for dice in _choices(unused):
        rolled = [(part, die) for part, die in enumerate(dice) if die]
        if any((span := spans[part]) and die.tick > span[1] for part, die in rolled):
            continue  # a die cannot come after all that it did
        indexes = [die.number for _, die in rolled]
        first, last = (everything[pick(indexes)] if indexes else None for pick in (min, max))
        wrong = sum(die.side not in (None, owners[part]) for part, die in rolled)
        gaps = last.number - first.number + 1 - len(indexes) if first and last else 0
        if (wrong and gaps) or (
            first and first_result and first.tick > first_result and spans[0] and first.tick > spans[0][0] and gaps
        ):
            continue
        cost = _WRONG_COLOUR * wrong + _DIE_PASSED_OVER * gaps
        if first and last:
            colours_tell = not wrong and all(die.side for _, die in rolled)
            cost += (indexes != sorted(indexes)) * (
                0 if (colours_tell and min(indexes) == indexes[0]) or (colours_tell and not dice[0]) else 1
            )
            cost += 2 * bool(dice[0] and dice[0] is not first)
            cost += _NAMED_ELSEWHERE * any(die.hinted and target not in die.hinted for _, die in rolled)
            cost += _OUT_OF_TURN * any(index > last.number for index in used) * (target not in first.hinted)
            cost += sum(_AFTER_ITS_LOSS for part, die in rolled if (span := spans[part]) and die.tick > span[0])
            cost += sum(2 for _, die in rolled if die is not first and not die.in_a_row and not dice[0])
            cost += _leaves_a_die(everything, unused, first, last, attacker, first_result) * (
                target not in first.hinted or first.in_a_row
            )
        values = tuple(die and die.value for die in dice)
        found.setdefault((values[0], values[1], values[2]), []).append(Throw(cost, dice, bool(wrong)))
    return {values: sorted(options, key=lambda throw: throw.cost)[:3] for values, options in found.items()}


def _leaves_a_die(
    everything: Sequence[Roll], unused: Sequence[Roll], first: Roll, last: Roll, attacker: Side, result: int | None
) -> int:
    """1 for a die just before these that looks like their flank roll, and 1 for dice between them and their results."""
    before = everything[first.number - 1] if first.in_a_row else None
    flank_like = before is not None and before in unused and before.side is not ENEMY[attacker]
    return flank_like + any(die.number > last.number and (result is None or die.tick < result) for die in unused)
