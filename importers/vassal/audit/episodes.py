"""Cutting a run of steps into episodes: each action, and each end of a turn."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.facts.cards import Card
from engine.facts.sides import AP, CP, SIDES, Side
from engine.model.orders import Use
from importers.vassal.audit.signals import CardShown, activations, cards_shown, charted, events_marked
from importers.vassal.audit.timeline import Run
from importers.vassal.module.cards import events_of, keeps_cards
from importers.vassal.module.position import chart, use_of
from importers.vassal.module.scene import Step
from importers.vassal.module.things import ActionMarker, Box, CardPiece, Counter, Pile

_LOOKAHEAD = 6


class CombatCard(NamedTuple):
    card: Card
    tick: int
    certain: bool  # it cannot be a discard, or another action's card


@dataclass(frozen=True)
class Episode:
    side: Side | None = None  # None: nothing announced an action
    steps: tuple[Step, ...] = ()
    turn_end: bool = False
    card: Card | None = None
    use: Use | None = None  # as the card's report or pile has it
    marker: ActionMarker | None = None
    combat_cards: tuple[CombatCard, ...] = ()
    announced_at: int | None = None
    timeless: bool = False  # between two saves
    muddled: bool = False  # timeless, and holding more than one action

    @property
    def announced(self) -> bool:
        return bool(self.card or self.marker)

    def without_card(self, card: Card | None) -> "Episode":
        return replace(self, combat_cards=tuple(shown for shown in self.combat_cards if shown.card is not card))

    def before(self, index: int) -> "Episode":
        tick = self.steps[index].number
        return replace(
            self, steps=self.steps[:index], combat_cards=tuple(c for c in self.combat_cards if c.tick < tick)
        )

    def preceded_by(self, other: "Episode", index: int) -> "Episode":
        """With the other's steps from that index on."""
        cards = tuple(card for card in other.combat_cards if card.tick >= other.steps[index].number)
        return replace(self, steps=other.steps[index:] + self.steps, combat_cards=cards + self.combat_cards)


def episodes_of(run: Run) -> list[Episode]:
    cutter = _Cutter(run)
    for index, step in enumerate(run.steps):
        if step.number in run.jumps:
            cutter.jump(step)
        else:
            cutter.read(step, run.steps[index + 1 : index + 1 + _LOOKAHEAD])
        cutter.steps.append(step)
        cutter.scene.advance(step)
    cutter.begin(Episode())
    return cutter.done


