"""After the declaration: the window asks one thing at a time, and on the player's word makes the gestures."""

from collections.abc import Sequence
from itertools import starmap

from engine.audit.leading.lead import Lead, LedCombat
from engine.audit.leading.picks import Pick, picks_in
from engine.facts.cards import Card
from engine.facts.sides import SIDE_NAMES, Side
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import listed
from engine.model import effects as e
from engine.model.orders import Flank
from engine.play.answers import is_a_die
from engine.play.asking import question
from engine.play.gestures import Drag, Pass, WholeAnswer
from engine.play.scene import Scene
from engine.play.showing import Change
from engine.table.gestures import Box, CardPlayed, Mark, Pile, Shift, Sign
from importers.text.writing import write_declaration
from importers.vassal.live.acts import VassalAct, say, which
from importers.vassal.live.making import acts_for, play_in_combat, put_away, roll
from importers.vassal.live.session import Session
from importers.vassal.module.chat import combat_card_line
from service.extension.attack.panel import CLOSE, AttackMemo, Button, Panel

_TOLD = (e.GreatRetreatBegun, e.CardUsed, e.FlankTried, e.NoFire, e.Fired, e.CombatDecided, e.StoodFast, e.CardKept)
_BY_HAND = (
    "The dice and cards on the table do not give these results. Type any that are elsewhere in the chat, or finish "
    "this combat by hand."
)
_MAKE = Button("make", "Do it for me")
_BACK = Button("back", "Take back my last answer")


def _change_text(change: Change) -> str:
    match change:
        case Shift(unit, origin, _, Box() as box):
            return f"{unit} goes from {origin} to {box}"
        case Shift(unit, origin, face, end) if origin is end:
            return f"{unit} in {origin} is {'reduced' if face.is_reduced else 'restored'}"
        case Shift(_, origin, face, end):
            return f"{face} goes from {origin} to {end}"
        case Mark(Sign.DESTROYED, space):
            return f"the fort in {space} is marked destroyed"
        case Mark(sign, space):
            return f"the {sign} marker in {space} is changed"
    raise AssertionError(change)


def _is_a_destination(pick: Pick) -> bool:
    """A click on a unit may only be meant to select it, so a loss always takes a second click."""
    step = pick.steps[0]
    return isinstance(step, Drag) and isinstance(step.to, Space) and step.origin is not RESERVE


def _played(card: Card) -> list[VassalAct]:
    """Returns the acts that play a card from the hand, or tell the player that it is not there."""
    play, piece = play_in_combat(card), which(Side=card.side.name, CardNum=str(card.number))
    return [{"do": "warn", "pieces": piece, "unless": play["pieces"], "text": f"{card} is not in your hand."}, play]


