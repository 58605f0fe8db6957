"""The extension in the real VASSAL, from drop to verdict.

`python -m benchmarks.extension steps` steps through the untidy August 1914 with the mouse, and times each verdict.
`python -m benchmarks.extension classic|deluxe [GESTURES]` makes many gestures, and also watches the memory.

It needs $POG_VASSAL, $POG_MODULE, Xvfb and the reference material, and exits with 1 if a target is missed.
"""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from tests.support.extension.packs import logs_of
from tests.support.extension.real import BOARDS, RealVassal, real_vassal
from tests.support.reference import SHARED

QUIET_MS = 60
AT_MOST_MS, WORST_MS, ON_SWING_MS, GROWTH = 300, 1000, 20, 1.1
_ROUTES = {"FR6": ("paris", "orleans", "warsaw"), "GE6": ("strasbourg", "mannheim", "budapest")}
_GESTURES_IN_AN_ACTION, _ACTIONS_IN_A_TURN = 5, 12
_TIMED_ACTIONS = 20  # the last; the others are hurried, with no wait for quiet and no map to paint
_SAMPLES = 5


class Timing(NamedTuple):
    """The ms from one gesture to its verdict. All but the first are processor time."""

    clock: float
    swing: float  # the extension's, on the Swing thread
    vassal: float
    service: float


def actions(vassal: RealVassal) -> Iterator[list[list[str]]]:
    """Plays one action after another, and gives what the referee says to each of its gestures.

    They are a Move marker, a drag that is a fault, its undo, a legal drag, and the marker taken off.
    """
    routes = dict(_ROUTES)
    vassal.press("clear markers")
    for number, unit in enumerate(cycle(routes), 2):
        here, there, too_far = routes[unit]
        routes[unit] = there, here, too_far
        said = [vassal.choose(unit, here, "Move"), vassal.move(unit, here, too_far), vassal.undo()]
        said += [vassal.move(unit, here, there), vassal.press("clear markers")]
        yield said + ([] if number % _ACTIONS_IN_A_TURN else [vassal.press("next turn")])


def memory_mb(vassal: RealVassal) -> tuple[float, float]:
    """Java's heap after a collection, less VASSAL's own undo list; and the resident size of the service."""
    vassal("forget undo")
    status = Path("/proc", *vassal("children"), "status").read_text()
    return int(*vassal("heap")) / 1e6, int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1e3


@contextmanager
def _started() -> Iterator[RealVassal]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["POG_CACHE_DIR"] = os.environ["POG_DATA_DIR"] = folder
        with real_vassal(Path(folder)) as vassal:
            vassal("wait")
            yield vassal


def _times(vassal: RealVassal) -> list[Timing]:
    return [Timing(*map(float, line.split("\t"))) for line in vassal("times")]


def steps() -> int:
    """Times each click on Step that gets a verdict, from the release of the button."""
    places: list[str] = []
    with _started() as vassal:
        vassal("time")
        for log in logs_of("untidy", "august/", "single/"):
            vassal.load(log)
            for number, _ in enumerate(vassal.steps(), 1):
                places += [f"{log.name} step {number}"] * (len(vassal("times")) - len(places))
        times = _times(vassal)
    print(f"{len(times)} verdicts, at a load of {os.getloadavg()[1]:.1f}. The clock includes {QUIET_MS} ms for quiet.")
    clock = [one.clock for one in times]
    for what, values in (
        ("By the clock", clock),
        ("Processor time, VASSAL and the service", [one.vassal + one.service for one in times]),
        ("Processor time, the service", [one.service for one in times]),
        ("Processor time, the extension on the Swing thread", [one.swing for one in times]),
    ):
        worst, place = max(zip(values, places, strict=True))
        print(f"{what}: median {median(values):.0f} ms, worst {worst:.0f} ms ({place})")
    return int(median(clock) > AT_MOST_MS or max(clock) > WORST_MS)


def gestures(board: str, count: int = 1000) -> int:
    with _started() as vassal:
        vassal.load(SHARED / "vassal" / "start" / f"start-historical-{board}.vsav", BOARDS[board])
        memory, caught, played = [], 0, count // _GESTURES_IN_AN_ACTION
        vassal("quiet", 1)
        vassal("show map", False)
        for done, said in enumerate(islice(actions(vassal), played), 1):
            caught += (flagged := "(11.1.5)" in str(said[1]))
            if not flagged:
                print(f"Action {done} was not flagged: {said}", flush=True)
            if done == max(1, played - _TIMED_ACTIONS):
                vassal("quiet", QUIET_MS)
                vassal("show map", True)
                vassal("view", *vassal.points["metz"], 0.5)
                vassal("time")
            if done % (played // _SAMPLES) == 0:
                memory.append(memory_mb(vassal))
                print("Action {}: Java's heap {:.1f} MB, the service {:.1f} MB".format(done, *memory[-1]), flush=True)
        times = _times(vassal)
    waits, swing = [one.clock for one in times], [one.swing for one in times]
    print(f"Each time includes the wait of {QUIET_MS} ms for quiet.")
    print(f"{board}: {len(times)} verdicts, {caught} of {played} slips flagged; load {os.getloadavg()[1]:.1f}")
    for what, values in (("From drop to verdict", waits), ("On the Swing thread", swing)):
        print(f"{what}: median {median(values):.1f} ms, 95% within {quantiles(values, n=20)[-1]:.1f} ms")
    heap, service = zip(*memory, strict=True)
    flat = heap[-1] <= GROWTH * heap[0] and service[-1] <= GROWTH * service[0]
    return int(not (flat and caught == played and median(waits) <= AT_MOST_MS and median(swing) <= ON_SWING_MS))


if __name__ == "__main__":
    sys.exit(steps() if sys.argv[1] == "steps" else gestures(sys.argv[1], *map(int, sys.argv[2:])))
