"""Finds the exact odds of an attack, by fighting it with the engine's own combat code for every roll of the dice."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations, product
from typing import NamedTuple, cast

from engine.facts.cards import Timing
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.tables import STACKING_LIMIT
from engine.model.orders import OPEN, Advance, Attack, Flank, Loss, Purpose
from engine.model.position import Position
from engine.model.verdicts import Incomplete, Violation
from engine.queries.questions import check, with_activations
from engine.rules.combat import procedure
from engine.rules.combat.advance import advance_refusal
from engine.rules.combat.fire import volley
from engine.rules.combat.flank import flank_drm
from engine.rules.combat.hold import retreat_length, ways_to_hold
from engine.rules.combat.losses import Losses, inflict
from engine.rules.combat.retreat import Escape
from engine.rules.combat.state import Combat
from engine.rules.combat.steps import Force, force_of
from engine.rules.combat.withdrawal import restore_step
from engine.rules.dice import FACES
from engine.rules.draft import Draft

ASSUMPTIONS = (
    "A side that takes losses before it fires chooses those that leave its fire strongest.",
    "The attacker then keeps a full-strength unit if he can.",
    "Cards that the order does not name are not played, and there is no Great Retreat.",
    "A retreat, and the advance after it, count even where the defender could stand fast instead.",
    "Defenders who can neither retreat nor stand fast count as eliminated.",
)


class Chances(NamedTuple):
    """The odds for one way of making the attack."""

    pin: Space | None  # None: no flank attempt
    flank_succeeds: Fraction | None
    outcomes: dict[tuple[int, int], Fraction]  # by the Loss Numbers that the attacker and the defender suffer
    attacker_wins: Fraction
    defender_wins: Fraction
    tie: Fraction
    retreat: Fraction  # some defenders survive, and must retreat or stand fast
    defender_eliminated: Fraction
    fort_destroyed: Fraction
    fires_first: dict[Side | None, Fraction]  # under None, the chance that both sides fire at once
    advance: Fraction  # the space is cleared, and the attacker is left with units that may enter it
    forced_advance: Fraction  # and the defender cannot prevent that by standing fast
    advances: dict[int, Attack]  # by length of retreat, an order that gives one, whole but for the retreat


class Odds(NamedTuple):
    violations: list[Violation]  # if the attack is illegal, there are no chances
    chances: Chances | None  # as ordered; with no flank attempt if the order leaves that open
    without_flank: Chances | None
    with_flank: Chances | None  # from the order's pinning space, or else the best; None where there can be none


class _Result(NamedTuple):
    attacker_loss: int
    defender_loss: int
    retreat: bool
    defender_eliminated: bool
    fort_destroyed: bool
    advance: bool = False
    forced_advance: bool = False


class _Known(NamedTuple):
    """What the fights of one attack have worked out so far. Most of its rolls share a Loss Number."""

    losses: dict[object, Force]
    entries: dict[object, tuple[Advance, ...]]
    advances: dict[int, Attack]


def assumed_losses(combat: Combat, side: Side) -> Force:
    """Returns the choice of losses that ASSUMPTIONS describes."""

    def merit(force: Force) -> tuple[int, bool]:
        shot = volley(combat, side, force.fighters) if side not in combat.fired else None
        return sum(map(shot.loss_number, FACES)) if shot else 0, any(not f.unit.is_reduced for f in force.fighters)

    return max(Losses(combat, side).choices(), key=merit)


def _prepared(position: Position, order: Attack) -> tuple[Combat, Side | None]:
    combat = procedure.declare(Draft(position), order)
    return combat, procedure.prepare(combat)


def _trapped(combat: Combat, length: int) -> bool:
    """Returns whether the retreat eliminates every defender, since none can finish it and they cannot stand fast
    (12.5.4).
    """
    units, left = [fighter.unit for fighter in combat.fighters[combat.defender]], combat.position.copy()
    left.lift(combat.target, *units)
    if any(Escape(left, unit, combat.target, length).is_possible() for unit in units):
        return False
    return combat.withdrawal or not ways_to_hold(combat)


def _smallest_advance(combat: Combat) -> tuple[Advance, ...]:
    """Returns the fewest attackers that may enter the space once its defenders have gone, or none if none may."""
    target = combat.target
    combat.position.lift(target, *(fighter.unit for fighter in combat.fighters[combat.defender]))
    fit = [one for one in combat.fighters[combat.attacker] if not one.unit.is_reduced and one.space is not target]
    entries = [Advance((one.unit,), one.space, (target,)) for one in fit]
    plans = (plan for size in range(STACKING_LIMIT if combat.fort else 1) for plan in combinations(entries, size + 1))
    return next((plan for plan in plans if advance_refusal(combat, plan) is None), ())


def _fight(position: Position, order: Attack, known: _Known) -> _Result:
    """Fights the combat for one set of dice."""
    forces: dict[Side, Force] = {}

    def take_losses(combat: Combat, side: Side) -> Force:
        case = force_of(combat, side), combat.loss_numbers[side], side, side in combat.fired
        if case not in known.losses:
            known.losses[case] = assumed_losses(combat, side)
        forces[side] = known.losses[case]
        return inflict(combat, side, forces[side])

    combat, first = _prepared(position, order)
    if procedure.called_off(combat):
        return _Result(0, 0, False, False, False)
    fort, memo = combat.fort, position.memo
    lost = procedure.exchange_fire(combat, first, take_losses)
    try:
        restore_step(combat, lost, memo)
    except Incomplete as stop:  # under Withdrawal some step comes back, whichever it is
        combat.order = combat.order._replace(restore=cast(Loss, stop.needs.options[0]))
        restore_step(combat, lost, memo)
    length = retreat_length(combat)
    fighting_on = bool(combat.fighters[combat.defender]) and not (length and _trapped(combat, length))
    survivors = fighting_on or bool(combat.action.retreated.get(combat.target))  # 12.5.6
    cleared = length > 0 or (not combat.fighters[combat.defender] if combat.defending else not combat.fort)
    may_hold = length > 0 and not combat.withdrawal and bool(ways_to_hold(combat))
    case = combat.fighters[combat.attacker], combat.fort, bool(combat.action.retreated.get(combat.target))
    if cleared and case not in known.entries:
        known.entries[case] = _smallest_advance(combat)
    entry = known.entries[case] if cleared else ()
    if entry and length not in known.advances:
        own, other = (
            tuple(step.written(side is combat.attacker) for step in forces[side].steps)
            for side in (combat.attacker, combat.defender)
        )
        known.advances[length] = combat.order._replace(
            attacker_losses=own, defender_losses=other, hold=None, advance=entry
        )
    return _Result(
        combat.loss_numbers[combat.attacker],
        combat.loss_numbers[combat.defender],
        fighting_on and length > 0,
        bool(combat.in_space) and not survivors,
        fort > combat.fort,
        bool(entry),
        bool(entry) and not may_hold,
    )


def _chances(position: Position, order: Attack, pin: Space | None) -> Chances:
    flanks: dict[Side | None, list[Flank | None]] = {}  # only who fires first matters, not by which roll
    for flank in [Flank(pin, roll) for roll in FACES] if pin else [None]:
        combat, first = _prepared(position, order._replace(flank=flank))
        flanks.setdefault(first, []).append(flank)
    results: Counter[_Result] = Counter()
    known = _Known({}, {}, {})
    for alike, (own, other) in product(flanks.values(), product(FACES, FACES)):
        rolled = order._replace(flank=alike[0], attacker_roll=own, defender_roll=other)
        results[_fight(position, rolled, known)] += len(alike)
    shares = {result: Fraction(count, results.total()) for result, count in results.items()}
    outcomes: dict[tuple[int, int], Fraction] = {}
    for result, share in sorted(shares.items()):
        outcomes[result[:2]] = outcomes.get(result[:2], Fraction()) + share

    def chance(happens: Callable[[_Result], bool]) -> Fraction:
        return sum((share for result, share in shares.items() if happens(result)), Fraction())

    return Chances(
        pin=pin,
        flank_succeeds=Fraction(len(flanks.get(combat.attacker, ())), len(FACES)) if pin else None,
        outcomes=outcomes,
        attacker_wins=chance(lambda result: result.defender_loss > result.attacker_loss),
        defender_wins=chance(lambda result: result.defender_loss < result.attacker_loss),
        tie=chance(lambda result: result.defender_loss == result.attacker_loss),
        retreat=chance(lambda result: result.retreat),
        defender_eliminated=chance(lambda result: result.defender_eliminated),
        fort_destroyed=chance(lambda result: result.fort_destroyed),
        fires_first={first: Fraction(len(alike), len(FACES) if pin else 1) for first, alike in flanks.items()},
        advance=chance(lambda result: result.advance),
        forced_advance=chance(lambda result: result.forced_advance),
        advances=known.advances,
    )


def odds(position: Position, order: Attack) -> Odds:
    """Returns the chances of an attack. Only the order's declaration, pinning space and cards are read."""
    early = () if order.trench_cards is OPEN else order.trench_cards
    later = () if order.attacker_cards is OPEN else order.attacker_cards
    cards = (*(card for card in early if card not in later), *later)
    defence = () if order.defender_cards is OPEN else order.defender_cards
    bare = Attack(order.target, order.attackers, False, attacker_cards=cards, defender_cards=defence, by=order.by)
    no_flank = bare._replace(flank=None, attacker_cards=tuple(c for c in cards if c.timing is not Timing.FLANK))
    pin = order.flank.pin if isinstance(order.flank, Flank) else None
    flanking = pin is not None or (no_flank.attacker_cards != cards and order.flank is OPEN)
    flank = Flank(pin or next(iter(order.attackers), order.target), FACES[0])
    if violations := check(position, bare._replace(flank=flank if flanking else None)).violations:
        return Odds(violations, None, None, None)

    side = next(iter(order.attackers.values()))[0].side
    acting, _ = with_activations(position, side, list(order.attackers), Purpose.ATTACK)
    without_flank, with_flank = _chances(acting, no_flank, None), None
    if check(position, bare._replace(flank=flank)).legal:
        combat, _ = _prepared(acting, no_flank)
        with_flank = _chances(acting, bare, pin or max(order.attackers, key=lambda space: flank_drm(combat, space)))
    return Odds([], with_flank if flanking else without_flank, without_flank, with_flank)
