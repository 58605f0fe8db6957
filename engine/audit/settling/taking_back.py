"""An action whose card, marker and units all go back before any die never happened, so its steps are emptied."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from engine.audit.divide.cuts import Steps
from engine.audit.divide.episodes import announced_by
from engine.facts.cards import Card
from engine.facts.sides import Side
from engine.table.gestures import (
    CardMoved,
    CardPlayed,
    Charted,
    Decks,
    Declared,
    Die,
    EventCancelled,
    EventMarked,
    Gesture,
    Mark,
    OpsShown,
    Retrieved,
    Shift,
    Step,
    Turn,
    Uncharted,
    Undealt,
)
from engine.table.table import ACTIVATIONS, Table


def without_the_taken_back(table: Table, steps: Steps) -> Steps:
    """Returns the steps less the gestures of each action that is taken back. `table` is that before them."""
    kinds = {type(gesture) for step in steps for gesture in step.gestures}
    if Uncharted not in kinds and (kinds.isdisjoint((CardMoved, EventCancelled)) or not any(map(_cards_back, steps))):
        return steps
    for start in range(len(steps)):
        side = next(filter(None, map(_opened_by, steps[start].gestures)), None)
        if side and (left := _taken_back(table, steps, start, side)):
            steps = left
    return steps


def _opened_by(gesture: Gesture) -> Side | None:
    if isinstance(gesture, CardPlayed | EventMarked):
        return gesture.card.side
    return gesture.side if isinstance(gesture, Charted) else None


def _cards_back(step: Step) -> set[Card]:
    """Cards that go out of sight are not taken back if several go at once, as in a reshuffle, or the decks change."""
    hidden = [one.card for one in step.all(CardMoved) if one.pile is None and not step.has(Decks)]
    return {one.card for one in step.all(EventCancelled)} | set(() if hidden[1:] else hidden)


def _taken_back(table: Table, steps: Steps, start: int, side: Side) -> Steps | None:
    """Returns the steps without the play that begins at `start`, if it goes back.

    If only its card and units do, its marker stays on the chart for the card that takes its place.
    """
    first = steps[start]
    cards = {one.card for one in first.gestures if isinstance(one, CardPlayed | EventMarked) and one.card.side is side}
    numbers = {one.number for one in first.all(Charted) if one.side is side}
    out, on_chart, found = set(cards), set(numbers), None
    for end in range(start + 1, len(steps)):
        step = steps[end]
        others = (one for one in step.gestures if isinstance(one, CardPlayed | EventMarked) and one.card not in out)
        if step.has(Die) or step.has(Turn) or any(others) or _clears_the_chart(steps[end:], side):
            break
        if charted := [(one.side, one.number) for one in step.all(Charted)]:
            if any(by is not side or (numbers and number not in on_chart) for by, number in charted):
                break
            numbers = on_chart = {number for _, number in charted}
        out -= _cards_back(step)
        on_chart = on_chart - {one.number for one in step.all(Uncharted) if one.side is side}
        if not out and (cards or not on_chart) and (begun := _all_back_since(steps, start, end, side)) is not None:
            found = begun, end, not on_chart
            if not on_chart:
                break
    if found is None:
        return None
    begun, end, whole = found
    on_show = table.after(steps[:begun]).piles
    emptied = tuple(_emptied(step, side, cards, whole, on_show) for step in steps[begun : end + 1])
    later = steps[end + 1 :]
    return steps[:begun] + emptied + (_going_on(steps[:begun], later, side) if whole and not cards else later)


def _clears_the_chart(steps: Steps, side: Side) -> bool:
    """Says whether the markers come off the chart here because the turn is over."""
    if not steps[0].has(Uncharted):
        return False
    for step in steps:
        if step.has(Turn) or any(one.side is not side and one.number == 1 for one in step.all(Uncharted)):
            return True
        if any(map(announced_by, step.gestures)):
            break
    return False


def _all_back_since(steps: Steps, start: int, end: int, side: Side) -> int | None:
    """Returns the step since which every unit is back. The side may have picked some up before it played its card."""
    while not _come_to_nothing(one for step in steps[start : end + 1] for one in step.all(Shift)):
        lead = steps[start - 1].gestures if start else ()
        if not lead or not all(isinstance(one, Shift) and one.unit.side is side for one in lead):
            return None
        start -= 1
    return start


def _come_to_nothing(shifts: Iterable[Shift]) -> bool:
    balance: Counter[object] = Counter()
    for one in shifts:
        balance[one.unit, one.origin] -= 1
        balance[one.face, one.end] += 1
    return not any(balance.values())


def _emptied(step: Step, side: Side, cards: set[Card], whole: bool, on_show: Iterable[Card]) -> Step:
    def stays(gesture: Gesture) -> bool:
        match gesture:
            case CardPlayed(card) | EventMarked(card) | EventCancelled(card) | Retrieved(card) | Undealt(card):
                return card not in cards
            case CardMoved(card):
                return card not in cards or card in on_show
            case Charted() | Declared():
                return not whole
            case Mark(sign, _, by, level) if sign in ACTIVATIONS:
                return not (whole and level and by is side)
        return not isinstance(gesture, Shift | OpsShown)

    return replace(step, gestures=tuple(filter(stays, step.gestures)))


def _going_on(before: Steps, later: Steps, side: Side) -> Steps:
    """After an activation of the wrong side, the module charts the next right one as a new action, which it is not."""
    acting = [by for step in before for by in map(announced_by, step.gestures) if by][-1:]
    for index, step in enumerate(later):
        if sides := {by for by in map(announced_by, step.gestures) if by}:
            activates = any(mark.sign in ACTIVATIONS and mark.level for mark in step.all(Mark))
            if [*sides] != acting or side in sides or step.has(CardPlayed) or not activates:
                break
            kept = tuple(one for one in step.gestures if not isinstance(one, Charted))
            return (*later[:index], replace(step, gestures=kept), *later[index + 1 :])
    return later
