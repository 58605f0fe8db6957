"""Players may change the cards of a game once it has begun, and with them its optional rules."""

from dataclasses import replace

from engine.audit.divide.episodes import Episode
from engine.audit.standing import Standing
from engine.facts.cards import Commitment
from engine.facts.scenarios import Option, implied_by
from engine.facts.sides import SIDES
from engine.model.position import Position
from engine.rules.deck import deck
from engine.table.gestures import CardPlayed, Decks, EventMarked


def with_decks(position: Position, old: Decks, new: Decks) -> Position:
    """The position once the table's decks have changed from `old` to `new`."""
    if old == new:
        return position
    position = position.copy()
    if old.binding and new.binding and old.option is not new.option:
        options = position.options - {old.option} | frozenset([new.option] if new.option else [])
        if new.option is Option.VALIANT:  # which is never played with the optional cards
            options -= {Option.OPTIONAL_CARDS}
        position.options = options | implied_by(position.scenario, options)
    for side in SIDES:
        position.set_piles(side, piles := position.cards[side]._replace(swapped=frozenset()))
        usual = deck(position, side, Commitment.TOTAL)
        swapped = frozenset(card for card in new.added if card.side is side) - usual
        cards = usual | swapped
        face_up, discard, removed = piles.face_up & cards, piles.discard & cards, piles.removed & cards
        position.set_piles(side, piles._replace(swapped=swapped, face_up=face_up, discard=discard, removed=removed))
    return position


def under_its_decks(standing: Standing, episode: Episode) -> Standing:
    """A change of the decks holds for the whole episode, unless it comes after all the cards that are played in it."""
    plays = [step.tick for step in episode.steps if step.has(CardPlayed) or step.has(EventMarked)]
    changes = [one for step in episode.steps if not plays or step.tick <= plays[-1] for one in step.all(Decks)]
    if not changes:
        return standing
    position = with_decks(standing.position, standing.table.decks, changes[-1])
    return replace(standing, position=position, table=replace(standing.table, decks=changes[-1]))
