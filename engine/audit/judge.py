"""Judging one episode: every reading that the assumptions allow is tried, until one is cheap enough."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from engine.audit import resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.cards import count_cards
from engine.audit.books.ending import read_after_the_end
from engine.audit.books.mandates import read_mandates
from engine.audit.books.turns import count_turns, only_jumps
from engine.audit.books.vp import count_vp
from engine.audit.budget import Budget, Exhausted, Limit
from engine.audit.carry_over import carried, entered_unmarked
from engine.audit.certainty import Doubt, doubts_before_reading, doubts_of_faults, ruling
from engine.audit.combat.assign_dice import dice_of
from engine.audit.costs import Deciding
from engine.audit.decks import under_its_decks
from engine.audit.divide.bare_actions import is_a_bare_action
from engine.audit.divide.episodes import Episode
from engine.audit.journeys import Journey, tellings
from engine.audit.propose.actions import read_action
from engine.audit.propose.digging import shows_digging
from engine.audit.propose.openings import openings, resumed_openings
from engine.audit.propose.turn_end import read_turn_end
from engine.audit.propose.unseen_play import Supposition, suppositions
from engine.audit.reading import SHORTAGES, Evidence, Finding, Reading
from engine.audit.standing import Standing
from engine.facts.sides import ENEMY, SIDE_NAMES, SIDES, Side
from engine.model.orders import Use
from engine.model.position import Phase, Position
from engine.table.gestures import Die, Done, Mailed


class Rival(NamedTuple):
    """This is enough of a reading that was tried to say why it won or lost."""

    title: str
    deeds: list[str]
    findings: list[Finding]
    oddness: int
    cost: int


class Judgement(NamedTuple):
    episode: Episode
    reading: Reading
    standing: Standing  # after it
    unfinished: bool
    effort: int
    rivals: tuple[Rival, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    reached: frozenset[Limit] = frozenset()


@lru_cache(maxsize=128)  # a live table asks about the same episodes again with each gesture
def judge(standing: Standing, episode: Episode, unfinished: bool, effort: int, thorough: bool) -> Judgement:
    """Unless `thorough`, only the likeliest journeys are tried, and nothing unseen is supposed."""
    standing = under_its_decks(standing, episode)
    budget = Budget(effort)
    after, told = standing.table.after(episode.steps), tellings(standing.table, episode.steps, budget)
    in_hand = unfinished and not (
        episode.steps[-1].has(Mailed) or episode.steps[-1].has(Done) or episode.steps[-1].unordered
    )
    evidence = Evidence(
        episode,
        standing,
        after,
        next(told),
        dice_of(episode),
        unfinished,
        in_hand,
        _hidden(standing, episode),
        budget,
    )
    entry = entered_unmarked(evidence)
    rivals: list[Rival] = []
    try:
        reading, doubts = _read(entry.position, evidence, told if thorough else None, rivals)
    except Exhausted:
        reading, doubts = entry, (Doubt.CUT_SHORT,)
    if doubts:
        reading = ruling(replace(reading, side=episode.side), doubts, entry.position, evidence.first)
    reading.findings[:0] = entry.findings
    for step in episode.steps:
        for die in (die for die in step.all(Die) if die.undone):
            reading.assume(Assumption.DIE_UNDONE, step.tick, roll=die.roll)
    following = _counted(reading, evidence)
    return Judgement(
        episode, reading, following, unfinished, budget.spent, tuple(rivals), doubts, frozenset(budget.reached)
    )


def passed_over(standing: Standing, episode: Episode, doubts: tuple[Doubt, ...]) -> Judgement:
    """Takes the board as the steps leave it, and judges nothing."""
    position, after = standing.position, standing.table.after(episode.steps)
    evidence = Evidence(episode, standing, after, [], (), False, False, frozenset(), Budget())
    reading = ruling(Reading(position, position, episode.side), doubts, position, evidence.first)
    return Judgement(episode, reading, _counted(reading, evidence), False, 0, doubts=doubts)


def _counted(reading: Reading, evidence: Evidence) -> Standing:
    """Returns how the game stands after the reading, with its VP, cards and turns counted."""
    after = count_vp(carried(reading, evidence), reading, evidence)
    return replace(after, cards=count_cards(reading, evidence, after), turns=count_turns(reading, evidence, after))


def _hidden(standing: Standing, episode: Episode) -> frozenset[Side]:
    """Who may have used cards that the table does not show."""
    if episode.card and episode.shows_card:
        return frozenset(SIDES) - standing.showing_cards - {episode.card.side}
    if episode.chart and episode.chart.use in (Use.ONE_OP, Use.PEACE):
        return frozenset(SIDES) - standing.showing_cards
    loose_card = any(not shown.certain for shown in episode.combat_cards)
    return frozenset(SIDES) - (frozenset() if (episode.chart or episode.card) and not loose_card else standing.holding)


def _read(
    position: Position, evidence: Evidence, other_tellings: Iterator[list[Journey]] | None, rivals: list[Rival]
) -> tuple[Reading, tuple[Doubt, ...]]:
    """Returns the best reading and the doubts about it. Each reading that is tried is added to `rivals`."""
    episode, changed = evidence.episode, evidence.changed
    if position.phase is Phase.OVER:
        return read_after_the_end(position, evidence), ()
    dug = shows_digging(position, evidence)
    turn_end = episode.turn_end and not only_jumps(evidence)
    acts = episode.side or is_a_bare_action(evidence.standing, episode.steps) or _storms_a_fort(position, evidence)
    if not (changed or dug or acts or turn_end or any(one.certain for one in episode.combat_cards)):
        reading = Reading(position, position)
        if position.phase is Phase.MANDATES and (len(evidence.dice) > 1 or not evidence.unfinished):
            read_mandates(reading, evidence, evidence.dice)
        return reading, ()
    if doubts := doubts_before_reading(position, evidence):
        return Reading(position, position), doubts
    best = _cheapest(position, evidence, other_tellings, rivals)
    return best, doubts_of_faults(position, evidence, best)


def _storms_a_fort(position: Position, evidence: Evidence) -> bool:
    """Says whether a fort's marker, with dice or `done`, is all that shows of an action whose card is elsewhere."""
    fallen = evidence.after.destroyed & ~evidence.before.destroyed & position.forts
    rolled = len(evidence.dice) > 1 + 2 * (position.phase is Phase.MANDATES)
    said = evidence.standing.bare and evidence.episode.steps[-1].has(Done)
    shows_cards = evidence.after.tracks or evidence.standing.turns.shown
    return bool(fallen) and (rolled or said) and not (shows_cards or evidence.episode.turn_end)


