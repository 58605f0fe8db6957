"""What may have happened earlier without showing. It is supposed only where the play would be illegal without it."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.audit import overruling, resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.markers import claimable, could_be_dug
from engine.audit.budget import Limit
from engine.audit.costs import Deciding
from engine.audit.reading import Evidence, Reading
from engine.facts import cards
from engine.facts.cards import CARDS, Card, Requirements
from engine.facts.sides import AP, CP, Side
from engine.facts.spaces import Mask, mask, spaces_in
from engine.facts.tables import MAX_TRENCH
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.position import Position, Trench
from engine.rules.deck import could_hold
from engine.rules.trenches import trench_level
from engine.table.gestures import Mark, Shift, Sign

_WOULD_LIFT = {
    Code.ENTRENCH_TOO_SOON: (cards.CP_ENTRENCH, cards.AP_ENTRENCH),
    Code.CHANNEL_PORT: (cards.RACE_TO_THE_SEA,),
    Code.RUSSIAN_FORT_TOO_SOON: (cards.OBEROST,),
    Code.TOO_FEW_OPS: (cards.SUD_ARMY, cards.ELEVENTH_ARMY, cards.FALKENHAYN),
}
"""Only a list of what is worth trying: the engine says whether the play is then legal."""

_OF_WAR_STATUS = (
    Code.PREREQUISITE_UNMET,
    Code.CARD_NOT_HELD,
    Code.TOO_FEW_OPS,
    Code.TOO_FEW_SR_POINTS,
    Code.NOTHING_TO_PLACE,
)


class Supposition(NamedTuple):
    position: Position
    what: str = ""  # in words, if the players should hear of it
    lean: Side | None = None  # who gets the spaces whose control is left open
    event: Card | None = None

    @property
    def cost(self) -> int:
        return Deciding.EARLIER_PLAY if self.what else 0

    def noted(self, reading: Reading, evidence: Evidence) -> None:
        if self.what:
            reading.assume(
                Assumption.EARLIER_PLAY, evidence.first, self.event.id if self.event else None, what=self.what
            )
        reading.guessed += [self.event] if self.event else []


def _forerunners(requirements: Requirements) -> Iterator[Card]:
    for name, value in requirements.items():
        if name == "any_of":
            yield from (card for alternative in value for card in _forerunners(alternative))
        elif name in ("after", "after_turn_of"):
            yield from (CARDS[card] for card in value)


def suppositions(position: Position, evidence: Evidence, faulty: Reading) -> Iterator[Supposition]:
    """Those that might do away with the reading's faults."""
    standing, codes = evidence.standing, [fault.violation.code for fault in faulty.faults]
    if standing.unsure_control | faulty.unsure_control:
        for side in (CP, AP):
            yield Supposition(overruling.with_control_for(position, standing.unsure_control, side), lean=side)
    yield from _late_markers(position, evidence, faulty)
    yield from _events(position, evidence, codes)
    stirred = [journey for journey in evidence.journeys if journey.changed]
    spaces = {space for j in stirred for space in (j.source, j.goal) if space}
    near = mask(there for space in spaces for there in (space, *space.lines))
    for space in evidence.budget.first(Limit.UNSEEN, spaces_in(standing.unsure_forts & position.forts & near)):
        fallen = overruling.with_destroyed(position, position.destroyed | space.bit)
        yield Supposition(fallen, f"the fort in {space} has been destroyed")
    for space in evidence.budget.first(Limit.UNSEEN, spaces_in(position.destroyed & ~evidence.before.destroyed & near)):
        yield Supposition(overruling.with_destroyed(position, position.destroyed & ~space.bit))  # as its marker says
    for space in evidence.budget.first(Limit.UNSEEN, spaces_in(standing.unsure_trenches & near)):
        for side in {unit.side for unit in position.stack(space)}:
            for level in range(trench_level(position, space, side) + 1, MAX_TRENCH + 1):
                dug = overruling.with_trenches(position, {space: Trench(side, level)})
                yield Supposition(dug, f"{space} has a level {level} trench")
    if not standing.counted and evidence.after.tracks is None and not evidence.episode.turn_end:
        yield Supposition(resuming.at_start_of_turn(position, position.turn + 1), "the next turn has begun")


