"""Control, trenches, forts and the beachhead follow the play. A marker is believed only where play could explain it."""

from dataclasses import replace

from engine.audit import overruling, resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.leeway import NO_CAUSES, Causes, Leeway, after_unseen_play, around, trenches_allowed
from engine.audit.books.strays import note_stray, withhold_faults
from engine.audit.costs import Deciding
from engine.audit.owed import Debt
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts.cards import AP_ENTRENCH, CP_ENTRENCH
from engine.facts.scenarios import NEUTRALS
from engine.facts.sides import AP, CP, ENEMY, SIDES
from engine.facts.spaces import MAP, Mask, Space, mask, spaces_in
from engine.model.orders import Attack, Dig, Move, Use
from engine.model.position import Position, Trench
from engine.rules.trenches import trench_level
from engine.table.gestures import Mark, Sign
from engine.table.table import ACTIVATIONS, Table

_ENTRENCH = {CP: CP_ENTRENCH, AP: AP_ENTRENCH}


def with_markers(position: Position, reading: Reading, evidence: Evidence) -> tuple[Position, Standing]:
    """Returns the position with each new marker that play could explain, and the standing with what stays open.

    Any other trench, fort or beachhead is noted in the reading as a stray.
    """
    before = evidence.standing
    if withheld := withhold_faults(reading, evidence):
        position = overruling.with_destroyed(position, position.destroyed & ~(withheld & before.position.forts))
    position = _without_supposed_retreats(position, reading, evidence)
    leeway = before.leeway.joined(_opened(position, reading, evidence))
    blamed = mask(space for one in reading.faults for space in one.violation.spaces) if reading.judged else MAP
    turned = position.cp_control ^ before.position.cp_control
    unsure = before.unsure_control & ~turned | reading.unsure_control | _passed_anywhere(reading, evidence)
    marked = _marked(evidence, Sign.CONTROL) | before.causes.control
    ledger = _Ledger(position, reading, evidence, leeway, blamed, unsure)
    ledger.forts()
    ledger.control(marked)
    ledger.trenches()
    ledger.beachhead()
    position = ledger.position
    known = position.cp_occupied | position.ap_occupied | position.forts
    differing = position.cp_control ^ evidence.after.cp_control
    return position, replace(
        before,
        unsure_control=unsure & ~known & ~(marked & ~differing),
        unsure_forts=(before.unsure_forts | reading.unsure_forts) & position.forts,
        unsure_trenches=before.unsure_trenches & ~evidence.dug | reading.unsure_trenches,
        causes=Causes(
            marked & differing & ~(turned & ~evidence.taken),
            (before.causes.trenches | evidence.dug)
            & mask(s for s, _ in position.trenches.items() ^ evidence.after.trenches.items()),
            (before.causes.cut_off & ~turned | turned * evidence.episode.turn_end) & differing,
        ),
        leeway=leeway._replace(
            control=leeway.control & ~known & ~(turned * (reading.judged and not reading.faults)),
            dug=leeway.dug & ~(evidence.dug & ~mask(stray.space for stray in reading.strays)),
            forts=leeway.forts & position.forts,
        ),
    )


def _without_supposed_retreats(position: Position, reading: Reading, evidence: Evidence) -> Position:
    """A retreat that may still come has taken no space or trench, though the reading has had to suppose its way."""
    if not any(owed.kind in (Debt.ROLL, Debt.LOSSES, Debt.RETREAT) for owed in reading.owed):
        return position
    visited = mask(space for order in reading.orders if isinstance(order, Move) for space in order.path)
    visited |= mask(stop for journey in evidence.journeys for stop in journey.stops if isinstance(stop, Space))
    advances = (fight.order.advance for fight in reading.fights if isinstance(fight.order.advance, tuple))
    visited |= mask(space for plan in advances for entry in plan for space in entry.path)
    plans = (fight.order.retreat for fight in reading.fights if fight.unfinished)
    ways = mask(space for plan in plans if isinstance(plan, tuple) for entry in plan for space in entry.path)
    position = overruling.with_trenches(
        position, {s: reading.start.trenches.get(s) for s in spaces_in(ways & ~visited)}
    )
    return overruling.with_control(position, MAP & ~visited, reading.start.cp_control)


def as_it_lies(standing: Standing) -> Standing:
    """Takes the table's word for the markers, since the players have agreed to the board.

    A kind that the tool does not report stays as the play gives it. A space that was taken and never marked is left
    open, since the players may have overlooked it.
    """
    position, table = standing.position, standing.table
    if Sign.DESTROYED in table.reports:
        position = overruling.with_destroyed(position, table.destroyed)
    if Sign.CONTROL in table.reports:
        position = overruling.with_control(position, MAP, table.cp_control)
    if Sign.TRENCH in table.reports:
        position = overruling.with_trenches(position, {**dict.fromkeys(position.trenches), **table.trenches})
    if Sign.BEACHHEAD in table.reports:
        position = overruling.with_beachhead(position, table.beachhead)
    forgotten = (position.cp_control ^ standing.position.cp_control) & ~standing.causes.control
    return replace(standing, position=position, causes=NO_CAUSES, unsure_control=standing.unsure_control | forgotten)


