"""Chapters 6 and 8: the sequence of play, and which order belongs where in it."""

from collections.abc import Callable
from typing import Any

from engine.facts.cards import GRAND_FLEET, HIGH_SEAS_FLEET, WAR_IN_AFRICA
from engine.facts.scenarios import Summary
from engine.facts.sides import AP, CP, ENEMY, SIDE_NAMES, SIDES, Side
from engine.facts.tables import ACTION_ROUNDS
from engine.model import orders as o
from engine.model.codes import Code
from engine.model.position import Phase, Position
from engine.model.verdicts import refuse
from engine.rules import (
    draw,
    late_activation,
    mandates,
    movement,
    plays,
    redeployment,
    replacements,
    sieges,
    stacking,
    trenches,
)
from engine.rules.attrition import run_attrition
from engine.rules.combat.procedure import attack
from engine.rules.draft import Draft
from engine.rules.events import choices, reinforcements
from engine.rules.events.playing import finish_event
from engine.rules.events.prerequisites import high_seas_fleet_awaits_answer
from engine.rules.mending import refuse_the_unmendable
from engine.rules.pending import settle
from engine.rules.war_status import run_war_status


def side_to_play(position: Position) -> Side:
    """Returns the side whose turn it is.

    Unless the position says, the CP go first in each round (8.1.2), and the Allies spend RPs first.
    """
    if position.active:
        return position.active
    if position.phase is Phase.REPLACEMENT:
        return AP
    return CP if len(position.actions[CP]) <= len(position.actions[AP]) else AP


def _starter(draft: Draft) -> Side:
    position = draft.position
    if position.action is not None:
        text = f"{SIDE_NAMES[position.action.side]} must end their action before another begins"
        raise refuse("8.1.1", Code.ACTION_UNDER_WAY, text)
    side = side_to_play(position)
    if len(position.actions[side]) >= ACTION_ROUNDS:
        raise refuse("8.1.5", Code.NO_ACTIONS_LEFT, f"{SIDE_NAMES[side]} have taken all six actions of this turn")
    return side


def _end_action(draft: Draft, order: o.End) -> o.End:
    close_action(draft)
    if actions_are_over(draft.position):
        end_action_phase(draft)
        _close_sieges(draft)
    return order


def actions_are_over(position: Position) -> bool:
    return len(position.actions[AP]) >= ACTION_ROUNDS


def end_action_phase(draft: Draft) -> None:
    """Runs attrition, and opens the Siege Phase."""
    run_attrition(draft)
    draft.position.phase, draft.position.active = Phase.SIEGE, None


def close_action(draft: Draft) -> None:
    """Checks that nothing is left undone, and puts the action on the chart."""
    position, action = draft.position, draft.action
    side = action.side
    challenged = high_seas_fleet_awaits_answer(position)
    settle(position, action)
    finish_event(draft)
    trenches.expire_retries(position, action)
    position.actions = {**position.actions, side: (*position.actions[side], action.use)}
    position.action, position.active = None, ENEMY[side]
    if side is CP:
        return
    memo = position.memo
    if challenged and action.event is not GRAND_FLEET:
        draft.score(1, f"{HIGH_SEAS_FLEET} goes unanswered")
    if memo.high_seas_fleet_pending or memo.cards_used:
        position.memo = memo._replace(high_seas_fleet_pending=False, cards_used=frozenset())


def _close_sieges(draft: Draft) -> None:
    if not sieges.awaiting_a_roll(draft.position):
        run_war_status(draft)


def _siege(draft: Draft, order: o.Siege) -> o.Siege:
    rolled = sieges.roll_siege(draft, order)
    _close_sieges(draft)
    return rolled


def _end_sieges(draft: Draft, order: o.End) -> o.End:
    """Ends a Siege Phase that has nothing to roll. Play never stops there, but a position from a file may."""
    if sieges.awaiting_a_roll(draft.position):
        raise refuse("15.3.1", Code.SIEGE_NOT_ROLLED, "every besieged fort must be rolled for")
    run_war_status(draft)
    return order


