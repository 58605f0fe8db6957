"""The search for one combat: each order that the engine accepts and that leaves what the board shows."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from engine.facts.cards import GREAT_RETREAT, Card
from engine.facts.spaces import Space
from engine.game import Outcome, Status
from engine.model.orders import OPEN, Attack, Flank
from engine.model.position import Position
from engine.model.verdicts import Violation
from importers.vassal.audit.fates import Fates
from importers.vassal.audit.fronts import Field, Fought, Front
from importers.vassal.audit.groups import Group, Hands, candidates, groups, hidden_hands, shown_hands, stacks_of
from importers.vassal.audit.journeys import Journey
from importers.vassal.audit.volleys import Exchange, Throw, Values, Volleys, throws, values_of

_FIELDS = {
    "losses.attacker": "attacker_losses",
    "losses.defender": "defender_losses",
    "rolls.attacker": "attacker_roll",
    "rolls.defender": "defender_roll",
}
_UNDECIDED: dict[str, Any] = dict.fromkeys(
    ("defender_losses", "attacker_losses", "restore", "hold", "retreat", "advance"), OPEN
)


class Licence(NamedTuple):
    """How much a reading may assume. The search grants more only when less will not do."""

    odd_dice: bool = False
    hidden_cards: bool = False
    unmarked_fort: bool = False
    unfinished: bool = False


class Search:
    def __init__(
        self,
        field: Field,
        front: Front,
        target: Space,
        required: Group,
        later: Sequence[Space],
        card: Card | None = None,
    ) -> None:
        """The `required` units must have attacked, and the `card` must have been used."""
        self.card = card
        assert front.position.action is not None
        self.field, self.front, self.target, self.required = field, front, target, required
        self.side, self.evidence = front.position.action.side, field.evidence

        def dispensable(journey: Journey) -> tuple[bool, bool, int]:
            wanted_later = any(journey.source and space in journey.source.lines for space in later)
            return journey.changed, not wanted_later, journey.unit.cf

        self.others = sorted(candidates(field, front, target, required), key=dispensable)
        defenders = [j for j in field.journeys if j.origin is target and j.unit.side is not self.side]
        stirred = [j for j in (*defenders, *required) if j.changed]
        self.tick = field.targets.get(target) or min((j.first for j in stirred), default=self.evidence.last)
        stirred += [j for j in (*self.others, *front.pool) if j.changed and (j.source or target in j.stops)]
        self.last = max([self.tick, *(journey.last for journey in stirred)])
        if self.evidence.unfinished or not stirred:  # results may be still to come
            self.last = self.evidence.last
        self.throws = None if front.dice is None else throws(front.dice, self.side, self.tick, self.last)
        self._volleys: dict[Hashable, Volleys] = {}
        self._failed: set[Hashable] = set()
        self._futile = False

    def _licences(self) -> Iterator[Licence]:
        evidence = self.evidence
        yield Licence()
        if evidence.hidden:
            yield Licence(hidden_cards=True)
        widest = Licence(self.throws is not None, bool(evidence.hidden))
        if widest.odd_dice:
            yield widest
        if self.target.bit & self.front.position.forts & ~evidence.after.destroyed:
            yield widest._replace(unmarked_fort=True)
        if evidence.unfinished:
            yield widest._replace(unmarked_fort=True, unfinished=True)

    def declarations(self, hidden_cards: bool) -> Iterator[tuple[Position, Attack, Fates, bool]]:
        """Each group with each choice of cards, and whether some of those are guessed."""
        for hands in shown_hands(self.front, self.last):
            if self.card and self.card not in hands[0] + hands[1]:
                continue
            for position, group in groups(self.field, self.front, self.target, self.required, self.others):
                order = self._order(group, hands)
                fates = Fates(self.field, self.front, self.target, group)
                for fuller in hidden_hands(self.field, position, order) if hidden_cards else [hands]:
                    yield position, self._order(group, fuller), fates, fuller != hands

    def _order(self, group: Group, hands: Hands) -> Attack:
        return Attack(self.target, stacks_of(group), False, attacker_cards=hands[0], defender_cards=hands[1])

    def volleys(self, position: Position, order: Attack, fates: Fates, unfinished: bool) -> Volleys:
        key = tuple(fates.attackers), order.attacker_cards, order.defender_cards, unfinished
        if key not in self._volleys:
            self.evidence.effort.spend(2)
            self._volleys[key] = Volleys(position, order, fates, unfinished)
        return self._volleys[key]

    def with_dice(
        self, exchanges: list[Exchange], fates: Fates, licence: Licence
    ) -> list[tuple[Exchange, Throw | None]]:
        """The exchanges that the file's dice allow, the likeliest first."""
        if self.throws is None:
            return [(exchange, None) for exchange in exchanges]
        found = []
        for exchange in exchanges:
            flank, attacker, defender = values_of(exchange)
            wanted: list[Values] = [(flank, attacker, defender)]
            if licence.unfinished:  # a die of which nothing has come may be still to roll
                wanted += [(flank, attacker, None)] if not fates.shown[True] else []
                wanted += [(flank, None, defender)] if not fates.shown[False] and not fates.retreated else []
            for values in wanted:
                if (throw := self.throws.get(values)) and (licence.odd_dice or not throw.odd):
                    found.append((exchange, throw))
        return [*sorted(found, key=lambda pair: pair[1][:2])]

    def fronts(self) -> Iterator[Front]:
        """One for each different use of units, dice, cards and replacement corps."""
        seen: set[Hashable] = set()
        for licence in self._licences():
            for position, order, fates, guessed in self.declarations(licence.hidden_cards):
                if self._futile:
                    return
                if licence.unfinished and fates.advanced:
                    continue
                for attack, result, throw in self._attempts(position, order, fates, licence):
                    cards = order.attacker_cards, order.defender_cards
                    dice = tuple(sorted(throw.dice)) if throw else None
                    kind = result, cards, tuple(j for j in fates.attackers if j.changed), licence[2:]
                    if kind in self._failed or (use := (tuple(fates.attackers), dice, kind[:2])) in seen:
                        continue
                    endings = self._distinct(self._endings(position, attack, fates, licence))
                    if endings:
                        seen.add(use)
                    else:
                        self._failed.add(kind)
                    for ending in endings:
                        front = self._noted(*ending, throw, guessed, licence)
                        after = front.position
                        spent = (*front[1:-1], after.memo, after.destroyed, after.cp_control)
                        if spent not in seen:
                            seen.add(spent)
                            yield front

    def _distinct(self, endings: Iterator[tuple[Front, Outcome]]) -> list[tuple[Front, Outcome]]:
        """One will do, but two saves do not show whether a unit that is gone fell here, or where it had fled to."""
        found: dict[Hashable, tuple[Front, Outcome]] = {}
        for front, outcome in endings:
            if not self.evidence.episode.timeless or set(front.doomed) <= set(self.front.doomed):
                return [(front, outcome)]
            found.setdefault(frozenset(front.doomed), (front, outcome))
        return list(found.values())

    def _attempts(
        self, position: Position, order: Attack, fates: Fates, licence: Licence
    ) -> Iterator[tuple[Attack, Hashable, Throw | None]]:
        stirred = any(journey.unit.nation == "RU" and journey.changed for journey in fates.defenders)
        if stirred and position.played_this_turn(GREAT_RETREAT):
            yield order._replace(great_retreat=True), tuple(fates.attackers), None
        exchanges = self.volleys(position, order, fates, licence.unfinished).exchanges
        for exchange, throw in self.with_dice(exchanges, fates, licence):
            yield exchange.filled(order), exchange.result, throw

    def _endings(
        self, position: Position, order: Attack, fates: Fates, licence: Licence
    ) -> Iterator[tuple[Front, Outcome]]:
        marked = self.target.bit & self.evidence.after.destroyed & position.forts
        for advance in fates.advances():
            for outcome in self._walk(position, order._replace(advance=advance), fates, licence.unfinished):
                fallen = self.target.bit & position.forts & outcome.position.destroyed
                if fallen != marked and not (fallen and licence.unmarked_fort):
                    continue
                done = outcome.orders[0]
                assert isinstance(done, Attack)
                whole = not licence.unfinished
                if front := fates.settled(position, outcome.position) if whole else fates.begun(done, outcome.position):
                    yield front, outcome

    def _walk(self, position: Position, order: Attack, fates: Fates, unfinished: bool) -> Iterator[Outcome]:
        """Answers each of the engine's questions with every option that could fit the board."""
        outcome = self.evidence.effort.ask(position, order)
        if outcome.needs is None:
            self._futile |= any(self._dooms_all(violation) for violation in outcome.violations)
            yield from [outcome] if outcome.status is Status.LEGAL else []
            return
        so_far, name = outcome.orders[0], outcome.needs.field
        options: Sequence[Any] = outcome.needs.options
        assert isinstance(so_far, Attack)
        if name.startswith("rolls") and not order.great_retreat:
            return  # the exchange supposed that this side would not fire
        if name.startswith("losses"):
            options = [
                o
                for o in options
                if fates.may_lose(name.endswith("attacker"), o, True, unfinished) or order.great_retreat
            ]
        elif name == "retreat":
            options = fates.retreats(options, unfinished)
        elif name == "flank.roll" and isinstance(so_far.flank, Flank):
            name, options = "flank", [so_far.flank._replace(roll=roll) for roll in (6, 1)]
        for option in options:
            yield from self._walk(position, so_far._replace(**{_FIELDS.get(name, name): option}), fates, unfinished)

    def _dooms_all(self, violation: Violation) -> bool:
        """Whether a refusal is of a unit that every reading must advance, and that no dice or cards would let."""
        advancing = [journey.face for journey in self.required if journey.goal]
        return violation.code == "cannot-advance" and violation.units[0] in advancing

    def _noted(self, front: Front, outcome: Outcome, throw: Throw | None, guessed: bool, licence: Licence) -> Front:
        order = outcome.orders[0]
        assert (
            isinstance(order, Attack)
            and isinstance(order.attacker_cards, tuple)
            and isinstance(order.defender_cards, tuple)
        )
        played = order.attacker_cards + order.defender_cards
        if guessed:  # a card that only stands in for another is not used up, and changes no track
            before, after = self.front.position, front.position
            after.cards, after.events = before.cards, before.events
            after.war_status, after.combined_war_status = before.war_status, before.combined_war_status
            after.memo = after.memo._replace(cards_used=before.memo.cards_used)
        dice = list(front.dice or ())
        for die in throw.dice if throw else ():
            dice.remove(die)
        order = order._replace(
            great_retreat=order.great_retreat or (False if front.position.played_this_turn(GREAT_RETREAT) else OPEN)
        )
        fought = Fought(
            order._replace(**_UNDECIDED) if licence.unfinished else order,
            outcome.log,
            self.tick,
            dice_shown=throw is not None or order.attacker_roll is order.defender_roll is None,
            odd_dice=bool(throw and throw.odd),
            guessed_cards=guessed,
            unfinished=licence.unfinished,
        )
        return front._replace(
            dice=None if front.dice is None else tuple(dice),
            cards=tuple(shown for shown in front.cards if shown.card not in played),
            fought=(*front.fought, fought),
        )
