"""11.2: digging trenches."""

from engine.facts.cards import AP_ENTRENCH, CP_ENTRENCH
from engine.facts.scenarios import OPTION_FACTS, Option
from engine.facts.sides import Side
from engine.facts.spaces import Space
from engine.facts.tables import MAX_TRENCH
from engine.facts.units import Unit
from engine.model.action import Action, Stage
from engine.model.codes import Code
from engine.model.effects import TrenchBuilt
from engine.model.game_effects import TrenchRolled
from engine.model.orders import Entrench
from engine.model.position import Position, Trench
from engine.model.verdicts import Violation, enforce, fault
from engine.rules.activation import readiness_refusal, spend
from engine.rules.draft import Draft, present
from engine.rules.pending import settle

_RETRY = OPTION_FACTS[Option.TRENCH_RETRY]


def trench_level(position: Position, space: Space, side: Side) -> int:
    trench = position.trenches.get(space)
    return trench.level if trench and trench.side is side else 0


def build_trench(draft: Draft, space: Space, side: Side, level: int) -> None:
    draft.position.trenches = {**draft.position.trenches, space: Trench(side, level)}
    draft.tell(TrenchBuilt(space, side, level))


def entrench_refusal(position: Position, action: Action, space: Space, unit: Unit) -> Violation | None:
    if CP_ENTRENCH not in position.events and AP_ENTRENCH not in position.events:
        return fault("11.2.1", Code.ENTRENCH_TOO_SOON, "nobody entrenches until an Entrench event is played", [space])
    if not unit.army:
        return fault("11.2.1", Code.CORPS_CANNOT_ENTRENCH, f"only an army entrenches, not {unit}", [space], [unit])
    if space in action.entrenched:
        return fault("11.2.1", Code.ENTRENCHED_TWICE, f"an army has already tried in {space} in this action", [space])
    if trench_level(position, space, unit.side) >= MAX_TRENCH:
        return fault("11.2.3", Code.TRENCH_AT_LIMIT, f"the trench in {space} is already at level {MAX_TRENCH}", [space])
    return readiness_refusal(position, action, space, (unit,), Stage.ENTRENCH)


def is_dug(army: Unit, modified_roll: int) -> bool:
    return modified_roll <= army.lf


def entrench(draft: Draft, order: Entrench) -> Entrench:
    """Rolls for a trench, which is dug on a roll at or under the army's LF (11.2.2)."""
    position, action, space = draft.position, draft.action, order.space
    (army,) = present(position, space, [order.unit], "11.2.1")
    enforce(entrench_refusal(position, action, space, army))
    settle(position, action)
    roll = draft.roll(order.roll, "roll", army.side, "entrench", space)
    spend(action, space, (army,), Stage.ENTRENCH)
    action.entrenched = {**action.entrenched, space: (army,)}
    may_retry = Option.TRENCH_RETRY in position.options and army.nation in _RETRY["nations"]
    drm = _RETRY["drm"] if may_retry and army.full in position.memo.failed_entrench else 0
    level = trench_level(position, space, army.side) + 1 if is_dug(army, roll + drm) else None
    draft.tell(TrenchRolled(army, space, roll, drm, level))
    if level:
        build_trench(draft, space, army.side, level)
        lose_retry(position, army)
    elif may_retry:
        position.memo = position.memo._replace(failed_entrench=position.memo.failed_entrench | {army.full})
    return order._replace(unit=army, roll=roll)


def lose_retry(position: Position, unit: Unit) -> None:
    failed = position.memo.failed_entrench
    if unit.full in failed:
        position.memo = position.memo._replace(failed_entrench=failed - {unit.full})


def expire_retries(position: Position, action: Action) -> None:
    """Ends the bonus for a second try at a trench, which lasts for the side's next action only (11.2.10)."""
    for army in position.memo.failed_entrench:
        if army.side is action.side and all(army is not u.full for stack in action.entrenched.values() for u in stack):
            lose_retry(position, army)
