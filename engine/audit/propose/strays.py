"""Pieces that were knocked or flipped by mistake: changes that look like a combat's, with no other sign of one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.audit.combat.progress import attackable
from engine.audit.costs import Deciding
from engine.audit.journeys import DEAD, Journey
from engine.audit.mid_action import is_unannounced_start
from engine.audit.reading import Evidence, Reading
from engine.facts.sides import AP, Side
from engine.facts.spaces import Mask, Space, mask, spaces_in
from engine.facts.units import listed
from engine.model.codes import Code
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.table.gestures import Declared, Die, Shift


def strays_among(
    position: Position, evidence: Evidence, journeys: list[Journey], targets: dict[Space, int], marked: Mask
) -> list[Journey]:
    """Returns the journeys to which no marker, declaration, die or other change points as a combat's results.

    `targets` are the spaces that look attacked, and `marked` those with an Attack marker.
    """
    assert position.action is not None
    side = position.action.side
    changed = [journey for journey in journeys if journey.changed and journey.source]
    if evidence.episode.unordered or is_unannounced_start(evidence, evidence.changed):
        return []  # the signs of a combat may have gone unseen
    own = [journey for journey in changed if journey.unit.side is side]
    declared = mask(one.target for step in evidence.episode.steps for one in step.all(Declared))
    strays, attacked = [], declared
    for target, tick in targets.items():
        hit = [journey for journey in changed if journey.source is target and journey.unit.side is not side]
        others = mask(targets) & ~target.bit
        signs: tuple[object, ...] = (
            target.bit & declared,
            not hit or (hit[1:] and any(journey.steps_lost for journey in hit)),
            any(journey.goal and journey.steps_lost for journey in hit),
            any(not _around(space) & others for space in spaces_in(marked & _around(target))),
            any(_joins(journey, target) for journey in own),
            _follows_dice(evidence, tick, targets),
        )
        if not hit or (_around(target) & position.occupied(side) and any(signs)):
            attacked |= target.bit
        else:
            strays += hit
    for journey in (journey for journey in own if journey.steps_lost > 0):
        assert journey.source is not None
        near = _around(journey.source)
        signs = (
            near & attacked,
            journey.source.bit & marked,
            _follows_dice(evidence, journey.first, targets),
            sum(other.steps_lost for other in own if other.source is journey.source) > 1,
        )
        if not (near & attackable(position, side) and any(signs)):
            strays.append(journey)
    return strays


def _around(space: Space) -> Mask:
    return space.bit | mask(space.lines)


def _joins(journey: Journey, target: Space) -> bool:
    assert journey.source is not None
    return bool(journey.source.bit & _around(target)) and (journey.steps_lost > 0 or target in journey.stops)


def _follows_dice(evidence: Evidence, tick: int, targets: dict[Space, int]) -> bool:
    """Says whether a die is the last play before this tick, or more were rolled than the earlier attacks needed."""
    play = [step for step in evidence.episode.steps if step.tick < tick and (step.has(Die) or step.has(Shift))]
    spare = sum(die.tick < tick for die in evidence.dice) - 2 * sum(other < tick for other in targets.values())
    return spare > 1 or bool(play and play[-1].has(Die))


def without_slips(journeys: list[Journey], strays: list[Journey], side: Side) -> Iterator[Journey]:
    """Yields the journeys as they would have been: an enemy's unit stays, and the side's own keeps its steps."""
    for journey in journeys:
        if journey not in strays:
            yield journey
        elif journey.unit.side is side and journey.goal:
            yield replace(journey, face=journey.unit)
        else:
            yield Journey(journey.unit, journey.origin, journey.unit, journey.origin)


def blame_strays(reading: Reading, evidence: Evidence, strays: Sequence[Journey]) -> None:
    side = reading.action.side
    for journey in strays:
        moved = journey.unit.side is side and journey.goal  # its move is read with the others
        slip = replace(journey, origin=journey.end) if moved else journey
        reading.blame(step_lost(slip) if slip.steps_lost > 0 else knocked(slip, strays, side), slip.last)
        reading.deeds.append(str(slip))
        reading.overrule(slip)
        reading.oddness += Deciding.ENEMY_UNIT_BLAMED * may_open_an_action(slip, evidence, side)


def may_open_an_action(journey: Journey, evidence: Evidence, acting: Side) -> bool:
    """Says whether this is the last drag, by a player who shows no cards and may chart his action after it."""
    side = journey.unit.side
    goes_on = any(one.unit.side is acting and one.first > journey.last for one in evidence.changed)
    return side is not acting and bool(journey.goal) and side not in evidence.standing.showing_cards and not goes_on


def knocked(journey: Journey, others: Sequence[Journey], acting: Side) -> Violation:
    """Tells of all the units that left this one's space during the other side's action."""
    together = [one for one in others if one.source is journey.source and one.unit.side is not acting and one.goal]
    units, whose = [one.unit for one in together], "an Allied" if acting is AP else "a Central Powers"
    verb, them = ("were", "them") if units[1:] else ("was", "it")
    told = f"{listed(units)} {verb} moved from {journey.source} during {whose} action (11.1.1)."
    spaces = [space for space in (journey.source, journey.goal) if space]
    return Violation("11.1.1", Code.ENEMY_UNIT, f"{told} Put {them} back.", spaces, units, brief=told)


def step_lost(journey: Journey) -> Violation:
    deed, remedy = ("eliminated", "Put") if journey.end is DEAD else ("flipped", "Flip")
    told = f"{journey.unit} in {journey.origin} was {deed}, but no combat, event or attrition costs it a step (12.4.2)."
    spaces = [place for place in (journey.origin,) if isinstance(place, Space)]
    return Violation(
        "12.4.2", Code.LOSS_WITHOUT_COMBAT, f"{told} {remedy} it back.", spaces, [journey.unit], brief=told
    )
