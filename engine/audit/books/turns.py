"""Counting actions and turns, at a table that shows a side's cards (8.1).

What is missing may have been played where the referee could not see it. So it is no violation, but it is not `legal`.
"""

from collections.abc import Iterator

from engine.audit.assumptions import Assumption
from engine.audit.books.card_count import TurnCount
from engine.audit.books.correction import Correction, What
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts.sides import ENEMY, SIDE_NAMES, SIDES, Side
from engine.facts.tables import ACTION_ROUNDS
from engine.model.codes import Code
from engine.model.position import Phase
from engine.table.gestures import Agree, Die, Drawn, Turn

_MAY_GO_UNSEEN = 2  # actions that move nothing, and that nobody puts on the chart


def count_turns(reading: Reading, evidence: Evidence, after: Standing) -> TurnCount:
    """Returns the count after the reading, to which it adds what is amiss. `after` is how the game then stands."""
    standing, episode, side = evidence.standing, evidence.episode, reading.side
    count, has_tracks = standing.turns, evidence.before.tracks is not None
    shown = count.shown | ({side} if side and episode.shows_card else set())
    marked = count.marked or any(step.has(Turn) for step in episode.steps)
    if standing.position.phase is Phase.OVER:
        return TurnCount(shown, marked=marked)
    if count.lost or not reading.judged or (episode.unordered and has_tracks):
        lost = not reading.judged or (count.lost and after.position.turn == standing.position.turn)
        return TurnCount(shown, lost=lost, marked=marked)
    showing = (_showing(evidence) | shown) & after.showing_cards
    agreed_at = max((step.tick for step in episode.steps if step.has(Agree)), default=0)
    missed_earlier = frozenset() if agreed_at else count.missed
    missed = set(missed_earlier - {side})

    def amiss(sides: set[Side], what: str, tick: int) -> None:
        if sides & showing:
            reading.assume(Assumption.MISCOUNTED, tick, what=what)
        elif not has_tracks:  # a file shows from its first board where the cards are kept
            missed.update(sides & standing.showing_cards - shown)

    if side and not (reading.resumed or standing.fresh or episode.silent):
        own, other = SIDE_NAMES[side], SIDE_NAMES[ENEMY[side]]
        if len(standing.position.actions[side]) >= ACTION_ROUNDS and standing.counted and side in showing:
            amiss({side}, f"This is a seventh action of {own} in one turn", evidence.first)
        elif out_of_turn := [one for one in reading.findings if one.violation.code is Code.OUT_OF_TURN]:
            if ENEMY[side] in showing:
                reading.findings.remove(out_of_turn[0])
                reading.oddness += out_of_turn[0].cost
            amiss({ENEMY[side]}, f"The table shows no action of {other} before this one of {own}", evidence.first)
        elif side in missed_earlier and episode.shows_card:
            amiss({side}, f"{own} show their cards here, but an earlier action of theirs is missing", evidence.first)
    if episode.turn_end and not only_jumps(evidence):
        if short := _short_of_actions(evidence):
            taken = " and ".join(f"{len(standing.position.actions[one])} of {SIDE_NAMES[one]}" for one in SIDES)
            amiss(short, f"Turn {standing.position.turn} ends after too few actions: {taken}", evidence.first)
        elif empty := _turn_with_no_action(evidence):
            amiss({*SIDES}, f"The mandates of turn {empty[0]} are rolled, and no action follows", empty[1])
    if agreed_at > evidence.first:
        missed.clear()
    return TurnCount(frozenset(shown), frozenset(missed), marked=marked)


def turn_corrections(standing: Standing) -> Iterator[Correction]:
    shown, due = standing.table.turn, standing.position.turn
    if shown != due and (standing.turns.marked or standing.table.tracks) and not standing.silent:
        why = "no turn has been played to bring it there" if shown > due else f"turn {due} has begun"
        yield Correction(What.TURN, f"The Turn marker should be on {due}, not {shown}: {why}.", (), (Turn(due),))


def only_jumps(evidence: Evidence) -> bool:
    """Says whether the Turn marker is moved in mid-turn, and nothing else shows that a turn ends or begins.

    Where no dice are shown, one space forward is all that a turn which is cut short would show.
    """
    standing, position = evidence.standing, evidence.standing.position
    if not (standing.counted and any(step.has(Turn) for step in evidence.episode.steps)) or evidence.episode.unordered:
        return False
    if evidence.changed or evidence.dug or any(step.has(Drawn) for step in evidence.episode.steps):
        return False
    if position.phase is Phase.MANDATES:
        return not _turn_with_no_action(evidence) and not standing.fresh
    left = 2 * ACTION_ROUNDS - sum(map(len, position.actions.values()))
    plainly_early = position.phase is Phase.ACTION and left > _MAY_GO_UNSEEN and bool(_showing(evidence))
    return plainly_early and not evidence.dice and (standing.rolled or evidence.after.turn != position.turn + 1)


def turn_begun(evidence: Evidence, due: int) -> int:
    """Returns the turn that follows a turn's end. The marker says which only if whole turns may have gone by."""
    moved = any(step.has(Turn) for step in evidence.episode.steps)
    if moved and evidence.standing.bare and evidence.after.turn == due - 1:
        return due - 1  # the count of actions has run ahead of the game
    unseen = evidence.episode.unordered or evidence.standing.silent or evidence.episode.silent
    return max(due, evidence.after.turn) if moved and (unseen or _turn_with_no_action(evidence)) else due


def _showing(evidence: Evidence) -> frozenset[Side]:
    """Returns the sides whose cards the table has shown, and has not stopped showing."""
    standing = evidence.standing
    return (standing.turns.shown | standing.cards.dealt | evidence.before.hands) & standing.showing_cards


def _short_of_actions(evidence: Evidence) -> set[Side]:
    """Returns the sides that end the turn with actions left. A Turn marker that is still in hand may yet go back."""
    standing, position = evidence.standing, evidence.standing.position
    if position.phase is not Phase.ACTION or not standing.counted or (evidence.in_hand and not evidence.dice):
        return set()
    if evidence.unfinished and evidence.after.turn <= position.turn:
        return set()
    left = {side: ACTION_ROUNDS - len(position.actions[side]) for side in SIDES}
    if standing.fresh and sum(left.values()) <= _MAY_GO_UNSEEN:
        return set()
    return {side for side in SIDES if left[side] > 0}


def _turn_with_no_action(evidence: Evidence) -> tuple[int, int] | None:
    """Returns a turn that the marker leaves with nothing but two dice rolled in it, and the tick at which it does."""
    position = evidence.standing.position
    turn, dice = position.turn if position.phase is Phase.MANDATES else None, 0
    for step in evidence.episode.steps:
        for moved in step.all(Turn):
            if turn and dice > 1 and turn < min(moved.turn, evidence.after.turn):
                return turn, step.tick
            turn, dice = moved.turn if moved.turn >= position.turn + 1 else None, 0
        dice += sum(not die.undone for die in step.all(Die))
    return None
