"""All the combats of an action. They share units, dice, cards and OPS, so they are read together."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from engine.facts.cards import Card
from engine.facts.sides import ENEMY
from engine.facts.spaces import RESERVE, Space
from engine.facts.units import without
from engine.model.orders import Attack
from engine.model.verdicts import Violation, fault
from engine.rules.control import enemy_forts
from importers.vassal.audit.combats import Search
from importers.vassal.audit.diagnosis import diagnose
from importers.vassal.audit.fronts import Field, Front, could_join
from importers.vassal.audit.groups import Group
from importers.vassal.audit.journeys import DEAD, Journey, force
from importers.vassal.audit.reading import Reading

Item = Space | Journey
"""A space that was plainly attacked, or an attacker whose losses are all that shows of some attack."""

_MOST_AGENDAS = 8
_MOST_NEAR_MISSES = 12


class _Stuck(Exception):
    """No reading of this item fits, whatever was made of those before it."""


class Battles:
    def __init__(self, reading: Reading, field: Field) -> None:
        self.field, self.side, evidence = field, reading.action.side, field.evidence
        own = [j for j in field.journeys if j.unit.side is self.side and j.source]
        self.marked = [j for j in own if j.goal or j.steps_lost > 0]  # must have been in some combat
        pool = tuple(j for j in field.journeys if j.origin is RESERVE and j.end is not RESERVE)
        enough = len(evidence.dice) >= 2 * max(1, len(field.targets))
        dice = evidence.dice if enough else None
        self.start = Front(reading.position, pool, tuple(j.unit for j in pool), dice, evidence.episode.combat_cards)
        self.excused: dict[Item, tuple[Violation, Attack | None, int]] = {}
        self.unseen_attacks = False
        self.insisted: tuple[Space, Card] | None = None  # a card that this combat must use
        self._unseen: dict[Journey, bool] = {}
        self._nearly: list[Front] = []
        self._deepest: tuple[int, Item, Search | None] | None = None

    def agenda(self) -> list[Item]:
        targets = self.field.targets
        lone = [j for j in self.marked if not any(self._belongs(j, target) for target in targets)]
        ticks: dict[Item, int] = {journey: journey.first for journey in lone}
        ticks.update(targets.items())
        return sorted(ticks, key=ticks.__getitem__)

    def _belongs(self, journey: Journey, target: Space) -> bool:
        if could_join(journey, target):
            return True
        entered = journey.goal is target or (journey.goal is not None and target in journey.stops)
        return entered and not any(could_join(journey, other) for other in self.field.targets)

    def solve(self) -> Front:
        """Each item that no order of the combats can explain is excused, and the rest are read without it."""
        agenda = self.agenda()
        while True:
            self.unseen_attacks, self._deepest = False, None
            if front := self._attempt(agenda):
                return front
            assert self._deepest is not None
            _, culprit, search = self._deepest
            self.unseen_attacks = True
            for other in self._reordered(agenda, culprit):
                if front := self._attempt(other):
                    return front
            self.unseen_attacks = False
            self.excused[culprit] = (*diagnose(search), search.last) if search else self._unprovoked(culprit)

    def with_card(self, card: Card) -> Front | None:
        """A reading in which one of the plain attacks uses the card."""
        for target in self.field.targets:
            self.insisted = target, card
            if front := self._attempt(self.agenda()):
                return front
        return None

    def _reordered(self, agenda: list[Item], culprit: Item) -> Iterator[list[Item]]:
        rest = [item for item in agenda if item is not culprit]
        losers: list[Item] = [j for j in self.marked if j not in agenda and not j.goal and self._may_be_unseen(j)]
        orders = [agenda] if losers else []
        orders += [[*rest, culprit], [culprit, *rest]] + [[loser, *agenda] for loser in losers]
        if self.field.evidence.episode.timeless and len(agenda) <= 4:
            orders += map(list, permutations(agenda))
        distinct = dict.fromkeys(tuple(order) for order in orders if losers or order != agenda)
        yield from map(list, list(distinct)[: _MOST_AGENDAS * (3 if self.field.evidence.episode.timeless else 1)])

    def _unprovoked(self, culprit: Item) -> tuple[Violation, None, int]:
        assert isinstance(culprit, Journey) and culprit.source
        text = f"{culprit}, but it is in no combat"
        return fault("12.1.8", "loss-without-combat", text, [culprit.source], [culprit.unit]), None, culprit.last

    def _attempt(self, agenda: Sequence[Item]) -> Front | None:
        self._nearly = []
        try:
            front = self._from(self.start, list(agenda), 0)
        except _Stuck:
            front = None
        return front or next(iter(self._nearly), None)

    def _whole(self, front: Front) -> Front | None:
        """A reading that leaves a replacement corps over may have mistaken it for another, so some more are tried."""
        fallen = [j.unit for j in self.field.journeys if j.unit.army and j.source and j.end is DEAD]
        if self.excused or not any(j.unit.counter in army.replaced_by for j in front.pool for army in fallen):
            return front
        self._nearly.append(front)
        if len(self._nearly) == _MOST_NEAR_MISSES:
            raise _Stuck
        return None

    def _from(self, front: Front, agenda: list[Item], depth: int) -> Front | None:
        doomed = [space for _, space in front.doomed]
        agenda = [item for item in agenda if item in self.field.targets or item in doomed or self._owes(front, item)]
        agenda += dict.fromkeys(space for space in doomed if space not in agenda)
        agenda = agenda or [journey for journey in self.marked if journey not in front.used]
        if not agenda:
            return self._whole(front)
        item, *rest = agenda
        if item in self.excused:
            return self._from(self._forced(front, item, rest), rest, depth + 1)
        searches = self._searches(front, item, rest)
        any_fit = False
        for search in searches:
            for further in search.fronts():
                any_fit = True
                if done := self._from(further, rest, depth + 1):
                    return done
        if not any_fit:
            if self._deepest is None or (depth > self._deepest[0] and not self.unseen_attacks):
                self._deepest = depth, item, searches[0] if searches else None
            if self._hopeless(front, item, rest):
                raise _Stuck
        return None

    def _owes(self, front: Front, item: Item) -> bool:
        return isinstance(item, Journey) and item not in front.used

    def _required(self, front: Front, target: Space, rest: list[Item]) -> Group:
        later = [item for item in rest if isinstance(item, Space)]
        return tuple(
            journey
            for journey in self.marked
            if journey not in front.used and self._belongs(journey, target)
            if not any(self._belongs(journey, other) for other in later)
            if journey.goal or not (self.unseen_attacks and self._may_be_unseen(journey))
        )

    def _searches(self, front: Front, item: Item, rest: list[Item]) -> list[Search]:
        later = [other for other in rest if isinstance(other, Space)]
        if isinstance(item, Space):
            card = self.insisted[1] if self.insisted and self.insisted[0] is item else None
            return [Search(self.field, front, item, self._required(front, item, rest), later, card)]
        position, source = front.position, item.source
        assert source is not None and position.action is not None
        enemies = (position.occupied(ENEMY[self.side]) | enemy_forts(position, self.side)) & ~position.action.attacked
        spaces = [s for s in (*source.lines, source) if s.bit & enemies and s not in self.field.targets]
        return [Search(self.field, front, space, (item,), later) for space in spaces]

    def _may_be_unseen(self, journey: Journey) -> bool:
        """Whether the unit could have come by its losses in an attack that left no other mark."""
        if journey not in self._unseen:
            dice = self.start.dice
            spare = dice is None or len(dice) >= 2 * len(self.field.targets) + 1
            searches = self._searches(self.start, journey, []) if spare else []
            self._unseen[journey] = any(next(search.fronts(), None) for search in searches)
        return self._unseen[journey]

    def _hopeless(self, front: Front, item: Item, rest: list[Item]) -> bool:
        """Whether the item fails even with all that the earlier combats have used given back."""
        if not front.fought:
            return True
        if isinstance(item, Journey):
            joinable = any(self._belongs(item, fought.order.target) for fought in front.fought)
            return not joinable and self._fails(front, item, rest)
        shared = any(j in front.used and self._belongs(j, item) for j in self.marked)
        retreated_here = any(
            j.end is DEAD and item in j.stops for j in self.field.journeys if j.unit.side is not self.side
        )
        return not shared and not retreated_here and item in self.field.targets and self._fails(front, item, rest)

    def _fails(self, front: Front, item: Item, rest: list[Item]) -> bool:
        position, start = front.position.copy(), self.start.position
        action, fresh = position.action, start.action
        assert action is not None and fresh is not None
        position.action = fresh.copy()
        position.action.retreated, position.action.attacked = action.retreated, action.attacked
        position.cards, position.memo, position.events = start.cards, start.memo, start.events
        used = frozenset(journey for journey in front.used if journey.changed)
        ample = front._replace(position=position, used=used, dice=self.start.dice, cards=self.start.cards)
        ample = ample._replace(pool=self.start.pool, drawn=self.start.drawn)
        return not any(next(search.fronts(), None) for search in self._searches(ample, item, rest))

    def _forced(self, front: Front, item: Item, rest: list[Item]) -> Front:
        """Takes the board as it stands for all that belongs to the item."""
        journeys = [item] if isinstance(item, Journey) else [*self._required(front, item, rest)]
        journeys += [j for j in self.field.journeys if j.origin is item and j.unit.side is not self.side]
        if isinstance(item, Journey):
            journeys += [j for j in self.marked if j.source is item.source and j is not item and j in rest]
        pool = list(front.pool)
        for army in [journey for journey in journeys if journey.unit.army and journey.end is DEAD]:
            corps = [j for j in pool if j.unit.nation == army.unit.nation or j.unit.counter in army.unit.replaced_by]
            corps += [j for j in pool if army.origin in j.stops and j.unit.side is army.unit.side]
            if corps:
                journeys.append(min(corps, key=lambda journey: army.origin not in journey.stops))
                pool.remove(journeys[-1])
        position = front.position.copy()
        for journey in journeys:
            force(position, journey)
        if isinstance(item, Space):
            position.destroyed |= item.bit & self.field.evidence.after.destroyed
        return front._replace(
            position=position,
            pool=tuple(pool),
            drawn=without(front.drawn, [j.unit for j in front.pool if j not in pool]),
            used=front.used.union(journeys),
            doomed=tuple(pair for pair in front.doomed if pair[1] is not item),
        )