class Fighting:
    def __init__(self, session: Session, lead: Lead, memo: AttackMemo, own: frozenset[Side]) -> None:
        """`own` are the sides that the player has taken in VASSAL."""
        self._session, self._lead, self._memo, self._own = session, lead, memo, own
        self._table, self._target = lead.state.table, lead.order.target
        self.stage = lead.stage(memo.answers)

    @property
    def is_over(self) -> bool:
        return not (self._asking or self.stage.due or self.stage.by_hand)

    @property
    def _asking(self) -> list[Scene]:
        """An opponent who makes no advance leaves no trace of that, so the end of a log is taken for his answer."""
        needs, sides = self.stage.scene.needs, self._own | self._memo.sides
        if needs and needs.field == "advance" and sides and needs.side not in sides and self._lead.traces.mails:
            return []
        return self.stage.asking

    def panel(self, choice: str) -> Panel:
        """Shows the combat after the player's choice, which may be none. One that is not on offer is passed over."""
        shown, memo = self._shown(), self._memo
        if choice not in (button.id for button in shown.buttons):
            return shown
        verb, _, name = choice.partition(" ")
        if verb == "roll":
            return self._making(memo, [roll(Side(name))])
        if verb == _MAKE.id:
            return self._making(memo, self._acts(self.stage))
        if verb == "spend":
            return self._making(memo, list(starmap(put_away, self._spent_cards().items())))
        if verb == _BACK.id:
            return self._with(memo._replace(answers=memo.answers[:-1]))._shown()
        if verb == "choose":
            return self._with(memo._replace(sides=memo.sides | {Side(name)}))._shown()
        return self._picked(next(pick for scene in self.stage.asking for pick in picks_in(scene) if pick.id == choice))

    def _with(self, memo: AttackMemo) -> "Fighting":
        return Fighting(self._session, self._lead, memo, self._own)

    def _acts(self, stage: LedCombat) -> list[VassalAct]:
        return acts_for(self._session, stage.due, after=stage.board)

    def _making(self, memo: AttackMemo, acts: Sequence[VassalAct]) -> Panel:
        """The window has nothing to ask until the gestures have been heard."""
        return self._shown()._replace(memo=memo, prompt="", buttons=[], acts=acts)

    def _picked(self, pick: Pick) -> Panel:
        """A pick is remembered only if the table will not show it."""
        step, memo = pick.steps[0], self._memo
        if isinstance(step, CardPlayed):
            card = step.card
            return self._making(memo, _played(card) if self._may_be_in_a_hand(card) else [say(combat_card_line(card))])
        then = self._lead.stage(memo.answers, pick)
        acts = self._acts(then) if then.units_due else []
        if pick.id.startswith("flank ") and not self._lead.traces.dice and not self._lead.traces.shifts:
            flank = step.value if isinstance(step, WholeAnswer) and isinstance(step.value, Flank) else None
            return self._making(memo, [say(write_declaration(self._lead.order._replace(flank=flank)))])
        if isinstance(step, WholeAnswer) and step.value is True and pick.id.startswith("hold "):
            acts.append(say(f"The defenders of {self._target} stand fast."))
        if isinstance(step, Pass) or not then.units_due:
            memo = memo._replace(answers=(*memo.answers, pick.id))
        return self._making(memo, acts) if acts else self._with(memo)._shown()

    def _shown(self) -> Panel:
        stage, memo = self.stage, self._memo
        text = [str(effect) for effect in stage.effects if isinstance(effect, _TOLD)]
        prompts: list[str] = []
        buttons: list[Button] = []
        if stage.due:
            prompts.append(f"The rules leave no choice in this: {'; '.join(map(_change_text, stage.due))}.")
            buttons.append(_MAKE)
        if self._asking and not stage.units_due:
            sides = self._own | memo.sides
            own = [scene for scene in stage.asking if scene.needs and scene.needs.side in sides]
            prompt, offered = self._asked((own or stage.asking)[0], bool(own))
            prompts.append(prompt)
            buttons += offered
        elif stage.by_hand:
            prompts.append(_BY_HAND)
        elif self.is_over:
            prompts.append("The combat is over.")
            if spent := self._spent_cards():
                buttons.append(Button("spend", f"Put away {listed(spent)}"))
        if memo.answers and self._place(self._lead.stage(memo.answers[:-1])) != self._place(stage):
            buttons.append(_BACK)
        target = None if self.is_over else self._target
        return Panel(memo, f"Attack on {self._target}", text, (), " ".join(prompts), [*buttons, CLOSE], target)

    @staticmethod
    def _place(stage: LedCombat) -> object:
        return [(scene.needs and scene.needs.field, scene.begun) for scene in stage.asking]

    def _asked(self, scene: Scene, is_own: bool) -> tuple[str, list[Button]]:
        asked = question(scene)
        assert asked and scene.needs
        name = SIDE_NAMES[asked.side]
        if is_a_die(scene.needs.field):
            return asked.prompt, [Button(f"roll {asked.side}", f"Roll for {name}")]
        if not is_own:
            wait = f"This is for {name} to choose. Unless you play live, end your log and mail it now."
            return f"{asked.prompt} {wait}", [Button(f"choose {asked.side}", f"I choose for {name}")]
        return asked.prompt, [button for pick in picks_in(scene) if (button := self._button(pick))]

    def _button(self, pick: Pick) -> Button | None:
        """The referee sees no hand. It offers each card that might be there, and never tries the opponent's."""
        step = pick.steps[0]
        if isinstance(step, CardPlayed) and self._may_be_in_a_hand(step.card):
            return Button(pick.id, f"{pick.label}, if you hold it") if step.card.side in self._own else None
        return Button(pick.id, pick.label, pick.spaces, _is_a_destination(pick))

    def _may_be_in_a_hand(self, card: Card) -> bool:
        return card.combat and card.side in self._table.hands and self._table.piles.get(card) is not Pile.FACE_UP

    def _spent_cards(self) -> dict[Card, bool]:
        """Returns the cards that still lie face up and are not kept, each with whether it leaves the game."""
        used = (effect.card for effect in self.stage.effects if isinstance(effect, e.CardUsed))
        lying = (card for card in used if self._table.piles.get(card) is Pile.FACE_UP)
        piles = self.stage.board.cards
        return {card: card in piles[card.side].removed for card in lying if card not in piles[card.side].face_up}
