"""Who may have attacked a space, and with what cards: the likeliest first."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from engine.facts.cards import Card
from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.facts.units import Stack
from engine.model.orders import Attack, Cards, Purpose
from engine.model.position import Position
from engine.rules.combat.cards import usable
from engine.rules.combat.declare import group_refusal, origin_refusal
from engine.rules.combat.state import Combat
from engine.rules.draft import Draft
from engine.rules.resuming import activated_late
from importers.audit.combat.progress import Battlefield, Group, Progress, could_join
from importers.audit.journeys import Journey

Hands = tuple[Cards, Cards]
"""The attacker's cards and the defender's."""

_MOST_CARDS = 5


def stacks_of(group: Sequence[Journey]) -> dict[Space, Stack]:
    stacks: dict[Space, Stack] = {}
    for journey in group:
        assert journey.source is not None
        stacks[journey.source] = (*stacks.get(journey.source, ()), journey.unit)
    return stacks


def candidates(field: Battlefield, progress: Progress, target: Space, required: Group) -> list[Journey]:
    """The units that the engine would let join, besides those that must have."""
    side, near, found = field.side, (target, *target.lines), []
    for journey in field.journeys:
        space = journey.origin
        if (
            space not in near
            or not isinstance(space, Space)
            or journey.unit.side is not side
            or not could_join(journey, target)
        ):
            continue
        if journey in progress.used or journey in required or space.bit & field.closed or journey.steps_lost < 0:
            continue
        position = activated_late(progress.position, field.opening, [space], Purpose.ATTACK)
        if isinstance(position, Position) and position.action:
            found += [journey] * (origin_refusal(position, position.action, target, space, (journey.unit,)) is None)
    return found


def groups(
    field: Battlefield, progress: Progress, target: Space, required: Group, others: list[Journey]
) -> Iterator[tuple[Position, Group]]:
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
                    field.evidence.effort.spend()
                    seen.add(alike)
                    if group_refusal(position, target, stacks) is None:
                        yield position, group


def _subsets(cards: Sequence[Card]) -> list[Cards]:
    return [chosen for count in range(len(cards) + 1) for chosen in combinations(cards[:_MOST_CARDS], count)]


def shown_hands(field: Battlefield, progress: Progress, after: int, last: int) -> list[Hands]:
    """From the cards that were played before the combat's last result, and those that need not be played again.

    Those played since the tick `after`, where the combat before it ended, are the likeliest.
    """
    position, attacker = progress.position, field.side
    event = position.action and position.action.event
    played = [shown.card for shown in progress.cards if shown.tick <= last or not shown.certain]
    timely = {shown.card for shown in progress.cards if after < shown.tick <= last}

    def choices(side: Side) -> list[Cards]:
        kept = sorted(position.cards[side].face_up - position.memo.cards_used, key=lambda card: card.number)
        once = [event] if event and event.modifier and not event.combat and side is attacker else []
        role = "defense" if side is attacker else "attack"
        cards = dict.fromkeys(card for card in (*played, *once, *kept) if card.side is side)
        return _subsets([card for card in cards if card.modifier and card.modifier.role != role])

    def rank(hands: Hands) -> tuple[int, int]:
        cards = {*hands[0], *hands[1]}
        return -len(cards & timely), len(cards)

    return sorted(product(choices(attacker), choices(ENEMY[attacker])), key=rank)


def hidden_hands(field: Battlefield, position: Position, order: Attack) -> list[Hands]:
    """Cards that a player who keeps them elsewhere may have added: one choice for each different effect."""
    combat, guessed = Combat(Draft(position), order), field.evidence.standing.guessed

    def choices(side: Side, shown: Cards) -> list[Cards]:
        if side not in field.evidence.hidden:
            return [shown]
        effects: dict[object, Cards] = {}
        cards = sorted(usable(combat, side), key=lambda card: (card in guessed, card.starred))
        for chosen in (chosen for count in range(4) for chosen in combinations(cards, count)):
            modifiers = [card.modifier for card in (*shown, *chosen) if card.modifier]
            special = frozenset(
                name
                for modifier in modifiers
                for name in modifier._fields[modifier._fields.index("drm") + 1 :]
                if getattr(modifier, name) and name not in ("kept_on_tie", "vp_without_advance")
            )
            if not {*chosen} & {*shown}:
                effects.setdefault((sum(modifier.drm for modifier in modifiers), special), (*shown, *chosen))
        return list(effects.values())

    assert isinstance(order.attacker_cards, tuple) and isinstance(order.defender_cards, tuple)
    hands = product(choices(combat.attacker, order.attacker_cards), choices(combat.defender, order.defender_cards))
    return sorted(hands, key=lambda pair: len(pair[0]) + len(pair[1]))[1:]
