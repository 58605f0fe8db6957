"""Planting one fault in a piece of legal play. The engine's refusal of the spoilt order says that it is that fault."""

from collections.abc import Callable
from itertools import permutations
from typing import NamedTuple

from engine.facts.sides import ENEMY
from engine.facts.spaces import RESERVE, SPACES, spaces_in
from engine.game import Status, apply
from engine.model import orders as o
from engine.model.position import Phase
from engine.rules.movement import March
from engine.rules.supply import out_of_supply
from tests.support.vassal.games import is_action, stepped
from tests.support.vassal.players import given

_TRIES = 25


def _orders(segment):
    return [order for _, order, _ in segment]


def _units(position, side):
    return [(unit, space) for space, stack in position.units.items() for unit in stack if unit.side is side]


def _wander(rng, space, length):
    path = [space]
    for _ in range(length):
        path.append(rng.choice([there for there in path[-1].lines if there not in path] or [path[-1]]))
    return tuple(dict.fromkeys(path))


def _kept(position, first, rest):
    """`first`, and those of the rest that are still legal."""
    position, kept = apply(position, first).position, list(first)
    for order in rest:
        outcome = apply(position, [order])
        if outcome.status is Status.LEGAL and not outcome.pending:
            position = outcome.position
            kept += outcome.orders
    return kept


def _operation(segment, rng, space, last):
    """The action's own card, and what it can still afford of its own moves, around an order from `space`."""
    start, (play, *rest) = segment[0][0], _orders(segment)
    moving = [one for one in rest if isinstance(one, o.Move | o.Activate) and getattr(one, "purpose", "move") == "move"]
    moving = [one for one in moving if space not in (getattr(one, "space", None), *getattr(one, "path", ()))]
    return [*_kept(start, [play, o.Activate(space, o.Purpose.MOVE)], moving), last]


def _with(use):
    def suits(segment):
        order = segment[0][1]
        return isinstance(order, o.Play) and order.use is use

    return suits


def move(length, pick=lambda position, unit, space: True):
    def spoil(segment, rng):
        start = segment[0][0]
        if units := [pair for pair in _units(start, start.active) if pick(start, *pair)]:
            unit, space = rng.choice(units)
            path = _wander(rng, space, length(rng, unit))
            orders = _operation(segment, rng, space, o.Move((unit,), path))
            before = apply(start, orders[:-1]).position
            march = March(before, before.action, space, (unit,))
            another_way = path[-1] in march.paths() and march.path_refusal(path)
            if len(path) > 1 and not (another_way and march.stop_refusal(path[-1]) is None):
                return [*orders, o.End()]
        return None

    return spoil


def _near(test):
    return lambda position, unit, space: any(test(position, unit, there) for there in space.lines)


def one_more_activation(segment, rng):
    start, orders = segment[0][0], _orders(segment)
    moved = {order.path[0] for order in orders if isinstance(order, o.Move) and order.path[0] is not order.path[-1]}
    kept = [one for one in orders if isinstance(one, o.Play | o.Move) or getattr(one, "space", None) in moved]
    kept = [one for one in kept if not isinstance(one, o.Entrench)]
    unit, space = rng.choice(_units(start, start.active))
    extra = o.Move((unit,), _wander(rng, space, 1))
    if (
        space in moved
        or apply(start, [extra], free=True).status is not Status.LEGAL
        or apply(start, [extra], free=True).pending
    ):
        return None
    return [*kept[: 1 + len(moved)], o.Activate(space, o.Purpose.MOVE), *kept[1 + len(moved) :], extra, o.End()]


def enemy_move(segment, rng):
    start = segment[0][0]
    unit, space = rng.choice(_units(start, ENEMY[start.active]))
    path = _wander(rng, space, 1)
    rear = not any(there.bit & start.occupied(start.active) for there in space.lines)
    rps_follow = start.actions[unit.side][-1:] != (o.Use.RP,) and start.round < 6  # or the move could be that action's
    return [segment[0][1], o.Move((unit,), path), o.End()] if rear and rps_follow else None


