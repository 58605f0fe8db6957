"""Each seat's cards, and what a seat may see. The other rules read only `Piles.hand`, which is both seats' together."""

from collections.abc import Iterator, Mapping, Sequence

from engine.facts.cards import Card
from engine.facts.scenarios import TEAM_OPTIONS
from engine.facts.sides import ENEMY, Side
from engine.facts.tables import SEAT_HAND
from engine.model.codes import Code
from engine.model.orders import OPEN, Draw
from engine.model.position import Piles, Position
from engine.model.verdicts import Violation, fault
from engine.rules import dice
from engine.teams.clauses import Clause
from engine.teams.dealing import share_out
from engine.teams.seats import TEAMS, Seat

_ANY_TEAM = frozenset(TEAM_OPTIONS.values())


def has_teams(position: Position) -> bool:
    return not _ANY_TEAM.isdisjoint(position.options)


def teams_in(position: Position) -> frozenset[Side]:
    return frozenset(side for side, option in TEAM_OPTIONS.items() if option in position.options)


def _by_seat(position: Position, side: Side) -> Mapping[Seat, frozenset[Card]]:
    """Returns each seat's hand, or nothing if the position does not say who holds what."""
    return {Seat(seat): hand for seat, hand in (position.cards[side].hands or {}).items()}


def holder(position: Position, card: Card) -> Seat | None:
    return next((seat for seat, hand in _by_seat(position, card.side).items() if card in hand), None)


def opening_piles(position: Position, side: Side, cards: Sequence[Card]) -> Piles:
    """Gives a side its first hand. Any chosen card is on top, so it goes to the seat that plays round 1."""
    piles = position.cards[side]._replace(hand=frozenset(cards))
    if side not in teams_in(position):
        return piles
    return piles._replace(hands={seat: frozenset(share) for seat, share in share_out(TEAMS[side], cards).items()})


def keep_in_step(position: Position) -> None:
    """Takes from the seats whatever has left the side's hand."""
    for side, piles in position.cards.items():
        if piles.hands is not None:
            hand = piles.hand
            hands = None if hand is None else {seat: cards & hand for seat, cards in piles.hands.items()}
            position.set_piles(side, piles._replace(hands=hands))


def share_draw(before: Position, after: Position, asked: Draw, done: Draw, seed: dice.Seed | None) -> Draw:
    """Gives the drawn cards to the seats. The order that comes back lists them as they were dealt, so it replays."""
    side, piles = done.side, after.cards[done.side]
    if side not in teams_in(before) or piles.hand is None or not isinstance(done.cards, tuple):
        return done
    drawn = done.cards
    if asked.cards is OPEN:  # the draw sorts them, which would send the low numbers to one seat
        drawn = tuple(dice.shuffled(frozenset(drawn), seed or 0, before.turn, side, "seats"))
    kept = {seat: hand.difference(done.discard) for seat, hand in _by_seat(before, side).items()}
    hands: dict[str, frozenset[Card]] | None = None
    if piles.hand == frozenset(drawn).union(*kept.values()):  # or else nobody has said who holds the older cards
        shares = share_out(TEAMS[side], drawn, {seat: len(hand) for seat, hand in kept.items()})
        hands = {seat: frozenset(share).union(kept.get(seat, ())) for seat, share in shares.items()}
    after.set_piles(side, piles._replace(hands=hands))
    return done._replace(cards=drawn)


def hand_faults(position: Position) -> Iterator[Violation]:
    for side in TEAMS:
        for seat, hand in _by_seat(position, side).items():
            if len(hand) > SEAT_HAND:
                text = f"the seat {seat} holds {len(hand)} cards, and the limit is {SEAT_HAND}"
                yield fault(Clause.DEAL.of(side), Code.HAND_TOO_LARGE, text)


def without_hand(position: Position, side: Side) -> Position:
    """Returns a copy in which only the size of the side's hand is known."""
    seen, piles = position.copy(), position.cards[side]
    size = piles.hand_size if piles.hand is None else len(piles.hand)
    seen.set_piles(side, piles._replace(hand=None, hands=None, hand_size=size))
    return seen


def view(position: Position, seat: Seat) -> Position:
    """Returns the position as a seat may see it.

    Partners see each other's cards (clause 9), but of the enemy's only their number and those already played.
    """
    enemy = ENEMY[seat.side]
    seen = without_hand(position, enemy)
    piles = seen.cards[enemy]
    in_play = {seen.action.card} if seen.action else set()
    shown = piles.swapped & (piles.face_up | piles.discard | piles.removed | in_play)
    seen.set_piles(enemy, piles._replace(swapped=shown))
    return seen
