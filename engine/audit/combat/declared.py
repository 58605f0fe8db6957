"""A declared attack binds: those units attack that space, the next dice are for it, and each side's die is its own."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product

from engine.audit.combat.progress import Attackers, Battlefield, Binding, CombatsSoFar, could_join
from engine.audit.journeys import Journey
from engine.audit.reading import Evidence, Reading, Roll
from engine.audit.resuming import activated_late
from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Space
from engine.facts.units import Stack, Unit, find
from engine.model.codes import Code
from engine.model.orders import Attack, Flank, Purpose
from engine.model.position import Position
from engine.model.verdicts import Violation, fault
from engine.table.gestures import Declared, Die, Shift


def _names(declared: Declared) -> set[tuple[Space, str]]:
    return {(space, unit.counter) for way in declared.ways for space, stack in way for unit in stack}


def as_declared(declared: Declared, attackers: Mapping[Space, Stack]) -> Attack:
    """Returns the order with which a declaration begins, for one way of telling its attackers."""
    order = Attack(declared.target, attackers)
    return order if declared.flanking is None else order._replace(flank=Flank(declared.pin) if declared.pin else None)


def _repeats(new: Declared, old: Declared) -> bool:
    """Says whether a declaration names the same attack as another, whatever either says of a flank attempt."""
    return (new.target, new.ways) == (old.target, old.ways)


def _replaces(new: Declared, old: Declared) -> bool:
    """Says whether a declaration that follows another, with no play between, corrects it."""
    armies = {unit.counter for way in new.ways for _, stack in way for unit in stack if unit.army}
    shared = _names(new) & _names(old)
    return new.target is old.target or not old.ways or shared == _names(old) or any(n in armies for _, n in shared)


def bindings(evidence: Evidence) -> list[Binding]:
    """Lists the episode's declarations in order. Until a die is rolled or a unit touched, one may be corrected."""
    runs: list[list[tuple[Declared, int]]] = []  # those of one run were made with no play between
    played = True
    for step in evidence.episode.steps:
        for declared in step.all(Declared):
            closed = runs if played else runs[:-1]
            is_new = all(declared != earlier for run in runs for earlier, _ in run)
            if is_new and not any(_repeats(declared, earlier) for run in closed for earlier, _ in run):
                kept = [] if played else [pair for pair in runs.pop() if not _replaces(declared, pair[0])]
                runs.append([*kept, (declared, step.tick)])
                played = False
        played = played or step.has(Die) or step.has(Shift)
    ends = [run[0][1] for run in runs[1:]] + [evidence.last + 1] * bool(runs)
    return [
        Binding(declared, tick, tuple(die for die in evidence.dice if tick <= die.tick < end), not run[1:])
        for run, end in zip(runs, ends, strict=True)
        for declared, tick in run
    ]


def by_target(reading: Reading, evidence: Evidence) -> dict[Space, Binding]:
    """Returns the first declaration against each space, and blames the reading for any second one."""
    found: dict[Space, Binding] = {}
    for binding in bindings(evidence):
        target = binding.declared.target
        if found.setdefault(target, binding) is not binding:
            text = f"another attack on {target} is declared, but a space is attacked only once in an action"
            reading.blame(fault("12.1.6", Code.SPACE_ATTACKED_TWICE, text, [target]), binding.tick)
    return found


def without_their_dice(evidence: Evidence, declared: Mapping[Space, Binding]) -> Evidence:
    """Leaves out the dice that follow each declaration, so that no roll to entrench is looked for among them."""
    taken = {die for binding in declared.values() for die in binding.dice[:2]}
    return evidence._replace(dice=tuple(die for die in evidence.dice if die not in taken))


def refuse_without_ops(reading: Reading, evidence: Evidence) -> None:
    """Blames the reading of an action that gives no OPS for an attack that is declared in it."""
    for declared, tick, *_ in bindings(evidence):
        text = f"an attack on {declared.target} is declared, but this action gives no OPS to attack with"
        reading.blame(fault("9.2.1", Code.TOO_FEW_OPS, text, [declared.target]), tick)


