"""What the player has been told of a game that is open in VASSAL, and what is kept to sum up the file that is open."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.facts.units import Stack
from engine.model.verdicts import Violation
from engine.table.gestures import When


class SinceOpened(NamedTuple):
    """This is the settled play of the open file, which the audit reports only once."""

    step: int = 0  # the last before the file's own
    known: frozenset[int] = frozenset()  # checksums of the summaries of the actions that came before it
    actions: tuple[tuple[int, str], ...] = ()  # the first step and the summary of each
    doubts: tuple[tuple[Violation, When], ...] = ()


class Told(NamedTuple):
    """What the player has been told, so that he hears each thing once."""

    lines: frozenset[int] = frozenset()  # checksums
    faults: tuple[str, ...] = ()  # the rules of those that an undo could still clear
    to_mend: bool = False
    unsupplied: Stack = ()
    fire: Mapping[str, int] = {}  # the Loss Number last told of each side's fire in each recent combat
    doubts: tuple[int, ...] = ()  # checksums of the latest, since one may go and come back as its action goes on
    file: SinceOpened = SinceOpened()
