"""Where one episode really ends. Little in a log marks the end of a turn, or an action that nobody announces."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from engine.facts.sides import AP, CP, ENEMY, Side
from engine.facts.spaces import RESERVE, Space
from engine.facts.tables import ACTION_ROUNDS
from engine.model.orders import Use
from importers.vassal.audit.carrying import State
from importers.vassal.audit.episodes import Episode
from importers.vassal.audit.judging import side_due
from importers.vassal.audit.signals import activations
from importers.vassal.module.position import use_of
from importers.vassal.module.scene import Step
from importers.vassal.module.things import Box, Counter, Marker, Sign

_MOST_CUTS = 24
_MOST_BORROWED = 12
_DEAD = (Box.ELIMINATED, Box.REMOVED)


class Cut(NamedTuple):
    """Other episodes for the one in hand and the one after it."""

    head: Episode | None
    rest: tuple[Episode, ...]


def _counters(step: Step) -> list[tuple[Counter, Counter]]:
    return [(old, new) for _, old, new in step.changes if isinstance(old, Counter) and isinstance(new, Counter)]


def _mends(step: Step, side: Side | None = None) -> bool:
    return any(
        isinstance(new.place, Space) and (old.place in _DEAD or (old.unit.is_reduced and not new.unit.is_reduced))
        for old, new in _counters(step)
        if side in (None, new.unit.side)
    )


def _marks(step: Step, *signs: Sign) -> bool:
    return any(isinstance(after, Marker) and after.sign in signs for _, _, after in step.changes)


def _ends_something(step: Step) -> bool:
    return _marks(step, Sign.DESTROYED) or any(new.place in _DEAD for _, new in _counters(step))


def _travels(step: Step, side: Side | None = None) -> bool:
    return any(
        isinstance(new.place, Space) and new.place is not old.place and old.place not in _DEAD
        for old, new in _counters(step)
        if side in (None, new.unit.side)
    )


def _arrivals(steps: tuple[Step, ...]) -> dict[bytes, int]:
    """When each unit that ends somewhere new first gets there. After that it is only picked up and put back."""
    firsts: dict[tuple[bytes, Space | Box], int] = {}
    ends: dict[bytes, Space | Box] = {}
    for index, step in enumerate(steps):
        for piece, old, new in step.changes:
            if isinstance(old, Counter) and isinstance(new, Counter):
                firsts.setdefault((piece, old.place), -1)
                firsts.setdefault((piece, new.place), index)
                ends[piece] = new.place
    return {piece: firsts[piece, end] for piece, end in ends.items()}


def _first_play(steps: tuple[Step, ...]) -> int | None:
    """The first step with a die, or with a unit that is not put back as it was."""
    starts = {piece: before for step in steps[::-1] for piece, before, _ in step.changes}
    ends = {piece: after for step in steps for piece, _, after in step.changes if isinstance(after, Counter)}
    changed = {piece for piece, end in ends.items() if end != starts[piece]}
    plays = (step.dice or not changed.isdisjoint(change.piece for change in step.changes) for step in steps)
    return next((index for index, play in enumerate(plays) if play), None)


def _backed_up(episode: Episode, index: int) -> int:
    """Takes in the dice and the tidying that come just before a step."""
    floor = max((i + 1 for i, step in enumerate(episode.steps) if step.number == episode.announced_at), default=0)
    while (
        index > floor
        and not _counters(episode.steps[index - 1])
        and not _marks(episode.steps[index - 1], Sign.DESTROYED, Sign.TRENCH)
    ):
        index -= 1
    return index


def _split(episode: Episode, index: int, tail: Episode, rest: tuple[Episode, ...]) -> Cut:
    return Cut(episode.before(index) if index else None, (tail.preceded_by(episode, index), *rest))


def ends_the_turn(state: State, episode: Episode, following: Episode | None) -> bool:
    if episode.turn_end or episode.muddled:
        return False
    if following and following.turn_end:
        return True
    done = len(state.position.actions[AP])
    if episode.side is None:
        still_under_way = state.fresh and following and following.side is AP and not following.announced
        return done >= ACTION_ROUNDS and not still_under_way
    maybe_resumed = state.fresh and not episode.announced
    number = max(
        done + (not maybe_resumed), episode.marker.number if episode.marker else 0, len(state.position.actions[CP])
    )
    return episode.side is AP and (number >= ACTION_ROUNDS or (not episode.marker and following is None))


def turn_end_cuts(episode: Episode, following: Episode | None) -> Iterator[Cut]:
    """The last action runs on into attrition, sieges and replacements."""
    steps = episode.steps
    ending = following if following and following.turn_end else Episode(turn_end=True, timeless=episode.timeless)
    rest = (following,) if following and following is not ending else ()
    if episode.side is None and any(_mends(step) or _ends_something(step) for step in steps):
        yield _split(episode, 0, ending, rest)
    if episode.timeless:
        return
    arrivals = _arrivals(steps)
    indexes: dict[int, None] = {}
    for limit in [*[index for index, step in enumerate(steps) if _mends(step)][:3], len(steps)]:
        indexes[_backed_up(episode, limit)] = None
        for index in range(limit - 1, -1, -1):
            if _travels(steps[index]) and any(index <= arrivals.get(one.piece, -1) for one in steps[index].changes):
                break
            if _ends_something(steps[index]):
                indexes[_backed_up(episode, index)] = None
    for index in list(indexes)[:_MOST_CUTS]:
        goes_on = following is not None or any(_mends(step) or _ends_something(step) for step in steps[index:])
        if index < len(steps) and goes_on and (index or episode.side is None):
            yield _split(episode, index, ending, rest)
        elif following is not None and following is not ending:
            yield Cut(episode, (replace(ending, steps=(Step(steps[-1].number),)), following))
        else:
            yield Cut(episode, (following,) if following else ())


def is_peaceful(episode: Episode) -> bool:
    """Announced as an action that has no combat."""
    return (episode.use or (episode.marker and use_of(episode.marker))) in (Use.RP, Use.SR, Use.PEACE)


def early_cuts(state: State, episode: Episode, following: Episode | None) -> Iterator[Cut]:
    """The next player begins before playing a card, or never shows one."""
    if episode.timeless:
        return
    side = ENEMY[episode.side] if episode.side else side_due(state.position)
    announced = following is not None and following.side is side and not following.timeless
    if not announced and side not in state.hidden and not (following and following.side is ENEMY[side]):
        return
    only_charted = announced and following is not None and following.marker is not None and not following.card
    starts = _departures(state, episode, following, side)[::-1][:_MOST_BORROWED]
    if (side in state.hidden or only_charted) and not (announced and following and is_peaceful(following)):
        starts += _first_shots(episode, only_charted or is_peaceful(episode))[::-1][:_MOST_BORROWED]
    for index in sorted({*starts}, reverse=True):
        if (index or episode.side is None) and episode.steps[index].number > (episode.announced_at or 0):
            if announced and following:
                yield _split(episode, index, following, ())
            else:
                yield _split(episode, index, Episode(side), (following,) if following else ())


def _departures(state: State, episode: Episode, following: Episode | None, side: Side) -> list[int]:
    """The steps at which a unit of the side sets out, or is restored."""
    activated = {marker.space for step in following.steps for marker in activations(step)} if following else set()
    enemies = state.position.occupied(ENEMY[side])
    in_hand: set[bytes] = set()
    indexes, rolled = [], False
    for index, step in enumerate(episode.steps):
        keys = {key for key, _, after in step.changes if isinstance(after, Counter)}
        # A unit that leaves the line after dice were rolled is retreating, unless it is then marked as activated.
        left = [old.place for old, _ in _counters(step) if isinstance(old.place, Space) and old.place not in activated]
        retreats = rolled and side not in state.hidden and any(there.bit & enemies for at in left for there in at.lines)
        if (keys.isdisjoint(in_hand) and _travels(step, side) and not retreats) or _mends(step, side):
            indexes.append(index)
        in_hand = keys or in_hand
        rolled = rolled or bool(step.dice)
    return indexes


def _first_shots(episode: Episode, losses_too: bool) -> list[int]:
    """The steps at which a combat could open: with a card, with dice or, where there are none, with a loss."""
    steps, cards = episode.steps, {shown.tick for shown in episode.combat_cards}
    by_losses = losses_too and not any(step.dice for step in steps)
    return [
        index
        for index, (last, step) in enumerate(pairwise(steps), 1)
        if (step.dice and not last.dice) or step.number in cards or (by_losses and _counters(step))
    ]


def charted_late(episode: Episode, following: Episode | None) -> Cut | None:
    """Play that nothing announces, with the marker that comes after it. What follows that is the other side's."""
    if episode.side or episode.turn_end or following is None or following.marker is None or following.card:
        return None
    if episode.timeless or following.timeless or use_of(following.marker) is Use.RP:
        return None
    index = _first_play(following.steps)
    if index is None:
        return Cut(following.preceded_by(episode, 0), ())
    step, enemy = following.steps[index], ENEMY[following.marker.side]
    if index and (_travels(step, enemy) or _mends(step, enemy)):
        return Cut(following.before(index).preceded_by(episode, 0), (Episode().preceded_by(following, index),))
    return None


def card_cuts(episode: Episode, following: Episode | None) -> Iterator[Cut]:
    """What was taken for a combat card is the card of the next player's action."""
    for card, tick, certain in episode.combat_cards:
        index = next((index for index, step in enumerate(episode.steps) if step.number == tick), 0)
        if certain or card.side is episode.side or not index:
            continue
        tail, rest = Episode(card.side), (following,) if following else ()
        if following and following.side is card.side and not following.card and not following.timeless:
            tail, rest = following, ()
        yield _split(episode.without_card(card), index, replace(tail, card=card, announced_at=tick), rest)


def late_cuts(episode: Episode, following: Episode | None) -> Iterator[Cut]:
    """The next player takes the last losses, or retreats, only after playing a card."""
    if following is None or following.timeless or episode.timeless:
        return
    results = [step for step in following.steps if _counters(step)][:_MOST_BORROWED]
    for count in range(1, len(results) + 1):
        borrowed = tuple(results[:count])
        if any(new.place is RESERVE for step in borrowed for _, new in _counters(step)):
            return
        left = tuple(step for step in following.steps if step.number not in {one.number for one in borrowed})
        if left:
            yield Cut(replace(episode, steps=episode.steps + borrowed), (replace(following, steps=left),))