def sr(pick, whole=False):
    def spoil(segment, rng):
        start, orders = segment[0][0], _orders(segment)
        units = _units(start, start.active) + [(unit, RESERVE) for unit in start.reserve if unit.side is start.active]
        done = {order.to for order in orders if isinstance(order, o.Redeploy)} if whole else ()
        unit, space = rng.choice([pair for pair in units if pair[1] not in done])
        to = pick(rng, start, unit, space)
        if to is None or to is space or (whole and to in {order.origin for order in orders[1:-1]}):
            return None
        return [*orders[: -1 if whole else 1], o.Redeploy(unit, space, to), o.End()]

    return spoil


def _friendly(rng, position, unit, space):
    return rng.choice(list(spaces_in(position.controlled(unit.side) & ~position.neutral)))


def twice_running(segment, rng):
    start = segment[0][0]
    last, play = start.actions[start.active][-1:], segment[0][1]
    return [o.Play(last[0], play.card), o.End()] if last and getattr(play, "card", None) else None


def event(segment, rng):
    start = segment[0][0]
    hand = sorted(start.cards[start.active].hand or (), key=lambda card: card.number)
    cards = [card for card in hand if not card.combat]
    return [o.Play(o.Use.EVENT, rng.choice(cards)), o.End()] if cards else None


def changed(kind, change):
    """One order of the kind is changed, and play stops after it."""

    def spoil(segment, rng):
        indexes = [index for index, (_, order, _) in enumerate(segment) if isinstance(order, kind)]
        if not indexes:
            return None
        index = rng.choice(indexes)
        spoilt = change(rng, *segment[index])
        return spoilt and [*_orders(segment)[:index], spoilt, o.End()]

    return spoil


def _survivors(before, order, attacking):
    """The units left after the order's losses, and their spaces."""
    if attacking:
        units = [(unit, space) for space, stack in order.attackers.items() for unit in stack]
    else:
        units = [(unit, order.target) for unit in before.stack(order.target) if unit.side is not before.action.side]
    for loss in given(order.attacker_losses if attacking else order.defender_losses):
        alike = [one for one in units if one[0].counter == loss.unit.counter and loss.space in (None, one[1])]
        pair = next(one for one in alike if one[0] is loss.unit or loss.unit.army)
        units.remove(pair)
        if left := (loss.replacement if pair[0].is_reduced else pair[0].reduced):
            units.append((left, pair[1]))
    return units


def _plain(order):
    return not (given(order.retreat) or given(order.advance) or given(order.hold) or given(order.restore))


def fewer_losses(rng, before, order, after):
    field = rng.choice(["attacker_losses", "defender_losses"])
    losses = given(getattr(order, field))
    others = given(order.attacker_losses) + given(order.defender_losses)
    return order._replace(**{field: losses[:-1]}) if losses and others[1:] and _plain(order) else None


def no_results(rng, before, order, after):
    losses = given(order.attacker_losses) + given(order.defender_losses)
    bare = {"attacker_losses": (), "defender_losses": (), "retreat": (), "advance": (), "hold": None, "restore": None}
    return order._replace(**bare) if losses and order.great_retreat is not True else None


def more_losses(rng, before, order, after):
    attacking = rng.random() < 0.5
    field = "attacker_losses" if attacking else "defender_losses"
    left = [pair for pair in _survivors(before, order, attacking) if not (pair[0].army and pair[0].is_reduced)]
    if not left or not _plain(order):
        return None
    unit, space = rng.choice(left)
    return order._replace(**{field: (*given(getattr(order, field)), o.Loss(unit, space if attacking else None))})


def no_retreat(rng, before, order, after):
    stirred = given(order.defender_losses) and given(order.retreat) and order.great_retreat is not True
    return order._replace(retreat=(), advance=(), hold=None) if stirred else None