class _Cutter:
    def __init__(self, run: Run) -> None:
        self.scene = run.start.copy()
        self.done: list[Episode] = []
        self.current = Episode()
        self.steps: list[Step] = []
        self.rounds = {side: len(chart(run.start, side)) for side in SIDES}
        self.played = set(events_of(run.start, 1)[0])

    def begin(self, episode: Episode) -> None:
        if self.steps:
            self.done.append(replace(self.current, steps=tuple(self.steps)))
        self.current, self.steps = episode, []
        if episode.turn_end:
            self.rounds = dict.fromkeys(SIDES, 0)
        elif episode.side and not self._acted_last(episode.side):
            self.rounds[episode.side] += 1

    def _acted_last(self, side: Side) -> bool:
        """Before the file began, so that its first steps may go on with an action that is already on the chart."""
        ahead = self.rounds[CP] > self.rounds[AP] if side is CP else self.rounds[AP] >= max(1, self.rounds[CP])
        return ahead and not any(episode.side or episode.turn_end for episode in self.done)

    def _act(self, side: Side, step: Step, afresh: bool = False) -> None:
        """Makes sure that the episode in hand is an action of this side."""
        if afresh or self.current.side is not side:
            self.begin(Episode(side))
        if self.current.announced_at is None:
            self.current = replace(self.current, announced_at=step.number)

    def _new_turn(self, step: Step) -> bool:
        return step.variables.get("Turn", self.scene.variables.get("Turn")) != self.scene.variables.get("Turn")

    def read(self, step: Step, ahead: list[Step]) -> None:
        if self.current.timeless:
            self.begin(Episode())
        if self._new_turn(step):
            if not self.current.turn_end:
                self.begin(Episode(turn_end=True))
            return
        for _, _, after in step.changes:
            if isinstance(after, CardPiece) and after.pile is Pile.HAND:
                self._take_back(after.card)
        shown = cards_shown(step)
        marked = [card for card in events_marked(step) if card not in self.played]
        if not shown:
            shown = [CardShown(card, Use.EVENT, None) for card in marked if not keeps_cards(self.scene, card.side)]
        if len(shown) <= 3:  # more is a deck being sorted
            for one in shown:
                self._card(one._replace(use=one.use or Use.EVENT) if one.card in marked else one, step, ahead)
        for marker in charted(step, moved_too=True):
            self._marker(marker, step)
        if side := self._stirring(step):
            if not self.done and self.current == Episode() and not activations(step):
                self.current = Episode(side)  # the file begins in the middle of this event
            self._act(side, step)

    def _card(self, shown: CardShown, step: Step, ahead: list[Step]) -> None:
        card, current = shown.card, self.current
        if shown.use is Use.EVENT or shown.pile is Pile.REMOVED:
            self.played.add(card)
        if card is current.card:
            self.current = replace(current, use=shown.use or current.use)
        elif card.combat and self._in_combat(shown, step, ahead):
            if all(other.card is not card for other in current.combat_cards):
                certain = shown.in_combat or shown.pile is Pile.FACE_UP
                self.current = replace(
                    current, combat_cards=(*current.combat_cards, CombatCard(card, step.number, certain))
                )
        elif not self._late(card) and not self._discarded(shown):
            self._act(card.side, step, afresh=current.card is not None)
            use = shown.use or (Use.EVENT if shown.pile is Pile.REMOVED else None)
            self.current = replace(self.current, card=card, use=use)

    def _take_back(self, card: Card) -> None:
        """A card that goes back to the hand before anything has come of it was never played."""
        if card is self.current.card and not any(isinstance(c.after, Counter) for s in self.steps for c in s.changes):
            self.current = replace(self.current, card=None, use=None)
        cards = (shown._replace(certain=False) if shown.card is card else shown for shown in self.current.combat_cards)
        self.current = replace(self.current, combat_cards=tuple(cards))

    def _late(self, card: Card) -> bool:
        """The card of an action just over, put away only now."""
        return not self.current.turn_end and any(episode.card is card for episode in self.done[-1:])

    def _discarded(self, shown: CardShown) -> bool:
        """A neutral's entry card may be thrown away at the draw, like a combat card."""
        return bool(shown.card.enters) and shown.use is None and min(self.rounds.values()) >= 6

    def _in_combat(self, shown: CardShown, step: Step, ahead: list[Step]) -> bool:
        side = shown.card.side
        if shown.use not in (None, Use.EVENT) or (charted(step, side) and not shown.in_combat):
            return False
        if shown.in_combat or shown.use or shown.pile is not Pile.DISCARD:
            return True
        if self.current.side is side:
            return self.current.card is not None
        for later in ahead:  # dragged to the discards by hand: what comes next says what for
            if charted(later, side) or self._activated_side(later) is side:
                return False
            if later.dice or any(isinstance(change.after, Counter) for change in later.changes):
                return bool(self.current.side and (later.dice or any(earlier.dice for earlier in self.steps[-3:])))
        return self.current.turn_end or self.rounds[side] >= 6

    def _marker(self, marker: ActionMarker, step: Step) -> None:
        side, current = marker.side, self.current
        if current.side is not side:
            if marker not in charted(step) or current.announced_at == step.number:
                return
            last = next((episode for episode in self.done[:-3:-1] if episode.side is side), None)
            forgotten = last and not last.marker and last.use in (None, use_of(marker))
            if current.side and forgotten and marker.number <= self.rounds[side] and use_of(marker) is not Use.ONE_OP:
                return
        self._act(side, step)
        if self.current.marker is None or self.current.marker.number == marker.number:
            self.current = replace(self.current, marker=marker)

    def _activated_side(self, step: Step) -> Side | None:
        spaces = [marker.space for marker in activations(step)]
        return next((one.unit.side for one in self.scene.all(Counter) if one.place in spaces), None) if spaces else None

    def _stirring(self, step: Step) -> Side | None:
        """The side that activates a space or brings in a new unit, which only its own action allows."""
        for _, before, after in step.changes:
            entering = isinstance(before, Counter) and before.place is Box.UNENTERED
            if entering and isinstance(after, Counter) and not isinstance(after.place, Box):
                return after.unit.side
        return self._activated_side(step)

    def jump(self, step: Step) -> None:
        """All that lies between two saves."""
        if self._new_turn(step):
            self.begin(
                Episode(turn_end=True, timeless=True, muddled=min(self.rounds.values()) < 6 or bool(charted(step)))
            )
            return
        shown, markers = cards_shown(step), charted(step)
        cards = [one for one in shown if not one.card.combat]
        known = {one.card for one in shown} | self.played
        cards += [CardShown(c, Use.EVENT, None) for c in events_marked(step) if c not in known and not c.combat]
        sides = {marker.side for marker in markers} | {one.card.side for one in cards}
        side = next(iter(sides)) if len(sides) == 1 else None
        combat = tuple(CombatCard(one.card, step.number, False) for one in shown if one.card.combat)
        muddled = len(sides) > 1 or len(cards) > 1
        self.begin(Episode(side, combat_cards=combat, announced_at=step.number, timeless=True, muddled=muddled))
        if side and markers:
            self.current = replace(self.current, marker=min(markers))
        if side and cards:
            event = cards[0].use or cards[0].pile is Pile.REMOVED
            self.current = replace(self.current, card=cards[0].card, use=Use.EVENT if event else None)
        self.played |= {one.card for one in cards if one.use or one.pile is Pile.REMOVED}
