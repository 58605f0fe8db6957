"""The limits on the search. A `Budget` remembers where it cut, so "found none" is not told as "there is none"."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import TypeVar

from engine.audit.remembering import outcome_of
from engine.game import Outcome
from engine.model.orders import Order
from engine.model.position import Position

T = TypeVar("T")

FULL_EFFORT, SHORT_EFFORT = 3_500, 500
"""Questions to the engine about one episode, and as many again about other ways of cutting it. Most need about 20."""

EFFORT_TO_IMPROVE = 120
"""Questions that may go on a likelier reading of the combats, once a legal one is found."""

PATIENCE, PATIENCE_REGAINED, PATIENCE_FOR_A_NEW_TURN = 10_000, 300, 1_500
"""Questions that may go on play with no legal reading, what a legal action or an undo gives back, and a new start.

With half of it gone the search is shorter, and with none left the steps are passed over. So a log of senseless drags
costs little more than two real slips.
"""


class Limit(Enum):
    """The most candidates of each kind that are tried. `certainty.py` says which faults the rest might have excused."""

    TELLINGS = 24, "ways to tell alike corps apart"
    MENDED = 4, "faults that another telling, or unseen play, is asked to do away with"
    UNSEEN = 3, "forts or trenches that may have changed unseen"
    AMBIGUOUS = 3, "stacks that may have either moved or advanced"
    DEAD_ENDS = 16, "orders of the moves that lead nowhere"
    PAIRINGS = 6, "ways to pair fallen armies with the corps that replaced them"
    AGENDAS = 8, "orders of the attacks"
    AGENDAS_BETWEEN_BOARDS = 24, "orders of the attacks between two boards"
    CARDS = 5, "combat cards of one side"
    ENDS = 12, "steps at which the action may end"
    TURN_ENDS = 12, "steps at which the end of the turn may begin"
    DIVISIONS = FULL_EFFORT, "questions about other ways to divide the steps"

    def __init__(self, most: int, what: str) -> None:
        self.most, self.what = most, what


class Exhausted(Exception):
    """The search has used up its budget, so nothing can be said."""


class Budget:
    """A limit on questions to the engine. It counts and never times, so the same play always gets the same answer."""

    def __init__(self, limit: int = 0) -> None:
        self.limit, self.spent = limit, 0
        self.reached: set[Limit] = set()  # each of these has kept some candidate from being tried

    @property
    def overspent(self) -> bool:
        return self.spent > self.limit

    def spend(self, amount: int = 1) -> None:
        self.spent += amount
        if self.spent > self.limit:
            raise Exhausted

    def ask(self, position: Position, order: Order) -> Outcome:
        self.spend()
        return outcome_of(position, order)

    def allows(self, limit: Limit, count: int) -> bool:
        """Says whether so many candidates are within the limit, and remembers if they are not."""
        if count > limit.most:
            self.reached.add(limit)
        return count <= limit.most

    def first(self, limit: Limit, candidates: Iterable[T]) -> Iterator[T]:
        """Yields the candidates that the limit allows. It counts as reached only if one more is wanted, and exists."""
        for count, candidate in enumerate(candidates, 1):
            if not self.allows(limit, count):
                return
            yield candidate
