"""Why no reading of a combat is legal: the engine's refusal of the order that is nearest to what the players did."""

from collections.abc import Iterator
from itertools import islice, pairwise

from engine.facts.sides import ENEMY
from engine.facts.spaces import Space
from engine.facts.units import listed
from engine.game import Status
from engine.model.codes import Code
from engine.model.orders import OPEN, Attack, Flank, Loss, Path, Purpose, Retreat
from engine.model.position import Position
from engine.model.verdicts import Violation, fault
from engine.rules import overruling
from engine.rules.combat.declare import group_refusal
from engine.rules.combat.steps import replacements_for
from engine.rules.resuming import activated_late
from engine.rules.trenches import trench_level
from importers.audit.combat.find_attackers import stacks_of
from importers.audit.combat.fit_combat import CombatSearch, Declaration
from importers.audit.combat.match_losses import Results
from importers.audit.combat.progress import could_join
from importers.audit.journeys import DEAD, Journey

_MOST_DECLARATIONS, _MOST_ROLLS = 16, 6
_STAGE_IN_COSTS = 8
_VAGUE = (Code.RETREAT_LENGTH, Code.MUST_RETREAT, Code.CHOICE_NOT_OFFERED, Code.CANNOT_HOLD)

Refusal = tuple[float, Violation, Attack]
"""How far the order got (1 is the losses, 2 the retreat, 3 the advance), why no further, and the order."""


def refusal_of(item: Space | Journey, searches: list[CombatSearch]) -> tuple[Violation, Attack | None, int]:
    """The fault, the order that has it, and its tick."""
    if not searches:
        assert isinstance(item, Journey) and item.source
        text = f"{item}, but it is in no combat"
        return fault("12.1.8", Code.LOSS_WITHOUT_COMBAT, text, [item.source], [item.unit]), None, item.last
    search = max(searches, key=lambda one: sum(bool(space.bit & one.field.marked) for space in one.target.lines))
    target = search.target
    if found := _no_common_stack(search) or _trench_forgotten(search):
        return *found, search.tick
    refusals = [
        (stage - (declaration.cost + cost) / _STAGE_IN_COSTS, stage, violation, order)
        for declaration in islice(search.declarations(False), _MOST_DECLARATIONS)
        for rolled, cost in _rolled(search, declaration)
        for stage, violation, order in _refusals(search, declaration.position, rolled, declaration.results)
    ]
    if not refusals:
        return *_undeclarable(search), search.last
    _, stage, violation, order = max(refusals, key=lambda refusal: refusal[0])
    context, text = f"In the attack on {target}", violation.message
    if violation.code is Code.CHOICE_NOT_OFFERED:
        text = f"units {'advance' if stage >= 3 else 'retreat'}, but {text.partition(', but ')[2] or text}"
    elif stage == 1 and not search.progress.dice:
        context += ", no dice give the losses that were taken; with the nearest"
    elif stage == 1:
        context += f", with dice of {listed(roll for roll in (order.attacker_roll, order.defender_roll) if roll)}"
    text = (
        text[0].lower() + text[1:]
        if text.split(" ", 1)[0] in ("These", "The", "With", "Under", "No", "There")
        else text
    )
    own = [j for j in search.field.journeys if j.changed and (j.origin is target or j in search.required)]
    losses = [j.first for j in own if j.steps_lost > 0 and (j.origin is target) == _of_the_defender(violation, order)]
    tick = max(losses) if stage == 1 and losses else max((j.last for j in own), default=search.last)
    return violation._replace(message=f"{context}: {text}", spaces=violation.spaces or [target]), order, tick


def _of_the_defender(violation: Violation, order: Attack) -> bool:
    return not any(unit in stack for unit in violation.units for stack in order.attackers.values())


def _no_common_stack(search: CombatSearch) -> tuple[Violation, Attack] | None:
    """Units of several spaces show that they fought, and may not attack together."""
    field, target = search.field, search.target
    own = [j for j in field.journeys if j.unit.side is field.side and j.source and could_join(j, target)]
    others = [space for space in field.targets if space is not target]
    fought = {j.source for j in own if j.changed and not any(could_join(j, space) for space in others)}
    stacks = stacks_of([journey for journey in own if journey.source in fought])
    if len(stacks) < 2 or not (violation := group_refusal(search.progress.position, target, stacks)):
        return None
    return violation._replace(message=f"In the attack on {target}: {violation.message}"), Attack(target, stacks)


def _trench_forgotten(search: CombatSearch) -> tuple[Violation, Attack] | None:
    """The dice as they were rolled give just these results if the defender's trench is left out."""
    field, target, progress = search.field, search.target, search.progress
    level = trench_level(progress.position, target, ENEMY[field.side])
    if not level or len(progress.dice) < 2:
        return None
    bare = progress._replace(position=overruling.with_trenches(progress.position, {target: None}))
    found = next(CombatSearch(field, bare, target, search.required, search.later).fits(lambda: progress.cost + 2), None)
    if found is None or not found.fights[-1].dice:
        return None
    order = found.fights[-1].order
    refusals = field.evidence.effort.ask(
        overruling.with_trenches(found.fights[-1].before, progress.position.trenches), order
    ).violations
    if refusals and refusals[0].code is Code.NO_FLANK:
        return refusals[0], order
    text = f"the results in {target} leave out its level {level} trench, which shifts the column of each side's fire"
    return fault("12.2.8", Code.TRENCH_FORGOTTEN, text, [target]), order


def _as_dragged(plan: tuple[Retreat, ...], journeys: list[Journey], violation: Violation) -> float:
    """Prefers a refusal that names a space where a unit really went, and never one that names any other."""
    stops = {stop for journey in journeys for stop in journey.stops}
    if violation.code not in _VAGUE:
        return 0.5 if not violation.spaces or violation.spaces[0] in stops else -0.3
    return 0.2 * all(space in stops for entry in plan for space in entry.path)


