"""A combat in a referee's few words: what happened, how each side fired, and what is still owed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from engine.audit.books.debts import fall_owed, reports_forts
from engine.audit.combat.progress import Battlefield, FittedCombat
from engine.audit.journeys import DEAD
from engine.audit.owed import Debt, Owed, ShownFire
from engine.facts.sides import ENEMY, SIDE_NAMES, Side
from engine.facts.spaces import Space
from engine.facts.units import Unit, listed
from engine.model.effects import Fired
from engine.model.orders import OPEN, Attack, Loss

_IN_ORDER = ("defender_losses", "attacker_losses", "restore", "hold", "retreat", "advance")
_MOST_TOLD = 4


def either(items: Iterable[object]) -> str:
    return " or ".join(listed(items).rsplit(" and ", 1))


def undecided(order: Attack, kept: Iterable[str] = ()) -> Attack:
    """Returns the order with the choices that follow the fire left open, but for those in `kept`."""
    changes: dict[str, Any] = {name: OPEN for name in _IN_ORDER if name not in kept}
    return order._replace(**changes)


def _losses(losses: Iterable[Loss]) -> str:
    steps = Counter(loss.unit.counter for loss in losses)
    return listed(f"{counter} loses {'a step' if count == 1 else f'{count} steps'}" for counter, count in steps.items())


def _going(verb: str, moves: Iterable[tuple[Iterable[Unit], str]]) -> list[str]:
    places: dict[str, list[Unit]] = {}
    for units, place in moves:
        places.setdefault(place, []).extend(units)
    return [f"{listed(units)} {verb}{'s' * (len(units) == 1)} {place}" for place, units in places.items()]


def summary_of(order: Attack, targets: Sequence[Space]) -> str:
    """Tells a combat in one sentence. There are several `targets` if the table does not show which was attacked."""
    attackers = [unit for stack in order.attackers.values() for unit in stack]
    opening = f"{listed(attackers)} attack{'s' * (len(attackers) == 1)} {either(targets)}"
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


def fire_of(fight: FittedCombat) -> list[ShownFire]:
    """Returns each side's fire, if the table shows its die."""
    attacker = fight.units[0].unit.side
    dice = dict(zip((attacker, ENEMY[attacker]), fight.dice[1:], strict=True)) if fight.dice else {}
    shots = (effect for effect in fight.outcome.effects if isinstance(effect, Fired))
    return [ShownFire(shot, die.tick) for shot in shots if (die := dice.get(shot.side))]


def owed_in(field: Battlefield, fight: FittedCombat, targets: Sequence[Space]) -> list[Owed]:
    """Lists what an unfinished combat still needs, in the order in which it is due."""
    order, attacker, defender = fight.order, field.side, ENEMY[field.side]
    if targets[1:] or fight.dice is None:
        text = f"The results of the attack on {either(sorted(map(str, targets)))} are still to be taken."
        units = tuple(unit for space in targets for unit in fight.before.stack(space) if unit.side is defender)
        retreats = order.retreat not in (OPEN, ()) and not targets[1:] and not _is_short(field, fight, defender)
        if retreats:
            return _retreat(field, fight)
        return [Owed(Debt.LOSSES, defender, text, units, tuple(targets), target=None if targets[1:] else order.target)]
    fired = {one.fired.side: one.fired for one in fire_of(fight)}
    owed = []
    for side in (defender, attacker):
        if ENEMY[side] in fired and _is_short(field, fight, side):
            owed.append(_losses_owed(field, fight, side, fired[ENEMY[side]].loss_number))
    for side, roll in ((attacker, order.attacker_roll), (defender, order.defender_roll)):
        if roll and side not in fired:
            text = f"In the combat at {order.target}, {SIDE_NAMES[side]} have yet to roll for their fire."
            return [*owed, Owed(Debt.ROLL, side, text, spaces=(order.target,), target=order.target)]
    owed += _retreat(field, fight)
    fell = order.target.bit & fight.before.forts & fight.outcome.position.destroyed & ~field.evidence.after.destroyed
    if fell and not owed and reports_forts(field.evidence):
        return [fall_owed(order.target, "the attack")]
    text = f"The combat in {order.target} is not over: finish the advance, or put its markers down."
    return owed or [Owed(Debt.ADVANCE, attacker, text, spaces=(order.target,), target=order.target)]