def _end_replacements(draft: Draft, order: o.End) -> o.End:
    position = draft.position
    if position.active is not CP:
        position.active = CP
        return order
    position.phase, position.active, position.rp = Phase.DRAW, None, {}
    for side in SIDES:  # 9.5.4.5
        piles = position.cards[side]
        position.set_piles(side, piles._replace(face_up=frozenset(), discard=piles.discard | piles.face_up))
    return order


def _draw(draft: Draft, order: o.Draw) -> o.Draw:
    position = draft.position
    if position.active not in (None, order.side):
        raise refuse("6.0", Code.NOT_YOUR_TURN, f"{SIDE_NAMES[order.side]} have already drawn this turn")
    if position.turn >= position.scenario.last_turn:
        raise refuse("6.0", Code.WRONG_PHASE, "a scenario's last turn ends with its War Status Phase")
    drawn = draw.draw(draft, order)
    if position.active is None:
        position.active = ENEMY[order.side]
    else:
        begin_next_turn(position)
    return drawn


def begin_next_turn(position: Position) -> None:
    """Moves the turn marker on, and clears what lasts for one turn."""
    carried = SIDES if position.follows(Summary.TWICE_RUNNING) else ()
    last_action = frozenset((side, use) for side in carried for use in position.actions[side][-1:])
    position.turn += 1
    position.phase, position.active, position.actions = Phase.MANDATES, None, {CP: (), AP: ()}
    position.memo = position.memo._replace(near_east_used=frozenset(), reshuffle=frozenset(), last_action=last_action)


def _remove(draft: Draft, order: o.Remove) -> o.Remove:
    action = draft.position.action
    if action and action.event is WAR_IN_AFRICA and action.steps:
        return choices.give_up_corps(draft, order)
    return stacking.clear_overstack(draft, order)


_Handler = Callable[[Draft, Any], o.Order]


def _mendable(handler: _Handler) -> _Handler:
    def judged(draft: Draft, order: o.Order) -> o.Order:
        done = handler(draft, order)
        refuse_the_unmendable(draft.position)
        return done

    return judged


_HANDLERS: dict[Phase, dict[type[o.Order], _Handler]] = {
    Phase.MANDATES: {o.Mandates: mandates.roll_mandates, o.Remove: _remove},
    Phase.ACTION: {
        o.Play: lambda draft, order: plays.play(draft, _starter(draft), order),
        o.OfferPeace: lambda draft, order: plays.offer_peace(draft, _starter(draft), order),
        o.Activate: late_activation.activate,
        o.Move: _mendable(movement.move),
        o.Entrench: trenches.entrench,
        o.Attack: attack,
        o.Redeploy: _mendable(redeployment.redeploy),
        o.Place: reinforcements.place,
        o.Flip: choices.flip,
        o.Dig: choices.dig,
        o.Remove: _remove,
        o.End: _end_action,
    },
    Phase.SIEGE: {o.Siege: _siege, o.End: _end_sieges, o.Remove: _remove},
    Phase.REPLACEMENT: {
        o.Flip: replacements.flip,
        o.Rebuild: replacements.rebuild,
        o.End: _end_replacements,
        o.Remove: _remove,
    },
    Phase.DRAW: {o.Draw: _draw, o.Remove: _remove},
    Phase.OVER: {},
}


def carry_out(draft: Draft, order: o.Order) -> o.Order:
    """Carries out one order on the draft, and returns it with all that it left to the engine filled in."""
    phase = draft.position.phase
    handler = _HANDLERS[phase].get(type(order))
    if handler is None:
        if phase is Phase.OVER:
            raise refuse("5.1.1", Code.GAME_OVER, "the game is over")
        raise refuse("6.0", Code.WRONG_PHASE, f"nobody may {o.DEEDS[type(order)]} in the {phase} phase")
    late_activation.imply(draft, order)
    done = handler(draft, order)
    draft.score_control()
    return done
