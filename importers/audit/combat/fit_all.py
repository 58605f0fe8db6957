"""All the combats of an action. They share units, dice, cards and OPS, so they are searched together."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import permutations

from engine.facts.cards import Card
from engine.facts.sides import ENEMY
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import without
from engine.model.position import Position
from engine.rules import overruling
from engine.rules.control import enemy_forts
from importers.audit.assumptions import FAULT
from importers.audit.combat.fit_combat import CombatSearch
from importers.audit.combat.progress import Battlefield, Group, Progress, could_join
from importers.audit.journeys import DEAD, Journey
from importers.audit.reading import Roll, overruled

Item = Space | Journey
"""A space that was plainly attacked, or an attacker whose losses are all that shows of some attack."""

_MOST_AGENDAS = 8
_EFFORT_TO_IMPROVE = 120
_CORPS_LEFT_OVER = 30


class _Stop(Exception):
    """The search in hand can do no better."""


class ActionSearch:
    def __init__(self, field: Battlefield, position: Position, dice: tuple[Roll, ...]) -> None:
        self.field, self.side, self.effort = field, field.side, field.evidence.effort
        own = [j for j in field.journeys if j.unit.side is self.side and j.source]
        self.marked = [j for j in own if j.goal or j.steps_lost > 0]  # must have been in some combat
        pool = tuple(j for j in field.journeys if j.origin is RESERVE and j.end is not RESERVE)
        self.start = Progress(position, pool, tuple(j.unit for j in pool), dice, field.evidence.episode.combat_cards)
        self.failed: dict[Item, list[CombatSearch]] = {}  # each with the searches in which it got furthest
        self._unseen_attacks = False
        self._insisted: tuple[Space, Card] | None = None  # a card that this combat must use
        self._unseen: dict[Journey, bool] = {}
        self._deepest: tuple[int, Item, list[CombatSearch]] | None = None
        self._best: Progress | None = None
        self._give_up_at = 0

    def solve(self) -> Progress:
        """Each item that no order of the combats can explain goes into `failed`, and the rest are read without it."""
        agenda = self._agenda()
        while True:
            self._unseen_attacks, self._deepest = False, None
            if found := self._attempt(agenda):
                return found
            assert self._deepest is not None
            _, culprit, searches = self._deepest
            self._unseen_attacks = True
            for other in self._reordered(agenda, culprit):
                if found := self._attempt(other):
                    return found
            self.failed[culprit] = searches

    def with_card(self, card: Card) -> Progress | None:
        """A reading in which one of the plain attacks uses the card."""
        for target in self.field.targets:
            self._insisted = target, card
            if found := self._attempt(self._agenda()):
                return found
        return None

    def _agenda(self) -> list[Item]:
        """In the order of the first results, of which an attacker's own losses are often the earliest."""
        ticks: dict[Item, int] = dict(self.field.targets.items())
        for journey in self.marked:
            joined = [target for target in self.field.targets if self._belongs(journey, target)]
            item: Item = joined[0] if joined else journey
            if len(joined) < 2:
                ticks[item] = min(ticks.get(item, journey.first), journey.first)
        return sorted(ticks, key=ticks.__getitem__)

    def _belongs(self, journey: Journey, target: Space) -> bool:
        if could_join(journey, target):
            return True
        entered = journey.goal is target or (journey.goal is not None and target in journey.stops)
        return entered and not any(could_join(journey, other) for other in self.field.targets)

    def _reordered(self, agenda: list[Item], culprit: Item) -> Iterator[list[Item]]:
        rest = [item for item in agenda if item is not culprit]
        losers: list[Item] = [j for j in self.marked if j not in agenda and not j.goal and self._may_be_unseen(j)]
        orders = [agenda] if losers else []
        orders += [[*rest, culprit], [culprit, *rest]] + [[loser, *agenda] for loser in losers]
        orders += map(list, permutations(agenda)) if len(agenda) <= 4 else []
        distinct = dict.fromkeys(tuple(order) for order in orders if losers or order != agenda)
        yield from map(list, list(distinct)[: _MOST_AGENDAS * (3 if self.field.evidence.episode.unordered else 1)])

    def _attempt(self, agenda: Sequence[Item]) -> Progress | None:
        self._best = None
        with suppress(_Stop):
            self._go_on(self.start, list(agenda), 0)
        return self._best

    def _bound(self) -> int:
        if self._best and self.effort.spent > self._give_up_at:
            raise _Stop
        return self._best.cost if self._best else FAULT

    def _finished(self, progress: Progress) -> None:
        """A reading that leaves a replacement corps over may have mistaken it for another, so it counts as dear."""
        fallen = [j.unit for j in self.field.journeys if j.unit.army and j.source and j.end is DEAD]
        left_over = not self.failed and any(
            j.unit.counter in army.replaced_by for j in progress.pool for army in fallen
        )
        progress = progress._replace(cost=progress.cost + _CORPS_LEFT_OVER * left_over)
        if self._best is None:
            self._give_up_at = self.effort.spent + _EFFORT_TO_IMPROVE * (3 if left_over else 1)
        if self._best is None or progress.cost < self._best.cost:
            self._best = progress
        if not progress.cost or self.failed:
            raise _Stop

    def _go_on(self, progress: Progress, agenda: list[Item], depth: int) -> None:
        doomed = [space for _, space in progress.doomed]
        agenda = [item for item in agenda if item in self.field.targets or item in doomed or self._owes(progress, item)]
        agenda += dict.fromkeys(space for space in doomed if space not in agenda)
        agenda = agenda or [journey for journey in self.marked if journey not in progress.used]
        if not agenda:
            return self._finished(progress)
        item, *rest = agenda
        if item in self.failed:
            return self._go_on(self._forced(progress, item, rest), rest, depth + 1)
        searches, any_fit = self._searches(progress, item, rest), False
        for search in searches:
            for further in search.fits(self._bound):
                any_fit = True
                self._go_on(further, rest, depth + 1)
        if not any_fit and self._best is None:
            if self._deepest is None or (depth > self._deepest[0] and not self._unseen_attacks):
                self._deepest = depth, item, searches
            if self._hopeless(progress, item, rest):
                raise _Stop
        return None

    def _owes(self, progress: Progress, item: Item) -> bool:
        return isinstance(item, Journey) and item not in progress.used

    def _required(self, progress: Progress, target: Space, rest: list[Item]) -> Group:
        later = [item for item in rest if isinstance(item, Space)]
        return tuple(
            journey
            for journey in self.marked
            if journey not in progress.used and self._belongs(journey, target)
            if not any(self._belongs(journey, other) for other in later)
            if journey.goal or not self._may_be_unseen(journey, target)
        )

    def _searches(self, progress: Progress, item: Item, rest: list[Item]) -> list[CombatSearch]:
        later = [other for other in rest if isinstance(other, Space)]
        if isinstance(item, Space):
            card = self._insisted[1] if self._insisted and self._insisted[0] is item else None
            return [CombatSearch(self.field, progress, item, self._required(progress, item, rest), later, card)]
        assert item.source is not None
        spaces = [space for space in self.open_to_attack(progress, item.source) if could_join(item, space)]
        return [CombatSearch(self.field, progress, space, (item,), later) for space in spaces]

    def open_to_attack(self, progress: Progress, source: Space) -> list[Space]:
        """The enemy spaces by this one that show no mark of an attack. One that the chat names comes first."""
        position, hinted = progress.position, self.field.named_with(source)
        assert position.action is not None
        enemies = (position.occupied(ENEMY[self.side]) | enemy_forts(position, self.side)) & ~position.action.attacked
        spaces = [s for s in (*source.lines, source) if s.bit & enemies and s not in self.field.targets]
        return sorted(spaces, key=lambda space: space not in hinted)

    def _may_be_unseen(self, journey: Journey, instead_of: Space | None = None) -> bool:
        """Whether the unit could have come by its losses in an attack that left no other mark."""
        dice = self.start.dice
        spare = len(dice) > 2 * len(self.field.targets) + 1
        if instead_of and not (self._unseen_attacks or spare):
            return False
        if journey not in self._unseen:
            searches = (
                self._searches(self.start, journey, []) if spare or len(dice) < 2 * len(self.field.targets) + 2 else []
            )
            self._unseen[journey] = any(next(search.fits(), None) for search in searches)
        return self._unseen[journey]

    def _hopeless(self, progress: Progress, item: Item, rest: list[Item]) -> bool:
        """Whether the item fails even with all that the earlier combats have used given back."""
        if not progress.fights:
            return True
        if isinstance(item, Journey):
            if any(self._belongs(item, fight.order.target) for fight in progress.fights):
                return False
        elif (
            item not in self.field.targets
            or any(j in progress.used and self._belongs(j, item) for j in self.marked)
            or any(j.end is DEAD and item in j.stops for j in self.field.journeys if j.unit.side is not self.side)
        ):
            return False
        ample = self.start._replace(
            position=overruling.with_all_given_back(progress.position, self.start.position),
            used=frozenset(journey for journey in progress.used if journey.changed),
            doomed=progress.doomed,
        )
        return not any(next(search.fits(), None) for search in self._searches(ample, item, rest))

    def _forced(self, progress: Progress, item: Item, rest: list[Item]) -> Progress:
        """Takes the table as it stands for all that belongs to the item."""
        journeys = [item] if isinstance(item, Journey) else [*self._required(progress, item, rest)]
        journeys += [j for j in self.field.journeys if j.origin is item and j.unit.side is not self.side]
        if isinstance(item, Journey):
            journeys += [j for j in self.marked if j.source is item.source and j is not item and j in rest]
        pool, position = list(progress.pool), progress.position
        for army in [journey for journey in journeys if journey.unit.army and journey.end is DEAD]:
            corps = [j for j in pool if j.unit.nation == army.unit.nation or j.unit.counter in army.unit.replaced_by]
            corps += [j for j in pool if army.origin in j.stops and j.unit.side is army.unit.side]
            if corps:
                journeys.append(min(corps, key=lambda journey: army.origin not in journey.stops))
                pool.remove(journeys[-1])
        for journey in journeys:
            position = overruled(position, journey)
        if isinstance(item, Space) and item.bit & self.field.evidence.after.destroyed:
            position = overruling.with_destroyed(position, position.destroyed | item.bit)
        return progress._replace(
            position=position,
            pool=tuple(pool),
            drawn=without(progress.drawn, [j.unit for j in progress.pool if j not in pool]),
            used=progress.used.union(journeys),
            doomed=tuple(pair for pair in progress.doomed if pair[1] is not item),
        )