def _cheapest(
    position: Position, evidence: Evidence, other_tellings: Iterator[list[Journey]] | None, rivals: list[Rival]
) -> Reading:
    """The search: over who is who among alike corps, over what may have gone unseen, and over each opening."""
    best: Reading | None = None
    of_side: dict[Side | None, Reading] = {}

    def consider(journeys: list[Journey], supposition: Supposition) -> bool:
        """Whether the search can stop."""
        nonlocal best
        for reading in _readings(supposition.position, evidence._replace(journeys=journeys), supposition.lean):
            supposition.noted(reading, evidence)
            rivals.append(Rival(reading.title, reading.deeds, [*reading.findings], reading.oddness, reading.cost))
            best = reading if best is None or reading.cost < best.cost else best
            of_side.setdefault(reading.side, reading)
            if best.cost - supposition.cost < Deciding.DOUBTFUL:
                return True
        return best is not None and best.cost < Deciding.FAULT

    legal = consider(evidence.journeys, Supposition(position))
    assert best is not None
    if not legal and other_tellings and evidence.budget.allows(Limit.MENDED, len(best.faults)):
        other_tellings = _near_the_faults(other_tellings, evidence.journeys, best)
        unseen = list(suppositions(position, evidence, best))
        for other in (one for side, one in of_side.items() if evidence.standing.bare and side is not best.side):
            unseen += (one for one in suppositions(position, evidence, other) if one.event)
        tries = chain(
            ((evidence.journeys, one) for one in unseen),
            ((journeys, one) for journeys in other_tellings for one in (Supposition(position), *unseen[:2])),
        )
        any(consider(*one) for one in tries)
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
    fresh = (opening for side in sides for opening in openings(position, evidence, side))
    for opening in chain(resumed, fresh) if likelier else chain(fresh, resumed):
        for reading in read_action(position, evidence, opening, lean):
            if opening.side is not due and not opening.resumed and not evidence.standing.fresh:
                missing = (
                    Assumption.ACTION_ELSEWHERE
                    if episode.silent or evidence.standing.bare
                    else Assumption.ACTION_MISSING
                )
                reading.assume(missing, evidence.first, due=SIDE_NAMES[due], side=SIDE_NAMES[opening.side])
            yield reading
