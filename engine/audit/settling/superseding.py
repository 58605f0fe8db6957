"""Keeps a report to the findings that stand: a slip that is settled is told only by the warning that replaces it."""

from collections.abc import Collection
from dataclasses import replace

from engine.audit.follow import Passage, Remark
from engine.audit.judge import Judgement
from engine.audit.settling.slips import Slip, Slips, is_a_slip, key_of, may_hide_a_slip


def without_the_settled(passages: list[Passage]) -> list[Passage]:
    remarks = (one for passage in passages for one, _ in passage.remarks)
    settled = {key_of(one.violation, one.settles) for one in remarks if one.settles}
    return [_without(passage, settled) for passage in passages] if settled else passages


def _without(passage: Passage, settled: Collection[object]) -> Passage:
    open_to_it = (remark for remark in passage.remarks if is_a_slip(remark.finding) or may_hide_a_slip(remark.finding))
    gone = [one for one, when in open_to_it if not one.settles and key_of(one.violation, when) in settled]
    verdict = passage.verdict
    if verdict and gone:
        findings = [one for one in verdict.reading.findings if one not in gone]
        verdict = verdict._replace(reading=replace(verdict.reading, findings=findings))
    return passage._replace(remarks=[one for one in passage.remarks if one.finding not in gone], verdict=verdict)


def as_put_right(passages: list[Passage]) -> tuple[list[Passage], list[Passage]]:
    """Gives each passage the reading that it has with its slips put right.

    The second list has the new readings of those that an earlier report called settled.
    """
    latest = {_begun(one): (one, passage.settled) for passage in passages for one in passage.reread}
    amended = []
    for passage in passages:
        if passage.verdict and (found := latest.pop(_begun(passage.verdict), None)):
            again = found[0]
            passage = passage._replace(verdict=passage.verdict._replace(reading=again.reading, standing=again.standing))
        amended.append(passage)
    return amended, [Passage([], again, settled) for again, settled in latest.values()]


def _begun(verdict: Judgement) -> tuple[int, bool]:
    return verdict.episode.steps[0].tick, verdict.episode.turn_end


def excused(before: Slips, after: Slips) -> tuple[Slip, ...]:
    """Returns the slips that only open steps settle, so that an undo could bring them back."""
    return tuple(one for one in before.standing if one not in after.standing)


def standing_again(were_excused: tuple[Slip, ...], now: Slips) -> list[Passage]:
    """Tells anew each slip that the last report gave as settled, and that no longer is."""
    keys = {one.key for one in now.standing}
    remarks = [Remark(one.found, one.when) for one in were_excused if one.key in keys]
    return [Passage(remarks)] * bool(remarks)
