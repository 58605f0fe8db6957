"""The plays that an action may have begun with, the likeliest first. A card that is not shown gets a stand-in."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.audit import resuming
from engine.audit.journeys import DEAD, Journey
from engine.audit.reading import Evidence
from engine.facts.cards import BREST_LITOVSK, GUNS_OF_AUGUST, SALONIKA, Card
from engine.facts.sides import CP, ENEMY, Side
from engine.facts.spaces import SPACES
from engine.facts.tables import RP_POOLS
from engine.facts.units import Stack, without
from engine.model.orders import Use
from engine.model.position import Position
from engine.rules.deck import could_hold
from engine.rules.events.choices import STEPS
from engine.rules.events.playing import gives_ops
from engine.rules.events.reinforcements import units_brought
from engine.rules.plays import CARD_USES, use_refusal
from engine.table.gestures import Box, Mark, OpsShown
from engine.table.table import ACTIVATIONS


class Opening(NamedTuple):
    side: Side
    use: Use
    card: Card | None = None
    stands_in: bool = False  # the table does not show the card
    resumed: bool = False  # the action began before the first step
    charted: Use | None = None  # what it really was, where nothing can stand in for that
    on_chart: bool = False  # it is resumed, and already counted


def openings(position: Position, evidence: Evidence, side: Side) -> Iterator[Opening]:
    episode = evidence.episode
    charted = episode.chart.use if episode.chart else None
    if position.action and side is position.action.side and not episode.card and not episode.chart:
        yield Opening(side, position.action.use, position.action.card, resumed=True)
        return
    if episode.card and episode.use:
        yield Opening(side, episode.use, episode.card)
        return
    uses = _likely_uses(evidence, side)
    if charted in CARD_USES:
        uses = [charted] if charted in (Use.SR, Use.RP) else list(dict.fromkeys([charted, *uses]))
    if charted in (Use.ONE_OP, Use.PEACE) and not episode.card:
        yield Opening(side, charted)
        return
    loose = [shown.card for shown in episode.combat_cards if shown.card.side is side and not shown.certain]
    yield from (Opening(side, use, card) for card in ([episode.card] if episode.card else loose) for use in uses)
    if episode.card:
        return
    if not charted and side in evidence.standing.holding and not evidence.unfinished:
        yield Opening(side, Use.ONE_OP)
    yield from _stand_ins(position, evidence, side, charted)


def resumed_openings(position: Position, evidence: Evidence) -> Iterator[Opening]:
    """A file may begin inside the last action on the chart, or inside an event that is not on the chart yet."""
    episode, due = evidence.episode, CP if resuming.actions_are_over(position) else resuming.side_due(position)
    if episode.card:
        return

    def recent(side: Side) -> list[Card]:
        return [card for card in position.events if card.side is side and position.played_this_turn(card)]

    if due not in evidence.hidden and episode.side in (None, due) and Use.EVENT not in position.actions[due]:
        yield from (Opening(due, Use.EVENT, card, resumed=True) for card in recent(due) if gives_ops(position, card))
    side = ENEMY[due]
    if episode.chart or episode.side is due or not position.actions[side]:
        return
    charted = position.actions[side][-1]
    if side is CP and GUNS_OF_AUGUST in recent(side) and len(position.actions[CP]) == 1:
        found = [Opening(side, Use.EVENT, GUNS_OF_AUGUST)]
    elif charted in (Use.ONE_OP, Use.PEACE) and any(
        one.side is side and one.use is charted for one in evidence.before.chart
    ):
        found = [Opening(side, charted)]
    else:
        found = [Opening(side, Use.EVENT, card) for card in recent(side) if not card.combat]
        found = found if charted in (Use.EVENT, Use.SR) else []
        earlier = resuming.before_playing(position, side, None, charted=True)
        found += [one for one in _stand_ins(earlier, evidence, side, charted) if one.use is not Use.EVENT]
    yield from (opening._replace(resumed=True, on_chart=True) for opening in found)


def _likely_uses(evidence: Evidence, side: Side) -> list[Use]:
    changed = [journey for journey in evidence.journeys if journey.changed]
    if not changed:
        return [Use.RP] if any(rps_shown(evidence, side).values()) else [Use.OPS]
    if any(journey.origin is Box.POOL for journey in changed):
        return [Use.EVENT, Use.OPS]
    marks = (mark for step in evidence.episode.steps for mark in step.all(Mark))
    if any(mark.sign in ACTIVATIONS and mark.level for mark in marks):
        return [Use.OPS, Use.EVENT]
    return [Use.OPS, Use.SR, Use.EVENT]


def rps_shown(evidence: Evidence, side: Side) -> dict[str, float]:
    """By how much each of the side's RP markers has risen."""
    before, after = (dict(table.tracks.rp if table.tracks else ()) for table in (evidence.before, evidence.after))
    return {pool: max(0, after.get(pool, 0) - before.get(pool, 0)) for pool in RP_POOLS[side]}


