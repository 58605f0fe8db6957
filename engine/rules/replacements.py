"""9.4 and chapter 17: recording and spending Replacement Points."""

from engine.facts import cards
from engine.facts.cards import Card
from engine.facts.sides import AP, CP, SIDE_NAMES
from engine.facts.spaces import LAND_OF, RESERVE, Mask, Space, named, spaces_in
from engine.facts.tables import RP_PER_STEP
from engine.facts.units import Unit, listed, without
from engine.model.codes import Code
from engine.model.effects import Flipped, Rebuilt
from engine.model.game_effects import RpsAdjusted, RpsRecorded
from engine.model.orders import Flip, Rebuild
from engine.model.position import Position
from engine.model.verdicts import Violation, enforce, fault
from engine.rules.capitals import capital_stopping_rps
from engine.rules.control import enter
from engine.rules.draft import Draft, present
from engine.rules.placement import usual_places
from engine.rules.supply import network

_SEDAN, _WARSAW = named("sedan"), named("warsaw")


def _adjust(position: Position, pool: str, change: float) -> None:
    points = {**position.rp, pool: max(0, position.rp.get(pool, 0) + change)}
    position.rp = {name: int(left) if left % 1 == 0 else left for name, left in points.items() if left}


def record_points(draft: Draft, card: Card) -> None:
    """Records the card's RPs for each nation that is at war (9.4.1, 17.1.8)."""
    position = draft.position
    points = {pool: count for pool, count in card.rp.items() if position.at_war(pool)}
    if card.side is AP and cards.OVER_THERE in position.events:
        points["US"] = 1
    for pool, count in points.items():
        _adjust(position, pool, count)
    draft.tell(RpsRecorded(points))


def add_bonuses_and_cuts(draft: Draft, cp_at_total_war: bool) -> None:
    """Adjusts the RPs for events as the Replacement Phase opens.

    `cp_at_total_war` is as it was before this turn's war status was checked.
    """
    position, events = draft.position, draft.position.events
    taken = position.controlled(CP) & (LAND_OF["FR"] | LAND_OF["BE"])
    coalfields = position.scenario.historical_rules and cp_at_total_war and taken & _SEDAN and taken.bit_count() >= 3
    for pool, change, reason, applies in (
        ("GE", 1, cards.RATHENAU, cards.RATHENAU in events and cards.INDEPENDENT_AIR_FORCE not in events),
        ("GE", 1, "Sedan and two more spaces in France or Belgium (5.7.3)", coalfields),
        ("BR", -4, cards.ZEPPELIN_RAIDS, position.played_this_turn(cards.ZEPPELIN_RAIDS)),
        ("BR", -1, cards.U_BOATS, cards.U_BOATS in events and cards.CONVOY not in events),
        ("RU", min(0, 1 - position.rp.get("RU", 0)), cards.BOLSHEVIK_REVOLUTION, cards.BOLSHEVIK_REVOLUTION in events),
    ):
        if applies and change:
            _adjust(position, pool, change)
            draft.tell(RpsAdjusted(pool, change, position.rp.get(pool, 0), str(reason)))


def _no_rps(unit: Unit, rule: str, code: Code, reason: str) -> Violation:
    return fault(rule, code, f"no RPs can be spent on {unit}: {reason}", units=[unit])


def _eligibility_refusal(position: Position, unit: Unit) -> Violation | None:
    """Refuses a unit on which no RPs may be spent at all."""
    if unit.rp_pool is None:
        return _no_rps(unit, "17.1.7", Code.IRREPLACEABLE, "it never takes replacements")
    if not position.at_war(unit.nation):
        return _no_rps(unit, "9.5.2.4", Code.NEUTRAL_UNIT, "its nation is still neutral")
    if capital := capital_stopping_rps(position, unit):
        deed = "besieges" if capital.bit & position.besieged else "holds"
        return _no_rps(unit, "17.1.3", Code.CAPITAL_LOST, f"the enemy {deed} {capital}")
    if unit.counter == "POLc" and position.controlled(AP) & _WARSAW:
        return _no_rps(unit, "CP59", Code.CAPITAL_LOST, "the Allies hold Warsaw")
    return None