def retreat_left_out(rng, before, order, after):
    due = given(order.retreat) and order.great_retreat is not True
    return order._replace(retreat=(), advance=(), hold=None) if due else None


def retreat(length):
    def change(rng, before, order, after):
        entries = given(order.retreat)
        if not entries or entries[0].eliminated or order.great_retreat is True:
            return None
        path = _wander(rng, order.target, length(len(entries[0].path)))[1:]
        end = path[-1] if path else None
        # Another way to the same space may be legal, and then the board shows no fault.
        ways = [(end,), *((way, end) for way in order.target.lines)]
        rivals = [order._replace(retreat=(entries[0]._replace(path=way), *entries[1:]), advance=()) for way in ways]
        if not path or any(apply(before, [rival]).status is Status.LEGAL for rival in rivals):
            return None
        return order._replace(retreat=(entries[0]._replace(path=path), *entries[1:]), advance=())

    return change


def needless_retreat(rng, before, order, after):
    left = _survivors(before, order, False)
    ways = [space for space in order.target.lines if not space.bit & before.occupied(before.action.side)]
    if not left or not ways or not _plain(order):
        return None
    way = rng.choice(ways)
    return order._replace(retreat=tuple(o.Retreat((unit,), (way,)) for unit, _ in left))


def advance(reduced, further):
    def change(rng, before, order, after):
        left = [
            pair
            for pair in _survivors(before, order, True)
            if pair[0].is_reduced == reduced and pair[1] is not order.target
        ]
        if not left:
            return None
        unit, space = rng.choice(left)
        path = _wander(rng, order.target, further)
        if path[-1] is space or path[-1] in March(before, before.action, space, (unit,)).endings():
            return None  # the board would show an ordinary move
        return order._replace(advance=(o.Advance((unit,), space, path),))

    return change


def outside_attacker(rng, before, order, after):
    """A unit that is two spaces from the battle takes a loss in it."""
    units = [(u, s) for u, s in _units(before, before.action.side) if not u.is_reduced and s not in order.target.lines]
    quiet = [
        (u, s)
        for u, s in units
        if not any(t.bit & (before.occupied(ENEMY[u.side]) | before.forts) for t in (s, *s.lines))
    ]
    if not quiet:
        return None
    unit, space = rng.choice(quiet)
    losses = (*given(order.attacker_losses), o.Loss(unit, space))
    return order._replace(attackers={**order.attackers, space: (unit,)}, attacker_losses=losses)


def wrong_card(rng, before, order, after):
    side = before.action.side
    cards = sorted((card for card in before.cards[side].hand or () if card.combat), key=lambda card: card.number)
    return cards and order._replace(
        attacker_cards=(*given(order.attacker_cards), rng.choice(cards)), trench_cards=o.OPEN
    )


def entrench(army):
    def spoil(segment, rng):
        start = segment[0][0]
        unit, space = rng.choice(_units(start, start.active))
        if any(other.army for other in start.stack(space)) != army or unit.army != army:
            return None
        if space in start.trenches and start.trenches[space].level > 1:
            return None
        return [*_operation(segment, rng, space, o.Entrench(unit, space, 1)), o.End()]

    return spoil


def mend_in_action(segment, rng):
    start = segment[0][0]
    units = [pair for pair in _units(start, start.active) if pair[0].is_reduced]
    return [segment[0][1], o.Flip(*rng.choice(units)), o.End()] if units else None


def elsewhere(rng, before, order, after):
    return (
        order._replace(space=_friendly(rng, before, order.unit, None))
        if order.unit.army and after.units != before.units
        else None
    )


def placement_left_out(segment, rng):
    places = [index for index, (_, order, _) in enumerate(segment) if isinstance(order, o.Place) and order.unit.army]
    return places and [*_orders(segment)[: places[-1]], o.End()]


