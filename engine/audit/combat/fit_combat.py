"""The search for one combat: each order that the engine accepts, and that leaves what the table shows."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from engine.audit import resuming
from engine.audit.assumptions import Assumption
from engine.audit.books.debts import reports_forts
from engine.audit.combat.assign_dice import ResultTimes, Throw, Throws, Values, timing_of
from engine.audit.combat.declared import are_its_dice, declared_groups, uses_its_dice
from engine.audit.combat.find_attackers import (
    BothSidesCards,
    candidates,
    groups,
    hidden_hands,
    shown_hands,
    special_effects,
    stacks_of,
)
from engine.audit.combat.match_losses import Results
from engine.audit.combat.progress import Attackers, Battlefield, CombatsSoFar, Doomed, FittedCombat
from engine.audit.costs import Deciding, Story
from engine.audit.journeys import Journey
from engine.audit.propose.single_orders import MENDABLE
from engine.audit.reading import Roll
from engine.audit.remembering import exchanges_of
from engine.facts.cards import GREAT_RETREAT, Card
from engine.facts.spaces import Space
from engine.game import Outcome
from engine.model.codes import Code
from engine.model.orders import OPEN, Attack, Flank
from engine.model.position import Position
from engine.queries.exchanges import Exchange, Exchanges
from engine.rules.combat.flank import flank_refusal
from engine.rules.combat.state import Combat
from engine.rules.dice import FACES
from engine.rules.draft import Draft

_FIELDS = {
    "losses.attacker": "attacker_losses",
    "losses.defender": "defender_losses",
    "rolls.attacker": "attacker_roll",
    "rolls.defender": "defender_roll",
}


class AttackersAndCards(NamedTuple):
    """One group of attackers, with one choice of cards."""

    position: Position
    results: Results
    timing: ResultTimes
    exchanges: Exchanges
    cost: int
    hands: BothSidesCards = ((), ())
    cards_guessed: bool = False

    @property
    def order(self) -> Attack:
        return self.exchanges.order._replace(attacker_cards=self.hands[0], defender_cards=self.hands[1])


class Attempt(NamedTuple):
    """A declaration with its dice."""

    cost: int
    declaration: AttackersAndCards
    order: Attack
    exchange: Exchange | None = None  # its dice are filled into the order only if the attempt is tried, as few are
    throw: Throw | None = None
    unfinished: bool = False


def _answers(attempt: Attempt, order: Attack, name: str, options: Sequence[Any]) -> list[dict[str, Any]]:
    """Those of the engine's options that the table allows, each as a change to the order."""
    results, unfinished = attempt.declaration.results, attempt.unfinished
    if name.startswith("rolls") and not order.great_retreat:
        return []  # the exchange supposed that this side would not fire
    if name == "losses.attacker":
        options = results.attacker_losses(options, unfinished)
    elif name == "losses.defender" and not order.great_retreat:
        withdrawal = "withdrawal" in special_effects(attempt.declaration.hands[1])
        may_lose = results.tolerance(unfinished).allows
        options = [one for one in options if may_lose(False, one, withdrawal)]
    elif name == "retreat":
        options = results.retreats(options, unfinished)
    elif name == "advance":
        options = [plan for plan in options if results.advance_begun(plan)][:1]
    elif name == "flank.roll" and isinstance(order.flank, Flank):
        name, options = "flank", [order.flank._replace(roll=roll) for roll in (6, 1)]
    return [{_FIELDS.get(name, name): option} for option in options]


