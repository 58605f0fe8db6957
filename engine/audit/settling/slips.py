"""The slips that stand, from which the verdict follows, and the play that putting one right would have to change."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.audit.assumptions import UNJUDGED, Assumption, Kind
from engine.audit.certainty import Doubt
from engine.audit.divide.episodes import Episode
from engine.audit.judge import Judgement
from engine.audit.reading import Finding, Reading, finding
from engine.audit.settling.late_advance import advances_left_open
from engine.audit.standing import Standing
from engine.facts.sides import Side
from engine.model.codes import Code
from engine.model.verdicts import Violation
from engine.table.gestures import Agree, When

MOST_NAMED = 40
MOST_STEPS_KEPT = 800
MOST_KEPT_FOR_A_DOUBT = 4  # episodes, with the doubtful one

_MAY_HIDE_A_SLIP = (
    Code.UNITS_HELD_BACK,
    Code.DICE_COLOURS,
    Code.ATTACK_NOT_SHOWN,
    Code.RETREAT_LENGTH,
    Code.ATTRITION_SKIPPED,
)


class Slip(NamedTuple):
    """This is a broken rule, or a stretch of play that was not judged."""

    found: Finding
    when: When
    side: Side | None = None  # who made it, if that is known
    of_play: bool = False  # it was found in an episode, and is no flaw of a file or of the table itself
    others: int = 0  # so many later slips are no longer named, and stand or fall with this one

    @property
    def key(self) -> tuple[object, ...]:
        return key_of(self.found.violation, self.when)

    def settled(self, how: Assumption, tick: int, **words: object) -> Finding:
        """Returns the warning that takes this slip's place."""
        old = self.found.violation
        what = (old.brief or old.message) + f" So it is with {self.others} later slips." * bool(self.others)
        new = finding(how, tick, old.rule, what=what, **words)
        return new._replace(violation=new.violation._replace(spaces=old.spaces, units=old.units), settles=self.when)


class PastEpisode(NamedTuple):
    """This is an episode that may have to be judged again."""

    episode: Episode
    turn: int
    faults: tuple[Finding, ...]
    judged: bool
    doubts: tuple[Doubt, ...]
    suspected: tuple[Slip, ...] = ()  # its play is legal only on these assumptions, and may have been a slip

    @staticmethod
    def of(verdict: Judgement, turn: int) -> "PastEpisode":
        episode, reading = verdict.episode, verdict.reading
        whens = {step.tick: step.when for step in episode.steps}
        doubted = (*filter(may_hide_a_slip, reading.findings), *advances_left_open(reading, episode))
        suspected = tuple(Slip(one, whens.get(one.tick, episode.steps[-1].when)) for one in doubted)
        return PastEpisode(episode, turn, faults_of(reading), reading.judged, verdict.doubts, suspected)


def faults_of(reading: Reading) -> tuple[Finding, ...]:
    """Returns the faults with the stray markers, which become faults as play goes on."""
    return (*reading.faults, *(found for _, _, found in reading.strays if found not in reading.faults))


def key_of(violation: Violation, when: When) -> tuple[object, ...]:
    """Returns what a slip and the warning that settles it have in common."""
    return when, violation.rule, tuple(violation.spaces), tuple(violation.units)


def is_a_slip(found: Finding) -> bool:
    return found.kind is Kind.VIOLATION or found.violation.code in UNJUDGED


def may_hide_a_slip(found: Finding) -> bool:
    return found.kind is not Kind.VIOLATION and found.violation.code in _MAY_HIDE_A_SLIP


def is_past_the_end(found: Finding) -> bool:
    return found.kind is Kind.VIOLATION and found.violation.code is Code.GAME_OVER


@dataclass(frozen=True)
class Slips:
    standing: tuple[Slip, ...] = ()
    start: Standing | None = None  # before `play`
    play: tuple[PastEpisode, ...] = ()  # all since the first slip that can still be put right

    @property
    def illegal(self) -> bool:
        return any(one.found.kind is Kind.VIOLATION for one in self.standing)

    @property
    def unverified(self) -> bool:
        return any(one.found.kind is not Kind.VIOLATION for one in self.standing)

    @property
    def past_the_end(self) -> bool:
        """Says whether the players have played on after the game ended."""
        return any(is_past_the_end(one.found) for one in self.standing)

    @property
    def is_sound(self) -> bool:
        """Says whether the play that is kept can be made on the table from which it starts."""
        if self.start is None:
            return not self.play
        kept = [one.episode.steps for one in self.play]
        return all(kept) and self.start.table.allows(step for steps in kept for step in steps)

    def noting(self, remarks: Iterable[tuple[Finding, When]], reading: Reading | None = None) -> "Slips":
        """Adds the slips among these remarks, which may be on a reading, and takes away those that they settle."""
        standing = list(self.standing)
        for found, when in remarks:
            if found.settles:
                standing = [one for one in standing if one.key != key_of(found.violation, found.settles)]
            elif is_a_slip(found):
                standing.append(Slip(found, when, reading.side if reading else None, reading is not None))
        if tuple(standing) == self.standing:
            return self
        suspected = any(one.suspected for one in self.play[-MOST_KEPT_FOR_A_DOUBT:])
        return replace(self, standing=_bounded(standing)) if standing or suspected else Slips()

    def after(self, before: Standing, verdict: Judgement) -> "Slips":
        """Keeps one more episode if a slip in it, or before it, can still be put right."""
        whens = {one.when for one in self.standing}
        slipped = verdict.reading.faults or Doubt.CUT_SHORT in verdict.doubts
        played = PastEpisode.of(verdict, before.position.turn)
        if not (self.play or slipped or played.suspected):
            return self
        play = (*self.play, played)
        agreed = any(step.has(Agree) for step in verdict.episode.steps)
        suspected = not agreed and any(one.suspected for one in play[-MOST_KEPT_FOR_A_DOUBT:])
        in_reach = [one for one in play if one.turn >= verdict.standing.position.turn - 1]
        if not (suspected or any(step.when in whens for one in in_reach for step in one.episode.steps)):
            return Slips(self.standing)
        return Slips(self.standing, self.start or before, play)

    def without_faults(self) -> "Slips":
        """Forgets the broken rules, as when they may have been undone."""
        return Slips(tuple(one for one in self.standing if one.found.kind is not Kind.VIOLATION))

    def within(self, episode: Episode) -> list[Slip]:
        whens = {step.when for step in episode.steps}
        return [one for one in self.standing if one.when in whens and one.of_play and not one.others]


NO_SLIPS = Slips()


def _bounded(slips: list[Slip]) -> tuple[Slip, ...]:
    """Merges the oldest slips of a kind until few enough are left."""
    while len(slips) > MOST_NAMED:
        first, second = next((a, b) for b in range(len(slips)) for a in range(b) if _are_alike(slips[a], slips[b]))
        slips[first] = slips[first]._replace(others=slips[first].others + slips.pop(second).others + 1)
    return tuple(slips)


def _are_alike(one: Slip, other: Slip) -> bool:
    return one.found.kind is other.found.kind and one.side is other.side
