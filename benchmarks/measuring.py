"""A measurement beside its yardstick."""

import time
import tracemalloc
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple

_RUN = 50


class Row(NamedTuple):
    what: str
    value: float
    yardstick: float
    unit: str
    at_most: float

    def __str__(self) -> str:
        scale = {"µs": 1e6, "ms": 1e3, "kB": 1e-3, "MB": 1e-6}[self.unit]
        figures = f"{self.value * scale:8.1f} / {self.yardstick * scale:7.1f} {self.unit}"
        verdict = "" if self.met else "  MISSED"
        return f"{self.what:70}{figures} = {self.value / self.yardstick:6.3f}  (at most {self.at_most:g}){verdict}"

    @property
    def met(self) -> bool:
        return self.value <= self.at_most * self.yardstick


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(pairs: Sequence[tuple[Callable[[], object], Callable[[], object]]]) -> tuple[float, float]:
    """The medians of a thing and its yardstick, taken in turn so that both meet the same noise."""
    times = [(seconds(work), seconds(yardstick)) for work, yardstick in pairs]
    return median(first for first, _ in times), median(second for _, second in times)


def steadied(times: Sequence[float], yardsticks: Sequence[float]) -> list[float]:
    """Returns the times as they would be at the machine's median speed, so that a slow minute is not a slow request.

    Each was taken in turn with its yardstick, and the yardsticks of each run of 50 show the speed at that time.
    """
    usual, runs = median(yardsticks), (slice(first, first + _RUN) for first in range(0, len(times), _RUN))
    return [one * usual / median(yardsticks[run]) for run in runs for one in times[run]]


def peak_memory(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak
