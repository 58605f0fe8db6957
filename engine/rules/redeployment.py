"""Chapter 13: Strategic Redeployment by land, by sea and through the Reserve Box."""

from engine.facts.cards import MOST_SR, SALONIKA
from engine.facts.scenarios import Summary
from engine.facts.sides import CP, ENEMY, SIDE_NAMES
from engine.facts.spaces import LAND_OF, MAP, NEAR_EAST, RESERVE, Mask, Space, mask, named, spaces_in
from engine.facts.tables import SR_COST
from engine.facts.units import UNITS, Unit, without
from engine.model.action import Action, joined
from engine.model.codes import Code
from engine.model.effects import Redeployed
from engine.model.orders import Redeploy, Use
from engine.model.position import NearEastLimit, Position, enough_to_besiege
from engine.model.verdicts import Violation, enforce, fault
from engine.rules.borders import Bar, Way, barred, closed_by, entry_bars, stopping_bars, use_near_east_limit
from engine.rules.capitals import depots, fallen_capital
from engine.rules.control import enemy_forts, enter
from engine.rules.draft import Draft, present
from engine.rules.flood import Regions, dashed_lines
from engine.rules.sieges import needed
from engine.rules.stacking import too_full_for
from engine.rules.supply import ALWAYS_SUPPLIED, ROUTES, line_user, network

_ANYWHERE = MAP | RESERVE.bit
_SALONIKA, _CETINJE = named("salonika"), named("cetinje")
_SALONIKA_CORPS = ("BRc", "FRc")
_NO_WAY_IN = ("ANA", "SN", "MN")  # corps that none from the Reserve Box may join (13.1.7.2, 13.1.8)
_TURKISH_CORPS = UNITS["TUc"]
_DASHED = {user: dashed_lines([user]) for user in {line_user(unit) for unit in UNITS.values()}}
_RUSSIA_ONLY = Bar(MAP & ~LAND_OF["RU"], "13.1.6", Code.RUSSIAN_SR_ABROAD, "Russians redeploy only inside Russia")


