"""Fights a declared attack as far as the table's traces and the player's own answers go."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from engine.audit.leading.picks import picks_in
from engine.audit.leading.traces import Lost, Traces
from engine.facts.spaces import RESERVE
from engine.facts.units import without
from engine.model.orders import OPEN, Flank, Flip, Loss
from engine.model.verdicts import Illegal
from engine.play.answers import is_a_die
from engine.play.combat import choice_in
from engine.play.fighting import Fight
from engine.play.gestures import Drag, Pass, Step, WholeAnswer
from engine.play.making import made, with_answer
from engine.play.scene import Scene
from engine.rules.combat.flank import flank_drm
from engine.table.gestures import Box, CardPlayed, Die

_MOST_STEPS = 100  # of one combat


class Replayed(NamedTuple):
    """Where the combat stands.

    When both sides have fired at once the defender chooses his losses first, but by mail the attacker takes his own
    without waiting. `ahead` is the scene in which he does so, with losses that stand in for the defender's.
    """

    scene: Scene
    ahead: Scene | None = None


class _Replay:
    def __init__(self, traces: Traces, answers: Sequence[str]) -> None:
        self.traces, self.answers = traces, list(answers)
        self.dice, self.drags = list(traces.dice), list(traces.drags)

    def run(self, scene: Scene, only: str | None = None) -> Scene:
        """Answers one question after another. With `only`, it stops at any that is not about that field."""
        for _ in range(_MOST_STEPS):
            if not scene.fight or only not in (None, scene.fight.needs.field):
                break
            answers_first = scene.fight.needs.field == "hold"  # a unit that cannot retreat is no step to stand fast
            ways = (self._as_answered, self._as_shown) if answers_first else (self._as_shown, self._as_answered)
            if (further := ways[0](scene) or ways[1](scene)) is None:
                break
            scene = further
        return scene

    def _as_answered(self, scene: Scene) -> Scene | None:
        assert scene.fight
        asked = [name for name in self.answers if name.partition(" ")[0] == scene.fight.needs.field]
        picks = {pick.id: pick for pick in picks_in(scene)} if asked else {}
        for name in (name for name in asked if name in picks):
            self.answers.remove(name)
            return picks[name].made_in(scene)
        return None

    def _as_shown(self, scene: Scene) -> Scene | None:
        assert scene.fight
        for step in self._steps_shown(scene.fight):
            with suppress(Illegal):
                further = made(scene, step)
                if isinstance(step, Die):
                    self.dice.remove(step)
                elif isinstance(step, Drag) and step in self.drags:
                    self.drags.remove(step)
                return further
        return None

    def _steps_shown(self, fight: Fight) -> Iterator[Step]:
        """Yields the steps of the open question that the table may show. The rules take the first that is legal."""
        traces, field, side = self.traces, fight.needs.field, fight.needs.side
        dragged = [drag for drag in self.drags if drag.units[0].side is side]
        if is_a_die(field):
            yield from [die for die in self.dice if die.side in (None, side)][:1]
        elif field == "great_retreat" and (traces.left_before_the_dice or traces.dice or traces.mails > 1):
            yield WholeAnswer(True) if traces.left_before_the_dice else Pass()
        elif field == "flank":
            yield from self._flank(fight)
        elif field.startswith("cards"):
            yield from self._cards(fight)
        elif field == "hold" and not fight.begun.losses and any(not isinstance(drag.to, Box) for drag in dragged):
            yield Pass()
        elif field.startswith("losses") or field == "hold":
            yield from self._losses(fight)
        elif field == "restore":
            given_back = [unit for unit, _ in traces.given_back if unit.side is side][-1:]
            yield from (
                WholeAnswer(one) for one in fight.needs.options if isinstance(one, Loss) and [one.unit] == given_back
            )
        elif field in ("retreat", "advance"):
            yield from sorted(dragged, key=lambda drag: isinstance(drag.to, Box))

    def _flank(self, fight: Fight) -> Iterator[Step]:
        """A declaration that is silent about the flank has an attempt if the attacker rolls twice."""
        own = [die for die in self.dice if die.side is fight.needs.side]
        if own[1:]:
            yield WholeAnswer(Flank(max(fight.order.attackers, key=lambda space: flank_drm(fight.combat, space))))
        elif len(self.dice) > len(own):
            yield Pass()

    def _cards(self, fight: Fight) -> Iterator[Step]:
        """A side has no more cards once a die follows, or it has ended its log, or the defender has played his."""
        combat, side = fight.combat, fight.needs.side
        played = [card for card in self.traces.cards if card not in (*combat.cards[card.side], *fight.begun.cards)]
        choice = choice_in(fight)
        assert choice
        offered = {card for option in choice.options() for card in option.cards}
        yield from (CardPlayed(card, in_combat=True) for card in played if card in offered)
        answered = side is combat.attacker and any(card.side is combat.defender for card in played)
        if self.dice or answered or self.traces.mails > (side is combat.defender):
            yield Pass()

    def _losses(self, fight: Fight) -> Iterator[Step]:
        combat, side, taken = fight.combat, fight.needs.side, fight.begun.losses
        if fight.needs.field == "hold" and fight.order.defender_losses is not OPEN:
            taken = (*fight.order.defender_losses, *taken)
        brought = [loss.replacement for loss in taken if loss.replacement]
        for corps in without(tuple(unit for unit in self.traces.corps if unit.side is side), brought):
            if taken and taken[-1].unit.army and taken[-1].unit.is_reduced and not taken[-1].replacement:
                yield Drag((corps,), RESERVE, taken[-1].space or combat.target)
        lost: list[Lost] = self.traces.losses(side, combat.withdrawal and side is combat.defender)
        for loss in taken:
            with suppress(ValueError):
                lost.remove((loss.unit, loss.space or combat.target))
        for unit, space in lost:
            yield Drag((unit,), space, Box.ELIMINATED) if unit.is_reduced else Flip(unit, space)


def replayed(scene: Scene, traces: Traces, answers: Sequence[str]) -> Replayed:
    """`answers` are the ids of picks that the table does not show."""
    replay = _Replay(traces, answers)
    scene = replay.run(scene)
    fight, choice = scene.fight, choice_in(scene.fight)
    if not (fight and choice and fight.needs.field == "losses.defender" and fight.combat.fired[1:] == [choice.side]):
        return Replayed(scene)
    return Replayed(scene, replay.run(with_answer(scene, choice.answer(fight.needs.options[0])), "losses.attacker"))
