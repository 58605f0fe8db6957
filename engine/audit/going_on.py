"""The position that the audit hands on, in which the other routes must allow just what it would allow itself."""

from engine.audit import overruling, resuming
from engine.audit.carry_over import with_units_of
from engine.audit.judge import Judgement
from engine.facts.cards import GUNS_OF_AUGUST
from engine.facts.units import without
from engine.game import apply
from engine.model.orders import End
from engine.model.position import Phase, Position
from engine.rules.sieges import awaiting_a_roll
from engine.rules.supply import out_of_supply


def under_way(verdict: Judgement) -> Position:
    """Returns the position in the middle of the episode's action, with the tracks and markers of the books."""
    reading, books = verdict.reading, verdict.standing.position
    assert reading.under_way is not None
    position = with_units_of(overruling.without_credit(reading.under_way), verdict.standing.table)
    position.vp = books.vp - (reading.position.vp - reading.under_way.vp)  # less what the action's end would add
    position.war_status, position.combined_war_status = books.war_status, books.combined_war_status
    position.commitment, position.mandates, position.rp = books.commitment, books.mandates, books.rp
    position.cp_control, position.destroyed = books.cp_control, books.destroyed
    position.trenches, position.beachhead = books.trenches, books.beachhead
    action, start = position.action, reading.start
    if action and action.stage and action.points > 0 and action.event is not GUNS_OF_AUGUST:
        found = start.action.idle if start.action and start.action.idle else start.units
        cut_off = out_of_supply(start)
        action.idle = {
            space: stack
            for space, stack in found.items()
            if stack[0].side is action.side and space not in action.activated
            if without(stack, cut_off.get(space, ())) and not without(stack, position.stack(space))
        }
    return position


def ready_for_the_next_order(position: Position, units_stay: bool) -> Position:
    """After the turn's last action, runs what its `end` runs: attrition and, with no siege to roll, war status.

    With `units_stay`, the units that attrition takes are left where they lie, for the players to take off.
    """
    if position.action or position.phase is not Phase.ACTION or not resuming.actions_are_over(position):
        return position
    after = resuming.after_the_actions(position).position
    if units_stay and after.units != position.units:
        after = resuming.in_phase(position, Phase.SIEGE)
    return after if awaiting_a_roll(after) else apply(after, [End()]).position


def with_cards_shown(position: Position, shown: Position) -> Position:
    """Takes the cards from a file's last board, since only that has the hands that were asked for."""
    position = position.copy()
    position.cards, position.options = shown.cards, shown.options
    return position
