"""Supply threats that need one attack, and an advance into the space that was attacked.

The map says which spaces matter, the odds say how likely the advance is, and each threat is replayed with its dice.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, cast

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Mask, Space, mask, spaces_in
from engine.facts.units import Stack, without
from engine.model.orders import Activate, Attack, Order, Purpose, Retreat
from engine.model.position import Position
from engine.queries.odds import Chances, odds
from engine.queries.questions import attack_groups, check
from engine.queries.threats import MAX_OPS, Threat, replayed
from engine.rules.combat.retreat import Escape
from engine.rules.control import converts, enemy_forts
from engine.rules.supply import network, out_of_supply
from engine.teams.paths.play import apply

MOST_TARGETS = 12
"""The odds are worked out for this many spaces of a side: those whose loss would cut off most."""

_MOST_GROUPS = 40  # tried for one space, to find the strongest that can be paid for

CutOff = dict[Space, Stack]


class AttackThreat(NamedTuple):
    cut_off: CutOff
    ops: int
    orders: list[Order]  # the activations, and the attack with dice that give the advance
    chances: Chances


class AttackThreats(NamedTuple):
    threats: list[AttackThreat]  # the likeliest first
    cut_short: bool  # more spaces mattered than were looked at


def _cut_by_losing(position: Position, side: Side, target: Space, gained: Mask = 0) -> CutOff:
    """Returns the supplied units elsewhere that would have no line without the target."""
    now, then = network(position, side), network(position, side, gained, target.bit)
    found = {
        space: tuple(
            unit
            for unit in position.units[space]
            if not then.supplies(unit, space) and now.supplies(unit, space) and position.at_war(unit.nation)
        )
        for space in spaces_in(position.occupied(side) & ~target.bit)
    }
    return {space: stack for space, stack in found.items() if stack}


def _strongest(position: Position, side: Side, target: Space, ops: int) -> Attack | None:
    """Returns the side's strongest attack on the target that so many OPS pay for, with a unit that could advance."""
    parts = [
        dict(part)
        for group in attack_groups(position, target)
        for size in range(1, len(group.attackers) + 1)
        for part in combinations(group.attackers.items(), size)
        if any(unit.side is side and not unit.is_reduced for _, stack in part for unit in stack)
    ]
    parts.sort(key=lambda part: (-sum(unit.cf for stack in part.values() for unit in stack), len(part)))
    for part in [part for part in parts if len(part) <= ops][:_MOST_GROUPS]:
        cost = check(position, Attack(target, part)).cost
        if cost is not None and cost <= ops:
            return Attack(target, part)
    return None


def _taken_in_retreat(position: Position, target: Space, lengths: Sequence[int]) -> Mask:
    """Returns the enemy's spaces in which the defenders could end a retreat, and so open another line."""
    units, left = position.stack(target), position.copy()
    left.lift(target, *units)
    taken = 0
    for unit in dict.fromkeys(units):
        for length in filter(None, lengths):
            ends = mask(path[-1] for path in Escape(left, unit, target, length).paths() if len(path) == length)
            taken |= ends & converts(position, (unit,))
    return taken


def _with_a_retreat(position: Position, attack: Attack) -> Attack:
    """Completes an attack that lacks only the defender's choice of a retreat."""
    needs = apply(position, [attack], free=True).needs
    return attack._replace(retreat=cast(tuple[Retreat, ...], needs.options[0])) if needs else attack


def _threat(position: Position, side: Side, attack: Attack) -> AttackThreat | None:
    found, target = odds(position, attack), attack.target
    chances = max(filter(None, (found.without_flank, found.with_flank)), key=lambda way: way.advance, default=None)
    if chances is None or not chances.advance:
        return None
    certain = _cut_by_losing(position, side, target, _taken_in_retreat(position, target, list(chances.advances)))
    example = chances.advances.get(1) or chances.advances[min(chances.advances)]
    orders: list[Order] = [Activate(space, Purpose.ATTACK) for space in attack.attackers]
    orders.append(_with_a_retreat(position, example))
    played = replayed(position, side, orders, out_of_supply(position, side))
    if played is None:
        return None
    cut_off = {space: stack for space, stack in certain.items() if not without(stack, played.cut_off.get(space, ()))}
    return AttackThreat(cut_off, played.ops, orders, chances) if cut_off else None


def attack_threats(position: Position, side: Side, by_movement: Sequence[Threat], ops: int = MAX_OPS) -> AttackThreats:
    """Finds the threats to `side` that need an attack: no threat `by_movement` cuts off as much for no more OPS."""
    position = position.copy()
    position.action = None
    enemy = ENEMY[side]
    near = mask(there for space in spaces_in(position.occupied(enemy)) for there in space.lines)
    defended = (position.occupied(side) | enemy_forts(position, enemy)) & ~position.occupied(enemy)

    def needs_no_attack(cut_off: CutOff, cost: int) -> bool:
        cheap = (threat.cut_off for threat in by_movement if threat.ops <= cost)
        return any(not any(without(cut_off[space], other.get(space, ())) for space in cut_off) for other in cheap)

    stakes = {target: _cut_by_losing(position, side, target) for target in spaces_in(near & defended)}
    targets = [target for target, cut_off in stakes.items() if cut_off and not needs_no_attack(cut_off, 1)]
    targets.sort(key=lambda target: -sum(unit.cf for stack in stakes[target].values() for unit in stack))
    attacks = filter(None, (_strongest(position, enemy, target, ops) for target in targets[:MOST_TARGETS]))
    found = filter(None, (_threat(position, side, attack) for attack in attacks))
    needed = (threat for threat in found if not needs_no_attack(threat.cut_off, threat.ops))
    return AttackThreats(sorted(needed, key=lambda threat: -threat.chances.advance), len(targets) > MOST_TARGETS)