def _undeclarable(search: CombatSearch) -> tuple[Violation, Attack | None]:
    """No group can attack the space at all."""
    field, progress, target = search.field, search.progress, search.target
    near = [j for j in field.journeys if j.unit.side is field.side and could_join(j, target)]
    near.sort(key=lambda j: not (j.source and j.source.bit & field.marked))
    group = search.required or [journey for journey in near if journey.source is near[0].source]
    if group:
        order = Attack(target, stacks_of(group), False, attacker_cards=(), defender_cards=(), flank=None)
        position = activated_late(progress.position, field.opening, order.attackers, Purpose.ATTACK)
        if isinstance(position, Violation):
            return position._replace(message=f"In the attack on {target}: {position.message}"), order
        if violations := search.evidence.effort.ask(position, order).violations:
            return violations[0], order
    changes = [j for j in field.journeys if j.origin is target and j.changed]
    text = f"{listed(changes) or f'the fort in {target} is destroyed'}, but no unit could attack {target}"
    return fault("12.1.1", Code.NO_ATTACKER, text, [target], [journey.unit for journey in changes]), None


def _rolled(search: CombatSearch, declaration: Declaration) -> Iterator[tuple[Attack, int]]:
    """The dice as custom reads them, and then those that the losses suggest, each with what it costs."""
    order, results = declaration.order, declaration.results
    whole = [
        (one.cost, values)
        for values in search.throws.by_values
        if None not in values[1:]
        for one in search.throws[values][:1]
    ]
    for cost, (flank, attacker, defender) in sorted(whole, key=lambda pair: pair[0])[:2]:
        for pin in list(order.attackers) if flank else [None]:
            yield (
                order._replace(
                    attacker_roll=attacker, defender_roll=defender, flank=Flank(pin, flank) if pin else None
                ),
                cost,
            )
    attempts = {one.result: one for one in list(search.attempts(declaration))[::-1] if not one.unfinished}
    yield from ((one.order, one.cost - declaration.cost) for one in list(attempts.values())[::-1][:_MOST_ROLLS])
    if not whole and not attempts:
        for roll in (6, 1) if sum(j.steps_lost for j in results.defenders) else (1, 6):
            yield order._replace(flank=None, attacker_roll=roll, defender_roll=6 if results.shown[True] else 1), 0


def _replacements(results: Results, fallen: list[Journey]) -> dict[Journey, Journey]:
    corps: dict[Journey, Journey] = {}
    for army in fallen:
        pool = (j for j in results.progress.pool if j.unit.counter in army.unit.replaced_by and j not in corps.values())
        if found := min(pool, key=lambda journey: army.origin not in journey.stops, default=None):
            corps[army] = found
    return corps


def _losses(results: Results, journeys: list[Journey], attacking: bool) -> tuple[list[Loss], list[Journey]]:
    """The steps that the board shows, and the journeys with those of the replacement corps."""
    corps = _replacements(results, [journey for journey in journeys if journey.unit.army and journey.end is DEAD])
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


def _refusals(search: CombatSearch, position: Position, order: Attack, results: Results) -> Iterator[Refusal]:
    ask, target = search.evidence.effort.ask, search.target
    attacker, _ = _losses(results, list(results.attackers), True)
    defender, journeys = _losses(results, results.defenders, False)
    fallen = [j for j in (*results.attackers, *results.defenders) if j.unit.army and j.end is DEAD]
    for army in [journey for journey in fallen if journey not in _replacements(results, fallen)]:
        if (corps := replacements_for(army.unit, position.reserve)) and len(fallen) == 1 and not results.retreated:
            text = f"{army.unit} is eliminated, so {corps[0]} must come from the Reserve Box to replace it"
            yield 2.6, fault("12.4.4", Code.ARMY_NOT_REPLACED, text, [target], [army.unit]), order
    holds: list[tuple[list[Loss], Loss | None]] = [(defender, None)]
    if not results.retreated and not results.advanced:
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
                yield (
                    2 + _as_dragged(plan, journeys, violations[0]) - 1.2 * (hold is not None),
                    violations[0],
                    retreated,
                )
                continue
            for advance in islice(results.advances(), 3):
                whole = retreated._replace(advance=advance)
                outcome = ask(position, whole)
                if outcome.status is Status.ILLEGAL:
                    yield 3, outcome.violations[0], whole
                elif outcome.status is Status.LEGAL:
                    yield 2.8, _mismatch(search, results, position, outcome.position), whole


def _mismatch(search: CombatSearch, results: Results, before: Position, after: Position) -> Violation:
    """The order is legal, but the engine does more than the board shows, or less."""
    target = search.target
    if target.bit & search.evidence.after.destroyed & after.forts:
        return fault(
            "12.4.6",
            Code.FORT_STANDS,
            f"the fort in {target} is marked destroyed, but the fire does not destroy it",
            [target],
        )
    if len(before.reserve) > len(after.reserve):
        fallen = [j.unit for j in (*results.attackers, *results.defenders) if j.unit.army and j.end is DEAD]
        return fault(
            "12.4.4",
            Code.ARMY_NOT_REPLACED,
            f"a corps from the Reserve Box must replace {listed(fallen)}",
            [target],
            fallen,
        )
    if before.action and (retreated := before.action.retreated.get(target)):
        text = f"{listed(retreated)} had retreated into {target}, and falls to any Loss Number but 0"
        return fault("12.5.6", Code.RETREATED_UNITS, text, [target], retreated)
    return fault("12.2.1", Code.WRONG_RESULT, f"no legal result leaves the units of {target} as they stand", [target])
