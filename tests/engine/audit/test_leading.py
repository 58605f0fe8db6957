"""A declared attack is led from what the table shows, and ends on the board that the rules give."""

import os

import pytest

from engine.audit.files import Following
from engine.audit.follow import begin, settle
from engine.audit.leading.declaring import open_attack
from engine.audit.leading.lead import Lead
from engine.audit.leading.picks import picks_in
from engine.audit.report import report_on
from engine.facts.sides import SIDES
from engine.model.orders import Attack
from engine.play.answers import is_a_die
from engine.play.gestures import Pass
from engine.table.gestures import CardPlayed, Declared, Die, Step, When
from tests.support.extension.attacking import Script
from tests.support.reference import games, needs_shared
from tests.support.vassal.games import recorded

EVERY = int(os.environ.get("POG_LED_EVERY", "0"))
"""Set, every so many of the recorded games are led from end to end."""


def made(state, *gestures):
    return settle(state, [Step(When(0, state.ticks + 1), gestures)])[0]


def led(before, order):
    """Clicks through the attack, and makes on the table whatever is due. Returns the audit's state."""
    script, answers = Script(order), []
    before = before.copy()
    before.cards = {side: before.cards[side]._replace(hand=None, hand_size=None) for side in SIDES}
    ways = (tuple(order.attackers.items()),)
    state = made(begin(before), Declared(order.target, ways, bool(script.pin), script.pin))
    for _ in range(60):
        lead = Lead(state, open_attack(state))
        stage = lead.stage(answers)
        if stage.due:
            state = made(state, *stage.due)
        elif not stage.asking:
            return state
        elif is_a_die((scene := stage.asking[-1]).needs.field):
            state = made(state, Die(script.die(scene.needs.side), scene.needs.side))
        else:
            picks = {pick.id: pick for pick in picks_in(scene)}
            pick = picks[script.answer({name: pick.label for name, pick in picks.items()})]
            if isinstance(pick.steps[0], CardPlayed):
                state = made(state, pick.steps[0])
                continue
            then = lead.stage(answers, pick)
            answers += [pick.id] * (isinstance(pick.steps[0], Pass) or not then.units_due)
            state = made(state, *then.due) if then.units_due else state
    raise AssertionError("The combat does not end.")


def stacks(units):
    return {place: sorted(map(str, stack)) for place, stack in units.items() if stack}


def check(before, order, after):
    state = led(before, order)
    report = report_on(Following(state), [])[1]
    assert stacks(report.position.units) == stacks(after.units)
    assert (state.table.destroyed, state.table.cp_control) == (after.destroyed, after.cp_control)
    assert report.verdict == "legal", [one.finding.violation.message for one in report.remarks]


def attacks_in(segments):
    return [step for segment in segments for step in segment if isinstance(step[1], Attack)]


@pytest.mark.slow
@needs_shared
def test_recorded_combats_leave_the_recorded_board():
    sample = list(games())[::EVERY] if EVERY else [next(games())]
    for game in sample:
        for step in attacks_in(recorded(game)):
            check(*step)
