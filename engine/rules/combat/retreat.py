"""12.5.4 and 12.5.5: where the defenders retreat."""

from collections.abc import Iterator

from engine.facts.cards import GREAT_RETREAT
from engine.facts.sides import ENEMY
from engine.facts.spaces import Space
from engine.facts.units import Stack, Unit, find, listed
from engine.model.action import joined
from engine.model.budget import spend
from engine.model.codes import Code
from engine.model.effects import Cause, Eliminated, Retreated
from engine.model.orders import OPEN, Path, Retreat
from engine.model.position import Position
from engine.model.verdicts import Violation, enforce, fault, refuse
from engine.rules.borders import Way, barred, closed_by, crosses_the_caucasus, entry_bars, line_refusal, note_crossings
from engine.rules.casualties import eliminate, remove_from_the_box
from engine.rules.combat.state import Combat, Fighters, choose
from engine.rules.control import capture_trench, enemy_forts, enter
from engine.rules.draft import Draft
from engine.rules.stacking import room
from engine.rules.supply import ROUTES, network
from engine.rules.trenches import lose_retry

_PRIORITIES = ("friendly and supplied", "friendly", "enemy-held, but in supply", "enemy-held and out of supply")
_IN_SUPPLY = (0, 2)


class Escape:
    """One unit's ways out of the battle space.

    In `position` the retreating units have all left that space, so any siege that they kept there is over.
    """

    def __init__(self, position: Position, unit: Unit, battle: Space, length: int) -> None:
        self.position, self.unit, self.battle, self.length = position, unit, battle, length
        self.bars = entry_bars(position, unit, Way.RETREAT)
        self.closed = closed_by(self.bars)
        self.lines = network(position, unit.side)
        self.reached = self.lines.reach(ROUTES[unit]) & self.lines.passable  # as most spaces of a retreat are
        self.enemies = position.occupied(ENEMY[unit.side])
        self.forts = enemy_forts(position, unit.side) & ~position.besieged
        self._open_after: dict[Path, list[Space]] = {}
        self._best_after: dict[Path, list[Space]] = {}

    def step_refusal(self, path: Path, there: Space) -> Violation | None:
        """Refuses a space that the retreat may not enter next. `path` is the way so far, without the battle space."""
        unit, here = self.unit, path[-1] if path else self.battle
        if violation := line_refusal(self.position, (unit,), here, there, "12.5.5"):
            return violation
        if not unit.mf:
            return fault("12.5.4", Code.CANNOT_RETREAT, f"{unit} never retreats: it is eliminated", [here], [unit])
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
            return barred(self.bars, unit, Way.RETREAT.value, there) if there.bit & self.closed else None
        return fault("12.5.5", Code.RETREAT_BLOCKED, f"{unit} may not retreat into {there}: {reason}", [there], [unit])

    def priority(self, space: Space) -> int:
        """Ranks a space by its index in `_PRIORITIES`. A fort that one's own side besieges counts as friendly."""
        if space.bit & self.reached:
            return 0
        if space.bit & self.lines.passable:
            return 0 if self.lines.supplies(self.unit, space) else 1
        return 2 if network(self.position, self.unit.side, gained=space.bit).supplies(self.unit, space) else 3

    def _open(self, path: Path) -> list[Space]:
        if path not in self._open_after:
            here = path[-1] if path else self.battle
            shut = self.enemies | self.forts | self.battle.bit  # passed over at once, to save wording their refusals
            spaces = [there for there in here.lines if not there.bit & shut]
            self._open_after[path] = [there for there in spaces if not self.step_refusal(path, there)]
        return self._open_after[path]

    def is_possible(self, path: Path = ()) -> bool:
        """Says whether the unit can finish the retreat at all."""
        return len(path) == self.length or any(self.is_possible((*path, there)) for there in self._open(path))

    def _ends_in_supply(self, path: Path) -> bool:
        """Says whether the retreat, with one space to go, will end in supply."""
        return any(self.priority(end) in _IN_SUPPLY for end in self.next_spaces(path))

    def next_spaces(self, path: Path) -> list[Space]:
        """Returns the best of the spaces that may come next.

        One from which the retreat can be finished beats any other. Then the list of priorities decides, and among
        its equals one that leads to an end in supply.
        """
        if path not in self._best_after:
            self._best_after[path] = self._best(path)
        return self._best_after[path]

    def _best(self, path: Path) -> list[Space]:
        spaces, goes_on = self._open(path), len(path) + 1 < self.length
        if len(spaces) < 2:
            return spaces
        if goes_on:
            spaces = [there for there in spaces if self._open((*path, there))] or spaces
        ranks = [self.priority(space) for space in spaces]
        least = min(ranks)
        best = [space for space, rank in zip(spaces, ranks, strict=True) if rank == least]
        if goes_on and len(best) > 1:
            return [there for there in best if self._ends_in_supply((*path, there))] or best
        return best

    def paths(self, path: Path = ()) -> Iterator[Path]:
        """Yields each legal retreat. One that is too short ends in elimination."""
        spaces = self.next_spaces(path) if len(path) < self.length else []
        if not spaces:
            yield path
        for there in spaces:
            yield from self.paths((*path, there))

    def refusal(self, path: Path, eliminated: bool, rule: str) -> Violation | None:
        """Refuses a retreat that the unit may not make. `rule` is the one that sets its length."""
        unit, length = self.unit, self.length
        if len(path) > length or (len(path) < length) != eliminated:
            text = (
                f"{unit} must retreat exactly {length} space{'s' if length > 1 else ''}, or be eliminated if it cannot"
            )
            return fault(rule, Code.RETREAT_LENGTH, text, path, [unit])
        for index, there in enumerate(path):
            if violation := self.step_refusal(path[:index], there):
                return violation
            if not eliminated and self.priority(there) == 0 == self.priority(path[-1]):
                continue
            if there not in (best := self.next_spaces(path[:index])):
                why = f"which is {_PRIORITIES[self.priority(best[0])]}"
                if self.priority(there) == self.priority(best[0]) and not eliminated:
                    why = "from which it can end its retreat in supply"
                text = f"{unit} may not retreat into {there} while it can go to {best[0]}, {why}"
                return fault("12.5.5", Code.RETREAT_PRIORITY, text, [there, *best], [unit])
        if eliminated and (onward := self.next_spaces(path)):
            text = f"{unit} is not eliminated while it can retreat to {onward[0]}"
            return fault("12.5.4", Code.RETREAT_POSSIBLE, text, onward, [unit])
        return None


