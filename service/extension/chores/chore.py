"""One line of a list of chores, and the words for the changes that it makes."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from engine.audit.files import checksum
from engine.facts.sides import SIDE_NAMES, SIDES
from engine.facts.units import listed
from engine.table.gestures import Mark, Shift, Sign
from importers.vassal.live.acts import VassalAct

State = Literal["due", "later", "done", "note"]


class Chore(NamedTuple):
    state: State
    text: str
    button: str = ""
    acts: Sequence[VassalAct] = ()

    @property
    def id(self) -> str:
        """It changes with what the chore would do, so a button that is out of date does nothing."""
        return str(checksum((self.text, self.acts)))

    @property
    def can_be_done(self) -> bool:
        return self.state in ("due", "note") and bool(self.acts)


def in_words(changes: Iterable[Shift | Mark]) -> str:
    changes = list(changes)
    marks = [one for one in changes if isinstance(one, Mark)]
    parts = [_shift_in_words(one) for one in changes if isinstance(one, Shift)]
    for side in SIDES:
        if spaces := [one.space for one in marks if one.sign is Sign.CONTROL and one.side is side]:
            parts.append(f"{listed(spaces)} to {SIDE_NAMES[side]}")
    return "; ".join(parts + [_mark_in_words(one) for one in marks if one.sign is not Sign.CONTROL])


def _shift_in_words(shift: Shift) -> str:
    if shift.origin is shift.end:
        return f"{shift.unit} in {shift.origin} turned over"
    return f"{shift.unit} from {shift.origin} to {shift.end}"


def _mark_in_words(mark: Mark) -> str:
    if mark.sign is Sign.TRENCH and mark.side and mark.level:
        return f"a level {mark.level} {mark.side.name} trench in {mark.space}"
    return f"the {mark.sign} marker {'into' if mark.level else 'out of'} {mark.space}"
