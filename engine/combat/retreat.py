"""12.5.4 and 12.5.5: where the defenders retreat."""

from collections.abc import Iterator

from engine.action import joined
from engine.borders import Way, barred, crosses_the_caucasus, entry_bars, line_refusal, note_crossings
from engine.casualties import eliminate, remove_from_the_box
from engine.combat.state import Combat, Fighter, Fighters, choose
from engine.control import enemy_forts, enter
from engine.draft import Draft
from engine.facts.cards import GREAT_RETREAT
from engine.facts.sides import ENEMY
from engine.facts.spaces import Space
from engine.facts.units import Unit, find, listed
from engine.orders import OPEN, Path, Retreat
from engine.position import Position
from engine.stacking import room
from engine.supply import network
from engine.trenches import lose_retry
from engine.verdicts import Violation, enforce, fault, refuse

_PRIORITIES = ("friendly and supplied", "friendly", "enemy-held, but in supply", "enemy-held and out of supply")


class Escape:
    """One unit's ways out of the battle space."""

    def __init__(self, position: Position, unit: Unit, battle: Space, length: int) -> None:
        self.position, self.unit, self.battle, self.length = position, unit, battle, length
        self.bars = entry_bars(position, unit, Way.RETREAT)
        self.lines = network(position, unit.side)
        self.enemies = position.occupied(ENEMY[unit.side])
        self.forts = enemy_forts(position, unit.side) & ~position.besieged

    def step_refusal(self, path: Path, there: Space) -> Violation | None:
        """`path` is the way so far, without the battle space."""
        unit, here = self.unit, path[-1] if path else self.battle
        if violation := line_refusal(self.position, (unit,), here, there, "12.5.5"):
            return violation
        if not unit.mf:
            return fault("12.5.4", "cannot-retreat", f"{unit} never retreats: it is eliminated", [here], [unit])
        if here.lines[there].caucasus_crossing and crosses_the_caucasus((self.battle, *path)):
            reason = "the Caucasus is crossed only once a turn"
        elif there is self.battle:
            reason = "it is the space that was attacked"
        elif there.bit & self.enemies:
            reason = "enemy units are there"
        elif there.bit & self.forts:
            reason = "its enemy fort is not besieged"
        elif len(path) + 1 == self.length and room(self.position, there) <= 0:
            reason = "it is full"
        else:
            return barred(self.bars, unit, Way.RETREAT.value, there)
        return fault("12.5.5", "retreat-blocked", f"{unit} may not retreat into {there}: {reason}", [there], [unit])

    def priority(self, space: Space) -> int:
        """An index into the list of priorities. A fort that one's own side besieges counts as friendly."""
        if space.bit & self.lines.passable:
            return 0 if self.lines.supplies(self.unit, space) else 1
        return 2 if network(self.position, self.unit.side, gained=space.bit).supplies(self.unit, space) else 3

    def _open(self, path: Path) -> list[Space]:
        return [there for there in (path[-1] if path else self.battle).lines if not self.step_refusal(path, there)]

    def next_spaces(self, path: Path) -> list[Space]:
        """The best of the spaces that may come next. One from which the retreat can be finished beats any other."""
        spaces = self._open(path)
        if len(path) + 1 < self.length:
            spaces = [there for there in spaces if self._open((*path, there))] or spaces
        ranks = [self.priority(space) for space in spaces]
        return [space for space, rank in zip(spaces, ranks, strict=True) if rank == min(ranks)]

    def paths(self, path: Path = ()) -> Iterator[Path]:
        """Each legal retreat. One that is too short ends in elimination."""
        spaces = self.next_spaces(path) if len(path) < self.length else []
        if not spaces:
            yield path
        for there in spaces:
            yield from self.paths((*path, there))

    def refusal(self, path: Path, eliminated: bool, rule: str) -> Violation | None:
        """`rule` is the one that sets the length."""
        unit, length = self.unit, self.length
        if len(path) > length or (len(path) < length) != eliminated:
            text = f"{unit} must retreat exactly {length} space{'s' * (length > 1)}, or be eliminated if it cannot"
            return fault(rule, "retreat-length", text, path, [unit])
        for index, there in enumerate(path):
            if violation := self.step_refusal(path[:index], there):
                return violation
            if not eliminated and self.priority(there) == 0:
                continue
            if there not in (best := self.next_spaces(path[:index])):
                why = f"which is {_PRIORITIES[self.priority(best[0])]}"
                text = f"{unit} may not retreat into {there} while it can go to {best[0]}, {why}"
                return fault("12.5.5", "retreat-priority", text, [there, *best], [unit])
        if eliminated and (onward := self.next_spaces(path)):
            text = f"{unit} is not eliminated while it can retreat to {onward[0]}"
            return fault("12.5.4", "retreat-possible", text, onward, [unit])
        return None


