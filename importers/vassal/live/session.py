"""Follows a game in VASSAL from look to look, at a cost that does not grow with the game.

The audit is given each step once. Only the steps that an undo could still take back are kept, with the scene before
them, since it takes the steps themselves to tell which of them stand.
"""

import hashlib
from collections import Counter as Tally
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engine.audit.assumptions import Kind
from engine.audit.budget import PATIENCE
from engine.audit.files import Following
from engine.audit.follow import Passage, Remark, State, begin, noted, settle
from engine.audit.reading import Finding
from engine.facts.scenarios import Option, implied_by
from engine.facts.sides import SIDES, Side
from engine.model.codes import Code
from engine.model.errors import InputError
from engine.model.orders import Use
from engine.model.position import Position
from engine.model.verdicts import Violation
from engine.table import gestures
from engine.table.differences import described, differences, gestures_between
from engine.table.gestures import Box, Mailed, When
from engine.table.recording import Recording
from engine.table.table import Table
from importers.vassal.live.looks import Counts, Look, counts_of, first_scene, step_of
from importers.vassal.live.set_up import is_in_first_turn, is_set_up
from importers.vassal.live.told import SinceOpened, Told
from importers.vassal.module.position import chart, position_of, use_of
from importers.vassal.module.recording import recording_of
from importers.vassal.module.scene import GameLog, LoggedStep, ModuleScene, unknown_version
from importers.vassal.module.settings import Settings
from importers.vassal.module.things import Counter
from importers.vassal.module.undoing import without_the_undone

MOST_KEPT = 200
"""Steps, with those that were undone. An undo that reaches further back makes the referee begin again."""
_CUTS_TRIED = 8
_OF_UNSEEN_CARDS = {Option.OPTIONAL_CARDS, Option.EIGHT_CARD_HAND}
_A_FEW_DIFFERENCES = 4  # more, and a board is taken to be of another game


class Agreed(NamedTuple):
    """What the players have agreed. None leaves it to be read from the table."""

    scenario: str | None = None
    options: frozenset[Option] | None = None
    check: bool = True
    advice: bool = True

    @property
    def chosen(self) -> dict[str, Any]:
        """The settings that differ from those with which a game begins, as plain values."""
        changed = {key: value for key, value in self._asdict().items() if value != self._field_defaults[key]}
        return {key: sorted(value) if key == "options" else value for key, value in changed.items()}


@dataclass(frozen=True)
class Session:
    board: str
    agreed: Agreed
    counts: Mapping[Side, Counts]
    base: ModuleScene  # before the kept steps
    following: Following
    steps: tuple[LoggedStep, ...] = ()
    count: int = 0  # of all the steps so far
    mailed: frozenset[int] = frozenset()  # the kept steps at which a log ends
    given: tuple[tuple[int, bool], ...] = ()  # the kept steps that the audit has, and whether as the end of a log
    told: Told = field(default_factory=Told)

    @property
    def scene(self) -> ModuleScene:
        scene = self.base.copy()
        for step in self.steps:
            scene.advance(step)
        return scene


class SessionUpdate(NamedTuple):
    session: Session
    settled: Sequence[Passage] = ()
    begun: bool = False  # the game is followed from this board, and nothing is known of earlier play
    unjudged: str | None = None  # why some play was passed over
    own_steps: int = 0  # so many of the last steps were made just now, and not replayed from a log
    unknown_module: str | None = None  # of a table that has just been loaded
    opened: bool = False  # the player has just opened a file
    replayed_to_the_end: bool = False  # he has just stepped through the last of a log


def progress_of(
    earlier: Session | None, table: Look | None, same_game: bool, agreed: Mapping[str, Any], looks: Sequence[Look]
) -> SessionUpdate:
    """A table is loaded, some of the settings are changed, and steps are made: any of these, in that order."""
    if table is not None:
        progress = _opened(table, earlier, same_game)
    elif earlier is not None:
        progress = SessionUpdate(earlier)
    else:
        raise InputError("Send the whole table, or a bookmark.", "table")
    if agreed:
        changes: dict[str, Any] = {
            key: frozenset(value) if key == "options" else value for key, value in agreed.items()
        }
        progress = _joined(progress, _with_agreed(progress.session, progress.session.agreed._replace(**changes)))
    if looks:
        progress = _joined(progress, _advanced(progress.session, looks))
    if table is not None and table.module_version is not None and not (earlier and same_game):
        progress = progress._replace(unknown_module=unknown_version(table.module_version))
    ended = any(look.replayed and look.mailed for look in looks)
    return progress._replace(opened=table is not None and not same_game, replayed_to_the_end=ended)


def _joined(first: SessionUpdate, then: SessionUpdate) -> SessionUpdate:
    settled = [*first.settled, *then.settled]
    return then._replace(settled=settled, begun=first.begun or then.begun, unjudged=then.unjudged or first.unjudged)