def claimable(position: Position, table: Table, spaces: Mask) -> Mask:
    """Returns those of the spaces that the side whose marker lies there could have come to from its own ground."""
    found = 0
    for side in SIDES:
        claimed = spaces & (table.cp_control if side is CP else ~table.cp_control)
        ground = position.controlled(side) | position.occupied(side)
        while more := claimed & ~found and claimed & ~found & around(ground):
            found, ground = found | more, more
        found |= mask(space for space in spaces_in(claimed) if space.controller is side)
    return found


def could_be_dug(position: Position, space: Space, trench: Trench | None) -> bool:
    """Says whether the trench is more than its side has there, on ground that the side holds."""
    if trench is None or trench.level <= trench_level(position, space, trench.side):
        return False
    return bool(space.bit & (position.controlled(trench.side) | position.occupied(trench.side)))


def comes_with_a_neutral(position: Position, space: Space, trench: Trench | None) -> bool:
    """Says whether a nation that has yet to enter sets up this trench, which a table may hold early."""
    waiting = (neutral for nation, neutral in NEUTRALS.items() if not position.at_war(nation))
    return any(
        trench in (None, Trench(one.side, levels[space]))
        for one in waiting
        for levels in (one.trenches, one.historical_trenches)
        if space in levels
    )


def _marked(evidence: Evidence, sign: Sign) -> Mask:
    return mask(mark.space for step in evidence.episode.steps for mark in step.all(Mark) if mark.sign is sign)


def _passed_anywhere(reading: Reading, evidence: Evidence) -> Mask:
    """Returns the spaces that a long move which was refused, or not judged, may have passed through."""
    if reading.judged and not reading.faults:
        return 0
    far = [j for j in evidence.journeys if j.source and j.goal and j.goal not in j.source.lines]
    return mask(there for j in far for end in (j.source, j.goal) if end for there in end.lines)


def _opened(position: Position, reading: Reading, evidence: Evidence) -> Leeway:
    """Returns what this episode may have done that its reading does not say."""
    standing, episode = evidence.standing, evidence.episode
    if not reading.judged or (episode.unordered and evidence.after.tracks):  # two saves may be actions apart
        unseen = bool(standing.unsure_events or evidence.hidden)
        return after_unseen_play(position, unseen).joined(after_unseen_play(standing.position, unseen))
    near = passed = 0
    if reading.faults:
        places = (place for j in evidence.changed for place in (j.origin, *j.stops) if isinstance(place, Space))
        near = around(mask(place for place in places if place.lines))
    for attack in (order for order in reading.orders if isinstance(order, Attack)):
        for retreat in attack.retreat if isinstance(attack.retreat, tuple) else ():
            hostile = (s for s, trench in reading.start.trenches.items() if trench.side is not retreat.units[0].side)
            passed |= around(attack.target.bit) & mask(hostile)
            if not (retreat.path and retreat.path[-1].bit & position.occupied(retreat.units[0].side)):
                near |= around(around(attack.target.bit))  # it has been eliminated since, so its way is a guess
    return Leeway(near, _may_have_dug(position, reading, evidence), near | passed)


def _may_have_dug(position: Position, reading: Reading, evidence: Evidence) -> Mask:
    """Returns the spaces of the armies that may have entrenched with no marker of any kind to show it."""
    standing, action = evidence.standing, reading.under_way.action if reading.under_way else None
    lowest = min(
        (die.value for die in evidence.dice if die not in reading.dice_used), default=1 + 6 * bool(evidence.dice)
    )
    found = 0
    for side in SIDES:
        acts = action is not None and action.side is side
        unseen = evidence.episode.silent or (not acts and side not in standing.showing_cards)
        unseen |= len(position.actions[side]) - len(standing.position.actions[side]) > acts
        free = False
        if action and acts:
            stood_in = action.card is not None and reading.card is None and _ENTRENCH[side] not in position.events
            played = action.use is Use.EVENT and reading.card is _ENTRENCH[side]
            free = (stood_in or played) and not any(isinstance(order, Dig) for order in reading.orders)
        rolls = (
            acts and action and action.stage and action.points and not any(_marked(evidence, s) for s in ACTIVATIONS)
        )
        allowed = trenches_allowed(position) or standing.unsure_events or side in evidence.hidden
        for j in evidence.journeys if free or (allowed and (unseen or rolls)) else ():
            if j.unit.army and j.unit.side is side and j.source and not j.goal:
                found |= j.source.bit * (free or unseen or lowest <= j.unit.lf)
    return found


