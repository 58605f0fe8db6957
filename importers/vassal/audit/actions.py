"""Reading an action: the plays that it may have begun with, and what followed from each."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.facts.cards import GUNS_OF_AUGUST, SALONIKA, Card
from engine.facts.sides import AP, CP, ENEMY, SIDE_NAMES, Side
from engine.facts.spaces import Space
from engine.facts.tables import ACTION_ROUNDS, RP_POOLS
from engine.facts.units import listed, without
from engine.game import Status
from engine.model.action import Action, Stage
from engine.model.orders import Dig, End, OfferPeace, Play, Use
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation, fault
from engine.rules.deck import could_hold
from engine.rules.events.choices import STEPS
from engine.rules.events.playing import gives_ops
from engine.rules.events.reinforcements import units_brought
from engine.rules.pending import pending
from engine.rules.plays import use_refusal
from importers.vassal.audit.deeds import read_deeds
from importers.vassal.audit.journeys import DEAD, Journey, board_of, rebased
from importers.vassal.audit.operations import marker_tick, read_operations
from importers.vassal.audit.reading import Evidence, Reading
from importers.vassal.module.position import use_of
from importers.vassal.module.things import Box, Sign

_PURPOSES = {Use.OPS: "OPS", Use.SR: "SR", Use.RP: "RPs", Use.EVENT: "an event"}


class Opening(NamedTuple):
    """One guess at how an action began."""

    side: Side
    use: Use
    card: Card | None = None
    stands_in: bool = False  # the file does not show the card
    resumed: bool = False  # it began before the file did
    charted: Use | None = None  # what it really was, where nothing can stand in for that


def openings(position: Position, evidence: Evidence, side: Side, resumed: bool = False) -> Iterator[Opening]:
    episode = evidence.episode
    changed = [journey for journey in evidence.journeys if journey.changed]
    marked = use_of(episode.marker) if episode.marker else None
    if resumed:
        guns = side is CP and position.played_this_turn(GUNS_OF_AUGUST) and len(position.actions[CP]) == 1
        marked = position.actions[side][-1]
        if guns:
            yield Opening(side, Use.EVENT, GUNS_OF_AUGUST, resumed=True)
            return
        recent = [card for card in position.events if card.side is side and position.played_this_turn(card)]
        if marked in (Use.EVENT, Use.SR):
            yield from (Opening(side, Use.EVENT, card, resumed=True) for card in recent if not card.combat)
    if episode.card and episode.use:
        yield Opening(side, episode.use, episode.card)
        return
    likely = [Use.OPS, Use.SR, Use.EVENT] if changed else [Use.OPS]
    if not changed and any(evidence.after.rp.get(pool, 0) > evidence.before.rp.get(pool, 0) for pool in RP_POOLS[side]):
        likely = [Use.RP]
    if episode.card:
        firm = marked in (Use.SR, Use.RP)
        uses = [marked] if marked and firm else dict.fromkeys([*([marked] if marked in _PURPOSES else []), *likely])
        yield from (Opening(side, use, episode.card) for use in uses)
        return
    if episode.timeless and not resumed:
        for shown in episode.combat_cards:
            if shown.card.side is side:
                yield from (
                    Opening(side, use, shown.card) for use in ([marked] if marked in _PURPOSES else likely) if use
                )
    if marked in (Use.ONE_OP, Use.PEACE) or (not marked and side not in evidence.hidden and not evidence.unfinished):
        yield Opening(side, marked or Use.ONE_OP, resumed=resumed)
        if marked:
            return
    held = sorted(
        could_hold(position, side) | position.cards[side].discard,
        key=lambda card: (-card.ops, card.starred, card.number),
    )
    ready = _ready(position, Opening(side, Use.OPS, resumed=resumed), evidence)
    for use in {None: likely, Use.OPS: [Use.OPS, Use.EVENT], Use.SR: [Use.SR, Use.EVENT]}.get(marked, [marked]):
        if use is Use.EVENT:
            events = [
                card for card in held if not card.combat and _could_explain(position, card, evidence, changed, marked)
            ]
            arrivals = [journey.unit for journey in changed if journey.origin is Box.UNENTERED]
            events.sort(
                key=lambda card: (
                    len(without(units_brought(card), arrivals)) + len(without(tuple(arrivals), units_brought(card)))
                )
            )
            yield from (Opening(side, use, card, True, resumed) for card in events if not resumed)
        if use is not Use.EVENT or marked is Use.EVENT:
            plain = Use.OPS if use is Use.EVENT or use is None else use
            card = next((card for card in held if not use_refusal(ready, side, plain, card)), held[0] if held else None)
            yield Opening(side, plain, card, True, resumed, use if use is not plain else None)


def _could_explain(
    position: Position, card: Card, evidence: Evidence, changed: list[Journey], marked: Use | None
) -> bool:
    """Whether an event that the file does not name could have done what the board shows."""
    if card is SALONIKA:
        return any(journey.goal and journey.goal.id == "salonika" for journey in changed)
    if marked is Use.SR:
        return False
    if gives_ops(position, card):
        return bool(changed)
    if marked is Use.OPS:
        return False
    if brought := units_brought(card):
        arrivals = tuple(journey.unit for journey in changed if journey.origin is Box.UNENTERED)
        return (
            bool(arrivals)
            and len(without(brought, arrivals)) < len(brought)
            and not without(tuple(u for u in arrivals if u.army), brought)
        )
    return card in STEPS and (bool(changed) or evidence.after.trenches != evidence.before.trenches)


def _ready(position: Position, opening: Opening, evidence: Evidence) -> Position:
    """The position with this side to begin its action, and the actions that the file skips filled in."""
    position, side, marker = position.copy(), opening.side, evidence.episode.marker
    own, other = position.actions[side], position.actions[ENEMY[side]]
    if opening.resumed:
        own = own[:-1]
    count = max(len(own), len(other) - (side is AP), marker.number - 1 if marker else 0)
    count = min(count, ACTION_ROUNDS - 1)
    own = (*own, *[Use.ONE_OP] * ACTION_ROUNDS)[:count]
    other = (*other, *[Use.ONE_OP] * ACTION_ROUNDS)[: count + (side is AP)]
    position.actions = {side: own, ENEMY[side]: other}
    position.phase, position.active, position.action, position.result = Phase.ACTION, side, None, None
    if opening.resumed and opening.card and opening.use is Use.EVENT:
        _take_back(position, opening.card)
    return position


def _take_back(position: Position, card: Card) -> None:
    """Undoes what is recorded of an event that was played before the file began, so that it can be played again."""
    side, piles = card.side, position.cards[card.side]
    position.events = {other: turn for other, turn in position.events.items() if other is not card}
    position.set_piles(side, piles._replace(removed=piles.removed - {card}))
    position.war_status = {**position.war_status, side: position.war_status[side] - card.war_status}
    position.combined_war_status -= card.war_status
    position.vp -= card.vp


def _title(position: Position, opening: Opening) -> str:
    side, use, card = opening[:3]
    when = f"Turn {position.turn}, round {position.round}: {SIDE_NAMES[side]}"
    if opening.resumed:
        return f"{when} go on with an action that began before this file"
    if use in (Use.ONE_OP, Use.PEACE):
        return f"{when} {'offer peace terms' if use is Use.PEACE else 'take the automatic 1 OPS'}"
    if card is None or opening.stands_in:
        return f"{when} play a card for {_PURPOSES[opening.charted or use]}"
    points = {Use.OPS: f"for {card.ops} OPS", Use.SR: f"for {card.sr} SR points", Use.RP: "for RPs"}
    return f"{when} play {card} {points.get(use, 'as an event')}"


def _open(position: Position, evidence: Evidence, opening: Opening) -> Reading:
    side, use, card = opening[:3]
    ready = _ready(position, opening, evidence)
    reading = Reading(ready, ready, side, _title(ready, opening))
    roll = evidence.dice[0].value if evidence.dice else 1
    order = OfferPeace(False, roll) if use is Use.PEACE else Play(use, card, roll if use is Use.EVENT else None)
    outcome = evidence.effort.ask(ready, order)
    if outcome.status is not Status.LEGAL:
        reading.blame(outcome.violations[0], evidence.first)
        reading.orders.append(order)
        reading.unlikely = use is Use.EVENT and not (evidence.episode.use or (card and units_brought(card)))
        _insist(reading, opening)
        return reading
    rolled = isinstance(outcome.orders[0], Play | OfferPeace) and outcome.orders[0].roll is not None
    reading.accept(outcome, told=not opening.stands_in and not opening.resumed and not (rolled and not evidence.dice))
    if opening.stands_in:
        text = f"The file does not show the card of {SIDE_NAMES[side]}, so any that could be held is allowed."
        reading.skip("9.1.1", "card-not-shown", f"{text} {card} stands in the orders.", evidence.first)
    if use is Use.RP:
        _record_points(reading, evidence, ready, opening)
    return reading


def _insist(reading: Reading, opening: Opening) -> None:
    """Goes on with a play that was refused, so that the rest of the action is still judged."""
    side, use, card = opening[:3]
    reading.position = position = reading.position.copy()
    position.action = action = Action(side, use, card, as_event=use is Use.EVENT)
    if use in (Use.OPS, Use.ONE_OP) or (use is Use.EVENT and card and gives_ops(position, card)):
        action.points, action.stage = card.ops if card else 1, Stage.ACTIVATE
    elif use is Use.SR and card:
        action.points = card.sr
    elif use is Use.EVENT and card:
        position.events = {**position.events, card: position.turn}


def _record_points(reading: Reading, evidence: Evidence, before: Position, opening: Opening) -> None:
    """The card says what was earned. Without one the track does, and without that the best card is assumed."""
    pools, position = RP_POOLS[opening.side], reading.position
    shown = {pool: evidence.after.rp.get(pool, 0) - evidence.before.rp.get(pool, 0) for pool in pools}
    earned = {pool: position.rp.get(pool, 0) - before.rp.get(pool, 0) for pool in pools}
    if opening.stands_in and any(shown.values()):
        position.rp = {**position.rp, **{pool: before.rp.get(pool, 0) + shown[pool] for pool in pools}}
    elif not opening.stands_in and not opening.resumed and shown != earned:
        wrong = [f"{pool} {earned[pool]:g}, not {shown[pool]:g}" for pool in pools if shown[pool] != earned[pool]]
        reading.warn("9.4.1", "rp-track", f"The RP track should have risen by {listed(wrong)}.", evidence.first)


def read_action(position: Position, evidence: Evidence, opening: Opening, lean: Side | None) -> Iterator[Reading]:
    """Each reading that begins in this way."""
    start = _open(position, evidence, opening)
    assert start.start is not None
    episode = evidence.episode
    evidence = evidence._replace(episode=episode.without_card(opening.card))
    if start.faults and opening.use is Use.EVENT and start.action.stage is None:
        yield _closed(start, evidence, opening)  # the event is the slip, and all that it did follows from it
        return
    journeys = rebased(evidence.journeys, start.start, start.position, evidence.first)
    if start.action.stage is None:
        _other_action(start, evidence, [journey for journey in journeys if journey.changed])
        yield _closed(start, evidence, opening)
        return
    if evidence.unfinished and (behind := [j for j in journeys if j.goal and not j.stops]):
        start.waiting = True
        text = f"{opening.card} moves {listed(journey.unit for journey in behind)}, which the file does not show yet."
        start.skip("9.5.1.1", "event-unfinished", text, evidence.last)
        journeys = [replace(j, end=j.origin) if j in behind else j for j in journeys]
    for reading, left in read_operations(start, evidence, journeys, lean):
        read_deeds(reading, evidence, left)
        yield _closed(reading, evidence, opening)


def _other_action(reading: Reading, evidence: Evidence, journeys: list[Journey]) -> None:
    """SR, RPs, or an event that gives no OPS."""
    event = reading.action.event

    def left_undone(journey: Journey, violation: Violation) -> bool:
        """A unit that the event itself takes off the map, and the players have not."""
        if event is None or journey.origin is not DEAD or journey.stops:
            return False
        text = f"{event} eliminates {journey.unit}, which is still in {journey.end}"
        if evidence.unfinished:
            reading.waiting = True
            reading.skip(event.id, "event-unfinished", f"{text}.", evidence.first)
        else:
            reading.blame(fault(event.id, "event-unfinished", text, units=[journey.unit]), evidence.first)
        return True

    read_deeds(reading, evidence, journeys, left_undone)
    side = reading.action.side
    for space, trench in evidence.after.trenches.items():
        known = (evidence.before.trenches.get(space), reading.position.trenches.get(space))
        if trench.side is side and trench not in known:
            _dig(reading, evidence, space)
    for violation in pending(reading.position):
        tick = max((j.last for j in journeys if j.end is violation.spaces[0]), default=evidence.last)
        reading.unmended(violation, tick, evidence.unfinished and not evidence.episode.timeless)
    reading.action.unsettled = 0


def _dig(reading: Reading, evidence: Evidence, space: Space) -> None:
    outcome = evidence.effort.ask(reading.position, Dig(space))
    if outcome.status is Status.LEGAL:
        reading.accept(outcome)
    else:
        reading.blame(outcome.violations[0], marker_tick(evidence, Sign.TRENCH, space))
        reading.orders.append(Dig(space))
    reading.deeds.append(f"a trench is dug in {space}")


def _closed(reading: Reading, evidence: Evidence, opening: Opening) -> Reading:
    """Ends the action, but leaves the end of the turn to be read by itself."""
    position, side = reading.position.copy(), opening.side
    action, done = reading.action, position.actions
    position.actions = {CP: (), AP: ()}
    outcome = evidence.effort.ask(position, End())
    missing = (
        [
            unit
            for unit, _ in (board_of(outcome.position) - board_of(evidence.after)).elements()
            if unit in units_brought(action.event)
        ]
        if action.event
        else []
    )
    if outcome.status is not Status.LEGAL or (missing and not reading.faults and not opening.resumed):
        text = outcome.violations[0].message if outcome.violations else f"{action.event} also brings {listed(missing)}."
        reading.waiting = True
        if not reading.faults:
            note = reading.skip if evidence.unfinished else reading.warn
            note("9.5.1.1", "event-unfinished", text, evidence.last)
    reading.waiting |= action.steps > 0 and action.event in STEPS and evidence.unfinished
    if outcome.status is Status.LEGAL:
        position = outcome.position
        reading.lines += outcome.log
    if not (reading.waiting and evidence.unfinished):
        reading.orders.append(End())
    position.actions = {**done, side: (*done[side], opening.charted or action.use)}
    position.action, position.active = None, ENEMY[side]
    reading.position = position
    return reading
