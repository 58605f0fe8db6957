"""An action with OPS: which units moved and which advanced, which spaces that took, and then the rest in order."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from engine.audit import overruling, resuming
from engine.audit.assumptions import Assumption
from engine.audit.budget import SHORT_EFFORT, Budget, Exhausted, Limit
from engine.audit.combat.attacks import read_attacks
from engine.audit.combat.declared import by_target, without_their_dice
from engine.audit.combat.progress import Battlefield, attackable
from engine.audit.costs import Story
from engine.audit.journeys import Journey
from engine.audit.propose.digging import read_trenches, trenches_dug
from engine.audit.propose.excursions import read_excursions, visited
from engine.audit.propose.moves import read_moves
from engine.audit.propose.strays import blame_strays, strays_among, without_slips
from engine.audit.reading import Evidence, Reading
from engine.facts.sides import ENEMY, Side
from engine.facts.spaces import Mask, Space, mask, spaces_in
from engine.game import Status
from engine.model.action import Stage
from engine.model.codes import Code
from engine.model.orders import Activate, Purpose
from engine.model.position import Position
from engine.model.verdicts import Violation, fault
from engine.rules.activation import charges_for, total
from engine.rules.control import enemy_forts
from engine.rules.pending import pending
from engine.table.gestures import Die, Mark, Shift, Sign
from engine.table.table import ACTIVATIONS


class Activation(NamedTuple):
    purpose: Purpose
    tick: int


Marks = dict[Space, Activation]

_MIXED_STACK = "9.2.3"


def read_operations(
    opening: Reading, evidence: Evidence, journeys: list[Journey], lean: Side | None
) -> Iterator[tuple[Reading, list[Journey]]]:
    """Each reading, with the journeys that it leaves unexplained. `lean` gets the spaces that paths leave in doubt.

    If none is legal, the last takes for slips of the hand those changes that nothing else shows to be a combat's.
    """
    strays, all_faulty = None, True
    for reading, left in _readings(opening, evidence, journeys, lean):
        all_faulty &= bool(reading.faults)
        if all_faulty and strays is None:
            marks = _marks(evidence)
            marked = mask(space for space, mark in marks.items() if mark.purpose is Purpose.ATTACK)
            targets = _targets(opening, evidence, journeys, marks)
            strays = strays_among(opening.position, evidence, journeys, targets, marked)
        reading.oddness += Story.COMBAT_INVENTED * bool(strays and reading.faults)
        yield reading, left
    if not (strays and all_faulty) or evidence.budget.reached:  # a combat that was not tried might be legal
        return
    meant = list(without_slips(journeys, strays, opening.action.side))
    apart = evidence._replace(budget=Budget(SHORT_EFFORT))  # the search for a legal reading loses nothing by this one
    with suppress(Exhausted):
        reading, left = next(_readings(opening, apart, meant, lean))
        blame_strays(reading, evidence, strays)
        yield reading, left


def _readings(
    opening: Reading, evidence: Evidence, journeys: list[Journey], lean: Side | None
) -> Iterator[tuple[Reading, list[Journey]]]:
    side, start, marks = opening.action.side, opening.position, _marks(evidence)
    declared = by_target(opening, evidence)
    targets = _targets(opening, evidence, journeys, marks) | {space: one.tick for space, one in declared.items()}
    travellers = [j for j in journeys if j.unit.side is side and j.source and j.goal]
    marked = {purpose: mask(space for space, mark in marks.items() if mark.purpose is purpose) for purpose in Purpose}
    seen = visited(evidence, side, marked[Purpose.MOVE])
    idle = [j for j in journeys if j.unit.side is side and j.source and not j.changed]
    sent = False

    def tries() -> Iterator[tuple[list[Journey], list[Journey]]]:
        """Yields the movers, and the units that may go out and back. If any did, the same is tried with none."""
        for movers in _movers(evidence, start, travellers, targets, marks) if travellers else [[]]:
            yield movers, idle
            yield from [(movers, [])] if sent else []

    for movers, free in tries():
        reading = opening.copy()
        rest = [j for j in journeys if j not in movers]
        _activate(reading, evidence, _needed(start, movers, rest, trenches_dug(start, evidence), targets, marks))
        read_moves(reading, evidence, movers, start, seen)
        sent = read_excursions(reading, evidence, start, free, seen, marked[Purpose.MOVE], marked[Purpose.ATTACK])
        reading.oddness += Story.MOVE_AFTER_AN_ATTACK * any(
            journey.first > tick for journey in movers for tick in targets.values()
        )
        rest += [replace(j, origin=j.end, stops=()) for j in movers if j.face is not j.unit]
        if lean:
            reading.position = overruling.with_control_for(reading.position, reading.unsure_control, lean)
        for violation in pending(reading.position):
            tick = max((j.last for j in movers if violation.spaces[0] in (j.source, j.goal)), default=evidence.last)
            reading.unmended(violation, tick, evidence.unfinished and not targets and not evidence.episode.unordered)
        reading.position = overruling.settled(reading.position)
        read_trenches(reading, without_their_dice(evidence, declared), start, marked[Purpose.MOVE])
        closed = mask(journey.goal for journey in movers if journey.goal)
        field = Battlefield(
            evidence, start, rest, targets, marked[Purpose.ATTACK], marked[Purpose.MOVE], closed, declared
        )
        left = read_attacks(reading, field)
        _spare_marks(reading, start, marks, closed)
        yield reading, left


def _marks(evidence: Evidence) -> Marks:
    """The activation markers that were placed in the episode, and not taken back before play began."""
    marks: Marks = {}
    begun = False
    for step in evidence.episode.steps:
        for mark in (mark for mark in step.all(Mark) if mark.sign in ACTIVATIONS):
            if mark.level:
                marks[mark.space] = Activation(Purpose(mark.sign), step.tick)
            elif not begun:
                marks.pop(mark.space, None)
        begun = begun or step.has(Die) or step.has(Shift)
    return marks


def _targets(reading: Reading, evidence: Evidence, journeys: list[Journey], marks: Marks) -> dict[Space, int]:
    """The spaces that show the marks of an attack, each with the tick of the first."""
    enemy = ENEMY[reading.action.side]
    targets: dict[Space, int] = {}
    for journey in journeys:
        if journey.unit.side is enemy and journey.source and (journey.goal or journey.steps_lost > 0):
            targets.setdefault(journey.source, journey.first)
    for journey in journeys:  # an advance on defenders who have not stirred
        source, goal = journey.source, journey.goal
        if not (source and goal in source.lines and goal and goal.bit & reading.position.occupied(enemy)):
            continue
        rolled = sum(die.tick < journey.first for die in evidence.dice) > 1
        if journey.unit.side is not enemy and (marks[source].purpose is Purpose.ATTACK if source in marks else rolled):
            targets.setdefault(goal, journey.first)
    fallen = evidence.after.destroyed & ~evidence.before.destroyed & ~evidence.standing.unsure_forts
    for space in spaces_in(fallen & enemy_forts(reading.position, reading.action.side)):
        targets.setdefault(space, evidence.marked_at(Sign.DESTROYED, space))
    return dict(sorted(targets.items(), key=lambda item: item[1]))


def _movers(
    evidence: Evidence, position: Position, travellers: list[Journey], targets: dict[Space, int], marks: Marks
) -> Iterator[list[Journey]]:
    """Each way of telling moves from advances, the likeliest first."""
    side = travellers[0].unit.side
    defended = {target for target in targets if target.bit & position.occupied(ENEMY[side])}
    empty_forts = enemy_forts(position, side) & ~position.besieged  # may have fallen to fire, with no marker yet
    advancing: dict[Journey, bool] = {}
    doubtful: dict[Space | None, None] = {}
    for journey in travellers:
        source, goal = journey.source, journey.goal
        assert source and goal
        near = [t for t in targets if t in source.lines and (t is goal or (t in defended and goal in t.lines))]
        crossed = [t for t in defended if t in journey.stops and journey.last >= targets[t]]
        mark = marks.get(source)
        stormed = bool(goal.bit & empty_forts and goal in source.lines and goal not in defended)
        way = journey.stops[0] if journey.stops else goal
        passed = way is not goal and isinstance(way, Space) and way in source.lines and way.bit & empty_forts
        passed = passed and way not in defended
        fired = bool(stormed or passed) and _follows_a_pair_of_dice(evidence, journey.first)
        later = any(journey.first >= targets[target] for target in near) or goal in near
        likely = bool(crossed) or (bool(near or stormed) and (mark.purpose is Purpose.ATTACK if mark else later))
        likely |= bool(passed) and (mark.purpose is Purpose.ATTACK if mark else fired)
        advancing[journey] = goal in defended or likely
        if fired and mark and mark.purpose is Purpose.ATTACK:
            continue  # an attack whose space and dice are shown has been made
        beside = any(target in source.lines and journey.first > tick for target, tick in targets.items())
        if goal not in defended and (near or crossed or stormed or passed or beside):
            doubtful[source] = None
    sources = list(evidence.budget.first(Limit.AMBIGUOUS, doubtful))
    for count in range(len(sources) + 1):
        for swapped in combinations(sources, count):
            yield [j for j in travellers if advancing[j] == (j.source in swapped and j.goal not in defended)]
    trespassers = [j for j in travellers if j.goal in defended and j.source not in marks and j.first < targets[j.goal]]
    if trespassers:
        yield [j for j in travellers if not advancing[j] or j in trespassers]


def _follows_a_pair_of_dice(evidence: Evidence, tick: int) -> bool:
    """Says whether each side rolls a die, and no unit is touched between that and this tick."""
    dice = [die for die in evidence.dice if die.tick < tick][-2:]
    if len(dice) < 2 or not dice[1].in_a_row or dice[0].side is dice[1].side:
        return False
    return not any(step.has(Shift) for step in evidence.episode.steps if dice[1].tick < step.tick < tick)


def _needed(
    position: Position,
    movers: list[Journey],
    rest: list[Journey],
    digs: dict[Space, int],
    targets: dict[Space, int],
    marks: Marks,
) -> list[tuple[int, Activate]]:
    """The activations without which the board cannot be explained. A marker that nothing came of is not one."""
    assert position.action is not None
    side = position.action.side
    enemies = attackable(position, side)
    own = [(journey.source, journey) for journey in rest if journey.unit.side is side and journey.source]
    moving = {journey.source: journey.first for journey in reversed(movers) if journey.source}
    moving |= {space: journey.first for space, journey in own if space in digs and space not in moving}
    needed = {(space, Purpose.MOVE): tick for space, tick in moving.items()}
    for space, journey in own:
        marked = space in marks and marks[space].purpose is Purpose.ATTACK and space not in moving
        fought = journey.goal or (journey.steps_lost > 0 and enemies & mask((space, *space.lines)))
        if fought or (marked and any(target is space or target in space.lines for target in targets)):
            needed.setdefault((space, Purpose.ATTACK), journey.first)
    timed = [(marks[key[0]].tick if key[0] in marks else tick, Activate(*key)) for key, tick in needed.items()]
    return sorted(timed, key=lambda pair: (pair[1].space not in marks, pair[0]))


def _activate(reading: Reading, evidence: Evidence, needed: list[tuple[int, Activate]]) -> None:
    opening, points = reading.position, reading.action.points
    for tick, order in needed:
        space, action = order.space, reading.action
        if action.activated.get(space) is order.purpose:
            continue  # by the event, or before the first step
        if action.stage is not Stage.ACTIVATE:
            reading.position = resuming.open_to_activations(reading.position)
        outcome = evidence.budget.ask(reading.position, order)
        if outcome.status is Status.LEGAL:
            reading.accept(outcome)
            continue
        violation, short = outcome.violations[0], outcome.violations[0].code is Code.TOO_FEW_OPS
        miscount = _miscounted(opening, needed, points) if short else None
        reading.blame(*miscount or (violation, tick or evidence.first))
        reading.orders.append(order)
        reading.position = overruling.activated(reading.position, space, order.purpose, short)


def _miscounted(position: Position, needed: list[tuple[int, Activate]], points: int) -> tuple[Violation, int] | None:
    """Where the points would do at 1 OPS a space, the slip is the space that costs more, and not the last one."""
    if not 1 < len(needed) <= points:
        return None
    bills = [(tick, one.space, charges_for(position, *one[:2])) for tick, one in needed if one.space in position.units]
    tick, space, charges = max(bills, key=lambda bill: total(bill[2]))
    items = "; ".join(f"{charge.ops} for {charge.reason}" for charge in charges)
    rule = charges[-1].rule
    if rule != _MIXED_STACK:  # a card or the beachhead has raised the cost, so the broken rule is the usual one
        rule, items = "9.2.1", items + f"; see {rule}" * (rule != "9.2.1")
    spent = sum(total(bill[2]) for bill in bills)
    text = f"{space} costs {total(charges)} OPS ({items}), so the activations come to {spent}, with {points} to spend"
    return fault(rule, Code.TOO_FEW_OPS, text, [space], position.stack(space)), tick


def _spare_marks(reading: Reading, opening: Position, marks: Marks, closed: Mask) -> None:
    """Markers that nothing came of are paid for if the points allow, and are otherwise taken for a slip of the hand."""
    for space, (purpose, tick) in () if reading.faults else marks.items():
        if reading.action.activated.get(space, purpose) is not purpose:
            reading.assume(Assumption.WRONG_ACTIVATION, tick, space=space, purpose=purpose)
        if space in reading.action.activated or (purpose is Purpose.ATTACK and space.bit & closed):
            continue
        result = resuming.activated_late(reading.position, opening, [space], purpose)
        if isinstance(result, Position):
            reading.position = result
            reading.activate_late(Activate(space, purpose), marked=True)
        else:
            rule, why = result.rule, result.message
            reading.assume(Assumption.SPARE_ACTIVATION, tick, rule, space=space, purpose=purpose, why=why)