def _shift(draft: Draft, battle: Space, unit: Unit, path: Path, eliminated: bool) -> None:
    """Moves a retreating unit, which takes each trench on its way (11.2.5) but control only where it ends."""
    position = draft.position
    for space in path:
        capture_trench(draft, space, unit.side)
    if not eliminated:
        enter(draft, path[-1], (unit,))
        position.put(path[-1], unit)
        note_crossings(position, (battle, *path))


def _choices(combat: Combat, fighters: Fighters, length: int) -> list[tuple[Retreat, ...]]:
    """Returns one retreat for each different result, having tried every order in which the units might go."""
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
                spend()
                rest = waiting[: waiting.index(unit)] + waiting[waiting.index(unit) + 1 :]
                for path in Escape(position, unit, battle, length).paths():
                    lost = len(path) < length
                    placed = tuple(sorted([*ends, (unit.name, "" if lost else path[-1].id)]))
                    key = placed, frozenset(ways.union(path[:1]) if followed else ())
                    if key not in plans:
                        plans[key] = position, (*done, Retreat((unit,), path, lost)), rest
    return [done for _, done, _ in plans.values()]


def _pick(waiting: list[Unit], named: Unit) -> Unit:
    unit = find(tuple(waiting), named)
    if unit is None:
        raise refuse("12.5.1", Code.NOT_IN_THE_COMBAT, f"no {named} is left to retreat", units=[named])
    waiting.remove(unit)
    return unit


