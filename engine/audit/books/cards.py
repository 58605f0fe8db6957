"""Counting the cards that are played: one that cannot be in the hand is a violation (9.1.1).

The count is made once an episode has been read, and never chooses between readings.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engine.audit.assumptions import Assumption, Kind
from engine.audit.books.card_count import CardCount
from engine.audit.books.hands import blame, holds_hand, watch_hands
from engine.audit.reading import Evidence, Reading
from engine.audit.standing import Standing
from engine.facts.cards import Card
from engine.facts.sides import SIDE_NAMES, SIDES, Side
from engine.facts.tables import ACTION_ROUNDS
from engine.model.codes import Code
from engine.model.orders import Attack
from engine.model.position import Position
from engine.rules.deck import hand_limit, unseen
from engine.table.gestures import CardPlayed, Pile


def count_cards(reading: Reading, evidence: Evidence, after: Standing) -> CardCount:
    """Returns the count after the reading, to which it adds the faults. `after` is how the game then stands."""
    before = evidence.standing
    count = replace(before.cards, dealt=before.cards.dealt | evidence.before.hands | evidence.after.hands)
    between_saves = evidence.episode.unordered and evidence.before.tracks is not None
    if between_saves or not reading.judged:
        return count.afresh()
    side = reading.side
    if side and not reading.resumed:
        unmarked_turn = len(before.position.actions[side]) >= ACTION_ROUNDS
        if unmarked_turn or after.position.turn != before.position.turn:
            count = count.afresh()
        elif evidence.episode.silent:  # it may have been several actions, with a turn's end among them
            count = _forgetting(count, side)
    count, from_discards = watch_hands(count, reading, evidence)
    count = _with_plays(count, from_discards, reading, evidence, after)
    count = replace(count, followed=frozenset(one for one in count.followed if _all_shown(one, reading, before, after)))
    if not side and after.position.turn != before.position.turn:
        return _after_the_draw(count, before.position, after.position)
    return count


def _forgetting(count: CardCount, side: Side) -> CardCount:
    def others(cards: frozenset[Card]) -> frozenset[Card]:
        return frozenset(card for card in cards if card.side is not side)

    given = tuple(hand for hand in count.given if hand.side is not side)
    return replace(
        count, played=others(count.played), spent=others(count.spent), discarded=others(count.discarded), given=given
    )


def _combat_cards(reading: Reading) -> Iterator[Card]:
    """Yields each card once for each attack that uses it. An attack that is called off uses only the defender's."""
    for order in (order for order in reading.orders if isinstance(order, Attack)):
        lists = (order.trench_cards, order.attacker_cards, order.defender_cards)
        cards = dict.fromkeys(card for cards in lists if isinstance(cards, tuple) for card in cards if card.combat)
        called_off = any(card.modifier and card.modifier.cancels_attack for card in cards)
        yield from (card for card in cards if not (called_off and card.side is reading.side))


def _with_plays(
    count: CardCount, from_discards: frozenset[Card], reading: Reading, evidence: Evidence, after: Standing
) -> CardCount:
    episode = evidence.episode
    ticks = {one.card: step.tick for step in episode.steps for one in step.all(CardPlayed)}
    for_action = reading.card if reading.card in ticks and not reading.resumed else None
    used = Counter(card for card in _combat_cards(reading) if card in ticks)
    announced = Counter(shown.card for shown in episode.combat_cards if shown.certain)
    plain = not (reading.owed or reading.findings) and sum(isinstance(one, Attack) for one in reading.orders) == 1
    refused = any(one.tick == evidence.first for one in reading.faults)  # so it may be taken back, and played later

    for card in dict.fromkeys([*filter(None, [for_action]), *used, *announced]):
        in_combat = card is not for_action or card in used
        rule, tick = "12.2.6" if in_combat else "9.1.1", ticks.get(card, evidence.first)
        if card in (count.spent if in_combat else count.played) or (card is for_action and in_combat):
            blame(reading, rule, Code.CARD_NOT_HELD, f"{card} has already been played this turn", tick)
        elif min(used[card], announced[card]) > 1:
            blame(reading, "9.5.4.4", Code.CARD_USED_THIS_ROUND, f"{card} is used in two combats of one action", tick)
        elif card in from_discards or (card in count.discarded and card.side not in count.dealt):
            text = f"{card} was in the discard pile, which has not been reshuffled since"
            blame(reading, rule, Code.CARD_NOT_HELD, text, tick)
        elif card not in count.played:
            _against_the_hand(count, card, reading, rule, tick)
            reshuffles_unknown = card.side not in count.followed | count.dealt and not reading.resumed
            if reshuffles_unknown and card in evidence.standing.position.cards[card.side].discard:
                reading.assume(Assumption.FROM_THE_DISCARDS, tick, card=card)

    lost = {card for card in used if _certainly_put_away(card, plain, after)}.union(reading.lost_cards)
    gone = {for_action} if for_action and not refused else set()
    lying = {
        card for card in count.discarded if card in evidence.after.piles and holds_hand(count, evidence, card.side)
    }
    return replace(
        count,
        played=count.played.union(gone, used),
        spent=count.spent.union(gone, lost),
        discarded=count.discarded - lying,
    )


def _against_the_hand(count: CardCount, card: Card, reading: Reading, rule: str, tick: int) -> None:
    for hand in (hand for hand in count.given if hand.side is card.side):
        if hand.lacks(card):
            blame(reading, rule, Code.CARD_NOT_HELD, f"{card} is not in the hand of {SIDE_NAMES[card.side]}", tick)
        elif not hand.opens:
            reading.assume(Assumption.HAND_FORGOTTEN, tick, side=SIDE_NAMES[card.side], card=card)


def _certainly_put_away(card: Card, plain: bool, after: Standing) -> bool:
    """A winner may keep his card (9.5.4.2).

    Who won needs no search where the action is `plain`: it has one attack, for which nothing is assumed.
    """
    kept = card in after.position.cards[card.side].face_up or after.table.piles.get(card) is Pile.FACE_UP
    return card.one_combat or (plain and not kept)


def _all_shown(side: Side, reading: Reading, before: Standing, after: Standing) -> bool:
    """Says whether the piles still have every card that the side has played."""
    had = len(before.position.actions[side])
    has = len(after.position.actions[side]) if after.position.turn == before.position.turn else ACTION_ROUNDS
    clean = all(one.kind is not Kind.VIOLATION for one in reading.findings)
    return clean and side in after.showing_cards and has - had <= (side is reading.side)


def _after_the_draw(count: CardCount, before: Position, after: Position) -> CardCount:
    """The discards stay out of a hand that is not at the table only if the draw cannot have needed a reshuffle."""
    unshuffled = {side for side in count.followed if not _may_have_reshuffled(before, after, side)}
    discarded = {card for card in count.discarded | count.played if card.side in unshuffled}
    picked_out = {card for card in count.discarded if card.side in count.dealt}
    return CardCount(
        discarded=frozenset(discarded | picked_out),
        dumped=count.dumped,
        followed=count.followed.intersection(SIDES if after.turn == before.turn + 1 else ()),
        dealt=count.dealt,
        sizes=count.sizes,
    )


def _may_have_reshuffled(before: Position, after: Position, side: Side) -> bool:
    """Any card that may be discarded may have been, unseen. The others must be enough to fill the hand (6.0 G)."""
    new_deck = side in before.memo.reshuffle or before.commitment[side] is not after.commitment[side]
    left = sum(not (card.combat or card.enters) for card in unseen(after, side)) - len(after.cards[side].swapped)
    return new_deck or after.turn != before.turn + 1 or left < hand_limit(after, side)