def _is_named(journey: Journey, space: Space, unit: Unit) -> bool:
    return journey.source is space and find((journey.unit,), unit) is not None


def may_be_named(binding: Binding, journey: Journey) -> bool:
    """Says whether the declaration names this unit, or a corps like it in the same space."""
    return any(_is_named(journey, at, unit) for way in binding.declared.ways for at, stack in way for unit in stack)


def declared_groups(
    field: Battlefield, progress: CombatsSoFar, binding: Binding
) -> Iterator[tuple[Position, Attackers]]:
    """Yields each way of telling which units were declared, with the position in which their spaces are activated."""
    free = sorted((j for j in field.own if j not in progress.used), key=lambda journey: not journey.changed)

    def choices(space: Space, stack: Stack, unit: Unit) -> Iterator[Attackers]:
        alike = combinations([j for j in free if _is_named(j, space, unit)], stack.count(unit))
        return iter({tuple((j.face, j.end) for j in chosen): chosen for chosen in alike}.values())

    for way in binding.declared.ways:
        position = activated_late(progress.position, field.opening, dict(way), Purpose.ATTACK)
        if isinstance(position, Position):
            for parts in product(*(choices(at, stack, unit) for at, stack in way for unit in dict.fromkeys(stack))):
                yield position, tuple(journey for part in parts for journey in part)


def declaration_fault(field: Battlefield, progress: CombatsSoFar, binding: Binding) -> Violation | None:
    """Returns the rule that the declaration itself breaks, however it is meant."""
    target, ways = binding.declared.target, binding.declared.ways
    text = f"the attack on {target} is declared with units that are not there"
    refusals = [] if ways else [fault("12.1.1", Code.UNIT_NOT_THERE, text, [target])]
    for way in ways:
        position = activated_late(progress.position, field.opening, dict(way), Purpose.ATTACK)
        if isinstance(position, Violation):
            refusals.append(position)
        elif found := field.evidence.budget.ask(position, as_declared(binding.declared, dict(way))).violations:
            refusals.append(found[0])
        else:
            return None
    return refusals[0]._replace(spaces=refusals[0].spaces or [target])


def undeclared_fault(field: Battlefield, journey: Journey) -> Violation | None:
    """Refuses a unit that advances or takes a loss beside a declared attack in which it was not named."""
    target = next((space for space in field.declared if could_join(journey, space)), None)
    if target is None or journey.source is None:
        return None
    text = f"{journey}, but it was not among the units that were declared to attack {target}"
    rule, code = ("12.7.1", Code.CANNOT_ADVANCE) if journey.goal else ("12.1.8", Code.LOSS_WITHOUT_COMBAT)
    return fault(rule, code, text, [journey.source, target], [journey.unit])


def uses_its_dice(binding: Binding, side: Side, values: Sequence[int | None]) -> bool:
    """Says whether a combat that has got as far as these rolls uses each die, but for any that a side rolled twice."""
    used, rolled = sum(map(bool, values)), {die.side for die in binding.dice}
    fired = {one for one, value in zip((side, ENEMY[side]), values[1:], strict=True) if value}
    return used == len(binding.dice) or (used < len(binding.dice) and fired == rolled)


def are_its_dice(binding: Binding, side: Side, may_flank: bool, dice: Sequence[Roll | None]) -> bool:
    """Says whether the flank die, the attacker's and the defender's are the first that each rolled afterwards."""
    flank, own, other = zip(dice, (side, side, ENEMY[side]), strict=True)
    if any(die and (die not in binding.dice or die.side not in (None, owner)) for die, owner in (flank, own, other)):
        return False
    if dice[0] and binding.declared.flanking is False:
        return False
    if not binding.alone:
        return True
    if may_flank and not dice[0] and [die.side for die in binding.dice[:2]] == [side, side]:
        return False

    def come_in_turn(*rolled: tuple[Roll | None, Side]) -> bool:
        left = list(binding.dice)
        for die, owner in rolled:
            if die and die != next(one for one in left if one.side in (None, owner)):
                return False
            left = [one for one in left if one != die]
        return True

    return come_in_turn(flank, own, other) or bool(dice[0] and come_in_turn(flank, other, own))
