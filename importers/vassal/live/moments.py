"""The player's word on whose go it is, for when the referee has miscounted or misread the action chart."""

from dataclasses import replace

from engine.audit import resuming
from engine.audit.assumptions import Kind
from engine.audit.files import Following
from engine.audit.follow import Passage, Remark, noted, settle_all
from engine.audit.reading import Finding
from engine.audit.report import report_on
from engine.facts.sides import AP, CP, SIDES
from engine.facts.tables import ACTION_ROUNDS
from engine.model.codes import Code
from engine.model.orders import Use
from engine.model.position import Phase
from engine.model.verdicts import Violation
from engine.table.gestures import When
from importers.vassal.live.session import SessionUpdate, as_if_mailed


def at_moment(progress: SessionUpdate, phase: Phase, actions: int) -> SessionUpdate:
    """Ends the play so far, and goes on in this phase with so many of the turn's actions taken, of both sides.

    The slips that stand go on standing. What is still owed can no longer be followed, and so is not judged.
    """
    session = progress.session
    mailed = as_if_mailed(session)
    owed = report_on(mailed, [])[1].now.owed
    state, settled = settle_all(mailed.state)
    if owed:
        text = f"The side and phase were corrected while this was owed: {owed[0].message}"
        remarks = [
            Remark(Finding(Kind.UNCHECKED, Violation("8.1.1", Code.NOT_JUDGED, text), 0), When(0, session.count))
        ]
        state, settled = noted(state, remarks), [*settled, Passage(remarks)]
    position, counts = state.standing.position, {CP: (actions + 1) // 2, AP: actions // 2}
    chart = {side: (*position.actions[side], *[Use.ONE_OP] * ACTION_ROUNDS)[: counts[side]] for side in SIDES}
    over = actions == 2 * ACTION_ROUNDS
    active = None if phase is Phase.MANDATES or over else (CP, AP)[actions % 2]
    position = resuming.in_phase(resuming.with_chart(position, chart), phase, active)
    standing = replace(state.standing, position=position, turn_over=over)
    following = Following(replace(state, standing=standing))
    going_on = replace(session, following=following, base=session.scene, steps=(), mailed=frozenset(), given=())
    return progress._replace(session=going_on, settled=[*progress.settled, *settled])
