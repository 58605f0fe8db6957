"""Which combat cards an action has certainly cost their owners (9.5.4.3). The table may leave open who won."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

from engine.audit.assumptions import Assumption
from engine.audit.budget import SHORT_EFFORT, Budget, Exhausted
from engine.audit.combat.find_attackers import special_effects
from engine.audit.combat.fit_all import ActionSearch
from engine.audit.combat.fit_combat import CombatSearch
from engine.audit.combat.progress import CombatsSoFar, FittedCombat, could_join
from engine.facts.cards import Card
from engine.facts.spaces import Space
from engine.table.gestures import Pile


def certainly_lost(
    search: ActionSearch, progress: CombatsSoFar, usable_in: Callable[[Card], Collection[Space]]
) -> Iterator[Card]:
    """Yields the cards that no reading lets their owner keep, and that he has not put in the discards himself."""
    evidence = search.field.evidence
    for fight in () if search.refusals or evidence.unfinished or evidence.episode.unordered else progress.fights:
        if Assumption.COMBAT_CARD_ELSEWHERE in fight.assumed or not fight.shows:
            continue
        for card in _used(fight):
            kept = card in fight.outcome.position.cards[card.side].face_up
            if kept or card.starred or card.one_combat or evidence.after.piles.get(card) is Pile.DISCARD:
                continue
            elsewhere = {*usable_in(card)} - {fight.order.target}
            if not _may_be_attacked(search, progress, fight, elsewhere) and _is_lost(search, progress, fight, card):
                yield card


def _used(fight: FittedCombat) -> list[Card]:
    lists = fight.order.attacker_cards, fight.order.defender_cards
    return [card for cards in lists if isinstance(cards, tuple) for card in cards if card.combat]


def _may_be_attacked(search: ActionSearch, progress: CombatsSoFar, fight: FittedCombat, spaces: set[Space]) -> bool:
    """Says whether one of the spaces is attacked, or may have been without a trace."""
    action = progress.position.action
    assert action is not None
    untraced = progress.dice[1:] if fight.dice else action.points or any(action.ready.values())
    return bool(spaces and untraced) or any(other.order.target in spaces for other in progress.fights)


def _is_lost(search: ActionSearch, progress: CombatsSoFar, fight: FittedCombat, card: Card) -> bool:
    """A defender who retreats has lost, whatever the dice were. Otherwise each way to read the dice is tried."""
    field, order, target = search.field, fight.order, fight.order.target
    announced = any(shown.card is card and shown.certain for shown in field.evidence.episode.combat_cards)
    by_choice = order.great_retreat is True or "withdrawal" in special_effects(tuple(_used(fight)))
    retreated = any(journey.goal for journey in fight.units if journey.unit.side is not field.side)
    if announced and retreated and card.side is not field.side and not (by_choice or field.evidence.hidden):
        return True
    assert fight.before.action is not None
    if not fight.dice or fight.before.action.retreated.get(target):
        return False
    others = [other.order.target for other in progress.fights if other is not fight]
    hit = (j for j in search.marked if j in fight.units and not any(could_join(j, other) for other in others))
    apart = field._replace(evidence=field.evidence._replace(budget=Budget(SHORT_EFFORT)))
    start = search.start._replace(position=fight.before)
    with suppress(Exhausted):
        fits = CombatSearch(apart, start, target, tuple(hit), card=card if announced else None).fits()
        return not any(card in fit.fights[-1].outcome.position.cards[card.side].face_up for fit in fits)
    return False
