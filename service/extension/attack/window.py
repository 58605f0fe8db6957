"""Decides what the attack's window is about: a plan, a declared combat, or nothing."""

from collections.abc import Sequence

from engine.audit.leading.declaring import OpenAttack, open_attack
from engine.audit.leading.lead import Lead
from engine.facts.sides import Side
from engine.model.verdicts import Illegal
from importers.vassal.live.session import Session
from service.extension.attack.fighting import Fighting
from service.extension.attack.panel import CLOSE, AttackMemo, Panel
from service.extension.attack.planning import Plan

_AT_FAULT = "Undo the slip, and the combat goes on from there."


def _about(memo: AttackMemo, attack: OpenAttack) -> AttackMemo:
    """Forgets the answers to any other attack."""
    if memo.attack == attack.name:
        return memo
    corrected = memo.attack.partition(" ")[2] == attack.declared.target.id and not attack.later
    kept = memo if corrected and memo.over_at is None else AttackMemo(sides=frozenset() if memo.attack else memo.sides)
    return kept._replace(attack=attack.name)


def _at_fault(memo: AttackMemo, attack: OpenAttack, refusal: Illegal) -> Panel:
    target = attack.declared.target
    return Panel(memo, f"Attack on {target}", [refusal.violations[0].message], (), _AT_FAULT, [CLOSE], target)


def opened(session: Session, memo: AttackMemo, own: frozenset[Side], selected: Sequence[str]) -> Panel:
    """The player has chosen Attack. A combat that is under way comes first, unless only its advance is left open."""
    state = session.following.state
    if attack := open_attack(state):
        memo = _about(memo, attack)._replace(pieces=(), target=None, closed=False, over_at=None)
        try:
            fighting = Fighting(session, Lead(state, attack), memo, own)
        except Illegal:
            pass  # the chat has told the fault, and he may play on in spite of it
        else:
            needs = fighting.stage.scene.needs
            goes_on = selected and needs and needs.field == "advance" and not fighting.stage.units_due
            if fighting.stage.units_due or (needs and not goes_on):
                return fighting.panel("")
    return Plan(session, memo._replace(pieces=tuple(selected), target=None, closed=True)).panel("")


def panel_after(session: Session, memo: AttackMemo, own: frozenset[Side], choice: str) -> Panel:
    """Shows the window after a click on one of its buttons or, with no `choice`, after a step at the table."""
    if memo.pieces:
        return Plan(session, memo).panel(choice)
    state = session.following.state
    if (attack := open_attack(state)) is None:
        return Panel(memo)
    was_led = memo.attack == attack.name or bool(memo.sides and not memo.attack)
    memo = _about(memo, attack)
    if choice == CLOSE.id or memo.closed or not (was_led or session.agreed.check):
        return Panel(memo._replace(closed=True))
    if memo.over_at not in (None, session.count) and not (session.steps and session.steps[-1].undo):
        return Panel(memo)
    try:
        fighting = Fighting(session, Lead(state, attack), memo._replace(over_at=None), own)
    except Illegal as refusal:
        return _at_fault(memo._replace(over_at=None), attack, refusal)
    if not fighting.is_over:
        return fighting.panel(choice)
    shown = fighting.panel(choice) if was_led else Panel(memo._replace(closed=True))
    return shown if choice else shown._replace(memo=shown.memo._replace(over_at=session.count))
