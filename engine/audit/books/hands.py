"""Watching what enters and leaves the hands that a table holds: draws, discards, and cards from the wrong pile.

Only what both players can see is used, which is how many cards are held and what lies in the open piles.
"""

from dataclasses import replace

from engine.audit import resuming
from engine.audit.assumptions import Assumption, Kind
from engine.audit.books.card_count import CardCount, HandSizes
from engine.audit.reading import Evidence, Finding, Reading
from engine.facts.cards import GUNS_OF_AUGUST, Card
from engine.facts.scenarios import OPTION_FACTS, Option, implied_by
from engine.facts.sides import AP, CP, SIDE_NAMES, SIDES, Side
from engine.facts.tables import ACTION_ROUNDS, HAND_SIZE
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.verdicts import fault
from engine.rules.deck import hand_limit
from engine.rules.plays import held_back
from engine.table.gestures import CardMoved, CardPlayed, Decks, Discarded, Drawn, Pile, Retrieved, Turn, Undealt

_LARGER_HAND = int(OPTION_FACTS[Option.EIGHT_CARD_HAND]["hand_size"])
_MOST_OF_A_TURN = 4  # rounds, after which a hand that was short would have been filled


def blame(reading: Reading, rule: str, code: Code, text: str, tick: int) -> None:
    """Adds a fault that costs the reading nothing, since no other way to read the steps would be rid of it."""
    if all((one.violation.code, one.tick) != (code, tick) for one in reading.faults):
        reading.findings.append(Finding(Kind.VIOLATION, fault(rule, code, text)._replace(order=0), tick))


def holds_hand(count: CardCount, evidence: Evidence, side: Side) -> bool:
    return side in count.dealt and side in evidence.standing.showing_cards


def watch_hands(count: CardCount, reading: Reading, evidence: Evidence) -> tuple[CardCount, frozenset[Card]]:
    """Returns the count after the episode's draws and discards, and the cards that it plays out of the discards."""
    from_discards: set[Card] = set()
    if reading.side is CP and len(evidence.standing.position.actions[AP]) == _MOST_OF_A_TURN:
        count = replace(count, sizes=_as_played_from(count.sizes, reading, evidence))
    for side in SIDES:
        if holds_hand(count, evidence, side):
            count = _through_the_discards(count, reading, evidence, side, from_discards)
            _check_the_draw_pile(reading, evidence, side)
            count = _check_discards(count, reading, evidence, side)
        if holds_hand(count, evidence, side) or (side in count.dealt and evidence.standing.at_set_up):
            count = replace(count, sizes=_check_draws(count, reading, evidence, side))
    return count, frozenset(from_discards)


def _has_finished(reading: Reading, evidence: Evidence, side: Side) -> bool:
    """Says whether the side has had its last action of the turn."""
    episode = evidence.episode
    return episode.turn_end or episode.last_of_turn or len(reading.position.actions[side]) >= ACTION_ROUNDS


def _lay_discarded(evidence: Evidence, card: Card) -> bool:
    """A file may begin as a player takes back his last card, or takes Guns of August from where the set-up has it."""
    standing, position = evidence.standing, evidence.standing.position
    acted_last = position.actions[card.side] and resuming.side_due(position) is not card.side
    answered = evidence.episode.side not in (None, card.side)  # after which it is too late to take a card back
    if standing.fresh and (card.combat or card is GUNS_OF_AUGUST or (acted_last and not answered)):
        return False
    return evidence.before.piles.get(card) is Pile.DISCARD and card in position.cards[card.side].discard


def _through_the_discards(
    count: CardCount, reading: Reading, evidence: Evidence, side: Side, from_discards: set[Card]
) -> CardCount:
    """Follows the side's discard pile, and adds to `from_discards` the cards that are played out of it."""
    pile = {card for card, place in evidence.before.piles.items() if place is Pile.DISCARD and card.side is side}
    old = {card for card in pile if _lay_discarded(evidence, card)}
    picked_out = {card for card in count.discarded if card.side is side}
    at_the_draw = _has_finished(reading, evidence, side) or not evidence.standing.position.actions[side]
    for step in evidence.episode.steps:
        if evidence.before.hands:  # or else the piles may only be left over
            from_discards.update(one.card for one in step.all(CardPlayed) if one.card in old | picked_out)
        picked_out.update(one.card for one in step.all(Retrieved) if one.card in old)
        moved = [one for one in step.all(CardMoved) if one.card.side is side]
        leaving = pile.intersection(one.card for one in moved)
        pile = pile - leaving | {one.card for one in moved if one.pile is Pile.DISCARD}
        old -= leaving
        if leaving and not pile and (at_the_draw or len(leaving) > 1):  # a reshuffle
            picked_out.clear()
            if not evidence.standing.counted:  # which may be all that shows of a turn's end
                count = replace(count, played=frozenset(), spent=frozenset())
    return replace(count, discarded=frozenset(picked_out).union(c for c in count.discarded if c.side is not side))


def _check_the_draw_pile(reading: Reading, evidence: Evidence, side: Side) -> None:
    """A side that has yet to fill its hand for the turn may play its first card as it draws it."""
    position, episode = evidence.standing.position, evidence.episode
    kept = {reading.card, *(shown.card for shown in episode.combat_cards)} & evidence.after.piles.keys()
    for step in episode.steps if side in evidence.standing.holding else ():
        for one in (one for one in step.all(Undealt) if one.card.side is side and one.card in kept):
            if position.actions[side] or one.held >= hand_limit(position, side):
                text = f"{one.card} is played from the draw pile, and not from the hand"
                blame(reading, "9.1.1", Code.CARD_NOT_HELD, text, step.tick)


