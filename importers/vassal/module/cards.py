"""The cards of a scene, and the events that its cards, markers and variables show to have been played."""

from engine.facts.cards import BLOCKADE, CARDS, FALL_OF_THE_TSAR, Card
from engine.facts.sides import Side
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.position import Piles
from engine.model.verdicts import Violation
from importers.vassal.module.scene import ModuleScene, doubt
from importers.vassal.module.things import ActionMarker, CardPiece, CardPlace, EventMarker

ENTRIES = {"IT": "AP17", "BU": "CP34", "RO": "AP16", "GR": "AP44", "US": "AP54"}
PLAYED = {
    "ItalyPlayed": "AP17",
    "BulgariaPlayed": "CP34",
    "RomaniaPlayed": "AP16",
    "GreecePlayed": "AP44",
    "ZimmermannPlayed": "AP54",
    "SalonikaPlayed": "AP30",
}
DATES = {
    "FallTurn": FALL_OF_THE_TSAR,
    "BlockadeTurn": BLOCKADE,
    "ItalyTurn": CARDS["AP17"],
    "ZimmermannTurn": CARDS["AP54"],
}
LARGEST_HAND = 8


def holds_whole_deck(scene: ModuleScene, side: Side) -> bool:
    """Says whether the hand window holds the whole deck, as it may when the real cards are on another site.

    The draw pile is then empty, but for the cards of a commitment level that has been reached since.
    """
    pieces = [piece for piece in scene.all(CardPiece) if piece.card.side is side]
    hand = [piece.card.deck for piece in pieces if piece.pile is CardPlace.HAND]
    return len(hand) > LARGEST_HAND and not any(
        piece.pile is CardPlace.DRAW and piece.card.deck in hand for piece in pieces
    )


def holds_hand(scene: ModuleScene, side: Side) -> bool:
    held = any(piece.pile is CardPlace.HAND and piece.card.side is side for piece in scene.all(CardPiece))
    return held and not holds_whole_deck(scene, side)


def keeps_cards(scene: ModuleScene, side: Side) -> bool:
    """Says whether the side's hand is kept in VASSAL. It is not if it is on another site, or is not yet dealt."""
    piles = [piece.pile for piece in scene.all(CardPiece) if piece.card.side is side]
    return (CardPlace.HAND in piles or piles.count(CardPlace.DISCARD) > 1) and not holds_whole_deck(scene, side)


def piles_of(scene: ModuleScene, side: Side, show_hand: bool) -> Piles:
    pieces = [piece for piece in scene.all(CardPiece) if piece.card.side is side]
    piles = {pile: frozenset(piece.card for piece in pieces if piece.pile is pile) for pile in CardPlace}
    known = keeps_cards(scene, side)
    return Piles(
        hand=piles[CardPlace.HAND] if known and show_hand else None,
        hand_size=len(piles[CardPlace.HAND]) if known and not show_hand else None,
        face_up=piles[CardPlace.FACE_UP],
        discard=piles[CardPlace.DISCARD],
        removed=piles[CardPlace.REMOVED],
    )


def events_of(scene: ModuleScene, turn: int) -> tuple[dict[Card, int], list[Violation]]:
    """Returns the events that were played, each with its turn, and a warning if any turn is assumed.

    An event with no marker on the Turn Track is dated last turn, so that no rule counts it as this turn's.
    """
    markers = scene.all(EventMarker)
    played = {piece.card for piece in scene.all(CardPiece) if piece.pile is CardPlace.REMOVED}
    played |= {marker.card for marker in markers}
    played |= {CARDS[card] for variable, card in PLAYED.items() if scene.number(variable)}
    dated: dict[Card, int] = {}
    for marker in markers:
        if marker.turn is not None:
            dated[marker.card] = max(1, min(marker.turn, turn), dated.get(marker.card, 0))
    for variable, card in DATES.items():
        if card in played and (when := scene.number(variable) or 0) > 0:
            dated.setdefault(card, min(when, turn))
    undated = sorted(played - dated.keys(), key=lambda card: (card.side, card.number))
    events = dated | dict.fromkeys(undated, max(1, turn - 1))
    for action in scene.all(ActionMarker):  # the chart shows whose reinforcements have come this turn
        nation = action.box.removesuffix(" Reinforcements")
        cards = [card for card in events if card.reinforcement and card.reinforcement.nation == nation]
        if not any(events[card] == turn for card in cards):
            events |= dict.fromkeys([card for card in cards if card in undated][-1:], turn)
    if not undated or turn == 1:
        return events, []
    names = listed(dict.fromkeys(card.name for card in undated))
    text = f"The file does not say when {names} came into play: a recent turn is assumed."
    return events, [doubt(Code.ASSUMED_EVENT_TURNS, text)]
