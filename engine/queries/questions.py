"""What a tool asks on each drag: may this be done, where may these units go, and who may attack there.

With no action under way, each order is judged as the only one of an action whose card and activations are assumed.
In a `free` action that earlier orders began, it is judged as the next order, and its activations are still assumed.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice, product
from typing import NamedTuple

from engine.facts.cards import GUNS_OF_AUGUST
from engine.facts.sides import ENEMY, SIDES, Side
from engine.facts.spaces import MAP, RESERVE, Mask, Space, mask, spaces_in
from engine.facts.tables import SR_COST, STACKING_LIMIT
from engine.facts.units import Stack, Unit, without
from engine.model.action import Action, Stage
from engine.model.budget import spend
from engine.model.orders import OPEN, Attack, Move, Order, Purpose, Redeploy, Use
from engine.model.outcome import Status
from engine.model.position import Position
from engine.model.verdicts import Illegal, Violation
from engine.rules import late_activation
from engine.rules.activation import Charge, charges_for, mark_allowed, readiness_refusal, total
from engine.rules.combat.declare import Attackers, declaration_refusal, group_refusal, origin_refusal, target_refusal
from engine.rules.control import enemy_forts
from engine.rules.draft import present
from engine.rules.free import assumption_refusal, with_free_action
from engine.rules.movement import March
from engine.rules.pending import pending
from engine.rules.redeployment import Redeployment
from engine.rules.stacking import too_full_for
from engine.teams.paths.play import apply


class OrderCheck(NamedTuple):
    legal: bool
    violations: list[Violation]
    cost: int | None  # the OPS of the activations that the order uses, or its SR points; None if it is illegal
    warnings: list[Violation]
    pending: list[Violation]
    order: Order  # a legal move comes back with its path


def _cost(position: Position, side: Side, order: Order) -> int:
    """Returns what an order costs in the action under way: its SR points, or the OPS paid for its activations."""
    if isinstance(order, Redeploy):
        return SR_COST[order.unit.kind]
    if not isinstance(order, Attack | Move):
        return 0
    spaces, purpose = (
        ([*order.attackers], Purpose.ATTACK) if isinstance(order, Attack) else ([order.path[0]], Purpose.MOVE)
    )
    _, action = with_activations(position, side, spaces, purpose)
    if action.event is GUNS_OF_AUGUST:
        return 0
    # A position that release 1.0.0 stored has no `paid`, so its stacks are priced as they stand.
    return sum(action.paid.get(space, total(charges_for(position, space, purpose))) for space in spaces)


def check(position: Position, order: Order, also: Sequence[Redeploy] = ()) -> OrderCheck:
    """Judges one order. An attack is judged as far as its order goes: without dice, by its declaration alone.

    `also` are SRs that follow it in the same action, and share its verdict and its cost.
    """
    judged = order
    if isinstance(order, Attack) and order.great_retreat is OPEN:
        judged = order._replace(great_retreat=False)  # so that the attacker's own choices are reached
    outcome = apply(position, [judged, *also], free=True)
    violations = outcome.violations
    waiting = outcome.pending and pending(outcome.left_open or outcome.position, supposed=True)
    if position.action is None and not violations:
        violations, waiting = [violation._replace(order=0, mendable=True) for violation in waiting], []
    if violations:
        return OrderCheck(False, violations, None, outcome.warnings, [], order)
    action = position.action
    cost = sum(_cost(position, action.side, one) for one in (order, *also)) if action else outcome.assumed_cost
    done = outcome.orders[0] if outcome.status is Status.LEGAL else order
    return OrderCheck(True, [], cost, outcome.warnings, waiting, done)


class SpaceOptions(NamedTuple):
    """What the units of one space may do. If a stack was asked about, each unit lists the spaces open to them all."""

    activation: dict[Purpose, int | None]
    charges: dict[Purpose, list[Charge]]
    moves: dict[Unit, Mask]
    attacks: dict[Unit, Mask]
    sr: dict[Unit, Mask]
    violations: list[Violation]  # why the stack that was asked about is not there


def _acting(position: Position, side: Side, use: Use = Use.OPS) -> tuple[Position, Action]:
    """Returns the position with its own action, or with an assumed one.

    The caller may change the action only if it is `free` or has `idle` stacks, since only then is it a copy.
    """
    if position.action is None:
        trial = with_free_action(position, side, use)
    else:
        trial = position.copy() if position.action.free or position.action.idle else position
    assert trial.action is not None
    return trial, trial.action


def with_activations(
    position: Position, side: Side, spaces: Sequence[Space], purpose: Purpose
) -> tuple[Position, Action]:
    """Returns the position with its own action, or with an assumed one that has as many of these activations as are
    legal.
    """
    trial, action = _acting(position, side)
    for space in spaces:
        if action.free_from and assumption_refusal(trial, action, space, purpose) is None:
            mark_allowed(action.free_from, action, space, purpose)
        elif space in action.idle and late_activation.refusal(trial, action, space, purpose) is None:
            late_activation.mark(trial, action, space, purpose)
    return trial, action


def _settling(position: Position, origin: Space, units: Stack, spaces: Mask, order: Callable[[Space], Order]) -> Mask:
    """Drops the spaces that stacking or a siege rules out. Where either might, the order itself is tried."""
    full = too_full_for(position, len(units))
    if position.action is None:  # no later order can make room
        spaces &= ~full
    doubtful = full | enemy_forts(position, units[0].side) & ~position.besieged
    if origin.bit & position.besieged or len(units) > STACKING_LIMIT or pending(position):
        doubtful = MAP | RESERVE.bit
    return spaces ^ mask(space for space in spaces_in(spaces & doubtful) if not check(position, order(space)).legal)


def moves(position: Position, origin: Space, units: Stack) -> Mask:
    trial, action = with_activations(position, units[0].side, [origin], Purpose.MOVE)
    if readiness_refusal(trial, action, origin, units, Stage.MOVE):
        return 0
    endings = March(trial, action, origin, units).endings()
    return _settling(position, origin, units, mask(endings), lambda space: Move(units, endings[space]))


def attacks(position: Position, origin: Space, units: Stack) -> Mask:
    side = units[0].side
    targets = mask([origin, *origin.lines]) & (position.occupied(ENEMY[side]) | enemy_forts(position, side))
    if not targets or pending(position):
        return 0
    trial, action = with_activations(position, side, [origin], Purpose.ATTACK)
    return mask(t for t in spaces_in(targets) if declaration_refusal(trial, action, t, {origin: units}) is None)


def redeployments(position: Position, origin: Space, unit: Unit) -> Mask:
    trial, action = _acting(position, unit.side, Use.SR)
    spaces = Redeployment(trial, action, unit, origin).destinations()
    return _settling(position, origin, (unit,), spaces, lambda space: Redeploy(unit, origin, space)) if spaces else 0


def can_redeploy(position: Position, origin: Space, unit: Unit) -> bool:
    """Says whether `redeployments` has any space, found without trying them all.

    Spaces with room and no siege are alike but for the room that the unit takes up, so two stand for the rest. If
    they fail, only joining a space that is in trouble can do better.
    """
    trial, action = _acting(position, unit.side, Use.SR)
    spaces = Redeployment(trial, action, unit, origin).destinations()
    if not spaces:
        return False
    troubles = mask(violation.spaces[0] for violation in pending(position))
    if plain := spaces & ~(too_full_for(position, 1) | enemy_forts(position, unit.side)):
        if not troubles and not origin.bit & position.besieged:
            return True
        spaces = mask(islice(spaces_in(plain), 2)) | spaces & troubles
    return any(check(position, Redeploy(unit, origin, space)).legal for space in spaces_in(spaces))


def activation_charges(position: Position, space: Space, purpose: Purpose) -> list[Charge]:
    """Itemises the cost of an activation. The list is empty if the rules forbid it."""
    if space not in position.units:
        return []
    trial, action = _acting(position, position.units[space][0].side)
    if space in action.idle:
        return late_activation.charges(trial, action, space, purpose)
    if assumption_refusal(trial, action, space, purpose):
        return []
    return charges_for(action.free_from or trial, space, purpose, action.sud_army_used)


def space_options(position: Position, space: Space, units: Sequence[Unit] | None = None) -> SpaceOptions:
    charges = {purpose: activation_charges(position, space, purpose) for purpose in Purpose}
    costs = {purpose: total(items) if items else None for purpose, items in charges.items()}
    options = SpaceOptions(costs, charges, {}, {}, {}, [])
    try:
        stack = present(position, space, units, "11.1.1") if units else None
    except Illegal as refusal:
        return options._replace(violations=list(refusal.violations))
    for unit in dict.fromkeys(stack or position.stack(space)):
        options.moves[unit] = moves(position, space, stack or (unit,)) if space is not RESERVE else 0
        options.attacks[unit] = attacks(position, space, stack or (unit,))
        options.sr[unit] = redeployments(position, space, unit)
    return options


class AttackGroup(NamedTuple):
    attackers: Attackers
    cost: int
    strength: int


def _parts(position: Position, action: Action, target: Space, origin: Space) -> list[Stack]:
    """Returns each selection of a space's units that may attack, the largest first.

    Of an overstack, only the strongest units are tried.
    """
    strongest = sorted(action.ready.get(origin, ()), key=lambda unit: (-unit.cf, unit.name))[:STACKING_LIMIT]
    ready = sorted(strongest, key=lambda unit: unit.name)
    parts = dict.fromkeys(part for size in range(len(ready), 0, -1) for part in combinations(ready, size))
    return [part for part in parts if origin_refusal(position, action, target, origin, part) is None]


def _largest(parts: list[Stack]) -> list[Stack]:
    return [part for part in parts if not any(len(other) > len(part) and not without(part, other) for other in parts)]


def _within(small: Attackers, large: Attackers) -> bool:
    spend()
    return not any(without(units, large.get(space, ())) for space, units in small.items())


def _activated_together(position: Position, side: Side, spaces: list[Space]) -> list[tuple[Space, ...]]:
    """Returns the largest sets of these spaces that one action can activate to attack (9.2.1, 9.2.7)."""
    found: list[tuple[Space, ...]] = []
    for size in range(len(spaces), 0, -1):
        for kept in combinations(spaces, size):
            if not any({*kept} <= {*larger} for larger in found):
                spend()
                if with_activations(position, side, kept, Purpose.ATTACK)[1].activated.keys() >= {*kept}:
                    found.append(kept)
    return found


def _groups(position: Position, side: Side, target: Space) -> Iterator[Attackers]:
    """Yields, for each set of nations that shares a space, all the units of those nations that may join in."""
    origins = [space for space in (target, *target.lines) if space.bit & position.occupied(side)]
    parts = {}
    for origin in origins:
        trial, action = with_activations(position, side, [origin], Purpose.ATTACK)
        if side is not action.side or target_refusal(trial, action, target):
            return
        parts[origin] = _parts(trial, action, target, origin)
    for nations in {frozenset(unit.acts_as for unit in part) for each in parts.values() for part in each}:
        fitting = {s: _largest([p for p in each if all(u.acts_as in nations for u in p)]) for s, each in parts.items()}
        spaces = [space for space in origins if fitting[space]]
        for kept in _activated_together(position, side, spaces):
            for choice in product(*(fitting[space] for space in kept)):
                spend()
                group = dict(zip(kept, choice, strict=True))
                if group_refusal(position, target, group) is None:
                    yield group


def attack_groups(position: Position, target: Space) -> list[AttackGroup]:
    """Returns the groups that may attack the space and are part of no larger one, strongest first."""
    if pending(position):
        return []
    found: list[Attackers] = []
    for side in SIDES:
        found += (group for group in _groups(position, side, target) if group not in found)
    groups = []
    for attackers in found:
        if not any(other is not attackers and _within(attackers, other) for other in found):
            cost = check(position, Attack(target, attackers)).cost or 0
            groups.append(AttackGroup(attackers, cost, sum(unit.cf for stack in attackers.values() for unit in stack)))
    return sorted(groups, key=lambda group: (-group.strength, group.cost, str(group.attackers)))