def replacement(extra):
    """One more flip or rebuild, at the end of a side's segment."""

    def spoil(segment, rng):
        ends = [
            i
            for i, (before, order, _) in enumerate(segment)
            if isinstance(order, o.End) and before.phase is Phase.REPLACEMENT
        ]
        index = rng.choice(ends) if ends else None
        order = extra(rng, segment[index][0]) if ends else None
        return order and [*_orders(segment)[:index], order, o.End()]

    return spoil


def _a_flip(cut_off):
    def extra(rng, position):
        lost = out_of_supply(position)
        units = [(u, s) for u, s in _units(position, position.active) if u.is_reduced and (s in lost) == cut_off]
        return units and o.Flip(*rng.choice(units))

    return extra


def _a_lost_army(rng, position):
    armies = [unit for unit in position.removed if unit.army and unit.side is position.active]
    return armies and o.Rebuild(rng.choice(armies).reduced, _friendly(rng, position, armies[0], None))


class Kind(NamedTuple):
    name: str
    codes: str  # the engine's refusals that make it this kind
    suits: Callable
    spoil: Callable
    needs: str = ""  # the cards or the dice, where no file could show the fault without them
    shown_as: str = ""  # the rule of the slip that leaves the same file, and that a player is likelier to have made


def _short(rng, unit):
    return rng.randint(1, max(1, unit.mf))


def _one(rng, unit):
    return 1


def _enemy(position, unit, there):
    return there.bit & position.occupied(ENEMY[unit.side])


def _fought(segment):
    return any(isinstance(order, o.Attack) for order in _orders(segment))


def _turn_end(segment):
    return not is_action(segment)


_OPS, _SR = _with(o.Use.OPS), _with(o.Use.SR)

