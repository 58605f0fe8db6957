"""The extension in the real VASSAL, from drop to verdict: `python -m benchmarks.extension classic|deluxe [GESTURES]`.

It needs $POG_VASSAL, $POG_MODULE, Xvfb and the reference material, and exits with 1 if a target is missed.
"""

import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from tests.extension.real import BOARDS, RealVassal, real_vassal
from tests.reference import SHARED

QUIET_MS = 300
AT_MOST_MS, ON_SWING_MS, GROWTH = 300, 20, 1.1
_ROUTES = {"FR6": ("paris", "orleans", "warsaw"), "GE6": ("strasbourg", "mannheim", "budapest")}
_ACTIONS_IN_A_TURN = 12
_SAMPLES = 5

Gesture = Callable[[], object]


def gestures(vassal: RealVassal) -> Iterator[Gesture]:
    """Action after action: a Move marker, a drag that is a fault, its undo, a legal drag, and the marker taken off."""
    routes = dict(_ROUTES)
    yield partial(vassal.press, "clear markers")
    for number, unit in enumerate(cycle(routes), 2):
        here, there, too_far = routes[unit]
        routes[unit] = there, here, too_far
        yield partial(vassal.choose, unit, here, "Move")
        yield partial(vassal.move, unit, here, too_far)
        yield vassal.undo
        yield partial(vassal.move, unit, here, there)
        yield partial(vassal.press, "clear markers")
        if number % _ACTIONS_IN_A_TURN == 0:
            yield partial(vassal.press, "next turn")


def memory_mb(vassal: RealVassal) -> tuple[float, float]:
    """Java's heap after a collection, less VASSAL's own undo list; and the resident size of the service."""
    vassal("forget undo")
    status = Path("/proc", *vassal("children"), "status").read_text()
    return int(*vassal("heap")) / 1e6, int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1e3


def main(board: str, count: int = 1000) -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["POG_CACHE_DIR"] = folder
        with real_vassal(Path(folder)) as vassal:
            vassal.load(SHARED / "vassal" / "start" / f"start-historical-{board}.vsav", BOARDS[board])
            vassal("time")
            memory, faults, due = [], 0, False
            for done, gesture in enumerate(islice(gestures(vassal), count), 1):
                faults += (slipped := "Fault:" in str(gesture()))
                due |= done % (count // _SAMPLES) == 0
                if due and not slipped:  # or the undo would be forgotten
                    memory.append(memory_mb(vassal))
                    due = False
            times = [list(map(float, line.split("\t"))) for line in vassal("times")]
    waits, swing = [whole - QUIET_MS for whole, _ in times], [own for _, own in times]
    print(f"{board}: {count} gestures, {len(times)} verdicts, {faults} faults; load {os.getloadavg()[1]:.1f}")
    for what, values in (("After the wait for quiet", waits), ("On the Swing thread", swing)):
        print(f"{what}: median {median(values):.1f} ms, 95% within {quantiles(values, n=20)[-1]:.1f} ms")
    heap, service = zip(*memory, strict=True)
    for what, sizes in (("Java's heap", heap), ("The service", service)):
        print(f"{what}, after each fifth: {', '.join(f'{size:.1f}' for size in sizes)} MB")
    flat = heap[-1] <= GROWTH * heap[0] and service[-1] <= GROWTH * service[0]
    return int(not (flat and median(waits) <= AT_MOST_MS and median(swing) <= ON_SWING_MS))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], *map(int, sys.argv[2:])))