def _payment_refusal(position: Position, unit: Unit, steps: int) -> Violation | None:
    if unit.side is not position.active:
        reason = f"the Allies spend first, and this is not the segment of {SIDE_NAMES[unit.side]}"
        return _no_rps(unit, "6.0", Code.NOT_YOUR_TURN, reason)
    if violation := _eligibility_refusal(position, unit):
        return violation
    cost, left = steps * RP_PER_STEP[unit.kind], position.rp.get(str(unit.rp_pool), 0)
    if cost > left:
        rule = "17.1.1.1" if unit.rp_pool == "A" else "17.1.1"
        return _no_rps(
            unit, rule, Code.TOO_FEW_RPS, f"it costs {cost:g} from the {unit.rp_pool} pool, which has {left:g}"
        )
    return None


def _strength_refusal(position: Position, unit: Unit, space: Space, rule: str) -> Violation | None:
    """Refuses a step to a unit that is at full strength, or is on the map and out of supply."""
    if not unit.is_reduced:
        return fault(rule, Code.ALREADY_FULL, f"{unit} in {space} is already at full strength", [space], [unit])
    if space is not RESERVE and not network(position, unit.side).supplies(unit, space):
        return fault(
            rule, Code.OUT_OF_SUPPLY, f"{unit} in {space} is out of supply, and regains no step", [space], [unit]
        )
    return None


def _source_refusal(position: Position, unit: Unit, space: Space) -> Violation | None:
    if space is not RESERVE and network(position, unit.side).only_from_an_ally(unit, space):
        text = f"{unit} cannot be brought to full strength in {space}, which traces only to an ally's source"
        return fault("17.1.4.1", Code.ALLYS_SUPPLY_SOURCE, text, [space], [unit])
    return None


def step_refusal(position: Position, unit: Unit, space: Space, rule: str) -> Violation | None:
    """Refuses a step that no RPs may buy here, whether they are the nation's or come from Landwehr or Paris Taxis."""
    return (
        _eligibility_refusal(position, unit)
        or _strength_refusal(position, unit, space, rule)
        or _source_refusal(position, unit, space)
    )


def flip_refusal(position: Position, unit: Unit, space: Space) -> Violation | None:
    return _payment_refusal(position, unit, 1) or step_refusal(position, unit, space, "17.1.4")


def rebuilding_places(position: Position, unit: Unit) -> Mask:
    """Returns where an eliminated unit may come back (17.1.5, 17.1.6)."""
    if unit.nation == "ANA":
        return LAND_OF["AR"] & ~position.cp_occupied  # it does not matter who controls Arabia
    return usual_places(position, unit) if unit.army else RESERVE.bit


def rebuild_refusal(position: Position, unit: Unit, space: Space) -> Violation | None:
    if unit.full not in position.eliminated:
        if unit.full in position.removed and unit.count == 1:
            return fault("12.4.7", Code.GONE_FOR_GOOD, f"{unit.full} is gone for good", units=[unit])
        return fault("17.1.4", Code.NOT_ELIMINATED, f"there is no {unit.full} in the eliminated box", units=[unit])
    if violation := _payment_refusal(position, unit, 1 if unit.is_reduced else 2):
        return violation
    places = rebuilding_places(position, unit)
    if not space.bit & places:
        instead = f"it can go to {listed(spaces_in(places))}" if places else "it has nowhere to go now"
        rule = "17.1.6" if unit.nation == "ANA" else "17.1.5"
        return fault(rule, Code.WRONG_PLACE, f"{unit} cannot be rebuilt in {space}; {instead}", [space], [unit])
    return None if unit.is_reduced else _source_refusal(position, unit, space)


def _pay(draft: Draft, unit: Unit, steps: int) -> float:
    cost = steps * RP_PER_STEP[unit.kind]
    _adjust(draft.position, str(unit.rp_pool), -cost)
    return cost


def flip(draft: Draft, order: Flip) -> Flip:
    position, space = draft.position, order.space
    (unit,) = present(position, space, [order.unit], "17.1.4")
    enforce(flip_refusal(position, unit, space))
    position.lift(space, unit)
    position.put(space, unit.full)
    draft.tell(Flipped(unit, space, unit.full, _pay(draft, unit, 1)))
    return order._replace(unit=unit)


def rebuild(draft: Draft, order: Rebuild) -> Rebuild:
    position, unit = draft.position, order.unit
    enforce(rebuild_refusal(position, unit, order.space))
    position.eliminated = without(position.eliminated, [unit.full])
    if order.space is not RESERVE:
        enter(draft, order.space, (unit,))
    position.put(order.space, unit)
    draft.tell(Rebuilt(unit, order.space, _pay(draft, unit, 1 if unit.is_reduced else 2)))
    return order
