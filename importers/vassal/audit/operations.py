"""An action with OPS: which spaces were activated, who moved, who dug, and then the attacks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, islice, permutations
from typing import NamedTuple

from engine.facts.scenarios import Option
from engine.facts.sides import CP, ENEMY, Side
from engine.facts.spaces import Mask, Space, mask, spaces_in
from engine.facts.units import listed
from engine.game import Outcome, Status
from engine.model.action import Stage
from engine.model.orders import Activate, Entrench, Move, Purpose
from engine.model.position import Position
from engine.model.verdicts import fault
from engine.rules.control import enemy_forts
from engine.rules.pending import pending
from engine.rules.trenches import trench_level
from importers.vassal.audit.attacks import read_attacks
from importers.vassal.audit.fronts import Field, activated_late
from importers.vassal.audit.journeys import Journey, force
from importers.vassal.audit.paths import way_of
from importers.vassal.audit.reading import Arranged, Evidence, Reading, arrange
from importers.vassal.module.things import Counter, Marker, Sign

_MOST_AMBIGUOUS = 3
_PENDING = ("overstacked", "too-few-besiegers")
_PLENTY = 99


class Mark(NamedTuple):
    purpose: Purpose
    tick: int


def marks_of(evidence: Evidence) -> dict[Space, Mark]:
    """The activation markers that were placed in the episode, and not taken back before play began."""
    marks: dict[Space, Mark] = {}
    begun = False
    for step in evidence.episode.steps:
        for _, before, _ in step.changes:
            if not begun and isinstance(before, Marker) and before.sign in (Sign.MOVE, Sign.ATTACK) and before.space:
                marks.pop(before.space, None)
        for _, _, after in step.changes:
            if isinstance(after, Marker) and after.sign in (Sign.MOVE, Sign.ATTACK) and after.space:
                marks[after.space] = Mark(Purpose(after.sign.value.lower()), step.number)
        begun = begun or bool(step.dice) or any(isinstance(change.after, Counter) for change in step.changes)
    return marks


def marker_tick(evidence: Evidence, sign: Sign, space: Space) -> int:
    changes = ((step.number, after) for step in evidence.episode.steps[::-1] for _, _, after in step.changes)
    return next((tick for tick, m in changes if isinstance(m, Marker) and m[:2] == (sign, space)), evidence.last)


def _targets(
    reading: Reading, evidence: Evidence, journeys: list[Journey], marks: dict[Space, Mark]
) -> dict[Space, int]:
    """The spaces that show the marks of an attack, each with the tick of the first."""
    enemy = ENEMY[reading.action.side]
    targets: dict[Space, int] = {}
    for journey in journeys:
        if journey.unit.side is enemy and journey.source and (journey.goal or journey.steps_lost > 0):
            targets.setdefault(journey.source, journey.first)
    for journey in journeys:  # an advance on defenders who have not stirred
        source, goal = journey.source, journey.goal
        attacking = (
            source and source in marks and marks[source].purpose is Purpose.ATTACK and journey.unit.side is not enemy
        )
        if attacking and goal and goal.bit & reading.position.occupied(enemy):
            targets.setdefault(goal, journey.first)
    for space in spaces_in(evidence.after.destroyed & ~evidence.before.destroyed & reading.position.forts):
        targets.setdefault(space, marker_tick(evidence, Sign.DESTROYED, space))
    return dict(sorted(targets.items(), key=lambda item: item[1]))


def _movers(
    position: Position, travellers: list[Journey], targets: dict[Space, int], marks: dict[Space, Mark]
) -> Iterator[list[Journey]]:
    """Each way of telling moves from advances, the likeliest first."""
    defended = {
        target for target in targets if any(u.side is not travellers[0].unit.side for u in position.stack(target))
    }
    advancing: dict[Journey, bool] = {}
    doubtful: dict[Space | None, None] = {}
    for journey in travellers:
        source, goal = journey.source, journey.goal
        assert source and goal
        near = [t for t in targets if t in source.lines and (t is goal or (t in defended and goal in t.lines))]
        crossed = [t for t in defended if t in journey.stops and journey.last >= targets[t]]
        mark = marks.get(source)
        later = any(journey.first >= targets[target] for target in near) or goal in near
        likely = bool(crossed) or (bool(near) and (mark.purpose is Purpose.ATTACK if mark else later))
        advancing[journey] = goal in defended or likely
        if goal not in defended and (near or crossed):
            doubtful[source] = None
    sources = list(doubtful)[:_MOST_AMBIGUOUS]
    for count in range(len(sources) + 1):
        for swapped in combinations(sources, count):
            yield [j for j in travellers if advancing[j] == (j.source in swapped and j.goal not in defended)]


def read_operations(
    opening: Reading, evidence: Evidence, journeys: list[Journey], lean: Side | None
) -> Iterator[tuple[Reading, list[Journey]]]:
    """Each reading, with the journeys that it leaves unexplained. `lean` gets the spaces that paths leave in doubt."""
    side = opening.action.side
    marks = marks_of(evidence)
    targets = _targets(opening, evidence, journeys, marks)
    travellers = [j for j in journeys if j.unit.side is side and j.source and j.goal]
    for movers in _movers(opening.position, travellers, targets, marks) if travellers else [[]]:
        reading = opening.copy()
        rest = [j for j in journeys if j not in movers]
        digs = _digs(reading, evidence)
        _activate(reading, evidence, _needed(opening.position, movers, rest, digs, targets, marks))
        closed = mask(journey.goal for journey in movers if journey.goal)
        _move(reading, evidence, movers)
        rest += [replace(j, origin=j.end, stops=()) for j in movers if j.face is not j.unit]
        if lean:
            lean_control(reading.position, reading.unsure, lean)
        _settle(reading, evidence, movers, bool(targets or digs))
        for space, count in digs.items():
            for _ in range(count):
                _entrench(reading, evidence, space)
        marked = mask(space for space, mark in marks.items() if mark.purpose is Purpose.ATTACK)
        left = read_attacks(reading, Field(evidence, opening.position, rest, targets, marked, closed))
        _spare_marks(reading, evidence, opening.position, marks, closed)
        yield reading, left


def lean_control(position: Position, unsure: Mask, side: Side) -> None:
    empty = unsure & ~position.cp_occupied & ~position.ap_occupied & ~position.forts
    position.cp_control = position.cp_control | empty if side is CP else position.cp_control & ~empty


def _digs(reading: Reading, evidence: Evidence) -> dict[Space, int]:
    side, digs = reading.action.side, {}
    for space, trench in evidence.after.trenches.items():
        old = reading.position.trenches.get(space)
        level = 0 if old is None else old.level if old.side is side else old.level - 1
        if trench.side is side and trench != evidence.before.trenches.get(space) and trench.level > level:
            digs[space] = trench.level - level
    return digs


def _needed(
    position: Position,
    movers: list[Journey],
    rest: list[Journey],
    digs: dict[Space, int],
    targets: dict[Space, int],
    marks: dict[Space, Mark],
) -> list[tuple[int, Activate]]:
    """The activations without which the board cannot be explained. A marker that nothing came of is not one."""
    assert position.action is not None
    side = position.action.side
    enemies = position.occupied(ENEMY[side]) | enemy_forts(position, side)
    needed: dict[Activate, int] = {}
    for journey in movers:
        assert journey.source
        needed.setdefault(Activate(journey.source, Purpose.MOVE), journey.first)
    own = [journey for journey in rest if journey.unit.side is side and journey.source]
    for journey in own:
        assert journey.source
        if journey.source in digs:
            needed.setdefault(Activate(journey.source, Purpose.MOVE), journey.first)
    for journey in own:
        space = journey.source
        assert space
        marked = (
            space in marks and marks[space].purpose is Purpose.ATTACK and Activate(space, Purpose.MOVE) not in needed
        )
        fought = journey.goal or (journey.steps_lost > 0 and enemies & mask((space, *space.lines)))
        if fought or (marked and any(target is space or target in space.lines for target in targets)):
            needed.setdefault(Activate(space, Purpose.ATTACK), journey.first)
    timed = [(marks[order.space].tick if order.space in marks else tick, order) for order, tick in needed.items()]
    return sorted(timed, key=lambda pair: (pair[1].space not in marks, pair[0]))


def _activate(reading: Reading, evidence: Evidence, needed: list[tuple[int, Activate]]) -> None:
    for tick, order in needed:
        space, action = order.space, reading.action
        if action.stage is not Stage.ACTIVATE and action.activated.get(space) is order.purpose:
            continue  # the event activated it
        outcome = evidence.effort.ask(reading.position, order)
        if outcome.status is Status.LEGAL:
            reading.accept(outcome)
            continue
        reading.blame(outcome.violations[0], tick or evidence.first)
        reading.orders.append(order)
        if space not in action.activated:
            action.activated = {**action.activated, space: order.purpose}
            action.ready = {**action.ready, space: reading.position.stack(space)}
        if outcome.violations[0].code == "too-few-ops":
            action.points = _PLENTY


def _by_stack(position: Position, movers: list[Journey], attempt: Callable[[Position, Journey], Outcome]) -> Arranged:
    """As `arrange`, trying each order of whole stacks, since one stack moves at a time (11.1.1)."""
    best = None
    for sources in islice(permutations(dict.fromkeys(journey.source for journey in movers)), 120):
        order = sorted(range(len(movers)), key=lambda index: sources.index(movers[index].source))
        found = arrange(position, [movers[index] for index in order], attempt)
        if best is None or len(found.refused) < len(best.refused):
            best = Arranged([(order[i], o) for i, o in found.done], {order[i]: o for i, o in found.refused.items()})
        if not best.refused:
            break
    assert best is not None
    return best


def _move(reading: Reading, evidence: Evidence, movers: list[Journey]) -> None:
    unsure: dict[Journey, Mask] = {}
    tried: dict[Journey, Move] = {}

    def attempt(position: Position, journey: Journey) -> Outcome:
        evidence.effort.spend(2)
        tried[journey], unsure[journey] = way_of(position, journey, evidence.taken)
        return evidence.effort.ask(position, tried[journey])

    blamed = mask(
        space
        for finding in reading.faults
        if finding.violation.code != "too-few-ops"
        for space in finding.violation.spaces
    )
    arranged = _by_stack(reading.position, movers, attempt)
    start = reading.position
    for index, outcome in arranged.done:
        reading.accept(outcome)
        reading.unsure |= unsure[movers[index]]
    if reading.position.besieged & ~start.besieged:  # in another order of moves, the siege opens other paths
        passed = (start.cp_control ^ reading.position.cp_control) & ~evidence.taken
        reading.unsure |= passed & ~mask(stop for j in movers for stop in j.stops if isinstance(stop, Space))
    for index, outcome in arranged.refused.items():
        journey, violation = movers[index], outcome.violations[0]
        assert journey.source and journey.goal
        if violation.code in _PENDING and _may_be_mended(reading, evidence):
            reading.unmended(violation, journey.last, may_go_on=True)
        elif not journey.source.bit & blamed:
            reading.blame(violation, journey.last)
        reading.orders.append(tried[journey])
        reading.position = reading.position.copy()
        force(reading.position, replace(journey, face=journey.unit))
        reading.action.unsettled &= ~(journey.goal.bit | journey.source.bit)
    together: dict[tuple[Space | None, Space | None], list[Journey]] = {}
    for journey in movers:
        together.setdefault((journey.source, journey.goal), []).append(journey)
    for (source, goal), group in together.items():
        reading.deeds.append(f"{listed(j.unit for j in group)} move{'s' * (len(group) == 1)} from {source} to {goal}")


def _may_be_mended(reading: Reading, evidence: Evidence) -> bool:
    """By units whose activation the file does not show yet."""
    return evidence.unfinished and not evidence.episode.timeless and reading.action.points > 0


def _settle(reading: Reading, evidence: Evidence, movers: list[Journey], over: bool) -> None:
    for violation in pending(reading.position):
        tick = max((j.last for j in movers if violation.spaces[0] in (j.source, j.goal)), default=evidence.last)
        reading.unmended(violation, tick, evidence.unfinished and not over and not evidence.episode.timeless)
    reading.action.unsettled = 0


def _entrench(reading: Reading, evidence: Evidence, space: Space) -> None:
    position, side, ask = reading.position, reading.action.side, evidence.effort.ask
    tick = marker_tick(evidence, Sign.TRENCH, space)
    ready = reading.action.ready.get(space, ())
    units = [unit for unit in position.stack(space) if unit.side is side]
    if not units:
        reading.blame(
            fault("11.2.1", "nobody-to-entrench", f"a trench is dug in {space}, where no army is", [space]), tick
        )
        return
    army = max(units, key=lambda unit: (unit.army, unit in ready, unit.lf))
    dice = [roll.value for roll in evidence.dice if roll.tick <= tick]
    order = Entrench(army, space, min(dice, default=1))
    outcome = ask(position, order)
    if outcome.status is not Status.LEGAL:
        reading.blame(outcome.violations[0], tick)
        reading.orders.append(order)
        return

    def dug(result: Outcome) -> bool:
        return trench_level(result.position, space, side) > trench_level(position, space, side)

    if not dice:
        reading.skip("11.2.2", "dice-not-shown", f"The file has no die for the trench in {space}.", tick)
    elif dug(latest := ask(position, order._replace(roll=dice[-1]))):
        outcome = latest
    elif not dug(outcome):
        retry = position.copy()
        retry.options |= {Option.TRENCH_RETRY}
        retry.memo = retry.memo._replace(failed_entrench=frozenset({army.full}))
        if dug(ask(retry, order)):
            text = f"The trench in {space} needs the bonus for a failed try by {army} in its last action."
            reading.skip("11.2.10", "assumed-retry", text, tick)
        else:
            text = f"the trench in {space} needs a roll of {army.lf} or less, and the lowest die is {min(dice)}"
            reading.blame(fault("11.2.2", "trench-roll-failed", text, [space], [army]), tick)
        outcome, dice = ask(position, order._replace(roll=1)), []
    reading.accept(outcome, told=bool(dice))
    reading.deeds.append(f"{army} entrenches in {space}")


def _spare_marks(
    reading: Reading, evidence: Evidence, opening: Position, marks: dict[Space, Mark], closed: Mask
) -> None:
    """Markers that nothing came of are paid for if the points allow, and are otherwise taken for a slip of the hand."""
    for space, (purpose, tick) in marks.items():
        if not reading.faults and reading.action.activated.get(space, purpose) is not purpose:
            text = f"{space} has a marker to {purpose}, but what its units do is legal only with the other marker."
            reading.warn("9.2.5", "wrong-activation-marker", text, tick)
        if space in reading.action.activated or reading.faults or (purpose is Purpose.ATTACK and space.bit & closed):
            continue
        result = activated_late(reading.position, opening, [space], purpose)
        if isinstance(result, Position):
            reading.position = result
            reading.activate_late(Activate(space, purpose))
        else:
            text = f"{space} has a marker to {purpose}, though nothing came of it. {result.message}"
            reading.warn(result.rule, "spare-activation", text, tick)
