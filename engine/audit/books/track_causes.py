"""Why a marker differs from the count: which changes it has not followed, and which moves of it had no cause."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from engine.audit.books.track_count import TrackCause

_MOST_KEPT = 6
_MOST_TRIED = 12


def adding_up(causes: Sequence[TrackCause], points: int) -> tuple[TrackCause, ...] | None:
    """Returns the fewest causes whose points come to so many, the earliest first."""
    tried = causes[:_MOST_TRIED]
    groups = (group for size in range(len(tried) + 1) for group in combinations(tried, size))
    return next((group for group in groups if sum(one.points for one in group) == points), None)


def brought_up_to_date(
    causes: Sequence[TrackCause], changes: Sequence[TrackCause], due: int, was_due: int, turn: int
) -> tuple[TrackCause, ...]:
    """Returns the causes after an episode that made these `changes`, and has left the marker `due` points short."""
    if not due:
        return ()
    earlier = [one._replace(waits=False) for one in causes]
    paid = [one._replace(points=-one.points) for one in earlier]
    found = adding_up([*paid, *changes], due - was_due)
    if found is None:
        stray = was_due - due
        way = "higher" if stray > 0 else "lower"
        text = f"on turn {turn} the marker was left {abs(stray)} {way} than any play explains"
        return (*earlier, TrackCause(-stray, text))[-_MOST_KEPT:]
    for one in found:
        if one in paid:
            del earlier[paid.index(one)], paid[paid.index(one)]
        else:
            earlier.append(one)
            paid.append(one._replace(points=0))
    return tuple(earlier[-_MOST_KEPT:])


def because(causes: Iterable[TrackCause]) -> str:
    """Returns the end of a correction's sentence."""
    text = "; ".join(dict.fromkeys(one.text for one in causes))
    return f": {text}." if text else "."