def _is_short(field: Battlefield, fight: FittedCombat, side: Side) -> bool:
    """Says whether the side has not yet taken all its losses, or brought in a corps for each fallen army."""
    losses = fight.order.attacker_losses if side is fight.units[0].unit.side else fight.order.defender_losses
    own = [journey for journey in fight.units if journey.unit.side is side]
    due = [] if losses is OPEN else list(losses)
    if isinstance(back := fight.order.restore, Loss) and back.unit.side is side:  # Withdrawal has given it back
        due = [one for one in due if one.unit is back.unit][:-1] + [one for one in due if one.unit is not back.unit]
    corps_due = sum(loss.replacement is not None for loss in due) - sum(j not in field.journeys for j in own)
    return len(due) > sum(max(0, journey.steps_lost) for journey in own) or corps_due > 0


def _options(field: Battlefield, fight: FittedCombat, order: Attack, name: str, asked_as: str) -> Sequence[Any]:
    """Asks the engine for the legal answers to one field that the order leaves open."""
    outcome = field.evidence.budget.ask(fight.before, order)
    if outcome.needs and outcome.needs.field == asked_as:
        return outcome.needs.options
    only = getattr(outcome.orders[0] if outcome.orders else fight.order, name)
    return [] if only is OPEN else [only]


def _losses_owed(field: Battlefield, fight: FittedCombat, side: Side, number: int) -> Owed:
    role, other = ("attacker", "defender") if side is field.side else ("defender", "attacker")
    own = [journey for journey in fight.units if journey.unit.side is side]
    shown = Counter(journey.unit.counter for journey in own for _ in range(journey.steps_lost))
    options = _options(field, fight, undecided(fight.order, [f"{other}_losses"]), f"{role}_losses", f"losses.{role}")
    choices = tuple(one for one in options if not shown - Counter(loss.unit.counter for loss in one))
    told = list(dict.fromkeys(map(_losses, choices)))  # two may differ only in where a corps stands
    ways = "; or ".join(told[:_MOST_TOLD]) + ("; or others" if told[_MOST_TOLD:] else "")
    text = f"In the combat at {fight.order.target} the Loss Number for {SIDE_NAMES[side]} is {number}: {ways}."
    spaces = tuple(dict.fromkeys(journey.source for journey in own if journey.source))
    units = tuple(journey.unit for journey in own if journey in field.journeys)
    return Owed(Debt.LOSSES, side, text, units, spaces, choices, target=fight.order.target)


def _retreat(field: Battlefield, fight: FittedCombat) -> list[Owed]:
    order, defender = undecided(fight.order, _IN_ORDER[:3]), ENEMY[field.side]
    if fight.order.retreat is OPEN or not fight.order.retreat:
        return []
    plans = _options(field, fight, order._replace(hold=None), "retreat", "retreat")
    paths = [entry.path for plan in plans for entry in plan if not entry.eliminated]
    ends, length = tuple(dict.fromkeys(path[-1] for path in paths)), max(map(len, paths), default=0)
    units = tuple(unit for plan in plans[:1] for entry in plan for unit in entry.units)
    gone = all(j.goal in ends or j.end is DEAD for j in fight.units if j.unit.side is defender)
    if not units or (gone and not _is_short(field, fight, defender)):
        return []
    text = f"{listed(units)} must retreat {length} space{'s' * (length > 1)} from {order.target}, to {either(ends)}"
    if not ends:
        text = f"{listed(units)} cannot retreat from {order.target}, and must be eliminated"
    if any(_options(field, fight, order, "hold", "hold")):
        text += ", or else stand fast"
    return [Owed(Debt.RETREAT, defender, f"{text}.", units, ends, length=length, target=order.target)]
