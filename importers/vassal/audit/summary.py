"""Orders in a referee's few words."""

from collections.abc import Iterable

from engine.facts.units import Unit, listed
from engine.model.orders import OPEN, Attack, Loss


def _losses(losses: Iterable[Loss]) -> str:
    steps: dict[str, int] = {}
    for loss in losses:
        steps[loss.unit.counter] = steps.get(loss.unit.counter, 0) + 1
    return listed(f"{counter} loses {'a step' if count == 1 else f'{count} steps'}" for counter, count in steps.items())


def _going(verb: str, moves: Iterable[tuple[Iterable[Unit], str]]) -> list[str]:
    places: dict[str, list[Unit]] = {}
    for units, place in moves:
        places.setdefault(place, []).extend(units)
    return [f"{listed(units)} {verb}{'s' * (len(units) == 1)} {place}" for place, units in places.items()]


def combat_told(order: Attack) -> str:
    attackers = [unit for stack in order.attackers.values() for unit in stack]
    opening = f"{listed(attackers)} attack{'s' * (len(attackers) == 1)} {order.target}"
    if order.defender_losses is OPEN and order.retreat is OPEN and order.advance is OPEN:
        return f"{opening}, with the results still to be taken"
    losses = [loss for taken in (order.defender_losses, order.attacker_losses) if taken is not OPEN for loss in taken]
    results = [_losses([*losses, *([order.hold] if isinstance(order.hold, Loss) else [])])]
    if isinstance(order.restore, Loss):
        results.append(f"Withdrawal gives {order.restore.unit.counter} a step back")
    if order.hold and order.hold is not OPEN:
        results.append("the defenders stand fast")
    if order.retreat is not OPEN:
        ways = ((one.units, "to destruction" if one.eliminated else f"to {one.path[-1]}") for one in order.retreat)
        results += _going("retreat", ways)
    if order.advance is not OPEN:
        results += _going("advance", ((one.units, f"to {one.path[-1]}") for one in order.advance))
    return f"{opening}: {', '.join(filter(None, results)) or 'no loss'}"


def sentence(title: str, deeds: list[str]) -> str:
    return " ".join(f"{text[0].upper()}{text[1:]}." for text in (title, *deeds) if text)
