"""12.7: advance after combat."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, islice

from engine.facts.spaces import Space
from engine.facts.tables import STACKING_LIMIT
from engine.facts.units import Stack, Unit, find, without
from engine.model.budget import spend
from engine.model.codes import Code
from engine.model.effects import Advanced
from engine.model.orders import OPEN, Advance, Path
from engine.model.position import NearEastLimit, enough_to_besiege
from engine.model.verdicts import MAX_OPTIONS, Illegal, Violation, enforce, fault, refuse
from engine.rules.borders import Way, barred, channel_port_bars, entry_bars, line_refusal, note_crossings
from engine.rules.combat.state import Combat, choose, never_reached
from engine.rules.control import enemy_forts, enter
from engine.rules.sieges import needed


def _path_refusal(combat: Combat, unit: Unit, path: Path) -> Violation | None:
    """Refuses a path that the unit could not take, whoever else advances."""
    position, target = combat.position, combat.target

    def no(rule: str, code: Code, reason: str) -> Violation:
        return fault(rule, code, f"{unit} may not advance to {path[-1] if path else 'nowhere'}: {reason}", path, [unit])

    if unit.is_reduced or not unit.mf:
        return no("12.7.1", Code.CANNOT_ADVANCE, "only full-strength units advance" if unit.mf else "it never advances")
    if not path or path[0] is not target:
        return no("12.7.2", Code.ADVANCE_TOO_FAR, f"an advance begins by entering {target}")
    bars = entry_bars(position, unit, Way.ADVANCE)
    if len(path) > 1:
        if len(path) > 2 or path[1] not in combat.vacated:
            rule = "12.7.3" if combat.vacated else "12.7.2"
            return no(
                rule, Code.ADVANCE_TOO_FAR, "it may follow only where the defenders passed in a two-space retreat"
            )
        if target.terrain.stops_advance:
            return no("12.7.3", Code.ADVANCE_TOO_FAR, f"the {target.terrain.name} in {target} stops it")
        if violation := line_refusal(position, (unit,), target, path[1], "12.7.3"):
            return violation
        for bar in channel_port_bars(position, unit):
            if bar.spaces & path[1].bit:
                return no("12.7.7", bar.code, bar.reason)
    for space in path:
        if space.bit & position.occupied(combat.defender):
            return no("12.7.5", Code.ENEMY_IN_THE_WAY, f"enemy units are in {space}")
        if violation := barred(bars, unit, Way.ADVANCE.value, space):
            return violation
    return None


def _plan_refusal(combat: Combat, plan: tuple[Advance, ...]) -> Violation | None:
    """Refuses advances that are each legal, but not together and in this order."""
    position = combat.position
    forts = enemy_forts(position, combat.attacker)
    stacks: dict[Space, Stack] = {}
    crossings = NearEastLimit.RU_MOVE in position.memo.near_east_used

    def stack(space: Space) -> Stack:
        return stacks.get(space, position.stack(space))

    def too_few(space: Space) -> Violation | None:
        if space.bit & forts and not enough_to_besiege(stack(space), space):
            text = f"the fort in {space} stands, so {needed(space)} must advance there and stay"
            return fault("12.7.6", Code.TOO_FEW_BESIEGERS, text, [space])
        return None

    for units, origin, path in plan:
        if len(path) > 1 and (violation := too_few(path[0])):
            return violation
        if len(path) > 1 and path[0].lines[path[1]].caucasus_crossing:
            if crossings or len(units) > 1:
                return fault(
                    "11.3.2", Code.CAUCASUS_CROSSING, "only one corps a turn crosses the Caucasus", path, units
                )
            crossings = True
        stacks[origin] = without(stack(origin), units)
        stacks[path[-1]] = stack(path[-1]) + units
    for space in dict.fromkeys(path[-1] for _, _, path in plan):
        if len(stack(space)) > STACKING_LIMIT:
            text = f"the advance would leave {len(stack(space))} units in {space}; the limit is {STACKING_LIMIT}"
            return fault("10.1.1", Code.OVERSTACKED, text, [space], stack(space))
        if violation := too_few(space):
            return violation
    return None


def _plans(
    movers: list[tuple[Unit, Space, int, list[Path]]], plan: tuple[Advance, ...] = ()
) -> Iterator[tuple[Advance, ...]]:
    """Yields each way to advance the units or leave them. No path takes more units than a space can hold."""
    if not movers:
        yield tuple(sorted(plan, key=lambda entry: len(entry.path)))
        return
    unit, origin, count, paths = movers[0]
    for choice in combinations_with_replacement([(), *paths], count):
        spend()
        longer = plan + tuple(Advance((unit,), origin, path) for path in choice if path)
        if all(sum(entry.path == path for entry in longer) <= STACKING_LIMIT for path in choice if path):
            yield from _plans(movers[1:], longer)


def _choices(combat: Combat) -> list[tuple[Advance, ...]]:
    target = combat.target
    ways: list[Path] = [(target,), *((target, space) for space in combat.vacated)]
    units = [(f.unit, f.space) for f in combat.fighters[combat.attacker] if f.space is not target]
    movers = [
        (unit, origin, units.count((unit, origin)), [path for path in ways if not _path_refusal(combat, unit, path)])
        for unit, origin in dict.fromkeys(units)
    ]
    return list(islice((plan for plan in _plans(movers) if not _plan_refusal(combat, plan)), MAX_OPTIONS + 1))


def _as_they_stand(combat: Combat, plan: tuple[Advance, ...]) -> Iterator[Advance]:
    waiting = [(fighter.unit, fighter.space) for fighter in combat.fighters[combat.attacker]]
    for entry in plan:
        units = []
        for named in entry.units:
            unit = find(tuple(unit for unit, space in waiting if space is entry.origin), named)
            if unit is None or entry.origin is combat.target:
                text = f"no {named} that attacked from {entry.origin} is left to advance"
                raise refuse("12.1.8", Code.NOT_IN_THE_COMBAT, text, [entry.origin], [named])
            waiting.remove((unit, entry.origin))
            enforce(_path_refusal(combat, unit, entry.path))
            units.append(unit)
        if not units:
            raise refuse("12.1.8", Code.NOT_IN_THE_COMBAT, "each advance names at least one unit")
        yield entry._replace(units=tuple(units))


def advance_refusal(combat: Combat, plan: tuple[Advance, ...]) -> Violation | None:
    """Refuses an advance that the attackers may not make, once the way is open."""
    try:
        return _plan_refusal(combat, tuple(_as_they_stand(combat, plan)))
    except Illegal as refusal:
        return refusal.violations[0]


def advance(combat: Combat, way_open: bool) -> bool:
    """Returns whether any unit advanced."""
    given, draft, position = combat.order.advance, combat.draft, combat.position
    if not way_open:
        never_reached(given, "an advance", "12.7.1", f"{combat.target} has been neither cleared nor taken")
        return False
    if given is OPEN:
        given = choose("advance", combat.attacker, _choices(combat))
        combat.order = combat.order._replace(advance=given)
    plan = tuple(_as_they_stand(combat, given))
    enforce(_plan_refusal(combat, plan))
    for units, origin, path in plan:
        position.lift(origin, *units)
        draft.tell(Advanced(units, (origin, *path)))
        for space in path:
            enter(draft, space, units)
        position.put(path[-1], *units)
        note_crossings(position, path)
        for unit in units:
            gone = next(f for f in combat.fighters[combat.attacker] if f.unit is unit and f.space is origin)
            combat.fighters[combat.attacker] = tuple(f for f in combat.fighters[combat.attacker] if f is not gone)
    return bool(plan)