def _check_draws(count: CardCount, reading: Reading, evidence: Evidence, side: Side) -> HandSizes:
    """The hand, with the cards that have been played from it this turn, is never more than a full hand (6.0 G)."""
    standing, steps = evidence.standing, evidence.episode.steps
    draws = [(step.tick, one) for step in steps for one in step.all(Drawn) if one.side is side]
    drawn = sum(one.count for _, one in draws)
    if drawn <= 0 or any(step.has(Decks) for step in steps):  # new decks may call for new hands
        return count.sizes
    tick, last = draws[-1]
    position = standing.position
    before_its_card = reading.side is side and evidence.episode.shows_card and tick < evidence.first
    finished = _has_finished(reading, evidence, side) and not before_its_card
    played = 0
    if standing.counted and not finished:
        played = sum(use not in (Use.ONE_OP, Use.PEACE) for use in position.actions[side])
        played += sum(card.combat and card.side is side for card in count.played - count.spent)
        played = max(played, sum(card.side is side for card in count.played))
        played += bool(reading.card and reading.side is side and not reading.resumed and evidence.first < tick)
    if not played:  # he may be drawing first, and discarding after
        if evidence.in_hand:
            return count.sizes
        later = (one for step in steps if step.tick > tick for one in step.all(CardMoved) if one.card.side is side)
        played -= sum(one.pile is Pile.DISCARD and one.card is not reading.card for one in later)
    limit, sizes, total = hand_limit(position, side), count.sizes, last.held + played
    if unsaid := _size_is_unsaid(evidence):
        limit = HAND_SIZE if sizes.usual else _LARGER_HAND
    if (excess := min(drawn, total - limit)) > 0:
        so_far = f", having played {played} this turn" if played > 0 else ""
        cards = "1 card" if excess == 1 else f"{excess} cards"
        text = f"{SIDE_NAMES[side]} draw {cards} too many: they then hold {last.held}{so_far}, and a hand is {limit}"
        blame(reading, "6.0", Code.WRONG_DRAW, text, tick)
        return HandSizes()
    unshown = Option.EIGHT_CARD_HAND not in position.options and _LARGER_HAND not in sizes.filled
    if unsaid and total == _LARGER_HAND and played > 0 and unshown:
        reading.assume(Assumption.EIGHTH_CARD, tick, side=SIDE_NAMES[side])
    opening = side is CP and position.turn == 1 and not finished  # Guns of August is taken apart from the draw
    whole = total * (finished or not (position.actions[side] or opening) or total == _LARGER_HAND)
    return replace(sizes, filled=(whole, sizes.filled[1]) if side is CP else (sizes.filled[0], whole))


def _as_played_from(sizes: HandSizes, reading: Reading, evidence: Evidence) -> HandSizes:
    """Takes the size of hand that both sides have played from as the one that they use."""
    if {*sizes.filled} == {HAND_SIZE, _LARGER_HAND} and _size_is_unsaid(evidence):
        reading.assume(Assumption.EIGHTH_CARD, evidence.first, side=SIDE_NAMES[SIDES[sizes.filled.index(_LARGER_HAND)]])
    return replace(sizes, usual=sizes.usual or {*sizes.filled} == {HAND_SIZE})


def _size_is_unsaid(evidence: Evidence) -> bool:
    """Says whether the players have named no options, and neither the scenario nor the decks call for eight cards."""
    decks, scenario = evidence.after.decks, evidence.standing.position.scenario
    return decks.binding and Option.EIGHT_CARD_HAND not in implied_by(scenario, filter(None, [decks.option]))


def _check_discards(count: CardCount, reading: Reading, evidence: Evidence, side: Side) -> CardCount:
    """A card may be put in the discards as the way to play it, so it is blamed only once no action can be its own."""
    steps, position = evidence.episode.steps, evidence.standing.position
    ticks = {card: evidence.first for card in count.dumped if card.side is side}
    ticks |= {one.card: step.tick for step in steps for one in step.all(Discarded) if one.card.side is side}
    dumped = [
        card
        for card in sorted(ticks, key=lambda card: card.number)
        if evidence.after.piles.get(card) is Pile.DISCARD and card not in (reading.card, evidence.standing.last_card)
        if not (card.combat or held_back(position, card) or held_back(reading.position, card))
    ]
    acts = reading.side is side
    if acts and not evidence.episode.shows_card:
        dumped = []
    last = max((ticks[card] for card in dumped), default=0)
    draws = any(one.side is side and one.count > 0 for step in steps if step.tick >= last for one in step.all(Drawn))
    turned = any(step.has(Turn) for step in steps if step.tick <= last) or (count.dumped and not position.actions[side])
    too_late = _has_finished(reading, evidence, side) and not turned and side in evidence.after.hands
    if dumped and (draws or too_late or (acts and last <= evidence.first)):
        text = f"only combat cards may be discarded, not {listed(dumped)}"
        blame(reading, "9.5.4.6", Code.NOT_DISCARDABLE, text, last)
        dumped = []
    return replace(count, dumped=frozenset(dumped).union(card for card in count.dumped if card.side is not side))