class Redeployment:
    """One unit about to SR from one place. Its `bars` close every destination that is not legal."""

    def __init__(self, position: Position, action: Action, unit: Unit, origin: Space) -> None:
        self.position, self.action, self.unit, self.origin = position, action, unit, origin
        self.lines = network(position, unit.side)
        self.remnants = enemy_forts(position, unit.side) & position.occupied(unit.side) & ~position.besieged
        self.ports = self.lines.ports | self.lines.beachhead
        self.overland = self.by_sea = 0
        self.across = _ANYWHERE & ~NEAR_EAST if origin.near_east else NEAR_EAST  # an SR to or from that map (13.2)

    def refusal(self) -> Violation | None:
        """Refuses a unit that may not SR at all, wherever it would go."""
        position, action, unit, origin = self.position, self.action, self.unit, self.origin

        def no(rule: str, code: Code, reason: str) -> Violation:
            return fault(rule, code, f"{unit} may not SR from {origin}: {reason}", [origin], [unit])

        if action.use is not Use.SR:
            return no("9.3.1", Code.NOT_AN_SR_ACTION, "this action is not an SR")
        if unit.side is not action.side:
            return no("13.1.1", Code.ENEMY_UNIT, f"this action belongs to {SIDE_NAMES[action.side]}")
        if not position.at_war(unit.nation):
            return no("9.5.2.4" if unit.nation == "GR" else "4.2.2", Code.NEUTRAL_UNIT, "its nation is still neutral")
        if unit not in without(position.stack(origin), action.redeployed.get(origin, ())):
            return no("13.1.3", Code.SR_TWICE, "it has already redeployed in this action")
        if action.free and (cost := SR_COST[unit.kind] - action.points) > MOST_SR:
            return no("9.3.2", Code.BEYOND_ANY_CARD, f"that makes {cost} SR points, and no card has over {MOST_SR}")
        if SR_COST[unit.kind] > action.points and not action.free:
            return no("13.1.2", Code.TOO_FEW_SR_POINTS, f"it costs {SR_COST[unit.kind]}, with {action.points} left")
        if action.event is SALONIKA:
            if unit.counter not in _SALONIKA_CORPS:
                return no(SALONIKA.id, Code.SALONIKA_SR, "the event takes only BRc and FRc")
            if origin is not RESERVE and not origin.bit & self.ports:
                return no(SALONIKA.id, Code.SALONIKA_SR, "the event takes corps only from a port or the Reserve Box")
        if origin is RESERVE:
            return None
        if not self.lines.supplies(unit, origin):
            return no("14.3.2", Code.OUT_OF_SUPPLY, "it is out of supply")
        if unit.nation == "RU" and origin.nation != "RU":
            return no(_RUSSIA_ONLY.rule, _RUSSIA_ONLY.code, _RUSSIA_ONLY.reason)
        if origin.bit & position.besieged and not enough_to_besiege(without(position.stack(origin), [unit]), origin):
            return no("13.1.5", Code.SR_LIFTS_SIEGE, f"the siege needs {needed(origin)}")
        return None

    def bars(self) -> list[Bar]:
        position, unit = self.position, self.unit
        closed = entry_bars(position, unit, Way.SR)
        if unit.nation == "RU":
            closed.append(_RUSSIA_ONLY)
        foreign = MAP & ~(self.lines.passable | self.remnants)
        routes = self._from_the_reserve() if self.origin is RESERVE else self._from_the_map(closed_by(closed))
        return [
            Bar(self.origin.bit, "13.1.1", Code.EMPTY_MOVE, "it is there already"),
            *closed,
            Bar(foreign, "13.1.5", Code.SR_TO_ENEMY_SPACE, f"it is held by {SIDE_NAMES[ENEMY[unit.side]]}"),
            *stopping_bars(position, unit),
            *self._salonika_bars(),
            *routes,
            *self._near_east_bars(),
            *self._stacking_bars(),
        ]

    def destinations(self) -> Mask:
        """Returns where the unit may go, leaving aside the rules that are `pending`."""
        return 0 if self.refusal() else _ANYWHERE & ~closed_by(self.bars())

    def _traced(self) -> Mask:
        """Returns where the unit would have a supply line."""
        weakly_held = mask(space for space in spaces_in(self.remnants) if self.lines.traces(self.unit, space))
        return self.lines.reach(ROUTES[self.unit]) | weakly_held

    def _salonika_bars(self) -> list[Bar]:
        if self.action.event is not SALONIKA:
            return []
        return [Bar(_ANYWHERE ^ _SALONIKA, SALONIKA.id, Code.SALONIKA_SR, "the event sends corps only to Salonika")]

    def _stacking_bars(self) -> list[Bar]:
        """Closes the full spaces, if this SR may not overstack a space even for a moment."""
        if self.action.event is SALONIKA or self.position.follows(Summary.STACKING):
            return [Bar(too_full_for(self.position, 1), "10.1.1", Code.OVERSTACKED, "it is full")]
        return []

    def _only_from_an_ally(self, space: Space) -> bool:
        """Says whether the unit would trace supply only to an ally's source there (13.1.12).

        The SN corps counts as Turkish for SR, wherever it needs a supply line at all (14.1.5).
        """
        if self.unit.nation == "SN":
            return not space.bit & ALWAYS_SUPPLIED["SN"] and self.lines.only_from_an_ally(_TURKISH_CORPS, space)
        return self.lines.only_from_an_ally(self.unit, space)

    def _from_the_map(self, closed: Mask) -> list[Bar]:
        unit, origin = self.unit, self.origin
        if unit.nation == "MN":
            return [
                Bar(MAP, "13.1.11", Code.NO_SR_ROUTE, "it redeploys only to the Reserve Box"),
                *self._reserve_bars(),
            ]
        passable = self.lines.passable & ~closed | origin.bit
        regions = self.lines.regions if passable == self.lines.passable else Regions(passable)
        self.overland = regions.reach(origin.bit, _DASHED[line_user(unit)])
        if origin.near_east:  # 13.2.4: a route that leaves the map and comes back is not solely within it
            within = Regions(passable & NEAR_EAST).reach(origin.bit, _DASHED[line_user(unit)])
            self.across |= self.overland & ~within
        bars = self._reserve_bars()
        overseas = self.ports & ~self.overland if origin.bit & self.ports else 0
        if unit.army:
            bars.append(Bar(overseas, "13.1.7", Code.ARMY_BY_SEA, "there is no overland route, and armies never sail"))
        elif unit.nation == "RU":
            bars.append(
                Bar(overseas, "13.1.6", Code.NO_SR_ROUTE, "there is no overland route, and Russians never sail")
            )
        else:
            self.by_sea = overseas
        if unit.nation == "RU" and unit.army:
            reason = "no Russian army enters or leaves the Near East map by SR, even on its way"
            bars.append(Bar(self.across & MAP, "13.2.2", Code.NEAR_EAST_SR, reason))
        unreached = MAP & ~(self.overland | self.by_sea)
        unsupplied = MAP & ~(self._traced() | ALWAYS_SUPPLIED.get(unit.nation, 0))
        return [
            *bars,
            Bar(unreached, "13.1.5", Code.NO_SR_ROUTE, f"no route of friendly spaces leads there from {origin}"),
            Bar(unsupplied, "13.1.5", Code.SR_OUT_OF_SUPPLY, "it would be out of supply there"),
        ]

    def _reserve_bars(self) -> list[Bar]:
        """Returns what stops the unit from going to the Reserve Box."""
        unit, box = self.unit, RESERVE.bit
        if unit.army:
            return [Bar(box, "13.1.9", Code.ARMY_TO_RESERVE, "only corps go there")]
        if unit.nation == "ANA":
            return [Bar(box, "13.2.1", Code.NEAR_EAST_SR, "the ANA never goes there")]
        if self._only_from_an_ally(self.origin):
            return [Bar(box, "13.1.12", Code.ALLYS_SUPPLY_SOURCE, "it traces supply only to an ally's source")]
        return self._capital_bars(box)

    def _capital_bars(self, places: Mask) -> list[Bar]:
        if capital := fallen_capital(self.position, self.unit):
            return [
                Bar(places, "13.1.11", Code.CAPITAL_LOST, f"with {capital} held or besieged, the Reserve Box is shut")
            ]
        return []

    def _from_the_reserve(self) -> list[Bar]:
        position, unit, lines = self.position, self.unit, self.lines
        if unit.nation == "MN":
            only_home = Bar(MAP ^ _CETINJE, "13.1.11", Code.NO_SR_ROUTE, "it redeploys only to Cetinje")
            return [only_home, *self._capital_bars(MAP)]
        open_to_it = depots(unit) | mask(
            space
            for space, stack in position.units.items()
            for other in stack
            if other.acts_as == unit.acts_as and other.nation not in _NO_WAY_IN and lines.traces(other, space)
        )
        if unit.nation == "US":
            open_to_it |= lines.ports & LAND_OF["FR"]
        if unit.nation == "SB" or self.action.event is SALONIKA:
            open_to_it |= _SALONIKA
        traced = self._traced()
        on_an_ally = mask(space for space in spaces_in(open_to_it & traced) if self._only_from_an_ally(space))
        reason = "it holds no supplied unit of that nation, and is not its capital or supply source"
        return [
            *self._capital_bars(MAP),
            Bar(MAP & ~open_to_it, "13.1.8", Code.NO_PLACE_FROM_RESERVE, reason),
            Bar(MAP & ~traced, "13.1.8", Code.SR_OUT_OF_SUPPLY, "it would have no supply line there"),
            Bar(on_an_ally, "13.1.12", Code.ALLYS_SUPPLY_SOURCE, "it would trace supply only to an ally's source"),
        ]

    def near_east_limit(self) -> tuple[NearEastLimit | None, Mask]:
        """Returns the once-a-turn limit that binds this unit, and the destinations that count against it (13.2)."""
        unit, across = self.unit, self.across
        if unit.side is CP:
            return (None, 0) if unit.acts_as == "TU" else (NearEastLimit.CP_SR, across)
        if unit.nation == "RU":
            return NearEastLimit.RU_SR, across
        if unit.counter in ("BRc", "AUSc", "ANAc"):
            return NearEastLimit.BR_SR, across & ~self.overland
        return None, 0

    def _near_east_bars(self) -> list[Bar]:
        unit, origin = self.unit, self.origin
        limit, counted = self.near_east_limit()
        bars = []
        if limit in self.position.memo.near_east_used:
            rule = {NearEastLimit.CP_SR: "13.2.3", NearEastLimit.RU_SR: "13.2.2"}.get(limit, "13.2.1")
            reason = "only one such unit may go to or from the Near East by SR in a turn, and this would be the second"
            bars.append(Bar(counted, rule, Code.NEAR_EAST_SR, reason))
        if unit.nation == "ANA" and origin.near_east:
            bars.append(Bar(counted, "13.2.1", Code.NEAR_EAST_SR, "the ANA never sails out of the Near East"))
        elif limit is None and unit.side is not CP:
            afloat = (_ANYWHERE if origin.near_east else NEAR_EAST) & ~self.overland
            reason = "only BRc and AUSc go to or from the Near East by sea or through the Reserve Box"
            bars.append(Bar(afloat, "13.2.1", Code.NEAR_EAST_SR, reason))
        return bars


def redeploy(draft: Draft, order: Redeploy) -> Redeploy:
    position, action, origin, to = draft.position, draft.action, order.origin, order.to
    (unit,) = present(position, origin, [order.unit], "13.1.1")
    journey = Redeployment(position, action, unit, origin)
    enforce(journey.refusal() or barred(journey.bars(), unit, Way.SR.value, to))

    limit, counted = journey.near_east_limit()
    if limit and to.bit & counted:
        use_near_east_limit(position, limit)
    action.points -= SR_COST[unit.kind]
    action.redeployed = joined(action.redeployed, to, unit)
    position.lift(origin, unit)
    draft.tell(Redeployed(unit, (origin, to), by_sea=bool(to.bit & journey.by_sea)))
    if to is not RESERVE:
        enter(draft, to, (unit,))
        action.unsettled |= to.bit
    position.put(to, unit)
    return order._replace(unit=unit)
