"""An episode is one action, or the end of a turn. Here it is taken to run until the next one is announced."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.audit.divide.bare_actions import length_of_turn_end
from engine.audit.standing import Standing
from engine.facts.cards import PLACE_OF_EXECUTION, Card
from engine.facts.sides import AP, CP, Side
from engine.facts.spaces import Space
from engine.facts.tables import ACTION_ROUNDS
from engine.model.orders import Use
from engine.table.gestures import (
    Agree,
    Box,
    CardMoved,
    CardPlayed,
    Charted,
    Declared,
    Die,
    Done,
    EventMarked,
    Gesture,
    Mark,
    Pile,
    Scores,
    Shift,
    Step,
    Turn,
)
from engine.table.table import ACTIVATIONS


class CombatCard(NamedTuple):
    card: Card
    tick: int
    certain: bool  # it cannot be a discard, or an action's card


@dataclass(frozen=True)
class Episode:
    steps: tuple[Step, ...] = ()
    turn_end: bool = False
    last_of_turn: bool = False  # the end of the turn comes next, whatever the count of actions says
    side: Side | None = None  # None: nothing announces an action
    announced_at: int | None = None
    card: Card | None = None
    use: Use | None = None  # as the card was played
    chart: Charted | None = None
    combat_cards: tuple[CombatCard, ...] = ()
    several: bool = False  # one unordered step announces more than one action
    silent: bool = False  # no card or chart says that it is one action, or that none came before it

    def __hash__(self) -> int:
        """Leaves out the gestures, which take long to hash and which their ticks all but tell."""
        return hash((self.turn_end, self.last_of_turn, *(step.tick for step in self.steps[:1] + self.steps[-1:])))

    @property
    def unordered(self) -> bool:
        return any(step.unordered for step in self.steps)

    @property
    def shows_card(self) -> bool:
        """False also where the card is known only from its event marker."""
        return any(one.card is self.card for step in self.steps for one in step.all(CardPlayed))

    @property
    def is_enclosed(self) -> bool:
        """Says whether the episode runs from its card to its player's `done`, and so is plainly one action."""
        return self.shows_card and self.steps[-1].has(Done)

    @property
    def peaceful(self) -> bool:
        """Announced as an action that has no combat."""
        return (self.use or (self.chart and self.chart.use)) in (Use.RP, Use.SR, Use.PEACE)


def is_ambiguous(gesture: Gesture) -> bool:
    """A combat card that is only put down."""
    return isinstance(gesture, CardPlayed) and gesture.card.combat and not (gesture.use or gesture.in_combat)


def announced_by(gesture: Gesture) -> Side | None:
    """The side whose action the gesture must belong to, if it is one that only an action allows."""
    if isinstance(gesture, Shift):
        unit, enters = gesture.unit, gesture.origin is Box.POOL and isinstance(gesture.end, Space)
        return unit.side if enters and (unit.army or unit.nation != "TU") else None  # Turkey enters between actions
    if isinstance(gesture, Mark):
        return gesture.side if gesture.sign in ACTIVATIONS and gesture.level else None
    if isinstance(gesture, CardPlayed):
        return None if gesture.in_combat or is_ambiguous(gesture) else gesture.card.side
    return gesture.side if isinstance(gesture, Charted | Declared) else None


def first_episode(standing: Standing, steps: Sequence[Step], turn_end: bool = False) -> Episode:
    """Only the end of a turn can be empty."""
    episode = _until_announced(standing, steps, turn_end)
    if standing.bare and episode.turn_end and not episode.unordered:
        return replace(episode, steps=episode.steps[: length_of_turn_end(standing, episode.steps)])
    return episode


def _until_announced(standing: Standing, steps: Sequence[Step], turn_end: bool) -> Episode:
    episode = Episode(turn_end=turn_end)
    for index, step in enumerate(steps):
        further: Episode | None = episode
        for gesture in step.gestures:
            further = further and _extended(standing, further, gesture, step, steps[:index])
        if further is None and (index or turn_end):
            return _stopping_before(episode, steps, index)
        episode = further or replace(episode, several=True)
        if episode.several or (step.has(Done) and not episode.turn_end):
            agreed = _up_to_an_agreement(steps[index + 1 :]) if episode.side and not episode.several else ()
            return replace(episode, steps=(*steps[: index + 1], *agreed))
    return replace(episode, steps=tuple(steps))