def _armies_lost_with(trapped: Stack, fighters: Fighters, rebuildable: Stack) -> list[Unit]:
    """Returns the armies that are lost because the corps that replaced them are trapped (12.5.4).

    Where only some of several alike corps are trapped, they are taken to be those that cost least.
    """
    lost = []
    for corps in dict.fromkeys(trapped):
        alike = [fighter.stands_for for fighter in fighters if fighter.unit is corps]
        at_stake = sorted((army for army in alike if army and army in rebuildable), key=lambda army: army.cf)
        got_away = len(alike) - trapped.count(corps)
        lost += at_stake[: max(0, len(at_stake) - got_away)]
    return lost


def _lose_replaced_armies(combat: Combat, trapped: Stack) -> None:
    """Removes for good each army whose replacement is trapped (12.5.4).

    Where alike corps leave doubt, the fewest armies go.
    """
    costs = [_armies_lost_with(trapped, force.fighters, combat.position.eliminated) for force in combat.readings]
    for army in min(costs, key=lambda armies: (len(armies), sum(army.cf for army in armies)), default=[]):
        remove_from_the_box(combat.draft, army, "the corps that replaced it could not retreat (12.5.4)")


def _carry_out(combat: Combat, entry: Retreat, group: list[Unit], length: int) -> None:
    draft, position, battle, path = combat.draft, combat.position, combat.target, entry.path
    if entry.eliminated and len(path) == length and room(position, path[-1]) <= 0:
        path = path[:-1]  # the full space that turned it away may be written down too
    rule = "12.6.4" if combat.withdrawal else "12.5.2" if combat.fired else GREAT_RETREAT.id
    for unit in dict.fromkeys(group):
        enforce(Escape(position, unit, battle, length).refusal(path, entry.eliminated, rule))
    for index, unit in enumerate(group):
        if index and not entry.eliminated:  # those ahead may have used up the room
            for step in range(len(path)):
                enforce(Escape(position, unit, battle, length).step_refusal(path[:step], path[step]))
        if entry.eliminated:
            draft.tell(Eliminated(unit, battle, Cause.RETREAT_CUT_SHORT if path else Cause.NO_RETREAT))
            eliminate(draft, unit, "it could not retreat (12.5.4)")
        else:
            draft.tell(Retreated(unit, (battle, *path)))
            combat.action.retreated = joined(combat.action.retreated, path[-1], unit)
            lose_retry(position, unit)
        _shift(draft, battle, unit, path, entry.eliminated)
    if length > 1 and path and path[0] not in combat.vacated:
        combat.vacated.append(path[0])


def retreat(combat: Combat, fighters: Fighters, length: int) -> None:
    """Reads the order's entries until these units have all gone. After a Great Retreat, others may follow later."""
    waiting = [fighter.unit for fighter in fighters]
    for unit in waiting:
        combat.position.lift(combat.target, unit)
    given = combat.order.retreat
    if given is OPEN or (combat.retreats_read and combat.retreats_read == len(given)):
        earlier = () if given is OPEN else given
        given = choose("retreat", combat.defender, [earlier + plan for plan in _choices(combat, fighters, length)])
        combat.order = combat.order._replace(retreat=given)
    trapped: list[Unit] = []
    while waiting:
        if combat.retreats_read == len(given):
            text = f"{listed(waiting)} must retreat {length} space{'s' if length > 1 else ''} from {combat.target}"
            raise refuse("12.5.1", Code.MUST_RETREAT, text, [combat.target], waiting)
        entry = given[combat.retreats_read]
        combat.retreats_read += 1
        if not entry.units:
            raise refuse("12.5.1", Code.NOT_IN_THE_COMBAT, "each retreat names at least one unit")
        group = [_pick(waiting, unit) for unit in entry.units]
        _carry_out(combat, entry, group, length)
        if entry.eliminated:
            trapped += group
    _lose_replaced_armies(combat, tuple(trapped))
    combat.action.forget(combat.target, combat.position.stack(combat.target))