def _late_markers(position: Position, evidence: Evidence, faulty: Reading) -> Iterator[Supposition]:
    """Supposes that markers which are put down in this episode record earlier play, where there is room for that."""
    standing, after = evidence.standing, evidence.after
    leeway, codes = standing.leeway, [fault.violation.code for fault in faulty.faults]
    unshown = claimable(position, after, evidence.taken & leeway.control & ~_marked_on_entry(evidence))
    if taken := evidence.taken & standing.unsure_control | unshown:
        yield Supposition(overruling.with_control(position, taken, after.cp_control))
    if any(die not in faulty.dice_used for die in evidence.dice):  # somebody has tried for the trench or the fort
        return
    marks = (mark for step in evidence.episode.steps for mark in step.all(Mark))
    late = evidence.dug & leeway.dug & ~mask(mark.space for mark in marks if mark.sign is Sign.MOVE)
    if dug := {s: after.trenches[s] for s in spaces_in(late) if could_be_dug(position, s, after.trenches.get(s))}:
        manned = all(any(unit.army for unit in position.stack(space)) for space in dug)
        what = f"the trench in {listed(dug)} was dug earlier{'' if manned else ' by an army that has left since'}"
        yield Supposition(overruling.with_trenches(position, dug), what)
    fallen = after.destroyed & ~evidence.before.destroyed & leeway.forts & position.forts
    if fallen and (Code.NO_ATTACKER in codes or Code.NO_SIEGE in codes):
        earlier = overruling.with_destroyed(position, position.destroyed | fallen)
        yield Supposition(earlier, f"the fort in {listed(spaces_in(fallen))} was destroyed earlier")


def _marked_on_entry(evidence: Evidence) -> Mask:
    """Returns the spaces whose control marker follows a unit of that side in, and so says nothing of earlier play."""
    entered, marked = set(), 0
    for step in () if evidence.episode.unordered else evidence.episode.steps:
        entered |= {(one.end, one.unit.side) for one in step.all(Shift) if one.end is not one.origin}
        marks = (mark for mark in step.all(Mark) if mark.sign is Sign.CONTROL)
        marked |= mask(mark.space for mark in marks if (mark.space, mark.side) in entered)
    return marked


def _events(position: Position, evidence: Evidence, codes: list[Code]) -> Iterator[Supposition]:
    unsure, card = evidence.standing.unsure_events, evidence.episode.card
    candidates = [event for code in codes for event in _WOULD_LIFT.get(code, ())]
    if card and Code.PREREQUISITE_UNMET in codes:
        candidates += _forerunners(card.requires or {})
    for event in dict.fromkeys(candidates):
        held = could_hold(position, event.side) | position.cards[event.side].discard
        if event.side in unsure and event in held and event not in position.events:
            played = resuming.with_events(position, [event], position.turn - 1)
            yield Supposition(played, f"{event} has been played", event=event)
    after_an_event = position.actions[CP][-1:] == (Use.EVENT,) and resuming.side_due(position) is AP
    if card is cards.GRAND_FLEET and after_an_event:
        marked = evidence.standing.fresh and cards.HIGH_SEAS_FLEET in position.events
        if marked or (CP in unsure and cards.HIGH_SEAS_FLEET not in position.events):
            yield Supposition(resuming.after_high_seas_fleet(position), f"the last action was {cards.HIGH_SEAS_FLEET}")
    if unsure and evidence.after.tracks is None and any(code in _OF_WAR_STATUS for code in codes):
        yield Supposition(resuming.at_total_war(position), "war status has risen")
