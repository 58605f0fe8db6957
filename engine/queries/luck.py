"""How often fair dice stray as far as a game's did. Each chance is two-sided, so good and bad luck count alike."""

from collections import Counter
from collections.abc import Sequence
from math import erfc, exp, sqrt
from statistics import fmean

from engine.rules.dice import FACES

LEVEL = 0.05
"""A game is unusual if fair dice give one as odd less often than this."""

FEWEST_FOR_EVENNESS = 30  # five of each face, below which the chi-squared curve does not fit
_MOST_COUNTED_OUT = 60  # dice. Beyond that the normal curve is as good


def chance_of_total(total: int, dice: Sequence[Sequence[int]]) -> float:
    """Returns the chance of a total at least this far from the mean. Each die is the six values of its faces."""
    mean = sum(map(fmean, dice))
    distance = abs(total - mean)
    if len(dice) > _MOST_COUNTED_OUT:
        variance = sum(fmean(value * value for value in die) - fmean(die) ** 2 for die in dice)
        return erfc(max(0, distance - 0.5) / sqrt(2 * variance)) if variance > 1e-9 else 1
    ways = Counter({0: 1})
    for die in dice:
        before, ways = ways, Counter()
        for so_far, count in before.items():
            for value in die:
                ways[so_far + value] += count
    return sum(count for one, count in ways.items() if abs(one - mean) >= distance - 1e-9) / ways.total()


def chance_of_unevenness(counts: Sequence[int]) -> float:
    """Returns the chance of faces at least this uneven, apart from their running high or low.

    This is Pearson's test less the part that the average explains, which leaves four degrees of freedom.
    """
    each, offsets = sum(counts) / len(FACES), [face - fmean(FACES) for face in FACES]
    slope = sum(offset * count for offset, count in zip(offsets, counts, strict=True))
    x = (sum((count - each) ** 2 for count in counts) - slope**2 / sum(offset**2 for offset in offsets)) / each
    return min(1, exp(-x / 2) * (1 + x / 2))


def chance_of_any(chances: Sequence[float]) -> float:
    """Returns the chance that some one of several tests comes out as low as the lowest, by Sidak's correction."""
    return 1 - (1 - min(chances, default=1)) ** len(chances) if chances else 1
