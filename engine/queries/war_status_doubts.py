"""9.5.1.3 and 16.1: war status and commitment markers that disagree with each other, or with the events."""

from collections.abc import Iterator

from engine.facts.cards import CARDS, Commitment
from engine.facts.sides import SIDE_NAMES, SIDES, Side
from engine.facts.tables import WAR_STATUS
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.position import Phase, Position
from engine.model.verdicts import Violation, fault
from engine.rules.setup import starting_position
from engine.rules.war_status import above, level_earned

_MOST_FROM_A_CARD = max(card.war_status for card in CARDS.values())


def _below_the_events(position: Position) -> Iterator[Violation]:
    """Warns of a war status marker that is lower than the events make it.

    A side's marker may be left where it reached Total War, and the combined one where it reached the armistice.
    """
    start = starting_position(position.scenario.name)
    played = [card for card in position.events if card not in start.events]
    behind = False
    for side in SIDES:
        due = start.war_status[side] + sum(card.war_status for card in played if card.side is side)
        if position.war_status[side] < min(due, WAR_STATUS["total_war"]):
            behind = True
            text = f"{SIDE_NAMES[side]} have war status {position.war_status[side]}, but their events make it {due}"
            yield fault("9.5.1.3", Code.WAR_STATUS_MARKER, text)
    due = start.combined_war_status + sum(card.war_status for card in played)
    if not behind and position.combined_war_status < min(due, WAR_STATUS["armistice_at_combined"]):
        text = f"combined war status is {position.combined_war_status}, but the events make it {due}"
        yield fault("9.5.1.3", Code.WAR_STATUS_MARKER, text)


def _status_when_last_checked(position: Position, side: Side) -> int:
    """Returns the least that the side's war status can have been when it was last checked, or 0 if it never was."""
    checked = position.phase in (Phase.REPLACEMENT, Phase.DRAW)
    last_check = position.turn if checked else position.turn - 1
    if not position.scenario.commitment_can_rise or last_check < WAR_STATUS["first_checked_on_turn"]:
        return 0
    if checked:
        return position.war_status[side]
    # A saved file dates no event exactly, and the chart does not show combat cards: one from last turn may be newer.
    may_have_fought = any(position.actions.values())
    recent = [
        card
        for card, turn in position.events.items()
        if card.side is side and turn >= (position.turn - 1 if card.combat and may_have_fought else position.turn)
    ]
    unnamed = max(0, position.actions[side].count(Use.EVENT) - sum(not card.combat for card in recent))
    return position.war_status[side] - sum(card.war_status for card in recent) - unnamed * _MOST_FROM_A_CARD


def war_status_doubts(position: Position) -> Iterator[Violation]:
    for side in SIDES:
        level, status = position.commitment[side], position.war_status[side]
        text = f"{SIDE_NAMES[side]} are at {level} commitment with war status {status}"
        if above(level, level_earned(status)):
            yield fault("16.1.3", Code.WAR_STATUS_MARKER, text)
        elif above(due := level_earned(_status_when_last_checked(position, side)), level):
            text += f", and should be at {due.title()} War unless they earned it only this turn"
            yield fault("16.1.4" if due is Commitment.TOTAL else "16.1.3", Code.WAR_STATUS_MARKER, text)
    own, combined = sum(position.war_status.values()), position.combined_war_status
    if own > combined or (own < combined and Commitment.TOTAL not in position.commitment.values()):
        text = f"combined war status is {combined}, and the sides' add up to {own}"
        yield fault("9.5.1.3", Code.WAR_STATUS_MARKER, text)
    yield from _below_the_events(position)
