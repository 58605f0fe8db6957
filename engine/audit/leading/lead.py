"""Where a declared attack stands: what the rules have settled and the table lacks, and who is asked what."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.audit.assumptions import Kind
from engine.audit.files import Following
from engine.audit.follow import State
from engine.audit.handing_over import scene_after
from engine.audit.leading.declaring import OpenAttack, start_of
from engine.audit.leading.picks import Pick
from engine.audit.leading.replay import Replayed, replayed
from engine.audit.leading.traces import Traces, traces_of
from engine.audit.report import Report, report_on
from engine.facts.sides import Side
from engine.facts.spaces import RESERVE, Space
from engine.model.effects import Effect, StepRestored
from engine.model.position import Position
from engine.model.verdicts import Illegal
from engine.play.game import Begun, Game
from engine.play.scene import Scene, scene_of
from engine.play.showing import Change, board_of, changes, combat_so_far
from engine.table.gestures import Mark, Shift, Sign
from engine.table.table import Table


@dataclass(frozen=True)
class LedCombat:
    """A combat as far as it is decided."""

    scene: Scene
    ahead: Scene | None  # as in `Replayed`
    due: Sequence[Change]  # what is decided, and is not yet on the table
    by_hand: bool = False  # the table shows results that cannot be followed, so the players must finish it themselves

    @property
    def board(self) -> Position:
        return board_of(self.scene)

    @property
    def effects(self) -> Sequence[Effect]:
        if self.scene.fight:
            return combat_so_far(self.scene)
        return self.scene.carried[-1].effects if self.scene.carried else ()

    @property
    def units_due(self) -> list[Shift]:
        return [change for change in self.due if isinstance(change, Shift)]

    @property
    def asking(self) -> list[Scene]:
        """Returns the scenes that wait for an answer. There are two if both sides have their losses to choose."""
        both = self.ahead and self.ahead.needs and self.ahead.needs.field == "losses.attacker"
        return [scene for scene in (self.scene, self.ahead if both else None) if scene and scene.fight]


def _shows(table: Table, mark: Mark) -> bool:
    match mark.sign:
        case Sign.CONTROL:
            return bool(table.cp_control & mark.space.bit) == (mark.side is Side.CP)
        case Sign.DESTROYED:
            return bool(table.destroyed & mark.space.bit) == bool(mark.level)
        case Sign.TRENCH:
            return table.trenches.get(mark.space) == ((mark.side, mark.level) if mark.level else None)
    return (table.beachhead is mark.space) == bool(mark.level)


class Lead:
    """It raises `Illegal` if the declaration breaks a rule, or if what has been done since does."""

    def __init__(self, state: State, attack: OpenAttack) -> None:
        self.state, self.attack, self.traces = state, attack, traces_of(attack)
        self.start, self.order = start_of(state, attack)
        self._declared = scene_of(Game(self.start, None, (), Begun(self.order)))

    def stage(self, answers: Sequence[str], pick: Pick | None = None) -> LedCombat:
        """`answers` are the ids of the picks that the table does not show. The gestures of a further `pick` are due."""
        if (basis := self._basis(answers)) is None:
            return LedCombat(scene_of(Game(self.start)), None, (), by_hand=True)
        return self._stage(replayed(*basis, [*answers, pick.id] if pick else answers))

    def _basis(self, answers: Sequence[str]) -> tuple[Scene, Traces] | None:
        """Returns the scene from which the combat is fought, and the traces that are still to be read in it.

        Players who keep dice or cards elsewhere, or who change their minds, leave traces that answer no question.
        The combat then goes on from the audit's reading of them, unless a loss would rest on a die that was guessed.
        """
        if self._fits(self._stage(replayed(self._declared, self.traces, answers))):
            return self._declared, self.traces
        audited = self._as_audited
        if audited.fight is None or audited.fight.order.target is not self.order.target:
            is_owed = any(owed.target is self.order.target for owed in self._report.now.owed)
            return None if is_owed else (scene_of(Game(audited.position)), Traces())
        stage = self._stage(Replayed(audited))
        guessed = not self.traces.dice[1:] and (stage.units_due or audited.fight.needs.field.startswith("losses"))
        return (audited, Traces()) if self._fits(stage) and not guessed else None

    def _fits(self, stage: LedCombat) -> bool:
        """Says whether the changes that are due go on from what the table shows, and take none of it back."""
        restored = {effect.unit.full for effect in stage.effects if isinstance(effect, StepRestored)}
        return not any(self._takes_back(shift) for shift in stage.units_due if shift.unit.full not in restored)

    def _stage(self, found: Replayed) -> LedCombat:
        scene, ahead = found
        if not (scene.fight or scene.carried):  # the audit finds it over
            return LedCombat(scene, None, ())
        due = changes(self.start, self.traces.shifts, board_of(scene))
        if ahead:
            side = self.attack.declared.side
            own = changes(self.start, self.traces.shifts, board_of(ahead))
            due = [one for one in due if not (isinstance(one, Shift) and one.unit.side is side)]
            due += [one for one in own if isinstance(one, Shift) and one.unit.side is side]
        table = self.state.table
        return LedCombat(scene, ahead, [one for one in due if not (isinstance(one, Mark) and _shows(table, one))])

    def _takes_back(self, shift: Shift) -> bool:
        """Says whether a change that is due would undo something that the table shows."""
        origin, heals = shift.origin, shift.unit.is_reduced and not shift.face.is_reduced
        if not isinstance(origin, Space) or shift.end is RESERVE or (heals and isinstance(shift.end, Space)):
            return True
        in_the_combat = origin is self.order.target or origin in self.order.attackers
        at_the_start = (*self.start.stack(origin), *self.start.reserve * in_the_combat)
        return all(unit.full is not shift.unit.full for unit in at_the_start)

    @cached_property
    def _report(self) -> Report:
        return report_on(Following(self.state), [])[1]

    @cached_property
    def _as_audited(self) -> Scene:
        since = self.attack.earlier[-1].when
        if faults := [one.finding.violation for one in self._report.listed(Kind.VIOLATION) if one.when > since]:
            raise Illegal(*faults)
        return scene_after(self._report, {}, None)
