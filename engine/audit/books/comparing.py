"""Holds the table against the referee's own books, once all the play so far has been read."""

from collections.abc import Callable, Iterable

from engine.audit.books import tracks
from engine.audit.books.correction import Correction, What
from engine.audit.books.marker_corrections import marker_corrections
from engine.audit.books.turns import turn_corrections
from engine.audit.standing import Standing

_BOOKS: tuple[Callable[[Standing], Iterable[Correction]], ...] = (
    tracks.corrections,
    marker_corrections,
    turn_corrections,
)
"""Each lists only the kinds that the tool reports."""


def corrections(standing: Standing) -> list[Correction]:
    """Returns what is wrong on the table now, kind by kind."""
    found = (one for book in _BOOKS for one in book(standing))
    return sorted(found, key=lambda one: list(What).index(one.what))