def _shift(draft: Draft, battle: Space, unit: Unit, path: Path, eliminated: bool) -> None:
    """A retreat takes control only of the space where it ends."""
    position = draft.position
    position.lift(battle, unit)
    if not eliminated:
        enter(draft, path[-1], (unit,))
        position.put(path[-1], unit)
        note_crossings(position, (battle, *path))


def _choices(combat: Combat, fighters: Fighters, length: int) -> list[tuple[Retreat, ...]]:
    """One way for each distinct result, over every order in which the units might go."""
    battle = combat.target
    followed = length > 1 and not battle.terrain.stops_advance  # then the way that they went matters too
    plans: dict[object, tuple[Position, tuple[Retreat, ...], tuple[Unit, ...]]] = {
        (): (combat.position, (), tuple(fighter.unit for fighter in fighters))
    }
    for _ in fighters:
        earlier, plans = plans, {}
        for position, done, waiting in earlier.values():
            if done:
                trial = Draft(position)
                _shift(trial, battle, done[-1].units[0], done[-1].path, done[-1].eliminated)
                position = trial.position
            ends = [(r.units[0].name, "" if r.eliminated else r.path[-1].id) for r in done]
            ways = {r.path[0] for r in done if r.path and followed}
            for unit in dict.fromkeys(waiting):
                rest = waiting[: waiting.index(unit)] + waiting[waiting.index(unit) + 1 :]
                for path in Escape(position, unit, battle, length).paths():
                    lost = len(path) < length
                    placed = tuple(sorted([*ends, (unit.name, "" if lost else path[-1].id)]))
                    key = placed, frozenset(ways.union(path[:1]) if followed else ())
                    if key not in plans:
                        plans[key] = position, (*done, Retreat((unit,), path, lost)), rest
    return [done for _, done, _ in plans.values()]


def _pick(waiting: list[Fighter], named: Unit, eliminated: bool) -> Fighter:
    """Of alike corps, a replacement is the one to get away: if it is lost, so is its army."""
    unit = find(tuple(fighter.unit for fighter in waiting), named)
    alike = sorted((f for f in waiting if f.unit is unit), key=lambda f: (f.stands_for is None) != eliminated)
    if not alike:
        raise refuse("12.5.1", "not-in-the-combat", f"no {named} is left to retreat", units=[named])
    waiting.remove(alike[0])
    return alike[0]


def _carry_out(combat: Combat, entry: Retreat, group: list[Fighter], length: int) -> None:
    draft, position, battle, path = combat.draft, combat.position, combat.target, entry.path
    if entry.eliminated and len(path) == length and room(position, path[-1]) <= 0:
        path = path[:-1]  # the full space that turned it away may be written down too
    rule = "12.6.4" if combat.withdrawal else "12.5.2" if combat.fired else GREAT_RETREAT.id
    for unit in dict.fromkeys(fighter.unit for fighter in group):
        enforce(Escape(position, unit, battle, length).refusal(path, entry.eliminated, rule))
    for index, fighter in enumerate(group):
        unit = fighter.unit
        for step in range(len(path) if index and not entry.eliminated else 0):  # those ahead may have used up the room
            enforce(Escape(position, unit, battle, length).step_refusal(path[:step], path[step]))
        if entry.eliminated:
            draft.say(f"{unit} cannot {'finish its ' if path else ''}retreat, and is eliminated")
            eliminate(draft, unit, "it could not retreat (12.5.4)")
            if fighter.stands_for:
                remove_from_the_box(draft, fighter.stands_for, "the corps that replaced it could not retreat (12.5.4)")
        else:
            draft.say(f"{unit} retreats to {path[-1]}" + (f" by {path[0]}" if path[1:] else ""))
            combat.action.retreated = joined(combat.action.retreated, path[-1], unit)
            lose_retry(position, unit)
        _shift(draft, battle, unit, path, entry.eliminated)
    if length > 1 and path and path[0] not in combat.vacated:
        combat.vacated.append(path[0])


def retreat(combat: Combat, fighters: Fighters, length: int) -> None:
    """Reads the order's entries until these units have all gone. After a Great Retreat, others may follow later."""
    given = combat.order.retreat
    if given is OPEN or (combat.retreats_read and combat.retreats_read == len(given)):
        earlier = () if given is OPEN else given
        given = choose("retreat", combat.defender, [earlier + plan for plan in _choices(combat, fighters, length)])
        combat.order = combat.order._replace(retreat=given)
    waiting = list(fighters)
    while waiting:
        if combat.retreats_read == len(given):
            units = [fighter.unit for fighter in waiting]
            text = f"{listed(units)} must retreat {length} space{'s' * (length > 1)} from {combat.target}"
            raise refuse("12.5.1", "must-retreat", text, [combat.target], units)
        entry = given[combat.retreats_read]
        combat.retreats_read += 1
        if not entry.units:
            raise refuse("12.5.1", "not-in-the-combat", "each retreat names at least one unit")
        _carry_out(combat, entry, [_pick(waiting, unit, entry.eliminated) for unit in entry.units], length)
    combat.action.forget(combat.target, combat.position.stack(combat.target))
