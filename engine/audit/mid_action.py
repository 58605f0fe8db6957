"""The signs that a log opens in the middle of an action, whose cards, dice and first moves it then does not show."""

from engine.audit import resuming
from engine.audit.journeys import DEAD, Journey
from engine.audit.reading import SHORTAGES, Evidence, Reading
from engine.facts.cards import GUNS_OF_AUGUST
from engine.facts.sides import CP, ENEMY
from engine.facts.spaces import Space, mask, spaces_in
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.table.differences import distance
from engine.table.gestures import Box, Charted, Mark, Sign
from engine.table.table import ACTIVATIONS


def _needs_the_beginning(fault: Violation) -> bool:
    """Costs and supply are those of the moment of activation, and a combat may have had earlier dice and cards."""
    return fault.code in SHORTAGES or fault.rule.startswith(("9.2", "12.", "14."))


def _event_played_earlier(position: Position, evidence: Evidence) -> bool:
    """Says whether the file begins by charting an event whose card or marker was put down before it."""
    standing, episode, chart = evidence.standing, evidence.episode, evidence.episode.chart
    if not (standing.fresh and chart and chart.use is Use.EVENT) or episode.card or episode.unordered:
        return False
    recent = [card for card in position.events if card.side is chart.side and position.played_this_turn(card)]
    uncharted = sum(not card.combat for card in recent) > position.actions[chart.side].count(Use.EVENT)
    return uncharted or (chart.side in standing.holding and not standing.at_set_up)


def is_unannounced_start(evidence: Evidence, changed: list[Journey]) -> bool:
    """Whether the file begins with play whose card, if it had one, was played before."""
    episode = evidence.episode
    charted_at = next((step.tick for step in episode.steps if step.has(Charted)), None)
    arrivals = any(journey.origin is Box.POOL for journey in changed) and episode.side not in evidence.hidden
    late = charted_at is None or arrivals or any(journey.first < charted_at for journey in changed)
    before_play = (step for step in episode.steps if not changed or step.tick < changed[0].first)
    activates = any(mark.sign in ACTIVATIONS and mark.level for step in before_play for mark in step.all(Mark))
    return evidence.standing.fresh and not (episode.card or episode.turn_end or activates) and late


def opens_with_results(position: Position, evidence: Evidence) -> bool:
    """Losses at the start of a file, with no dice before them, are the end of an attack in the file before."""
    episode, changed = evidence.episode, evidence.changed
    if not evidence.standing.fresh or episode.side or episode.turn_end or episode.unordered or not changed:
        return False
    if position.played_this_turn(GUNS_OF_AUGUST) and len(position.actions[CP]) == 1:
        return False
    if sum(die.tick < changed[0].first for die in evidence.dice) >= 2:
        return False
    activated, first = evidence.before.activated, changed[0]
    moves_first = first.source and first.goal and activated.get(first.source) is Sign.MOVE
    mends_first = first.origin is DEAD or first.steps_lost < 0
    in_combat = Sign.ATTACK in activated.values() or any(journey.steps_lost > 0 for journey in changed)
    return in_combat and not (moves_first or mends_first)


def _opens_with_its_card(position: Position, evidence: Evidence) -> bool:
    """Says whether the side that is due first puts down a combat card for a nation that has no part in what follows."""
    changed, due = evidence.changed, resuming.side_due(position)
    near = {there for j in changed if j.source for there in (j.source, *j.source.lines)}
    nations = {unit.nation for space in near for unit in position.stack(space)}
    first = min((journey.first for journey in changed), default=0)
    loose = (one.card for one in evidence.episode.combat_cards if not one.certain and one.tick < first)
    named = (card.modifier.nations for card in loose if card.side is due and card.modifier)
    return any(one and nations.isdisjoint(one) for one in named)


def _is_answered(evidence: Evidence) -> bool:
    """Says whether the other side moves after the action is charted, and further than any retreat could take it."""
    side = evidence.episode.side
    charted_at = next((step.tick for step in evidence.episode.steps if step.has(Charted)), evidence.last)
    later = (j for j in evidence.changed if side and j.unit.side is not side and j.first > charted_at)
    return any(j.source and j.goal and distance(j.source, j.goal) > 2 for j in later)


def may_have_begun_earlier(position: Position, evidence: Evidence, faulty: Reading) -> bool:
    """Says whether steps that no reading explains could be the second half of a combat, an event or a move."""
    episode, changed = evidence.episode, evidence.changed
    if _event_played_earlier(position, evidence):
        return True
    if not is_unannounced_start(evidence, changed) or evidence.standing.at_set_up:
        return False
    if episode.unordered and Sign.ATTACK not in evidence.before.activated.values():
        return False
    if _opens_with_its_card(position, evidence) or _is_answered(evidence):
        return False
    if episode.chart and all(one.violation.code is Code.WRONG_PLACE for one in faulty.faults):
        return False  # where a reinforcement may enter does not depend on how its action began
    if faulty.resumed and not episode.unordered and all(_needs_the_beginning(one.violation) for one in faulty.faults):
        return True

    def combat_like(journey: Journey) -> bool:
        source, goal, enemies = journey.source, journey.goal, position.occupied(ENEMY[journey.unit.side])
        face_up = position.cards[journey.unit.side].face_up
        withdraws = any(card.modifier and card.modifier.withdrawal for card in face_up)
        stood = source or next(iter(journey.stops), None)
        if journey.unit.side in evidence.hidden and isinstance(stood, Space) and mask(stood.lines) & enemies:
            withdraws |= stood is not journey.end or evidence.unfinished  # a retreat follows it
        if withdraws and (journey.origin is DEAD or journey.steps_lost < 0):
            return True  # Withdrawal gives back a step
        if source and goal:
            return distance(source, goal) <= 2 and any(distance(source, one) <= 2 for one in spaces_in(enemies))
        in_the_line = goal is None or not goal.bit & position.controlled(ENEMY[journey.unit.side])
        return journey.steps_lost >= 0 and journey.origin is not DEAD and in_the_line

    due = resuming.side_due(position)
    in_event = position.actions[ENEMY[due]][-1:] == (Use.EVENT,) and episode.side is not due
    in_event &= all(journey.origin is not DEAD for journey in changed)
    in_event &= all(journey.steps_lost >= 0 or journey.unit.side is CP is not due for journey in changed)  # Landwehr
    return in_event or any(journey.origin is Box.POOL for journey in changed) or all(map(combat_like, changed))
