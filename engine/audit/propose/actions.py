"""Reading an action from one opening: the play, what followed from it, and its end."""

from collections.abc import Iterator
from dataclasses import replace

from engine.audit import overruling, resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.debts import choice_owed
from engine.audit.combat.declared import refuse_without_ops
from engine.audit.costs import Deciding
from engine.audit.journeys import DEAD, Journey, board_of, rebased
from engine.audit.owed import Debt, Owed
from engine.audit.propose.openings import Opening, rps_shown
from engine.audit.propose.operations import read_operations
from engine.audit.propose.single_orders import read_single_orders
from engine.audit.reading import Evidence, Reading
from engine.facts.cards import AP_ENTRENCH, CP_ENTRENCH
from engine.facts.sides import SIDE_NAMES, Side
from engine.facts.spaces import Space
from engine.facts.units import listed
from engine.game import Status
from engine.model.codes import Code
from engine.model.orders import Dig, End, OfferPeace, Play, Use
from engine.model.position import Position
from engine.model.verdicts import Violation, fault
from engine.rules.events.reinforcements import units_brought
from engine.rules.pending import pending
from engine.table.gestures import Box, Sign

_PURPOSES = {Use.OPS: "OPS", Use.SR: "SR", Use.RP: "RPs", Use.EVENT: "an event"}


def read_action(position: Position, evidence: Evidence, opening: Opening, lean: Side | None) -> Iterator[Reading]:
    """Each reading that begins in this way."""
    start = _open(position, evidence, opening)
    start.resumed = opening.resumed
    others = tuple(shown for shown in evidence.episode.combat_cards if shown.certain or shown.card is not opening.card)
    evidence = evidence._replace(episode=replace(evidence.episode, combat_cards=others))
    if start.position.action is None:  # peace was made, or the game is over
        yield start
    elif start.faults and opening.use is Use.EVENT and start.action.stage is None:
        yield _closed(start, evidence, opening)  # the event is the slip, and all that it did follows from it
    else:
        journeys = _after_the_event(
            start, evidence, rebased(evidence.journeys, start.start, start.position, evidence.first)
        )
        if start.action.stage is None:
            _without_operations(start, evidence, [journey for journey in journeys if journey.changed])
            yield _closed(start, evidence, opening)
            return
        for reading, left in read_operations(start, evidence, journeys, lean):
            read_single_orders(reading, evidence, left)
            yield _closed(reading, evidence, opening)


def _title(position: Position, evidence: Evidence, opening: Opening) -> str:
    side, use, card = opening[:3]
    when = f"Turn {position.turn}, round {position.round}: {SIDE_NAMES[side]}"
    if opening.resumed and not evidence.standing.at_set_up:
        return f"{when} go on with an action that began earlier"
    if use in (Use.ONE_OP, Use.PEACE):
        return f"{when} {'offer peace terms' if use is Use.PEACE else 'take the automatic 1 OPS'}"
    if card is None or opening.stands_in:
        return f"{when} play a card for {_PURPOSES[opening.charted or use]}"
    points = {Use.OPS: f"for {card.ops} OPS", Use.SR: f"for {card.sr} SR points", Use.RP: "for RPs"}
    return f"{when} play {card} {points.get(use, 'as an event')}"


def _open(position: Position, evidence: Evidence, opening: Opening) -> Reading:
    side, use, card = opening[:3]
    if position.action and opening.resumed:
        return Reading(position, position, side, _title(position, evidence, opening), card)
    if position.action:
        position = resuming.closed(position)[0].position
    if opening.resumed:
        position = resuming.before_playing(position, side, card if use is Use.EVENT else None, opening.on_chart)
    chart, standing = evidence.episode.chart, evidence.standing
    all_seen = standing.counted and len(standing.holding) > 1 and not (standing.fresh or standing.turns.lost)
    in_turn = all_seen and side is resuming.side_due(position) and not evidence.episode.unordered
    ready = resuming.ready_for(position, side, chart.number if chart and not in_turn else None)
    reading = Reading(ready, ready, side, _title(ready, evidence, opening), None if opening.stands_in else card)
    roll = evidence.dice[0].value if evidence.dice else 1
    order = OfferPeace(False, roll) if use is Use.PEACE else Play(use, card, roll if use is Use.EVENT else None)
    outcome = evidence.budget.ask(ready, order)
    if outcome.status is not Status.LEGAL:
        reading.blame(outcome.violations[0], evidence.first)
        reading.orders.append(order)
        arrivals = card and units_brought(card) and any(one.origin is Box.POOL for one in evidence.changed)
        guess = use is Use.EVENT and not (evidence.episode.use or arrivals)
        reading.oddness += Deciding.GUESSED_EVENT_REFUSED * guess
        reading.position = overruling.played(ready, side, use, card)
        return reading
    rolled = getattr(outcome.orders[0], "roll", None) is not None
    reading.accept(outcome, told=not opening.stands_in and not opening.resumed and not (rolled and not evidence.dice))
    reading.dice_used += evidence.dice[:rolled]
    if opening.stands_in and card:
        reading.assume(Assumption.CARD_ELSEWHERE, evidence.first, side=SIDE_NAMES[side], card=card)
        reading.guessed += [card] * (use is Use.EVENT)
    if use is Use.RP and not opening.resumed:
        _record_points(reading, evidence, opening)
    return reading


