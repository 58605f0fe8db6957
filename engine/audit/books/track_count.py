"""What the count of VP, war status, RPs and mandates remembers from one episode to the next.

The position holds the likeliest value of each. This holds how far unseen play may move it, and why a marker differs.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.audit import resuming
from engine.facts.cards import Card
from engine.facts.sides import AP, CP, SIDES, Side
from engine.facts.tables import MANDATE_BOXES
from engine.model.orders import Use
from engine.model.position import Phase, Position


class Margin(NamedTuple):
    """How far a count may lie below and above the value that the position has."""

    below: int = 0
    above: int = 0

    def allows(self, change: float) -> bool:
        return -self.below <= change <= self.above

    def plus(self, *others: "Margin") -> "Margin":
        return Margin(*(sum(ends) for ends in zip(self, *others, strict=True)))

    def after(self, change: int) -> "Margin":
        """Returns the same values, as seen from a count that has changed by so much."""
        return Margin(max(0, self.below + change), max(0, self.above - change))


def margin_for(change: int) -> Margin:
    """Returns the margin of a change that may or may not have happened."""
    return Margin(max(0, -change), max(0, change))


class TrackCause(NamedTuple):
    """One reason why a marker should move by so many points."""

    points: int
    text: str
    waits: bool = False  # the play that decides it is not over
    paid_after: int = 0  # the module pays it by itself, as the Turn marker leaves this turn


@dataclass(frozen=True)
class Unseen:
    """The events that one side may have played out of sight. It follows from the deck, and says nothing of a hand."""

    cards: frozenset[Card] = frozenset()
    plays: int = 0  # at most so many of them were played


@dataclass(frozen=True)
class VpCount:
    margin: Margin = field(default_factory=Margin)  # apart from unseen events
    chosen: int = 0  # what the marker has put down to unseen events
    stray: int = 0  # how far the marker moved in the last episode with no cause, which the next card may yet give
    causes: tuple[TrackCause, ...] = ()


@dataclass(frozen=True)
class StatusCount:
    """Each triple is for the Central Powers, the Allies and the combined war status."""

    chosen: tuple[int, int, int] = (0, 0, 0)  # what the markers have put down to unseen events
    causes: tuple[tuple[TrackCause, ...], ...] = ((), (), ())
    supposed: bool = False  # the position has a war status that was only supposed, to allow some play


@dataclass(frozen=True)
class RpCount:
    """This turn's RPs."""

    known: tuple[tuple[str, float], ...] = ()  # from the first board, and from the cards that were shown
    unseen: tuple[int, int] = (0, 0)  # how many cards each side may have played for RPs out of sight


@dataclass(frozen=True)
class MandateCount:
    """One side's mandate for this turn. The position has it only until it is met."""

    rolled: str | None = None
    possible: tuple[str | None, ...] = ()  # what a marker may still choose, where the dice allow more than one
    sure: bool = True
    cause: str = ""
    met: frozenset[str] = frozenset()  # the mandates that this turn's attacks have certainly met
    perhaps_met: frozenset[str] = frozenset()


def unknown_mandate(side: Side, shown: str | None = None) -> MandateCount:
    return MandateCount(shown, tuple(dict.fromkeys((*MANDATE_BOXES[side], None))), sure=False)


@dataclass(frozen=True)
class TrackCount:
    """Each pair has the Central Powers first."""

    unseen: tuple[Unseen, ...] = (Unseen(), Unseen())
    vp: VpCount = field(default_factory=VpCount)
    status: StatusCount = field(default_factory=StatusCount)
    rps: RpCount = field(default_factory=RpCount)
    mandates: tuple[MandateCount, ...] = (MandateCount(), MandateCount())


def first_tracks(position: Position, from_a_file: bool) -> TrackCount:
    """The first board is taken as it is. In a file, the RPs of a card that was played earlier may still be coming."""

    def mandate(side: Side) -> MandateCount:
        if position.phase is Phase.MANDATES:
            return unknown_mandate(side)
        shown = position.mandates[side]
        set_up = position.turn == 1 and not position.actions[AP]  # it may have Guns of August played, and no roll made
        if from_a_file and not shown and (set_up or not position.actions[side]):
            return unknown_mandate(side)
        return MandateCount(shown, cause="the first board has it so")

    def unrecorded(side: Side) -> int:
        played, latest = position.actions[side], side is not resuming.side_due(position)
        if not resuming.has_rps(position, side):
            return played.count(Use.RP)
        return int(latest and played[-1:] == (Use.RP,))

    rps = RpCount(tuple(sorted(position.rp.items())), (unrecorded(CP), unrecorded(AP)) if from_a_file else (0, 0))
    return TrackCount(rps=rps, mandates=tuple(map(mandate, SIDES)))
