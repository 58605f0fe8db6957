"""The search for one combat: each order that the engine accepts, and that leaves what the table shows."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from engine.facts.cards import GREAT_RETREAT, Card
from engine.facts.spaces import Space
from engine.game import Outcome, Status
from engine.model.codes import Code
from engine.model.orders import OPEN, Attack, Flank
from engine.model.position import Position
from engine.queries.exchanges import Exchange, exchanges
from engine.rules import resuming
from importers.audit.assumptions import FAULT, Assumption
from importers.audit.combat.assign_dice import Throw, Throws, Timing, Values
from importers.audit.combat.find_attackers import Hands, candidates, groups, hidden_hands, shown_hands, stacks_of
from importers.audit.combat.match_losses import Results
from importers.audit.combat.progress import Battlefield, Fight, Group, Progress
from importers.audit.journeys import Journey

_FIELDS = {
    "losses.attacker": "attacker_losses",
    "losses.defender": "defender_losses",
    "rolls.attacker": "attacker_roll",
    "rolls.defender": "defender_roll",
}
_ORDINARY = 4  # readings that cost no more than this are all tried before any other
_DICE_LEFT_OUT, _DIE_TO_COME, _UNMARKED_SPACE, _UNMARKED_FORT = 5, 3, 2, 2


class Declaration(NamedTuple):
    position: Position
    order: Attack
    results: Results
    cost: int
    assumed: tuple[Assumption, ...]


class Attempt(NamedTuple):
    cost: int
    order: Attack
    result: Hashable
    throw: Throw | None
    unfinished: bool


class CombatSearch:
    def __init__(
        self,
        field: Battlefield,
        progress: Progress,
        target: Space,
        required: Group,
        later: Sequence[Space] = (),
        card: Card | None = None,
    ) -> None:
        """The `required` units must have attacked, and the `card` must have been used. `later` are still to be attacked."""
        self.field, self.progress, self.target, self.required, self.card = field, progress, target, required, card
        self.evidence, self.later = field.evidence, later
        self.others = sorted(
            candidates(field, progress, target, required), key=lambda j: (j.changed, not self._wanted(j), j.unit.cf)
        )
        hit = [j for j in field.journeys if j.origin is target and j.unit.side is not field.side and j.changed]
        hit += [j for j in progress.pool if target in j.stops and j.unit.side is not field.side]
        hit += [j for j in required if j.goal]
        hurt = [j for j in required if j.steps_lost > 0]
        maybe = [j for j in (*self.others, *progress.pool) if j.changed and j.unit.side is field.side]
        self.tick = min([field.targets.get(target, self.evidence.last), *(j.first for j in (*hit, *hurt))])
        self.last = max([field.targets.get(target, 0), *(j.last for j in (*hit, *hurt, *maybe))])
        self.timing = Timing(*((min(j.first for j in js), self.last) if js else None for js in (hit, hurt)))
        if self.evidence.unfinished or not self.last:  # results may be still to come
            self.last = self.evidence.last
        self._failed: set[Hashable] = set()
        self._futile = False

    def _wanted(self, journey: Journey) -> bool:
        """Whether the unit may have been kept for a later attack."""
        return any(journey.source and space in journey.source.lines for space in self.later)

    @cached_property
    def throws(self) -> Throws:
        return Throws(self.evidence.dice, self.progress.dice, self.field.side, self.target, self.timing)

    @cached_property
    def cost_without_dice(self) -> int | None:
        """None where the table has dice enough for this attack and those before it."""
        rolled = sum(die.tick <= self.last for die in self.evidence.dice)
        attacks = max(1, sum(tick <= self.field.targets.get(self.target, 0) for tick in self.field.targets.values()))
        return None if rolled >= 2 * attacks else _DICE_LEFT_OUT * bool(self.progress.dice and rolled > 1)

    def declarations(self, hidden_cards: bool) -> Iterator[Declaration]:
        """Each group with each choice of cards."""
        field, progress, with_dice = self.field, self.progress, bool(self.evidence.dice)
        after = max((fight.tick for fight in progress.fights), default=0)
        for hands in shown_hands(field, progress, after if after < self.tick else 0, self.last):
            if self.card and self.card not in hands[0] + hands[1]:
                continue
            for position, group in groups(field, progress, self.target, self.required, self.others):
                order, results = self._order(group, hands), Results(field, progress, self.target, group)
                idle = [j for j in self.others if j not in group and not self._wanted(j) and j.source]
                held_back = with_dice and any(
                    j.source.bit & field.marked or j.source in order.attackers for j in idle if j.source
                )
                cost = Assumption.UNITS_HELD_BACK.value.cost * held_back
                cost += _UNMARKED_SPACE * sum(bool(field.marked) and not s.bit & field.marked for s in order.attackers)
                if not hidden_cards:
                    yield Declaration(position, order, results, cost, ())
                    continue
                guess = Assumption.COMBAT_CARD_ELSEWHERE
                for fuller in hidden_hands(field, position, order):
                    yield Declaration(position, self._order(group, fuller), results, cost + guess.value.cost, (guess,))

    def _order(self, group: Group, hands: Hands) -> Attack:
        return Attack(self.target, stacks_of(group), False, attacker_cards=hands[0], defender_cards=hands[1])

    def fits(self, bound: Callable[[], int] = lambda: FAULT) -> Iterator[Progress]:
        """One for each different use of units, dice, cards and replacement corps, while it costs less than `bound`."""
        seen: set[Hashable] = set()
        dearer: list[tuple[Declaration, Attempt]] = []
        for hidden_cards in (False, True)[: 1 + bool(self.evidence.hidden)]:
            if hidden_cards and self.progress.cost + Assumption.COMBAT_CARD_ELSEWHERE.value.cost >= bound():
                break
            for declaration in self.declarations(hidden_cards):
                if self._futile:
                    return
                if self.progress.cost + declaration.cost >= bound():
                    continue
                for attempt in self.attempts(declaration):
                    if attempt.cost > _ORDINARY:
                        dearer.append((declaration, attempt))
                    elif self.progress.cost + attempt.cost < bound():
                        yield from self._tried(declaration, attempt, seen)
        for declaration, attempt in sorted(dearer, key=lambda pair: pair[1].cost):
            if self.progress.cost + attempt.cost < bound():
                yield from self._tried(declaration, attempt, seen)

    def attempts(self, declaration: Declaration) -> Iterator[Attempt]:
        """The declaration with each throw of the dice that could give the losses."""
        position, order, results, cost, _ = declaration
        modes = (False, True)[: 1 + (self.evidence.unfinished and (self.evidence.in_hand or not results.advanced))]
        stirred = any(journey.unit.nation == "RU" and journey.changed for journey in results.defenders)
        if stirred and position.played_this_turn(GREAT_RETREAT):
            yield from (Attempt(cost + mode, order._replace(great_retreat=True), (), None, mode) for mode in modes)
        found: list[Attempt] = []
        for flanking in (False, True)[: len(order.attackers)]:
            self.evidence.effort.spend(3)
            for exchange in exchanges(position, order, partial(results.may_lose, unfinished=modes[-1]), flanking):
                for extra, throw, mode in self._throws_for(exchange, results, modes):
                    found.append(Attempt(cost + extra + mode, exchange.filled(order), exchange.result, throw, mode))
            found.sort(key=lambda attempt: attempt.cost)
            plain = [one for one in found if one.cost == cost or not self.progress.dice]  # no flank attempt beats these
            yield from plain
            found = found[len(plain) :]
        yield from found

    def _throws_for(
        self, exchange: Exchange, results: Results, modes: tuple[bool, ...]
    ) -> Iterator[tuple[int, Throw | None, bool]]:
        flank, attacker, defender = (
            exchange.flank.roll if exchange.flank else None,
            exchange.attacker_roll,
            exchange.defender_roll,
        )
        if self.cost_without_dice is not None:
            yield from ((self.cost_without_dice, None, mode) for mode in modes)
        if not self.progress.dice and (attacker or defender):
            return
        yield from ((throw.cost, throw, mode) for throw in self.throws[flank, attacker, defender] for mode in modes)
        if (
            modes[-1] and not results.retreated and not results.advanced
        ):  # a die of which nothing has come may be to roll
            begun: list[Values] = [(flank, attacker, None)] * bool(defender and not results.shown[True])
            begun += [(flank, None, defender)] * bool(attacker and not results.shown[False])
            for throw in (throw for values in begun if any(values) for throw in self.throws[values]):
                yield throw.cost + (1 if self.evidence.in_hand else _DIE_TO_COME), throw, True

    def _tried(self, declaration: Declaration, attempt: Attempt, seen: set[Hashable]) -> Iterator[Progress]:
        position, results, order = declaration.position, declaration.results, attempt.order
        cards, dice = (order.attacker_cards, order.defender_cards), attempt.throw and attempt.throw.dice
        kind = attempt.result, cards, tuple(j for j in results.attackers if j.changed), attempt.unfinished
        use = tuple(results.attackers), dice, cards, dice and attempt.result
        if kind in self._failed or use in seen:
            return
        endings = self._endings(position, order, results, attempt.unfinished)
        found: dict[Hashable, tuple[Progress, Outcome]] = {}
        for further, outcome in endings:
            found.setdefault(frozenset(further.doomed), (further, outcome))
            if not self.evidence.episode.unordered or set(further.doomed) <= set(self.progress.doomed):
                break  # one will do, but two boards do not show where a unit that is gone had fled to
        (seen if found else self._failed).add(use if found else kind)
        yield from (self._noted(declaration, attempt, *ending) for ending in found.values())

    def _endings(
        self, position: Position, order: Attack, results: Results, unfinished: bool
    ) -> Iterator[tuple[Progress, Outcome]]:
        marked = (
            self.target.bit
            & self.field.evidence.after.destroyed
            & position.forts
            & ~self.evidence.standing.unsure_forts
        )
        marked *= self.target in self.field.targets
        for advance in [OPEN] if unfinished and results.advanced else results.advances():
            for outcome in self._walk(position, order._replace(advance=advance), results, unfinished):
                done = outcome.orders[0]
                assert isinstance(done, Attack)
                if marked and not marked & outcome.position.destroyed:
                    continue
                if (
                    further := results.begun(done, outcome.position)
                    if unfinished
                    else results.whole(position, outcome.position)
                ):
                    yield further, outcome

    def _walk(self, position: Position, order: Attack, results: Results, unfinished: bool) -> Iterator[Outcome]:
        """Answers each of the engine's questions with every option that could fit the table."""
        outcome = self.evidence.effort.ask(position, order)
        if outcome.needs is None:
            advancing = [journey.face for journey in self.required if journey.goal]  # no dice or cards would let these
            self._futile |= any(
                one.code is Code.CANNOT_ADVANCE and one.units[0] in advancing for one in outcome.violations
            )
            yield from [outcome] if outcome.status is Status.LEGAL else []
            return
        so_far, name = outcome.orders[0], outcome.needs.field
        options: Sequence[Any] = outcome.needs.options
        assert isinstance(so_far, Attack)
        self.evidence.effort.spend(len(options) // 8)
        if name.startswith("rolls") and not order.great_retreat:
            return  # the exchange supposed that this side would not fire
        if name.startswith("losses") and not order.great_retreat:
            options = [one for one in options if results.may_lose(name.endswith("attacker"), one, True, unfinished)]
        elif name == "retreat":
            options = results.retreats(options, unfinished)
        elif name == "advance":
            options = [plan for plan in options if results.advance_begun(plan)][:1]
        elif name == "flank.roll" and isinstance(so_far.flank, Flank):
            name, options = "flank", [so_far.flank._replace(roll=roll) for roll in (6, 1)]
        for option in options:
            yield from self._walk(position, so_far._replace(**{_FIELDS.get(name, name): option}), results, unfinished)

    def _noted(self, declaration: Declaration, attempt: Attempt, further: Progress, outcome: Outcome) -> Progress:
        order, throw, before = outcome.orders[0], attempt.throw, declaration.position
        assert (
            isinstance(order, Attack)
            and isinstance(order.attacker_cards, tuple)
            and isinstance(order.defender_cards, tuple)
        )
        assumed, position, cards = list(declaration.assumed), further.position, list(further.cards)
        for card in order.attacker_cards + order.defender_cards:
            cards = [shown for shown in cards if shown is not next((c for c in cards if c.card is card), None)]
        if declaration.assumed:  # a card that only stands in for another is not used up, and changes no track
            position = resuming.with_cards_of(position, before)
        assumed += [Assumption.DICE_ELSEWHERE] * (throw is None and bool(order.attacker_roll or order.defender_roll))
        assumed += [Assumption.DICE_COLOURS] * bool(throw and throw.wrong_colours)
        assumed += [Assumption.COMBAT_GOES_ON] * attempt.unfinished
        unmarked = self.target.bit & before.forts & position.destroyed & ~self.evidence.after.destroyed
        offered = position.played_this_turn(GREAT_RETREAT)
        order = order._replace(great_retreat=order.great_retreat or (False if offered else OPEN))
        results = declaration.results
        units = (*results.attackers, *results.defenders, *(j for j in self.progress.pool if j not in further.pool))
        fight = Fight(order, before, outcome, units, self.tick, throw and throw.dice, tuple(assumed))
        return further._replace(
            position=position,
            dice=tuple(die for die in further.dice if not throw or die not in throw.dice),
            cards=tuple(cards),
            fights=(*further.fights, fight),
            cost=further.cost + attempt.cost + _UNMARKED_FORT * bool(unmarked and not self.evidence.in_hand),
        )
