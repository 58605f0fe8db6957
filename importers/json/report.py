"""The audit's report as JSON."""

from collections.abc import Iterable
from dataclasses import replace

from engine.audit.assumptions import Kind
from engine.audit.books.correction import Correction
from engine.audit.follow import Remark
from engine.audit.owed import Owed, ShownFire
from engine.audit.report import ActionReport, Now, Report
from importers.json.effects import dump_effect
from importers.json.fields import Json
from importers.json.ledger import dump_ledger
from importers.json.write_marks import dump_mark
from importers.json.write_orders import dump_order, dump_stacks, dump_value, dump_violation, ids, names
from importers.json.write_position import dump_position


def _remarks(remarks: Iterable[Remark]) -> list[Json]:
    return [
        dump_violation(one.violation) | when._asdict() | ({"settles": one.settles._asdict()} if one.settles else {})
        for one, when in remarks
    ]


def _fire(shots: Iterable[ShownFire]) -> list[Json]:
    return [dump_effect(shot.fired) for shot in shots]


def _owed(owed: Owed) -> Json:
    document: Json = {"kind": owed.kind.value, "side": owed.side.value, "message": owed.message}
    document |= {"units": names(owed.units), "spaces": ids(owed.spaces), "target": owed.target and owed.target.id}
    document |= {"choices": [dump_value(choice) for choice in owed.choices]} if owed.choices else {}
    return document | ({"length": owed.length} if owed.length else {})


def _correction(one: Correction) -> Json:
    gestures = [dump_mark(gesture) for gesture in one.gestures]
    return {"what": one.what.value, "message": one.message, "spaces": ids(one.spaces), "gestures": gestures}


def dump_now(now: Now) -> Json:
    return {
        "side": now.side and now.side.value,
        "points_left": now.points_left,
        "message": now.message,
        "owed": [_owed(owed) for owed in now.owed],
        "fire": _fire(now.fire),
    }


def _action(action: ActionReport, orders: list[Json], position: Json) -> Json:
    return {
        "side": action.side and action.side.value,
        "turn": action.turn,
        "round": action.round,
        "summary": action.summary,
        "sentences": action.sentences,
        "lines": action.lines,
        "file": action.first.file,
        "first_step": action.first.step,
        "last_file": action.last.file,
        "last_step": action.last.step,
        "orders": orders,
        "violations": _remarks(action.violations),
        "fire": _fire(action.fire),
        "ledger": dump_ledger(action.ledger),
        "position": position,
        "settled": action.settled,
    }


def dump_amended(report: Report) -> list[Json]:
    """Writes the actions of earlier replies that read otherwise now that a slip is put right."""
    return [_action(one, list(map(dump_order, one.orders)), dump_position(one.position)) for one in report.amended]


def dump_settled(report: Report) -> Json:
    """Counts how many of the first findings in each list are final."""
    final = replace(report, remarks=report.remarks[: report.settled_remarks])
    return {kind.value: len(final.listed(kind)) for kind in Kind} | {"unjudged": len(final.unjudged)}


def dump_report(report: Report) -> Json:
    """Writes a report. Its `position` is the referee's own, with the cards of the last file, if there was a file."""
    orders = [[dump_order(order) for order in action.orders] for action in report.actions]
    return {
        "verdict": report.verdict,
        "valid": report.verdict == "legal",
        **{kind.value: _remarks(report.listed(kind)) for kind in Kind},
        "unjudged": _remarks(report.unjudged),
        "corrections": [_correction(one) for one in report.corrections],
        "position": dump_position(report.given),
        "start": dump_position(report.start),
        "orders": [order for some in orders for order in some],
        "out_of_supply": dump_stacks(report.out_of_supply),
        "actions": [
            _action(one, some, dump_position(one.position)) for one, some in zip(report.actions, orders, strict=True)
        ],
        "now": dump_now(report.now),
    }
