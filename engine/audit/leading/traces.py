"""What a table shows of a combat since its declaration: dice, cards, steps that are lost or given back, and drags."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.audit.leading.declaring import OpenAttack
from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import Unit
from engine.play.gestures import Drag
from engine.table.gestures import Box, CardPlayed, Die, Mailed, Place, Shift

Lost = tuple[Unit, Space]
"""One step, by the unit as it was before the loss, and its space."""


def _on_the_map(place: Place) -> Space | None:
    return place if isinstance(place, Space) and place is not RESERVE else None


@dataclass
class Traces:
    """Each list is in the order of the table's steps."""

    shifts: list[Shift] = field(default_factory=list)
    dice: list[Die] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    lost: list[Lost] = field(default_factory=list)
    given_back: list[Lost] = field(default_factory=list)
    corps: list[Unit] = field(default_factory=list)  # from the Reserve Box
    drags: list[Drag] = field(default_factory=list)  # to another space or to a box, less any that was put back
    left_before_the_dice: bool = False
    mails: int = 0  # the logs that have ended since the last die or shift

    def losses(self, side: Side, withdrawal: bool) -> list[Lost]:
        """A step that is given back was lost by mistake, but for the last one under Withdrawal."""
        lost = [one for one in self.lost if one[0].side is side]
        back = [one for one in self.given_back if one[0].side is side]
        for one in back[: -1 if withdrawal else None]:
            if one in lost:
                lost.remove(one)
        return lost

    def note(self, shift: Shift) -> None:
        unit, face, origin, end = shift.unit, shift.face, _on_the_map(shift.origin), _on_the_map(shift.end)
        self.shifts.append(shift)
        dies = shift.end in (Box.ELIMINATED, Box.REMOVED)
        if shift.origin is RESERVE and end:
            self.corps.append(unit)
        elif isinstance(shift.origin, Box) and end:
            self.given_back.append((unit.reduced, end))
        if space := origin or (end if shift.origin is RESERVE else None):
            self.lost += [(unit, space)] * (not unit.is_reduced and (face.is_reduced or dies))
            self.lost += [(unit.reduced, space)] * dies
            self.given_back += [(face, space)] * (unit.is_reduced and not face.is_reduced and not dies)
        if origin and origin is not end and (end or dies):
            if (there := Drag((face,), shift.end, origin)) in self.drags:
                self.drags.remove(there)
            else:
                self.drags.append(Drag((unit if dies else face,), origin, shift.end))
                self.left_before_the_dice |= not self.dice


def _cards(played: Iterable[CardPlayed]) -> list[Card]:
    return [one.card for one in played if one.card.modifier and not one.use]


def traces_of(attack: OpenAttack) -> Traces:
    traces = Traces(cards=_cards(attack.cards_before), mails=attack.earlier[-1].has(Mailed))
    for step in attack.later:
        for shift in step.all(Shift):
            traces.note(shift)
        traces.dice += [die for die in step.all(Die) if not die.undone]
        traces.cards += _cards(step.all(CardPlayed))
        traces.mails = (0 if step.has(Die) or step.has(Shift) else traces.mails) + step.has(Mailed)
    return traces
