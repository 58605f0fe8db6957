"""Why no reading of a combat is legal: the engine's refusal of the order that is nearest to what the players did."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from engine.audit import overruling
from engine.audit.combat.assign_dice import timing_of
from engine.audit.combat.find_attackers import stacks_of
from engine.audit.combat.fit_combat import Attempt, CombatSearch
from engine.audit.combat.match_losses import Results
from engine.audit.combat.progress import Attackers, could_join
from engine.audit.costs import Story
from engine.audit.journeys import DEAD, Journey
from engine.audit.propose.strays import knocked, step_lost
from engine.audit.resuming import activated_late
from engine.facts.sides import ENEMY
from engine.facts.spaces import Space
from engine.facts.units import listed, without
from engine.model.codes import Code
from engine.model.orders import Attack, Flank, Loss, Path, Purpose, Retreat
from engine.model.position import Position
from engine.model.verdicts import Violation, fault
from engine.rules.combat.steps import replacements_for
from engine.rules.trenches import trench_level

_MOST_NEAR_MISSES, _MOST_DECLARATIONS, _MOST_THROWS = 24, 3, 3
"""These only limit the choice of a refusal to quote, once it is known that no order is legal."""
_VAGUE = (Code.RETREAT_LENGTH, Code.MUST_RETREAT, Code.CHOICE_NOT_OFFERED)


class Refusal(NamedTuple):
    nearness: int
    violation: Violation
    order: Attack | None
    units: Attackers  # the attackers that show some mark of it
    tick: int


def nearest_refusal(item: Space | Journey, searches: list[CombatSearch]) -> Refusal:
    if searches:
        return max((one for search in searches for one in refusals_in(search)), key=lambda one: one.nearness)
    assert isinstance(item, Journey) and item.source
    violation = fault("12.1.8", Code.LOSS_WITHOUT_COMBAT, f"{item}, but it is in no combat", [item.source], [item.unit])
    violation = violation if item.goal else step_lost(item)
    return Refusal(0, violation, None, (item,), item.last)


def refusals_in(search: CombatSearch) -> Iterator[Refusal]:
    """Yields the refusals of the orders that come near to what the table shows of one combat."""
    if not search.near_misses:
        next(search.fits(), None)
    near_misses = sorted((one for one in search.near_misses.values() if not one.unfinished), key=lambda one: one.cost)
    attempts = [*_as_rolled(search), *near_misses[:_MOST_NEAR_MISSES]]
    yield from _trench_forgotten(search) if attempts else [_undeclarable(search)]
    for attempt in attempts:
        for stage, violation, order in _as_shown(attempt):
            yield _refusal(
                stage - attempt.cost, _reworded(violation, stage, attempt), order, attempt.declaration.results
            )


def _refusal(nearness: int, violation: Violation, order: Attack | None, results: Results) -> Refusal:
    """Wrong losses are reported where they were taken, and anything else at the last result."""
    timing, is_own = timing_of(results), any(unit is j.unit for unit in violation.units for j in results.group)
    hit = [j.first for j in (results.attackers if is_own else results.defenders) if j.steps_lost > 0]
    last = max((journey.last for journey in results.units if journey.changed), default=timing.last)
    tick = max(hit) if hit and violation.rule.startswith("12.4") else last
    units = tuple(journey for journey in results.group if journey.changed)
    return Refusal(nearness, violation._replace(spaces=violation.spaces or [results.target]), order, units, tick)


def _reworded(violation: Violation, stage: int, attempt: Attempt) -> Violation:
    """The engine speaks of an order, where the players have only moved their units."""
    context, text = f"In the attack on {attempt.order.target}", violation.message
    results = attempt.declaration.results
    binding = results.field.declared.get(results.target)
    if binding and not binding.dice and not any(journey.changed for journey in results.units):
        text = f"The attack on {results.target} is declared, but it is never fought: no die or loss follows"
        return violation._replace(message=f"{text} ({violation.rule}).")
    if violation.code is Code.CHOICE_NOT_OFFERED:
        deed = "advance" if stage >= Story.ADVANCE else "retreat" if stage >= Story.RETREAT else "change"
        text = f"Units {deed}, but {violation.reason} ({violation.rule})."
    elif stage == Story.LOSSES and attempt.throw:
        context += f", with dice of {listed(die.value for die in attempt.throw.dice[1:] if die)}"
    elif stage == Story.LOSSES:
        context += ", no dice give the losses that were taken; with the nearest"
    return violation._replace(message=f"{context}: {text}")


def _trench_forgotten(search: CombatSearch) -> Iterator[Refusal]:
    """The dice as they were rolled give just these results if the defender's trench is left out."""
    field, target, progress = search.field, search.target, search.progress
    level = trench_level(progress.position, target, ENEMY[field.side])
    bare = progress._replace(position=overruling.with_trenches(progress.position, {target: None}))
    fits = CombatSearch(field, bare, target, search.required, search.later).fits(lambda: progress.cost + 2)
    if level and progress.dice[1:] and (found := next(fits, None)) and (fight := found.fights[-1]).dice:
        text = f"the results in {target} leave out its level {level} trench, which shifts each side's column"
        violation = fault("12.2.8", Code.TRENCH_FORGOTTEN, text, [target])
        dug_in = overruling.with_trenches(fight.before, progress.position.trenches)
        flanks = (one for one in field.evidence.budget.ask(dug_in, fight.order).violations if one.code is Code.NO_FLANK)
        group = tuple(journey for journey in found.used - progress.used if journey.unit.side is field.side)
        yield _refusal(Story.RETREAT, next(flanks, violation), fight.order, Results(field, target, group))


