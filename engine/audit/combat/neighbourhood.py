"""Which of an action's combats can bear on each other, other than by taking its dice, cards and OPS."""

from collections.abc import Iterable, Iterator, Sequence

from engine.audit.combat.progress import Battlefield
from engine.audit.journeys import DEAD, Journey
from engine.facts.spaces import Space
from engine.table.differences import distance

REACH_OF_A_COMBAT = 3  # in spaces: a retreat of two, and a neighbour of where it ends

SignOfAttack = Space | Journey
"""A space that was plainly attacked, or an attacker whose losses are all that shows of some attack."""

Agenda = list[SignOfAttack]


def neighbourhood(field: Battlefield, item: SignOfAttack, signs: Sequence[SignOfAttack]) -> list[SignOfAttack]:
    """Returns those of the signs that bear on this one, or on one that does."""
    found = [item]
    for known in found:
        found += [other for other in signs if other not in found and _bears_on(field, known, other)]
    return [sign for sign in signs if sign in found]


def unlike(field: Battlefield, orders: Iterable[Agenda], tried: Sequence[Agenda]) -> Iterator[Agenda]:
    """Yields those orders of the first agenda that is `tried` which put some neighbourhood in a new order."""
    groups = dict.fromkeys(frozenset(neighbourhood(field, item, tried[0])) for item in tried[0])

    def key(order: Agenda) -> tuple[object, ...]:
        return tuple(tuple(item for item in order if item in group) for group in groups)

    seen = {key(order) for order in tried if len(order) == len(tried[0])}
    for order in orders:
        if key(order) not in seen:
            seen.add(key(order))
            yield order


def _space_of(sign: SignOfAttack) -> Space:
    space = sign if isinstance(sign, Space) else sign.source
    assert space is not None
    return space


def _bears_on(field: Battlefield, one: SignOfAttack, other: SignOfAttack) -> bool:
    """Combats that are far apart may still draw on one nation's reserve to replace their armies."""
    reach = REACH_OF_A_COMBAT + isinstance(one, Journey) + isinstance(other, Journey)
    return distance(_space_of(one), _space_of(other)) <= reach or bool(_fallen(field, one) & _fallen(field, other))


def _fallen(field: Battlefield, sign: SignOfAttack) -> set[str]:
    """Returns the nations that lose an army in or beside the space."""
    space = _space_of(sign)
    dead = (journey for journey in field.journeys if journey.unit.army and journey.end is DEAD)
    return {journey.unit.nation for journey in dead if journey.source is space or journey.source in space.lines}
