"""What all the choices of a combat have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from engine.model.codes import Code
from engine.model.effects import Effect
from engine.model.verdicts import Illegal
from engine.play.answers import answered
from engine.play.fighting import Fight
from engine.play.game import Begun
from engine.play.gestures import Pass, Step, WholeAnswer, out_of_place
from engine.play.questions import Alternative, Asks


class CombatChoice(ABC):
    asks: ClassVar[Asks]

    def __init__(self, fight: Fight) -> None:
        self.fight, self.begun, self.combat = fight, fight.begun, fight.combat
        self.side, self.target = fight.needs.side, fight.combat.target
        self.answers: Sequence[Any] = fight.needs.options  # the whole ones, as the rules list them

    @abstractmethod
    def prompt(self) -> str:
        """Returns the question in words."""

    @abstractmethod
    def options(self) -> Iterator[Alternative]:
        """Yields each next step from which the choice can be finished."""

    def after(self, step: Step) -> Begun:
        """Returns the order with one more step made, or refuses the step."""
        if isinstance(step, WholeAnswer):
            return self.answer(step.value)
        if isinstance(step, Pass) and any(not answer for answer in self.answers):
            return self.answer(next(answer for answer in self.answers if not answer))
        raise self.not_asked()

    def effects(self) -> list[Effect]:
        """Returns what the steps so far have done, which the combat itself tells only when the choice is whole."""
        return []

    def answer(self, value: object) -> Begun:
        return answered(self.fight.order, self.fight.needs.field, value)

    def not_asked(self) -> Illegal:
        return out_of_place(Code.CHOICE_OWED, f"The combat at {self.target} is not over. {self.prompt()}")