class CombatSearch:
    def __init__(
        self,
        field: Battlefield,
        progress: CombatsSoFar,
        target: Space,
        required: Attackers = (),
        later: Sequence[Space] = (),
        card: Card | None = None,
    ) -> None:
        """The `required` units must have attacked, and the `card` been used. `later` are still to be attacked."""
        self.field, self.progress, self.target, self.required, self.card = field, progress, target, required, card
        self.evidence, self.later, self.binding = field.evidence, later, field.declared.get(target)
        self.wanted_later: list[frozenset[Journey]] = []  # no group that holds all of one of these is tried
        self.near_misses: dict[Hashable, Attempt] = {}  # the fire could give the losses, but the rest does not fit
        self._futile = False

    @cached_property
    def throws(self) -> Throws:
        side, bound = self.field.side, None
        if self.binding:
            found = declared_groups(self.field, self.progress, self.binding)
            combats = (Combat(Draft(position), Attack(self.target, stacks_of(group))) for position, group in found)
            may_flank = self.binding.declared.flanking is not False and any(not flank_refusal(one) for one in combats)
            bound = partial(are_its_dice, self.binding, side, may_flank)
        return Throws(self.evidence.dice, self.progress.dice, side, self.target, bound)

    def _is_wanted(self, journey: Journey) -> bool:
        """Whether the unit may have been kept for a later attack."""
        return any(journey.source and space in journey.source.lines for space in self.later)

    def declarations(self) -> Iterator[AttackersAndCards]:
        """With the cards that the table shows."""
        for position, group, cost in self._groups():
            results = Results(self.field, self.target, group)
            order = Attack(self.target, stacks_of(group), great_retreat=False)
            exchanges = exchanges_of(position, order, results.tolerance(self._modes(results)[-1]))
            timing = timing_of(results)
            for hands in shown_hands(self.field, self.progress, timing):
                if self.card is None or self.card in hands[0] + hands[1]:
                    yield AttackersAndCards(position, results, timing, exchanges, cost, hands)

    def _groups(self) -> Iterator[tuple[Position, Attackers, int]]:
        """Yields each group that may have attacked, with the position that has it activated and what it costs."""
        field, progress = self.field, self.progress
        if self.binding:
            yield from ((*found, 0) for found in declared_groups(field, progress, self.binding))
            return
        others = candidates(field, progress, self.target, self.required)
        others.sort(key=lambda j: (j.changed, not self._is_wanted(j), j.unit.cf))
        named = field.named_with(self.target).intersection(j.source for j in (*others, *self.required))
        for position, group in groups(field, progress, self.target, self.required, others):
            sources = stacks_of(group)
            idle = [j.source for j in others if j.source and j not in group and not self._is_wanted(j)]
            held_back = bool(self.evidence.dice) and any(s.bit & field.marked or s in sources for s in idle)
            cost = Story.UNITS_HELD_BACK * held_back
            cost += Story.UNMARKED_SPACE * sum(bool(field.marked) and not space.bit & field.marked for space in sources)
            cost += Story.UNMARKED_SPACE * bool(named and named.isdisjoint(sources))
            yield position, group, cost

    def _with_hidden_cards(self, bound: Callable[[], int]) -> Iterator[AttackersAndCards]:
        """All the declarations, and then each with the cards that a player may have played elsewhere."""
        shown: list[AttackersAndCards] = []
        for declaration in self.declarations():
            shown.append(declaration)
            yield declaration
        for one in shown if self.evidence.hidden else ():
            cost = one.cost + Story.COMBAT_CARD_ELSEWHERE
            if self.progress.cost + cost < bound():
                for hands in hidden_hands(self.field, one.position, one.order, bool(self.progress.dice)):
                    yield one._replace(hands=hands, cost=cost, cards_guessed=True)

    def fits(self, bound: Callable[[], int] = lambda: Deciding.FAULT) -> Iterator[CombatsSoFar]:
        """One for each different use of units, dice and cards, while it costs less than `bound`."""

        def is_worth_trying(one: AttackersAndCards, cost: int) -> bool:
            spoils = any(units.issubset(one.results.group) for units in self.wanted_later)
            return self.progress.cost + cost < bound() and not spoils

        seen: set[Hashable] = set()
        dearer: list[Attempt] = []
        for declaration in self._with_hidden_cards(bound):
            for attempt in self._attempts(declaration) if is_worth_trying(declaration, declaration.cost) else ():
                if attempt.cost > Story.ORDINARY:
                    dearer.append(attempt)
                elif is_worth_trying(declaration, attempt.cost):
                    yield from self._tried(attempt, seen)
            if self._futile:
                return
        for attempt in sorted(dearer, key=lambda one: one.cost):
            if is_worth_trying(attempt.declaration, attempt.cost):
                yield from self._tried(attempt, seen)

    def _modes(self, results: Results) -> tuple[bool, ...]:
        """Whether the combat is unfinished: each answer that is possible."""
        return (False, True)[: 1 + (self.evidence.unfinished and (self.evidence.in_hand or not results.advanced))]

    def _cost_without_dice(self, declaration: AttackersAndCards) -> int | None:
        """None where the table has dice enough for this attack and those before it, or they are about to come."""
        timing = declaration.timing
        if self.binding:
            shows = timing.on_defender or timing.on_attacker
            return None if self.binding.dice[1:] or (self.evidence.unfinished and not shows) else 0
        rolled, targets = sum(die.tick <= timing.last for die in self.evidence.dice), self.field.targets
        attacks = max(1, sum(tick <= targets.get(self.target, 0) for tick in targets.values()))
        return None if rolled >= 2 * attacks else Story.DICE_LEFT_OUT * bool(self.progress.dice and rolled > 1)

    def _attempts(self, declaration: AttackersAndCards) -> Iterator[Attempt]:
        """The declaration with each throw of the dice that could give the losses."""
        order, cost, modes = declaration.order, declaration.cost, self._modes(declaration.results)
        stirred = any(journey.unit.nation == "RU" and journey.changed for journey in declaration.results.defenders)
        for mode in modes if stirred and declaration.position.played_this_turn(GREAT_RETREAT) else ():
            yield Attempt(cost + mode, declaration, order._replace(great_retreat=True), unfinished=mode)
        no_dice = self._cost_without_dice(declaration)
        faces = FACES if modes[-1] or no_dice is not None else sorted({die.value for die in self.progress.dice})
        found: list[Attempt] = []
        said, pin = (self.binding.declared.flanking, self.binding.declared.pin) if self.binding else (None, None)
        for flanking in (False, True)[: len(order.attackers)] if said is None else [said]:
            self.evidence.budget.spend(1 + (len(faces) > 3 and not declaration.cards_guessed))
            for exchange in declaration.exchanges.of(declaration.hands, flanking, faces, pin):
                for extra, throw, mode in self._throws_for(exchange, declaration, modes, no_dice):
                    found.append(Attempt(cost + extra + mode, declaration, order, exchange, throw, mode))
            found.sort(key=lambda attempt: attempt.cost)
            plain = [one for one in found if one.cost == cost or not self.progress.dice]  # no flank attempt beats these
            yield from plain
            found = found[len(plain) :]
        yield from found

    def _throws_for(
        self, exchange: Exchange, declaration: AttackersAndCards, modes: tuple[bool, ...], no_dice: int | None
    ) -> Iterator[tuple[int, Throw | None, bool]]:
        results, timing = declaration.results, declaration.timing
        flank, own, other = exchange.flank and exchange.flank.roll, exchange.attacker_roll, exchange.defender_roll
        rolls = flank, own, other
        own_dice = self.binding.dice if self.binding else ()
        if no_dice is not None and all(self._has_its_value(die, rolls) for die in own_dice):
            for mode in modes:
                yield no_dice, None, mode
        for throw in self.throws.giving(rolls, timing):
            for mode in modes:
                yield throw.cost, throw, mode
        if modes[-1] and not results.retreated and not results.advanced:  # a die that has had no effect may be to come
            begun: list[Values] = [(flank, own, None)] * bool(other and not results.shown[True])
            begun += [(flank, None, other)] * bool(own and not results.shown[False])
            if self.binding and self.binding.alone:  # each die that has been rolled counts, and there may be none yet
                begun += [(None, None, None), *[(flank, None, None)] * bool(flank)] * (no_dice is None)
                begun = [values for values in begun if uses_its_dice(self.binding, self.field.side, values)]
            else:
                begun = [*filter(any, begun), *[(None, None, None)] * bool(self.binding and no_dice is None)]
            for values in begun:
                for throw in self.throws.giving(values, timing):
                    yield throw.cost + (Story.SLIGHTLY_ODD if self.evidence.in_hand else Story.DIE_TO_COME), throw, True

    def _has_its_value(self, die: Roll, values: Values) -> bool:
        return die.value in (values if die.side is None else values[:2] if die.side is self.field.side else values[2:])

    def _tried(self, attempt: Attempt, seen: set[Hashable]) -> Iterator[CombatsSoFar]:
        group, hands = attempt.declaration.results.group, attempt.declaration.hands
        changed = frozenset(journey for journey in group if journey.changed)
        unfought = attempt.order.great_retreat is True  # then any card at all may be what spoils it
        result = attempt.exchange.result if attempt.exchange else ()
        kind = hands if unfought else result, *map(special_effects, hands), changed, attempt.unfinished
        use = group, hands, attempt.throw and (attempt.throw.dice, result)
        if kind in self.near_misses or use in seen:
            return
        if attempt.exchange:
            attempt = attempt._replace(order=attempt.exchange.filled(attempt.order))
        fitted = False
        for doomed, outcome in self._endings(attempt):
            fitted, is_plain = True, set(doomed) <= set(self.progress.doomed)
            if (use, doomed) not in seen:
                seen.update([(use, doomed), *[use] * is_plain])
                yield self._noted(attempt, doomed, outcome)
            if is_plain or not self.evidence.episode.unordered:
                return  # one will do, but two boards do not show where a unit that is gone had fled to
        if not fitted:
            self.near_misses[kind] = attempt

    def _endings(self, attempt: Attempt) -> Iterator[tuple[Doomed, Outcome]]:
        (position, results), evidence = attempt.declaration[:2], self.evidence
        marked = self.target.bit & evidence.after.destroyed & position.forts & ~evidence.standing.unsure_forts
        for outcome in self._walk(attempt, attempt.order._replace(advance=results.advance())):
            order = outcome.orders[0]
            assert isinstance(order, Attack)
            if attempt.unfinished:
                doomed = results.begun(order, self.progress.doomed)
            else:
                doomed = results.whole(position, outcome.position, self.progress.doomed)
            if doomed is not None and not (marked & outcome.position.forts and self.target in self.field.targets):
                yield doomed, outcome

    def _walk(self, attempt: Attempt, order: Attack) -> Iterator[Outcome]:
        """Answers each of the engine's questions with every option that could fit the table."""
        outcome = self.evidence.budget.ask(attempt.declaration.position, order)
        if outcome.needs:
            so_far = outcome.orders[0]
            assert isinstance(so_far, Attack)
            self.evidence.budget.spend(len(outcome.needs.options) // 8)
            for answer in _answers(attempt, so_far, outcome.needs.field, outcome.needs.options):
                yield from self._walk(attempt, so_far._replace(**answer))
        elif not outcome.violations:
            yield outcome
        elif attempt.unfinished and outcome.violations[0].code in MENDABLE:  # the advance is not over
            yield from self._walk(attempt, order._replace(advance=OPEN)) if order.advance is not OPEN else ()
        elif outcome.violations[0].code is Code.CANNOT_ADVANCE:  # no dice or cards would let this unit
            self._futile |= any(j.goal and j.face is outcome.violations[0].units[0] for j in self.required)

    def _noted(self, attempt: Attempt, doomed: Doomed, outcome: Outcome) -> CombatsSoFar:
        progress, declaration, throw = self.progress, attempt.declaration, attempt.throw
        order, before, position, cards = outcome.orders[0], declaration.position, outcome.position, [*progress.cards]
        assert isinstance(order, Attack)
        for card in declaration.hands[0] + declaration.hands[1]:
            cards = [shown for shown in cards if shown is not next((c for c in cards if c.card is card), None)]
        if declaration.cards_guessed:  # a card that only stands in for another is not used up, and changes no track
            position = resuming.with_cards_of(position, before)
        needed = {
            Assumption.COMBAT_CARD_ELSEWHERE: declaration.cards_guessed,
            Assumption.DICE_ELSEWHERE: throw is None and (order.attacker_roll or order.defender_roll),
            Assumption.DICE_COLOURS: throw and throw.wrong_colours,
            Assumption.COMBAT_GOES_ON: attempt.unfinished,
        }
        assumed = tuple(assumption for assumption, is_needed in needed.items() if is_needed)
        if not order.great_retreat and not position.played_this_turn(GREAT_RETREAT):
            order = order._replace(great_retreat=OPEN)
        results, dice = declaration.results, throw.dice if throw else None
        unmarked = self.target.bit & before.forts & position.destroyed & ~self.evidence.after.destroyed
        is_fault = dice and reports_forts(self.evidence) and not self.evidence.unfinished
        unmarked_cost = Story.FORT_LEFT_STANDING if is_fault else Story.UNMARKED_FORT * (not self.evidence.in_hand)
        return CombatsSoFar(
            position,
            tuple(die for die in progress.dice if die not in (dice or ())),
            tuple(cards),
            progress.used.union(results.present),
            doomed,
            (
                *progress.fights,
                FittedCombat(order, before, outcome, results.units, declaration.timing.first, dice, assumed),
            ),
            progress.cost + attempt.cost + unmarked_cost * bool(unmarked),
        )
