"""Text for a player to paste into ACTS or a mail: his own action as typed orders, and the supply warning after it."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.audit.follow import open_passages
from engine.audit.reading import Reading
from engine.audit.report import report_on
from engine.audit.settling.superseding import as_put_right
from engine.facts.sides import ENEMY, SIDE_NAMES, Side
from engine.model import orders as o
from engine.model.codes import Code
from importers.text import write_order
from importers.vassal.live.session import Session
from service.routes.threats import supply_warning


class Copy(NamedTuple):
    text: str  # empty if there is nothing to paste
    remark: str = ""


def action_text(session: Session, side: Side | None) -> Copy:
    """Writes the side's latest action or, for a player of no side, the latest of all."""
    reading = _latest_action(session, side)
    if reading is None:
        return Copy("", "The referee has seen no recent action of yours.")
    if reading.faults or not reading.judged:
        return Copy("", "That action breaks a rule or was not judged, so it cannot be written as orders.")
    if any(one.violation.code is Code.TARGET_NOT_SHOWN for one in reading.findings):
        return Copy("", "The table does not show which space is attacked. Declare the attack, or take a loss first.")
    lines = [write_order(order) for order in _as_shown(reading)]
    unseen = not reading.card and any(isinstance(order, o.Play) and order.card for order in reading.orders)
    return Copy("\n".join(lines), "The table does not show your card, so add it yourself." * unseen)


def warning_text(session: Session, side: Side | None) -> Copy:
    """Writes the warning of the threats to the opponent's supply that have arisen with the side's latest action."""
    if not session.agreed.advice:
        return Copy("", "Advice is switched off for this game.")
    reading = _latest_action(session, side)
    if reading is None or reading.side is None:
        return Copy("", "The referee has seen no recent action of yours.")
    victim = ENEMY[reading.side]
    warning = supply_warning(reading.start, report_on(session.following, [])[1].position, victim)
    return Copy(warning) if warning else Copy("", f"No new threat to the supply of {SIDE_NAMES[victim]} was found.")


def _latest_action(session: Session, side: Side | None) -> Reading | None:
    passages, _ = as_put_right(open_passages(session.following.state)[0])
    readings = (one.verdict.reading for one in reversed(passages) if one.verdict)
    return next((one for one in readings if one.side and side in (None, one.side)), None)


def _as_shown(reading: Reading) -> Iterator[o.Order]:
    """Yields the orders less each card and die that only stands in for one that is kept elsewhere."""
    dice_shown = all(one.violation.code is not Code.DICE_NOT_SHOWN for one in reading.findings)
    for order in reading.orders:
        if isinstance(order, o.End) or (isinstance(order, o.Play) and order.card and not reading.card):
            continue
        if isinstance(order, o.Attack):
            yield _attack_as_shown(order, reading, dice_shown)
        elif isinstance(order, o.Play | o.Entrench | o.OfferPeace | o.Siege) and not dice_shown:
            yield order._replace(roll=None)
        elif not isinstance(order, o.Mandates):
            yield order


def _attack_as_shown(attack: o.Attack, reading: Reading, dice_shown: bool) -> o.Attack:
    def shown(cards: o.Cards | o.Open) -> o.Cards | o.Open:
        return o.OPEN if cards is o.OPEN else tuple(one for one in cards if one not in reading.guessed) or o.OPEN

    fired = {shot.fired.side is reading.side for shot in reading.fire if shot.fired.target is attack.target}
    flank = attack.flank
    return attack._replace(
        great_retreat=attack.great_retreat or o.OPEN,
        trench_cards=shown(attack.trench_cards),
        flank=(flank if dice_shown else flank._replace(roll=None)) if isinstance(flank, o.Flank) else o.OPEN,
        attacker_cards=shown(attack.attacker_cards),
        defender_cards=shown(attack.defender_cards),
        attacker_roll=attack.attacker_roll if True in fired else None,
        defender_roll=attack.defender_roll if False in fired else None,
        restore=attack.restore or o.OPEN,
        hold=attack.hold or o.OPEN,
    )
