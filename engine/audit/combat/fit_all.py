"""All the combats of an action. They share units, dice, cards and OPS, so they are searched together."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, permutations

from engine.audit import overruling
from engine.audit.budget import EFFORT_TO_IMPROVE, Limit
from engine.audit.combat.declared import declaration_fault, may_be_named, undeclared_fault
from engine.audit.combat.explain_refusal import Refusal, nearest_refusal
from engine.audit.combat.fit_combat import CombatSearch
from engine.audit.combat.match_losses import Results
from engine.audit.combat.neighbourhood import SignOfAttack, neighbourhood, unlike
from engine.audit.combat.progress import Attackers, Battlefield, CombatsSoFar, attackable, could_join
from engine.audit.costs import Deciding, Story
from engine.audit.journeys import Journey
from engine.audit.reading import Roll, overruled
from engine.facts.cards import Card
from engine.facts.sides import AP
from engine.facts.spaces import Space, mask
from engine.facts.tables import ACTION_ROUNDS
from engine.model.position import Position


class _Stop(Exception):
    """The search in hand can do no better."""


class ActionSearch:
    def __init__(self, field: Battlefield, position: Position, dice: tuple[Roll, ...]) -> None:
        self.field, self.side, self.budget = field, field.side, field.evidence.budget
        self.start = CombatsSoFar(position, dice, field.evidence.episode.combat_cards)
        self.marked = [j for j in field.own if j.goal or j.steps_lost > 0]  # must have been in some combat
        self.refusals: dict[SignOfAttack, Refusal] = {}
        self._unseen_attacks = False
        self._insisted: tuple[Space, Card] | None = None  # a card that this combat must use
        self._unseen: dict[Journey, bool] = {}
        self._deepest: tuple[CombatsSoFar, SignOfAttack, list[CombatSearch]] | None = None
        self._best: CombatsSoFar | None = None
        self._give_up_at = 0

    def solve(self) -> CombatsSoFar | None:
        """A reading of all the combats that have not been refused, in any order."""
        self._unseen_attacks, self._deepest, agenda = False, None, self._agenda()
        if found := self._attempt(agenda):
            return found
        self._unseen_attacks = True
        if self._fails_alone(agenda):
            return None
        return next(filter(None, map(self._attempt, self._reordered(agenda))), None)

    def _fails_alone(self, agenda: list[SignOfAttack]) -> bool:
        """Says whether the combats around the one that failed have no reading even with every die, card and OPS.

        If so, no order of the others can help.
        """
        assert self._deepest is not None
        culprit = self._deepest[1]
        near = neighbourhood(self.field, culprit, [*dict.fromkeys([*agenda, culprit, *self.marked])])
        own = [item for item in agenda if item in near]
        if len(own) == len(agenda) or culprit not in own:
            return False
        apart = _Apart(self.field, self.start.position, self.start.dice)
        apart.marked, apart.refusals = [journey for journey in self.marked if journey in near], self.refusals
        apart._unseen_attacks, apart._unseen, apart._deepest = True, self._unseen, self._deepest
        return not any(map(apart._attempt, chain([own], (one for one in apart._reordered(own) if one != own))))

    def refuse(self) -> None:
        """Finds the fault in the combat at which `solve` failed, which from now on is taken as it stands."""
        assert self._deepest is not None
        progress, item, searches = self._deepest
        binding = self.field.declared.get(item) if isinstance(item, Space) else None
        if binding and (violation := declaration_fault(self.field, progress, binding)):
            units = tuple(journey for journey in self.marked if may_be_named(binding, journey))
            self.refusals[item] = Refusal(0, violation, None, units, binding.tick)
            return
        if isinstance(item, Journey):  # others may have taken their losses in the same attack, explained or not
            together = [j for j in self.marked if not self._dice_between(j.first, item.first)]
            fought = [f.order.target for f in progress.fights if not self._dice_between(f.tick, item.first)]
            suspects = [(self.start, space) for space in fought] + [(progress, one.target) for one in searches]
            searches = []
            for at, space in (suspect for suspect in suspects if could_join(item, suspect[1])):
                if space in self.field.declared or item.goal in self.field.declared:
                    continue  # it had just the units that were named
                group = tuple(j for j in together if j not in at.used and could_join(j, space))
                searches.append(CombatSearch(self.field, at, space, group))
        refusal = nearest_refusal(item, searches)
        if isinstance(item, Journey) and not searches:
            refusal = refusal._replace(violation=undeclared_fault(self.field, item) or refusal.violation)
        if refusal.order and refusal.order.target in self.field.targets.keys() - self.refusals.keys():
            item = refusal.order.target
        self.refusals[item] = refusal

    def _dice_between(self, one: int, other: int) -> bool:
        return any(min(one, other) < die.tick < max(one, other) for die in self.start.dice)

    def with_card(self, card: Card, spaces: Sequence[Space]) -> CombatsSoFar | None:
        """A reading in which an attack on one of these spaces uses the card, though that attack may leave no mark."""
        for target in spaces:
            self._insisted, agenda = (target, card), self._agenda()
            for order in [agenda] if target in agenda else [[*agenda, target], [target, *agenda]]:
                if found := self._attempt(order):
                    return found
        return None

    def with_attack(self, spaces: Sequence[Space]) -> CombatsSoFar | None:
        """Returns the cheapest reading in which one of these spaces is attacked as well, leaving no mark on a unit."""
        agenda = self._agenda()
        orders = ([*agenda[:at], target, *agenda[at:]] for target in spaces for at in {0, len(agenda)})
        return min(filter(None, map(self._attempt, orders)), key=lambda found: found.cost, default=None)

    def _agenda(self) -> list[SignOfAttack]:
        """In the order of the first results, of which an attacker's own losses are often the earliest."""
        ticks: dict[SignOfAttack, int] = dict(self.field.targets.items())
        for journey in self.marked:
            joined = [target for target in self.field.targets if self._belongs(journey, target)]
            item: SignOfAttack = joined[0] if joined else journey
            if len(joined) < 2:
                ticks[item] = min(ticks.get(item, journey.first), journey.first)
        return sorted(ticks, key=ticks.__getitem__)

    def _belongs(self, journey: Journey, target: Space) -> bool:
        """Also true of a unit that goes where no advance could, from beside this space or through it."""
        if binding := self.field.declared.get(target):
            return may_be_named(binding, journey)
        if journey.unit.army and any(may_be_named(one, journey) for one in self.field.declared.values()):
            return False
        if could_join(journey, target):
            return True
        near = journey.source and journey.goal and (target in journey.source.lines or target in journey.stops)
        return bool(near) and not any(could_join(journey, other) for other in self.field.targets)

    def _reordered(self, agenda: list[SignOfAttack]) -> Iterator[list[SignOfAttack]]:
        assert self._deepest is not None
        culprit = self._deepest[1]
        rest = [item for item in agenda if item is not culprit]
        losers: list[SignOfAttack] = [
            j for j in self.marked if j not in agenda and not j.goal and self._may_be_unseen(j)
        ]
        orders = [agenda] if losers else []
        orders += [[*rest, culprit], [culprit, *rest]] + [[loser, *agenda] for loser in losers]
        if len(agenda) <= 4:
            orders += unlike(self.field, map(list, permutations(agenda)), [agenda, *orders])
        distinct = dict.fromkeys(tuple(order) for order in orders if losers or order != agenda)
        limit = Limit.AGENDAS_BETWEEN_BOARDS if self.field.evidence.episode.unordered else Limit.AGENDAS
        yield from map(list, self.budget.first(limit, distinct))

    def _attempt(self, agenda: Sequence[SignOfAttack]) -> CombatsSoFar | None:
        self._best = None
        with suppress(_Stop):
            self._go_on(self.start, list(agenda))
        return self._best

    def _bound(self) -> int:
        if self._best and self.budget.spent > self._give_up_at:
            raise _Stop
        return self._best.cost if self._best else Deciding.FAULT

    def _finished(self, progress: CombatsSoFar) -> None:
        if self._best is None:
            self._give_up_at = self.budget.spent + EFFORT_TO_IMPROVE
        progress = progress if self.refusals else self._with_quiet_attacks(progress)
        unused = Story.PAIR_LEFT_OVER * (len(progress.dice) // 2) + Story.THIRD_DIE_LEFT * self._third_dice(progress)
        progress = progress._replace(cost=progress.cost + unused)
        if self._best is None or progress.cost < self._best.cost:
            self._best = progress
        if not progress.cost or self.refusals:
            raise _Stop

    def _third_dice(self, progress: CombatsSoFar) -> int:
        """Counts the attacks whose pair of dice is followed by a spare one of the attacker's.

        That is how a flank attempt that fails is rolled: the attempt, the defender's fire, and then the attacker's.
        """
        position, evidence = progress.position, self.field.evidence
        if not progress.dice or (evidence.unfinished and self.idle_spaces(progress)):
            return 0  # it may be the first die of another attack
        sieges_next = self.side is AP and position.round >= ACTION_ROUNDS and position.besieged
        results = max((journey.last for journey in progress.used), default=0)
        spare = {
            d.number for d in progress.dice if d.side in (None, self.side) and not (sieges_next and d.tick > results)
        }
        pairs = (f.dice[1:] for f in progress.fights if f.dice and not f.dice[0] and len(f.order.attackers) > 1)
        return sum(any(die and die.number + 1 in spare for die in pair) for pair in pairs)

    def idle_spaces(self, progress: CombatsSoFar) -> list[Space]:
        """Those from which an attack may yet come, or may have come and changed nothing."""
        field, hinted = self.field, mask(space for die in progress.dice for space in die.hinted)
        spaces = dict.fromkeys(journey.source for journey in field.idle(progress))
        return [space for space in spaces if space and space.bit & (field.marked | hinted) & ~field.closed]

    def _with_quiet_attacks(self, progress: CombatsSoFar) -> CombatsSoFar:
        """Adds the attacks that show only by their markers and dice."""
        best = progress._replace(cost=progress.cost + Story.PLAIN_ENOUGH)
        sources = self.idle_spaces(progress) if progress.dice[1:] else []

        def bound() -> int:
            return best.cost

        for target in dict.fromkeys(target for space in sources for target in self.open_to_attack(progress, space)):
            for further in CombatSearch(self.field, progress, target).fits(bound):
                best = further if further.dice != progress.dice else best
        return progress if best.dice == progress.dice else self._with_quiet_attacks(best)

    def _go_on(self, progress: CombatsSoFar, agenda: list[SignOfAttack]) -> frozenset[Journey] | None:
        """If it is known, returns units such that some combat fails whenever the earlier ones have used them all."""
        doomed = [space for _, space in progress.doomed]
        agenda = [item for item in agenda if isinstance(item, Space) or self._owes(progress, item)]
        fought = {fight.order.target for fight in progress.fights} - self.field.targets.keys() - {*doomed}
        fought -= {self._insisted[0]} if self._insisted else set()
        agenda = [item for item in agenda if item not in fought]  # another sign has led to the attack on the doomed
        agenda += dict.fromkeys(space for space in doomed if space not in agenda)
        agenda = agenda or [journey for journey in self.marked if self._owes(progress, journey)]
        if not agenda:
            self._finished(progress)
            return None
        item, *rest = agenda
        if item in self.refusals:
            return self._go_on(self._forced(progress, item), rest)
        searches, any_fit = self._searches(progress, item, rest), False
        for search in searches:
            for further in search.fits(self._bound):
                any_fit, needed = True, self._go_on(further, rest)
                if needed is not None and needed <= progress.used:
                    return needed
                search.wanted_later += [needed - progress.used] if needed else []
        if any_fit or self._best:
            return None
        if not self._deepest or (len(progress.used) > len(self._deepest[0].used) and not self._unseen_attacks):
            self._deepest = progress, item, searches
        return self._needed(progress, item, rest)

    def _owes(self, progress: CombatsSoFar, item: SignOfAttack) -> bool:
        if not isinstance(item, Journey) or item in progress.used:
            return False
        return item in self.refusals or not any(item in refusal.units for refusal in self.refusals.values())

    def _searches(self, progress: CombatsSoFar, item: SignOfAttack, rest: list[SignOfAttack]) -> list[CombatSearch]:
        later = [other for other in rest if isinstance(other, Space)]
        if isinstance(item, Journey):
            assert item.source is not None
            spaces = [space for space in self.open_to_attack(progress, item.source) if could_join(item, space)]
            return [CombatSearch(self.field, progress, space, (item,), later) for space in spaces]
        required: Attackers = tuple(
            journey
            for journey in self.marked
            if self._owes(progress, journey) and self._belongs(journey, item)
            if not any(self._belongs(journey, other) for other in later)
            if journey.goal or not self._may_be_unseen(journey)
        )
        card = self._insisted[1] if self._insisted and self._insisted[0] is item else None
        return [CombatSearch(self.field, progress, item, required, later, card)]

    def open_to_attack(self, progress: CombatsSoFar, source: Space) -> list[Space]:
        """The enemy spaces by this one that show no mark of an attack. One that the chat names comes first."""
        position, hinted = progress.position, self.field.named_with(source)
        assert position.action is not None
        enemies = attackable(position, self.side) & ~position.action.attacked
        spaces = [s for s in (*source.lines, source) if s.bit & enemies and s not in self.field.targets]
        return sorted(spaces, key=lambda space: space not in hinted)

    def _may_be_unseen(self, journey: Journey) -> bool:
        """Whether the unit could have come by its losses in an attack that left no other mark."""
        if not self._unseen_attacks and len(self.start.dice) < 2 * len(self.field.targets) + 2:
            return False
        if journey not in self._unseen:
            self._unseen[journey] = any(next(one.fits(), None) for one in self._searches(self.start, journey, []))
        return self._unseen[journey]

    def _needed(
        self, progress: CombatsSoFar, item: SignOfAttack, rest: list[SignOfAttack]
    ) -> frozenset[Journey] | None:
        """For an item that fails: used units without which it fails even with every die, card and OPS given back."""
        if not progress.fights:
            return frozenset()
        if progress.doomed or any(
            isinstance(item, Journey) and self._belongs(item, f.order.target) for f in progress.fights
        ):
            return None
        spaces = [search.target for search in self._searches(progress, item, rest)]
        near = frozenset(
            j for j in progress.used if j.unit.side is self.side and any(self._belongs(j, s) for s in spaces)
        )
        position = overruling.with_all_given_back(progress.position, self.start.position)
        for units in dict.fromkeys([frozenset(j for j in near if j.changed), near]):
            ample = self.start._replace(position=position, used=units.union(j for j in progress.used if j.changed))
            if not any(next(search.fits(), None) for search in self._searches(ample, item, rest)):
                return units
        return None

    def _forced(self, progress: CombatsSoFar, item: SignOfAttack) -> CombatsSoFar:
        """Takes the table as it stands for all that belongs to a refused combat."""
        journeys = [journey for journey in self.refusals[item].units if journey not in progress.used]
        journeys += Results(self.field, item, ()).present if isinstance(item, Space) else ()
        position = progress.position
        for journey in (*journeys, *filter(None, map(self.field.corps.get, journeys))):
            position = overruled(position, journey)
        if isinstance(item, Space) and item.bit & self.field.evidence.after.destroyed:
            position = overruling.with_destroyed(position, position.destroyed | item.bit)
        doomed = tuple(pair for pair in progress.doomed if pair[1] is not item)
        return progress._replace(position=position, used=progress.used.union(journeys), doomed=doomed)


class _Apart(ActionSearch):
    """This searches some of an action's combats, and is content with any reading of them."""

    def _finished(self, progress: CombatsSoFar) -> None:
        self._best = progress
        raise _Stop
