"""Remembers the engine's latest answers. Each gesture has its action read again, so most questions come many times.

A budget is charged for an answer whether or not it is remembered, so no verdict depends on what came before. The
answers are shared, and neither they nor the positions that were asked about may be changed.
"""

from functools import lru_cache

from engine.game import Outcome, apply
from engine.model.orders import Attack, Order
from engine.model.position import Position
from engine.queries.exchanges import Allowed, Exchanges

_MOST_OPTIONS = 250  # an answer with more, such as a stack's thousands of retreats, takes too much memory to keep


class _Question:
    """An order in a position, as a key. Mappings must be in the same order too, since that of the answers follows."""

    def __init__(self, position: Position, order: Order) -> None:
        self.position, self.order = position, order
        if isinstance(order, Attack):
            self._asked: object = order.target, *order.attackers.items(), order[2:]
        else:
            self._asked = type(order), *order

    def __hash__(self) -> int:
        position, action = self.position, self.position.action
        return hash((self._asked, position.cp_occupied, position.ap_occupied, action and action.attacked))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, _Question) or self._asked != other._asked:
            return False
        ours, theirs = self.position, other.position
        return ours is theirs or (ours == theirs and _keys_in_order(ours) == _keys_in_order(theirs))


def _keys_in_order(position: Position) -> list[list[object]]:
    action = vars(position.action) if position.action else {}
    mappings = [position.units, position.events, position.trenches, position.rp]
    return [list(one) for one in (*mappings, *action.values()) if type(one) is dict and len(one) > 1]


@lru_cache(maxsize=512)
def _kept_for(question: _Question) -> list[Outcome]:
    """Returns the place for the answer, which is empty until there is one."""
    return []


def outcome_of(position: Position, order: Order) -> Outcome:
    """Returns what `apply` gives for the one order."""
    if kept := _kept_for(_Question(position, order)):
        return kept[0]
    outcome = apply(position, [order])
    if not outcome.needs or len(outcome.needs.options) <= _MOST_OPTIONS:
        kept.append(outcome)
    return outcome


@lru_cache(maxsize=128)
def _exchanges_for(question: _Question, allowed: Allowed) -> Exchanges:
    assert isinstance(question.order, Attack)
    return Exchanges(question.position, question.order, allowed)


def exchanges_of(position: Position, order: Attack, allowed: Allowed) -> Exchanges:
    """Returns the attack's exchanges, with all that has been worked out about them."""
    return _exchanges_for(_Question(position, order), allowed)
