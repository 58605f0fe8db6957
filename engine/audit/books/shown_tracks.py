"""What a table shows of one kind of track. A saved file shows them all, and a tool only those that it has reported."""

from dataclasses import replace

from engine.audit.books.correction import What
from engine.audit.reading import Evidence
from engine.model.position import Position
from engine.table.gestures import Scores, Tracks
from engine.table.table import Table, tracks_of


def shown(what: What, table: Table, position: Position) -> Tracks | None:
    """Returns None if the table does not show this kind. Whatever a tool leaves out is as the position has it."""
    if table.tracks or not table.scores:
        return table.tracks
    own = tracks_of(position)
    match what, table.scores:
        case What.VP, Scores(vp=int(vp)):
            return replace(own, vp=vp)
        case What.WAR_STATUS, Scores(war_status=(central, allied, combined)):
            return replace(own, war_status=(central, allied), combined_war_status=combined)
        case What.RP, Scores(rp=tuple(rp)):
            return replace(own, rp=rp)
        case What.MANDATE, Scores(mandates=(of_central, of_allied)):
            return replace(own, mandates=(of_central, of_allied))
    return None


def before_and_after(what: What, evidence: Evidence, position: Position) -> tuple[Tracks | None, Tracks | None]:
    """Returns what is shown at each end of an episode. Until its first report, a marker is taken to have been right."""
    start, new = evidence.standing.position, shown(what, evidence.after, position)
    return new and (shown(what, evidence.before, start) or tracks_of(start)), new
