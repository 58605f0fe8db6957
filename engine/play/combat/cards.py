"""Combat cards, one at a time. The side is asked for as long as its opponent could think that it has another."""

from collections.abc import Iterator

from engine.facts.cards import Card
from engine.model.effects import CardUsed, Effect
from engine.model.orders import Cards, Use
from engine.model.verdicts import enforce
from engine.play.combat.choice import CombatChoice
from engine.play.fighting import cards_at_hand
from engine.play.game import Begun
from engine.play.gestures import Pass, Step
from engine.play.questions import Alternative, option_id, passing
from engine.rules.combat.cards import card_refusal
from engine.rules.deck import holding_refusal
from engine.table.gestures import CardPlayed


class PlayingCards(CombatChoice):
    asks = "cards"

    @property
    def played(self) -> Cards:
        return self.combat.cards[self.side] + self.begun.cards

    def _further(self, played: Cards) -> set[Card]:
        """Returns the cards that could follow these, for all that the opponent knows."""
        return {card for cards in self.answers if {*played} <= {*cards} for card in cards if card not in played}

    def _playable(self) -> list[Card]:
        held = cards_at_hand(self.fight.before, self.side)
        return sorted(self._further(self.played) & held, key=lambda card: card.number)

    def prompt(self) -> str:
        early = " before the flank attempt" if self.fight.needs.field == "cards.trench" else ""
        another = "another" if self.played else "a"
        return f"Does the {self.combat.role(self.side)} at {self.target} play {another} combat card{early}?"

    def options(self) -> Iterator[Alternative]:
        for card in self._playable():
            yield Alternative(option_id("card", card), f"Play {card}", CardPlayed(card, in_combat=True), cards=(card,))
        if any({*cards} == {*self.played} for cards in self.answers):
            yield passing("No more cards" if self.played else "No card")

    def after(self, step: Step) -> Begun:
        if isinstance(step, Pass):
            return self.answer(self.played)
        if not isinstance(step, CardPlayed) or step.use not in (None, Use.EVENT):
            raise self.not_asked()
        card = step.card
        if card not in cards_at_hand(self.fight.before, self.side):
            enforce(holding_refusal(self.fight.before, self.side, card, "12.2.6"))
        enforce(card_refusal(self.combat, self.side, card))
        if card in self._playable() and self._further((*self.played, card)):
            return self.begun._replace(cards=(*self.begun.cards, card))
        return self.answer((*self.played, card))  # the rules refuse one that is out of step, or named twice

    def effects(self) -> list[Effect]:
        return [CardUsed(self.side, card) for card in self.begun.cards]