def _undeclarable(search: CombatSearch) -> Refusal:
    """No group can attack the space at all."""
    field, target = search.field, search.target
    near = [j for j in field.own if could_join(j, target)]
    near.sort(key=lambda j: not (j.source and j.source.bit & field.marked))
    results = Results(field, target, search.required or tuple(j for j in near if j.source is near[0].source))
    if results.group:
        order = Attack(target, stacks_of(results.group), False, attacker_cards=(), defender_cards=(), flank=None)
        position = activated_late(search.progress.position, field.opening, order.attackers, Purpose.ATTACK)
        ask = field.evidence.budget.ask
        for violation in [position] if isinstance(position, Violation) else ask(position, order).violations:
            nearness = Story.RETREAT if violation.code is Code.NO_COMMON_SPACE else -Story.LOSSES
            message = f"In the attack on {target}: {violation.message}"
            return _refusal(nearness, violation._replace(message=message), order, results)
    changes = [journey for journey in results.present if journey.origin is target and journey.changed]
    if changes and not results.group and all(journey.goal and not journey.steps_lost for journey in changes):
        return _refusal(-Story.LOSSES, knocked(changes[0], changes, field.side), None, results)
    text = f"{listed(changes) or f'the fort in {target} is destroyed'}, but no unit could attack {target}"
    violation = fault("12.1.1", Code.NO_ATTACKER, text, [target], [journey.unit for journey in changes])
    return _refusal(-Story.LOSSES, violation, None, results)


def _as_rolled(search: CombatSearch) -> Iterator[Attempt]:
    """The likeliest attackers, with the dice as custom reads them or else with those that the losses suggest."""
    named = search.binding.declared.pin if search.binding else None
    for declaration in islice(search.declarations(), _MOST_DECLARATIONS):
        order, results = declaration.order._replace(flank=None), declaration.results
        throws = search.throws.whole(declaration.timing)[:_MOST_THROWS]
        for throw in throws:
            flank, own, other = (die and die.value for die in throw.dice)
            for attempt in [Flank(pin, flank) for pin in ([named] if named else order.attackers)] if flank else [None]:
                rolled = order._replace(attacker_roll=own, defender_roll=other, flank=attempt)
                yield Attempt(declaration.cost + throw.cost, declaration, rolled, throw=throw)
        for roll in () if throws else (6, 1) if results.shown[False] else (1, 6):
            rolled = order._replace(attacker_roll=roll, defender_roll=6 if results.shown[True] else 1)
            yield Attempt(declaration.cost + Story.DICE_GUESSED, declaration, rolled)


def _losses(results: Results, attacking: bool) -> tuple[Loss, ...]:
    """The steps that the board shows."""
    losses = []
    journeys = results.attackers if attacking else results.defenders
    for journey in sorted(journeys, key=lambda one: (one not in results.present, one.unit.loss_priority or 9)):
        space, corps = journey.source if attacking else None, results.corps.get(journey)
        for face in [journey.unit, journey.unit.reduced][: max(0, journey.steps_lost)]:
            losses.append(Loss(face, space, corps.unit if corps and face.is_reduced else None))
    return tuple(losses)