class _Ledger:
    """Enters in `position` the markers of one episode that are believed."""

    def __init__(
        self, position: Position, reading: Reading, evidence: Evidence, leeway: Leeway, blamed: Mask, unsure: Mask
    ) -> None:
        self.position, self.reading, self.evidence, self.table = position, reading, evidence, evidence.after
        self.leeway, self.blamed, self.unsure = leeway, blamed, unsure
        self.turn_ends = evidence.episode.last_of_turn or resuming.actions_are_over(position)
        self.may_have_ended = not self.turn_ends and (evidence.episode.silent or not evidence.standing.counted)
        self._start = position

    @property
    def _after_attrition(self) -> Position:
        return resuming.after_the_actions(self._start).position

    def forts(self) -> None:
        evidence, position, standing = self.evidence, self.position, self.evidence.standing
        destroyed = position.destroyed
        if self.reading.owed:
            destroyed &= standing.position.destroyed | self.table.destroyed
        for space in spaces_in((evidence.before.destroyed ^ self.table.destroyed) & (destroyed ^ self.table.destroyed)):
            may_fall = self.blamed | standing.unsure_forts | self.reading.unsure_forts
            may_fall |= position.besieged * self.may_have_ended
            if space.bit & destroyed and self.reading.judged:
                text = f"the fort in {space} has been destroyed, and its marker is taken off"
                note_stray(self.reading, evidence, Sign.DESTROYED, space, "15.1.9", text)
            elif space.bit & may_fall:
                destroyed ^= space.bit
            elif space.bit & self.leeway.forts:
                destroyed ^= space.bit
                self.reading.assume(Assumption.FORT_UNEXPLAINED, evidence.last, space=space)
            elif self.turn_ends and space.bit & position.besieged:  # the siege is read with the end of the turn
                self.reading.oddness += Deciding.STRAY_MARKER
            else:
                text = f"the fort in {space} is marked destroyed, but no attack or siege destroys it"
                note_stray(self.reading, evidence, Sign.DESTROYED, space, "15.1.9", text)
        if destroyed != position.destroyed:
            self.position = overruling.with_destroyed(position, destroyed)

    def control(self, marked: Mask) -> None:
        position, shown = self.position, self.table.cp_control
        if not (claims := marked & (position.cp_control ^ shown)):
            return
        chosen = claims & self.unsure
        believed = chosen | claims & self.blamed | claimable(position, self.table, claims & self.leeway.control)
        if self.may_have_ended:
            believed |= claims & ~(self._after_attrition.cp_control ^ shown)
        for side in SIDES if chosen else ():  # the marker has chosen a path, so the one that was guessed is given up
            theirs = shown if side is CP else ~shown
            believed |= around(around(chosen & theirs)) & self.unsure & position.controlled(side) & ~theirs
        self.position = overruling.with_control(position, believed, shown)

    def trenches(self) -> None:
        evidence, standing, table = self.evidence, self.evidence.standing, self.table
        in_doubt = mask(space for space in table.trenches if space.bit & self.unsure and table.tracks)
        for space in spaces_in(evidence.dug | in_doubt):
            position, trench = self.position, table.trenches.get(space)
            if trench == (own := position.trenches.get(space)) or comes_with_a_neutral(position, space, trench):
                continue
            dug = could_be_dug(position, space, trench)
            taken = own is not None and trench == (Trench(ENEMY[own.side], own.level - 1) if own.level > 1 else None)
            as_it_was = trench == evidence.before.trenches.get(space)
            tried = standing.unsure_trenches | self.reading.unsure_trenches
            if space.bit & (self.blamed | tried * dug | self.unsure * (taken or as_it_was)):
                pass
            elif (self.turn_ends or self.may_have_ended) and trench == self._after_attrition.trenches.get(space):
                if self.turn_ends:
                    continue
            elif space.bit & (self.leeway.dug * dug | self.leeway.stormed * (taken or trench is None)):
                self.reading.assume(Assumption.TRENCH_UNEXPLAINED, evidence.last, space=space)
            else:
                self._stray_trench(space, own, trench)
                continue
            self.position = overruling.with_trenches(position, {space: trench})

    def _stray_trench(self, space: Space, own: Trench | None, trench: Trench | None) -> None:
        if trench and (own is None or (own.side is trench.side and own.level < trench.level)):
            rule, text = "11.2.1", f"a level {trench.level} trench is put in {space}, but no army entrenches there"
        else:
            deed = "changed" if trench else "taken off"
            rule, text = "11.2.4", f"the trench in {space} is {deed}, but no enemy unit or attrition takes it"
        note_stray(self.reading, self.evidence, Sign.TRENCH, space, rule, text)

    def beachhead(self) -> None:
        own, shown, earlier = self.position.beachhead, self.table.beachhead, self.evidence.before.beachhead
        if shown in (own, earlier) or not (space := shown or earlier):
            return
        held = self.position.ap_occupied * (own is None) if shown else self.position.cp_occupied
        if space.bit & held or not self.reading.judged:
            self.position = overruling.with_beachhead(self.position, shown)
        elif shown or own is space:
            put = f"the beachhead is put in {space}, but the MEF does not land there"
            text = put if shown else f"the beachhead in {space} is taken off, but no unit of the CP enters it"
            note_stray(self.reading, self.evidence, Sign.BEACHHEAD, space, "9.5.3.5", text)
