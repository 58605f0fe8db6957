"""The markers on the map that do not show what the play gives, each with its cause and the marks that put it right."""

from collections.abc import Iterator

from engine.audit import resuming
from engine.audit.books.correction import Correction, What
from engine.audit.books.markers import comes_with_a_neutral
from engine.audit.standing import Standing
from engine.facts.scenarios import NEUTRALS
from engine.facts.sides import AP, CP, SIDE_NAMES, Side
from engine.facts.spaces import LAND_OF, SPACES, Space, mask, spaces_in
from engine.facts.tables import NATION_NAMES
from engine.facts.units import listed
from engine.model.position import Position, Trench
from engine.table.gestures import Mark, Sign

_LIBYA = SPACES["libya"].bit


def marker_corrections(standing: Standing) -> Iterator[Correction]:
    """Leaves out the kinds that the tool does not report, and markers that only show the coming attrition early."""
    position, reports = standing.position, standing.table.reports
    ahead = resuming.after_the_actions(position).position if standing.turn_over else position
    yield from _control(standing, ahead) if Sign.CONTROL in reports else ()
    yield from _trenches(standing, ahead) if Sign.TRENCH in reports else ()
    yield from _forts(standing) if Sign.DESTROYED in reports else ()
    yield from _beachhead(standing) if Sign.BEACHHEAD in reports else ()


def _control(standing: Standing, ahead: Position) -> Iterator[Correction]:
    position, shown, unexplained = standing.position, standing.table.cp_control, standing.causes.control
    wrong = (position.cp_control ^ shown) & (ahead.cp_control ^ shown) & ~standing.unsure_control & ~position.ana
    wrong &= unexplained | ~LAND_OF["AR"]  # attrition takes Arabia, and nobody is asked to mark that
    if standing.table.tracks:  # nor, in VASSAL, empty Libya, which it takes on the first turn of every game
        wrong &= unexplained | position.cp_occupied | position.ap_occupied | ~_LIBYA
    causes: dict[tuple[Side, str], list[Space]] = {}
    for space in spaces_in(wrong):
        side = CP if space.bit & position.cp_control else AP
        if space.bit & position.forts:
            cause = "a fort keeps its space until it is destroyed (15.1.10)"
        elif space.bit & position.occupied(side):
            cause = "their units stand there (11.1.14)"
        elif space.bit & unexplained:
            cause = "no move, advance or attrition explains the marker that lies there (11.1.14)"
        elif space.bit & standing.causes.cut_off:
            cause = "the other side was cut off there in the Attrition Phase (14.3.6)"
        else:
            cause = "their units have passed through (11.1.14)"
        causes.setdefault((side, cause), []).append(space)
    for (side, cause), spaces in causes.items():
        text = f"{listed(spaces)} should be marked for {SIDE_NAMES[side]}: {cause}."
        yield Correction(What.CONTROL, text, tuple(spaces), tuple(Mark(Sign.CONTROL, space, side) for space in spaces))


def _trenches(standing: Standing, ahead: Position) -> Iterator[Correction]:
    position, table = standing.position, standing.table
    for space in spaces_in(mask((*position.trenches, *table.trenches)) & ~standing.unsure_control):
        own, shown = position.trenches.get(space), table.trenches.get(space)
        if shown in (own, ahead.trenches.get(space)) or comes_with_a_neutral(position, space, shown):
            continue
        due = f"a level {own.level} {own.side.name} trench" if own else "no trench"
        cause = "no play explains the change of its marker"
        if not space.bit & standing.causes.trenches:
            cause = _why_the_trench(space, own, shown)
        mark = Mark(Sign.TRENCH, space, own.side, own.level) if own else Mark(Sign.TRENCH, space, None, 0)
        yield Correction(What.TRENCH, f"{space} should have {due}: {cause}.", (space,), (mark,))


def _why_the_trench(space: Space, own: Trench | None, shown: Trench | None) -> str:
    if own is None or (shown and (shown.side is not own.side or shown.level > own.level)):
        return "it has been taken from the side that dug it (11.2.5)"
    for nation, neutral in NEUTRALS.items():
        if own.side is neutral.side and space in {*neutral.trenches, *neutral.historical_trenches}:
            return f"it is set up as {NATION_NAMES[nation]} enters the war"
    return "it was dug or captured, and not marked (11.2)"


def _forts(standing: Standing) -> Iterator[Correction]:
    destroyed = standing.position.destroyed
    for space in spaces_in(destroyed ^ standing.table.destroyed):
        fallen = bool(space.bit & destroyed)
        if fallen:
            text = f"The fort in {space} should be marked destroyed: it has fallen to an attack or a siege (15.1.9)."
        else:
            text = f"The fort in {space} should not be marked destroyed: no attack or siege has destroyed it (15.1.9)."
        yield Correction(What.FORT, text, (space,), (Mark(Sign.DESTROYED, space, level=int(fallen)),))


def _beachhead(standing: Standing) -> Iterator[Correction]:
    own, shown = standing.position.beachhead, standing.table.beachhead
    if own and own is not shown:
        text = f"The beachhead should be in {own}: the MEF landed there (9.5.3.5)."
        yield Correction(What.BEACHHEAD, text, (own, shown) if shown else (own,), (Mark(Sign.BEACHHEAD, own),))
    elif shown and not own:
        text = f"The beachhead in {shown} should be taken off: the MEF holds no beach open there (9.5.3.5)."
        yield Correction(What.BEACHHEAD, text, (shown,), (Mark(Sign.BEACHHEAD, shown, level=0),))
