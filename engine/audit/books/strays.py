"""A trench, fort or beachhead that no play explains. It breaks a rule only if it still lies so when play goes on."""

from collections.abc import Sequence
from dataclasses import replace

from engine.audit.assumptions import Kind
from engine.audit.costs import Deciding
from engine.audit.divide.episodes import Episode, announced_by
from engine.audit.reading import Evidence, Finding, Reading, Stray
from engine.audit.standing import Standing
from engine.facts.spaces import RESERVE, Mask, Space, mask, spaces_in
from engine.model.codes import Code
from engine.model.orders import Dig, Entrench, Siege
from engine.model.verdicts import fault
from engine.table.differences import marks_between
from engine.table.gestures import Die, Mailed, Mark, Shift, Sign, Step, Turn


def note_stray(reading: Reading, evidence: Evidence, sign: Sign, space: Space, rule: str, text: str) -> None:
    if all((one.sign, one.space) != (sign, space) for one in reading.strays):
        violation = fault(rule, Code.MARKER_UNEXPLAINED, text, [space])
        reading.strays.append(Stray(sign, space, Finding(Kind.VIOLATION, violation, evidence.marked_at(sign, space))))
        reading.oddness += Deciding.STRAY_MARKER


def withhold_faults(reading: Reading, evidence: Evidence) -> Mask:
    """Turns the reading's faults into strays if each is a bare marker, with no sign that anybody tried for it.

    Returns the spaces of those markers.
    """
    episode, faults = evidence.episode, reading.faults
    if not faults or episode.unordered or episode.steps[-1].has(Mailed):
        return 0
    if any(die not in reading.dice_used for die in evidence.dice):
        return 0
    moving = mask(mark.space for step in episode.steps for mark in step.all(Mark) if mark.sign is Sign.MOVE)
    new = {Sign.TRENCH: evidence.dug & ~moving, Sign.DESTROYED: evidence.after.destroyed & ~evidence.before.destroyed}
    bare = {evidence.marked_at(sign, space): (sign, space) for sign in new for space in spaces_in(new[sign])}
    played = {step.tick for step in episode.steps if step.has(Shift)}
    if not all(one.tick in bare and one.tick not in played for one in faults):
        return 0
    spaces = mask(bare[one.tick][1] for one in faults)
    if any(j.source and j.source.bit & spaces for j in evidence.changed):
        return 0
    reading.findings = [one for one in reading.findings if one not in faults]
    reading.orders = [o for o in reading.orders if not (isinstance(o, Dig | Entrench | Siege) and o.space.bit & spaces)]
    reading.oddness += Deciding.STRAY_MARKER
    return spaces


def with_strays(reading: Reading, episode: Episode, standing: Standing, rest: Sequence[Step], over: bool) -> Reading:
    """Returns the reading with a violation for each stray marker that play has gone on with.

    `standing` and `rest` are what follows the episode, and `over` says that no more of it is to come.
    """
    if not reading.strays:
        return reading
    until = _where_play_goes_on(episode, standing, rest)
    changed = set()
    if until is not None:
        changed = {
            (mark.sign, mark.space) for mark in marks_between(standing.table, standing.table.after(rest[:until]))
        }
    found = []
    for sign, space, finding in reading.strays:
        later = [step for step in episode.steps if step.tick > finding.tick]
        begun_since = over and episode.side and finding.tick < (episode.announced_at or 0)
        within = begun_since or _mandates_rolled(later) is not None
        found += [finding] * bool(within or (until is not None and (sign, space) not in changed))
    return replace(reading, findings=reading.findings + found)


def _where_play_goes_on(episode: Episode, standing: Standing, rest: Sequence[Step]) -> int | None:
    """Returns how many of the steps come before the next action or the next mandates, if either is among them."""
    for index, step in enumerate(rest):
        marches = any(
            isinstance(one.origin, Space) and isinstance(one.end, Space) and RESERVE is not one.origin is not one.end
            for one in step.all(Shift)
        )
        if any(map(announced_by, step.gestures)) or (marches and not standing.turn_over):
            return index
        if step.has(Die) and _mandates_rolled([*episode.steps * episode.turn_end, *rest[: index + 1]]) is not None:
            return index
    return None


def _mandates_rolled(steps: Sequence[Step]) -> int | None:
    """Returns the tick of the second die after the turn marker is moved."""
    turned = next((step.tick for step in steps if step.has(Turn)), None)
    dice = [step.tick for step in steps if turned and step.tick >= turned for _ in step.all(Die)]
    return dice[1] if dice[1:] else None
