"""The two lists of chores that the Referee menu opens."""

from engine.audit.chores.turn_end import turn_end
from engine.audit.owed import Debt
from engine.audit.report import Report, report_on
from engine.facts.sides import SIDES
from importers.vassal.live.session import Session
from importers.vassal.module.places import HANDS
from service.extension.chores import mending
from service.extension.chores.checklist import checklist
from service.extension.chores.chore import Chore

_SOLITAIRE = "Solitaire"
_OF_THE_TURN_END = (Debt.ELIMINATION, Debt.FORT)


def chores_about(session: Session, about: str, player: str) -> tuple[str, list[Chore]]:
    """Returns a list's title and its lines. `player` is VASSAL's name for the side that the player has taken."""
    _, report = report_on(session.following, [])
    if about == "turn":
        return _turn(session, report, player)
    wrong = mending.corrections(session, report)
    chores = [*mending.slips(session), *wrong, *mending.all_at_once(wrong)]
    return "Do it for me", chores or [Chore("done", "No slip stands, and every marker and track is right.")]


def _turn(session: Session, report: Report, player: str) -> tuple[str, list[Chore]]:
    end = turn_end(session.following.state)
    if end is None:
        return "The end of the turn", [Chore("note", "The turn's end is listed here after the last action.")]
    title = f"The end of turn {end.turn}" if end.turn else "The first turn"
    if owed := [one.message for one in report.now.owed if one.kind not in _OF_THE_TURN_END]:
        return title, [Chore("note", f"This comes first: {text}") for text in dict.fromkeys(owed)]
    chores = checklist(session, end, [side for side in SIDES if player in (HANDS[side], _SOLITAIRE)])
    if not any(one.state == "due" for one in chores):  # until then, a marker may only be waiting for its phase
        chores += mending.corrections(session, report)
    return title, chores
