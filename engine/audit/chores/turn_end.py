"""How far the players have come with the end of a turn, and what each of its phases still asks of the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.audit import resuming
from engine.audit.books import vp
from engine.audit.books.track_count import TrackCause
from engine.audit.follow import State, open_passages
from engine.audit.judge import Judgement
from engine.audit.standing import Standing
from engine.facts.scenarios import Option, implied_by
from engine.facts.sides import AP, CP, ENEMY, SIDES, Side
from engine.facts.spaces import LAND_OF, Space, spaces_in
from engine.facts.units import without
from engine.game import apply
from engine.model.orders import End, Mandates, Siege
from engine.model.position import Phase, Position
from engine.rules.deck import hand_limit
from engine.rules.dice import FACES
from engine.rules.mandates import owed
from engine.table.differences import marks_between
from engine.table.gestures import Box, Die, Hint, Mark, Shift, Sign, Step, Turn
from engine.table.table import Table, table_of


class Attrition(NamedTuple):
    after: Position
    takes: list[Shift | Mark]
    left: list[Shift | Mark]  # those of them that the table does not show yet


class SiegeRoll(NamedTuple):
    space: Space
    side: Side  # who rolls
    needs: int | None  # the least roll that takes the fort, if any does
    roll: int | None
    marked: bool  # as destroyed

    @property
    def falls(self) -> bool:
        return self.marked or bool(self.roll and self.needs and self.roll >= self.needs)


class Closing(NamedTuple):
    """The phases that end a turn, up to the replacements."""

    attrition: Attrition
    sieges: list[SiegeRoll]
    after_sieges: Position
    missed: dict[Side, str]  # the mandates that cost a VP
    paid: bool  # the VP marker has been moved for them
    other_vp: list[TrackCause]
    after_war_status: Position
    rps_left: dict[str, float]


class TurnEnd(NamedTuple):
    turn: int  # that ends; 0 before the first mandates
    closing: Closing | None  # None if the turn had ended before the referee saw it
    advanced: bool  # the Turn marker shows the next turn
    to_roll: tuple[Side, ...]  # for their mandates
    position: Position  # as the play so far leaves it


def turn_end(state: State) -> TurnEnd | None:
    """Returns None while the turn has actions left. Where they could not be counted, it may end at any time."""
    verdicts = [one.verdict for one in open_passages(state)[0] if one.verdict]
    begins = max((index + 1 for index, one in enumerate(verdicts) if not one.episode.turn_end), default=0)
    before = verdicts[begins - 1].standing if begins else state.standing
    since, table = verdicts[begins:], state.table
    now = since[-1].standing.position if since else before.position
    if before.position.phase is Phase.MANDATES:
        turn, closing = before.position.turn - 1, None
    elif before.position.phase is not Phase.OVER and (before.turn_over or since or not before.counted):
        turn, closing = before.position.turn, _closing(before, verdicts[max(0, begins - 1) :], since, table)
    else:
        return None
    steps = [step for one in since for step in one.episode.steps]
    turned_at = max((step.tick for step in steps if step.has(Turn)), default=0)
    advanced = table.turn > turn
    rolled = {die.side for step in steps if step.tick > turned_at for die in step.all(Die) if not die.undone}
    if advanced and not rolled and not before.position.besieged:
        now = _with_early_mandates(now, [die for step in steps for die in step.all(Die) if not die.undone])
    settled = now.turn > turn and now.phase is not Phase.MANDATES
    to_roll = tuple(side for side in SIDES if not settled and not (advanced and side in rolled))
    return TurnEnd(turn, closing, advanced, to_roll, now)


def _with_early_mandates(position: Position, dice: Sequence[Die]) -> Position:
    """With no siege to roll for, a die of each side before the Turn marker is for the mandates, and so stands."""
    rolls = {die.side: die.roll for die in dice}
    if position.phase is not Phase.MANDATES or len(dice) != len(SIDES) or rolls.keys() != set(SIDES):
        return position
    return apply(position, [Mandates(rolls[CP], rolls[AP])]).position


def hand_size(position: Position, side: Side, chosen: frozenset[Option]) -> int:
    """Returns the size under the options that the players chose. The audit allows a larger hand when it sees none."""
    position = position.copy()
    position.options = chosen | implied_by(position.scenario, chosen)
    return hand_limit(position, side)


def _closing(before: Standing, latest: Sequence[Judgement], since: Sequence[Judgement], table: Table) -> Closing:
    attrition = _attrition(before.position, table)
    sieges = list(_sieges(attrition.after, latest, table))
    rolls = [Siege(one.space, FACES[-1] if one.falls else FACES[0]) for one in sieges]
    after_sieges = apply(attrition.after, rolls).position
    after = apply(after_sieges, [End()]).position if after_sieges.phase is Phase.SIEGE else after_sieges
    missed = {side: nation for side in SIDES if (nation := owed(before.position, side))}
    causes = vp.at_war_status(before).changes
    for_mandates = sum(one.points for one in causes if not one.paid_after)
    paid = bool(for_mandates) and _vp_beyond_control(before.position, table) == for_mandates
    other = [one for one in causes if one.paid_after]
    return Closing(attrition, sieges, after_sieges, missed, paid, other, after, _rps_left(after, since))


def _attrition(position: Position, table: Table) -> Attrition:
    after = resuming.after_the_actions(position).position
    removed, shifts, lying = list(without(after.removed, position.removed)), [], []
    for space, stack in position.units.items():
        shown = list(without(table.units.get(space, ()), after.stack(space)))
        for unit in without(stack, after.stack(space)):
            shifts.append(Shift(unit, space, unit.full, Box.REMOVED if unit.full in removed else Box.ELIMINATED))
            removed = list(without(tuple(removed), (unit.full,)))
            if unit in shown:
                shown.remove(unit)
                lying.append(shifts[-1])
    due = table_of(after)
    marks = [one for one in marks_between(table_of(position), due) if not _is_arabian(one)]
    unshown = set(marks_between(table, due))
    return Attrition(after, [*shifts, *marks], [*lying, *(one for one in marks if one in unshown)])


def _is_arabian(mark: Mark) -> bool:
    """Attrition takes Arabia, and nobody marks that."""
    return mark.sign is Sign.CONTROL and bool(mark.space.bit & LAND_OF["AR"])


def _sieges(position: Position, latest: Sequence[Judgement], table: Table) -> Iterator[SiegeRoll]:
    """A die that was rolled together with a fort's name is that fort's. The audit shares out the others."""
    steps = [step for one in latest for step in one.episode.steps]
    named = {space: roll for step in steps for space, roll in _named_rolls(step) if space.bit & position.besieged}
    unnamed = [die.roll for step in steps if not any(_named_rolls(step)) for die in step.all(Die)]
    read = {
        order.space: order.roll
        for one in latest
        for order in one.reading.orders
        if isinstance(order, Siege) and not order.space.bit & one.reading.unsure_forts
    }
    early = [die.roll for one in latest[-1:] if not one.episode.turn_end for die in one.standing.siege_dice]
    early = [roll for roll in early if roll in unnamed]
    for space in spaces_in(position.besieged):
        roll = named.get(space) or (read.get(space) if read.get(space) in unnamed else None)
        roll = roll or (early.pop(0) if early else None)
        taking = (die for die in FACES if space.bit & apply(position, [Siege(space, die)]).position.destroyed)
        yield SiegeRoll(space, ENEMY[space.controller], next(taking, None), roll, bool(space.bit & table.destroyed))


def _named_rolls(step: Step) -> Iterator[tuple[Space, int]]:
    spaces = (one.spaces[0] for one in step.all(Hint) if len(one.spaces) == 1 and one.spaces[0].fort)
    return zip(spaces, (die.roll for die in step.all(Die) if not die.undone), strict=False)


def _vp_beyond_control(position: Position, table: Table) -> int:
    """Returns how far the VP marker has moved from the position, apart from what the control markers explain."""
    spaces = position.scenario.vp_spaces
    taken = (table.cp_control & spaces).bit_count() - (position.cp_control & spaces).bit_count()
    return table.tracks.vp - position.vp - taken if table.tracks else 0


def _rps_left(position: Position, since: Sequence[Judgement]) -> dict[str, float]:
    """A side's RPs are forgotten once it has finished, so each is taken as its last purchase left it."""
    left = dict(position.rp)
    for reading in (one.reading for one in since):
        spent = reading.start
        for order in reading.orders:
            earlier, spent = spent, apply(spent, [order]).position
            if earlier.phase is Phase.REPLACEMENT and not isinstance(order, End):
                left |= {pool: spent.rp.get(pool, 0) for pool, was in earlier.rp.items() if was != spent.rp.get(pool)}
    return left
