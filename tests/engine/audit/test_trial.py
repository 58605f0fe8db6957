"""A quick, seeded slice of the wide trial in `trial.py`."""

from itertools import islice

import pytest

from tests.engine.audit.lapses import NO_FAULTS
from tests.engine.audit.trial import (
    SLIPS,
    fault_trial,
    has_legal_twin,
    legal_cases,
    legal_trial,
    no_fault_trial,
    planted_cases,
)
from tests.support import reference
from tests.support.reference import needs_shared
from tests.support.vassal.games import recorded, self_played


def one_of_each(names, tries=25):
    return [case for name in names for case in islice(planted_cases(name, [self_played(3)], 0, range(tries)), 1)]


@pytest.mark.slow
def test_untidy_legal_play_raises_no_alarm():
    tally = legal_trial(legal_cases([self_played(3)], seed=0), actions=100)
    assert tally["false alarms"] == 0 and tally["attacks"] > 10 and tally["ends of turns"] > 3


@pytest.mark.slow
def test_planted_faults_are_caught():
    total = fault_trial(one_of_each(SLIPS))
    assert len(SLIPS) >= total["planted"] >= 35 and total["twins"] <= 2
    assert total["caught"] + total["twins"] >= total["planted"] - 1 and total["cited"] >= 0.8 * total["caught"]


@pytest.mark.slow
def test_wrong_markers_and_settled_slips_are_told_and_are_no_violations():
    total = no_fault_trial(one_of_each(NO_FAULTS))
    assert total["told"] == total["planted"] >= len(NO_FAULTS) - 1


def test_only_legal_orders_that_leave_the_same_board_are_a_twin():
    ((_, case),) = one_of_each(["Move: into a neutral"], 400)
    orders = [order for _, order, _ in case.steps]
    legal = [order for _, order, after in case.steps if after]
    assert not has_legal_twin(case, orders) and not has_legal_twin(case, legal)


@needs_shared
@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "number"),
    [
        pytest.param(5201, 1155, id="a combat card laid face up from a pile"),
        pytest.param(5201, 1167, id="a fidget before the last action"),
        pytest.param(5302, 282, id="a combat card as an event"),
        pytest.param(5302, 1251, id="a Great Retreat before another attack's card"),
        pytest.param(5303, 284, id="a log that opens as Withdrawal gives back an army"),
        pytest.param(5303, 894, id="a unit that is toyed with and later moves before its card"),
        pytest.param(5401, 1298, id="two forts that fall to their sieges"),
        pytest.param(5402, 628, id="an attack with no loss and no marker, beside an idle marker"),
        pytest.param(11002, 636, id="a log that opens as Italy's trenches are set up"),
        pytest.param(14103, 1020, id="a log that opens with the attacks before the turn's last card"),
        pytest.param(17102, 1002, id="a unit that leaves the line before its side's 1 OPS is charted"),
        pytest.param(17103, 602, id="a last action on a combat card, which is never charted"),
        pytest.param(11002, 0, id="a log that opens as a Withdrawal that is kept elsewhere gives back a corps"),
    ],
)
def test_recorded_play_with_an_unusual_habit_raises_no_alarm(seed, number):
    games = list(reference.games())
    ((_, case),) = legal_cases([recorded(games[number % len(games)])], seed, [number])
    assert case.audit().verdict != "illegal"