def _retreats(results: Results) -> Iterator[tuple[Retreat, ...]]:
    """Each unit as it was dragged or, if that was straight to the end, by each way there."""
    target = results.target

    def ways(journey: Journey, goal: Space) -> list[Path]:
        dragged = tuple(stop for stop in journey.stops if isinstance(stop, Space) and stop is not target)
        if dragged[1:] and dragged[-1] is goal and all(b in a.lines for a, b in pairwise((target, *dragged))):
            return [dragged]
        short: list[Path] = [(goal,)] if goal in target.lines else []
        short += [(way, goal) for way in target.lines if goal in way.lines]
        return short or [(way, on, goal) for way in target.lines for on in way.lines if goal in on.lines] or [(goal,)]

    gone = [(j.face, ways(j, j.goal)) for j in sorted(results.defenders, key=lambda j: j.last) if j.goal]
    for turn in range(max((len(paths[:4]) for _, paths in gone), default=1)):
        yield tuple(Retreat((unit,), paths[turn % len(paths)]) for unit, paths in gone)


def _as_shown(attempt: Attempt) -> Iterator[tuple[int, Violation, Attack]]:
    """The refusals of an attempt whose results are just those that the table shows, each with how far it got."""
    position, results = attempt.declaration[:2]
    ask, lost = results.field.evidence.budget.ask, _losses(results, False)
    plain = attempt.order._replace(attacker_losses=_losses(results, True), defender_losses=lost, hold=None)
    orders = [plain]
    for index, loss in enumerate(() if results.retreated else lost):
        orders.append(plain._replace(defender_losses=lost[:index] + lost[index + 1 :], hold=loss))
    if any(card.modifier and card.modifier.withdrawal for card in attempt.declaration.hands[1]):
        restored = dict.fromkeys(Loss(journey.face) for journey in results.defenders if journey.end is not DEAD)
        orders += [plain._replace(defender_losses=(*lost, loss), restore=loss) for loss in restored]
    for order in (order._replace(retreat=plan, advance=()) for order in orders for plan in _retreats(results)):
        if violations := ask(position, order).violations:
            stage = _stage(violations[0], results)
            if stage >= Story.RETREAT and not results.retreated and (unreplaced := _unreplaced(results, position)):
                yield stage, unreplaced, order
            elif order.hold is None or violations[0].code is Code.CANNOT_HOLD:
                yield stage, violations[0], order
            continue
        outcome = ask(position, order := order._replace(advance=results.advance()))
        if outcome.violations:
            yield Story.ADVANCE, outcome.violations[0], order
        elif outcome.needs is None:
            mismatch = _mismatch(results, position, outcome.position)
            yield Story.LOSSES + 2 if mismatch.code is Code.WRONG_RESULT else Story.ADVANCE - 2, mismatch, order


def _stage(violation: Violation, results: Results) -> int:
    """Of the refusals of a retreat, one that names a space where a unit went is the best, and any other the worst."""
    if violation.code is Code.CANNOT_HOLD:
        return Story.LOSSES + 1
    if not violation.rule.startswith(("12.5", "12.6.4", "11.")):
        return Story.LOSSES if violation.rule.startswith(("12.4", "12.6", "12.1.8")) else Story.DECLARATION
    if violation.code in _VAGUE:
        return Story.RETREAT
    if violation.code is Code.CANNOT_RETREAT:
        return Story.RETREAT + Story.NAMES_A_STOP
    passed = {space for j in results.defenders for space in j.stops}
    if any(j.goal and j.goal not in results.target.lines for j in results.defenders):
        passed.update(results.target.lines)  # it went through one of these
    return Story.RETREAT + (Story.NAMES_A_STOP if passed.intersection(violation.spaces[:1]) else -Story.FAR_FETCHED)


def _unreplaced(results: Results, before: Position) -> Violation | None:
    for army in (j.unit for j in results.present if j.unit.army and j.end is DEAD and j not in results.corps):
        for corps in replacements_for(army, without(before.reserve, [j.unit for j in results.corps.values()])):
            text = f"{army} is eliminated, so {corps} must come from the Reserve Box to replace it"
            return fault("12.4.4", Code.ARMY_NOT_REPLACED, text, [results.target], [army])
    return None


def _mismatch(results: Results, before: Position, after: Position) -> Violation:
    """The order is legal, but the engine does more than the board shows, or less."""
    target = results.target
    if target.bit & results.field.evidence.after.destroyed & after.forts:
        text = f"the fort in {target} is marked destroyed, but the fire does not destroy it"
        return fault("12.4.6", Code.FORT_STANDS, text, [target])
    if len(before.reserve) - len(after.reserve) > len(results.corps) and (found := _unreplaced(results, before)):
        return found
    if before.action and (retreated := before.action.retreated.get(target)):
        text = f"{listed(retreated)} had retreated into {target}, and falls to any Loss Number but 0"
        return fault("12.5.6", Code.RETREATED_UNITS, text, [target], retreated)
    return fault("12.2.1", Code.WRONG_RESULT, f"no legal result leaves the units of {target} as they stand", [target])