def _opened(look: Look, earlier: Session | None, same_game: bool) -> SessionUpdate:
    """Takes up a table as it is loaded.

    It goes on from `earlier` if that left the board as it is, or is of the `same_game`. A set-up, or a board that is
    far from the earlier one, is of another game, which takes over none of the settings.
    """
    board, scene = first_scene(look)

    def begun_with(agreed: Agreed) -> Session:
        recording = _recording(scene, (), agreed)
        return Session(board, agreed, counts_of(look), scene, Following(begin(recording.position, recording.table)))

    new_game = begun_with(Agreed())
    if earlier is None:
        return SessionUpdate(new_game, begun=True)
    fresh = new_game if earlier.agreed == Agreed() else begun_with(earlier.agreed)
    if not same_game and any(is_set_up(one.following.state.standing) for one in (new_game, fresh)):
        return SessionUpdate(new_game, begun=True)
    state, table = earlier.following.state, fresh.following.state.table
    old, found = state.table, differences(state.table, table)
    if same_game or (not found and _chart(earlier.scene) <= _chart(scene)):
        between = gestures_between(old, table)
        steps = [gestures.Step(When(0, earlier.count + 1), between, unordered=bool(found))] * bool(between)
        state, settled = settle(replace(state, patience=PATIENCE), steps)  # each file has its own, as in any check
        told = earlier.told if same_game else earlier.told._replace(file=SinceOpened(earlier.count + 1))
        going_on = replace(fresh, following=Following(state), count=earlier.count + 1, told=told)
        return _unless_lost(SessionUpdate(going_on, settled))
    if not _is_near(old, table):
        return SessionUpdate(new_game, begun=True)
    why = f"This board is not the one that the referee last saw: {'; '.join(found)}. A log may be missing."
    if fresh is not new_game and is_in_first_turn(state.standing.position):  # when all games are near each other
        return SessionUpdate(_unverified(new_game, why), begun=True, unjudged=why)
    return SessionUpdate(_unverified(fresh, why), unjudged=why)


def _with_agreed(session: Session, agreed: Agreed) -> SessionUpdate:
    """Under other rules, the kept steps are judged again."""
    if (agreed.scenario, agreed.options) == (session.agreed.scenario, session.agreed.options):
        return SessionUpdate(replace(session, agreed=agreed))
    recording = _recording(session.base, (), agreed)
    anew = Following(begin(recording.position, recording.table))
    return _judged(replace(session, agreed=agreed, following=anew, given=()))._replace(begun=True)


def _advanced(session: Session, looks: Sequence[Look]) -> SessionUpdate:
    steps, mailed, scene = list(session.steps), set(session.mailed), session.scene
    counts, count, too_far, own = session.counts, session.count, False, 0
    for look in looks:
        step = step_of(count + 1, look, session.board, scene, counts)
        counts = counts_of(look)
        if step.changes or step.variables or step.chat or step.dice:
            too_far = too_far or (step.undo and not _is_within(step, steps))
            scene.advance(step)
            steps.append(step)
            count, own = count + 1, 0 if look.replayed or step.undo else own + 1
        if look.mailed:
            mailed.update(_standing(steps)[-1:])
    session = replace(session, steps=tuple(steps), count=count, counts=counts, mailed=frozenset(mailed))
    return _undone_too_far(session) if too_far else _judged(session)._replace(own_steps=own)


def as_if_mailed(session: Session) -> Following:
    """Returns where the game would stand if the player ended his log now."""
    state = session.following.state
    if not state.steps or state.steps[-1].has(Mailed):
        return session.following
    last = replace(state.steps[-1], gestures=(*state.steps[-1].gestures, Mailed()))
    return Following(replace(state, steps=(*state.steps[:-1], last)))


def name_of(session: Session) -> str:
    """Names the board as it stands, so that the game can be found again by it. A set-up has an empty name.

    Two boards have one name if a player could not tell them apart, hands and Attack markers aside.
    """
    state = session.following.state
    if not state.ticks and is_set_up(state.standing):
        return ""
    table = state.table
    to_move = (one for one in table.activated.items() if one[1] is gestures.Sign.MOVE)
    marked = sorted(map(repr, (*_chart(session.scene), *to_move)))
    tracks = table.tracks and replace(table.tracks, entered=frozenset())
    return hashlib.sha256(repr((sorted(described(table)), table.turn, marked, tracks)).encode()).hexdigest()[:32]


def options_chosen(session: Session, position: Position) -> frozenset[Option]:
    """Returns the options beyond the scenario's own, less those that the audit assumes when it sees no hands."""
    if session.agreed.options is not None:
        return session.agreed.options
    options = position.options - implied_by(position.scenario, ())
    if options & _OF_UNSEEN_CARDS:
        shown, _ = position_of(session.scene, Settings(scenario=session.agreed.scenario))
        options -= _OF_UNSEEN_CARDS - shown.options
    return options