def _record_points(reading: Reading, evidence: Evidence, opening: Opening) -> None:
    """The card says what was earned. Without one the track does, and without that the amount stays open."""
    before, shown = reading.start.rp, rps_shown(evidence, opening.side)
    if opening.stands_in and any(shown.values()):
        reading.position = resuming.with_rps(
            reading.position, {pool: before.get(pool, 0) + shown[pool] for pool in shown}
        )
    elif opening.stands_in:
        reading.unsure_rps = True


def _after_the_event(reading: Reading, evidence: Evidence, journeys: list[Journey]) -> list[Journey]:
    """What the event itself moves or eliminates, and the players have not yet, is owed and not a journey back."""
    event = reading.action.event
    behind = [journey for journey in journeys if journey.end is not journey.origin and not journey.stops]
    behind = [journey for journey in behind if journey.source or journey.origin is DEAD]
    if event is None or not behind:
        return journeys
    units, dying = tuple(journey.unit for journey in behind), behind[0].origin is DEAD
    text = f"{event} {'eliminates' if dying else 'moves'} {listed(units)}, which the table does not show"
    if evidence.unfinished:
        reading.assume(Assumption.STILL_TO_DO, evidence.last, what=f"{text} yet.")
        kind, spaces = Debt.ELIMINATION if dying else Debt.PLACEMENT, tuple(j.source for j in behind if j.source)
        reading.owed.append(Owed(kind, units[0].side, f"{text} yet.", units, spaces))
    else:
        reading.blame(fault(event.id, Code.EVENT_UNFINISHED, text, units=units), evidence.first)
    return [replace(j, end=j.origin) if j in behind else j for j in journeys]


def _without_operations(reading: Reading, evidence: Evidence, journeys: list[Journey]) -> None:
    """SR, RPs, or an event that gives no OPS."""
    refuse_without_ops(reading, evidence)
    fought = any(shown.certain for shown in evidence.episode.combat_cards) or len(evidence.dice) > 1
    reading.oddness += Deciding.AGAINST_THE_CHART * bool(fought and _charted_for_ops(evidence))
    read_single_orders(reading, evidence, journeys)
    for space, trench in evidence.after.trenches.items():
        known = (evidence.before.trenches.get(space), reading.position.trenches.get(space))
        if trench.side is reading.action.side and trench not in known:
            _dig(reading, evidence, space)
    for violation in pending(reading.position):
        tick = max((j.last for j in journeys if j.end is violation.spaces[0]), default=evidence.last)
        reading.unmended(violation, tick, evidence.unfinished and not evidence.episode.unordered)
    reading.position = overruling.settled(reading.position)


def _charted_for_ops(evidence: Evidence) -> bool:
    chart = evidence.episode.chart
    return bool(chart and chart.use is Use.OPS and not evidence.episode.use)


def _dig(reading: Reading, evidence: Evidence, space: Space) -> None:
    outcome = evidence.budget.ask(reading.position, Dig(space))
    if outcome.status is Status.LEGAL:
        reading.accept(outcome)
        reading.deeds.append(f"a trench is dug in {space}")
    elif not space.bit & (evidence.standing.unsure_trenches | evidence.standing.unsure_control):
        reading.blame(outcome.violations[0], evidence.marked_at(Sign.TRENCH, space))
        reading.orders.append(Dig(space))


def _closed(reading: Reading, evidence: Evidence, opening: Opening) -> Reading:
    """Ends the action, but leaves the end of the turn to be read by itself."""
    action, reading.under_way = reading.action, reading.position
    if reading.faults and (chart := evidence.episode.chart) and not evidence.episode.use:
        reading.oddness += Deciding.AGAINST_THE_CHART * (opening.use is Use.EVENT and chart.use is Use.OPS)
    evidence.budget.spend()
    draft, refusal = resuming.closed(reading.position, opening.charted)
    choice_owed(reading, evidence)
    if action.event and not reading.faults and not opening.resumed:
        _event_left_undone(reading, evidence, draft.position, refusal)
    reading.position = draft.position
    reading.told += [draft] * (not opening.stands_in)
    if not (reading.owed and evidence.unfinished):
        reading.orders.append(End())
    return reading


def _event_left_undone(reading: Reading, evidence: Evidence, closed: Position, refusal: Violation | None) -> None:
    action = reading.action
    brought = [*action.unplaced, *(unit for stack in action.set_up.values() for unit in stack)]
    shown = {(unit, place) for place, stack in evidence.after.units.items() for unit in stack}
    brought *= evidence.in_hand  # once the player has done, those with no choice of place have entered by themselves
    missing = [pair for pair in board_of(closed) if pair[0] in brought and pair not in shown] if brought else []
    units = tuple(action.unplaced if refusal else (unit for unit, _ in missing))
    certain = refusal and reading.card and reading.card not in (CP_ENTRENCH, AP_ENTRENCH)  # a trench may be unreported
    if refusal and certain and not evidence.unfinished:
        reading.blame(refusal._replace(units=units or refusal.units), evidence.last)
    elif refusal or missing:
        text = refusal.message if refusal else f"{action.event} also brings {listed(units)}."
        reading.assume(
            Assumption.STILL_TO_DO if evidence.unfinished else Assumption.LEFT_UNDONE, evidence.last, what=text
        )
        spaces = tuple(refusal.spaces if refusal else dict.fromkeys(space for _, space in missing))
        reading.owed.append(Owed(Debt.PLACEMENT, action.side, text, units, spaces))
