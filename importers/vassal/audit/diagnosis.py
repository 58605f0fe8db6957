"""Why no reading of a combat is legal: the engine's refusal of the one that gets furthest."""

from collections.abc import Iterator
from itertools import islice, pairwise

from engine.facts.spaces import Space
from engine.facts.units import listed
from engine.game import Status
from engine.model.orders import OPEN, Attack, Flank, Loss, Path, Purpose, Retreat
from engine.model.position import Position
from engine.model.verdicts import Violation, fault
from engine.rules.combat.steps import replacements_for
from importers.vassal.audit.combats import Licence, Search
from importers.vassal.audit.fates import Fates
from importers.vassal.audit.fronts import activated_late, could_join
from importers.vassal.audit.groups import stacks_of
from importers.vassal.audit.journeys import DEAD, Journey

_MOST_DECLARATIONS = 24
_VAGUE = ("retreat-length", "must-retreat", "choice-not-offered", "cannot-hold")

Refusal = tuple[float, Violation, Attack]
"""How far the order got (1 is the losses, 2 the retreat, 3 the advance), why no further, and the order."""


def diagnose(search: Search) -> tuple[Violation, Attack | None]:
    refusals = [
        refusal
        for position, order, fates, _ in islice(search.declarations(False), _MOST_DECLARATIONS)
        for rolled in _rolled(search, position, order, fates)
        for refusal in _refusals(search, position, rolled, fates)
    ]
    if not refusals:
        return _undeclarable(search)
    stage, violation, order = max(refusals, key=lambda refusal: refusal[0])
    context = f"In the attack on {search.target}"
    text = violation.message
    if violation.code == "choice-not-offered":
        deed = "units advance" if stage >= 3 else "units retreat"
        text = f"{deed}, but {text.partition(', but ')[2]}"
    elif stage == 1 and search.throws is None:
        context += ", no dice give the losses that were taken; with the nearest"
    elif stage == 1:
        context += f", with dice of {listed(roll for roll in (order.attacker_roll, order.defender_roll) if roll)}"
    opening = text.split(" ", 1)[0]
    text = text[0].lower() + text[1:] if opening in ("These", "The", "With", "Under", "No", "There") else text
    return violation._replace(message=f"{context}: {text}", spaces=violation.spaces or [search.target]), order


def _undeclarable(search: Search) -> tuple[Violation, Attack | None]:
    """No group can attack the space at all."""
    field, front, target = search.field, search.front, search.target
    near = [j for j in field.journeys if j.unit.side is search.side and could_join(j, target)]
    near.sort(key=lambda j: not (j.source and j.source.bit & field.marked))
    group = search.required or [journey for journey in near if journey.source is near[0].source]
    if group:
        order = Attack(target, stacks_of(group), False, attacker_cards=(), defender_cards=(), flank=None)
        position = activated_late(front.position, field.opening, order.attackers, Purpose.ATTACK)
        if isinstance(position, Violation):
            return position._replace(message=f"In the attack on {target}: {position.message}"), order
        if violations := search.evidence.effort.ask(position, order).violations:
            return violations[0], order
    changes = [j for j in field.journeys if j.origin is target and j.changed]
    text = f"{listed(changes) or f'the fort in {target} is destroyed'}, but no unit could attack {target}"
    return fault("12.1.1", "no-attacker", text, [target], [journey.unit for journey in changes]), None


def _rolled(search: Search, position: Position, order: Attack, fates: Fates) -> Iterator[Attack]:
    """The dice as custom reads them, and then those that the losses suggest."""
    volleys = search.volleys(position, order, fates, False)
    if search.throws is not None:
        throws = sorted(search.throws.items(), key=lambda item: item[1][:2])
        for (flank, attacker, defender), _ in [item for item in throws if None not in item[0][1:]][:2]:
            for pin in list(order.attackers) if flank else [None]:
                rolled = order._replace(attacker_roll=attacker, defender_roll=defender)
                yield rolled._replace(flank=Flank(pin, flank) if pin else None)
    results = set()
    for exchange, _ in search.with_dice(volleys.exchanges, fates, Licence()):
        if exchange.result not in results:
            results.add(exchange.result)
            yield exchange.filled(order)
    if search.throws is None and not results:
        for roll in (6, 1) if sum(j.steps_lost for j in fates.defenders) else (1, 6):
            yield order._replace(flank=None, attacker_roll=roll, defender_roll=6 if fates.shown[True] else 1)


def _replacements(fates: Fates, fallen: list[Journey]) -> dict[Journey, Journey]:
    corps: dict[Journey, Journey] = {}
    for army in fallen:
        pool = (j for j in fates.front.pool if j.unit.counter in army.unit.replaced_by and j not in corps.values())
        if found := min(pool, key=lambda journey: army.origin not in journey.stops, default=None):
            corps[army] = found
    return corps


