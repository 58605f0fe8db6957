"""Deciding which of two logs from one board stands, as when a player sends his log again after a slip."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.audit.ordering import Join, Ordering, PassedOver, WhyPassedOver, chained
from engine.model.budget import spend


def in_order(joins: Sequence[Join]) -> Ordering:
    """Puts a game's files in order of play, and passes over each log that another has taken the place of."""
    among, withdrawn = list(range(len(joins))), list[PassedOver]()
    while True:
        ordering = chained(joins, among)
        decided = (_withdrawn(joins, ordering, *pair) for pair in _rivals(joins, ordering))
        if (loser := next(filter(None, decided), None)) is None:
            return ordering._replace(passed_over=sorted(ordering.passed_over + withdrawn))
        gone = [loser, *_only_of(joins, ordering, loser)]
        withdrawn += gone
        among = sorted(set(among) - {one.file for one in gone})


def _rivals(joins: Sequence[Join], ordering: Ordering) -> Iterator[tuple[int, int]]:
    """Finds the pairs of logs that both go on from one board. A log that replays another also goes on from its end."""
    replays = [pair for pair in pairwise(ordering.order) if joins[pair[1]].replays(joins[pair[0]])]
    yield from ((part, whole) for part, whole in replays if joins[part].saved > joins[whole].saved)
    for gap in ordering.gaps:
        if gap.rival is not None:
            yield gap.rival, gap.after
        yield from ((whole, gap.after) for part, whole in replays if joins[part].end == joins[gap.after].start)


def _withdrawn(joins: Sequence[Join], ordering: Ordering, one: int, other: int) -> PassedOver | None:
    """Returns the rival that does not stand, or None if both do, or if nothing decides between them."""
    spend()
    older, later = sorted((one, other), key=lambda log: joins[log].saved)
    if one == other or joins[older].damaged or joins[later].damaged:
        return None
    rest = [joins[file] for file in ordering.order if file not in (one, other) and joins[file].is_log]
    from_older, from_later = (_is_played_on(joins[log], rest) for log in (older, later))
    if from_older != from_later:
        stands, goes = (older, later) if from_older else (later, older)
    elif joins[older].saved < joins[later].saved and (not from_older or joins[older].end == joins[later].end):
        stands, goes = later, older
    else:
        return None
    if joins[stands].replays(joins[goes]):
        return None
    reason = WhyPassedOver.REPLACED if joins[stands].saved > joins[goes].saved else WhyPassedOver.LEFT
    return PassedOver(goes, reason, stands, not _has_dice_of(joins[stands], joins[goes]))


def _is_played_on(log: Join, others: Sequence[Join]) -> bool:
    """Says whether another log begins where this one ends. That proves nothing if it ends where it began."""
    return log.start != log.end and any(other.start == log.end for other in others)


def _has_dice_of(log: Join, other: Join) -> bool:
    count = len(other.dice)
    starts = [0] if log.start == other.start else range(len(log.dice) + 1)
    return any(log.dice[start : start + count] == other.dice for start in starts)


def _only_of(joins: Sequence[Join], ordering: Ordering, loser: PassedOver) -> Iterator[PassedOver]:
    """Finds the copies of a withdrawn log and the saves from its play, which go with it."""
    for one in ordering.passed_over:
        is_old_save = one.reason is WhyPassedOver.COVERED and joins[one.file].saved <= joins[loser.other].saved
        if one.other == loser.file and (one.reason is WhyPassedOver.COPY or is_old_save):
            yield one