def _up_to_an_agreement(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Returns the changes that are made between two actions and then agreed, which are no part of the next one."""
    for index, step in enumerate(steps):
        if step.has(Agree):
            changed = any(one.has(Shift) or one.has(Mark) or one.has(Scores) for one in steps[:index])
            return (*steps[:index], replace(step, gestures=(*step.gestures, Done()))) if changed else ()
        if step.unordered or step.has(Die) or step.has(Done) or step.has(Turn) or any(map(announced_by, step.gestures)):
            break
    return ()


def _stopping_before(episode: Episode, steps: Sequence[Step], index: int) -> Episode:
    """A combat card that the next player puts down just before he announces his action is that action's card."""
    sides = {announced_by(gesture) for gesture in steps[index].gestures}
    if episode.combat_cards and not steps[index].has(CardPlayed):
        card, tick, certain = episode.combat_cards[-1]
        certain = certain and not _use_charted(card, steps[index], as_event=True)
        since = [step for step in steps[:index] if step.tick >= tick]
        if not certain and card.side in sides - {episode.side} and len(since) < index and not any(map(is_play, since)):
            return replace(episode, steps=tuple(steps[: index - len(since)]), combat_cards=episode.combat_cards[:-1])
    return replace(episode, steps=tuple(steps[:index]))


def is_play(step: Step) -> bool:
    return step.has(Shift) or step.has(Die)


def _extended(
    standing: Standing, episode: Episode, gesture: Gesture, step: Step, earlier: Sequence[Step]
) -> Episode | None:
    """The episode with what the gesture announces, or None if the gesture begins another."""
    match gesture:
        case Shift() | Die() | Mark():
            pass  # these are most gestures, so they are spared the other cases
        case Turn(turn) if turn > standing.position.turn and not episode.turn_end:
            return None if episode.side or any(map(is_play, earlier)) else replace(episode, turn_end=True)
        case EventMarked(card) if card is episode.card:
            return replace(episode, use=episode.use or Use.EVENT)
        case EventMarked(card) if _stands_for_its_card(standing, card, step):
            gesture = CardPlayed(card, Use.EVENT)
        case CardPlayed(card, use) if card is episode.card:
            return replace(episode, use=use or episode.use)
        case CardPlayed(card, None, in_combat) if card.combat and (charted := _use_charted(card, step, in_combat)):
            gesture = CardPlayed(card, charted)
        case CardPlayed(card, None, True) if card is PLACE_OF_EXECUTION and _awaits_an_event(episode, episode.chart):
            gesture = CardPlayed(card, Use.EVENT)
        case Charted() if _awaits_an_event(episode, gesture) and _only_card(episode) is PLACE_OF_EXECUTION:
            episode = replace(episode, card=PLACE_OF_EXECUTION, use=Use.EVENT, combat_cards=())
        case CardPlayed(card, None, in_combat) if card.combat:
            others = tuple(one for one in episode.combat_cards if one.card is not card or in_combat)
            return replace(episode, combat_cards=(*others, CombatCard(card, step.tick, in_combat)))
        case CardMoved(card, Pile.FACE_UP) if card.combat and not (step.has(CardPlayed) or step.unordered):
            if all(one.card is not card for one in episode.combat_cards):  # it comes from a pile, and from no hand
                return replace(episode, combat_cards=(*episode.combat_cards, CombatCard(card, step.tick, False)))
        case CardPlayed(card, None) if card is standing.last_card or _is_discarded(standing, episode, card, step):
            return episode  # put away late, or discarded
        case Charted() if episode.side is not gesture.side and _comes_late(standing, episode, gesture):
            return episode
    if (side := announced_by(gesture)) is None:
        return episode
    if episode.turn_end or episode.side not in (None, side):
        return None
    if not (episode.side and episode.announced_at):
        episode = replace(episode, side=side, announced_at=episode.announced_at or step.tick)
    chart = episode.chart
    if isinstance(gesture, CardPlayed):
        cardless = chart and chart.number is None
        return None if episode.card or cardless else replace(episode, card=gesture.card, use=gesture.use)
    if isinstance(gesture, Charted):
        if gesture.number is None:
            return None if episode.card or chart else replace(episode, chart=gesture)
        if chart and gesture.number != chart.number:
            return None if gesture.number > (chart.number or 0) else episode
        return replace(episode, chart=gesture)
    return episode


def _use_charted(card: Card, step: Step, as_event: bool) -> Use | None:
    """A combat card and its side's marker that move in one step are one play. Only one such card can be an event."""
    uses = ([Use.EVENT] if card is PLACE_OF_EXECUTION else []) if as_event else [Use.OPS, Use.SR, Use.RP]
    charted = (one.use for one in step.all(Charted) if one.side is card.side and not step.unordered)
    return next((use for use in charted if use in uses), None)


def _awaits_an_event(episode: Episode, chart: Charted | None) -> bool:
    """Says whether the chart gives the Central Powers an event, for which the episode has no card."""
    return bool(chart and (chart.side, chart.use) == (CP, Use.EVENT) and not episode.card and episode.side is not AP)


def _only_card(episode: Episode) -> Card | None:
    return episode.combat_cards[0].card if len(episode.combat_cards) == 1 else None


def _stands_for_its_card(standing: Standing, card: Card, step: Step) -> bool:
    """An event marker announces the event where the cards are kept elsewhere, unless it is only put down late."""
    known = card.starred and (card in standing.position.events or card in standing.guessed)
    return not (known or card.combat or (card.side in standing.holding and not step.has(Charted)))


def _is_discarded(standing: Standing, episode: Episode, card: Card, step: Step) -> bool:
    """A nation's entry may be discarded at the draw, but a card that comes with its side's marker is played."""
    if not card.enters or (not episode.card and _use_charted(card, step, as_event=False)):
        return False
    last_action = episode.side is AP and len(standing.position.actions[AP]) + 1 >= ACTION_ROUNDS
    return episode.turn_end or last_action


def _comes_late(standing: Standing, episode: Episode, chart: Charted) -> bool:
    """Whether this is the marker of an earlier action, which was forgotten or lay in the wrong box."""
    done = standing.position.actions[chart.side]
    if chart.number is None or chart.number > len(done) or episode.turn_end:
        return False
    moved = any((one.side, one.number) == (chart.side, chart.number) for one in standing.table.chart)
    return moved or (bool(episode.side) and done[chart.number - 1] is chart.use is not Use.ONE_OP)


def sides_announced(steps: Sequence[Step]) -> Iterator[Side]:
    """The side of each action that the steps announce, as far as can be told without reading them."""
    last = None
    for step in steps:
        for gesture in step.gestures:
            if (side := announced_by(gesture)) and side is not last:
                last = side
                yield side