def _losses(fates: Fates, journeys: list[Journey], attacking: bool) -> tuple[list[Loss], list[Journey]]:
    """The steps that the board shows, and the journeys with those of the replacement corps."""
    corps = _replacements(fates, [journey for journey in journeys if journey.unit.army and journey.end is DEAD])
    losses = []
    for journey in sorted(journeys, key=lambda one: one.unit.loss_priority or 9):
        space = journey.source if attacking else None
        for one in filter(None, (journey, corps.get(journey))):
            faces = [one.unit, one.unit.reduced][: max(0, one.steps_lost)]
            new = corps[one].unit if one in corps else None
            losses += [Loss(face, space, new if face.is_reduced else None) for face in faces]
    return losses, [*journeys, *corps.values()]


def _retreats(target: Space, journeys: list[Journey]) -> Iterator[tuple[Retreat, ...]]:
    """As dragged, and then as if each drag had passed over other spaces."""
    gone = [(j, j.goal) for j in sorted(journeys, key=lambda j: j.last) if j.goal and j.goal is not target]
    dragged = [tuple(s for s in j.stops if isinstance(s, Space) and s is not target) or (goal,) for j, goal in gone]
    if all(there in here.lines for path in dragged for here, there in pairwise((target, *path))):
        yield tuple(Retreat((journey.face,), path) for (journey, _), path in zip(gone, dragged, strict=True))
    for turn in range(3):
        plan = []
        for journey, goal in gone:
            ways: list[Path] = [(way, goal) for way in target.lines if goal in way.lines]
            ways += [(goal,)] if goal in target.lines else []
            ways = (
                ways or [(way, on, goal) for way in target.lines for on in way.lines if goal in on.lines] or [(goal,)]
            )
            plan.append(Retreat((journey.face,), ways[turn % len(ways)]))
        yield tuple(plan)


def _refusals(search: Search, position: Position, order: Attack, fates: Fates) -> Iterator[Refusal]:
    ask, target = search.evidence.effort.ask, search.target
    attacker, _ = _losses(fates, list(fates.attackers), True)
    defender, journeys = _losses(fates, fates.defenders, False)
    fallen = [j for j in (*fates.attackers, *fates.defenders) if j.unit.army and j.end is DEAD]
    for army in [journey for journey in fallen if journey not in _replacements(fates, fallen)]:
        if (corps := replacements_for(army.unit, position.reserve)) and len(fallen) == 1 and not fates.retreated:
            text = f"{army.unit} is eliminated, so {corps[0]} must come from the Reserve Box to replace it"
            yield 2.6, fault("12.4.4", "army-not-replaced", text, [target], [army.unit]), order
    holds: list[tuple[list[Loss], Loss | None]] = [(defender, None)]
    if not fates.retreated and not fates.advanced:
        holds += [(defender[:index] + defender[index + 1 :], loss) for index, loss in enumerate(defender)]
    for losses, hold in holds:
        taken = order._replace(attacker_losses=tuple(attacker), defender_losses=tuple(losses))
        if violations := ask(position, taken).violations:
            if hold is None:
                yield float(violations[0].rule.startswith(("12.4", "12.6", "12.1.8"))), violations[0], taken
            continue
        for plan in dict.fromkeys(_retreats(target, journeys)):
            retreated = taken._replace(hold=hold, retreat=plan)
            if violations := ask(position, retreated._replace(advance=OPEN)).violations:
                yield 2 + 0.5 * (violations[0].code not in _VAGUE) - 1.2 * (hold is not None), violations[0], retreated
                continue
            for advance in islice(fates.advances(), 3):
                whole = retreated._replace(advance=advance)
                outcome = ask(position, whole)
                if outcome.status is Status.ILLEGAL:
                    yield 3, outcome.violations[0], whole
                elif outcome.status is Status.LEGAL:
                    yield 2.8, _mismatch(search, fates, position, outcome.position), whole


def _mismatch(search: Search, fates: Fates, before: Position, after: Position) -> Violation:
    """The order is legal, but the engine does more than the board shows, or less."""
    target = search.target
    if target.bit & search.evidence.after.destroyed & after.forts:
        return fault(
            "12.4.6",
            "fort-stands",
            f"the fort in {target} is marked destroyed, but the fire does not destroy it",
            [target],
        )
    if len(before.reserve) > len(after.reserve):
        fallen = [j.unit for j in (*fates.attackers, *fates.defenders) if j.unit.army and j.end is DEAD]
        return fault(
            "12.4.4",
            "army-not-replaced",
            f"a corps from the Reserve Box must replace {listed(fallen)}",
            [target],
            fallen,
        )
    if before.action and (retreated := before.action.retreated.get(target)):
        text = f"{listed(retreated)} had retreated into {target}, and falls to any Loss Number but 0"
        return fault("12.5.6", "retreated-units", text, [target], retreated)
    return fault("12.2.1", "wrong-result", f"no legal result leaves the units of {target} as they stand", [target])
