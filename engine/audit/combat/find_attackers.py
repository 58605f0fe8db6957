"""Who may have attacked a space, and with what cards: the likeliest first."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from engine.audit.budget import Limit
from engine.audit.combat.assign_dice import ResultTimes
from engine.audit.combat.progress import Attackers, Battlefield, CombatsSoFar, could_join
from engine.audit.journeys import Journey
from engine.audit.resuming import activated_late
from engine.facts.cards import Card, Modifier
from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.orders import Attack, Cards, Purpose
from engine.model.position import Position
from engine.rules.combat.cards import usable
from engine.rules.combat.declare import group_refusal, origin_refusal
from engine.rules.combat.state import Combat
from engine.rules.draft import Draft

BothSidesCards = tuple[Cards, Cards]
"""The attacker's cards and the defender's."""

_MOST_HIDDEN = 3  # cards that one side is supposed to have played unseen in one combat
_SPECIAL = Modifier._fields[Modifier._fields.index("drm") + 1 : Modifier._fields.index("kept_on_tie")]


def stacks_of(group: Sequence[Journey]) -> dict[Space, Stack]:
    stacks: dict[Space, Stack] = {}
    for journey in group:
        assert journey.source is not None
        stacks[journey.source] = (*stacks.get(journey.source, ()), journey.unit)
    return stacks


def candidates(field: Battlefield, progress: CombatsSoFar, target: Space, required: Attackers) -> list[Journey]:
    """The units that the engine would let join, besides those that must have."""
    found = []
    for journey in (j for j in field.own if could_join(j, target)):
        space = journey.source
        assert space is not None
        if journey in progress.used or journey in required or space.bit & field.closed or journey.steps_lost < 0:
            continue
        position = activated_late(progress.position, field.opening, [space], Purpose.ATTACK)
        if isinstance(position, Position) and position.action:
            found += [journey] * (origin_refusal(position, position.action, target, space, (journey.unit,)) is None)
    return found


def groups(
    field: Battlefield, progress: CombatsSoFar, target: Space, required: Attackers, others: list[Journey]
) -> Iterator[tuple[Position, Attackers]]:
    """Each group, with the position in which its spaces are activated. `others` has the most dispensable first."""
    action = progress.position.action
    assert action is not None
    certain = list(stacks_of(required))
    optional = [space for space in stacks_of(others) if space not in certain]
    shown = {space for space in optional if space in action.activated or space.bit & field.marked}
    choices = [chosen for count in range(len(optional) + 1) for chosen in combinations(optional, count)]
    choices.sort(key=lambda chosen: (len({*chosen} - shown), -len(chosen)))
    for chosen in choices:
        spaces = [*certain, *chosen]
        position = activated_late(progress.position, field.opening, spaces, Purpose.ATTACK) if spaces else None
        if not isinstance(position, Position):
            continue
        spare = [journey for journey in others if journey.source in spaces]
        seen = set()
        for count in range(len(spare) + 1):
            for left_out in combinations(spare, count):
                group = (*required, *(journey for journey in spare if journey not in left_out))
                alike = tuple(sorted((str(j.origin), j.unit.name, j.face.name, str(j.end)) for j in group))
                stacks = stacks_of(group)
                if len(stacks) == len(spaces) and alike not in seen:
                    field.evidence.budget.spend()
                    seen.add(alike)
                    if group_refusal(position, target, stacks) is None:
                        yield position, group


def _subsets(cards: Sequence[Card]) -> list[Cards]:
    return [chosen for count in range(len(cards) + 1) for chosen in combinations(cards, count)]


def shown_hands(field: Battlefield, progress: CombatsSoFar, timing: ResultTimes) -> list[BothSidesCards]:
    """From the cards that were played before the combat's last result, and those that need not be played again.

    Those played since the combat before it are the likeliest.
    """
    position, attacker = progress.position, field.side
    event = position.action and position.action.event
    after = max((fight.tick for fight in progress.fights if fight.tick < timing.first), default=0)
    played = [shown.card for shown in progress.cards if shown.tick <= timing.last or not shown.certain]
    timely = {shown.card for shown in progress.cards if after < shown.tick <= timing.last}

    def choices(side: Side) -> list[Cards]:
        kept = sorted(position.cards[side].face_up - position.memo.cards_used, key=lambda card: card.number)
        once = [event] if event and event.modifier and not event.combat and side is attacker else []
        role = "defense" if side is attacker else "attack"
        cards = dict.fromkeys(card for card in (*played, *once, *kept) if card.side is side)
        fitting = (card for card in cards if card.modifier and card.modifier.role != role)
        return _subsets(list(field.evidence.budget.first(Limit.CARDS, fitting)))

    def rank(hands: BothSidesCards) -> tuple[int, int]:
        cards = {*hands[0], *hands[1]}
        return -len(cards & timely), len(cards)

    return sorted(product(choices(attacker), choices(ENEMY[attacker])), key=rank)


@lru_cache(maxsize=1024)
def special_effects(cards: Cards) -> frozenset[str]:
    """All that the cards do to a combat, apart from adding to a die."""
    return frozenset(name for card in cards for name in _SPECIAL if getattr(card.modifier, name))


def hidden_hands(field: Battlefield, position: Position, order: Attack, dice_shown: bool) -> list[BothSidesCards]:
    """Cards that a player who keeps them elsewhere may have added: one choice for each different effect."""
    combat, guessed = Combat(Draft(position), order), field.evidence.standing.guessed

    def choices(side: Side, shown: Cards) -> list[Cards]:
        effects: dict[object, Cards] = {}
        cards = [card for card in usable(combat, side) if card not in shown] if side in field.evidence.hidden else []
        cards.sort(key=lambda card: (card in guessed, card.starred))
        for hand in (shown + chosen for count in range(_MOST_HIDDEN + 1) for chosen in combinations(cards, count)):
            drm = sum(card.modifier.drm for card in hand if card.modifier and dice_shown)
            effects.setdefault((drm, special_effects(hand)), hand)
        return list(effects.values())

    assert isinstance(order.attacker_cards, tuple) and isinstance(order.defender_cards, tuple)
    hands = product(choices(combat.attacker, order.attacker_cards), choices(combat.defender, order.defender_cards))
    return sorted(hands, key=lambda pair: len(pair[0]) + len(pair[1]))[1:]
