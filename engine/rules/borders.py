"""Where a unit may not go, however it travels: the bans that moves, attacks, retreats, advances and SR share."""

from collections.abc import Iterable
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from engine.facts.cards import BREST_LITOVSK, FALL_OF_THE_TSAR, RACE_TO_THE_SEA, Card, Commitment
from engine.facts.sides import AP, CP
from engine.facts.spaces import LAND_OF, MAP, NEAR_EAST, WESTERN_FRONT, Line, Mask, Space, mask, named
from engine.facts.tables import NAMED_SPACES, WAR_STATUS
from engine.facts.units import Stack, Unit, listed
from engine.model.codes import Code
from engine.model.position import NearEastLimit, Position
from engine.model.verdicts import Violation, fault
from engine.rules.supply import line_user


class Way(Enum):
    """A way of going to a space, by the words that a refusal uses for it."""

    MOVE = "enter"
    SR = "SR to"
    ATTACK = "attack"
    ADVANCE = "advance into"
    RETREAT = "retreat into"
    PLACE = "be placed in"


class Bar(NamedTuple):
    """Some spaces, and why they are closed. One list of bars both refuses an order and filters the legal ones."""

    spaces: Mask
    rule: str
    code: Code
    reason: str


def closed_by(bars: Iterable[Bar]) -> Mask:
    closed = 0
    for bar in bars:
        closed |= bar.spaces
    return closed


def barred(bars: Iterable[Bar], unit: Unit, verb: str, space: Space) -> Violation | None:
    for bar in bars:
        if bar.spaces & space.bit:
            return fault(bar.rule, bar.code, f"{unit} may not {verb} {space}: {bar.reason}", [space], [unit])
    return None


TREATY_LANDS = LAND_OF["RU"] | LAND_OF["GE"] | LAND_OF["TU"] | LAND_OF["AH"] | LAND_OF["RO"]

_PERSIA = Bar(LAND_OF["PE"], "11.1.13", Code.NEUTRAL_SPACE, "Persia is closed until Turkey enters the war")
_NEAR_EAST_ARMY = Bar(NEAR_EAST, "11.3.1", Code.NEAR_EAST_BARRED, "only the Near East armies and corps go on that map")
_LOST_NEAR_EAST = Bar(NEAR_EAST, "9.5.3.4", Code.NEAR_EAST_BARRED, "it entered play as an ordinary army")
_LOST_SALONIKA = _LOST_NEAR_EAST._replace(spaces=named("salonika"))
_CAVALRY = Bar(NEAR_EAST, "AP57", Code.NEAR_EAST_BARRED, "the Russian cavalry stays off the Near East map")
_BEF = Bar(
    MAP & ~(WESTERN_FRONT | LAND_OF["BR"]),
    "11.1.17",
    Code.BEF_ABROAD,
    "the BEF stays in Britain, France, Belgium and Germany",
)
_ITALY = Bar(
    LAND_OF["IT"],
    "5.7.4.6",
    Code.ARMY_IN_ITALY,
    "only AH and IT armies operate in Italy until the Allies are at Total War",
)
_TREATY = Bar(
    MAP & ~TREATY_LANDS,
    "16.4.9",
    Code.TREATY_BORDERS,
    "after Brest-Litovsk Russians stay in Russia, Germany, Turkey, Austria-Hungary and Romania",
)
_CHANNEL_PORTS = Bar(
    named(*NAMED_SPACES["race_to_the_sea"]),
    "11.1.9",
    Code.CHANNEL_PORT,
    "the Central Powers need Race to the Sea or war status 4 to stop there",
)
_ITALIAN_BORDER = Bar(
    named(*NAMED_SPACES["no_german_armies_before_allied_total_war"]),
    "5.7.4.6",
    Code.GERMAN_ARMY_ON_ITALIAN_BORDER,
    "no German army stops in Trent, Villach or Trieste until the Allies are at Total War",
)


def _italy_is_limited(position: Position) -> bool:
    return position.scenario.historical_rules and position.commitment[AP] is not Commitment.TOTAL


def limit_of_1914_holds(position: Position, lifted_by: Card) -> bool:
    """Says whether a limit still holds. It ends with its own event, or at once at CP war status 4 (16.1.5)."""
    return lifted_by not in position.events and position.war_status[CP] < WAR_STATUS["lifts_1914_limits_at_cp"]


