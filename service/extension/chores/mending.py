"""The chores that may come at any time: the way back from a slip, and the markers and tracks that are wrong."""

from collections.abc import Iterator

from engine.audit.books.correction import Correction, What
from engine.audit.chores.way_back import ways_back
from engine.audit.owed import Debt
from engine.audit.report import Report
from engine.facts.spaces import mask, spaces_in
from engine.model.codes import Code
from engine.table.gestures import Mark, Sign
from importers.vassal.live.acts import VassalAct
from importers.vassal.live.making import acts_for, siege_markers
from importers.vassal.live.session import Session
from importers.vassal.live.setting import set_track
from importers.vassal.module.things import Marker, MarkerKind
from service.extension.chores.chore import Chore, in_words


def slips(session: Session) -> Iterator[Chore]:
    for slip, changes, after in ways_back(session.following.state):
        fault = f"Fault: {slip.found.violation.message}"
        if changes:
            acts = acts_for(session, changes, after)
            left_out = slip.found.violation.code is Code.ATTRITION_SKIPPED
            lead, button = ("To put it right", "Do it") if left_out else ("The way back", "Take it back")
            yield Chore("due", f"{fault} {lead}: {in_words(changes)}.", button, acts)
        else:
            yield Chore("note", f"{fault} No way back is found. Put it right by hand, or agree that play stands.")


def corrections(session: Session, report: Report) -> list[Chore]:
    """Lists what is wrong on the table."""
    control = [act for one in report.corrections if one.what is What.CONTROL for act in _acts(session, one)]
    chores = []
    for one in sorted(report.corrections, key=_comes_last):
        acts = _acts(session, one)
        first = control if one.what is What.VP and acts else []  # or else those markers would move the VP once more
        chores.append(Chore("due" if acts else "note", one.message, "Correct it", first + acts))
    for owed in report.now.owed:
        if owed.kind is Debt.FORT:
            acts = acts_for(session, [Mark(Sign.DESTROYED, space) for space in owed.spaces], report.position)
            chores.append(Chore("due", owed.message, "Mark it", acts))
    return chores + list(_besieged(session, report))


def all_at_once(chores: list[Chore]) -> list[Chore]:
    acts = [act for one in chores for act in one.acts]
    return [Chore("due", "All these corrections, as one step.", "Correct all", acts)] if chores[1:] and acts else []


def _comes_last(correction: Correction) -> tuple[bool, bool, bool]:
    """A new turn clears the tracks, a fort's marker changes control, and control changes the VP."""
    return correction.what is not What.TURN, correction.what is not What.FORT, correction.what is What.VP


def _acts(session: Session, correction: Correction) -> list[VassalAct]:
    tracks = (act for one in correction.settings for act in set_track(session, correction.what, one))
    return [*acts_for(session, correction.gestures), *tracks]


def _besieged(session: Session, report: Report) -> Iterator[Chore]:
    """The module lays a Besieged marker for any unit that stops at a fort, and never lifts it."""
    markers = session.scene.all(Marker)
    marked = mask(one.space for one in markers if one.sign is MarkerKind.BESIEGED and one.space)
    position, falling = report.position, mask(space for one in report.now.owed for space in one.spaces)
    for space in spaces_in((marked ^ position.besieged) & position.forts & ~falling):
        besieged = bool(space.bit & position.besieged)
        text = f"{space} is besieged, and has no marker." if besieged else f"{space} is marked besieged, and is not."
        yield Chore("due", text, "Correct it", siege_markers(session, space, besieged))
