"""Fills in an attack with what a clause says, finding its units on the board as it was before the attack."""

from collections.abc import Sequence
from typing import Any

from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.facts.units import Stack, Unit, listed, without
from engine.model.orders import OPEN, Advance, Attack, Loss, Retreat
from engine.model.position import Position
from importers.json.limits import MAX_STACK
from importers.text.cards import Title, the_card
from importers.text.units import Mention, Mentions, Stacks, among, by_space, placed
from importers.text.words import NotUnderstood

Who = Side | str  # a side, or "attacker" or "defender"
Party = tuple[list[Mentions], list[Space], bool]
"""Some units that retreat or advance, their path, and whether they are eliminated on it."""


def with_fields(attack: Attack, **fields: Any) -> Attack:
    return attack._replace(**fields)


def attacker_of(attack: Attack) -> Side:
    return next(iter(attack.attackers.values()))[0].side


def role_of(attack: Attack, who: Who) -> str:
    if isinstance(who, Side):
        return "attacker" if who is attacker_of(attack) else "defender"
    return who


def side_in(attack: Attack, role: str) -> Side:
    return attacker_of(attack) if role == "attacker" else ENEMY[attacker_of(attack)]


def add_die(who: Who, roll: int, attack: Attack, position: Position) -> Attack:
    return with_fields(attack, **{f"{role_of(attack, who)}_roll": roll})


def add_early_cards(named: list[Title], attack: Attack, position: Position) -> Attack:
    return attack._replace(trench_cards=tuple(the_card(one, attacker_of(attack)) for one in named))


def add_cards(who: Who | None, named: list[Title], attack: Attack, position: Position) -> Attack:
    """A title that both decks have is the defender's, unless the line says whose it is or only the attacker's fits."""
    if not named:
        roles = [role_of(attack, who)] if who else ["attacker", "defender"]
        return with_fields(attack, **{f"{role}_cards": () for role in roles})
    for cards in named:
        attacks = bool(cards[0].modifier and cards[0].modifier.role == "attack")
        owner = who or (cards[0].side if len(cards) == 1 else "attacker" if attacks else "defender")
        role = role_of(attack, owner)
        attack = _added(attack, f"{role}_cards", [the_card(cards, side_in(attack, role))])
    return attack


def _added(attack: Attack, field: str, more: Sequence[object]) -> Attack:
    so_far = getattr(attack, field)
    entries = (*(() if so_far is OPEN else so_far), *more)
    if len(entries) > MAX_STACK:
        raise NotUnderstood("No combat has so many cards, losses, retreats or advances.")
    return with_fields(attack, **{field: entries})


def _left(attack: Attack, position: Position, role: str) -> Stacks | None:
    """Returns that side's units after the losses named so far, or None if the rules must say what became of them."""
    losses = getattr(attack, f"{role}_losses")
    if role == "defender" and attack.restore not in (OPEN, None):
        return None
    own = tuple(unit for unit in position.stack(attack.target) if unit.side is side_in(attack, role))
    stacks = dict(attack.attackers) if role == "attacker" else {attack.target: own}
    for loss in () if losses is OPEN else losses:
        found = [(space, unit) for space, stack in stacks.items() for unit in _meant(loss.unit, stack)]
        found = [pair for pair in found if loss.space in (None, pair[0])]
        if len(found) != 1:
            return None
        space, unit = found[0]
        if unit.army and unit.is_reduced and not loss.replacement:
            return None
        survivor = loss.replacement if unit.is_reduced else unit.reduced
        stacks[space] = without(stacks[space], [unit]) + ((survivor,) if survivor else ())
    return stacks


def _meant(unit: Unit, stack: Stack) -> list[Unit]:
    return among(Mention(unit.name, (unit,)), stack)


def _as_it_stands(step: Loss, stacks: Stacks | None) -> Loss:
    """Puts in the brackets that the player left out, as in `GEc GEc` for both steps of one corps."""
    there = tuple(unit for space, stack in (stacks or {}).items() if step.space in (None, space) for unit in stack)
    return step._replace(unit=next(iter(_meant(step.unit, there)), step.unit))


def add_losses(who: Who | None, steps: list[Loss], attack: Attack, position: Position) -> Attack:
    if not steps:
        roles = [role_of(attack, who)] if who else ["attacker", "defender"]
        return with_fields(attack, **{f"{role}_losses": () for role in roles})
    for step in steps:
        role = role_of(attack, who or step.unit.side)
        attack = _added(attack, f"{role}_losses", [_as_it_stands(step, _left(attack, position, role))])
    return attack


def add_hold(step: Loss, attack: Attack, position: Position) -> Attack:
    known = attack.defender_losses is not OPEN
    return attack._replace(hold=_as_it_stands(step, _left(attack, position, "defender") if known else None))


def _survivors(units: list[Mentions], stacks: Stacks, is_exact: bool, where: str) -> dict[Space, Stack]:
    """Finds the units among the stacks. Unless those are known exactly, a corps keeps the face that was typed."""
    named = units[0]
    if not is_exact and len(stacks) == 1 and not units[1:] and all(len(one.units) == 1 for one in named):
        return dict.fromkeys(stacks, tuple(one.units[0] for one in named))
    way, *others = placed(units, stacks, where)
    if others:
        raise NotUnderstood(f"More than one unit may be meant by {listed(one.text for one in named)}. Say which.")
    return by_space(way)


def add_retreat(parties: list[Party], attack: Attack, position: Position) -> Attack:
    target = attack.target
    is_known = attack.defender_losses is not OPEN and attack.great_retreat is not True
    left = _left(attack, position, "defender") if is_known else None
    for units, path, eliminated in parties:
        gone = [unit for entry in (() if attack.retreat is OPEN else attack.retreat) for unit in entry.units]
        stack = without(left[target] if left else position.stack(target), gone)
        found = _survivors(units, {target: stack}, left is not None, f"in {target}")
        onward = tuple(path[1:] if path[:1] == [target] else path)
        attack = _added(attack, "retreat", [Retreat(found[target], onward, eliminated)])
    return attack


def add_advance(parties: list[Party], attack: Attack, position: Position) -> Attack:
    """Only a unit at full strength advances, so no loss can have changed its name."""
    for units, path, _ in parties:
        stacks = dict(attack.attackers)
        for entry in () if attack.advance is OPEN else attack.advance:
            stacks[entry.origin] = without(stacks.get(entry.origin, ()), entry.units)
        if path[1:] and (path[0] is not attack.target or path[0] is path[1] or path[0] in stacks):
            stacks, path = {path[0]: stacks.get(path[0], ())}, path[1:]
        found = _survivors(units, stacks, False, "among the attackers")
        onward = tuple(path) or (attack.target,)
        attack = _added(attack, "advance", [Advance(stack, origin, onward) for origin, stack in found.items()])
    return attack