def entry_bars(position: Position, unit: Unit, way: Way) -> list[Bar]:
    """Returns the spaces that the unit may neither stop in nor pass through.

    Enemy units and forts are judged elsewhere.
    """
    bars = [] if "TU" in position.entered else [_PERSIA]
    bars.append(Bar(position.neutral, "11.1.11", Code.NEUTRAL_SPACE, "it is neutral"))
    if way is not Way.ATTACK:
        bars.append(Bar(position.closed_beaches, "11.1.10", Code.CLOSED_BEACH, "the beachhead marker is not there"))
    if unit.army:
        if not unit.near_east:
            bars.append(_NEAR_EAST_ARMY)
        elif unit.full in position.memo.lost_near_east:
            bars += [_LOST_NEAR_EAST, _LOST_SALONIKA] if unit.counter == "AoO" else [_LOST_NEAR_EAST]
        if unit.nation not in ("AH", "IT") and _italy_is_limited(position):
            bars.append(_ITALY)
    if unit.side is CP:
        return bars
    if unit.counter == "CAVc":
        bars.append(_CAVALRY)
    if unit.counter in ("BEF", "BEFc") and way is not Way.RETREAT:
        bars.append(_BEF)
    russian = unit.nation == "RU"
    if russian and position.turn == 1:
        forts = position.forts & LAND_OF["GE"]
        bars.append(Bar(forts, "15.1.12", Code.GERMAN_FORT_ON_TURN_1, "German forts are closed to Russians on turn 1"))
    if BREST_LITOVSK in position.events:
        if russian:
            bars.append(_TREATY)
        others = mask(
            space
            for space, stack in position.units.items()
            if stack[0].side is AP and any((other.nation == "RU") != russian for other in stack)
        )
        bars.append(Bar(others, "16.4.9", Code.TREATY_STACKING, "after Brest-Litovsk no Russian joins other Allies"))
    return bars


def channel_port_bars(position: Position, unit: Unit) -> list[Bar]:
    return [_CHANNEL_PORTS] if unit.side is CP and limit_of_1914_holds(position, RACE_TO_THE_SEA) else []


def stopping_bars(position: Position, unit: Unit) -> list[Bar]:
    """Returns the spaces that a move or an SR may pass through but not end in."""
    bars = channel_port_bars(position, unit)
    if unit.army and unit.nation == "GE" and _italy_is_limited(position):
        bars.append(_ITALIAN_BORDER)
    return bars


def line_refusal(position: Position, units: Stack, here: Space, there: Space, rule: str) -> Violation | None:
    """Refuses a step that these units may not take together (11.1.4). `rule` is cited if no line joins the spaces."""
    line = here.lines.get(there)
    if line is None:
        return fault(rule, Code.NOT_ADJACENT, f"no line joins {here} to {there}", [here, there], units)
    if line.only:
        for unit in units:
            if line_user(unit) not in line.only:
                text = f"the dashed line from {here} to {there} is for {listed(sorted(line.only))} units, not {unit}"
                return fault("11.1.4", Code.DASHED_LINE, text, [here, there], [unit])
    return _caucasus_refusal(position, units, here, line) if line.caucasus_crossing else None


def _caucasus_refusal(position: Position, units: Stack, here: Space, line: Line) -> Violation | None:
    if FALL_OF_THE_TSAR in position.events:
        reason = "after Fall of the Tsar only SR crosses there"
    elif any(unit.army for unit in units):
        reason = "no army ever crosses there"
    elif len(units) > 1 or NearEastLimit.RU_MOVE in position.memo.near_east_used:
        reason = "only one corps a turn crosses there"
    else:
        return None
    text = f"{listed(units)} may not go from {here} to {line.to}: {reason}"
    return fault("11.3.2", Code.CAUCASUS_CROSSING, text, [here, line.to], units)


def use_near_east_limit(position: Position, limit: NearEastLimit) -> None:
    position.memo = position.memo._replace(near_east_used=position.memo.near_east_used | {limit})


def crosses_the_caucasus(path: tuple[Space, ...]) -> bool:
    return any(here.lines[there].caucasus_crossing for here, there in pairwise(path))


def crosses_twice(path: tuple[Space, ...], there: Space) -> bool:
    """Returns whether going on to `there` would be the path's second crossing of the Caucasus (11.3.2)."""
    return path[-1].lines[there].caucasus_crossing and crosses_the_caucasus(path)


def note_crossings(position: Position, path: tuple[Space, ...]) -> None:
    """Uses up the turn's one crossing of the Caucasus, if the path makes it."""
    if crosses_the_caucasus(path):
        use_near_east_limit(position, NearEastLimit.RU_MOVE)
