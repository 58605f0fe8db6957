"""Supply threats the slow way, sharing nothing with the search: every walk of every unit, and every pair of them."""

from collections import defaultdict
from itertools import combinations_with_replacement, product

from engine.facts.cards import BREST_LITOVSK
from engine.facts.sides import ENEMY
from engine.facts.spaces import mask
from engine.game import Status, apply
from engine.model.orders import Move
from engine.rules.supply import network, out_of_supply


def units_in(stacks):
    return {(space, unit) for space, stack in stacks.items() for unit in stack}


def walks(position, side, path, steps):
    for there in path[-1].lines if steps else ():
        if not there.bit & (position.occupied(side) | position.neutral):
            yield (*path, there)
            yield from walks(position, side, (*path, there), steps - 1)


def moves_by_spaces_entered(position, side):
    """Each enemy unit's walks, grouped by those of the side's spaces that they enter."""
    theirs = position.controlled(side) | position.ana
    may_be_cleared = position.ap_occupied if BREST_LITOVSK in position.events else 0
    groups = defaultdict(dict)
    for origin, unit in units_in(position.units):
        if unit.side is ENEMY[side]:
            for path in walks(position, side, (origin,), unit.mf):
                crossed = mask(path[1:-1]) & position.forts | mask(path[1:]) & may_be_cleared
                alike = groups[mask(path[1:]) & theirs].setdefault((origin, unit, path[-1], crossed), [])
                if len(alike) < 3 and (crossed or apply(position, [Move((unit,), path)], free=True).orders):
                    alike.append(Move((unit,), path))
    return {spaces: [move for alike in group.values() for move in alike] for spaces, group in groups.items()}


def cut_by(position, side, orders, ops):
    outcome = apply(position, orders, free=True)
    if outcome.status is not Status.LEGAL or outcome.pending or outcome.assumed_cost > ops:
        return set()
    return units_in(out_of_supply(outcome.position, side))


def units_at_risk(position, side, ops=5):
    """The units that one or two enemy units could newly cut off."""
    before = units_in(out_of_supply(position, side))
    safe = {(s, u) for s, u in units_in(position.units) if u.side is side and position.at_war(u.nation)} - before
    moves = {spaces: group for spaces, group in moves_by_spaces_entered(position, side).items() if group}
    found = set()
    for group in moves.values():
        for move in group:
            found |= cut_by(position, side, [move], ops) & safe

    def exposed(spaces, units):
        lines = network(position, side, lost=spaces)
        return {(space, unit) for space, unit in units if not lines.supplies(unit, space)}

    everything = 0
    for spaces in moves:
        everything |= spaces
    open_to_doubt = exposed(everything, safe - found)
    for one, other in combinations_with_replacement(moves, 2):
        # Losing every space entered is the most that a pair can do, so only then is the engine asked.
        if open_to_doubt and (wanted := exposed(one | other, open_to_doubt)):
            for pair in product(moves[one], moves[other]):
                if pair[0].units == pair[1].units and pair[0].units[0].army:
                    continue
                found |= (cut_by(position, side, pair, ops) | cut_by(position, side, pair[::-1], ops)) & safe
                if wanted <= found:
                    break
            open_to_doubt -= found
    return found
