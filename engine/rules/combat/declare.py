"""12.1: who may attack what."""

from collections.abc import Mapping

from engine.facts.cards import BREST_LITOVSK, KAISERSCHLACHT, LLOYD_GEORGE, OBEROST, STAVKA_TIMIDITY
from engine.facts.sides import CP, ENEMY
from engine.facts.spaces import SPACES, Space
from engine.facts.tables import STACKING_LIMIT
from engine.facts.units import Stack, Unit, listed, without
from engine.model.action import Action, Stage
from engine.model.codes import Code
from engine.model.position import Position, enough_to_besiege
from engine.model.verdicts import Violation, fault
from engine.rules.activation import readiness_refusal, summer_refusal
from engine.rules.borders import Way, barred, entry_bars, limit_of_1914_holds, line_refusal
from engine.rules.control import enemy_forts
from engine.rules.sieges import needed
from engine.rules.trenches import trench_level

LONDON = SPACES["london"]

Attackers = Mapping[Space, Stack]


def kaiserschlacht_begun(position: Position) -> bool:
    """Says whether Michael, Blucher or Peace Offensive has been played, which ends Lloyd George and Haig."""
    return any(card in position.events for card in KAISERSCHLACHT)


def target_refusal(position: Position, action: Action, target: Space) -> Violation | None:
    fort = target.bit & enemy_forts(position, action.side)
    if target.bit & position.neutral:
        return fault("11.1.11", Code.NEUTRAL_SPACE, f"{target} is neutral, and cannot be attacked", [target])
    if not fort and not target.bit & position.occupied(ENEMY[action.side]):
        return fault("12.1.4", Code.NOTHING_TO_ATTACK, f"there is no enemy unit or fort in {target}", [target])
    if target.bit & action.attacked:
        return fault(
            "12.1.6", Code.SPACE_ATTACKED_TWICE, f"{target} has already been attacked in this action", [target]
        )
    if not fort and not without(position.stack(target), action.retreated.get(target, ())):
        text = f"{target} holds only units that have retreated in this action, and cannot be attacked"
        return fault("12.1.2", Code.ONLY_RETREATED_UNITS, text, [target])
    return summer_refusal(position, target)


def _ban(position: Position, unit: Unit, target: Space, defenders: list[str]) -> tuple[str, Code, str] | None:
    """Returns the rule, code and reason if an event, or the lack of one, forbids this unit to attack.

    `defenders` are the nations in the target.
    """
    if BREST_LITOVSK in position.events:
        if unit.nation == "RU":
            return "16.4.9", Code.TREATY_ATTACK, "after Brest-Litovsk Russians never attack"
        if "RU" in defenders and not (unit.nation == "TU" and target.near_east):
            return "16.4.9", Code.TREATY_ATTACK, "after Brest-Litovsk only Turks in the Near East attack Russians"
    if unit.nation == "GE":
        if target.nation == "RU" and target.bit & position.forts and limit_of_1914_holds(position, OBEROST):
            return "15.1.11", Code.RUSSIAN_FORT_TOO_SOON, "Germans need OberOst or war status 4 against a Russian fort"
    elif unit.nation == "BR":
        deep = "GE" in defenders and trench_level(position, target, CP) == 2
        if deep and position.played_this_turn(LLOYD_GEORGE) and not kaiserschlacht_begun(position):
            return LLOYD_GEORGE.id, Code.ATTACK_FORBIDDEN, "Lloyd George bars attacks on Germans in a level 2 trench"
    elif unit.nation == "RU":
        entrenched_germans = {*defenders} == {"GE"} and trench_level(position, target, CP)
        if entrenched_germans and position.played_this_turn(STAVKA_TIMIDITY):
            return STAVKA_TIMIDITY.id, Code.ATTACK_FORBIDDEN, "Stavka Timidity bars attacks on entrenched Germans"
    return None


def origin_refusal(position: Position, action: Action, target: Space, origin: Space, units: Stack) -> Violation | None:
    """Refuses units of one space that may not join the attack, whoever else does."""
    if violation := readiness_refusal(position, action, origin, units, Stage.ATTACK):
        return violation
    if len(units) > STACKING_LIMIT:
        text = f"{len(units)} units cannot attack from {origin}, since a space holds at most {STACKING_LIMIT}"
        return fault("10.1.1", Code.OVERSTACKED, text, [origin], units)
    if origin is not target:
        if violation := line_refusal(position, units, origin, target, "12.1.4"):
            return violation
        if target.bit & position.besieged & enemy_forts(position, action.side):
            text = f"the besieged fort in {target} can be attacked only from inside its space"
            return fault("15.1.3", Code.BESIEGED_FROM_OUTSIDE, text, [target], units)
        if origin.bit & enemy_forts(position, action.side):
            minders = without(position.stack(origin), units + action.sallied.get(origin, ()))
            if not enough_to_besiege(minders, origin):
                text = f"{listed(units)} cannot attack out of {origin}, where the siege needs {needed(origin)}"
                return fault("15.2.3", Code.BESIEGERS_NEEDED, text, [origin], units)
    defenders = [unit.nation for unit in position.stack(target) if unit.side is not action.side]
    for unit in units:
        if ban := _ban(position, unit, target, defenders):
            return fault(ban[0], ban[1], f"{unit} may not attack {target}: {ban[2]}", [target], [unit])
        if violation := barred(entry_bars(position, unit, Way.ATTACK), unit, Way.ATTACK.value, target):
            return violation
    return None


def group_refusal(position: Position, target: Space, attackers: Attackers) -> Violation | None:
    """Refuses attackers that may each take part, but not together."""
    if LONDON in attackers and not any(space.nation in ("FR", "BE") for space in attackers):
        text = "units in London attack only together with units in France or Belgium"
        return fault("12.1.10", Code.LONDON_ALONE, text, [LONDON], attackers[LONDON])
    if len(attackers) == 1:
        return None
    nations = [{unit.acts_as for unit in stack} for stack in attackers.values()]
    everyone = set[str]().union(*nations)
    if everyone not in nations:
        text = f"{listed(sorted(everyone))} units attack together only if one space has an attacker of each nation"
        return fault("12.1.11.1", Code.NO_COMMON_SPACE, text, list(attackers))
    return None


def declaration_refusal(position: Position, action: Action, target: Space, attackers: Attackers) -> Violation | None:
    if not attackers or not all(attackers.values()):
        return fault("12.2.2", Code.NO_ATTACKERS, "an attack names at least one unit in each attacking space", [target])
    if violation := target_refusal(position, action, target):
        return violation
    for origin, units in attackers.items():
        if violation := origin_refusal(position, action, target, origin, units):
            return violation
    return group_refusal(position, target, attackers)