def _stand_ins(position: Position, evidence: Evidence, side: Side, charted: Use | None) -> Iterator[Opening]:
    """A plain play stands in wherever it will do, since an event that is only guessed would change the game."""
    changed = [journey for journey in evidence.journeys if journey.changed]
    gone = {card for card in position.events if card.starred}  # it may still lie among discards that are not kept up
    possible = could_hold(position, side) | position.cards[side].discard - gone
    held = sorted(possible, key=lambda card: (card in evidence.standing.guessed, card.number))
    ready = resuming.ready_for(position, side)
    arrivals = tuple(journey.unit for journey in changed if journey.origin is Box.POOL)
    uses = {Use.OPS: [Use.OPS, Use.EVENT], Use.SR: [Use.SR, Use.EVENT], Use.RP: [Use.RP]}.get(charted or Use.EVENT)
    if charted is Use.EVENT:
        uses = [Use.EVENT, Use.OPS] if changed or evidence.after.trenches != evidence.before.trenches else [Use.OPS]
    for use in uses or _likely_uses(evidence, side):
        if use is Use.EVENT:
            events = [card for card in held if _could_explain(position, card, evidence, changed, charted)]
            events.sort(key=lambda card: (_unlike(units_brought(card), arrivals), card not in STEPS))
            if charted is Use.EVENT and not arrivals:
                yield from (Opening(side, use, card, True) for card in events if card in STEPS)
                yield Opening(side, Use.OPS, _best(ready, evidence, side, Use.OPS, held), True, charted=use)
                yield from (Opening(side, use, card, True) for card in events if card not in STEPS)
                return
            yield from (Opening(side, use, card, not _is_identified(card)) for card in events)
        elif held:
            card = _best(ready, evidence, side, use, held)
            yield Opening(side, use, card, True, charted=Use.EVENT if charted is Use.EVENT else None)


def _unlike(one: Stack, other: Stack) -> int:
    return len(without(one, other)) + len(without(other, one))


def _best(ready: Position, evidence: Evidence, side: Side, use: Use, held: list[Card]) -> Card:
    """The card that allows the most, of those that fit what the table shows."""
    ops = [shown.ops for step in evidence.episode.steps for shown in step.all(OpsShown)][-1:]
    rps = rps_shown(evidence, side) if use is Use.RP else {}

    def misfit(card: Card) -> tuple[object, ...]:
        unlike = sum(abs(card.rp.get(pool, 0) * ready.at_war(pool) - count) for pool, count in rps.items())
        return use is Use.OPS and ops not in ([], [card.ops]), any(rps.values()) and unlike, -card.ops, card.starred

    ranked = sorted(held, key=misfit)
    return next((card for card in ranked if not use_refusal(ready, side, use, card)), ranked[0])


def _is_identified(card: Card) -> bool:
    """Whether no other card leaves the same board."""
    return bool(card.enters) or card in (SALONIKA, GUNS_OF_AUGUST) or any(u.count == 1 for u in units_brought(card))


def _could_explain(
    position: Position, card: Card, evidence: Evidence, changed: list[Journey], charted: Use | None
) -> bool:
    """Whether an event that the table does not name could have done what it shows."""
    arrivals = tuple(journey.unit for journey in changed if journey.origin is Box.POOL)
    if card is SALONIKA:
        return any(journey.goal is SPACES["salonika"] for journey in changed)
    if card.combat or charted is Use.SR:
        return False
    if card is GUNS_OF_AUGUST:
        return position.turn == 1 and not position.actions[CP]
    if gives_ops(position, card):
        return bool(changed and (card.offensive or card.modifier))
    if charted is Use.OPS:
        return False
    if card.enters:
        return any(unit.nation == card.enters for unit in arrivals)
    if brought := units_brought(card):
        return without(brought, arrivals) != brought and not without(arrivals, brought)
    if card is BREST_LITOVSK:
        return any(journey.end is DEAD and journey.unit.nation == "RU" for journey in changed)
    in_place = all(journey.end in (journey.origin, DEAD) for journey in changed)
    return card in STEPS and in_place and bool(changed or evidence.after.trenches != evidence.before.trenches)