def _recording(scene: ModuleScene, steps: Sequence[LoggedStep], agreed: Agreed) -> Recording:
    settings = Settings(scenario=agreed.scenario, options=agreed.options)
    return recording_of(GameLog(scene, list(steps), scene, [], None), settings, file=0, mailed=False)


def _chart(scene: ModuleScene) -> set[tuple[Side, int, Use]]:
    """Returns the action markers as they lie. The audit's own chart keeps any that were only knocked off."""
    return {(side, marker.number, use_of(marker)) for side in SIDES for marker in chart(scene, side)}


def _is_near(old: Table, new: Table) -> bool:
    before, after = Tally(described(old)), Tally(described(new))
    return old.chart == new.chart and (before - after).total() + (after - before).total() <= _A_FEW_DIFFERENCES


def _standing(steps: Sequence[LoggedStep]) -> list[int]:
    return [step.number for step in without_the_undone(steps)]


def _is_within(undo: LoggedStep, steps: Sequence[LoggedStep]) -> bool:
    """Whether all that the undo brings back was there at some time in these steps."""
    seen = {(piece, before) for step in steps for piece, before, _ in step.changes}
    return all((piece, after) in seen for piece, _, after in undo.changes)


def _judged(session: Session) -> SessionUpdate:
    """Takes back from the audit the steps that no longer stand, and gives it those that it has not had."""
    made = {step.when.step: step.gestures for step in _recording(session.base, session.steps, session.agreed).steps}
    made |= {n: (*made.get(n, ()), Mailed()) for n in session.mailed.intersection(_standing(session.steps))}
    due = [(number, any(isinstance(one, Mailed) for one in made[number])) for number in sorted(made)]
    state, given = session.following.state, session.given
    same = next((index for index, one in enumerate(given) if one not in due), len(given))
    if given[same:]:
        first = given[same][0]
        if all(step.when.step != first for step in state.steps):
            return _undone_too_far(session)
        state = replace(state, steps=tuple(step for step in state.steps if step.when.step < first))
    new = [one for one in due if not same or one[0] > given[same - 1][0]]
    state, settled = settle(state, [gestures.Step(When(0, number), made[number]) for number, _ in new])
    session = replace(session, following=Following(state), given=(*given[:same], *new))
    return _unless_lost(SessionUpdate(_shortened(session, state), settled))


def _shortened(session: Session, state: State) -> Session:
    """Drops the steps that are settled, or are too many. A step and its undo are never parted."""
    steps = session.steps
    settled = sum(step.number < state.steps[0].when.step for step in steps) if state.steps else 0
    if len(steps) - settled > MOST_KEPT:
        middle = len(steps) - MOST_KEPT // 2
        cuts = [*range(middle, middle + _CUTS_TRIED), len(steps)]
    else:
        cuts = list(range(settled, 0, -1))[:_CUTS_TRIED]
    standing = _standing(steps) if cuts else []
    cut = next((cut for cut in cuts if _standing(steps[:cut]) + _standing(steps[cut:]) == standing), 0)
    if not cut:
        return session
    base, last = session.base.copy(), steps[cut - 1].number
    for step in steps[:cut]:  # a unit that is put down between spaces has not yet moved
        moved = (one for one in step.changes if not (isinstance(one.after, Counter) and one.after.place is Box.ASTRAY))
        base.advance(step._replace(changes=tuple(moved)))
    mailed = frozenset(number for number in session.mailed if number > last)
    given = tuple(one for one in session.given if one[0] > last)
    return replace(session, base=base, steps=steps[cut:], mailed=mailed, given=given)


def _begun_again(session: Session) -> Session:
    scene = session.scene
    recording = _recording(scene, (), session.agreed)
    following = Following(begin(recording.position, recording.table))
    told = session.told._replace(faults=(), to_mend=False)
    return Session(session.board, session.agreed, session.counts, scene, following, count=session.count, told=told)


def _unverified(session: Session, why: str) -> Session:
    unjudged = Finding(Kind.UNCHECKED, Violation("file", Code.NOT_JUDGED, why), 0)
    state = noted(session.following.state, [Remark(unjudged, When(0, session.count))])
    return replace(session, following=Following(state))


def _undone_too_far(session: Session) -> SessionUpdate:
    why = "This undo reaches back past the previous action, so the referee begins again from this board."
    return SessionUpdate(_unverified(_begun_again(session), why), unjudged=why)


def _unless_lost(progress: SessionUpdate) -> SessionUpdate:
    if not progress.session.following.state.lost:
        return progress
    why = "The last steps could not be followed, so the referee begins again from this board."
    return SessionUpdate(_unverified(_begun_again(progress.session), why), unjudged=why)