KINDS = [
    Kind("Move: too far", "move-too-far", _OPS, move(lambda rng, unit: unit.mf + 1)),
    Kind("Move: into or through an enemy", "enemy-in-the-way", _OPS, move(_short, _near(_enemy))),
    Kind("Move: into a neutral", "neutral-space", _OPS, move(_short, _near(lambda p, u, s: s.bit & p.neutral))),
    Kind(
        "Move: over another's dashed line",
        "dashed-line",
        _OPS,
        move(_short, lambda p, u, s: any(w.only for w in s.lines.values())),
    ),
    Kind(
        "Move: past a fort, or too few to besiege it",
        "past-a-fort too-few-besiegers",
        _OPS,
        move(_short, _near(lambda p, u, s: s.bit & p.forts and s.controller is not u.side)),
    ),
    Kind("Move: overstacking", "overstacked", _OPS, move(_one, _near(lambda p, u, s: len(p.stack(s)) == 3))),
    Kind("Move: out of supply", "out-of-supply", _OPS, move(_one, lambda p, u, s: u in out_of_supply(p).get(s, ()))),
    Kind("Move: an enemy's unit", "enemy-unit", _OPS, enemy_move),
    Kind("More activations than OPS", "too-few-ops", _OPS, one_more_activation, "cards"),
    Kind("Trench: by a corps", "corps-cannot-entrench", _OPS, entrench(army=False)),
    Kind("Trench: before the Entrench event", "entrench-too-soon", _OPS, entrench(army=True), "cards"),
    Kind("SR: too few points", "too-few-sr-points", _SR, sr(_friendly, whole=True), "cards"),
    Kind("SR: no route", "no-sr-route army-by-sea russian-sr-abroad", _SR, sr(_friendly)),
    Kind(
        "SR: into an enemy space", "sr-to-enemy-space", _SR, sr(lambda rng, p, u, s: rng.choice(list(SPACES.values())))
    ),
    Kind("SR: from the reserve to a wrong space", "no-place-from-reserve", _SR, sr(_friendly)),
    Kind("SR: an army to the reserve", "army-to-reserve", _SR, sr(lambda *_: RESERVE)),
    Kind("SR or RPs twice running", "sr-twice-running rp-twice-running", is_action, twice_running),
    Kind(
        "Event: prerequisite unmet",
        "prerequisite-unmet reinforcement-on-turn-1 second-reinforcement",
        is_action,
        event,
        "cards",
    ),
    Kind("Reinforcement in a wrong space", "wrong-place", _with(o.Use.EVENT), changed(o.Place, elsewhere)),
    Kind("A unit restored during an action", "wrong-phase", _OPS, mend_in_action),
    Kind("Combat: too few losses", "losses-too-low", _fought, changed(o.Attack, fewer_losses), "dice cards"),
    Kind("Combat: too many losses", "losses-too-high", _fought, changed(o.Attack, more_losses), "dice cards"),
    Kind(
        "Combat: a loss by a unit far from it",
        "not-activated not-adjacent",
        _fought,
        changed(o.Attack, outside_attacker),
        shown_as="12.4.2",  # a unit that is flipped by mistake
    ),
    Kind("Combat: a card that does not apply", "card-conditions", _fought, changed(o.Attack, wrong_card), "cards"),
    Kind("Retreat: not made", "must-retreat", _fought, changed(o.Attack, no_retreat), "dice cards"),
    Kind("Retreat: not called for", "choice-not-offered", _fought, changed(o.Attack, needless_retreat), "dice cards"),
    Kind("Retreat: wrong length", "retreat-length", _fought, changed(o.Attack, retreat(lambda n: n + 1)), "dice cards"),
    Kind(
        "Retreat: to a wrong space",
        "retreat-blocked retreat-priority",
        _fought,
        changed(o.Attack, retreat(lambda n: n)),
    ),
    Kind("Advance: by a reduced unit", "cannot-advance", _fought, changed(o.Attack, advance(True, 0))),
    Kind("Advance: too far", "advance-too-far", _fought, changed(o.Attack, advance(False, 2))),
    Kind("Advance: into a space still held", "choice-not-offered", _fought, changed(o.Attack, advance(False, 0))),
    Kind("RPs: overspent", "too-few-rps", _turn_end, replacement(_a_flip(cut_off=False))),
    Kind("RPs: an army rebuilt in a wrong space", "wrong-place", _turn_end, changed(o.Rebuild, elsewhere)),
    Kind("RPs: an army that is gone for good", "gone-for-good", _turn_end, replacement(_a_lost_army)),
    Kind("Left out: all losses", "losses-too-low", _fought, changed(o.Attack, no_results), "dice cards declares"),
    Kind("Left out: a retreat", "must-retreat", _fought, changed(o.Attack, retreat_left_out), "dice cards declares"),
    Kind("Left out: a placement", "unit-not-placed", _with(o.Use.EVENT), placement_left_out, "cards"),
]


def _other_dice_would_do(position, attack):
    """No file says which die is whose, so results that the same dice give in another order show no fault."""
    dice = [attack.attacker_roll, attack.defender_roll, given(attack.flank) and attack.flank.roll]
    for first, second, third in permutations(dice):
        flanks = [None, *(o.Flank(pin, third) for pin in attack.attackers if third)]
        rivals = (
            attack._replace(attacker_roll=first or None, defender_roll=second or None, flank=one) for one in flanks
        )
        if any(apply(position, [rival]).status is Status.LEGAL for rival in rivals):
            return True
    return False


def plant(kind, segment, rng):
    """The steps of the spoilt play and the engine's refusal, or None if this fault cannot be planted here."""
    start = segment[0][0]
    for _ in range(_TRIES if kind.suits(segment) else 0):
        if orders := kind.spoil(segment, rng):
            outcome = apply(start, orders)
            if outcome.violations and outcome.violations[0].code in kind.codes.split():
                steps = stepped(start, orders)
                last, spoilt, _ = steps[-1]
                if "dice" in kind.needs and _other_dice_would_do(last, spoilt):
                    continue
                return steps + [(last, order, None) for order in orders[len(steps) :]], outcome.violations[0]
    return None
