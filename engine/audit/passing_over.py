"""When an episode cannot be judged: it began before the file, holds several actions, or is no play at all."""

from engine.audit import resuming
from engine.audit.assumptions import Assumption
from engine.audit.journeys import DEAD, Journey
from engine.audit.reading import Evidence, Reading
from engine.facts.cards import GUNS_OF_AUGUST
from engine.facts.sides import CP, ENEMY
from engine.facts.spaces import Space, spaces_in
from engine.model.orders import Use
from engine.model.position import Position
from engine.table.differences import distance
from engine.table.gestures import Box, Charted, Mark, Sign
from engine.table.table import ACTIVATIONS

_TALLEST_STACK = 6
_MOST_CHANGED = 80


def reason_not_to_read(position: Position, evidence: Evidence, changed: list[Journey]) -> Assumption | None:
    if evidence.episode.several:
        return Assumption.SEVERAL_ACTIONS
    on_map = [stack for place, stack in evidence.after.units.items() if isinstance(place, Space) and place.lines]
    tallest = max(map(len, (*on_map, *position.units.values())), default=0)
    if tallest > _TALLEST_STACK or len(changed) > _MOST_CHANGED:
        return Assumption.JUMBLE  # as when a board is being set up
    return Assumption.BEGUN_EARLIER if _opens_with_results(position, evidence, changed) else None


def reason_not_to_blame(
    position: Position, evidence: Evidence, changed: list[Journey], faulty: Reading
) -> Assumption | None:
    """Why the faults of the best reading may be none."""
    if _may_have_begun_earlier(position, evidence, changed):
        return Assumption.BEGUN_EARLIER
    return Assumption.SEVERAL_ACTIONS if _may_be_several(faulty, evidence, changed) else None


def _is_unannounced_start(evidence: Evidence, changed: list[Journey]) -> bool:
    """Whether the file begins with play whose card, if it had one, was played before."""
    episode = evidence.episode
    charted_at = next((step.tick for step in episode.steps if step.has(Charted)), None)
    arrivals = any(journey.origin is Box.POOL for journey in changed) and episode.side not in evidence.hidden
    late = charted_at is None or arrivals or any(journey.first < charted_at for journey in changed)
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
    activated, first = evidence.before.activated, changed[0]
    moves_first = first.source and first.goal and activated.get(first.source) is Sign.MOVE
    mends_first = first.origin is DEAD or first.steps_lost < 0
    in_combat = Sign.ATTACK in activated.values() or any(journey.steps_lost > 0 for journey in changed)
    return in_combat and not (moves_first or mends_first)


def _may_have_begun_earlier(position: Position, evidence: Evidence, changed: list[Journey]) -> bool:
    """Whether steps that no reading explains could be the second half of a combat or an event."""
    episode, attacks = evidence.episode, list(evidence.before.activated.values()).count(Sign.ATTACK)
    if not _is_unannounced_start(evidence, changed) or (episode.unordered and not attacks):
        return False
    rolled_before = (sum(die.tick < journey.first for die in evidence.dice) for journey in changed)
    if min(rolled_before, default=0) >= 2 + (attacks > 1):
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
        before, after = evidence.before, evidence.after
        marks = before.destroyed != after.destroyed or before.trenches != after.trenches
        return marks or any(DEAD in (j.origin, j.end) or j.steps_lost < 0 for j in changed)
    moving = {j.unit.side for j in changed if isinstance(j.end, Space) and j.end is not j.origin}
    return len(moving) > 1 and not evidence.episode.side
