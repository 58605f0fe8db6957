"""Judging one episode: every reading that the assumptions allow is tried, until one is cheap enough."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from engine.facts.cards import GUNS_OF_AUGUST
from engine.facts.sides import CP, ENEMY, SIDE_NAMES, SIDES, Side
from engine.facts.spaces import Space, spaces_in
from engine.model.orders import Use
from engine.model.position import Phase, Position
from engine.rules import resuming
from importers.audit.actions import read_action
from importers.audit.assumptions import DOUBTFUL, FAULT, Assumption
from importers.audit.carry_over import carried, entered_unmarked
from importers.audit.combat.assign_dice import dice_of
from importers.audit.episodes import Episode
from importers.audit.journeys import DEAD, Journey, tellings
from importers.audit.openings import openings, resumed_openings
from importers.audit.reading import SHORTAGES, Effort, Evidence, Exhausted, Reading
from importers.audit.standing import Standing
from importers.audit.turn_end import read_mandates, read_turn_end
from importers.audit.unseen_play import Supposition, suppositions
from importers.table.differences import distance
from importers.table.gestures import Box, Charted, Die, Mailed, Mark, Sign
from importers.table.table import ACTIVATIONS

_TALLEST_STACK = 6
_MOST_CHANGED = 80
_MOST_MENDED = 4  # faults that one other telling or supposition might do away with


class Verdict(NamedTuple):
    episode: Episode
    reading: Reading
    standing: Standing  # after it
    unfinished: bool
    effort: int


@lru_cache(maxsize=128)  # a live table asks about the same episodes again with each gesture
def judge(standing: Standing, episode: Episode, unfinished: bool, effort: int, thorough: bool) -> Verdict:
    """Unless `thorough`, only the likeliest journeys are tried, and nothing unseen is supposed."""
    after, told = standing.table.after(episode.steps), tellings(standing.table, episode.steps)
    in_hand = unfinished and not episode.steps[-1].has(Mailed) and not episode.steps[-1].unordered
    evidence = Evidence(
        episode,
        standing,
        after,
        next(told),
        dice_of(episode),
        unfinished,
        in_hand,
        _hidden(standing, episode),
        Effort(effort),
    )
    entry = entered_unmarked(evidence)
    try:
        reading = _read(entry.position, evidence, told if thorough else None)
    except Exhausted:
        reading = _unjudged(entry.position, evidence, Assumption.TOO_HARD)
    reading.findings[:0] = entry.findings
    for step in episode.steps:
        for die in (die for die in step.all(Die) if die.undone):
            reading.assume(Assumption.DIE_UNDONE, step.tick, roll=die.roll)
    return Verdict(episode, reading, carried(reading, evidence), unfinished, evidence.effort.spent)


def passed_over(standing: Standing, episode: Episode, why: Assumption) -> Verdict:
    """The board is taken as the steps leave it, and nothing is judged."""
    evidence = Evidence(
        episode, standing, standing.table.after(episode.steps), [], (), False, False, frozenset(), Effort(0)
    )
    reading = _unjudged(standing.position, evidence, why)
    return Verdict(episode, reading, carried(reading, evidence), False, 0)


def _hidden(standing: Standing, episode: Episode) -> frozenset[Side]:
    """Who may have used cards that the table does not show."""
    if episode.card and episode.shows_card:
        return frozenset(SIDES) - standing.showing_cards - {episode.card.side}
    if episode.chart and episode.chart.use in (Use.ONE_OP, Use.PEACE):
        return frozenset(SIDES) - standing.showing_cards
    loose_card = any(not shown.certain for shown in episode.combat_cards)
    return frozenset(SIDES) - (frozenset() if (episode.chart or episode.card) and not loose_card else standing.holding)


def _read(position: Position, evidence: Evidence, other_tellings: Iterator[list[Journey]] | None) -> Reading:
    episode, changed = evidence.episode, [journey for journey in evidence.journeys if journey.changed]
    dug = any(evidence.before.trenches.get(space) != trench for space, trench in evidence.after.trenches.items())
    if not (changed or dug or episode.side or episode.turn_end or any(one.certain for one in episode.combat_cards)):
        reading = Reading(position, position)
        if position.phase is Phase.MANDATES and (len(evidence.dice) > 1 or not evidence.unfinished):
            read_mandates(reading, evidence)
        return reading
    if episode.several:
        return _unjudged(position, evidence, Assumption.SEVERAL_ACTIONS)
    tallest = max(
        map(len, (stack for place, stack in evidence.after.units.items() if getattr(place, "lines", None))), default=0
    )
    if max(tallest, *map(len, position.units.values()), 0) > _TALLEST_STACK or len(changed) > _MOST_CHANGED:
        return _unjudged(position, evidence, Assumption.JUMBLE)  # as when a board is being set up
    if _opens_with_results(position, evidence, changed):
        return _unjudged(position, evidence, Assumption.BEGUN_EARLIER)
    best = _cheapest(position, evidence, other_tellings)
    if best.faults and _may_have_begun_earlier(position, evidence, changed):
        return _unjudged(position, evidence, Assumption.BEGUN_EARLIER)
    if best.faults and _may_be_several(best, evidence, changed):
        return _unjudged(position, evidence, Assumption.SEVERAL_ACTIONS)
    return best


def _cheapest(position: Position, evidence: Evidence, other_tellings: Iterator[list[Journey]] | None) -> Reading:
    """The search: over who is who among alike corps, over what may have gone unseen, and over each opening."""
    best: Reading | None = None

    def consider(journeys: list[Journey], supposition: Supposition) -> bool:
        nonlocal best
        for reading in _readings(supposition.position, evidence._replace(journeys=journeys), supposition.lean):
            supposition.noted(reading, evidence)
            best = reading if best is None or reading.cost < best.cost else best
            if best.cost - supposition.cost < DOUBTFUL:
                return True
        return best is not None and best.cost < FAULT

    if (
        not consider(evidence.journeys, Supposition(position))
        and other_tellings
        and best
        and len(best.faults) <= _MOST_MENDED
    ):
        other_tellings = _near_the_faults(other_tellings, evidence.journeys, best)
        unseen = list(suppositions(position, evidence, best))
        tries = chain(
            ((evidence.journeys, one) for one in unseen),
            ((journeys, one) for journeys in other_tellings for one in (Supposition(position), *unseen[:2])),
        )
        any(consider(*one) for one in tries)
    assert best is not None
    return best


def _near_the_faults(others: Iterator[list[Journey]], first: list[Journey], faulty: Reading) -> Iterator[list[Journey]]:
    """The tellings that differ from the first somewhere near a fault. A shortage of points may arise anywhere."""
    faults = [one.violation for one in faulty.faults]
    near = {there for one in faults for space in one.spaces for there in (space, *space.lines)}
    anywhere = any(one.code in SHORTAGES or not one.spaces for one in faults)
    ends = {(j.unit, j.origin, j.face, j.end) for j in first if j.changed}
    for journeys in others:
        differing = ends ^ {(j.unit, j.origin, j.face, j.end) for j in journeys if j.changed}
        if anywhere or any(not near.isdisjoint(one) for one in differing):
            yield journeys


def _readings(position: Position, evidence: Evidence, lean: Side | None) -> Iterator[Reading]:
    episode, due = evidence.episode, resuming.side_due(position)
    if episode.turn_end:
        yield read_turn_end(position, evidence)
        return
    first = next((journey for journey in evidence.journeys if journey.changed), None)
    moved_first = first is not None and first.unit.side is due and first.steps_lost == 0
    resumed = list(resumed_openings(position, evidence)) if evidence.standing.fresh else []
    either = evidence.standing.fresh or evidence.standing.said_done or episode.unordered or episode.silent
    sides = [episode.side] if episode.side else [due, ENEMY[due]][: 1 + either]
    if first and first.goal and first.unit.side is not due:
        sides.reverse()
    likelier = not (moved_first or episode.unordered) or bool(episode.side)
    fresh = (opening for side in sides
             for opening in openings(position, evidence, side))  # fmt: skip
    for opening in chain(resumed, fresh) if likelier else chain(fresh, resumed):
        for reading in read_action(position, evidence, opening, lean):
            if opening.side is not due and not opening.resumed and not evidence.standing.fresh:
                missing = Assumption.ACTION_ELSEWHERE if episode.silent else Assumption.ACTION_MISSING
                reading.assume(missing, evidence.first, due=SIDE_NAMES[due], side=SIDE_NAMES[opening.side])
            yield reading


def _unjudged(position: Position, evidence: Evidence, why: Assumption) -> Reading:
    reading = Reading(position, position, evidence.episode.side, f"Turn {position.turn}: play that is not judged")
    reading.assume(why, evidence.first)
    return reading


def _is_unannounced_start(evidence: Evidence, changed: list[Journey]) -> bool:
    """Whether the file begins with play whose card, if it had one, was played before."""
    episode = evidence.episode
    charted_at = next((step.tick for step in episode.steps if step.has(Charted)), None)
    arrivals = any(journey.origin is Box.POOL for journey in changed) and episode.side not in evidence.hidden
    late = charted_at is None or arrivals or any(journey.first < charted_at for journey in changed)
    if episode.chart and episode.chart.use is Use.EVENT:  # reinforcements are often put down before their marker
        late = late and not all(j.origin is Box.POOL and j.unit.side is episode.side for j in changed)
    before_play = (step for step in episode.steps if not changed or step.tick < changed[0].first)
    activates = any(mark.sign in ACTIVATIONS and mark.level for step in before_play for mark in step.all(Mark))
    return evidence.standing.fresh and not (episode.card or episode.turn_end or activates) and late


def _opens_with_results(position: Position, evidence: Evidence, changed: list[Journey]) -> bool:
    """Losses at the start of a file, with no dice before them, are the end of an attack in the file before."""
    episode = evidence.episode
    if not evidence.standing.fresh or episode.side or episode.turn_end or episode.unordered or not changed:
        return False
    if position.played_this_turn(GUNS_OF_AUGUST) and len(position.actions[CP]) == 1:
        return False
    if sum(die.tick < changed[0].first for die in evidence.dice) >= 2:
        return False
    activated = evidence.before.activated
    moves_first = changed[0].goal and activated.get(changed[0].source) is Sign.MOVE  # type: ignore[arg-type]
    mends_first = changed[0].origin is DEAD or changed[0].steps_lost < 0
    return (
        not moves_first
        and not mends_first
        and (Sign.ATTACK in activated.values() or any(j.steps_lost > 0 for j in changed))
    )


def _may_have_begun_earlier(position: Position, evidence: Evidence, changed: list[Journey]) -> bool:
    """Whether steps that no reading explains could be the second half of a combat or an event."""
    episode, attacks = evidence.episode, list(evidence.before.activated.values()).count(Sign.ATTACK)
    if not _is_unannounced_start(evidence, changed) or (episode.unordered and not attacks):
        return False
    if (
        all(sum(die.tick < journey.first for die in evidence.dice) >= 2 + (attacks > 1) for journey in changed)
        and changed
    ):
        return False

    def combat_like(journey: Journey) -> bool:
        source, goal, enemies = journey.source, journey.goal, position.occupied(ENEMY[journey.unit.side])
        if source and goal:
            return distance(source, goal) <= 2 and any(distance(source, one) <= 2 for one in spaces_in(enemies))
        in_the_line = goal is None or not goal.bit & position.controlled(ENEMY[journey.unit.side])
        return journey.steps_lost >= 0 and journey.origin is not DEAD and in_the_line

    due = resuming.side_due(position)
    in_event = position.actions[ENEMY[due]][-1:] == (Use.EVENT,) and episode.side is not due
    in_event &= all(journey.origin is not DEAD for journey in changed)
    return in_event or any(journey.origin is Box.POOL for journey in changed) or all(map(combat_like, changed))


def _may_be_several(reading: Reading, evidence: Evidence, changed: list[Journey]) -> bool:
    """Whether two boards that no one action explains could have the end of the turn, or another action, between."""
    if not evidence.episode.unordered:
        return False
    if evidence.episode.turn_end:
        return not evidence.standing.turn_over or any(j.source and j.goal for j in changed)
    if resuming.actions_are_over(reading.position):
        marks = (evidence.before.destroyed, evidence.before.trenches) != (
            evidence.after.destroyed,
            evidence.after.trenches,
        )
        return marks or any(DEAD in (j.origin, j.end) or j.steps_lost < 0 for j in changed)
    moving = {j.unit.side for j in changed if isinstance(j.end, Space) and j.end is not j.origin}
    return len(moving) > 1 and not evidence.episode.side
