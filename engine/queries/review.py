"""The game's report: how the dice fell, what that was worth, where the VPs came from, and which cards are public."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from engine.facts.cards import Card
from engine.facts.sides import CP, ENEMY, SIDES, Side
from engine.facts.spaces import Space
from engine.model.position import Position
from engine.queries import luck
from engine.queries.ledger import Ledger, Rolled, Stake
from engine.queries.score import spaces_won
from engine.rules.deck import deck, spent_events
from engine.rules.dice import FACES

MOST_SWINGS = 5
TRIES = (Stake.FLANK, Stake.TRENCH, Stake.SIEGE)
_FIRE = (Stake.ATTACK, Stake.DEFENCE)


class Tally(NamedTuple):
    """Some rolls, what they gave in all, and what fair dice give on average."""

    rolls: int
    got: int
    expected: float


class Measure(StrEnum):
    AVERAGE = "average"
    EVENNESS = "evenness"
    LOSSES = "losses"


class Trial(NamedTuple):
    """One test of the dice. For `LOSSES`, the side is the one that they favoured."""

    measure: Measure
    side: Side
    chance: float


class Swing(NamedTuple):
    """One combat, by the Loss Number that each side inflicted."""

    turn: int
    round: int | None
    space: Space
    attacker: Side
    attack: Tally
    defence: Tally

    @property
    def gain(self) -> float:
        """Returns how much better than expected the attacker came off."""
        return self.attack.got - self.attack.expected - self.defence.got + self.defence.expected


class PublicCards(NamedTuple):
    removed: list[Card]
    discarded: list[Card]
    face_up: list[Card]
    unseen: list[Card]  # the hand and the draw pile together


class SideReview(NamedTuple):
    faces: list[int]  # how often each came up
    fire: Tally  # the Loss Numbers that it inflicted
    tries: dict[Stake, Tally]
    dug: int  # trenches at a table, which are not among its `tries`
    spaces: list[Space]  # the VP spaces that it holds, and did not at the scenario's start
    cards: PublicCards


class VpCause(NamedTuple):
    vp: int
    reason: str
    times: int


class Review(NamedTuple):
    sides: dict[Side, SideReview]
    trials: list[Trial]  # the oddest first
    chance: float  # that fair dice give a game in which some trial is as odd
    swings: list[Swing]
    causes: list[VpCause]
    unexplained: int  # the VPs that the causes and the spaces leave over
    vp: int

    @property
    def unusual(self) -> bool:
        return self.chance < luck.LEVEL


def _tally(rolls: Sequence[Rolled], *stakes: Stake) -> Tally:
    some = [roll for roll in rolls if roll.stake in stakes]
    return Tally(len(some), sum(roll.got for roll in some), sum(roll.expected for roll in some))


def _faces(rolls: Sequence[Rolled]) -> list[int]:
    counts = Counter(roll.die for roll in rolls)
    return [counts[face] for face in FACES]


def trials_of(rolls: Sequence[Rolled]) -> list[Trial]:
    """Makes each test for which there are dice enough. Which are made never depends on how the dice fell."""
    trials = []
    for side in SIDES:
        if own := [roll for roll in rolls if roll.side is side]:
            total = sum(roll.die for roll in own)
            trials.append(Trial(Measure.AVERAGE, side, luck.chance_of_total(total, [FACES] * len(own))))
        if len(own) >= luck.FEWEST_FOR_EVENNESS:
            trials.append(Trial(Measure.EVENNESS, side, luck.chance_of_unevenness(_faces(own))))
    if shots := [(1 if roll.side is CP else -1, roll) for roll in rolls if roll.stake in _FIRE]:
        balance = sum(sign * roll.got for sign, roll in shots)
        favoured = CP if balance >= sum(sign * roll.expected for sign, roll in shots) else ENEMY[CP]
        dice = [[sign * loss for loss in roll.gives] for sign, roll in shots]
        trials.append(Trial(Measure.LOSSES, favoured, luck.chance_of_total(balance, dice)))
    return sorted(trials, key=lambda trial: trial.chance)


def _swings(rolls: Sequence[Rolled]) -> list[Swing]:
    def combat(roll: Rolled) -> tuple[int, int | None, Space | None, Side]:
        return roll.turn, roll.round, roll.space, roll.side if roll.stake is Stake.ATTACK else ENEMY[roll.side]

    swings = []
    for (turn, action_round, space, attacker), group in groupby((one for one in rolls if one.stake in _FIRE), combat):
        shots = list(group)
        if space:
            swings.append(Swing(turn, action_round, space, attacker, *(_tally(shots, stake) for stake in _FIRE)))
    swung = (swing for swing in swings if round(swing.gain, 6))
    return sorted(swung, key=lambda swing: -round(abs(swing.gain), 6))[:MOST_SWINGS]


def public_cards(position: Position, side: Side) -> PublicCards:
    """Sorts the side's cards without a look at its hand, so the answer is the same whether or not that is known."""
    piles = position.cards[side]
    removed = piles.removed | {card for card in spent_events(position) if card.side is side} - piles.face_up
    unseen = deck(position, side) - removed - piles.discard - piles.face_up
    groups = removed, piles.discard - removed, piles.face_up, unseen
    return PublicCards(*(sorted(cards, key=lambda card: card.number) for cards in groups))


def review(position: Position, ledger: Ledger) -> Review:
    """Reviews the play that led to the position."""
    sides = {}
    for side in SIDES:
        own = [roll for roll in ledger.rolls if roll.side is side]
        tries = {stake: _tally(own, stake) for stake in TRIES}
        won, cards = spaces_won(position, side), public_cards(position, side)
        sides[side] = SideReview(_faces(own), _tally(own, *_FIRE), tries, ledger.dug.count(side), won, cards)
    causes = [VpCause(item.vp * times, item.reason, times) for item, times in Counter(ledger.scores).items()]
    explained = sum(cause.vp for cause in causes) + len(sides[CP].spaces) - len(sides[ENEMY[CP]].spaces)
    trials = trials_of(ledger.rolls)
    chance = luck.chance_of_any([trial.chance for trial in trials])
    return Review(sides, trials, chance, _swings(ledger.rolls), causes, position.vp - explained, position.vp)
