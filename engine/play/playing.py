"""Takes the gestures of one request, all or none. It keeps what `undo` can reach, and gives out what it cannot."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from engine.facts.sides import SIDE_NAMES, Side
from engine.model import orders as o
from engine.model.codes import Code
from engine.model.effects import Effect, log_of
from engine.model.errors import InputError
from engine.model.game_effects import HandShown
from engine.model.position import Phase, Position
from engine.model.verdicts import Illegal, Violation
from engine.play import rolling
from engine.play.answers import has_dice
from engine.play.asking import question, side_asked
from engine.play.authority import answers_in, check_seat, check_side, sides_in
from engine.play.game import Begun, Gathering, UndoPoint, Unsure
from engine.play.gestures import Choose, Gesture, Meant, Say, Step, out_of_place
from engine.play.making import made, not_asked, with_the_next_attack
from engine.play.meaning import as_dragged, steps_of
from engine.play.scene import Scene, changed, made_final
from engine.play.showing import Change, board_of, changes, made_by_the_tool, news
from engine.table.gestures import Die, Shift, Undo
from engine.teams.seats import Seat

MOST_UNDONE = 250
"""`undo` goes back this many gestures, which is about twice as many as the longest action takes."""


class Played(NamedTuple):
    """What came of a request. If a gesture was refused, the scene is the one that the request began with."""

    scene: Scene
    violations: Sequence[Violation] = ()
    step: int = 0  # the gesture that was refused, from 1
    orders: Sequence[o.Order] = ()  # those that `undo` can no longer reach; a draw has its cards
    effects: Sequence[Effect] = ()
    log: Sequence[str] = ()
    changes: Sequence[Change] = ()


class _Request:
    def __init__(self, scene: Scene, by: Seat | None) -> None:
        self.scene, self.by = scene, by
        self.orders: tuple[o.Order, ...] = ()
        self.effects: tuple[Effect, ...] = ()
        self.log: tuple[str, ...] = ()
        self.point: UndoPoint | None = None  # where `undo` would go back to, until the gesture's first step is made
        self.revealed = False  # the seed has rolled or drawn

    def go_to(self, scene: Scene) -> list[Effect]:
        told = news(self.scene, scene)
        self.scene, self.effects, self.log = scene, (*self.effects, *told), (*self.log, *log_of(told))
        return told

    def make_final(self) -> None:
        self.scene, orders = made_final(self.scene)
        self.orders += tuple(orders)

    def go_on_with_the_queue(self) -> None:
        while self.scene.game.queued and not self.scene.needs:
            self.go_to(with_the_next_attack(self.scene))
            self.make_final()

    def roll(self) -> None:
        while rolling.is_due(self.scene):
            self.go_to(rolling.rolled(self.scene))
            self.make_final()
            self.go_on_with_the_queue()
            self.revealed = True

    def begin_step(self, side: Side) -> None:
        """Puts the other side's gestures beyond `undo`, and notes where this gesture began."""
        game = self.scene.game
        if game.undo and game.side is not side:
            self.make_final()
            game = self.scene.game
        if self.point is None or not game.undo:
            self.point = UndoPoint(len(game.deeds), None if isinstance(game.in_hand, Unsure) else game.in_hand)
            game = game._replace(undo=(*game.undo, self.point)[-MOST_UNDONE:], side=side)
            self.scene = replace(self.scene, game=game)

    def step(self, step: Step) -> None:
        scene, seeded = self.scene, self.scene.game.seed is not None
        if scene.position.phase is Phase.OVER:
            raise not_asked(scene)
        sides, answers = sides_in(scene, step), answers_in(scene, step)
        check_side(scene, self.by, sides)
        rolls = isinstance(step, Die) or has_dice(answers)
        if rolls and seeded:
            raise rolling.own_dice()
        if self.revealed or (rolling.is_due(scene) and self.point is not None):
            raise rolling.too_much()
        check_seat(scene, self.by, step)
        if isinstance(step, o.Draw):
            step, self.revealed = rolling.with_cards(scene, step), seeded
        self.begin_step(sides[0])
        told = self.go_to(made(self.scene, step))
        if rolling.is_due(self.scene) and answers.keys() & rolling.choices_ahead(self.scene).keys():
            raise rolling.too_much()
        closes = isinstance(step, o.End | o.Draw) or self.scene.position.phase is Phase.OVER
        if rolls or closes or sides[1:] or any(isinstance(effect, HandShown) for effect in told):
            self.make_final()
        self.go_on_with_the_queue()

    def undo(self) -> None:
        game = self.scene.game
        sides = [self.by.side] if self.by else [side_asked(self.scene), self.scene.acting]
        if not game.undo or game.side is None or game.side not in sides:
            text = "Undo does not reach past a die, a draw, a shown hand, the other side's choice or an action's end."
            raise out_of_place(Code.NOTHING_TO_UNDO, text)
        deeds, in_hand = game.undo[-1]
        self.scene = changed(self.scene, game._replace(deeds=game.deeds[:deeds], in_hand=in_hand, undo=game.undo[:-1]))
        self.log += (f"A step of {SIDE_NAMES[game.side]} is taken back.",)

    def choose(self, name: str) -> None:
        check_side(self.scene, self.by, [side_asked(self.scene)])
        asked = question(self.scene)
        option = next((option for option in asked.options if option.id == name), None) if asked else None
        if option is None:
            raise out_of_place(Code.NO_SUCH_OPTION, "That is none of the options that are offered now.")
        self.take(option.step)

    def _means(self, orders: tuple[o.Order, ...]) -> Illegal | None:
        try:
            copy(self).take(Meant(orders))
        except Illegal as refusal:
            return refusal
        return None

    def say(self, say: Say) -> None:
        for number, statement in enumerate(say.statements, 1):
            scene = self.scene
            if scene.position.phase is not Phase.DRAW:  # a title may be read by the hand
                check_side(scene, self.by, [side_asked(scene)])
            try:
                readings = say.read(statement, scene.position, scene.fight and scene.fight.order)
            except InputError as error:
                raise out_of_place(Code.NOT_UNDERSTOOD, error.message) from None
            legal = {words: one for words, one in readings.items() if len(readings) > 1 and not self._means(one)}
            if len(legal) < 2:
                self.take(Meant(next(iter((legal or readings).values()))))
            elif say.statements[number:] or isinstance(scene.game.in_hand, Begun | Gathering):
                raise out_of_place(Code.NOT_UNDERSTOOD, f"Say which is meant: {'; or '.join(legal)}.")
            else:
                self.begin_step(side_asked(scene))
                self.scene = changed(self.scene, self.scene.game.holding(Unsure(legal)))

    def take(self, gesture: Gesture) -> None:
        if isinstance(gesture, Undo):
            self.undo()
        elif isinstance(gesture, Choose):
            self.choose(gesture.option)
        elif isinstance(gesture, Say):
            self.say(gesture)
        elif isinstance(gesture, Meant):
            for order in gesture.orders:
                self.step(as_dragged(self.scene, order))
        else:
            for step in steps_of(self.scene, gesture):
                self.step(step)


def play(scene: Scene, gestures: Sequence[Gesture], by: Seat | None = None, shown: Position | None = None) -> Played:
    """Makes the gestures in turn, as the side or seat `by` if it is given.

    `shown` is the board that the tool has, if that may differ from the scene's.
    """
    request, first_board = _Request(scene, by), shown or board_of(scene)
    shifts: list[Shift] = []
    if not (gestures and isinstance(gestures[0], o.Mandates | o.Siege | Choose)):
        request.roll()  # only a game's first request can find a roll waiting
        request.revealed = False
    for number, gesture in enumerate(gestures, 1):
        shifts += made_by_the_tool(first_board if request.scene is scene else board_of(request.scene), gesture)
        request.point = None
        try:
            request.take(gesture)
            if gestures[number:] and (request.revealed or rolling.is_due(request.scene)):
                raise rolling.too_much()
        except Illegal as refusal:
            return Played(scene, [violation._replace(order=None) for violation in refusal.violations], number)
    request.roll()
    to_make = changes(first_board, shifts, board_of(request.scene))
    return Played(request.scene, (), 0, request.orders, request.effects, request.log, to_make)
